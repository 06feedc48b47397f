"""Tiled linalg kernels after scf-for-loop-range-folding: index arithmetic, time."""

import math
import re
from functools import partial
from pathlib import Path

from ..core.process import output
from . import driver, native
from .report import Cell, Table, record
from .setting import STOCK, Setting
from .timing import Race

SIZE, TILE = 36, 8
# Each operation's number of loops, and the ranks of its inputs and its output.
_KERNELS = {
    "add": (2, (2, 2, 2)),
    "batch_matmul": (4, (3, 3, 3)),
    "matmul": (3, (2, 2, 2)),
    "matvec": (2, (2, 1, 1)),
}
_PROTOTYPE = "void kernel(float *a, float *b, float *c, long n)"
_INDEX_OP = r"^ *%\S+ = (?:arith\.(?:add|sub|mul|shl)i|index\.\w+) .*(?<=index)\n"
_COUNTER = """#include <stdio.h>
static long executed;
void count(void) { executed++; }
__attribute__((destructor)) static void show(void) { printf("%ld\\n", executed); }
"""


def measure(setting: Setting) -> list[Table]:
    tables = [
        Table("Loops: index operations in the innermost loop", summed=True),
        Table("Loops: index operations executed", summed=True),
    ]
    races = {
        level: Race(Table(f"Loops: microseconds at {level}"), nanoseconds=1000)
        for level in ("-O0", "-O3")
    }
    tables += [race.table for race in races.values()]
    tables[1].chart_label = "Index operations executed in tiled linalg kernels"
    main = driver.write(_PROTOTYPE, SIZE, setting.folder)
    for name in _KERNELS:
        for shape in ("static", "dynamic"):
            module = _tiled(setting, name, shape == "dynamic")
            expected = output([_build(setting, STOCK, module, "-O0", main)])
            for compiler in setting.llvm:
                row = f"{name}, {shape}"
                one = partial(
                    _one, setting, races, row, compiler, module, main, expected
                )
                record(tables, row, compiler, one)
    for race in races.values():
        race.run()
    return tables


def _tiled(setting: Setting, name: str, dynamic: bool) -> str:
    """The kernel as the stock transform dialect tiles it, lowered to loops."""
    loops, ranks = _KERNELS[name]
    views, types = "", []
    for operand, rank in zip("abc", ranks):
        size = "%n" if dynamic else str(SIZE)
        strides = [str(math.prod([SIZE] * i)) for i in reversed(range(rank))]
        layout = f"strided<[{', '.join(strides)}]>"
        types.append(f"memref<{('?x' if dynamic else f'{SIZE}x') * rank}f32, {layout}>")
        views += (
            f"%v{operand} = memref.reinterpret_cast %{operand} to offset: [0], "
            f"sizes: [{', '.join([size] * rank)}], strides: [{', '.join(strides)}] "
            f": !buffer to {types[-1]}\n"
        )
    handle = "!transform.any_op"
    module = f"""!buffer = memref<65536xf32>
    module attributes {{transform.with_named_sequence}} {{
      func.func @kernel(%a: !buffer, %b: !buffer, %c: !buffer, %n: index) {{
        {views}
        linalg.{name} ins(%va, %vb : {types[0]}, {types[1]}) outs(%vc : {types[2]})
        return
      }}
      transform.named_sequence @__transform_main(%root: {handle}) {{
        %op = transform.structured.match ops{{["linalg.{name}"]}} in %root
          : ({handle}) -> {handle}
        %tiled:{loops + 1} = transform.structured.tile_using_for %op
          tile_sizes {[TILE] * loops}
          : ({handle}) -> ({', '.join([handle] * (loops + 1))})
        transform.yield
      }}
    }}"""
    passes = """--transform-interpreter --test-transform-dialect-erase-schedule
        --convert-linalg-to-loops --fold-memref-alias-ops""".split()
    return output([setting.tool(STOCK, "mlir-opt"), *passes], stdin=module)


def _one(
    setting: Setting,
    races: dict[str, Race],
    row: str,
    compiler: str,
    module: str,
    main: Path,
    expected: str,
) -> list[Cell]:
    passes = ["--scf-for-loop-range-folding", "--lower-affine"]
    folded = output([setting.tool(compiler, "mlir-opt"), *passes], stdin=module)
    innermost = folded.rpartition("scf.for ")[2].partition("}\n")[0]

    counter = setting.folder / "counter.c"
    counter.write_text(_COUNTER)
    counted = re.sub(
        _INDEX_OP, "\\g<0>func.call @count() : () -> ()\n", folded, 0, re.M
    )
    counted = counted.replace("func.func ", "func.func private @count()\nfunc.func ", 1)
    program = _build(setting, compiler, counted, "-O0", main, counter)
    cells: list[Cell] = [len(re.findall(_INDEX_OP, innermost, re.M))]
    cells.append(int(driver.checked_run([program], expected)[0]))
    for level, race in races.items():
        program = _build(setting, compiler, folded, level, main)
        cells.append(race.enter(row, compiler, program, expected))
    return cells


def _build(setting: Setting, compiler: str, module: str, level: str, *c: Path) -> Path:
    code = native.from_mlir(setting, compiler, module)
    flags = [level, "-falign-loops=64"]
    return native.link(setting.tool(compiler, "clang"), flags, code, *c)
