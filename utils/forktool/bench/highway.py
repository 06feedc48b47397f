"""The masked inner loops of Highway's algorithms, which are compiled but not run."""

import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from ..core.process import output
from ..real import fetch
from . import workload
from .report import ABSENT, Cell, Table, record
from .setting import STOCK, Setting
from .workload import NATIVE, SVE

# Without AES and CLMUL, Highway takes an x86 processor for one with only SSSE3.
_TARGETS: dict[str, list[str]] = {SVE: [], "x86-64-v4": ["-maes", "-mpclmul"]}
_MASKED = re.compile(r"\{%k|\bp\d+(/[zm]|,)")
_BRANCH = re.compile(r"(j|b\b|[ct]bn?z).*\b0x(\w+) <")


def measure(setting: Setting) -> list[Table]:
    return [_measure(setting, march) for march in _TARGETS if march in (SVE, *NATIVE)]


def _measure(setting: Setting, march: str) -> Table:
    top = fetch.source(setting.layout, "highway")
    flags: list[str | Path] = ["-std=c++17", f"-I{top}", "-DHWY_COMPILE_ONLY_STATIC"]
    flags += [*_TARGETS[march], *setting.kernels("highway")]

    @cache
    def lengths(compiler: str) -> dict[str, int]:
        code = workload.compile_for(setting, compiler, march, flags)
        return masked_loop_lengths(_listing(setting, code))

    def cell(compiler: str, function: str) -> list[Cell]:
        return [lengths(compiler).get(function, ABSENT)]

    title = f"Highway, {march}: instructions in masked inner loops"
    table = Table(title, summed=True)
    for function in lengths(STOCK):
        for compiler in setting.llvm:
            record([table], function, compiler, partial(cell, compiler, function))
    return table


def _listing(setting: Setting, code: Path) -> str:
    objdump = setting.tool(STOCK, "llvm-objdump")
    return output([objdump, "-d", "-C", "--no-show-raw-insn", code])


def masked_loop_lengths(listing: str) -> dict[str, int]:
    """For each function that has masked inner loops, their instructions."""
    found = {}
    for name, text in re.findall(r"^\w+ <(.*)\(.*>:\n((?: .*\n)+)", listing, re.M):
        lines = re.findall(r"^ *(\w+): *\t(?!.*\bnop)(.*)", text, re.M)
        body = [(int(address, 16), instruction) for address, instruction in lines]
        loops = [loop for loop in _inner_loops(body) if any(map(_MASKED.search, loop))]
        if loops:
            found[name] = sum(map(len, loops))
    return found


def _inner_loops(body: list[tuple[int, str]]) -> Iterator[list[str]]:
    """The spans of branches back that hold no other such branch, and no return."""
    barrier = -1
    for address, instruction in body:
        branch = _BRANCH.match(instruction)
        if branch and (start := int(branch[2], 16)) <= address:
            if start > barrier:
                yield [text for at, text in body if start <= at <= address]
            barrier = address
        elif instruction.startswith("ret"):
            barrier = address
