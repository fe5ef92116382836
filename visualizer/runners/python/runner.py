"""Prepares a Python program for its process."""

import ast
import json
import warnings

from visualizer.runners.messages import Outcome
from visualizer.runners.process import Runner
from visualizer.runners.python.rewrite import grid_literal
from visualizer.runners.source import Source
from visualizer.storage import child_command


class PythonRunner(Runner):
    def __init__(self, source: Source) -> None:
        super().__init__()
        for (path, text), offset in zip(source.files, source.offsets, strict=True):
            try:
                with warnings.catch_warnings(action="ignore"):
                    compile(tree := ast.parse(text), path.name, "exec")
            except (SyntaxError, ValueError, RecursionError) as error:
                line = offset + (getattr(error, "lineno", None) or 1)
                self.fault = Outcome(trouble="syntax", error=getattr(error, "msg", str(error)), line=line)
                return
            self.functions |= _functions(tree)
            self.has_literal |= bool(grid_literal(tree))
        files = [(str(path), text, offset) for (path, text), offset in zip(source.files, source.offsets, strict=True)]
        (self.folder / "program.json").write_text(json.dumps(files), "ascii")
        self.command = [*child_command("python"), str(self.folder / "program.json")]


def _functions(tree: ast.Module) -> set[tuple[str, int]]:
    found: set[tuple[str, int]] = set()
    methods = [node for top in tree.body if isinstance(top, ast.ClassDef) for node in top.body]
    for node in (*tree.body, *methods):
        if isinstance(node, ast.FunctionDef):
            names = [one.arg for one in (*node.args.posonlyargs, *node.args.args) if one.arg != "self"]
            most = 3 if node.args.vararg else len(names)
            found |= {(node.name, count) for count in range(len(names) - len(node.args.defaults), most + 1)}
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Name | ast.Lambda | ast.Attribute):
            found |= {(ast.unparse(node.targets[0]), count) for count in (1, 2, 3)}  # solve = bfs
        elif isinstance(node, ast.ImportFrom):
            found |= {(name.asname, count) for name in node.names if name.asname for count in (1, 2, 3)}
    return found
