"""A second work tree, in which any commit of the series can be built and tested."""

from pathlib import Path

from . import quick
from .git import Git
from .layout import Layout
from .lit import Runner
from .process import step
from .upstream import Upstream


class Scratch:
    def __init__(self, layout: Layout, pin: Upstream) -> None:
        self._layout = Layout(layout.root, layout.build / "scratch")
        self._pin = pin
        self.git = Git(self._layout.work_tree)
        if not (self.tree / ".git").exists():
            flags = ["-f", "--detach", "--no-checkout"]
            Git(layout.work_tree)("worktree", "add", *flags, self.tree)
        self.git("sparse-checkout", "set", "llvm", "mlir", "clang", "cmake")

    @property
    def tree(self) -> Path:
        return self._layout.work_tree

    def switch(self, commit: str) -> None:
        """Changes the sources and the tests, but not yet the tools."""
        with step(f"Checking out {commit[:12]} in {self.tree}"):
            self.git("reset", "-q", "--hard", commit)

    def build(self) -> Runner:
        # Compile time is most of the cost here.
        options = ["-DFORK_ASSERTS_FLAGS=-O0"]
        tools = quick.build(self._layout, self._pin, assertions=True, options=options)
        return quick.runner(self._layout, self._pin, "asserts", tools / "bin")
