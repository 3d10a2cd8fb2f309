"""A puzzle's data, for stock clingo."""

from pyrunner.api.common.options import facts_of
from pyrunner.api.load import as_puzzle
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.kinds.kind import Puzzle, kind_of


def facts(puzzle: Puzzle | File) -> str:
    """The puzzle's data as ASP facts, which stock clingo can read along with the rules."""
    puzzle = as_puzzle(puzzle)
    if not (text := facts_of(puzzle)):
        raise PuzzleError(
            f"{puzzle.name} is a plain program, with no data to make facts from. Give it to clingo as it is."
        )
    files = kind_of(puzzle).rules.files(puzzle)
    return f"% Facts for {' '.join(f'asp/{file}' for file in files)}\n{text}"
