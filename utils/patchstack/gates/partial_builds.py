"""The gates that need clang built from only a part of the series."""

from collections.abc import Iterator

from .. import files
from ..dropin.builder import DropIn, with_patches
from ..process import Failure, run, say
from ..stack import base, series
from ..stack.patch import Patch
from ..stack.worktree import WorkTree
from . import lit
from .lit import Lit, Result
from .tally import Tally


class Trial:
    """A second source tree and build, unoptimised and with assertions."""

    def __init__(self, tree: WorkTree, main: DropIn):
        self.tree = tree
        self.main = main
        self.dropin = main

    def build(self, patches: list[Patch], *targets: str) -> Lit:
        self.dropin = with_patches(self.tree, self.main, "trial", patches, "None")
        self.dropin.build(*targets)
        return Lit(self.dropin.clang, self.dropin.directory / "test")


def _patch_faults(trial: Trial, patch: Patch, needed: list[Patch]) -> Iterator[str]:
    tests = lit.shipped_tests([patch])
    uses_plugin = any("llvm/examples" in part.path for p in needed for part in p.diffs)
    targets = ["test-programs"] * (patch.has_unit_tests or uses_plugin)
    if not patch.trailers("Change"):
        for result in trial.build(needed, *targets).run(tests):
            if not result.failed:
                yield f"{result.name} does not fail without the patch"
    tests += [lit.TESTS / "unit"] * patch.has_unit_tests
    for result in trial.build([*needed, patch], *targets).run(tests):
        if result.failed:
            yield f"{result.name} fails with the patch:\n{result.excerpt}"


def check_patches(trial: Trial, names: list[str], tally: Tally) -> None:
    """Each patch builds with only its dependencies, and its tests need it."""
    patches = series.load(trial.tree.release)
    for patch in series.select(patches, names):
        say(f"Trying {patch.name} alone")
        needed = series.with_dependencies(patches, [patch.name])[:-1]
        try:
            faults = list(_patch_faults(trial, patch, needed))
        except Failure as failure:
            faults = [str(failure)]
        tally.record(f"{patch.name} alone", faults)


def changed_patches(release: int, revision: str) -> list[str]:
    git = ("git", "-C", str(files.ROOT))
    changed = run(*git, "diff", "--name-only", revision, "--", "patches")
    changed += run(*git, "ls-files", "--others", "patches")
    paths = series.paths(release)
    return sorted({path.stem for path in paths if files.shown(path) in changed.split()})


def _run_again(
    built: DropIn, runner: Lit, results: list[Result], *options: str
) -> list[Result]:
    names = [result.name.partition(" :: ")[2] for result in results]
    tests = [
        built.directory / "upstream/test" / name
        for name in names
        if (built.source / "clang/test" / name).exists()
    ]
    return runner.run(tests, *options)


def _described(results: list[Result]) -> list[str]:
    return [f"{result.name}\n{result.excerpt}" for result in results if result.failed]


def check_upstream_suite(trial: Trial, main: DropIn, tally: Tally) -> None:
    """No test of upstream's fails here and passes on the unpatched base."""
    suites = [
        name
        for name in base.suites(series.stored(main.release))
        if (main.source / "clang/test" / name).is_dir()
    ]
    say(f"Running upstream's tests in {', '.join(suites)}")
    directories = [main.directory / "upstream/test" / name for name in suites]
    runner = Lit(main.clang, main.directory)
    plain = runner.run(directories)
    passing = {result.name for result in plain if result.passed}
    say("Running the Driver's again, with .exe on the tools that may come from PATH")
    with_exe = runner.run(directories[:1], "-Dexe=optional")
    respelled = [r for r in with_exe if r.failed and r.name in passing]
    # Those that do not run on Windows are excused.
    tally.record(
        "upstream's tests allow both spellings of a tool",
        _described(_run_again(main, runner, respelled, "-Dexe=optional", "-Dwindows")),
    )

    failed = [result for result in plain if result.failed]
    say(f"Running the {len(failed)} that failed on the unpatched base")
    base_runner = trial.build([])
    on_base = _run_again(trial.dropin, base_runner, failed)
    excused = {result.name for result in on_base if result.failed}
    say(
        f"{len(plain)} tests: {len(passing)} pass, "
        f"{sum(r.skipped for r in plain)} are unsupported, "
        f"{len(excused)} fail on the base too"
    )
    tally.record(
        "no new failure in upstream's tests",
        _described([result for result in failed if result.name not in excused]),
    )
