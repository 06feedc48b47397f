"""Shows examples of each family of folds, stock beside fork."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.process import output
from ..toolchain.execute import SVE_GCC, count_instructions, run_mlir, sve_runner

_LOOP = "opcodes"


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
        return output([*sve_runner(128), program]).strip()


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


def _plain_loop(root: Path, stock: Path, fork: Path) -> bool:
    """True if the fork's loop gives GCC's result at -O0, in fewer instructions."""
    main, loops = root / "utils/demo/plain-loop.c", "utils/benchmarks/plain/loops.c"
    print(f"\nA plain C loop at -O3, with SVE at 256 bits.\n  {_LOOP} in {loops}")
    flags = ["--target=aarch64-linux-gnu", "-march=armv8.2-a+sve", "-O3", "-c"]
    with tempfile.TemporaryDirectory() as name:
        code, program = Path(name) / "loops.o", Path(name) / "program"
        output([*SVE_GCC, "-O0", root / loops, main, "-o", program])
        expected, counts = output([*sve_runner(256), program]).strip(), []
        for label, prefix in (("stock", stock), ("fork", fork)):
            output([prefix / "bin/clang", *flags, root / loops, "-o", code])
            output([*SVE_GCC, code, main, "-o", program])
            shown = output([*sve_runner(256), program]).strip()
            counts.append(count_instructions(256, program, _LOOP, Path(name) / "log"))
            verdict = "" if shown == expected else "   <- wrong"
            print(f"  {label:5} runs {counts[-1]:6,} instructions: {shown}{verdict}")
    return shown == expected and counts[1] < counts[0]


def show(root: Path, stock: Path, fork: Path) -> bool:
    """True if the loop is better, and each example gives what its `Expect:` says."""
    all_right = _plain_loop(root, stock, fork)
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
