"""Any ASP program as a puzzle of its own."""

from pyrunner.errors import warn
from pyrunner.language.characters import shell_word
from pyrunner.limits import Limits
from pyrunner.puzzles.formats.tables import Origin, Table
from pyrunner.puzzles.kind import Format, Kind, Puzzle, Rules, Wording
from pyrunner.puzzles.plain import answers, wording
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Typed
from pyrunner.rules.scan import has_only_facts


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
    from pyrunner.tutor.sentence_parser import read_statements

    return read_statements(puzzle, text, is_whole)


PLAIN = Kind(
    name="plain",
    format=Format((), _read, example="latin"),
    rules=Rules(vet=_vet),
    answers=answers.read_answers,
    wording=Wording(wording.full, wording.brief, tells_cost=True, triviality=wording.triviality),
    read_typed=_read_typed,
)
