"""The quick build: the changed units, linked with Debian's static libraries."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from ..core.files import write_if_changed
from ..core.layout import Layout
from ..core.process import capture, ninja
from ..core.upstream import Upstream
from . import plan, stock
from .lit import Runner

COMPILERS = ("llvm", "clang", "mlir")
PARTS = (*COMPILERS, "fold-check", "unittests")


def folder(layout: Layout) -> Path:
    return layout.build / "quick"


def configure(
    layout: Layout,
    pin: Upstream,
    options: Sequence[str] = (),
    work: plan.Plan | None = None,
) -> None:
    prefix = stock.prefix(pin)
    plan_text = _as_cmake(work or plan.make(layout.root, layout.work_tree))
    write_if_changed(folder(layout) / "plan.cmake", plan_text.encode())
    command = [
        "cmake",
        "-GNinja",
        f"-S{layout.root / 'cmake/quick'}",
        f"-B{folder(layout)}",
        f"-DCMAKE_CXX_COMPILER={prefix / 'bin/clang++'}",
        f"-DCMAKE_CXX_COMPILER_LAUNCHER={shutil.which('ccache') or ''}",
        f"-DFORK_SOURCE={layout.work_tree}",
        f"-DFORK_STOCK={prefix}",
        f"-DFORK_VERSION={pin.version}",
        f"-DFORK_RELEASE_DIR={layout.toolchain()}",
        f"-DFORK_ASSERTS_DIR={layout.toolchain(assertions=True)}",
        *options,
    ]
    # Ninja reruns CMake when the plan changes. CMake itself is needed only when
    # its command does, or when its last run did not finish.
    stamp, words = folder(layout) / "configured", "\n".join(command)
    if not (stamp.is_file() and stamp.read_text() == words):
        stamp.unlink(missing_ok=True)
        capture([*command, "--fresh"])
        stamp.write_text(words)


def build(
    layout: Layout,
    pin: Upstream,
    assertions: bool = False,
    parts: Sequence[str] = PARTS,
    options: Sequence[str] = (),
    work: plan.Plan | None = None,
) -> Path:
    """Builds one of the two toolchains and returns its folder."""
    configure(layout, pin, options, work)
    variant = "asserts" if assertions else "release"
    ninja(folder(layout), [f"{variant}-{part}" for part in parts])
    return layout.toolchain(assertions)


def runner(layout: Layout, pin: Upstream, name: str, *tools: Path) -> Runner:
    """Runs tests on the folders `tools`. Stock supplies FileCheck and the like."""
    prefix = stock.prefix(pin)
    place = Runner(layout.work_tree, layout.build / "lit" / name, name == "asserts")
    return place.prepare([*tools, prefix / "bin"], prefix / "lib")


def _as_cmake(work: plan.Plan) -> str:
    lines = [
        f"fork_tablegen({rule.definitions} {rule.output} {' '.join(rule.arguments)})"
        for rule in work.tablegen
    ]
    lines += [f"fork_unit({u.path} {u.library} {u.status})" for u in work.units]
    lines.append(f"set(FORK_FOLD_CHECK_UNITS {' '.join(work.fold_check)})")
    lines.append(f"set(FORK_UNIT_TESTS {' '.join(work.unit_tests)})")
    return "\n".join(lines) + "\n"
