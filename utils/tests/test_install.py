"""install, package and the revision, with small stand-ins for the toolchain."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path
from unittest import mock

from fixture import FOLD, ProjectTest, git, write
from forktool.core.layout import Layout
from forktool.store import stamp


class Install(ProjectTest):
    HEADER = "lib/clang/19/include/stddef.h"

    def setUp(self):
        super().setUp()
        self.system, self.tools = self.tmp / "usr", self.root / "build/toolchain"
        write(self.system, {self.HEADER: "header"})
        write(self.root, {"LICENSE.TXT": "licence"})
        (self.tools / "bin").mkdir(parents=True)
        shutil.copy("/bin/true", self.tools / "bin/clang")
        contents = {
            "bin/clang": self.tools / "bin/clang",
            "bin/clang++": "clang",
            self.HEADER: self.system / self.HEADER,
            "share/doc/llvm-folds/LICENSE.TXT": self.root / "LICENSE.TXT",
        }
        self.enterContext(mock.patch("forktool.toolchain.stock.prefix"))
        self.enterContext(mock.patch("forktool.toolchain.quick.build"))
        name = "forktool.toolchain.contents.of_quick_build"
        self.enterContext(mock.patch(name, return_value=contents))

    def test_the_archive(self):
        self.fork("package")
        (archive,) = (self.root / "build").glob("*.tar.gz")
        with tarfile.open(archive) as tar:
            members = {Path(*Path(m.name).parts[1:]).as_posix(): m for m in tar}
        self.assertTrue(members[self.HEADER].isfile())
        self.assertEqual(members["bin/clang"].mode, 0o755)
        links = {name: m.linkname for name, m in members.items() if m.issym()}
        self.assertEqual(links, {"bin/clang++": "clang"})

    def test_the_deb_has_its_own_paths_and_the_libraries_that_it_loads(self):
        self.addCleanup(os.umask, os.umask(0o077))
        write(self.root, {"build/llvm-folds_19.1.7+1_amd64.deb": "older"})
        self.fork("package")
        (deb,) = (self.root / "build").glob("*.deb")
        depends = subprocess.check_output(["dpkg-deb", "-f", deb, "Depends"], text=True)
        self.assertRegex(depends, r"^libc6 \(>= .*binutils")
        listed = subprocess.check_output(["dpkg-deb", "-c", deb], text=True)
        self.assertIn("/usr/bin/clang++-folds -> ../lib/llvm-folds/bin/clang++", listed)
        for mode, owner, _, _, _, path, *_ in map(str.split, listed.splitlines()):
            self.assertEqual((mode[7], owner), ("r", "root/root"))
            self.assertTrue(path.endswith("/") or "-folds" in path, path)

    def test_installs_over_itself(self):
        for _ in range(2):
            self.fork("install", "--prefix", self.tmp / "prefix")
        self.assertEqual((self.tmp / "prefix" / self.HEADER).read_text(), "header")

    def test_ccache_can_tell_a_new_clang_by_its_time(self):
        os.utime(self.tools / "bin/clang", (0, 0))
        self.fork("install", "--prefix", self.tmp / "prefix")
        self.assertGreater((self.tmp / "prefix/bin/clang").stat().st_mtime, 0)

    def test_refuses_a_prefix_that_its_files_come_from(self):
        for prefix in (self.system, self.tools):
            self.refuses("files that the build uses", "install", "--prefix", prefix)
        self.assertEqual((self.system / self.HEADER).read_text(), "header")
        self.assertFalse((self.system / "bin").exists())

    def test_an_incomplete_build_installs_nothing(self):
        (self.system / self.HEADER).unlink()
        self.refuses("lacks these files", "install", "--prefix", self.tmp / "prefix")
        self.assertFalse((self.tmp / "prefix").exists())

    def test_the_package_test_needs_a_package(self):
        self.refuses("neither an archive", "test", "--package", "--against", self.tmp)


class Revision(ProjectTest):
    def revision(self):
        return stamp.revision(Layout.at(self.root))

    def test_names_the_commit_and_any_edit_on_either_side(self):
        self.start_series()
        self.second_clone()
        self.fork("checkout")
        commit = git(self.root, "rev-parse", "HEAD")[:12]
        self.assertEqual(self.revision(), commit)
        self.edit(FOLD, "fold 9\n", "fixed 9\n")
        self.assertEqual(self.revision(), f"{commit}+modified")
        self.commit("[Fold] Fix nine")
        self.assertEqual(self.revision(), f"{commit}+modified")
        self.fork("save")
        self.assertEqual(self.revision(), f"{commit}+modified")

    def test_names_the_series_outside_git(self):
        self.start_series()
        self.assertRegex(self.revision(), r"^series\.[0-9a-f]{12}$")
