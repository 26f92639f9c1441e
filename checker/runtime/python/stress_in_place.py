"""Runs each case in a new namespace of this interpreter, with new streams."""
from __future__ import annotations

import gc
import sys
from io import BufferedRandom, BufferedReader, BufferedWriter, FileIO, TextIOWrapper
from os import SEEK_CUR, dup2, lseek
from resource import RUSAGE_SELF, getrusage

from stress_protocol import WHOLE_FILE, give_up, receive, reply
from stress_script import IS_CPYTHON, Script
from stress_surroundings import Surroundings, is_wild, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SPARE_STREAMS = 110  # copies of descriptors 0, 1 and 2
OPENING_NAMES = {"open", "fdopen", "FileIO", "BufferedWriter", "TextIOWrapper", "seek", "truncate",
                 "argparse", "mmap", "pathlib"}
BUFFER_SIZE = 4096  # the block size of the files that a fresh process is given


def serve_in_place(script: Script, imports: list[str]) -> None:
    """Returns only if it is clear from the start that the script cannot be run this way."""
    names = set(names_in(script.code))
    opens_files = not names.isdisjoint(OPENING_NAMES)
    if opens_files and not IS_CPYTHON:  # PyPy would close a forgotten file during some later case
        return
    if getattr(sys.stdout, "write_through", False) or is_wild(names, imports):
        return
    script.prepare()
    try:
        cases = Cases(script, Surroundings(names, imports), opens_files)
        while True:
            arguments = cases.begin()
            try:
                script.run(arguments)
                status = 0
            except SystemExit as stop:
                status = exit_status(stop.code)
            except Exception as error:
                status = 1
                sys.excepthook(type(error), error, error.__traceback__)
            cases.end(status)
    finally:
        give_up()


class Cases:
    def __init__(self, script: Script, surroundings: Surroundings, opens_files: bool) -> None:
        self.script = script
        self.surroundings = surroundings
        self.opens_files = opens_files
        self.stdin: Any = sys.stdin
        self.stdout: Any = sys.stdout
        self.stderr: Any = sys.stderr
        self.tells_length = not opens_files and self.stdout.seekable()
        self.own_stdout: Any = None  # the case's
        self.seconds_used = 0.0
        for fd in range(3):
            dup2(fd, SPARE_STREAMS + fd)
        gc.collect()
        if IS_CPYTHON:
            gc.freeze()
        self.reply(0)

    def reply(self, status: int) -> None:
        usage = getrusage(RUSAGE_SELF)
        before, self.seconds_used = self.seconds_used, usage.ru_utime + usage.ru_stime
        length = lseek(1, 0, SEEK_CUR) if self.tells_length else WHOLE_FILE
        reply(status << 8, self.seconds_used - before, usage.ru_maxrss, length)

    def begin(self) -> list[str]:
        arguments = receive()
        stdin = reopen(self.stdin, BufferedReader)
        self.own_stdout = reopen(self.stdout, BufferedWriter)
        set_streams(stdin, self.own_stdout)
        return arguments

    def end(self, status: int) -> None:
        """In the interpreter's own order: the current streams, the script's objects, the first streams."""
        if not sys.stdout.closed:
            sys.stdout.flush()
        sys.stderr.flush()
        if self.opens_files and has_other_writer(sys.stdout, self.own_stdout):
            give_up()
        set_streams(self.stdin, self.stdout)
        self.script.forget()
        if not self.surroundings.restore():
            give_up()
        if IS_CPYTHON:
            gc.collect()
        if self.own_stdout.buffer is not None and not self.own_stdout.closed:
            self.own_stdout.flush()
        self.stderr.flush()  # raises if the script has closed it
        for fd in range(3 if self.opens_files else 0):
            dup2(SPARE_STREAMS + fd, fd)
        self.reply(status)


def reopen(model: Any, buffered: Any) -> Any:
    file: Any = FileIO(model.fileno(), model.mode, False)
    file.name = model.name
    stream: Any = TextIOWrapper(buffered(file, BUFFER_SIZE), model.encoding, model.errors, "\n")
    stream.mode = model.mode
    return stream


def set_streams(stdin: object, stdout: object) -> None:
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)


def exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    print(code, file=sys.stderr)
    return 1


def has_other_writer(*streams: Any) -> bool:
    """Whether its last words get out depends on the order in which the interpreter is torn down."""
    known = [*streams, *[getattr(stream, "buffer", None) for stream in streams]]
    for thing in gc.get_objects():  # only the case's: the rest are frozen
        if isinstance(thing, (BufferedWriter, BufferedRandom)) and thing not in known and not thing.closed:
            return True
        if isinstance(thing, TextIOWrapper) and thing not in known and thing.buffer in known:
            return True
    return False
