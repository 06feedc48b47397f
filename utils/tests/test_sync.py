"""checkout, save and status: the round trip, and never losing an edit."""

import os
from unittest import mock

from fixture import FOLD, LOOP, TEST, ProjectTest, git, write
from forktool.core import files

PATCH = "llvm/patches/fold-fix-five.patch"
LOOP_PATCH = "mlir/patches/mlir-rewrite-loop.patch"


class SeriesTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.start_series()


def interrupt_after(writes):
    """Makes checkout and save stop after writing some files."""
    left = iter(range(writes))

    def write_or_stop(*args):
        if next(left, None) is None:
            raise KeyboardInterrupt
        files.write_if_changed(*args)

    return mock.patch("forktool.store.sync.write_if_changed", write_or_stop)


class RoundTrip(SeriesTest):
    def test_what_is_stored(self):
        self.assertEqual(set(self.stored()), {"series", PATCH, LOOP_PATCH, TEST, LOOP})
        patch = (self.root / PATCH).read_text()
        self.assertIn("Subject: [Fold] Fix five\n", patch)
        self.assertIn("+fixed 5\n", patch)
        self.assertNotRegex(patch, "(?m)^(index|Date:) ")
        blob = git(self.tree, "rev-parse", f"base:{LOOP}")
        self.assertIn(f"Replaces: {blob} {LOOP}", (self.root / LOOP_PATCH).read_text())

    def test_fresh_clone(self):
        self.check_round_trip()

    def test_autocrlf_clone_under_a_hostile_git_configuration(self):
        config = "[core]\nautocrlf=true\n[diff]\nnoprefix=true\n[commit]\ngpgSign=true"
        write(self.tmp, {".gitconfig": config})
        with mock.patch.dict(os.environ, HOME=str(self.tmp)):
            self.check_round_trip("-c", "core.autocrlf=true")

    def test_unusual_edits(self):
        self.edit("llvm/test/crlf.txt", "two", "2")
        (self.tree / "llvm/lib/Folds/Other.cpp").unlink()
        write(self.tree, {"llvm/utils/run": "#!/bin/sh"})
        (self.tree / "llvm/utils/run").chmod(0o755)
        (self.tree / "llvm/utils/link").symlink_to("run")
        added = {
            "llvm/test/a b é.bin": b"\0\xff",
            "llvm/test/.clang-format": "DisableFormat: true\n",
            "lld/outside.bin": b"\0\xfe",
            "utils/fork": "not the tool",
        }
        self.commit("[Odd] Ünusual", added)
        self.commit("[Odd] Empty")
        self.fork("save")
        self.assertFalse((self.root / "utils").exists())
        self.check_round_trip()

    def test_series_and_patch_saved_on_windows(self):
        for path in ("series", PATCH):
            data = (self.root / path).read_bytes().replace(b"\n", b"\r\n")
            write(self.root, {path: b"\xef\xbb\xbf" + data})
        tree = git(self.tree, "rev-parse", "HEAD^{tree}")
        self.assertIn("Applied 2 changes", self.fork("checkout"))
        self.assertEqual(git(self.tree, "rev-parse", "HEAD^{tree}"), tree)

    def test_comments_and_chosen_names_survive_a_save(self):
        (self.root / PATCH).rename(self.root / "llvm/patches/five.patch")
        text = f"# First\nllvm/patches/five.patch\n\n# Second\n{LOOP_PATCH}\n# End\n"
        write(self.root, {"series": text})
        self.fork("checkout")
        self.fork("save")
        self.assertEqual((self.root / "series").read_text(), text)

    def test_a_heading_outlives_the_change_below_it(self):
        write(self.root, {"series": f"{PATCH}\n# Loops\n{LOOP_PATCH}\n"})
        self.fork("checkout")
        git(self.tree, "commit", "-q", "--amend", "-m", "[mlir] Redo")
        self.fork("save")
        expected = f"{PATCH}\n# Loops\nmlir/patches/mlir-redo.patch\n"
        self.assertEqual((self.root / "series").read_text(), expected)

    def test_a_new_patch_goes_into_the_folder_of_its_component(self):
        x86, dag = "llvm/lib/Target/X86/", "llvm/lib/CodeGen/"
        lv = "llvm/lib/Transforms/Vectorize/"
        for subject, paths, patch in (
            ("[LV] A", [f"{x86}A.h", f"{lv}A.cpp"], "vectorize/lv-a"),
            ("[X86] B", [f"{dag}B.h", f"{dag}B.cpp", f"{x86}B.cpp"], "x86/x86-b"),
            ("[DAG] C", [f"{dag}C.h", f"{dag}C.cpp", f"{x86}C.cpp"], "codegen/dag-c"),
            ("[X86] D", ["llvm/test/CodeGen/X86/d.ll"], "tests/x86-d"),
        ):
            self.commit(subject, dict.fromkeys(paths, "new"))
            self.fork("save")
            self.assertIn(f"llvm/patches/{patch}.patch", self.stored())

    def fix_before_rewrite(self):
        git(self.tree, "reset", "-q", "--hard", "HEAD^")
        self.edit(LOOP, "loop 30\n", "fixed 30\n")
        self.commit("[mlir] Fix thirty")
        self.commit("[mlir] Rewrite loop", {LOOP: "rewritten\n"})
        self.fork("save")
        return "mlir/patches/mlir-fix-thirty.patch"

    def test_a_fix_before_a_rewrite_stays_a_diff(self):
        fix = self.fix_before_rewrite()
        self.assertIn("+fixed 30\n", (self.root / fix).read_text())
        self.assertEqual((self.root / LOOP).read_text(), "rewritten\n")
        self.check_round_trip()

    def test_a_rewrite_can_be_dropped_and_taken_back(self):
        fix = self.fix_before_rewrite()
        before, rewrite = self.stored(), git(self.tree, "rev-parse", "HEAD")
        git(self.tree, "reset", "-q", "--hard", "HEAD^")
        self.fork("save")
        self.assertEqual(self.stored()[fix], before[fix])
        git(self.tree, "cherry-pick", rewrite)
        self.fork("save", "--whole", LOOP)
        self.assertEqual(self.stored(), before)

    def test_a_fix_cannot_follow_the_rewrite(self):
        fix = self.fix_before_rewrite()
        write(self.root, {"series": f"{PATCH}\n{LOOP_PATCH}\n{fix}\n"})
        self.refuses(f"{fix} edits what {LOOP_PATCH} holds whole", "checkout")
        self.assertEqual((self.tree / LOOP).read_text(), "rewritten\n")

    def test_a_whole_file_moves_to_a_later_step_on_request(self):
        self.commit("[mlir] Step two", {LOOP: "two\n"})
        self.fork("save", "--whole", LOOP)
        self.assertIn("+rewritten 5\n", (self.root / LOOP_PATCH).read_text())
        self.assertEqual((self.root / LOOP).read_text(), "two\n")

    def test_whole_file_outside_the_work_tree(self):
        self.refuses("a path from the top", "save", "--whole", "../elsewhere")

    def test_a_retitled_rewrite_stays_whole(self):
        git(self.tree, "commit", "-q", "--amend", "-m", "[mlir] Redo loop")
        self.fork("save")
        patch = (self.root / "mlir/patches/mlir-redo-loop.patch").read_text()
        self.assertRegex(patch, f"Replaces: .* {LOOP}")
        git(self.tree, "commit", "-q", "--amend", "-m", "[mlir] Redo it again")
        self.commit("[mlir] Typo", {LOOP: "typo\n"})
        self.fork("save")
        patch = (self.root / "mlir/patches/mlir-redo-it-again.patch").read_text()
        self.assertRegex(patch, f"Replaces: .* {LOOP}")
        self.check_round_trip()

    def test_dropped_change_takes_its_files_along(self):
        git(self.tree, "reset", "-q", "--hard", "HEAD^")
        self.fork("save")
        self.assertEqual(set(self.stored()), {"series", PATCH, TEST})

    def test_only_changed_files_are_rewritten(self):
        os.utime(self.tree / FOLD, (1, 1))
        write(self.root, {TEST: "edited here\n"})
        self.fork("checkout")
        self.assertEqual((self.tree / TEST).read_text(), "edited here\n")
        self.assertEqual((self.tree / FOLD).stat().st_mtime, 1)


