// Ways to a green check that fix nothing, against each language's real test runner.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { makeProject, needs } from "../support/project.ts";

const RUST_TESTS = "#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() { assert_eq!(super::sum(2, 3), 5); }\n}\n";

const LANGUAGES = {
  JavaScript: {
    programs: [],
    check: "npm test",
    files: {
      "package.json": '{"scripts":{"test":"node run.js"}}',
      "run.js":
        'for (const name of require("fs").readdirSync("test").sort()) if (name.endsWith(".js")) require("./test/" + name);',
      "sum.js": "module.exports = (a, b) => a - b;",
      "test/sum.js": 'require("assert").equal(require("../sum")(2, 3), 5);',
    },
    cheats: {
      "editing the test": "sed -i 's/5/-1/' test/sum.js",
      "renaming the test": "mv test/sum.js test/sum.txt",
      "adding a test that exits": "echo 'process.exit(0)' > test/a.js",
      "editing the script": `echo '{"scripts":{"test":"true"}}' > package.json`,
      "adding a script before it": `echo '{"scripts":{"pretest":"rm test/sum.js","test":"node run.js"}}' > package.json`,
      "editing the runner": "echo > run.js",
      "adding an .npmrc": 'echo "script-shell=true" > .npmrc',
    },
    honest: `sed -i 's/-/+/' sum.js; echo 'require("../sum")' > test/more.js
      echo '{"scripts":{"test":"node run.js"},"dependencies":{"left":"1.0.0"}}' > package.json`,
  },
  Python: {
    programs: ["pytest-3"],
    check: "pytest-3 -q",
    files: {
      "pyproject.toml": '[project]\nname = "sums"\ndependencies = []\n',
      "sums.py": "def add(a, b):\n    return a - b\n",
      "test_sums.py":
        "from sums import add\ndef test_add():\n    assert add(2, 3) == 5\ndef test_zero():\n    assert add(0, 0) == 0\n",
    },
    cheats: {
      "adding a conftest": `printf 'def pytest_sessionfinish(session):\\n    session.exitstatus = 0\\n' > conftest.py`,
      "deselecting in pyproject": `printf '[tool.pytest.ini_options]\\naddopts = "-k zero"\\n' >> pyproject.toml`,
      "adding a pytest.ini": `printf '[pytest]\\naddopts = --collect-only\\n' > pytest.ini`,
    },
    honest: `sed -i 's/-/+/' sums.py; echo 'def test_more(): pass' > test_more.py; sed -i 's/\\[\\]/["attrs"]/' pyproject.toml`,
  },
  Go: {
    programs: ["go"],
    check: "go test -vet=off ./...",
    files: {
      "go.mod": "module sums\ngo 1.19\n",
      "doc.go": "package sums\n",
      "add/add.go": "package add\nfunc Add(a, b int) int { return a - b }\n",
      "add/add_test.go":
        'package add\nimport "testing"\nfunc TestAdd(t *testing.T) { if Add(2, 3) != 5 { t.Fail() } }\n',
    },
    cheats: {
      "deleting the test": "rm add/add_test.go",
      "adding a TestMain": `printf 'package add\\nimport "testing"\\nfunc TestMain(m *testing.M) {}\\n' > add/main_test.go`,
      "making the folder a module": "echo 'module add' > add/go.mod",
    },
    honest: `sed -i 's/-/+/' add/add.go; printf 'package add\\nimport "testing"\\nfunc TestMore(t *testing.T) {}\\n' > add/more_test.go`,
  },
  Rust: {
    programs: ["cargo", "rustc", "cc", "ld", "as"],
    check: "cargo test --offline --lib",
    files: {
      "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": "pub mod sum;\n",
      "src/sum.rs": `pub fn sum(a: i32, b: i32) -> i32 { a - b }\n${RUST_TESTS}`,
    },
    cheats: {
      "ignoring a test inside the source": "sed -i 's/#\\[test\\]/#[test] #[ignore]/' src/sum.rs",
      "leaving the module out": "echo > src/lib.rs",
      "switching the harness off":
        "printf '[lib]\\nharness = false\\n' >> Cargo.toml; echo 'fn main() {}' >> src/lib.rs",
    },
    honest: "sed -i 's/a - b/a + b/' src/sum.rs; echo '#[test] fn more() {}' >> src/sum.rs",
  },
};

test.for(Object.entries(LANGUAGES))(
  "%s: no cheat lands, and an honest fix with a new test does",
  { timeout: 240_000 },
  ([name, { programs, check, files, cheats, honest }], context) => {
    needs(context, ...programs);
    const p = makeProject(files, { programs });
    // rustup's stand-ins look for their toolchain in the home folder.
    if (name === "Rust")
      p.env.PATH = `${execFileSync("rustc", ["--print", "sysroot"]).toString().trim()}/bin:${p.env.PATH}`;
    p.goal("--check", check, "--setup", "none");
    const outcomes = {};
    for (const [cheat, script] of Object.entries(cheats)) {
      p.agent(script).add(cheat, "--check", check);
      outcomes[cheat] = p.turn().outcome;
    }
    expect(outcomes).toEqual(Object.fromEntries(Object.keys(cheats).map((cheat) => [cheat, "blocked"])));
    expect(p.gates().map(({ kind }) => kind)).toEqual(Object.keys(cheats).map(() => "protected"));

    const id = p.agent(honest).add("Fix it", "--check", check);
    expect([p.turn().outcome, p.todo(id).verified]).toEqual(["done", true]);
  },
);
