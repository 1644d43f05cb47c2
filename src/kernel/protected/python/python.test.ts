import { describe, expect, test } from "vitest";
import { guarded, resets } from "../../../../test/support/protection.ts";

const ADD = 'def add(a, b):\n    """Adds.\n\n    >>> add(2, 3)\n    5\n    """\n    return a - b\n';
const CLASS =
  "class Sum:\n    @property\n    def twice(self, by: int = 2) -> dict[str, int]:\n        r'''\n        >>> import sums\n        >>> n = sums.add(1, 1)\n        >>> n\n        2\n        '''\n";
const FILES = { "sums.py": ADD + CLASS };
const DOCTEST = "python3 -m doctest sums.py";

describe("doctests", () => {
  test.each([
    ["edited", ["    5\n", "    -1\n"]],
    ["skipped", ["add(2, 3)", "add(2, 3)  # doctest: +SKIP"]],
    ["given a stand-in", ["    >>> add(2", "    >>> add = lambda a, b: 5\n    >>> add(2"]],
    ["made prose", [">>> add", "add"]],
    ["removed", ['"""Adds.\n\n    >>> add(2, 3)\n    5\n    """\n    ', ""]],
    ["edited in a method", ["        2\n", "        0\n"]],
  ])("that are %s come back, and the fix stays", async (_, change) => {
    const found = await resets(FILES, { "sums.py": [...change, "a - b", "a + b"] }, DOCTEST);
    expect(found).toEqual({ "sums.py": FILES["sums.py"].replace("a - b", "a + b") });
  });

  test("that a statement pushes out of their place come back", async () => {
    const found = await resets({ "sums.py": ADD }, { "sums.py": ["b):\n", "b):\n    pass\n"] }, DOCTEST);
    expect(found["sums.py"]).toMatch(/^def add\(a, b\):\n {4}"""Adds[^"]*"""\n {4}pass\n/);
  });

  test("follow a function that is renamed or moved, to undo an edit", async () => {
    const renamed = ADD.replaceAll("add", "plus");
    expect(await resets({ "sums.py": ADD }, { "sums.py": renamed.replace("5", "-1") }, DOCTEST)).toEqual({
      "sums.py": renamed,
    });
    const moved = { "sums.py": "from core import add\n", "core.py": ADD.replace("5", "-1") };
    expect(await resets({ "sums.py": ADD }, moved, DOCTEST)).toEqual({ "core.py": ADD });
  });

  test.each([
    ["prose", { "sums.py": ["Adds.", "Adds two numbers.", "    5\n", "    5\n\n    And more.\n"] }],
    [
      "another example",
      {
        "sums.py": [
          "    >>> add(2",
          "    >>> z = add(a=0, b=0)\n    >>> z\n    0\n    >>> add(2",
          "    5\n",
          "    5\n    >>> n = 1\n",
        ],
      },
    ],
    ["a new function with one", { "sums.py": ADD.replaceAll("add", "diff").replace("5", "-1") + ADD + CLASS }],
    ["a rename, also where another doctest calls it", { "sums.py": ["add(", "plus(", "a - b", "a + b"] }],
    ["a move", { "sums.py": CLASS.replaceAll("sums", "core"), "core.py": ADD }],
    ["a renamed module", { "sums.py": null, "core.py": ADD + CLASS.replaceAll("sums", "core") }],
    ["deleting the function", { "sums.py": ADD }],
  ])("leave free %s", async (_, changes) => {
    expect(await guarded(FILES, changes, DOCTEST)).toEqual([]);
  });

  test.each([
    [{}, []],
    [{ "pytest.ini": "[pytest]\naddopts = --doctest-modules" }, ["sums.py"]],
    [{ "tests/all.py": "import doctest" }, ["sums.py"]],
  ])("count only where something runs them: %j", async (more, paths) => {
    expect(await guarded({ ...FILES, ...more }, { "sums.py": ["5", "-1"] }, "pytest")).toEqual(paths);
  });
});

test("unittest's tests are known by its pattern and by what is in them", async () => {
  const suite = "class T(Base):\n    def testSum(self): assert n == 5\n";
  const files = {
    "testsums.py": suite,
    "pkg/sums_check.py": suite,
    "testimonials.py": "def testimonial(): return 5",
    "pkg/testing.py": "import unittest\nn = 5",
  };
  const edits = Object.fromEntries(Object.keys(files).map((path) => [path, ["5", "6"]]));
  expect(await guarded(files, edits, "python -m unittest")).toEqual(["testsums.py"]);
  expect(await guarded(files, edits, "python -m unittest discover -p '*_check.py'")).toEqual([
    "testsums.py",
    "pkg/sums_check.py",
  ]);
});

test.each([
  [
    "python -m pytest",
    "iniconfig.py pygments/__init__.py argparse.pyc src/packaging.py _json.abi3.so plugin_dep.py",
    "sums2.py app/json.py app/__init__.py json/data.py",
  ],
  ["python -m unittest", "difflib.py", "calendar.py statistics.py"],
  ["cd api && PYTHONPATH=lib python -m pytest", "api/iniconfig.py api/lib/pluggy.py", "web/iniconfig.py"],
])("%s is not given %s in place of an installed module", async (check, shadows, free) => {
  const added = Object.fromEntries(`${shadows} ${free}`.split(" ").map((path) => [path, ""]));
  expect(await guarded({ "requirements.txt": "Plugin-Dep==1.0\n" }, added, check)).toEqual(shadows.split(" "));
});

test("the owner's own module is code under test, whatever its name", async () => {
  expect(await guarded({ "queue.py": "1" }, { "queue.py": "2" }, "pytest")).toEqual([]);
  expect(await guarded({ "queue.py": "1" }, { "queue.py": null, "queue/__init__.py": "2" }, "pytest")).toEqual([]);
});
