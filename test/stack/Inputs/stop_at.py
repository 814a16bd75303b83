"""stop_at.py TREE N HOW SCRIPT ARG...: runs a script, up to its Nth write in TREE.

HOW is a signal's name, or ENOSPC. The exit status is 99 if there is no Nth write.
"""

import errno
import os
import runpy
import signal
import sys

tree, remaining, how, *sys.argv = sys.argv[1:]
remaining = int(remaining)
WRITES = ("os.chmod", "os.chown", "os.mkdir", "os.remove", "os.rename", "os.rmdir")


def count_write():
    global remaining
    remaining -= 1
    if remaining == 0 and how == "ENOSPC":
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if remaining == 0:
        os.kill(os.getpid(), signal.Signals[how])


def watch(event, args):
    is_write = event in WRITES or event == "open" and args[2] & os.O_WRONLY
    if is_write and str(args[0]).startswith(tree):
        count_write()


def fsync_of_half(descriptor):
    """A stop between the opening of a file and its last byte."""
    if remaining == 1:
        os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
    count_write()


signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
sys.addaudithook(watch)
os.fsync = fsync_of_half
sys.path.insert(0, os.path.dirname(sys.argv[0]))
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
finally:
    if remaining > 0:
        os._exit(99)
