"""Reads unittest by listening to the result object of the outermost suite, whichever runner made it."""

import os
import re
import sys
import traceback

# unittest leaves the frames of a module with this name out of its tracebacks.
__unittest = True

STATUSES = {
    "addSuccess": "passed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
}


def file_of(name):
    """The file of a module that may have failed to import. The name may go on to a class and a method."""
    while name:
        path = getattr(sys.modules.get(name), "__file__", None)
        stems = [os.path.join(folder, *name.split(".")) for folder in sys.path]
        paths = [path] if path else [stem + end for stem in stems for end in (".py", "/__init__.py")]
        for found in filter(os.path.isfile, paths):
            return os.path.abspath(found)
        name = name.rpartition(".")[0]
    return None


def message_of(error):
    kind, value, trace = error
    frames = reversed(traceback.extract_tb(trace))
    places = "".join(f"    at {frame.filename}:{frame.lineno}\n" for frame in frames)
    return "".join(traceback.format_exception_only(kind, value)) + places


class Results:
    def __init__(self, journal):
        self.journal = journal
        self.running = {}
        self.files = {}

    def add(self, test, status, error=None):
        # A subtest is part of its test, as in unittest's own count.
        test = getattr(test, "test_case", None) if type(test).__name__ == "_SubTest" else test
        message = message_of(error) if isinstance(error, tuple) else "It passed, but was expected to fail."
        if type(test).__name__ == "_ErrorHolder":
            self.add_fixture(test.id(), status, message)
        elif self.running.get(id(test), [""])[0] != "failed":
            self.running[id(test)] = (status, message if status == "failed" else None)

    def add_fixture(self, description, status, message):
        """The description is like `setUpClass (module.Class)`. The tests that needed the fixture never run."""
        file = file_of(description.partition("(")[2].rstrip(")")) or ""
        self.journal.record(file, [description], "errored" if status == "failed" else status, message)
        if status == "failed" and description.startswith("setUp"):
            self.journal.record_stop()

    def add_unloaded(self, name, status, message):
        """The loader makes up a test for a module that fails, or skips, as it is imported."""
        importing = re.search(r'File "(.*)", line \d+, in <module>', message or "")
        file = file_of(name) or (importing.group(1) if importing else name)
        if message and "Traceback" in message:
            message = message.partition("\n    at ")[0].strip().rpartition("\n")[2] + "\n" + message
        self.journal.record(file, [], "unloadable" if status == "failed" else status, message)

    def stop(self, test):
        if id(test) not in self.running:
            return
        status, message = self.running.pop(id(test))
        module = type(test).__module__
        if module == "unittest.loader":
            self.add_unloaded(test._testMethodName, status, message)
        elif module in ("doctest", "unittest.case"):
            self.journal.record(file_of(test.id()) or "", [test.id()], status, message)
        else:
            if module not in self.files:
                self.files[module] = file_of(module) or module
            title = test.id().replace(module + ".", "", 1).replace(".", " > ", 1)
            self.journal.record(self.files[module], [title], status, message)


def listen(result, journal):
    results = Results(journal)

    def spy(name, listener):
        original = getattr(result, name, None)
        guarded = journal.guarded(listener)

        def method(*args, **kwargs):
            guarded(*args)
            return original(*args, **kwargs)

        if original:
            setattr(result, name, method)

    for name, status in STATUSES.items():
        spy(name, lambda test, detail=None, status=status: results.add(test, status, detail))
    spy("addSubTest", lambda test, _, error: error and results.add(test, "failed", error))
    spy("stopTest", results.stop)
    if journal.settings["pastUnloadable"]:
        result.failfast = False


def install(unittest, journal):
    call = unittest.BaseTestSuite.__call__
    parse = unittest.TestProgram.parseArgs
    load = unittest.TestLoader.loadTestsFromName

    def parse_args(self, argv):
        # This comes before the tests are imported, which may copy the environment.
        journal.claim_process()
        return parse(self, argv)

    def load_by_name(self, name, module=None):
        try:
            return load(self, name, module)
        except Exception as error:
            # The loader itself catches only ImportError.
            if module is not None or not journal.claim_process():
                raise
            if journal.settings["pastUnloadable"]:
                return self.suiteClass([unittest.loader._FailedTest(name, error)])
            journal.record(file_of(name) or name, [], "unloadable", message_of(sys.exc_info()))
            journal.record_stop()
            raise

    def call_suite(self, *args, **kwargs):
        if not args or not journal.claim_process():
            return call(self, *args, **kwargs)
        result = args[0]
        if "stopTest" not in getattr(result, "__dict__", ()):
            journal.guarded(listen)(result, journal)
        journal.busy = True
        try:
            return call(self, *args, **kwargs)
        finally:
            journal.busy = False
            if getattr(result, "shouldStop", False) and not result.wasSuccessful():
                journal.record_stop()

    unittest.TestProgram.parseArgs = parse_args
    unittest.TestLoader.loadTestsFromName = load_by_name
    unittest.BaseTestSuite.__call__ = call_suite
