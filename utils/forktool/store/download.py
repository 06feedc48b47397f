"""Fetches and checks the pinned source archive."""

import hashlib
import http.client
import shutil
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from ..core.debian import debian_source
from ..core.errors import ForkError, listing
from ..core.files import require_space
from ..core.process import say, step
from ..core.upstream import Source, Upstream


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
