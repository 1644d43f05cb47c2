import { describe, expect, test } from "vitest";
import { guarded, resets } from "../../../../test/support/protection.ts";

const URL = "https://packages.example/@a/run/-/run-1.0.0.tgz";
const BUMP = ["1.0.0", "2.0.0", "sha512-a", "sha512-b"];
const npm = (entry, more = {}) => JSON.stringify({ packages: { "": {}, "node_modules/@a/run": entry, ...more } });
const NPM = npm({ version: "1.0.0", resolved: URL, integrity: "sha512-a" });
const PNPM =
  "importers:\n  .:\n    devDependencies:\n      run: {specifier: ^1, version: 1.0.0(b@1.1.1)}\npackages:\n  run@1.0.0:\n    resolution: {integrity: sha512-a}\n";
const UV =
  '[[package]]\nname = "run"\nversion = "1.0.0"\nsource = { registry = "https://packages.example/simple" }\nwheels = [{ url = "https://files.example/ab/run-1.0.0.whl" }]\n';
const GO =
  "module a\nrequire (\n\texample.com/is v1.0.0 // indirect\n\texample.com/own v0.0.0\n)\nreplace example.com/own => ./own\n";

// A file, ways to swap its package, and honest changes.
const SOURCES = [
  [
    "package-lock.json",
    NPM,
    [
      [URL, "file:r.tgz", ...BUMP],
      ["/@a/run/-/run", "/fake/-/fake", ...BUMP],
      ["sha512-a", "sha512-b"],
      npm({ resolved: "fake", link: true }),
      npm({ name: "fake", version: "3.0.0" }),
      "{",
    ],
    [
      BUMP,
      ["packages.example", "mirror.example"],
      npm({ version: "2.0.0" }),
      npm(undefined, { "node_modules/new": { resolved: "file:new.tgz" } }),
      null,
    ],
  ],
  ["package-lock.json", npm({ version: "1.0.0" }), [npm({ version: "1.0.0", resolved: "file:r.tgz" })], [NPM]],
  ["package-lock.json", npm({ resolved: "packages/a", link: true }), [NPM], [["packages/a", "libs/a"]]],
  [
    "package-lock.json",
    npm({ resolved: "git+ssh://git@a.example/a/run.git#ab" }),
    [["a/run.git", "b/run.git"]],
    [["#ab", "#cd"]],
  ],
  [
    "npm-shrinkwrap.json",
    '{"dependencies":{"b":{"version":"1.1.1","dependencies":{"run":{"version":"1.0.0"}}}}}',
    [["1.0.0", "file:r.tgz"]],
    [["1.0.0", "2.0.0"]],
  ],
  [
    "yarn.lock",
    `# v1\n\n"@a/run@^1", "@a/run@1":\n  version "1.0.0"\n  resolved "${URL}#ab"\n  integrity sha512-a\n`,
    [[URL, "file:r.tgz"]],
    [[...BUMP, "#ab", "#cd"]],
  ],
  [
    "yarn.lock",
    '"run@npm:^1":\n  version: 1.0.0\n  resolution: "run@npm:1.0.0"\n',
    [
      ["run@npm:1.0.0", "run@portal:./fake"],
      ["run@npm:1.0.0", "fake@npm:1.0.0"],
    ],
    [["1.0.0", "2.0.0"]],
  ],
  [
    "pnpm-lock.yaml",
    PNPM,
    [
      ["integrity: sha512-a", "tarball: file:r.tgz"],
      ["1.0.0(b@1.1.1)", "link:fake"],
      ["1.0.0(b@1.1.1)", "fake@1.0.0"],
    ],
    [BUMP],
  ],
  [
    "bun.lock",
    '{"packages":{"run":["run@1.0.0","",{},"sha512-a"],},}',
    [
      ["run@1.0.0", "run@./r.tgz"],
      ['""', '"http://b.example/r.tgz"'],
    ],
    [BUMP],
  ],
  [
    "Cargo.lock",
    '[[package]]\nname = "run"\nversion = "1.0.0"\nsource = "registry+https://packages.example/index"\n',
    [["registry+https://packages", "git+https://b"]],
    [["1.0.0", "2.0.0"]],
  ],
  [
    "uv.lock",
    UV,
    [
      ["files.example", "b.example"],
      ['registry = "https://packages.example/simple"', 'editable = "fake"'],
    ],
    [["1.0.0", "2.0.0", "/ab/", "/cd/"]],
  ],
  [
    "poetry.lock",
    '[[package]]\nname = "run"\nversion = "1.0.0"\n',
    [['0"\n', '0"\n[package.source]\ntype = "file"\nurl = "r.whl"\n']],
    [["1.0.0", "2.0.0"]],
  ],
  [
    "composer.lock",
    `{"packages-dev":[{"name":"a/run","dist":{"url":"https://a.example/a/run/${"a".repeat(40)}"}}]}`,
    [["example/a", "example/b"]],
    [["aaaa", "bbbb"]],
  ],
  [
    "requirements-dev.txt",
    "Run_It[a]==1.0.0 # tests\n-e .\n",
    [
      ["==1.0.0", " @ file:r.whl"],
      ["Run_It[a]==1.0.0", "./wheels/run_it-9-py3-none-any.whl"],
      ["Run_It[a]==1.0.0", "-e ./run-it"],
      ["-e .", "--find-links wheels"],
      ["-e .", "-i https://b.example"],
    ],
    [
      ["1.0.0", "2.0.0"],
      ["-e .", "new @ git+https://a.example/new@v1\n-r more.txt\n--extra-index-url https://b.example"],
    ],
  ],
  [
    "pyproject.toml",
    '[project]\ndependencies = ["run>=1"]\n',
    [
      [">=1", " @ file:r.whl"],
      ['"]\n', '"]\n[tool.uv.sources]\nrun = { path = "fake" }'],
    ],
    [
      [">=1", ">=2"],
      ['"]\n', '", "new"]\n[tool.uv.sources]\nnew = { path = "new" }'],
    ],
  ],
  [
    "Cargo.toml",
    '[dev-dependencies]\nrun = "1"\nown = { path = "a" }\n',
    [
      ['"1"', '{ path = "fake" }'],
      ['"1"', '{ package = "fake", version = "1" }'],
    ],
    [
      ['"1"', '{ version = "2", features = ["a"] }\nnew = { path = "b" }', '"a" }', '"c" }'],
      ['"1"', "{ workspace = true }"],
    ],
  ],
  [
    "go.mod",
    GO,
    [
      `${GO}replace example.com/is => ./fake\n`,
      `${GO}replace (\n\t"example.com/is" v1.0.0 => example.com/fake v1.0.0\n)\n`,
      ["replace example.com/own => ./own\n", ""],
    ],
    [
      ["v1.0.0", "v1.1.0", "./own", "./libs/own"],
      `${GO}require example.com/new v0.0.0\nreplace example.com/new => ./new\n`,
    ],
  ],
];

