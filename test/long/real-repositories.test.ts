// The shapes that an owner's git repository comes in.
import { lstatSync, readFileSync, readlinkSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

describe("submodules", () => {
  /** The project has `lib`, which has `deep`. */
  function withSubmodules() {
    const p = makeProject();
    p.git("config", "--global", "protocol.file.allow", "always");
    for (const name of ["deep", "lib"]) {
      const folder = join(p.root, name);
      p.write({ value: `${name}\n` }, folder);
      p.git("-C", folder, "init");
      if (name === "lib") p.git("-C", folder, "submodule", "add", join(p.root, "deep"), "deep");
      p.git("-C", folder, "add", "-A");
      p.git("-C", folder, "commit", "-m", name);
    }
    p.git("submodule", "add", join(p.root, "lib"), "lib");
    p.git("submodule", "update", "--init", "--recursive");
    p.commit({});
    return p;
  }

  test("are there for hosts and checks, nested ones too, and a change inside one neither lands nor counts", () => {
    const p = withSubmodules().agent(`git status --porcelain > "$OUT/status"; cat lib/value lib/deep/value > both
      echo edited > lib/deep/value; echo edited > lib/value; git -C lib commit -qam Edited; git commit -qam Bump`);
    p.write({ "lib/value": "the owner's draft\n" });
    p.goal("--check", "grep -qx lib lib/value && grep -qx deep lib/deep/value && test -f both");
    expect(p.run().exit).toBe(0);
    expect([p.git("diff", "--name-only", "HEAD", "loopx/g"), p.git("show", "loopx/g:both")]).toEqual([
      "both",
      "lib\ndeep",
    ]);
    expect([p.told("status"), p.told("brief")]).toEqual(["", expect.stringContaining("inside a submodule")]);
    p.ok("goal", "merge");
    expect([p.read("lib/value"), p.read("lib/deep/value")]).toEqual(["the owner's draft\n", "deep\n"]);
  });

  test("one that the owner has not checked out is empty, and stays in the commit", () => {
    const p = withSubmodules().agent('ls -A lib > "$OUT/inside"; echo ran >> "$OUT/inside"; rmdir lib; touch fixed');
    p.git("submodule", "deinit", "--force", "lib");
    p.goal("--check", "test -f fixed");
    expect(p.run().exit).toBe(0);
    expect([p.told("inside"), p.git("diff", "--name-only", "HEAD", "loopx/g")]).toEqual(["ran\n", "fixed"]);
  });

  test("follow the owner's newer commit of them after a sync", () => {
    const p = withSubmodules().agent('cp lib/value "$LOOPX_TODO"');
    p.goal();
    p.add("One");
    p.add("Two");
    p.turn();
    p.write({ "lib/value": "newer\n" });
    p.git("-C", "lib", "commit", "-am", "Newer");
    p.commit({});
    p.ok("goal", "sync");
    p.turn();
    expect([p.git("show", "loopx/g:t1"), p.git("show", "loopx/g:t2")]).toEqual(["lib", "newer"]);
  });
});

test("a shallow clone runs, syncs and merges, and stays whole when it is deepened", () => {
  const p = makeProject();
  p.commit({ second: "" }, "Second commit");
  p.git("clone", "--depth", "1", pathToFileURL(p.dir).href, join(p.root, "clone"));
  p.dir = join(p.root, "clone");
  p.agent('git log --format=%s > "$OUT/log" && touch fixed').goal("--check", "test -f fixed");
  expect([p.run().exit, p.told("log")]).toEqual([0, "Second commit\n"]);
  expect([p.landed(), p.git("rev-parse", "--is-shallow-repository")]).toEqual([
    ["README.md", "fixed", "second"],
    "true",
  ]);

  p.git("fetch", "--unshallow");
  p.commit({ newer: "" });
  expect(p.ok("goal", "sync").synced).toBe(true);
  p.ok("goal", "merge");
  expect([p.has("fixed"), p.git("fsck", "--full")]).toEqual([true, ""]);
  expect(p.git("log", "--format=%s")).toContain("First commit");
});

test("a goal started in a linked worktree takes its commit and merges into it, and leaves the main one alone", () => {
  const p = makeProject().agent("touch fixed");
  const cwd = join(p.root, "linked");
  p.git("worktree", "add", "-b", "feature", cwd);
  p.write({ feature: "" }, cwd);
  p.git("-C", cwd, "add", "-A");
  p.git("-C", cwd, "commit", "-m", "Feature");
  p.goal("--check", "test -f feature && test -f fixed", { cwd });
  expect(p.run().exit).toBe(0);
  expect(p.json("goal", "merge").error).toMatchObject({ code: "confirmation_needed" });
  expect(p.ok("goal", "merge", { cwd })).toMatchObject({ into: "feature", files: ["fixed"] });
  expect([p.git("-C", cwd, "status", "--porcelain", "--ignored"), p.git("ls-files")]).toEqual(["", "README.md"]);
});

test("a linked worktree can be the project itself", () => {
  const p = makeProject();
  const main = p.dir;
  p.git("worktree", "add", "-b", "feature", join(p.root, "linked"));
  p.dir = join(p.root, "linked");
  p.agent("touch fixed").goal("--check", "test -f fixed");
  expect(p.run().exit).toBe(0);
  expect(p.ok("goal", "merge").into).toBe("feature");
  expect([p.has("fixed"), p.git("status", "--porcelain"), p.git("-C", main, "ls-files")]).toEqual([
    true,
    "",
    "README.md",
  ]);
});

test("the owner's hooks and signing stop neither LoopX nor an agent's commits", () => {
  const p = makeProject().agent('touch fixed; git add -A; git commit -qm Mine && touch "$OUT/committed" || exit 1');
  const refusing = (name) => `#!/bin/sh\necho ${name} >> "$OUT/called"\nexit 1\n`;
  p.write({ "sign.sh": refusing("sign") }, p.root);
  p.goal("--check", "test -f fixed");
  p.commit({ newer: "" });
  for (const hook of ["pre-commit", "commit-msg", "pre-merge-commit", "post-commit", "post-checkout"]) {
    p.write({ [`${hook}.sh`]: refusing(hook) }, p.root);
    symlinkSync(join(p.root, `${hook}.sh`), join(p.dir, ".git/hooks", hook));
  }
  p.git("config", "--global", "gpg.program", join(p.root, "sign.sh"));
  for (const setting of ["commit.gpgSign", "merge.verifySignatures", "log.showSignature"])
    p.git("config", "--global", setting, "true");

  expect(p.run().exit).toBe(0);
  p.ok("goal", "merge");
  expect([p.has("fixed"), p.told("called")]).toEqual([true, ""]);
  expect(() => p.commit({ more: "" })).toThrow();
  expect(p.told("called")).toBe("pre-commit\n");
});

test("modes, symlinks, binary files and odd names arrive as the agent left them", () => {
  const bytes = Buffer.from(Array.from({ length: 512 }, (_, at) => at % 256));
  const p = makeProject({ tool: "true\n", "old.sh": "true\n", "image.bin": bytes, "was-file": "", dos: "a\r\n" });
  symlinkSync("tool", join(p.dir, "was-link"));
  p.commit({});
  p.agent(`test -x old.sh && test -L was-link || exit 1
    chmod +x tool; chmod -x old.sh; cat image.bin image.bin > twice.bin; printf 'b\\r\\n' >> dos
    rm was-file was-link; ln -s nowhere was-file; mkdir was-link; touch 'was-link/-a "b" [é]*'`);
  p.goal("--check", "test -x tool && test -L was-file");
  expect(p.run().exit).toBe(0);
  expect(p.ok("goal", "diff").diff).toMatch(/Binary files .*twice\.bin/);
  p.ok("goal", "merge");

  const at = (name) => join(p.dir, name);
  expect(["tool", "old.sh"].map((name) => lstatSync(at(name)).mode & 0o100)).toEqual([0o100, 0]);
  expect(readFileSync(at("twice.bin"))).toEqual(Buffer.concat([bytes, bytes]));
  expect([readlinkSync(at("was-file")), p.has('was-link/-a "b" [é]*'), p.read("dos")]).toEqual([
    "nowhere",
    true,
    "a\r\nb\r\n",
  ]);
});

test.each([
  [
    "moved",
    (p) => {
      renameSync(p.dir, join(p.root, "elsewhere"));
      p.dir = join(p.root, "elsewhere");
    },
  ],
  ["cleaned with git clean -fdx", (p) => p.git("clean", "-fdx")],
])("a project that was %s goes on from its kept work", (_, disturb) => {
  const p = makeProject().agent("git log > /dev/null && if [ -f half ]; then touch whole; else touch half; fi");
  p.goal("--check", "test -f whole");
  expect(p.turn().reason).toBe("check_failed");
  disturb(p);
  expect(p.run()).toMatchObject({ exit: 0, turns: 1 });
  p.ok("goal", "merge");
  expect([p.git("ls-files"), p.git("status", "--porcelain")]).toEqual(["README.md\nhalf\nwhole", ""]);
});
