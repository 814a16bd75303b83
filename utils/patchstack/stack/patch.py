"""The patch file format: a mail header, a message and one diff per file."""

import re
from dataclasses import dataclass, replace

from .. import files
from ..process import Failure

_FORMAT = re.compile(
    r"From: (?P<author>[^\n]+)\nSubject: (?P<message>.+?)\n---\n(?P<diff>diff .*)",
    re.DOTALL,
)
_NOT_LIT_TESTS = re.compile(r"/Inputs/|/lit\.local\.cfg$")


@dataclass(frozen=True)
class FileDiff:
    path: str
    text: str

    @property
    def is_new(self) -> bool:
        return self.text.split("\n", 2)[1].startswith("new file")

    @property
    def project(self) -> str:
        return self.path.partition("/")[0]

    @staticmethod
    def creating(path: str, content: str) -> "FileDiff":
        if not content:
            raise Failure(f"{path} is empty, and dpkg-source drops empty files")
        lines = content.removesuffix("\n").split("\n")
        return FileDiff(
            path,
            f"diff --git a/{path} b/{path}\nnew file mode 100644\n"
            f"--- /dev/null\n+++ b/{path}\n@@ -0,0 +1,{len(lines)} @@\n"
            + "".join(f"+{line}\n" for line in lines),
        )


def split_diff(diff: str) -> tuple[FileDiff, ...]:
    """Splits git's output by file, without the hashes that would churn."""
    parts = []
    for text in re.split(r"^(?=diff --git )", diff, flags=re.MULTILINE)[1:]:
        header = re.match(r"diff --git a/(\S+) b/\1\n", text)
        if not header:
            raise Failure(f"cannot read the path in: {text.splitlines()[0]}")
        parts.append(FileDiff(header[1], re.sub(r"(?m)^index .*\n", "", text)))
    return tuple(sorted(parts, key=lambda part: (part.is_new, part.path)))


@dataclass(frozen=True)
class Patch:
    name: str
    author: str
    message: str
    diffs: tuple[FileDiff, ...]

    @staticmethod
    def parse(name: str, text: str) -> "Patch":
        match = _FORMAT.fullmatch(text)
        if not match:
            raise Failure(
                f"patch {name} is malformed: expected 'From:' and 'Subject:' "
                "lines, a message, a '---' line and a git diff"
            )
        diffs = split_diff(match["diff"].removesuffix("\n") + "\n")
        return Patch(name, match["author"], match["message"].strip(), diffs)

    def malformed(self, reason: str) -> Failure:
        return Failure(f"patch {self.name} is malformed: {reason}")

    def render(self) -> str:
        return f"From: {self.author}\nSubject: {self.message}\n---\n{self.diff}"

    @property
    def diff(self) -> str:
        return "".join(part.text for part in self.diffs)

    @property
    def subject(self) -> str:
        return self.message.partition("\n")[0]

    def trailers(self, key: str) -> list[str]:
        last_paragraph = re.sub(r"\n +", " ", self.message.rpartition("\n\n")[2])
        return re.findall(rf"(?m)^{key}: *(.+)$", last_paragraph)

    @property
    def group(self) -> str:
        return " ".join(self.trailers("Group"))

    @property
    def depends(self) -> list[str]:
        return re.findall(r"[^\s,]+", " ".join(self.trailers("Depends")))

    @property
    def edits(self) -> tuple[FileDiff, ...]:
        return tuple(part for part in self.diffs if not part.is_new)

    @property
    def creations(self) -> tuple[FileDiff, ...]:
        return tuple(part for part in self.diffs if part.is_new)

    @property
    def new_files(self) -> list[str]:
        return [part.path for part in self.creations]

    @property
    def lit_tests(self) -> list[str]:
        """The lit tests that this patch adds, relative to clang/test."""
        return [
            path.removeprefix("clang/test/")
            for path in self.new_files
            if path.startswith("clang/test/") and not _NOT_LIT_TESTS.search(path)
        ]

    @property
    def has_unit_tests(self) -> bool:
        return any("/unittests/" in path for path in self.new_files)

    def with_current_files(self) -> "Patch":
        """This patch, with its new files as they are in the repository now."""
        created = []
        for path in self.new_files:
            if not (files.ROOT / path).is_file():
                raise Failure(f"patch {self.name} adds {path}, which is missing")
            created.append(FileDiff.creating(path, files.read(files.ROOT / path)))
        return replace(self, diffs=self.edits + tuple(created))
