"""The compilers under comparison, and the folders that a run uses."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..core.debian import debian_binaries
from ..core.errors import ForkError
from ..core.files import fresh_folder, symlink
from ..core.layout import Layout
from ..core.process import output, say, step
from ..core.upstream import Upstream
from ..toolchain import stock

FORK, STOCK, PEER, GCC = "fork", "LLVM 19", "LLVM 22", "GCC 12"

_PEER_PACKAGES = """clang-22 libclang-common-22-dev libclang-cpp22 libllvm22
    libmlir-22 llvm-22 mlir-22-tools""".split()


@dataclass(frozen=True)
class Setting:
    layout: Layout
    pin: Upstream
    folder: Path
    # The bin folder of each LLVM, or None for one that is absent.
    llvm: dict[str, Path | None]

    @staticmethod
    def make(layout: Layout, pin: Upstream, peer: Path | None) -> "Setting":
        if peer and not (peer / "clang").exists():
            raise ForkError(f"{peer} has no clang", "Give --peer a bin folder.")
        if peer and " 22." not in output([peer / "clang", "--version"]):
            raise ForkError(f"{peer} is not {PEER}", "Give --peer its bin folder.")
        llvm = {
            STOCK: stock.prefix(pin) / "bin",
            PEER: peer or _unpack_peer(layout.downloads / "llvm-22"),
            FORK: layout.toolchain() / "bin",
        }
        return Setting(layout, pin, fresh_folder(layout.build / "bench"), llvm)

    def kernels(self, suite: str) -> list[Path]:
        return sorted((self.layout.root / "utils/benchmarks" / suite).iterdir())

    def tool(self, compiler: str, name: str) -> Path:
        """Raises Absent if the compiler is not installed."""
        folder = self.llvm[compiler]
        if compiler == FORK and name == "mlir-translate":
            return self.tool(STOCK, name)  # The series does not change it.
        if not (folder and (folder / name).exists()):
            raise Absent
        return folder / name


class Absent(Exception):
    pass


def gcc(name: str) -> Path:
    found = shutil.which(name)
    if not (found and re.match(r"12\b", output([found, "-dumpversion"]))):
        raise Absent
    return Path(found)


def _unpack_peer(folder: Path) -> Path | None:
    """Unpacks LLVM 22 instead of installing it: its MLIR conflicts with 19's."""
    inside = "usr/lib/llvm-22"
    if not folder.is_dir():
        partial = fresh_folder(folder.with_suffix(".partial"))
        try:
            with step(f"Downloading {PEER}"):
                debian_binaries(_PEER_PACKAGES, partial)
        except ForkError as error:
            say(f"{PEER} is absent: {error}")
            return None
        for library in partial.glob("usr/lib/*-linux-gnu/lib*.so.22*"):
            link = partial / inside / "lib" / library.name
            if not link.exists():
                symlink(link, "../.." / library.relative_to(partial / "usr/lib"))
        partial.rename(folder)
    return folder / inside / "bin"
