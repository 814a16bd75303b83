"""Patched source for upstream's own CMake, which needs more than a work tree has."""

from collections.abc import Sequence
from pathlib import Path

from .. import files
from . import base, series
from .worktree import WorkTree


def update(tree: WorkTree, source: Path, parts: Sequence[str]) -> None:
    """Makes 'source' hold these parts of upstream's files, with the series applied.

    A file that needs no change is not written, so that ninja does not rebuild it.
    """
    origin, listing = source / "origin", source / "patched-files"
    if not files.holds(origin, tree.setting("stack.source")):
        base.extract(tree.source, source, parts)
        files.write(origin, tree.setting("stack.source"))

    patched = "upstream"
    for patch in series.load(tree.release):
        patched = tree.apply(patched, patch)
    directories = tuple(f"{part}/" for part in parts)
    changed = tree.changed_files("upstream", patched)
    names = {name for name in changed if name.startswith(directories)}
    # What an earlier series changed may have to be put back.
    if listing.exists():
        names.update(files.read(listing).split())
    files.write(listing, "\n".join(sorted(names)))
    for name in names:
        shown = tree.attempt("show", f"{patched}:{name}")
        if shown.returncode == 0:
            files.write(source / name, shown.stdout)
        else:
            (source / name).unlink(missing_ok=True)
