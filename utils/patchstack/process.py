"""Running other programs, and telling the user about progress and failure."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

Word = str | Path


class Failure(Exception):
    """Something that the user can act on; shown without a traceback."""


class Unavailable(Failure):
    """The package archive cannot serve something."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def attempt(
    *command: Word,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
    show: bool = False,
) -> subprocess.CompletedProcess[str]:
    """Runs a command. Its output is returned byte for byte, or else shown."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            input=os.fsencode(stdin),
            capture_output=not show,
        )
    except FileNotFoundError as error:
        raise Failure(f"cannot run {command[0]}: {error}") from error
    return subprocess.CompletedProcess(
        command,
        done.returncode,
        os.fsdecode(done.stdout or b""),
        os.fsdecode(done.stderr or b""),
    )


def output_of(done: subprocess.CompletedProcess[str]) -> str:
    if done.returncode != 0:
        command = shlex.join(str(word) for word in done.args)
        raise Failure(f"failed: {command}\n{done.stdout}{done.stderr}".strip())
    return done.stdout


def run(
    *command: Word,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    show: bool = False,
) -> str:
    return output_of(attempt(*command, cwd=cwd, env=env, show=show))


def as_root() -> list[str]:
    return [] if os.geteuid() == 0 else ["sudo"]


def start(main: Callable[[], int]) -> None:
    """Runs a command's main function and exits with its status."""
    for stop in (signal.SIGHUP, signal.SIGTERM):
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    try:
        sys.exit(main())
    except (Failure, OSError) as error:
        say(f"{Path(sys.argv[0]).name}: error: {error}")
        sys.exit(os.EX_UNAVAILABLE if isinstance(error, Unavailable) else 1)
    except KeyboardInterrupt:
        say("interrupted; run the same command again to go on")
        sys.exit(130)
