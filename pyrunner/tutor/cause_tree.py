"""Reasons as an indented tree. A long one is folded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pyrunner.language.characters import printable, width
from pyrunner.language.grammar import joined, listing
from pyrunner.language.lines import paragraph
from pyrunner.language.messages import numeral
from pyrunner.rules.causes import Account, RuleInstance
from pyrunner.rules.labels import Said
from pyrunner.rules.scan import LAST_STEP
from pyrunner.rules.terms import Atoms, Literal, Term
from pyrunner.tutor import cause_phrases as phrases
from pyrunner.tutor.cause_words import Branch, CauseWords

_MOST_LINES = 30
_LONGEST_CHAIN = 10
_CHAIN_ENDS = 3
_DEEPEST_IN_FULL = 15
_MOST_RULES = 10
# How deep a side branch opens, and how many branches stand side by side. The first that fits is used.
_SHAPES = ((_LONGEST_CHAIN, 12), (3, 8), (2, 6), (1, 6), (0, 6), (0, 3))


class Line(NamedTuple):
    depth: int
    text: str
    rule: RuleInstance | None = None

    def __str__(self) -> str:
        return "  " * self.depth + printable(self.text)


class Tree:
    def __init__(
        self,
        account: Account,
        said: Callable[[Term, bool], Said | None],
        is_full: bool = False,
        most_lines: int = _MOST_LINES,
    ) -> None:
        self.words, self._account, self._is_full = CauseWords(said, is_full), account, is_full
        self._heights: dict[Literal, int] = {}
        for literal, reason in account.table.items():
            self._heights[literal] = 1 + max(map(self._heights.__getitem__, reason.needs), default=0)
        self._most_lines, self.is_folded = most_lines, False

    def lines(self, tops: Sequence[Branch | Literal] = ()) -> list[Line]:
        """`tops` are the account's roots, unless there is more to say above those."""
        tops = tops or self._account.roots
        if self._is_full:
            return self._drawn(tops, _DEEPEST_IN_FULL, 1 << 30)
        drawings = (self._drawn(tops, *shape) for shape in _SHAPES[:-1])
        return next((each for each in drawings if len(each) <= self._most_lines), None) or self._drawn(
            tops, *_SHAPES[-1]
        )

    def text(self, tops: Sequence[Branch | Literal] = ()) -> list[str]:
        lines = self.lines(tops)
        notes = [line for note in self.notes() for line in ("", *paragraph(note))]
        return [*map(str, lines), *self._rules(lines), *notes]

    def notes(self) -> Iterator[str]:
        if lapses := self._account.lapses:
            told = (
                (phrases.LAPSE if each.is_true else phrases.POSSIBLE_LAPSE)(**each._asdict())
                for each in lapses
            )
            predicates = listing((f"{each.later.name}/{len(each.later.arguments)}" for each in lapses), "or")
            yield printable(joined(*told, phrases.INERTIA(predicates=predicates)), keep="\n")
        if name := self._account.horizon:
            yield (phrases.TOO_FEW_INCMODE_STEPS if name == LAST_STEP else phrases.TOO_FEW_STEPS)(
                name=name, value=self._account.constants[name]
            )

    def _rules(self, lines: Iterable[Line]) -> list[str]:
        cited = {
            (rule.file, rule.line, rule.code): rule
            for each in lines
            if (rule := each.rule) and (rule.head != "atom" or ":" in rule.code or ".." in rule.text)
        }
        rules = [cited[key] for key in sorted(list(cited)[: None if self._is_full else _MOST_RULES])]
        column = max((width(each.place) for each in rules), default=0)
        listed = [f"  {each.place}{' ' * (column - width(each.place))}  {each.code}" for each in rules]
        constants = listing(
            phrases.CONSTANT(name=name, value=value) for name, value in self._account.constants.items()
        )
        listed += [f"  {phrases.CONSTANTS(constants=constants)}"] if constants else []
        return ["", phrases.THE_RULES(), *map(printable, listed)] if rules else []

    def _drawn(self, tops: Sequence[Branch | Literal], room: int, across: int) -> list[Line]:
        self._across, self.is_folded = across, False
        self._opened: set[Literal | Atoms] = set()
        self._later: list[Literal] = []
        lines: list[Line] = []
        for top in self._some(tops, None):
            self._chain = self._main_chain(top)
            lines += self._item(top, 0, room)
        for literal in self._later:
            lines += self._item(literal, 0, room) if literal not in self._opened else ()
        return lines

    def _main_chain(self, top: Branch | Literal) -> dict[Literal, int]:
        """The reasons that are opened to their end, by their place in the chain. A nearest miss leads."""
        chain: dict[Literal, int] = {}
        needs = [] if self._is_full else list(_literals_in([top]))
        while needs:
            chain[literal := max(needs, key=self._heights.__getitem__)] = len(chain)
            reason = self._account.table[literal]
            nearest = reason._replace(uses=tuple(each for each in reason.uses if each.is_nearest))
            needs = list(nearest.needs or reason.needs)
        return chain

    def _item(self, item: Branch | Literal, depth: int, room: int) -> Iterator[Line]:
        if isinstance(item, Branch):
            yield Line(depth, item.text, item.rule)
            for each in self._some(item.below, self._chain):
                yield from self._item(each, depth + 1, room)
            return
        reason = self._account.table[item]
        claim = self.words.claim(reason)
        branch, place = self.words.branch(reason, opens=not depth), self._chain.get(item)
        if not branch.below:
            yield Line(depth, branch.text, branch.rule)
        elif item in self._opened or reason.circle in self._opened:
            yield Line(
                depth, (phrases.AS_ABOVE if item in self._opened else phrases.SAME_CIRCLE)(claim=claim)
            )
        elif (
            place is not None
            and len(self._chain) > _LONGEST_CHAIN
            and _CHAIN_ENDS <= place < len(self._chain) - _CHAIN_ENDS
        ):
            self.is_folded, resumed = True, len(self._chain) - _CHAIN_ENDS
            yield Line(depth, phrases.UNOPENED_FALSE(claim=claim), branch.rule)
            yield Line(depth + 1, phrases.CHAIN(count=numeral(resumed - place)))
            yield from self._item(list(self._chain)[resumed], depth + 1, room)
        elif place is not None or room > 0:
            self._opened.update(filter(None, (item, reason.circle)))
            yield from self._item(branch, depth, room - (place is None))
        elif self._is_full:
            self._later.append(item)
            yield Line(depth, phrases.AS_BELOW(claim=claim))
        else:
            self.is_folded = True
            phrase = phrases.UNOPENED if item.holds else phrases.UNOPENED_FALSE
            yield Line(depth, phrase(claim=claim, place=branch.rule and branch.rule.place), branch.rule)

    def _some(
        self, items: Sequence[Branch | Literal], chain: dict[Literal, int] | None
    ) -> Sequence[Branch | Literal]:
        """The first few, and the one that the main chain goes through."""
        if len(items) <= self._across:
            return items
        self.is_folded, kept = True, list(items[: self._across - 1])
        if chain and chain.keys().isdisjoint(_literals_in(kept)):
            kept[-1:] = [each for each in items if not chain.keys().isdisjoint(_literals_in([each]))][
                :1
            ] or kept[-1:]
        return [*kept, Branch(phrases.MORE(count=numeral(len(items) - len(kept))))]


def _literals_in(items: Iterable[Branch | Literal]) -> Iterator[Literal]:
    for each in items:
        yield from _literals_in(each.below) if isinstance(each, Branch) else [each]
