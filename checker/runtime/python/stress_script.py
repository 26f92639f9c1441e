"""Runs a file as `python FILE` would, inside an interpreter that has already started.

Whatever is imported here could hide a user's module, so only what every interpreter has loaded is.
"""
from __future__ import annotations

import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import SourceFileLoader
    from types import CodeType, ModuleType
else:
    from _frozen_importlib_external import SourceFileLoader
    ModuleType = type(sys)

IS_CPYTHON = sys.implementation.name == "cpython"

PROBE = """
def descend(depth):
    try:
        return descend(depth + 1)
    except RecursionError:
        return depth
reached = descend(2)
"""


class Script:
    def __init__(self, path: str) -> None:
        self.path = path
        self.folder = os.path.dirname(os.path.realpath(path))
        with open(path, "rb") as file:
            self.text = file.read()
        self.code: CodeType = compile(self.text, path, "exec", dont_inherit=True)
        self.loader = SourceFileLoader("__main__", path)

    def prepare(self) -> None:
        """Hides the launcher. Call it once, from the function that calls run, after the last import."""
        sys.path[0] = self.folder
        del sys.modules[__name__]
        if IS_CPYTHON:  # PyPy limits the stack's size, not its frames
            probe: dict[str, int] = {}
            exec(*(PROBE, probe))
            discount_frames(sys.getrecursionlimit() - probe["reached"])

    def parts(self) -> list[CodeType]:
        return [self.code]

    def start_case(self) -> None:
        """For what a subclass must do anew in each case."""

    def run(self, arguments: list[str]) -> None:
        self.start_case()
        sys.argv = [self.path, *arguments]
        main = sys.modules["__main__"] = ModuleType("__main__")
        names = vars(main)
        names.update(__loader__=self.loader, __annotations__={}, __builtins__=builtins,
                     __file__=self.path, __cached__=None)
        for code in self.parts():
            exec(*(code, names))  # once CPython has specialized a plain call, that counts as one frame less
        names.pop("__file__", None)
        names.pop("__cached__", None)

    def forget(self) -> None:
        """Lets go of what a run has left."""
        vars(sys.modules["__main__"]).clear()


def discount_frames(count: int) -> None:
    """Keeps the launcher's frames from counting against the recursion limit, whatever it is set to."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    largest = 2**31 - 1
    visible = get_limit()

    def getrecursionlimit() -> int:
        return visible

    def setrecursionlimit(limit: int, /) -> None:
        nonlocal visible
        if not 1 < limit <= largest:
            set_limit(limit)  # raises what the user would have seen
        set_limit(min(limit + count, largest))
        visible = int(limit)

    setrecursionlimit(visible)
    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)
