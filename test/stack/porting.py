# RUN: %{python} %s
import shutil
import unittest

from harness import LINES, SOURCE, StackTest, edit, write


class Porting(StackTest):
    def series(self):
        return (self.repo / "patches/llvm-21.series").read_text().split()

    def test_a_patch_is_shared_unless_it_needs_a_merge(self):
        self.work_tree(21, LINES.replace("line 28\n", "older\n"))
        self.stack("port", "--llvm", 21, "third")
        self.stack("port", "--llvm", 21, "second", "first")
        self.assertEqual(
            self.series(), ["first.patch", "second.patch", "llvm-21/third.patch"]
        )
        self.stack("check", "--llvm", 21)

        edit(self.patch("third"), "Why.", "Because.")
        self.stack("refresh")
        self.assertIn("Because.", self.patch("llvm-21/third").read_text())

    def test_a_conflict_waits_for_a_person(self):
        old = self.work_tree(21, LINES.replace("line 5\n", "older\n"))
        self.stack("port", "--llvm", 21, "first", "third", fails_with="first conflicts")
        self.stack("save", "--llvm", 21, fails_with="finish")
        self.assertEqual(self.series(), [])
        write(old / SOURCE, LINES.replace("line 5\n", "older five\n"))
        self.git("add", "--all", tree=old)
        self.git("cherry-pick", "--continue", tree=old)
        self.stack("port", "--llvm", 21)
        self.assertEqual(self.series(), ["llvm-21/first.patch", "third.patch"])

    def test_a_shared_patch_that_stops_applying_is_merged(self):
        old = self.work_tree(21, LINES.replace("line 18\n", "older\n"))
        self.stack("port", "--llvm", 21, "third")
        edit(self.src / SOURCE, "line 20\n", "twenty\n")
        self.git("commit", "--all", "--amend", "--no-edit")
        self.stack("save")
        self.stack("check", "--llvm", 21, fails_with="third does not apply")
        self.stack("port", "--llvm", 21)
        self.assertIn("older\nline 19\ntwenty\n", (old / SOURCE).read_text())

    def test_a_needless_variant_is_rejected(self):
        self.work_tree(21)
        (self.repo / "patches/llvm-21").mkdir()
        shutil.copy(self.patch("third"), self.patch("llvm-21/third"))
        write(self.repo / "patches/llvm-21.series", "llvm-21/third.patch\n")
        self.stack("check", "--llvm", 21, fails_with="is not needed")
        self.stack("checkout", "--llvm", 21)
        self.stack("save", "--llvm", 21)
        self.assertEqual(self.series(), ["third.patch"])
        self.stack("check", "--llvm", 21)


unittest.main()
