"""The rules for the files of the stack that can be checked without a build."""

import re
from collections.abc import Callable, Iterator

from .. import files
from ..stack import save, series, storage, worktree
from ..stack.git import Conflict
from ..stack.patch import Patch
from ..stack.selection import GROUPS
from . import dependencies, tool_names
from .tally import Tally

# TableGen numbers options and diagnostics by name, so one more shifts the rest.
_ABI_FILE = re.compile(r"^(clang|llvm)/include/")
_UPSTREAM = r"candidate|(stand-in|distro-only); .+"
_VARIANT_SHARE = 0.25
# Below this size, one variant can outweigh the rest of a stack.
_SMALL_STACK_LINES = 500


def _all_patches() -> list[Patch]:
    """Each patch once for each release that has it."""
    return [patch for release in series.releases() for patch in series.stored(release)]


def stale_files() -> Iterator[str]:
    for path, text in save.generated_files(series.load_all()).items():
        if not files.holds(path, text):
            yield f"{files.shown(path)} is stale; run 'utils/stack refresh'"


def unlisted_patches() -> Iterator[str]:
    listed = {path for release in series.releases() for path in series.paths(release)}
    for path in sorted(set(series.all_paths()) - listed):
        yield f"{files.shown(path)} is in no series"


def ownership_faults() -> Iterator[str]:
    owners: dict[str, list[str]] = {path: [] for path in files.new_files()}
    for stored in series.all_paths():
        patch = Patch.parse(stored.stem, files.read(stored))
        for path in patch.new_files:
            owners.setdefault(path, []).append(files.shown(stored))
        for part in patch.edits:
            if part.path in owners:
                yield f"{patch.name} edits {part.path}, a new file of the stack"
    for path, holders in owners.items():
        if len(holders) != 1:
            yield f"{path} belongs to {' and '.join(holders) or 'no patch'}"


def excess_of_variants() -> Iterator[str]:
    lines = {path: files.read(path).count("\n") for path in series.all_paths()}
    in_variants = sum(lines[path] for path in lines if storage.releases_of(path))
    if in_variants > max(_SMALL_STACK_LINES, _VARIANT_SHARE * sum(lines.values())):
        yield (
            f"variants are {in_variants} of {sum(lines.values())} lines, which is over "
            f"{_VARIANT_SHARE:.0%}; put hooks between lines that all releases share"
        )


def _message_faults(patch: Patch) -> Iterator[str]:
    if not re.fullmatch(r"(\[[\w-]+\])+ \S.*[^.]", patch.subject):
        yield "needs a subject of the form '[Driver] Do something'"
    if patch.message.count("\n\n") < 2 or not patch.trailers("Forwarded"):
        yield "needs a body, then trailers that include 'Forwarded:'"
    if re.search(r"(?m)^(---|diff -|Index: )", patch.message):
        yield "has a line in its message that git am takes for the diff"
    if patch.group not in GROUPS:
        yield f"needs a 'Group:', one of {', '.join(GROUPS)}"
    if not re.fullmatch(_UPSTREAM, " ".join(patch.trailers("Upstream"))):
        yield "needs 'Upstream: candidate', 'stand-in; REASON' or 'distro-only; REASON'"
    change = patch.trailers("Change")
    if change not in ([], ["none"], ["test-only"], ["build-only"]):
        yield "has a 'Change:' that is not 'none', 'test-only' or 'build-only'"
    if not change and not patch.lit_tests:
        yield "has no lit test, and does not say 'Change: none'"
    if change == ["test-only"]:
        if any(not re.search("/(unit)?tests?/", part.path) for part in patch.diffs):
            yield "says that it is test-only, but is not"
    if change == ["build-only"]:
        if any("cmake" not in part.path.lower() for part in patch.diffs):
            yield "says that it is build-only, but changes more than CMake files"


def header_faults() -> Iterator[str]:
    for patch in _all_patches():
        yield from (f"{patch.name} {fault}" for fault in _message_faults(patch))


def abi_faults() -> Iterator[str]:
    for patch in _all_patches():
        for part in patch.edits:
            if _ABI_FILE.match(part.path):
                yield f"{patch.name} changes {part.path}, which is part of the ABI"


def release_faults(release: int) -> Iterator[str]:
    try:
        tree = worktree.with_base(release)
        yield from dependencies.entanglements(tree, series.load(release))
    except Conflict as conflict:
        yield str(conflict)


def check(release: int, tally: Tally) -> None:
    rules: list[Callable[[], Iterator[str]]] = [
        stale_files,
        unlisted_patches,
        ownership_faults,
        excess_of_variants,
        header_faults,
        dependencies.order_faults,
        dependencies.long_dependency_chains,
        abi_faults,
        tool_names.one_spelling_checks,
    ]
    for rule in rules:
        tally.record(f"no {rule.__name__.replace('_', ' ')}", sorted(set(rule())))
    tally.record(f"the series fits LLVM {release}", list(release_faults(release)))
