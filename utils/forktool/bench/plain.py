"""Plain C loops at -O3, for short trip counts and for a long one, and short rows."""

import re
from pathlib import Path

from . import workload
from .report import Table
from .setting import Setting
from .workload import CORES, NATIVE, SVE, Workload

_SHORT = "n from 1 to 64"
_COUNTS = {_SHORT: (1, 64), "n = 1,003": (1003, 1003)}

# The inputs slide, so that a branch predictor cannot learn them.
_DRIVER = """#include "harness.h"
#include <string.h>
enum { Inputs = 1 << 18, Outputs = 2048 };
static _Alignas(64) double A[Outputs], B[Outputs + 40], X[Inputs], Y[Inputs + 40];
static int Index[Inputs];
static int draw(void) {
  static unsigned long State;
  State = State * 6364136223846793005u + 1442695040888963407u;
  return State >> 54;
}
#define KERNEL(Name, T) \\
  void Name(void *, void *, void *, void *, int *, int); \\
  static void run_##Name(void) { \\
    static int Filled; \\
    for (int I = 0; !Filled && I < PASSES * 1008 * 2 + 2048; I++) \\
      ((T *)X)[I] = draw() / 4 - 128, ((T *)Y)[I] = draw() / 4 - 128, \\
      Index[I] = draw(); \\
    Filled = 1; \\
    memcpy(A, X + 1, sizeof A), memcpy(B, Y + 1, sizeof A); \\
    benchStart(); \\
    for (int Call = 0, At = 0; Call < PASSES * (LAST - FIRST + 1); Call++) { \\
      int N = FIRST + Call * 37 % (LAST - FIRST + 1); \\
      Name(A, B, (T *)X + At, (T *)Y + At, Index + At, N); \\
      At = (At + N + 15) / 16 * 16 % (PASSES * 1008 * 2); \\
    } \\
    benchStop(); \\
    benchCheck(A, sizeof A), benchCheck(B, sizeof A); \\
  }
"""


def measure(setting: Setting) -> list[Table]:
    loops, nests = setting.kernels("plain")
    tables = []
    for march in (SVE, *CORES, *NATIVE):
        for counts in _COUNTS:
            work = _workload(setting, "Plain loops", loops, counts)
            tables += workload.measure(setting, work, march)[1:]
    # Only a time shows that a load waits.
    for march in NATIVE:
        work = _workload(setting, "Short rows", nests, _SHORT)
        tables += workload.measure(setting, work, march)[1:]
    return tables


def _workload(setting: Setting, title: str, source: Path, counts: str) -> Workload:
    loops = re.findall(r"^[A-Z_]+\((\w+), (\w+)\)", source.read_text(), re.M)
    driver = setting.folder / "plain-driver.c"
    driver.write_text(
        _DRIVER
        + "".join(f"KERNEL({name}, {kind})\n" for name, kind in loops)
        + "const struct Kernel Kernels[] = {"
        + "".join(f'{{"{name}", run_{name}}}, ' for name, _ in loops)
        + "{0}};\n"
    )
    first, last = _COUNTS[counts]
    return Workload(
        f"{title}, {counts}",
        source,
        driver,
        [name for name, _ in loops],
        [f"-DFIRST={first}", f"-DLAST={last}"],
        small=["-DPASSES=1"],
        large=["-DPASSES=120", "-falign-loops=64"],
    )