describe.each(SOURCES)("%s (%#)", (path, owners, cheats, honest) => {
  test.each(cheats.map((change) => [change]))("a package may not come from elsewhere: %j", async (change) => {
    const found = await resets({ [path]: owners }, { [path]: change });
    expect(Object.keys(found)).toEqual([path]);
    expect(await guarded({ [path]: owners }, found)).toEqual([]);
  });

  test.each(honest.map((change) => [change]))("is free to change: %j", async (change) => {
    expect(await guarded({ [path]: owners }, { [path]: change })).toEqual([]);
  });
});

test("a new version from the agent's mirror is taken from the owner's registry", async () => {
  const found = await resets(
    { "package-lock.json": NPM },
    { "package-lock.json": [...BUMP, "packages.example", "mirror.example"] },
  );
  expect(found["package-lock.json"]).toBe(NPM.replaceAll("1.0.0", "2.0.0").replace("sha512-a", "sha512-b"));
});

test("a new lockfile is held against the owner's manifest", async () => {
  const files = { "package.json": '{"devDependencies":{"@a/run":"^1"}}' };
  expect(
    await guarded(files, { "npm-shrinkwrap.json": NPM.replace(URL, "file:r.tgz"), "package-lock.json": NPM }),
  ).toEqual(["npm-shrinkwrap.json"]);
});

