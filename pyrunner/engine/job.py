"""The task that the worker is running: its line to the caller, and its deadline."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Content = TypeVar("Content")
Report = Callable[[Content], None]
"""Sends the caller a partial result, which survives a limit."""


class OutOfTime(Exception):
    """The deadline passed. Whatever the task has reported still stands."""


class Job:
    def __init__(self) -> None:
        self.send: Callable[[str, object], None] = lambda kind, content: None
        self._warned: set[object] = set()
        self.is_expired = False
        self._interrupt: Callable[[], None] | None = None

    @contextmanager
    def running(self, seconds: float) -> Iterator[None]:
        self._warned.clear()
        self.is_expired = False
        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self._expire)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            self._interrupt = None

    def _expire(self) -> None:
        self.is_expired = True
        if interrupt := self._interrupt:
            interrupt()

    def searching(self, interrupt: Callable[[], None]) -> None:
        """Name the way to stop the search that is about to begin."""
        self._interrupt = interrupt
        self.check_time()

    def check_time(self) -> None:
        if self.is_expired:
            raise OutOfTime

    def phase(self, name: str) -> None:
        self.send("phase", name)

    def warn(self, message: str, about: object = None) -> None:
        """Warn once of each message, or once `about` each thing."""
        if (about or message) not in self._warned:
            self._warned.add(about or message)
            self.send("warning", message)


job = Job()


def send_report(content: object) -> None:
    job.send("report", content)
