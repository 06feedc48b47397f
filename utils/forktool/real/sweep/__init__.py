"""Each generic fold compiles, on every type and target on which stock compiles it."""

import contextlib
import hashlib
from collections.abc import Iterator
from functools import partial

from ...core.files import write_if_changed
from ..suite import Case, Failed, Regressed, Setting, Skipped, Suite, Trial
from . import functions
from .pipeline import Pipeline, suspects
from .targets import MAIN, TARGETS, Target

_BATCH = 50
# Seconds for a batch, and for a function that is tried again alone.
_TOGETHER, _ALONE = 2, 5
# The short part takes one function in so many.
_SAMPLE = 23


def _cases(setting: Setting) -> Iterator[Case]:
    for i, (name, target) in enumerate(TARGETS.items()):
        turn = None if setting.exhaustive or name in MAIN else i
        sweep = partial(_sweep, setting, target, turn)
        if setting.whole:
            for lane in functions.LANES:
                yield Case(f"{name}/{lane}", partial(sweep, [lane], slice(None)))
        else:
            sample = slice(i % _SAMPLE, None, _SAMPLE)
            yield Case(f"{name}/sample", partial(sweep, list(functions.LANES), sample))


def _sweep(
    setting: Setting,
    target: Target,
    turn: int | None,
    lanes: list[str],
    chosen: slice,
    trial: Trial,
) -> None:
    written = [pair for lane in lanes for pair in functions.write(target, lane, turn)]
    texts = dict(pair for pair in written[chosen] if pair[0] not in target.beyond_stock)
    check(setting, target.flags, texts, trial)


def check(
    setting: Setting, flags: list[str], texts: dict[str, str], trial: Trial
) -> None:
    """Raises Regressed if stock compiles a function and the fork does not."""
    # What stock cannot compile is remembered, because finding it is most of the work.
    digest = hashlib.sha256(repr((setting.pin.version, flags, texts)).encode())
    memo = setting.layout.build / "real/beyond-stock" / digest.hexdigest()[:32]
    lines = memo.read_text().splitlines() if memo.exists() else []
    beyond = dict(line.split(" ", 1) for line in lines)
    names, regressions = [name for name in texts if name not in beyond], []
    ours = Pipeline(trial, trial.tools, flags, texts)
    for start in range(0, len(names), _BATCH):
        batch = names[start : start + _BATCH]
        found = list(suspects(partial(ours.compile, seconds=_TOGETHER), batch))
        stock = Pipeline(trial, setting.stock, flags, texts)
        with contextlib.suppress(Failed):
            stock.optimise(found, _ALONE)
        for name in found:
            if cause := _failure(stock, name):
                beyond[name] = cause
            elif cause := _failure(ours, name):
                regressions.append(f"{name}.ll: {cause}")
                words = " ".join(flags)
                head = f"; RUN: opt {words} -O2 %s | llc {words}\n; {cause}\n"
                (trial.folder / f"{name}.ll").write_text(head + texts[name])
    if invalid := [f"{n}: {why}" for n, why in beyond.items() if "opt: error" in why]:
        raise Failed(f"the sweep wrote invalid IR in {invalid[0]}")
    write_if_changed(memo, "".join(f"{n} {c}\n" for n, c in beyond.items()).encode())
    if regressions:
        count = f"{len(regressions)} of {len(texts)} functions, such as"
        raise Regressed("\n  ".join([count, *regressions[:5]]))
    if len(beyond) == len(texts):
        raise Skipped("stock compiles none of the functions")


def _failure(pipeline: Pipeline, name: str) -> str | None:
    try:
        pipeline.compile([name], _ALONE)
    except Failed as failure:
        return str(failure).splitlines()[0]
    return None


SUITE = Suite(_cases)
