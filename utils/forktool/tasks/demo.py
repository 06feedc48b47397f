"""Shows examples of each family of folds, stock beside fork."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.process import output
from ..toolchain.execute import SVE_GCC, qemu, run_mlir


@dataclass(frozen=True)
class Example:
    """A file in utils/demo. Its first line is its title."""

    file: str
    # Takes the folder of the tools to show, the stock prefix and the file.
    show: Callable[[Path, Path, Path], str]
    executed: bool


def _loop_values(tools: Path, stock: Path, file: Path) -> str:
    folded = output([tools / "mlir-opt", "--scf-for-loop-range-folding", file])
    return " ".join(run_mlir(stock, folded).split())


def _sve_lanes(tools: Path, stock: Path, file: Path) -> str:
    with tempfile.TemporaryDirectory() as name:
        code, program = Path(name) / "kernel.o", Path(name) / "program"
        output([tools / "llc", "-filetype=obj", file, "-o", code])
        output([*SVE_GCC, code, file.with_suffix(".c"), "-o", program])
        return output([*qemu(128), program]).strip()


def _memory_instruction(tools: Path, stock: Path, file: Path) -> str:
    text = output([tools / "opt", "-O2", "-S", file])
    return "; ".join(re.findall(r"^  (?:tail )?((?:call|store) .*)", text, re.M))


def _gpu_instructions(tools: Path, stock: Path, file: Path) -> str:
    text = output([tools / "opt", "-O2", "-mcpu=gfx1030", "-S", file])
    assembly = output([tools / "llc", "-mcpu=gfx1030"], stdin=text)
    return "; ".join(re.findall(r"^\t((?:v_|buffer_)\w+)", assembly, re.M))


EXAMPLES = (
    Example("scaled-loop.mlir", _loop_values, executed=True),
    Example("compress-all.ll", _memory_instruction, executed=False),
    Example("widen-and-keep.ll", _sve_lanes, executed=True),
    Example("widen-in-two.ll", _sve_lanes, executed=True),
    Example("format-store.ll", _gpu_instructions, executed=False),
)


def show(root: Path, stock: Path, fork: Path) -> bool:
    """True if the fork gives what each example's `Expect:` line says."""
    all_right = True
    for example in EXAMPLES:
        file = root / "utils/demo" / example.file
        title, expect = file.read_text().splitlines()[:2]
        expected = expect.partition("Expect: ")[2]
        print(f"\n{title.lstrip('/; ')}\n  {file.relative_to(root)}")
        for label, prefix in (("stock", stock), ("fork", fork)):
            shown = example.show(prefix / "bin", stock, file)
            verdict = "" if shown == expected else "   <- wrong"
            verb = "prints" if example.executed else "emits"
            print(f"  {label:5} {verb}: {shown}{verdict * example.executed}")
        if shown != expected:
            print(f"  expected: {expected}")
            all_right = False
    return all_right
