"""Turns an archive or a checkout of upstream into a git commit."""

import contextlib
import lzma
import re
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ..core.errors import ForkError
from ..core.git import Git, encode
from ..core.process import step

_VERSION_FILE = "cmake/Modules/LLVMVersion.cmake"
_CURE = "Give an archive or a checkout of llvm-project with --source PATH."


def commit(git: Git, source: Path, ref: str) -> str:
    """Points `ref` at a root commit of `source`, and returns LLVM's version."""
    git("update-ref", "-d", ref)
    header = f"commit {ref}\ncommitter llvm-folds <> 0 +0000\ndata 9\nUpstream\n\n"
    # Streaming into one pack is several times faster than `git add`.
    with step(f"Importing {source}"), git.fast_import() as git_input:
        git_input.write(header.encode())
        try:
            with _as_tar(source) as tar:
                _import_members(tar, git_input)
        except (tarfile.TarError, EOFError, lzma.LZMAError) as error:
            raise ForkError(f"{source} is not a whole archive: {error}", _CURE)
    shown = git.run("show", f"{ref}:{_VERSION_FILE}", check=False).stdout.decode()
    numbers = re.findall(r"set\(LLVM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)\)", shown)
    if len(numbers) != 3:
        raise ForkError(f"{source} has no {_VERSION_FILE} with a version", _CURE)
    return ".".join(numbers)


@contextlib.contextmanager
def _as_tar(source: Path) -> Iterator[tarfile.TarFile]:
    """A stream of the source's files, all under one top folder."""
    if not source.exists():
        raise ForkError(f"{source} does not exist", _CURE)
    if (source / ".git").exists():
        git = Git(source)
        git("rev-parse", "--verify", "HEAD")  # Fails with git's own reason and cure.
        reader = git.start("archive", "--prefix=top/", "HEAD")
    elif source.is_dir():
        command = ["tar", "-c", "--hard-dereference", "-C", str(source), "."]
        reader = subprocess.Popen(command, stdout=subprocess.PIPE)
    else:
        # Decompressing in another process uses a second core.
        command = ["xz", "-dcf", str(source)]
        reader = subprocess.Popen(command, stdout=subprocess.PIPE)
    with reader, tarfile.open(fileobj=reader.stdout, mode="r|*") as tar:
        yield tar
        assert reader.stdout
        reader.stdout.read()
    if reader.returncode:
        raise tarfile.ReadError("reading it failed")


def _import_members(tar: tarfile.TarFile, git_input: IO[bytes]) -> None:
    for member in tar:
        path = member.name.partition("/")[2]
        if not path or {".git", ".."} & set(path.split("/")):
            continue
        if member.islnk():
            original = member.linkname.partition("/")[2]
            git_input.write(encode(f'C "{original}" "{path}"\n'))
            continue
        if member.issym():
            mode, data = "120000", encode(member.linkname)
        elif content := tar.extractfile(member):
            mode, data = "755" if member.mode & 0o100 else "644", content.read()
        else:
            continue
        git_input.write(encode(f"M {mode} inline {path}\ndata {len(data)}\n"))
        git_input.write(data)
