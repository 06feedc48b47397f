"""Runs upstream's lit suites, in the work tree, on a chosen toolchain."""

import json
import platform
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import ForkError
from ..core.files import symlink, write_if_changed
from ..core.git import BASE, Git
from ..core.process import capture, cores, output, say, stream

SUITES = ("llvm", "mlir", "clang")
UNIT_TEST = re.compile(r"llvm/unittests/.*Test\.cpp")
# A minute of processor time and 2 GB of data for each process.
_LIMITS = ("prlimit", "--cpu=60", f"--data={2 << 30}", "--core=0")
# Being quiet spares the notes on every tool that Debian does not ship.
_SITE_HEADER = """path = str
lit_config.quiet = True
if "asserts" in lit_config.params:
    config.available_features.add("asserts")"""


@dataclass
class Results:
    passed: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def add(self, other: "Results") -> None:
        self.passed += other.passed
        self.failed += other.failed
        self.skipped += other.skipped

    def __str__(self) -> str:
        return (
            f"{len(self.passed)} passed, {len(self.failed)} failed, "
            f"{len(self.skipped)} skipped"
        )


@dataclass(frozen=True)
class Runner:
    """A place to run tests: upstream's lit configuration around some tools."""

    tree: Path
    folder: Path
    # Whether the fork's units have assertions, although the rest of LLVM has none.
    own_assertions: bool = False

    @property
    def bin(self) -> Path:
        return self.folder / "bin"

    def prepare(self, tool_folders: Sequence[Path], libraries: Path) -> "Runner":
        """Takes each tool from the first of `tool_folders` that has it."""
        tools = {
            tool.name: tool
            for folder in reversed(tool_folders)
            for tool in folder.iterdir()
        }
        self.bin.mkdir(parents=True, exist_ok=True)
        for link in self.bin.iterdir():
            if link.name not in tools:
                link.unlink()
        for name, tool in tools.items():
            symlink(self.bin / name, tool)
        values = self._values(libraries)
        # Clang's suite puts these on LD_LIBRARY_PATH, where the stock libraries
        # would take the place of those under test.
        nowhere = dict.fromkeys(("LLVM_LIBS_DIR", "SHLIBDIR"), self.bin)
        for suite in SUITES:
            self._write_site_config(
                suite, values | nowhere if suite == "clang" else values
            )
        return self

    def adopt(self, build: Path) -> "Runner":
        """Uses the tools and the configuration of a build from source."""
        self.folder.mkdir(parents=True, exist_ok=True)
        symlink(self.bin, build / "bin")
        for suite in SUITES:
            place = build if suite == "llvm" else build / "tools" / suite
            symlink(self.folder / suite, place)
        return self

    def run(
        self,
        tests: Sequence[str],
        only: str = "",
        quiet: bool = False,
        limited: bool = False,
    ) -> Results:
        """Runs tests or folders of tests, named by their paths in the tree.

        `only` is an expression that their names must match. With `limited`, a test
        fails once one of its programs runs away.
        """
        flags = [f"--filter={only}"] if only else []
        units = [test for test in tests if UNIT_TEST.fullmatch(test)]
        results = self._lit([t for t in tests if t not in units], flags, quiet, limited)
        if self.own_assertions:
            upstream = Git(self.tree).entries(BASE, results.skipped)
            own = [test for test in results.skipped if test not in upstream]
            results.skipped = list(upstream)
            results.add(self._lit(own, ["--param=asserts=1"], quiet, limited))
        for test in units:
            if re.search(only, test):
                results.add(self._unit_test(test, quiet))
        return results

    def _unit_test(self, test: str, quiet: bool) -> Results:
        """The quick build makes a program of each unit test that the fork adds."""
        program = self.bin / Path(test).stem
        if not program.exists():
            return Results(skipped=[test])
        done = capture([*_LIMITS, program, "--gtest_brief=1"], check=False)
        if done.returncode and not quiet:
            say((done.stdout + done.stderr).decode(errors="replace"))
        return Results(failed=[test]) if done.returncode else Results(passed=[test])

    def _lit(
        self, tests: Sequence[str], flags: Sequence[str], quiet: bool, limited: bool
    ) -> Results:
        results = Results()
        if not tests:
            return results
        report, names = self.folder / "results.json", self.folder / "tests.rsp"
        report.unlink(missing_ok=True)
        names.write_text("".join(f"{self.folder / test}\n" for test in tests))
        lit = [sys.executable, "-B", str(self.tree / "llvm/utils/lit/lit.py")]
        options = ["-sv", f"-j{cores()}", "--allow-empty-runs", f"--output={report}"]
        command = [*(_LIMITS if limited else ()), *lit, *options, *flags, f"@{names}"]
        said = "See its message."
        if quiet:
            said = capture(command, check=False).stderr.decode(errors="replace")
        else:
            stream(command)
        if not report.is_file():
            raise ForkError("lit stopped before it ran the tests", said.strip())
        for test in json.loads(report.read_text())["tests"]:
            suite, name = test["name"].split(" :: ")
            path = f"{suite.lower()}/test/{name}"
            if test["code"] in ("PASS", "FLAKYPASS", "XFAIL"):
                results.passed.append(path)
            elif test["code"] == "UNSUPPORTED":
                results.skipped.append(path)
            elif test["code"] != "EXCLUDED":
                results.failed.append(path)
        return results

    def _values(self, libraries: Path) -> dict[str, object]:
        """What CMake would put into upstream's lit.site.cfg.py.in files."""
        answers = output([self.bin / "llvm-config", "--host-target", "--targets-built"])
        triple, targets = answers.splitlines()
        native = {"x86_64": "X86", "aarch64": "AArch64"}.get(platform.machine(), "")
        folders = {
            "LLVM_SOURCE_DIR": self.tree / "llvm",
            "MLIR_SOURCE_DIR": self.tree / "mlir",
            "CLANG_SOURCE_DIR": self.tree / "clang",
            **{f"{s.upper()}_BINARY_DIR": self.folder / s for s in SUITES},
            **{f"{s}_TOOLS_DIR": self.bin for s in ("LLVM", "MLIR", "CURRENT")},
            **{s: libraries for s in ("LLVM_LIBS_DIR", "SHLIBDIR", "MLIR_LIB_DIR")},
        }
        return {
            **folders,
            "LIT_SITE_CFG_IN_HEADER": _SITE_HEADER,
            "LLVM_HOST_TRIPLE": triple,
            "LLVM_TARGET_TRIPLE": triple,
            "TARGETS_TO_BUILD": targets,
            "LLVM_NATIVE_ARCH": native,
            "HOST_OS": platform.system(),
            "HOST_ARCH": platform.machine(),
            "Python3_EXECUTABLE": sys.executable,
            "GOLD_EXECUTABLE": "ld",
            "SHLIBEXT": ".so",
            "LLVM_PLUGIN_EXT": ".so",
            "LLVM_ENABLE_THREADS": 1,
            "LLVM_ENABLE_ZLIB": 1,
            "CLANG_DEFAULT_PIE_ON_LINUX": 1,
            "LLVM_LIT_ERRC_MESSAGES": "No such file or directory;Is a directory;"
            "Invalid argument;Permission denied",
        }

    def _write_site_config(self, suite: str, values: dict[str, object]) -> None:
        def fill(line: str) -> str:
            # What is not named above is off: empty in a string, 0 elsewhere.
            off = "" if re.search("[\"']", line) else 0
            return re.sub(r"@(\w+)@", lambda m: str(values.get(m[1], off)), line)

        template = (self.tree / suite / "test/lit.site.cfg.py.in").read_text()
        text = "".join(map(fill, template.splitlines(keepends=True)))
        write_if_changed(self.folder / suite / "test/lit.site.cfg.py", text.encode())
