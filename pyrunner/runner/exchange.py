"""One task, as its caller sees it: the messages that it sends, and what they add up to."""

import math
import time
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pyrunner.errors import EngineError, LimitError, warn
from pyrunner.language.grammar import joined
from pyrunner.language.messages import Message, gettext
from pyrunner.limits import POLL_SECONDS, Budget, Limits
from pyrunner.runner.job import Content

Value = TypeVar("Value")


@dataclass(eq=False, repr=False)
class Outcome(Generic[Content, Value]):
    """What a task gave. What it reported along the way survives a limit; its return value does not."""

    reports: list[Content] = field(default_factory=list)
    value: Value | None = None
    limit: str | None = None
    is_past_the_meter: bool = False
    """Whether all of its metered work was done."""


class Exchange:
    def __init__(self, limits: Limits, budget: Budget | None) -> None:
        self.limits, self.budget = limits, budget
        self.outcome: Outcome[Any, Any] = Outcome()
        self.phase = Message("starting").english
        self.deadline = math.inf
        self.allowed = math.inf
        """The processor time at which a metered task's time runs out."""
        self.is_finished = False
        """Whether the task has sent its last message."""
        self.backlog = (0.0, 0.0)
        """The seconds and megabytes that the caller will need for the reports so far."""
        self._stated = limits
        """The limits to name, if one ends the work."""
        self._since = time.monotonic()
        self._suspect = ""

    def begin(self) -> float:
        """Starts the clock, and gives the seconds that the task has."""
        self._since = time.monotonic()
        self.deadline = self._since + self.limits.seconds
        if self.budget and self.budget.due(self.limits) < self.deadline:
            self.deadline, self._stated = self.budget.due(self.limits), self.budget.limits
        return max(0, self.deadline - self._since)

    def enter(self, phase: str) -> None:
        now = time.monotonic()
        if self.budget:
            self.budget.spent[self.phase] += now - self._since
        self.phase, self._since = phase, now

    def is_backlog_due(self) -> bool:
        """Whether the rest of the time is needed to read and print what is reported already."""
        seconds = self.backlog[0]
        return seconds > POLL_SECONDS and time.monotonic() + seconds > self.deadline

    def receive(self, kind: str, content: Any) -> None:
        self.is_finished = kind in ("done", "timed out", "error", "out of memory", "failed")
        match kind:
            case "phase":
                self.enter(content)
            case "meter":
                self.allowed, self.outcome.is_past_the_meter = content, content == math.inf
            case "suspect":
                self._suspect = content
            case "warning":
                warn(content)
            case "report":
                self.outcome.reports.append(content)
                if self.limits.backlog:
                    self.backlog = self.limits.backlog(content)
            case "done":
                self.outcome.value = content
            case "timed out":
                self.stop_at("time")
            case "error":
                raise content
            case "out of memory":
                raise LimitError(gettext("the machine ran out of memory. Try a smaller puzzle."))
            case "failed":
                failure = EngineError(gettext("the solver failed: {cause}", cause=content[0]))
                failure.add_note(content[1])
                raise failure

    def stop_at(self, resource: str) -> None:
        if self.phase == "grounding" and self._suspect:
            advice = gettext(
                "The likely cause:\n{rule}\nIf the rules are right, raise {option}.",
                rule=self._suspect,
                option=f"--{resource}-limit",
            )
            self.outcome.limit = joined(self._stated.ended(resource, self.phase), advice)
        else:
            self.outcome.limit = self._stated.passed(resource, self.phase)
