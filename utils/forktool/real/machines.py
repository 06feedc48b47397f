"""The processors that C and C++ programs are compiled for, and run on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.process import Command
from ..toolchain.execute import sve_runner
from .suite import Trial, require_host


@dataclass(frozen=True)
class Machine:
    triple: str
    flags: Sequence[str]
    # What the host needs to run the program itself.
    features: Sequence[str] = ()
    # The vector lengths of an SVE program. qemu runs those that the host cannot.
    lengths: Sequence[int] = ()

    def with_flags(self, flags: Sequence[str]) -> "Machine":
        """Adds options, and what they ask of the processor."""
        machine = replace(self, flags=[*self.flags, *flags])
        for flag in flags:
            if flag.startswith("-msve-vector-bits="):
                machine = replace(machine, lengths=[int(flag.split("=")[1])])
            elif flag.startswith("-mavx"):
                machine = replace(machine, features=[*machine.features, flag[2:]])
        return machine

    def run(
        self, trial: Trial, driver: str, inputs: Command, seconds: int = 60
    ) -> list[str]:
        """Builds a program, and returns the output of each run.

        A program that the host cannot execute is skipped, but it must still compile.
        """
        if not self.lengths:
            require_host("sse2")  # Other hosts lack the headers too.
        options = [f"--target={self.triple}", *self.flags, "-Wno-everything"]
        options += ["-fno-crash-diagnostics", "-fuse-ld=lld", "-static"]
        program = trial.folder / "program"
        build: Command = [trial.tools / driver, *options, *inputs, "-o", program]
        trial.run(build, seconds=seconds)
        if not self.lengths:
            require_host(*self.features)
        runners = [sve_runner(bits, self.features) for bits in self.lengths] or [[]]
        return [trial.run([*runner, program], seconds=seconds) for runner in runners]


X86 = Machine("x86_64-linux-gnu", [])
AVX2 = replace(X86, flags=["-march=skylake"], features="avx2 bmi2 fma adx".split())
AVX512 = replace(
    X86, flags=["-march=icelake-server"], features=["avx512vl", "avx512vbmi2", "gfni"]
)
SVE = Machine("aarch64-linux-gnu", ["-march=armv8.2-a+sve"], ["sve"], [128, 512])
SVE2 = replace(SVE, flags=["-march=armv9-a"], features=["sve2"], lengths=[256, 2048])
