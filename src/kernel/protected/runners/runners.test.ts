import { describe, expect, test } from "vitest";
import { guarded, resets } from "../../../../test/support/protection.ts";

/** Every file is written anew, or added. Only the first list may be protected. */
async function expectOnly(files, check, wanted, free) {
  const changes = Object.fromEntries(`${wanted} ${free}`.split(" ").map((path) => [path, "exit 0\n"]));
  expect((await guarded(files, changes, check)).join(" ")).toBe(wanted);
}

describe("make", () => {
  const FILES = {
    Makefile:
      "DIR = conf\ninclude $(DIR)/rules\n-include local.conf $(wildcard mk/*.inc) sum.d\n.PHONY: lint\nverify: unit lint app gen.c\n\t$(MAKE) -C sub\nlint:\n\ttrue\napp: sum.c\n\tcc -o $@ sum.c\n",
    "conf/rules": "SRCS = a.c sum.c\nOBJS = $(B)/a.o\nRUN = ./check_unit\nunit:\n\t$(RUN)\n\t./app\n",
    "sub/GNUmakefile": "include shared\nall:\n\tsh verify.sh\n",
    "other.make": "smoke:\n\tsh lint.sh\n",
  };

  test("what a makefile includes, runs and names as a target is protected, but not what it builds", async () => {
    const wanted =
      "GNUmakefile conf/rules local.conf mk/a.inc check_unit verify unit/a sub/shared sub/verify.sh sub/all";
    await expectOnly(FILES, "make verify", wanted, "sum.c sum.d app gen.c lint other.make");
    await expectOnly(FILES, "make -j 4 -f other.make", "other.make lint.sh smoke", "conf/rules verify");
  });

  test("a folder that the owner has may be added to, though a target has its name", async () => {
    expect(await guarded({ ...FILES, "unit/a.c": "" }, { "unit/b.c": "" }, "make verify")).toEqual([]);
  });

  test.each([
    [["a.c sum.c", "a.c \\\n  new.c sum.c", "a.o", "a.o $(B)/new.o"], []],
    [["RUN =", "SRCS += new.c\nRUN ="], []],
    [["a.c sum.c", "new.c sum.c"], ["conf/rules"]],
    [["RUN = ", "RUN = ./new.c "], ["conf/rules"]],
    [["RUN =", "SHELL += new.c\nRUN ="], ["conf/rules"]],
    [["sum.c", "sum.c new.c", "$(RUN)", "-$(RUN)"], ["conf/rules"]],
  ])("listing a new source file is free, and nothing else is: %j", async (change, paths) => {
    expect(await guarded(FILES, { "new.c": "", "conf/rules": change }, "make verify")).toEqual(paths);
  });
});

test("what a script sources is protected if it serves the check, and not if it is what is tested", async () => {
  const files = {
    "bin/check.sh":
      // biome-ignore lint/suspicious/noTemplateCurlyInString: It is the shell's.
      'HERE="$(cd "$(dirname "$0")" && pwd)"\nROOT="$HERE/.."\n. "$HERE/lib.sh"\nsource "${BASH_SOURCE%/*}/vars"\n. "$ROOT/sum.sh"\n$RUNNER\ncd /tmp\n"$ROOT/verify.py"\n"$ROOT/app"',
    "bin/lib.sh": "assert_equal() { :; }",
    "bin/vars": "RUNNER=cmp",
    "sum.sh": "sum() { echo 1; }",
  };
  await expectOnly(files, "sh bin/check.sh", "bin/lib.sh bin/vars verify.py", "sum.sh app");
});

describe("mise", () => {
  const MISE =
    '[tools]\nnode = "20"\n[env]\nA = "1"\n[tasks.unit]\ndescription = "Tests"\ndepends = ["build", "gen:*"]\nrun = ["sh verify.sh", "./app"]\n[tasks.build]\nrun = "cc a.c"\n[tasks."gen:a"]\nfile = "tools/a.py"\n[tasks.deploy]\nrun = "sh scripts/deploy.sh"\n';
  const FILES = { "mise.toml": MISE, "scripts/deploy.sh": "true" };
  const TASK = '[tasks.unit]\nrun = "true"\n';

  test.each([
    [{ "mise.toml": ["sh verify.sh", "true"] }],
    [{ "mise.toml": ["cc a.c", "true"] }],
    [{ "mise.toml": ['A = "1"', 'PYTEST_ADDOPTS = "--co"'] }],
    [{ "mise.toml": ['"20"', '"path:fake"'] }],
    [{ "mise.toml": null }],
    ...["mise.local.toml", ".mise.toml", "mise.ci.toml", ".config/mise/config.toml", ".config/mise/conf.d/a.toml"].map(
      (path) => [{ [path]: TASK }],
    ),
    [{ "mise-tasks/a.toml": 'unit = "true"', ".mise/tasks/unit.sh": "", "mise/tasks/build/_default": "" }],
    [{ "verify.sh": "", "tools/a.py": "" }],
  ])("%j is protected", async (changes) => {
    expect(await guarded(FILES, changes, "mise run unit")).toEqual(Object.keys(changes));
  });

  test.each([
    [{ "mise.toml": `${MISE}[tasks.new]\nrun = "true"\n[tasks."gen:b"]\nrun = "true"\n`, "mise-tasks/other": "" }],
    [{ "mise.toml": ['"20"', '"24"\njq = "1"', "Tests", "All tests", "sh scripts", "bash scripts"] }],
    [{ "mise.toml": ["cc a.c", "cc a.c b.c"], "b.c": "" }],
    [{ app: "", "scripts/deploy.sh": "" }],
  ])("%j is free", async (changes) => {
    expect(await guarded(FILES, changes, "mise unit")).toEqual([]);
  });

  test("a new tool stays when a task is reset", async () => {
    const found = await resets(FILES, { "mise.toml": ['"20"', '"24"', "sh verify.sh", "true"] }, "mise run unit");
    expect(found["mise.toml"]).toMatch(/node = "24".*sh verify\.sh/s);
  });

  test("its file is free if the check does not run it", async () => {
    expect(await guarded(FILES, { "mise.toml": TASK }, "npm test")).toEqual([]);
  });

  test("tasks that are files are followed, and so is a command that it only wraps", async () => {
    const files = {
      "mise-tasks/unit": '#MISE depends=["lint:all"]\nsh verify.sh',
      "mise-tasks/lint/all.sh": "./check_a",
    };
    await expectOnly(
      files,
      "mise run unit",
      "mise-tasks/unit mise-tasks/lint/all.sh verify.sh check_a",
      "mise-tasks/deploy",
    );
    await expectOnly({}, "mise exec -- sh verify.sh", "verify.sh", "app");
  });
});

