"""Measures C code at ordinary flags, through the harness in utils/benchmarks."""

import math
import platform
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.process import output, say
from ..toolchain.execute import SVE_GCC
from . import machine_code
from .report import ABSENT, WRONG, Cell, Table
from .setting import GCC, STOCK, Absent, Setting, gcc

SVE = "armv8.2-a+sve"
# Each core that llvm-mca models, and the bits of its vectors.
CORES = {"neoverse-v1": 256, "neoverse-v2": 128}
ON_X86 = platform.machine() == "x86_64"
# Each level that is timed on this kind of host, and a flag of the processors with it.
NATIVE = (
    {"x86-64-v3": "avx2", "x86-64-v4": "avx512vl"}
    if ON_X86
    else {"armv8-a": "asimd", "armv8-a+sve": "sve"}
)
ROUNDS = 15
# A smaller change of a kernel's cost is not counted as better or worse.
_COUNTED, _TIMED = 0.01, 0.1


@dataclass(frozen=True)
class Workload:
    name: str
    # The code that is measured, and the code that sets it up and lists its kernels.
    source: Path
    driver: Path
    kernels: Sequence[str]
    flags: Sequence[str] = ()
    # More flags, for a run whose instructions are counted, and for one that is timed.
    small: Sequence[str] = ()
    large: Sequence[str] = ()


def compile_for(
    setting: Setting, compiler: str, march: str, flags: Sequence[str | Path]
) -> Path:
    """Raises Absent if the compiler is not installed."""
    command: list[str | Path]
    if compiler == GCC:
        if march in CORES:
            raise Absent  # GCC 12 does not know them all.
        command = [gcc("gcc" if march in NATIVE else SVE_GCC[0])]
    else:
        target = "x86_64" if march.startswith("x86") else "aarch64"
        command = [setting.tool(compiler, "clang"), f"--target={target}-linux-gnu"]
    code = setting.folder / f"{compiler}.o".replace(" ", "")
    option = "-mcpu" if march in CORES else "-march"
    plain = ["-O3", f"{option}={march}", "-ffp-contract=off", "-w"]
    output([*command, *plain, *flags, "-c", "-o", code])
    return code


def by_compiler(setting: Setting, make: Callable[[str], Path]) -> dict[str, Path]:
    """What each installed compiler makes."""
    made = {}
    for compiler in (GCC, *setting.llvm):
        try:
            made[compiler] = make(compiler)
        except Absent:
            pass
    return made


def measure(setting: Setting, work: Workload, march: str) -> list[Table]:
    """A summary, and the cost of each kernel if the host can run them."""
    flags = [*work.flags, *(work.large if march in NATIVE else work.small)]
    objects = by_compiler(
        setting, lambda name: compile_for(setting, name, march, [*flags, work.source])
    )
    summary = summarise(setting, f"{work.name}, {march}", [objects])
    features = Path("/proc/cpuinfo").read_text().split()
    if march in NATIVE and NATIVE[march] not in features:
        say(f"This host cannot run {march}, so {work.name} is only compiled for it.")
        return [summary]

    programs = _link(setting, work, march, flags, objects)
    if march in NATIVE:
        unit, results = "nanoseconds", _race(programs)
    else:
        unit = "llvm-mca cycles" if march in CORES else "instructions at 256 bits"
        results = {
            name: _count(setting, work, march, program, objects[name])
            for name, program in programs.items()
        }
    costs = Table(f"{work.name}, {march}: {unit}")
    if march not in CORES:
        costs.chart_label = costs.title
    for kernel in work.kernels:
        row: dict[str, Cell] = dict.fromkeys((GCC, *setting.llvm), ABSENT)
        for name, found in results.items():
            checksum, cost = found[kernel]
            row[name] = cost if checksum == results[STOCK][kernel][0] else WRONG
        costs.rows[kernel] = row
    _count_changes(summary, costs, _TIMED if march in NATIVE else _COUNTED)
    return [summary, costs]


def summarise(setting: Setting, title: str, units: list[dict[str, Path]]) -> Table:
    """Compares each compiler's objects with stock's. GCC's all differ."""
    functions: dict[str, Cell] = {}
    changed: dict[str, Cell] = {}
    sizes: dict[str, Cell] = {}
    stock = [machine_code.functions(setting, unit[STOCK]) for unit in units]
    for name in units[0]:
        made = [machine_code.functions(setting, unit[name]) for unit in units]
        functions[name] = sum(map(len, made))
        changed[name] = sum(
            old.get(function) != body
            for old, new in zip(stock, made)
            for function, body in new.items()
        )
        sizes[name] = sum(machine_code.size(setting, unit[name]) for unit in units)
    rows = {"functions": functions, "changed": changed, "bytes of code": sizes}
    return Table(f"{title}: beside {STOCK}", rows, has_mean=False)


def _count_changes(summary: Table, costs: Table, margin: float) -> None:
    for name in summary.rows["functions"]:
        pairs = [(row[name], row[STOCK]) for row in costs.rows.values()]
        ratios = [
            new / old
            for new, old in pairs
            if not isinstance(new, str) and not isinstance(old, str)
        ]
        for way, count in (
            ("better", sum(ratio < 1 - margin for ratio in ratios)),
            ("worse", sum(ratio > 1 + margin for ratio in ratios)),
        ):
            summary.rows.setdefault(f"kernels {way} by {margin:.0%}", {})[name] = count


def _link(
    setting: Setting,
    work: Workload,
    march: str,
    flags: Sequence[str],
    objects: dict[str, Path],
) -> dict[str, Path]:
    """All programs get the same driver."""
    linker = ["cc"] if march in NATIVE else SVE_GCC
    harness = setting.layout.root / "utils/benchmarks/harness"
    shared = setting.folder / "driver.o"
    sources = [harness / "harness.c", work.driver]
    options = ["-O1", "-w", "-ffp-contract=off", f"-I{harness}", "-r", "-nostdlib"]
    output([*linker, *options, *flags, *sources, "-o", shared])
    programs = {name: code.with_suffix("") for name, code in objects.items()}
    for name, program in programs.items():
        output([*linker, shared, objects[name], "-lm", "-o", program])
    return programs


Results = dict[str, tuple[str, float]]  # The checksum and the cost of each kernel.


def _count(
    setting: Setting, work: Workload, march: str, program: Path, code: Path
) -> Results:
    names = list(machine_code.functions(setting, code))
    within = machine_code.ranges(setting, program, names)
    results: Results = {}
    for kernel in work.kernels:
        log = setting.folder / "trace"
        bits = CORES.get(march, 256)
        blocks, printed = machine_code.trace([program, kernel], bits, within, log)
        if march in CORES:
            cost = machine_code.cycles(setting, march, program, kernel, blocks)
        else:
            cost = sum(map(len, blocks))
        results[kernel] = (printed.split()[1], cost)
    return results


def _race(programs: dict[str, Path]) -> dict[str, Results]:
    """Runs the programs in turns, and keeps each kernel's best time."""
    results: dict[str, Results] = {name: {} for name in programs}
    for _round in range(ROUNDS):
        for name, program in programs.items():
            for line in output(["timeout", "300", program]).splitlines():
                kernel, checksum, time = line.split()
                _, best = results[name].get(kernel, ("", math.inf))
                results[name][kernel] = (checksum, min(best, float(time)))
    return results
