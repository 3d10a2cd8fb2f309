"""The reader for rows of honest people and liars, who face a way or speak."""

from collections.abc import Iterable, Sequence
from functools import partial

from pyrunner.errors import warn
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits, checked
from pyrunner.puzzles.folders import FolderKind
from pyrunner.puzzles.formats.tables import Origin, Table
from pyrunner.puzzles.generators import Generator
from pyrunner.puzzles.in_force import added_facts, edits_of
from pyrunner.puzzles.kind import with_setting
from pyrunner.puzzles.liars import facts, reading, wording
from pyrunner.puzzles.liars.model import Certainty, LiarsAnswer, Row
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Agreement, AnswerSet, Effort, Typed
from pyrunner.rules.terms import Literal, Term


class LiarsKind(FolderKind[Row]):
    keys = reading.KEYS
    levels = (Effort.TWO_RULES, Effort.PATTERN)
    usual_rules = "liars.lp"
    schema = facts.SCHEMA
    tells_certainty = True

    def read_keys(self, table: Table, origin: Origin) -> Row:
        return reading.read_keys(table, origin)

    def check_data(self, puzzle: Row, program: Program, limits: Limits, has_answer: bool) -> None:
        is_bare = not (puzzle.faces or puzzle.statements or program.quiet)
        if is_bare and edits_of(with_setting(puzzle, program, limits)).keeps_answers:
            warn(
                gettext(
                    "{name}: nobody speaks or faces a direction, so anyone may lie. Add `says` or `faces`.",
                    name=puzzle.name,
                )
            )

    def facts(self, puzzle: Row) -> Iterable[str]:
        return facts.facts(puzzle)

    def addons(self, puzzle: Row) -> Sequence[str]:
        return ["addons/speech.lp"] if puzzle.statements else []

    def picture_facts(self, puzzle: Row) -> Iterable[Term]:
        return facts.phrases_said(puzzle)

    def answers(self, puzzle: Row, answer_sets: Sequence[AnswerSet]) -> list[LiarsAnswer]:
        answers = [wording.read_answer(puzzle, each) for each in checked(answer_sets)]
        return sorted(answers, key=lambda each: (each.liars, each.other_atoms))

    def certainty(self, puzzle: Row, answer: LiarsAnswer, agreed: Agreement) -> Certainty:
        return wording.certainty(puzzle.with_added(answer._answer_set.hidden), agreed)

    def full(self, puzzle: Row, answer: LiarsAnswer) -> Sequence[str]:
        return wording.full(puzzle.with_added(answer._answer_set.hidden), answer)

    def brief(self, puzzle: Row, answer: LiarsAnswer) -> Sequence[str]:
        return [wording.headline(answer)]

    def question(self, puzzle: Row) -> str:
        return gettext("Who lies?")

    def parse_answer(self, puzzle: Row, text: str, is_whole: bool) -> Typed:
        from pyrunner.puzzles.liars import answer_parser

        return answer_parser.read_typed(puzzle.with_added(added_facts(puzzle).always), text, is_whole)

    def parse_marks(self, puzzle: Row, marks: Sequence[Literal], is_whole: bool) -> Typed:
        people = puzzle.with_added(added_facts(puzzle).always).people
        return Typed(tuple(marks), is_finished=len(marks) == len(people))

    def generator(self) -> Generator[Row]:
        from pyrunner.puzzles.liars import generator

        return Generator(
            partial(generator.generate, self.story_parts),
            sizes=range(2, 101),
            usual_size=5,
            trials=generator.trials,
            drafts=generator.drafts,
            describe=wording.describe,
            clue_styles=tuple(generator.STYLES),
        )
