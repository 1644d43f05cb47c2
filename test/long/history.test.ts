// The owner's history stays theirs: dropped commits, merges that are repeated or killed, links and large deletions.
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject, until } from "../support/project.ts";

const subjects = (p, branch = "main") => p.git("log", "--format=%s", branch).split("\n").slice(0, -1);

describe("a commit that the owner drops", () => {
  /** Two todos have landed on top of the commit. */
  function dropped(second = "touch two") {
    const p = makeProject({ code: "old\n" });
    p.commit({ "dump.csv": "customers\n" }, "Oops");
    p.agent(`case $LOOPX_TODO in t1) echo fixed > code;; t2) ${second};; *) touch "$LOOPX_TODO";; esac`);
    p.goal("--check", "grep -q fixed code");
    for (const text of ["One", "Two"]) p.add(text);
    expect(p.run().goals[0].status).toBe("done");
    p.git("reset", "--hard", "HEAD~1");
    return p;
  }

  test.for([
    ["with newer work", ["Newer"]],
    ["and nothing more", []],
  ])("%s is left out by a sync, which keeps the goal's own commits", ([, newer]) => {
    const p = dropped();
    for (const message of newer) p.commit({ newer: "" }, message);
    expect(p.refused("confirmation_needed", "goal", "merge").message).toMatch(/lacks \w+ \(Oops\)/);
    expect(p.ok("goal", "sync")).toMatchObject({ synced: true, dropped: 1, goal: { branch_lag: null } });
    expect(subjects(p, "loopx/g")).toEqual(["Two", "One", ...newer]);
    p.ok("governance", "--verify");
    p.ok("goal", "merge");
    expect([subjects(p), p.has("dump.csv"), p.git("log", "-1", "--format=%an")]).toEqual([
      ["Two", "One", ...newer],
      false,
      "a (LoopX)",
    ]);
  });

  test("comes back with neither kept work nor an undo", () => {
    const p = dropped();
    p.add("Three", "--check", "test -e ready");
    expect(p.turn().outcome).toBe("failed");
    p.ok("goal", "sync");
    p.ok("turn", "undo", p.turns()[1].id);
    p.agent("touch ready").turn();
    p.turn();
    expect(p.landed()).toEqual(["code", "ready", "t3"]);
  });

  test.for(["echo more >> dump.csv", "mkdir data; mv dump.csv data/"])(
    "takes its file along, even after: %s",
    (script) => {
      const p = dropped(`${script}; touch two`);
      expect(p.ok("goal", "sync")).toMatchObject({ synced: true, todo: null });
      p.ok("goal", "merge");
      expect([subjects(p), p.git("ls-files")]).toEqual([["The objective"], "code\ntwo"]);
    },
  );

  test("takes its file out of kept work too", () => {
    const p = dropped();
    p.add("Three", "--check", "test -e ready");
    p.agent("echo more >> dump.csv").turn();
    p.ok("goal", "sync");
    p.agent("touch ready").turn();
    expect(p.landed()).toEqual(["code", "ready", "two"]);
  });

  test("is left out by a todo, if the owner's newer work conflicts with the goal's", () => {
    const p = dropped("echo more >> dump.csv; touch two");
    p.commit({ code: "owner's\n" }, "Newer");
    expect(p.ok("goal", "sync").todo.text).toMatch(/rewritten history.*conflicts in code,/s);
    expect(p.agent("echo fixed for both > code").run().goals[0].status).toBe("done");
    p.ok("governance", "--verify");
    p.refused("wrong_state", "turn", "undo", p.turns().at(-1).id);
    p.ok("goal", "merge");
    expect([subjects(p), p.git("ls-files")]).toEqual([["The objective", "Newer"], "code\ntwo"]);
  });

  test("while a todo is still to bring it in has that todo cancelled", () => {
    const p = makeProject({ code: "old\n" }).agent("echo new > code");
    p.goal("--standing");
    p.turn();
    p.commit({ code: "owner's\n" });
    const { id } = p.ok("goal", "sync").todo;
    p.git("reset", "--hard", "HEAD~1");
    expect([p.ok("goal", "sync").todo, p.todo(id).status]).toEqual([null, "cancelled"]);
  });

  test("without a trace in the reflog is asked about at the merge, and left out by --rebase", () => {
    const p = dropped();
    p.commit({ newer: "" }, "Newer");
    p.git("reflog", "expire", "--expire=now", "--all");
    expect(p.ok("goal", "sync").dropped).toBe(0);
    expect(p.refused("confirmation_needed", "goal", "merge").message).toMatch(/\(Oops\).*--rebase/s);
    expect(p.ok("goal", "sync", "--rebase").dropped).toBe(1);
    p.ok("goal", "merge");
    expect([subjects(p), p.has("dump.csv")]).toEqual([["Two", "One", "Newer"], false]);
  });

  test.for([
    ["goal merge", (p) => p.ok("goal", "merge", "--min-score", "0"), 1],
    ["git merge", (p) => p.git("merge", "loopx/g"), 0],
  ])("is asked about if it was the goal's own, from a %s", ([, merge, droppedBySync]) => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal("--standing", "--check", "true");
    for (const text of ["One", "Two"]) p.add(text);
    p.turn();
    merge(p);
    p.git("reset", "--hard", "HEAD~1");
    p.turn();
    expect(p.refused("confirmation_needed", "goal", "merge").message).toContain("(One)");
    expect([p.ok("goal", "sync").dropped, p.ok("goal", "sync", "--rebase").dropped]).toEqual([
      droppedBySync,
      1 - droppedBySync,
    ]);
    p.ok("goal", "merge");
    expect(subjects(p)).toEqual(["Two"]);
  });
});

