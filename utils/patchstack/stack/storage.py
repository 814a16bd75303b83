"""How a patch is laid out under patches/, so that each hunk is stored once.

patches/NAME.patch has the message, and the hunks and new files that every release
with the patch shares. The other hunks are in variants, each in a directory that
names the releases that they are for: llvm-21/NAME.patch, or llvm-21-22/NAME.patch.
Applying a release's files one after another gives the whole patch.

A hunk has the line numbers of one release. Its header lists those of the others,
as in '@@ -120,6 +120,7 @@ [21:118 23:140]', which the patch tools pass over.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from .. import files
from .patch import FileDiff, Patch

_HUNK = re.compile(
    r"@@ -(?P<start>\d+)(?:,(?P<old>\d+))? \+\d+(?:,(?P<new>\d+))? @@"
    r"(?: \[(?P<starts>(?:\d+:\d+ ?)+)\])?(?P<function>[^\n]*)\n(?P<body>.*)",
    re.DOTALL,
)


@dataclass(frozen=True)
class _Hunk:
    """Two hunks are equal if they make the same change, wherever that is."""

    path: str
    file_header: str
    body: str
    old_lines: int
    new_lines: int
    start: int = field(compare=False)
    function: str = field(compare=False)
    other_starts: Mapping[int, int] = field(compare=False)


def _hunks(patch: Patch) -> list[_Hunk]:
    hunks = []
    for part in patch.diffs:
        header, *texts = re.split(r"(?m)^(?=@@ -)", part.text)
        for match in map(_HUNK.fullmatch, texts or [""]):
            if not match:
                raise patch.malformed(f"cannot read a hunk of {part.path}")
            starts = re.findall(r"(\d+):(\d+)", match["starts"] or "")
            sizes = int(match["old"] or 1), int(match["new"] or 1)
            place = int(match["start"]), match["function"]
            others = {int(release): int(start) for release, start in starts}
            hunk = _Hunk(part.path, header, match["body"], *sizes, *place, others)
            hunks.append(hunk)
    return hunks


def _file_diff(hunks: list[_Hunk]) -> FileDiff:
    text, growth = hunks[0].file_header, 0
    for hunk in sorted(hunks, key=lambda hunk: hunk.start):
        # The start of an empty range is the line before it.
        new_start = hunk.start + growth + (not hunk.old_lines) - (not hunk.new_lines)
        others = " ".join(f"{r}:{start}" for r, start in hunk.other_starts.items())
        text += (
            f"@@ -{hunk.start},{hunk.old_lines} +{new_start},{hunk.new_lines} @@"
            f"{f' [{others}]' * bool(others)}{hunk.function}\n{hunk.body}"
        )
        growth += hunk.new_lines - hunk.old_lines
    return FileDiff(hunks[0].path, text)


def _diffs(hunks: list[_Hunk]) -> tuple[FileDiff, ...]:
    paths = {hunk.path for hunk in hunks}
    parts = (_file_diff([h for h in hunks if h.path == path]) for path in paths)
    return tuple(sorted(parts, key=lambda part: (part.is_new, part.path)))


def same_changes(one: Patch, other: Patch) -> bool:
    """Whether they differ in nothing but line numbers and messages."""
    return _hunks(one) == _hunks(other)


def releases_of(path: Path) -> set[int]:
    """The releases that a variant is for. A shared file names none."""
    directory = path.relative_to(files.PATCHES).parent.name
    return set(map(int, re.findall(r"\d+", directory)))


def is_for(path: Path, release: int) -> bool:
    return release in (releases_of(path) or {release})


def shared_first(path: Path) -> tuple[bool, Path]:
    return bool(releases_of(path)), path


def paths_of(name: str, release: int) -> list[Path]:
    """The files that make up a patch for a release, the shared one first."""
    found = files.PATCHES.rglob(f"{name}.patch")
    return sorted((path for path in found if is_for(path, release)), key=shared_first)


def read(name: str, release: int) -> Patch:
    parts = [Patch.parse(name, files.read(path)) for path in paths_of(name, release)]
    hunks = [
        replace(hunk, start=hunk.other_starts.get(release, hunk.start), other_starts={})
        for part in parts
        for hunk in _hunks(part)
    ]
    return replace(parts[0], diffs=_diffs(hunks))


def lay_out(patches: Mapping[int, Patch]) -> dict[Path, str]:
    """The files for one patch, given whole for each release. The first release
    has the say on the message and on the line numbers."""
    copies: dict[tuple[_Hunk, int], dict[int, _Hunk]] = {}
    for release, patch in patches.items():
        repeats: Counter[_Hunk] = Counter()
        for hunk in _hunks(patch):
            repeats[hunk] += 1
            copies.setdefault((hunk, repeats[hunk]), {})[release] = hunk

    by_releases: dict[tuple[int, ...], list[_Hunk]] = {}
    for found in copies.values():
        first = next(iter(found.values()))
        others = {r: h.start for r, h in found.items() if h.start != first.start}
        hunk = replace(first, other_starts=others)
        by_releases.setdefault(tuple(sorted(found)), []).append(hunk)

    leader = next(iter(patches.values()))
    everywhere = tuple(sorted(patches))
    texts = {}
    for releases, hunks in by_releases.items():
        part, directory = replace(leader, diffs=_diffs(hunks)), files.PATCHES
        if releases != everywhere:
            directory /= "-".join(map(str, ["llvm", *releases]))
            if everywhere in by_releases:
                names = " and ".join(map(str, releases))
                part = replace(part, message=f"{leader.subject} (for LLVM {names})")
        texts[directory / f"{leader.name}.patch"] = part.render()
    return texts
