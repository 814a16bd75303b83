"""Writing a work tree's commits back to patches/, clang/ and llvm/."""

from dataclasses import replace
from pathlib import Path

from .. import files
from ..process import Failure, say
from . import catalog, context, series, storage, transaction
from .patch import FileDiff, Patch
from .worktree import SYNCED, WorkTree


def generated_files(stack: series.Stack) -> dict[Path, str]:
    return {**series.lay_out(stack), catalog.PAGE: catalog.render(stack)}


def _store(stack: series.Stack) -> None:
    """Also deletes the files whose hunks have gone to others."""
    wanted = generated_files(stack)
    replaced = {
        path
        for release, patches in stack.items()
        for patch in patches
        for path in storage.paths_of(patch.name, release)
    }
    changes: dict[str, bytes | None] = {
        files.shown(path): text.encode()
        for path, text in wanted.items()
        if not files.holds(path, text)
    }
    changes.update({files.shown(path): None for path in replaced - wanted.keys()})
    # A hunk that moves must not be in both files, or in neither, after a stop.
    if changes:
        transaction.commit(files.ROOT, "refresh", changes)
    for name, content in sorted(changes.items()):
        say(f"{'deleted' if content is None else 'refreshed'} {name}")


def refresh() -> None:
    transaction.recover(files.ROOT)
    _store(series.load_all())


def _refuse_unsavable(tree: WorkTree) -> None:
    if not tree.git_dir.exists():
        raise Failure(f"there is no {tree}; run 'utils/stack checkout' first")
    if tree.is_mid_operation() or tree.setting("stack.porting"):
        raise Failure(f"finish the rebase, cherry-pick or port in {tree} first")
    if dirty := tree.changed_files("HEAD", tree.snapshot()):
        raise Failure(f"{tree} has uncommitted changes: {', '.join(sorted(dirty))}")
    if tree.inputs_changed():
        raise Failure(
            f"patches/ changed after {tree} was checked out, and saving would "
            "undo that. In the work tree, keep your commits on a branch and reset "
            f"to {SYNCED}; then check out again and cherry-pick them"
        )


def _edited_new_files(tree: WorkTree, patches: list[Patch]) -> dict[Path, str]:
    """The new files whose work tree copy was edited, with their contents."""
    edited = tree.changed_files(SYNCED, "HEAD")
    contents = {}
    for name in (path for patch in patches for path in patch.new_files):
        if name.partition("/")[0] not in files.NEW_FILE_DIRECTORIES:
            raise Failure(f"the new file {name} is outside clang/ and llvm/")
        path = files.ROOT / name
        if name in edited or not path.exists():
            contents[path] = files.read(tree.work_tree / name)
            before = tree.attempt("show", f"{SYNCED}:{name}").stdout
            if path.exists() and files.read(path) not in (before, contents[path]):
                raise Failure(f"{name} was edited both here and in {tree}")
            if not contents[path]:
                raise Failure(f"{name} is empty, and dpkg-source drops empty files")
    return contents


def _keep_line_numbers(tree: WorkTree, commit: str, old: Patch, new: Patch) -> Patch:
    """A patch is not rewritten only because its hunks have moved."""
    kept = replace(new, diffs=old.edits + new.creations)
    only_moved = storage.same_changes(kept, new) and tree.gives(
        f"{commit}^", kept, commit
    )
    return kept if only_moved else new


def _follow(other: Patch, old: Patch, new: Patch) -> Patch:
    """Another release's patch takes the change to each file that it had alike."""

    def parts(patch: Patch, path: str) -> tuple[FileDiff, ...]:
        return tuple(part for part in patch.diffs if part.path == path)

    def alike(one: Patch, two: Patch, path: str) -> bool:
        one, two = (replace(p, diffs=parts(p, path)) for p in (one, two))
        return storage.same_changes(one, two)

    diffs: list[FileDiff] = []
    for path in sorted({part.path for part in other.diffs + new.diffs}):
        follows = alike(other, old, path) and not alike(old, new, path)
        diffs += parts(new if follows else other, path)
    return replace(other, diffs=tuple(diffs))


def _updated(stack: series.Stack, release: int, patches: list[Patch]) -> series.Stack:
    """The default release leads: its changes reach the others, and not back."""
    old = {patch.name: patch for patch in stack[release]}
    new = {patch.name: patch for patch in patches}

    def update(patch: Patch) -> Patch:
        if patch.name not in new:
            return patch
        if release == files.DEFAULT_RELEASE and patch.name in old:
            patch = _follow(patch, old[patch.name], new[patch.name])
        return replace(patch, message=new[patch.name].message)

    return {
        other: patches if other == release else list(map(update, stack[other]))
        for other in stack
    }


def save(tree: WorkTree) -> None:
    transaction.recover(files.ROOT)
    _refuse_unsavable(tree)
    commits = tree.commits()
    patches: list[Patch] = []
    for name, commit in commits.items():
        patch = tree.patch_of(name, commit)
        patches.append(context.trimmed(tree, patch, patches, f"{commit}^"))
    owners = {path: patch.name for patch in patches for path in patch.new_files}
    for patch in patches:
        for part in patch.edits:
            if part.path in owners:
                raise Failure(
                    f"{patch.name} edits {part.path}, which belongs to "
                    f"{owners[part.path]}; make the edit in that commit"
                )
    contents = _edited_new_files(tree, patches)
    stack = {release: series.stored(release) for release in series.in_order()}
    before = {patch.name: patch for patch in stack[tree.release]}
    patches = [
        _keep_line_numbers(tree, commits[new.name], before.get(new.name, new), new)
        for new in patches
    ]

    for path, text in contents.items():
        files.write(path, text)
    stack = _updated(stack, tree.release, patches)
    _store({r: [p.with_current_files() for p in stack[r]] for r in stack})
    for name in sorted(before.keys() - commits.keys()):
        say(f"{name} left the series; its files are yours to delete")
    tree.run("update-ref", SYNCED, "HEAD")
    tree.record_inputs()
    say(f"Saved {len(patches)} patches for LLVM {tree.release}")
