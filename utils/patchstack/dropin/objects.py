"""Which sources of one of clang's libraries the drop-in has to compile.

The objects of the other sources come from the distro's static library.
CMake runs this module in the library's directory, and reads the list that it prints.
"""

import argparse
from pathlib import Path

from .. import files
from ..process import run, start
from ..stack.git import Git
from ..stack.worktree import WorkTree


def patched_files(source: Path) -> list[str]:
    """The files that differ from the base, edits that are not committed included."""
    git = Git(source)
    return sorted(git.changed_files("base", git.snapshot()))


def _inputs(compiler: str, sources: list[str]) -> dict[str, set[Path]]:
    """Each source, with itself and the library's private headers that it includes."""
    # With no include path, -MG passes over every header that is not the library's.
    rules = run(compiler, "-MM", "-MG", "-nostdinc", "-w", "-I.", *sources)
    inputs = {}
    for rule in rules.replace("\\\n", " ").splitlines():
        _, source, *headers = rule.split()
        paths = map(Path, [source, *headers])
        inputs[source] = {path.resolve() for path in paths if path.exists()}
    return inputs


def _is_distros_source(release: int, llvm_prefix: Path) -> bool:
    tree = WorkTree(release)
    version = tree.setting("stack.source").rpartition(":")[2]
    is_installed_version = f"_{version}.debian." in tree.setting("stack.packaging")
    return is_installed_version and llvm_prefix == files.distro_prefix(release)


def _sources_to_compile(args: argparse.Namespace) -> list[str]:
    stale = {(args.tree / name).resolve() for name in patched_files(args.tree)}
    inputs = _inputs(args.compiler, args.sources)
    is_exact = _is_distros_source(args.llvm, args.llvm_prefix)
    chosen: list[str] = []
    while more := [s for s in inputs if s not in chosen and inputs[s] & stale]:
        chosen += more
        # If the distro built from another source, a private class may have another
        # layout in its objects. Then every source that shares a header is compiled.
        if not is_exact:
            stale.update(*(inputs[source] for source in more))
    return sorted(chosen)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--sources", nargs="+", help="if none, list the patched files")
    parser.add_argument("--llvm", type=int)
    parser.add_argument("--llvm-prefix", type=Path)
    parser.add_argument("--compiler")
    args = parser.parse_args()
    names = _sources_to_compile(args) if args.sources else patched_files(args.tree)
    print(*names, sep=";", end="")
    return 0


if __name__ == "__main__":
    start(main)
