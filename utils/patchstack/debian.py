"""What comes from apt: binary packages, and the source that matches them."""

import functools
import re
import shutil
import tempfile
from pathlib import Path

from . import files
from .process import Failure, Unavailable, as_root, attempt, run, say

TEST_PACKAGES = ["g++", "libgmock-dev", "make", "patch", "quilt", "strace"]


def build_packages(release: int) -> list[str]:
    # LLVM's CMake package wants the last four.
    return (
        (
            "cmake ninja-build git patchelf xz-utils "
            "clang-{n} clang-tools-{n} lld-{n} llvm-{n}-dev llvm-{n}-tools "
            "libclang-{n}-dev libclang-cpp{n}-dev libclang-rt-{n}-dev libomp-{n}-dev "
            "libpolly-{n}-dev libzstd-dev libedit-dev libcurl4-openssl-dev zlib1g-dev"
        )
        .format(n=release)
        .split()
    )


def installed_version(package: str, field: str = "Version") -> str:
    """The version of an installed package, or ''."""
    if not shutil.which("dpkg-query"):
        return ""
    form = f"${{db:Status-Status}} ${{{field}}}\n"
    found = attempt("dpkg-query", "--show", f"--showformat={form}", package).stdout
    return next(iter(re.findall(r"(?m)^installed (.+)", found)), "")


def install(packages: list[str], hint: str = "") -> None:
    if not shutil.which("apt-get"):
        raise Failure("there is no apt here; pass --source and --llvm-prefix")
    missing = [package for package in packages if not installed_version(package)]
    if not missing:
        return
    say(f"Installing {' '.join(missing)}")
    apt = [*as_root(), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable repository fails the update; the others may be enough.
    attempt(*apt, "update", show=True)
    done = attempt(*apt, "install", "-y", "--no-install-recommends", *missing)
    if done.returncode != 0:
        raise Unavailable(f"apt could not install them:\n{done.stderr}{hint}")


def index_targets(*fields: str) -> list[list[str]]:
    form = "\t".join(f"$({field})" for field in fields)
    listing = run("apt-get", "indextargets", "--format", form, "Created-By: Packages")
    return [line.split("\t") for line in listing.splitlines()]


@functools.cache
def _source_apt() -> list[str]:
    """Options for an apt that reads the machine's repositories as deb-src."""
    state = files.DOWNLOADS / "apt"
    shutil.rmtree(state / "sources", ignore_errors=True)
    (state / "lists/partial").mkdir(parents=True, exist_ok=True)
    if not index_targets("SOURCESENTRY"):
        attempt(*as_root(), "apt-get", "-qq", "update", show=True)
    for (entry,) in index_targets("SOURCESENTRY"):
        original = Path(entry.rpartition(":")[0])
        text = re.sub(r"(?m)^[ \t]*deb-src\s.*", "", files.read(original))
        text = re.sub(r"(?m)^[ \t]*deb(?=\s)", "deb-src", text)
        text = re.sub(r"(?mi)^Types:.*", "Types: deb-src", text)
        files.write(state / "sources" / original.name, text)
    options = [
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::Etc::SourceParts={state / 'sources'}",
        f"-oDir::State::Lists={state / 'lists'}",
        "-oDir::Cache::pkgcache=",
        "-oDir::Cache::srcpkgcache=",
    ]
    attempt("apt-get", *options, "-qq", "update", show=True)
    return options


def _download(package: str, versions: list[str], part: str) -> tuple[str, Path] | None:
    """One part ('tar' or 'diff') of the first version that the archive serves."""
    source = ["apt-get", *_source_apt(), "-qq", "source", f"--{part}-only"]
    for version in versions:
        wanted = f"{package}={version}"
        # apt prints no address for a file that it finds in the directory.
        with tempfile.TemporaryDirectory() as empty:
            listing = attempt(*source, "--print-uris", wanted, cwd=Path(empty)).stdout
        names = re.findall(r"(?m)^'\S+' (\S+\.(?:orig|debian)\.tar\.\w+) ", listing)
        # apt resumes a partial file and checks its hash. It sets a bad one
        # aside, so that a second try starts afresh.
        for _ in range(2 if names else 0):
            fetch = attempt(*source, "--download-only", wanted, cwd=files.DOWNLOADS)
            if fetch.returncode == 0:
                return version, files.DOWNLOADS / names[0]
    return None


def source_version(release: int) -> str:
    return installed_version(f"libclang-cpp{release}", "source:Version")


def download_source(release: int) -> tuple[Path, Path | None]:
    """The upstream tarball and the distro's packaging for the installed LLVM."""
    package = f"llvm-toolchain-{release}"
    installed = source_version(release)
    if not installed:
        raise Failure(
            f"apt has not installed LLVM {release} here. Run utils/build first, "
            "use utils/sid, or pass --source"
        )
    say(f"Downloading {package} {installed}")
    listing = run("apt-cache", *_source_apt(), "showsrc", "--only-source", package)
    others = sorted(set(re.findall(r"(?m)^Version: (.+)", listing)) - {installed})
    versions = [installed, *reversed(others)]
    tarball = _download(package, versions, "tar")
    if not tarball:
        raise Unavailable(f"the archive serves no source of {package}; pass --source")
    packaging = _download(package, versions, "diff")
    if not packaging:
        say(
            f"NOTE: the archive serves no packaging of {package}, so the drop-in "
            "will lack the distro's own changes to the Driver"
        )
    for version, path in filter(None, (tarball, packaging)):
        if version != installed:
            say(f"NOTE: {installed} is not served whole; using {path.name}")
    return tarball[1], packaging[1] if packaging else None
