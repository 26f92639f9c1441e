"""Lets a script run up to its first contact with the world (../first_contact.hpp), and forks cases there."""
from __future__ import annotations

import gc
import os
import sys
import time
from resource import RUSAGE_SELF, getrusage

from stress_protocol import give_up
from stress_script import IS_CPYTHON, Script
from stress_shortcut import needs_teardown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

# The interpreter reads clocks for itself, so the script's readings cannot be seen from outside.
CLOCKS = """
    asctime clock_gettime clock_gettime_ns ctime gmtime localtime monotonic monotonic_ns perf_counter
    perf_counter_ns process_time process_time_ns strftime thread_time thread_time_ns time time_ns
""".split()
DATE_CLOCKS = b"now", b"today"


class BarredClock:
    is_barred = True

    def __init__(self, read: Callable[..., object]) -> None:
        self.read = read

    def __call__(self, *arguments: object) -> object:
        return give_up() if self.is_barred else self.read(*arguments)


class Resumption:
    def __init__(self, script: Script, serve: Callable[[float, int], object]) -> None:
        """`serve` takes the seconds and kilobytes used so far, and returns only in a child."""
        if not IS_CPYTHON:
            give_up()
        loaded = set(sys.modules)
        import ctypes
        for name in sys.modules.keys() - loaded:  # the user may have a namesake of one
            del sys.modules[name]
        self.library = ctypes.CDLL(os.path.join(os.path.dirname(__file__), "..", "resume.so"))
        self.library.stress_await_first_contact.restype = ctypes.c_bool
        self.callback = ctypes.CFUNCTYPE(None)(self.on_contact)
        self.script = script
        self.serve = serve
        self.kept: list[object] = []

    def begin(self) -> list[str]:
        """Call it just before the script runs. Returns the script's arguments, which are none."""
        text = self.script.text
        if b"getstate" in text or "datetime" in sys.modules and any(name in text for name in DATE_CLOCKS):
            give_up()
        vars(time).update({name: BarredClock(read) for name, read in vars(time).items() if name in CLOCKS})
        self.random = sys.modules.get("random")
        self.seed = self.random and self.random.getstate()
        self.seconds_at_start = sum(getrusage(RUSAGE_SELF)[:2])
        if not self.library.stress_await_first_contact(self.callback):
            give_up()
        return []

    def on_contact(self) -> None:
        try:
            usage = getrusage(RUSAGE_SELF)
            if self.random and self.random.getstate() != self.seed:  # a fork would reseed it too late
                give_up()
            BarredClock.is_barred = False
            if not needs_teardown() and b"__del__" not in self.script.text:
                self.spare_tables()
            self.library.stress_gather_pages()
            self.serve(sum(usage[:2]) - self.seconds_at_start, usage.ru_maxrss)
        except BaseException:  # ctypes would only print it
            give_up()

    def spare_tables(self) -> None:
        """To search a table for cycles, or to free it, would make each child copy all its pages."""
        frame: FrameType | None = sys._getframe()
        while frame:
            self.kept += frame.f_locals.values()
            frame = frame.f_back
        gc.freeze()

    def end(self) -> None:
        """Call it before the interpreter is torn down."""
        os.getpid()  # a contact, in case there has been none
        self.kept.clear()
        gc.unfreeze()
