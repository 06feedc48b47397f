"""Tiled linalg kernels after scf-for-loop-range-folding: index arithmetic, time."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..core.process import output
from . import driver, native
from .report import Cell, Table, record
from .setting import FORK, STOCK, Setting
from .timing import Race

SIZES, TILE = (36, 100), 8
# The number of elements in each of the driver's buffers.
_BUFFER = 65536
# Two columns beside the compilers: no fold, and the fork's with its option.
_UNFOLDED, _OPTION = "unfolded", "fold-dynamic-tiles"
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
    return [*_toolchains(setting, SIZES[0]), *_back_ends(setting)]


def _toolchains(setting: Setting, size: int) -> list[Table]:
    """Each toolchain's pass, followed by its own back end."""
    tables = [
        Table("Loops: index operations in the innermost loop", summed=True),
        Table("Loops: index operations executed", summed=True),
    ]
    races = {
        level: Race(Table(f"Loops: microseconds at {level}"), nanoseconds=1000)
        for level in ("-O0", "-O3")
    }
    tables += [race.table for race in races.values()]
    main = driver.write(_PROTOTYPE, size, setting.folder)
    for row, module, expected in _kernels(setting, size, main):
        for column in (*setting.llvm, _OPTION):
            one = partial(_one, setting, races, row, column, module, main, expected)
            record(tables, row, column, one)
    for race in races.values():
        race.run()
    return tables


def _back_ends(setting: Setting) -> list[Table]:
    """The fork's pass, followed by each back end."""
    title = "Loops: microseconds at -O3, compiled by {}"
    races = {
        compiler: Race(Table(title.format(compiler), baseline=_UNFOLDED), 1000)
        for compiler in setting.llvm
    }

    def enter(
        compiler: str, row: str, column: str, code: Path, main: Path, expected: str
    ) -> list[Cell]:
        program = _link(setting, compiler, code, "-O3", main)
        return [races[compiler].enter(row, column, program, expected)]

    for size in SIZES:
        main = driver.write(_PROTOTYPE, size, setting.folder)
        for name, module, expected in _kernels(setting, size, main):
            row = f"{name}, {size}"
            for column in (_UNFOLDED, FORK, _OPTION):
                code = native.from_mlir(setting, STOCK, _fold(setting, column, module))
                for compiler, race in races.items():
                    one = partial(enter, compiler, row, column, code, main, expected)
                    record([race.table], row, column, one)
    for race in races.values():
        race.run()
    return [race.table for race in races.values()]


def _kernels(setting: Setting, size: int, main: Path) -> Iterator[tuple[str, str, str]]:
    """Each kernel's name, its loops, and the hash of its result."""
    for name in _KERNELS:
        for shape in ("static", "dynamic"):
            module = _tiled(setting, name, size, shape == "dynamic")
            expected = output([_build(setting, STOCK, module, "-O0", main)])
            yield f"{name}, {shape}", module, expected


def _tiled(setting: Setting, name: str, size: int, dynamic: bool) -> str:
    """The kernel as the stock transform dialect tiles it, lowered to loops."""
    loops, ranks = _KERNELS[name]
    views, types = "", []
    for operand, rank in zip("abc", ranks):
        strides = [size**i for i in reversed(range(rank))]
        # A batch is as long as the buffers allow.
        static = [min(size, _BUFFER // stride) for stride in strides]
        sizes = ["%n" if dynamic and n == size else str(n) for n in static]
        shape = "x".join(sizes).replace("%n", "?")
        types.append(f"memref<{shape}xf32, strided<{strides}>>")
        views += (
            f"%v{operand} = memref.reinterpret_cast %{operand} to offset: [0], "
            f"sizes: [{', '.join(sizes)}], strides: {strides} "
            f": !buffer to {types[-1]}\n"
        )
    handle = "!transform.any_op"
    module = f"""!buffer = memref<{_BUFFER}xf32>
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


def _fold(setting: Setting, column: str, module: str) -> str:
    fold = "--scf-for-loop-range-folding"
    special: dict[str, list[str]] = {_UNFOLDED: [], _OPTION: [f"{fold}={_OPTION}"]}
    passes = special.get(column, [fold])
    tool = setting.tool(column if column in setting.llvm else FORK, "mlir-opt")
    return output([tool, *passes, "--lower-affine"], stdin=module)


def _one(
    setting: Setting,
    races: dict[str, Race],
    row: str,
    column: str,
    module: str,
    main: Path,
    expected: str,
) -> list[Cell]:
    compiler = FORK if column == _OPTION else column
    folded = _fold(setting, column, module)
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
        cells.append(race.enter(row, column, program, expected))
    return cells


def _build(setting: Setting, compiler: str, module: str, level: str, *c: Path) -> Path:
    code = native.from_mlir(setting, compiler, module)
    return _link(setting, compiler, code, level, *c)


def _link(setting: Setting, compiler: str, code: Path, level: str, *c: Path) -> Path:
    flags = [level, "-falign-loops=64"]
    return native.link(setting.tool(compiler, "clang"), flags, code, *c)
