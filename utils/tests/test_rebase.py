"""rebase, onto a made-up next release."""

from fixture import FOLD, LOOP, ProjectTest, git, numbered, upstream_files, write


class Rebase(ProjectTest):
    def setUp(self):
        super().setUp()
        self.start_series()

    def release(self, files):
        return self.make_archive("llvm-20.1.0", upstream_files("20.1.0") | files)

    def conflict(self):
        release = self.release({LOOP: numbered("loop").replace("loop 5", "theirs")})
        said = self.fork("rebase", "--source", release, status=1)
        self.assertIn("at '[mlir] Rewrite loop', with conflicts in", said)
        self.assertIn(LOOP, said)

    def test_merges_patches_and_whole_files(self):
        release = self.release(
            {FOLD: "top\n" + numbered("fold"), LOOP: numbered("loop") + "bottom\n"}
        )
        self.fork("rebase", "--source", release)
        self.assertRegex((self.root / LOOP).read_text(), "(?s)rewritten 5.*bottom")
        self.assertIn('version = "20.1.0"', (self.root / "upstream.toml").read_text())
        tree = self.second_clone()
        self.fork("checkout", "--source", release)
        self.assertEqual(git(self.tree, "rev-parse", "HEAD^{tree}"), tree)

    def test_names_a_change_that_became_empty(self):
        release = self.release({LOOP: (self.root / LOOP).read_text()})
        said = self.fork("rebase", "--source", release)
        self.assertIn("became empty and was dropped: [mlir] Rewrite loop", said)
        self.assertNotIn(LOOP, self.stored())

    def test_stops_at_a_conflict_and_resumes(self):
        before = self.stored()
        self.conflict()
        self.assertEqual(self.stored(), before)
        self.refuses("unfinished rebase", "status")
        self.refuses("with conflicts", "rebase", "--continue")
        write(self.tree, {LOOP: "resolved\n"})
        git(self.tree, "add", LOOP)
        self.fork("rebase", "--continue")
        self.assertEqual((self.root / LOOP).read_text(), "resolved\n")
        self.fork("status")

    def test_abort_returns_to_the_old_base(self):
        self.conflict()
        self.fork("rebase", "--abort")
        self.assertIn("matches the series", self.fork("status"))
        self.refuses("no rebase", "rebase", "--continue")

    def test_refuses_unsaved_work(self):
        self.commit("[New] Unsaved")
        self.refuses("unsaved work", "rebase", "--source", self.release({}))
