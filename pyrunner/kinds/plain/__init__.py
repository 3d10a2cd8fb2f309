"""Any ASP program as a puzzle of its own."""

from pyrunner.kinds.claims import read_statements
from pyrunner.kinds.document import Origin, Table
from pyrunner.kinds.kind import Format, Kind, Puzzle, Rules, Wording
from pyrunner.kinds.plain import answers, wording


def _read(table: Table, _: Origin) -> Puzzle:
    table.require("rules", '["mine.lp"]')
    return Puzzle()


PLAIN = Kind(
    name="plain",
    format=Format((), _read, example="latin"),
    rules=Rules(),
    answers=answers.read_answers,
    wording=Wording(wording.full, wording.brief, tells_cost=True),
    read_typed=read_statements,
)
