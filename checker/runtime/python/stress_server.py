"""The warm Python engines: stress_server.py FILE MODULES [--tape | --trace CODE | --edited] [--in-place]

MODULES are those that FILE imports, joined by commas. Each case gets a forked child, unless it can and may be
run in place. For the resume engine, the children are forked in the middle of the script.
"""
from __future__ import annotations

import gc
import os
import sys

from stress_preload import preload
from stress_protocol import ENGINE_VARIABLE, REPLY_FD, REQUEST_FD, UNSUPPORTED, receive, reply
from stress_script import IS_CPYTHON, Script
from stress_shortcut import Shortcut, needs_teardown

SIGKILL = 9
THREAD_CRASHED = 251  # a child's exit code


def serve_by_forking(seconds: float = 0, peak_kilobytes: int = 0) -> list[str]:
    """Returns only in a child, with the arguments of its case. Takes what the script has used so far."""
    can_wait_without_reaping = hasattr(os, "waitid")
    reply(0, seconds, peak_kilobytes)
    while True:
        arguments = receive()
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.close(REQUEST_FD)
            os.close(REPLY_FD)
            return arguments
        # Kill what the program left behind before reaping it, while its number still names its group.
        if can_wait_without_reaping:
            os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
            kill_group(child)
        _, status, usage = os.wait4(child, 0)
        if not can_wait_without_reaping:
            kill_group(child)
        if status == THREAD_CRASHED << 8:
            status = UNSUPPORTED
        reply(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


def kill_group(leader: int) -> None:
    try:
        os.kill(-leader, SIGKILL)
    except ProcessLookupError:
        pass


def on_thread_crash(crash: tuple[type[BaseException], ...]) -> None:
    """It shows only on stderr, which nobody reads here, so the case is left to a fresh process."""
    if crash[0] is not SystemExit:
        os._exit(THREAD_CRASHED)


def load(path: str, options: list[str]) -> Script:
    if "--tape" in options:
        from stress_generator import Generator
        return Generator(path)
    if "--trace" in options:
        from stress_traced import Traced
        return Traced(path, options[1])
    if "--edited" in options:
        from stress_edited import Edited
        return Edited(path)
    return Script(path)


def main() -> None:
    engine = os.environ.pop(ENGINE_VARIABLE)
    path, modules, *options = sys.argv[1:]
    script = load(path, options)
    resumption = None
    if engine == "resume":
        from stress_resume import Resumption
        resumption = Resumption(script, serve_by_forking)
    preload(script, modules.split(","))
    if "threading" in sys.modules:
        vars(sys.modules["threading"]).update(excepthook=on_thread_crash)
    if "--in-place" in options:
        from stress_in_place import serve_in_place
        serve_in_place(script, modules.split(","))
    script.prepare()
    gc.collect()
    if not IS_CPYTHON:  # PyPy cannot freeze its heap, and leaves quickly enough
        return script.run(serve_by_forking())
    shortcut = Shortcut()
    needs_teardown()  # fills the interpreter's caches, which each child would otherwise write to
    gc.freeze()
    try:
        script.run(resumption.begin() if resumption else serve_by_forking())
        shortcut.succeed()
    except SystemExit as stop:
        if stop.code is None or (type(stop.code) is int and stop.code == 0):
            shortcut.succeed()
        raise
    finally:
        if resumption:
            resumption.end()


if __name__ == "__main__":
    main()
