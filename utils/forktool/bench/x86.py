"""Masked loops on AVX2, from C intrinsics and MLIR's vector dialect: native time."""

from functools import partial
from pathlib import Path

from ..core.process import output, say
from . import driver, native
from .report import Cell, Table, record
from .setting import GCC, STOCK, Setting, gcc
from .timing import Race

ELEMENTS = 1003
_FLAGS = ["-march=x86-64-v3", "-ffp-contract=off", "-falign-loops=64"]


def measure(setting: Setting) -> list[Table]:
    if "avx2" not in Path("/proc/cpuinfo").read_text().split():
        say("This host has no AVX2, so the x86 suite is not measured.")
        return []
    table = Table(f"Masked x86: nanoseconds for {ELEMENTS:,} elements")
    race = Race(table)
    for kernel in setting.kernels("x86"):
        main = driver.write(driver.prototype(kernel), ELEMENTS, setting.folder)
        expected = output([_build(setting, STOCK, "-O0", kernel, main)])
        for compiler in [*[GCC] * (kernel.suffix == ".c"), *setting.llvm]:
            one = partial(_one, setting, race, compiler, kernel, main, expected)
            record([table], kernel.name, compiler, one)
    race.run()
    return [table]


def _one(
    setting: Setting, race: Race, compiler: str, kernel: Path, main: Path, expected: str
) -> list[Cell]:
    program = _build(setting, compiler, "-O3", kernel, main)
    return [race.enter(kernel.name, compiler, program, expected)]


def _build(
    setting: Setting, compiler: str, level: str, kernel: Path, main: Path
) -> Path:
    if kernel.suffix == ".mlir":
        kernel = native.from_mlir(setting, compiler, kernel.read_text())
    program = gcc("gcc") if compiler == GCC else setting.tool(compiler, "clang")
    return native.link(program, [level, *_FLAGS], kernel, main)
