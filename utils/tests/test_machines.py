"""What differs on users' machines: git's settings, paths, processors and qemu."""

import importlib
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from fixture import ProjectTest, git, write
from forktool.bench import workload
from forktool.core.process import output
from forktool.real.machines import SVE, SVE2
from forktool.toolchain import execute


class GitSettings(ProjectTest):
    def setUp(self):
        super().setUp()
        self.home = self.tmp / "home"
        self.home.mkdir()
        self.enterContext(mock.patch.dict(os.environ, HOME=str(self.home)))
        for name in ("XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL"):
            os.environ.pop(name, None)
        os.environ["GIT_CONFIG_NOSYSTEM"] = "1"

    def configure(self, *words):
        subprocess.run(["git", "config", "--global", *words], check=True)

    def give_away(self, folder):
        if os.geteuid():
            self.skipTest("only root can give a folder to another user")
        for path in (folder, folder / ".git"):
            os.chown(path, 12345, 12345)

    def test_a_work_tree_of_another_user_once_it_is_trusted(self):
        self.start_series()
        self.give_away(self.tree)
        self.refuses(f"--add safe.directory {self.tree}", "status")
        self.configure("--add", "safe.directory", self.tree)
        self.configure("--add", "safe.directory", self.tmp / "another")
        self.assertIn("matches the series", self.fork("status"))
        self.fork("checkout")

    def test_a_source_of_another_user_once_it_is_trusted(self):
        source = self.tmp / "llvm-19.1.7"
        git(source, "init", "-q")
        git(source, "add", "-Af")
        git(source, "commit", "-qm", "Release")
        self.give_away(source)
        self.refuses(f"--add safe.directory {source}", "checkout", "--source", source)
        self.configure("--add", "safe.directory", source)
        self.fork("checkout", "--source", source)

    def test_save_passes_over_what_the_user_ignores(self):
        self.start_series()
        write(self.tree, {".idea/workspace.xml": ""})
        self.refuses(".idea/workspace.xml", "save")
        write(self.home, {".config/git/ignore": ".idea/\n"})
        self.fork("save")
        (self.home / ".config/git/ignore").rename(self.home / "mine")
        self.configure("core.excludesFile", "~/mine")
        self.fork("save")
        self.fork("status")

    def test_checkout_does_not_overwrite_what_the_user_ignores(self):
        self.start_series()
        series = (self.root / "series").read_text()
        write(self.root, {"series": ""})
        kept = {path: file.data for path, file in self.stored().items()}
        for path in kept.keys() - {"series"}:
            (self.root / path).unlink()
        self.fork("checkout")
        write(self.home, {".config/git/ignore": "*.ll\n"})
        write(self.tree, {"llvm/test/Folds/new.ll": "mine"})
        write(self.root, kept | {"series": series})
        self.refuses("llvm/test/Folds/new.ll", "checkout")
        self.assertEqual((self.tree / "llvm/test/Folds/new.ll").read_text(), "mine")


class Paths(ProjectTest):
    def test_only_the_tests_refuse_a_space(self):
        self.root = self.root.rename(self.tmp / "my project")
        self.enterContext(mock.patch("forktool.toolchain.stock.prefix"))
        build = self.enterContext(mock.patch("forktool.toolchain.quick.build"))
        self.refuses("contains a space", "test")
        build.assert_not_called()
        self.fork("build")
        build.assert_called_once()

    def test_refuses_what_cmake_would_split(self):
        self.root = self.root.rename(self.tmp / "a;b")
        self.refuses("contains ';'", "build")
        self.assertFalse((self.root / "build").exists())


class Processors(unittest.TestCase):
    def setUp(self):
        self.tmp = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def emulated_lengths(self, machine, features, bits):
        length = {"sys/abi/sve_default_vector_length": f"{bits // 8}\n"} if bits else {}
        write(self.tmp, {"cpuinfo": f"Features : {features}\n", **length})
        trial = mock.Mock(folder=self.tmp, tools=self.tmp)
        with mock.patch.object(execute, "_PROC", self.tmp):
            machine.run(trial, "clang", [])
        runs = [call.args[0] for call in trial.run.call_args_list[1:]]
        self.assertEqual(len(runs), len(machine.lengths))
        return [n for n, run in zip(machine.lengths, runs) if run[0] == "qemu-aarch64"]

    def test_sve_runs_natively_at_the_hosts_length(self):
        self.assertEqual(self.emulated_lengths(SVE, "asimd", 0), [128, 512])
        self.assertEqual(self.emulated_lengths(SVE, "asimd sve", 128), [512])
        self.assertEqual(self.emulated_lengths(SVE2, "sve", 256), [256, 2048])
        self.assertEqual(self.emulated_lengths(SVE2, "sve sve2", 256), [2048])

    def test_an_arm_host_times_its_own_code(self):
        self.addCleanup(importlib.reload, workload)
        with mock.patch("platform.machine", return_value="aarch64"):
            importlib.reload(workload)
        self.assertEqual(set(workload.NATIVE.values()), {"asimd", "sve"})
        with mock.patch.object(workload, "output") as run:
            for march in workload.NATIVE:
                workload.compile_for(mock.Mock(folder=self.tmp), "fork", march, [])
                self.assertIn("--target=aarch64-linux-gnu", run.call_args.args[0])

    def test_counts_instructions_with_a_qemu_that_has_no_singlestep(self):
        qemu = f"""#!/bin/sh
            case "$*" in *-singlestep*|*-one-insn*) exit 1;; esac
            exec {shutil.which("qemu-aarch64")} "$@"
        """
        main = ".globl main\nmain: nop\n mov w0, 0\n ret\n.size main, . - main\n"
        write(self.tmp, {"qemu-aarch64": qemu, "main.s": main})
        (self.tmp / "qemu-aarch64").chmod(0o755)
        program = self.tmp / "program"
        output([*execute.SVE_GCC, self.tmp / "main.s", "-o", program])
        with mock.patch.dict(os.environ, PATH=f"{self.tmp}:{os.environ['PATH']}"):
            count = execute.count_instructions(256, program, "main", self.tmp / "log")
        self.assertEqual(count, 3)
