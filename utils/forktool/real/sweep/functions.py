"""Writes the folds of folds.txt as functions, for a target, a lane type and a width."""

import functools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Template

from .targets import Target

# The bits of each lane type. A pointer has the target's.
LANES = {
    **{f"i{bits}": bits for bits in (1, 8, 16, 32, 64)},
    **{"half": 16, "bfloat": 16, "float": 32, "double": 64, "ptr": 0},
}
_WIDER = {
    **{"i1": "i8", "i8": "i32", "i16": "i32", "i32": "i64"},
    **{"half": "float", "bfloat": "float", "float": "double"},
}

_INTRINSICS = {
    "load": "$V @llvm.masked.load({ptr} {0}, i32 $align, $M {1}, $V {2})",
    "store": "void @llvm.masked.store($V {0}, {ptr} {1}, i32 $align, $M {2})",
    "gather": "$V @llvm.masked.gather($P {0}, i32 $align, $M {1}, $V {2})",
    "scatter": "void @llvm.masked.scatter($V {0}, $P {1}, i32 $align, $M {2})",
    "expand": "$V @llvm.masked.expandload($flat {0}, $M {1}, $V {2})",
    "compress": "void @llvm.masked.compressstore($V {0}, $flat {1}, $M {2})",
}

# The values that a body may use, each after those that it needs.
_VALUES = {
    "%buffer": "alloca $V$stackspace",
    "%x": "load $T, $ptr %d",
    "%first": "insertelement $V poison, $T %x, i64 0",
    "%splat": "shufflevector $V %first, $V poison, $J zeroinitializer",
    "%step": "$step",
    "%back": "sub $I zeroinitializer, %step",
    "%up": "getelementptr $T, $ptr %p, $I %step",
    "%down": "getelementptr $T, $ptr %p, $I %back",
    "%same": "getelementptr $T, $ptr %p, $I zeroinitializer",
    "%anywhere": "getelementptr $T, $ptr %p, $J %indices",
    "%many": "or i32 %k, 65536",
    "%all": "call $M @llvm.get.active.lane.mask(i32 0, i32 %many)",
    "%allbytes": "call $BM @llvm.get.active.lane.mask(i32 0, i32 %many)",
    "%prefix": "call $M @llvm.get.active.lane.mask(i32 0, i32 %k)",
    "%positive": "or i32 %k, 1",
    "%nonempty": "call $M @llvm.get.active.lane.mask(i32 0, i32 %positive)",
    "%notm": "xor $M %m, $on",
    "%both": "and $M %m, %n",
    "%either": "or $M %m, %n",
}
_COMPARISONS = {
    "%m": "icmp sgt $C %left, zeroinitializer",
    "%n": "icmp ne $C %right, zeroinitializer",
}
_INPUTS = {
    **{"%v": "$V", "%w": "$V", "%z": "$W", "%bytes": "$B"},
    **{"%indices": "$J", "%left": "$C", "%right": "$C"},
}
_RESULTS = {"%r": "$V", "%wide": "$W"}
_CONSTANT_MASKS: dict[str, Callable[[int, int], bool]] = {
    "leading": lambda lane, count: lane < max(count - 1, 1),
    "upper": lambda lane, count: lane >= count // 2,
    "scattered": lambda lane, count: lane % 4 != 1,
    "single": lambda lane, count: lane == count // 2,
}


@dataclass(frozen=True)
class Shape:
    lane: str
    count: int
    scalable: bool = False

    def __str__(self) -> str:
        return f"{'nx' * self.scalable}v{self.count}{self.lane}"

    def of(self, lane: str, factor: int = 1) -> str:
        return f"<{'vscale x ' * self.scalable}{self.count * factor} x {lane}>"


