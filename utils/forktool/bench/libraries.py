"""How to compile the hand-written SIMD code of Highway and OpenBLAS."""

from pathlib import Path

from ..core.files import fresh_folder
from ..real import fetch
from .setting import Setting
from .workload import NATIVE, SVE

Units = dict[str, list[str | Path]]  # The compiler's arguments for each unit.

_OPENBLAS_KERNELS = {
    SVE: ("arm64", ["*_sve*.c"], ["-DARCH_ARM64", "-DARMV8", "-DA64FX"]),
    "x86-64-v4": (
        "x86_64",
        ["[sd]gemm_small_kernel_??_skylakex.c", "[sd]gemm_[bnt]*_skylakex.c"],
        ["-DARCH_X86_64", "-DSKYLAKEX"],
    ),
}
LEVELS = [march for march in _OPENBLAS_KERNELS if march in (SVE, *NATIVE)]


def highway(setting: Setting, march: str) -> Units:
    top = fetch.source(setting.layout, "highway")
    flags: list[str | Path] = ["-std=c++17", f"-I{top}", "-DHWY_COMPILE_ONLY_STATIC"]
    if march != SVE:
        # Without these, Highway takes the processor for one with only SSSE3.
        flags += ["-maes", "-mpclmul"]
    return {file.stem: [*flags, file] for file in setting.kernels("highway")}


def openblas(setting: Setting, march: str) -> Units:
    members = ["*.h", "kernel/arm64/*.c", "kernel/x86_64/*.c"]
    top = fetch.source(setting.layout, "openblas", members)
    architecture, patterns, defines = _OPENBLAS_KERNELS[march]
    folder = fresh_folder(setting.folder / "openblas")
    (folder / "config.h").touch()
    flags = [f"-I{folder}", f"-I{top}", "-DOS_LINUX", "-D__64BIT__", *defines]
    flags += ["-DCNAME=kernel", "-DMAX_CPU_NUMBER=1"]
    units: Units = {}
    for pattern in patterns:
        for file in sorted((top / "kernel" / architecture).glob(pattern)):
            kind = file.name[0]
            kinds = ["-DDOUBLE"] * (kind in "dz") + ["-DCOMPLEX"] * (kind == "z")
            units[file.stem] = [*flags, *kinds, file]
    return units
