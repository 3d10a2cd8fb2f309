"""A move: what a person writes down, with as much of its reason as they need."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from pyrunner.language.characters import width
from pyrunner.language.english import with_full_stop
from pyrunner.results import Result
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Deduction, Effort, Settling
from pyrunner.rules.terms import Literal
from pyrunner.tutor import phrases
from pyrunner.tutor.narrator import (
    Narrator,
    is_summed_up,
    is_told_whole,
    joined,
    rule_sentence,
    rule_sentences,
)
from pyrunner.tutor.steps import paragraph

_WORDS_IN_A_SINGLE = 60
_WORDS_IN_A_PARAGRAPH = 70
_FEW_PREMISES = 6
_FEW_GROUNDS = 3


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
    last, told = settling.deduction, _worth_telling(settling)
    if last.cited or last.refutation or last.is_written:
        *grounds, ending = _parts(narrator, settling, told)
    else:
        grounds, ending = [], narrator.so(last, phrases.IT_FOLLOWS)
    text = joined(headline, *grounds, ending)
    if grounds and _words(text) > _WORDS_IN_A_PARAGRAPH:
        opening = headline or with_full_stop(narrator.state(last.conclusions, opens=True))
        text = "\n- ".join([phrases.HERE_IS_WHY.format(move=opening), *grounds, ending])
    return Move(text, tuple(map(str, last.conclusions)), settling.cited, (*told, last))


def _words(text: str) -> int:
    """Japanese has no spaces, and takes about as long to read as English of the same width."""
    return max(len(text.split()), width(text) // 6)


def _parts(narrator: Narrator, settling: Settling, grounds: Sequence[Deduction]) -> list[str]:
    last = settling.deduction
    blockers = [
        each
        for each in grounds
        if _is_at_sight(each, settling) and not set(each.conclusions).isdisjoint(last.premises)
    ]
    parts = [*_texts(narrator, grounds), narrator.text(last, grounds[-1].conclusions if grounds else ())]
    is_short = _words(joined(*parts)) <= _WORDS_IN_A_SINGLE
    needed = {literal for each in grounds if not each.refutation for literal in each.premises}
    blockers = [each for each in blockers if needed.isdisjoint(each.conclusions)]
    if not (last.is_last_choice and blockers) or (is_short and not all(each.excess for each in blockers)):
        return parts
    others = list(_texts(narrator, [each for each in grounds if each not in blockers]))
    is_one = len({rule for each in blockers for rule in each.cited}) == 1
    if others or not settling.at_sight.issuperset(last.premises):
        phrase = phrases.REST_BREAK_THIS if is_one else phrases.REST_BREAK_THESE
    else:
        phrase = phrases.OTHERS_BREAK_THIS if is_one else phrases.OTHERS_BREAK_THESE
    single = narrator.so(last, phrases.ONE_CHOICE_LEFT)
    return [*others, joined(rule_sentences(last.cited), single, phrase.format(rules=_as_few(blockers)))]


def _is_at_sight(deduction: Deduction, settling: Settling) -> bool:
    return settling.at_sight.issuperset(deduction.conclusions)


def _worth_telling(settling: Settling) -> list[Deduction]:
    """Every hard step, and the plain ones that the reader would miss."""
    giving = {literal: index for index, each in enumerate(settling.grounds) for literal in each.conclusions}
    told = {
        index for index, each in enumerate(settling.grounds) if each.effort > Effort.ONE_RULE or each.cut_off
    }
    waiting = [settling.deduction, *(settling.grounds[index] for index in told)]
    for user in waiting:
        is_last = user is settling.deduction
        if not (user.is_last_choice or (is_told_whole(user) and not is_summed_up(user))):
            continue
        # A pattern's many blockers are in plain view, and telling them would bury the pattern.
        tells_all = (is_last and user.is_last_choice) or (
            len(user.premises) <= _FEW_PREMISES and (is_last or not user.refutation)
        )
        for index in {giving[each] for each in user.premises if each in giving} - told:
            if tells_all or not _is_at_sight(settling.grounds[index], settling):
                told.add(index)
                waiting.append(settling.grounds[index])
    return [settling.grounds[index] for index in sorted(told)]


def _texts(narrator: Narrator, grounds: Sequence[Deduction]) -> Iterator[str]:
    """A pattern that rules out several things is told once. So is a chain by one rule, as in a dead end."""
    alike: dict[object, list[Deduction]] = {}
    chains: dict[tuple[str, Literal], object] = {}
    for index, each in enumerate(grounds):
        key: object = frozenset(each.cited) if each.refutation and each.cited else index
        if len(grounds) > _FEW_GROUNDS and len(each.cited) == 1 and not (each.refutation or each.cut_off):
            name = each.cited[0].rule
            keys = [chains.get((name, literal)) for literal in each.premises]
            key = keys[0] if len(keys) == 1 and keys[0] is not None else key
            chains.update(((name, literal), key) for literal in each.conclusions)
        alike.setdefault(key, []).append(each)
    fresh: Collection[Literal] = ()
    for first, *rest in alike.values():
        more = [literal for each in rest for literal in each.conclusions]
        if first.refutation or len(rest) == 1:
            ending = phrases.LIKEWISE.format(conclusion=narrator.state(more))
        elif len(more) > _FEW_GROUNDS:
            ending = phrases.AND_SO_ON.format(first=narrator.state(more[:2]), last=narrator.state(more[-1:]))
        else:
            ending = phrases.ONE_AFTER_ANOTHER.format(conclusion=narrator.state(more))
        yield joined(narrator.text(first, fresh), ending if more else "")
        fresh = () if more else first.conclusions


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
    last, told = settling.deduction, _worth_telling(settling)
    hard = [each for each in (*told, last) if each.effort > Effort.ONE_RULE]
    if any(each.effort > Effort.PATTERN for each in hard):
        focus = last.cited[0] if last.effort == Effort.ONE_RULE and last.cited else settling.focus
        blamed = dict.fromkeys(each.rule for step in hard for each in step.blamed if each.rule != focus)
        return joined(
            phrases.TRY_EACH_CHOICE.format(rule=rule_sentence(focus)) if focus else phrases.TRY_A_CHOICE,
            phrases.KEEP_IN_MIND.format(rules=rule_sentences(list(blamed)[:3])) if blamed else "",
        )
    # What is only ruled out, such as a mistake, may follow from a move that the learner has not seen.
    first = hard[:1] or [each for each in told if each.is_last_choice][-1:]
    rules = list(dict.fromkeys(rule for each in (*first, last) for rule in each.cited)) or settling.cited[:1]
    if len(rules) > 1:
        return phrases.LOOK_AT_RULES.format(rules=rule_sentences(rules))
    return phrases.LOOK_AT_RULE.format(rule=rule_sentences(rules)) if rules else None