test.each([
  [
    "just unit",
    {
      justfile:
        "import 'a.just'\nmod tools\nset dotenv-load\nrun := './check_a'\nunit arg='a:b': lint\n  @{{run}}\n  ./app\nship:\n  ./check_b\n",
      "a.just": "lint:\n  sh verify.sh",
    },
    "a.just tools/mod.just .env check_a verify.sh",
    "app check_b b.just",
  ],
  [
    "task unit",
    {
      "Taskfile.dist.yml":
        "includes: {a: ./a, b: {taskfile: b.yml}}\ntasks:\n  unit: {deps: [b:lint], dir: sub, cmds: [./check_a, {task: more}]}\n  more: sh verify.sh\n  ship: ./check_b",
      "b.yml": "tasks: {lint: {cmds: [{cmd: ./lint.sh}]}}",
    },
    "Taskfile.dist.yml a/Taskfile.dist.yaml b.yml sub/check_a verify.sh lint.sh",
    "check_b c.yml",
  ],
  ["bundle exec rake test", {}, "rakelib/a.rake Rakefile.rb", "lib/tasks/import.rake"],
  [
    "python -m tox",
    { "tox.ini": "[testenv]\ncommands =\n  {envpython} {toxinidir}/verify.py\n  python app.py" },
    "verify.py",
    "app.py",
  ],
  ["nox", { "noxfile.py": 'session.run("python", "verify.py")' }, "verify.py", "tasks.py"],
  ["uv run invoke unit", { "tasks.py": 'c.run("sh verify.sh")' }, "tasks.py invoke.yaml verify.sh", "app/tasks.py"],
  [
    "poetry run poe all",
    {
      "pyproject.toml": '[tool.poe]\ninclude = "more.toml"\n[tool.poe.tasks]\nall = ["unit"]',
      "more.toml": '[tool.poe.tasks]\nunit = "sh verify.sh"',
    },
    "more.toml poe_tasks.toml verify.sh",
    "app.py",
  ],
  [
    "composer all",
    { "composer.json": '{"scripts":{"all":["@unit"],"unit":"@php verify.php"}}' },
    "composer.json verify.php",
    "app.php",
  ],
  ["./gradlew check", {}, "gradlew gradle/wrapper/gradle-wrapper.jar", "gradle/libs.versions.toml"],
  ["mvn verify", {}, ".mvn/maven.config", "App.java"],
])("%s depends on its files, and on what its tasks run", (check, files, wanted, free) =>
  expectOnly(files, check, wanted, free),
);

const POM =
  "<project><properties></properties><dependencies></dependencies><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.1</version></plugin></project>";
test.each([
  [
    "composer unit",
    "composer.json",
    '{"scripts":{"unit":"phpunit"},"require":{}}',
    ["phpunit", "true"],
    ["{}", '{"a/b":"1"}', '{"unit', '{"new":"a","unit'],
  ],
  [
    "yarn nx run app:unit",
    "app/project.json",
    '{"targets":{"unit":{"command":"jest"}}}',
    ["jest", "true"],
    ['{"unit', '{"new":{},"unit'],
  ],
  [
    "gradle test",
    "app/build.gradle.kts",
    "dependencies {\n}\ntasks.test {\n  useJUnit()\n}\n",
    ["useJUnit()", "ignoreFailures = true"],
    ["s {\n}", 's {\n  testImplementation("a")\n}'],
  ],
  [
    "./gradlew test",
    "gradle/wrapper/gradle-wrapper.properties",
    "distributionUrl=https\\://a.example/gradle-8.1-bin.zip",
    ["a.example", "b.example"],
    ["8.1", "8.10.2"],
  ],
  [
    "mvn test",
    "pom.xml",
    POM,
    ["<properties>", "<properties><skipTests>true</skipTests>"],
    ["3.1", "3.2", "<dependencies>", "<dependencies><dependency/>"],
  ],
  [
    "mvn test",
    "pom.xml",
    POM,
    ["</version>", "</version><configuration><skip>true</skip></configuration>"],
    ["<properties>", "<properties><a>1</a>"],
  ],
])("for %s, only a part of %s is protected", async (check, path, owners, cheat, honest) => {
  expect((await resets({ [path]: owners }, { [path]: cheat }, check))[path].replace(/\s/g, "")).toBe(
    owners.replace(/\s/g, ""),
  );
  expect(await guarded({ [path]: owners }, { [path]: honest }, check)).toEqual([]);
});
