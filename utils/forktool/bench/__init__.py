"""`utils/fork bench`: the fork beside its peers, on the kernels in utils/benchmarks."""

from collections.abc import Callable
from pathlib import Path

from ..core.layout import Layout
from ..core.process import step
from ..core.upstream import Upstream
from . import amdgpu, compile_time, loops, plain, real, report, sve, x86
from .report import Table
from .setting import FORK, Setting

SUITES: dict[str, Callable[[Setting], list[Table]]] = {
    "real": real.measure,
    "plain": plain.measure,
    "sve": sve.measure,
    "x86": x86.measure,
    "loops": loops.measure,
    "amdgpu": amdgpu.measure,
    "compile-time": compile_time.measure,
}


def run(layout: Layout, pin: Upstream, suites: list[str], peer: Path | None) -> bool:
    """False if the fork got a kernel wrong, or could not compile it."""
    setting, tables = Setting.make(layout, pin, peer), []
    for name in suites:
        with step(f"Measuring the {name} suite"):
            measured = SUITES[name](setting)
        print("".join(report.as_markdown(table) for table in measured), flush=True)
        tables += measured
    report.write(setting.folder, tables)
    print(f"results.json and chart.svg are in {setting.folder}")
    cells = [row[FORK] for table in tables for row in table.rows.values()]
    return not {report.WRONG, report.FAILED} & set(cells)
