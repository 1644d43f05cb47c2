"""Every Python process of a check imports this first, through PYTHONPATH. Each hook then waits for its own runner.

This file must parse in every version of Python, and imports nothing that start-up has not already loaded.
"""

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
# A hook is installed as soon as its runner's module has been imported.
HOOKS = {"_pytest.config": "pytest_hook", "unittest": "unittest_hook"}
loaded = {}


def load(name):
    """Loads one of this folder's files, and leaves no trace of it in sys.path or sys.modules."""
    if name not in loaded:
        path = os.path.join(FOLDER, name + ".py")
        module = type(sys)("loopx_" + name)
        module.__file__ = path
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), vars(module))
        loaded[name] = module
    return loaded[name]


def install(hook, module):
    try:
        journal = load("journal")
        journal.guarded(load(hook).install)(module, journal)
    except Exception:
        # With no hook, the exit code alone counts.
        pass


class Finder(object):
    """Lets the usual finders find a runner's module, and installs its hook after the module has run."""

    searching = False

    def find_spec(self, name, path=None, target=None):
        if name not in HOOKS or self.searching:
            return None
        # Another finder may in turn ask all the others.
        self.searching = True
        try:
            finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
            spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        finally:
            self.searching = False
        if spec is None or type(spec.loader).__name__ != "SourceFileLoader":
            return spec
        loader = spec.loader

        def exec_module(module):
            del loader.exec_module
            loader.exec_module(module)
            if name in HOOKS:
                install(HOOKS.pop(name), module)

        loader.exec_module = exec_module
        return spec


def import_the_shadowed_file():
    """Debian, Homebrew and some projects have a sitecustomize of their own."""
    this = sys.modules.pop("sitecustomize")
    try:
        __import__("sitecustomize")
    except ImportError as error:
        if getattr(error, "name", "sitecustomize") != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", this)


sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
if sys.version_info >= (3, 6):
    sys.meta_path.insert(0, Finder())
    try:
        os.close(os.open(os.path.join(FOLDER, "loaded"), os.O_CREAT | os.O_EXCL))
    except OSError:
        pass
import_the_shadowed_file()
