"""Writes a script that runs a grader with one solution: write_loader.py GRADER SOLUTION SCRIPT PROGRAMS...

PROGRAMS are the problem's solutions and its reference. This runs on Python 3.6.
"""
import ast
import builtins
import contextlib
import importlib.util
import os
import symtable
import sys
from typing import Callable, Collection, Dict, List, NamedTuple, Optional, Set, Tuple

# The never-run imports tell the warm server what to load ahead.
LOADER = """\
def load(grader, solution, modules):
    import os, sys
    from importlib.machinery import ModuleSpec

    class StandIn:
        def find_spec(self, name, path=None, target=None):
            if name in modules:
                return ModuleSpec(name, self, origin=solution)

        def create_module(self, spec):
            return None

        def exec_module(self, module):
            # The solution's own imports mean what they say: it may build on the one that the grader names.
            sys.modules["__solution__"] = sys.modules.pop(module.__name__)
            sys.meta_path.remove(self)
            run(solution, "__solution__", vars(module))
            sys.modules.update(dict.fromkeys(modules, module))

    def run(path, name, names):
        names.update(__file__=path, __name__=name)
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec")
        exec(code, names)

    if False:
        import {libraries}
    del globals()["load"]
    sys.argv[0] = grader
    sys.path[:1] = [os.path.dirname(grader), os.path.dirname(solution)]
    sys.meta_path.insert(0, StandIn())
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    if not modules:
        run(solution, "solution", globals())
    run(grader, "__main__", globals())


load({grader!a}, {solution!a}, {modules!a})
"""


class Source:
    def __init__(self, path: str) -> None:
        self.path = os.path.realpath(path)
        with open(path, "rb") as file:
            text = importlib.util.decode_source(file.read())
        self.nodes = list(ast.walk(ast.parse(text, path)))
        self.tables = [symtable.symtable(text, path, "exec")]
        for table in self.tables:
            self.tables.extend(table.get_children())

    def globals(self) -> List[symtable.Symbol]:
        return [symbol for table in self.tables for symbol in table.get_symbols()
                if table is self.tables[0] or symbol.is_global()]

    def bound_names(self) -> Set[str]:
        return {each.get_name() for each in self.globals() if each.is_assigned() or each.is_imported()}

    def functions(self) -> Set[str]:
        """Its own, and its classes."""
        return {each.get_name() for each in self.globals() if each.is_namespace()}

    def definitions(self) -> Set[str]:
        """The names of its module, with those that `import *` brings from its neighbours."""
        sources = self.with_neighbours(lambda taken: "*" in taken)
        return {name for source in sources for name in source.bound_names()}

    def free_names(self) -> Set[str]:
        """The names that it reads and never sets, other than Python's own."""
        return {symbol.get_name() for symbol in self.globals()} - self.bound_names() - set(dir(builtins))

    def imports(self) -> Dict[str, Set[str]]:
        """For each module, the names that are taken from it."""
        taken: Dict[str, Set[str]] = {}
        for node in self.nodes:
            if isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
                taken.setdefault(node.module, set()).update(alias.name for alias in node.names)
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    taken.setdefault(alias.name, set()).update(self.attributes_of(alias.asname or alias.name))
        return taken

    def attributes_of(self, name: str) -> Set[str]:
        return {node.attr for node in self.nodes if isinstance(node, ast.Attribute)
                and dotted(node.value) == name}

    def module_beside(self, name: str) -> Optional[str]:
        stem = os.path.join(os.path.dirname(self.path), *name.split("."))
        files = [stem + ".py", os.path.join(stem, "__init__.py")]
        return next((os.path.realpath(file) for file in files if os.path.isfile(file)), None)

    def with_neighbours(self, follows: Callable[[Set[str]], bool],
                        but: Collection[str] = ()) -> List["Source"]:
        """Itself, and the files that it reaches through the imports whose names satisfy `follows`."""
        sources = [self]
        for source in sources:
            for name, taken in source.imports().items():
                file = self.module_beside(name)
                if file and follows(taken) and file not in but and all(file != seen.path for seen in sources):
                    with contextlib.suppress(SyntaxError):  # Python reports it, if it is ever imported
                        sources.append(Source(file))
        return sources


def dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return dotted(node.value) + "." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def is_library(name: str, sources: List[Source]) -> bool:
    package = name.split(".")[0]
    return (not any(source.module_beside(package) for source in sources)
            and importlib.util.find_spec(package) is not None)


class Import(NamedTuple):
    """One of the grader's, or of its own modules', that is not of a library."""
    name: str
    file: Optional[str]
    wanted: Set[str]


def own_imports(grader: Source, solution: Source, programs: Set[str]) -> List[Import]:
    imports = []
    for part in grader.with_neighbours(lambda taken: True, but=programs):
        for name, taken in part.imports().items():
            if is_library(name, [grader, solution]):
                continue
            file = grader.module_beside(name) or solution.module_beside(name)
            if "*" in taken:
                offered = Source(file).definitions() if file and file not in programs else part.free_names()
                taken = taken - {"*"} | part.free_names() & offered
            imports.append(Import(name, file, taken))
    return imports


def imports_meant(imports: List[Import], grader: Source, solution: Source,
                  programs: Set[str]) -> List[Import]:
    """Those that stand for the solution: the problem's programs, a missing module, or the likest one."""
    known = [each for each in imports if each.file in programs]
    defined = solution.definitions()
    missing = [each for each in imports if not each.file and each.wanted & defined]
    if known or missing:
        return known or missing
    if grader.free_names() & defined - {name for each in imports for name in each.wanted}:
        return []

    def likeness(each: Import) -> Tuple[int, int]:
        """By the functions and classes that the solution has too, but not from that very module."""
        sources = Source(each.file).with_neighbours(bool) if each.file else []
        shared = each.wanted & defined & {name for source in sources for name in source.functions()}
        taken = solution.imports().get(each.name, set())
        borrowed = (shared if "*" in taken else taken) - solution.functions()
        return len(shared - borrowed), len(shared)

    best = max(map(likeness, imports), default=(0, 0))
    likest = [each for each in imports if likeness(each) == best]
    if best[0] == 0 and (best[1] == 0 or len(imports) > 1):
        return []
    names = sorted({each.name for each in likest})
    if len(names) > 1:
        sys.exit(f"{os.path.basename(grader.path)} imports {' and '.join(names)}, and any could stand for "
                 "the solution; let it import the reference by name, or a module that has no file")
    return likest


def main(grader_path: str, solution_path: str, script: str, *program_paths: str) -> None:
    grader, solution = Source(grader_path), Source(solution_path)
    programs = {os.path.realpath(path) for path in (solution_path, *program_paths)}
    imports = own_imports(grader, solution, programs)
    meant = imports_meant(imports, grader, solution, programs)
    wanted = {name for each in meant for name in each.wanted}
    if not meant:
        wanted = grader.free_names() - {name for each in imports for name in each.wanted}
    if (wanted or not meant) and not wanted & solution.definitions():
        lacking = [f"{', '.join(sorted(each.wanted))} from {each.name}"
                   for each in meant or imports if each.wanted]
        sys.exit(f"{solution_path} does not define what {grader_path} calls"
                 + (": " + "; ".join(lacking) if lacking else ""))
    libraries = [name for name in {**grader.imports(), **solution.imports()}
                 if is_library(name, [grader, solution])]
    with open(script, "w", encoding="utf-8") as file:
        file.write(LOADER.format(grader=grader.path, solution=solution.path,
                                 modules=sorted({each.name for each in meant}),
                                 libraries=", ".join(["sys", *libraries])))


if __name__ == "__main__":
    main(*sys.argv[1:])
