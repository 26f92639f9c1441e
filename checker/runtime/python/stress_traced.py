"""Runs what stress_instrument.py has built, and fills in ../trace.hpp: stress_traced.py FILE CODE"""
from __future__ import annotations

import builtins
import marshal
import mmap
import sys

from stress_script import Script

TRACE_FD = 102
MOST_SITES = 1 << 13
PAIRS_KEPT = 64
LARGEST = 2**63 - 1

words = memoryview(mmap.mmap(TRACE_FD, 0)).cast("q")[1:]
hits, counts, pairs = words[:MOST_SITES], words[MOST_SITES:2 * MOST_SITES], words[2 * MOST_SITES:]
lefts: list[object] = [None] * (MOST_SITES + 1)


def note(site: int, a: int, b: int) -> None:
    count = counts[site]
    if count < PAIRS_KEPT and -LARGEST <= a <= LARGEST and -LARGEST <= b <= LARGEST:
        at = 2 * (site * PAIRS_KEPT + count)
        pairs[at], pairs[at + 1], counts[site] = a, b, count + 1


def left(site: int, a: object) -> object:
    lefts[site] = a
    return a


def right(site: int, b: object) -> object:
    if counts[site] < PAIRS_KEPT:
        a = lefts[site]
        if type(a) is int and type(b) is int:
            note(site, a, b)
        elif type(a) is str and type(b) is str:
            for x, y in zip(a[:PAIRS_KEPT], b):
                note(site, ord(x), ord(y))
                if x != y:
                    break
    lefts[site + 1] = b  # in a chain, it is the next one's left
    return b


class Traced(Script):
    def __init__(self, path: str, code: str) -> None:
        super().__init__(path)
        with open(code, "rb") as file:
            self.code = marshal.load(file)
        vars(builtins).update(_stress_hits=hits, _stress_left=left, _stress_right=right)


if __name__ == "__main__":
    script = Traced(*sys.argv[1:3])
    script.prepare()
    script.run([])
