"""Carries the series to another release of upstream, by three-way merge."""

import json
import re
from pathlib import Path
from typing import Any

from ..core import upstream
from ..core.errors import ForkError, listing
from ..core.files import write_if_changed
from ..core.git import BASE, Git, decode, encode
from ..core.layout import Layout
from ..core.process import say, step
from . import base, sync
from .download import sha256

_NEXT = "refs/fork/next-base"
_FLAGS = ["--merge", "--empty=drop", "--reapply-cherry-picks"]


def _plan_file(git: Git) -> Path:
    return git.path / sync.REBASE_PLAN


def start(layout: Layout, source: Path) -> None:
    git = Git(layout.work_tree)
    if _plan_file(git).exists():
        raise ForkError(
            "a rebase of the series is under way",
            "Run `utils/fork rebase` with --continue or --abort.",
        )
    sync.saved_series(layout)
    version = base.commit(git, source, _NEXT)
    plan = {
        "version": version,
        "archive": [source.name, sha256(source)] if source.is_file() else None,
        "old_base": git("rev-parse", BASE),
        "old_head": git("rev-parse", "HEAD"),
        "old_pin": decode((layout.root / upstream.FILE).read_bytes()),
    }
    write_if_changed(_plan_file(git), json.dumps(plan).encode())
    resume(layout)


def resume(layout: Layout) -> None:
    git = Git(layout.work_tree)
    plan = _load_plan(git)
    with step(f"Rebasing onto LLVM {plan['version']}"):
        if sync.operation_in_progress(git):
            _commit_resolution(git)
            _rebase(git, "--continue")
        elif not git.succeeds("merge-base", "--is-ancestor", _NEXT, "HEAD"):
            _rebase(git, *_FLAGS, "--onto", _NEXT, plan["old_base"])
    try:
        git("tag", "-f", BASE, _NEXT)
        _pin(layout.root, plan["version"], plan["archive"])
        sync.save(layout, rebasing=True)
    except ForkError as error:
        _restore_base(layout, plan)
        raise ForkError(
            f"the series is rebased, but cannot be saved: {error.cause}",
            "Undo or commit that and run `utils/fork rebase --continue`; or give up "
            "with --abort.",
        ) from None
    before = git("log", "--format=%s", f"{plan['old_base']}..{plan['old_head']}")
    after = git("log", "--format=%s", f"{BASE}..").splitlines()
    for subject in reversed(before.splitlines()):
        if subject not in after:
            print(f"became empty and was dropped: {subject}")
    _plan_file(git).unlink()
    if not upstream.load(layout.root).sources:
        say(f"==> Add a [[source]] to {upstream.FILE}, or new clones need --source")
    say(f"==> The series is now on LLVM {plan['version']}; review and commit it here")


def abort(layout: Layout) -> None:
    git = Git(layout.work_tree)
    plan = _load_plan(git)
    if sync.operation_in_progress(git):
        git("rebase", "--abort")
    if sync.Agreement.load(git).head != plan["old_head"]:
        raise ForkError(
            "the rebased series is already saved", "Run: utils/fork rebase --continue"
        )
    if (head := git("rev-parse", "HEAD")) != plan["old_head"]:
        git("reset", "-q", "--keep", plan["old_head"])
        say(f"==> The rebased series was at {head}")
    _restore_base(layout, plan)
    _plan_file(git).unlink()


def _restore_base(layout: Layout, plan: dict[str, Any]) -> None:
    Git(layout.work_tree)("tag", "-f", BASE, plan["old_base"])
    write_if_changed(layout.root / upstream.FILE, encode(plan["old_pin"]))


def _load_plan(git: Git) -> dict[str, Any]:
    if not _plan_file(git).exists():
        raise ForkError(
            "no rebase of the series is under way",
            "Start one with: utils/fork rebase --source PATH",
        )
    plan: dict[str, Any] = json.loads(_plan_file(git).read_text())
    return plan


def _commit_resolution(git: Git) -> None:
    """`git rebase --continue` would drop the lines of a message that start with #."""
    is_resolved = git.resolve("REBASE_HEAD") and git.succeeds("diff", "--quiet")
    if is_resolved and not git.succeeds("diff", "--quiet", "--cached"):
        git("commit", "-q", "--cleanup=verbatim", "--reuse-message=REBASE_HEAD")


def _rebase(git: Git, *arguments: str) -> None:
    done = git.run("rebase", *arguments, check=False)
    if done.returncode:
        conflicts = git.fields("diff", "--name-only", "--diff-filter=U")
        said = conflicts or decode(done.stderr or done.stdout).splitlines()
        where = ""
        if git.resolve("REBASE_HEAD"):
            where = f" at '{git('log', '-1', '--format=%s', 'REBASE_HEAD')}'"
        raise ForkError(
            f"the rebase stopped{where}{', with conflicts in' * bool(conflicts)}:"
            + listing(said),
            f"Resolve this in {git.path}, `git add` the files, and run "
            "`utils/fork rebase --continue`; or give up with --abort.",
        )


def _pin(root: Path, version: str, archive: list[str] | None) -> None:
    """Rewrites upstream.toml for the new release, keeping its opening comment."""
    path = root / upstream.FILE
    if not archive and upstream.load(root).version == version:
        return
    comment = re.match(r"(#.*\n)*", path.read_text(encoding="utf-8-sig"))
    assert comment
    tag = f"llvmorg-{version}"
    text = f'{comment[0]}version = "{version}"\ntag = "{tag}"\n'
    if archive:
        file, digest = archive
        url = f"https://github.com/llvm/llvm-project/releases/download/{tag}/{file}"
        text += f'\n[[source]]\nurl = "{url}"\nfile = "{file}"\nsha256 = "{digest}"\n'
    write_if_changed(path, text.encode())
