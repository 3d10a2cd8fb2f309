"""An answer as a caller gives it, made ready for the worker."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import Text, read_text
from pyrunner.language.characters import printable, shortened
from pyrunner.language.messages import gettext
from pyrunner.puzzles.kind import AN_ANSWER, Puzzle
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.puzzles.standard.equations import words_of
from pyrunner.puzzles.standard.model import StandardPuzzle
from pyrunner.rules.asp_folder import addon
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Typed
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Literal, Term, function
from pyrunner.solving.solve import NOT_PROVEN, PROVEN
from pyrunner.tutor.equation_parser import read_digits
from pyrunner.tutor.grid_parser import read_grid_or_sentences
from pyrunner.tutor.pair_parser import read_pairs
from pyrunner.tutor.sentence_parser import known_sentences, read_statements


def as_typed(answer: object) -> str:
    """An answer as text. A caller may also give a sequence of names, such as an answer's route."""
    if isinstance(answer, os.PathLike | Text):
        return read_text(answer if isinstance(answer, Text) else Path(answer))
    if isinstance(answer, str):
        return answer
    if (
        isinstance(answer, Sequence)
        and not isinstance(answer, bytes | bytearray)
        and all(isinstance(each, str) or type(each) is int for each in answer)
    ):
        return ", ".join(map(str, answer))
    raise PuzzleError(
        gettext(
            "{repr} is not an answer. Give text, or a list of names such as an answer's route, liars or"
            " atoms.",
            repr=printable(shortened(repr(answer))),
        )
    )


def with_typed(program: Program, typed: Typed) -> tuple[Program | None, str | None]:
    """The program with the typed facts and their add-ons, and the name of the one that judges them."""
    if not typed.addons:
        return None, None
    sources = SourceReader().read(map(addon, typed.addons), is_of_the_kind=True)
    fresh = tuple(source for source in sources if source.name not in {each.name for each in program.sources})
    judged = program._replace(sources=program.sources + fresh, facts=program.facts + typed.facts)
    return judged, sources[-1].name


def _pasted_parts(text: str) -> list[str]:
    """If it is all that `solve` printed, its paragraphs between the headline and the verdict."""
    first, *parts = re.split(r"\n\s*\n", text.replace("\r\n", "\n").strip("\n"))
    if first.strip() not in (AN_ANSWER(), AN_ANSWER.english):
        return []
    verdicts = tuple(words for each in (PROVEN, NOT_PROVEN) for words in (each(), each.english))
    return parts[:-1] if parts and parts[-1].strip().endswith(verdicts) else parts


def _read_standard(puzzle: StandardPuzzle, text: str) -> Typed:
    if pairs := read_pairs(puzzle, text):
        return pairs
    is_an_equation = puzzle.equation and not known_sentences(puzzle, text)
    digits = read_digits(words_of(puzzle.equation), text) if is_an_equation else None
    return digits or read_grid_or_sentences(puzzle, text)


def _turned(atom: Term) -> Term:
    """With its two cells the other way round, if the second comes first in reading order."""
    values = atom.arguments
    numbers = [number for each in values[:4] if (number := each.number) is not None]
    is_backwards = len(numbers) == 4 and numbers[:2] > numbers[2:]
    return function(atom.name, *values[2:4], *values[:2], *values[4:]) if is_backwards else atom


def _either_way(puzzle: Puzzle, choices: Sequence[Literal]) -> tuple[Literal, ...]:
    """What is drawn between two cells can be named from either end, as when a loop is walked round."""
    turned = {atom: _turned(atom) for each in choices for atom in each.atoms}
    if list(turned) == list(turned.values()) or not puzzle._kind.file("picture.lp"):
        return tuple(choices)
    lines = {each.atom for each in sketch_of(puzzle).plays if each.ends}
    if any(_turned(each) != each for each in lines):
        return tuple(choices)  # In this kind, a line has a direction.
    named = {atom: other for atom, other in turned.items() if other in lines}
    return tuple(each._replace(atoms=tuple(named.get(atom, atom) for atom in each.atoms)) for each in choices)


def read_typed(puzzle: Puzzle, text: str, is_whole: bool) -> Typed:
    """Every kind reads the sentences of its atoms, as well as its own forms."""
    if isinstance(puzzle, StandardPuzzle):
        first, *more = (_read_standard(puzzle, each) for each in _pasted_parts(text) or [text])
        further = (choice for each in more for choice in each.choices if choice not in first.choices)
        return first._replace(choices=_either_way(puzzle, (*first.choices, *further)))
    try:
        return puzzle._kind.parse_answer(puzzle, text, is_whole) or read_statements(puzzle, text)
    except PuzzleError:
        if puzzle._kind.schema.shows and (typed := known_sentences(puzzle, text)):
            return typed
        raise
