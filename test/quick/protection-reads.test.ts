// Protection on real commits: what it costs, and what it gives when it is turned round.
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { areFirstTests, describeProtected, protectedChanges, strictCommit } from "../../src/checks/protection.ts";
import { Repository } from "../../src/git/repository.ts";
import { makeProject } from "../support/project.ts";

const rulesAt = (approved) => ({ approved, protect: [], scope: [], setup: null, dir: null });

function twoCommits(files, changes) {
  const p = makeProject(files);
  const old = p.git("rev-parse", "HEAD");
  p.commit(changes);
  return { p, old, work: p.git("rev-parse", "HEAD"), repository: new Repository(join(p.dir, ".git"), p.env) };
}

test("many files are read with one command, whatever their names and contents", async () => {
  const files = { "a b\n.txt": "é😀\nx missing\n", empty: "", "folder/a": "blob\n" };
  const { repository, old } = twoCommits(files, { other: "" });
  const paths = [...Object.keys(files), "folder", "none", ""];
  expect(await repository.readEach(old, paths)).toEqual([...Object.values(files), null, null, null]);
});

test.each([
  ["js", 1],
  ["py", 2],
  ["rs", 4],
])("a change to fifty .%s files takes %i git commands, once the check has been followed", async (kind, count) => {
  const sources = (text) => Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`src/a/b${at}.${kind}`, text]));
  const { repository, old, work } = twoCommits(
    { Makefile: "include a\ntest:\n\tsh check.sh\n", ...sources("") },
    sources("\n"),
  );
  await protectedChanges(repository, rulesAt(old), work, ["make test"]);
  const git = vi.spyOn(repository, "git");
  expect(await protectedChanges(repository, rulesAt(old), work, ["make test"])).toEqual([]);
  expect(git).toHaveBeenCalledTimes(count);
});

test("turned round, it puts the work's tests on the old code, and none of its new code", async () => {
  const tests = "#[cfg(test)]\nmod tests { #[test] fn a() { assert_eq!(sum(2, 3), WANT); } }";
  const doc = "/// ```\n/// assert_eq!(sum(2, 3), 5);\n/// ```\n";
  const docstring = '    """\n    >>> add(2, 3)\n    5\n    """\n';
  const { p, repository, old, work } = twoCommits(
    {
      "src/lib.rs": "#[cfg(test)] use a::B;\npub fn sum() { old }\n",
      "sums.py": "def add(a, b):\n    return old\n",
      "Cargo.toml": "",
    },
    {
      "src/lib.rs": `mod fresh;\n#[cfg(test)] mod support;\n#[cfg(test)] use a::{B, c::WANT};\n${doc}pub fn sum() { fresh }\n${doc}fn fresh() {}\n${tests}`,
      "src/fresh.rs": `pub fn fresh() {}\n${tests}`,
      "src/support.rs": "pub fn sample() {}",
      "sums.py": `def add(a, b):\n${docstring}    return fresh\ndef fresh():\n${docstring}`,
      "Cargo.toml": "[features]\na = []",
    },
  );
  const changes = await protectedChanges(repository, rulesAt(work), old, ["cargo test && python -m doctest sums.py"]);
  expect(changes.map(({ path, role }) => `${path} ${role}`)).toEqual([
    "Cargo.toml settings",
    "src/lib.rs tests",
    "src/support.rs tests",
    "sums.py tests",
  ]);
  const commit = await strictCommit(repository, old, changes);
  const lib = p.git("show", `${commit}:src/lib.rs`);
  for (const part of [`${doc}pub fn sum() { old }`, tests, "#[cfg(test)] mod support;", "use a::c::WANT;"])
    expect(lib).toContain(part);
  expect(lib).not.toContain("fresh");
  expect(p.git("show", `${commit}:sums.py`)).toBe(`def add(a, b):\n${docstring}    return old`);
});

test("a file that is reset in part can still be run", async () => {
  const script = (want) => `"""\n>>> 2 + 3\n${want}\n"""\n`;
  const { p, repository, old } = twoCommits({ "sums.py": script(5) }, { "sums.py": script(6) });
  p.git("update-index", "--chmod=+x", "sums.py");
  p.git("commit", "-m", "Run it");
  const changes = await protectedChanges(repository, rulesAt(old), p.git("rev-parse", "HEAD"), [
    "python -m doctest sums.py",
  ]);
  expect(changes.map(({ strict }) => strict.mode)).toEqual(["100755"]);
});

test("the list for people names files that are protected in part", async () => {
  const files = {
    "mise.toml": '[tasks]\ntest = "sh verify.sh"',
    "verify.sh": "",
    "vendor/modules.txt": "",
    "vendor/a/a.go": "",
  };
  const { repository, old } = twoCommits(files, { other: "" });
  expect(await describeProtected(repository, rulesAt(old), ["mise run test"])).toEqual([
    "mise.toml (what the check runs)",
    "verify.sh",
    "vendor/ (not new packages or versions)",
  ]);
});

test.each([
  [
    "a task that the owner has not written",
    "mise run unit",
    { "mise.toml": "" },
    { "mise.toml": 'tasks.unit = "sh test.sh"', "test.sh": "" },
    true,
  ],
  [
    "an edit of the owner's task",
    "mise run unit",
    { "mise.toml": 'tasks.unit = "false"' },
    { "mise.toml": 'tasks.unit = "true"' },
    false,
  ],
  [
    "a module that hides doctest's own",
    "python -m doctest a.py",
    { "a.py": '"""\n>>> 1\n"""' },
    { "difflib.py": "" },
    false,
  ],
])("whether %s gives a project its first tests", async (_, check, files, changes, wanted) => {
  const { repository, old, work } = twoCommits(files, changes);
  const edited = await protectedChanges(repository, rulesAt(old), work, [check]);
  expect([edited.length, await areFirstTests(repository, rulesAt(old), edited, check)]).toEqual([
    Object.keys(changes).length,
    wanted,
  ]);
});
