"""Gives a test's process the fixed date, and deals that follow from the test's name.

conftest.py imports this, and puts its folder on PYTHONPATH, so every Python that a test starts runs it first.
"""

import datetime
import functools
import gc
import math
import os
import random
import secrets
import sys
import time
from pathlib import Path

# Most of these processes do little but import, and looking for cycles meanwhile would take a fifth of their time.
gc.set_threshold(100_000)

# time-machine would import pytest, which takes as long as starting a server does.
sys.modules.setdefault("pytest", None)
import time_machine  # noqa: E402

if not sys.modules["pytest"]:
    del sys.modules["pytest"]

MOMENT = datetime.datetime(2026, 12, 30, 12, tzinfo=datetime.UTC)
# Seconds ahead of the machine's clock. The first process works it out and the others inherit it, so they all agree.
SHIFT = int(os.environ.setdefault("STEADY_SHIFT", str(math.ceil(MOMENT.timestamp() - time.time()))))
# The modules that draw seeds. The server's ids and tokens stay random, since processes must not share them.
DEALERS = ("puzzlebox", "puzzlebox.server.first_screens", "puzzlebox.server.club_puzzles")


def current_test():
    """It is named in a file, since a server may outlive the test that started it."""
    return Path(file).read_text() if (file := os.getenv("STEADY_TEST_FILE")) else ""


@functools.cache
def _generator(test, dealer):
    return random.Random(f"{test} {dealer}")


def _seed(name, seeded):
    real = getattr(secrets, name)

    def draw(*arguments):
        caller = sys._getframe(1).f_globals["__name__"]
        return seeded(_generator(current_test(), caller), *arguments) if caller in DEALERS else real(*arguments)

    setattr(secrets, name, draw)


_seed("choice", random.Random.choice)
_seed("token_hex", lambda generator, size: generator.randbytes(size).hex())

os.environ["TZ"] = "UTC"
time.tzset()
time_machine.travel(datetime.timedelta(seconds=SHIFT)).start()
# The clock stands until it is first read.
time.time()
