"""Upstream's MLIR integration programs, with range folding run once loops exist."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .suite import Case, Failed, Setting, Skipped, Suite, Trial

_DIALECTS = ("Linalg", "SparseTensor", "Vector", "Standard")
_SHORT = ("SparseTensor/block.mlir", "Vector/transfer-to-loops.mlir")

_PASS = "scf-for-loop-range-folding"
_LOOPS_THEN_PASS = f"-convert-vector-to-scf -convert-linalg-to-loops -{_PASS}"
# Leaves a file in the folder `changed` whenever the pass changes a program.
_WATCH = (
    f"-mlir-print-ir-after={_PASS} -mlir-print-ir-after-change"
    " -mlir-print-ir-tree-dir=changed"
)
_CONFIG = """import lit.formats
config.name = "mlir"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
config.environment["PATH"] = {path!r} + config.environment["PATH"]
config.substitutions += {substitutions!r}
"""


def _cases(setting: Setting) -> Iterator[Case]:
    top = setting.layout.work_tree / "mlir/test/Integration/Dialect"
    for dialect in _DIALECTS:
        for program in sorted((top / dialect / "CPU").glob("*.mlir")):
            name = f"{dialect}/{program.name}"
            if setting.whole or name in _SHORT:
                yield Case(name, partial(_check, setting, program))


def _substitutions(setting: Setting, opt: Path) -> list[tuple[str, str]]:
    """What upstream's configuration defines, and the edits that insert the pass."""
    libraries = setting.stock.parent / "lib"
    return [
        (
            r"%(mlir_(c_)?runner_utils|mlir_float16_utils)",
            rf"{libraries}/lib\1.so",
        ),
        (r"%mlir_(native_utils_)?lib_dir", str(libraries)),
        ("%mlir_src_dir", str(setting.layout.work_tree / "mlir")),
        ("%mcr_aarch64_cmd", "mlir-cpu-runner"),
        ("%shlibext", ".so"),
        (r"--?convert-scf-to-cf", rf"-{_PASS} \g<0>"),
        (r"(?<=[(,])convert-scf-to-cf", rf"{_PASS},\g<0>"),
        (r"--?test-lower-to-llvm", rf"{_LOOPS_THEN_PASS} \g<0>"),
        # The sparsifier cannot stop halfway, but it can print the program at that
        # point. A second run lowers the rest, and must not vectorise it again.
        (
            r'mlir-opt +(\S+) +(--sparsifier(="[^"]*"|=\S+)?)',
            rf"{opt} \1 \2 -mlir-print-ir-after=sparse-storage-specifier-to-llvm"
            " -o /dev/null 2>&1"
            f" | mlir-opt -canonicalize {_LOOPS_THEN_PASS} --sparsifier",
        ),
        (r"(?<![/\w-])mlir-opt", f"{opt} {_WATCH}"),
    ]


def _check(setting: Setting, program: Path, trial: Trial) -> None:
    copy = shutil.copy(program, trial.folder)
    substitutions = _substitutions(setting, trial.tools.resolve() / "mlir-opt")
    config = _CONFIG.format(path=f"{setting.stock}:", substitutions=substitutions)
    (trial.folder / "lit.cfg").write_text(config)
    lit = setting.layout.work_tree / "llvm/utils/lit/lit.py"
    said = trial.run([sys.executable, "-B", lit, "-v", "-j1", copy], seconds=120)
    if "UNSUPPORTED: " in said:
        raise Skipped("upstream does not run it on this target")
    if "PASS: " not in said and "XFAIL: " not in said:
        raise Failed(f"lit did not run it\n{said}")
    if not any((trial.folder / "changed").rglob("*.mlir")):
        raise Skipped("it passes, but range folding does not change it")


SUITE = Suite(_cases)
