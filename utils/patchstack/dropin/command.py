"""Builds the drop-in clang from the patch series."""

import argparse
import shlex
from pathlib import Path

from .. import files, options
from ..stack import series
from . import builder


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    options.add_release(parser)
    options.add_source(parser)
    options.add_selection(parser)
    parser.add_argument(
        "--llvm-prefix",
        type=Path,
        metavar="DIR",
        help="an installed LLVM and clang to use instead of apt's",
    )
    parser.add_argument(
        "--install",
        type=Path,
        metavar="PREFIX",
        help="also install the result in a directory of its own",
    )
    args = parser.parse_args()

    if args.install:
        builder.refuse_occupied(args.install)
    selection = options.selection(args)
    patches = selection.of(series.load(args.llvm))
    tree, built = builder.prepare(args.llvm, args.source, args.llvm_prefix)
    if selection:
        built = builder.with_patches(tree, built, "chosen", patches, built.build_type)
    built.build(show=True)
    prefix = args.install.resolve() if args.install else built.directory
    if args.install:
        built.install(prefix)
    print(
        f"\nThe patched clang is {files.shown(prefix / 'bin/clang')}. To use it:\n"
        f'  export PATH={shlex.quote(str(prefix / "bin"))}:"$PATH"\n'
        "  clang++ kernel.cu -lcudart_static\n"
        "  clang++ kernel.hip --offload-arch=gfx1100"
    )
    return 0
