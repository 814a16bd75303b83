"""The formatter and linters, run on the files that this project wrote."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .. import debian, files
from ..dropin.builder import DropIn
from ..process import Word, attempt, say
from .tally import Tally


def _problems(*command: Word) -> list[str]:
    done = attempt(*command, cwd=files.ROOT)
    return [done.stdout + done.stderr] if done.returncode else []


def _tidy(built: DropIn, source: Path) -> list[str]:
    tidy = [f"clang-tidy-{built.release}", "--quiet", "--config-file=.clang-tidy"]
    if source.is_relative_to(files.ROOT / "test"):
        include = f"-isystem{built.llvm_prefix}/include"
        return _problems(*tidy, source, "--", "-std=c++17", include)
    ours = "|".join(name for name in files.new_files() if name.endswith(".h"))
    return _problems(*tidy, "-p", built.directory, f"--header-filter={ours}", source)


def check(built: DropIn, tally: Tally) -> None:
    say("Linting")
    release = built.release
    debian.install(
        [f"clang-format-{release}", f"clang-tidy-{release}", "flake8", "mypy"]
    )

    # lit tests are left out: their comments are commands, and must not wrap.
    shipped = [name for name in files.new_files() if "/test/" not in name]
    fixtures = sorted((files.ROOT / "test").rglob("Inputs/*"))
    code = [
        path
        for path in [*(files.ROOT / name for name in shipped), *fixtures]
        if path.suffix in (".c", ".cpp", ".h", ".cu", ".hip")
    ]
    tally.record(
        "clang-format",
        _problems(f"clang-format-{release}", "--dry-run", "--Werror", *code),
    )

    commands = json.loads(files.read(built.directory / "compile_commands.json"))
    compiled = {Path(command["file"]) for command in commands}
    sources = [built.source / name for name in shipped]
    sources = [path for path in sources if path in compiled]
    sources += [path for path in fixtures if path.suffix == ".cpp"]
    with ThreadPoolExecutor(built.jobs()) as pool:
        found = pool.map(lambda source: _tidy(built, source), sources)
    tally.record("clang-tidy", [problem for part in found for problem in part])

    scripts = [path for path in (files.ROOT / "utils").iterdir() if path.is_file()]
    tally.record("flake8", _problems("flake8", "utils", "test", "clang", *scripts))
    tally.record("mypy", _problems("mypy", "--strict", "utils/patchstack"))