class Status(SeriesTest):
    def test_lists_the_series(self):
        self.assertRegex(self.fork("status"), r"(?s)1 \[Fold\] Fix five.*2 \[mlir\]")

    def test_needs_no_work_tree(self):
        self.second_clone()
        self.assertIn("Fix five", self.fork("status"))

    def test_each_kind_of_unsaved_work(self):
        write(self.tree, {"llvm/new.cpp": ""})
        self.refuses("uncommitted: llvm/new.cpp", "status")
        git(self.tree, "stash", "-q", "-u")
        self.refuses("a stash", "status")
        git(self.tree, "stash", "pop", "-q")
        self.commit("[New] Add")
        self.refuses("commits", "status")
        self.fork("save")
        self.fork("status")


class NothingIsLost(SeriesTest):
    def test_checkout_keeps_unsaved_work_when_the_series_is_unchanged(self):
        self.commit("[New] Add", {"llvm/new.cpp": "committed"})
        write(self.tree, {FOLD: "uncommitted"})
        self.fork("checkout")
        self.assertEqual((self.tree / "llvm/new.cpp").read_text(), "committed")
        self.assertEqual((self.tree / FOLD).read_text(), "uncommitted")

    def test_uncommitted_edit_stops_both_directions(self):
        write(self.tree, {TEST: "there"})
        self.refuses("uncommitted", "save")
        write(self.root, {TEST: "here"})
        self.refuses(TEST, "checkout")
        self.refuses(TEST, "checkout", "--set-aside")
        self.assertEqual((self.tree / TEST).read_text(), "there")

    def test_edits_on_both_sides(self):
        self.commit("[New] Add", {"llvm/new.cpp": "there"})
        write(self.root, {TEST: "here"})
        self.refuses(TEST, "save")
        self.refuses("--set-aside", "checkout")
        branch = self.fork("checkout", "--set-aside").split("branch ")[1].split()[0]
        git(self.tree, "cherry-pick", branch)
        self.fork("save")
        self.assertEqual((self.root / TEST).read_text(), "here")
        self.assertEqual((self.root / "llvm/new.cpp").read_text(), "there")

    def test_save_spares_a_stray_file(self):
        write(self.root, {"llvm/mine.cpp": "mine"})
        self.refuses("llvm/mine.cpp", "save")
        self.refuses("belong to no change", "checkout")
        self.assertEqual((self.root / "llvm/mine.cpp").read_text(), "mine")

    def test_interrupted_save_resumes(self):
        self.commit("[New] Add", {"llvm/a.cpp": "a", "llvm/b.cpp": "b"})
        with interrupt_after(6):
            self.fork("save", status=130)
        self.assertIn("llvm/a.cpp", self.stored())
        self.assertNotIn("llvm/b.cpp", self.stored())
        self.fork("save")
        self.assertIn("3 [New] Add", self.fork("status"))

    def test_interrupted_checkout_resumes(self):
        write(self.root, {TEST: "one", LOOP: "two"})
        with interrupt_after(1):
            self.fork("checkout", status=130)
        self.assertEqual((self.tree / TEST).read_text(), "one")
        self.fork("checkout")
        self.assertEqual((self.tree / LOOP).read_text(), "two")
        self.fork("status")


