"""A rule instance, and how it reads in the words of its label."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import clingo
from clingo.ast import AST

from pyrunner.language.characters import printable
from pyrunner.language.grammar import in_quotes, joined, with_full_stop
from pyrunner.language.messages import gettext
from pyrunner.language.voice import translated
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.labels import DATA_CHECKS, FOUND, Label, Said, case_of
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason, in_both_voices
from pyrunner.rules.released import is_released_sentence
from pyrunner.rules.terms import Atoms, Term, function
from pyrunner.solver.ground.solver import term_of
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.fields import element_of, list_words
from pyrunner.solver.syntax.trees import tuple_of


@dataclass(frozen=True)
class Instance:
    constraint: Constraint
    symbol: clingo.Symbol
    broken: int
    """The literal that is true when this instance is broken."""

    @property
    def values(self) -> Atoms:
        return tuple(map(term_of, self.symbol.arguments[1].arguments))


Ask = Callable[[Instance, AST, Iterable[AST]], list[list[clingo.Symbol]]]


class Citer:
    def __init__(self, program: Program, ask: Ask) -> None:
        self._program, self._ask = program, ask
        self._rows: dict[tuple[object, str], Mapping[clingo.Symbol, list[list[clingo.Symbol]]]] = {}

    def reason(self, instance: Instance, found: str | None = None, is_broken: bool = False) -> Reason:
        """`found` is the value of its aggregate."""
        return in_both_voices(lambda: self._reason(instance, found, is_broken))

    def _reason(self, instance: Instance, found: str | None, is_broken: bool) -> Reason:
        constraint, values = instance.constraint, instance.values
        label = constraint.label.in_voice if constraint.label and constraint.label.sentence else None
        in_words = sentences_of(self._program.sources).words if label else str
        words = dict(zip(constraint.variables, map(in_words, values), strict=True))
        case, breach = printable(case_of(words)), ""
        if label:
            words = label.unshifted(words | {"": found or ""}, dict(self._program.decimals))
            found = words.pop("") or None
            words |= self.lists(instance, label)
            if label.broken and (found or FOUND not in label.when_broken.variables):
                more = self.lists(instance, label.when_broken) | {FOUND: found or ""}
                breach = printable(label.when_broken.in_voice.filled(words | more))
        text = constraint.sentence(words)
        if is_broken and breach:
            text = breach
        elif found is not None:
            text = gettext("{rule}: found {total}.", rule=text.rstrip(".。") if label else text, total=found)
        return Reason(
            constraint.name,
            printable(text),
            constraint.span.file.source.name,
            constraint.span.line,
            values,
            bool(label),
            Said(label, words) if label else None,
            printable(constraint.code),
            case,
            printable(self._quoted(instance, label, "" if is_broken and breach else text) if label else ""),
        )

    def lists(self, instance: Instance, label: Label) -> dict[str, str]:
        sentences, listed = sentences_of(self._program.sources), {}
        for field in label.lists:
            if (key := (instance.constraint, field)) not in self._rows:
                element = element_of(field)
                self._rows[key] = rows = defaultdict(list)
                for owner, row in self._ask(instance, tuple_of(list(element.terms)), element.condition):
                    rows[owner].append(row.arguments)
            listed[field] = list_words(self._rows[key][instance.symbol], sentences)
        return listed

    def facts(self, instance: Instance) -> Atoms:
        """Atoms that it reads whole, such as its clue."""
        values = dict(zip(instance.constraint.variables, instance.values, strict=True))
        return tuple(
            function(name, *(values.get(each, Term(each)) for each in variables))
            for name, variables in instance.constraint.plain_atoms
        )

    @cached_property
    def _quotes(self) -> dict[Term, str]:
        return dict(self._program.quotes)

    def _quoted(self, instance: Instance, label: Label, text: str) -> str:
        """The label is left out only where it is known to say no more than the clue."""
        if not (self._quotes and text) or label.name in DATA_CHECKS:
            return ""
        for atom, (_, variables) in zip(self.facts(instance), instance.constraint.plain_atoms, strict=True):
            if (written := self._quotes.get(atom)) and set(label.variables) <= set(variables):
                own = sentences_of(self._program.sources).of(atom) or ""
                is_implied = is_released_sentence(label.original or label.sentence) or _bare(text) in map(
                    _bare, (written, own)
                )
                return joined(in_quotes(with_full_stop(translated(written))), "" if is_implied else text)
        return ""


def _bare(sentence: str) -> str:
    return re.sub(r"\W", "", sentence).lower()
