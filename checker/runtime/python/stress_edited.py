"""Runs a script with an edit that its arguments hold: stress_edited.py FILE CHANGES MICROSECONDS LOG

CHANGES are a start, an end and a text for each, joined by \\x1f. LOG, unless it is empty, gets the number of
each line that runs; or, with no limit on the time, a traceback every few milliseconds.
"""
from __future__ import annotations

import sys
from os import O_APPEND, O_CREAT, O_WRONLY, close, fsencode, write
from os import open as open_descriptor

from stress_script import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import PyCF_ONLY_AST
    from signal import ITIMER_PROF, SIGPROF, setitimer, signal
    from types import CodeType, FrameType
    from typing import Any
else:  # these are built in, so they hide no module of the user's
    from _ast import PyCF_ONLY_AST
    from _signal import ITIMER_PROF, SIGPROF, setitimer, signal

SECONDS_BETWEEN_SAMPLES = 0.004
FUTURE_ANNOTATIONS = 0x1000000


def stop(_signal: int, _frame: FrameType | None) -> None:
    raise SystemExit(1)


class Edited(Script):
    """Each outermost statement is compiled apart, so that an edit costs only its own."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        lines = self.text.splitlines(keepends=True)
        offsets = [0]
        for line in lines:
            offsets.append(offsets[-1] + len(line))
        self.encoding = b"".join(line for line in lines[:2] if line.startswith(b"#") and b"coding" in line)
        tree: Any = compile(self.text, path, "exec", PyCF_ONLY_AST, dont_inherit=True)
        firsts = [(getattr(each, "decorator_list", None) or [each])[0] for each in tree.body[1:]
                  if each.col_offset == 0]
        self.bounds = [0, *[offsets[first.lineno - 1] for first in firsts], len(self.text)]
        self.blocks = [self.compiled(self.text[a:b]) for a, b in zip(self.bounds, self.bounds[1:])]
        self.chosen = [self.code]
        self.log = -1
        self.logged: set[int] = set()

    def compiled(self, text: bytes) -> CodeType:
        flags = self.code.co_flags & FUTURE_ANNOTATIONS
        code: CodeType = compile(self.encoding + text, self.path, "exec", flags, dont_inherit=True)
        return code

    def edited(self, changes: list[bytes]) -> list[CodeType]:
        # A change at the very start of a block may join it to the one before.
        first = max(sum(bound < int(changes[0]) for bound in self.bounds) - 1, 0)
        last = min(sum(bound <= int(changes[-2]) for bound in self.bounds), len(self.blocks))
        text, at = b"", self.bounds[first]
        for start, end, new in zip(changes[0::3], changes[1::3], changes[2::3]):
            text, at = text + self.text[at:int(start)] + new, int(end)
        text += self.text[at:self.bounds[last]]
        return [*self.blocks[:first], self.compiled(text), *self.blocks[last:]]

    def parts(self) -> list[CodeType]:
        return self.chosen

    def trace(self, frame: FrameType, event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != self.path:
            return None
        if event == "line" and frame.f_lineno not in self.logged:
            self.logged.add(frame.f_lineno)
            write(self.log, b"%d\n" % frame.f_lineno)
        return self.trace

    def observe(self, log: str, is_sampled: bool) -> None:
        self.log = open_descriptor(log, O_WRONLY | O_CREAT | O_APPEND, 0o600)
        self.logged.clear()
        if is_sampled:  # a handler in Python would run only after the slow line
            import faulthandler
            faulthandler.register(SIGPROF, self.log, all_threads=False)
            return
        if "threading" in sys.modules:
            sys.modules["threading"].settrace(self.trace)
        sys.settrace(self.trace)

    def run(self, arguments: list[str]) -> None:
        changes, microseconds, log = arguments
        seconds = int(microseconds) / 1e6
        signal(SIGPROF, stop)
        try:
            self.chosen = self.edited(fsencode(changes).split(b"\x1f")) if changes else [self.code]
            if log:
                self.observe(log, seconds == 0)
            setitimer(ITIMER_PROF, seconds or SECONDS_BETWEEN_SAMPLES, SECONDS_BETWEEN_SAMPLES)
            super().run([])
        except Exception:  # a traceback would take longer than the run
            raise SystemExit(1) from None
        finally:
            if seconds:
                setitimer(ITIMER_PROF, 0)
            if log and seconds:
                sys.settrace(None)
                if "threading" not in sys.modules:
                    close(self.log)


if __name__ == "__main__":
    script = Edited(sys.argv[1])
    script.prepare()
    script.run(sys.argv[2:])
