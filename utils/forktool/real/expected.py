"""utils/expected-failures/SUITE.toml: the cases that fail with stock too, and why."""

from fnmatch import fnmatchcase
from pathlib import Path

from ..core.errors import ForkError
from ..core.upstream import read_toml

FOLDER = "utils/expected-failures"


def load(root: Path, suite: str) -> dict[str, str]:
    """The reason for each shell pattern of full names."""
    path = root / FOLDER / f"{suite}.toml"
    reasons: dict[str, str] = {}
    for entry in read_toml(path).get("failure", []) if path.exists() else []:
        match entry:
            case {"reason": str(reason), "cases": list(cases)} if reason:
                reasons |= {f"real/{suite}/{case}": reason for case in cases}
            case _:
                raise ForkError(
                    f"{path} is malformed",
                    "Each [[failure]] needs a reason, and a list of cases.",
                )
    return reasons


def reason_for(name: str, reasons: dict[str, str]) -> str | None:
    return next((why for key, why in reasons.items() if fnmatchcase(name, key)), None)
