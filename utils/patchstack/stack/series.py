"""The series files: which patches a release gets, and in what order."""

import difflib
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from .. import files
from ..process import Failure
from . import storage
from .patch import Patch

Stack = dict[int, list[Patch]]


def releases() -> list[int]:
    paths = files.PATCHES.glob("llvm-*.series")
    return sorted(int(path.stem.removeprefix("llvm-")) for path in paths)


def in_order() -> list[int]:
    """The releases, with the default one first."""
    return sorted(releases(), key=lambda release: release != files.DEFAULT_RELEASE)


def series_path(release: int) -> Path:
    return files.PATCHES / f"llvm-{release}.series"


def names(release: int) -> list[str]:
    """A patch stands on several lines if it has variants."""
    if release not in releases():
        known = ", ".join(map(str, releases()))
        raise Failure(f"there is no series for LLVM {release}, only for {known}")
    found: list[str] = []
    for number, entry in _entries(release):
        path = files.PATCHES / entry
        place = f"{files.shown(series_path(release))}:{number}"
        if not path.is_file():
            raise Failure(f"{place}: there is no {files.shown(path)}")
        if path not in storage.paths_of(path.stem, release):
            raise Failure(
                f"{place}: expected NAME.patch or a variant for LLVM {release}, "
                f"found {entry!r}"
            )
        if path.stem in found[:-1]:
            raise Failure(f"{place}: {path.stem} is listed twice")
        if path.stem not in found:
            found.append(path.stem)
    return found


def _entries(release: int) -> list[tuple[int, str]]:
    lines = files.read(series_path(release)).split("\n")
    entries = (line.partition("#")[0].strip().removesuffix("-p1") for line in lines)
    return [(n, entry.strip()) for n, entry in enumerate(entries, 1) if entry]


def stored(release: int) -> list[Patch]:
    """The patches, each whole, as they are in patches/."""
    return [storage.read(name, release) for name in names(release)]


def load(release: int) -> list[Patch]:
    """The same, with their new files as they are in clang/ and llvm/."""
    return [patch.with_current_files() for patch in stored(release)]


def load_all() -> Stack:
    return {release: load(release) for release in in_order()}


def by_name(stack: Stack) -> dict[str, dict[int, Patch]]:
    """Each patch, in each release that has it."""
    named: dict[str, dict[int, Patch]] = {}
    for release, patches in stack.items():
        for patch in patches:
            named.setdefault(patch.name, {})[release] = patch
    return named


def lay_out(stack: Stack) -> dict[Path, str]:
    """The files of patches/ that hold these series."""
    parts = {name: storage.lay_out(copies) for name, copies in by_name(stack).items()}
    texts = {path: text for part in parts.values() for path, text in part.items()}
    for release, patches in stack.items():
        entries = [
            str(path.relative_to(files.PATCHES))
            for patch in patches
            for path in sorted(parts[patch.name], key=storage.shared_first)
            if storage.is_for(path, release)
        ]
        # A file that needs no change keeps its comments.
        if entries != [entry for _, entry in _entries(release)]:
            texts[series_path(release)] = "".join(f"{entry}\n" for entry in entries)
    return texts


def paths(release: int) -> list[Path]:
    return [p for name in names(release) for p in storage.paths_of(name, release)]


def all_paths() -> list[Path]:
    return sorted(files.PATCHES.rglob("*.patch"))


def select(patches: list[Patch], names: Iterable[str]) -> list[Patch]:
    known = {patch.name for patch in patches}
    wanted = {Path(name).name.removesuffix(".patch") for name in names}
    for name in sorted(wanted - known):
        nearest = difflib.get_close_matches(name, known, cutoff=0.3)
        hint = f"the nearest are {', '.join(nearest)}" if nearest else "see 'list'"
        raise Failure(f"this series has no patch '{name}'; {hint}")
    return [patch for patch in patches if patch.name in wanted]


def with_dependencies(patches: list[Patch], names: Iterable[str]) -> list[Patch]:
    """A dependency that the series lacks is one that the release has no use for."""
    wanted = {patch.name for patch in select(patches, names)}
    for patch in reversed(patches):
        if patch.name in wanted:
            wanted.update(patch.depends)
    return [patch for patch in patches if patch.name in wanted]


def parts_in(patches: list[Patch], projects: Collection[str]) -> list[Patch]:
    """What the patches change under these directories of the LLVM tree."""
    parts = (
        replace(p, diffs=tuple(d for d in p.diffs if d.project in projects))
        for p in patches
    )
    return [part for part in parts if part.diffs]
