"""Runs each task in a worker process.

Nothing but killing its process stops clingo's grounder, and some programs crash it,
so no rule is ever parsed or grounded in the caller's process.
"""

import atexit
import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from pyrunner.errors import EngineError
from pyrunner.language.messages import gettext, template
from pyrunner.launch import launch_worker
from pyrunner.limits import POLL_SECONDS, Item, Limits
from pyrunner.runner.exchange import Exchange, Value
from pyrunner.runner.memory import megabytes_of

if TYPE_CHECKING:
    import psutil

# At the deadline the worker interrupts its own search and reports what it has. It gets this long to do so.
_GRACE_SECONDS = 2
# In these phases it cannot be interrupted, and has nothing to report.
_DEAF_PHASES = ("starting", "reading the puzzle", "reading the rules", "grounding")
_DEAF_GRACE_SECONDS = 0.4
_MOST_START_SECONDS = 60
# A metered worker that gets no processor time at all for this long is stuck.
_MOST_IDLE_SECONDS = 30
# clingo never frees a symbol, so a long-lived worker only grows.
_RECYCLE_MEGABYTES = 300


class _Worker:
    def __init__(self, launched: "subprocess.Popen[bytes] | None" = None) -> None:
        try:
            self.process = launched or launch_worker()
        except OSError as error:
            raise EngineError(
                gettext("the solver's process could not start: {error}.", error=error)
            ) from None
        self._process: psutil.Process | None = None
        self.busy_seconds = 0.0
        self.is_ready = False
        self.messages: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe, contextlib.suppress(Exception):
            # A start-up hook of the user's Python may have printed something before the worker's greeting.
            while (line := pipe.readline()) and not line.endswith(b"pyrunner worker\n"):
                pass
            while True:
                self.messages.put(pickle.load(pipe))
        self.messages.put(("died", None))

    def send(self, request: object) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):  # The listener reports a dead worker.
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()

    def _measured(self, measure: "Callable[[psutil.Process], float]") -> float:
        import psutil

        try:
            self._process = self._process or psutil.Process(self.process.pid)
            # On Windows, a virtual environment's python.exe only launches the real one.
            family = (
                [self._process, *self._process.children()] if sys.platform == "win32" else [self._process]
            )
            return max(map(measure, family))
        except psutil.Error:
            return 0

    def megabytes(self) -> float:
        return self._measured(megabytes_of)

    def processor_seconds(self) -> float:
        return self._measured(lambda process: sum(process.cpu_times()[:2]))

    def kill(self) -> None:
        assert self.process.stdin
        self.process.kill()
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        self.process.wait()


_idle: list[_Worker] = []

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def adopt(launched: "subprocess.Popen[bytes]") -> None:
    """Keep a worker that was launched ahead of need, for the next task."""
    _idle.append(_Worker(launched))


@atexit.register
def shut_down() -> None:
    with contextlib.suppress(IndexError):
        while True:
            _idle.pop().kill()


def _take_worker(limits: Limits) -> _Worker:
    while True:
        try:
            worker = _idle.pop()
        except IndexError:
            return _Worker()
        # What an earlier task left behind must hardly count against a metered one.
        most = min(_RECYCLE_MEGABYTES, limits.megabytes / (8 if limits.is_metered else 2))
        is_fresh = worker.busy_seconds <= (0 if limits.is_metered else POLL_SECONDS)
        roomy = is_fresh or worker.megabytes() < most
        if roomy and worker.process.poll() is None:
            return worker
        worker.kill()


class ProcessRunner:
    def perform(self, task: Callable[[], object], exchange: Exchange) -> None:
        worker = _take_worker(exchange.limits)
        try:
            _Overseer(worker, exchange).follow(task)
        finally:
            if exchange.is_finished:
                _idle.append(worker)
            else:
                worker.kill()

    def each(
        self, work: Callable[[Item, Limits], Value], items: Sequence[Item], limits: Limits
    ) -> list[Value]:
        from pyrunner.runner.threads import in_parallel

        return in_parallel(work, items, limits)

    def race(
        self, ways: Sequence[Callable[[Limits], Value]], limits: Limits, wins: Callable[[Value], bool]
    ) -> list[Value]:
        from pyrunner.runner.threads import race

        return race(ways, limits, wins)

    def own_megabytes(self) -> float:
        import psutil

        return megabytes_of(psutil.Process())


