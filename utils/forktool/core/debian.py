"""Fetches Debian's packages without installing them."""

import re
from collections.abc import Sequence
from pathlib import Path

from .process import capture, output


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
