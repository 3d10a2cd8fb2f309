"""Times a whole process."""

import contextlib
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass

import psutil

PYRUNNER = (sys.executable, "-m", "pyrunner")


@dataclass(frozen=True)
class Run:
    seconds: float
    output: str
    megabytes: float
    """The peak of the process and its children together, if it was asked for."""


def timed(command: Sequence[str], limit: float = 300, *, weigh: bool = False) -> Run | None:
    """None if the limit came first."""
    sizes = [0]
    started = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
    ) as process:
        if weigh:
            threading.Thread(target=_weigh, args=(process.pid, sizes), daemon=True).start()
        try:
            output, _ = process.communicate(timeout=limit)
        except subprocess.TimeoutExpired:
            process.kill()
            return None
    return Run(time.perf_counter() - started, output, max(sizes) / 2**20)


def _weigh(pid: int, sizes: list[int]) -> None:
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(pid)
        while True:
            sizes.append(sum(each.memory_info().rss for each in (process, *process.children())))
            time.sleep(0.1)


def medians(
    commands: Sequence[Sequence[str]], repeats: int, expected: str, *, weigh: bool = False
) -> list[Run]:
    """The commands take turns, so that a slow spell of the machine falls on all alike."""
    runs: list[list[Run]] = [[] for _ in commands]
    for _ in range(repeats):
        for command, results in zip(commands, runs, strict=True):
            run = timed(command, weigh=weigh)
            if run is None or expected not in run.output:
                sys.exit(f"{' '.join(command)} did not print {expected!r}")
            results.append(run)
    return [
        Run(
            statistics.median(each.seconds for each in results),
            results[0].output,
            max(each.megabytes for each in results),
        )
        for results in runs
    ]
