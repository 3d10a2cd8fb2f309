"""A move: what a person writes down, with its whole reason. A long reason becomes several moves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pyrunner.language.grammar import joined, with_full_stop
from pyrunner.language.lines import paragraph
from pyrunner.language.voice import AS_WRITTEN, speaking
from pyrunner.results import Result
from pyrunner.rules.deductions import Deduction, Settling
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Literal
from pyrunner.tutor import phrases
from pyrunner.tutor.narrator import Narrator, Passage, as_one, by_rule, technique_name
from pyrunner.tutor.rule_words import as_few, fits


@dataclass(frozen=True)
class Move(Result):
    """Its rules and premises force its conclusions, unless it is a free choice."""

    text: str
    """A paragraph, or a first line and then a line for each part of the reason."""
    conclusions: tuple[str, ...]
    rules: tuple[Reason, ...]
    technique: str | None = None
    premises: tuple[str, ...] = ()
    """What it takes from the board: givens, and the conclusions of earlier moves."""
    is_free: bool = False
    """Whether it is a step of a plan that could also have gone another way."""
    _told: tuple[Deduction, ...] = field(default=(), repr=False, compare=False)
    """The deductions that its text tells, in order."""
    _behind: tuple[Deduction, ...] = field(default=(), repr=False, compare=False)
    """Those, and what they rest on that is not on the board."""

    def __str__(self) -> str:
        return "\n".join(paragraph(self.text))

    @property
    def _hides_cases(self) -> bool:
        return any(each.is_a_search and each.refutation for each in self._told)


class MoveWriter:
    """It remembers what its moves have put on the board."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._board: set[Literal] = set()

    def moves(self, settling: Settling) -> Iterator[Move]:
        with speaking(AS_WRITTEN):  # So the moves are the same in every language.
            *earlier, last = _packed(list(self._passages(settling)))
        for passages in (*earlier, last):
            told = [step for each in passages for step in each.told]
            # What is at sight from the board is not worth a mark, unless it is all that a move says.
            is_all = passages is not last or (told[-1].is_at_sight and not told[-1].is_written)
            kept = [each for each in told if is_all or each is told[-1] or not each.is_at_sight]
            conclusions = list(dict.fromkeys(literal for each in kept for literal in each.conclusions))
            yield self._move(settling, passages, conclusions)
            self._board.update(conclusions)

    def whole(self, settling: Settling, headline: str = "") -> Move:
        """All in one move. `headline` says it better than its conclusions do."""
        with speaking(AS_WRITTEN):
            passages = list(self._passages(settling))
        return self._move(settling, passages, settling.deduction.conclusions, headline)

    def _move(
        self,
        settling: Settling,
        passages: Sequence[Passage],
        conclusions: Sequence[Literal],
        headline: str = "",
    ) -> Move:
        lines = [line for each in passages for line in each.lines]
        told = [step for each in passages for step in each.told]
        turn = told[-1].turn
        if len(lines) == 1 or fits(*lines):
            text = joined(headline, *lines)
        elif turn:
            text = "\n- ".join(lines)
        else:
            opening = headline or with_full_stop(self._narrator.state(conclusions, opens=True))
            text = "\n- ".join([phrases.HERE_IS_WHY(move=opening), *lines])
        behind, premises = self._closure(settling, told)
        named = [(each.effort, each.technique) for each in told if each.technique]
        return Move(
            text,
            tuple(map(str, conclusions)),
            tuple(dict.fromkeys(rule for each in reversed(behind) for rule in _rules_of(each))),
            technique_name(max(named, key=lambda each: each[0])[1]) if named else None,
            tuple(map(str, premises)),
            bool(turn and turn.is_free),
            tuple(told),
            tuple(behind),
        )

    def _closure(
        self, settling: Settling, told: Sequence[Deduction]
    ) -> tuple[list[Deduction], list[Literal]]:
        giving = _giving((*settling.unsaid, *settling.grounds))
        said = {literal for each in told if each.rules or each.refutation for literal in each.conclusions}
        behind, premises, seen = list(told), dict[Literal, None](), set(map(id, told))
        for step in behind:
            for literal in (*step.givens, *step.premises):
                if literal in said:
                    continue
                if literal in self._board or literal not in giving:
                    premises[literal] = None
                elif id(giving[literal]) not in seen:
                    seen.add(id(giving[literal]))
                    behind.append(giving[literal])
        return [*behind[len(told) :], *told], list(premises)

    def _passages(self, settling: Settling) -> Iterator[Passage]:
        narrator, last = self._narrator, settling.deduction
        if last.conclusions and last.conclusions == last.premises:
            yield Passage(lambda: [narrator.so(last, phrases.IT_FOLLOWS)], (last,))
            return
        news = (
            each._replace(conclusions=conclusions)
            for each in settling.grounds
            if (conclusions := tuple(literal for literal in each.conclusions if literal not in self._board))
            if not narrator.is_obvious(each)
        )
        grounds = list(news)
        at_sight = _giving(each for each in grounds if each.is_at_sight)
        plain: list[Deduction] = []
        for user in (*(each for each in grounds if not each.is_at_sight), last):
            found = [] if user.is_a_search else [at_sight[each] for each in user.premises if each in at_sight]
            blockers = list({id(each): each for each in found}.values())
            summary = self._summed_up(user, blockers)
            blockers = [each for each in blockers if not (summary and _is_a_limit(each))]
            for literal in (literal for each in blockers for literal in each.conclusions):
                del at_sight[literal]
            plain += _by_place(blockers)
            if summary:
                yield from (*self._told(plain), *summary)
                plain = []
            else:
                plain.append(user)
        yield from self._told(plain)

    def _told(self, steps: Sequence[Deduction]) -> list[Passage]:
        return list(self._narrator.passages([part for each in by_rule(steps) for part in self._split(each)]))

    def _summed_up(self, user: Deduction, blockers: Sequence[Deduction]) -> list[Passage]:
        """With the limits that close off its other choices in one sentence. A technique says that itself."""
        limits = list(filter(_is_a_limit, blockers))
        if not limits or not (user.technique or (user.is_last_choice and not user.tally)):
            return []
        rules = [rule for each in limits for rule in each.cited]
        is_all = {literal for each in limits for literal in each.conclusions}.issuperset(
            each
            for each in user.premises
            if each in self._board or any(each in b.conclusions for b in blockers)
        )
        phrase = phrases.OTHERS_BREAK if is_all else phrases.REST_BREAK

        def words() -> list[str]:
            return [joined(*self._narrator.lines(user), phrase(rules=as_few(rules)))]

        if fits(*words()):
            return [Passage(words, (user,))]
        return self._told([user]) if user.technique else []

    def _split(self, step: Deduction) -> list[Deduction]:
        """Where it is the conclusions that make it long."""

        def is_short(conclusions: tuple[Literal, ...]) -> bool:
            return fits(*self._narrator.lines(step._replace(conclusions=conclusions)))

        if (
            step.turn
            or len(step.conclusions) < 2
            or is_short(step.conclusions)
            or not is_short(step.conclusions[:3])
        ):
            return [step]
        half = len(step.conclusions) // 2
        first = step._replace(conclusions=step.conclusions[:half])
        second = step._replace(conclusions=step.conclusions[half:], is_a_sequel=bool(step.technique))
        return [*self._split(first), *self._split(second)]


