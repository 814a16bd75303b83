"""Reading someone else's LLVM tree, to see which projects and patches it has."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import series
from .git import Conflict, Git
from .patch import Patch


@contextmanager
def opened(path: Path, names: Iterable[str]) -> Iterator[tuple[Git, str]]:
    """A throwaway repository, and in it the files of the tree that matter."""
    with tempfile.TemporaryDirectory() as directory:
        git = Git(path.resolve(), Path(directory))
        git.init()
        present = [name for name in names if (path / name).is_file()]
        git.run("update-index", "--add", "--", *present)
        yield git, git.run("write-tree").strip()


def touched(patches: list[Patch]) -> list[str]:
    return sorted({part.path for patch in patches for part in patch.diffs})


def peel(git: Git, tree: str, patches: list[Patch]) -> tuple[str, set[str]]:
    """Takes off the patches that are there, last first, since they overlap."""
    present = set()
    for patch in reversed(patches):
        try:
            tree = git.apply(tree, patch, "--reverse")
            present.add(patch.name)
        except Conflict:
            pass
    return tree, present


def projects_in(path: Path) -> list[str]:
    """Packagers unpack only the projects that they build. A tree for clang alone may
    still have a part of llvm/, such as its test tools, so each is known by its code."""
    marks = {"clang": "lib/Driver", "llvm": "tools", "polly": "lib"}
    return [name for name, mark in marks.items() if (path / name / mark).is_dir()]


def for_projects_in(path: Path, patches: list[Patch]) -> list[Patch]:
    projects = projects_in(path)
    for patch in patches:
        changed = {part.project for part in patch.diffs}
        for project in sorted(changed - set(projects)):
            what = "left out" if changed.isdisjoint(projects) else "in part"
            print(f"{what:14}{patch.name}: the tree has no {project}/")
    return series.parts_in(patches, projects)
