"""A server's side of ../protocol.hpp."""
from __future__ import annotations

import sys
from os import _exit, fsdecode, read, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

ENGINE_VARIABLE = "STRESS_SERVER_V1"
REQUEST_FD = 100
REPLY_FD = 101
LARGEST_REQUEST = 4096
UNSUPPORTED = WHOLE_FILE = -1
ORDER = sys.byteorder


def receive() -> list[str]:
    """The arguments of the next case. Exits if there is none."""
    request = read(REQUEST_FD, LARGEST_REQUEST)
    if not request:
        _exit(0)
    return [fsdecode(word) for word in request[4:].split(b"\0")[:-1]]


def reply(status: int = 0, seconds: float = 0, peak_kilobytes: int = 0, length: int = WHOLE_FILE) -> None:
    fields = status, int(seconds * 1e6), peak_kilobytes, length
    write(REPLY_FD, b"".join([field.to_bytes(8, ORDER, signed=True) for field in fields]))


def give_up(*_arguments: object, **_options: object) -> NoReturn:
    """Leaves the case to a fresh process, and the program to the next engine."""
    reply(UNSUPPORTED)
    _exit(0)
