"""Keeps the repository and the work tree in step, without losing an edit.

The work tree remembers both sides as they were when they last agreed. A side may be
overwritten only while it is still as it was then.
"""

import hashlib
import json
import os
from collections.abc import Collection
from dataclasses import asdict, dataclass
from pathlib import Path

from ..core import upstream
from ..core.errors import ForkError, listing
from ..core.files import fresh_folder, require_space, write_if_changed
from ..core.git import BASE, Entry, Git, decode
from ..core.layout import Layout
from ..core.process import say, step
from . import base, commits, download, series
from .change import Change, File, Files

REBASE_PLAN = ".git/fork-rebase.json"
WORK_TREE_GIGABYTES = 3.0

_BOTH_EDITED = (
    "Commit your edits in build/llvm-project, then run `utils/fork checkout "
    "--set-aside`. It keeps them on a branch, from which you can cherry-pick."
)


@dataclass
class Agreement:
    """Both sides at the last checkout or save."""

    version: str
    head: str
    digests: dict[str, str]
    patches: dict[str, str]  # The patch file of each subject.
    replaced: dict[str, str]  # The subject that holds each rewritten upstream file.

    @staticmethod
    def load(git: Git) -> "Agreement":
        try:
            return Agreement(**json.loads(Agreement._path(git).read_text()))
        except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
            raise ForkError(
                f"{git.path} is not a work tree that `utils/fork checkout` made",
                "Move it away, if it exists, and run: utils/fork checkout",
            ) from None

    @staticmethod
    def record(git: Git, version: str, files: Files, changes: list[Change]) -> None:
        agreement = Agreement(
            version,
            git("rev-parse", "HEAD"),
            _digests(files),
            {change.subject: change.patch for change in changes},
            {path: c.subject for c in changes for path in sorted(c.replaced)},
        )
        write_if_changed(Agreement._path(git), json.dumps(asdict(agreement)).encode())

    @staticmethod
    def _path(git: Git) -> Path:
        return git.path / ".git/fork-agreement.json"


def _digests(files: Files) -> dict[str, str]:
    return {
        path: hashlib.sha256(file.data).hexdigest() + "x" * file.executable
        for path, file in files.items()
    }


def checkout(layout: Layout, source: Path | None = None, aside: bool = False) -> None:
    """Brings the work tree up to the repository. Unsaved work stays or stops it."""
    pin, files = upstream.load(layout.root), series.read_files(layout.root)
    if not os.path.lexists(layout.work_tree):
        _create(layout, pin, source, series.parse(files))
    git = Git(layout.work_tree)
    last = Agreement.load(git)
    if last.version != pin.version:
        raise ForkError(
            f"{git.path} is LLVM {last.version}, but upstream.toml pins {pin.version}",
            "Move that folder away and run the command again.",
        )
    if last.digests == _digests(files) and not aside:
        return
    changes = series.parse(files)
    commits.check_base(git, changes)
    wanted = commits.make(git, changes)
    _switch(git, last, wanted, aside)
    Agreement.record(git, pin.version, files, changes)
    say(f"==> Applied {len(changes)} changes to {git.path}")


def _create(
    layout: Layout, pin: upstream.Upstream, source: Path | None, changes: list[Change]
) -> None:
    """Makes the pristine work tree aside, so that it appears whole or not at all."""
    source = source or download.fetch(pin, layout.downloads)
    git = Git(fresh_folder(layout.build / "llvm-project.partial"))
    require_space(git.path, WORK_TREE_GIGABYTES, "the work tree")
    git("init", "-q", "--template=", "--initial-branch=fork")
    info = git.path / ".git/info"
    write_if_changed(info / "attributes", b"* -text -ident -filter\n")
    write_if_changed(info / "exclude", b"__pycache__/\n.cache/\n*~\n.*.sw?\n")
    if (version := base.commit(git, source, f"refs/tags/{BASE}")) != pin.version:
        raise ForkError(
            f"{source} is LLVM {version}, but the series is for {pin.version}",
            f"Give --source an archive or a checkout of {pin.tag}.",
        )
    commits.check_base(git, changes)
    with step("Writing the work tree"):
        git("reset", "-q", "--hard", BASE)
    Agreement.record(git, pin.version, {}, [])
    git.path.rename(layout.work_tree)


def _switch(git: Git, last: Agreement, wanted: str, aside: bool) -> None:
    """Moves the work tree to `wanted`, rewriting only the files that differ."""
    require_idle(git)
    head = git("rev-parse", "HEAD")
    difference = git.difference(head, wanted)
    updates = {path: new for path, (_, new) in difference.items()}
    # git does not list those of these that the user ignores.
    in_the_way = {
        path: False
        for path, (old, _) in difference.items()
        if not old.exists and (git.path / path).is_file()
    }
    # A file that already has its new content is from an interrupted run.
    edited = [
        path
        for path, staged in (in_the_way | uncommitted(git)).items()
        if staged or path not in updates or not _holds(git, path, updates[path])
    ]
    if edited or (head not in (last.head, wanted) and not aside):
        what = f"edits:{listing(edited)}" if edited else "commits"
        raise ForkError(
            f"the series has changed here, and {git.path} has unsaved {what}",
            _BOTH_EDITED,
        )
    if head not in (last.head, wanted):
        git("branch", "-f", branch := f"unsaved-{head[:8]}", head)
        say(f"==> Your commits are on the branch {branch}")
    for path, entry in sorted(updates.items(), key=lambda item: item[1].exists):
        _write(git, path, entry)
    git("reset", "-q", wanted)


