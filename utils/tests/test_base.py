"""Getting the base: downloads, --source, and what can go wrong with them."""

import errno
import shutil
import unittest
from unittest import mock

from fixture import FOLD, ProjectTest, git, upstream_files, write
from forktool.core.debian import as_source_list


class Download(ProjectTest):
    def test_work_tree_has_every_file_byte_for_byte(self):
        self.fork("checkout")
        for path, text in upstream_files().items():
            self.assertEqual((self.tree / path).read_bytes(), text.encode())
        self.assertEqual(git(self.tree, "status", "--porcelain"), "")

    def test_download_is_cached(self):
        self.fork("checkout")
        shutil.rmtree(self.tree)
        self.archive.unlink()
        self.assertNotIn("Downloading", self.fork("checkout"))

    def test_damaged_cache_is_fetched_again(self):
        write(self.tmp / "cache/llvm-folds", {self.archive.name: "half"})
        self.assertIn("bad checksum; fetching it again", self.fork("checkout"))

    def test_bad_checksum_is_refused_and_not_cached(self):
        self.pin("0" * 64)
        self.refuses("bad checksum", "checkout")
        self.assertEqual(list((self.tmp / "cache/llvm-folds").iterdir()), [])
        self.assertFalse(self.tree.exists())

    def test_unreachable_source_names_the_cure(self):
        self.archive.unlink()
        self.refuses("--source PATH", "checkout")

    def test_malformed_pin(self):
        for text in ("version = ", 'version = 19\ntag = "t"', 'version = "19.1.7"'):
            write(self.root, {"upstream.toml": text})
            self.refuses("upstream.toml", "checkout")

    def test_too_little_space_is_refused_before_starting(self):
        with mock.patch("forktool.store.sync.WORK_TREE_GIGABYTES", 1e9):
            self.refuses("Free some disk space", "checkout")

    def test_recovers_from_a_full_disk_or_an_interruption(self):
        full = OSError(errno.ENOSPC, "No space left on device")
        with mock.patch("forktool.store.base._import_members", side_effect=full):
            self.refuses("the disk is full", "checkout")
        with mock.patch("forktool.store.sync.step", side_effect=KeyboardInterrupt):
            self.assertIn("interrupted", self.fork("checkout", status=130))
        self.assertFalse(self.tree.exists())
        self.fork("checkout")
        self.assertTrue((self.tree / FOLD).is_file())

    def test_foreign_folder_is_left_alone(self):
        write(self.tree, {"notes": "mine"})
        self.refuses("is not a work tree", "checkout")
        self.assertEqual((self.tree / "notes").read_text(), "mine")


class Source(ProjectTest):
    def setUp(self):
        super().setUp()
        self.start_series()
        self.expected = self.second_clone()

    def check_source(self, source):
        self.archive.unlink()
        self.fork("checkout", "--source", source)
        self.assertEqual(git(self.tree, "rev-parse", "HEAD^{tree}"), self.expected)

    def test_folder(self):
        self.check_source(self.tmp / "llvm-19.1.7")

    def test_archive_in_another_format(self):
        name = str(self.tmp / "copy")
        self.check_source(shutil.make_archive(name, "gztar", self.tmp, "llvm-19.1.7"))

    def test_git_checkout_without_its_local_edits(self):
        source = self.tmp / "llvm-19.1.7"
        git(source, "init", "-q")
        git(source, "add", "-Af")
        git(source, "commit", "-qm", "Release")
        write(source, {FOLD: "edited", "build/object.o": "built"})
        self.check_source(source)

    def test_another_version(self):
        other = self.make_archive("other", upstream_files("20.1.0"))
        self.refuses("is LLVM 20.1.0", "checkout", "--source", other)

    def test_altered_file(self):
        other = self.make_archive("other", upstream_files() | {FOLD: "altered\n"})
        self.refuses(FOLD, "checkout", "--source", other)
        self.assertFalse(self.tree.exists())

    def test_not_llvm(self):
        write(self.tmp, {"cut.tar.xz": self.archive.read_bytes()[:200], "empty/a": ""})
        self.refuses("whole archive", "checkout", "--source", self.tmp / "cut.tar.xz")
        self.refuses("has no cmake", "checkout", "--source", self.tmp / "empty")
        self.refuses("does not exist", "checkout", "--source", self.tmp / "none")


class SourceLists(unittest.TestCase):
    def test_one_line_format(self):
        text = "deb [arch=amd64] file:/m stable main\ndeb-src file:/m stable main\n"
        expected = "deb-src [arch=amd64] file:/m stable main"
        self.assertEqual(as_source_list(text).strip(), expected)

    def test_stanza_format(self):
        text = "Types: deb deb-src\nURIs: file:/m\n"
        self.assertEqual(as_source_list(text), "Types: deb-src\nURIs: file:/m\n")
