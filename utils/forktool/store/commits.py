"""Changes as git commits, and back. Neither direction touches a checked-out file."""

import re
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from ..core.errors import ForkError, listing
from ..core.git import ABSENT, BASE, Entry, Git, decode, encode
from .change import Change, File, Files, can_be_whole
from .naming import patch_path

_SCRATCH_REF = "refs/fork/series"
# A fixed date makes the commits a function of the series alone.
_DATE = "1736812800 +0000"
_MODES = {"100644": False, "100755": True}


class DoesNotApply(ForkError):
    pass


def edited_paths(change: Change) -> set[str]:
    return set(re.findall(r"^diff --git a/(.+) b/\1$", change.diff, re.M))


def check_base(git: Git, changes: list[Change], base: str = BASE) -> None:
    """Checks that the files which the series touches are those it was made for."""
    wanted = {path: blob for change in changes for path, blob in change.base.items()}
    added = {p for change in changes for p in change.whole.keys() - change.replaced}
    found = git.entries(base, wanted.keys() | added)
    wrong = [p for p, blob in wanted.items() if found.get(p, ABSENT).blob != blob]
    if wrong := sorted([*wrong, *(added & found.keys())]):
        raise ForkError(
            "the upstream source differs from the one that the series was made "
            f"for, in:{listing(wrong)}",
            "Use a pristine copy of the release in upstream.toml. To move the "
            "series to another, run: utils/fork rebase --source PATH",
        )


def make(git: Git, changes: list[Change], base: str = BASE) -> str:
    """Commits the changes on top of `base`, and returns the last commit."""
    start = git("rev-parse", f"{base}^{{commit}}")
    script = [f"reset {_SCRATCH_REF}\nfrom {start}\n".encode()]
    with tempfile.TemporaryDirectory() as folder:
        # An index of the edited files alone keeps each step fast.
        index = git.with_env(GIT_INDEX_FILE=str(Path(folder) / "index"))
        originals = git.entries(base, {p for c in changes for p in edited_paths(c)})
        _update_index(index, originals)
        revised = {path for change in changes for path in change.revised}
        for i, change in enumerate(changes):
            _require_no_holder(changes[:i], change)
            script.append(_commit_command(change, _apply(index, change)))
            stage(index, {p: change.whole[p] for p in revised & change.whole.keys()})
    with git.fast_import() as git_input:
        git_input.write(b"".join(script))
    return git("rev-parse", _SCRATCH_REF)


def stage(index: Git, files: Files) -> None:
    entries = {
        path: Entry(
            "100755" if file.executable else "100644",
            index("hash-object", "-w", "--stdin", stdin=file.data),
        )
        for path, file in files.items()
    }
    if entries:
        _update_index(index, entries)


def _update_index(index: Git, entries: Mapping[str, Entry]) -> None:
    rows = [f"{mode} {blob}\t{path}\0" for path, (mode, blob) in entries.items()]
    index("update-index", "-z", "--index-info", stdin=encode("".join(rows)))


def _require_no_holder(earlier: list[Change], change: Change) -> None:
    """A diff against upstream's text would undo a whole file."""
    paths = edited_paths(change) - change.revised
    for holder in earlier:
        if held := paths & holder.whole.keys():
            raise DoesNotApply(
                f"{change.patch} edits what {holder.patch} holds whole:"
                + listing(sorted(held)),
                "Put it before that change in `series`, or edit the whole file.",
            )


def _apply(index: Git, change: Change) -> dict[str, Entry]:
    """Applies a change's diff to the index, and returns the files that it edits."""
    if not change.diff:
        return {}
    flags = ["--cached", "--whitespace=nowarn"]
    done = index.run("apply", *flags, stdin=encode(change.diff), check=False)
    if done.returncode:
        raise DoesNotApply(
            f"{change.patch} does not apply:"
            + listing(decode(done.stderr).splitlines()),
            "Correct the patch or its place in `series`, or restore it with git.",
        )
    paths = edited_paths(change)
    rows = [row.split(maxsplit=3) for row in index.fields("ls-files", "-s", *paths)]
    return dict.fromkeys(paths, ABSENT) | {r[3]: Entry(r[0], r[1]) for r in rows}


def _commit_command(change: Change, edits: Mapping[str, Entry]) -> bytes:
    def data(content: bytes) -> bytes:
        return b"data %d\n%b\n" % (len(content), content)

    who = f"{change.author} {_DATE}"
    command = encode(f"commit {_SCRATCH_REF}\nauthor {who}\ncommitter {who}\n")
    command += data(encode(change.message))
    for path, entry in edits.items():
        line = f"M {entry.mode} {entry.blob} {path}" if entry.exists else f"D {path}"
        command += encode(line + "\n")
    for path, file in change.whole.items():
        command += encode(f"M {755 if file.executable else 644} inline {path}\n")
        command += data(file.data)
    return command


