"""Running other programs, and telling the user how it goes."""

import contextlib
import errno
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from .errors import ForkError, listing

Command = Sequence[str | Path]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextlib.contextmanager
def step(title: str) -> Iterator[None]:
    """Announces a silent step, and shows that it is alive every 15 seconds."""
    say(f"==> {title}")
    start, done = time.monotonic(), threading.Event()

    def tick() -> None:
        while not done.wait(15):
            say(f"    still at it, {time.monotonic() - start:.0f} s")

    threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def capture(
    command: Command,
    *,
    cwd: Path | None = None,
    stdin: bytes = b"",
    env: Mapping[str, str] | None = None,
    check: bool = True,
) -> "subprocess.CompletedProcess[bytes]":
    """Runs a program quietly. With `check`, its failure is a ForkError."""
    with _must_exist(command):
        done = subprocess.run(
            command, cwd=cwd, input=stdin, env=env, capture_output=True
        )
    if done.returncode:
        error = failure(command, (done.stderr or done.stdout).decode(errors="replace"))
        if check or isinstance(error, OSError):
            raise error
    return done


def failure(command: Command, said: str) -> Exception:
    """The error to raise for a program that failed after printing `said`."""
    words = " ".join(str(word) for word in command)[:200]
    return _disk_full(said) or ForkError(
        f"`{words}` failed:{listing(said.splitlines()[-8:])}"
    )


def output(command: Command, *, cwd: Path | None = None, stdin: str = "") -> str:
    return capture(command, cwd=cwd, stdin=stdin.encode()).stdout.decode()


def stream(
    command: Command, *, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> bool:
    """Runs a program that shows its own progress. True if it succeeded."""
    sys.stdout.flush()
    with _must_exist(command):
        return subprocess.run(command, cwd=cwd, env=env).returncode == 0


def ninja(folder: Path, targets: Sequence[str], env: Mapping[str, str] = {}) -> None:
    """Builds targets, passing Ninja's progress on to standard error."""
    command: Command = ["ninja", "-C", folder, f"-j{cores()}", *targets]
    said = []
    with _must_exist(command), subprocess.Popen(
        command, env={**os.environ, **env}, stdout=subprocess.PIPE, errors="replace"
    ) as child:
        assert child.stdout
        try:
            for line in child.stdout:
                said.append(line)
                if not line.startswith("ninja: Entering"):
                    say(line.rstrip())
        except KeyboardInterrupt:
            # The signal may have been for this process alone.
            child.terminate()
            child.wait()
            raise
    if child.returncode and "interrupted by user" in "".join(said[-1:]):
        raise KeyboardInterrupt
    if child.returncode:
        raise _disk_full("".join(said)) or ForkError(
            "the build failed", "Fix the first error above and run the command again."
        )


def cores() -> int:
    return len(os.sched_getaffinity(0))


@contextlib.contextmanager
def _must_exist(command: Command) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        if str(error.filename) != str(command[0]):
            raise
        raise ForkError(
            f"{command[0]} is not installed", "Install it and run the command again."
        ) from None


def _disk_full(said: str) -> OSError | None:
    message = os.strerror(errno.ENOSPC)
    return OSError(errno.ENOSPC, message) if message in said else None
