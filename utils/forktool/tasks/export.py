"""Writes changes as the mail that `git am -k` applies upstream."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

from ..core.errors import ForkError
from ..core.git import BASE, Git
from ..core.process import say
from ..store import commits
from ..store.change import Change, File
from ..toolchain.scratch import Scratch
from .regenerate import is_generated, regenerate
from .testing import lit_tests_among


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ForkError(
            f"{folder} exists and is not an empty folder",
            "Name a new folder, so that no old patch is mixed in or overwritten.",
        )


def write(git: Git, changes: list[Change], folder: Path) -> None:
    head = commits.make(git, changes)
    flags = ["-k", "--binary", "--no-signature", "--always", f"-o{folder.resolve()}"]
    git("format-patch", *flags, f"{BASE}..{head}")
    apply = f"git am -k --keep-cr {shlex.quote(str(folder))}/*.patch"
    say(f"==> Wrote {len(changes)} patches; apply them with: {apply}")


def with_precommits(
    scratch: Scratch, changes: list[Change], chosen: list[Change]
) -> list[Change]:
    """Puts before each chosen change a commit of its tests with the old output."""
    result = []
    for i, change in enumerate(changes):
        tests = lit_tests_among(change.whole) if change in chosen else []
        if tests := [path for path in tests if is_generated(change.whole[path].data)]:
            scratch.switch(commits.make(scratch.git, changes[:i]))
            result += _precommit(scratch, change, tests)
        result.append(change)
    return result


def _precommit(scratch: Scratch, change: Change, tests: list[str]) -> list[Change]:
    tools, old = scratch.build().bin, {}
    for path in tests:
        file = scratch.tree / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(change.whole[path].data)
        try:
            regenerate(scratch.tree, tools, file)
            old[path] = File(file.read_bytes())
        except ForkError:
            say(f"==> {path} has no old output, so it stays with its change")
        finally:
            file.unlink()
    component = re.match(r"(\[[^]]*\])*", change.subject)
    assert component
    title = change.subject[component.end() :].strip()
    subject = f"{component[0]} Precommit tests for '{title}' (NFC)".strip()
    body = "The CHECK lines show the output before that change.\n"
    return (
        [replace(change, subject=subject, body=body, diff="", whole=old)] if old else []
    )
