"""The rules for the files of the stack that can be checked without a build."""

import re
from collections.abc import Callable, Iterator

from . import files, save, series, spelling, worktree
from .git import Conflict
from .patch import Patch
from .tally import Tally

# TableGen numbers options and diagnostics by name, so one more shifts the rest.
_ABI_FILE = re.compile(r"^(clang|llvm)/include/")


def stale_files() -> Iterator[str]:
    for path, text in save.generated_files().items():
        if not files.holds(path, text):
            yield f"{files.shown(path)} is stale; run 'utils/stack refresh'"


def unlisted_patches() -> Iterator[str]:
    listed = {path for release in series.releases() for path in series.paths(release)}
    for path in sorted(set(series.all_paths()) - listed):
        yield f"{files.shown(path)} is in no series"


def ownership_faults() -> Iterator[str]:
    owners: dict[str, set[str]] = {path: set() for path in files.new_files()}
    for patch in map(series.committed, series.all_paths()):
        for path in patch.new_files:
            owners.setdefault(path, set()).add(patch.name)
        for part in patch.edits:
            if part.path in owners:
                yield f"{patch.name} edits {part.path}, a new file of the stack"
    for path, names in owners.items():
        if len(names) != 1:
            yield f"{path} belongs to {' and '.join(sorted(names)) or 'no patch'}"


def _message_faults(patch: Patch) -> Iterator[str]:
    if not re.fullmatch(r"(\[[\w-]+\])+ \S.*[^.]", patch.subject):
        yield "needs a subject of the form '[Driver] Do something'"
    if patch.message.count("\n\n") < 2 or not patch.trailers("Forwarded"):
        yield "needs a body, then trailers that include 'Forwarded:'"
    if re.search(r"(?m)^(---|diff -|Index: )", patch.message):
        yield "has a line in its message that git am takes for the diff"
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
    for path in series.all_paths():
        patch = series.committed(path)
        yield from (f"{patch.name} {fault}" for fault in _message_faults(patch))


def order_faults() -> Iterator[str]:
    for release in series.releases():
        patches = series.load(release)
        for position, patch in enumerate(patches):
            later = {other.name for other in patches[position:]}
            for name in patch.depends:
                if name in later or not series.shared_path(name).exists():
                    yield f"{patch.name} depends on {name}, which is not before it"


def abi_faults() -> Iterator[str]:
    for patch in map(series.committed, series.all_paths()):
        for part in patch.edits:
            if _ABI_FILE.match(part.path):
                yield f"{patch.name} changes {part.path}, which is part of the ABI"


def release_faults(release: int) -> Iterator[str]:
    """Patches that do not apply, and variants that are not needed."""
    tree = worktree.with_base(release)
    tip = tree.resolve("base")
    for path in series.paths(release):
        try:
            parent, tip = tip, tree.commit(tip, series.current(path))
        except Conflict as conflict:
            yield str(conflict)
            return
        shared = series.shared_path(path.stem)
        if path != shared and tree.gives(parent, series.current(shared), tip):
            yield f"{files.shown(path)} is not needed: the shared patch does the same"


def check(release: int, tally: Tally) -> None:
    rules: list[Callable[[], Iterator[str]]] = [
        stale_files,
        unlisted_patches,
        ownership_faults,
        header_faults,
        order_faults,
        abi_faults,
        spelling.one_spelling_checks,
    ]
    for rule in rules:
        tally.record(f"no {rule.__name__.replace('_', ' ')}", list(rule()))
    tally.record(f"the series fits LLVM {release}", list(release_faults(release)))
