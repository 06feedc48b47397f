"""What is in compiled code: its functions, and the instructions that they execute."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..core.process import output
from ..toolchain.execute import qemu
from .setting import STOCK, Setting


def functions(setting: Setting, code: Path) -> dict[str, list[str]]:
    """The instructions of each function of an object, without their addresses."""
    objdump = setting.tool(STOCK, "llvm-objdump")
    bare = ["--no-show-raw-insn", "--no-leading-addr", "--symbolize-operands"]
    listing = output([objdump, "-d", *bare, code])
    found: dict[str, list[str]] = {}
    for line in listing.splitlines():
        if name := re.fullmatch(r"<(?!L\d+>)(.+)>:", line):
            body = found.setdefault(name[1], [])
        elif line[:1].isspace() and not re.search(r"\bnop", line):
            body.append(re.sub(r"(0x\w+ )?<.*>|[ \t]#? *0x\w+$", "", line).strip())
    return found


def size(setting: Setting, code: Path) -> int:
    """The bytes of an object's instructions."""
    sections = output([setting.tool(STOCK, "llvm-size"), "-A", code])
    return sum(map(int, re.findall(r"^\.text\S*\s+(\d+)", sections, re.M)))


def ranges(setting: Setting, program: Path, names: Sequence[str]) -> str:
    """The addresses of some functions of a program, for `executed`."""
    symbols = output([setting.tool(STOCK, "llvm-nm"), "-S", program])
    found = re.findall(r"^(\w+) (\w+) [TtW] (\S+)$", symbols, re.M)
    return ",".join(f"0x{at}+0x{length}" for at, length, name in found if name in names)


def executed(command: Sequence[str | Path], within: str, log: Path) -> tuple[int, str]:
    """Counts the SVE program's instructions at 256 bits. Also returns its output."""
    trace = ["-d", "in_asm,exec,nochain", "-dfilter", within, "-D", log]
    printed = output([*qemu(256), *trace, *command])
    text = log.read_text()
    log.unlink()
    # qemu lists each block once, and then names it whenever it runs.
    lengths = {}
    for block in re.findall(r"^IN:.*\n((?:0x.*\n)+)", text, re.M):
        lengths[int(block.partition(":")[0], 16)] = block.count("\n")
    runs = Counter(re.findall(r"^Trace .*?\[\w+/(\w+)/", text, re.M))
    return sum(lengths[int(at, 16)] * count for at, count in runs.items()), printed
