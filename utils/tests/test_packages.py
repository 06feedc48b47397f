"""Prerequisites and the stock LLVM, with stand-ins for APT on the PATH."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from forktool.core.errors import ForkError
from forktool.core.upstream import Upstream
from forktool.toolchain import packages, stock

PIN = Upstream("19.1.7", "llvmorg-19.1.7", ())


class Packages(unittest.TestCase):
    def setUp(self):
        self.bin = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.bin / "env").symlink_to(shutil.which("env"))
        self.enterContext(mock.patch.dict(os.environ, PATH=str(self.bin)))
        self.user = self.enterContext(mock.patch("os.geteuid", return_value=0))
        self.enterContext(mock.patch("sys.stdin.isatty", return_value=False))
        self.log = self.bin / "log"
        self.log.touch()
        self.program("dpkg-query", "echo installed git,; echo config-files z3,")
        self.program("apt-get", f'echo "$@" >> {self.log}')
        self.program("apt-cache", "echo '  Candidate: 1:19.1.7-3'")

    def program(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def test_installs_only_what_is_missing(self):
        packages.ensure(PIN, "git")
        self.assertEqual(self.log.read_text(), "")
        packages.ensure(PIN, "git z3 llvm-N-dev")
        self.assertRegex(self.log.read_text(), "install .*recommends llvm-19-dev z3\n")

    def test_a_virtual_package_is_installed_if_its_provider_is(self):
        """As on arm64. The real dpkg-query reads a database of ours."""
        (self.bin / "dpkg-query").unlink()
        (self.bin / "dpkg-query").symlink_to("/usr/bin/dpkg-query")
        self.enterContext(mock.patch.dict(os.environ, DPKG_ADMINDIR=str(self.bin)))
        self.user.return_value = 1000
        entry = (
            "Package: gcc\nStatus: {}\nVersion: 12\nArchitecture: all\nMaintainer: x\n"
            "Description: x\nProvides: c-compiler, gcc-aarch64-linux-gnu (= 4:12.2)\n"
        )
        (self.bin / "status").write_text(entry.format("install ok installed"))
        packages.ensure(PIN, "gcc gcc-aarch64-linux-gnu")
        (self.bin / "status").write_text(entry.format("deinstall ok config-files"))
        with self.assertRaisesRegex(ForkError, "install .* gcc-aarch64-linux-gnu"):
            packages.ensure(PIN, "gcc-aarch64-linux-gnu")

    def test_uses_sudo(self):
        self.user.return_value = 1000
        self.program("sudo", f'[ "$1" = -n ] || {{ echo sudo >> {self.log}; "$@"; }}')
        packages.ensure(PIN, "z3")
        self.assertIn("sudo\ninstall", self.log.read_text())

    def test_prints_the_command_without_root(self):
        self.user.return_value = 1000
        with self.assertRaisesRegex(ForkError, "apt-get install -y .* z3"):
            packages.ensure(PIN, "z3")
        self.assertEqual(self.log.read_text(), "")

    def test_failed_installation(self):
        self.program("apt-get", "exit 100")
        with self.assertRaisesRegex(ForkError, "could not install"):
            packages.ensure(PIN, "z3")

    def test_other_or_no_llvm_on_offer_names_the_full_build(self):
        for candidate, found in (
            ("1:19.1.1-1", "19.1.1"),
            ("(none)", "no llvm-19-dev"),
        ):
            self.program("apt-cache", f"echo '  Candidate: {candidate}'")
            with self.assertRaisesRegex(ForkError, f"(?s)offers {found}.*--full"):
                packages.ensure(PIN, "llvm-N-dev")
        self.assertNotIn("install", self.log.read_text())

    def test_other_or_no_llvm_installed_names_the_full_build(self):
        with self.assertRaisesRegex(ForkError, "(?s)no llvm-config-19.*--full"):
            stock.prefix(PIN)
        self.program("llvm-config-19", "echo 19.1.1; echo /opt/llvm")
        with self.assertRaisesRegex(ForkError, "(?s)are 19.1.1.*--full"):
            stock.prefix(PIN)
