"""The task that is running, as it sees itself: its line to the caller, and its deadline."""

import importlib
import math
import time
from collections.abc import Callable
from typing import TypeVar

from pyrunner.errors import PyrunnerError
from pyrunner.language.voice import Voice, speaking

_LEAST_CREDIT = 0.05

Content = TypeVar("Content")
Report = Callable[[Content], None]
"""Sends the caller a partial result, which survives a limit."""


class OutOfTime(Exception):
    """The deadline passed. Whatever the task has reported still stands."""


class Job:
    def __init__(self) -> None:
        self.send: Callable[[str, object], None] = lambda kind, content: None
        self.is_overdue: Callable[[], bool] | None = None
        """Where no timer can call `expire`, the task must keep asking this."""
        self._warned: set[object] = set()
        self.is_expired = False
        self._metered_seconds = self._allowed = math.inf
        self._credit = 0.0
        self._interrupt: Callable[[], None] | None = None

    def begin(self, metered_seconds: float) -> None:
        """The runner ends a metered task once it has had the processor for that long."""
        self._warned = set()
        self.is_expired, self._metered_seconds = False, metered_seconds
        self.start_meter()

    def perform(self, task: Callable[[], object]) -> tuple[str, object]:
        """Gives the last message."""
        try:
            return "done", task()
        except OutOfTime:
            return "timed out", None
        except PyrunnerError as error:
            return "error", error
        except MemoryError:
            return "out of memory", None
        except Exception as error:
            import traceback

            return "failed", (f"{type(error).__name__}: {error}", traceback.format_exc())
        finally:
            self._interrupt = None

    def start_meter(self) -> None:
        self._allowed, self._credit = time.process_time() + self._metered_seconds, 0.0
        if self._metered_seconds < math.inf:
            self.send("meter", self._allowed)

    def credit(self, since: float) -> None:
        """The processor time since then was pyrunner's own work, and is not metered."""
        self._credit += time.process_time() - since
        if self._credit > _LEAST_CREDIT and self._allowed < math.inf:
            self._allowed, self._credit = self._allowed + self._credit, 0.0
            self.send("meter", self._allowed)

    def stop_meter(self) -> None:
        """The rest of the task is pyrunner's own work. It must have a bound of its own."""
        if self._allowed < math.inf:
            self._allowed = math.inf
            self.send("meter", math.inf)

    def poll(self) -> None:
        if self.is_overdue and self.is_overdue():
            self.expire()

    def expire(self) -> None:
        self.is_expired = True
        if interrupt := self._interrupt:
            interrupt()

    def searching(self, interrupt: Callable[[], None]) -> None:
        """Name the way to stop the search that is about to begin."""
        self._interrupt = interrupt
        self.check_time()

    def check_time(self) -> None:
        self.poll()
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


def call_by_name(module: str, function: str, *arguments: object) -> object:
    return getattr(importlib.import_module(module), function)(*arguments)


def in_voice(wanted: Voice, task: Callable[[], Content]) -> Content:
    """A task speaks as its caller does, in whichever process it runs."""
    with speaking(wanted):
        return task()
