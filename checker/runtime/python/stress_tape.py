"""The tape, as tape.so offers it (see ../include/stress/hooks.h)."""
from __future__ import annotations

import ctypes
import os
import sys
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType

BOUNDED, SWAP = 0, 3
INT, WORD = 2**31 - 1, 2**64 - 1
SITE_DEPTH = 3
DRAWS_WITH_SITES = 50_000  # a stack walk takes microseconds; later draws share 0
FOLDER = os.path.dirname(__file__)

library = ctypes.CDLL(os.path.join(FOLDER, "../tape.so"))


def native(name: str, *parameters: type[ctypes._SimpleCData[int]]) -> Callable[..., int]:
    function = library[f"__stress_{name}"]
    function.argtypes, function.restype = parameters, ctypes.c_uint64
    return function


draw_at = native("draw_at", ctypes.c_uint64, ctypes.c_uint64, ctypes.c_int, ctypes.c_uint)
draw_int_at: Callable[[int, int, int, int], int] = library["__stress_draw_int_at"]  # ints are the default
entropy = native("entropy")
nanoseconds = native("nanoseconds")
needs_sites = native("needs_sites")

sites_left = 0
places: dict[tuple[int, int], tuple[int, CodeType]] = {}  # holding the code keeps its id from being reused


def attach() -> bool:
    return os.environ.pop("STRESS_TAPE_V1", None) is not None and bool(library["__stress_attach"]())


def start_case() -> None:
    global sites_left
    sites_left = DRAWS_WITH_SITES if needs_sites() else 0


def place_of(code: CodeType, offset: int) -> int:
    """A call's offset moves when CPython 3.11 specializes it; its line and columns do not."""
    if not hasattr(code, "co_positions"):
        return hash((code.co_firstlineno, offset))
    return hash(tuple(number or 0 for number in next(islice(code.co_positions(), offset // 2, None))))


def current_site() -> int:
    """Hashes where the user's code, and its nearest callers, are now."""
    global sites_left
    if sites_left == 0:
        return 0
    sites_left -= 1
    frame: FrameType | None = sys._getframe(2)
    site = depth = 0
    while frame is not None and depth < SITE_DEPTH:
        module = frame.f_globals.get("__name__")
        if module == "stress_script":
            break
        if module not in ("random", "secrets", "stress_random"):
            code = frame.f_code
            key = id(code), frame.f_lasti
            if key not in places:
                places[key] = place_of(code, frame.f_lasti), code
            site = (site * 1_000_003 + places[key][0]) & 0xFFFFFFFF
            depth += 1
        frame = frame.f_back
    return site


def bounded(natural: int, largest: int, site: int) -> int:
    """Passes a number in 0..largest through the tape. A wide one is a draw a word, highest first."""
    if largest <= INT:
        return draw_int_at(natural, largest, BOUNDED, site)
    if largest <= WORD:
        return draw_at(natural, largest, BOUNDED, site)
    size = (largest.bit_length() + 63) // 64 * 8
    naturals, bounds = natural.to_bytes(size, "big"), largest.to_bytes(size, "big")
    result = bytearray()
    at_bound = True
    for at in range(0, size, 8):
        bound = int.from_bytes(bounds[at:at + 8], "big") if at_bound else WORD
        word = draw_at(min(int.from_bytes(naturals[at:at + 8], "big"), bound), bound, BOUNDED, site)
        at_bound = at_bound and word == bound
        result += word.to_bytes(8, "big")
    return int.from_bytes(result, "big")
