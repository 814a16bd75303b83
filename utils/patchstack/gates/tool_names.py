"""Finding CHECK lines that allow only one spelling of a tool's name.

On Windows, a tool beside clang is printed as 'lld' and one from PATH as
'lld.exe', so such a line passes or fails by what is installed.
"""

import re
from collections.abc import Iterator

from .. import files

_TOOL = (
    r"(?:clang-[a-z-]+|llvm-[a-z-]+|(?:ld\.)?lld(?:-link)?|ld|link|ar"
    r"|ptxas|nvlink|fatbinary)"
)
# What may follow the name, such as a version, and then the closing quote.
_QUOTED_TOOL = re.compile(
    rf'(?<![\w.-]){_TOOL}(?P<end>(?:\.exe|\{{\{{(?:(?!\}}\}}).)*\}}\}})*)"'
)
_BOTH_SPELLINGS = re.compile(r"\\?\.exe\)\?|[.\]]\*")
_CHECK_LINE = re.compile(r"(?://)? *(?!RUN|(?:RE)?DEFINE)[A-Z][\w-]*:(.*)")


def faults_in(text: str) -> Iterator[tuple[int, str]]:
    """The number of each such line, with the name as it is written there."""
    for number, line in enumerate(text.splitlines(), 1):
        if check := _CHECK_LINE.match(line):
            for tool in _QUOTED_TOOL.finditer(check[1]):
                if not _BOTH_SPELLINGS.search(tool["end"]):
                    yield number, tool[0]


def one_spelling_checks() -> Iterator[str]:
    for name in files.new_files():
        if name.startswith("clang/test/"):
            for number, tool in faults_in(files.read(files.ROOT / name)):
                yield f"{name}:{number}: {tool} needs {{{{(\\.exe)?}}}}"
