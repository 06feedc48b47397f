"""Runs cases in parallel, and tries each failure again with stock."""

import shutil
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..core.files import fresh_folder
from ..core.process import cores, say
from ..toolchain.lit import Results
from . import expected
from .suite import Case, Failed, Regressed, Setting, Skipped, Trial


def run(
    setting: Setting, cases: Mapping[str, Case], reasons: dict[str, str]
) -> Results:
    results, skips = Results(), Counter[str]()

    def one(name: str) -> Failed | Skipped | None:
        folder = fresh_folder(setting.layout.build / "real/failures" / name)
        reason = expected.reason_for(name, reasons)
        verdict = _judge(setting, cases[name], folder, reason)
        if isinstance(verdict, Failed):
            say(f"FAIL: {name} {verdict}\nIts files are in {folder}\n")
        else:
            shutil.rmtree(folder)
        return verdict

    with ThreadPoolExecutor(cores()) as pool:
        for name, verdict in zip(cases, pool.map(one, cases)):
            if isinstance(verdict, Skipped):
                results.skipped.append(name)
                skips[str(verdict)] += 1
            else:
                (results.failed if verdict else results.passed).append(name)
    for why, count in skips.most_common():
        say(f"    {count} skipped: {why}")
    say(f"    {results}")
    return results


def _judge(
    setting: Setting, case: Case, folder: Path, reason: str | None
) -> Failed | Skipped | None:
    """A listed reason excuses a failure only if stock fails as well."""
    ours = _attempt(case, setting.fork, folder / "fork")
    if not isinstance(ours, Failed):
        return ours
    if isinstance(ours, Regressed) or not isinstance(
        theirs := _attempt(case, setting.stock, folder / "stock"), Failed
    ):
        return Failed(f"does not fail with stock: {ours}")
    if reason:
        return Skipped(f"fails with stock too: {reason}")
    return Failed(
        f"fails with stock too, but {expected.FOLDER} gives no reason: {ours}\n"
        f"With stock: {str(theirs).splitlines()[0]}"
    )


def _attempt(case: Case, tools: Path, folder: Path) -> Failed | Skipped | None:
    try:
        case.check(Trial(tools, fresh_folder(folder)))
    except (Failed, Skipped) as verdict:
        return verdict
    return None
