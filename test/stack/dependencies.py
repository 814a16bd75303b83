# RUN: %{python} %s
import unittest

from harness import SOURCE, StackTest, edit

REFACTORING = "Change: none\n"


class Dependencies(StackTest):
    def test_neighboring_patches_apply_without_each_other(self):
        self.commit("near", "line 32\n", "thirty-two\n", REFACTORING)
        self.stack("save")
        self.stack("check")
        tree = self.llvm_tree(22)
        self.stack("apply", "--only", "near", tree)
        self.assertIn("line 30\nline 31\nthirty-two\n", (tree / SOURCE).read_text())

    def test_a_missing_dependency_is_reported(self):
        edit(self.patch("second"), "Depends: first\n", "")
        self.stack("check", fails_with="with only its 'Depends:'")

    def test_a_small_fix_may_take_three_patches(self):
        self.commit("fourth", "line 12\n", "12\n", f"Depends: second\n{REFACTORING}")
        self.stack("save")
        self.stack("check")
        self.commit("fifth", "line 20\n", "20\n", f"Depends: fourth\n{REFACTORING}")
        self.stack("save")
        self.stack("check", fails_with="fifth takes 4 patches; the limit is 3")

    def test_any_patch_may_take_twelve(self):
        def add(number):
            needs = f"Depends: {f'large{number - 1}' if number > 3 else 'second'}\n"
            old = f"line {number * 2 + 3}\n"
            self.commit(f"large{number}", old, old + "new\n" * 11, needs + REFACTORING)

        for number in range(3, 13):
            add(number)
        self.stack("save")
        self.stack("check")
        add(13)
        self.stack("save")
        self.stack("check", fails_with="takes 13 patches; the limit is 12")

    def test_only_a_refactoring_may_be_rewritten(self):
        self.commit("again", "thirty\n", "30\n", f"Depends: third\n{REFACTORING}")
        self.stack("save")
        self.stack("check")
        self.commit("undo", "five\n", "5\n", f"Depends: second\n{REFACTORING}")
        self.stack("save")
        self.stack("check", fails_with="undo removes lines that first added")


unittest.main()
