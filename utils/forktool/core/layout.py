"""Where things are."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from .errors import ForkError


@dataclass(frozen=True)
class Layout:
    root: Path
    build: Path

    @staticmethod
    def at(root: Path) -> "Layout":
        require_buildable_path(root)
        return Layout(root, root / "build")

    @property
    def work_tree(self) -> Path:
        return self.build / "llvm-project"

    @property
    def downloads(self) -> Path:
        """The download cache, which every clone of one user shares."""
        cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        return Path(cache) / "llvm-folds"

    def toolchain(self, assertions: bool = False) -> Path:
        return self.build / ("toolchain-asserts" if assertions else "toolchain")


def require_buildable_path(path: Path) -> None:
    """Refuses a path that CMake or a linker's options would take apart."""
    if found := re.search(r"[^\w/.+@~ -]", str(path)):
        raise ForkError(
            f"the path '{path}' contains {found[0]!r}, which the build cannot handle",
            "Use a folder whose path has only letters, digits, spaces and . _ - + @ ~",
        )


def require_testable_path(path: Path) -> None:
    if " " in str(path):
        raise ForkError(
            f"the path '{path}' contains a space, which LLVM's tests cannot "
            "handle: their RUN lines use paths unquoted",
            "To run them, use a folder whose path has none.",
        )
