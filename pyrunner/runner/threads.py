"""Work for every core. Each thread drives a worker process of its own."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed, wait
from contextvars import copy_context
from dataclasses import replace

from pyrunner.limits import Item, Limits
from pyrunner.runner.exchange import Value

_HEAD_START_SECONDS = 0.3


def in_parallel(work: Callable[[Item, Limits], Value], items: Sequence[Item], limits: Limits) -> list[Value]:
    stopping = threading.Event()

    def stop_if_asked(_: str) -> None:
        if stopping.is_set():
            raise KeyboardInterrupt

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(limits.workers or cores) as pool:
        futures = [
            pool.submit(copy_context().run, work, item, replace(limits, progress=stop_if_asked))
            for item in items
        ]
        try:
            for future in futures:
                while not wait([future], timeout=0.1).done:
                    if limits.progress:
                        limits.progress(f"{sum(each.done() for each in futures)} of {len(futures)}")
                future.result()
            return [future.result() for future in futures]
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)


def race(
    ways: Sequence[Callable[[Limits], Value]], limits: Limits, wins: Callable[[Value], bool]
) -> list[Value]:
    """Run them at once, with a share of the memory each, until one wins. The results so far, in order.

    Each starts a little before the next, so that quick work needs no second process.
    """
    stopping = threading.Event()

    def hear(phase: str) -> None:
        if stopping.is_set():
            raise KeyboardInterrupt
        if limits.progress:
            limits.progress(phase)

    share = replace(limits, megabytes=limits.megabytes / len(ways), progress=hear)
    with ThreadPoolExecutor(len(ways)) as pool:
        futures: list[Future[Value]] = []
        try:
            for way in ways:
                if any(wins(each.result()) for each in wait(futures, timeout=_HEAD_START_SECONDS).done):
                    break
                futures.append(pool.submit(copy_context().run, way, share))
            for future in as_completed(futures):
                if wins(future.result()):
                    break
            return [future.result() for future in futures if future.done()]
        finally:
            stopping.set()
