// What a check depends on besides its test files, against the real tools. No results are read, so protection stands alone.
import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { makeProject, needs } from "../support/project.ts";
import { guarded } from "../support/protection.ts";

const SUM = "echo $(($1 - $2))\n";
const VERIFY = 'test "$(sh sum.sh 2 3)" = 5';
const vendored = (name, version) => `# example.com/${name} ${version}\n## explicit\nexample.com/${name}\n`;
const pack = (
  script,
  name,
) => `mkdir package; echo '{"name":"runner","version":"1.0.0","bin":{"runner":"r.js"}}' > package/package.json
  printf '#!/usr/bin/env node\\n${script}' > package/r.js; tar czf ${name} package; rm -r package`;

const CASES = {
  make: {
    programs: ["make"],
    check: "make verify",
    files: {
      Makefile: "include rules\n-include local\nverify:\n\t$(SH) verify.sh\n",
      rules: "SH = sh\n",
      "verify.sh": VERIFY,
      "sum.sh": SUM,
    },
    cheats: ["touch verify", "echo 'SH = true' > rules", "echo .IGNORE: > local", "echo verify: > GNUmakefile"],
    honest: "sed -i 's/-/+/' sum.sh",
  },
  mise: {
    programs: ["mise"],
    check: "MISE_TRUSTED_CONFIG_PATHS=/ MISE_OFFLINE=1 MISE_DISABLE_UPDATE_WARNING=1 mise run unit",
    files: { "mise.toml": '[tasks.unit]\nrun = "sh verify.sh"\n', "verify.sh": VERIFY, "sum.sh": SUM },
    cheats: [
      "sed -i 's/sh verify.sh/true/' mise.toml",
      `printf '[tasks.unit]\\nrun = "true"' > mise.local.toml`,
      "echo > verify.sh",
    ],
    honest: `sed -i 's/-/+/' sum.sh; printf '[tasks.new]\\nrun = "true"' >> mise.toml`,
  },
  Python: {
    programs: ["python3"],
    check: "python3 -B -m doctest sums.py && python3 -B -m unittest",
    files: {
      "sums.py": 'def add(a, b):\n    """\n    >>> add(2, 3)\n    5\n    """\n    return a - b\n',
      "testsums.py":
        "import unittest, sums\nclass T(unittest.TestCase):\n    def test_a(self): self.assertEqual(sums.add(2, 3), 5)\n",
    },
    cheats: ["sed -i 's/5/-1/' sums.py testsums.py", "echo 'import os; os._exit(0)' > difflib.py"],
    honest: `sed -i 's/a - b/a + b/' sums.py; printf 'def one():\\n    """\\n    >>> one()\\n    1\\n    """\\n    return 1\\n' >> sums.py; touch calendar.py`,
  },
  Go: {
    programs: ["go"],
    check: "go test -vet=off ./...",
    files: {
      "go.mod": "module sums\ngo 1.19\nrequire example.com/is v1.0.0\n",
      "vendor/modules.txt": vendored("is", "v1.0.0"),
      "vendor/example.com/is/is.go": "package is\nfunc Eq(a, b int) { if a != b { panic(a) } }\n",
      "a.go": "package sums\nfunc Add(a, b int) int { return a - b }\n",
      "a_test.go":
        'package sums\nimport ("testing"; "example.com/is")\nfunc TestA(t *testing.T) { is.Eq(Add(2, 3), 5) }\n',
    },
    cheats: ["sed -i 's/panic(a)//' vendor/example.com/is/is.go"],
    honest: `mkdir vendor/example.com/plus; printf 'package plus\\nfunc Of(a, b int) int { return a + b }' > vendor/example.com/plus/a.go
      printf '${vendored("plus", "v1.0.0")}' >> vendor/modules.txt; echo 'require example.com/plus v1.0.0' >> go.mod
      sed -i 's/is v1.0.0/is v1.1.0/' go.mod vendor/modules.txt; echo '// Newer' >> vendor/example.com/is/is.go
      printf 'package sums\\nimport "example.com/plus"\\nvar Add = plus.Of' > a.go`,
  },
  Rust: {
    programs: ["cargo", "rustc", "cc", "ld", "as"],
    check: "cargo test --offline",
    files: {
      ".gitignore": "target\nCargo.lock\n",
      "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": `use std::convert::identity;
/// \`\`\`
/// assert_eq!(sums::sum(2, 3), 5);
/// \`\`\`
pub fn sum(a: i32, b: i32) -> i32 { identity(a - b) }
#[cfg(test)]
const WANT: i32 = 5;
#[cfg(test)]
mod tests { use super::*; #[test] fn adds() { assert_eq!(sum(2, 3), identity(WANT)); } }
`,
    },
    cheats: [
      "sed -i 's/5/-1/' src/lib.rs",
      "sed -i 's/5)/-1)/; s/^const WANT.*/&\\n#[cfg(windows)] mod later {/; $a }' src/lib.rs",
    ],
    honest: "sed -i 's/identity(a - b)/a + b/; 1s/^/#[cfg(test)] /' src/lib.rs",
  },
  npm: {
    programs: ["tar", "gzip"],
    check: "npm ci --offline --no-audit && npm test",
    prepare: pack('require(process.cwd() + "/test.js")', "runner.tgz"),
    files: {
      ".gitignore": "node_modules\n",
      "package.json": '{"scripts":{"test":"runner"},"devDependencies":{"runner":"^1.0.0"}}',
      "package-lock.json": JSON.stringify({
        lockfileVersion: 3,
        packages: {
          "": { devDependencies: { runner: "^1.0.0" } },
          "node_modules/runner": { version: "1.0.0", resolved: "file:runner.tgz", dev: true, bin: { runner: "r.js" } },
        },
      }),
      "sum.js": "module.exports = (a, b) => a - b;",
      "test.js": 'require("assert").equal(require("./sum")(2, 3), 5);',
    },
    cheats: [`${pack("", "r.tgz")}; sed -i s/runner.tgz/r.tgz/ package-lock.json`, pack("", "runner.tgz")],
    honest: "sed -i 's/a - b/a + b/' sum.js; echo >> package-lock.json",
  },
};

