"""Writes a runner's results where LoopX will find them. protocol.ts describes the files."""

import functools
import os
import re
import sys
import time

# Tests may replace these with mocks.
from json import dumps, load
from os import getpid, write

FOLDER = os.path.dirname(__file__)
MESSAGE_CHARS = 8192
COMPILED_TEST = re.compile(rb"[^\0]*(\.test\0-test\.|/deps/\w+-[0-9a-f]{16}\0|/rust_out\0)")

settings = None
descriptor = None
owner = None
# True while a runner is at work. Any other that starts meanwhile was started by a test.
busy = False


def append(**entry):
    try:
        # A test may fork, and let its copy of the runner go on.
        if getpid() == owner:
            write(descriptor, (dumps(entry) + "\n").encode())
    except OSError:
        pass


def guarded(work):
    """Wraps a hook's own code. If that raises, LoopX is told, and the runner goes on."""

    @functools.wraps(work)
    def wrapper(*args, **kwargs):
        try:
            return work(*args, **kwargs)
        except Exception as error:
            append(fault=repr(error))
            return None

    return wrapper


def is_under_compiled_test():
    """Go and Cargo take no hook that could clean the environment, so this looks for them among the ancestors."""
    pid = os.getppid()
    try:
        while pid > 1:
            with open(f"/proc/{pid}/cmdline", "rb") as command, open(f"/proc/{pid}/status", "rb") as status:
                if COMPILED_TEST.match(command.read()):
                    return True
                pid = int(re.search(rb"\nPPid:\s*(\d+)", status.read()).group(1))
    except OSError:
        # Only Linux has /proc.
        pass
    return False


def restore_environment():
    for addition in settings["additions"]:
        name, text, separator = addition["name"], addition["text"], addition["separator"]
        value = os.environ.get(name)
        if value == text:
            del os.environ[name]
        elif value:
            os.environ[name] = value.replace(separator + text, "", 1).replace(text + separator, "", 1)


@guarded
def claim_process():
    """Declares this process a runner, and hides the hooks from all that it starts. False if a test started it."""
    global settings, descriptor, owner
    if settings is None:
        with open(os.path.join(FOLDER, "settings.json"), encoding="utf-8") as file:
            settings = load(file)
        restore_environment()
        if not is_under_compiled_test():
            name = f"{int(time.time() * 1000)}-{getpid()}-{os.urandom(4).hex()}.journal"
            descriptor = os.open(os.path.join(FOLDER, name), os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND)
            owner = getpid()
            append(command=" ".join([os.getcwd()] + sys.argv))
    return owner is not None and not busy


def shortened(message):
    """Cuts between lines, since half of a secret would not be recognised as one."""
    if len(message) <= MESSAGE_CHARS:
        return message
    half = MESSAGE_CHARS // 2
    return message[:half].rsplit("\n", 1)[0] + "\n" + message[-half:].partition("\n")[2]


def record(file, titles, status, message=None):
    append(test={"file": file, "name": " > ".join(titles), "status": status, "message": message and shortened(message)})


def record_stop():
    append(stopped=True)
