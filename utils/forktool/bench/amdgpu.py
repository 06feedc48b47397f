"""darktable's kernels, and compute shaders that write images and typed buffers."""

import re
from functools import cache, partial
from pathlib import Path

from ..core.process import output
from ..real.darktable import PROCESSORS, Cost, Programs, costs, count_instructions
from .report import Cell, Table, record
from .setting import STOCK, Setting

_KERNEL_MEASURES = {
    "instructions": "instructions",
    "vgprs": "VGPRs",
    "occupancy": "waves of occupancy (higher is better)",
    "trimmed_stores": "image stores trimmed (higher is better)",
    "loaded_channels": "image channels loaded",
}
_MEASURES = ("instructions", "instructions without the final release of VGPRs", "VGPRs")
_RELEASE = r"(\ts_nop 0\n)?\ts_sendmsg sendmsg\(MSG_DEALLOC_VGPRS\)\n"


def measure(setting: Setting) -> list[Table]:
    return _darktable(setting) + _shaders(setting)


def _darktable(setting: Setting) -> list[Table]:
    programs = Programs.fetch(setting.layout)

    @cache
    def kernels(compiler: str, processor: str) -> dict[tuple[Path, str], Cost]:
        clang = setting.tool(compiler, "clang")
        return {
            (source, name): cost
            for source in programs.sources
            for name, cost in costs(
                output(programs.command(clang, source, processor))
            ).items()
        }

    def totals(compiler: str, processor: str) -> list[Cell]:
        ours, stock = kernels(compiler, processor), kernels(STOCK, processor)
        return [
            *(sum(getattr(ours[key], of) for key in stock) for of in _KERNEL_MEASURES),
            sum(ours[key].exceeds(stock[key]) for key in stock),
        ]

    worse = f"kernels with more instructions or VGPRs than with {STOCK}"
    tables = [
        Table(f"AMDGPU, darktable: {what}", summed=True)
        for what in (*_KERNEL_MEASURES.values(), worse)
    ]
    for processor in PROCESSORS:
        for compiler in setting.llvm:
            record(tables, processor, compiler, partial(totals, compiler, processor))
    return tables


def _shaders(setting: Setting) -> list[Table]:
    tables = [
        Table(f"AMDGPU: {what}, {processor}", summed=True)
        for what in _MEASURES
        for processor in ("sum of the three processors", *PROCESSORS)
    ]
    for shader in setting.kernels("amdgpu"):
        for compiler in setting.llvm:
            one = partial(_one, setting, compiler, shader)
            record(tables, shader.stem, compiler, one)
    return tables


def _one(setting: Setting, compiler: str, shader: Path) -> list[Cell]:
    instructions, before_release, registers = [], [], []
    for processor in PROCESSORS:
        target = ["-mtriple=amdgcn-amd-amdpal", f"-mcpu={processor}"]
        module = output([setting.tool(compiler, "opt"), "-O3", "-S", *target, shader])
        assembly = output([setting.tool(compiler, "llc"), *target], stdin=module)
        instructions.append(count_instructions(assembly))
        before_release.append(count_instructions(re.sub(_RELEASE, "", assembly)))
        registers.append(int(re.findall(r"; NumVgprs: (\d+)", assembly)[0]))
    measures = (instructions, before_release, registers)
    return [cell for counts in measures for cell in (sum(counts), *counts)]
