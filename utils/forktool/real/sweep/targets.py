"""The back ends of Debian's LLVM that have vectors, and their variants."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    triple: str
    features: str = ""
    cpu: str = ""
    # The bits in a vector register, around which the fixed widths are chosen.
    register: int = 128
    pointer: int = 64
    scalable: bool = False
    attributes: str = ""
    # Functions that stock only seems to compile: it drops their work, and upstream's
    # own assertions, which it is built without, reject them.
    beyond_stock: tuple[str, ...] = ()

    @property
    def flags(self) -> list[str]:
        values = {"mtriple": self.triple, "mcpu": self.cpu, "mattr": self.features}
        return [f"-{name}={value}" for name, value in values.items() if value]


def _sve(triple: str, features: str, attributes: str = "", bits: int = 0) -> Target:
    """`bits` fixes the vector length, as -msve-vector-bits does."""
    low, high = bits // 128 or 1, bits // 128 or 16
    attributes += f" vscale_range({low},{high})"
    return Target(triple, features, "", bits or 128, 64, True, attributes)


def _rvv(features: str, pointer: int = 64) -> Target:
    return Target(f"riscv{pointer}", features, pointer=pointer, scalable=True)


def _scalar(triple: str, features: str = "", pointer: int = 64) -> Target:
    return Target(triple, features, register=32, pointer=pointer)


_STREAMING = '"aarch64_pstate_sm_enabled"'
_A64, _A64_BE = "aarch64-linux-gnu", "aarch64_be-linux-gnu"
_MVE, _MVE_BE = "thumbv8.1m.main-none-eabihf", "thumbebv8.1m.main-none-eabihf"
_MSA = "+msa,+fp64"

TARGETS = {
    "aarch64-scalar": _scalar(_A64, "-neon"),
    "neon": Target(_A64),
    "neon-be": Target(_A64_BE, "+bf16,+fullfp16,+strict-align"),
    "sve": _sve(_A64, "+sve"),
    "sve2-bf16": _sve(_A64, "+sve2,+bf16", bits=128),
    "sve-256": _sve(_A64, "+sve,+bf16", bits=256),
    "sve-strict": _sve(_A64, "+sve,+bf16,+strict-align"),
    "sve-be": _sve(_A64_BE, "+sve,+bf16"),
    "sve-be-strict-256": _sve(_A64_BE, "+sve,+strict-align", bits=256),
    "sve-windows": _sve("aarch64-windows-msvc", "+sve"),
    "sve-ilp32": Target("arm64_32-apple-watchos", "+sve", pointer=32, scalable=True),
    "streaming": _sve(_A64, "+sme", _STREAMING),
    "streaming-be": _sve(_A64_BE, "+sve2,+sme2", _STREAMING),
    "streaming-compatible": _sve(_A64, "+sve", '"aarch64_pstate_sm_compatible"'),
    "arm-scalar": _scalar("thumbv7m-none-eabi", "+strict-align", 32),
    "arm-neon": Target("armv7a-linux-gnueabihf", "+neon", pointer=32),
    "arm-neon-be": Target("armebv8.6a-linux-gnueabihf", "+neon,+fullfp16", pointer=32),
    "mve": Target(_MVE, "+mve.fp", pointer=32),
    "mve-integer-strict": Target(_MVE, "+mve,+strict-align", pointer=32),
    "mve-be": Target(_MVE_BE, "+mve.fp", pointer=32),
    "x86-scalar": _scalar("i686-linux-gnu", "-sse", 32),
    "sse2": Target("x86_64-linux-gnu"),
    "avx-32": Target("i686-linux-gnu", "+avx", register=256, pointer=32),
    "avx2": Target("x86_64-linux-gnu", cpu="skylake", register=256),
    "avx512f": Target("x86_64-linux-gnu", "+avx512f", register=512),
    "avx512-no-vl": Target("x86_64-linux-gnu", "+avx512vbmi2", register=256),
    "avx512-fp16": Target("x86_64-linux-gnu", cpu="sapphirerapids", register=256),
    "riscv-scalar": _scalar("riscv64", "+m,+d"),
    "rvv": _rvv("+v"),
    "rvv-zvfh": _rvv("+v,+zfh,+zvfh,+unaligned-vector-mem"),
    "rvv-min": _rvv("+v,+zvfhmin,+zvfbfmin"),
    "rvv-zve32": _rvv("+m,+zve32x,+zvl128b", 32),
    "mips-scalar": _scalar("mips-linux-gnu", pointer=32),
    "mips-dsp": _scalar("mipsel-linux-gnu", "+mips32r2,+dspr2", 32),
    "msa": Target("mips64el-linux-gnuabi64", _MSA, "mips64r6"),
    "msa-be": Target("mips-linux-gnu", _MSA, "mips32r5", pointer=32),
    "ppc-scalar": _scalar("powerpc-linux-gnu", pointer=32),
    "altivec-be": Target("powerpc-linux-gnu", "+altivec", pointer=32),
    "vsx-be": Target("powerpc64-linux-gnu", cpu="pwr8"),
    "vsx": Target("powerpc64le-linux-gnu", cpu="pwr10"),
    "systemz-scalar": _scalar("s390x-linux-gnu"),
    "z13": Target("s390x-linux-gnu", cpu="z13"),
    "z16": Target("s390x-linux-gnu", cpu="z16"),
    "loongarch-scalar": _scalar("loongarch64", "+d,-lsx"),
    "lsx": Target("loongarch64", "+lsx"),
    "lasx": Target("loongarch64", "+lasx", register=256),
    "wasm-scalar": _scalar("wasm64"),
    "simd128": Target("wasm32", "+simd128", pointer=32),
    "hexagon": Target("hexagon", register=64, pointer=32),
    "hvx-64": Target("hexagon", "+hvxv66,+hvx-length64b", "hexagonv66", 512, 32),
    "hvx-128": Target(
        "hexagon", "+hvxv69,+hvx-length128b,+hvx-qfloat", "hexagonv69", 1024, 32
    ),
    "ve-scalar": _scalar("ve", "-vpu"),
    "ve-vpu": Target("ve", "+vpu", register=256, beyond_stock=("extend_load_v3i32",)),
    "gfx900": Target("amdgcn-amd-amdhsa", cpu="gfx900", register=64),
    "gfx1200": Target("amdgcn-amd-amdhsa", cpu="gfx1200", register=64),
    "r600": Target("r600", cpu="cypress", register=64, pointer=32),
    "nvptx": Target("nvptx64-nvidia-cuda", "+ptx80", "sm_90", 64),
    "nvptx-32": Target("nvptx-nvidia-cuda", "", "sm_50", 32, 32),
}

# These get every fold at every width. The other variants share the widths out.
MAIN = """neon sve sve-256 streaming-be arm-neon mve avx2 avx512-no-vl rvv-min msa vsx
    z13 lsx simd128 hvx-128 ve-vpu gfx1200 nvptx""".split()
