"""Runs compiled code: AArch64 under qemu, and MLIR through the stock tools."""

from pathlib import Path

from .process import output

MLIR_TO_LLVM = """--convert-vector-to-scf --expand-strided-metadata --lower-affine
    --convert-scf-to-cf --convert-vector-to-llvm --finalize-memref-to-llvm
    --convert-index-to-llvm --convert-arith-to-llvm --convert-func-to-llvm
    --convert-cf-to-llvm --reconcile-unrealized-casts""".split()


def run_sve(sources: list[Path], program: Path, bits: int = 128) -> str:
    """Links C files, assembly and objects, and runs them at a vector length."""
    flags = ["-O1", "-static", "-march=armv8.2-a+sve"]
    output(["aarch64-linux-gnu-gcc", *flags, *sources, "-o", program])
    cpu = f"max,sve-default-vector-length={bits // 8}"
    return output(["qemu-aarch64", "-cpu", cpu, program])


def run_mlir(stock: Path, module: str) -> str:
    lowered = output([stock / "bin/mlir-opt", *MLIR_TO_LLVM], stdin=module)
    runtime = f"-shared-libs={stock / 'lib/libmlir_c_runner_utils.so'}"
    runner = stock / "bin/mlir-cpu-runner"
    return output([runner, "-entry-point-result=void", runtime], stdin=lowered)
