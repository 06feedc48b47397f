"""The full build: everything from source, through upstream's CMake."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..core.errors import ForkError
from ..core.files import require_space
from ..core.layout import Layout, require_buildable_path
from ..core.process import Command, ninja, stream
from ..core.upstream import Upstream
from .lit import Runner
from .plan import FOLD_CHECK

TOOLS = ("opt", "llc", "clang", "lld", "mlir-opt")

# What the tests of `utils/fork test` run, beside the toolchain.
TEST_TOOLS = """
    FileCheck count not split-file lli llvm-as llvm-bcanalyzer llvm-config llvm-cov
    llvm-cxxfilt llvm-dis llvm-dwarfdump llvm-extract llvm-link llvm-lto llvm-lto2
    llvm-mc llvm-mca llvm-modextract llvm-nm llvm-objcopy llvm-objdump llvm-profdata
    llvm-profgen llvm-readelf llvm-readobj llvm-reduce llvm-size llvm-symbolizer
    obj2yaml yaml2obj verify-uselistorder mlir-cpu-runner mlir-translate
    mlir_c_runner_utils mlir_runner_utils
""".split()


def default_folder(layout: Layout, assertions: bool) -> Path:
    return layout.build / ("full-asserts" if assertions else "full")


def _has_assertions(folder: Path) -> bool | None:
    """How `folder` is configured, or None if it is not yet."""
    if not (folder / "build.ninja").is_file():
        return None
    cache = (folder / "CMakeCache.txt").read_text(errors="replace")
    setting = r"^LLVM_ENABLE_ASSERTIONS:\w+=(1|on|true|yes|y)$"
    return bool(re.search(setting, cache, re.M | re.I))


def build(
    layout: Layout,
    pin: Upstream,
    folder: Path,
    extra: Sequence[str],
    assertions: bool,
    required: bool,
) -> Path:
    """Configures `folder` if need be, and builds the toolchain in it.

    `assertions` applies to a new folder. One that is configured stays as it is, and
    is refused if it lacks assertions that are `required`.
    """
    require_buildable_path(folder)
    configured = _has_assertions(folder)
    if configured is None:
        require_space(folder, 10, "the full build")
    elif required and not configured:
        raise ForkError(
            f"{folder} is a build without assertions, and adding them would compile "
            "everything again",
            "Drop --assertions, or name another --build-dir.",
        )
    else:
        assertions = configured
    cache = layout.root / "cmake/caches" / ("Asserts" if assertions else "Release")
    command: Command = [
        "cmake",
        "-GNinja",
        *_compiler(pin, folder),
        f"-DLLVM_ENABLE_ASSERTIONS={'ON' if assertions else 'OFF'}",
        *extra,
        f"-C{cache}.cmake",
        f"-S{layout.work_tree / 'llvm'}",
        f"-B{folder}",
    ]
    if not stream(command):
        raise ForkError("CMake failed", "Fix its first error and run this again.")
    has_checker = (layout.work_tree / FOLD_CHECK).is_dir()
    ninja(folder, [*TOOLS, *(["fold-check"] if has_checker else [])])
    return folder


def runner(layout: Layout, folder: Path) -> Runner:
    """Runs tests with the lit configuration that CMake wrote in `folder`."""
    ninja(folder, TEST_TOOLS)
    return Runner(layout.work_tree, layout.build / "lit/full").adopt(folder)


def _compiler(pin: Upstream, folder: Path) -> list[str]:
    """Prefers clang and lld, which are faster, unless the choice is made."""
    if (folder / "CMakeCache.txt").exists() or {"CC", "CXX"} & os.environ.keys():
        return []
    cc, cxx, linker = (
        shutil.which(f"{tool}-{pin.major}") for tool in ("clang", "clang++", "ld.lld")
    )
    if not (cc and cxx and linker):
        return []
    return [
        f"-DCMAKE_C_COMPILER={cc}",
        f"-DCMAKE_CXX_COMPILER={cxx}",
        "-DLLVM_USE_LINKER=lld",
    ]
