"""The series as this repository stores it: `series`, patches and whole files."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .errors import ForkError, listing
from .files import is_executable
from .git import decode, encode

SERIES = "series"
PROJECTS = ("llvm", "mlir", "clang")

_PATCH = re.compile(
    r"From: (?P<author>[^<>\n]*<[^<>\n]*>)\nSubject: (?P<subject>[^\n]+)\n\n"
    r"(?P<body>.*?)^---\n(?P<notes>.*?)(?P<diff>^diff --git .*)?",
    re.S | re.M,
)
_NOTE = re.compile(r"Adds: (.+)|(Edits|Replaces): ([0-9a-f]{40}) (.+)")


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
    whole: Files = field(default_factory=dict)
    # The base's blob for each upstream file that is edited or replaced.
    base: dict[str, str] = field(default_factory=dict)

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
    return top in PROJECTS and not rest.startswith("patches/") and not _is_litter(path)


def _is_litter(path: str) -> bool:
    """Whether an editor or a merge may have left this file."""
    name = PurePosixPath(path).name
    return name.startswith((".", "#")) or name.endswith(("~", ".orig", ".rej"))


def read_files(root: Path) -> Files:
    """Every file of this repository that belongs to the series."""
    paths = [root / SERIES, *(p for top in PROJECTS for p in (root / top).rglob("*"))]
    return {
        str(path.relative_to(root)): File(path.read_bytes(), is_executable(path))
        for path in paths
        if path.is_file() and not _is_litter(path.name)
    }


def parse(files: Files) -> list[Change]:
    if SERIES not in files:
        raise ForkError("the file `series` is missing", "Restore it with git.")
    unclaimed = dict(files)
    del unclaimed[SERIES]

    def claim(path: str, by: str) -> File:
        if path not in unclaimed:
            fault = "is already in the series" if path in files else "does not exist"
            raise ForkError(
                f"{by} names {path}, which {fault}",
                f"Correct {by}, or restore the file with git.",
            )
        return unclaimed.pop(path)

    changes = []
    for patch in _entries(files[SERIES]):
        if patch:
            change, whole = _parse_patch(patch, claim(patch, "`series`"))
            change.whole = {path: claim(path, patch) for path in whole}
            changes.append(change)
    if unclaimed:
        raise ForkError(
            f"these files belong to no change:{listing(sorted(unclaimed))}",
            "List a patch in `series`. Move any other file to build/llvm-project, "
            "commit it there, and run: utils/fork save",
        )
    return changes


def render(changes: list[Change], old_series: File = File(b"")) -> Files:
    """The inverse of `parse`. Comments in `old_series` stay above their entries."""
    files, lines = {}, []
    comments = _entries(old_series)
    for change in changes:
        files[change.patch] = File(encode(_render_patch(change)))
        files.update(change.whole)
        lines += [*comments.pop(change.patch, []), change.patch]
    lines += [line for orphans in comments.values() for line in orphans]
    return files | {SERIES: File(encode("".join(f"{line}\n" for line in lines)))}


def _text(file: File) -> str:
    """Undoes the byte order mark and the line ends of a Windows editor."""
    text = decode(file.data).removeprefix("\ufeff")
    return text.replace("\r\n", "\n") if re.match(r"[^\n]*\r\n", text) else text


def _entries(series: File) -> dict[str, list[str]]:
    """Maps each patch, and then "", to the comment and blank lines above it."""
    entries: dict[str, list[str]] = {}
    above: list[str] = []
    for line in map(str.strip, _text(series).splitlines()):
        if not line or line.startswith("#"):
            above.append(line)
        elif line in entries:
            raise ForkError(f"`series` lists {line} twice", "Remove one of them.")
        else:
            entries[line], above = above, []
    return entries | {"": above}


def _parse_patch(patch: str, file: File) -> tuple[Change, list[str]]:
    """Returns the change, and the paths of its whole files."""
    cure = "See docs/making-a-change.md for the format, or restore it with git."
    if not (parts := _PATCH.fullmatch(_text(file).removesuffix("\n") + "\n")):
        raise ForkError(f"{patch} lacks its From:, Subject: or --- line", cure)
    change = Change(
        patch, parts["author"], parts["subject"], parts["body"], parts["diff"] or ""
    )
    whole = []
    for line in filter(None, parts["notes"].splitlines()):
        if not (note := _NOTE.fullmatch(line)):
            raise ForkError(f"{patch} has an unknown line after ---: {line}", cure)
        added, verb, blob, path = note.groups()
        if verb:
            change.base[path] = blob
        if verb != "Edits":
            whole.append(added or path)
    return change, whole


def _render_patch(change: Change) -> str:
    notes = ""
    for path in sorted(change.whole.keys() | change.base.keys()):
        if path in change.base:
            verb = "Replaces" if path in change.whole else "Edits"
            notes += f"{verb}: {change.base[path]} {path}\n"
        else:
            notes += f"Adds: {path}\n"
    diff = f"\n{change.diff}" if change.diff else ""
    return (
        f"From: {change.author}\nSubject: {change.subject}\n\n"
        f"{change.body}---\n{notes}{diff}"
    )
