"""Building and installing the drop-in clang with CMake."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from .. import debian, files
from ..process import Failure, run, say
from ..stack import worktree
from ..stack.git import Git
from ..stack.patch import Patch
from ..stack.worktree import WorkTree
from . import objects

# A compile job of the Driver peaks below this.
_BYTES_PER_JOB = 3 << 29
_INSTALL_MARKER = "share/doc/clang-offload-patches"


@dataclass(frozen=True)
class DropIn:
    release: int
    llvm_prefix: Path
    source: Path
    directory: Path
    build_type: str = "Release"

    @property
    def clang(self) -> Path:
        return self.directory / "bin/clang"

    @staticmethod
    def jobs() -> int:
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        return max(1, min(len(os.sched_getaffinity(0)), memory // _BYTES_PER_JOB))

    def build(self, *targets: str, show: bool = False) -> None:
        settings = [
            f"-DCMAKE_BUILD_TYPE={self.build_type}",
            f"-DDROPIN_RELEASE={self.release}",
            f"-DDROPIN_LLVM_PREFIX={self.llvm_prefix}",
            f"-DDROPIN_SOURCE_DIR={self.source}",
        ]
        if "test-programs" in targets:
            settings.append("-DDROPIN_UNIT_TESTS=ON")
        # Written last, so that an interrupted configuration is done again.
        stamp = self.directory / "obj/configured"
        known = files.read(stamp).split("\n") if stamp.exists() else []
        has_settings = set(settings) <= set(known)
        # CMake chooses what to compile by which files are patched.
        patched = " ".join(objects.patched_files(self.source))
        if not has_settings:
            # The cache keeps what it found in another LLVM.
            (self.directory / "CMakeCache.txt").unlink(missing_ok=True)
        if not has_settings or patched != known[0]:
            stamp.unlink(missing_ok=True)
            run("cmake", "-GNinja", "-S", files.ROOT, "-B", self.directory, *settings)
            kept = known[1:] if has_settings else settings
            files.write(stamp, "\n".join([patched, *kept]))
        run(
            "ninja",
            "-C",
            self.directory,
            f"-j{self.jobs()}",
            "all",
            *targets,
            show=show,
        )

    def install(self, prefix: Path) -> None:
        refuse_occupied(prefix)
        (prefix / _INSTALL_MARKER).mkdir(parents=True, exist_ok=True)
        run("cmake", "--install", self.directory, "--prefix", prefix, "--strip")


def with_patches(
    tree: WorkTree, whole: DropIn, name: str, patches: list[Patch], build_type: str
) -> DropIn:
    """A second source tree and build beside the whole one, with only these patches."""
    directory = whole.directory / name
    source = Git(directory / "src")
    source.work_tree.mkdir(parents=True, exist_ok=True)
    source.init()
    tree.run("update-ref", f"refs/stack/{name}", tree.commit_all(patches))
    source.run(
        "fetch", "--quiet", tree.git_dir, f"refs/stack/{name}", "+base:refs/tags/base"
    )
    source.run("checkout", "--quiet", "--force", "--detach", "FETCH_HEAD")
    return replace(
        whole, source=source.work_tree, directory=directory, build_type=build_type
    )


def refuse_occupied(prefix: Path) -> None:
    if any(prefix.glob("*")) and not (prefix / _INSTALL_MARKER).is_dir():
        raise Failure(
            f"{prefix} is not empty. The drop-in needs a prefix of its own, so "
            "that it overwrites nothing"
        )


def _last_llvm_prefix(release: int) -> Path:
    cache = files.release_directory(release) / "CMakeCache.txt"
    text = files.read(cache) if cache.exists() else ""
    match = re.search(r"(?m)^DROPIN_LLVM_PREFIX:\w+=(.+)", text)
    return Path(match[1]) if match else files.distro_prefix(release)


def prepare(
    release: int, source: Path | None = None, llvm_prefix: Path | None = None
) -> tuple[WorkTree, DropIn]:
    """Gets the packages and the patched source that a build needs."""
    prefix = llvm_prefix.resolve() if llvm_prefix else _last_llvm_prefix(release)
    if not llvm_prefix and prefix == files.distro_prefix(release):
        debian.install(
            debian.build_packages(release),
            f"If this distro has no LLVM {release}, put 'utils/sid' before the command",
        )
    if not (prefix / "include/clang/Driver/Driver.h").exists():
        raise Failure(f"{prefix} lacks clang's headers (include/clang/Driver)")
    tree = worktree.checkout(release, source)
    say(f"Building against {prefix}")
    directory = files.release_directory(release)
    return tree, DropIn(release, prefix, tree.work_tree, directory)
