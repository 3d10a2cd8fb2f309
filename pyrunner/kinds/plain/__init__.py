"""Any ASP program as a puzzle of its own."""

from pyrunner.base.errors import warn
from pyrunner.base.limits import Limits
from pyrunner.base.text import shell_word
from pyrunner.kinds.document import Origin, Table
from pyrunner.kinds.kind import Format, Kind, Puzzle, Rules, Wording
from pyrunner.kinds.plain import answers, wording
from pyrunner.program.program import Program
from pyrunner.program.scan import has_only_facts
from pyrunner.program.typed import Typed


def _read(table: Table, _: Origin) -> Puzzle:
    table.require("rules", '["mine.lp"]')
    return Puzzle()


def _vet(puzzle: Puzzle, program: Program, _limits: Limits, _has_answer: bool) -> None:
    if not program.quiet and has_only_facts(program.sources):
        name = shell_word(puzzle.name)
        warn(
            f"{puzzle.name} has no rules. If they are in another file, give that too: pyrunner"
            f" rules.lp {name}"
        )


def _read_typed(puzzle: Puzzle, text: str, is_whole: bool) -> Typed:
    from pyrunner.kinds.claims import read_statements

    return read_statements(puzzle, text, is_whole)


PLAIN = Kind(
    name="plain",
    format=Format((), _read, example="latin"),
    rules=Rules(vet=_vet),
    answers=answers.read_answers,
    wording=Wording(wording.full, wording.brief, tells_cost=True, triviality=wording.triviality),
    read_typed=_read_typed,
)
