"""SVE loops from C: instructions in the inner loop, and its modelled cycles."""

import re
from functools import partial
from pathlib import Path

from ..core.errors import ForkError
from ..core.process import Command, output
from ..toolchain.execute import SVE_GCC, count_instructions, sve_runner
from . import driver
from .report import Cell, Table, record
from .setting import GCC, STOCK, Setting, gcc

ELEMENTS = 1003
# The kernels that the project's target for instructions is stated on.
CORE = "acle-widen blend delta dot fill-default lookup pcm-to-float relu threshold"

_PREDICATED = """-force-vector-width=4 -scalable-vectorization=preferred
    -force-vector-interleave=1
    -prefer-predicate-over-epilogue=predicate-dont-vectorize""".split()
_CPUS = {"neoverse-v1": "Neoverse V1", "neoverse-v2": "Neoverse V2"}
_MEASURES = [
    "inner-loop instructions",
    *(f"llvm-mca cycles an iteration on {cpu}" for cpu in _CPUS.values()),
    f"instructions executed for {ELEMENTS:,} elements at 256 bits",
]


def measure(setting: Setting) -> list[Table]:
    tables = {
        predicated: [Table(f"SVE, {title}: {what}") for what in _MEASURES]
        for predicated, title in ((True, "predicated loops"), (False, "plain -O3"))
    }
    for kernel in setting.kernels("sve"):
        source = driver.write(driver.prototype(kernel), ELEMENTS, setting.folder)
        program = setting.folder / "sve"
        main = source.with_suffix(".o")
        output([*SVE_GCC, "-O1", "-c", source, "-o", main])
        output([*SVE_GCC, "-O0", main, kernel, "-o", program])
        expected = output([*sve_runner(128), program])
        for compiler in (GCC, *setting.llvm):
            for predicated, group in tables.items():
                one = partial(
                    _one, setting, compiler, predicated, kernel, main, expected
                )
                record(group, kernel.stem, compiler, one)
    counts = tables[True][0]
    core = Table(f"{counts.title}, core kernels only")
    core.rows = {name: counts.rows[name] for name in CORE.split()}
    return [core, *tables[True], *tables[False]]


def _one(
    setting: Setting,
    compiler: str,
    predicated: bool,
    kernel: Path,
    main: Path,
    expected: str,
) -> list[Cell]:
    flags = ["-O3", "-march=armv8.2-a+sve", *["-fno-unroll-loops"] * predicated]
    command: Command
    if compiler == GCC:
        command = [gcc(SVE_GCC[0]), *flags]
    else:
        flags += [f"-mllvm={flag}" for flag in _PREDICATED if predicated]
        command = [
            setting.tool(compiler, "clang"),
            "--target=aarch64-linux-gnu",
            *flags,
        ]
    code, program = setting.folder / "kernel.o", setting.folder / "sve"
    output([*command, "-c", kernel, "-o", code])
    output([*SVE_GCC, main, code, "-o", program])
    for bits in (128, 256, 512):
        driver.checked_run([*sve_runner(bits), program], expected)
    loop = inner_loop(output([*command, "-S", kernel, "-o", "-"]))
    cycles = [_cycles(setting, cpu, loop) for cpu in _CPUS]
    name = driver.function(driver.prototype(kernel))
    executed = count_instructions(256, program, name, setting.folder / "trace")
    return [len(loop), *cycles, executed]


def inner_loop(assembly: str) -> list[str]:
    """The innermost loop with the most vector instructions, else the longest."""
    code: list[str] = []
    labels, loops = {}, []
    for line in assembly.splitlines():
        if label := re.match(r"(\.L\w+):", line):
            labels[label[1]] = len(code)
        elif re.match(r"\s+[a-z]", line):
            code.append(line.partition("//")[0].strip())
            if (target := code[-1].split()[-1]) in labels:
                loops.append((labels[target], len(code)))
    if not loops:
        raise ForkError("the kernel has no loop")

    def vector_instructions(loop: tuple[int, int]) -> int:
        return sum(bool(re.search(r"\b[zvq]\d+\b", i)) for i in code[slice(*loop)])

    # Of the branches back to one label, the last closes the loop.
    whole = list(dict(loops).items())
    inner = [a for a in whole if not any(a[0] < b[0] and b[1] <= a[1] for b in whole)]
    first, end = max(inner, key=lambda a: (vector_instructions(a), a[1] - a[0]))
    return code[first:end]


def _cycles(setting: Setting, cpu: str, loop: list[str]) -> float:
    mca = [setting.tool(STOCK, "llvm-mca"), "-mtriple=aarch64", f"-mcpu={cpu}"]
    summary = output([*map(str, mca), "-iterations=100"], stdin="\n".join(loop) + "\n")
    return int(re.findall(r"Total Cycles:\s+(\d+)", summary)[0]) / 100
