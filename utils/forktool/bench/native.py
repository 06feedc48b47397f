"""Builds a kernel and its driver for the host."""

from collections.abc import Sequence
from pathlib import Path

from ..core.process import output
from ..toolchain.execute import MLIR_TO_LLVM
from .setting import Setting

_BARE_POINTERS = "--convert-func-to-llvm=use-bare-ptr-memref-call-conv"


def from_mlir(setting: Setting, compiler: str, module: str) -> Path:
    """Lowers a module to LLVM IR. A memref of static shape is passed as a pointer."""
    passes = [_BARE_POINTERS if "func-to" in name else name for name in MLIR_TO_LLVM]
    lowered = output([setting.tool(compiler, "mlir-opt"), *passes], stdin=module)
    file = setting.folder / "kernel.ll"
    translate = setting.tool(compiler, "mlir-translate")
    output([translate, "--mlir-to-llvmir", "-o", file], stdin=lowered)
    return file


def link(compiler: Path, flags: Sequence[str], kernel: Path, *others: Path) -> Path:
    """Compiles the kernel alone with `flags`, so that all drivers are the same."""
    code, program = others[0].with_name("kernel.o"), others[0].with_name("native")
    output([compiler, "-w", *flags, "-c", kernel, "-o", code])
    output(["cc", "-O1", *others, code, "-o", program])
    return program
