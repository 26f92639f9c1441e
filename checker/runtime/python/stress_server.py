"""The warm Python engine: stress_server.py FILE [--tape] forks a child a case (see ../protocol.hpp)."""
from __future__ import annotations

import _ast
import _thread
import atexit
import gc
import io
import os
import sys
from _weakref import ref

from stress_script import IS_CPYTHON, Script

ENGINE_VARIABLE = "STRESS_SERVER_V1"
REQUEST_FD = 100
REPLY_FD = 101
LARGEST_REQUEST = 4096
WHOLE_FILE = -1
SIGKILL = 9

# Importing these early cannot be seen: none prints, reads or keeps a stream. A fork reseeds `random`.
PRELOADABLE = frozenset("""
    abc argparse array ast bisect cmath collections collections.abc contextlib copy dataclasses datetime
    decimal enum fractions functools graphlib hashlib heapq inspect itertools json math mmap numbers operator
    pathlib pprint queue random re statistics string struct textwrap threading time traceback types typing
""".split())


def imports_in(text: bytes) -> list[str]:
    names: list[str] = []
    pending: list[object] = [compile(text, "", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)]
    while pending:
        node = pending.pop()
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom):
            names += [node.module] if node.module and not node.level else []
        elif isinstance(node, _ast.AST):
            pending += vars(node).values()
        elif isinstance(node, list):
            pending += node
    return names


def preload(script: Script) -> None:
    """Imports the standard modules that the script will. Gives up if the user has a namesake of one."""
    extra = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(":") if folder]
    path, before = sys.path, set(sys.modules)
    sys.path = [folder for folder in path if folder not in extra]
    for name in ["resource", *sorted(PRELOADABLE.intersection(imports_in(script.text)))]:  # wait4 needs one
        try:
            __import__(name)
        except ImportError:
            pass
    sys.path = path
    loaded = set(sys.modules).difference(before, sys.builtin_module_names)
    for folder in filter(os.path.isdir, [script.folder, *extra]):
        for entry in os.listdir(folder):
            name, _, extension = entry.partition(".")
            if name in loaded and extension.rpartition(".")[2] in ("", "py", "pyc", "so"):
                sys.exit(f"{entry} shadows a standard module")


def reply(*fields: int) -> None:
    os.write(REPLY_FD, b"".join([field.to_bytes(8, sys.byteorder, signed=True) for field in fields]))


def serve() -> list[str]:
    """Returns only in a child, with the arguments of its case."""
    can_wait_without_reaping = hasattr(os, "waitid")
    reply(0, 0, 0, 0)
    while request := os.read(REQUEST_FD, LARGEST_REQUEST):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.close(REQUEST_FD)
            os.close(REPLY_FD)
            return [os.fsdecode(word) for word in request[4:].split(b"\0")[:-1]]
        # Kill what the program left behind before reaping it, while its number still names its group.
        if can_wait_without_reaping:
            os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
            kill_group(child)
        _, status, usage = os.wait4(child, 0)
        if not can_wait_without_reaping:
            kill_group(child)
        reply(status, int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss, WHOLE_FILE)
    os._exit(0)


def kill_group(leader: int) -> None:
    try:
        os.kill(-leader, SIGKILL)
    except ProcessLookupError:
        pass


def acts_when_finalized(thing: object) -> bool:
    if isinstance(thing, ref):
        return thing.__callback__ is not None and thing.__callback__.__module__ != "_weakrefset"
    if type(thing) in (io.BytesIO, io.StringIO, io.BufferedReader, io.FileIO):
        return False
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


def main() -> None:
    del os.environ[ENGINE_VARIABLE]
    if "--tape" in sys.argv[2:]:
        from stress_generator import Generator
        script: Script = Generator(sys.argv[1])
    else:
        script = Script(sys.argv[1])
    preload(script)
    script.prepare()
    gc.collect()
    if not IS_CPYTHON:  # PyPy cannot freeze its heap, and leaves quickly enough
        return script.run(serve())
    shortcut = Shortcut()
    needs_teardown()  # fills the interpreter's caches, which each child would otherwise write to
    gc.freeze()
    try:
        script.run(serve())
    except SystemExit as stop:
        if stop.code is None or (type(stop.code) is int and stop.code == 0):
            shortcut.succeed()
        raise
    shortcut.succeed()


if __name__ == "__main__":
    main()
