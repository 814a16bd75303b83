"""Where things are in the repository, and how its text files are handled."""

from pathlib import Path

from .process import Failure

ROOT = Path(__file__).resolve().parents[2]
PATCHES = ROOT / "patches"
BUILD = ROOT / "build"
DOWNLOADS = BUILD / "downloads"
NEW_FILE_DIRECTORIES = ("clang", "llvm")
DEFAULT_RELEASE = 22
MAX_TEXT_BYTES = 16 << 20


def release_directory(release: int) -> Path:
    return BUILD / f"llvm-{release}"


def distro_prefix(release: int) -> Path:
    return Path(f"/usr/lib/llvm-{release}")


def shown(path: Path) -> str:
    return str(path.relative_to(ROOT) if path.is_relative_to(ROOT) else path)


def new_files() -> list[str]:
    """The files that upstream lacks, by their upstream paths."""
    return sorted(
        shown(path)
        for directory in NEW_FILE_DIRECTORIES
        for path in (ROOT / directory).rglob("*")
        if path.is_file()
    )


def read(path: Path) -> str:
    if path.stat().st_size > MAX_TEXT_BYTES:
        raise Failure(f"{shown(path)} is over the limit of 16 MiB")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise Failure(f"{shown(path)} is not UTF-8: {error}") from error


def holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()


def write(path: Path, text: str) -> bool:
    """Replaces a file in one step, and returns whether it changed."""
    if holds(path, text):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(text.encode())
    partial.replace(path)
    return True
