"""Unpacks other people's code from Debian's packages into build/real, once."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from ..core.debian import debian_binaries, debian_source
from ..core.errors import ForkError
from ..core.files import make_once
from ..core.layout import Layout
from ..core.process import capture, step


def binary(layout: Layout, package: str) -> Path:
    """The files of a binary package, such as usr/share/..., without installing it."""
    return _fetched(layout, package, partial(debian_binaries, [package]))


def source(layout: Layout, package: str, members: Sequence[str] = ()) -> Path:
    """The top of a source package's upstream archive, without Debian's patches.

    `members` are shell patterns for the paths to unpack; none means all.
    """

    def fill(folder: Path) -> None:
        with TemporaryDirectory(dir=folder.parent) as name:
            debian_source(package, Path(name))
            _untar(Path(name), "*.orig.tar.*z*", folder, members)

    return _fetched(layout, f"{package}-source", fill)


def archive_in_binary(layout: Layout, package: str, members: Sequence[str]) -> Path:
    """Like `source`, for a binary package that keeps an archive in /usr/src."""

    def fill(folder: Path) -> None:
        with TemporaryDirectory(dir=folder.parent) as name:
            debian_binaries([package], Path(name))
            _untar(Path(name), "usr/src/*/*-dfsg.tar.xz", folder, members)

    # What was unpacked for other members will not do.
    return _fetched(layout, f"{package}-{crc32(repr(members).encode()):08x}", fill)


def _untar(place: Path, pattern: str, folder: Path, members: Sequence[str]) -> None:
    archives = [path for path in place.glob(pattern) if path.suffix != ".asc"]
    if len(archives) != 1:
        raise ForkError(f"it has {len(archives)} archives named {pattern}, not one")
    options = ["--strip-components=1", "--no-same-owner", "--wildcards"]
    patterns = [f"*/{member}" for member in members]
    capture(["tar", "-xf", archives[0], "-C", folder, *options, *patterns])


def _fetched(layout: Layout, name: str, fill: Callable[[Path], None]) -> Path:
    def fetch(folder: Path) -> None:
        try:
            with step(f"Fetching {name}"):
                fill(folder)
        except ForkError as error:
            raise ForkError(
                f"cannot fetch {name}: {error}",
                "Check the network, run `apt-get update`, and try again.",
            ) from None

    return once(layout, name, fetch)


def once(layout: Layout, name: str, fill: Callable[[Path], None]) -> Path:
    return make_once(layout.build / "real/packages" / name, fill)
