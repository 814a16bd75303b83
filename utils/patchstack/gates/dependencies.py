"""The rules that let a packager take a patch with few others."""

import re
from collections.abc import Iterator

from ..stack import context, series
from ..stack.git import Conflict, Git
from ..stack.patch import Patch

# Each count includes the patch itself.
_MOST_NEEDED = 12
_MOST_NEEDED_BY_A_SMALL_FIX = 3
_SMALL_FIX_LINES = 10


def order_faults() -> Iterator[str]:
    known = {name for release in series.releases() for name in series.names(release)}
    for release in series.releases():
        patches = series.stored(release)
        for position, patch in enumerate(patches):
            later = {other.name for other in patches[position:]}
            for name in patch.depends:
                if name in later or name not in known:
                    yield f"{patch.name} depends on {name}, which is not before it"


def _is_small_fix(patch: Patch) -> bool:
    code = [p.text for p in patch.diffs if not re.search("test|/docs/", p.path)]
    added = re.findall(r"(?m)^\+(?!\+\+ )", "".join(code))
    return 0 < len(added) <= _SMALL_FIX_LINES


def long_dependency_chains() -> Iterator[str]:
    for release in series.releases():
        patches = series.stored(release)
        for patch in patches:
            count = len(series.with_dependencies(patches, [patch.name]))
            most = _MOST_NEEDED_BY_A_SMALL_FIX if _is_small_fix(patch) else _MOST_NEEDED
            if count > most:
                yield f"{patch.name} takes {count} patches; the limit is {most}"


def _rewritten_commits(git: Git, patch: Patch, commit: str) -> set[str]:
    """The commits that wrote the lines which this one removes."""
    found: set[str] = set()
    for part in patch.edits:
        diff = git.run("diff", "--patience", "-U0", f"{commit}^!", "--", part.path)
        removed = re.findall(r"(?m)^@@ -(\d+)(?:,([1-9]\d*))? ", diff)
        if ranges := [f"-L{start},+{size or 1}" for start, size in removed]:
            blame = ("blame", "-ls", "--ignore-revs-file=", "--patience", *ranges)
            lines = git.run(*blame, f"base..{commit}^", "--", part.path).splitlines()
            found.update(line.split()[0] for line in lines if line.strip()[-1] != ")")
    return found


def entanglements(git: Git, patches: list[Patch]) -> Iterator[str]:
    """Each patch applies with only what it needs, and takes back no earlier fix."""
    fixes: dict[str, str] = {}
    commit = git.resolve("base")
    for patch in patches:
        commit = git.commit(commit, patch)
        try:
            git.apply(context.with_needs_only(git, patch, patches), patch)
        except Conflict as conflict:
            yield f"with only its 'Depends:', {conflict}"
        for earlier in _rewritten_commits(git, patch, commit) & fixes.keys():
            yield f"{patch.name} removes lines that {fixes[earlier]} added"
        # A refactoring is there for later patches to build on.
        if patch.trailers("Change") != ["none"]:
            fixes[commit] = patch.name
