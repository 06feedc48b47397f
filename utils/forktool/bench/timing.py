"""Times programs in turns, so that a slow spell of the machine hits all alike."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from . import driver
from .report import Table

ROUNDS = 50


@dataclass
class Race:
    """The programs whose times fill one table, in units of `nanoseconds`."""

    table: Table
    nanoseconds: int = 1
    _entries: list[tuple[str, str, Path, str]] = field(default_factory=list)

    def enter(self, kernel: str, compiler: str, program: Path, expected: str) -> float:
        """Checks and keeps a driver. Returns its time so far, for the table."""
        driver.checked_run([program], expected)
        name = f"timed-{self.table.title}-{len(self._entries)}"
        kept = program.replace(program.with_name(name))
        self._entries.append((kernel, compiler, kept, expected))
        return math.inf

    def run(self) -> None:
        best = [math.inf] * len(self._entries)
        for _round in range(ROUNDS):
            for i, (_, _, program, expected) in enumerate(self._entries):
                (time,) = driver.checked_run([program, "time"], expected)
                best[i] = min(best[i], float(time) / self.nanoseconds)
        for (kernel, compiler, program, _), time_taken in zip(self._entries, best):
            program.unlink()
            # A later measurement of the same code may have found it wrong.
            if self.table.rows[kernel][compiler] == math.inf:
                self.table.rows[kernel][compiler] = time_taken
