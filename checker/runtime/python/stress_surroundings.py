"""All that a script can change outside its own namespace, and the way back.

Short of reflection, a script reaches a library's object only through attribute names that stand in its code.
So those names bound what has to be watched.
"""
from __future__ import annotations

import builtins
import os
import sys

from stress_preload import PRELOADABLE
from stress_protocol import give_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType
    from typing import Any

# What these keep between calls is a cache that nobody can see, or is reset below.
CALM_MODULES = PRELOADABLE - {"inspect", "threading", "traceback"} | {
    "__future__", "builtins", "io", "os", "os.path", "posixpath", "sys"}

# Reflection, finalizers, and state that only C code holds.
WILD_NAMES = frozenset("""
    __bases__ __builtins__ __closure__ __code__ __defaults__ __del__ __delattr__ __dict__ __getattribute__
    __globals__ __import__ __kwdefaults__ __loader__ __self__ __setattr__ __spec__ __subclasses__ __wrapped__
    _getframe addaudithook attrgetter breakpoint clock_gettime clock_gettime_ns cr_frame DefaultContext
    BasicContext ExtendedContext delattr eval exec f_back get_overloads getattr gi_frame methodcaller modules
    process_time process_time_ns register set_asyncgen_hooks set_coroutine_origin_tracking_depth setattr
    setdlopenflags setprofile setswitchinterval settrace tb_frame thread_time thread_time_ns tzset
    update_wrapper vars
""".split())

CALM_IN_OS = frozenset("""
    cpu_count fdopen fsdecode fsencode fspath fstat getcwd getenv getpid isatty listdir read stat urandom
    write
""".split())

IMMUTABLE_TYPE = 1 << 8
HEAP_TYPE = 1 << 9


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from names_in(constant)


def is_wild(names: set[str], imports: list[str]) -> bool:
    """Whether the script may change what cannot be watched. A module that is not loaded may never be."""
    return not names.isdisjoint(WILD_NAMES) or not CALM_MODULES.issuperset(sys.modules.keys() & imports)


class Surroundings:
    def __init__(self, names: set[str], imports: list[str]) -> None:
        self.names = {*names, "_data"}  # that one holds os.environ
        self.imports = {name.partition(".")[0] for name in imports}
        self.loaded = set(sys.modules)
        self.seen: set[int] = set()
        self.modules: list[tuple[dict[str, Any], dict[str, Any]]] = []
        self.things: list[Any] = []
        self.copies: list[Any] = []
        if "os" in self.imports:  # by name alone, list.remove would count as os.remove
            for name in self.names - CALM_IN_OS:
                if callable(getattr(os, name, None)) and not isinstance(getattr(os, name), type):
                    setattr(os, name, give_up)
        for module in [sys, builtins, *filter(None, map(sys.modules.get, [*imports, *self.imports]))]:
            self.watch(module)
        self.resets = list(self.find_resets())

    def watch(self, thing: Any) -> None:
        if id(thing) in self.seen:
            return
        self.seen.add(id(thing))
        if isinstance(thing, type(sys)):
            if thing.__name__ not in CALM_MODULES:
                give_up()
            self.modules.append((vars(thing), vars(thing).copy()))
        elif type(thing) in (list, dict, set, bytearray):
            self.keep(thing)
        elif isinstance(thing, type) and thing.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) != HEAP_TYPE:
            return
        elif hasattr(thing, "__dict__"):
            self.keep(vars(thing))
        for name in self.names.intersection(getattr(thing, "__dict__", ())):
            self.watch(vars(thing)[name])

    def keep(self, container: Any) -> None:
        self.things.append(container)
        self.copies.append(container.copy())

    def find_resets(self) -> Iterator[Callable[[], object]]:
        for setter in self.names.intersection({"setrecursionlimit", "set_int_max_str_digits"}, vars(sys)):
            yield resetter(getattr(sys, setter), getattr(sys, "g" + setter[1:])())
        if "random" in sys.modules and "stress_random" not in sys.modules:  # a generator's is seeded anyway
            yield sys.modules["random"].seed
        if decimal := sys.modules.get("decimal"):
            yield resetter(decimal.setcontext, decimal.DefaultContext)  # it takes a copy

    def restore(self) -> bool:
        """Whether all is as it was before the first case."""
        for names, before in self.modules:
            if names != before:
                for name in names.keys() - before.keys():
                    del names[name]
                names.update(before)
        for reset in self.resets:
            reset()
        if len(sys.modules) != len(self.loaded):
            # What a library imports for itself is out of the script's reach.
            if any(name.partition(".")[0] in self.imports for name in sys.modules.keys() - self.loaded):
                return False
            self.loaded = set(sys.modules)
        return self.things == self.copies


def resetter(setter: Callable[[Any], object], value: object) -> Callable[[], object]:
    return lambda: setter(value)
