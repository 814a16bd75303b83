"""Checks a CUDA or HIP program by what it registers and what GPU code it holds.

usage: kernels.py PROGRAM GPU[,GPU...] NAME...

Each NAME has to be part of a name that the program registers. Each registered kernel
or variable has to be defined in the image that it is registered with, for each GPU.
The program has to use the shared runtime of the SDK that the variable SDK names.
"""

import functools
import os
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

SDK = os.environ.get("SDK", "/usr")
CUOBJDUMP = os.environ.get("CUOBJDUMP", f"{SDK}/bin/cuobjdump")
SCRATCH = tempfile.TemporaryDirectory()
FATBIN_MAGIC = struct.pack("<I", 0xBA55ED50)


def _output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@functools.cache
def _recorder():
    library = f"{SCRATCH.name}/recorder.so"
    source = Path(__file__).with_name("recorder.cpp")
    _output("clang++", "-shared", "-fPIC", "-nostdlib++", source, "-o", library)
    return library


def registered(program):
    """Pairs of an image, followed by the rest of its file, and its symbols."""
    program = Path(program).resolve()
    images = {}
    loader = {"LD_PRELOAD": _recorder(), "LD_LIBRARY_PATH": f"{SDK}/lib:{SDK}/lib64"}
    report = _output(program, env=loader)
    for kind, handle, *facts in (line.split("\t") for line in report.splitlines()):
        if kind == "image":
            start, holder = int(facts[0]), Path(facts[1] or program)
            images.setdefault(handle, (holder.read_bytes()[start:], set()))
        else:
            images[handle][1].add(facts[0])
    return list(images.values())


def _code_objects(image, gpu, directory):
    path = directory / "image"
    if image.startswith(FATBIN_MAGIC):
        path.write_bytes(image[: sum(struct.unpack_from("<HQ", image, 6))])
        _output(CUOBJDUMP, "--extract-elf", "all", path, cwd=directory)
        return directory.glob(f"*.{gpu}.cubin")
    path.write_bytes(image)
    code = directory / "code"
    unbundle = ["clang-offload-bundler", "--unbundle", "--type=o", f"--input={path}"]
    _output(*unbundle, f"--output={code}", f"--targets=hip-amdgcn-amd-amdhsa--{gpu}")
    return [code]


def defined(image, gpu):
    with tempfile.TemporaryDirectory() as directory:
        tables = "".join(
            _output("llvm-readelf", "--symbols", code)
            for code in _code_objects(image, gpu, Path(directory))
        )
    return set(re.findall(r"(?m)(?:FUNC|OBJECT|<proc.*>) .* \d+ (\S+)$", tables))


def check(program, gpus, names):
    images = registered(program)
    everything = {symbol for _, symbols in images for symbol in symbols}
    for name in names:
        assert any(name in s for s in everything), f"{name} is not in {everything}"
    for image, symbols in images:
        for gpu in gpus * bool(symbols):
            missing = symbols - defined(image, gpu)
            assert not missing, f"the image for {gpu} lacks {missing}"


if __name__ == "__main__":
    program, gpus, first, *others = sys.argv[1:]
    check(program, gpus.split(","), [first, *others])
