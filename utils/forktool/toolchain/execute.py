"""Runs compiled code: AArch64 under qemu, and MLIR through the stock tools."""

from pathlib import Path

from ..core.process import output

MLIR_TO_LLVM = """--convert-vector-to-scf --expand-strided-metadata --lower-affine
    --convert-scf-to-cf --convert-vector-to-llvm --finalize-memref-to-llvm
    --convert-index-to-llvm --convert-arith-to-llvm --convert-func-to-llvm
    --convert-cf-to-llvm --reconcile-unrealized-casts""".split()

SVE_GCC = ["aarch64-linux-gnu-gcc", "-static", "-march=armv8.2-a+sve"]


def qemu(bits: int) -> list[str]:
    """The command that runs an AArch64 program at a vector length."""
    return ["qemu-aarch64", "-cpu", f"max,sve-default-vector-length={bits // 8}"]


def run_mlir(stock: Path, module: str) -> str:
    lowered = output([stock / "bin/mlir-opt", *MLIR_TO_LLVM], stdin=module)
    runtime = f"-shared-libs={stock / 'lib/libmlir_c_runner_utils.so'}"
    runner = stock / "bin/mlir-cpu-runner"
    return output([runner, "-entry-point-result=void", runtime], stdin=lowered)
