"""Where the patch file of a new change goes."""

import re
from collections import Counter
from collections.abc import Collection

# The folder of llvm/patches for each part of the sources. The first match counts.
_FOLDERS = {
    r"llvm/(lib|include/llvm)/(Analysis|IR)/": "analysis",
    r"llvm/(lib|include/llvm)/Transforms/InstCombine/": "instcombine",
    r"llvm/(lib|include/llvm)/Transforms/Vectorize/": "vectorize",
    r"llvm/(lib|include/llvm)/(Transforms|Passes)/": "scalar",
    r"llvm/(lib|include/llvm)/CodeGen/": "codegen",
    r"llvm/lib/Target/(\w+)/": r"\1",
    r"llvm/tools/": "tools",
    r"clang/(lib|include)/": "clang",
}
# Titles that name a pass whose changes often edit a target's hooks as well.
_COMPONENTS = {"lv": "vectorize", "slp": "vectorize", "vectorcombine": "vectorize"}


def patch_path(subject: str, touched: Collection[str]) -> str:
    words = re.findall(r"[a-z0-9]+", subject.lower()) or ["change"]
    file = "-".join(words)[:80].rstrip("-") + ".patch"
    if touched and all(path.startswith("mlir/") for path in touched):
        return f"mlir/patches/{file}"
    component = _COMPONENTS.get(words[0], words[0])
    return f"llvm/patches/{_folder(component, touched)}{file}"


def _folder(component: str, touched: Collection[str]) -> str:
    """The title's component if the change edits it, else where it edits most."""
    votes = Counter(filter(None, map(_part_of, sorted(touched))))
    if votes:
        return f"{component if component in votes else votes.most_common(1)[0][0]}/"
    is_test = [re.match(r"\w+/(test|unittests)/", path) for path in touched]
    return "tests/" if is_test and all(is_test) else ""


def _part_of(path: str) -> str | None:
    for pattern, folder in _FOLDERS.items():
        if found := re.match(pattern, path):
            return found.expand(folder).lower()
    return None
