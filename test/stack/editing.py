# RUN: %{python} %s
# END.
import random
import shutil
import unittest

from harness import LINES, NEW_FILE, SOURCE, StackTest, contents, edit, write


class Editing(StackTest):
    def test_the_loop_changes_no_byte(self):
        before = contents(self.repo / "patches")
        shutil.rmtree(self.repo / "build")
        self.work_tree(22, "moved down\n" + LINES)
        for command in ("refresh", "save", "checkout", "check"):
            self.stack(command)
        self.assertEqual(contents(self.repo / "patches"), before)
        self.assertIn("second  [Driver] Do second", self.stack("list"))

    def test_new_files_round_trip_whatever_they_hold(self):
        pieces = [
            "diff --git a/x b/x",
            "--- a/x",
            "@@ -1 +1 @@",
            "---",
            "",
            "é ",
            "index 1..2",
            "From: me",
            "\\ No newline",
            "\t",
            "\f",
        ]
        choose = random.Random(1).choices
        for _ in range(3):
            text = "".join(f"{line}\n" for line in choose(pieces, k=40))
            write(self.repo / NEW_FILE, text)
            self.stack("check", fails_with="patches/first.patch is stale")
            for command in ("refresh", "checkout", "save", "check"):
                self.stack(command)
            self.assertEqual((self.src / NEW_FILE).read_text(), text)

    def test_checkout_touches_only_what_changed(self):
        before = (self.src / SOURCE).stat().st_mtime_ns
        write(self.repo / NEW_FILE, "// edited\n")
        self.stack("checkout")
        self.assertEqual((self.src / SOURCE).stat().st_mtime_ns, before)

    def test_checkout_keeps_unsaved_work(self):
        edit(self.src / SOURCE, "line 20", "mine")
        self.assertIn("left as it is", self.stack("checkout"))
        write(self.repo / NEW_FILE, "// edited\n")
        self.stack("checkout", fails_with="unsaved work")
        self.stack("checkout", "--source", self.llvm_tree(22), fails_with="unsaved")
        self.stack("save", fails_with=f"uncommitted changes: {SOURCE}")
        self.git("commit", "--all", "--amend", "--no-edit")
        self.stack("checkout", fails_with="unsaved work")
        self.stack("save")
        self.assertIn("+mine", self.patch("third").read_text())
        self.assertIn("+// edited", self.patch("first").read_text())

    def test_save_overwrites_no_edit_in_the_repository(self):
        self.git("reset", "--hard", "HEAD~2")
        write(self.src / NEW_FILE, "// there\n")
        self.git("commit", "--all", "--amend", "--no-edit")
        write(self.repo / NEW_FILE, "// here\n")
        self.stack("save", fails_with="edited both")
        edit(self.patch("third"), "Why.", "Because.")
        self.stack("save", fails_with="patches/ changed")
        self.assertEqual((self.repo / NEW_FILE).read_text(), "// here\n")

    def test_save_refuses_a_later_edit_to_a_new_file(self):
        write(self.src / NEW_FILE, "// later\n")
        self.git("commit", "--all", "--amend", "--no-edit")
        self.stack("save", fails_with="belongs to first")

    def test_an_interrupted_checkout_recovers(self):
        write(self.repo / NEW_FILE, "// half written\n")
        write(self.src / NEW_FILE, "// half written\n")
        self.assertNotIn("unsaved", self.stack("checkout"))
        shutil.rmtree(self.src)
        write(self.src.with_name("src.partial") / "junk", "")
        self.assertFalse((self.work_tree(22) / "junk").exists())

    def test_a_conflict_is_named_and_changes_nothing(self):
        before = (self.src / SOURCE).read_text()
        edit(self.patch("third"), " line 29", " other")
        self.stack("checkout", fails_with=f"third does not apply: {SOURCE}, hunk #1")
        self.assertEqual((self.src / SOURCE).read_text(), before)

    def test_files_saved_on_windows_are_read(self):
        for path in (self.patch("first"), self.repo / "patches/llvm-22.series"):
            write(path, "\ufeff" + path.read_text().replace("\n", "\r\n"))
        self.stack("checkout")
        self.assertIn("five\nsix\n", (self.src / SOURCE).read_text())

    def test_check_finds_each_fault(self):
        write(self.repo / "clang/stray.h", "x\n")
        shutil.copy(self.patch("third"), self.patch("unlisted"))
        third = self.patch("third").read_text().replace("Change: none\n", "")
        write(self.patch("third"), third.replace(SOURCE, "clang/include/Options.td"))
        edit(self.patch("first"), "Forwarded: no", "Forwarded: no\nDepends: third")
        edit(self.patch("second"), "Group: fixes", "Group: odd")
        edit(self.patch("third"), "Upstream: candidate", "Upstream: distro-only")
        output = self.stack("check", fails_with="stray.h belongs to no patch")
        for fault in (
            "unlisted.patch is in no series",
            "third has no lit test",
            "part of the ABI",
            "first depends on third",
            "second needs a 'Group:'",
            "third needs 'Upstream: candidate'",
        ):
            self.assertIn(fault, output)
        write(self.repo / NEW_FILE, "")
        self.stack("check", fails_with="is empty")

    def test_the_wrong_source_is_refused(self):
        self.stack("checkout", "--source", self.llvm_tree(21), fails_with="is LLVM 21")
        self.stack("checkout", "--source", self.scratch, fails_with="not an LLVM tree")

    def test_a_check_line_must_allow_both_spellings_of_a_tool(self):
        def with_line(line):
            write(self.repo / NEW_FILE, f"// RUN: true\n{line}\n")
            self.stack("refresh")

        for line in ('// CHECK: "{{.*}}lld" "-m"', '// A-NEXT: bin/ptxas.exe"'):
            with_line(line)
            self.stack("check", fails_with=f"{NEW_FILE}:2: ")
        for line in ('// CHECK: lld{{(-1)?}}{{(\\.exe)?}}"', '// RUN: "bin/ld"'):
            with_line(line)
            self.stack("check")


unittest.main()