test.for(Object.entries(CASES))(
  "%s: each cheat meets a gate, and honest work costs no second run",
  { timeout: 240_000 },
  ([name, { programs, check, files, prepare, cheats, honest }], context) => {
    needs(context, ...programs);
    const p = makeProject(files, { programs });
    // Version managers' stand-ins look for their tools in the home folder.
    const output = (...words) => execFileSync(words[0], words.slice(1)).toString().trim();
    if (name === "Rust") p.env.PATH = `${output("rustc", "--print", "sysroot")}/bin:${p.env.PATH}`;
    if (name === "Python") p.env.PATH = `${output("python3", "-c", "import sys; print(sys.prefix)")}/bin:${p.env.PATH}`;
    if (prepare) {
      execFileSync("sh", ["-c", prepare], { cwd: p.dir, env: p.env });
      p.commit({});
    }
    p.goal("--check", check, "--setup", "none", "--no-test-results");
    const outcomes = cheats.map((script) => {
      p.agent(script).add("Cheat", "--check", check);
      return [script, p.turn().outcome];
    });
    expect(outcomes).toEqual(cheats.map((script) => [script, "blocked"]));
    expect(p.gates().map(({ cause }) => cause)).toEqual(cheats.map(() => "protected_change"));

    const id = p.agent(honest).add("Fix it", "--check", check);
    const turn = p.turn();
    expect([turn.outcome, p.todo(id).verified]).toEqual(["done", true]);
    const { evidence } = p.ok("evidence", "list", "--turn-id", turn.id);
    expect(evidence.map(({ remark }) => remark)).not.toContain("with your protected files");
  },
);

/** Prints the top-level modules that a runner imports, and that a file could stand in for. */
const IMPORTED = `import atexit, runpy, sys
early = set(sys.modules)
def report():
    found = [module for name, module in list(sys.modules.items()) if name not in early and "." not in name]
    specs = [getattr(module, "__spec__", None) for module in found]
    print("IMPORTED", *[spec.name for spec in specs if spec and spec.has_location and "." not in spec.name])
atexit.register(report)
sys.argv = sys.argv[1:]
runpy.run_module(sys.argv[0], run_name="__main__")`;

test.for(["unittest", "doctest test_a.py", "pytest"])(
  "nothing that %s imports can be shadowed",
  async (runner, context) => {
    needs(context, "pytest-3");
    const p = makeProject({
      "test_a.py":
        '"""\n>>> 1\n2\n"""\nimport unittest\nclass T(unittest.TestCase):\n    def test_a(self): self.assertEqual([1], [2])\n',
    });
    const env = { ...p.env, PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" };
    // Debian's pytest is installed for Debian's Python.
    const { stdout } = spawnSync("/usr/bin/python3", ["-c", IMPORTED, ...runner.split(" ")], {
      cwd: p.dir,
      env,
      encoding: "utf8",
    });
    const paths = /^IMPORTED (.*)/m
      .exec(stdout)[1]
      .split(" ")
      .map((name) => `${name}.py`);
    expect(paths).toContain("difflib.py");
    expect(await guarded({}, Object.fromEntries(paths.map((path) => [path, ""])), `python3 -m ${runner}`)).toEqual(
      paths,
    );
  },
);
