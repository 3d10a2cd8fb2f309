"""A puzzle's data, for stock clingo."""

import re

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.messages import gettext
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import in_its_language
from pyrunner.puzzles.programs import facts_of
from pyrunner.results import Printed
from pyrunner.rules.scan import scan
from pyrunner.rules.source_reader import SourceReader, shown_name


@in_its_language
def facts(puzzle: Puzzle | File, *, lang: str | None = None) -> str:
    """The puzzle's data as ASP facts, which stock clingo can read along with the rules."""
    puzzle = as_puzzle(puzzle)
    kind = puzzle._kind
    if not kind.main_rules:
        raise PuzzleError(
            gettext(
                "{name} is a plain program, with no data to make facts from. Give it to clingo as it is.",
                name=puzzle.name,
            )
        )
    files = [shown_name(kind.main_rules), *(f"asp/{each}" for each in kind.addons(puzzle))]
    stated = SourceReader(puzzle.encoding).read(kind.fact_files(puzzle))
    own = (re.sub(r"\s*\n\s*", "\n", scan(each).code).strip() + "\n" for each in stated)
    heading = gettext("Facts for {files}", files=printable(" ".join(files)))
    return Printed("".join([f"% {heading}\n", facts_of(puzzle), *own]))
