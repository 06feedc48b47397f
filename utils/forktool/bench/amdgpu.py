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
        Table(f"AMDGPU: {what}, summed over {', '.join(_PROCESSORS)}", summed=True)
        for what in ("instructions", "VGPRs")
    ]
    for shader in setting.kernels("amdgpu"):
        for compiler in setting.llvm:
            record(
                tables, shader.stem, compiler, partial(_one, setting, compiler, shader)
            )
    tables[0].chart_label = f"AMDGPU instructions, {len(tables[0].rows)} shaders"
    return tables


def _one(setting: Setting, compiler: str, shader: Path) -> list[Cell]:
    instructions = registers = 0
    for processor in _PROCESSORS:
        target = ["-mtriple=amdgcn-amd-amdpal", f"-mcpu={processor}"]
        module = output([setting.tool(compiler, "opt"), "-O3", "-S", *target, shader])
        assembly = output([setting.tool(compiler, "llc"), *target], stdin=module)
        instructions += len(re.findall(r"^\t[a-z]+_\w+", assembly, re.M))
        registers += int(re.findall(r"; NumVgprs: (\d+)", assembly)[0])
    return [instructions, registers]
