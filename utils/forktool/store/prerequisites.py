"""Which earlier changes a change cannot do without."""

import re

from ..core.errors import ForkError, listing
from ..core.git import Git, decode
from . import commits
from .change import Change, split_diff

_INCLUDE = re.compile(r'#include "(.+)"')


def find(changes: list[Change], name: str) -> Change:
    """The change with this name, or the only one whose name contains it."""
    matches = [change for change in changes if change.name == name] or [
        change for change in changes if name in change.name
    ]
    if len(matches) != 1:
        others = listing(change.name for change in matches)
        what = f"several changes:{others}" if matches else "no change"
        raise ForkError(
            f"'{name}' matches {what}", "`utils/fork status` lists the names."
        )
    return matches[0]


def with_prerequisites(git: Git, changes: list[Change], last: Change) -> list[Change]:
    """Drops each earlier change that the kept ones neither use nor need to apply."""
    kept = changes[: changes.index(last) + 1]
    includes: dict[str, set[str]] = {}
    for change in kept:
        for path, text in _added_code(change).items():
            includes.setdefault(path, set()).update(_INCLUDE.findall(text))
    for i in reversed(range(len(kept) - 1)):
        candidate, later = kept[i], kept[i + 1 :]
        if any(
            _uses(change, candidate) or _uses_revision(change, candidate, includes)
            for change in later
        ):
            continue
        edited = commits.edited_paths(candidate)
        try:
            if any(edited & commits.edited_paths(change) for change in later):
                commits.make(git, kept[:i] + later)
            del kept[i]
        except commits.DoesNotApply:
            pass
    return kept


def _uses(change: Change, earlier: Change) -> bool:
    """Whether `change` declares `earlier`, or names its headers or functions."""
    declared = re.findall(r"^Depends-on: (.*)", change.body, re.M)
    if earlier.subject in declared or "all earlier changes" in declared:
        return True
    if change.revised & earlier.whole.keys():
        return True
    code, old_code = _added_code(change), _added_code(earlier)
    included = _INCLUDE.findall("".join(code.values()))
    if any(path.endswith(f"/{name}") for path in earlier.whole for name in included):
        return True
    for path in code.keys() & old_code.keys():
        # Definitions and includes start in the first column.
        defined = re.findall(r"^(?:\w[^(\n]*?)?\b(\w+)\(", old_code[path], re.M)
        if set(defined) & set(re.findall(r"\w+", code[path])):
            return True
        if "#include" in old_code[path]:
            return True
    return False


def _uses_revision(
    change: Change, earlier: Change, includes: dict[str, set[str]]
) -> bool:
    """Whether `change` names what `earlier` declares in a header that it revises.

    `includes` has the headers that the series includes in each file.
    """
    for header in earlier.revised:
        declared = _added_code(earlier).get(header, "")
        names = set(re.findall(r"^ {0,2}\w[^(=\n]*?\b(\w+)\(", declared, re.M))
        for path, text in _added_code(change).items() if names else ():
            sees = any(header.endswith(f"/{name}") for name in includes[path])
            if sees and names.intersection(re.findall(r"\w+", text)):
                return True
    return False


def _added_code(change: Change) -> dict[str, str]:
    """The C++ that a change adds, by file."""
    code = {path: decode(file.data) for path, file in change.whole.items()}
    for path, diff in split_diff(change.diff).items():
        code[path] = "".join(re.findall(r"^\+(?!\+\+ )(.*\n)", diff, re.M))
    return {
        path: text
        for path, text in code.items()
        if path.endswith((".cpp", ".h")) and "/test/" not in path
    }