def shapes(target: Target, lane: str) -> list[Shape]:
    """Short and odd vectors, and those of half a register, of one and of two."""
    full = target.register // max(LANES[lane] or target.pointer, 8)
    counts = {1, 3, 4, full // 2, full, 2 * full if full <= 16 else 0} - {0}
    scalable = (1, 2, 4, 8, 16) if target.scalable else ()
    return [
        *(Shape(lane, count) for count in sorted(counts)),
        *(Shape(lane, count, True) for count in scalable),
    ]


@functools.cache
def folds() -> dict[str, str]:
    text = Path(__file__).with_name("folds.txt").read_text()
    parts = re.split(r"(?m)^\[(.+)\]\n", re.sub(r"(?m)^(#.*)?\n", "", text))[1:]
    return dict(zip(parts[::2], parts[1::2]))


def write(target: Target, lane: str, turn: int | None) -> Iterator[tuple[str, str]]:
    """The name and the text of each function.

    With a `turn`, each fold gets every third width, and the next turn the next ones.
    Vectors come and go through memory or in registers, alternately: many back ends can
    do only one of the two for a type, and what stock cannot compile tests nothing.
    """
    kernel = target.triple == "r600"  # It has no other functions.
    for i, shape in enumerate(shapes(target, lane)):
        words = _words(target, shape)
        for j, fold in enumerate(folds()):
            if turn is not None and (i + j + turn) % 3:
                continue
            template = _template(fold, shape.scalable, kernel or (i + j) % 2 == 0)
            if set(template.get_identifiers()) - {"name"} <= words.keys():
                name = f"{fold}_{shape}".replace("-", "_")
                yield name, template.substitute(words, name=name)


@functools.cache
def _template(fold: str, scalable: bool, in_memory: bool) -> Template:
    def intrinsic(call: re.Match[str]) -> str:
        operands = call[2].split(", ")
        pointer = "$stack" if "%buffer" in operands else "$ptr"
        return "call " + _INTRINSICS[call[1]].format(*operands, ptr=pointer)

    def used(name: str) -> bool:
        return any(re.search(rf"{name}\b", line) for line in lines)

    pattern = rf"(?<!\.)\b({'|'.join(_INTRINSICS)})\((.*)\)"
    lines = re.sub(pattern, intrinsic, folds()[fold]).splitlines()
    # Few calling conventions have a place for a fixed vector of i1.
    values, inputs = _VALUES, _INPUTS | {"%m": "$M", "%n": "$M"}
    if in_memory or not scalable:
        values, inputs = _COMPARISONS | _VALUES, _INPUTS
    for name, value in reversed(values.items()):
        if used(name):
            lines.insert(0, f"{name} = {value}")
    pointers = {"%p": "$ptr", "%q": "$ptr", "%d": "$ptr dereferenceable(4096) align 16"}
    scalars = {**pointers, "%k": "i32"}
    parameters = [f"{kind} {name}" for name, kind in scalars.items() if used(name)]
    for name, kind in inputs.items():
        if used(name) and in_memory:
            parameters.append(f"$ptr {name}.in")
            lines.insert(0, f"{name} = load {kind}, $ptr {name}.in")
        elif used(name):
            parameters.append(f"{kind} {name}")
    returned, last = "void", "ret void"
    for name, kind in _RESULTS.items():
        if used(name) and in_memory:
            parameters.append("$ptr %out")
            lines.append(f"store {kind} {name}, $ptr %out")
        elif used(name):
            returned, last = kind, f"ret {kind} {name}"
    head = f"$define {returned} @$name({', '.join(parameters)}) $attributes {{"
    return Template("\n  ".join([head, *lines, last]) + "\n}\n")


def _words(target: Target, shape: Shape) -> dict[str, str]:
    """What the templates' $words stand for. A missing one rules a template out."""
    r600 = target.triple == "r600"
    pointer = "ptr addrspace(1)" if r600 else "ptr"
    stack = "addrspace(5)" if r600 or target.triple.startswith("amdgcn") else ""
    lane = pointer if shape.lane == "ptr" else shape.lane
    bits = LANES[shape.lane] or target.pointer
    size = max(bits // 8, 1)
    words = {
        "define": "define amdgpu_kernel" if r600 else "define",
        "attributes": f"nounwind {target.attributes.strip()}".strip(),
        "ptr": pointer,
        "stack": f"ptr {stack}".strip(),
        "stackspace": stack and f", {stack}",
        "align": str(size),
        "on": "splat (i1 true)",
        "T": lane,
        "V": shape.of(lane),
        "M": shape.of("i1"),
        "C": shape.of(f"i{8 * size}"),
        "P": shape.of(pointer),
        "I": shape.of("i64"),
        "J": shape.of("i32"),
        "step": f"call {shape.of('i64')} @llvm.experimental.stepvector()",
    }
    if not r600:  # Expanding and compressing need address space 0.
        words["flat"] = f"ptr align {size}"
    if shape.lane not in ("i1", "ptr"):
        words |= {"B": shape.of("i8", size), "BM": shape.of("i1", size)}
    if lane in _WIDER:
        casts = ("sext", "zext", "trunc")
        spelled = casts if lane[0] == "i" else ("fpext", "fpext", "fptrunc")
        words |= {"W": shape.of(_WIDER[lane]), **dict(zip(casts, spelled))}
    if not shape.scalable:
        lanes = range(shape.count)
        words["size"] = str((bits * shape.count + 7) // 8)
        if shape.count > 2 and shape.lane != "i1":
            words["H"] = f"<{shape.count // 2} x {lane}>"
            words |= {"middle": str(shape.count // 2 * size), "odd": str(size - 1 | 1)}
        steps = ", ".join(f"i64 {i}" for i in lanes)
        words["step"] = f"add {words['I']} <{steps}>, zeroinitializer"
        for name, is_on in _CONSTANT_MASKS.items():
            mask = ", ".join(f"i1 {is_on(i, shape.count):d}" for i in lanes)
            words[name] = f"<{mask}>"
    return words
