"""How the rest of pyrunner calls a task, whichever runner it is given to."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, Concatenate, ParamSpec, Protocol, cast

from pyrunner.errors import LimitError
from pyrunner.language.messages import gettext
from pyrunner.language.voice import voice
from pyrunner.limits import Budget, Item, Limits, current_budget
from pyrunner.runner.exchange import Exchange, Outcome, Value
from pyrunner.runner.job import Content, Report, in_voice, send_report

Arguments = ParamSpec("Arguments")


class Runner(Protocol):
    def perform(self, task: Callable[[], object], exchange: Exchange) -> None:
        """Run the task until it ends or passes a limit. The exchange hears all that it sends."""

    def each(
        self, work: Callable[[Item, Limits], Value], items: Sequence[Item], limits: Limits
    ) -> list[Value]:
        """The results in order. Progress is told as "3 of 30"."""

    def race(
        self, ways: Sequence[Callable[[Limits], Value]], limits: Limits, wins: Callable[[Value], bool]
    ) -> list[Value]:
        """Try them until one wins. Gives the results so far, in order."""

    def own_megabytes(self) -> float:
        """What the caller's process holds, or 0 if that cannot be measured."""


chosen_runner: ContextVar[Runner | None] = ContextVar("runner", default=None)


def runner() -> Runner:
    if chosen := chosen_runner.get():
        return chosen
    if sys.platform == "emscripten":
        from pyrunner.runner.inline import InlineRunner

        return InlineRunner()
    from pyrunner.runner.process import ProcessRunner

    return ProcessRunner()


@contextmanager
def whole_work(limits: Limits) -> Iterator[None]:
    """All the work inside shares these limits. Inside another such block, that one's limits hold."""
    token = current_budget.set(current_budget.get() or Budget(limits, runner().own_megabytes))
    try:
        yield
    finally:
        current_budget.reset(token)


def run(
    limits: Limits,
    task: Callable[Concatenate[Report[Content], Arguments], Value],
    *arguments: Arguments.args,
    **keywords: Arguments.kwargs,
) -> Outcome[Content, Value]:
    """Call a task that reports as it goes. Arguments and results are plain data."""
    return _perform(limits, partial(task, send_report, *arguments, **keywords))


def call(
    limits: Limits, task: Callable[Arguments, Value], *arguments: Arguments.args, **keywords: Arguments.kwargs
) -> Value:
    """Call a task that has no partial result, so that a limit is an error."""
    outcome = _perform(limits, partial(task, *arguments, **keywords))
    if outcome.limit:
        raise LimitError(outcome.limit)
    return cast(Value, outcome.value)


def _perform(limits: Limits, task: Callable[[], Value]) -> Outcome[Any, Value]:
    budget, began = current_budget.get(), time.monotonic()
    if budget and began >= budget.due(limits):
        return Outcome(limit=budget.limits.passed("time", gettext("preparing")))
    exchange = Exchange(limits, budget)
    runner().perform(partial(in_voice, voice(), task), exchange)
    exchange.enter(exchange.phase)
    if budget and began < budget.deadline:
        budget.last_result = time.monotonic()
    return exchange.outcome
