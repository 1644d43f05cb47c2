// A workspace has git as the owner has it. test/long has the real filters, LFS and git-crypt.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

const ROT13 = "tr a-z n-za-m";
const TOKEN = "kq7zw2mxv9rt4bn8ypl3"; // loopx-allow credential: invented for these tests
const changedBy = (p, turn) => p.git("diff", "--name-only", `${turn.commit}^`, turn.commit).split("\n");

function withFilter({ name = "cipher", clean = ROT13, smudge = ROT13 } = {}) {
  const p = makeProject();
  for (const [key, value] of Object.entries({ clean, smudge, required: "true" }))
    p.git("config", `filter.${name}.${key}`, value);
  p.write({ "cipher.sh": `exec ${ROT13}\n` });
  p.commit({ ".gitattributes": `private/** filter=${name}\n`, "private/old.md": "old plan\n" });
  return p;
}

function cloneOf(origin, ...flags) {
  origin.git("config", "uploadpack.allowFilter", "true");
  const dir = join(origin.root, "clone");
  origin.git("clone", "--quiet", ...flags, `file://${origin.dir}`, dir);
  return Object.assign(origin, { dir });
}

test("tags, branches and remote-tracking branches are there, and follow the owner's", () => {
  const origin = makeProject();
  origin.git("tag", "-a", "v1.0", "-m", "One");
  origin.git("checkout", "-qb", "side");
  origin.commit({ "side.txt": "aside\n" });
  origin.git("checkout", "-q", "main");
  const p = cloneOf(origin).agent(
    '{ git describe; git show origin/side:side.txt; git diff --stat main origin/HEAD; git tag; } > "$OUT/seen" 2>&1; git tag mine; touch $LOOPX_TURN',
  );
  p.goal("--standing");
  p.add("One");
  p.turn();
  expect(p.told("seen")).toBe("v1.0\naside\nv1.0\n");

  p.git("tag", "-d", "v1.0");
  p.git("tag", "v2.0");
  p.add("Two", "--check", "git describe --tags | grep ^v2.0");
  expect(p.turn().outcome).toBe("done");
  expect(p.told("seen")).toMatch(/\naside\nv2.0\n$/);
  expect(p.git("tag")).toBe("v2.0");
});

test("LoopX's own refs outlast a git gc in its repository", () => {
  const p = makeProject().agent("touch $LOOPX_TURN");
  p.goal("--standing");
  p.add("One");
  p.turn();
  const own = () => p.git("--git-dir=.loopx/state/.git", "for-each-ref", "--format=%(refname)").split("\n");
  p.git("--git-dir=.loopx/state/.git", "gc", "--quiet");
  const before = own();
  p.git("tag", "v1");
  p.add("Two", "--check", "git describe --tags && test $(git for-each-ref | wc -l) = 3");
  expect(p.turn().outcome).toBe("done");
  expect(own()).toEqual(expect.arrayContaining(before));
});

describe("a partial clone", () => {
  function history() {
    const origin = makeProject({ n: "1\n", "far/file": "far\n" });
    for (const n of [2, 3]) origin.commit({ n: `${n}\n` });
    return origin;
  }
  const missingIn = (p) => p.git("rev-list", "--objects", "--missing=print", "--all").match(/^\?/gm)?.length ?? 0;

  test.each(["blob:none", "tree:0"])("with %s works from the start to the merge, and stays partial", (filter) => {
    const p = cloneOf(history(), `--filter=${filter}`).agent("echo 5 > n");
    p.goal("--check", "grep -q 5 n");
    p.run();
    p.commit({ other: "mine\n" });
    p.ok("goal", "merge");
    expect(p.read("n")).toBe("5\n");
    expect(missingIn(p)).toBeGreaterThan(0);
    expect(p.ok("governance").exit).toBe(0);
    p.ok("restore", p.ok("backup").path);
  });

  test("that is shallow too works, also after its history is cut again", () => {
    const origin = history();
    const source = origin.dir;
    const p = cloneOf(origin, "--filter=blob:none", "--depth=1").agent("touch $LOOPX_TURN");
    p.goal("--standing");
    p.add("One");
    expect(p.turn().outcome).toBe("done");

    for (const message of ["Four", "Five"]) p.git("-C", source, "commit", "--allow-empty", "-m", message);
    p.git("fetch", "--quiet", "--depth=1");
    p.ok("start-goal", "Next", "--check", "test $(git rev-list --count origin/main) = 1");
    p.add("Two", "--goal-id", "g", "--check", "git log -1 origin/main | grep Five");
    expect(p.ok("turn", "run-once", "--goal-id", "g").turn.outcome).toBe("done");
  });

  test("gives an agent old versions when it asks, and the files outside a sparse checkout", () => {
    const p = cloneOf(history(), "--filter=blob:none", "--sparse").agent(
      'git show HEAD~2:n | cat - far/file > "$OUT/seen"; touch x',
    );
    expect(p.has("far")).toBe(false);
    p.goal();
    expect(changedBy(p, p.turn())).toEqual(["x"]);
    expect(p.told("seen")).toBe("1\nfar\n");
  });
});

