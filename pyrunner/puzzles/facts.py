"""A puzzle's data, for stock clingo."""

import re

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.programs import facts_of
from pyrunner.results import Printed
from pyrunner.rules.scan import scan
from pyrunner.rules.source_reader import SourceReader, shown_name


def facts(puzzle: Puzzle | File) -> str:
    """The puzzle's data as ASP facts, which stock clingo can read along with the rules."""
    puzzle = as_puzzle(puzzle)
    kind = puzzle._kind
    if not kind.main_rules:
        raise PuzzleError(
            f"{puzzle.name} is a plain program, with no data to make facts from. Give it to clingo as it is."
        )
    files = [shown_name(kind.main_rules), *(f"asp/{each}" for each in kind.addons(puzzle))]
    stated = SourceReader(puzzle.encoding).read(kind.fact_files(puzzle))
    own = (re.sub(r"\s*\n\s*", "\n", scan(each).code).strip() + "\n" for each in stated)
    return Printed("".join([f"% Facts for {printable(' '.join(files))}\n", facts_of(puzzle), *own]))