def listed(git: Git, head: str = "HEAD") -> list[str]:
    """The commits of the series, oldest first."""
    if not git.succeeds("merge-base", "--is-ancestor", BASE, head) or git(
        "rev-list", "--merges", f"{BASE}..{head}"
    ):
        raise ForkError(
            f"the commits in {git.path} are not a straight line from the tag {BASE}",
            f"Make them one there with: git rebase {BASE}",
        )
    return git("rev-list", "--reverse", f"{BASE}..{head}").split()


def read(
    git: Git,
    patches: Mapping[str, str],
    replaced: Mapping[str, str],
    whole: Collection[str],
) -> list[Change]:
    """The commits as changes.

    `patches` maps known subjects to their patch files, and `replaced` each upstream
    file that is stored whole to the subject that held it. A file in `whole` goes to
    the last change that edits it. Edits before and after a file's holder are diffs.
    """
    steps = [
        (commit, _read_message(git, commit), git.difference(f"{commit}^", commit))
        for commit in listed(git)
    ]
    holders: dict[str, str | None] = {}
    paths = {path for _, _, touched in steps for path in touched}
    originals = git.entries(BASE, paths)
    for path in filter(can_be_whole, paths):
        # The changes since which it has been an ordinary file.
        editors: list[str] = []
        for _, change, touched in steps:
            if path in touched:
                is_file = touched[path][1].mode in _MODES
                editors = [*editors, change.subject] if is_file else []
        if editors and path not in originals:
            holders[path] = editors[0]
        elif editors and path in whole:
            holders[path] = editors[-1]
        elif path in replaced:
            holders[path] = _holder(editors, replaced[path], patches)
    changes: list[Change] = []
    held: set[str] = set()
    for commit, change, touched in steps:
        change.revised = touched.keys() & held
        for path, (_, new) in touched.items():
            if path in originals and path not in held:
                change.base[path] = originals[path].blob
            if holders.get(path) == change.subject:
                change.whole[path] = _file(git, new)
                held.add(path)
        edited = touched.keys() - change.whole.keys()
        change.diff = diff_between(git, f"{commit}^", commit, edited)
        known = patches.get(change.subject)
        change.patch = known or patch_path(change.subject, touched)
        if any(change.name == other.name for other in changes):
            raise ForkError(
                f"two changes would be named {change.name}",
                f"Give '{change.subject}' another title: git rebase -i {BASE}",
            )
        changes.append(change)
    return changes


def last_states(git: Git, changes: list[Change]) -> Files:
    """The whole files of `changes`, which were read from the commits, at HEAD."""
    files = {path: file for change in changes for path, file in change.whole.items()}
    revised = git.entries("HEAD", {p for change in changes for p in change.revised})
    return files | {path: _file(git, entry) for path, entry in revised.items()}


def _file(git: Git, entry: Entry) -> File:
    return File(git.blob(entry.blob), _MODES[entry.mode])


def _holder(editors: list[str], last: str, known: Collection[str]) -> str | None:
    """Which of a file's editors holds it whole, given the one that `last` did."""
    if last in editors:
        return last
    # The holder was retitled or dropped. Another known change keeps its diff.
    return next((name for name in editors if name not in known), None)


def _read_message(git: Git, commit: str) -> Change:
    author, subject, body = git(
        "log", "-1", "--no-show-signature", "--format=%an <%ae>%n%s%n%b", commit
    ).split("\n", 2)
    if re.match("(fixup|squash|amend)! ", subject):
        raise ForkError(
            f"the series holds no fix-ups, but has '{subject}'",
            f"Fold it into its change: git rebase -i --autosquash {BASE}",
        )
    if not subject or re.search(r"^(---(\s|$)|diff -|Index: )", body, re.M):
        raise ForkError(
            f"the message of {commit[:12]} is empty, or has a line at which git am "
            "would cut it (---, diff - or Index:)",
            f"Reword it, or indent that line: git rebase -i {BASE}",
        )
    body = body.rstrip("\n")
    return Change("", author, subject, f"{body}\n" if body else "")


def diff_between(git: Git, old: str, new: str, paths: Collection[str]) -> str:
    if not paths:
        return ""
    flags = ["-p", "--binary"]
    diff = decode(git.run("diff-tree", *flags, old, new, "--", *sorted(paths)).stdout)
    # Index lines churn. Only a binary patch needs its own.
    return re.sub(r"^index .*\n(?!GIT binary patch)", "", diff, flags=re.M)
