"""The warm Python engine, which forks a child a case (see ../protocol.hpp).

stress_server.py FILE MODULES [--tape | --trace CODE], where MODULES are those that FILE imports,
joined by commas.
"""
from __future__ import annotations

import gc
import os
import sys

from stress_preload import preload
from stress_script import IS_CPYTHON, Script
from stress_shortcut import Shortcut, needs_teardown

ENGINE_VARIABLE = "STRESS_SERVER_V1"
REQUEST_FD = 100
REPLY_FD = 101
LARGEST_REQUEST = 4096
UNSUPPORTED = WHOLE_FILE = -1
SIGKILL = 9
THREAD_CRASHED = 251  # a child's exit code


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
        if status == THREAD_CRASHED << 8:
            status = UNSUPPORTED
        reply(status, int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss, WHOLE_FILE)
    os._exit(0)


def kill_group(leader: int) -> None:
    try:
        os.kill(-leader, SIGKILL)
    except ProcessLookupError:
        pass


def on_thread_crash(crash: tuple[type[BaseException], ...]) -> None:
    """It shows only on stderr, which nobody reads here, so the case is left to a fresh process."""
    if crash[0] is not SystemExit:
        os._exit(THREAD_CRASHED)


def main() -> None:
    del os.environ[ENGINE_VARIABLE]
    if "--tape" in sys.argv[3:]:
        from stress_generator import Generator
        script: Script = Generator(sys.argv[1])
    elif "--trace" in sys.argv[3:]:
        from stress_traced import Traced
        script = Traced(sys.argv[1], sys.argv[4])
    else:
        script = Script(sys.argv[1])
    preload(script, sys.argv[2].split(","))
    if "threading" in sys.modules:
        vars(sys.modules["threading"]).update(excepthook=on_thread_crash)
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
