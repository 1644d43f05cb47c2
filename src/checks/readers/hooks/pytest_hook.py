"""Reads pytest through a plugin. It is registered directly, since `-p` fails once a command sets PYTHONPATH itself."""

import os

import pluggy

INTERRUPTED = 2
hookimpl = pluggy.HookimplMarker("pytest")


def message_of(report):
    text = report.longreprtext
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash is None or report.when == "collect":
        return "\n".join(line[1:].strip() for line in text.splitlines() if line.startswith("E ")) or text
    file, line, _ = report.location
    return f"{crash.message}\n    at {crash.path}:{crash.lineno}\n    at {file}:{(line or 0) + 1}"


class Results:
    """Folds the reports of a test's setup, call, subtests and teardown into one result."""

    def __init__(self, journal):
        self.journal = journal
        self.root = os.getcwd()
        self.running = {}
        self.failures = 0

    def record(self, nodeid, status, message=None):
        path, _, rest = nodeid.partition("::")
        names, bracket, parameters = rest.partition("[")
        title = names.replace("::", " > ") + bracket + parameters
        self.failures += status in ("failed", "unloadable")
        self.journal.record(os.path.join(self.root, path), [title], status, message)

    def configure(self, config):
        self.root = str(getattr(config, "rootpath", None) or config.rootdir)
        if self.journal.settings["pastUnloadable"]:
            config.option.continue_on_collection_errors = True
            config.option.maxfail = 0

    def add_conftest_error(self, error):
        if hasattr(error, "path"):
            self.record(str(error.path), "unloadable", str(error))
            self.journal.record_stop()

    def add_collection(self, report):
        if report.failed:
            self.record(report.nodeid.partition("::")[0], "unloadable", message_of(report))
        elif report.skipped:
            self.record(report.nodeid, "skipped")

    def add_phase(self, report):
        earlier = self.running.get(report.nodeid, ("", None))[0]
        if report.failed and earlier != "failed":
            self.running[report.nodeid] = ("failed", message_of(report))
        elif earlier != "failed" and (report.skipped or (report.passed and report.when == "call")):
            self.running[report.nodeid] = (report.outcome, None)
        if report.when == "teardown" and report.nodeid in self.running:
            self.record(report.nodeid, *self.running.pop(report.nodeid))

    def finish(self, session, exitstatus):
        # A test that crashes a worker of pytest-xdist has no teardown.
        for nodeid, (status, message) in self.running.items():
            if status == "failed":
                self.record(nodeid, status, message)
        limit = session.config.option.maxfail
        if self.failures and (exitstatus == INTERRUPTED or session.shouldstop or 0 < (limit or 0) <= self.failures):
            self.journal.record_stop()


class Plugin:
    def __init__(self, journal):
        self.journal = journal
        self.results = Results(journal)

    @hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self):
        outcome = yield
        if outcome.excinfo:
            self.journal.guarded(self.results.add_conftest_error)(outcome.excinfo[1])

    @hookimpl(tryfirst=True)
    def pytest_configure(self, config):
        self.journal.guarded(self.results.configure)(config)

    def pytest_collectreport(self, report):
        self.journal.guarded(self.results.add_collection)(report)

    def pytest_runtest_logreport(self, report):
        self.journal.guarded(self.results.add_phase)(report)

    def pytest_sessionfinish(self, session, exitstatus):
        self.journal.guarded(self.results.finish)(session, exitstatus)

    def pytest_unconfigure(self):
        self.journal.busy = False


def install(config_module, journal):
    get_config = config_module.get_config

    def get_config_with_plugin(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if journal.claim_process():
            journal.busy = True
            journal.guarded(config.pluginmanager.register)(Plugin(journal), "loopx")
        return config

    config_module.get_config = get_config_with_plugin
