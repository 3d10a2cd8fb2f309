"""Reads a typed answer that is made of atoms and of their sentences."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import pairwise

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.puzzles.kind import Puzzle, sentences_for
from pyrunner.puzzles.programs import setting_of
from pyrunner.rules.program import names_in
from pyrunner.rules.reports import Typed
from pyrunner.rules.sentence_reader import AtomReader
from pyrunner.rules.terms import STRING, Atoms, Literal, Term

_ATOM = regex(r"-?_*[a-z][\w']*(\(.*\))?|-?[0-9]+|\(.*\)|\".*\"", re.S)
_BREAK = regex(rf"({STRING.pattern})|[\n;；。]|(?<=\.)\s+")
_JOINT = regex(r"\s*で?[、，]\s*|\s*,\s*(?:and\s+)?|\s+and\s+")
_MOST_JOINED = 8
_SEVERAL = regex(r"(.+?)( are |は)(.+)")
_SUBJECT = regex(r"\s*(\([^()]*\)|.+?)(?:,? and |[,、と]|(?<=\)) |$)")


def read_statements(puzzle: Puzzle, text: str, listed: Atoms = ()) -> Typed:
    """A sentence can use the names that are `listed`. With none, it can use any that the program has."""
    if not sentences_for(puzzle).all:
        return Typed(tuple(_atoms(text)))
    names = names_in(setting_of(puzzle).program)
    reader = AtomReader(sentences_for(puzzle), listed or names, closed=True)
    choices: list[Literal] = []
    for piece in _pieces(text, reader):
        atoms = _atoms(piece)
        if known := _run_of_sentences(piece, reader):
            choices += known
        elif all(_is_atom(each.atoms[0], names) for each in atoms):
            choices += atoms
        else:
            choices.append(
                reader.read(
                    piece,
                    gettext("the answer"),
                    gettext("If it is several sentences, end each with a full stop."),
                )
            )
    return Typed(tuple(choices))


def read_literal(puzzle: Puzzle, text: str) -> Literal:
    """One atom or its sentence, with or without `not`."""
    if (typed := known_sentences(puzzle, text)) and len(typed.choices) == 1:
        return typed.choices[0]
    atoms = _atoms(re.sub(rf"({STRING.pattern})|(?<!not)\s+(?=[(（])", lambda found: found[1] or "", text))
    if not atoms:
        raise PuzzleError(gettext('the atom is missing. Give one, such as "queen(1,3)" or "not queen(1,3)".'))
    if len(atoms) == 1 and not re.match(r"\s*not\s+not\s", text):
        return atoms[0]
    if typed or not sentences_for(puzzle).all or all("(" in str(each.atoms[0]) for each in atoms):
        raise PuzzleError(
            gettext(
                "{text} is not one atom. Ask about one at a time, with or without `not`.", text=quoted(text)
            )
        )
    reader = AtomReader(sentences_for(puzzle), names_in(setting_of(puzzle).program), closed=True)
    return reader.read(text, gettext("the question"), gettext("Ask about one atom at a time."))


def known_sentences(puzzle: Puzzle, text: str) -> Typed | None:
    """The text as sentences about the puzzle's own names, if all of it reads that way."""
    called = puzzle._kind.atom_names(puzzle).items()
    aliases = {each: atom.arguments[0] for atom, name in called for each in (name, name.replace("–", "-"))}
    reader = AtomReader(sentences_for(puzzle), names_in(setting_of(puzzle).program), True, aliases)
    runs = [_run_of_sentences(piece, reader) for piece in _pieces(text, reader)]
    return Typed(tuple(literal for run in runs for literal in run)) if runs and all(runs) else None


def _is_atom(word: Term, names: Collection[Term]) -> bool:
    found = _ATOM.fullmatch(str(word))
    return bool(found) and (not word.name or "(" in str(word) or Term(word.name.lstrip("-")) in names)


def _pieces(text: str, reader: AtomReader) -> Iterator[str]:
    """The text between line ends, semicolons and full stops. A name such as "Dr. Ito" is kept whole."""
    ends = [found for found in _BREAK.finditer(text) if not found[1]]
    starts, stops = [0, *(found.end() for found in ends)], [*(found.start() for found in ends), len(text)]
    index = 0
    while index < len(starts):
        further = range(index, min(index + 3, len(starts)))
        last = next((each for each in further if reader.known(text[starts[index] : stops[each]])), index)
        if piece := text[starts[index] : stops[last]].strip():
            yield piece
        index = last + 1


def _run_of_sentences(piece: str, reader: AtomReader) -> list[Literal]:
    """One sentence, or several joined by commas or "and". A sentence may hold commas of its own."""
    joints = list(_JOINT.finditer(piece))
    starts, stops = [0, *(each.end() for each in joints)], [*(each.start() for each in joints), len(piece)]
    read: dict[int, list[Literal]] = {0: []}
    for first in range(len(starts)):
        for last in range(first, min(first + _MOST_JOINED, len(starts))) if first in read else ():
            if last + 1 not in read and (literal := reader.known(piece[starts[first] : stops[last]])):
                read[last + 1] = [*read[first], literal]
    return read.get(len(starts)) or _of_several(piece, reader)


def _of_several(piece: str, reader: AtomReader) -> list[Literal]:
    """One sentence about several things, as the tutor words it."""
    if not (found := _SEVERAL.fullmatch(piece)):
        return []
    subjects, verb = _SUBJECT.findall(found[1]), found[2].replace("are", "is")
    literals = [reader.known(f"{each}{verb}{found[3]}") for each in subjects]
    return list(filter(None, literals)) if len(subjects) > 1 and all(literals) else []


def _atoms(text: str) -> list[Literal]:
    """Atoms, separated by spaces, commas or full stops. `not` before one says that it is false."""
    words, depth = [""], 0
    for piece in re.findall(rf"{STRING.pattern}|[\s\S]", text):
        piece = unicodedata.normalize("NFKC", piece) if len(piece) == 1 else piece
        depth += (piece == "(") - (piece == ")")
        if depth <= 0 and (piece.isspace() or piece in ",.;{}"):
            words.append("")
        else:
            words[-1] += piece
    pairs = pairwise(["", *filter(None, words)])
    return [Literal((Term(word),), before != "not") for before, word in pairs if word != "not"]
