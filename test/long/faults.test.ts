import {
  chmodSync,
  closeSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { smallDisk } from "../support/disk.ts";
import { makeProject, until } from "../support/project.ts";

const STATE = ".loopx/state";
const WORKS = 'echo work > "$LOOPX_TURN"; touch fixed';
const once = (script) => `test -e "$OUT/once" || { touch "$OUT/once"; ${script}; }`;
const workspaces = (p) => {
  const home = join(p.env.XDG_STATE_HOME, "loopx");
  return join(home, readdirSync(home)[0], "workspaces");
};

function project(script = WORKS, ...flags) {
  const p = makeProject().agent(script);
  p.goal("--check", "test -f fixed", ...flags);
  return p;
}

/** For a test that moves the database. The shared process would keep its write-ahead log, and the room for it. */
function closedProject() {
  const p = Object.assign(makeProject(), { ownProcesses: true }).agent(WORKS);
  p.goal("--check", "test -f fixed");
  return p;
}

/** The goal finishes, with the work of every host that ran, and each of those charged once. */
function goesOn(p) {
  const { exit, goals } = p.run();
  const ran = p.told("runs").trim().split("\n");
  expect([exit, goals[0].quota.spent.turns]).toEqual([0, ran.length]);
  expect(p.landed()).toEqual(expect.arrayContaining(["README.md", "fixed", ...ran]));
}

function fails(p, words, ...args) {
  const { error, exit } = p.json(...args);
  expect([exit, error]).toMatchObject([1, { code: "storage_failed", message: expect.stringMatching(words) }]);
  return error;
}

describe.for([
  ["the project's state", (p) => join(p.dir, ".loopx")],
  ["the workspaces", (p) => p.env.XDG_STATE_HOME],
])("the disk of %s", ([, folderOf]) => {
  test("is named when it is full or read-only, nothing is spent, and the loop goes on once it is mended", async (context) => {
    const p = closedProject();
    const disk = await smallDisk(context, p, folderOf(p));
    disk.remount("ro");
    expect(fails(p, /is read-only/, "run").message).toContain(folderOf(p));
    disk.remount("rw");
    // With a little room, it is git or a commit that fails, and not the first write.
    for (const freeKb of [0, 8, 40]) {
      disk.free();
      disk.fill(freeKb);
      expect(fails(p, /full/, "run").message).toContain(folderOf(p));
    }
    expect(p.json("doctor").error).toMatchObject({ code: "unhealthy", message: expect.stringContaining("full") });
    expect(p.runs()).toBe(0);
    disk.free();
    goesOn(p);
  });

  test("loses no work and counts no attempt when it fills during a turn", async (context) => {
    const p = closedProject();
    const disk = await smallDisk(context, p, folderOf(p));
    p.agent(`${WORKS}; ${once(disk.fills())}`);
    expect(fails(p, /full/, "run").message).toContain(folderOf(p));
    // A recovery that has no room either must not give the work up. Closing the database has freed its log.
    disk.fill(0);
    fails(p, /full/, "run");
    expect([p.runs(), p.landed()]).toEqual([1, ["README.md"]]);
    disk.free();
    goesOn(p);
    const charged = p.turns().filter((turn) => turn.charged);
    expect(charged).toMatchObject([{ outcome: "interrupted" }, { outcome: "done", mode: "work" }]);
  });
});

describe("a full disk", () => {
  test("at the commit point lands nothing", async (context) => {
    const p = closedProject();
    const disk = await smallDisk(context, p, join(p.dir, ".loopx"));
    p.ok("goal", "edit", "--check", `test -f fixed && { ${once(disk.fills())}; }`);
    fails(p, /full/, "run");
    disk.free();
    const { tip, base, todo_counts } = p.status();
    expect([tip, todo_counts.done, p.landed()]).toEqual([base, 0, ["README.md"]]);
    goesOn(p);
  });

  test("leaves no half-made backup", async (context) => {
    const p = project();
    const disk = await smallDisk(context, p, join(p.root, "stick"));
    disk.fill(16);
    expect(fails(p, /full/, "backup", "--output", "../stick/copy").message).toContain("stick");
    expect(disk.sh(`ls '${p.root}/stick'`)).toBe("filler\n");
  });
});

describe("a deleted workspace", () => {
  test("is made again, and the kept work with it", () => {
    const p = project('echo work > "$LOOPX_TURN"', "--setup", "touch installed");
    expect(p.turn().reason).toBe("check_failed");
    rmSync(p.env.XDG_STATE_HOME, { recursive: true });
    const { exit } = p.agent(`test -f installed && ${WORKS}`).run();
    expect([exit, p.landed()]).toEqual([0, ["README.md", "fixed", ...p.turns().map(({ id }) => id)].sort()]);
  });

  test.for([
    ["its files", 'rm -r "$PWD"'],
    ["its files, and the agent wrote on", 'here=$PWD; rm -r "$here"; mkdir "$here"; touch "$here/fixed"'],
    ["the whole state folder", 'rm -r "$XDG_STATE_HOME"'],
  ])("fails its turn and lands no deletion, when it was %s", ([, deletes]) => {
    const p = project(once(`${deletes}; exit`));
    expect(p.turn()).toMatchObject({ outcome: "failed", detail: expect.stringContaining("workspace was deleted") });
    expect([p.agent("touch fixed").run().exit, p.landed()]).toEqual([0, ["README.md", "fixed"]]);
  });

  test("for checks is made again", () => {
    const p = project(`${WORKS}; rm -r ../../checks`);
    goesOn(p);
  });
});

test("a gate that status shows after a crash can be decided", async () => {
  const p = project("await never");
  for (let kills = 1; kills <= 5; kills++) {
    const runner = p.background("turn", "run-once");
    await until(() => p.runs() === kills);
    runner.kill("SIGKILL");
    await runner.done;
  }
  expect([p.status().gates, p.gates()]).toMatchObject([[{ id: "g1", kind: "stuck" }], [{ id: "g1" }]]);
  p.ok("gate", "approve", "g1");
  expect(p.agent(WORKS).run().exit).toBe(0);
});

test("no stale git lock blocks the goal", () => {
  const p = project(`echo work > "$LOOPX_TURN"; result '{"outcome":"progress"}'; touch .git/index.lock`);
  p.turn();
  const locks = [
    ...["refs/heads/loopx/g", "index", "packed-refs"].map((name) => join(p.dir, ".git", name)),
    ...["refs/loopx/g/tip", "packed-refs", "shallow", "HEAD"].map((name) => join(p.dir, STATE, ".git", name)),
    ...["w1", "checks"].map((name) => join(workspaces(p), "g", name, "index")),
  ];
  for (const lock of locks.map((path) => `${path}.lock`)) {
    closeSync(openSync(lock, "w"));
    utimesSync(lock, 1, 1);
  }
  p.agent(`${WORKS}; git add -A || exit 1`);
  expect(p.turn().outcome).toBe("done");
  goesOn(p);
  // The owner's own locks are not LoopX's to remove.
  expect(p.has(".git/index.lock")).toBe(true);
});

const DAMAGE = {
  "overwritten at its start": (file) => scribble(file, 0, 100),
  "overwritten in its tables": (file) => scribble(file, 4 * 4096, statSync(file).size - 4 * 4096),
  "cut short": (file) => truncateSync(file, 3 * 4096),
  emptied: (file) => truncateSync(file, 0),
};

function scribble(file, at, length) {
  const descriptor = openSync(file, "r+");
  writeSync(descriptor, Buffer.alloc(length, "scribble"), 0, length, at);
  closeSync(descriptor);
}

/** One turn has left work that did not land, and so is only in the private repository. */
function backedUp() {
  const p = project('echo work > "$LOOPX_TURN"');
  p.turn();
  return { p: p.agent(WORKS), backup: p.ok("backup").path };
}

function finishesWithKeptWork(p) {
  const [first] = p.turns();
  expect([p.run().exit, p.landed()]).toEqual([0, expect.arrayContaining(["fixed", first.id])]);
}

describe("backup and restore", () => {
  test("a damaged database is named with its cure, and is never taken for a new one", () => {
    const { p } = backedUp();
    for (const [how, damage] of Object.entries(DAMAGE)) {
      damage(join(p.dir, STATE, "loopx.db"));
      for (const command of ["run", "backup"])
        expect(fails(p, /state\/loopx.db is damaged/, command).hint, how).toContain("loopx restore");
      expect(p.json("doctor").error.hint, how).toContain("loopx restore");
      expect(readdirSync(p.ok("restore").replaced)).toContain("loopx.db");
    }
    finishesWithKeptWork(p);
  });

  test("a database, a private repository or all of .loopx that is gone comes back", () => {
    const { p } = backedUp();
    for (const path of [`${STATE}/loopx.db`, `${STATE}/.git`, ".loopx"]) {
      rmSync(join(p.dir, path), { recursive: true });
      for (const command of ["run", "backup"]) expect(p.json(command).error.hint, path).toContain("loopx restore");
      p.ok("restore");
    }
    expect(p.git("status", "--porcelain")).toBe("");
    finishesWithKeptWork(p);
  });

  test("a damaged backup is refused, and changes nothing", () => {
    const { p } = backedUp();
    const [kept, readme] = [p.turns()[0].kept, p.git("rev-parse", "HEAD:README.md")];
    const objectFile = (folder, id) => join(folder, ".git/objects", id.slice(0, 2), id.slice(2));
    const harms = [
      (folder) => DAMAGE["overwritten in its tables"](join(folder, "loopx.db")),
      (folder) => DAMAGE.emptied(join(folder, "loopx.db")),
      (folder) => rmSync(objectFile(folder, kept)),
      (folder) => {
        chmodSync(objectFile(folder, readme), 0o644);
        scribble(objectFile(folder, readme), 10, 8);
      },
    ];
    for (const harm of harms) {
      const { path } = p.ok("backup");
      harm(path);
      const { message, hint } = fails(p, /backup .* is damaged/, "restore", path);
      expect([message.includes(path), hint.includes("another")], String(harm)).toEqual([true, true]);
      expect(readdirSync(join(p.dir, ".loopx"))).toEqual([".gitignore", "state"]);
    }
    finishesWithKeptWork(p);
  });

  test("a backup taken while a loop runs is whole, and is restored only once the loop has stopped", async () => {
    const p = project(
      `echo work > "$LOOPX_TURN"; result '{"outcome":"progress"}'; test $(wc -l < "$OUT/runs") -lt 6 || await never`,
    );
    const runner = p.background("run");
    await until(p.runs);
    const backups = [];
    do backups.push(p.ok("backup").path);
    while (p.runs() < 6 && backups.length < 4);
    await until(() => p.runs() === 6);
    const { path } = p.ok("backup");
    expect(p.refused("wrong_state", "restore").message).toContain(`pid ${runner.pid}`);
    runner.kill("SIGKILL");
    await runner.done;

    for (const backup of [...backups, path]) {
      p.ok("restore", backup);
      p.git(`--git-dir=${STATE}/.git`, "fsck", "--strict");
    }
    p.agent(WORKS);
    goesOn(p);
  });

  test("the loop goes on from a backup that is older than its branch and its workspaces", () => {
    const { p } = backedUp();
    p.run();
    const newer = p.git("rev-parse", "loopx/g");
    p.ok("restore");
    const [goal] = p.run().goals;
    expect([goal.status, p.git("rev-parse", "loopx/g")]).toEqual(["done", newer]);
    expect(p.status().branch_lag).toEqual(expect.any(String));
    p.git("branch", "-m", "loopx/g", "newer");
    finishesWithKeptWork(p);
  });
});
