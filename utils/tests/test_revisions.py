"""A whole file that later changes revise, and a series from before they could."""

import hashlib
import tarfile
import tempfile
import unittest
from pathlib import Path

from fixture import LOOP, REPOSITORY, ProjectTest, git, numbered, upstream_files, write
from forktool.core.git import Git
from forktool.store import commits, series

NEW = "llvm/lib/Folds/New.cpp"
ADD, TEN = "llvm/patches/new-add.patch", "llvm/patches/new-ten.patch"


class Revisions(ProjectTest):
    def setUp(self):
        super().setUp()
        self.start_series()
        self.commit("[New] Add", {NEW: numbered("new")})
        self.edit(NEW, "new 10\n", "ten\n")
        self.commit("[New] Ten")
        self.edit(NEW, "ten\n", "ten\nand a half\n")
        self.edit(LOOP, "loop 20\n", "twenty\n")
        self.commit("[New] Half")
        self.fork("save")

    def test_the_last_state_is_whole_and_each_step_is_a_diff(self):
        for path in (NEW, LOOP):
            self.assertEqual(self.stored()[path].data, (self.tree / path).read_bytes())
        self.assertTrue((self.root / ADD).read_text().endswith(f"---\nAdds: {NEW}\n"))
        patch = (self.root / TEN).read_text()
        self.assertIn(f"Revises: {NEW}\n", patch)
        self.assertIn("-new 10\n+ten\n", patch)
        self.check_round_trip()

    def test_an_edit_of_the_whole_file_goes_to_the_change_that_adds_it(self):
        self.edit(NEW, "new 12\n", "near a revision\n", self.root)
        self.fork("checkout")
        self.assertEqual((self.tree / NEW).read_bytes(), self.stored()[NEW].data)
        expected = numbered("new").replace("new 12\n", "near a revision\n")
        self.assertEqual(git(self.tree, "show", f"HEAD~2:{NEW}") + "\n", expected)

    def test_an_edit_of_a_revised_line_is_refused_and_kept(self):
        self.edit(NEW, "and a half\n", "mine\n", self.root)
        self.refuses("lacks the lines that llvm/patches/new-half.patch", "checkout")
        self.refuses(NEW, "save")
        self.assertIn("mine\n", (self.root / NEW).read_text())

    def test_a_revision_cannot_come_first(self):
        self.edit("series", f"{ADD}\n{TEN}\n", f"{TEN}\n{ADD}\n", self.root)
        self.refuses(f"{TEN} revises what no earlier change holds", "checkout")

    def test_dropping_the_revisions_restores_the_file(self):
        git(self.tree, "reset", "-q", "--hard", "HEAD~2")
        self.fork("save")
        self.assertEqual((self.root / NEW).read_text(), numbered("new"))

    def test_a_file_that_moves_away_and_comes_back(self):
        git(self.tree, "mv", NEW, f"{NEW}.moved")
        self.commit("[New] Move")
        self.fork("save")
        self.assertNotIn(NEW, self.stored())
        self.commit("[New] Return", {NEW: "back"})
        self.fork("save")
        self.assertEqual((self.root / NEW).read_text(), "back")
        self.check_round_trip()

    def test_unusual_revisions(self):
        odd = "llvm/test/a b é.bin"
        for number, data in enumerate((b"\0\xff", b"\0\xfe", b"", b"a\r\nb", b"a\n")):
            self.commit(f"[Odd] Step {number}", {odd: data})
        (self.tree / odd).chmod(0o755)
        self.commit("[Odd] Mode")
        self.fork("save")
        self.check_round_trip()

    def test_rebase_carries_them(self):
        files = upstream_files("20.1.0") | {LOOP: numbered("loop") + "bottom\n"}
        release = self.make_archive("llvm-20.1.0", files)
        self.fork("rebase", "--source", release)
        self.assertRegex((self.root / LOOP).read_text(), "(?s)twenty.*bottom")
        tree = self.second_clone()
        self.fork("checkout", "--source", release)
        self.assertEqual(git(self.tree, "rev-parse", "HEAD^{tree}"), tree)


class FormatOne(unittest.TestCase):
    """The archive is this project's series as commit d1b65a0 stored it."""

    # Of the messages and blobs of the commits that d1b65a0's own tool made of it.
    COMMITS = "9ece8fac49c772045269f5d1c127e90016cd2f8a0fdfba154a11770f7d549c5f"

    def setUp(self):
        self.tmp = Path(self.enterContext(tempfile.TemporaryDirectory()))
        with tarfile.open(Path(__file__).parent / "data/series-format-1.tar.xz") as tar:
            tar.extractall(self.tmp)
        self.files = series.read_files(self.tmp)
        self.changes = series.parse(self.files)

    def test_is_read_whole_and_written_as_it_was(self):
        self.assertEqual((len(self.changes), len(self.files)), (108, 349))
        whole = {p: file for change in self.changes for p, file in change.whole.items()}
        self.assertEqual(series.render(self.changes, whole), self.files)

    def test_gives_the_same_commits(self):
        tree = REPOSITORY / "build/llvm-project"
        if not (tree.is_dir() and (base := Git(tree).resolve("base"))):
            self.skipTest("needs upstream's sources; run: utils/fork checkout")
        git(self.tmp, "init", "-q")
        write(self.tmp, {".git/objects/info/alternates": f"{tree}/.git/objects\n"})
        copy = Git(self.tmp)
        commits.check_base(copy, self.changes, base)
        head = commits.make(copy, self.changes, base)
        log = copy("log", "--raw", "--no-abbrev", "--format=%an%n%B", f"{base}..{head}")
        self.assertEqual(hashlib.sha256(log.encode()).hexdigest(), self.COMMITS)
