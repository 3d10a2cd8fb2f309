"""Runs each task in the caller's own thread, as a browser must. It needs no thread, process or signal.

A search stops on time. Only its host can stop the grounder, bound its memory, or survive a crash of clingo.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from pyrunner.limits import Item, Limits
from pyrunner.runner.exchange import Exchange, Value
from pyrunner.runner.job import job


class InlineRunner:
    def __init__(self, tell_host: Callable[[float], object] = lambda seconds: None) -> None:
        self._tell_host = tell_host
        """It hears how long each task may take, and infinity when that has ended."""

    def perform(self, task: Callable[[], object], exchange: Exchange) -> None:
        limits, seconds = exchange.limits, exchange.begin()

        def send(kind: str, content: object) -> None:
            exchange.receive(kind, content)
            if kind == "meter":
                self._tell_host(exchange.allowed - time.process_time())
            if limits.progress and kind == "phase":
                limits.progress(exchange.phase)

        def is_overdue() -> bool:
            if limits.is_metered:
                return time.process_time() > exchange.allowed
            return time.monotonic() > exchange.deadline or exchange.is_backlog_due()

        # Reading a report may start a task of its own, such as a drawing.
        outer = vars(job).copy()
        job.send, job.is_overdue = send, is_overdue
        try:
            self._tell_host(seconds)
            job.begin(seconds if limits.is_metered else math.inf)
            send(*job.perform(task))
        finally:
            vars(job).update(outer)
            self._tell_host(math.inf)

    def each(
        self, work: Callable[[Item, Limits], Value], items: Sequence[Item], limits: Limits
    ) -> list[Value]:
        results = []
        for done, item in enumerate(items):
            if limits.progress:
                limits.progress(f"{done} of {len(items)}")
            results.append(work(item, replace(limits, progress=None)))
        return results

    def race(
        self, ways: Sequence[Callable[[Limits], Value]], limits: Limits, wins: Callable[[Value], bool]
    ) -> list[Value]:
        """One after another, with a share of the time each."""
        results = []
        for way in ways:
            results.append(way(replace(limits, seconds=limits.seconds / len(ways))))
            if wins(results[-1]):
                break
        return results

    def own_megabytes(self) -> float:
        return 0
