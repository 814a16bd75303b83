# RUN: %{python} %s
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import LINES, NEW_FILE, SOURCE, StackTest, contents, edit, write

FIRST_RECORD = f"""\
diff --git a/{SOURCE} b/{SOURCE}
index 1234567..89abcde 100644
--- a/{SOURCE}
+++ b/{SOURCE}
@@ -1,4 +1,4 @@
-line 1
+one
 line 2
 line 3
 line 4
diff --git a/{NEW_FILE} b/{NEW_FILE}
new file mode 100644
index 0000000..3e75765
--- /dev/null
+++ b/{NEW_FILE}
@@ -0,0 +1 @@
+new
"""


class Packagers(StackTest):
    def test_export_brings_dependencies_and_repeats_itself(self):
        one, two = self.scratch / "one", self.scratch / "two"
        lines = self.stack("export", "--only", "second", one, "--recipe", "rpm")
        self.assertEqual(
            lines, "Patch201: 0001-first.patch\nPatch202: 0002-second.patch\n"
        )
        lines = self.stack("export", two, "--recipe", "conda", "--only", "second.patch")
        self.assertEqual(
            lines, "      - two/0001-first.patch\n      - two/0002-second.patch\n"
        )
        self.assertEqual(contents(one), contents(two))
        self.assertEqual(
            (one / "series").read_text(), "0001-first.patch\n0002-second.patch\n"
        )

    def test_verify_names_the_patches_that_a_tree_lacks(self):
        tree = self.llvm_tree(22)
        self.stack("verify", tree, fails_with="has 0 of 3 patches")
        self.stack("apply", "--only", "second", tree)
        before = contents(tree)
        self.stack("verify", tree, fails_with="missing       third\n")
        self.assertIn("has 2 of 2", self.stack("verify", "--group", "fixes", tree))
        self.assertEqual(contents(tree), before)
        (tree / NEW_FILE).unlink()
        self.stack("verify", "--only", "first", tree, fails_with="missing       first")

    def test_a_tree_with_no_version_needs_to_be_told_it(self):
        tree = self.llvm_tree(22)
        self.stack("apply", "--llvm", 21, tree, fails_with="is LLVM 22, not 21")
        (tree / "cmake/Modules/LLVMVersion.cmake").unlink()
        self.stack("apply", tree, fails_with="no version in")
        self.stack("apply", "--llvm", 22, tree)
        self.assertIn("has 3 of 3", self.stack("verify", "--llvm", 22, tree))

    def exported(self, *options):
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        self.stack("export", *options, out)
        return re.findall(r"\d-(\w+)", (out / "series").read_text())

    def test_patches_are_chosen_by_group_and_by_what_they_change(self):
        self.assertEqual(self.exported("--group", "speed"), ["third"])
        both = self.exported("--group=speed", "--only=first")
        self.assertEqual(both, ["first", "third"])
        tree = self.llvm_tree(22)
        self.stack("apply", "--group", "fixes", tree)
        self.assertRegex((tree / SOURCE).read_text(), "(?s)five\nsix\n.*line 30")

        edit(self.patch("first"), "Forwarded:", "Behavior-Change: Five.\nForwarded:")
        self.assertEqual(self.exported("--no-behavior-changes"), ["third"])
        refused = ["--no-behavior-changes", "--only=second", tree]
        self.stack("apply", *refused, fails_with="needs first, which changes behavior")

    def test_export_can_write_one_projects_part(self):
        write(self.src / "llvm/New.h", "new\n")
        self.commit("both", "line 15\n", "fifteen\n", "Change: none\n")
        self.stack("save")
        self.stack("export", "--project", "llvm", self.scratch / "llvm")
        part = contents(self.scratch / "llvm")
        self.assertEqual(part["series"], b"0001-both.patch\n")
        changed = re.findall(rb"\+\+\+ b/(.*)", part["0001-both.patch"])
        self.assertEqual(changed, [b"llvm/New.h"])

    def test_export_refuses_unknown_names_and_other_files(self):
        out = self.scratch / "out"
        self.stack("export", "--only", "secnod", out, fails_with="nearest are second")
        write(out / "series", "mine\n")
        self.stack("export", out, fails_with="already holds series")
        self.assertEqual(contents(out), {"series": b"mine\n"})

    def test_apply_notices_what_is_there_and_undoes_in_steps(self):
        tree = self.llvm_tree(22)
        self.git("init", tree=self.scratch)  # git apply skips paths in a subfolder.
        pristine = contents(tree)
        self.stack("apply", tree, "--only", "second")
        partly = contents(tree)
        output = self.stack("apply", tree)
        self.assertRegex(output, r"already there +first\n.*second\napplied +third")
        for name in (SOURCE, NEW_FILE):
            self.assertEqual((tree / name).read_text(), (self.src / name).read_text())
        self.assertNotIn("applied", self.stack("apply", tree))

        for state in (partly, pristine):
            self.stack("apply", "--undo", tree)
            self.assertEqual(contents(tree), state)
        self.stack("apply", "--undo", tree, fails_with="no record")

    def test_apply_is_all_or_nothing(self):
        tree = self.llvm_tree(22, LINES.replace("line 30", "changed"))
        before = contents(tree)
        self.stack("apply", tree, fails_with=f"{SOURCE} was edited, or is from")
        self.assertEqual(contents(tree), before)
        self.stack("apply", self.llvm_tree(17), fails_with="no series for LLVM 17")

    def test_apply_leaves_out_polly_if_the_tree_does(self):
        polly = "polly/lib/CMakeLists.txt"
        whole = self.llvm_tree(22)
        write(whole / polly, "old\n")
        self.stack("checkout", "--source", whole)
        write(self.src / polly, "new\n")
        self.commit("polly", "", "", "Change: build-only\n")
        self.stack("save")
        self.assertRegex(self.stack("apply", self.llvm_tree(22)), "left out +polly")
        self.stack("apply", whole)
        self.assertEqual((whole / polly).read_text(), "new\n")

    def test_undo_keeps_later_edits(self):
        tree = self.llvm_tree(22)
        self.stack("apply", tree)
        edit(tree / SOURCE, "thirty", "mine")
        before = contents(tree)
        self.stack("apply", "--undo", tree, fails_with="nothing was undone")
        self.assertEqual(contents(tree), before)

    def test_the_file_that_is_in_the_way_is_named(self):
        tree = self.llvm_tree(22)
        self.stack("apply", tree)
        edit(tree / NEW_FILE, "true", "mine")
        output = self.stack("apply", tree, fails_with=f"{NEW_FILE} was edited")
        self.assertNotIn(SOURCE, output)
        (tree / NEW_FILE).unlink()
        self.stack("apply", tree, fails_with="first is only partly there")
        self.stack("apply", "--undo", tree, fails_with=f"{NEW_FILE} is missing")

        tree = self.llvm_tree(22, LINES.replace("\n", "\r\n"))
        self.stack("apply", tree, fails_with=f"{SOURCE} has CRLF line ends")

    def test_undo_cannot_take_only_some_patches(self):
        tree = self.llvm_tree(22)
        self.stack("apply", tree)
        before = contents(tree)
        undo = [self.repo / "utils/stack", "apply", "--undo", tree, "--only", "third"]
        done = subprocess.run(undo, capture_output=True, text=True)
        self.assertIn("no choice of patches", done.stderr)
        self.assertEqual((done.returncode, contents(tree)), (2, before))

    def test_a_record_of_the_first_release_is_undone(self):
        tree = self.llvm_tree(22)
        pristine = contents(tree)
        edit(tree / SOURCE, "line 1\n", "one\n")
        write(tree / NEW_FILE, "new\n")
        write(tree / ".clang-offload-patches.000.undo", FIRST_RECORD)
        self.stack("apply", "--undo", tree)
        self.assertEqual(contents(tree), pristine)

    def test_try_reports_on_a_release_that_has_no_series(self):
        tree = self.llvm_tree(99, LINES.replace("line 5\n", "newer\n"))
        before = contents(tree)
        output = self.stack("try", tree, fails_with="with the series for 22")
        self.assertRegex(
            output, r"conflicts +first: .*\nconflicts +second: .*needs first.*\napplies"
        )
        self.assertEqual(contents(tree), before)


unittest.main()
