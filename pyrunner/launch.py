"""Starts a worker's Python. This imports almost nothing, so that a command can do it before all else."""

import os
import subprocess
import sys

# The worker imports this very pyrunner, and nothing from the user's folder in place of a library.
_BOOT = """import gc, sys
gc.set_threshold(50_000)
sys.path.insert(0, sys.argv[1]); import pyrunner; del sys.path[0]
sys.path += sys.argv[2:]
from pyrunner.runner.worker import main; main()"""


def launch_worker() -> "subprocess.Popen[bytes]":
    # pathlib is slow to import.
    root = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))  # noqa: PTH120
    paths = filter(os.path.isabs, sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _BOOT, root, *paths],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
