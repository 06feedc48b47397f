"""`utils/fork test --real`: what works with stock LLVM works with the fork."""

import re
from collections.abc import Mapping, Sequence

from ..core.errors import ForkError
from ..core.process import step
from ..toolchain import packages
from ..toolchain.lit import Results
from . import darktable, expected, gcc, highway, judge, mlir, sweep
from .suite import Setting, Suite

__all__ = ["SUITES", "Setting", "choose", "run"]

SUITES: dict[str, Suite] = {
    "sweep": sweep.SUITE,
    "gcc": gcc.SUITE,
    "highway": highway.SUITE,
    "darktable": darktable.SUITE,
    "mlir": mlir.SUITE,
}


def choose(names: Sequence[str]) -> dict[str, Suite]:
    """The suites with these names, or all of them."""
    if unknown := [name for name in names if name not in SUITES]:
        raise ForkError(
            f"there is no suite named {', '.join(unknown)}",
            f"With --real, name any of: {', '.join(SUITES)}.",
        )
    return {name: SUITES[name] for name in names or SUITES}


def run(setting: Setting, suites: Mapping[str, Suite], only: str) -> Results:
    """Runs the cases whose full names, real/SUITE/CASE, match `only`."""
    packages.ensure(setting.pin, *(suite.packages for suite in suites.values()))
    results = Results()
    for name, suite in suites.items():
        named = {f"real/{name}/{case.name}": case for case in suite.cases(setting)}
        if cases := {key: case for key, case in named.items() if re.search(only, key)}:
            reasons = expected.load(setting.layout.root, name)
            with step(f"Running {len(cases)} cases of real/{name}"):
                results.add(judge.run(setting, cases, reasons))
    return results