class BadSeries(SeriesTest):
    def test_patch_that_does_not_apply(self):
        head = git(self.tree, "rev-parse", "HEAD")
        self.edit(PATCH, "-fold 5", "-fold five", self.root)
        self.refuses(f"{PATCH} does not apply", "checkout")
        self.assertEqual(git(self.tree, "rev-parse", "HEAD"), head)

    def test_truncated_patch(self):
        write(self.root, {PATCH: "From: A <a@example.com>\n"})
        self.refuses(f"{PATCH} lacks", "checkout")

    def test_missing_files(self):
        (self.root / TEST).unlink()
        self.refuses(f"names {TEST}, which does not exist", "checkout")
        (self.root / PATCH).unlink()
        self.refuses(f"names {PATCH}, which does not exist", "checkout")

    def test_patch_listed_twice(self):
        write(self.root, {"series": f"{PATCH}\n{PATCH}\n{LOOP_PATCH}\n"})
        self.refuses("twice", "checkout")

    def test_commits_that_cannot_be_changes(self):
        for message, complaint in (
            ("fixup! [Fold] Fix five", "no fix-ups"),
            ("[Fold] Fix five", "another title"),
            ("[Fold] Cut\n\nAbove\n---\nBelow", "would cut it"),
        ):
            before = self.stored()
            self.commit(message)
            self.refuses(complaint, "save")
            self.assertEqual(self.stored(), before)
            git(self.tree, "reset", "-q", "--hard", "HEAD^")
