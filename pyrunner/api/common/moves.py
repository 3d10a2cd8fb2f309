"""A move: what a person writes down, with as much of its reason as they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pyrunner.api.common.narrator import (
    Narrator,
    is_summed_up,
    is_told_whole,
    joined,
    rule_sentence,
    rule_sentences,
)
from pyrunner.api.common.steps import paragraph
from pyrunner.base import phrases
from pyrunner.base.results import Result
from pyrunner.base.text import with_full_stop
from pyrunner.program.merging import clause, merged
from pyrunner.program.reasons import Reason
from pyrunner.program.reports import Deduction, Effort, Settling

_WORDS_IN_A_SINGLE = 60
_WORDS_IN_A_PARAGRAPH = 70
_MOST_PLAIN_GROUNDS = 6


@dataclass(frozen=True)
class Move(Result):
    """Its rules and the earlier moves force its conclusions."""

    text: str
    """A paragraph, or a first line and then a line for each part of the reason."""
    conclusions: tuple[str, ...]
    rules: tuple[Reason, ...]
    _told: tuple[Deduction, ...] = field(default=(), repr=False, compare=False)
    """The deductions that its text tells, in order."""

    def __str__(self) -> str:
        return "\n".join(paragraph(self.text))


def move_of(narrator: Narrator, settling: Settling, headline: str = "") -> Move:
    """`headline` says the move better than its conclusions do."""
    last = settling.deduction
    if last.cited or last.refutation or last.is_written:
        *grounds, ending = _parts(narrator, settling)
    else:
        grounds, ending = [], narrator.so(last, phrases.IT_FOLLOWS)
    text = joined(headline, *grounds, ending)
    if grounds and len(text.split()) > _WORDS_IN_A_PARAGRAPH:
        opening = headline or with_full_stop(narrator.state(last.conclusions, opens=True))
        text = "\n- ".join([phrases.HERE_IS_WHY.format(move=opening), *grounds, ending])
    return Move(text, tuple(map(str, last.conclusions)), settling.cited, (*_worth_telling(settling), last))


def _parts(narrator: Narrator, settling: Settling) -> list[str]:
    last, grounds = settling.deduction, _worth_telling(settling)
    blockers = [
        each
        for each in grounds
        if _is_at_sight(each, settling) and not set(each.conclusions).isdisjoint(last.premises)
    ]
    parts = [*_texts(narrator, grounds), narrator.text(last)]
    is_short = len(joined(*parts).split()) <= _WORDS_IN_A_SINGLE
    if not (last.is_last_choice and blockers) or (is_short and not all(each.excess for each in blockers)):
        return parts
    others = list(_texts(narrator, [each for each in grounds if each not in blockers]))
    is_one = len({rule for each in blockers for rule in each.cited}) == 1
    if settling.at_sight.issuperset(last.premises):
        phrase = phrases.OTHERS_BREAK_THIS if is_one else phrases.OTHERS_BREAK_THESE
    else:
        phrase = phrases.REST_BREAK_THIS if is_one else phrases.REST_BREAK_THESE
    single = narrator.so(last, phrases.ONE_CHOICE_LEFT)
    return [*others, joined(rule_sentences(last.cited), single, phrase.format(rules=_as_few(blockers)))]


def _is_at_sight(deduction: Deduction, settling: Settling) -> bool:
    return settling.at_sight.issuperset(deduction.conclusions)


def _worth_telling(settling: Settling) -> list[Deduction]:
    """Every hard step, and the plain ones that the reader would miss, the nearest first."""
    giving = {literal: index for index, each in enumerate(settling.grounds) for literal in each.conclusions}
    hard = [
        index for index, each in enumerate(settling.grounds) if each.effort > Effort.ONE_RULE or each.cut_off
    ]
    plain: list[int] = []
    waiting = [settling.deduction, *(settling.grounds[index] for index in reversed(hard))]
    for user in waiting:
        is_single = user is settling.deduction and user.is_last_choice
        if not (is_single or (is_told_whole(user) and not is_summed_up(user))):
            continue
        for index in dict.fromkeys(giving[each] for each in user.premises if each in giving):
            ground = settling.grounds[index]
            is_near = user is settling.deduction and (is_single or len(user.premises) <= _MOST_PLAIN_GROUNDS)
            is_seen = _is_at_sight(ground, settling) and not is_near
            if (
                index not in (*hard, *plain)
                and not is_seen
                and (is_single or len(plain) < _MOST_PLAIN_GROUNDS)
            ):
                plain.append(index)
                waiting.append(ground)
    return [settling.grounds[index] for index in sorted((*hard, *plain))]


def _texts(narrator: Narrator, grounds: Sequence[Deduction]) -> Iterator[str]:
    """A pattern that rules out several things is told once."""
    alike: dict[object, list[Deduction]] = {}
    for index, each in enumerate(grounds):
        key = frozenset(each.cited) if each.refutation and each.cited else index
        alike.setdefault(key, []).append(each)
    for first, *rest in alike.values():
        more = first._replace(conclusions=tuple(literal for each in rest for literal in each.conclusions))
        yield joined(narrator.text(first), narrator.so(more, phrases.LIKEWISE) if rest else "")


def _as_few(blockers: Sequence[Deduction]) -> str:
    """Their rules, in as few sentences as the labels allow."""
    rules = dict.fromkeys((rule, bool(each.excess)) for each in blockers for rule in each.cited)
    counts = [rule.said for rule, is_count in rules if is_count and rule.said]
    return joined(
        *(with_full_stop(clause(each)) for each in merged(counts, len(counts) + 1)),
        *(rule_sentence(rule) for rule, is_count in rules if not (is_count and rule.said)),
    )


def nudge_of(settling: Settling) -> str | None:
    """Where to look, and by which rule. A rule's sentence names its place."""
    last = settling.deduction
    hard = [each for each in (*settling.grounds, last) if each.effort > Effort.ONE_RULE]
    blamed = [blame.rule for each in hard for blame in each.blamed]
    endings = [
        rule for each in hard if each.effort == Effort.CASE for rule in (each.refutation or [each])[-1].cited
    ]
    if blamed or endings or last.effort > Effort.PATTERN:
        if last.refutation:
            start = [rule for each in last.refutation[:1] for rule in each.cited[:1]]
        else:
            start = list(last.cited[:1]) if last.effort < Effort.NESTED_CASES else []
        return (
            joined(
                *(phrases.TRY_EACH_CHOICE.format(rule=rule_sentence(each)) for each in start),
                phrases.KEEP_IN_MIND.format(rules=rule_sentences(rules[:3]))
                if (rules := list(dict.fromkeys(blamed or endings)))
                else "",
            )
            or None
        )
    rules = list(dict.fromkeys((*(hard[0].cited if hard else ()), *last.cited))) or list(settling.cited[:1])
    if len(rules) > 1:
        return phrases.LOOK_AT_RULES.format(rules=rule_sentences(rules))
    return phrases.LOOK_AT_RULE.format(rule=rule_sentences(rules)) if rules else None
