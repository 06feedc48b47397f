"""How the C++ unit tests that the fork adds are found and judged."""

import tempfile
import unittest
from pathlib import Path

from fixture import write
from forktool.tasks.testing import lit_tests_among
from forktool.toolchain.lit import Results, Runner

GOOD, BAD, UNBUILT = (f"llvm/unittests/IR/{n}Test.cpp" for n in ("Good", "Bad", "No"))


class UnitTests(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.runner = Runner(folder, folder)
        for name, status in (("GoodTest", 0), ("BadTest", 1)):
            write(self.runner.bin, {name: f"#!/bin/sh\nexit {status}\n"})
            (self.runner.bin / name).chmod(0o755)

    def test_they_count_as_a_change_s_tests(self):
        paths = [GOOD, "llvm/unittests/IR/CMakeLists.txt", "llvm/lib/IR/Test.cpp"]
        self.assertEqual(lit_tests_among(paths), [GOOD])

    def test_one_that_is_not_built_is_skipped_not_passed(self):
        results = self.runner.run([GOOD, BAD, UNBUILT], quiet=True)
        self.assertEqual(results, Results([GOOD], [BAD], [UNBUILT]))

    def test_filter(self):
        self.assertEqual(self.runner.run([GOOD, BAD], "Good"), Results([GOOD]))
