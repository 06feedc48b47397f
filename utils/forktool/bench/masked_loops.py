"""The masked inner loops of SIMD libraries, which are compiled but not run."""

import re
from collections import defaultdict
from functools import cache, partial

from ..core.process import output
from . import libraries, workload
from .report import ABSENT, Cell, Table, record
from .setting import STOCK, Setting

# Assembly whose masked loops are all the authors' own.
_FLAGS = ["-S", "-fno-vectorize"]
_MASKED = re.compile(r"\{%k|\bp\d+(/[zm]|,)")
_FUNCTION = re.compile(r"^(\w+):[^\n]*@\1\n(.*?)^\.Lfunc_end", re.M | re.S)
_BLOCK_START = re.compile(r"^(?=\.LBB|(?:#|//) %bb\.)", re.M)
_HEADER = re.compile(r"\.L(BB\w+):.*Inner Loop Header", re.S)
_MEMBER = re.compile(r"in Loop: Header=(\w+)")


def measure(setting: Setting) -> list[Table]:
    return [
        _measure(setting, name, march, units(setting, march))
        for name, units in (
            ("Highway", libraries.highway),
            ("OpenBLAS", libraries.openblas),
        )
        for march in libraries.LEVELS
    ]


def _measure(setting: Setting, name: str, march: str, units: libraries.Units) -> Table:
    @cache
    def lengths(compiler: str, unit: str) -> dict[str, int]:
        code = workload.compile_for(setting, compiler, march, [*_FLAGS, *units[unit]])
        return masked_loop_lengths(code.read_text())

    def cell(compiler: str, unit: str, function: str) -> list[Cell]:
        return [lengths(compiler, unit).get(function, ABSENT)]

    table = Table(f"{name}, {march}: instructions in masked inner loops", summed=True)
    demangler = setting.tool(STOCK, "llvm-cxxfilt")
    for unit in units:
        for function in lengths(STOCK, unit):
            row = f"{unit}: {output([demangler, '-p', function]).strip()}"
            for compiler in setting.llvm:
                record([table], row, compiler, partial(cell, compiler, unit, function))
    return table


def masked_loop_lengths(assembly: str) -> dict[str, int]:
    """For each function that has masked inner loops, their instructions."""
    found = {}
    for name, body in _FUNCTION.findall(assembly):
        loops = [loop for loop in _inner_loops(body) if any(map(_MASKED.search, loop))]
        if loops:
            found[name] = sum(map(len, loops))
    return found


def _inner_loops(body: str) -> list[list[str]]:
    """The instructions of each, by LLVM's comments on the blocks."""
    loops: dict[str, list[str]] = defaultdict(list)
    blocks = _BLOCK_START.split(body)
    for block in blocks:
        if loop := _HEADER.match(block) or _MEMBER.search(block):
            loops[loop[1]] += re.findall(r"^\t([a-z].*)", block, re.M)
    return [loops[header[1]] for header in map(_HEADER.match, blocks) if header]
