"""Running lit, and reading its results."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files
from ..process import Failure, attempt, run
from ..stack.patch import Patch
from .tally import Tally

TESTS = files.ROOT / "test"


@dataclass(frozen=True)
class Result:
    name: str
    code: str
    output: str

    @property
    def passed(self) -> bool:
        return self.code in ("PASS", "XFAIL")

    @property
    def skipped(self) -> bool:
        return self.code in ("UNSUPPORTED", "SKIPPED")

    @property
    def failed(self) -> bool:
        return not self.passed and not self.skipped

    @property
    def excerpt(self) -> str:
        """The end of the output, where the failing command is."""
        return "\n".join(line[:300] for line in self.output.splitlines()[-60:])


def shipped_tests(patches: Iterable[Patch]) -> list[Path]:
    return [TESTS / "shipped" / test for patch in patches for test in patch.lit_tests]


class Lit:
    """Runs tests against one clang, with the LLVM tools that match it."""

    def __init__(self, clang: Path, scratch: Path):
        found = shutil.which(clang)
        if not found:
            raise Failure(f"{clang} is not a program")
        self.clang = Path(found).resolve()
        self.scratch = scratch
        version = run(self.clang, "--version")
        if not (match := re.search(r"clang version (\d+)", version)):
            raise Failure(f"{clang} is not a clang: its --version does not say so")
        self.release = int(match[1])

    def require_working(self) -> None:
        """Keeps a fault of the setup from being taken for one of clang's."""
        for result in self.run([TESTS / "setup"]):
            if not result.passed:
                raise Failure(f"the tests cannot run here:\n{result.excerpt}")

    def _tool(self, *names: str) -> Path:
        distro_tools = files.distro_prefix(self.release) / "bin"
        for path in (f"{self.clang.parent}:{distro_tools}", None):
            for name in names:
                if found := shutil.which(name, path=path):
                    return Path(found)
        raise Failure(f"the tests need {names[0]}, from llvm-{self.release}-tools")

    def run(
        self, tests: Sequence[Path], *options: str, env: Mapping[str, str] | None = None
    ) -> list[Result]:
        if not tests:
            return []
        with tempfile.TemporaryDirectory() as directory:
            report = Path(directory, "report.json")
            done = attempt(
                self._tool("lit", "llvm-lit"),
                "--output",
                report,
                *options,
                f"-Dclang={self.clang}",
                f"-Dscratch={self.scratch}",
                f"-Dtools={self._tool('FileCheck').parent}",
                *tests,
                env=env,
            )
            if "filter did not match any tests" in done.stderr:
                return []
            # lit only warns about a path that names no test.
            if not report.exists() or "contained no tests" in done.stderr:
                raise Failure(f"lit did not run every test:\n{done.stderr}")
            entries = json.loads(files.read(report))["tests"]
        return [
            Result(entry["name"], entry["code"], entry.get("output", ""))
            for entry in entries
            if entry["code"] != "EXCLUDED"
        ]


def count(results: list[Result], tally: Tally, variant: str = "") -> None:
    for result in results:
        if result.skipped:
            reason = re.sub(r"^Test ", "", result.output.strip())
            if re.search(r"features: conda-[^,]*$", reason):
                reason += " (--sdks installs it)"
            tally.skip(result.name + variant, reason)
        else:
            tally.record(result.name + variant, [result.excerpt] * result.failed)
