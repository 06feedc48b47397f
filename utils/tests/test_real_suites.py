"""The sweep's functions and its search for failures, and how C tests are read."""

import re
import sys
import unittest
from collections import Counter

from fixture import ProjectTest, write
from forktool.core.layout import Layout
from forktool.core.upstream import Upstream
from forktool.real import gcc, sweep
from forktool.real.machines import SVE, X86
from forktool.real.suite import Failed, Regressed, Setting, Skipped, Trial
from forktool.real.sweep import functions
from forktool.real.sweep.pipeline import suspects
from forktool.real.sweep.targets import MAIN, TARGETS

# Passes its input on, unless that has one of some functions.
TOOL = """#!{python}
import sys
text = sys.stdin.read()
open(sys.argv[0] + ".log", "a").write(text)
for name in {bad}:
    if f"@{{name}}(" in text:
        sys.exit(f"{error}\\nRunning pass on function '@{{name}}'")
print(text)
"""


class Functions(unittest.TestCase):
    def test_every_fold_is_written_for_every_lane_and_length(self):
        names = {n for lane in functions.LANES for n in self.names("sve", lane, None)}
        for fold in functions.folds():
            self.assertIn(f"{fold}_v4i16".replace("-", "_"), names)
        for shape in "v1i1 v3half v16bfloat v32i8 v2ptr nxv1double nxv16i1".split():
            self.assertIn(f"reversed_gather_{shape}", names)

    def test_three_turns_share_out_the_widths_of_each_fold(self):
        turns = [self.names("msa", "double", turn) for turn in range(3)]
        whole = self.names("msa", "double", None)
        self.assertCountEqual(sum(turns, []), whole)
        # A fold that needs certain widths may miss a turn.
        widths = Counter(name.rsplit("_", 1)[0] for name in whole)
        general = {fold for fold, n in widths.items() if n == max(widths.values())}
        self.assertGreater(len(general), 20)
        for names in turns:
            self.assertLessEqual(general, self.folds(names))

    def test_main_targets_exist(self):
        self.assertLessEqual(set(MAIN), TARGETS.keys())

    def names(self, target, lane, turn):
        return [name for name, _ in functions.write(TARGETS[target], lane, turn)]

    def folds(self, names):
        return {name.rsplit("_", 1)[0] for name in names}


class Suspects(unittest.TestCase):
    def search(self, message):
        self.attempts, passed = 0, set()
        names, bad = [f"f{i}" for i in range(20)], {"f0", "f7", "f8", "f19"}

        def attempt(batch):
            self.attempts += 1
            for name in filter(bad.__contains__, batch):
                raise Failed(message.format(name))
            passed.update(batch)

        self.assertCountEqual(suspects(attempt, names), bad)
        self.assertEqual(passed, set(names) - bad)

    def test_a_named_function_costs_one_attempt(self):
        for message in ("on function '@{}'", 'on function "{}"', "in function {} void"):
            self.search(message)
            self.assertEqual(self.attempts, 5)

    def test_bisects_otherwise(self):
        self.search("Segmentation fault")


class Sweep(ProjectTest):
    def tools(self, name, llc, opt=(), error="LLVM ERROR: no"):
        for tool, bad in (("opt", opt), ("llc", llc)):
            text = TOOL.format(python=sys.executable, bad=list(bad), error=error)
            write(self.tmp / name, {tool: text, f"{tool}.log": ""})
            (self.tmp / name / tool).chmod(0o755)

    def check(self):
        pin, fork = Upstream("19.1.7", "", ()), self.tmp / "fork"
        setting = Setting(Layout.at(self.root), pin, fork, self.tmp / "stock", True)
        texts = {name: f"define void @{name}() {{\n}}\n" for name in "abcd"}
        sweep.check(setting, ["-mtriple=t"], texts, Trial(fork, self.tmp))

    def test_reports_what_only_stock_compiles(self):
        self.tools("fork", llc="ab", opt="d")
        self.tools("stock", llc="bc")
        for _ in range(2):
            with self.assertRaisesRegex(Regressed, "^2 of 4"):
                self.check()
        self.assertEqual({path.stem for path in self.tmp.glob("*.ll")}, {"a", "d"})
        self.assertIn("llc -mtriple=t", (self.tmp / "a.ll").read_text())

    def test_remembers_what_stock_cannot_compile(self):
        for _ in range(2):
            self.tools("fork", llc="b")
            self.tools("stock", llc="b")
            self.check()
        compiled = re.findall(r"@(\w)", (self.tmp / "fork/llc.log").read_text())
        self.assertEqual(compiled, ["a", "c", "d"])

    def test_compiling_nothing_is_no_pass(self):
        self.tools("fork", llc="abcd")
        self.tools("stock", llc="abcd")
        self.assertRaises(Skipped, self.check)

    def test_invalid_input_is_no_excuse(self):
        for name in ("fork", "stock"):
            self.tools(name, llc="", opt="b", error="error: expected type")
        self.assertRaisesRegex(Failed, "invalid IR in b", self.check)


class Options(unittest.TestCase):
    def test_takes_the_wanted_options_that_are_for_all_targets(self):
        text = """/* { dg-options "-O2 -fwrapv" } */
            /* { dg-additional-options "-ffast-math --param x=1" } */
            /* { dg-additional-options "-fother" { target powerpc*-*-* } } */"""
        found = gcc.options(text, re.compile(r"-f\S+"))
        self.assertEqual(found, ["-fwrapv", "-ffast-math"])

    def test_options_say_where_a_program_can_run(self):
        self.assertEqual(SVE.with_flags(["-msve-vector-bits=256"]).lengths, [256])
        self.assertEqual(X86.with_flags(["-O2", "-mavx512f"]).features, ["avx512f"])
