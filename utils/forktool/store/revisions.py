"""Whole files that later changes revise.

The repository holds such a file in its last state. Each revision is a diff in its own
change, so undoing those, last first, gives every earlier state.
"""

import tempfile
from pathlib import Path

from ..core.errors import ForkError, listing
from ..core.git import Git, decode, encode
from .change import Change, File, join_diffs, split_diff
from .commits import diff_between, stage


def rewind(changes: list[Change]) -> None:
    """Puts each whole file back into the state in which its own change leaves it."""
    holders: dict[str, Change] = {}
    for change in changes:
        if unheld := change.revised - holders.keys():
            raise ForkError(
                f"{change.patch} revises what no earlier change holds whole:"
                + listing(sorted(unheld)),
                "Put it after the change that adds the file in `series`.",
            )
        holders |= dict.fromkeys(change.whole, change)
    if not (paths := {path for change in changes for path in change.revised}):
        return
    with tempfile.TemporaryDirectory() as folder:
        git = Git(Path(folder))
        git("init", "-q", "--template=")
        stage(git, {path: holders[path].whole[path] for path in paths})
        for change in reversed(changes):
            if change.revised:
                _undo(git, change)
        for path, entry in git.entries(git("write-tree"), paths).items():
            file = File(git.blob(entry.blob), entry.mode == "100755")
            holders[path].whole[path] = file


def _undo(git: Git, change: Change) -> None:
    """Takes a change's revisions out of the index."""
    diffs = split_diff(change.diff)
    undone = join_diffs({p: diff for p, diff in diffs.items() if p in change.revised})
    after = git("write-tree")
    # One line of context is enough, so that the file can be edited near a revision.
    flags = ["--reverse", "--cached", "-C1", "--whitespace=nowarn"]
    done = git.run("apply", *flags, stdin=encode(undone), check=False)
    if done.returncode:
        raise ForkError(
            f"a whole file lacks the lines that {change.patch} gives it:"
            + listing(decode(done.stderr).splitlines()),
            "Make the same edit in that patch, or restore the file with git and "
            "edit it in build/llvm-project.",
        )
    # With its context brought up to date, the diff leads to exactly `after`.
    exact = diff_between(git, git("write-tree"), after, change.revised)
    kept = {p: diff for p, diff in diffs.items() if p not in change.revised}
    change.diff = join_diffs(kept | split_diff(exact))
