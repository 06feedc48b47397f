"""Chooses and runs the tests of `utils/fork test`."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ..core.errors import ForkError
from ..core.git import BASE, Git
from ..core.layout import Layout
from ..core.process import Command, capture, say, step
from ..toolchain.lit import SUITES, UNIT_TEST, Runner, Results

DEFAULT_SUITES = (
    "llvm/test/Transforms/InstCombine",
    "llvm/test/CodeGen/AArch64",
    "mlir/test/Dialect/SCF",
)
SLOW_SUITES = (
    "llvm/test/Transforms",
    "llvm/test/CodeGen/AMDGPU",
    "llvm/test/CodeGen/X86",
    "llvm/test/CodeGen/Thumb2",
    "llvm/test/CodeGen/RISCV",
)
PYTHON_SUITES = ("utils/tests", "utils/proofs")
_JOBS = "utils/package-tests"

# Spellings of the masked intrinsics, and of AMDGPU's image and buffer accesses.
_MENTIONS = (
    "llvm.masked.",
    "llvm.intr.masked.",
    "get.active.lane.mask",
    "amdgcn.image.store",
    "buffer.store.format",
    "tbuffer.store",
    "amdgcn.image.load",
    "amdgcn.image.sample",
    "buffer.load",
    "BUFFER_LOAD_FORMAT",
    "IMAGE_STORE",
    "BUFFER_STORE_FORMAT",
)
_TEST_SUFFIXES = (".ll", ".mir", ".mlir", ".c", ".cpp", ".cl", ".s", ".test")


def lit_tests_among(paths: Iterable[str]) -> list[str]:
    return sorted(
        path
        for path in paths
        if re.match(rf"({'|'.join(SUITES)})/test/(?!lib/)", path)
        and path.endswith(_TEST_SUFFIXES)
        and "/Inputs/" not in path
        or UNIT_TEST.fullmatch(path)
    )


def default_tests(tree: Path, slow: bool) -> list[str]:
    git, folders = Git(tree), [*DEFAULT_SUITES, *(SLOW_SUITES if slow else ())]
    patterns = [f"-e{text}" for text in _MENTIONS]
    with step("Finding the tests that mention the folded operations"):
        roots = [f"{suite}/test" for suite in SUITES]
        found = git.run("grep", "-lF", *patterns, "--", *roots, check=False)
    edited = [path for path, status in git.changed_since(BASE).items() if status != "D"]
    files = lit_tests_among({*found.stdout.decode().splitlines(), *edited})
    return without_nested([*folders, *files])


def without_nested(paths: Sequence[str]) -> list[str]:
    """Drops what is inside another of the paths, which lit would run twice."""
    chosen = set(map(PurePosixPath, paths))
    return sorted(str(path) for path in chosen if chosen.isdisjoint(path.parents))


def locate(layout: Layout, given: str) -> str:
    """A test's path from the top of the work tree, or of this repository."""
    for place in (Path(given), layout.work_tree / given, layout.root / given):
        for top in (layout.work_tree, layout.root):
            if place.exists() and place.resolve().is_relative_to(top.resolve()):
                path = str(place.resolve().relative_to(top.resolve()))
                is_lit = re.match(rf"({'|'.join(SUITES)})/test\b", path)
                if is_lit or is_python(path) or UNIT_TEST.fullmatch(path):
                    return path
    raise ForkError(
        f"{given} is not a test or a folder of tests",
        "Give a path such as llvm/test/Transforms/InstCombine or utils/tests.",
    )


def is_python(path: str) -> bool:
    return any(PurePosixPath(path).is_relative_to(suite) for suite in PYTHON_SUITES)


def run(layout: Layout, runner: Runner | None, paths: list[str], only: str) -> Results:
    """Runs `paths`, or those of their tests that match the expression `only`."""
    results = Results()
    for path in filter(is_python, paths):
        results.add(_run_python(layout.root, path, only))
    if lit_paths := [path for path in paths if not is_python(path)]:
        assert runner
        say("==> Running the lit tests")
        results.add(runner.run(lit_paths, only))
    return results


def run_on_package(layout: Layout, package: Path, only: str) -> Results:
    """Does a developer's jobs with an archive, or with an installed prefix."""
    if not (package.is_file() or (package / "bin/clang").exists()):
        raise ForkError(
            f"{package} is neither an archive nor an installed toolchain",
            "Make one with `utils/fork package` or `utils/fork install`.",
        )
    with TemporaryDirectory() as name:
        if package.is_file():
            capture(["tar", "-xf", package, "--strip-components=1", "-C", name])
            package = Path(name)
        return _run_python(layout.root, _JOBS, only, FORK_PREFIX=str(package))


def _run_python(root: Path, path: str, only: str, **variables: str) -> Results:
    runner = Path(__file__).with_name("unittests.py")
    with step(f"Running {path}"):
        command: Command = [sys.executable, "-B", runner, path, only]
        done = capture(command, cwd=root, env=os.environ | variables, check=False)
    results = Results()
    for line in done.stdout.decode().splitlines():
        if outcome := re.fullmatch(r"(passed|failed|skipped) (.+)", line):
            getattr(results, outcome[1]).append(outcome[2])
    if done.returncode:
        say(done.stderr.decode(errors="replace"))
        results.failed = results.failed or [path]
    return results