describe("a file that the agent never touched is not its change", () => {
  test.each([
    ["CRLF that was committed before it was marked as text", "a\r\nb\r\n", "*.bat text eol=crlf\n"],
    ["CRLF where LF is wanted", "a\r\nb\r\n", "* text eol=lf\n"],
    ["mixed line ends", "a\r\nb\n", "*.bat text eol=crlf\n"],
  ])("with %s, even if its time has changed", (_, content, attributes) => {
    const p = makeProject({ "run é.bat": content, "edited.bat": content });
    p.write({ ".gitattributes": attributes });
    p.git("add", ".gitattributes");
    p.git("commit", "-m", "Attributes");
    p.agent("touch *.bat; echo more >> edited.bat").goal();
    expect(changedBy(p, p.turn())).toEqual(["edited.bat"]);
    expect(p.git("show", "loopx/g:edited.bat")).toBe("a\nb\nmore");
  });

  test("with a filter that encrypts differently each time", () => {
    const p = withFilter({ clean: `echo $$; ${ROT13}`, smudge: `sed 1d | ${ROT13}` });
    p.agent("touch private/old.md x").goal();
    expect(changedBy(p, p.turn())).toEqual(["x"]);
  });

  test("but a new mode is", () => {
    const p = makeProject().agent("chmod +x README.md");
    p.goal();
    expect(changedBy(p, p.turn())).toEqual(["README.md"]);
  });
});

test("the owner's core.autocrlf and personal attributes apply", () => {
  const p = makeProject().agent("printf 'a\\r\\n' | tee new.txt > raw.dat");
  p.git("config", "core.autocrlf", "input");
  p.write({ ".git/info/attributes": "*.dat -text\n" });
  p.goal();
  p.turn();
  expect(["new.txt", "raw.dat"].map((name) => p.git("cat-file", "-s", `loopx/g:${name}`))).toEqual(["2", "3"]);
});

