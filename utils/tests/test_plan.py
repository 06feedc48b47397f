"""What the quick build compiles, and what it refuses."""

import re
import tempfile
import unittest
from pathlib import Path

from fixture import git, write
from forktool.core.errors import ForkError
from forktool.tasks.lint import added_lines
from forktool.toolchain import plan, rules

GPU = "llvm/lib/Target/Gpu"
HEADER, UNIT = "llvm/include/llvm/Public.h", "llvm/lib/Other/A.cpp"
UPSTREAM = {
    f"{GPU}/CMakeLists.txt": """
        set(LLVM_TARGET_DEFINITIONS Gpu.td)
        tablegen(LLVM GpuGenInfo.inc -gen-info
                 -combiners="Late")
        tablegen(LLVM GpuGenUnused.inc -gen-unused)
        set(sources Lower.cpp Alone.cpp)
        add_llvm_target(GpuCodeGen ${sources} Select.cpp Sub/Deep.cpp)""",
    f"{GPU}/Gpu.td": "",
    f"{GPU}/Info.h": '#include "GpuGenInfo.inc"\n',
    f"{GPU}/Lower.h": '#include "Info.h"\n',
    f"{GPU}/Lower.cpp": '#include "Lower.h"\n',
    f"{GPU}/Select.cpp": '#include "Info.h"\n',
    f"{GPU}/Sub/Deep.cpp": '#include "../Lower.h"\n',
    f"{GPU}/Alone.cpp": "one\ntwo\nthree\n",
    "llvm/lib/Other/CMakeLists.txt": "add_llvm_component_library(LLVMOther A.cpp)",
    "llvm/lib/Other/Info.h": "",
    "llvm/lib/Other/A.cpp": '#include "Info.h"\n',
    "llvm/include/llvm/Public.h": "",
    "llvm/tools/opt/opt.cpp": "",
}


class Plan(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.tree = self.root / "tree"
        write(self.root, {rules.FILE: ""})
        write(self.tree, UPSTREAM)
        git(self.tree, "init", "-q")
        git(self.tree, "add", "-A")
        git(self.tree, "commit", "-qm", "Base")
        git(self.tree, "tag", "base")

    def after_editing(self, *paths):
        write(self.tree, {path: UPSTREAM.get(path, "") + "\n" for path in paths})
        return plan.make(self.root, self.tree)

    def test_edited_unit(self):
        made = self.after_editing(f"{GPU}/Alone.cpp")
        unit = plan.Unit(f"{GPU}/Alone.cpp", "LLVMGpuCodeGen", "M")
        self.assertEqual((made.units, made.tablegen), ([unit], []))

    def test_only_included_tablegen_outputs_are_made(self):
        arguments = ("-gen-info", "-combiners=Late")
        self.assertEqual(
            self.after_editing(f"{GPU}/Lower.cpp").tablegen,
            [plan.TableGen(f"{GPU}/Gpu.td", f"{GPU}/GpuGenInfo.inc", arguments)],
        )

    def test_private_header_rebuilds_its_includers_but_not_its_namesakes(self):
        names = [Path(u.path).name for u in self.after_editing(f"{GPU}/Info.h").units]
        self.assertEqual(names, ["Lower.cpp", "Select.cpp", "Deep.cpp"])

    def test_tests_and_new_headers_need_nothing(self):
        made = self.after_editing("clang/test/a.cpp", "llvm/include/llvm/New.h")
        self.assertEqual(made.units, [])

    def test_new_unit_must_be_in_cmake(self):
        with self.assertRaisesRegex(ForkError, "no CMakeLists.txt lists"):
            self.after_editing("llvm/lib/Other/B.cpp")
        lists = "add_llvm_component_library(LLVMOther A.cpp B.cpp)"
        write(self.tree, {"llvm/lib/Other/CMakeLists.txt": lists})
        self.assertEqual(self.after_editing().units[0].status, "A")

    def test_refuses_what_it_cannot_rebuild(self):
        for path in (
            "llvm/include/llvm/Public.h",
            f"{GPU}/Gpu.td",
            "llvm/tools/opt/opt.cpp",
        ):
            with self.assertRaisesRegex(ForkError, f"(?s){path}.*--full"):
                self.after_editing(path)
            git(self.tree, "checkout", "-q", ".")

    def write_rule(self, edit, covers=(), why="Its only user."):
        text = f'edit = "{edit}"\nunits = ["{UNIT}"]\ncovers = {list(covers)}\n'
        write(self.root, {rules.FILE: f'[[rebuild]]\n{text}why = "{why}"'})

    def uncovered(self):
        """The fingerprints that the error asks for."""
        with self.assertRaisesRegex(ForkError, "(?s)`covers`.*--full") as caught:
            self.after_editing()
        return re.findall(r'"(\w{12})", #', str(caught.exception))

    def assert_rebuilds_the_unit(self):
        self.assertEqual([unit.path for unit in self.after_editing().units], [UNIT])

    def test_a_rule_needs_a_reason(self):
        self.write_rule(HEADER, why="")
        with self.assertRaisesRegex(ForkError, "needs `units` and `why`"):
            self.after_editing(HEADER)

    def test_a_rule_covers_only_the_edits_that_it_names(self):
        self.write_rule(HEADER)
        write(self.tree, {HEADER: "void f();\n"})
        self.write_rule(HEADER, first := self.uncovered())
        self.assert_rebuilds_the_unit()
        git(self.tree, "commit", "-qam", "Declare f")
        self.assert_rebuilds_the_unit()

        write(self.tree, {HEADER: "void f();\nint member;\n"})
        (second,) = self.uncovered()
        git(self.tree, "commit", "-qam", "Add a member")
        self.assertEqual(self.uncovered(), [second])
        self.write_rule(HEADER, [*first, second])
        self.assert_rebuilds_the_unit()

        write(self.tree, {HEADER: "void f();\nlong member;\n"})
        git(self.tree, "commit", "-qa", "--amend", "--no-edit")
        self.assertEqual(len(self.uncovered()), 1)
        git(self.tree, "reset", "-q", "--hard", "HEAD^")
        self.assert_rebuilds_the_unit()

    def test_a_rule_does_not_cover_any_text_of_a_new_file(self):
        self.write_rule(f"{GPU}/New.td")
        write(self.tree, {f"{GPU}/New.td": "def A;\n"})
        self.write_rule(f"{GPU}/New.td", self.uncovered())
        self.assert_rebuilds_the_unit()
        write(self.tree, {f"{GPU}/New.td": "def B;\n"})
        self.assertEqual(len(self.uncovered()), 1)

    def test_lint_sees_only_the_forks_lines(self):
        edits = {f"{GPU}/Alone.cpp": "one\nnew\nnew\ntwo\n", f"{GPU}/New.h": "a\nb\n"}
        write(self.tree, edits)
        expected = {f"{GPU}/Alone.cpp": [(2, 3)], f"{GPU}/New.h": [(1, 2)]}
        self.assertEqual(added_lines(self.tree), expected)
