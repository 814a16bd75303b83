import os
import shutil
import signal
import time
from pathlib import Path

from common import SDK, SDKTest, main

TOOLKIT = Path(SDK[0].partition("=")[2])
FAULTS = {"fail": "exit 7", "be killed": "kill -KILL $$", "hang": "exec sleep 60"}


class Failures(SDKTest):
    def with_broken(self, tool, fault):
        """A directory, and options for a toolkit in which one tool has a fault."""
        here = self.directory()
        kit = here / "kit"
        (kit / "bin").mkdir(parents=True)
        for part in ("nvvm", "targets", "bin/ptxas", "bin/nvlink", "bin/fatbinary"):
            (kit / part).symlink_to(TOOLKIT / part)
        (kit / "bin/ld").symlink_to(shutil.which("ld"))
        (kit / "bin" / tool).unlink()
        (kit / "bin" / tool).write_text(
            f"#!/bin/sh\n[ {tool} != ld ] || echo half > out\n"
            f"echo $$ >> pids\n{fault}\n"
        )
        (kit / "bin" / tool).chmod(0o755)
        return here, [
            f"--cuda-path={kit}",
            f"--ld-path={kit}/bin/ld",
            "-fgpu-rdc",
            "-nogpuinc",
            "-x",
            "cuda",
            "bare.cu",
            "-o",
            "out",
        ]

    def test_each_step_fails_is_killed_and_hangs(self):
        for tool in ("ptxas", "nvlink", "fatbinary", "ld"):
            for name, fault in FAULTS.items():
                for jobs in (1, 2):
                    with self.subTest(tool=tool, fault=name, jobs=jobs):
                        self.check(tool, name, fault, jobs)

    def check(self, tool, name, fault, jobs):
        here, args = self.with_broken(tool, fault)
        (here / "bare.cu").write_text("__attribute__((device, used)) void f() {}\n")
        compiler = self.start(here, *args, f"--offload-jobs={jobs}")
        if name == "hang":
            while compiler.poll() is None and not (here / "pids").exists():
                time.sleep(0.01)
            compiler.terminate()
        messages = compiler.communicate(timeout=30)[1]

        if name == "hang":
            self.assertEqual(compiler.returncode, -signal.SIGTERM, messages)
            self.assertNotIn("error", messages)
        else:
            self.assertNotEqual(compiler.returncode, 0)
            self.assertIn(tool, messages)
            self.assertRegex(
                messages, r"(code|status) 7" if name == "fail" else "Killed"
            )
            self.assertNotIn("diagnostic msg", messages)
        self.assertFalse((here / "out").exists())
        self.assertEqual(os.listdir(here / "tmp"), [])
        for pid in (here / "pids").read_text().split():
            self.assertRaises(ProcessLookupError, os.kill, int(pid), 0)


main()
