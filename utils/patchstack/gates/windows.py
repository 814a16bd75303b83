"""Cross-building a driver-only clang.exe, and running tests on it under wine."""

import os
from pathlib import Path

from .. import debian, files
from ..dropin.builder import DropIn
from ..process import attempt, run, say
from ..stack import full_source, series
from ..stack.worktree import WorkTree
from . import lit
from .lit import Lit
from .tally import Tally

_PACKAGES = ["g++-mingw-w64-x86-64-posix", "wine", "wine64"]
_PROJECTS = ("cmake", "llvm", "clang", "libc", "third-party")
_TARGET = "x86_64-w64-mingw32"


def _configure(built: DropIn, source: Path, objects: Path) -> None:
    tools = built.llvm_prefix / "bin"
    settings = {
        "CMAKE_SYSTEM_NAME": "Windows",
        "CMAKE_BUILD_TYPE": "Debug",
        # This is how the C++ library was built, by GCC.
        "CMAKE_CXX_FLAGS_DEBUG": "-w -femulated-tls",
        "CMAKE_C_COMPILER": tools / "clang",
        "CMAKE_CXX_COMPILER": tools / "clang++",
        "CMAKE_C_COMPILER_TARGET": _TARGET,
        "CMAKE_CXX_COMPILER_TARGET": _TARGET,
        "CMAKE_RC_COMPILER": f"{_TARGET}-windres",
        "CMAKE_OPTIMIZE_DEPENDENCIES": "ON",
        "LLVM_USE_LINKER": "lld",
        "LLVM_HOST_TRIPLE": _TARGET,
        "LLVM_DEFAULT_TARGET_TRIPLE": _TARGET,
        # As with MSVC. It is the harder case for the tests.
        "LLVM_WINDOWS_PREFER_FORWARD_SLASH": "OFF",
        "LLVM_TARGETS_TO_BUILD": "",
        "LLVM_ENABLE_PROJECTS": "clang",
        "LLVM_EXTERNAL_PROJECTS": "driver",
        "LLVM_EXTERNAL_DRIVER_SOURCE_DIR": lit.TESTS / "windows/Inputs",
        "LLVM_NATIVE_TOOL_DIR": tools,
        "LLVM_TABLEGEN": tools / "llvm-tblgen",
        "CLANG_TABLEGEN": tools / "clang-tblgen",
        "LLVM_DISABLE_ASSEMBLY_FILES": "ON",
        **{f"LLVM_INCLUDE_{part}": "OFF" for part in ("TESTS", "BENCHMARKS")},
        **{f"LLVM_ENABLE_{name}": "OFF" for name in ("ZLIB", "ZSTD", "LIBXML2")},
    }
    options = [f"-D{name}={value}" for name, value in settings.items()]
    run("cmake", "-GNinja", "-S", source / "llvm", "-B", objects, *options)


def _build(tree: WorkTree, built: DropIn, directory: Path) -> Path:
    say("Building the driver for Windows")
    debian.install(_PACKAGES)
    source, objects = directory / "src", directory / "obj"
    full_source.update(tree, source, _PROJECTS)
    if not (objects / "build.ninja").exists():
        _configure(built, source, objects)
    run("ninja", "-C", objects, f"-j{built.jobs()}", "driver-only")
    return objects / "bin/driver-only.exe"


def check(tree: WorkTree, built: DropIn, filters: list[str], tally: Tally) -> None:
    directory = built.directory / "windows"
    driver = _build(tree, built, directory)
    tests = [
        lit.TESTS / "shipped" / name
        for patch in series.stored(built.release)
        for name in patch.lit_tests
        if "-###" in files.read(files.ROOT / "clang/test" / name)
    ]

    say("Running the tests under wine")
    os.environ["WINEPREFIX"] = str(directory / "wine")
    run("wineboot", "--init")
    try:
        runner = Lit(built.clang, directory / "test")
        results = runner.run(
            [*tests, lit.TESTS / "windows"], f"-Dwine={driver}", *filters
        )
        lit.count(results, tally, " (wine)")
    finally:
        attempt("wineserver", "--kill")
