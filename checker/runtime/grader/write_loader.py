"""Writes a script that runs a grader with one solution: write_loader.py GRADER SOLUTION SCRIPT

This runs on Python 3.6.
"""
import ast
import importlib.util
import os
import sys
from typing import Dict, List, Optional, Set

# The never-run imports tell the warm server what to load ahead.
LOADER = """\
def load(grader, solution, modules):
    import os, sys
    from importlib.machinery import ModuleSpec, SourceFileLoader

    class Finder:
        def find_spec(self, name, path=None, target=None):
            if name in modules:
                spec = ModuleSpec(name, SourceFileLoader(name, solution), origin=solution)
                spec.has_location = True
                return spec

    def run(path, name):
        names.update(__file__=path, __name__=name)
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec")
        exec(code, names)

    if False:
        import {libraries}
    names = globals()
    del names["load"]
    sys.argv[0] = grader
    sys.path[:1] = [os.path.dirname(grader), os.path.dirname(solution)]
    sys.meta_path.insert(0, Finder())
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    if not modules:
        run(solution, "solution")
    run(grader, "__main__")


load({grader!a}, {solution!a}, {modules!a})
"""


class Source:
    def __init__(self, path: str) -> None:
        self.path = os.path.realpath(path)
        with open(path, "rb") as file:
            self.tree = ast.parse(file.read(), path)
        self.nodes = list(ast.walk(self.tree))

    def definitions(self) -> Set[str]:
        return {node.name for node in self.nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))} | {
            target.id for node in self.tree.body if isinstance(node, ast.Assign)
            for target in node.targets if isinstance(target, ast.Name)}

    def free_names(self) -> Set[str]:
        """The names that it reads and never sets."""
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        bound = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
        bound |= {node.asname or node.name for node in self.nodes if isinstance(node, ast.alias)}
        return {name.id for name in names} - bound - self.definitions()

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
                and isinstance(node.value, ast.Name) and node.value.id == name}

    def module_beside(self, name: str) -> Optional[str]:
        stem = os.path.join(os.path.dirname(self.path), name.split(".")[0])
        files = [stem + ".py", os.path.join(stem, "__init__.py")]
        return next((file for file in files if os.path.isfile(file)), None)


def is_library(name: str, sources: List[Source]) -> bool:
    return (not any(source.module_beside(name) for source in sources)
            and importlib.util.find_spec(name.split(".")[0]) is not None)


def modules_meant(grader: Source, solution: Source) -> List[str]:
    """The grader's imports that stand for the solution. One may name a stub, or another solution."""
    meant = []
    for name, taken in grader.imports().items():
        if "." in name or is_library(name, [grader, solution]):
            continue
        file = grader.module_beside(name)
        if file and os.path.samefile(file, solution.path):
            return [name]
        if "*" in taken:
            taken = grader.free_names() & (Source(file) if file else solution).definitions()
        if taken and taken <= solution.definitions():
            meant.append(name)
    return [name for name in meant if not grader.module_beside(name)] or meant


def main(grader_path: str, solution_path: str, script: str) -> None:
    grader, solution = Source(grader_path), Source(solution_path)
    modules = modules_meant(grader, solution)
    if not modules and not grader.free_names() & solution.definitions():
        wanted = [f"{', '.join(sorted(taken))} from {name}" for name, taken in grader.imports().items()
                  if taken and not is_library(name, [grader, solution])]
        sys.exit(f"{solution_path} does not define what {grader_path} calls"
                 + (": " + "; ".join(wanted) if wanted else ""))
    libraries = [name for name in {**grader.imports(), **solution.imports()}
                 if is_library(name, [grader, solution])]
    with open(script, "w", encoding="utf-8") as file:
        file.write(LOADER.format(grader=grader.path, solution=solution.path, modules=modules,
                                 libraries=", ".join(["sys", *libraries])))


if __name__ == "__main__":
    main(*sys.argv[1:])
