"""Packs a toolchain as a Debian package that installs beside Debian's own LLVM."""

import shutil
import time
from pathlib import Path

from ..core.files import fresh_folder
from ..core.process import capture, output, step
from ..core.upstream import Upstream
from .archive import install
from .contents import ALIASES, PROGRAMS, Contents

NAME = "llvm-folds"
_PREFIX = f"usr/lib/{NAME}"
_DESCRIPTION = f"""Clang, LLD, LLVM and MLIR with more folds of masked code and loops
 The tools are in /{_PREFIX}/bin, and in /usr/bin with the suffix -folds."""


def pack(contents: Contents, pin: Upstream, revision: str, folder: Path) -> Path:
    """Writes the package into `folder`, in place of any older one."""
    # The time makes a later package an upgrade, whatever its revision.
    version = f"{pin.version}+{time.strftime('%Y%m%d%H%M', time.gmtime())}.{revision}"
    architecture = output(["dpkg", "--print-architecture"]).strip()
    name = f"{NAME}_{version}_{architecture}.deb"
    staging = fresh_folder(folder / "package")
    root = staging / "debian" / NAME
    with step(f"Packing {name}"):
        install(_placed(contents), root)
        (root / "DEBIAN").mkdir()
        fields = {
            "Package": NAME,
            "Version": version,
            "Architecture": architecture,
            "Maintainer": NAME,
            "Section": "devel",
            "Priority": "optional",
            "Installed-Size": output(["du", "-sk", root]).split()[0],
            "Depends": _dependencies(staging, root),
            "Suggests": "qemu-user",
            "Description": _DESCRIPTION,
        }
        text = "".join(f"{field}: {value}\n" for field, value in fields.items())
        (root / "DEBIAN/control").write_text(text)
        capture(["chmod", "-R", "go=rX,g-s", root])
        flags = ["--root-owner-group", "-Zzstd", "-z9"]
        capture(["dpkg-deb", *flags, "--build", root, staging / name])
    for older in folder.glob(f"{NAME}_*.deb"):
        older.unlink()
    packed = (staging / name).replace(folder / name)
    shutil.rmtree(staging)
    return packed


def _placed(contents: Contents) -> Contents:
    return {
        **{f"{_PREFIX}/{path}": source for path, source in contents.items()},
        **{
            f"usr/bin/{name}-folds": f"../lib/{NAME}/bin/{name}"
            for name in (*PROGRAMS, *ALIASES)
        },
        f"usr/share/doc/{NAME}/copyright": contents[f"share/doc/{NAME}/LICENSE.TXT"],
    }


def _dependencies(staging: Path, root: Path) -> str:
    """The libraries that the tools load, and what clang needs to link a program."""
    # The sanitizers' runtimes are left out: some are for 32-bit programs.
    patterns = ("bin/*", "lib/*.so*", "lib/*-linux-*/*.so*")
    files = [file for pattern in patterns for file in (root / _PREFIX).glob(pattern)]
    binaries = [str(file.relative_to(staging)) for file in files if _is_elf(file)]
    (staging / "debian/control").write_text(f"Source: {NAME}\n")
    said = output(["dpkg-shlibdeps", "-O", *binaries], cwd=staging)
    libraries = said.strip().removeprefix("shlibs:Depends=")
    gcc = output(["g++", "-dumpversion"]).strip()
    return f"{libraries}, binutils, libc6-dev, libstdc++-{gcc}-dev | libstdc++-dev"


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return not file.is_symlink() and stream.read(4) == b"\x7fELF"
