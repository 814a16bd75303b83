"""Changing many files of a tree so that a stop loses nothing.

Each new text is first written to a file beside its target. A full disk or a
read-only directory shows at that stage, when the tree is still as it was. Only
then is the plan marked as committed, and the files are renamed into place. After
a stop, `recover` discards a plan that was not committed, and finishes one that was.
"""

import fcntl
import hashlib
import json
import os
import shutil
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ..process import Failure

_STAGING = ".clang-offload-patches.staging"
_COMMITTED = ".clang-offload-patches.committed"
_STOP_SIGNALS = {signal.SIGHUP, signal.SIGINT, signal.SIGTERM}


@dataclass(frozen=True)
class _Plan:
    action: str
    # The digest of each file before the change, or '' if there was none.
    before: dict[str, str]
    deleted: list[str]
    new_directories: list[str]


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else ""


def _staged(target: Path) -> Path:
    return target.with_name(f".{target.name}.staged")


def _write_durably(path: Path, content: bytes) -> None:
    try:
        with path.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # An error in a write does not name its file.
        raise OSError(error.errno, error.strerror, str(path)) from None


def _remove_if_empty(directory: Path) -> None:
    with suppress(OSError):
        directory.rmdir()


@contextmanager
def locked(tree: Path) -> Iterator[None]:
    """Keeps a second command from taking this one's plan for a stopped one."""
    handle = os.open(tree, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


def _discard(tree: Path) -> None:
    if not (tree / _STAGING).exists():
        return
    # Nothing is staged until the plan is whole.
    with suppress(json.JSONDecodeError):
        plan = _Plan(**json.loads((tree / _STAGING).read_bytes()))
        for name in plan.before:
            if _staged(tree / name).exists():
                _staged(tree / name).unlink()
        for name in sorted(plan.new_directories, reverse=True):
            _remove_if_empty(tree / name)
    (tree / _STAGING).unlink()


def _finish(tree: Path, plan: _Plan) -> None:
    for name, digest in plan.before.items():
        target, staged = tree / name, _staged(tree / name)
        if staged.exists() and _digest(target) not in (digest, ""):
            merge = f"Merge {staged} into it and delete that file"
            advice = "Move it away" if name in plan.deleted else merge
            raise Failure(
                f"{target} was edited after the last {plan.action} was stopped. "
                f"{advice}, then run the command again"
            )
        if name in plan.deleted:
            if staged.exists():
                target.unlink(missing_ok=True)
                staged.unlink()
            for parent in Path(name).parents[:-1]:
                _remove_if_empty(tree / parent)
        elif staged.exists():
            staged.replace(target)
    (tree / _COMMITTED).unlink()


def recover(tree: Path) -> str:
    """Deals with a change that was stopped. Returns its action, if it is now done."""
    with _uninterrupted():
        _discard(tree)
        if not (tree / _COMMITTED).exists():
            return ""
        plan = _Plan(**json.loads((tree / _COMMITTED).read_bytes()))
        _finish(tree, plan)
        return plan.action


def _stage(target: Path, content: bytes | None) -> None:
    """A file that is to go gets an empty one, which tries its directory too."""
    target.parent.mkdir(parents=True, exist_ok=True)
    _write_durably(_staged(target), content or b"")
    if target.exists():
        shutil.copymode(target, _staged(target))
        # Only root can give a file away, and only root needs to.
        with suppress(PermissionError):
            os.chown(_staged(target), target.stat().st_uid, target.stat().st_gid)


def commit(tree: Path, action: str, contents: Mapping[str, bytes | None]) -> None:
    """Gives each named file its contents, or deletes it if those are None."""
    parents = {parent for name in contents for parent in Path(name).parents}
    plan = _Plan(
        action,
        {name: _digest(tree / name) for name in contents},
        [name for name, content in contents.items() if content is None],
        [str(parent) for parent in parents if not (tree / parent).exists()],
    )
    try:
        _write_durably(tree / _STAGING, json.dumps(asdict(plan)).encode())
        for name, content in contents.items():
            _stage(tree / name, content)
        with _uninterrupted():
            (tree / _STAGING).replace(tree / _COMMITTED)
            _finish(tree, plan)
    except OSError as error:
        outcome = (
            f"The {action} is partly done; run the command again to finish it"
            if (tree / _COMMITTED).exists()
            else "Nothing was changed"
        )
        raise Failure(f"{error}. {outcome}") from error
    finally:
        with _uninterrupted():
            _discard(tree)
