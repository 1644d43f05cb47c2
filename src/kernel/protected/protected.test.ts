import { expect, test } from "vitest";
import { guarded } from "../../../test/support/protection.ts";
import { scriptsBehind } from "./behind.ts";
import { manifestAsApproved } from "./manifests.ts";
import { isConfiguration, isTest } from "./paths.ts";

const FILES = {
  "package.json":
    '\uFEFF{"scripts":{"test":"npm run unit && npm test","unit":"sh ci/run.sh","pretest":"node prep.mjs","build":"node b.js"}}',
  "web/package.json": '{"scripts":{"test":"node --import ./hook.mjs all.mjs"}}',
  "ci/run.sh": "python3 app.py > out && python3 verify.py out",
  Makefile: "test:\n\t@./check_all\n\t./app\n\tsh inner.sh\n",
  app: "echo the code under test",
  "inner.sh": "python3 -m pytest",
};

test.each([
  ["grep -q fixed src/a.txt", []],
  ["CI=1 timeout 60 bash './my check.sh' data.txt 2>&1 < in.txt", ["my check.sh"]],
  ["sh -c 'cd sub && ./go.sh'", ["sub/go.sh"]],
  ["uv run python -u eval.py model.py", ["eval.py"]],
  ["python -c 'import a'", []],
  ["npx jest --config=conf/j.json src/a.js", ["conf/j.json"]],
  ["npm test", ["prep.mjs", "prep.mjs.js", "ci/run.sh", "verify.py"]],
  ["npm --prefix web test", ["web/hook.mjs", "web/all.mjs", "web/all.mjs.js"]],
  ["make test", ["check_all", "inner.sh"]],
])("%s runs %j", async (command, scripts) => {
  expect(await scriptsBehind(command, "", async (path) => FILES[path] ?? null)).toEqual(scripts);
});

test("tests and their configuration are known by name, and sources are not taken for them", () => {
  const guarded =
    "test/a.js a/__tests__/b.ts a.spec.tsx test.js test_a.py a_test.go conftest.py jest.config.js sub/go.mod .cargo/config.toml";
  const free =
    "src/latest.js contest/a.py attest.go go.mod package-lock.json requirements.txt src/testing.py README.md";
  const found = `${guarded} ${free}`.split(" ").filter((path) => isTest(path) || isConfiguration(path));
  expect(found.join(" ")).toBe(guarded);
});

test("a manifest's dependencies and layout are free, but not its scripts or the source of a dependency", () => {
  const approved = '{"scripts":{"test":"jest"},"devDependencies":{"jest":"^29"}}';
  const free = '{\r\n"devDependencies":{"jest":"^30","own":"file:own"},"scripts":{"test":"jest"}}';
  expect(manifestAsApproved("package.json", approved, free)).toBe(free);
  const swapped = '{"scripts":{"test":"true"},"devDependencies":{"jest":"file:fake","new":"1"}}';
  expect(JSON.parse(manifestAsApproved("a/package.json", approved, swapped))).toEqual({
    scripts: { test: "jest" },
    devDependencies: { jest: "^29", new: "1" },
  });
  expect(manifestAsApproved("package.json", approved, "{")).toBe(approved);
});

test.each([
  ["a.rs", `m!${"{".repeat(20_000)}${"}".repeat(20_000)}`],
  ["b.rs", '#[cfg(test)] mod { fn ( \0 " /* '],
  ["a.py", `"""\n>>> 1\n"""\ndata = """${"ab".repeat(5_000_000)}"""\ndef (:\n'''`],
  ["requirements.txt", "a".repeat(100_000)],
])("a huge or broken %s is read without harm", async (path, text) => {
  expect(await guarded({ [path]: text }, { [path]: `${text}\n` }, "python -m doctest a.py")).toEqual([]);
});
