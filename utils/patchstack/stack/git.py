"""A git repository in which patches are tried without touching any file."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ..process import Failure, Word, attempt, output_of
from .patch import Patch

# No setting or clock of the user's may change the bytes of a patch or a commit.
_FIXED_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "LC_ALL": "C",
    **{
        f"GIT_{role}_{field}": value
        for role in ("AUTHOR", "COMMITTER")
        for field, value in [
            ("NAME", "utils/stack"),
            ("EMAIL", "stack@invalid"),
            ("DATE", "2000-01-01T00:00:00Z"),
        ]
    },
}


class Conflict(Failure):
    """A patch does not apply."""


class Git:
    def __init__(self, work_tree: Path, git_dir: Path | None = None):
        self.work_tree = work_tree
        self.git_dir = git_dir or work_tree / ".git"

    def attempt(
        self, *args: Word, stdin: str = "", env: Mapping[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        places = {
            "GIT_DIR": str(self.git_dir),
            "GIT_WORK_TREE": str(self.work_tree),
            "GIT_INDEX_FILE": str(self.git_dir / "index"),
        }
        env = {**_FIXED_ENVIRONMENT, **places, **(env or {})}
        return attempt("git", *args, cwd=self.work_tree, env=env, stdin=stdin)

    def run(
        self, *args: Word, stdin: str = "", env: Mapping[str, str] | None = None
    ) -> str:
        return output_of(self.attempt(*args, stdin=stdin, env=env))

    def init(self) -> None:
        self.run("init", "--quiet", "--initial-branch=stack")
        self.attempt("config", "--unset", "core.worktree")
        self.run("config", "gc.auto", "0")
        self.run("config", "core.compression", "1")
        self.run("config", "core.autocrlf", "false")
        # Upstream's .gitattributes would otherwise rewrite line endings.
        (self.git_dir / "info").mkdir(exist_ok=True)
        (self.git_dir / "info/attributes").write_text("* -text\n")

    def resolve(self, revision: str) -> str:
        """The object's hash, or '' if there is none."""
        return self.attempt("rev-parse", "-q", "--verify", revision).stdout.strip()

    def setting(self, key: str) -> str:
        return self.attempt("config", key).stdout.strip()

    def changed_files(self, old: str, new: str) -> set[str]:
        listing = self.run("diff-tree", "-r", "-z", "--name-only", old, new)
        return set(listing.split("\0")[:-1])

    def diff(self, old: str, new: str) -> str:
        return self.run("diff-tree", "-p", "--patience", "--no-renames", old, new)

    @contextmanager
    def _spare_index(self) -> Iterator[dict[str, str]]:
        with tempfile.TemporaryDirectory() as directory:
            yield {"GIT_INDEX_FILE": f"{directory}/index"}

    def snapshot(self) -> str:
        """A tree object of the files as they are now, untracked ones included."""
        with self._spare_index() as env:
            shutil.copy2(self.git_dir / "index", env["GIT_INDEX_FILE"])
            self.run("add", "--all", env=env)
            return self.run("write-tree", env=env).strip()

    def apply(self, tree: str, patch: Patch, *options: str) -> str:
        """The tree object that results from applying a patch at fuzz 0."""
        with self._spare_index() as env:
            self.run("read-tree", tree, env=env)
            command = ("apply", "--cached", "--whitespace=nowarn", *options)
            done = self.attempt(*command, stdin=patch.diff, env=env)
            if done.returncode != 0:
                raise Conflict(_describe_conflict(patch, done.stderr))
            return self.run("write-tree", env=env).strip()

    def gives(self, tree: str, patch: Patch, result: str) -> bool:
        try:
            return self.apply(tree, patch) == self.resolve(f"{result}^{{tree}}")
        except Conflict:
            return False

    def commit(self, parent: str, patch: Patch) -> str:
        name, _, email = patch.author.removesuffix(">").partition(" <")
        return self.run(
            "commit-tree",
            self.apply(parent, patch),
            "-p",
            parent,
            stdin=f"{patch.message}\n\nPatch-Name: {patch.name}\n",
            env={"GIT_AUTHOR_NAME": name, "GIT_AUTHOR_EMAIL": email},
        ).strip()


def _describe_conflict(patch: Patch, git_errors: str) -> str:
    reasons = []
    for path, line in re.findall(r"patch failed: (.+):(\d+)", git_errors):
        text = next(part.text for part in patch.diffs if part.path == path)
        starts = re.findall(r"(?m)^@@ -(\d+)", text)
        hunk = f"hunk #{starts.index(line) + 1}" if line in starts else "a hunk"
        reasons.append(f"{path}, {hunk} (line {line})")
    detail = "; ".join(reasons or git_errors.replace("error: ", "").splitlines())
    return f"{patch.name} does not apply: {detail}"
