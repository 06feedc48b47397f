"""Runs compiled code: AArch64 natively or under qemu, and MLIR with stock tools."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..core.process import output

MLIR_TO_LLVM = """--convert-vector-to-scf --expand-strided-metadata --lower-affine
    --convert-scf-to-cf --convert-vector-to-llvm --finalize-memref-to-llvm
    --convert-index-to-llvm --convert-arith-to-llvm --convert-func-to-llvm
    --convert-cf-to-llvm --reconcile-unrealized-casts""".split()

_PROC = Path("/proc")
SVE_GCC = ["aarch64-linux-gnu-gcc", "-static", "-march=armv8.2-a+sve"]


def qemu(bits: int) -> list[str]:
    """The command that emulates an AArch64 program at a vector length."""
    return ["qemu-aarch64", "-cpu", f"max,sve-default-vector-length={bits // 8}"]


def sve_runner(bits: int, features: Sequence[str] = ("sve",)) -> list[str]:
    """Nothing if the host has those features and that vector length, else qemu."""
    native = (
        set(features) <= set((_PROC / "cpuinfo").read_text().split())
        and int((_PROC / "sys/abi/sve_default_vector_length").read_text()) == bits // 8
    )
    return [] if native else qemu(bits)


def count_instructions(bits: int, program: Path, function: str, log: Path) -> int:
    """How many instructions an SVE program executes within one function."""
    symbols = output(["aarch64-linux-gnu-nm", "-S", program])
    start, size = re.findall(rf"^(\w+) (\w+) T {function}$", symbols, re.M)[0]
    # qemu 8.1 renamed the setting. It refuses an unknown option, but not a variable.
    stepping = ["env", "QEMU_SINGLESTEP=1", "QEMU_ONE_INSN_PER_TB=1"]
    trace = ["-d", "exec,nochain", "-dfilter", f"0x{start}+0x{size}", "-D", str(log)]
    output([*stepping, *qemu(bits), *trace, program])
    return log.read_text().count("Trace ")


def run_mlir(stock: Path, module: str) -> str:
    lowered = output([stock / "bin/mlir-opt", *MLIR_TO_LLVM], stdin=module)
    runtime = f"-shared-libs={stock / 'lib/libmlir_c_runner_utils.so'}"
    runner = stock / "bin/mlir-cpu-runner"
    return output([runner, "-entry-point-result=void", runtime], stdin=lowered)
