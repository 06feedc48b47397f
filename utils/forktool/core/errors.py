"""The one kind of error that reaches the user without a traceback."""

from collections.abc import Iterable


class ForkError(Exception):
    """A failure with a known cause and a cure."""

    def __init__(self, cause: str, cure: str = "") -> None:
        super().__init__(f"{cause}\n{cure}" if cure else cause)
        self.cause = cause


def listing(items: Iterable[str], limit: int = 8) -> str:
    """Indents items for a message, one a line, cutting a long list short."""
    lines = list(items)
    if len(lines) > limit:
        lines[limit:] = [f"and {len(lines) - limit} more"]
    return "".join(f"\n  {line}" for line in lines)
