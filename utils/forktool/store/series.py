"""The series as this repository stores it: `series`, patches and whole files."""

import re
from pathlib import Path

from ..core.errors import ForkError, listing
from ..core.files import is_executable
from ..core.git import decode, encode
from .change import PROJECTS, Change, File, Files, is_litter
from .revisions import rewind

SERIES = "series"

_PATCH = re.compile(
    r"From: (?P<author>[^<>\n]*<[^<>\n]*>)\nSubject: (?P<subject>[^\n]+)\n\n"
    r"(?P<body>.*?)^---\n(?P<notes>.*?)(?P<diff>^diff --git .*)?",
    re.S | re.M,
)
_NOTE = re.compile(r"(Adds|Revises): (.+)|(Edits|Replaces): ([0-9a-f]{40}) (.+)")


def read_files(root: Path) -> Files:
    """Every file of this repository that belongs to the series."""
    paths = [root / SERIES, *(p for top in PROJECTS for p in (root / top).rglob("*"))]
    return {
        str(path.relative_to(root)): File(path.read_bytes(), is_executable(path))
        for path in paths
        if path.is_file() and not is_litter(path.name)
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
    rewind(changes)
    return changes


def render(changes: list[Change], last: Files, old_series: File = File(b"")) -> Files:
    """The inverse of `parse`, given the `last` state of each whole file."""
    files = {change.patch: File(encode(_render_patch(change))) for change in changes}
    lines = _with_comments(list(files), _entries(old_series))
    return files | last | {SERIES: File(encode("".join(f"{n}\n" for n in lines)))}


def _with_comments(patches: list[str], old: dict[str, list[str]]) -> list[str]:
    """A comment stays above its entry, or at its place if the entry is gone."""
    below: dict[str, list[str]] = {patch: [] for patch in ("", *patches)}
    previous = ""
    for entry, comments in old.items():
        if entry in patches:
            previous = entry
        elif entry:
            below[previous] += comments
    lines = below[""]
    for patch in patches:
        lines += [*old.get(patch, []), patch, *below[patch]]
    return lines + old[""]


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
        verb, path = note[1] or note[3], note[2] or note[5]
        if note[4]:
            change.base[path] = note[4]
        if verb == "Revises":
            change.revised.add(path)
        elif verb != "Edits":
            whole.append(path)
    return change, whole


def _render_patch(change: Change) -> str:
    notes = ""
    for path in sorted(change.whole.keys() | change.base.keys() | change.revised):
        if path in change.revised:
            notes += f"Revises: {path}\n"
        elif path in change.base:
            verb = "Replaces" if path in change.whole else "Edits"
            notes += f"{verb}: {change.base[path]} {path}\n"
        else:
            notes += f"Adds: {path}\n"
    diff = f"\n{change.diff}" if change.diff else ""
    return (
        f"From: {change.author}\nSubject: {change.subject}\n\n"
        f"{change.body}---\n{notes}{diff}"
    )
