"""Copies a toolchain into a prefix, or into a relocatable archive."""

import platform
import shutil
from pathlib import Path

from ..core.errors import ForkError, listing
from ..core.files import fresh_folder
from ..core.process import capture, step
from ..core.upstream import Upstream
from .contents import Contents


def install(contents: Contents, prefix: Path) -> None:
    """The programs find their libraries and headers relative to themselves."""
    files = {name: file for name, file in contents.items() if isinstance(file, Path)}
    if absent := [str(file) for file in files.values() if not file.is_file()]:
        raise ForkError(f"the build lacks these files:{listing(absent)}")
    # Debian's files, which the quick build uses, have several names under /usr.
    if same := [name for name, file in files.items() if _is_same(file, prefix / name)]:
        raise ForkError(
            f"installing in {prefix} would replace files that the build uses:"
            + listing(same),
            "Name another --prefix.",
        )
    for name, source in contents.items():
        target = prefix / name
        target.parent.mkdir(parents=True, exist_ok=True)
        # Writing in place would follow a link, or break a program that is running.
        target.unlink(missing_ok=True)
        if isinstance(source, str):
            target.symlink_to(source)
        else:
            # The copy's time is new, or ccache would take this clang for Debian's.
            shutil.copyfile(source, target)
            target.chmod(0o755 if source.stat().st_mode & 0o100 else 0o644)


def _is_same(source: Path, target: Path) -> bool:
    """Whether removing `target` would remove `source`."""
    return target.exists() and target.parent.resolve() / target.name == source.resolve()


def pack(contents: Contents, pin: Upstream, folder: Path) -> Path:
    """Writes the archive into `folder`, and returns its path."""
    name = f"llvm-folds-{pin.version}-{platform.machine()}-linux"
    staging = fresh_folder(folder / "package")
    with step(f"Packing {name}.tar.gz"):
        install(contents, staging / name)
        flags = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX"]
        capture(["tar", *flags, "-czf", "partial.tar.gz", name], cwd=staging)
    packed = (staging / "partial.tar.gz").replace(folder / f"{name}.tar.gz")
    shutil.rmtree(staging)
    return packed
