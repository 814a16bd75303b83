"""All of clang, built by upstream's own CMake with assertions, as a reviewer would.

The drop-in reuses the distro's objects, which have no assertions. This build is
long. Everything stays in its directory, so a second run goes on from there.
"""

from pathlib import Path

from .. import files
from ..dropin.builder import DropIn
from ..process import run, say
from ..stack import full_source
from ..stack.worktree import WorkTree
from . import lit
from .lit import Lit, Result
from .tally import Tally

# llvm/ has only its test tools, as in the trees that distros build clang from.
_PARTS = ("clang", "cmake", "llvm/utils", "third-party")
_PROGRAMS = (
    "clang",
    "clang-linker-wrapper",
    "clang-nvlink-wrapper",
    "clang-offload-bundler",
    "clang-scan-deps",
    "clang-sycl-linker",
    "c-index-test",
)
_UPSTREAM_TESTS = (
    "CodeGenCUDA*",
    "CodeGenHIP",
    "Driver",
    "Headers",
    "OffloadTools",
    "OpenMP/amdgcn*",
    "OpenMP/amdgpu*",
    "OpenMP/nvptx*",
    "OpenMP/*offload*",
    "OpenMP/declare_target*",
    "PCH",
    "SemaCUDA",
    "SemaHIP",
)
_OUR_SUITES = ("combined", "sdk", "separate")


def _configure(built: DropIn, source: Path, objects: Path) -> None:
    tools = built.llvm_prefix / "bin"
    # CMake sets up lit only if it also finds LLVM's GoogleTest, which Debian lacks.
    # The unit tests that would link it are not built here.
    no_googletest = objects / "no-googletest.cmake"
    files.write(no_googletest, "add_library(llvm_gtest INTERFACE)\n")
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_CXX_FLAGS_RELEASE": "-O1",
        "CMAKE_C_COMPILER": tools / "clang",
        "CMAKE_CXX_COMPILER": tools / "clang++",
        "CMAKE_PROJECT_Clang_INCLUDE": no_googletest,
        "LLVM_DIR": built.llvm_prefix / "lib/cmake/llvm",
        "LLVM_ENABLE_ASSERTIONS": "ON",
        "LLVM_EXTERNAL_LIT": tools / "lit",
        "LLVM_INCLUDE_TESTS": "ON",
        "LLVM_USE_LINKER": "lld",
        "CLANG_ENABLE_STATIC_ANALYZER": "OFF",
    }
    options = [f"-D{name}={value}" for name, value in settings.items()]
    run("cmake", "-GNinja", "-S", source / "clang", "-B", objects, *options)


def _add_llvm(built: DropIn, objects: Path) -> None:
    """Once installed, clang has LLVM's tools, plugins and omp.h beside it."""
    patterns = ("bin/*", "lib/*.so", "lib/clang/*/include/omp.h")
    for original in (path for p in patterns for path in built.directory.glob(p)):
        link = objects / original.relative_to(built.directory)
        if "clang" not in link.name and not link.is_symlink() and not link.exists():
            link.symlink_to(original)


def build(tree: WorkTree, built: DropIn) -> tuple[Path, Path]:
    """Returns the directories of the source and of the objects."""
    say("Building all of clang, with assertions")
    source, objects = built.directory / "whole/src", built.directory / "whole/obj"
    full_source.update(tree, source, _PARTS)
    if not (objects / "build.ninja").exists():
        _configure(built, source, objects)
    packager = ["clang-offload-packager"] * (built.release < 22)
    run("ninja", "-C", objects, f"-j{built.jobs()}", *_PROGRAMS, *packager, show=True)
    _add_llvm(built, objects)
    return source, objects


def _excusing_llvm(runner: Lit, built: DropIn, results: list[Result]) -> list[Result]:
    """The distro's changes to LLVM, such as its default CPUs, fail some of upstream's
    tests. Such a test is skipped if it fails on the distro's own clang too."""
    directory = runner.clang.parents[1] / "test"
    suspects = [
        directory / name
        for result in results
        if result.failed and "Assertion `" not in result.output
        if f"clang/test/{(name := result.name.partition(' :: ')[2])}"
        not in files.new_files()
    ]
    stock = {"CLANG": str(built.llvm_prefix / "bin/clang")}
    excused = {r.name for r in runner.run(suspects, env=stock) if r.failed}
    reason = "it fails on the distro's unpatched clang too"
    return [
        Result(r.name, "SKIPPED", reason) if r.name in excused else r for r in results
    ]


def check(tree: WorkTree, built: DropIn, options: list[str], tally: Tally) -> None:
    source, objects = build(tree, built)
    say("Running upstream's tests, and the patches' among them")
    runner = Lit(objects / "bin/clang", objects / "project-tests")
    tests = [
        objects / path.relative_to(source / "clang")
        for pattern in _UPSTREAM_TESTS
        for path in sorted(source.glob(f"clang/test/{pattern}"))
        if path.suffix != ".h"
    ]
    results = _excusing_llvm(runner, built, runner.run(tests, *options))
    lit.count(results, tally, " (whole build)")
    ours = [lit.TESTS / suite for suite in _OUR_SUITES]
    results = runner.run(ours, f"-Ddropin={built.directory}", *options)
    lit.count(results, tally, " (whole build)")
