"""Bringing patches from one release to another, by git's three-way merge."""

from dataclasses import replace

from ..process import Failure, say
from . import series, worktree
from .git import Conflict
from .patch import Patch
from .save import save
from .worktree import SYNCED, WorkTree


def _order(existing: list[str], origin: list[str], added: list[str]) -> list[str]:
    """Puts each added patch after the one that it follows in the origin."""
    order = list(existing)
    for position, name in enumerate(origin):
        if name in added and name not in order:
            earlier = [order.index(n) for n in origin[:position] if n in order]
            order.insert(max(earlier, default=-1) + 1, name)
    return order


def _try_apply(tree: WorkTree, patch: Patch) -> bool:
    try:
        commit = tree.commit("HEAD", patch)
    except Conflict:
        return False
    tree.run("reset", "--quiet", "--hard", commit)
    return True


def _made(tree: WorkTree, commit: str, patch: Patch) -> bool:
    """Whether the commit has the patch's edits. Its new files may be older."""
    created = tree.patch_of(patch.name, commit).creations
    return tree.gives(f"{commit}^", replace(patch, diffs=patch.edits + created), commit)


def _merge(tree: WorkTree, name: str, commit: str) -> None:
    say(f"merging {name}")
    picked = tree.attempt("cherry-pick", "--rerere-autoupdate", commit)
    if picked.returncode == 0:
        return
    unmerged = tree.run("diff", "--name-only", "--diff-filter=U").split()
    # git remembers how the same conflict was resolved before.
    if not unmerged and tree.attempt("commit", "-C", commit).returncode == 0:
        return
    raise Failure(
        f"{name} conflicts in {', '.join(unmerged) or picked.stderr}. Resolve "
        f"that in {tree}, run 'git cherry-pick --continue' there, then "
        f"'utils/stack port --llvm {tree.release}'"
    )


def port(release: int, origin_release: int, names: list[str]) -> None:
    """Adds or redoes the named patches, and mends any that no longer apply."""
    if release == origin_release:
        raise Failure("--llvm must name another release than --from")
    tree = worktree.with_base(release)
    if unfinished := tree.setting("stack.porting").split():
        origin_release, names = int(unfinished[0]), unfinished[1:]
    origin = worktree.checkout(origin_release)
    origin.refuse_unsaved_work()
    origin_patches = series.load(origin_release)
    names = [patch.name for patch in series.select(origin_patches, names)]

    if not unfinished:
        tree.refuse_unsaved_work()
        tree.run("config", "stack.porting", " ".join([str(origin_release), *names]))
        tree.run("reset", "--quiet", "--hard", "base")
    elif tree.is_mid_operation() or tree.changed_files("HEAD", tree.snapshot()):
        raise Failure(f"finish the cherry-pick or commit your changes in {tree}")
    tree.run("fetch", "--quiet", "--no-tags", origin.git_dir, SYNCED)

    own = {patch.name: patch for patch in series.load(release)}
    original = {patch.name: patch for patch in origin_patches}
    theirs, earlier, done = origin.commits(), tree.commits(SYNCED), tree.commits()
    for name in _order(list(own), list(theirs), names):
        patch = original[name] if name in names else own[name]
        if name in done or _try_apply(tree, patch):
            continue
        if name not in names and name in earlier and _made(tree, earlier[name], patch):
            # The patch is as it was, and what it goes on top of has changed.
            _merge(tree, name, earlier[name])
        elif name in theirs:
            _merge(tree, name, theirs[name])
        else:
            tree.apply("HEAD", patch)  # Raises, naming the hunk.
    tree.run("config", "--unset", "stack.porting")
    tree.record_inputs()
    save(tree)
