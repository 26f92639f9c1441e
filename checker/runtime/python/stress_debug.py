"""Opens a script in pdb, with a file on its stdin and pdb's commands still coming from ours.

Usage: stress_debug.py INPUT start|run SCRIPT [ARGUMENT...]
"""
import os
import pdb
import sys
import traceback
import types


def attach(path: str) -> None:
    """By the descriptor, so that open(0) and os.read see it too."""
    descriptor = os.open(path, os.O_RDONLY)
    if descriptor != 0:  # the last run may have closed it
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)


def run_once(debugger: pdb.Pdb, stops_at_start: bool) -> None:
    script = sys.argv[0]
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec")
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = script
    try:
        if stops_at_start:
            debugger.run(code, vars(module))
        else:
            exec(code, vars(module))
    except pdb.Restart:
        raise
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_next and frames.tb_frame.f_code is not code:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        debugger.reset()
        debugger.interaction(None, frames)


def main() -> None:
    input_path, mode = os.path.abspath(sys.argv[1]), sys.argv[2]
    del sys.argv[:3]
    sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
    debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=os.fdopen(os.dup(1), "w", 1))
    debugger.use_rawinput = False
    while True:
        attach(input_path)
        try:
            return run_once(debugger, mode == "start")
        except pdb.Restart:
            mode = "start"


launcher = sys.modules[__name__]  # its names must outlive its place as __main__
main()
