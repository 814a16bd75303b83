# RUN: %{python} %s
import unittest

from harness import LINES, NEW_FILE, SOURCE, StackTest, edit, write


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

        edit(self.patch("llvm-22/third"), "Why.", "Because.")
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
        self.assertEqual(
            self.series(), ["first.patch", "llvm-21/first.patch", "third.patch"]
        )

    def test_a_shared_patch_that_stops_applying_is_merged(self):
        old = self.work_tree(21, LINES.replace("line 18\n", "older\n"))
        self.stack("port", "--llvm", 21, "third")
        edit(self.src / SOURCE, "line 20\n", "twenty\n")
        self.git("commit", "--all", "--amend", "--no-edit")
        self.stack("save")
        self.stack("check", "--llvm", 21, fails_with="third does not apply")
        self.stack("port", "--llvm", 21)
        self.assertIn("older\nline 19\ntwenty\n", (old / SOURCE).read_text())

    def test_a_variant_holds_only_what_differs_and_an_export_is_whole(self):
        edit(self.src / SOURCE, "line 15\n", "fifteen\n")
        write(self.src / "clang/New.h", "new\n")
        self.git("add", "--all")
        self.git("commit", "--amend", "--no-edit")
        self.stack("save")
        # Twenty more lines put the first hunk after where the second is in 22.
        older = "added\n" * 20 + LINES.replace("line 28\n", "older\n")
        old = self.work_tree(21, older)
        self.stack("port", "--llvm", 21, "third")
        self.assertEqual(self.series(), ["third.patch", "llvm-21/third.patch"])
        for variant in ("llvm-21/third", "llvm-22/third"):
            self.assertNotRegex(self.patch(variant).read_text(), "fifteen|New.h")
        self.assertNotIn("thirty", self.patch("third").read_text())

        self.stack("export", "--llvm", 21, self.scratch / "out")
        whole = (self.scratch / "out/0001-third.patch").read_text()
        self.assertRegex(whole, r"(?s)Why.*-32,7 .*fifteen.*-47,7 .*thirty.*New.h")
        self.assertEqual(whole.count(f"+++ b/{SOURCE}"), 1)

        # A change in 22 reaches 21 in the files that they had alike.
        self.stack("checkout")
        write(self.src / "clang/Newer.h", "newer\n")
        self.git("add", "--all")
        self.git("commit", "--amend", "--no-edit")
        self.stack("save")
        self.stack("checkout", "--llvm", 21)
        self.assertTrue((old / "clang/Newer.h").exists())
        self.assertIn("older\nline 29\nthirty\n", (old / SOURCE).read_text())

    def test_hunks_that_become_equal_are_shared_again(self):
        self.work_tree(21, LINES.replace("line 28\n", "older\n"))
        self.stack("port", "--llvm", 21, "third")
        edit(self.patch("llvm-21/third"), "older", "line 28")
        self.stack("check", fails_with="patches/third.patch is stale")
        self.stack("refresh")
        self.assertEqual(self.series(), ["third.patch"])
        self.assertEqual(list((self.repo / "patches").glob("*/*")), [])

    def test_check_limits_variants_and_copies_of_new_files(self):
        for release in (21, 22):
            copy = self.patch("first").read_text() + f"+{release}\n" * 300
            write(self.patch(f"llvm-{release}/other"), copy)
        output = self.stack("check", fails_with="which is over 25%")
        self.assertRegex(output, f"{NEW_FILE} belongs to .* and ")


unittest.main()
