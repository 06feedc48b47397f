"""A project with a tiny made-up upstream, and ways to drive it as a user does."""

import contextlib
import hashlib
import io
import os
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from forktool import cli
from forktool.store import series

REPOSITORY = Path(__file__).resolve().parents[2]
FOLD = "llvm/lib/Folds/Fold.cpp"
LOOP = "mlir/lib/Loops/Loop.cpp"
TEST = "llvm/test/Folds/new.ll"


def numbered(word):
    return "".join(f"{word} {i}\n" for i in range(40))


def upstream_files(version="19.1.7"):
    parts = zip(("MAJOR", "MINOR", "PATCH"), version.split("."))
    return {
        "cmake/Modules/LLVMVersion.cmake": "".join(
            f"  set(LLVM_VERSION_{part} {number})\n" for part, number in parts
        ),
        ".gitignore": "*.def\n",
        FOLD: numbered("fold"),
        LOOP: numbered("loop"),
        "llvm/lib/Folds/Other.cpp": numbered("other"),
        "llvm/include/Ignored.def": "tracked although ignored\n",
        "llvm/test/crlf.txt": "one\r\ntwo\r\n",
    }


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode() if isinstance(text, str) else text)


def git(folder, *args):
    user = ["-c", "user.name=A Tester", "-c", "user.email=tester@example.com"]
    env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_EDITOR": "true"}
    command = ["git", *user, *args]
    return subprocess.check_output(command, cwd=folder, env=env, text=True).strip()


class ProjectTest(unittest.TestCase):
    def setUp(self):
        self.tmp = Path(self.enterContext(tempfile.TemporaryDirectory()))
        cache = {"XDG_CACHE_HOME": str(self.tmp / "cache")}
        self.enterContext(mock.patch.dict(os.environ, cache))
        self.enterContext(mock.patch("forktool.toolchain.packages.ensure"))
        self.enterContext(mock.patch("forktool.store.sync.WORK_TREE_GIGABYTES", 0.001))
        self.root = self.tmp / "project"
        self.archive = self.make_archive("llvm-19.1.7", upstream_files())
        self.pin(hashlib.sha256(self.archive.read_bytes()).hexdigest())
        write(self.root, {"series": "", ".gitignore": "/build/\n"})

    @property
    def tree(self):
        return self.root / "build/llvm-project"

    def make_archive(self, name, files):
        write(self.tmp / name, files)
        archive = self.tmp / f"{name}.tar.xz"
        with tarfile.open(archive, "w:xz", preset=0) as tar:
            tar.add(self.tmp / name, name)
        return archive

    def pin(self, digest):
        text = (
            '# The base.\nversion = "19.1.7"\ntag = "llvmorg-19.1.7"\n[[source]]\n'
            f'url = "{self.archive.as_uri()}"\nfile = "{self.archive.name}"\n'
            f'sha256 = "{digest}"\n'
        )
        write(self.root, {"upstream.toml": text})

    def fork(self, *words, status=0):
        """Runs a command, checks its exit status, and returns all that it said."""
        said = io.StringIO()
        with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
            result = cli.main(self.root, [str(word) for word in words])
        self.assertEqual(result, status, said.getvalue())
        return said.getvalue()

    def refuses(self, message, *words):
        self.assertIn(message, self.fork(*words, status=1))

    def edit(self, path, old, new, folder=None):
        file = (folder or self.tree) / path
        data = file.read_bytes()
        self.assertIn(old.encode(), data)
        file.write_bytes(data.replace(old.encode(), new.encode(), 1))

    def commit(self, message, files=None):
        write(self.tree, files or {})
        git(self.tree, "add", "-A")
        git(self.tree, "commit", "-q", "--allow-empty", "-m", message)

    def start_series(self):
        """Saves two changes: an edit with a new test, and a rewritten file."""
        self.fork("checkout")
        self.edit(FOLD, "fold 5\n", "fixed 5\n")
        self.commit("[Fold] Fix five\n\nBecause.\n# Not a comment.", {TEST: "test\n"})
        self.edit(LOOP, "loop 5\n", "rewritten 5\n")
        self.commit("[mlir] Rewrite loop")
        self.fork("save", "--whole", LOOP)

    def stored(self):
        return series.read_files(self.root)

    def second_clone(self, *config):
        """Continues in a fresh clone, and returns the first work tree's hash."""
        tree = git(self.tree, "rev-parse", "HEAD^{tree}")
        attributes = (REPOSITORY / ".gitattributes").read_text()
        write(self.root, {".gitattributes": attributes})
        git(self.root, "init", "-q")
        git(self.root, "add", "-A")
        git(self.root, "commit", "-qm", "All")
        git(self.tmp, "clone", "-q", *config, self.root, "clone")
        self.root = self.tmp / "clone"
        return tree

    def check_round_trip(self, *config):
        """A fresh clone must have every commit as it was, and save the same."""
        before, log = self.stored(), git(self.tree, "log", "--format=%T %an%n%B")
        self.second_clone(*config)
        self.fork("checkout")
        self.assertEqual(git(self.tree, "log", "--format=%T %an%n%B"), log)
        self.fork("save")
        self.assertEqual(self.stored(), before)