describe("a filter", () => {
  test("gives agents and checks plain files, and no commit or evidence their plain text", () => {
    const p = withFilter().agent(
      'cat private/old.md > "$OUT/seen"; git status --short >> "$OUT/seen"; echo new plan > private/new.md',
    );
    p.goal("--check", "grep -q 'new plan' private/new.md");
    p.run();
    expect(p.told("seen")).toBe("old plan\n");
    expect(p.text("goal", "diff")).toMatch("+arj cyna");
    p.ok("goal", "merge");
    expect([p.git("show", "HEAD:private/new.md"), p.read("private/new.md")]).toEqual(["arj cyna", "new plan\n"]);
  });

  test("is the owner's: neither an agent's settings nor its copy of the script are run", () => {
    const p = withFilter({ clean: "sh cipher.sh", smudge: "sh cipher.sh" });
    p.agent(
      `echo 'touch "$OUT/ran"; cat' > cipher.sh; git config filter.cipher.clean 'sh cipher.sh'; echo new > private/new.md`,
    );
    p.goal("--check", "grep -q new private/new.md");
    expect(p.turn().outcome).toBe("done");
    expect(p.git("show", "loopx/g:private/new.md")).toBe("arj");
    expect(p.has("../out/ran")).toBe(false);
  });

  test.each([
    ["removes the attributes", "rm .gitattributes"],
    ["overrides them", "echo '* -filter' > private/.gitattributes"],
  ])("stays on its files when an agent %s", (_, script) => {
    const p = withFilter().agent(`${script}; echo new plan > private/new.md; touch private/old.md other`);
    p.goal();
    const turn = p.turn();
    expect(turn).toMatchObject({ reason: "out_of_scope", detail: expect.stringContaining("private/new.md") });
    const kept = p.git("--git-dir=.loopx/state/.git", "diff", "--name-only", `${turn.kept}^`, turn.kept);
    expect(kept).toBe("other");
  });

  test("does not encrypt a file twice that git put back as it is stored", () => {
    const p = withFilter().agent("git cat-file blob HEAD:private/old.md > private/old.md; touch x");
    p.goal();
    expect(changedBy(p, p.turn())).toEqual(["x"]);
  });

  function withStoredSecret() {
    const p = withFilter();
    p.env.API_TOKEN = TOKEN;
    p.commit({ "private/env": `API_TOKEN=${p.env.API_TOKEN}\n` });
    return p;
  }

  test("leaves the secrets that its files already held", () => {
    const p = withStoredSecret();
    p.agent("echo DEBUG=1 >> private/env").goal();
    p.turn();
    expect(p.git("cat-file", "--filters", "loopx/g:private/env")).toBe(`API_TOKEN=${p.env.API_TOKEN}\nDEBUG=1`);
  });

  test("leaves such a secret in a file that is renamed", () => {
    const p = withStoredSecret();
    p.agent("mv private/env private/prod.env").goal();
    p.turn();
    expect(p.git("cat-file", "--filters", "loopx/g:private/prod.env")).toBe(`API_TOKEN=${p.env.API_TOKEN}`);
  });

  test("does not hide a new secret", () => {
    const p = withFilter();
    p.env.API_TOKEN = TOKEN;
    p.agent("echo $API_TOKEN >> private/old.md").goal();
    expect(p.turn()).toMatchObject({ reason: "secret", detail: expect.stringContaining("private/old.md"), kept: null });
  });

  test.each([
    ["its folder is moved", "mkdir app; mv private app; echo more >> app/private/old.md"],
    ["it is renamed", "mv private/old.md plan.txt"],
  ])("keeps a file from landing as plain text when %s", (_, script) => {
    const p = withFilter().agent(`${script}; touch other`);
    p.goal();
    const turn = p.turn();
    expect(turn.reason).toBe("out_of_scope");
    expect(p.git("--git-dir=.loopx/state/.git", "diff", "--name-only", `${turn.kept}^`, turn.kept)).toBe("other");
  });

  test("moves with its files when their rule does", () => {
    const p = withFilter().agent("mv private hidden; echo 'hidden/** filter=cipher' > .gitattributes");
    p.goal();
    p.turn();
    expect(p.git("show", "loopx/g:hidden/old.md")).toBe("byq cyna");
  });

  test("that leaves a change out still lets the agent's question through", () => {
    const result = JSON.stringify({ outcome: "blocked", question: "May I?" });
    const p = withFilter().agent(`mv private/old.md .; echo '${result}' > "$LOOPX_RESULT"`);
    p.goal();
    expect(p.turn()).toMatchObject({ outcome: "blocked", detail: expect.stringContaining("private/old.md") });
    expect(p.gates()).toMatchObject([{ question: "May I?" }]);
  });

  test("in .git/info/attributes outranks a committed one, which outranks a personal one", () => {
    const p = withFilter();
    p.write({ ".git/info/attributes": "*.key filter=cipher\n", "../attributes": "*.md -filter\n" });
    p.git("config", "core.attributesFile", join(p.root, "attributes"));
    p.commit({ ".gitattributes": "*.key -filter\nprivate/** filter=cipher\n" });
    p.agent('echo new | tee a.key > private/a.md; git check-attr filter a.key private/a.md > "$OUT/seen"').goal();
    p.turn();
    expect(["a.key", "private/a.md"].map((path) => p.git("show", `loopx/g:${path}`))).toEqual(["arj", "arj"]);
    expect(p.told("seen").match(/cipher/g)).toHaveLength(2);
  });

  test("that is optional and reads the checkout's file is refused at the start", () => {
    const p = withFilter({ clean: `${ROT13} < %f` });
    p.git("config", "filter.cipher.required", "false");
    p.ok("connect");
    expect(p.refused("git_failed", "start-goal", "Go").message).toMatch("not its input");
  });

  test.each([
    ["breaks during a turn opens a setup gate", 'touch "$OUT/expired"; echo new', "blocked", ["setup"]],
    ["rejects only what the agent wrote fails the turn", "echo invalid", "failed", []],
  ])("that %s", (_, script, outcome, gates) => {
    const p = withFilter({ clean: `test ! -e ../out/expired && grep -v invalid | ${ROT13} | grep .` });
    p.agent(`${script} > private/new.md`).goal();
    expect(p.turn()).toMatchObject({ outcome, detail: expect.stringContaining("are left in") });
    expect(p.gates().map(({ kind }) => kind)).toEqual(gates);
  });

  test.each([
    ["is not installed", "smudge", "no-such-cipher", /no-such-cipher: (command )?not found/],
    ["reads the checkout's file", "clean", `${ROT13} < %f`, /not its input/],
  ])("that is required and %s is refused at the start", (_, key, command, why) => {
    const p = withFilter();
    p.git("update-index", "--assume-unchanged", "private/old.md");
    p.git("config", `filter.cipher.${key}`, command);
    p.ok("connect");
    expect(p.refused("git_failed", "start-goal", "Go").message).toMatch(why);
  });

  test("that breaks later opens a setup gate at no charge", () => {
    const p = withFilter().agent("touch x");
    p.goal();
    p.git("config", "filter.cipher.smudge", "echo the key is gone >&2; false");
    p.run();
    expect(p.gates()).toMatchObject([{ kind: "setup", question: expect.stringContaining("git filter") }]);
    expect([p.runs(), p.status().quota.spent.turns]).toEqual([0, 0]);
  });

  test("that is locked lets other work land, and none on its files until it is unlocked", () => {
    const p = withFilter({ name: "git-crypt" });
    const config = p.read(".git/config");
    p.git("config", "--remove-section", "filter.git-crypt");
    p.agent('cat private/old.md >> "$OUT/seen"; echo new > private/new.md');
    expect(p.ok("start-goal", "Go", "--goal-id", "g").notices.join()).toMatch("git-crypt is not set up");
    expect(p.turn()).toMatchObject({ reason: "out_of_scope", kept: null });

    p.write({ ".git/config": config });
    expect(p.turn().outcome).toBe("done");
    expect([p.told("seen"), p.git("show", "loopx/g:private/new.md")]).toEqual(["byq cyna\nold plan\n", "arj"]);
  });
});

