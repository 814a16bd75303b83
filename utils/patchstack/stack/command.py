"""Edits, checks, exports and applies the patch series."""

import argparse
from collections.abc import Callable
from pathlib import Path

from .. import debian, files, options
from ..dropin import builder
from ..gates import partial_builds, stack_rules
from ..gates.tally import Tally
from . import base, export, inspection, packager_tree, port, save, series, worktree

Args = argparse.Namespace


def _checkout(args: Args) -> None:
    """make or update the work tree: upstream, and a commit for each patch"""
    print(f"The work tree is {worktree.checkout(args.llvm, args.source)}")


def _save(args: Args) -> None:
    """write the work tree's commits to patches/, clang/ and llvm/"""
    save.save(worktree.WorkTree(args.llvm))


def _refresh(args: Args) -> None:
    """copy clang/ and llvm/ into the patches, and update docs/patches.md"""
    save.refresh()


def _list(args: Args) -> None:
    """print the series"""
    patches = series.load(args.llvm)
    width = max((len(patch.name) for patch in patches), default=0)
    for patch in patches:
        print(f"{patch.name:{width}}  {patch.subject}")


def _check(args: Args) -> int:
    """check the files of the stack, and try chosen patches one at a time"""
    tally = Tally()
    names = args.names
    if args.all:
        names = series.names(args.llvm)
    elif args.since:
        names += partial_builds.changed_patches(args.llvm, args.since)
    series.select(series.load(args.llvm), names)
    stack_rules.check(args.llvm, tally)
    if names and not tally.failed:
        trial = partial_builds.Trial(*builder.prepare(args.llvm))
        if debian.source_version(args.llvm):
            debian.install(debian.TEST_PACKAGES)
        partial_builds.check_patches(trial, names, tally)
    return tally.close()


def _port(args: Args) -> None:
    """add patches to another release, and merge those that no longer apply"""
    port.port(args.llvm, args.origin, args.names)


def _export(args: Args) -> None:
    """write a numbered copy of the series, and a series file"""
    names = export.export(
        args.llvm, options.selection(args), args.project, args.directory
    )
    if args.recipe:
        print(export.recipe_lines(args.recipe, args.directory, names), end="")


def _apply(args: Args) -> None:
    """apply the series to an LLVM tree, wholly or not at all"""
    if args.undo:
        packager_tree.undo(args.directory)
    else:
        packager_tree.apply(args.directory, options.selection(args), args.llvm)


def _try(args: Args) -> int:
    """report which patches apply to an LLVM tree, conflict, or are not needed"""
    stock = files.distro_prefix(base.release_of(args.directory)) / "bin/clang"
    clang = args.clang or (stock if stock.exists() else None)
    return 0 if inspection.survey(args.directory, clang) else 1


def _verify(args: Args) -> int:
    """say whether an LLVM tree, or a built clang, has the series"""
    selection = options.selection(args)
    return 0 if inspection.verify(args.directory, selection, args.llvm) else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(action: Callable[[Args], int | None]) -> argparse.ArgumentParser:
        text = action.__doc__
        command = commands.add_parser(action.__name__[1:], help=text, description=text)
        command.set_defaults(action=action)
        if action not in (_refresh, _apply, _try, _verify):
            options.add_release(command)
        return command

    def add_selection(command: argparse.ArgumentParser, metavar: str) -> None:
        options.add_selection(command)
        command.add_argument("directory", type=Path, nargs="?", metavar=metavar)

    options.add_source(add(_checkout))
    for action in (_save, _refresh, _list):
        add(action)

    command = add(_check)
    command.add_argument("names", nargs="*", metavar="NAME", help="patches to try")
    command.add_argument("--all", action="store_true", help="try every patch")
    command.add_argument("--since", metavar="REV", help="try those changed since REV")

    command = add(_port)
    command.add_argument("names", nargs="*", metavar="NAME", help="patches to add")
    command.add_argument(
        "--from",
        dest="origin",
        type=int,
        choices=series.releases(),
        default=files.DEFAULT_RELEASE,
    )

    command = add(_export)
    add_selection(command, "DIR")
    command.add_argument(
        "--project",
        choices=("clang", "llvm", "polly"),
        help="only the changes under this directory of the LLVM tree",
    )
    command.add_argument(
        "--recipe",
        choices=("rpm", "conda"),
        help="print the lines that list the patches",
    )

    verify, apply = add(_verify), add(_apply)
    for command, metavar in ((verify, "TREE|CLANG"), (apply, "TREE")):
        add_selection(command, metavar)
        command.add_argument(
            "--llvm",
            type=int,
            choices=series.releases(),
            help="the release, for a tree that does not state it",
        )
    apply.add_argument("--undo", action="store_true", help="undo the last apply")

    command = add(_try)
    command.add_argument("directory", type=Path, metavar="TREE")
    command.add_argument(
        "--clang",
        type=Path,
        metavar="PATH",
        help="an unpatched build of it (default: the distro's)",
    )
    return parser


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    if getattr(args, "undo", False) and options.selection(args):
        parser.error("--undo takes back a whole apply, and no choice of patches")
    if "only" in args and not args.directory:
        # In '--only NAME... DIR', argparse takes DIR for one more name.
        if len(args.only) < 2:
            parser.error("name a directory")
        args.directory = Path(args.only.pop())
    return args.action(args) or 0
