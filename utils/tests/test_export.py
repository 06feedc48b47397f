"""export: what upstream receives."""

from fixture import FOLD, ProjectTest, git, numbered, write


class Export(ProjectTest):
    def setUp(self):
        super().setUp()
        self.start_series()

    def applied(self, *options):
        """Exports, applies the patches as it is told, and returns their subjects."""
        self.fork("save")
        said = self.fork("export", self.tmp / "out", *options)
        self.upstream = self.tmp / "llvm-19.1.7"
        git(self.upstream, "init", "-q")
        git(self.upstream, "add", "-Af")
        git(self.upstream, "commit", "-qm", "Release")
        flags = said.partition("apply them with: git ")[2].split()[:-1]
        git(self.upstream, *flags, "-q", *sorted((self.tmp / "out").iterdir()))
        return git(self.upstream, "log", "--reverse", "--format=%s").splitlines()[1:]

    def test_git_am_gives_the_same_tree_and_titles(self):
        self.assertEqual(self.applied(), ["[Fold] Fix five", "[mlir] Rewrite loop"])
        self.assertEqual(
            git(self.upstream, "rev-parse", "HEAD^{tree}"),
            git(self.tree, "rev-parse", "HEAD^{tree}"),
        )
        self.assertTrue((self.tmp / "out/0001-Fold-Fix-five.patch").is_file())

    def test_the_work_trees_format_of_diffs_does_not_matter(self):
        git(self.tree, "config", "diff.noprefix", "true")
        git(self.tree, "config", "diff.context", "0")
        self.assertEqual(len(self.applied()), 2)

    def test_an_edit_of_a_crlf_file(self):
        self.edit("llvm/test/crlf.txt", "two", "three")
        self.commit("[Test] Three")
        self.applied()
        found = (self.upstream / "llvm/test/crlf.txt").read_bytes()
        self.assertEqual(found, b"one\r\nthree\r\n")

    def test_refuses_a_used_folder_and_unsaved_work(self):
        write(self.tmp, {"used/mine.patch": "mine"})
        self.refuses("not an empty folder", "export", self.tmp / "used")
        self.commit("[New] Unsaved")
        self.refuses("utils/fork save", "export", self.tmp / "out")

    def test_only_leaves_out_an_independent_edit_of_the_same_file(self):
        self.edit(FOLD, "fold 30\n", "fixed 30\n")
        self.commit("[Fold] Far")
        self.assertEqual(self.applied("--only", "far"), ["[Fold] Far"])

    def test_only_keeps_what_the_diff_needs(self):
        self.edit(FOLD, "fold 6\n", "fixed 6\n")
        self.commit("[Fold] Near")
        expected = ["[Fold] Fix five", "[Fold] Near"]
        self.assertEqual(self.applied("--only", "near"), expected)

    def test_only_keeps_headers_functions_and_declared_changes(self):
        self.commit("[A] Header", {"llvm/include/llvm/Mask.h": "int lanes();\n"})
        self.edit(FOLD, "fold 20\n", "static bool isFull(int) {}\n")
        self.commit("[B] Helper")
        self.edit(FOLD, "fold 35\n", '#include "llvm/Mask.h"\n  isFull(1);\n')
        self.commit("[C] User\n\nDepends-on: [mlir] Rewrite loop")
        expected = ["[mlir] Rewrite loop", "[A] Header", "[B] Helper", "[C] User"]
        self.assertEqual(self.applied("--only", "c-user"), expected)

    def test_only_keeps_everything_for_a_change_that_depends_on_all(self):
        self.edit(FOLD, "fold 35\n", "fixed 35\n")
        self.commit("[Fold] Far\n\nDepends-on: all earlier changes")
        expected = ["[Fold] Fix five", "[mlir] Rewrite loop", "[Fold] Far"]
        self.assertEqual(self.applied("--only", "far"), expected)

    def test_only_keeps_the_revisions_that_are_used(self):
        header, text = "llvm/include/llvm/Mask.h", numbered("// mask")
        self.commit("[A] Header", {header: text})
        self.edit(header, "// mask 5\n", "int lanes();\n")
        self.commit("[A] Lanes")
        self.edit(header, "// mask 30\n", "int bits();\n")
        self.commit("[A] Bits")
        self.edit(FOLD, "fold 35\n", '#include "llvm/Mask.h"\n  bits();\n')
        self.edit("llvm/lib/Folds/Other.cpp", "other 5\n", "  another.lanes();\n")
        self.commit("[C] User")
        expected = ["[A] Header", "[A] Bits", "[C] User"]
        self.assertEqual(self.applied("--only", "c-user"), expected)
        self.assertNotIn("lanes", (self.upstream / header).read_text())

    def test_only_needs_one_match(self):
        self.refuses("matches no change", "export", self.tmp / "o", "--only", "none")
        self.refuses("several changes", "export", self.tmp / "o", "--only", "l")
