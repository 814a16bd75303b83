"""Command-line options that several commands share."""

import argparse
from pathlib import Path

from . import files
from .stack import series
from .stack.selection import GROUPS, Selection


def add_release(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--llvm",
        type=int,
        choices=series.releases(),
        default=files.DEFAULT_RELEASE,
        help="the LLVM release (default: %(default)s)",
    )


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only",
        nargs="+",
        default=[],
        metavar="NAME",
        help="these patches and those that they need",
    )
    parser.add_argument(
        "--group",
        action="append",
        default=[],
        choices=GROUPS,
        metavar="GROUP",
        help="this group and what it needs; may be repeated (%(choices)s)",
    )
    parser.add_argument(
        "--no-behavior-changes",
        action="store_true",
        help="leave out each patch that has a Behavior-Change, or needs one that has",
    )


def selection(args: argparse.Namespace) -> Selection:
    return Selection(args.only, args.group, args.no_behavior_changes)


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--source",
        type=Path,
        metavar="PATH",
        help="an LLVM tarball or tree to use instead of apt's",
    )
