"""Command-line options that several commands share."""

import argparse
from pathlib import Path

from . import files, series


def add_release(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--llvm",
        type=int,
        choices=series.releases(),
        default=files.DEFAULT_RELEASE,
        help="the LLVM release (default: %(default)s)",
    )


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--source",
        type=Path,
        metavar="PATH",
        help="an LLVM tarball or tree to use instead of apt's",
    )
