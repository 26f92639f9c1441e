"""Builds a script's traced form: stress_instrument.py FILE FOLDER

Writes FOLDER/code for stress_traced.py, and FOLDER/map (see compile/hooks/trace_map.hpp).
"""
from __future__ import annotations

import ast
import marshal
import os
import sys

MOST_SITES = 1 << 13
ORDERINGS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def must_lead(statement: ast.stmt) -> bool:
    """A docstring or a future import, before which nothing may stand."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def may_branch(statement: ast.stmt) -> bool:
    is_compound = hasattr(statement, "body") or hasattr(statement, "cases")
    return is_compound and not isinstance(statement, (*FUNCTIONS, ast.ClassDef))


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.blocks: list[str] = []
        self.comparisons = 0
        self.function = 0

    def generic_visit(self, node: ast.AST) -> ast.AST:
        outer = self.function
        if isinstance(node, FUNCTIONS):
            self.function = node.lineno
        super().generic_visit(node)
        for field in "body", "orelse", "finalbody":
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, self.counted(getattr(node, field)))
        self.function = outer
        return node

    def counted(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        is_in_block = False
        for statement in statements:
            if not is_in_block and not must_lead(statement) and len(self.blocks) < MOST_SITES:
                result += ast.parse(f"_stress_hits[{len(self.blocks)}] += 1").body
                self.blocks.append(str(self.function))
                is_in_block = True
            if is_in_block:
                self.blocks[-1] += f" 0 {statement.lineno}"
            result.append(statement)
            is_in_block = is_in_block and not may_branch(statement)
        return result

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """Each operand passes through a function that returns it, so the comparison means what it did."""
        self.generic_visit(node)
        first = self.comparisons
        if all(isinstance(op, ORDERINGS) for op in node.ops) and first + len(node.ops) < MOST_SITES:
            self.comparisons += len(node.ops)
            node.left = call("_stress_left", first, node.left)
            node.comparators = [call("_stress_right", first + i, x) for i, x in enumerate(node.comparators)]
        return node


def call(function: str, site: int, operand: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function, ast.Load()), [ast.Constant(site), operand], [])


def main(script: str, folder: str) -> None:
    with open(script, "rb") as source:
        tree = ast.parse(source.read(), script)
    instrumenter = Instrumenter()
    instrumenter.visit(tree)
    with open(os.path.join(folder, "code"), "wb") as code:
        marshal.dump(compile(ast.fix_missing_locations(tree), script, "exec", dont_inherit=True), code)
    with open(os.path.join(folder, "map"), "w") as sites:
        print(instrumenter.comparisons, *instrumenter.blocks, sep="\n", file=sites)


if __name__ == "__main__":
    main(*sys.argv[1:])
