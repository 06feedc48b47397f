"""GCC's self-checking tests of vector code, compiled with clang."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..core.layout import Layout
from ..toolchain import packages
from . import fetch
from .machines import AVX2, AVX512, SVE, SVE2, X86, Machine
from .suite import Case, Failed, Setting, Suite, Trial

_FOLDERS = ("gcc.dg/vect", "gcc.target/aarch64/sve", "gcc.target/i386")
_INCLUDED = ("gcc.dg/bic-bitmask.h", "gcc.c-torture/execute/pr51581-*.c")
# Without noipa, which clang lacks, many tests would be folded to their results.
_FLAGS = ["-O2", "-ffp-contract=off", "-Dnoipa=noinline", "-D__noipa__=noinline"]
# Clang lacks GCC's builtins for _Float32 and _Float64.
_FLAGS += [
    f"-D__builtin_{name}{gcc}=__builtin_{name}{clang}"
    for name in ("fmax", "fmin")
    for gcc, clang in (("f32", "f"), ("f64", ""))
]
# The options of a test that clang shares, and that matter to its meaning.
_SHARED = re.compile(
    r"-(O3|Ofast|D\S+|std=\S+|msve-vector-bits=\d+|fopenmp-simd|fwrapv|fcommon"
    r"|f(no-)?(fast-math|finite-math-only|trapping-math|math-errno|signed-zeros)"
    r"|fno-inline|fno-strict-aliasing)"
)
_X86 = re.compile(r"-m(avx|sse)[\w.]*")
# vect.exp gives an option to each test whose name starts with it.
_BY_NAME = ("fast-math", "wrapv", "no-math-errno", "no-trapping-math")
# Every vectorised loop then has masked accesses.
_PREDICATED = ["-mllvm", "-prefer-predicate-over-epilogue=predicate-dont-vectorize"]
# The short part takes one case in so many.
_SAMPLE = 13


def testsuite(layout: Layout) -> Path:
    members = [f"gcc/testsuite/{path}" for path in (*_FOLDERS, *_INCLUDED)]
    return fetch.archive_in_binary(layout, "gcc-12-source", members) / "gcc/testsuite"


def _cases(setting: Setting) -> list[Case]:
    top = testsuite(setting.layout)
    cases = list(_chosen(setting, *(top / folder for folder in _FOLDERS)))
    return cases if setting.whole else cases[::_SAMPLE]


def _chosen(setting: Setting, vect: Path, sve: Path, i386: Path) -> Iterator[Case]:
    machines = {"avx2": AVX2, "sve": SVE.with_flags(_PREDICATED)}
    if setting.exhaustive:
        machines |= {"avx512": AVX512, "sve2": SVE2}
    for name, machine in machines.items():
        for test in _runnable(vect, "*.c"):
            yield Case(f"vect/{test.name}/{name}", partial(_check, test, machine))
        for test in _runnable(vect, "tsvc/*.c"):
            check = partial(_check_tsvc, setting, test, machine)
            yield Case(f"tsvc/{test.name}/{name}", check)
    for name, machine in {"plain": SVE, "predicated": machines["sve"]}.items():
        for test in _runnable(sve, "*_run.c"):
            yield Case(f"sve/{test.name}/{name}", partial(_check, test, machine))
    for test in sorted(i386.glob("*.c")):
        if re.search("mask|gather|scatter|compress|expand", test.name):
            if "dg-do run" in (text := _read(test)):
                machine = X86.with_flags(options(text, _X86))
                yield Case(f"i386/{test.name}", partial(_check, test, machine))


def _runnable(folder: Path, pattern: str) -> Iterator[Path]:
    for test in sorted(folder.glob(pattern)):
        text = _read(test)
        if not re.search(r"dg-do +(compile|assemble|link)", text):
            if re.search(r"dg-do +run|\bmain *\(", text):
                yield test


def _read(test: Path) -> str:
    return test.read_text(errors="replace")


def options(text: str, wanted: re.Pattern[str]) -> list[str]:
    """The wanted ones of a test's options, leaving out those for some targets only."""
    lists = re.findall(r'dg-(?:additional-)?options +"([^"]*)" *}', text)
    return [word for word in " ".join(lists).split() if wanted.fullmatch(word)]


def _check(test: Path, machine: Machine, trial: Trial) -> None:
    text = _read(test)
    named = [f"-f{name}" for name in _BY_NAME if test.name.startswith(f"{name}-")]
    others = re.findall(r'dg-additional-sources +"?([\w.-]+)', text)
    sources = [test, *(test.with_name(name) for name in others)]
    machine = machine.with_flags([*_FLAGS, *named, *options(text, _SHARED)])
    machine.run(trial, "clang", [*sources, "-lm"])


def _check_tsvc(setting: Setting, test: Path, machine: Machine, trial: Trial) -> None:
    """Repeats the loop twice, not for the thousands of times that qemu cannot afford.

    TSVC's own checksum is then of no use, so the one to match is that at -O0.
    """
    text = _read(test).replace('#include "tsvc.h"', _read(test.with_name("tsvc.h")))
    for pattern, replacement in (
        (r"nl < .*iterations.*;", "nl < 2;"),
        (r"if \(!is_checksum_same.*", 'if (printf("%a", result) <= 0)'),
        (r"#pragma GCC push_options", "#pragma clang optimize off"),
        (r"#pragma GCC pop_options", "#pragma clang optimize on"),
    ):
        text = re.sub(pattern, replacement, text)
    (source := trial.folder / test.name).write_text(text)
    machine = machine.with_flags(_FLAGS)
    found = machine.run(trial, "clang", [source, "-lm"])
    plain = replace(machine, lengths=machine.lengths[:1])
    stock = replace(trial, tools=setting.stock)
    [right] = plain.run(stock, "clang", ["-O0", source, "-lm"])
    if not right or set(found) != {right}:
        raise Failed(f"the checksum is {' and '.join(found)}, but {right} at -O0")


SUITE = Suite(_cases, packages.EXECUTION)
