"""Applying the series to someone else's LLVM tree, and undoing that."""

import os
from dataclasses import replace
from pathlib import Path

from ..process import Failure
from . import base, series, transaction
from .git import Conflict, Git
from .outside_tree import for_projects_in, opened, peel, projects_in, touched
from .patch import Patch, split_diff
from .selection import Selection

_UNDO_PATTERN = ".clang-offload-patches.{}.undo"


def _undo_records(path: Path) -> list[Path]:
    return sorted(path.glob(_UNDO_PATTERN.format("[0-9]" * 3)))


def _next_record(path: Path) -> str:
    numbers = [int(record.suffixes[-2][1:]) for record in _undo_records(path)]
    return _UNDO_PATTERN.format(f"{max(numbers, default=-1) + 1:03}")


def _with_patches(
    git: Git, tree: str, patches: list[Patch], wanted: set[str]
) -> tuple[str, set[str]]:
    """The tree with the wanted patches too, and the names of those that it had."""
    tree, present = peel(git, tree, patches)
    for patch in patches:
        if patch.name in wanted | present:
            tree = git.apply(tree, patch)
    return tree, present


def _why_unfit(path: Path) -> str:
    if path.is_symlink():
        return "is a symbolic link"
    if not path.exists():
        return "is missing"
    if b"\r\n" in path.read_bytes():
        return "has CRLF line ends; get the tree with core.autocrlf=false"
    return "was edited, or is from another version of LLVM"


def _blame(git: Git, tree: str, patches: list[Patch], wanted: set[str]) -> list[str]:
    """Tries each file alone. A patch that one edited file keeps from coming off
    would otherwise be in the way of earlier patches, in other files."""
    faults = []
    holders: dict[str, dict[bool, str]] = {}
    for name in touched(patches):
        parts = [
            replace(patch, diffs=(part,))
            for patch in patches
            for part in patch.diffs
            if part.path == name
        ]
        try:
            _, present = _with_patches(git, tree, parts, wanted)
        except Conflict as conflict:
            faults.append(f"{name} {_why_unfit(git.work_tree / name)} ({conflict})")
            continue
        for part in parts:
            holders.setdefault(part.name, {})[part.name in present] = name
    return faults or [
        f"{patch} is only partly there: {files[True]} has it, and {files[False]} not"
        for patch, files in holders.items()
        if len(files) == 2
    ]


def _refusal(faults: list[str], outcome: str) -> Failure:
    more = [f"and {len(faults) - 5} more"] * (len(faults) > 5)
    return Failure("\n  ".join([f"{outcome}:", *faults[:5], *more]))


def _contents(git: Git, before: str, after: str) -> dict[str, bytes | None]:
    """What each file that differs holds afterwards."""
    kept = git.run("ls-tree", "-r", "-z", "--name-only", after).split("\0")
    contents: dict[str, bytes | None] = {}
    for name in sorted(git.changed_files(before, after)):
        text = git.run("cat-file", "blob", f"{after}:{name}") if name in kept else None
        contents[name] = None if text is None else os.fsencode(text)
    return contents


def apply(path: Path, selection: Selection, release: int | None) -> None:
    patches = series.load(base.release_of(path, release))
    wanted = for_projects_in(path, selection.of(patches))
    named = {patch.name for patch in series.select(patches, selection.names)}
    if not wanted or named - {patch.name for patch in wanted}:
        raise Failure(f"{path} lacks the project that is to be patched")
    patches = series.parts_in(patches, projects_in(path))
    names = {patch.name for patch in wanted}
    with transaction.locked(path):
        transaction.recover(path)
        with opened(path, touched(patches)) as (git, before):
            try:
                after, present = _with_patches(git, before, patches, names)
            except Conflict as conflict:
                faults = _blame(git, before, patches, names) or [str(conflict)]
                raise _refusal(faults, "nothing was changed") from None
            contents = _contents(git, before, after)
            record = os.fsencode(git.diff(before, after))
        if contents:
            transaction.commit(path, "apply", {**contents, _next_record(path): record})
    for patch in wanted:
        print(
            f"{'already there' if patch.name in present else 'applied':14}{patch.name}"
        )


def _undo(path: Path, record: Path) -> None:
    diffs = split_diff(os.fsdecode(record.read_bytes()))
    if not diffs:
        raise Failure(f"{record} is empty or damaged; nothing was undone")
    with opened(path, (part.path for part in diffs)) as (git, before):
        after, faults = before, []
        for part in diffs:
            try:
                after = git.apply(after, Patch("the undo", "", "", (part,)), "-R")
            except Conflict as conflict:
                cause = _why_unfit(path / part.path).partition(", or")[0]
                faults.append(f"{part.path} {cause} ({conflict})")
        if faults:
            raise _refusal(faults, "nothing was undone")
        contents = _contents(git, before, after)
    transaction.commit(path, "undo", {**contents, record.name: None})


def undo(path: Path) -> None:
    with transaction.locked(path):
        # An undo that was stopped must not lead to a second one.
        if transaction.recover(path) != "undo":
            if not (records := _undo_records(path)):
                raise Failure(f"{path} holds no record of 'utils/stack apply'")
            _undo(path, records[-1])
    print(f"Undid the last apply in {path}")