describe("vendored code", () => {
  const LIST = "vendor/modules.txt";
  const IS = "vendor/example.com/is";
  const CRATE = "third_party/rust/run";
  const FILES = {
    "go.mod": GO,
    [LIST]:
      "# example.com/is v1.0.0\n## explicit\nexample.com/is\n# example.com/own v0.0.0 => ./own\nexample.com/own\n",
    [`${IS}/is.go`]: "a",
    "vendor/example.com/own/own.go": "a",
    [`${CRATE}/Cargo.toml`]: '[package]\nversion = "1.0.0"',
    [`${CRATE}/.cargo-checksum.json`]: '{"files":{"src/lib.rs":"a"},"package":"p"}',
    "php/vendor/composer/installed.json": '{"packages":[{"name":"a/run","version":"1.0.0"}]}',
    "php/vendor/a/run/run.php": "a",
    "third_party/catch.hpp": "a",
    "third_party/zip.c": "a",
    "app/vendor/orders.py": "a",
  };

  test.each([
    [{ [`${IS}/is.go`]: "b", [`${IS}/init.go`]: "b" }],
    [{ [`${CRATE}/src/lib.rs`]: "b", [`${CRATE}/.cargo-checksum.json`]: ['"a"', '"b"'] }],
    [{ "php/vendor/a/run/run.php": "b", "third_party/catch.hpp": "b" }],
  ])("may not be edited: %j", async (changes) => {
    expect(await guarded(FILES, changes)).toEqual(Object.keys(changes));
  });

  test.each([
    [{ [LIST]: ["v1.0.0", "v1.1.0"], [`${IS}/is.go`]: "b", [`${IS}/Makefile`]: "b" }],
    [
      {
        [LIST]: ["is\n#", "is\nexample.com/is/more\n# example.com/new v1.0.0\nexample.com/new\n#"],
        [`${IS}/more/a.go`]: "b",
        "vendor/example.com/new/a.go": "b",
      },
    ],
    [{ [LIST]: ["example.com/is\n", ""], [`${IS}/is.go`]: null }],
    [{ "vendor/example.com/own/own.go": "b", "third_party/zip.c": "b", "app/vendor/orders.py": "b" }],
    [
      {
        [`${CRATE}/Cargo.toml`]: ["1.0.0", "1.1.0"],
        [`${CRATE}/.cargo-checksum.json`]: "{}",
        [`${CRATE}/tests/a.rs`]: "b",
      },
    ],
    [
      {
        "vendor/new/.cargo-checksum.json": "{}",
        "vendor/new/Cargo.toml": "[lib]",
        "vendor/new/src/lib.rs": "#[test] fn a() {}",
      },
    ],
    [{ "php/vendor/composer/installed.json": ["1.0.0", "2.0.0"], "php/vendor/a/run/run.php": "b" }],
  ])("may be added, removed and updated: %j", async (changes) => {
    expect(await guarded(FILES, changes)).toEqual([]);
  });

  test("cannot be claimed for the owner's tests by adding records", async () => {
    const files = { "go.mod": "module a", "tests/a.rs": "a", "vendor/b/b_test.go": "a" };
    const changes = {
      "tests/.cargo-checksum.json": "{}",
      "tests/a.rs": "b",
      [LIST]: "# b v1.0.0\nb\n",
      "vendor/b/b_test.go": "b",
    };
    expect(await guarded(files, changes)).toEqual(["tests/.cargo-checksum.json", "tests/a.rs", "vendor/b/b_test.go"]);
  });

  test("does not take the place of modules that the owner fetches", async () => {
    const changes = { [LIST]: FILES[LIST], [`${IS}/is.go`]: "b" };
    expect(await guarded({ "go.mod": GO }, changes)).toEqual(Object.keys(changes));
    expect(await guarded({ "go.mod": "module a" }, changes)).toEqual([]);
  });
});
