"""Compute shaders that write images and typed buffers: instructions and VGPRs."""

import re
from functools import partial
from pathlib import Path

from ..process import output
from .report import Cell, Table, record
from .setting import Setting

_PROCESSORS = ("gfx1030", "gfx1100", "gfx1200")
_MEASURES = ("instructions", "instructions without the final release of VGPRs", "VGPRs")
_RELEASE = r"(\ts_nop 0\n)?\ts_sendmsg sendmsg\(MSG_DEALLOC_VGPRS\)\n"


def measure(setting: Setting) -> list[Table]:
    tables = [
        Table(f"AMDGPU: {what}, {processor}", summed=True)
        for what in _MEASURES
        for processor in ("sum of the three processors", *_PROCESSORS)
    ]
    for shader in setting.kernels("amdgpu"):
        for compiler in setting.llvm:
            one = partial(_one, setting, compiler, shader)
            record(tables, shader.stem, compiler, one)
    tables[0].chart_label = f"AMDGPU instructions, {len(tables[0].rows)} shaders"
    return tables


def _one(setting: Setting, compiler: str, shader: Path) -> list[Cell]:
    instructions, before_release, registers = [], [], []
    for processor in _PROCESSORS:
        target = ["-mtriple=amdgcn-amd-amdpal", f"-mcpu={processor}"]
        module = output([setting.tool(compiler, "opt"), "-O3", "-S", *target, shader])
        assembly = output([setting.tool(compiler, "llc"), *target], stdin=module)
        instructions.append(_count(assembly))
        before_release.append(_count(re.sub(_RELEASE, "", assembly)))
        registers.append(int(re.findall(r"; NumVgprs: (\d+)", assembly)[0]))
    measures = (instructions, before_release, registers)
    return [cell for counts in measures for cell in (sum(counts), *counts)]


def _count(assembly: str) -> int:
    return len(re.findall(r"^\t[a-z]+_\w+", assembly, re.M))
