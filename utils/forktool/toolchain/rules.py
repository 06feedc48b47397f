"""cmake/quick-build.toml: the edits that the quick build takes on trust."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import ForkError, listing
from ..core.git import BASE, Git, decode, encode
from ..core.upstream import read_toml
from .stock import USE_FULL_BUILD

FILE = "cmake/quick-build.toml"


@dataclass
class Rule:
    units: list[str] = field(default_factory=list)
    # The fingerprints of the edits for which those units are enough.
    covers: set[str] = field(default_factory=set)


def load(root: Path) -> dict[str, Rule]:
    """Maps an edited file, or "" for always, to its rule."""
    rules = {"": Rule()}
    for entry in read_toml(root / FILE).get("rebuild", []):
        if "units" not in entry or not entry.get("why"):
            raise ForkError(f"each [[rebuild]] in {FILE} needs `units` and `why`")
        rule = rules.setdefault(entry.get("edit", ""), Rule())
        rule.units += entry["units"]
        rule.covers.update(entry.get("covers", []))
    return rules


def require_covered(git: Git, path: str, rule: Rule) -> None:
    if unknown := [
        f'"{fingerprint}", # {origin}'
        for origin, fingerprint in _edits(git, path)
        if fingerprint not in rule.covers
    ]:
        raise ForkError(
            f"the entry for {path} in {FILE} was not written for these edits:"
            + listing(unknown),
            "If its `why` holds for them, add those lines to its `covers`. If not, "
            f"correct its `units` and `why` first.\n{USE_FULL_BUILD}",
        )


def _edits(git: Git, path: str) -> Iterator[tuple[str, str]]:
    """The origin and fingerprint of each edit of a file.

    Each commit has its own, so that any part of the series can be built.
    """
    flags = ["-U1", "--no-color", "--no-ext-diff"]
    history = ["--reverse", "--first-parent", "--format=%x00%s", f"{BASE}..HEAD"]
    for commit in git("log", *flags, *history, "--", path).split("\0")[1:]:
        yield commit.partition("\n")[0], _fingerprint(commit)
    is_tracked = git("ls-files", "--", path)
    sides = ["HEAD", "--"] if is_tracked else ["--no-index", "--", "/dev/null"]
    if diff := git.run("diff", *flags, *sides, path, check=False).stdout:
        yield "not committed", _fingerprint(decode(diff))


def _fingerprint(diff: str) -> str:
    """Depends on the changed lines and their neighbours, not on their numbers."""
    hunks = re.split(r"^@@ .*\n", diff.rstrip("\n"), flags=re.M)[1:]
    return hashlib.sha256(encode("@".join(hunks))).hexdigest()[:12]
