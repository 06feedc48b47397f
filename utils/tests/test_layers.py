"""The folders of utils/forktool and of fold-check depend on each other one way."""

import ast
import re
import unittest
from importlib.util import resolve_name

from fixture import REPOSITORY

TOOL = REPOSITORY / "utils/forktool"
MAY_USE = {
    "core": set(),
    "store": {"core"},
    "toolchain": {"core"},
    "tasks": {"store", "toolchain", "core"},
    "real": {"toolchain", "core"},
    "bench": {"real", "toolchain", "core"},
}

CHECKER = REPOSITORY / "llvm/tools/fold-check"
MAY_INCLUDE = {
    "support": set(),
    "ir": {"support"},
    "loop": {"support"},
    "gen": {"ir", "support"},
    "driver": {"support"},
    "families": {"support", "ir", "loop", "gen", "driver"},
}


def imported_by(file):
    """The folders and top-level modules of the tool that a file imports."""
    package, names = ".".join(file.relative_to(TOOL.parent).parent.parts), []
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith("forktool.")}


class Layers(unittest.TestCase):
    def test_every_module_has_a_layer(self):
        tops = {file.relative_to(TOOL).parts[0] for file in TOOL.rglob("*.py")}
        self.assertEqual(tops, {"__init__.py", "cli.py", "commands.py", *MAY_USE})

    def test_nothing_points_back(self):
        for folder, allowed in MAY_USE.items():
            for file in (TOOL / folder).rglob("*.py"):
                with self.subTest(file=file):
                    self.assertEqual(imported_by(file) - allowed - {folder}, set())

    def test_sees_each_form_of_import(self):
        self.assertLessEqual({"bench", "store"}, imported_by(TOOL / "commands.py"))

    def test_no_header_of_fold_check_points_back(self):
        files = list(CHECKER.glob("*/*"))
        self.assertEqual({file.parent.name for file in files}, set(MAY_INCLUDE))
        for file in files:
            folder = file.parent.name
            used = set(re.findall(r'#include "([^/"]+)', file.read_text()))
            with self.subTest(file=file):
                own = {folder, "llvm", "llvm-c", "mlir"}
                self.assertEqual(used - MAY_INCLUDE[folder] - own, set())
