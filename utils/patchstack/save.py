"""Writing a work tree's commits back to patches/, clang/ and llvm/."""

from dataclasses import replace
from pathlib import Path

from . import catalog, files, series
from .patch import Patch
from .process import Failure, say
from .worktree import SYNCED, WorkTree


def generated_files() -> dict[Path, str]:
    wanted = {path: series.current(path).render() for path in series.all_paths()}
    return {**wanted, catalog.PAGE: catalog.render()}


def refresh() -> None:
    for path, text in generated_files().items():
        if files.write(path, text):
            say(f"refreshed {files.shown(path)}")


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


def _same_edits(tree: WorkTree, commit: str, patch: Patch, path: Path) -> bool:
    """Whether the edits in a file still make the commit, at whatever offset."""
    if not path.exists():
        return False
    created = tuple(part for part in patch.diffs if part.is_new)
    stored = replace(patch, diffs=series.committed(path).edits + created)
    return bool(stored.diffs) and tree.gives(f"{commit}^", stored, commit)


def _store(tree: WorkTree, commit: str, patch: Patch, others: set[str]) -> Path:
    """Writes a patch as the shared file if it can be, else as a variant."""
    shared = series.shared_path(patch.name)
    variant = series.variant_path(tree.release, patch.name)
    owns_shared = tree.release == files.DEFAULT_RELEASE or patch.name not in others
    path = shared
    if not owns_shared:
        old = series.committed(shared)
        files.write(shared, replace(old, message=patch.message).render())
        if old.new_files != patch.new_files or not _same_edits(
            tree, commit, patch, shared
        ):
            path = variant
    if _same_edits(tree, commit, patch, path):
        created = tuple(part for part in patch.diffs if part.is_new)
        patch = replace(patch, diffs=series.committed(path).edits + created)
    files.write(path, patch.render())
    if path != variant:
        variant.unlink(missing_ok=True)
    return path


def save(tree: WorkTree) -> None:
    _refuse_unsavable(tree)
    commits = tree.commits()
    patches = [tree.patch_of(name, commit) for name, commit in commits.items()]
    owners = {path: patch.name for patch in patches for path in patch.new_files}
    for patch in patches:
        for part in patch.edits:
            if part.path in owners:
                raise Failure(
                    f"{patch.name} edits {part.path}, which belongs to "
                    f"{owners[part.path]}; make the edit in that commit"
                )
    contents = _edited_new_files(tree, patches)
    before = series.paths(tree.release)
    others = {
        path.stem
        for release in series.releases()
        if release != tree.release
        for path in series.paths(release)
    }

    for path, text in contents.items():
        files.write(path, text)
    stored = [_store(tree, commits[patch.name], patch, others) for patch in patches]
    series.write(tree.release, stored)
    for dropped in (path for path in before if path.stem not in commits):
        say(f"{dropped.stem} left the series; its files are yours to delete")
    refresh()
    tree.run("update-ref", SYNCED, "HEAD")
    tree.record_inputs()
    say(f"Saved {len(patches)} patches for LLVM {tree.release}")
