"""What a suite is made of, and how its cases run programs."""

import os
import re
import shlex
import signal
import subprocess
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from ..core.layout import Layout
from ..core.process import Command
from ..core.upstream import Upstream
from ..toolchain import stock

# A limit is on processor time, which a busy machine does not stretch. A program that
# waits instead of computing is stopped after this many times as long.
_PATIENCE = 20
_MEMORY = 4 << 30
# A line of LLVM's backtrace, which says little without symbols.
_FRAME = re.compile(r"^\d+ +\S+ +0x[0-9a-f]{8}.*\n", re.M)


class Failed(Exception):
    """The tools under test got a case wrong. The first line says how."""


class Regressed(Failed):
    """A failure that the case itself has shown stock to lack."""


class Skipped(Exception):
    """The case cannot be judged here. The message says why."""


@dataclass(frozen=True)
class Setting:
    layout: Layout
    pin: Upstream
    # The two bin folders.
    fork: Path
    stock: Path
    # False in plain `utils/fork test`, where a suite lists only its short part.
    whole: bool
    # True with --real --all, where a suite leaves out nothing to save time.
    exhaustive: bool = False

    @staticmethod
    def make(
        layout: Layout, pin: Upstream, fork: Path, whole: bool, exhaustive: bool = False
    ) -> "Setting":
        return Setting(layout, pin, fork, stock.prefix(pin) / "bin", whole, exhaustive)


@dataclass(frozen=True)
class Trial:
    """One attempt at a case."""

    # The bin folder under test: the fork's, and after a failure stock's.
    tools: Path
    # Empty at first, and kept if the case fails. Programs run in it.
    folder: Path

    def run(self, command: Command, stdin: str = "", seconds: int = 60) -> str:
        """A program's output. Raises Failed if it fails or runs out of time."""
        limits = [f"--cpu={seconds}:{seconds + 1}", f"--data={_MEMORY}", "--core=0"]
        try:
            done = subprocess.run(
                ["prlimit", *limits, *command],
                cwd=self.folder,
                env=os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"},
                input=stdin,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=seconds * _PATIENCE,
            )
            status, said = done.returncode, done.stderr or done.stdout
        except subprocess.TimeoutExpired:
            status, said = -signal.SIGXCPU, ""
        if not status:
            return done.stdout
        last = "\n".join(_FRAME.sub("", said).splitlines()[-60:])
        name, words = Path(command[0]).name, shlex.join(map(str, command))
        raise Failed(f"{name}: {_cause(status, said)}\n{words}\n{last}")


def _cause(status: int, said: str) -> str:
    # LLVM's tools survive the first signal, and are killed a second later.
    if status in (-signal.SIGXCPU, -signal.SIGKILL):
        return "ran out of time"
    if error := re.search(r"(?m)(LLVM ERROR|error:|Assertion|UNREACHABLE).*", said):
        return re.sub(r"0x[0-9a-f]{8,}[:,]? ?", "", error[0])[:200]
    return str(signal.strsignal(-status)) if status < 0 else f"exit status {status}"


@dataclass(frozen=True)
class Case:
    # Unique in its suite, and usable as a relative path.
    name: str
    # Returns if the case passes, and raises Failed or Skipped if not. Cases run in
    # threads.
    check: Callable[[Trial], None]


@dataclass(frozen=True)
class Suite:
    # Fetches what the cases need, and lists them.
    cases: Callable[[Setting], Iterable[Case]]
    # The Debian packages to install first, spelled as in packages.py.
    packages: str = ""


def require_host(*features: str) -> None:
    """Skips the case unless the processor has these flags of /proc/cpuinfo."""
    present = Path("/proc/cpuinfo").read_text().replace("_", "").split()
    if absent := [name for name in features if name.replace("_", "") not in present]:
        raise Skipped(f"this processor lacks {absent[0]}")
