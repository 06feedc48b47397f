"""Takes many functions through `opt -O2` and `llc`, and finds those that fail."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...core.process import Command
from ..suite import Failed, Trial

_FUNCTION = re.compile(r"^define [^@\n]*@(\w+)\(.*?^}\n", re.M | re.S)
# How a stack dump or a diagnostic names the function that was being compiled.
_BLAMED = re.compile(r"""[io]n function:? ['"]?@?(\w+)""", re.I)


@dataclass
class Pipeline:
    trial: Trial
    tools: Path
    flags: Sequence[str]
    functions: Mapping[str, str]
    # The last output of opt: its functions, and the declarations around them.
    optimised: dict[str, str] = field(default_factory=dict)
    rest: str = ""

    def optimise(self, names: Sequence[str], seconds: int) -> None:
        if not self.optimised.keys() >= set(names):
            module = "".join(self.functions[name] for name in names)
            command: Command = [self.tools / "opt", *self.flags, "-O2", "-S"]
            module = self.trial.run(command, module, seconds)
            self.optimised = {f[1]: f[0] for f in _FUNCTION.finditer(module)}
            self.rest = _FUNCTION.sub("", module)

    def compile(self, names: Sequence[str], seconds: int) -> None:
        self.optimise(names, seconds)
        module = self.rest + "".join(self.optimised[name] for name in names)
        command: Command = [self.tools / "llc", *self.flags, "-o", "/dev/null"]
        self.trial.run(command, module, seconds)


def suspects(
    attempt: Callable[[list[str]], None], names: Sequence[str]
) -> Iterator[str]:
    """Yields names until `attempt` has succeeded on all the others.

    A failure that names its function costs one more attempt; any other, a bisection.
    """
    pending = [list(names)]
    while pending:
        if not (batch := pending.pop()):
            continue
        try:
            attempt(batch)
        except Failed as failure:
            blamed = [name for name in _BLAMED.findall(str(failure)) if name in batch]
            if blamed or len(batch) == 1:
                culprits = dict.fromkeys(blamed or batch)
                yield from culprits
                # Those that came before are likely to pass, so they go last.
                i = batch.index(next(iter(culprits)))
                pending.append([n for n in batch[i:] + batch[:i] if n not in culprits])
            else:
                pending += [batch[len(batch) // 2 :], batch[: len(batch) // 2]]
