"""Imports a script's standard modules once, in the server, for all of its cases."""
from __future__ import annotations

import os
import sys

from stress_script import Script

# Importing these early cannot be seen: none prints, reads or keeps a stream. A fork reseeds `random`.
PRELOADABLE = frozenset("""
    abc argparse array ast bisect cmath collections collections.abc contextlib copy dataclasses datetime
    decimal enum fractions functools graphlib hashlib heapq inspect itertools json math mmap numbers operator
    pathlib pprint queue random re statistics string struct textwrap threading time traceback types typing
""".split())


def preload(script: Script, modules: list[str]) -> None:
    """Imports the standard ones among `modules`. Gives up if the user has a namesake of one."""
    extra = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(":") if folder]
    path, before = sys.path, set(sys.modules)
    sys.path = [folder for folder in path if folder not in extra]
    for name in ["resource", *sorted(PRELOADABLE.intersection(modules))]:  # wait4 needs one
        try:
            __import__(name)
        except ImportError:
            pass
    sys.path = path
    loaded = set(sys.modules).difference(before, sys.builtin_module_names)
    for folder in filter(os.path.isdir, [script.folder, *extra]):
        for entry in os.listdir(folder):
            name, _, extension = entry.partition(".")
            if name in loaded and extension.rpartition(".")[2] in ("", "py", "pyc", "so"):
                sys.exit(f"{entry} shadows a standard module")
