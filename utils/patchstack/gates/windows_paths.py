"""Running the patches' tests as Windows would have them."""

import shutil
from pathlib import Path

from .. import files
from ..dropin.builder import DropIn
from ..process import run, say
from . import lit
from .lit import Lit
from .tally import Tally


def check(built: DropIn, tests: list[Path], filters: list[str], tally: Tally) -> None:
    """Our tests hold with .exe on each tool, under a path with a space."""
    say("Running the patches' tests again, with .exe and a space in the path")
    place = built.directory / "test/Program Files"
    shutil.rmtree(place, ignore_errors=True)
    place.mkdir(parents=True)
    run("cp", "--archive", "--link", "bin", "lib", place, cwd=built.directory)
    shutil.copytree(files.ROOT / "clang/test", place / "test")
    runner = Lit(place / "bin/clang", place)
    results = runner.run(tests, "-Dexe=all", f"-Dspaces={place}", *filters)
    lit.count(results, tally, " (.exe, space)")
