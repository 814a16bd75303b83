"""The work tree of a release: the base, and one commit for each patch."""

import hashlib
import re
import shutil
from pathlib import Path

from .. import debian, files
from ..process import Failure, say
from . import base, series
from .git import Git
from .patch import Patch, split_diff

# The last commit that the files under patches/ were known to describe.
SYNCED = "refs/stack/synced"
_NAME_TRAILER = re.compile(r"(?m)^Patch-Name: *(.*)\n?")


class WorkTree(Git):
    def __init__(self, release: int):
        super().__init__(files.release_directory(release) / "src")
        self.release = release

    def __str__(self) -> str:
        return files.shown(self.work_tree)

    @property
    def source(self) -> Path:
        """The tarball or tree that this was made from."""
        made_from = self.setting("stack.source")
        if made_from.startswith("/"):
            return Path(made_from.rpartition(" ")[0])
        return files.DOWNLOADS / self.setting("stack.tarball")

    def is_mid_operation(self) -> bool:
        markers = ("rebase-merge", "rebase-apply", "CHERRY_PICK_HEAD", "MERGE_HEAD")
        return any((self.git_dir / marker).exists() for marker in markers)

    def has_unsaved_work(self, target: str = SYNCED) -> bool:
        """What already equals 'target' is the trace of an interrupted switch."""
        known = (self.resolve(SYNCED), self.resolve(target))
        if self.is_mid_operation() or self.resolve("HEAD") not in known:
            return True
        now = self.snapshot()
        return bool(self.changed_files(SYNCED, now) & self.changed_files(target, now))

    def refuse_unsaved_work(self, target: str = SYNCED) -> None:
        if self.has_unsaved_work(target):
            raise Failure(
                f"{self} has unsaved work. Commit it there and run 'utils/stack "
                f"save --llvm {self.release}', or set it aside with git"
            )

    def _inputs_digest(self) -> str:
        """Covers what save rewrites wholesale. New files are merged singly."""
        patches = series.stored(self.release)
        facts = [(p.name, p.message, p.edits, p.new_files) for p in patches]
        return hashlib.sha256(repr(facts).encode()).hexdigest()

    def record_inputs(self) -> None:
        self.run("config", "stack.inputs", self._inputs_digest())

    def inputs_changed(self) -> bool:
        return self.setting("stack.inputs") != self._inputs_digest()

    def switch_to(self, commit: str) -> None:
        """Rewrites only the files that differ, so that ninja rebuilds no more."""
        self.run("checkout", "--quiet", "--force", "-B", "stack", commit)
        self.run("update-ref", SYNCED, commit)
        self.record_inputs()

    def commit_all(self, patches: list[Patch]) -> str:
        tip = self.resolve("base")
        for patch in patches:
            tip = self.commit(tip, patch)
        return tip

    def commits(self, tip: str = "HEAD") -> dict[str, str]:
        """Maps the name of each patch to its commit, in order."""
        named: dict[str, str] = {}
        log = self.run("log", "-z", "--reverse", "--format=%H %B", f"base..{tip}")
        for entry in log.split("\0")[:-1]:
            commit, _, message = entry.partition(" ")
            place = f"commit '{message.splitlines()[0]}' in {self}"
            trailer = _NAME_TRAILER.search(message)
            if not trailer or not re.fullmatch(r"[a-z0-9][a-z0-9-]*", trailer[1]):
                raise Failure(
                    f"{place} needs a line 'Patch-Name: lower-case-name', or "
                    "squashing into the patch that it amends"
                )
            if trailer[1] in named:
                raise Failure(f"{place} repeats the name {trailer[1]}")
            named[trailer[1]] = commit
        return named

    def patch_of(self, name: str, commit: str) -> Patch:
        text = self.run("log", "-1", "--format=%an <%ae>%n%B", commit)
        author, _, message = text.partition("\n")
        diffs = split_diff(self.diff(f"{commit}^", commit))
        if not diffs:
            raise Failure(f"the commit of {name} in {self} changes nothing")
        return Patch(name, author, _NAME_TRAILER.sub("", message).strip(), diffs)


def with_base(release: int, source: Path | None = None) -> WorkTree:
    """The work tree, made anew if it is missing or its base has changed."""
    parts = base.parts_for(series.stored(release))
    tree = WorkTree(release)
    made_from = tree.setting("stack.source") if tree.git_dir.exists() else ""
    if source:
        source = source.resolve(strict=True)
        wanted = f"{source} {source.stat().st_mtime_ns}"
    elif made_from.startswith("/"):
        source, wanted = tree.source, made_from
    else:
        wanted = debian.source_version(release) or made_from
    if made_from:
        is_whole = set(parts) <= set(tree.setting("stack.directories").split())
        if is_whole and made_from == wanted:
            return tree
        tree.refuse_unsaved_work()

    origin = (source, None) if source else debian.download_source(release)
    partial = tree.work_tree.with_name("src.partial")
    fresh = base.create(partial, release, parts, *origin)
    fresh.run("update-ref", SYNCED, "base")
    fresh.run("config", "stack.source", wanted)
    if not source:
        fresh.run("config", "stack.tarball", origin[0].name)
    # Objects of the old source may look newer than the files just unpacked.
    shutil.rmtree(tree.work_tree.with_name("obj"), ignore_errors=True)
    if tree.work_tree.exists():
        # It may hold branches and stashes.
        aside = tree.work_tree.with_name(f"src.{tree.work_tree.stat().st_ino}")
        tree.work_tree.rename(aside)
        say(f"The base changed; the old work tree is now {files.shown(aside)}")
    fresh.work_tree.rename(tree.work_tree)
    return tree


def checkout(release: int, source: Path | None = None) -> WorkTree:
    """Brings the work tree up to date with patches/, clang/ and llvm/."""
    tree = with_base(release, source)
    tip = tree.commit_all(series.load(release))
    is_current = not tree.inputs_changed() and not tree.changed_files(SYNCED, tip)
    if is_current and tree.has_unsaved_work():
        say(f"{tree} has unsaved work, and is left as it is")
    else:
        tree.refuse_unsaved_work(tip)
        tree.switch_to(tip)
    return tree
