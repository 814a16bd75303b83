"""A scratch copy of the tooling, with toy LLVM trees to patch."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = "clang/lib/Driver/Driver.cpp"
NEW_FILE = "clang/test/Driver/first.c"
LINES = "".join(f"line {number}\n" for number in range(1, 41))
IDENTITY = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "Tester"), ("EMAIL", "tester@example.org"))
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def edit(path, old, new):
    text = path.read_text()
    assert old in text, old
    write(path, text.replace(old, new, 1))


def contents(directory):
    paths = (path for path in directory.rglob("*") if path.is_file())
    return {str(path.relative_to(directory)): path.read_bytes() for path in paths}


class StackTest(unittest.TestCase):
    """Starts with 22's series: 'first', 'second', which needs it, and 'third'."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="stack é, ")
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.repo = self.scratch / "repo"
        shutil.copytree(ROOT / "utils", self.repo / "utils")
        for release in (21, 22):
            write(self.repo / f"patches/llvm-{release}.series", "")
        self.src = self.work_tree(22)

        write(self.src / NEW_FILE, "// RUN: true\n")
        self.commit("first", "line 5\n", "five\n")
        self.commit("second", "line 6\n", "six\n", "Depends: first\nChange: none\n")
        self.commit("third", "line 30\n", "thirty\n", "Change: none\n", "speed")
        self.stack("save")

    def llvm_tree(self, release, text=LINES):
        tree = Path(tempfile.mkdtemp(dir=self.scratch))
        version = f"set(LLVM_VERSION_MAJOR {release})\n"
        write(tree / "cmake/Modules/LLVMVersion.cmake", version)
        write(tree / SOURCE, text)
        return tree

    def work_tree(self, release, text=LINES):
        source = self.llvm_tree(release, text)
        self.stack("checkout", "--llvm", release, "--source", source)
        return self.repo / f"build/llvm-{release}/src"

    def git(self, *args, tree=None):
        env = {**os.environ, **IDENTITY, "GIT_EDITOR": "true"}
        subprocess.run(
            ["git", *args],
            cwd=tree or self.src,
            env=env,
            check=True,
            capture_output=True,
        )

    def commit(self, name, old, new, trailers="", group="fixes"):
        edit(self.src / SOURCE, old, new)
        self.git("add", "--all")
        self.git(
            "commit",
            "-m",
            f"[Driver] Do {name}\n\nWhy.\n\n"
            f"Group: {group}\nUpstream: candidate\n"
            f"Forwarded: no\n{trailers}Patch-Name: {name}\n",
        )

    def stack(self, *args, fails_with=None):
        command = [sys.executable, self.repo / "utils/stack", *map(str, args)]
        done = subprocess.run(command, capture_output=True, text=True)
        output = done.stdout + done.stderr
        self.assertNotIn("Traceback", output)
        self.assertEqual(done.returncode, 1 if fails_with else 0, output)
        self.assertIn(fails_with or "", output)
        return output

    def patch(self, name):
        return self.repo / f"patches/{name}.patch"
