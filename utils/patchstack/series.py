"""The series files: which patches a release gets, and in what order."""

import difflib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from . import files
from .patch import Patch
from .process import Failure


def releases() -> list[int]:
    paths = files.PATCHES.glob("llvm-*.series")
    return sorted(int(path.stem.removeprefix("llvm-")) for path in paths)


def series_path(release: int) -> Path:
    return files.PATCHES / f"llvm-{release}.series"


def shared_path(name: str) -> Path:
    return files.PATCHES / f"{name}.patch"


def variant_path(release: int, name: str) -> Path:
    return files.PATCHES / f"llvm-{release}" / f"{name}.patch"


def paths(release: int) -> list[Path]:
    if release not in releases():
        known = ", ".join(map(str, releases()))
        raise Failure(f"there is no series for LLVM {release}, only for {known}")
    found: dict[str, Path] = {}
    for number, line in enumerate(files.read(series_path(release)).split("\n"), 1):
        entry = line.partition("#")[0].strip().removesuffix("-p1").strip()
        if not entry:
            continue
        path = files.PATCHES / entry
        place = f"{files.shown(series_path(release))}:{number}"
        if path not in (shared_path(path.stem), variant_path(release, path.stem)):
            raise Failure(
                f"{place}: expected NAME.patch or llvm-{release}/NAME.patch, "
                f"found {entry!r}"
            )
        if not path.is_file():
            raise Failure(f"{place}: there is no {files.shown(path)}")
        if path.stem in found:
            raise Failure(f"{place}: {path.stem} is listed twice")
        found[path.stem] = path
    return list(found.values())


def write(release: int, patch_paths: Iterable[Path]) -> None:
    wanted = list(patch_paths)
    try:
        if paths(release) == wanted:
            return  # Keeps any comments.
    except Failure:
        pass
    lines = (f"{path.relative_to(files.PATCHES)}\n" for path in wanted)
    files.write(series_path(release), "".join(lines))


def committed(path: Path) -> Patch:
    return Patch.parse(path.stem, files.read(path))


def current(path: Path) -> Patch:
    """The patch as a refresh would write it: a variant owns only its edits."""
    patch = committed(path)
    if path != shared_path(patch.name):
        shared = committed(shared_path(patch.name))
        patch = replace(patch, author=shared.author, message=shared.message)
    return patch.with_current_files()


def load(release: int) -> list[Patch]:
    return [current(path) for path in paths(release)]


def all_paths() -> list[Path]:
    return sorted(files.PATCHES.rglob("*.patch"))


def select(patches: list[Patch], names: Iterable[str]) -> list[Patch]:
    by_name = {patch.name: patch for patch in patches}
    wanted = {Path(name).name.removesuffix(".patch") for name in names}
    for name in sorted(wanted - by_name.keys()):
        nearest = difflib.get_close_matches(name, by_name, cutoff=0.3)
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
