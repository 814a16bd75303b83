"""A flat copy of a series, for a package's own patch directory."""

from pathlib import Path

from .. import files
from ..process import Failure
from . import series
from .selection import Selection

# Fedora's spec applies the patches below 500 to every release. Its own are below 200.
_RPM_NUMBERS = range(201, 500)


def recipe_lines(form: str, directory: Path, names: list[str]) -> str:
    if form == "conda":
        folder = directory.resolve().name
        return "".join(f"      - {folder}/{name}\n" for name in names)
    if len(names) > len(_RPM_NUMBERS):
        raise Failure(f"a spec has numbers for only {len(_RPM_NUMBERS)} patches")
    return "".join(f"Patch{n}: {name}\n" for n, name in zip(_RPM_NUMBERS, names))


def export(
    release: int, selection: Selection, project: str | None, directory: Path
) -> list[str]:
    """Returns the names of the patch files, in order."""
    patches = selection.of(series.load(release))
    if project:
        patches = series.parts_in(patches, [project])
    texts = {
        f"{number:04}-{patch.name}.patch": patch.render()
        for number, patch in enumerate(patches, 1)
    }
    names = list(texts)
    texts["series"] = "".join(f"{name}\n" for name in names)
    for path in sorted(directory.glob("*")):
        if path.name not in texts or not files.holds(path, texts[path.name]):
            raise Failure(
                f"{directory} already holds {path.name}, which is not of this "
                "export; name an empty or new directory"
            )
    for name, text in texts.items():
        files.write(directory / name, text)
    return names
