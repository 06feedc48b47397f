"""Checks the series one change at a time, here or against another toolchain."""

from ..core.git import Git
from ..core.process import say
from ..store import commits
from ..store.change import Change
from ..store.prerequisites import with_prerequisites
from ..toolchain.lit import Results, Runner
from ..toolchain.scratch import Scratch
from .testing import lit_tests_among


def tests_of(change: Change) -> list[str]:
    return lit_tests_among(change.whole.keys() | commits.edited_paths(change))


def each_prefix(
    git: Git, scratch: Scratch, changes: list[Change], chosen: list[Change], alone: bool
) -> Results:
    """Each chosen change must compile, pass its tests, and fail them when absent.

    With `alone`, only a change's prerequisites come before it.
    """
    results = Results()
    for change, commit in zip(changes, commits.listed(git)):
        if change not in chosen:
            continue
        say(f"==> {change.subject}")
        if alone:
            commit = commits.make(git, with_prerequisites(git, changes, change))
        scratch.switch(f"{commit}^")
        old_tools = scratch.build()
        scratch.switch(commit)
        tests = [path for path in tests_of(change) if (scratch.tree / path).exists()]
        # The test of a fix may hang without it.
        before = old_tools.run(tests, quiet=True, limited=True)
        after = scratch.build().run(tests)
        if after.failed:
            results.failed.append(f"{change.name}: its tests fail")
        # Not `before.failed`: the tests of a new tool are skipped until it exists.
        elif set(after.passed) - set(before.passed):
            results.passed.append(change.name)
        elif "NFC" in change.subject:
            results.skipped.append(change.name)
        else:
            results.failed.append(f"{change.name}: no test of it fails without it")
    return results


def against(runner: Runner, changes: list[Change]) -> list[str]:
    """Says for each change how many of its tests fail on `runner`'s tools."""
    tests = sorted({path for change in changes for path in tests_of(change)})
    results = runner.run(tests, quiet=True, limited=True)
    rows = []
    for change in changes:
        failed = len(set(tests_of(change)) & set(results.failed))
        ran = failed + len(set(tests_of(change)) & set(results.passed))
        rows.append(f"{failed} of {ran} tests fail" if ran else "no test ran")
    return rows
