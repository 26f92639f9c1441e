"""Ends a case without tearing the interpreter down, where nobody could tell."""
from __future__ import annotations

import _thread
import atexit
import gc
import io
import os
import sys
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import GeneratorType
else:
    GeneratorType = type(each for each in ())


def acts_when_finalized(thing: object) -> bool:
    if isinstance(thing, ref):
        return thing.__callback__ is not None and thing.__callback__.__module__ != "_weakrefset"
    if type(thing) in (io.BytesIO, io.StringIO, io.BufferedReader, io.FileIO):
        return False
    if isinstance(thing, GeneratorType):  # closing one runs only its handlers
        return getattr(thing.gi_code, "co_exceptiontable", None) != b""
    if type(thing) is io.TextIOWrapper:
        return not thing.closed and thing.writable()
    return True


def needs_teardown() -> bool:
    if "ctypes" in sys.modules or sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True  # the C library, or the user's stream, may hold output
    things = gc.get_objects()  # only the child's: the rest are frozen
    kinds = {kind for kind in set(map(type, things)) if hasattr(kind, "__del__") or issubclass(kind, ref)}
    return bool(kinds) and any(acts_when_finalized(thing) for thing in things if type(thing) in kinds)


class Shortcut:
    """Tearing the interpreter down costs more than a small case does, so this skips it after a success that
    left nothing to finalize. Every other ending is the interpreter's own."""

    def __init__(self) -> None:
        self.succeeded = False
        atexit.register(self.take)  # before the script's handlers, so that it runs after them
        self.handlers = atexit._ncallbacks()

    def take(self) -> None:
        if self.succeeded and not needs_teardown():
            try:
                sys.stdout.flush()
                sys.stderr.flush()
            except ValueError:  # closed or detached: the interpreter knows which of them is an error
                return
            os._exit(0)

    def succeed(self) -> None:
        self.succeeded = True
        if _thread._count() == 0 and atexit._ncallbacks() == self.handlers:
            self.take()