def _giving(steps: Iterable[Deduction]) -> dict[Literal, Deduction]:
    return {literal: each for each in steps for literal in each.conclusions}


def _rules_of(step: Deduction) -> Iterator[Reason]:
    yield from step.rules
    for each in step.refutation if step.is_by_cases and not step.aside else ():
        yield from _rules_of(each)


def _is_a_limit(step: Deduction) -> bool:
    """Whether its rule allows only one of some atoms, and that one is on the board."""
    return step.excess > 0 and not step.tally and len(step.cited) == 1 and len(step.premises) <= 1


def _by_place(blockers: Sequence[Deduction]) -> list[Deduction]:
    """All that limits rule out for one place is told at once."""
    groups: dict[object, list[Deduction]] = {}
    for index, each in enumerate(blockers):
        places = {(atoms[0].name, atoms[0].arguments[:-1]) for atoms, _ in each.conclusions}
        groups.setdefault(places.pop() if _is_a_limit(each) and len(places) == 1 else index, []).append(each)
    return list(map(as_one, groups.values())) if len(blockers) > 2 else list(blockers)


def _packed(passages: Sequence[Passage]) -> list[list[Passage]]:
    """From the end, so that a move has as much of its own reason as it has room for."""
    moves: list[list[Passage]] = []
    for passage in reversed(passages):
        together = [passage, *moves[0]] if moves else []
        told = [step for each in together for step in each.told]
        is_simple = sum(bool(each.technique or each.refutation or each.is_a_search) for each in told) < 2
        if together and is_simple and fits(*(line for each in together for line in each.lines)):
            moves[0] = together
        else:
            moves.insert(0, [passage])
    return moves
