"""Installs the Debian packages that a command needs."""

import os
import re
import shutil
import sys

from ..core.errors import ForkError
from ..core.process import capture, output, say, stream
from ..core.upstream import Upstream
from . import stock

# N stands for LLVM's major version.
CHECKOUT = "ca-certificates git xz-utils"
FULL_BUILD = "cmake g++ ninja-build zlib1g-dev"
QUICK_BUILD = f"""{FULL_BUILD} clang-N libclang-N-dev libclang-rt-N-dev libedit-dev
    libffi-dev libmlir-N libmlir-N-dev libpolly-N-dev libxml2-dev libz3-dev
    libzstd-dev lld-N llvm-N llvm-N-dev llvm-N-runtime llvm-N-tools mlir-N-tools"""
EXECUTION = "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user"
QUICK_PACKAGE = "clang-tools-N dpkg-dev patchelf"
FULL_PACKAGE = "binutils-dev dpkg-dev"
PACKAGE_TEST = "cmake ninja-build"
TEST = f"{EXECUTION} dpkg-dev g++ z3"
LINT = "clang-format-N clang-tidy-N flake8 mypy"
BENCH = f"{EXECUTION} g++-aarch64-linux-gnu time valgrind"


def ensure(pin: Upstream, *groups: str) -> None:
    """Does nothing on a system without APT: a missing program is reported later."""
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return
    wanted = {name.replace("N", pin.major) for name in " ".join(groups).split()}
    if not (missing := sorted(wanted - _installed())):
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    by_hand = (
        f"Run this as root, then try again:\n  apt-get update && {' '.join(install)}"
    )
    as_root = _as_root()
    if as_root is None:
        raise ForkError("some packages are missing, and sudo is not available", by_hand)
    say(f"==> Installing {' '.join(missing)}")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive"]
    # One unreachable third-party repository is no reason to stop.
    stream([*apt, "apt-get", "update", "-qq"])
    if (libraries := f"llvm-{pin.major}-dev") in missing:
        _require_offered(pin, libraries)
    if not stream([*apt, *install]):
        raise ForkError("APT could not install the packages; see its message", by_hand)


def _installed() -> set[str]:
    """With virtual packages: on arm64, gcc provides gcc-aarch64-linux-gnu."""
    query = ["dpkg-query", "-W", "-f=${db:Status-Status} ${Package},${Provides}\n"]
    rows = re.findall(r"^installed (.*)", output(query), re.M)
    return {name for row in rows for name in re.findall(r"(?:^|,) ?([^ ,]+)", row)}


def _as_root() -> list[str] | None:
    """The prefix that runs a command as root, if there is one."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and (
        sys.stdin.isatty()
        or not capture(["sudo", "-n", "true"], check=False).returncode
    ):
        return ["sudo"]
    return None


def _require_offered(pin: Upstream, package: str) -> None:
    policy = output(["env", "LC_ALL=C", "apt-cache", "policy", package])
    offered = re.search(r"Candidate: (?:\d+:)?([\d.]+)", policy)
    if not offered or offered[1] != pin.version:
        raise ForkError(
            f"the quick build needs Debian's libraries of LLVM {pin.version}, but "
            f"this system offers {offered[1] if offered else f'no {package}'}",
            stock.USE_FULL_BUILD,
        )