class _Overseer:
    """Passes on a worker's messages, and says when it has passed a limit."""

    def __init__(self, worker: _Worker, exchange: Exchange) -> None:
        self._worker, self._exchange, self._limits = worker, exchange, exchange.limits
        self._last_use = (0.0, time.monotonic())

    def follow(self, task: Callable[[], object]) -> None:
        self._await_start()
        exchange = self._exchange
        self._worker.send((task, exchange.begin(), self._limits.is_metered))
        # Measuring memory loads a library. A quick task never pays for that, and a slower one hides it.
        began = time.monotonic()
        next_check = began + POLL_SECONDS
        while not (exchange.is_finished or exchange.outcome.limit):
            self._listen()
            if not exchange.is_finished and (now := time.monotonic()) >= next_check:
                next_check = now + POLL_SECONDS / 2
                self._check(now)
        self._worker.busy_seconds += time.monotonic() - began

    def _await_start(self) -> None:
        """On a busy machine Python may be slow to start. That time is not counted."""
        began = time.monotonic()
        while not self._worker.is_ready:
            self._listen()
            if time.monotonic() > began + _MOST_START_SECONDS:
                raise EngineError(self._cause_of_death())
        if budget := self._exchange.budget:
            budget.deadline += time.monotonic() - began

    def _listen(self) -> None:
        try:
            kind, content = self._worker.messages.get(timeout=POLL_SECONDS)
        except queue.Empty:
            return
        if kind == "died":
            raise EngineError(self._cause_of_death())
        self._worker.is_ready = True
        self._exchange.receive(kind, content)

    def _check(self, now: float) -> None:
        exchange = self._exchange
        if self._limits.progress:
            self._limits.progress(exchange.phase)
        growth = exchange.budget.growth() if exchange.budget else 0
        if exchange.backlog[1] + self._worker.megabytes() + growth > self._limits.megabytes:
            exchange.stop_at("memory")
        elif self._is_overdrawn(now) if self._limits.is_metered else self._is_late(now):
            exchange.stop_at("time")

    def _is_late(self, now: float) -> bool:
        grace = _DEAF_GRACE_SECONDS if self._exchange.phase in _DEAF_PHASES else _GRACE_SECONDS
        return now > self._exchange.deadline + grace or self._exchange.is_backlog_due()

    def _is_overdrawn(self, now: float) -> bool:
        used = self._worker.processor_seconds()
        if used > self._last_use[0]:
            self._last_use = used, now
        # A message that is still waiting may give it more time.
        is_over = used > self._exchange.allowed and self._worker.messages.empty()
        return is_over or now > self._last_use[1] + _MOST_IDLE_SECONDS

    def _cause_of_death(self) -> str:
        try:
            code = self._worker.process.wait(timeout=0.5)
        except subprocess.TimeoutExpired:
            code = 0
        if not self._worker.is_ready:
            return gettext(
                "the solver's process could not start. Check that `python -m clingo --version` works."
            )
        if -code == signal.SIGFPE:
            advice = gettext("Look for a division or remainder of the least 32-bit integer by -1.")
        elif -code in (signal.SIGTERM, getattr(signal, "SIGKILL", None)):
            advice = gettext(
                "Something else ended it, perhaps because memory ran out: try a lower --memory-limit."
            )
        else:
            advice = gettext(
                "The usual cause is a term nested many thousands deep, or a rule that builds one."
            )
        return gettext(
            "clingo crashed while {phase} (exit code {code}). {advice}",
            phase=template(self._exchange.phase),
            code=code,
            advice=advice,
        )
