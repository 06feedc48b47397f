"""rebase, onto a made-up next release."""

from fixture import FOLD, LOOP, TEST, ProjectTest, git, numbered, upstream_files, write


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
        self.resolve()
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

    def resolve(self):
        write(self.tree, {LOOP: "resolved\n"})
        git(self.tree, "add", LOOP)

    def test_a_resolved_change_keeps_its_whole_message(self):
        release = self.release({FOLD: numbered("fold").replace("fold 5", "theirs")})
        self.fork("rebase", "--source", release, status=1)
        write(self.tree, {FOLD: "resolved\n"})
        git(self.tree, "add", FOLD)
        self.fork("rebase", "--continue")
        message = git(self.tree, "log", "-1", "--format=%B", "HEAD^")
        self.assertEqual(message, "[Fold] Fix five\n\nBecause.\n# Not a comment.")

    def test_an_edit_here_during_a_conflict_leaves_a_way_out(self):
        pin = (self.root / "upstream.toml").read_text()
        self.conflict()
        self.resolve()
        write(self.root, {TEST: "edited\n"})
        self.refuses(TEST, "rebase", "--continue")
        self.assertEqual((self.root / "upstream.toml").read_text(), pin)
        self.fork("rebase", "--abort")
        self.fork("checkout")
        self.assertEqual((self.tree / TEST).read_text(), "edited\n")

    def test_finishes_after_git_continued_it(self):
        self.conflict()
        self.resolve()
        git(self.tree, "rebase", "--continue")
        self.refuses("--continue", "status")
        self.refuses("--continue", "save")
        self.fork("rebase", "--continue")
        self.fork("status")

    def test_a_folder_gives_no_source_to_pin(self):
        self.release({})
        said = self.fork("rebase", "--source", self.tmp / "llvm-20.1.0")
        self.assertIn("Add a [[source]]", said)
        self.second_clone()
        self.refuses("has no [[source]]", "checkout")

    def test_a_folder_of_the_same_release_keeps_the_sources(self):
        pin = (self.root / "upstream.toml").read_text()
        self.fork("rebase", "--source", self.tmp / "llvm-19.1.7")
        self.assertEqual((self.root / "upstream.toml").read_text(), pin)
