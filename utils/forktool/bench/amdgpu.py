"""Compute shaders that write images and typed buffers: instructions and VGPRs."""

import re
from functools import partial
from pathlib import Path

from ..process import output
from .report import Cell, Table, record
from .setting import Setting

_PROCESSORS = ("gfx1030", "gfx1100", "gfx1200")


def measure(setting: Setting) -> list[Table]:
    tables = [
        Table(f"AMDGPU: {what}, {processor}", summed=True)
        for what in ("instructions", "VGPRs")
        for processor in ("sum of the three processors", *_PROCESSORS)
    ]
    for shader in setting.kernels("amdgpu"):
        for compiler in setting.llvm:
            one = partial(_one, setting, compiler, shader)
            record(tables, shader.stem, compiler, one)
    tables[0].chart_label = f"AMDGPU instructions, {len(tables[0].rows)} shaders"
    return tables


def _one(setting: Setting, compiler: str, shader: Path) -> list[Cell]:
    instructions, registers = [], []
    for processor in _PROCESSORS:
        target = ["-mtriple=amdgcn-amd-amdpal", f"-mcpu={processor}"]
        module = output([setting.tool(compiler, "opt"), "-O3", "-S", *target, shader])
        assembly = output([setting.tool(compiler, "llc"), *target], stdin=module)
        instructions.append(len(re.findall(r"^\t[a-z]+_\w+", assembly, re.M)))
        registers.append(int(re.findall(r"; NumVgprs: (\d+)", assembly)[0]))
    return [sum(instructions), *instructions, sum(registers), *registers]
