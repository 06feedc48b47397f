"""A second work tree, in which any commit of the series can be built and tested."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from ..core.git import BASE, Git
from ..core.layout import Layout, require_testable_path
from ..core.process import step
from ..core.upstream import Upstream
from . import plan, quick
from .lit import Runner

# Compile time is most of the cost of testing a commit.
_OPTIONS = ["-DFORK_ASSERTS_FLAGS=-O0"]


class Scratch:
    def __init__(self, layout: Layout, pin: Upstream) -> None:
        require_testable_path(layout.build)
        self._layout = Layout(layout.root, layout.build / "scratch")
        self._pin, self._main_tree = pin, layout.work_tree
        self.git = Git(self._layout.work_tree)
        # Its repository is the main work tree's, which may have been made anew.
        if not ((self.tree / ".git").exists() and self.git.resolve("HEAD")):
            shutil.rmtree(self.tree, ignore_errors=True)
            flags = ["-f", "--detach", "--no-checkout"]
            Git(layout.work_tree)("worktree", "add", *flags, self.tree)
        folders = ["llvm", "mlir", "clang", "cmake", "third-party/unittest"]
        self.git("sparse-checkout", "set", *folders)

    @property
    def tree(self) -> Path:
        return self._layout.work_tree

    def switch(self, commit: str) -> None:
        """Changes the sources and the tests, but not yet the tools."""
        with step(f"Checking out {commit[:12]} in {self.tree}"):
            self.git("reset", "-q", "--hard", commit)

    def build(self, parts: Sequence[str] = quick.PARTS) -> Runner:
        if not (self.tree / plan.FOLD_CHECK).is_dir():
            checker = self._layout.toolchain(assertions=True) / "bin/fold-check"
            checker.unlink(missing_ok=True)
        tools = quick.build(
            self._layout, self._pin, assertions=True, parts=parts, options=_OPTIONS
        )
        return quick.runner(self._layout, self._pin, "asserts", tools / "bin")

    def build_without_series(self) -> Path:
        """opt, llc and clang, with the same units recompiled but none changed."""
        work = plan.make(self._layout.root, self._main_tree)
        edited = [unit for unit in work.units if unit.status == "M"]
        self.switch(BASE)
        return quick.build(
            self._layout,
            self._pin,
            parts=("llvm", "clang"),
            options=_OPTIONS,
            work=plan.Plan(edited, work.tablegen, [], []),
        )
