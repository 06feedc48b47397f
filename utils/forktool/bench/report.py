"""Tables of measurements, as Markdown, JSON and a chart. Lower is always better."""

import json
import statistics
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..core.errors import ForkError
from ..core.process import say
from .setting import FORK, GCC, PEER, STOCK, Absent

ABSENT, WRONG, FAILED = "absent", "wrong", "failed"
Cell = float | str


class Wrong(Exception):
    """The compiled kernel gave another result than the reference."""


@dataclass
class Table:
    title: str
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)
    baseline: str = STOCK
    summed: bool = False  # Whether to compare totals, not the geometric mean.
    chart_label: str = ""
    has_mean: bool = True  # Whether the rows are costs of the same kind.

    def ratio(self, compiler: str) -> float | None:
        """Its cost over the baseline's, if every kernel has both."""
        pairs = [(row.get(compiler), row[self.baseline]) for row in self.rows.values()]
        ours = [a for a, _ in pairs if isinstance(a, int | float)]
        theirs = [b for _, b in pairs if isinstance(b, int | float)]
        if len(ours) != len(pairs) or len(theirs) != len(pairs) or not sum(theirs):
            return None
        if self.summed:
            return sum(ours) / sum(theirs)
        return statistics.geometric_mean(ours) / statistics.geometric_mean(theirs)


def record(
    tables: Sequence[Table],
    kernel: str,
    compiler: str,
    measure: Callable[[], Sequence[Cell]],
) -> None:
    """Puts one figure in each table, or the reason why there is none."""
    try:
        cells = measure()
    except Absent:
        cells = [ABSENT] * len(tables)
    except Wrong:
        cells = [WRONG] * len(tables)
    except ForkError as error:
        say(f"{compiler} failed on {kernel}: {error}")
        cells = [FAILED] * len(tables)
    for table, cell in zip(tables, cells, strict=True):
        table.rows.setdefault(kernel, {})[compiler] = cell


def _ratio(value: float) -> str:
    """Three decimals, or two significant digits where that would show fewer."""
    return f"{value:.2g}" if 0 < value < 0.01 else f"{value:.3f}"


def as_markdown(table: Table) -> str:
    def shown(cell: Cell | None) -> str:
        if isinstance(cell, float):
            return f"{cell:,.{0 if cell >= 1000 else 1}f}"
        return f"{cell:,}" if isinstance(cell, int) else cell or ""

    compilers = list({name: 0 for row in table.rows.values() for name in row})
    lines = [["Kernel", *compilers], ["---", *["--:"] * len(compilers)]]
    lines += [
        [kernel, *(shown(row.get(compiler)) for compiler in compilers)]
        for kernel, row in table.rows.items()
    ]
    if table.has_mean:
        ratios = [table.ratio(compiler) for compiler in compilers]
        summary = f"{'Total' if table.summed else 'Geometric mean'} / {table.baseline}"
        lines.append([summary, *("" if r is None else _ratio(r) for r in ratios)])
    widths = [max(map(len, column)) for column in zip(*lines)]
    text = f"\n{table.title}\n\n"
    for first, *rest in lines:
        cells = [first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        text += f"| {' | '.join(cells)} |\n"
    return text


def write(folder: Path, tables: list[Table]) -> None:
    results = json.dumps([asdict(table) for table in tables], indent=1)
    (folder / "results.json").write_text(results + "\n")
    (folder / "chart.svg").write_text(_chart([t for t in tables if t.chart_label]))


def _chart(tables: list[Table]) -> str:
    """A group of bars for each table, on a scale where the baseline is 1."""
    colours = {STOCK: "#9aa0a6", GCC: "#5b9e6b", PEER: "#e8a33d", FORK: "#1a6fc9"}
    left, unit, bar, gap = 90, 400, 18, 30
    shapes, y = [], 16
    for table in tables:
        shapes.append(f'<text x="8" y="{y + 30}" font-weight="bold">')
        shapes.append(f"{table.chart_label}</text>\n")
        y += gap + 6
        for compiler, colour in colours.items():
            ratio = table.ratio(compiler)
            width = round(unit * min(ratio or 0, 1.3))
            figure = "no figure" if ratio is None else f"{ratio:.2f}"
            shapes.append(
                f'<text x="{left - 8}" y="{y + 13}" text-anchor="end">{compiler}</text>'
                f'<rect x="{left}" y="{y}" width="{width}" height="{bar - 3}" '
                f'fill="{colour}"/>'
                f'<text x="{left + width + 6}" y="{y + 13}">{figure}</text>\n'
            )
            y += bar
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="660" height="{y + 10}" '
        'font-family="sans-serif" font-size="13">\n'
        '<rect width="100%" height="100%" fill="white"/>\n'
        f'<text x="8" y="20">Cost relative to {STOCK}; shorter is better</text>\n'
        f"{''.join(shapes)}</svg>\n"
    )