describe("a standing goal", () => {
  function edited() {
    const p = makeProject({ "test/a.sh": "true\n" });
    p.agent('[ $LOOPX_TODO = t2 ] || echo "true # $LOOPX_TODO" >> test/a.sh; touch "$LOOPX_TODO"');
    p.goal("--standing", "--check", "sh test/a.sh");
    p.add("One");
    p.turn();
    return p;
  }

  test.for([
    ["goal merge", (p) => p.ok("goal", "merge", "--yes")],
    ["git merge", (p) => p.git("merge", "loopx/g")],
  ])("is asked only about what came since a %s", ([, merge]) => {
    const p = edited();
    merge(p);
    p.add("Two");
    p.turn();
    expect(p.ok("goal", "merge")).toMatchObject({ files: ["t2"], unapproved: [] });
    p.add("Three");
    p.turn();
    expect(p.ok("goal", "diff").files.map(({ path }) => path)).toEqual(["t3", "test/a.sh"]);
    expect(p.refused("confirmation_needed", "goal", "merge").message).toContain("test/a.sh");
    p.ok("governance", "--verify");
  });

  test.for([[["loopx/g"]], [["-c", "try", "loopx/g"]], [["--detach", "loopx/g"]]])(
    "has nothing approved while its work is tried out: git switch %j",
    ([where]) => {
      const p = edited();
      p.git("switch", ...where);
      p.ok("goal", "sync");
      expect(p.json("goal", "merge").ok).toBe(false);
      p.git("switch", "main");
      expect(p.refused("confirmation_needed", "goal", "merge").message).toMatch(/^You have not approved.*test\/a\.sh/);
    },
  );

  test("that was merged into another branch keeps that work for this one", () => {
    const p = edited();
    p.git("switch", "-c", "try");
    p.ok("goal", "merge", "--yes");
    p.git("switch", "main");
    expect([p.ok("goal", "sync", "--rebase").dropped, p.ok("goal", "merge").files]).toEqual([0, ["t1", "test/a.sh"]]);
  });
});

describe("a merge that is killed together with git", () => {
  /** The owner's filter holds git up at `m.slow`, after the files before it and before those after it. */
  async function killed() {
    const p = makeProject({ a: "old\n", gone: "old\n", "m.slow": "old\n", z: "old\n", ".gitignore": "mine\n" });
    p.agent("for f in a m.slow z; do echo new > $f; done; mkdir d; echo whole > d/b; echo new > d/c; rm gone");
    p.goal("--check", "grep -q new a");
    p.run();
    p.write({ ".git/info/attributes": "*.slow filter=slow\n", mine: "" });
    const hold = 'echo $PPID > "$OUT/git"; while [ -e "$OUT/hold" ]; do sleep 0.02; done; cat';
    p.git("config", "filter.slow.smudge", hold);
    p.tell("hold");
    const merge = p.background("goal", "merge");
    const git = Number(await until(() => p.told("git")));
    merge.kill("SIGKILL");
    await merge.done;
    return { p, git, release: () => rmSync(join(p.out, "hold")) };
  }

  const finished = (p) => [p.git("status", "--porcelain"), p.read("z"), p.has("gone"), p.has("mine")];

  test("is undone and done again by the next, a file that was cut short included", async () => {
    const { p, git, release } = await killed();
    process.kill(git, "SIGKILL");
    release();
    expect([p.read("a"), p.read("z"), p.has(".git/index.lock")]).toEqual(["new\n", "old\n", true]);
    p.write({ "d/b": "who" });
    p.ok("goal", "merge");
    expect([...finished(p), p.read("d/b")]).toEqual(["", "new\n", false, true, "whole\n"]);
    expect(readdirSync(join(p.dir, ".git")).filter((name) => /loopx|\.lock/.test(name))).toEqual([]);
  });

  test("leaves a file that the owner has edited since", async () => {
    const { p, git, release } = await killed();
    process.kill(git, "SIGKILL");
    release();
    p.write({ "d/c": "mine\n" });
    expect(p.json("goal", "merge").error).toMatchObject({
      code: "uncommitted_work",
      message: expect.stringContaining(": d/c."),
    });
    expect([p.git("status", "--porcelain", "-uall"), p.read("d/c"), p.read("a")]).toEqual([
      "?? d/c",
      "mine\n",
      "old\n",
    ]);
  });

  test("leaves what the owner does after tidying up by hand", async () => {
    const { p, git, release } = await killed();
    process.kill(git, "SIGKILL");
    release();
    rmSync(join(p.dir, ".git/index.lock"));
    p.git("reset", "--hard");
    p.git("clean", "-fd");
    p.write({ z: "ne" });
    p.git("mv", "a", "renamed");
    rmSync(join(p.dir, "m.slow"));
    const before = p.git("status", "--porcelain");
    expect([p.json("goal", "merge").error.code, p.git("status", "--porcelain")]).toEqual(["uncommitted_work", before]);
  });

  test("or without git, which the next merge ends first", async () => {
    const { p, git, release } = await killed();
    p.git("config", "filter.slow.smudge", "cat");
    p.ok("goal", "merge");
    release();
    const state = existsSync(`/proc/${git}`) ? readFileSync(`/proc/${git}/stat`, "utf8") : ") Z";
    expect([...finished(p), state.includes(") Z")]).toEqual(["", "new\n", false, true, true]);
  });
});