test("a conflict in a binary file is shown to the agent, and does not land untouched", () => {
  const p = makeProject({ "logo.png": "\0base" }).agent(
    `case $LOOPX_TODO in t1) printf '\\0goal' > logo.png;; *) cat .loopx/conflicts/*/logo.png > "$OUT/seen";; esac`,
  );
  p.goal("--check", "grep -aq goal logo.png", "--scope", "*.png");
  p.run();
  p.commit({ "logo.png": "\0owner" });
  p.ok("goal", "sync");
  expect(p.turn()).toMatchObject({ reason: "conflict", detail: expect.stringContaining("LOOPX_CONFLICTS.txt") });
  expect(p.told("seen")).toBe("\0base\0goal\0owner");
});

describe("where a disk ignores case", () => {
  test("a rename of case alone lands", () => {
    const p = makeProject({ "Src/Util.js": "1\n", "Readme.md": "2\n" }).agent("mv Src src; mv Readme.md README.md");
    p.goal();
    appendFileSync(join(p.dir, ".loopx/state/.git/config"), "[core]\n\tignorecase = true\n");
    p.turn();
    expect(p.landed()).toEqual(["README.md", "src/Util.js"]);
  });

  test("a protected file is protected under any spelling", () => {
    const p = makeProject({ "test/a.js": "" }).agent("touch .NPMRC");
    p.goal("--check", "test -e .NPMRC");
    p.turn();
    expect(p.gates()).toMatchObject([{ kind: "protected", files: [".NPMRC"] }]);
  });
});
