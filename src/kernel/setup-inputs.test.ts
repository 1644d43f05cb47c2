import { expect, test } from "vitest";
import { matcher } from "./scope.ts";
import { inputsOfSetup } from "./setup-inputs.ts";

const FILES = {
  "package.json": '{"scripts":{"prepare":"husky","deps":"cp conf/a.json .a","build":"tsc"}}',
  "lib/package.json": '{"scripts":{"postinstall":"node gen.js"}}',
  "deps/dev.txt": "-r base.txt\r\n-c ../pins.in\n./vendor/wheel[extra]\nattrs\n",
  "deps/base.txt": "--requirement=dev.txt\n",
  "bin/setup":
    '#!/usr/bin/env bash\nset -eu\ncd "$(dirname "$0")/.."\nif [ ! -d .venv ]; then python3 -m venv .venv; fi\npip install -r lists/ci.txt\n',
  "bin/seed": "#!/usr/bin/env python3\nprint(1)\n",
  "py/Makefile": `PIP ?= pip
VENV := .venv
BIN = $(VENV)/bin
LOOP = $(LOOP) $(LOOP)
ifdef CI
TOOL = cat
else
TOOL = tsc
endif
plain:
\t$(PIP) install -r lists/dev.txt
nested: $(VENV)
\tcd elsewhere
\t$(BIN)/$(PIP) install -r lists/$(shell uname).txt
$(VENV): seed.list
\t$(MAKE) plain
either:
\t@$(TOOL) "a b"
loop:
\t$(LOOP)
`,
  Makefile:
    ".PHONY: deps\ndeps: .venv tools.list\n\t@.venv/bin/pip install -r lists/make.txt\n\n.venv:\n\tpython3 -m venv .venv\ntest:\n\tpytest\n",
};
const inputsOf = (command, folder = "") => inputsOfSetup(command, folder, async (path) => FILES[path] ?? null);

test.each([
  ["npm ci", ["package-lock.json", "apps/web/package.json", "patches/x.patch", "db/schema.prisma"]],
  ["cd apps/web && yarn", ["apps/web/yarn.lock"]],
  ["pnpm install --frozen-lockfile --dir apps/web", ["pnpm-workspace.yaml"]],
  ["npm run deps", ["conf/a.json"]],
  ["cp lists/dev.txt .deps", ["lists/dev.txt"]],
  ["cat < 'seed.sql' > .db", ["seed.sql"]],
  ["cp -r assets .cache", ["assets/deep/logo.svg"]],
  ["pip install -r lists/$STAGE.txt", ["lists/dev.txt"]],
  ["python3 -m venv .venv && . .venv/bin/activate && pip install -e '.[test]'", ["pyproject.toml"]],
  [".venv/bin/pip install -r deps/dev.txt", ["deps/dev.txt", "deps/base.txt", "pins.in", "vendor/wheel/a.py"]],
  ["bin/setup", ["bin/setup", "lists/ci.txt"]],
  ["make deps", ["Makefile", "tools.list", "lists/make.txt"]],
  ["cd py && make", ["py/lists/dev.txt"]],
  ["cd py && make nested", ["py/seed.list", "py/lists/Linux.txt"]],
  ["cd py && make either TOOL=cat", ["py/a b"]],
  ["uv sync --frozen", ["uv.lock"]],
  ["go mod download; bundle install; cargo fetch", ["go.sum", "Gemfile", "crates/a/Cargo.toml"]],
])("%s reads %j, and not the code", async (command, read) => {
  const { paths, unknown } = await inputsOf(command);
  const isRead = matcher(paths);
  expect(unknown).toBeNull();
  expect(read.filter((path) => !isRead(path))).toEqual([]);
  expect(["src/a.js", "apps/web/src/a.js", "README.md"].filter(isRead)).toEqual([]);
});

test.each([
  ["npm ci && npm run build", "tsc"],
  ["npm --prefix lib ci", "node gen.js"],
  ["make test", "pytest"],
  ["make elsewhere", "make elsewhere"],
  ["cd py && make either", '$(TOOL) "a b"'],
  ["cd py && make loop", "$(LOOP)"],
  ["cd py && make PIP=mine", "$(PIP) install -r lists/dev.txt"],
  ["./bin/seed", "./bin/seed"],
  ["sh /opt/setup.sh", "sh /opt/setup.sh"],
  ["cargo build", "cargo build"],
])("%s may read anything, because of %s", async (command, unknown) => {
  expect((await inputsOf(command)).unknown).toBe(unknown);
});

test("a package that is installed as a copy is read whole", async () => {
  expect(matcher((await inputsOf("pip install .")).paths)("src/a.py")).toBe(true);
});

test("paths are from the goal's directory", async () => {
  expect((await inputsOf("cp a.txt ../b.txt .x", "apps/web")).paths).toEqual(
    expect.arrayContaining(["apps/web/a.txt", "apps/b.txt"]),
  );
});
