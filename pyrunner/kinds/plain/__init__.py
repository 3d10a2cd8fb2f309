"""Any ASP program as a puzzle of its own."""

from pyrunner.kinds.document import Origin, Table
from pyrunner.kinds.kind import Format, Kind, Puzzle, Rules, Wording
from pyrunner.kinds.plain import answers, wording
from pyrunner.program.typed import Typed


def _read(table: Table, _: Origin) -> Puzzle:
    table.require("rules", '["mine.lp"]')
    return Puzzle()


def _read_typed(puzzle: Puzzle, text: str, is_whole: bool) -> Typed:
    from pyrunner.kinds.claims import read_statements

    return read_statements(puzzle, text, is_whole)


PLAIN = Kind(
    name="plain",
    format=Format((), _read, example="latin"),
    rules=Rules(),
    answers=answers.read_answers,
    wording=Wording(wording.full, wording.brief, tells_cost=True),
    read_typed=_read_typed,
)
