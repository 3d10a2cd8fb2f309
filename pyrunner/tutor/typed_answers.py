"""An answer as a caller gives it, made ready for the worker."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import Text, read_text
from pyrunner.language.characters import printable, shortened
from pyrunner.language.messages import gettext
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.standard.equations import words_of
from pyrunner.puzzles.standard.model import StandardPuzzle
from pyrunner.rules.asp_folder import addon
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Typed
from pyrunner.rules.source_reader import SourceReader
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
    judged = replace(program, sources=program.sources + fresh, facts=program.facts + typed.facts)
    return judged, sources[-1].name


def read_typed(puzzle: Puzzle, text: str, is_whole: bool) -> Typed:
    """Every kind reads the sentences of its atoms, as well as its own forms."""
    if isinstance(puzzle, StandardPuzzle):
        if pairs := read_pairs(puzzle, text):
            return pairs
        digits = read_digits(words_of(puzzle.equation), text) if puzzle.equation else None
        return digits or read_grid_or_sentences(puzzle, text)
    try:
        return puzzle._kind.parse_answer(puzzle, text, is_whole) or read_statements(puzzle, text)
    except PuzzleError:
        if puzzle._kind.schema.shows and (typed := known_sentences(puzzle, text)):
            return typed
        raise
