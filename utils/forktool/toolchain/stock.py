"""Debian's build of the base release, which the quick build links against."""

import shutil
from pathlib import Path

from ..core.errors import ForkError
from ..core.process import output
from ..core.upstream import Upstream

USE_FULL_BUILD = "Build from source instead: utils/fork build --full"


def prefix(pin: Upstream) -> Path:
    """Where the stock tools and libraries are, once their version is checked."""
    config = shutil.which(f"llvm-config-{pin.major}")
    if not config:
        raise ForkError(
            f"the quick build needs Debian's libraries of LLVM {pin.version}, "
            f"and there is no llvm-config-{pin.major}",
            USE_FULL_BUILD,
        )
    version, folder = output([config, "--version", "--prefix"]).splitlines()
    if version != pin.version:
        raise ForkError(
            f"the quick build needs Debian's libraries of LLVM {pin.version}, "
            f"but those in {folder} are {version}",
            USE_FULL_BUILD,
        )
    return Path(folder)
