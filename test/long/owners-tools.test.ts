// The real programs that owners have around git: LFS, git-crypt, mise and direnv, and toolchains in a monorepo.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject, needs } from "../support/project.ts";

const inCheckout = (p, ...words) => execFileSync(words[0], words.slice(1), { cwd: p.dir, env: p.env, stdio: "pipe" });
const MODES = [
  ["with no sandbox", []],
  ["in the sandbox", ["--sandbox"]],
];

describe.each(MODES)("%s", (_, flags) => {
  function projectWith(context, programs, files) {
    const all = [...programs, ...(flags.length > 0 ? ["bwrap"] : [])];
    needs(context, ...all);
    return makeProject(files, { programs: all });
  }

  /** A sandbox hides $OUT, so the agent is a plain command line. */
  function runGoal(p, command, check, ...more) {
    p.ok("agent", "add", "a", "--host", "shell", "--command", command);
    p.goal("--check", check, "--max-attempts", "1", ...flags, ...more);
    p.run();
    return p.turns().map(({ outcome, detail }) => detail ?? outcome);
  }

  test("Git LFS files are whole in workspaces, and a small one that grows comes back whole", (context) => {
    const p = projectWith(context, ["git-lfs"]);
    p.git("lfs", "install", "--local");
    p.git("lfs", "track", "*.bin");
    p.commit({ "small.bin": "small\n", "kept.bin": "kept\n" });
    const agent =
      'test -z "$(git status --short)" && grep -qx kept kept.bin && seq 100000 > small.bin && cp small.bin new.bin';
    expect(runGoal(p, agent, "git diff --exit-code && grep -qx 100000 small.bin && grep -qx 100000 new.bin")).toEqual([
      "done",
    ]);

    p.ok("goal", "merge");
    expect(p.git("show", "HEAD:small.bin")).toMatch(/^version .*\noid .*\nsize 588895$/);
    expect(["small.bin", "new.bin"].map((name) => statSync(join(p.dir, name)).size)).toEqual([588_895, 588_895]);
    expect(p.git("lfs", "fsck")).toMatch("OK");
  });

  test("git-crypt's files are plain in workspaces, and encrypted in every commit", (context) => {
    const p = projectWith(context, ["git-crypt"]);
    inCheckout(p, "git-crypt", "init");
    p.commit({ ".gitattributes": "private/** filter=git-crypt diff=git-crypt\n", "private/a.md": "old plan\n" });
    const agent = 'test -z "$(git status --short)" && sed s/old/new/ private/a.md > private/b.md';
    expect(runGoal(p, agent, "grep -qx 'new plan' private/b.md")).toEqual(["done"]);

    const stored = p.git("--git-dir=.loopx/state/.git", "cat-file", "--batch-all-objects", "--batch");
    expect(stored).not.toMatch(/(old|new) plan/);
    p.ok("goal", "merge");
    expect(p.git("cat-file", "blob", "HEAD:private/b.md")).toMatch("GITCRYPT");
    expect(p.read("private/b.md")).toBe("new plan\n");
  });

  describe.each([
    ["git-lfs", "lfs", ["git", "lfs", "install", "--local"]],
    ["git-crypt", "git-crypt", ["git-crypt", "init"]],
  ])("with %s", (program, filter, init) => {
    function filtered(context) {
      const p = projectWith(context, [program]);
      inCheckout(p, ...init);
      p.commit({ ".gitattributes": `*.env filter=${filter} diff=${filter} -text\n`, "a.env": "A=1\n\n\nB=old\n" });
      return p;
    }

    test("an agent's git puts a file back, and stashes its edits", (context) => {
      const p = filtered(context);
      const restore = 'echo junk > a.env; git checkout -q -- a.env && test -z "$(git status --short)"';
      const stash = "echo C=3 >> a.env; git stash -q && ! grep C=3 a.env && grep A=1 a.env && git stash pop -q";
      expect(runGoal(p, `${restore} && ${stash} && echo D=4 >> a.env`, "grep D=4 a.env")).toEqual(["done"]);
      p.ok("goal", "merge");
      expect(p.read("a.env")).toBe("A=1\n\n\nB=old\nC=3\nD=4\n");
    });

    test("an older version is whole, or git says that it cannot give it", (context) => {
      const p = filtered(context);
      p.commit({ "a.env": "A=2\n" });
      const isHidden = flags.length > 0 && program === "git-crypt";
      const agent = "git cat-file --filters HEAD~:a.env > seen 2>&1; true";
      expect(runGoal(p, agent, `grep -a '${isHidden ? "can decrypt only" : "^B=old$"}' seen`)).toEqual(["done"]);
    });

    test("a conflict gives the agent each side as the owner sees it, and does not land untouched", (context) => {
      const p = filtered(context);
      runGoal(p, "sed -i s/A=1/A=2/ a.env", "grep A=2 a.env");
      p.commit({ "a.env": "A=1\n\n\nB=new\n" });
      p.ok("goal", "sync");
      expect(p.turn()).toMatchObject({ reason: "conflict", detail: expect.stringContaining("LOOPX_CONFLICTS.txt") });

      p.ok("gate", "approve", p.gates()[0].id);
      const merge = "git merge-file a.env .loopx/conflicts/base/a.env .loopx/conflicts/theirs/a.env";
      p.ok("agent", "update", "a", "--command", `${merge} && rm LOOPX_CONFLICTS.txt`);
      p.run();
      p.ok("goal", "merge");
      expect(p.read("a.env")).toBe("A=2\n\n\nB=new\n");
    });
  });

  test("a dependency beside the checkout is there, also from a package's directory", (context) => {
    const p = projectWith(context, [], { "web/README.md": "" });
    p.write({ "lib/index.js": "shared\n" }, p.root);
    const check = "cmp ../../lib/index.js copy.js || grep -q shared copy.js";
    expect(runGoal(p, "cp ../../lib/index.js copy.js", check, "--link", "../lib", "--dir", "web")).toEqual(["done"]);
  });

  describe.each([
    ["mise", "mise.toml", '[env]\nANSWER = "42"\n', ["mise", "trust"], "mise exec -- sh -c 'test $ANSWER = 42'"],
    ["direnv", ".envrc", "export ANSWER=42\n", ["direnv", "allow"], "direnv exec . sh -c 'test $ANSWER = 42'"],
  ])("%s", (program, file, content, trust, reads) => {
    const projectOf = (context) => projectWith(context, [program], { [file]: content });

    test("trusts a workspace's file that the owner trusts in the checkout", (context) => {
      const p = projectOf(context);
      inCheckout(p, ...trust);
      expect(runGoal(p, `${reads} && touch ok`, `${reads} && test -e ok`)).toEqual(["done"]);
    });

    test("does not trust one that the owner has not, or that an agent changed", (context) => {
      const [untrusted, changed] = [projectOf(context), projectOf(context)];
      inCheckout(changed, ...trust);
      const refusal = [expect.stringMatching(/not trusted|is blocked/)];
      expect(runGoal(untrusted, "touch ok", `${reads} && test -e ok`)).toEqual(refusal);
      expect(runGoal(changed, `touch ok; echo '# more' >> ${file}`, `${reads} && test -e ok`)).toEqual(refusal);
    });
  });
});

test.for([
  ["cargo", "cargo test", "Cargo.toml"],
  ["go", "go test ./...", "go.mod"],
  ["make", "make test", "Makefile"],
  ["make", "make", "Makefile"],
  ["pytest-3", "pytest-3 tests/", "tests/test_a.py"],
  ["sh", "sh check.sh", "check.sh"],
  ["bash", "bash ./check.sh", "check.sh"],
])("%s: `%s` that cannot find its project opens a gate that names the directory", ([program, check, file], context) => {
  needs(context, program);
  const p = makeProject({ [`services/api/${file}`]: "" }, { programs: [program] }).agent("true");
  p.env.RUSTUP_HOME = process.env.RUSTUP_HOME ?? join(process.env.HOME, ".rustup");
  p.goal("--check", check);
  expect(p.run().turns).toBe(0);
  expect(p.gates()).toMatchObject([{ kind: "setup", question: expect.stringContaining("--dir services/api") }]);
});
