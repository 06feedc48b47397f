"""What is in compiled code: its functions, and the instructions that they execute."""

import re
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
    """The addresses of some functions of a program, for `trace`."""
    symbols = output([setting.tool(STOCK, "llvm-nm"), "-S", program])
    found = re.findall(r"^(\w+) (\w+) [TtW] (\S+)$", symbols, re.M)
    return ",".join(f"0x{at}+0x{length}" for at, length, name in found if name in names)


def trace(
    command: Sequence[str | Path], bits: int, within: str, log: Path
) -> tuple[list[range], str]:
    """The addresses of each block that an SVE program runs, and its output."""
    options = ["-d", "in_asm,exec,nochain", "-dfilter", within, "-D", str(log)]
    printed = output([*qemu(bits), *options, *command])
    text = log.read_text()
    log.unlink()
    # qemu lists each block once, and then names it whenever it runs.
    blocks = {}
    for listing in re.findall(r"^IN:.*\n((?:0x.*\n)+)", text, re.M):
        start = int(listing.partition(":")[0], 16)
        blocks[start] = range(start, start + 4 * listing.count("\n"), 4)
    runs = re.findall(r"^Trace .*?\[\w+/(\w+)/", text, re.M)
    return [blocks[int(start, 16)] for start in runs], printed


def cycles(
    setting: Setting, cpu: str, program: Path, kernel: str, blocks: list[range]
) -> int:
    """llvm-mca's time for a function's trace. It predicts every branch."""
    options = ["--no-show-raw-insn", f"--disassemble-symbols={kernel}"]
    listing = output([setting.tool(STOCK, "llvm-objdump"), *options, program])
    code = {
        int(address, 16): re.sub(r"0x\w+ <.*", ".", text)
        for address, text in re.findall(r"^ +(\w+):\s+(.*)", listing, re.M)
    }
    executed = "".join(f"{code[address]}\n" for block in blocks for address in block)
    mca = [str(setting.tool(STOCK, "llvm-mca")), "-mtriple=aarch64", f"-mcpu={cpu}"]
    views = ["-iterations=1", "-all-views=false", "-summary-view"]
    summary = output([*mca, *views], stdin=executed)
    return int(re.findall(r"Total Cycles:\s+(\d+)", summary)[0])
