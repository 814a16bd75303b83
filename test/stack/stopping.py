# RUN: %{python} %s
# This takes a minute, and nothing in it depends on the release.
# REQUIRES: llvm-22
import itertools
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from harness import NEW_FILE, SOURCE, StackTest, contents, edit

STOP_AT = Path(__file__).parent / "Inputs/stop_at.py"


def state(tree):
    modes = {path.relative_to(tree): path.stat().st_mode for path in tree.rglob("*")}
    return contents(tree), modes


class Stopping(StackTest):
    def setUp(self):
        """Makes a tree with a local edit and an unusual mode, and a patched copy."""
        super().setUp()
        self.pristine = self.llvm_tree(22)
        edit(self.pristine / SOURCE, "line 18\n", "a local edit\n")
        (self.pristine / SOURCE).chmod(0o550)
        self.patched = shutil.copytree(self.pristine, self.scratch / "patched")
        self.stack("apply", self.patched)
        self.tree = self.scratch / "tree"

    def copy(self, start):
        shutil.rmtree(self.tree, ignore_errors=True)
        shutil.copytree(start, self.tree)

    def stop(self, write, how, *options):
        stack = [self.repo / "utils/stack", "apply", *options, self.tree]
        command = [sys.executable, STOP_AT, self.tree, str(write), how, *stack]
        done = subprocess.run(command, capture_output=True, text=True)
        self.assertNotIn("Traceback", done.stderr)
        return done

    def stop_at_every_write(self, how, start, end, *options):
        for write in itertools.count(1):
            self.copy(start)
            done = self.stop(write, how, *options)
            if done.returncode == 99:
                break
            with self.subTest(how=how, write=write):
                self.assertIn("a local edit", (self.tree / SOURCE).read_text())
                if "Nothing was changed" in done.stderr:
                    self.assertEqual(state(self.tree), state(start))
                elif how not in ("ENOSPC", "SIGKILL"):
                    self.assertIn(state(self.tree), [state(start), state(end)])
                if contents(self.tree) != contents(end):
                    self.stack("apply", *options, self.tree)
                self.assertEqual(contents(self.tree), contents(end))
        self.assertGreater(write, 10)

    def test_modes_stay(self):
        self.assertEqual((self.patched / SOURCE).stat().st_mode & 0o777, 0o550)
        self.stack("apply", "--undo", self.patched)
        self.assertEqual(state(self.patched), state(self.pristine))

    def test_an_apply_can_stop_at_any_write(self):
        for how in ("ENOSPC", "SIGHUP", "SIGKILL"):
            self.stop_at_every_write(how, self.pristine, self.patched)

    def test_an_undo_can_stop_at_any_write(self):
        for how in ("ENOSPC", "SIGINT", "SIGKILL"):
            self.stop_at_every_write(how, self.patched, self.pristine, "--undo")

    def test_an_edit_after_a_stop_is_not_overwritten(self):
        for write in itertools.count(1):
            self.copy(self.pristine)
            self.assertNotEqual(self.stop(write, "SIGKILL").returncode, 99)
            if (self.tree / ".clang-offload-patches.committed").exists():
                break
        (self.tree / SOURCE).chmod(0o644)
        edit(self.tree / SOURCE, "line 19\n", "a later edit\n")
        self.stack("apply", self.tree, fails_with="was edited after the last apply")
        self.assertIn("a later edit", (self.tree / SOURCE).read_text())

    def test_a_read_only_directory_stops_an_undo_before_it_changes_anything(self):
        self.copy(self.patched)
        (self.tree / NEW_FILE).parent.chmod(0o555)
        before = state(self.tree)
        stack = [self.repo / "utils/stack", "apply", "--undo", self.tree]
        as_a_user = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
        done = subprocess.run(as_a_user + stack, capture_output=True, text=True)
        self.assertRegex(done.stderr, "Permission denied.*Nothing was changed")
        self.assertEqual(state(self.tree), before)
        (self.tree / NEW_FILE).parent.chmod(0o755)


unittest.main()
