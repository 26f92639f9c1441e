"""Derives the clocks and the process id from the case's seed, since generators seed themselves with them."""
from __future__ import annotations

import os
import time

from stress_tape import entropy, nanoseconds

real_pid = os.getpid
pid_shift = 0  # a shift, so that a process that the generator forks still has an id of its own


def seconds() -> float:
    return nanoseconds() / 1e9


def install() -> None:
    for name in "time", "monotonic", "perf_counter", "process_time":
        vars(time).update({name: seconds, f"{name}_ns": lambda: nanoseconds()})
    vars(os)["getpid"] = lambda: real_pid() + pid_shift


def install_in_datetime() -> None:
    import datetime

    # The class is built in and cannot be changed, so a subclass takes its name.
    vars(datetime)["datetime"] = type("datetime", (datetime.datetime,), {
        "__module__": "datetime",
        "now": staticmethod(lambda tz=None: datetime.datetime.fromtimestamp(seconds(), tz)),
        "utcnow": staticmethod(lambda: datetime.datetime.utcfromtimestamp(seconds())),
    })


def start_case() -> None:
    global pid_shift
    pid_shift = 2 + entropy() % 2**22 - real_pid()
