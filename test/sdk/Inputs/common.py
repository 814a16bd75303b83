"""What the Python tests of real SDKs share: programs, and a way to build them."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

INPUTS = Path(__file__).parent
# The test's RUN line gives the language, then the options that name the SDK.
LANGUAGE, *SDK = sys.argv[1:]
IS_CUDA = LANGUAGE == "cuda"
GPUS = ["--offload-arch=" + ("sm_80,sm_90" if IS_CUDA else "gfx906,gfx1030")]
WHOLE = "whole.cu" if IS_CUDA else "sine.hip"
PARTS = ["main.cu", "scale.cu"] if IS_CUDA else ["sine.hip"]
LIBRARIES = ["-lcudart_static"] if IS_CUDA else []


class SDKTest(unittest.TestCase):
    def directory(self, name="build"):
        """A new directory that holds the programs, and an empty 'tmp'."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        directory = shutil.copytree(INPUTS, Path(scratch.name, name))
        (directory / "tmp").mkdir()
        return directory

    def start(self, directory, *args, **variables):
        return subprocess.Popen(
            ["clang++", *SDK, *GPUS, *map(str, args)],
            cwd=directory,
            env={**os.environ, "TMPDIR": str(directory / "tmp"), **variables},
            stderr=subprocess.PIPE,
            text=True,
        )

    def build(self, directory, *args, status=0, **variables):
        """Returns the diagnostics, having checked that nothing was left behind."""
        compiler = self.start(directory, *args, **variables)
        messages = compiler.communicate()[1]
        self.assertEqual(compiler.returncode, status, f"{args}\n{messages}")
        self.assertEqual(os.listdir(directory / "tmp"), [])
        return messages


def main():
    unittest.main(argv=sys.argv[:1])
