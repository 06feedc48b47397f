"""upstream.toml: the pinned base and its sources."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .errors import ForkError

FILE = "upstream.toml"


@dataclass(frozen=True)
class Source:
    file: str
    sha256: str
    url: str = ""
    debian: str = ""


@dataclass(frozen=True)
class Upstream:
    version: str
    tag: str
    sources: tuple[Source, ...]

    @property
    def major(self) -> str:
        return self.version.split(".")[0]

    @property
    def soversion(self) -> str:
        return self.version.rpartition(".")[0]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise ForkError(
            f"cannot read {path}: {error}", "Correct it, or restore it with git."
        ) from None


def load(root: Path) -> Upstream:
    path = root / FILE
    table = read_toml(path)
    try:
        sources = tuple(Source(**source) for source in table.get("source", []))
        pin = Upstream(table["version"], table["tag"], sources)
        if re.fullmatch(r"\d+\.\d+\.\d+", pin.version) and all(
            bool(source.url) != bool(source.debian) for source in sources
        ):
            return pin
    except (KeyError, TypeError):
        pass
    raise ForkError(
        f"{path} is malformed",
        'It needs a version such as "19.1.7", a tag, and for each [[source]] '
        "a file, a sha256, and either url or debian.",
    )
