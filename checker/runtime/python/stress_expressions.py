"""Turns --check or --require into a program. Its arguments: FLAG FOLDER NAMES ANY_CASE EXPRESSION...

FOLDER/reader calls each_test with the values of NAMES. Writes FOLDER/program.py, which exits with 1 if a
clause is false and with 3 if it cannot tell, and FOLDER/used, the names that the expressions use. The program
avoids reflection, so that it can run in place.
"""
from __future__ import annotations

import ast
import builtins
import importlib
import keyword
import os
import symtable
import sys
import textwrap

MODULES = "math collections itertools functools bisect heapq fractions re string".split()
OPEN_MODULES = MODULES[:-2]  # their functions need no prefix
ALWAYS_TRUE = (ast.GeneratorExp, ast.ListComp, ast.Tuple, ast.Lambda)
DEEPEST_INDENT = 60

TOKENS = """
if hasattr(_sys, "set_int_max_str_digits"):
    _sys.set_int_max_str_digits(0)

def _value(token):
    digits = token[1:] if token[0] == "-" else token
    if digits[:1].isdigit() and digits.isascii() and len(digits) <= 100000:
        if digits.isdigit():
            return int(token) if digits[0] != "0" or token == "0" else _Word(token)
        if "." in digits and "_" not in digits or digits[1:2] == "e" and digits[2:3] in ("+", "-"):
            try:
                return float(token)
            except ValueError:
                pass
    return _Word(token)

def _tokens(path):
    with open(path, "rb", 0) as file:
        return [_value(token) for token in file.read().decode(errors="replace").split()]
"""

ANY_CASE = """
class _Word(str):
    def __eq__(self, other):
        return isinstance(other, str) and self.upper() == other.upper()
    def __ne__(self, other):
        return not self == other
    def __hash__(self):
        return hash(self.upper())
"""

PROGRAM = """import sys as _sys
{imports}
def _stop(code, why):
    print(why)
    _sys.exit(code)
{tokens}
def _test({names}):
    try:
{clauses}
    except Exception as _error:
        _why = "`%s` raises %r" % (_clause, _error)
        _stop(1, _why) if _reads_out else _stop(3, "cannot be evaluated: " + _why)

def _read(each_test):
{reader}

try:
    _read(_test)
except Exception:
    _stop(3, "cannot be evaluated: the input is not laid out as `stress describe` shows")
"""


def parse(flag: str, expression: str) -> tuple[str, ast.expr]:
    text = f"(\n{expression}\n)"
    try:
        if "\n" not in expression:
            compile(expression, flag, "eval")
        compile(text, flag, "eval")
        return text, ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit(f"`{expression}` is no Python expression: {getattr(error, 'msg', 'it is nested too deep')}")


def is_conjunction(node: ast.expr) -> bool:
    return isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And)


class Body:
    """Statements that evaluate expressions clause by clause, so that the one that fails can be named."""

    def __init__(self, judges_output: bool) -> None:
        self.judges_output = judges_output
        self.clauses: list[str] = []
        self.code = ""

    def add(self, text: str, node: ast.expr, indent: str = " " * 8) -> None:
        inner = indent + "    "
        may_branch = len(indent) < DEEPEST_INDENT
        if isinstance(node, ast.BoolOp) and is_conjunction(node):
            for clause in node.values:
                self.add(text, clause, indent)
        elif isinstance(node, ast.IfExp) and may_branch:
            self.ask(text, node.test, indent, "if")
            self.add(text, node.body, inner)
            self.code += f"{indent}else:\n"
            self.add(text, node.orelse, inner)
        elif (isinstance(node, ast.BoolOp) and may_branch and len(node.values) == 2
              and not is_conjunction(node.values[0]) and is_conjunction(node.values[1])):
            self.ask(text, node.values[0], indent, "if not")
            self.add(text, node.values[1], inner)
        else:
            self.ask(text, node, indent, "if not")
            self.code += f"{inner}_stop(1, '`%s` is false' % _clause)\n"

    def ask(self, text: str, node: ast.expr, indent: str, head: str) -> None:
        clause = ast.get_source_segment(text, node) or ""
        if isinstance(node, ALWAYS_TRUE):
            sys.exit(f"`{clause}` gives several values, not one truth; put all(...) around them")
        # A name that an earlier clause has set may hold a part of the output.
        reads_out = self.judges_output and ("out" in names_in([clause]) or ":=" in "".join(self.clauses))
        self.clauses.append(clause)
        self.code += f"{indent}_clause, _reads_out = {clause!r}, {reads_out}\n{indent}{head} ({clause}):\n"


def free_names(table: symtable.SymbolTable) -> set[str]:
    names = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return names.union(*map(free_names, table.get_children()))


def names_in(clauses: list[str]) -> set[str]:
    function = "def f():\n" + "".join(f" ({clause})\n" for clause in clauses)
    return free_names(symtable.symtable(function, "", "exec").get_children()[0])


def import_for(name: str) -> str:
    if name in MODULES:
        return f"import {name}\n"
    if hasattr(builtins, name):
        return ""
    for module in OPEN_MODULES:
        if len(name) > 1 and not name.startswith("_") and hasattr(importlib.import_module(module), name):
            return f"from {module} import {name}\n"
    sys.exit(f"there is no name '{name}'")


def write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def main(flag: str, folder: str, stated: str, any_case: str, *expressions: str) -> None:
    tokens = ["out", "ans"] if flag == "--check" else []
    names = stated.split()
    for place, name in enumerate(names):
        while keyword.iskeyword(name) or name in tokens + names[:place] + names[place + 1:]:
            name = names[place] = name + "_"
    body = Body(bool(tokens))
    for expression in expressions:
        body.add(*parse(flag, expression.strip()))
    used = names_in(body.clauses)
    with open(os.path.join(folder, "reader"), encoding="utf-8") as file:
        reader = file.read()
    if used.isdisjoint(names) and tokens:
        names, reader = [], "each_test()"
    names += [f"{name}=_tokens(_sys.argv[{2 + place}])" for place, name in enumerate(tokens) if name in used]
    imports = "".join(map(import_for, sorted(used - {*names, *tokens})))
    write(os.path.join(folder, "used"), " ".join(used))
    write(os.path.join(folder, "program.py"), PROGRAM.format(
        imports=imports, tokens=(ANY_CASE if any_case else "_Word = str") + TOKENS if tokens else "",
        names=", ".join(names), clauses=body.code, reader=textwrap.indent(reader, "    ")))


if __name__ == "__main__":
    main(*sys.argv[1:])
