"""Holds a whole call to its limits: the reading, the drawing and the printing as well as the worker."""

import contextlib
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pyrunner.base.errors import LimitError
from pyrunner.base.limits import Limits
from pyrunner.base.memory import megabytes_of

# A quick call never pays for importing psutil.
QUIET_SECONDS = 0.15
_POLL_SECONDS = 0.05


class _Overrun(BaseException):
    """Raised in a thread that has passed a limit. No `except Exception` can swallow it."""


class Budget:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.deadline = time.monotonic() + limits.seconds
        self.growth = 0.0
        """The megabytes that this process has gained since the call began."""
        self.spent: defaultdict[str, float] = defaultdict(float)
        """The workers' seconds, by phase."""
        self._thread = threading.get_ident()
        self._lock = threading.Lock()
        self._ended = threading.Event()
        self._waits = 0
        self._last_result = 0.0
        self._passed: str | None = None

    @property
    def last_moment(self) -> float:
        """What the worker found in time is worth a little longer, to read and to print."""
        return max(self.deadline, self._last_result) + 1 + self.limits.seconds / 10

    def due(self, limits: Limits) -> float:
        return self.last_moment if limits.is_finishing else self.deadline

    def _watch(self) -> None:
        if self._ended.wait(QUIET_SECONDS):
            return
        import psutil

        process = psutil.Process()
        start = megabytes_of(process)
        while not self._ended.wait(_POLL_SECONDS):
            self.growth = max(0, megabytes_of(process) - start)
            with self._lock:
                if self._waits or self._ended.is_set():
                    continue
                if self.growth > self.limits.megabytes or time.monotonic() > self.last_moment:
                    self._passed = "memory" if self.growth > self.limits.megabytes else "time"
                    _raise_in(self._thread, _Overrun)
                    return

    @contextmanager
    def enforced(self) -> Iterator[None]:
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            try:
                yield
            finally:
                with self._lock:
                    self._ended.set()
                    if self._passed:
                        _raise_in(self._thread, None)
        except _Overrun:
            resource = self._passed or "time"
            phase = "writing out the result" if self._last_result else "reading or drawing the puzzle"
            raise LimitError(
                f"{self.limits.ended(resource, phase)} Raise it with --{resource}-limit."
            ) from None

    @contextmanager
    def waiting(self) -> Iterator[None]:
        is_in_time = time.monotonic() < self.deadline
        with self._lock:
            self._waits += 1
        try:
            yield
        finally:
            with self._lock:
                self._waits -= 1
                if is_in_time:
                    self._last_result = time.monotonic()


def _raise_in(thread: int, exception: type[BaseException] | None) -> None:
    """None withdraws one that has not arrived yet. Signals would reach only the main thread."""
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread), exception and ctypes.py_object(exception)
    )


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def current_budget() -> Budget | None:
    return _current.get()


@contextmanager
def whole_work(limits: Limits) -> Iterator[None]:
    """All the work inside shares these limits. Inside another such block, that one's limits hold."""
    if _current.get():
        yield
        return
    token = _current.set(budget := Budget(limits))
    try:
        with budget.enforced():
            yield
    finally:
        _current.reset(token)


@contextmanager
def waiting() -> Iterator[None]:
    """For work that must not be broken into, or that keeps to the limits by itself, as a worker's does."""
    with budget.waiting() if (budget := _current.get()) else contextlib.nullcontext():
        yield
