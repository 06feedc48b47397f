"""Highway's tests of masks and memory, whose operations are targets' intrinsics."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..core.process import capture, step
from ..toolchain import packages
from . import fetch
from .machines import AVX2, AVX512, SVE, SVE2, Machine
from .suite import Case, Failed, Setting, Suite, Trial

_TESTS = ("mask", "mask_mem", "memory", "compress")
_LIBRARY = "aligned_allocator per_target print targets tests/test_util".split()
# Under Highway's names for them.
_MACHINES = {"AVX2": AVX2, "AVX3": AVX512, "SVE": SVE}
_MORE_MACHINES = {"SVE2": SVE2, "SVE_256": SVE.with_flags(["-msve-vector-bits=256"])}


def _cases(setting: Setting) -> Iterator[Case]:
    if not setting.whole:
        return
    top = fetch.source(setting.layout, "highway")
    gtest = fetch.binary(setting.layout, "googletest") / "usr/src/googletest/googletest"
    machines = _MACHINES | (_MORE_MACHINES if setting.exhaustive else {})
    for target, machine in machines.items():
        flags = [f"-I{top}", f"-I{gtest}/include", "-DHWY_COMPILE_ONLY_STATIC"]
        machine = machine.with_flags(flags)
        support = _support(setting, target, machine, top, gtest)
        for test in _TESTS:
            inputs = [top / f"hwy/tests/{test}_test.cc", *support]
            yield Case(f"{test}/{target}", partial(_check, target, machine, inputs))


def _support(
    setting: Setting, target: str, machine: Machine, top: Path, gtest: Path
) -> list[Path]:
    """The objects of the test harness, which stock compiles, once."""
    sources = [top / f"hwy/{name}.cc" for name in _LIBRARY]
    sources += [gtest / "src/gtest-all.cc", gtest / "src/gtest_main.cc"]
    flags = [f"--target={machine.triple}", *machine.flags, f"-I{gtest}", "-w", "-c"]

    def build(folder: Path) -> None:
        with step(f"Compiling Highway's test harness for {target}"):
            capture([setting.stock / "clang++", *flags, *sources], cwd=folder)

    return sorted(fetch.once(setting.layout, f"highway-{target}", build).glob("*.o"))


def _check(target: str, machine: Machine, inputs: list[Path], trial: Trial) -> None:
    for said in machine.run(trial, "clang++", ["-O2", *inputs], seconds=300):
        # Highway passes, with no tests or with scalar ones, if it rejects the target.
        if not re.search(rf"OK \] \S+/{target} ", said):
            raise Failed(f"no test ran for {target}\n{said}")


SUITE = Suite(_cases, f"{packages.EXECUTION} g++-aarch64-linux-gnu")