test("a merge that finds another command's lock leaves it, and a sparse checkout, as they are", () => {
  const p = makeProject({ "in/a": "old\n", "out/b": "old\n" }).agent("echo new | tee in/a out/b > in/c");
  p.goal("--check", "test -e in/c");
  p.run();
  p.git("sparse-checkout", "set", "in");
  p.write({ ".git/index.lock": "" });
  expect(p.json("goal", "merge").error.message).toContain("index.lock");
  expect([p.has(".git/index.lock"), p.git("ls-files", "-t")]).toEqual([true, "H in/a\nS out/b"]);
  rmSync(join(p.dir, ".git/index.lock"));
  expect(p.ok("goal", "merge").files).toHaveLength(3);
});

describe("a symbolic link", () => {
  function linking(script, ...flags) {
    const p = makeProject({ ".gitignore": "build\ndata\n", "src/real": "5\n", "src/.gitignore": "/dist/\n" });
    p.write({ "data/rows": "" });
    symlinkSync("/etc/hosts", join(p.dir, "owners"));
    p.commit({});
    p.agent(`mkdir -p build; echo 5 > build/n; ${script}`).goal(...flags);
    return p.turn();
  }

  test.for([
    ["into the agent's own workspace", 'ln -s "$PWD/src/real" n'],
    ["up and out", "ln -s ../../w1/work/build/n n"],
    ["to an ignored file", "ln -s build/n n"],
    ["to an ignored folder that is not built yet", "ln -s src/dist n"],
    ["to an ignored file, through a link to a folder", "ln -s src folder; ln -s folder/dist/n n"],
    ["to git's own files", "ln -s .git/HEAD n"],
    ["out, through a link that stays inside", "ln -s .. src/up; ln -s src/up/.. n"],
    ["to itself", "ln -s n n"],
  ])("%s does not land", ([, script]) => {
    expect(linking(script)).toMatchObject({ reason: "out_of_scope", detail: expect.stringContaining(": n → ") });
  });

  test("to a tracked file, a folder, nothing or what --link brings lands, beside the owner's own", () => {
    const script =
      "ln -s src/real n; ln -s nowhere dist; mv owners src/; ln -s src folder; ln -s ../n src/chain; ln -s ../data/rows src/rows";
    expect(linking(script, "--link", "data").outcome).toBe("done");
  });
});

describe("the limit on a change's text", () => {
  const DUMP = `${"a line of an old dump ".repeat(50)}\n`.repeat(25_000);

  test.for([
    ["deleting", "rm dump.sql"],
    ["emptying", "echo 'SELECT 1;' > dump.sql"],
    ["moving", "mv dump.sql old.sql; echo 'SELECT 1;' >> old.sql"],
  ])("lets %s a large file land and merge", ([, script]) => {
    const p = makeProject().agent(`${script}; touch fixed`);
    p.commit({ "dump.sql": DUMP });
    p.goal("--check", "test -e fixed");
    expect(p.run().goals[0].status).toBe("done");
    p.ok("goal", "merge");
  });

  test("still finds what is added after a large deletion", () => {
    const p = makeProject().agent("rm dump.sql; printf '<<<<<<< a\\n>>>>>>> b\\n' > z");
    p.commit({ "dump.sql": DUMP });
    p.goal();
    expect(p.turn().reason).toBe("conflict");
  });
});
