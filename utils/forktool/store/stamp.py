"""Names the revision of the fork that a build is made from."""

from ..core.files import write_if_changed
from ..core.git import Git
from ..core.layout import Layout
from . import sync


def revision(layout: Layout) -> str:
    """This repository's commit, and whether the sources differ from it."""
    repository = Git(layout.root)
    if (layout.root / ".git").exists() and (commit := repository.resolve("HEAD")):
        name = commit[:12]
        edited = repository("status", "--porcelain", "--untracked-files=no")
    else:
        # The work tree's commit is a function of the series alone.
        name, edited = f"series.{Git(layout.work_tree)('rev-parse', 'HEAD')[:12]}", ""
    return f"{name}+modified" if edited or sync.unsaved(layout) else name


def write(layout: Layout) -> None:
    """Writes the header that cmake/Revision.cmake gives to the tools."""
    text = f'#define FORK_REVISION "{revision(layout)}"\n'
    write_if_changed(layout.build / "Revision.h", text.encode())
