"""clang-format and clang-tidy on the fork's own lines; flake8 and mypy."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..core.git import BASE, Git
from ..core.layout import Layout
from ..core.process import Command, capture, cores, ninja, say, step, stream
from ..toolchain import quick

Lines = list[tuple[int, int]]

_C_SUFFIXES = (".c", ".cpp", ".h")
# A precompiled header may not be built yet, and it would hide a missing #include.
_PRECOMPILED = re.compile(r' -Xclang -include(-pch)? -Xclang ("[^"]*"|\S+)')


def added_lines(tree: Path, whole: frozenset[str] = frozenset()) -> dict[str, Lines]:
    """The ranges of C and C++ lines that are the fork's, by file."""
    git, added = Git(tree), {}
    for path, status in git.changed_since(BASE).items():
        if status == "D" or not path.endswith(_C_SUFFIXES):
            continue
        if status == "A" or path in whole:
            added[path] = [(1, len((tree / path).read_bytes().splitlines()))]
            continue
        diff = git("diff", "-U0", "--no-ext-diff", BASE, "--", path)
        hunks = re.findall(r"^@@ \S+ \+(\d+)(?:,(\d+))? @@", diff, re.M)
        ranges = [(int(at), int(at) + int(n or 1) - 1) for at, n in hunks if n != "0"]
        if ranges:
            added[path] = ranges
    return added


def check_format(layout: Layout, tools: Path, added: dict[str, Lines]) -> bool:
    say("==> clang-format")
    check: Command = [tools / "clang-format", "--dry-run", "--Werror"]
    own = [
        path
        for top in ("cmake", "utils")
        for path in (layout.root / top).rglob("*")
        if path.suffix in _C_SUFFIXES
    ]
    clean = stream([*check, "--style=LLVM", *own])
    for path, ranges in added.items():
        lines = [f"--lines={first}:{last}" for first, last in ranges]
        clean &= stream([*check, *lines, path], cwd=layout.work_tree)
    return clean


def check_tidy(layout: Layout, tools: Path, added: dict[str, Lines]) -> bool:
    """Needs a configured quick build, for its commands and generated headers."""
    ninja(quick.folder(layout), ["tablegen"])
    database = json.loads((quick.folder(layout) / "compile_commands.json").read_text())
    # Each unit is there twice. Check the variant that compiles the assertions.
    files = {layout.work_tree / path for path in added}
    entries = [
        entry | {"command": _PRECOMPILED.sub("", entry["command"])}
        for entry in database
        if "-DNDEBUG" not in entry["command"] and Path(entry["file"]) in files
    ]
    folder = layout.build / "tidy"
    folder.mkdir(exist_ok=True)
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    only = json.dumps([{"name": p, "lines": ranges} for p, ranges in added.items()])
    flags = ["--quiet", "--header-filter=.*", "--warnings-as-errors=*"]

    def tidy(file: str) -> bool:
        command: Command = [tools / "clang-tidy", f"-p={folder}", *flags]
        done = capture([*command, f"--line-filter={only}", file], check=False)
        if done.returncode:
            say((done.stdout or done.stderr).decode(errors="replace"))
        return done.returncode == 0

    with step(f"clang-tidy on {len(entries)} units"):
        with ThreadPoolExecutor(cores()) as pool:
            return all(list(pool.map(tidy, [entry["file"] for entry in entries])))


def check_python(root: Path) -> bool:
    # Debian's packages install these for Debian's interpreter.
    python = ["/usr/bin/python3", "-m"]
    say("==> flake8 and mypy")
    linted = stream([*python, "flake8", ".", "utils/fork"], cwd=root)
    return stream([*python, "mypy"], cwd=root) and linted
