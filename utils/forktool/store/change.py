"""One change of the series, whether it is stored in files or as a commit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

PROJECTS = ("llvm", "mlir", "clang")


class File(NamedTuple):
    data: bytes
    executable: bool = False


Files = dict[str, File]


@dataclass
class Change:
    """One upstream pull request."""

    patch: str  # The patch file's path in this repository.
    author: str
    subject: str
    body: str
    diff: str = ""
    # The files that it adds or replaces, as it leaves them.
    whole: Files = field(default_factory=dict)
    # The base's blob for each upstream file that is edited or replaced.
    base: dict[str, str] = field(default_factory=dict)
    # The whole files of earlier changes that its diff edits.
    revised: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return PurePosixPath(self.patch).stem

    @property
    def message(self) -> str:
        return f"{self.subject}\n\n{self.body}".rstrip("\n") + "\n"

    @property
    def replaced(self) -> set[str]:
        return self.whole.keys() & self.base.keys()


def can_be_whole(path: str) -> bool:
    top, _, rest = path.partition("/")
    return top in PROJECTS and not rest.startswith("patches/") and not is_litter(path)


def is_litter(path: str) -> bool:
    """Whether an editor or a merge may have left this file."""
    name = PurePosixPath(path).name
    return name.startswith((".", "#")) or name.endswith(("~", ".orig", ".rej"))


def split_diff(diff: str) -> dict[str, str]:
    """Maps each file to its part of a diff."""
    parts: dict[str, str] = {}
    for part in re.split(r"^(?=diff --git )", diff, flags=re.M)[1:]:
        header = re.match(r"diff --git a/(.+) b/\1\n", part)
        path = header[1] if header else part.partition("\n")[0]
        parts[path] = parts.get(path, "") + part
    return parts


def join_diffs(parts: Mapping[str, str]) -> str:
    return "".join(parts[path] for path in sorted(parts))
