"""Copies a built toolchain into a prefix, or into a relocatable archive."""

import platform
import shutil
from pathlib import Path

from ..core.errors import ForkError, listing
from ..core.files import fresh_folder
from ..core.layout import Layout
from ..core.process import capture, step
from ..core.upstream import Upstream

_PROGRAMS = ("clang", "opt", "llc", "lld", "mlir-opt", "fold-check")
_LINKS = {"clang++": "clang", "ld.lld": "lld"}


def install(layout: Layout, pin: Upstream, toolchain: Path, prefix: Path) -> None:
    """The programs find their libraries and headers relative to themselves."""
    if prefix.resolve() == toolchain.resolve():
        raise ForkError(f"{prefix} is the build itself", "Name another --prefix.")
    soversion = pin.version.rpartition(".")[0]
    files = [f"bin/{name}" for name in _PROGRAMS]
    files.append(f"lib/libLLVM.so.{soversion}")
    # The full build links clang statically.
    if (toolchain / (library := f"lib/libclang-cpp.so.{soversion}")).exists():
        files.append(library)
    resources = toolchain / "lib/clang" / pin.major
    files += [
        f"lib/clang/{pin.major}/{path.relative_to(resources)}"
        for path in resources.rglob("*")
        if path.is_file()
    ]
    # The quick build's headers are a link to Debian's, which live under /usr.
    if same := [file for file in files if _is_same(toolchain / file, prefix / file)]:
        raise ForkError(
            f"installing in {prefix} would replace files that the build uses:"
            + listing(same),
            "Name another --prefix.",
        )
    for file in files:
        _copy(toolchain / file, prefix / file)
    _copy(layout.root / "LICENSE.TXT", prefix / "share/doc/llvm-folds/LICENSE.TXT")
    for link, target in _LINKS.items():
        (prefix / "bin" / link).unlink(missing_ok=True)
        (prefix / "bin" / link).symlink_to(target)


def _is_same(source: Path, target: Path) -> bool:
    """Whether removing `target` would remove `source`."""
    return target.parent.resolve() / target.name == source.resolve()


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    # Writing in place would follow a link, or break a program that is running.
    target.unlink(missing_ok=True)
    shutil.copy2(source, target)


def pack(layout: Layout, pin: Upstream, toolchain: Path) -> Path:
    name = f"llvm-folds-{pin.version}-{platform.machine()}-linux"
    staging = fresh_folder(layout.build / "package")
    with step(f"Packing {name}.tar.gz"):
        install(layout, pin, toolchain, staging / name)
        owner = ["--owner=0", "--group=0", "--numeric-owner"]
        capture(["tar", *owner, "-czf", "partial.tar.gz", name], cwd=staging)
    packed = (staging / "partial.tar.gz").replace(layout.build / f"{name}.tar.gz")
    shutil.rmtree(staging)
    return packed
