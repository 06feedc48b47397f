"""The benchmark's own logic: finding loops, checking results, summing up."""

import tempfile
import unittest
from pathlib import Path

from forktool.bench import driver, report
from forktool.bench.setting import FORK, PEER, STOCK, Absent
from forktool.bench.sve import inner_loop
from forktool.bench.timing import Race
from forktool.core.errors import ForkError
from forktool.core.process import output

NEST = """f:
.Louter:
    mov z0.s, #0
    mov z1.s, #0
.Linner: // =>This Inner Loop Header
    add z0.s, z0.s, z1.s
    b.ne .Linner
    b.ne .Louter
.Lscalar:
    add x0, x0, #1
    cmp x0, x1
    b.ne .Lscalar
    ret
"""


class InnerLoop(unittest.TestCase):
    def test_prefers_the_innermost_vector_loop(self):
        self.assertEqual(inner_loop(NEST), ["add z0.s, z0.s, z1.s", "b.ne .Linner"])

    def test_no_loop(self):
        with self.assertRaises(ForkError):
            inner_loop("f:\n    b .Lend\n.Lend:\n    ret\n")


class Driver(unittest.TestCase):
    def build(self, bound):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        kernel = folder / "kernel.c"
        kernel.write_text(
            "static int one(void) { return 1; }\n"
            "void bump(int *restrict out,\n  long n) {\n"
            f"  for (long i = 0; i < {bound}; i++) out[i] += one();\n}}\n"
        )
        main = driver.write(driver.prototype(kernel), 10, folder)
        output(["cc", main, kernel, "-o", folder / "program"])
        return folder / "program"

    def test_one_element_too_many_is_wrong(self):
        expected = output([self.build("n")])
        self.assertEqual(driver.checked_run([self.build("n + 0")], expected), [])
        with self.assertRaises(report.Wrong):
            driver.checked_run([self.build("n + 1")], expected)

    def test_race_times_only_what_is_right(self):
        expected, race = output([self.build("n")]), Race(report.Table("T"))
        for compiler, bound in ((STOCK, "n + 1"), (FORK, "n")):
            report.record(
                [race.table],
                "bump",
                compiler,
                lambda: [race.enter("bump", compiler, self.build(bound), expected)],
            )
        race.run()
        self.assertEqual(race.table.rows["bump"][STOCK], report.WRONG)
        self.assertTrue(0 <= race.table.rows["bump"][FORK] < 1e9)


class Report(unittest.TestCase):
    def test_ratios(self):
        table = report.Table("T", {"a": {STOCK: 1, FORK: 1}, "b": {STOCK: 16, FORK: 4}})
        self.assertAlmostEqual(table.ratio(FORK), 0.5)
        table.summed = True
        self.assertAlmostEqual(table.ratio(FORK), 5 / 17)

    def test_a_small_ratio_is_not_shown_as_zero(self):
        table = report.Table("T", {"a": {STOCK: 20_000, FORK: 9}})
        self.assertRegex(report.as_markdown(table), r"1\.000 \| +0\.00045 ")

    def test_absent_and_wrong_are_reported_and_have_no_mean(self):
        def raising(error):
            raise error

        table = report.Table("T")
        report.record([table], "a", STOCK, lambda: [2])
        report.record([table], "a", PEER, lambda: raising(Absent))
        report.record([table], "a", FORK, lambda: raising(report.Wrong))
        self.assertRegex(report.as_markdown(table), r"2 \| +absent \| +wrong")
        self.assertIsNone(table.ratio(FORK))
