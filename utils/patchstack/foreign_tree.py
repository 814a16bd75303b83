"""Trying, applying and undoing the series in someone else's LLVM tree."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import lit, series, upstream
from .git import Conflict, Git
from .lit import Lit
from .patch import Patch
from .process import Failure

_UNDO_PATTERN = ".clang-offload-patches.{}.undo"


@contextmanager
def _opened(path: Path, patches: list[Patch]) -> Iterator[tuple[Git, str]]:
    """A throwaway repository, and in it the files of the tree that matter."""
    with tempfile.TemporaryDirectory() as directory:
        git = Git(path.resolve(), Path(directory))
        git.init()
        touched = {part.path for patch in patches for part in patch.diffs}
        present = [name for name in touched if (path / name).is_file()]
        git.run("update-index", "--add", "--", *present)
        yield git, git.run("write-tree").strip()


def _peel(git: Git, tree: str, patches: list[Patch]) -> tuple[str, set[str]]:
    """Takes off the patches that are there, last first, since they overlap."""
    present = set()
    for patch in reversed(patches):
        try:
            tree = git.apply(tree, patch, "--reverse")
            present.add(patch.name)
        except Conflict:
            pass
    return tree, present


def _undo_records(path: Path) -> list[Path]:
    return sorted(path.glob(_UNDO_PATTERN.format("*")))


def _for_projects_in(path: Path, patches: list[Patch]) -> list[Patch]:
    """Packagers unpack only the projects that they build, and few build Polly."""
    if (path / "polly").is_dir():
        return patches
    left = [p for p in patches if all(d.path.startswith("polly/") for d in p.diffs)]
    for patch in left:
        print(f"{'left out':14}{patch.name}: the tree has no polly/")
    return [patch for patch in patches if patch not in left]


def apply(path: Path, only: list[str] | None) -> None:
    release = upstream.release_of(path)
    patches = series.load(release)
    if only:
        wanted = series.with_dependencies(patches, only)
    else:
        wanted = _for_projects_in(path, patches)
    with _opened(path, patches) as (git, before):
        after, present = _peel(git, before, patches)
        for patch in patches:
            if patch in wanted or patch.name in present:
                try:
                    after = git.apply(after, patch)
                except Conflict as conflict:
                    raise Failure(f"{conflict}. Nothing was changed") from None
        if after != before:
            _write(git, before, after)
    for patch in wanted:
        print(
            f"{'already there' if patch.name in present else 'applied':14}{patch.name}"
        )


def _write(git: Git, before: str, after: str) -> None:
    """Changes the files, and puts them back if that stops part of the way."""
    number = f"{len(_undo_records(git.work_tree)):03}"
    record = git.work_tree / _UNDO_PATTERN.format(number)
    record.write_bytes(os.fsencode(git.diff(before, after)))
    try:
        git.run("apply", "--whitespace=nowarn", record)
    except BaseException:
        git.attempt("read-tree", after)
        git.attempt("read-tree", "--reset", "-u", before)
        record.unlink()
        raise


def undo(path: Path) -> None:
    records = _undo_records(path)
    if not records:
        raise Failure(f"{path} holds no record of 'utils/stack apply'")
    with _opened(path, []) as (git, _):
        done = git.attempt("apply", "-R", "--whitespace=nowarn", records[-1].resolve())
    if done.returncode != 0:
        raise Failure(
            f"the patched lines were edited; nothing was undone:\n{done.stderr}"
        )
    records[-1].unlink()
    print(f"Undid the last apply in {path}")


def _unneeded(clang: Path, release: int, patches: list[Patch]) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        runner = Lit(clang, Path(scratch))
        if runner.release != release:
            raise Failure(f"{clang} is clang {runner.release}; the tree is {release}")
        results = runner.run(lit.shipped_tests(patches))
    passed = {result.name.partition(" :: ")[2] for result in results if result.passed}
    return {
        patch.name
        for patch in patches
        if not patch.trailers("Change") and passed.issuperset(patch.lit_tests)
    }


def survey(path: Path, clang: Path | None) -> bool:
    """Reports on each patch, and returns whether none conflicts."""
    release = upstream.release_of(path)
    nearest = min(series.releases(), key=lambda known: abs(known - release))
    print(f"LLVM {release}, with the series for {nearest}")
    patches = _for_projects_in(path, series.load(nearest))
    unneeded = _unneeded(clang, release, patches) if clang else set()
    if not clang:
        print("No test is run: pass --clang with a build of this tree, unpatched")

    conflicts: set[str] = set()
    with _opened(path, patches) as (git, tree):
        tree, present = _peel(git, tree, patches)
        for patch in patches:
            verdict = "already there" if patch.name in present else "applies"
            detail = ""
            try:
                tree = git.apply(tree, patch)
            except Conflict as conflict:
                verdict, detail = "conflicts", str(conflict).partition(": ")[2]
                if blocking := conflicts.intersection(patch.depends):
                    detail += f" (needs {', '.join(sorted(blocking))})"
            if patch.name in unneeded - present:
                verdict, detail = "not needed", "its tests already pass"
            if verdict == "conflicts":
                conflicts.add(patch.name)
            print(f"{verdict:14}{patch.name}{': ' * bool(detail)}{detail}")
    return not conflicts
