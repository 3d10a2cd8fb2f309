"""How much time and memory some work may take.

A command's tasks share one budget, which the runner holds them to. Between tasks, a loop that grows with the
user's input keeps to the same budget by going through `checked`.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from pyrunner.errors import LimitError, PuzzleError
from pyrunner.language.grammar import joined
from pyrunner.language.messages import gettext, template

DEFAULT_SECONDS = 60.0
DEFAULT_MEGABYTES = 2048
PLAYGROUND_SECONDS = 5.0
PLAYGROUND_MEGABYTES = 1024
# A tablet is slower than a computer, and has less memory.
SITE_SECONDS = 10
SITE_MEGABYTES = 512
# A quick call never pays for measuring its memory.
QUIET_SECONDS = 0.15
POLL_SECONDS = 0.05

Item = TypeVar("Item")


@dataclass(frozen=True)
class Limits:
    """What one piece of work may take, and who hears how it goes."""

    seconds: float = DEFAULT_SECONDS
    megabytes: float = DEFAULT_MEGABYTES
    progress: Callable[[str], None] | None = None
    """Called many times a second with the phase that the work is in."""
    backlog: Callable[[object], tuple[float, float]] | None = None
    """Hears each report, and gives the seconds and megabytes that the caller will need for all so far."""
    is_finishing: bool = False
    """Whether the work only presents a result, and so may go on a little past the deadline."""
    is_metered: bool = False
    """Whether the seconds are the worker's own processor time, which a busy machine does not use up."""
    workers: int | None = None
    """How many may run at once, if not one for each core."""

    def __post_init__(self) -> None:
        for flag, value in (("--time-limit", self.seconds), ("--memory-limit", self.megabytes)):
            if not isinstance(value, int | float) or not value > 0:
                raise PuzzleError(
                    gettext("{flag} is {value}. Give a number above 0.", flag=flag, value=repr(value))
                )

    def ended(self, resource: str, phase: str) -> str:
        if resource == "time":
            return gettext(
                "the time limit of {seconds} s ended the work while {phase}.",
                seconds=f"{self.seconds:g}",
                phase=template(phase),
            )
        return gettext(
            "the memory limit of {megabytes} MB ended the work while {phase}.",
            megabytes=f"{self.megabytes:g}",
            phase=template(phase),
        )

    def passed(self, resource: str, phase: str) -> str:
        """The same, with the mend."""
        return joined(
            self.ended(resource, phase), gettext("Raise it with {option}.", option=f"--{resource}-limit")
        )


class Budget:
    """What is left of one command's limits."""

    def __init__(self, limits: Limits, own_megabytes: Callable[[], float]) -> None:
        self.limits = limits
        self.deadline = time.monotonic() + limits.seconds
        self.last_result = 0.0
        """When the last task ended that had begun in time."""
        self.spent: defaultdict[str, float] = defaultdict(float)
        """The tasks' seconds, by phase."""
        self._own_megabytes = own_megabytes
        self._first_megabytes: float | None = None
        self._next_check = time.monotonic() + QUIET_SECONDS

    @property
    def last_moment(self) -> float:
        """What a task found in time is worth a little longer, to read and to print."""
        return max(self.deadline, self.last_result) + 1 + self.limits.seconds / 10

    def due(self, limits: Limits) -> float:
        return self.last_moment if limits.is_finishing else self.deadline

    def growth(self) -> float:
        """The megabytes that this process has gained since it was first measured."""
        now = self._own_megabytes()
        if self._first_megabytes is None:
            self._first_megabytes = now
        return max(0, now - self._first_megabytes)

    def check(self) -> None:
        if (now := time.monotonic()) < self._next_check:
            return
        if now > self.last_moment or self.growth() > self.limits.megabytes:
            resource = "time" if now > self.last_moment else "memory"
            phase = (
                gettext("writing out the result")
                if self.last_result
                else gettext("reading or drawing the puzzle")
            )
            raise LimitError(self.limits.passed(resource, phase))
        self._next_check = now + POLL_SECONDS


current_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


def checked(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, until the command passes a limit."""
    budget = current_budget.get()
    for item in items:
        if budget:
            budget.check()
        yield item