def _holds(git: Git, path: str, entry: Entry) -> bool:
    file = git.path / path
    if not (entry.exists and file.is_file()):
        return not (entry.exists or file.exists())
    return file.read_bytes() == git.blob(entry.blob)


def _write(git: Git, path: str, entry: Entry) -> None:
    file = git.path / path
    if not entry.exists:
        _remove(file, git.path)
    elif entry.mode == "120000":
        file.unlink(missing_ok=True)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.symlink_to(decode(git.blob(entry.blob)))
    else:
        write_if_changed(file, git.blob(entry.blob), entry.mode == "100755")


def _remove(file: Path, top: Path) -> None:
    """Removes a file, and the folders below `top` that this leaves empty."""
    file.unlink(missing_ok=True)
    for folder in file.parents:
        if folder == top or not folder.is_dir() or any(folder.iterdir()):
            break
        folder.rmdir()


def uncommitted(git: Git) -> dict[str, bool]:
    """Maps each edited or untracked file to whether it has staged edits."""
    rows = git.fields("status", "--porcelain", "--untracked-files=all", "--no-renames")
    return {row[3:]: row[0] not in " ?" for row in rows}


def operation_in_progress(git: Git) -> bool:
    marks = ("rebase-merge", "rebase-apply", "MERGE_HEAD", "CHERRY_PICK_HEAD")
    return any((git.path / ".git" / mark).exists() for mark in marks)


def require_idle(git: Git) -> None:
    if operation_in_progress(git):
        raise ForkError(
            f"a rebase, merge or cherry-pick is under way in {git.path}",
            "Finish or abort it first.",
        )


def _read_commits(git: Git, last: Agreement, whole: Collection[str]) -> list[Change]:
    return commits.read(git, last.patches, last.replaced, whole)


def save(layout: Layout, whole: Collection[str] = (), rebasing: bool = False) -> None:
    """Writes the work tree's commits into the repository."""
    git = Git(layout.work_tree)
    last = Agreement.load(git)
    if not rebasing and (git.path / REBASE_PLAN).exists():
        raise ForkError(
            "a rebase of the series is under way",
            "Run `utils/fork rebase` with --continue or --abort.",
        )
    require_idle(git)
    if edited := uncommitted(git):
        raise ForkError(
            f"only commits are saved, and {git.path} has uncommitted edits:"
            + listing(edited),
            "Commit them there, or undo them, and run `utils/fork save` again.",
        )
    changes, old = _read_commits(git, last, whole), series.read_files(layout.root)
    if missing := set(whole) - {path for change in changes for path in change.whole}:
        raise ForkError(
            f"no change edits these files, so none can be whole:{listing(missing)}",
            "Give --whole a path from the top of the work tree.",
        )
    whole_files = commits.last_states(git, changes)
    new = series.render(changes, whole_files, old.get(series.SERIES, File(b"")))
    # A file that already has its new content is from an interrupted run.
    now = _digests(old)
    if edited_here := sorted(
        path
        for path in now.keys() | last.digests.keys()
        if now.get(path) != last.digests.get(path) and old.get(path) != new.get(path)
    ):
        raise ForkError(
            "saving would overwrite edits made here since the last checkout:"
            + listing(edited_here),
            "Run `utils/fork checkout` to take them into the work tree first.",
        )
    for path, file in new.items():
        write_if_changed(layout.root / path, file.data, file.executable)
    for path in old.keys() - new.keys():
        _remove(layout.root / path, layout.root)
    Agreement.record(git, upstream.load(layout.root).version, new, changes)
    touched = sum(old.get(path) != new.get(path) for path in old.keys() | new.keys())
    say(f"==> Saved {len(changes)} changes; {touched} files differ from before")


def unsaved(layout: Layout) -> list[str]:
    """Describes what the work tree holds that the repository does not."""
    if not os.path.lexists(layout.work_tree):
        return []
    git = Git(layout.work_tree)
    last = Agreement.load(git)
    found = [f"uncommitted: {path}" for path in uncommitted(git)]
    if operation_in_progress(git):
        found.append("an unfinished rebase, merge or cherry-pick")
    elif (git.path / REBASE_PLAN).exists():
        found.append("an unfinished `utils/fork rebase`, to --continue or --abort")
    elif git("rev-parse", "HEAD") != last.head:
        found.append("commits made, changed or dropped since the last save")
    if git.resolve("refs/stash"):
        found.append("a stash")
    return found


def is_behind(layout: Layout) -> bool:
    """Whether the repository has edits that the work tree lacks."""
    if not os.path.lexists(layout.work_tree):
        return True
    last = Agreement.load(Git(layout.work_tree))
    return last.digests != _digests(series.read_files(layout.root))


def saved_series(layout: Layout, source: Path | None = None) -> list[Change]:
    """The series, once it is certain that the work tree holds exactly that."""
    checkout(layout, source)
    if found := unsaved(layout):
        raise ForkError(
            f"{layout.work_tree} has unsaved work:{listing(found)}",
            "Commit it there and run: utils/fork save",
        )
    return series.parse(series.read_files(layout.root))
