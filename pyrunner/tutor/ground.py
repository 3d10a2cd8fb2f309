"""What rules become: their instances, before clingo simplifies them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Unpack

from pyrunner.errors import LimitError
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.lines import paragraph
from pyrunner.language.messages import ngettext, numeral
from pyrunner.puzzles.in_force import check_data
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, as_named, limited, limits_of, program_of
from pyrunner.results import Worded
from pyrunner.rules.causes import RuleInstance
from pyrunner.runner.calls import run
from pyrunner.solver import tasks
from pyrunner.tutor import cause_phrases as phrases
from pyrunner.tutor.cause_words import CauseWords

_OF_EACH_RULE = 6
_OF_ONE_RULE = 50


class Group(NamedTuple):
    """One rule's instances, or a run of facts."""

    rule: RuleInstance
    instances: list[RuleInstance]
    why_none: str
    is_fact: bool

    def tally(self) -> str:
        if not self.instances:
            return phrases.NO_INSTANCES(why=self.why_none)
        dropped = sum(each.dropped is not None for each in self.instances)
        if not dropped:
            return ngettext("{count} instance.", "{count} instances.", len(self.instances))
        return ngettext(
            "{count} instance, of which {dropped} can never fire.",
            "{count} instances, of which {dropped} can never fire.",
            len(self.instances),
            dropped=numeral(dropped),
        )

    def sample(self, most: int) -> list[RuleInstance]:
        """The first few, with one that fires and one that is dropped if there are such."""
        shown = self.instances[:most]
        is_dropped = {each.dropped is not None for each in shown}
        others = (each for each in self.instances[most:] if (each.dropped is not None) not in is_dropped)
        return [*shown[:-1], other] if (other := next(others, None)) else shown


@dataclass(frozen=True)
class Ground(Worded):
    count: int
    instances: tuple[RuleInstance, ...]
    limit: str | None = None
    _groups: tuple[Group, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        return self.text()

    def text(self, full: bool = False) -> str:
        """With `full`, every instance."""
        most = self.count if full else _OF_ONE_RULE if len(self._groups) == 1 else _OF_EACH_RULE
        parts = ["\n".join(map(printable, _lines(each, most))) for each in self._groups]
        if any(
            len(each.instances) > (max(most, _OF_ONE_RULE) if each.is_fact else most) for each in self._groups
        ):
            parts.append(phrases.GROUND_IN_FULL())
        return (
            "\n\n".join([*parts, *([phrases.GROUND_INCOMPLETE()] if self.limit else [])])
            or phrases.NO_RULES()
        )


def _lines(group: Group, most: int) -> Iterator[str]:
    is_plain = group.is_fact and group.instances and not any(each.dropped for each in group.instances)
    shown = group.sample(max(most, _OF_ONE_RULE) if is_plain else most)
    if is_plain:
        yield from paragraph(" ".join(each.text for each in shown), f"{group.rule.place}  ")
    else:
        yield f"{group.rule.place}  {group.rule.code}"
        yield f"  {group.tally()}"
        yield from (
            f"  {phrases.DROPPED(text=each.text, why=each.dropped) if each.dropped else each.text}"
            for each in shown
        )
    if more := len(group.instances) - len(shown):
        yield f"  {phrases.MORE(count=numeral(more))}"


@limited
def ground(puzzle: Puzzle | File, at: str | None = None, **options: Unpack[Options]) -> Ground:
    """The instances of the rule `at` a name or at FILE:LINE, or of all rules."""
    puzzle, limits = as_puzzle(puzzle), limits_of(options)
    program = program_of(puzzle, options)
    check_data(puzzle, program, limits)
    outcome = run(limits, tasks.instances, program, as_named(at or "", program))
    if outcome.limit and not outcome.reports:
        raise LimitError(outcome.limit)
    words, groups = CauseWords(lambda *_: None), list[Group]()
    for listed in outcome.reports:
        is_on_the_same_line = (
            groups and listed.is_fact and groups[-1].is_fact and groups[-1].rule.place == listed.rule.place
        )
        if not (listed.goes_on or (is_on_the_same_line and listed.instances)):
            why_none = words.dropped(listed.unmatched) if listed.unmatched else ""
            groups.append(Group(listed.rule, [], why_none, listed.is_fact))
        groups[-1].instances.extend(
            replace(each, dropped=words.dropped(why)) if why else each for each, why in listed.instances
        )
    instances = tuple(each for group in groups for each in group.instances)
    return Ground(len(instances), instances, outcome.limit, tuple(groups))
