"""File operations that survive an interruption."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import ForkError


def write_if_changed(path: Path, data: bytes, executable: bool = False) -> None:
    """Replaces a file atomically, and keeps its time stamp if it is the same."""
    if not (path.is_file() and path.read_bytes() == data):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    if is_executable(path) != executable:
        path.chmod(path.stat().st_mode & ~0o111 | (0o111 if executable else 0))


def is_executable(path: Path) -> bool:
    return bool(path.stat().st_mode & 0o100)


def symlink(link: Path, target: Path) -> None:
    if not (link.is_symlink() and link.readlink() == target):
        link.unlink(missing_ok=True)
        link.symlink_to(target)


def fresh_folder(path: Path) -> Path:
    """Empties a folder that holds only what this tool can make again."""
    if os.path.lexists(path):
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def make_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Makes a folder that is kept, and that appears only when it is complete."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as place:
            (unfinished := Path(place) / folder.name).mkdir()
            fill(unfinished)
            unfinished.rename(folder)
    return folder


def require_space(folder: Path, gigabytes: float, purpose: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    free = shutil.disk_usage(folder).free / 1e9
    if free < gigabytes:
        raise ForkError(
            f"{purpose} needs {gigabytes:g} GB in {folder}, but {free:.1f} GB is free",
            "Free some disk space and run the command again.",
        )
