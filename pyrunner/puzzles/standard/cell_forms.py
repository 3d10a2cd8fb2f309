"""How a kind's cells are written, and the values that they stand for: `cells` in its kind.toml."""

import re
from dataclasses import dataclass
from functools import cached_property

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.tables import as_list, as_mapping, as_text, wrong
from pyrunner.rules.atom_sentences import AtomSentence, pattern_of, values_in
from pyrunner.rules.labels import Label
from pyrunner.rules.terms import Term, function


def _plain(text: str) -> str:
    """A Japanese keyboard has ¥ for the backslash."""
    return folded(text).replace("¥", "\\")


@dataclass(frozen=True)
class CellForm:
    """A spelling such as {N}+ with its value, such as plus(N). Each variable is a whole number."""

    _sentence: AtomSentence

    @property
    def value(self) -> Term:
        return self._sentence.pattern.arguments[0]

    @cached_property
    def _expression(self) -> re.Pattern[str]:
        parts = enumerate(self._sentence.label.parts)
        return re.compile(
            "".join("([0-9]{1,9})" if index % 2 else re.escape(_plain(part)) for index, part in parts)
        )

    def value_of(self, cell: str) -> Term | None:
        if not (found := self._expression.fullmatch(_plain(cell))):
            return None
        numbers = (Term(str(int(each))) for each in found.groups())
        values = dict(zip(self._sentence.label.variables, numbers, strict=True))
        return self._sentence.atom(values).arguments[0]

    def spelling_of(self, value: Term) -> str | None:
        values = values_in(self._sentence.pattern, function("cell", value))
        if values is None or any(each.number is None for each in values.values()):
            return None
        return self._sentence.label.filled({name: str(each) for name, each in values.items()})

    def __str__(self) -> str:
        return "".join(self._sentence.label.parts)


def cell_forms(table: object, place: str) -> tuple[CellForm, ...]:
    return tuple(
        _form(value, as_text(spelling, f"{place}: {quoted(value)}"), place)
        for value, spellings in as_mapping(table, place).items()
        for spelling in as_list(spellings)
    )


def _form(value: str, spelling: str, place: str) -> CellForm:
    label = Label(value, spelling, 0, 0)
    sentence = AtomSentence(pattern_of(f"cell({value})"), True, label, label)
    if not sentence.is_well_formed or len(sentence.pattern.arguments) != 1:
        raise wrong(
            value,
            gettext("{place}: a key", place=place),
            gettext('a value for the rules, which may have variables, as in "plus(N)"'),
        )
    if sorted(each.strip() for each in label.fields) != sorted(sentence.variables):
        raise PuzzleError(
            gettext(
                "{place}: {spelling} must name each variable of {value} once, in braces, and no other.",
                place=place,
                spelling=quoted(spelling),
                value=value,
            )
        )
    if not spelling or re.search(r"[\s,;|]|\}[0-9]*\{", spelling):
        raise wrong(
            spelling,
            f"{place}: {quoted(value)}",
            gettext("one word, with no comma, semicolon or bar, and with a sign between any two numbers"),
        )
    return CellForm(sentence)
