"""verify and the choice of a full build, with stand-ins for the compilers."""

import shutil
from unittest import mock

from fixture import FOLD, ProjectTest, write
from forktool.toolchain.lit import Results
from forktool.toolchain.scratch import Scratch


class GrepTools:
    """Passes a test if its text was in Fold.cpp when the tools were built."""

    def __init__(self, scratch):
        self.tree, self.code = scratch.tree, (scratch.tree / FOLD).read_text()

    def run(self, tests, quiet=False, limited=False):
        results = Results()
        for test in tests:
            found = (self.tree / test).read_text() in self.code
            (results.passed if found else results.failed).append(test)
        return results


class Verify(ProjectTest):
    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch("forktool.toolchain.stock.prefix"))
        self.enterContext(mock.patch.object(Scratch, "build", lambda s: GrepTools(s)))
        self.fork("checkout")

    def change(self, subject, line, expected):
        self.edit(FOLD, f"fold {line}\n", f"fixed {line}\n")
        self.commit(subject, {f"llvm/test/Folds/{line}.ll": expected})
        self.fork("save")

    def test_passes_a_change_that_its_test_needs(self):
        self.change("[Fold] Fix five", 5, "fixed 5")
        self.assertIn("1 passed, 0 failed", self.fork("verify"))

    def test_fails_a_test_that_needs_a_later_change(self):
        self.change("[Fold] Fix five", 5, "fixed 30")
        self.change("[Fold] Fix thirty", 30, "fixed 30")
        said = self.fork("verify", status=1)
        self.assertIn("fold-fix-five: its tests fail", said)
        self.assertIn("1 passed, 1 failed", said)

    def test_fails_a_test_that_passes_anyway_unless_the_change_is_nfc(self):
        self.change("[Fold] Fix five", 5, "fold 20")
        self.change("[Fold] Tidy thirty (NFC)", 30, "fold 20")
        said = self.fork("verify", status=1)
        self.assertIn("fold-fix-five: no test of it fails without it", said)
        self.assertIn("0 passed, 1 failed, 1 skipped", said)

    def test_alone_fails_a_test_that_needs_an_undeclared_change(self):
        self.change("[Fold] Fix five", 5, "fixed 5")
        self.change("[Fold] Fix thirty (NFC)", 30, "fixed 5")
        self.assertIn("0 failed", self.fork("verify"))
        said = self.fork("verify", "--alone", status=1)
        self.assertIn("fold-fix-thirty-nfc: its tests fail", said)

    def test_alone_keeps_a_declared_change(self):
        self.change("[Fold] Fix five", 5, "fixed 5")
        message = "[Fold] Fix thirty (NFC)\n\nDepends-on: [Fold] Fix five"
        self.change(message, 30, "fixed 5")
        self.assertIn("0 failed", self.fork("verify", "--alone"))

    def test_works_after_the_work_tree_is_made_anew(self):
        self.change("[Fold] Fix five", 5, "fixed 5")
        self.fork("verify")
        shutil.rmtree(self.tree)
        self.assertIn("1 passed", self.fork("verify"))


class FullBuild(ProjectTest):
    def setUp(self):
        super().setUp()
        self.cmake = self.enterContext(mock.patch("forktool.toolchain.full.stream"))
        self.enterContext(mock.patch("forktool.toolchain.full.ninja"))
        self.command = ["build", "--full", "--build-dir", self.tmp / "full"]

    def configure(self, assertions):
        cache = f"LLVM_ENABLE_ASSERTIONS:BOOL={assertions}\n"
        write(self.tmp / "full", {"build.ninja": "", "CMakeCache.txt": cache})

    def test_a_folder_keeps_its_assertions(self):
        self.configure("ON")
        self.fork(*self.command)
        self.assertIn("-DLLVM_ENABLE_ASSERTIONS=ON", self.cmake.call_args.args[0])

    def test_refuses_to_add_assertions_to_a_folder(self):
        self.configure("OFF")
        self.refuses("without assertions", *self.command, "--assertions")
        self.cmake.assert_not_called()
