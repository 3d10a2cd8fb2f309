"""Deductions, put into words."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from pyrunner.language import japanese
from pyrunner.language.characters import printable
from pyrunner.language.grammar import capitalised, joined, listing, with_full_stop
from pyrunner.language.messages import Message
from pyrunner.language.voice import AS_WRITTEN, Voice, is_as_written, speaking, translated, voice
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.deductions import ONE_ANSWER, Deduction
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Literal, Term, worded
from pyrunner.tutor import phrases, tally_words
from pyrunner.tutor.literal_words import LiteralWords
from pyrunner.tutor.plan_words import turn_lines
from pyrunner.tutor.rule_words import MOST_WORDS, as_few, as_told, fits, rule_sentence, rule_sentences
from pyrunner.tutor.steps import Case, Step, condensed

# Premises that take more words than this are not recalled. They are on the board.
_MOST_RECALLED = 34
_FEW_RECALLED = 12
_MOST_BLAMED = 36
_SHORTEST_CHAIN = 3
_EXCESS = {1: phrases.TOO_MANY, -1: phrases.TOO_FEW}


class Passage:
    """Some deductions that are told together. Each line is short."""

    def __init__(self, words: Callable[[], list[str]], told: tuple[Deduction, ...]) -> None:
        self._words, self.told = words, told
        self._lines: dict[Voice, list[str]] = {}

    @property
    def lines(self) -> list[str]:
        """In the voice that is then in force."""
        now = AS_WRITTEN if is_as_written() else voice()
        if now not in self._lines:
            self._lines[now] = self._words()
        return self._lines[now]


def technique_name(technique: Reason) -> str:
    return technique.rule.replace("_", " ")


class Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self.state = LiteralWords(puzzle)

    def step(self, deduction: Deduction) -> Step:
        premises, conclusions = (
            tuple(map(str, each)) for each in (deduction.premises, deduction.conclusions)
        )
        if not deduction.is_by_cases:
            return Step(joined(*self.lines(deduction)), deduction.rules, premises, conclusions)
        (conclusion,) = deduction.conclusions
        inner = tuple(map(self.step, condensed(deduction.refutation)))
        cases = (
            Case(self.supposition(deduction), str(conclusion.opposite), inner),
            Case(phrases.OTHER_CASE(conclusion=self.state([conclusion])), str(conclusion), ()),
        )
        return Step(joined(*self.lines(deduction)), (), premises, conclusions, cases)

    def is_obvious(self, deduction: Deduction) -> bool:
        """As it is that a cell which is 5 is not 3, or that a double bridge is at least one."""
        if deduction.is_filled:
            return self.state.names_a_value(deduction.conclusions[0].atoms[0])
        places = {each.atoms[0].arguments for each in deduction.conclusions}
        is_restated = places == {each.atoms[0].arguments[:-1] for each in deduction.premises}
        return is_restated and not (deduction.rules or deduction.technique or deduction.refutation)

    def lines(
        self, deduction: Deduction, fresh: Collection[Literal] = (), so: Message = phrases.SO
    ) -> list[str]:
        """The reader has just been told what is `fresh`, and needs no reminder."""
        if deduction.turn:
            return turn_lines(self.state, deduction, deduction.turn)
        if deduction.is_a_sequel:
            return [self.so(deduction, phrases.LIKEWISE)]
        if deduction.technique:
            return self._technique(deduction, deduction.technique)
        if not deduction.conclusions:
            return [joined(self._contradiction(deduction), phrases.IMPOSSIBLE())]
        if deduction.is_a_search:
            return [joined(self.supposition(deduction), _search(deduction), self.so(deduction))]
        if deduction.refutation:
            *steps, last = (joined(*each.lines) for each in self.case(deduction))
            ending = joined(
                last.removesuffix(phrases.IMPOSSIBLE()).strip(), self.so(deduction, phrases.IMPOSSIBLE_SO)
            )
            return [self.supposition(deduction), *steps, ending]
        text = self._direct(deduction, fresh, so, _MOST_RECALLED)
        return [
            text if fits(text, most=MOST_WORDS + 5) else self._direct(deduction, fresh, so, _FEW_RECALLED)
        ]

    def case(self, deduction: Deduction) -> list[Passage]:
        """What follows from its supposition, up to the contradiction."""
        steps = by_rule(each for each in condensed(deduction.refutation) if not self.is_obvious(each))
        with speaking(AS_WRITTEN):
            return list(self.passages(list(steps), [deduction.conclusions[0].opposite]))

    def passages(self, steps: Sequence[Deduction], supposed: Sequence[Literal] = ()) -> Iterator[Passage]:
        """A chain by one rule, as in a dead end, quotes the rule once."""
        fresh, so = supposed, phrases.THEN if supposed else phrases.SO
        waiting = list(steps)
        while waiting:
            first, count = waiting[0], 1
            chain = list(_chain(waiting))
            for length in range(_SHORTEST_CHAIN, len(chain) + 1):
                if not fits(*self._in_turn(chain[:length], fresh, so)):
                    break
                count = length
            yield Passage(partial(self._in_turn, waiting[:count], fresh, so), tuple(waiting[:count]))
            fresh = first.conclusions if supposed and count == 1 else ()
            del waiting[:count]

    def _in_turn(self, chain: Sequence[Deduction], fresh: Collection[Literal], so: Message) -> list[str]:
        lines = self.lines(chain[0], fresh, so)
        if more := [literal for each in chain[1:] for literal in each.conclusions]:
            return [joined(*lines, phrases.ONE_AFTER_ANOTHER(conclusion=self.state(more, in_order=True)))]
        return lines

    def so(self, deduction: Deduction, phrase: Message = phrases.SO) -> str:
        return phrase(conclusion=self._concluded(deduction))

    def _concluded(self, deduction: Deduction) -> str:
        return self.state(deduction.conclusions, most=len(deduction.conclusions) + 1)

    def supposition(self, deduction: Deduction) -> str:
        return phrases.SUPPOSE(
            supposition=self.state([deduction.conclusions[0].opposite], inflected=japanese.supposed)
        )

    def _technique(self, deduction: Deduction, technique: Reason) -> list[str]:
        name, told = capitalised(translated(technique_name(technique))), as_told(technique)
        opening = told.text.removesuffix(joined(*told.cases)).rstrip()
        lines = [
            phrases.TECHNIQUE(name=name, sentence=opening if told.cases else with_full_stop(opening)),
            *told.cases,
            joined(
                phrases.LEANS_ON_ONE_ANSWER() if deduction.leans_on == ONE_ANSWER else "", self.so(deduction)
            ),
        ]
        return lines if told.cases else [joined(*lines)]

    def _recalled(self, deduction: Deduction, opens: bool, most: int = _MOST_RECALLED) -> str:
        words = self.state(deduction.recalled, opens)
        return words if fits(words, most=most) else ""

    def _direct(self, deduction: Deduction, fresh: Collection[Literal], phrase: Message, most: int) -> str:
        tally, premises = deduction.tally, deduction.recalled
        recalled = "" if set(premises).issubset(fresh) else self._recalled(deduction, True, most)
        numbers = [
            *(tally_words.standing(tally) if tally else ()),
            *map(with_full_stop, deduction.working),
        ]
        remark = tally_words.otherwise(tally) if tally else ""
        if not deduction.cited:
            phrase = phrases.BY_DEFINITION
        elif deduction.cut_off:
            remark = phrases.OTHERWISE_CUT_OFF(part=_part(deduction))
        elif deduction.is_last_choice and not tally and len(premises) > 1:
            recalled, phrase = "", phrases.ONE_CHOICE_LEFT
        elif deduction.excess > 0 and not (premises or tally):
            phrase = phrases.NO_ROOM
        elif not (recalled or numbers or set(premises).issubset(fresh)):
            phrase = phrases.WITH_WHAT_IS_KNOWN
        if recalled and len(premises) == 1 and deduction.cited and not numbers:
            ending = phrases.PREMISE_SO(premise=recalled, conclusion=self._concluded(deduction))
        else:
            ending = joined(
                with_full_stop(recalled) if recalled else "", *numbers, self.so(deduction, phrase)
            )
        quote = as_few if deduction.is_at_sight and deduction.excess > 0 else rule_sentences
        return joined(quote(deduction.cited[: 1 if deduction.cut_off else None]), ending, remark)

    def _contradiction(self, deduction: Deduction) -> str:
        """The rule, and then what goes against it."""
        rules, tally = rule_sentences(deduction.cited), deduction.tally
        premises = self._recalled(deduction, not rules)
        if not rules:
            return joined(with_full_stop(premises) if premises else "", phrases.BREAKS_A_DEFINITION())
        if deduction.cut_off:
            return joined(rule_sentence(deduction.cited[0]), phrases.CUT_OFF(part=_part(deduction)))
        if deduction.is_last_choice and not tally and len(deduction.premises) > 1:
            return joined(rules, phrases.BUT(premises=premises) if premises else phrases.NO_CHOICE_LEFT())
        numbers = joined(tally_words.broken(tally) if tally else "", *map(with_full_stop, deduction.working))
        if len(set(map(rule_sentence, deduction.cited))) > 1:
            phrase = phrases.NOW_BREAKS_TOGETHER if premises else phrases.BREAKS_TOGETHER
            return joined(phrase(premises=premises, rules=rules), numbers)
        if premises:
            return joined(rules, phrases.BUT(premises=premises), numbers)
        return joined(
            phrases.BREAKS(rule=rules), numbers or (_EXCESS[deduction.excess]() if deduction.excess else "")
        )


def by_rule(steps: Iterable[Deduction]) -> Iterator[Deduction]:
    """Neighbouring steps by one rule, as one."""

    def sameness(step: Deduction) -> object:
        if step.refutation or step.technique or step.is_a_search or not (step.conclusions and step.cited):
            return object()
        return step.cut_off or (
            step.cited,
            step.excess,
            step.is_last_choice,
            step.tally,
            step.working,
            step.is_written,
            bool(step.premises),
        )

    return (as_one(list(group)) for _, group in groupby(steps, sameness))


def as_one(steps: Sequence[Deduction]) -> Deduction:
    conclusions = tuple(literal for each in steps for literal in each.conclusions)
    premises = (literal for each in steps for literal in each.premises if literal not in conclusions)
    in_short = (
        literal for each in steps for literal in each.in_short or each.premises if literal not in conclusions
    )
    return steps[0]._replace(
        conclusions=conclusions,
        premises=tuple(dict.fromkeys(premises)),
        in_short=tuple(dict.fromkeys(in_short)),
        cited=tuple({id(rule): rule for each in steps for rule in each.cited}.values()),
        aside=tuple({id(rule): rule for each in steps for rule in each.aside}.values()),
        is_at_sight=all(each.is_at_sight for each in steps),
        givens=tuple(dict.fromkeys(literal for each in steps for literal in each.givens)),
        about=tuple(dict.fromkeys(atom for each in steps for atom in each.about)),
    )


def _chain(steps: Sequence[Deduction]) -> Iterator[Deduction]:
    """The first steps, as far as each follows from the one before, by the same rule at another place."""
    label, first_words = None, dict[str, str]()
    for index, step in enumerate(steps):
        said = step.cited[0].said if len(step.cited) == 1 and step.conclusions else None
        if not said or step.refutation or step.cut_off or step.tally or step.working or step.cited[0].quoted:
            return
        if index:
            moved = [word for name, word in said.words.items() if word != first_words.get(name)]
            is_elsewhere = len(said.words) == 1 or all(map(str.isdecimal, moved))
            if (
                said.label != label
                or not is_elsewhere
                or set(steps[index - 1].conclusions).isdisjoint(step.premises)
            ):
                return
        label, first_words = said.label, dict(said.words)
        yield step


def blamed(deduction: Deduction) -> list[Reason]:
    """The rules at which its cases end."""
    if not deduction.refutation:
        return [] if deduction.conclusions else list(deduction.cited)
    return list(dict.fromkeys(rule for each in deduction.refutation for rule in blamed(each)))


def _search(deduction: Deduction) -> str:
    if deduction.leans_on:
        return phrases.NO_WAY_IS_BEST()
    if deduction.nearest:
        totals = (
            joined(rule_sentence(each.rule), tally_words.nearest_words(each)) for each in deduction.nearest
        )
        return phrases.SEARCH_MISSES(totals=joined(*totals))
    if (rules := rule_sentences(blamed(deduction))) and fits(rules, most=_MOST_BLAMED):
        return phrases.SEARCH_ENDS_AT(rules=rules)
    return phrases.SEARCH_FAILS()


def _part(deduction: Deduction) -> str:
    def place(atom: Term) -> str:
        words = ", ".join(map(worded, atom.arguments or [atom]))
        return printable(f"({words})" if len(atom.arguments) > 1 else words)

    return listing(map(place, deduction.cut_off))
