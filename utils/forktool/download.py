"""Fetches and checks the pinned source archive, and fetches Debian's packages."""

import hashlib
import http.client
import re
import shutil
import tempfile
import urllib.error
import urllib.request
from collections.abc import Sequence
from pathlib import Path

from .errors import ForkError, listing
from .files import require_space
from .process import capture, output, say, step
from .upstream import Source, Upstream


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch(pin: Upstream, cache: Path) -> Path:
    for source in pin.sources:
        if (cached := cache / source.file).is_file():
            if sha256(cached) == source.sha256:
                return cached
            say(f"{cached} has a bad checksum; fetching it again")
            cached.unlink()
    require_space(cache, 0.5, "the download")
    failures = []
    for source in pin.sources:
        try:
            return _fetch(source, cache)
        except ForkError as error:
            failures.append(f"{source.file}: {error}")
    if not pin.sources:
        raise ForkError(
            f"upstream.toml has no [[source]] for LLVM {pin.version}",
            f"Add one, or give an archive or a checkout of {pin.tag} with --source.",
        )
    raise ForkError(
        f"cannot get the source of LLVM {pin.version}:{listing(failures)}",
        "Check the network and run the command again, or give an archive or a "
        f"checkout of {pin.tag} with --source PATH.",
    )


def _fetch(source: Source, cache: Path) -> Path:
    with tempfile.TemporaryDirectory(dir=cache, prefix="partial-") as name:
        file = Path(name) / source.file
        with step(f"Downloading {source.file}"):
            if source.url:
                _from_url(source.url, file)
            else:
                debian_source(source.debian, file.parent)
        if not file.is_file():
            raise ForkError(
                f"the source package {source.debian} is now another release"
            )
        if (found := sha256(file)) != source.sha256:
            raise ForkError(f"bad checksum {found}; upstream.toml has {source.sha256}")
        return file.replace(cache / source.file)


def _from_url(url: str, file: Path) -> None:
    try:
        with urllib.request.urlopen(url, timeout=60) as reply, file.open("wb") as out:
            shutil.copyfileobj(reply, out)
    except (
        urllib.error.URLError,
        http.client.HTTPException,
        ConnectionError,
        TimeoutError,
    ) as error:
        raise ForkError(str(error)) from None


def debian_binaries(packages: Sequence[str], folder: Path) -> None:
    """Unpacks binary packages into `folder`, as if that were the root."""
    capture(["apt-get", "download", *packages], cwd=folder)
    for package in folder.glob("*.deb"):
        capture(["dpkg-deb", "-x", package, folder])
        package.unlink()


def debian_source(package: str, folder: Path) -> None:
    """Runs `apt-get source` with private lists, leaving the system's alone."""
    for name in ("parts", "lists/partial", "cache/archives/partial"):
        (folder / name).mkdir(parents=True)
    for i, system_list in enumerate(_system_lists()):
        text = as_source_list(system_list.read_text())
        (folder / "parts" / f"{i}{system_list.suffix}").write_text(text)
    apt = [
        "apt-get",
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::Etc::SourceParts={folder / 'parts'}",
        f"-oDir::State::Lists={folder / 'lists'}",
        f"-oDir::Cache={folder / 'cache'}",
    ]
    # A third party's repository may have no sources, which is no obstacle.
    capture([*apt, "update"], check=False)
    capture([*apt, "source", "--download-only", package], cwd=folder)


def _system_lists() -> list[Path]:
    keys = ["FILE", "Dir::Etc::SourceList/f", "PARTS", "Dir::Etc::SourceParts/d"]
    settings = output(["apt-config", "shell", *keys])
    file, parts = map(Path, re.findall(r"='(.*)'", settings))
    lists = [file, *sorted(parts.glob("*.list")), *sorted(parts.glob("*.sources"))]
    return [path for path in lists if path.is_file()]


def as_source_list(text: str) -> str:
    """Turns an APT list, in either format, into one of source packages."""
    text = re.sub(r"(?mi)^Types:.*$", "Types: deb-src", text)
    text = re.sub(r"(?m)^[ \t]*deb-src[ \t].*$", "", text)
    return re.sub(r"(?m)^[ \t]*deb(?=[ \t])", "deb-src", text)
