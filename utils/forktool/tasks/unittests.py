"""usage: unittests.py PATH REGEX. Prints one line for each matching unittest case."""

import re
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


def main(path: Path, only: str) -> bool:
    sys.path[0] = str(Path(__file__).parents[2])
    folder, pattern = (path, "test_*.py") if path.is_dir() else (path.parent, path.name)
    found = cases(unittest.defaultTestLoader.discover(str(folder), pattern))
    chosen = [case for case in found if re.search(only, case.id())]
    result = unittest.TextTestRunner(buffer=True).run(unittest.TestSuite(chosen))
    outcomes = {case.id(): "passed" for case in chosen}
    outcomes |= {case.id(): "skipped" for case, _ in result.skipped}
    for case, _ in result.failures + result.errors:
        outcomes[getattr(case, "test_case", case).id()] = "failed"
    for name, outcome in outcomes.items():
        print(outcome, name)
    return result.wasSuccessful()


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]), sys.argv[2]))
