"""All that a script can change outside its own namespace, and the way back.

Short of reflection, a script reaches a library's object only through attribute names that stand in its code.
So those names bound what has to be watched.
"""
from __future__ import annotations

import builtins
import os
import sys
from itertools import chain

from stress_preload import PRELOADABLE
from stress_protocol import give_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from operator import is_
    from types import CodeType
    from typing import Any
else:
    from _operator import is_  # built in, so it hides no module of the user's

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

CONTAINERS = (list, dict, set, bytearray)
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
        self.containers: list[Any] = []  # these must keep their contents
        self.members: list[tuple[Any, str, object]] = []  # of classes
        if "os" in self.imports:  # by name alone, list.remove would count as os.remove
            for name in self.names - CALM_IN_OS:
                if callable(getattr(os, name, None)) and not isinstance(getattr(os, name), type):
                    setattr(os, name, give_up)
        for module in [sys, builtins, *filter(None, map(sys.modules.get, [*imports, *self.imports]))]:
            self.watch(module)
        self.classes = [vars(each) for each in changeable_classes()]
        for members in self.classes:
            self.watch_class(members)
        self.sized = [*self.containers, *self.classes]
        self.sizes = list(map(len, self.sized))
        self.contents = list(chain.from_iterable(self.containers))
        self.resets = list(self.find_resets())

    def watch(self, thing: Any) -> None:
        if id(thing) in self.seen:
            return
        self.seen.add(id(thing))
        if isinstance(thing, type(sys)):
            if thing.__name__ not in CALM_MODULES:
                give_up()
            self.modules.append((vars(thing), vars(thing).copy()))
        elif type(thing) in CONTAINERS:
            self.keep(thing)
        elif isinstance(thing, type) and not is_changeable(thing):
            return
        elif hasattr(thing, "__dict__"):
            self.keep(vars(thing))
        for name in self.names.intersection(getattr(thing, "__dict__", ())):
            self.watch(vars(thing)[name])

    def keep(self, container: Any) -> None:
        self.containers.append(container)
        if hasattr(container, "values"):
            self.containers.append(container.values())

    def watch_class(self, members: Any) -> None:
        """A class needs no name to be reached: type() and mro() lead to it, and its heirs to its members."""
        for name in self.names.intersection(members):
            self.members.append((members, name, members[name]))
            if type(members[name]) in CONTAINERS:
                self.watch(members[name])

    def find_resets(self) -> Iterator[Callable[[], object]]:
        for setter in self.names.intersection({"setrecursionlimit", "set_int_max_str_digits"}, vars(sys)):
            yield resetter(getattr(sys, setter), getattr(sys, "g" + setter[1:])())
        if "random" in sys.modules and "stress_random" not in sys.modules:  # a generator's is seeded anyway
            yield sys.modules["random"].seed
        if decimal := sys.modules.get("decimal"):
            yield resetter(decimal.setcontext, decimal.DefaultContext)  # it takes a copy

    def restore(self) -> bool:
        """Whether all is as it was before the first case. Equal is not enough: 1 == 1.0 == True."""
        for names, before in self.modules:
            names.update(before)
        for names, before in self.modules:
            if len(names) != len(before):
                for name in names.keys() - before.keys():
                    del names[name]
        for reset in self.resets:
            reset()
        if len(sys.modules) != len(self.loaded):
            # What a library imports for itself is out of the script's reach.
            if any(name.partition(".")[0] in self.imports for name in sys.modules.keys() - self.loaded):
                return False
            self.loaded = set(sys.modules)
        return (list(map(len, self.sized)) == self.sizes
                and all(map(is_, chain.from_iterable(self.containers), self.contents))
                and all([name in owner and owner[name] is value for owner, name, value in self.members]))


def is_changeable(kind: type) -> bool:
    return kind.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE


def changeable_classes() -> list[type]:
    found: list[type] = [object]
    for kind in found:
        found += [heir for heir in type.__subclasses__(kind) if heir.__base__ is kind]
    return list(filter(is_changeable, found))


def resetter(setter: Callable[[Any], object], value: object) -> Callable[[], object]:
    return lambda: setter(value)
