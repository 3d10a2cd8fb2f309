"""Deductions, put into words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from pyrunner.language.characters import printable
from pyrunner.language.english import listing, with_full_stop
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Deduction, Effort
from pyrunner.rules.terms import Literal, Term, spoken
from pyrunner.tutor import phrases
from pyrunner.tutor.literal_words import LiteralWords
from pyrunner.tutor.steps import Case, Step, condensed

_MOST_RECALLED = 12
_FEW_PREMISES = 4
_SHORT_CASE = 4
_MOST_CONSEQUENCES = 8
_EXCESS = {1: phrases.TOO_MANY, -1: phrases.TOO_FEW, 0: ""}
_NOW = {1: phrases.NOW_TOO_MANY, -1: phrases.NOW_TOO_FEW}
_BLAME = {1: phrases.RULE_TOO_MANY, -1: phrases.RULE_TOO_FEW}
_OTHERWISE = {1: phrases.OTHERWISE_TOO_MANY, -1: phrases.OTHERWISE_TOO_FEW, 0: ""}


def rule_sentence(cited: Reason) -> str:
    if cited.is_worded:
        return with_full_stop(cited.text)
    return phrases.UNLABELLED.format(place=f"{printable(cited.file)}:{cited.line}", code=cited.text)


def rule_sentences(cited: Iterable[Reason]) -> str:
    return joined(*dict.fromkeys(map(rule_sentence, cited)))


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


class Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self.state = LiteralWords(puzzle)

    def step(self, deduction: Deduction) -> Step:
        cases: tuple[Case, ...] = ()
        if deduction.is_by_cases:
            (conclusion,) = deduction.conclusions
            inner = tuple(map(self.step, condensed(deduction.refutation)))
            cases = (
                Case(self.supposition(deduction), str(conclusion.opposite), inner),
                Case(phrases.OTHER_CASE.format(conclusion=self.state([conclusion])), str(conclusion), ()),
            )
        premises, conclusions = (
            tuple(map(str, each)) for each in (deduction.premises, deduction.conclusions)
        )
        return Step(self.text(deduction), deduction.cited, premises, conclusions, cases)

    def text(self, deduction: Deduction, fresh: Collection[Literal] = ()) -> str:
        """The reader has just been told what is `fresh`, and needs no reminder."""
        if _is_told_by_its_end(deduction):
            steps = list(takewhile(lambda each: not each.refutation, condensed(deduction.refutation)))
            downfall = self._consequences(steps), _every_way(deduction)
            return joined(self.supposition(deduction), *downfall, self.so(deduction))
        if deduction.refutation:
            ending = self.so(deduction, phrases.IMPOSSIBLE_SO)
            return joined(self.supposition(deduction), self._downfall(deduction), ending)
        if deduction.conclusions:
            return self._direct(deduction, fresh, phrases.SO)
        return joined(self._contradiction(deduction), phrases.IMPOSSIBLE)

    def so(self, deduction: Deduction, phrase: str = phrases.SO) -> str:
        return phrase.format(
            conclusion=self.state(deduction.conclusions, most=len(deduction.conclusions) + 1)
        )

    def supposition(self, deduction: Deduction) -> str:
        return phrases.SUPPOSE.format(supposition=self.state([deduction.conclusions[0].opposite]))

    def _direct(self, deduction: Deduction, fresh: Collection[Literal], phrase: str) -> str:
        told = [each for each in deduction.premises if each not in fresh and not is_summed_up(deduction)]
        told = list(deduction.premises) if told and len(deduction.premises) <= _FEW_PREMISES else told
        recalled, remark = self.state(told, True, _MOST_RECALLED), ""
        if not deduction.cited:
            phrase = phrases.BY_DEFINITION
        elif deduction.cut_off:
            remark = phrases.OTHERWISE_CUT_OFF.format(part=_part(deduction))
        elif deduction.is_a_total:
            remark = _OTHERWISE[deduction.excess]
        elif deduction.is_last_choice and is_summed_up(deduction):
            phrase = phrases.ONE_CHOICE_LEFT
        elif deduction.excess > 0 and not deduction.premises:
            phrase = phrases.NO_ROOM
        if len(told) == 1 and deduction.cited:
            conclusion = self.so(deduction, "{conclusion}")
            ending = phrases.PREMISE_SO.format(premise=recalled, conclusion=conclusion)
        else:
            ending = joined(with_full_stop(recalled) if told else "", self.so(deduction, phrase))
        return joined(rule_sentences(deduction.cited), ending, remark)

    def _contradiction(self, deduction: Deduction) -> str:
        """The rule, and then what goes against it."""
        rules, is_listed = rule_sentences(deduction.cited), not is_summed_up(deduction)
        premises = self.state(deduction.premises, not rules, _MOST_RECALLED) if is_listed else ""
        if not rules:
            return joined(with_full_stop(premises) if premises else "", phrases.BREAKS_A_DEFINITION)
        if deduction.cut_off:
            return joined(rule_sentence(deduction.cited[0]), phrases.CUT_OFF.format(part=_part(deduction)))
        if deduction.is_a_total and deduction.excess and len(deduction.premises) > _FEW_PREMISES:
            return joined(rules, _NOW[deduction.excess])
        excess = _EXCESS[deduction.excess] if deduction.is_a_total or not premises else ""
        if len(deduction.cited) > 1:
            phrase = phrases.NOW_BREAKS_TOGETHER if premises else phrases.BREAKS_TOGETHER
            return phrase.format(premises=premises, rules=rules)
        if premises:
            return joined(rules, phrases.BUT.format(premises=premises), excess)
        if deduction.is_last_choice and not deduction.is_a_total:
            return joined(rules, phrases.NO_CHOICE_LEFT)
        return joined(phrases.BREAKS.format(rule=rules), excess)

    def _downfall(self, deduction: Deduction) -> str:
        """What follows from the supposition, and what breaks."""
        *before, last = condensed(deduction.refutation)
        told, summary = before, ""
        if not is_told_whole(deduction):
            # What was ruled out on the way is worth a sentence only if the end cannot be followed without it.
            told = [
                each
                for each in before
                if not each.is_written and not set(each.conclusions).isdisjoint(last.premises)
            ]
            told = told if len(told) <= 2 and not (is_summed_up(last) or last.is_a_total) else []
            summary = self._consequences(before)
        fresh = {deduction.conclusions[0].opposite}
        fresh.update(
            literal for each in before if each.is_written or each in told for literal in each.conclusions
        )
        steps = (self._direct(each, fresh, phrases.THEN) for each in _by_rule(told))
        return joined(summary, *steps, self._contradiction(last))

    def _consequences(self, steps: Sequence[Deduction]) -> str:
        moves = [literal for each in steps if each.is_written for literal in each.conclusions]
        if len(moves) <= _MOST_CONSEQUENCES:
            return phrases.THEN.format(conclusion=self.state(moves, in_order=True)) if moves else ""
        first, last = self.state(moves[:4], in_order=True), self.state(moves[-2:], in_order=True)
        return phrases.THEN_AT_LENGTH.format(first=first, last=last)


def _is_told_by_its_end(deduction: Deduction) -> bool:
    """Whether its words give only what goes wrong, and not how."""
    return deduction.effort == Effort.NESTED_CASES or (bool(deduction.refutation) and _is_by_best(deduction))


def is_told_whole(deduction: Deduction) -> bool:
    """Whether its words leave out none of the steps inside it."""
    if _is_told_by_its_end(deduction):
        return False
    return not deduction.is_by_cases or len(deduction.refutation) <= _SHORT_CASE


def is_summed_up(deduction: Deduction) -> bool:
    """Whether its words leave out its premises."""
    if deduction.is_last_choice:
        return len(deduction.premises) > 1 or (bool(deduction.premises) and deduction.excess < 0)
    most = _FEW_PREMISES if deduction.cut_off or not deduction.cited else _MOST_RECALLED
    return len(deduction.premises) > most


def _by_rule(steps: Iterable[Deduction]) -> Iterator[Deduction]:
    """Neighbouring steps by one rule, as one."""
    for _, group in groupby(steps, lambda each: (each.cited, each.excess, each.is_last_choice, each.cut_off)):
        batch = list(group)
        conclusions = tuple(literal for each in batch for literal in each.conclusions)
        premises = (literal for each in batch for literal in each.premises if literal not in conclusions)
        yield batch[0]._replace(conclusions=conclusions, premises=tuple(dict.fromkeys(premises)))


def _is_by_best(deduction: Deduction) -> bool:
    """Then the supposition may be legal, and only not good enough."""
    cited = (*deduction.cited, *(each.rule for each in deduction.blamed))
    return any(each.rule == "best" and not each.file for each in cited)


def _every_way(deduction: Deduction) -> str:
    if _is_by_best(deduction):
        return phrases.NO_WAY_IS_BEST
    rules = joined(
        *(
            _BLAME[excess].format(rule=rule_sentence(rule).rstrip(".。")) if excess else rule_sentence(rule)
            for rule, excess in deduction.blamed
        )
    )
    if len(deduction.blamed) > 1:
        return phrases.EVERY_WAY_BREAKS_THESE.format(rules=rules)
    return phrases.EVERY_WAY_BREAKS_THIS.format(rule=rules) if rules else phrases.EVERY_WAY_BREAKS


def _part(deduction: Deduction) -> str:
    def place(atom: Term) -> str:
        words = ", ".join(map(spoken, atom.arguments or [atom]))
        return printable(f"({words})" if len(atom.arguments) > 1 else words)

    return listing(map(place, deduction.cut_off))
