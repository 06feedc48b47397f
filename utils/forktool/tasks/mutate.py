"""Removes legality conditions one at a time, to see which checks notice."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import ForkError
from ..core.process import capture, failure
from ..store import commits
from ..store.change import Change
from ..toolchain import quick
from ..toolchain.lit import Runner
from ..toolchain.scratch import Scratch
from .verify import tests_of

BATCH, MAX_BATCHES = 1_000, 30

# All the mutations go into one build, and a file says which of them is active.
_SWITCH = """#include <fstream>
static bool isMutated(int Number) {
  static int Active = [] { int N = 0; std::ifstream("%s") >> N; return N; }();
  return Active == Number;
}
"""


@dataclass(frozen=True)
class Mutation:
    name: str
    family: str
    file: str
    condition: str
    becomes: str
    after: str = ""


@dataclass(frozen=True)
class Outcome:
    fails_a_test: bool
    # What fold-check found, and in how many programs.
    finding: str | None
    programs: int


def load(file: Path) -> list[Mutation]:
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        return [Mutation(name, **fields) for name, fields in tables.items()]
    except (TypeError, ValueError) as error:
        raise ForkError(f"{file} is malformed: {error}") from None


def with_switch(source: str, mutation: Mutation, number: int) -> str:
    """Makes the mutation's condition depend on whether `number` is active."""

    def pattern(code: str) -> str:
        return r"\s*".join(map(re.escape, code.split()))

    regex = rf"{pattern(mutation.after)}\s*+({pattern(mutation.condition)})"
    places = {found.span(1) for found in re.finditer(regex, source)}
    if len(places) != 1:
        raise ForkError(
            f"the condition of {mutation.name} is in {mutation.file} "
            f"{len(places)} times, not once",
            "Correct its `condition` or `after` in utils/mutations.toml.",
        )
    start, end = places.pop()
    choice = f"(isMutated({number}) ? {mutation.becomes} : {source[start:end]})"
    return source[:start] + choice + source[end:]


def report(
    scratch: Scratch,
    checker: Path,
    changes: list[Change],
    mutations: Sequence[Mutation],
    chosen: Sequence[Mutation],
) -> bool:
    """True if the lit tests catch all of `chosen`, and fold-check nine in ten."""
    by_lit = by_checker = 0
    for mutation, outcome in _try_each(scratch, checker, changes, mutations, chosen):
        by_lit += outcome.fails_a_test
        by_checker += bool(outcome.finding)
        print(
            f"{mutation.family} {mutation.name}: "
            f"lit {'fails' if outcome.fails_a_test else 'MISSES it'}; fold-check: "
            f"{outcome.finding or 'NOTHING'} within {outcome.programs:,} programs",
            flush=True,
        )
    print(f"Of {len(chosen)} mutations, lit catches {by_lit}, fold-check {by_checker}")
    return by_lit == len(chosen) and by_checker >= 0.9 * len(chosen)


def _try_each(
    scratch: Scratch,
    checker: Path,
    changes: list[Change],
    mutations: Sequence[Mutation],
    chosen: Sequence[Mutation],
) -> Iterator[tuple[Mutation, Outcome]]:
    """The build holds all the mutations, so that it serves any choice of them."""
    switch = scratch.tree.with_name("mutation")
    scratch.switch(commits.make(scratch.git, changes))
    for file in {mutation.file for mutation in mutations}:
        source = (scratch.tree / file).read_text()
        for number, mutation in enumerate(mutations, 1):
            if mutation.file == file:
                source = with_switch(source, mutation, number)
        (scratch.tree / file).write_text(_SWITCH % switch + source)
    switch.write_text("0")
    runner = scratch.build((*quick.COMPILERS, "unittests"))

    tests = {m: _tests_for(m, changes) for m in chosen}
    if runner.run(sorted(set().union(*tests.values())), limited=True).failed:
        raise ForkError("tests fail with no condition removed", "Fix those first.")
    for mutation in chosen:
        switch.write_text(str(mutations.index(mutation) + 1))
        failed = runner.run(tests[mutation], quiet=True, limited=True).failed
        finding, seed = None, 0
        while not finding and seed < MAX_BATCHES:
            seed += 1
            finding = _check(checker, runner, mutation.family, seed)
        switch.write_text("0")
        if finding and _check(checker, runner, mutation.family, seed):
            raise ForkError(
                f"seed {seed} of {mutation.family} fails with no condition removed",
                "Fix that first.",
            )
        yield mutation, Outcome(bool(failed), finding, seed * BATCH)


def _tests_for(mutation: Mutation, changes: list[Change]) -> list[str]:
    """The tests of the changes that touch the mutation's file."""
    return sorted(
        {
            test
            for change in changes
            if mutation.file in change.whole.keys() | commits.edited_paths(change)
            for test in tests_of(change)
        }
    )


def _check(checker: Path, runner: Runner, family: str, seed: int) -> str | None:
    """The gravest kind of finding in one batch of programs, if there is any."""
    options = [f"--family={family}", f"--seed={seed}", f"--programs={BATCH}"]
    command = [str(checker), *options, "--reports=0"]
    done = capture([*command, f"--bin={runner.bin}"], cwd=runner.folder, check=False)
    found = re.search(r"[1-9]\d* (wrong|crashed|hung)", done.stdout.decode())
    if done.returncode and not found:
        raise failure(command, done.stderr.decode(errors="replace"))
    return found[1] if found else None
