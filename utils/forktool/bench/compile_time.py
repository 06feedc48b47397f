"""What the series costs the compiler itself: instructions executed, peak memory."""

import re
from functools import partial
from itertools import product
from pathlib import Path

from ..core.process import Command, capture
from ..toolchain import stock
from ..toolchain.scratch import Scratch
from .mask_shapes import SHAPES
from .report import Cell, Table, record
from .setting import FORK, Setting
from .workload import ON_X86

_BASELINE = "without the series"
_ORDINARY = "llvm/lib/Support/APInt.cpp"


def measure(setting: Setting) -> list[Table]:
    layout = setting.layout
    baseline = Scratch(layout, setting.pin).build_without_series()
    tables = [
        Table(f"Compile time: {what}", baseline=_BASELINE)
        for what in ("millions of instructions executed", "peak memory in MB")
    ]
    for name, (tool, *arguments) in _jobs(setting).items():
        for compiler, prefix in ((_BASELINE, baseline), (FORK, layout.toolchain())):
            command = [prefix / "bin" / tool, *arguments]
            record(tables, name, compiler, partial(_cost, setting.folder, command))
    return [*tables, _shapes(setting, baseline)]


def _shapes(setting: Setting, baseline: Path) -> Table:
    """Masks that are costly to compare must not make compile time grow faster."""
    table = Table(
        "Compile time: millions of instructions for many masked accesses, clang -O2",
        baseline=_BASELINE,
    )
    prefixes = {_BASELINE: baseline, FORK: setting.layout.toolchain()}
    for shape, count in product(SHAPES, (100, 1_000)):
        (file := setting.folder / "shape.c").write_text(shape.source(count))
        for compiler, prefix in prefixes.items():
            clang: Command = [prefix / "bin/clang", "-O2", "-ffreestanding", "-c"]
            command = [*clang, *shape.flags, file]
            cost = partial(_instructions, setting.folder, command)
            record([table], f"{count:,} {shape.name}", compiler, cost)
    return table


def _jobs(setting: Setting) -> dict[str, Command]:
    """Each job's tool and arguments. They run in the benchmark's folder."""

    def together(suite: str) -> Path:
        file = setting.folder / f"all-{suite}.c"
        kernels = [path for path in setting.kernels(suite) if path.suffix == ".c"]
        file.write_text("".join(f'#include "{path}"\n' for path in kernels))
        return file

    clang = ["clang", "-O3", "-c"]
    sve = ["--target=aarch64-linux-gnu", "-march=armv8.2-a+sve"]
    x86 = ["--target=x86_64-linux-gnu", "-march=x86-64-v3"]
    headers = f"-I{stock.prefix(setting.pin) / 'include'}"
    ordinary = setting.layout.work_tree / _ORDINARY
    jobs: dict[str, Command] = {
        "clang -O3, SVE kernels": [*clang, *sve, together("sve")],
        "clang -O3, x86 kernels": [*clang, *x86, together("x86")],
        f"clang -O3, {ordinary.name}": [*clang, "-DNDEBUG", headers, ordinary],
    }
    if not ON_X86:
        del jobs["clang -O3, x86 kernels"]  # The host lacks their C library.
    for count in (1_000, 10_000):
        file = setting.folder / f"masked-{count}.ll"
        file.write_text(masked_function(count))
        jobs[f"opt -O2, {count:,} masked operations"] = ["opt", "-O2", file, "-o=a.bc"]
        jobs[f"llc, {count:,} masked operations"] = ["llc", file]
    return jobs


def masked_function(operations: int) -> str:
    """One SVE function of widening loads and narrowing stores, 50 to a block."""
    narrow, wide, mask = (f"<vscale x 4 x i{bits}>" for bits in (16, 32, 1))
    body = ""
    for i in range(operations // 2):
        body += f"""
  %p{i} = getelementptr i8, ptr %in, i64 {i * 64}
  %q{i} = getelementptr i8, ptr %out, i64 {i * 64}
  %n{i} = call {narrow} @llvm.masked.load.nxv4i16.p0(ptr %p{i}, i32 2, {mask} %on,
                                                     {narrow} zeroinitializer)
  %w{i} = zext {narrow} %n{i} to {wide}
  call void @llvm.masked.store.nxv4i32.p0({wide} %w{i}, ptr %q{i}, i32 4, {mask} %on)"""
        if i % 25 == 24:
            body += f"""
  %go{i} = icmp ugt i32 %limit, {i}
  br i1 %go{i}, label %next{i}, label %done
next{i}:"""
    return f"""target triple = "aarch64-linux-gnu"
define void @f(ptr %in, ptr %out, {mask} %on, i32 %limit) "target-features"="+sve" {{
{body}
  br label %done
done:
  ret void
}}
"""


def _instructions(folder: Path, command: Command) -> list[Cell]:
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no"]
    log = capture([*counter, "--cachegrind-out-file=counts", *command], cwd=folder)
    count = re.findall(r"I\s+refs:\s+([\d,]+)", log.stderr.decode())[0]
    return [int(count.replace(",", "")) / 1e6]


def _cost(folder: Path, command: Command) -> list[Cell]:
    kilobytes = capture(["time", "-f%M", *command], cwd=folder).stderr.split()[-1]
    return [*_instructions(folder, command), int(kilobytes) / 1024]
