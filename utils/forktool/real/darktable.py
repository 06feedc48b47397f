"""darktable's OpenCL kernels for AMD GPUs: none may cost more than with stock."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..core.layout import Layout
from ..core.process import Command
from . import fetch
from .suite import Case, Failed, Regressed, Setting, Suite, Trial

PROCESSORS = ("gfx1030", "gfx1100", "gfx1200")

# What darktable passes to an AMD device, and the libraries' settings to match.
_FLAGS = "-O3 -w -cl-fast-relaxed-math -DAMD=1".split()
# Debian's libraries know no processor after gfx1036, so all get gfx1030's version.
_LIBRARIES = """opencl ocml ockl oclc_abi_version_500 oclc_correctly_rounded_sqrt_off
    oclc_daz_opt_on oclc_finite_only_on oclc_isa_version_1030 oclc_unsafe_math_on
    oclc_wavefrontsize64_off""".split()


@dataclass(frozen=True)
class Cost:
    """What a kernel's assembly shows."""

    instructions: int
    # Those of the instructions that only wait for others.
    waits: int
    vgprs: int
    occupancy: int
    trimmed_stores: int
    loaded_channels: int

    def exceeds(self, other: "Cost") -> bool:
        return self.instructions > other.instructions or self.vgprs > other.vgprs

    def trades_waits_for_vgprs(self, other: "Cost") -> bool:
        """Fewer registers give another schedule, whose waits may be split finer."""
        work, other_work = (cost.instructions - cost.waits for cost in (self, other))
        return self.vgprs < other.vgprs and work <= other_work


@dataclass(frozen=True)
class Programs:
    sources: list[Path]
    libraries: Path

    @staticmethod
    def fetch(layout: Layout) -> "Programs":
        kernels = fetch.binary(layout, "darktable") / "usr/share/darktable/kernels"
        [libraries] = fetch.binary(layout, "rocm-device-libs").glob("**/amdgcn/bitcode")
        return Programs(sorted(kernels.glob("*.cl")), libraries)

    def command(self, clang: Path, source: Path, processor: str) -> Command:
        """The command that prints a program's assembly."""
        target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={processor}", "-nogpulib"]
        link = [
            f"-Xclang={word}"
            for name in _LIBRARIES
            for word in ("-mlink-builtin-bitcode", self.libraries / f"{name}.bc")
        ]
        return [clang, *target, *_FLAGS, *link, "-S", "-o", "-", source]


def count_instructions(assembly: str) -> int:
    return len(re.findall(r"^\t[a-z]+_\w+", assembly, re.M))


def costs(assembly: str) -> dict[str, Cost]:
    """The cost of each kernel, by name."""

    def channels(opcode: str, code: str) -> list[int]:
        masks = re.findall(rf"\timage_{opcode}.* dmask:(\w+)", code)
        return [int(mask, 16).bit_count() for mask in masks]

    _, *parts = re.split(r"(?m)^(\w+): +; @\1$", assembly)
    summary = r"(?s)(.*?); Kernel info:.*?; NumVgprs: (\d+).*?; Occupancy: (\d+)"
    return {
        name: Cost(
            instructions=count_instructions(kernel[1]),
            waits=len(re.findall(r"\ts_(?:wait|delay)", kernel[1])),
            vgprs=int(kernel[2]),
            occupancy=int(kernel[3]),
            trimmed_stores=sum(count < 4 for count in channels("store", kernel[1])),
            loaded_channels=sum(channels("(?:load|sample)", kernel[1])),
        )
        for name, text in zip(parts[::2], parts[1::2])
        if (kernel := re.match(summary, text))
    }


def compare(ours: Mapping[str, Cost], stock: Mapping[str, Cost]) -> None:
    if not ours or ours.keys() != stock.keys():
        raise Failed(f"found the kernels {sorted(ours)}, and {sorted(stock)} in stock")
    for name, cost in ours.items():
        if cost.exceeds(stock[name]) and not cost.trades_waits_for_vgprs(stock[name]):
            raise Regressed(f"{name} costs more\nfork:  {cost}\nstock: {stock[name]}")


def _cases(setting: Setting) -> Iterator[Case]:
    if not setting.whole:
        return
    programs = Programs.fetch(setting.layout)

    def check(source: Path, processor: str, trial: Trial) -> None:
        ours, stock = (
            costs(trial.run(programs.command(tools / "clang", source, processor)))
            for tools in (trial.tools, setting.stock)
        )
        compare(ours, stock)

    for source in programs.sources:
        for processor in PROCESSORS:
            yield Case(f"{source.stem}/{processor}", partial(check, source, processor))


SUITE = Suite(_cases)
