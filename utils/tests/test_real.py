"""How `test --real` fetches, limits and judges, with scripts for compilers."""

import tarfile
from unittest import mock

from fixture import REPOSITORY, ProjectTest, write
from forktool import real
from forktool.core.errors import ForkError
from forktool.core.layout import Layout
from forktool.real import expected, fetch
from forktool.real.suite import Case, Failed, Regressed, Suite, Trial, require_host

LISTED = '[[failure]]\nreason = "It is wrong"\ncases = ["a*"]\n'


def run_opt(trial):
    trial.run([trial.tools / "opt"])


class Judging(ProjectTest):
    def setUp(self):
        super().setUp()
        stock = mock.patch(
            "forktool.toolchain.stock.prefix", return_value=self.tmp / "stock"
        )
        self.enterContext(stock)
        self.enterContext(mock.patch("forktool.store.sync.checkout"))
        self.enterContext(mock.patch("forktool.store.stamp.write"))
        self.cases = [Case("a.c", run_opt)]
        suites = {"made-up": Suite(lambda setting: self.cases)}
        self.enterContext(mock.patch.dict(real.SUITES, suites, clear=True))
        self.tools(fork=0, stock=0)

    def tools(self, **statuses):
        for name, status in statuses.items():
            for tool in (f"{name}/bin/opt", f"{name}/bin/llc"):
                write(self.tmp, {tool: f"#!/bin/sh\necho error: no >&2; exit {status}"})
                (self.tmp / tool).chmod(0o755)

    def real(self, *words, status=0):
        against = ["--against", self.tmp / "fork"]
        return self.fork("test", "--real", *against, *words, status=status)

    def expect(self, text):
        write(self.root, {f"{expected.FOLDER}/made-up.toml": text})

    def test_a_pass_needs_no_stock(self):
        self.tools(stock=1)
        self.assertTrue(self.real().endswith("1 passed, 0 failed, 0 skipped\n"))

    def test_a_failure_that_stock_lacks_cannot_be_excused(self):
        self.tools(fork=1)
        self.expect(LISTED)
        said = self.real(status=1)
        self.assertIn("a.c does not fail with stock: opt: error: no", said)
        self.assertTrue((self.root / "build/real/failures/real/made-up/a.c").is_dir())

    def test_a_shared_failure_needs_a_reason(self):
        self.tools(fork=1, stock=1)
        self.assertIn("gives no reason", self.real(status=1))
        self.expect(LISTED)
        said = self.real()
        self.assertIn("1 skipped: fails with stock too: It is wrong", said)
        self.assertTrue(said.endswith("0 passed, 0 failed, 1 skipped\n"))

    def test_a_case_that_compares_with_stock_itself_cannot_be_excused(self):
        self.cases = [Case("a.c", mock.Mock(side_effect=Regressed("crash")))]
        self.expect(LISTED)
        self.assertIn("does not fail with stock: crash", self.real(status=1))

    def test_what_the_host_cannot_execute_is_skipped(self):
        self.cases = [Case("a.c", lambda trial: require_host("avx1024"))]
        said = self.real()
        self.assertIn("lacks avx1024", said)
        self.assertTrue(said.endswith("0 passed, 0 failed, 1 skipped\n"))

    def test_choosing(self):
        self.cases += [Case("b.c", run_opt)]
        self.assertIn("2 passed", self.real("made-up"))
        self.assertIn("1 passed", self.real("--filter", "^real/made-up/b"))
        self.assertIn("nothing was checked", self.real("--filter", "z", status=1))
        self.assertIn("name any of: made-up", self.real("other", status=1))

    def test_bad_input(self):
        self.refuses("Add --real", "test", "--against", self.tmp / "fork")
        self.refuses("has no opt, llc", "test", "--real", "--against", self.tmp)
        self.expect('[[failure]]\ncases = ["a.c"]\n')
        self.assertIn("needs a reason", self.real(status=1))


class Running(ProjectTest):
    def shell(self, script, **options):
        return Trial(self.tmp, self.tmp).run(["sh", "-c", script], **options)

    def test_output(self):
        self.assertEqual(self.shell("cat; pwd", stdin="in "), f"in {self.tmp}\n")

    def test_signal(self):
        with self.assertRaisesRegex(Failed, "^sh: Segmentation fault"):
            self.shell("kill -SEGV $$")

    def test_time_limits(self):
        for handler in ("", "trap : XCPU;"):
            with self.assertRaisesRegex(Failed, "ran out of time"):
                self.shell(f"{handler} while :; do :; done", seconds=1)
        with mock.patch("forktool.real.suite._PATIENCE", 0.1):
            with self.assertRaisesRegex(Failed, "ran out of time"):
                self.shell("exec sleep 5", seconds=1)


class Fetching(ProjectTest):
    def download(self, package, folder):
        write(self.tmp / "top", {"tests/a.c": "a", "other/b.c": "b"})
        with tarfile.open(folder / f"{package}_1.orig.tar.gz", "w:gz") as tar:
            tar.add(self.tmp / "top", "top")

    def test_unpacks_once_and_only_whole(self):
        layout = Layout.at(self.root)
        with mock.patch.object(fetch, "debian_source", wraps=self.download) as apt:
            with self.assertRaisesRegex(ForkError, "cannot fetch"):
                fetch.source(layout, "made-up", ["tests", "absent"])
            for _ in range(2):
                folder = fetch.source(layout, "made-up", ["tests"])
        self.assertEqual(apt.call_count, 2)
        self.assertEqual(list(folder.rglob("*.c")), [folder / "tests/a.c"])


class ListsOfExpectedFailures(ProjectTest):
    def test_each_is_well_formed_and_has_a_suite(self):
        for path in (REPOSITORY / expected.FOLDER).glob("*"):
            self.assertIn(path.stem, real.SUITES)
            self.assertTrue(expected.load(REPOSITORY, path.stem))
