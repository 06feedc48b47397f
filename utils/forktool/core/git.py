"""Git, isolated from all of the user's configuration that could alter a patch."""

import contextlib
import os
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO, NamedTuple

from .process import capture, failure

# The tag on the pristine upstream commit of a work tree.
BASE = "base"

# These override the work tree's own configuration, which its user may edit.
_SETTINGS = {
    "core.autocrlf": "false",
    "core.attributesFile": os.devnull,
    "core.hooksPath": os.devnull,
    "core.quotePath": "false",
    "commit.gpgSign": "false",
    "tag.gpgSign": "false",
    "diff.algorithm": "myers",
    "diff.context": "3",
    "diff.interHunkContext": "0",
    "diff.noprefix": "false",
    "diff.renames": "false",
    "checkout.workers": "0",
    "pack.compression": "1",
    "gc.auto": "0",
    "maintenance.auto": "false",
}

# The user decides whose repositories to trust, and which stray files to ignore.
_INHERITED = r"^(safe\.directory|core\.excludesfile)$"

_IDENTITY = {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in {"NAME": "llvm-folds", "EMAIL": ""}.items()
}


def decode(data: bytes) -> str:
    """Text that `encode` turns back into the same bytes."""
    return data.decode(errors="surrogateescape")


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Entry(NamedTuple):
    mode: str
    blob: str

    @property
    def exists(self) -> bool:
        return self != ABSENT


ABSENT = Entry("000000", "0" * 40)


@dataclass(frozen=True)
class Git:
    path: Path
    env: Mapping[str, str] = field(default_factory=dict)

    def with_env(self, **env: str) -> "Git":
        return Git(self.path, {**self.env, **env})

    def run(
        self, *args: str | Path, stdin: bytes = b"", check: bool = True
    ) -> "subprocess.CompletedProcess[bytes]":
        env = self._env()
        return capture(["git", *args], cwd=self.path, stdin=stdin, env=env, check=check)

    def start(self, *args: str, stderr: int | None = None) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        return subprocess.Popen(
            ["git", *args],
            cwd=self.path,
            env=self._env(),
            stdin=pipe,
            stdout=pipe,
            stderr=stderr,
        )

    @contextlib.contextmanager
    def fast_import(self) -> Iterator[IO[bytes]]:
        """The input of `git fast-import`. After an exception no ref has moved."""
        flags = ["--quiet", "--force", "--done", "--depth=0"]
        with self.start("fast-import", *flags, stderr=subprocess.STDOUT) as child:
            assert child.stdin
            with contextlib.suppress(BrokenPipeError):
                yield child.stdin
                child.stdin.write(b"\ndone\n")
            said = decode(child.communicate()[0])
        if child.returncode:
            raise failure(["git", "fast-import"], said)

    @cached_property
    def _settings(self) -> list[tuple[str, str]]:
        query = ["git", "config", "-z", "--get-regexp", _INHERITED]
        found = capture(query, cwd=self.path, check=False).stdout
        rows = [row.partition("\n") for row in decode(found).split("\0")[:-1]]
        return [*((key, value) for key, _, value in rows), *_SETTINGS.items()]

    def _env(self) -> dict[str, str]:
        env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
        env.update(
            _IDENTITY,
            GIT_CONFIG_GLOBAL=os.devnull,
            GIT_CONFIG_NOSYSTEM="1",
            GIT_CONFIG_COUNT=str(len(self._settings)),
            # A damaged work tree must not make git act on the enclosing checkout.
            GIT_CEILING_DIRECTORIES=str(self.path.resolve().parent),
            GIT_EDITOR="true",
            GIT_LITERAL_PATHSPECS="1",
            LC_ALL="C",
        )
        for i, (key, value) in enumerate(self._settings):
            env[f"GIT_CONFIG_KEY_{i}"], env[f"GIT_CONFIG_VALUE_{i}"] = key, value
        return env | dict(self.env)

    def __call__(self, *args: str | Path, stdin: bytes = b"") -> str:
        """The command's output without its last newline."""
        return decode(self.run(*args, stdin=stdin).stdout).removesuffix("\n")

    def succeeds(self, *args: str | Path) -> bool:
        return self.run(*args, check=False).returncode == 0

    def fields(self, command: str, *args: str | Path) -> list[str]:
        """The NUL-separated output of a command that takes -z."""
        return self(command, "-z", *args).split("\0")[:-1]

    def resolve(self, revision: str) -> str | None:
        done = self.run("rev-parse", "-q", "--verify", revision, check=False)
        return None if done.returncode else done.stdout.decode().strip()

    def untracked(self) -> list[str]:
        return self.fields("ls-files", "--others", "--exclude-standard")

    def changed_since(self, revision: str) -> dict[str, str]:
        """Maps each file that differs from `revision` on disk to A, M or D."""
        words = self.fields("diff", "--name-status", revision, "--")
        changed = dict(zip(words[1::2], words[::2]))
        return changed | {path: "A" for path in self.untracked()}

    def blob(self, name: str) -> bytes:
        return self.run("cat-file", "blob", name).stdout

    def entries(self, revision: str, paths: Iterable[str]) -> dict[str, Entry]:
        """The mode and hash of those of `paths` that `revision` has."""
        names = sorted(paths)
        rows = self.fields("ls-tree", revision, "--", *names) if names else []
        split = [row.split(maxsplit=3) for row in rows]
        return {path: Entry(mode, blob) for mode, _, blob, path in split}

    def difference(self, old: str, new: str) -> dict[str, tuple[Entry, Entry]]:
        """Each file that differs between two commits, before and after."""
        words = self.fields("diff-tree", "-r", old, new)
        rows = zip(words[1::2], (word[1:].split() for word in words[::2]))
        return {p: (Entry(r[0], r[2]), Entry(r[1], r[3])) for p, r in rows}
