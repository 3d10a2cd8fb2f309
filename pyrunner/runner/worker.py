"""The worker process: runs one task after another until its parent goes away."""

import importlib
import math
import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any

from pyrunner.rules.released import releases
from pyrunner.runner.job import job


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    # Nothing that clingo prints may land among the messages.
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    pipe.write(b"pyrunner worker\n")

    def send(kind: str, content: object) -> None:
        pipe.write(pickle.dumps((kind, content)))
        pipe.flush()

    job.send = send
    # Before the listener starts: on Windows, loading a DLL can wait on a thread that is reading a pipe.
    importlib.import_module("pyrunner.solver.search.answers")
    next(releases())  # Nearly every task needs these, and the parent is still loading.
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    send("ready", None)
    while True:
        send(*_perform(*requests.get()))


def _listen(requests: "queue.SimpleQueue[Any]") -> None:
    """The pipe closes when the parent dies, however it dies, and this ends even a runaway grounding."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _perform(task: Callable[[], object], seconds: float, is_metered: bool) -> tuple[str, object]:
    job.begin(seconds if is_metered else math.inf)
    if is_metered:
        return job.perform(task)
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), job.expire)
    timer.start()
    try:
        return job.perform(task)
    finally:
        timer.cancel()
        timer.join()
