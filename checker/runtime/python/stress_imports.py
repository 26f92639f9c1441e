"""Checks a script's syntax and follows its imports: stress_imports.py FILE FOLDER

Writes FOLDER/files, the user's modules that it reaches, and FOLDER/modules, the names that they all import.
Unlike its neighbours, this runs on Python 3.6.
"""
import ast
import codecs
import os
import re
import sys
from typing import Iterator, List, Set, Tuple


def imports_in(path: str) -> Iterator[Tuple[int, str]]:
    """Each name that may be a module, after the number of its leading dots."""
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = [node.module] if node.module else []
            yield from ((node.level, ".".join(package + [alias.name])) for alias in node.names)
            yield from ((node.level, name) for name in package)


def files_of(name: str, folders: List[str]) -> Iterator[str]:
    for stem in folders:
        for part in name.split("."):
            stem = os.path.join(stem, part)
            yield from filter(os.path.isfile, [stem + ".py", os.path.join(stem, "__init__.py")])


def follow(path: str, roots: List[str], files: Set[str], modules: Set[str]) -> None:
    for level, name in imports_in(path):
        if level == 0:
            modules.add(name)
        folders = [os.path.normpath(os.path.join(path, *[".."] * level))] if level else roots
        for file in files_of(name, folders):
            if file not in files:
                files.add(file)
                try:
                    follow(file, roots, files, modules)
                except (SyntaxError, ValueError):  # the import may never be reached
                    pass


def check_encoding(text: bytes, script: str) -> None:
    """compile() lets any bytes into a comment. `python FILE` wants UTF-8 until an encoding is declared."""
    if text.startswith(codecs.BOM_UTF8):
        return
    may_declare = True
    for number, line in enumerate(text.splitlines(), 1):
        if may_declare and re.match(br"[ \t\f]*#.*?coding[:=][ \t]*[-\w.]+", line):
            return
        may_declare = number == 1 and line.strip()[:1] in (b"", b"#")
        try:
            line.decode("utf-8")
        except UnicodeDecodeError:
            sys.exit(f"{script}:{number}: Python will not run this file, because it is not UTF-8; save it as "
                     "UTF-8, or name its encoding on the first line, as in: # coding: cp949")


def main(script: str, folder: str) -> None:
    sys.tracebacklimit = 0
    with open(script, "rb") as source:
        code = source.read()
    check_encoding(code, script)
    compile(code, script, "exec", dont_inherit=True)
    extra = [os.path.abspath(root) for root in os.environ.get("PYTHONPATH", "").split(":") if root]
    files: Set[str] = set()
    modules: Set[str] = set()
    follow(script, [os.path.dirname(os.path.realpath(script))] + extra, files, modules)
    for name, text in (("files", "\0".join(sorted(files))), ("modules", ",".join(sorted(modules)))):
        with open(os.path.join(folder, name), "wb") as file:
            file.write(os.fsencode(text))


if __name__ == "__main__":
    main(*sys.argv[1:])
