"""A puzzle's data, for stock clingo."""

import re

from pyrunner.api.load import as_puzzle
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.base.results import Printed
from pyrunner.base.text import printable
from pyrunner.kinds.assembling import facts_of
from pyrunner.kinds.kind import Puzzle, kind_of
from pyrunner.program.reader import SourceReader, shown_name
from pyrunner.program.scan import scan


def facts(puzzle: Puzzle | File) -> str:
    """The puzzle's data as ASP facts, which stock clingo can read along with the rules."""
    puzzle = as_puzzle(puzzle)
    rules = kind_of(puzzle).rules
    if not rules.main_file:
        raise PuzzleError(
            f"{puzzle.name} is a plain program, with no data to make facts from. Give it to clingo as it is."
        )
    files = [shown_name(rules.main_file), *(f"asp/{each}" for each in rules.addons(puzzle))]
    stated = SourceReader(puzzle.encoding).read(rules.fact_files(puzzle))
    own = (re.sub(r"\s*\n\s*", "\n", scan(each).code).strip() + "\n" for each in stated)
    return Printed("".join([f"% Facts for {printable(' '.join(files))}\n", facts_of(puzzle), *own]))
