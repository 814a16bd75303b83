"""Builds real programs with each distro's flags, and with each C++ library."""

import argparse
import itertools
import re
import subprocess
import tempfile
from pathlib import Path

import kernels

INPUTS = Path(__file__).parent

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("kind", choices=("cuda", "hip", "openmp"))
parser.add_argument("gpu")
parser.add_argument("--library", action="append", help="the option that chooses one")
parser.add_argument("--all", action="store_true", help="try every combination")
ARGS, SDK = parser.parse_known_args()


def distros():
    text = re.sub(r"(?m)^#.*\n", "", (INPUTS / "distros.txt").read_text())
    return [entry.split() for entry in re.split(r"\n(?=\S)", text)]


def build(flags, directory):
    """Compiles and links in separate commands, as a package's build does."""
    common = ["clang++", f"--offload-arch={ARGS.gpu}", "-Werror"]
    compiling = [flag for flag in flags + SDK if not re.match("-[lL]|-Wl,", flag)]
    source = ["-x", ARGS.kind, INPUTS / "hardened.cu"]
    linking = [flag for flag in flags + SDK if not flag.startswith("-Wp,")]
    if ARGS.kind == "openmp":
        source = ["-fPIC", INPUTS / "hardened-openmp.cpp"]
        linking += ["-shared", "-nostdlib"]
    elif "-fgpu-rdc" in flags:
        linking += ["--offload-link" if ARGS.kind == "cuda" else "--hip-link"]
    for words in (
        [*compiling, "-std=c++20", "-c", *source, "-o", "unit.o"],
        ["unit.o", *linking, "-Wno-unused-command-line-argument", "-o", "program"],
    ):
        subprocess.run([*common, *words], cwd=directory, check=True)
    return Path(directory, "program")


def check_host(program, flags):
    code = subprocess.check_output(["llvm-objdump", "-d", program], text=True)
    entry = re.search(r"(?s)<(main|_Z6launch\w+)>:\n.*?\n\n", code)[0]
    for flag, sign in [
        ("-fcf-protection", "endbr64"),
        ("-fstack-protector", "%fs:0x28"),
    ]:
        assert (sign in entry) == (flag in " ".join(flags)), f"{flag}\n{entry}"


# Without optimization, GCC 15's library turns its assertions on by itself.
every_distro = [*distros(), ["no distro", "-O0"]]
linkages = ["-fno-gpu-rdc", "-fgpu-rdc"] if ARGS.kind != "openmp" else ["-fopenmp"]
variants = list(itertools.product(linkages, ARGS.library))
if ARGS.all:
    cases = itertools.product(every_distro, variants)
else:
    cases = zip(every_distro, itertools.cycle(variants[1:] + variants[:1]))

for (name, *flags), (linkage, library) in cases:
    print(name, linkage, library, flush=True)
    if library.startswith("--gcc-install-dir="):
        # This kind of run path comes before the SDK's own copy of libstdc++.
        flags.append("-Wl,--disable-new-dtags")
        flags.append(f"-Wl,-rpath,{library.partition('=')[2]}")
    with tempfile.TemporaryDirectory() as directory:
        program = build([*flags, linkage, library], directory)
        check_host(program, flags)
        if ARGS.kind == "openmp":
            image = program.read_bytes().partition(b"\x10\xff\x10\xad")[2]
            assert re.search(rb"(?s)\x7fELF.*__omp_offloading_\w+launch", image)
        else:
            kernels.check(program, [ARGS.gpu], ["kernel"])
