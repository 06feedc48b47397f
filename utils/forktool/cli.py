"""The command line: options, the lock, and how failures are reported."""

import argparse
import contextlib
import errno
import fcntl
import re
import signal
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from . import commands
from .bench import SUITES
from .core import upstream
from .core.errors import ForkError
from .core.layout import Layout
from .core.process import say


def main(root: Path, words: Sequence[str]) -> int:
    options = _parser().parse_args(words)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        layout = Layout.at(root)
        locks = options.locks or options.against
        with _locked(layout) if locks else contextlib.nullcontext():
            succeeded = options.run(layout, upstream.load(root), options)
        return 1 if succeeded is False else 0
    except ForkError as error:
        say(f"fork: error: {error}")
    except BrokenPipeError:
        pass
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        cause = "the disk is full" if full else error
        cure = "Free some space" if full else "Correct this"
        say(f"fork: error: {cause}\n{cure} and run the command again.")
    except KeyboardInterrupt:
        say("\nfork: interrupted. Nothing is lost; run the command again to go on.")
        return 130
    return 1


@contextlib.contextmanager
def _locked(layout: Layout) -> Iterator[None]:
    layout.build.mkdir(exist_ok=True)
    with (layout.build / ".lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say("==> Waiting for another utils/fork in this checkout to finish")
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _regex(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}")


def _path(text: str) -> Path:
    return Path(text).absolute()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="utils/fork", description="Builds, tests and maintains llvm-folds."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        run: Callable[..., bool | None], source: bool = True, locks: bool = True
    ) -> argparse.ArgumentParser:
        name = run.__name__.removeprefix("run_")
        sub = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        sub.set_defaults(run=run, locks=locks, source=None)
        if source:
            text = "an archive or a checkout of the base, instead of the download"
            sub.add_argument("--source", type=_path, metavar="PATH", help=text)
        return sub

    def flag(sub: argparse._ActionsContainer, name: str, text: str) -> None:
        sub.add_argument(name, action="store_true", help=text)

    def toolchain_options(sub: argparse.ArgumentParser) -> None:
        flag(sub, "--full", "use the build from source, not the quick one")
        text = "the folder of the full build"
        sub.add_argument("--build-dir", type=_path, metavar="DIR", help=text)
        sub.set_defaults(cmake=[])

    command(commands.run_demo)

    sub = command(commands.run_test)
    sub.add_argument("paths", nargs="*", metavar="PATH", help="run only these")
    text = "run only the tests whose names match"
    sub.add_argument("--filter", type=_regex, default="", metavar="REGEX", help=text)
    flag(sub, "--all", "add the slow upstream suites; with --real, the slow cases")
    kind = sub.add_mutually_exclusive_group()
    flag(kind, "--real", "run the suites of other people's code; PATH names a suite")
    flag(kind, "--package", "do a developer's jobs with the unpacked archive")
    text = "build nothing: test these tools with --real, or this archive with --package"
    sub.add_argument("--against", type=_path, metavar="PATH", help=text)
    toolchain_options(sub)

    sub = command(commands.run_build)
    flag(sub, "--assertions", "build the toolchain that the tests use")
    toolchain_options(sub)
    sub.add_argument("cmake", nargs="*", help="after --: CMake options for --full")

    sub = command(commands.run_checkout)
    flag(sub, "--set-aside", "move unsaved commits to a branch first")

    sub = command(commands.run_save, source=False)
    text = "store this rewritten upstream file whole, not as a diff"
    sub.add_argument("--whole", action="append", default=[], metavar="FILE", help=text)

    sub = command(commands.run_status, source=False, locks=False)
    text = "also run each change's tests on the tools in DIR"
    sub.add_argument("--against", type=_path, metavar="DIR", help=text)

    sub = command(commands.run_export)
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--only", metavar="NAME", help="one change and its prerequisites")
    flag(sub, "--precommit", "put tests with the old output before each change")

    sub = command(commands.run_regenerate)
    sub.add_argument("paths", nargs="+", metavar="TEST")
    toolchain_options(sub)

    command(commands.run_lint)

    sub = command(commands.run_verify)
    sub.add_argument("names", nargs="*", metavar="NAME", help="only these changes")
    flag(sub, "--alone", "put only its prerequisites before each change")

    sub = command(commands.run_mutate)
    sub.add_argument("names", nargs="*", metavar="NAME", help="only these conditions")

    sub = command(commands.run_rebase, source=False)
    how = sub.add_mutually_exclusive_group(required=True)
    how.add_argument("--source", type=_path, metavar="PATH", help="the new base")
    how.add_argument("--continue", action="store_true", help="go on after a conflict")
    how.add_argument("--abort", action="store_true", help="return to the old base")

    sub = command(commands.run_bench)
    text = "run only this suite"
    sub.add_argument("--suite", action="append", choices=SUITES, help=text)
    text = "the bin folder of LLVM 22, instead of Debian's packages"
    sub.add_argument("--peer", type=_path, metavar="DIR", help=text)

    toolchain_options(command(commands.run_package))

    sub = command(commands.run_install)
    sub.add_argument("--prefix", type=_path, metavar="DIR", required=True)
    toolchain_options(sub)
    return parser
