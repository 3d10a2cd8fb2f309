"""A standard puzzle's answers and givens in words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from pyrunner.errors import LimitError, RulesError, warn
from pyrunner.language.characters import printable
from pyrunner.language.grammar import QUESTION_ENDINGS, capitalised, listing, with_full_stop
from pyrunner.language.lines import unwrapped, wrapped
from pyrunner.language.messages import gettext
from pyrunner.language.voice import translated
from pyrunner.picture.terminal import as_lines
from pyrunner.puzzles.kind import AN_ANSWER, Givens, PlainAnswer, sentences_for, shown_words
from pyrunner.puzzles.pictures import sketch_of, undrawn, undrawn_constants
from pyrunner.puzzles.standard.model import StandardPuzzle, atoms_of
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.reports import RuleSheet
from pyrunner.rules.scan import declared_constants
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Atoms, Term, by_predicate, spoken, worded

_MOST_TRIED_ALONE = 150


def _lines(puzzle: StandardPuzzle, answer: PlainAnswer) -> tuple[list[str], list[str]]:
    """The answer as a grid, if it can be one; and in words, whatever the grid does not show."""
    grid: list[str] = []
    rest = answer.terms
    if puzzle._kind.file("picture.lp"):
        try:
            if grid := as_lines(sketch_of(puzzle, answer.terms).marks) or []:
                rest = undrawn(puzzle, by_predicate(rest).values(), rest)
        except (RulesError, LimitError) as error:
            warn(gettext("{error}\nSo the answer is given in words.", error=error))
    return grid, shown_words(puzzle, map(str, rest))


def _equation(puzzle: StandardPuzzle, digits: Atoms = ()) -> list[str]:
    from pyrunner.puzzles.standard.equations import spelt, words_of

    pairs = (each.arguments for each in digits if each.signature == ("digit", 2))
    text = spelt(words_of(puzzle.equation), {spoken(symbol): spoken(digit) for symbol, digit in pairs})
    return printable(text, keep="\n").splitlines()


def story_values(puzzle: StandardPuzzle) -> dict[str, str]:
    """A key stands for its facts: in their sentences, or else as their values."""
    sentences, (rows, columns) = sentences_for(puzzle), puzzle.shape
    values = {"rows": str(rows), "columns": str(columns)}
    for key in puzzle._kind.own_keys:
        facts = puzzle.own.get(key.name, ())
        words = [
            sentences.words(each) if sentences.said(each) else _plainly(each, key.layers) for each in facts
        ]
        is_an_equation = facts and facts is puzzle.equation
        values[key.name] = " ".join(_equation(puzzle)) if is_an_equation else listing(words, most=len(words))
    return values


def _plainly(fact: Term, layers: tuple[str, ...]) -> str:
    """As in "tub: 10". An index of a list goes unsaid."""
    parts = zip_longest(fact.arguments, layers)
    return ": ".join(worded(value) for value, layer in parts if layer != "list")


def full(puzzle: StandardPuzzle, answer: PlainAnswer) -> list[str]:
    if puzzle.equation:
        words = wrapped(shown_words(puzzle, answer.atoms))
        return [AN_ANSWER(), *_equation(puzzle, answer.terms), "", *words]
    grid, words = _lines(puzzle, answer)
    if grid and words:
        return [AN_ANSWER(), *grid, "", *words]
    return [AN_ANSWER(), *(grid or words or [gettext("Nothing is chosen.")])]


def caption(puzzle: StandardPuzzle, answer: PlainAnswer) -> list[str]:
    words = wrapped(unwrapped(_lines(puzzle, answer)[1]))
    return [AN_ANSWER(), *words] if words else list(_asked(puzzle, answer))


def _asked(puzzle: StandardPuzzle, answer: PlainAnswer) -> Iterator[str]:
    """For each listed name in the story's questions: where it is, and what else is there."""
    questions = " ".join(
        re.findall(f"[^.?。？]*(?:{'|'.join(map(re.escape, QUESTION_ENDINGS))})", puzzle.story)
    )
    sentences, listed = (
        sentences_for(puzzle),
        {str(name) for names in puzzle.lists.values() for name in names},
    )
    for atom in answer.terms:
        name, *rest = map(spoken, atom.arguments or [atom])
        if (
            rest
            and name in listed
            and re.search(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", questions)
        ):
            alike = [
                each
                for each in answer.terms
                if (each.name, each.arguments[1:]) == (atom.name, atom.arguments[1:])
            ]
            sayings = filter(None, map(sentences.said, sorted(alike, key=lambda each: each != atom)))
            yield from (with_full_stop(clause(each)) for each in merged(sayings, len(alike) + 1))


def givens(puzzle: StandardPuzzle, sheet: RuleSheet) -> Givens:
    """Whatever the picture does not show."""
    stated = atoms_of(replace(puzzle, lists={}, clues=()))
    facts = [*(atom for atom in stated if atom.name not in ("row", "column")), *sheet.given]
    told = tuple(clue.atom for clue in puzzle.clues)
    left = {*facts, *told}
    if puzzle._kind.file("picture.lp") or any(puzzle.shape):
        groups: list[list[Term]] = []
        for group in by_predicate([*facts, *told]).values():
            # A cell inside a region changes no wall, but the walls still show which region it is in.
            is_whole = group[0].name == "region" or len(group) > _MOST_TRIED_ALONE
            groups += [group] if is_whole else [[atom] for atom in group]
        left = set(undrawn(puzzle, groups))
    lines = [
        gettext(
            "{list}: {names}.",
            list=capitalised(translated(name)),
            names=listing(map(translated, names), most=len(names)),
        )
        for name, names in puzzle.lists.items()
    ]
    lines += [with_full_stop(translated(clue.words)) for clue in puzzle.clues if clue.atom in left]
    lines += [
        gettext("{name} is {value}.", name=name, value=sheet.constants[name])
        for name in _unseen_constants(puzzle, sheet)
    ]
    return Givens(lines, tuple(atom for atom in facts if atom in left), told)


def _unseen_constants(puzzle: StandardPuzzle, sheet: RuleSheet) -> list[str]:
    """Those that the puzzle sets for itself, and its picture does not show."""
    own = sorted(declared_constants(SourceReader(puzzle.encoding).read(puzzle.stated)))
    numbers = {name: value for name in own if (value := Term(sheet.constants[name]).number) is not None}
    unseen = undrawn_constants(puzzle, numbers) if numbers and puzzle._kind.file("picture.lp") else numbers
    return [name for name in own if name in unseen or name not in numbers]
