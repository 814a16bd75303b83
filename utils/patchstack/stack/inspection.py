"""Reporting which patches a tree or a built clang has, or still needs."""

import tempfile
from pathlib import Path

from ..gates import lit
from ..gates.lit import Lit
from ..process import Failure
from . import base, series
from .git import Conflict
from .outside_tree import for_projects_in, opened, peel, projects_in, touched
from .patch import Patch
from .selection import Selection


def _test_verdicts(clang: Path, release: int, patches: list[Patch]) -> dict[str, str]:
    """For each patch with tests, 'passed' or 'untested' unless one of them fails."""
    with tempfile.TemporaryDirectory() as scratch:
        runner = Lit(clang, Path(scratch))
        if runner.release != release:
            raise Failure(f"{clang} is clang {runner.release}; the tree is {release}")
        runner.require_working()
        results = runner.run(lit.shipped_tests(patches))
    by_name = {result.name.partition(" :: ")[2]: result for result in results}
    verdicts = {}
    for patch in (patch for patch in patches if not patch.trailers("Change")):
        own = [by_name[test] for test in patch.lit_tests]
        if all(result.passed for result in own):
            verdicts[patch.name] = "passed"
        elif all(result.code != "FAIL" for result in own):
            verdicts[patch.name] = "untested"
    return verdicts


def survey(path: Path, clang: Path | None) -> bool:
    """Reports on each patch, and returns whether none conflicts."""
    release = base.release_of(path)
    nearest = min(series.releases(), key=lambda known: abs(known - release))
    print(f"LLVM {release}, with the series for {nearest}")
    patches = for_projects_in(path, series.load(nearest))
    tested = _test_verdicts(clang, release, patches) if clang else {}
    if not clang:
        print("No test is run: pass --clang with a build of this tree, unpatched")

    conflicts: set[str] = set()
    with opened(path, touched(patches)) as (git, tree):
        tree, present = peel(git, tree, patches)
        for patch in patches:
            verdict = "already there" if patch.name in present else "applies"
            detail = ""
            try:
                tree = git.apply(tree, patch)
            except Conflict as conflict:
                verdict, detail = "conflicts", str(conflict).partition(": ")[2]
                if blocking := conflicts.intersection(patch.depends):
                    detail += f" (needs {', '.join(sorted(blocking))})"
            if tested.get(patch.name) == "passed" and patch.name not in present:
                verdict, detail = "not needed", "its tests already pass"
            elif tested.get(patch.name) == "untested" and verdict == "applies":
                detail = "a test cannot run here, so it may not be needed"
            if verdict == "conflicts":
                conflicts.add(patch.name)
            print(f"{verdict:14}{patch.name}{': ' * bool(detail)}{detail}")
    return not conflicts


def _verdicts_on_tree(
    path: Path, selection: Selection, release: int | None
) -> dict[str, str]:
    patches = series.load(base.release_of(path, release))
    wanted = for_projects_in(path, selection.of(patches))
    if not wanted:
        raise Failure(f"{path} lacks the project that the patches change")
    patches = series.parts_in(patches, projects_in(path))
    with opened(path, touched(patches)) as (git, tree):
        present = peel(git, tree, patches)[1]
    return {p.name: "present" if p.name in present else "missing" for p in wanted}


def _verdicts_on_clang(clang: Path, selection: Selection) -> dict[str, str]:
    """A version line proves nothing, so each patch is judged by its own tests."""
    release = Lit(clang, Path()).release
    patches = selection.of(series.load(release))
    tested = _test_verdicts(clang, release, patches)
    return {
        patch.name: tested.get(patch.name, "missing").replace("passed", "present")
        for patch in patches
        if not patch.trailers("Change")
    }


def verify(path: Path, selection: Selection, release: int | None) -> bool:
    """Reports on a tree or a clang, and returns whether it has the chosen patches."""
    if path.is_dir():
        verdicts = _verdicts_on_tree(path, selection, release)
    else:
        verdicts = _verdicts_on_clang(path, selection)
    for name, verdict in verdicts.items():
        if verdict != "present":
            print(f"{verdict:14}{name}")
    found = list(verdicts.values())
    untested = f"; the tests of {found.count('untested')} cannot run here"
    print(
        f"{path} has {found.count('present')} of {len(found)} patches"
        + untested * ("untested" in found)
    )
    return "present" in found and "missing" not in found
