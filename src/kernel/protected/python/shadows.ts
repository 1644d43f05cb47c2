// Python looks for a module in the project's folder first. So a new module there that has the name of an installed one
// runs in its place, also when it is the test runner that imports it.

import { joinPath } from "../../command-line.ts";
import type { Dependencies } from "../behind.ts";
import type { Comparison } from "../comparison.ts";
import { PYTHON_LISTS, pythonPackagesIn } from "../dependencies/python.ts";

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** What `python -m unittest` and `python -m doctest` import. A test holds these lists against the real runners. */
const STANDARD =
  names(`annotationlib argparse ast bdb bz2 cmd code codeop collections compression contextlib copy copyreg
  dataclasses difflib dis doctest enum fnmatch functools gettext glob grp heapq importlib inspect keyword linecache locale lzma
  opcode operator pdb pkgutil pprint re readline reprlib rlcompleter runpy shutil signal string textwrap threading token tokenize
  traceback types typing unittest warnings weakref zlib
  __future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _pyrepl _weakrefset`);
/** What pytest, coverage, tox, nox and pytest's usual plugins import besides. */
const OTHERS =
  names(`array asyncio base64 binascii bisect calendar concurrent configparser contextvars cprofile csv ctypes
  datetime decimal email fcntl fractions getpass gzip hashlib html http ipaddress json logging math multiprocessing netrc numbers
  pathlib pickle platform profile pstats pyexpat queue quopri random select selectors shlex socket sqlite3 ssl statistics struct
  subprocess sysconfig tempfile timeit tomllib unicodedata urllib uuid xml zipfile zoneinfo
  anyio attr attrs certifi colorama coverage exceptiongroup execnet hypothesis importlib_metadata iniconfig more_itertools nose2 nox
  packaging pluggy py pygments pytest sniffio sortedcontainers toml tomli tox typing_extensions xdist zipp
  pytest_asyncio pytest_benchmark pytest_cov pytest_django pytest_mock pytest_randomly pytest_timeout`);

const MODULE = /^(?:(.*)\/)?(\w+)(?:\.pyc?|(?:\.[\w-]+)?\.so)$/;

/** Whether a file that is added at this path hides a module that the check may import. */
export async function isShadow(
  path: string,
  { importRoots, programs }: Dependencies,
  comparison: Comparison,
): Promise<boolean> {
  const [, folder = "", name = ""] = MODULE.exec(path.toLowerCase().replace("/__init__.", ".")) ?? [];
  if (name === "" || !importRoots.some((root) => root.toLowerCase() === folder)) return false;
  // The owner's own module may become a package, or the other way round.
  if (
    comparison.files.some(
      (file) =>
        file.status === "deleted" &&
        [`${name}.py`, `${name}/__init__.py`].some((each) => file.path === joinPath(folder, each)),
    )
  )
    return false;
  // Many have a private half, such as _json.
  const isIn = (known: Set<string>): boolean =>
    [name, name.replace(/^_/, ""), name.replace(/^_py_?/, "")].some((each) => known.has(each));
  if (isIn(STANDARD)) return true;
  const isStandardOnly =
    programs.some((each) => /^(unittest|doctest)$/.test(each)) &&
    !programs.some((each) => /pytest|coverage/.test(each));
  if (isStandardOnly) return false;
  if (isIn(OTHERS)) return true;
  // Pytest loads every plugin that is installed, with all that it imports.
  const lists = importRoots.flatMap((root) => PYTHON_LISTS.map((list) => joinPath(root, list)));
  const isListed = async (read: Comparison["approved"]): Promise<boolean> =>
    (await Promise.all(lists.map(async (list) => pythonPackagesIn(list, (await read(list)) ?? ""))))
      .flat()
      .includes(name);
  return (await isListed(comparison.approved)) && isListed(comparison.proposed);
}
