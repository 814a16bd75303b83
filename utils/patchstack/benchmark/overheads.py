"""What the patches cost: instructions, search time and memory."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..dropin.builder import DropIn
from ..process import Word, attempt, say
from . import workloads


def _instructions(built: DropIn, directory: Path) -> Iterator[str]:
    for args in ("-c plain.c", "-O2 -c plain.cpp", "-### plain.c"):
        counts = []
        for prefix in (built.llvm_prefix, built.directory):
            callgrind = ("valgrind", "--tool=callgrind", "--trace-children=yes")
            done = attempt(
                *callgrind, prefix / "bin/clang", *args.split(), cwd=directory
            )
            counts.append(sum(map(int, re.findall(r"Collected : (\d+)", done.stderr))))
        ratio = counts[1] / counts[0]
        yield f"| Instructions of `clang {args}`, ours / stock | {ratio:.3f} |"


def _least_milliseconds(*command: Word, path: str) -> float:
    times = []
    for _ in range(30):
        started = time.perf_counter()
        attempt(*command, env={"PATH": path, "CUDA_HOME": "", "CUDA_PATH": ""})
        times.append(time.perf_counter() - started)
    return 1000 * min(times)


def _searches(built: DropIn, directory: Path) -> Iterator[str]:
    """-v searches once for each SDK, and --version for neither."""
    for entries in (0, 1000, 10000):
        root = directory / f"root{entries}"
        for number in range(entries):
            (root / f"usr/local/cuda-{number}.0").mkdir(parents=True)
            (root / f"opt/rocm-{number}.0").mkdir(parents=True)
        path = ":".join([*(f"/p/{n}" for n in range(entries)), os.environ["PATH"]])
        with_search, without = (
            _least_milliseconds(built.clang, f"--sysroot={root}", flag, path=path)
            for flag in ("-v", "--version")
        )
        yield (
            f"| Searching for both SDKs, with {entries} more entries in each of PATH, "
            f"`/usr/local` and `/opt` | {with_search - without:.1f} ms |"
        )


def _resident_pages(pid: int) -> int:
    """Of a process and its descendants, any of which may end while we look."""
    pages = 0
    with suppress(OSError):
        pages += int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            pages += sum(map(_resident_pages, map(int, children.read_text().split())))
    return pages


def _memory(built: DropIn, directory: Path) -> str:
    peaks = []
    for jobs in (1, 2):
        gpus = ",".join(workloads.CUDA_GPUS[:4])
        args = f"-w -O3 -c k0.cu --offload-arch={gpus} --offload-jobs={jobs}"
        compiler = subprocess.Popen([built.clang, *args.split()], cwd=directory)
        peaks.append(0)
        while compiler.poll() is None:
            peaks[-1] = max(peaks[-1], _resident_pages(compiler.pid))
            time.sleep(0.005)
    return f"| Peak memory for 4 GPUs, two jobs / one | {peaks[1] / peaks[0]:.2f} |"


def rows(built: DropIn, directory: Path) -> Iterator[str]:
    if shutil.which("valgrind"):
        yield from _instructions(built, directory)
    else:
        say("Skipping the instruction counts: there is no valgrind")
    yield from _searches(built, directory)
    if shutil.which("nvcc"):
        yield _memory(built, directory)
