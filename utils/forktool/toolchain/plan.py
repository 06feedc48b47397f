"""What the quick build must compile, given what differs from the base."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..core.errors import ForkError, listing
from ..core.git import BASE, Git
from . import rules
from .lit import UNIT_TEST
from .stock import USE_FULL_BUILD

FOLD_CHECK = "llvm/tools/fold-check/"

_LIBRARY_CODE = re.compile(r"(llvm|mlir|clang)/lib/|mlir/test/lib/")
_INSTALLED = re.compile(r"(llvm|mlir|clang)/include/")
_NOT_BUILT = re.compile(r"[^/]+/(test|unittests|docs|examples)/")
_HEADERS = (".h", ".def", ".inc")
_CODE = (".cpp", ".c", ".td", ".in", *_HEADERS)


@dataclass(frozen=True)
class Unit:
    path: str
    library: str  # The static library that upstream puts it in.
    status: str  # A if it is new, M if it replaces a member of that library.


@dataclass(frozen=True)
class TableGen:
    definitions: str
    output: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    units: list[Unit]
    tablegen: list[TableGen]
    fold_check: list[str]
    unit_tests: list[str]


def make(root: Path, tree: Path) -> Plan:
    """Raises a ForkError for an edit that the quick build would get wrong."""
    trusted = rules.load(root)
    changed = Git(tree).changed_since(BASE)
    units = {unit: "M" for unit in trusted[""].units}
    tablegen: list[TableGen] = []
    headers, refused = [], []
    for path, status in changed.items():
        if not path.endswith(_CODE) or path.startswith(FOLD_CHECK):
            continue
        if status == "D" and _LIBRARY_CODE.match(path):
            refused.append(path)
        elif path in trusted:
            rules.require_covered(Git(tree), path, trusted[path])
            units = {unit: "M" for unit in trusted[path].units} | units
            if path.endswith(".td"):
                tablegen += _outputs_of(tree, path)
        elif _LIBRARY_CODE.match(path) and path.endswith(".cpp"):
            units[path] = status
        elif _LIBRARY_CODE.match(path) and path.endswith(_HEADERS):
            if status != "A":
                headers.append(path)
        elif _INSTALLED.match(path) and path.endswith(_HEADERS) and status == "A":
            pass  # Only changed units can include a new header.
        elif _LIBRARY_CODE.match(path) or not _NOT_BUILT.match(path):
            refused.append(path)
    if refused:
        raise ForkError(
            "these edits can affect code that the quick build does not compile:"
            + listing(refused),
            f"{USE_FULL_BUILD}\nOr name the units that they affect in {rules.FILE}.",
        )
    units = {unit: "M" for unit in _includers(tree, headers)} | units
    tablegen += _target_tablegen(tree, units)
    return Plan(
        [Unit(path, _library(tree, path), units[path]) for path in sorted(units)],
        sorted(set(tablegen), key=lambda rule: rule.output),
        sorted(str(p.relative_to(tree)) for p in (tree / FOLD_CHECK).rglob("*.cpp")),
        sorted(p for p in changed if changed[p] == "A" and UNIT_TEST.fullmatch(p)),
    )


def _includers(tree: Path, headers: list[str]) -> set[str]:
    """The units that include a private header, directly or through others."""
    units: set[str] = set()
    seen, work = set(headers), list(headers)
    while work:
        header = PurePosixPath(work.pop())
        pattern = rf'#\s*include\s*"([^"]*/)?{re.escape(header.name)}"'
        scope = "/".join(header.parts[: header.parts.index("lib") + 1])
        found = Git(tree).run("grep", "-lE", pattern, "--", scope, check=False)
        for path in set(found.stdout.decode().splitlines()) - seen:
            if tree / header not in _private_includes(tree, tree / path):
                continue
            seen.add(path)
            if path.endswith(".cpp"):
                units.add(path)
            else:
                work.append(path)
    return units


def _included_names(file: Path) -> list[str]:
    return re.findall(r'^ *#\s*include\s*"([^"]+)"', file.read_text("latin-1"), re.M)


def _private_includes(tree: Path, file: Path) -> set[Path]:
    """The files that `file` includes from its own folder or one above it."""
    folders = [folder for folder in file.parents if folder.is_relative_to(tree)]
    return {
        tree / (folder / name).resolve().relative_to(tree.resolve())
        for name in _included_names(file)
        for folder in folders
        if (folder / name).is_file()
    }


def _target_tablegen(tree: Path, units: Iterable[str]) -> list[TableGen]:
    """The TableGen outputs that back-end units include; Debian ships none."""
    needed = []
    work = [tree / unit for unit in units if unit.startswith("llvm/lib/Target/")]
    seen = set(work)
    while work:
        file = work.pop()
        target = "/".join(file.relative_to(tree).parts[:4])
        if generated := {n for n in _included_names(file) if n.endswith(".inc")}:
            needed += [
                rule
                for rule in _tablegen_rules(tree, target)
                if PurePosixPath(rule.output).name in generated
            ]
        work += _private_includes(tree, file) - seen
        seen.update(work)
    return needed


def _outputs_of(tree: Path, definitions: str) -> list[TableGen]:
    """The outputs of an edited installed .td file, which shadow Debian's."""
    if not _INSTALLED.match(definitions):
        return []
    found = _tablegen_rules(tree, str(PurePosixPath(definitions).parent))
    return [rule for rule in found if rule.definitions == definitions]


def _cmake_calls(folder: Path) -> list[tuple[str, list[str]]]:
    lists = folder / "CMakeLists.txt"
    text = re.sub(r"#.*", "", lists.read_text()) if lists.is_file() else ""
    calls, variables = [], dict[str, str]()
    for name, arguments in re.findall(r"(\w+)\s*\(([^()]*)\)", text):
        arguments = re.sub(r"\$\{(\w+)}", lambda m: variables.get(m[1], ""), arguments)
        words = arguments.replace('"', "").split()
        if name == "set" and words:
            variables[words[0]] = " ".join(words[1:])
        calls.append((name, words))
    return calls


def _tablegen_rules(tree: Path, folder: str) -> list[TableGen]:
    found, definitions = [], ""
    for name, words in _cmake_calls(tree / folder):
        if name == "set" and words[0] == "LLVM_TARGET_DEFINITIONS":
            definitions = f"{folder}/{words[1]}"
        elif name in ("tablegen", "mlir_tablegen"):
            output, *arguments = words[1:] if name == "tablegen" else words
            found.append(TableGen(definitions, f"{folder}/{output}", tuple(arguments)))
    return found


def _library(tree: Path, unit: str) -> str:
    """Reads a unit's library from the nearest CMakeLists.txt that lists it."""
    for folder in PurePosixPath(unit).parents:
        listed = str(PurePosixPath(unit).relative_to(folder))
        for name, words in _cmake_calls(tree / folder):
            if listed in words and name == "add_llvm_target":
                return f"LLVM{words[0]}"
            if listed in words and re.fullmatch(r"add_\w+_library", name):
                return words[0]
    raise ForkError(
        f"no CMakeLists.txt lists {unit} in a library",
        "Add it to its folder's CMakeLists.txt, or remove the file.",
    )
