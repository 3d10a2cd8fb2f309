"""What stands in the braces of a rule's label: its variables, and lists such as {N, I : clue(R, I, N)}."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import clingo
from clingo import ast
from clingo.ast import AST

from pyrunner.errors import RulesError
from pyrunner.language.grammar import joined, listing, with_full_stop
from pyrunner.language.messages import gettext, pgettext
from pyrunner.language.near_misses import nearest
from pyrunner.rules.labels import FOUND, Label
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Term

if TYPE_CHECKING:
    from pyrunner.rules.atom_sentences import Sentences

_MOST_LISTED = 30


@lru_cache(maxsize=256)
def element_of(field: str) -> AST:
    """A list is written as one element of an aggregate."""
    statements: list[AST] = []
    ast.parse_string(f":- #count {{ {field} }} > 0.", statements.append, logger=lambda *_: None)
    element: AST = statements[1].body[0].atom.elements[0]
    return element


def _listed(rows: Iterable[Sequence[clingo.Symbol]]) -> list[Term]:
    """The first term of each row, in the order of the others."""
    return [Term(str(row[-1])) for row in sorted({(*row[1:], row[0]) for row in rows})]


def list_words(rows: Iterable[Sequence[clingo.Symbol]], sentences: "Sentences") -> str:
    words = map(sentences.words, _listed(rows))
    return listing(words, most=_MOST_LISTED) or pgettext("an empty list", "none")


def list_cases(rows: Iterable[Sequence[clingo.Symbol]], sentences: "Sentences") -> tuple[str, ...]:
    """A sentence for each."""
    return tuple(with_full_stop(sentences.words(each, opens=True)) for each in _listed(rows))


def check_fields(source: Source, variables: Sequence[str], label: Label, has_total: bool = False) -> None:
    """If the rule `has_total`, its wording for when it is broken can name that."""
    for sentence, known in ((label, variables), (label.when_broken, [*variables, *[FOUND] * has_total])):
        for name in sentence.fields:
            if name.strip() not in known and (fault := _fault(name, known)):
                braced = f"{{{name}}}"
                start = max(label.start, source.text.find(braced, label.start, label.end))
                raise source.error(start, start + len(braced), *fault)


def _fault(name: str, variables: Sequence[str]) -> tuple[str, str] | None:
    """The cause and the mend."""
    braced = f"{{{name}}}"
    if ":" in name:
        if _is_a_list(name, variables):
            return None
        return (
            gettext("the label's list {braced} cannot be worked out.", braced=braced),
            gettext("Write it as in a #count, with a value for each variable: {{N, I : row_clue(R, I, N)}}."),
        )
    if match := nearest(name, variables):
        mend = gettext("Did you mean {match}?", match=f"{{{match}}}")
    elif variables:
        mend = gettext("It can use {fields}.", fields=listing(f"{{{each}}}" for each in variables))
    else:
        mend = gettext("This rule has no such variables: take the braces out.")
    cause = gettext(
        "the label names {braced}, which is not a variable of its rule outside any aggregate.", braced=braced
    )
    return cause, joined(mend, gettext("For a literal brace, write {{{{."))


def _is_a_list(field: str, variables: Sequence[str]) -> bool:
    bound = ", ".join(each for each in variables if each != FOUND)
    try:
        masked = scan(Source("", field)).masked
        if not masked.isascii() or set(masked.replace("..", "")) & set("#%@.") or not element_of(field).terms:
            return False
        control = clingo.Control(logger=lambda *_: None)
        control.add(f":- values({bound}), #count {{ {field} }} > 0.")
        control.ground([("base", [])])
    except (RuntimeError, RulesError, IndexError):
        return False
    return True
