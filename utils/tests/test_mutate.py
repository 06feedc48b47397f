"""Turning a legality condition into one that can be switched off."""

import tempfile
import unittest
from pathlib import Path

from fixture import REPOSITORY
from forktool.core.errors import ForkError
from forktool.tasks import mutate

SOURCE = "if (fits(a) &&\n    isSafe(a))\n  return fits(a);\n"


def mutated(condition, after=""):
    mutation = mutate.Mutation("m", "masked-ir", "F.cpp", condition, "true", after)
    return mutate.with_switch(SOURCE, mutation, 3)


class Switch(unittest.TestCase):
    def test_condition_over_two_lines(self):
        self.assertEqual(
            mutated("fits(a) && isSafe(a)"),
            "if ((isMutated(3) ? true : fits(a) &&\n    isSafe(a)))\n"
            "  return fits(a);\n",
        )

    def test_after_chooses_among_repeats(self):
        self.assertEqual(
            mutated("fits(a)", after="return"),
            SOURCE.replace("return fits(a)", "return (isMutated(3) ? true : fits(a))"),
        )

    def test_condition_must_occur_once(self):
        with self.assertRaisesRegex(ForkError, "2 times"):
            mutated("fits(a)")
        with self.assertRaisesRegex(ForkError, "0 times"):
            mutated("isGone(a)")


class List(unittest.TestCase):
    def test_covers_every_family(self):
        mutations = mutate.load(REPOSITORY / "utils/mutations.toml")
        self.assertEqual(
            {mutation.family for mutation in mutations},
            {"loop-range", "masked-ir", "masked-isel", "amdgpu-stores", "c-intrinsics"},
        )

    def test_each_condition_is_in_its_file(self):
        tree = REPOSITORY / "build/llvm-project"
        if not tree.is_dir():
            self.skipTest("there is no work tree")
        for mutation in mutate.load(REPOSITORY / "utils/mutations.toml"):
            with self.subTest(mutation.name):
                source = (tree / mutation.file).read_text()
                self.assertIn("isMutated(1)", mutate.with_switch(source, mutation, 1))

    def test_malformed(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "m.toml"
        for text in ("[open", '[m]\nfamily = "masked-ir"', "m = 1"):
            file.write_text(text)
            with self.subTest(text), self.assertRaisesRegex(ForkError, "malformed"):
                mutate.load(file)
