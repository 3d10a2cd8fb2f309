"""The reader for mazes: walk from a start to a goal past counted items."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from pyrunner.puzzles.examples import GRIDS
from pyrunner.puzzles.folders import FolderKind
from pyrunner.puzzles.formats.tables import Origin, Table
from pyrunner.puzzles.in_force import added_facts, edits_of
from pyrunner.puzzles.kind import Givens, Total
from pyrunner.puzzles.maze import answers, facts, reading, wording
from pyrunner.puzzles.maze.additions import in_force
from pyrunner.puzzles.maze.model import Maze, MazeAnswer
from pyrunner.puzzles.maze.shortcuts import guards
from pyrunner.rules.program import Program
from pyrunner.rules.reports import AnswerSet, Effort, RuleSheet, Typed
from pyrunner.rules.terms import Atoms, Literal, Term

if TYPE_CHECKING:
    from pyrunner.puzzles.generators import Generator


class MazeKind(FolderKind[Maze]):
    keys = reading.KEYS
    endings = GRIDS
    overrides = ("start", "goal", "need", "visit")
    levels = (Effort.PATTERN, Effort.CASE)
    usual_rules = "maze.lp"
    schema = facts.SCHEMA

    def read_keys(self, table: Table, origin: Origin) -> Maze:
        return reading.read_keys(table, origin)

    def read_text(self, text: str, origin: Origin) -> Maze:
        return reading.read_own_format(text, origin)

    def facts(self, puzzle: Maze) -> Iterable[str]:
        return facts.facts(puzzle)

    def addons(self, puzzle: Maze) -> Sequence[str]:
        return facts.addons(puzzle)

    def decimals(self, puzzle: Maze) -> Mapping[str, int]:
        return puzzle.decimals

    def picture_facts(self, puzzle: Maze) -> Iterable[Term]:
        return facts.picture_facts(puzzle)

    def to_search(self, puzzle: Maze, program: Program, most: int = 0) -> Program:
        return guards.guided(puzzle, program, most)

    def proposer(self, puzzle: Maze) -> bytes | None:
        return guards.proposer(puzzle)

    def counter(self, puzzle: Maze) -> Callable[[], int] | None:
        return guards.counter(puzzle)

    def answers(self, puzzle: Maze, answer_sets: Sequence[AnswerSet]) -> list[MazeAnswer]:
        return answers.read_answers(puzzle, answer_sets)

    def full(self, puzzle: Maze, answer: MazeAnswer) -> Sequence[str]:
        return wording.told(answers.maze_of(puzzle, answer._answer_set), answer, totals=True)

    def brief(self, puzzle: Maze, answer: MazeAnswer) -> Sequence[str]:
        return wording.told(answers.maze_of(puzzle, answer._answer_set), answer, totals=False)

    def caption(self, puzzle: Maze, answer: MazeAnswer) -> Sequence[str]:
        """Nobody follows a drawn maze by the names of its cells."""
        return self.brief(puzzle, answer)[: 1 if puzzle.drawing else None]

    def atom_names(self, puzzle: Maze) -> Mapping[Term, str]:
        return wording.passage_names(in_force(puzzle))

    def givens(self, puzzle: Maze, sheet: RuleSheet) -> Givens:
        """The story is of one start and one goal."""
        ends = tuple(each for each in added_facts(puzzle).always if each.name in ("start", "goal"))
        return super().givens(puzzle, sheet)._replace(lines=wording.aims(puzzle), untellable=ends)

    def question(self, puzzle: Maze) -> str:
        return wording.question(in_force(puzzle))

    def parse_answer(self, puzzle: Maze, text: str, is_whole: bool) -> Typed:
        from pyrunner.puzzles.maze import answer_parser

        return answer_parser.read_typed(in_force(puzzle), text, is_whole)

    def parse_marks(self, puzzle: Maze, marks: Sequence[Literal], is_whole: bool) -> Typed:
        from pyrunner.puzzles.maze import answer_parser

        return answer_parser.read_marks(in_force(puzzle), marks, is_whole)

    def totals(self, puzzle: Maze, marked: Atoms) -> Sequence[Total]:
        return wording.running_totals(in_force(puzzle), marked, edits_of(puzzle).changed)

    def generator(self) -> "Generator[Maze]":
        from pyrunner.puzzles.generators import Generator
        from pyrunner.puzzles.maze import generator, trials

        return Generator(
            generator.generate,
            sizes=range(5, 101),
            usual_size=25,
            trials=trials.trials,
            drafts=trials.drafts,
            describe=wording.describe,
        )
