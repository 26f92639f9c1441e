"""Sends each decision of the `random` module through the tape, after its own code has made it."""
from __future__ import annotations

import os
import random

from stress_tape import SWAP, bounded, current_site, draw_int_at, entropy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any
    Method = Callable[..., Any]

REAL_STEPS = 2**53

deciding = False  # a decision is one draw, whatever it takes from the methods under it


def naturally(method: Method, *arguments: Any, **options: Any) -> Any:
    global deciding
    deciding = True
    try:
        return method(*arguments, **options)
    finally:
        deciding = False


def below(plain: Method, self: random.Random, n: int) -> int:
    return bounded(naturally(plain, self, n), max(int(n) - 1, 0), current_site())


def bits(plain: Method, self: random.Random, k: int) -> int:
    return bounded(plain(self, k), (1 << int(k)) - 1, current_site())


def real(plain: Method, self: random.Random) -> float:
    return bounded(int(plain(self) * REAL_STEPS), REAL_STEPS - 1, current_site()) / REAL_STEPS


def choices(plain: Method, self: random.Random, population: Any, weights: Any = None, *,
            cum_weights: Any = None, k: int = 1) -> Any:
    if cum_weights is not None or isinstance(weights, int):  # one is faster as reals, one an error
        return plain(self, population, weights, cum_weights=cum_weights, k=k)
    possible: Any = range(len(population))
    if weights is not None:
        weights = list(weights)
        if len(weights) != len(population) or min(weights, default=0) < 0:
            return plain(self, population, weights, k=k)
        possible = [i for i in possible if weights[i]]
        weights = [weights[i] for i in possible] or weights
    picks = naturally(plain, self, range(len(population if weights is None else weights)), weights, k=k)
    site = current_site()
    return [population[possible[bounded(pick, len(possible) - 1, site)]] for pick in picks]


def sample(plain: Method, self: random.Random, population: Any, k: int, **options: Any) -> Any:
    """Draw i picks among the places from i on, and the element at i fills the gap. None is ever rejected."""
    if options.get("counts") is not None or not isinstance(population, (list, tuple, range, str)):
        return plain(self, population, k, **options)
    n, site = len(population), current_site()
    natural, replayed = Pool(), Pool()
    result = []
    for i, pick in enumerate(naturally(plain, self, range(n), k, **options)):
        place = natural.place_of.get(pick, pick)
        natural.take(place, i)
        result.append(population[replayed.take(i + bounded(place - i, n - 1 - i, site), i)])
    return result


class Pool:
    """The numbers from 0 up, of which only those that have moved are stored."""

    def __init__(self) -> None:
        self.at: dict[int, int] = {}
        self.place_of: dict[int, int] = {}

    def take(self, place: int, first: int) -> int:
        taken, moved = self.at.get(place, place), self.at.get(first, first)
        self.at[place], self.place_of[moved] = moved, place
        return taken


def shuffle(plain: Method, self: random.Random, x: Any, *rest: Any, **options: Any) -> None:
    order = list(range(len(x)))
    naturally(plain, self, order, *rest, **options)
    place_of = sorted(range(len(x)), key=order.__getitem__)
    for i in reversed(range(len(x))):  # undoing the later steps shows where step i put element i
        order[place_of[i]], place_of[order[i]] = order[i], place_of[i]
    site = current_site()
    for i in range(1, len(x)):
        j = i - draw_int_at(i - place_of[i], i, SWAP, site)
        x[i], x[j] = x[j], x[i]


def seed(plain: Method, self: random.Random, a: Any = None, version: int = 2) -> None:
    plain(self, entropy() if a is None else a, version)


def urandom(size: int, /) -> bytes:
    return b"".join([entropy().to_bytes(8, "little") for _ in range(0, size, 8)])[:size]


def hook(owner: type, name: str, replacement: Method) -> None:
    plain = getattr(owner, name)

    def method(*arguments: Any, **options: Any) -> Any:
        return plain(*arguments, **options) if deciding else replacement(plain, *arguments, **options)

    setattr(owner, name, method)
    if owner is random.Random and hasattr(random, name):  # the module's functions were bound at its import
        setattr(random, name, getattr(vars(random)["_inst"], name))


def install() -> None:
    vars(os)["urandom"] = vars(random)["_urandom"] = urandom
    for owner in random.SystemRandom, random.Random:
        hook(owner, "_randbelow", below)
        hook(owner, "getrandbits", bits)
        hook(owner, "random", real)
    hook(random.Random, "choices", choices)
    hook(random.Random, "sample", sample)
    hook(random.Random, "shuffle", shuffle)
    hook(random.Random, "seed", seed)
