"""Runs a command of this repository in a Debian sid tree under build/sid."""

import argparse
import os
from pathlib import Path

from .. import debian, files
from ..process import Failure, Unavailable, as_root, attempt, run, say

TREE = files.BUILD / "sid"
_READY = TREE / "etc/clang-offload-patches-ready"

# The mounts exist only in a namespace that ends with the command, so nothing
# outside it can see them or delete through them. The repository's mount is not
# recursive, so build/sid holds no mount when seen from inside either.
_ENTER = """
set -e
tree=$1 repository=$2 owner=$3
shift 3
mkdir -p "$tree$repository"
mount --bind "$repository" "$tree$repository"
mount --rbind /dev "$tree/dev"
mount -t proc proc "$tree/proc"
cp --dereference /etc/hosts /etc/resolv.conf "$tree/etc" || true
status=0
chroot "$tree" env --chdir="$repository" --unset=TMPDIR LC_ALL=C.UTF-8 \
  PATH=/usr/sbin:/usr/bin "$@" || status=$?
[ "$owner" = 0:0 ] || find "$repository" -path "$tree" -prune -o \
  -user 0 -exec chown -h "$owner" {} +
exit $status
"""


def _mirror() -> str:
    for uri, label in debian.index_targets("REPO_URI", "LABEL"):
        if label == "Debian":
            return uri
    raise Failure("apt lists no Debian archive on this machine; pass --mirror")


def _in_private_mounts() -> list[str]:
    return [*as_root(), "unshare", "--mount", "--propagation", "private"]


def _create(mirror: str | None) -> None:
    debian.install(["debootstrap", "debian-archive-keyring"])
    mirror = mirror or _mirror()
    say(f"Creating {files.shown(TREE)}")
    run(*as_root(), "rm", "-rf", "--one-file-system", TREE)
    files.BUILD.mkdir(exist_ok=True)
    done = attempt(
        *_in_private_mounts(), "debootstrap", "--variant=minbase", "sid", TREE, mirror
    )
    if done.returncode != 0:
        raise Unavailable(f"debootstrap failed:\n{done.stdout[-2000:]}")
    # Snapshots and caches of sid serve an index that is signed but past its
    # date, which debootstrap has just accepted too.
    entry = f"deb [check-valid-until=no] {mirror} sid main"
    script = """echo "$1" > /etc/apt/sources.list && apt-get -qq update &&
        apt-get -qq install -y --no-install-recommends python3 > /dev/null"""
    if enter("sh", "-c", script, "sh", entry) != 0:
        raise Unavailable("sid's archive could not serve python3")
    run(*as_root(), "touch", _READY)


def enter(*command: str | Path) -> int:
    owner = f"{os.getuid()}:{os.getgid()}"
    return attempt(
        *_in_private_mounts(),
        "sh",
        "-c",
        _ENTER,
        "sh",
        TREE.resolve(),
        files.ROOT,
        owner,
        *command,
        show=True,
    ).returncode


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="example: utils/sid utils/check --llvm 21"
    )
    parser.add_argument(
        "--mirror",
        metavar="URL",
        help="the Debian archive (default: the one that apt uses)",
    )
    parser.add_argument(
        "command",
        nargs=argparse.REMAINDER,
        help="run as root, from the top of the repository",
    )
    args = parser.parse_args()
    if not args.command:
        parser.error("name a command")
    if not _READY.exists():
        _create(args.mirror)
    return enter(*args.command)
