"""Trimming the context of hunks, so that neighboring patches stay independent.

A hunk normally carries three unchanged lines on each side. If another patch wrote
one of them, the hunk applies only after that patch, whose code it may not need.
"""

import re
from dataclasses import replace

from . import series
from .git import Conflict, Git
from .patch import FileDiff, Patch

_HEADER = re.compile(r"@@ -(\d+),(\d+) \+(\d+),(\d+) @@(.*\n)")
_LIST_ENTRY = re.compile(r"[-+] *(#include .*|[\w/]+(\.cpp)?)\n")


def _with_context(hunk: str, width: int) -> str:
    """Both sides are cut alike: patch takes an uneven hunk for one at a file's edge."""
    header, *lines = hunk.splitlines(keepends=True)
    changed = [number for number, line in enumerate(lines) if line[0] != " "]
    before, after = changed[0], len(lines) - 1 - changed[-1]
    match = _HEADER.fullmatch(header)
    if not match or min(before, after) < width:
        return hunk
    old_start, old_size, new_start, new_size = map(int, match.groups()[:4])
    skipped, lost = before - width, before + after - 2 * width
    return (
        f"@@ -{old_start + skipped},{old_size - lost} "
        f"+{new_start + skipped},{new_size - lost} @@{match[5]}"
    ) + "".join(lines[skipped:][: len(lines) - lost])


def _old_text(hunk: str) -> str:
    lines = hunk.splitlines(keepends=True)[1:]
    return "\n" + "".join(line[1:] for line in lines if line[0] in " -")


def _trimmed_hunk(hunk: str, texts: list[str]) -> str:
    """The hunk, with as much context as names one place in each of the texts."""
    changes = re.findall(r"(?m)^[-+].*\n", hunk)
    # Many patches add to the same lists, whose entries also differ by release.
    is_list = all(map(_LIST_ENTRY.fullmatch, changes))
    for width in (1, 2, 3) if is_list else (3, 2, 1):
        trimmed = _with_context(hunk, width)
        if all(f"\n{text}".count(_old_text(trimmed)) == 1 for text in texts):
            return trimmed
    return hunk


def with_needs_only(git: Git, patch: Patch, patches: list[Patch]) -> str:
    """The tree of the base, with only the patches that this one depends on."""
    needed = series.with_dependencies(patches, [patch.name])[:-1]
    if not needed:
        return "base"
    diffs = tuple(part for other in needed for part in other.diffs)
    return git.apply("base", Patch(f"what {patch.name} needs", "", "", diffs))


def trimmed(git: Git, patch: Patch, earlier: list[Patch], parent: str) -> Patch:
    """The patch, made to fit both 'parent' and a tree with only its dependencies."""
    try:
        trees = [parent, with_needs_only(git, patch, [*earlier, patch])]
    except Conflict:
        # A 'Depends:' is missing further down, which the gates report.
        trees = [parent]
    edits = []
    for part in patch.edits:
        texts = [git.attempt("show", f"{tree}:{part.path}").stdout for tree in trees]
        header, *hunks = re.split(r"(?m)^(?=@@ -)", part.text)
        text = header + "".join(_trimmed_hunk(hunk, texts) for hunk in hunks)
        edits.append(FileDiff(part.path, text))
    return replace(patch, diffs=tuple(edits) + patch.creations)
