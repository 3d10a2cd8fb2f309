"""Mazes: walk from a start to a goal past counted items."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pyrunner.kinds.document import Origin, Table
from pyrunner.kinds.kind import Data, Kind, Solve
from pyrunner.kinds.maze import reading, rules, shortcuts, wording
from pyrunner.kinds.maze.answers import read_answer
from pyrunner.kinds.maze.model import Maze, MazeAnswer
from pyrunner.program.program import Atoms, Deduction, Literal, Signature, Task, Typed

if TYPE_CHECKING:
    from random import Random


class MazeKind(Kind[Maze, MazeAnswer]):
    name = "maze"
    keys = reading.KEYS
    overrides = ("start", "goal", "need", "visit")
    suffixes = (".txt", ".csv", ".tsv")
    main_rules = "maze.lp"
    shows = (("walked", 1),)
    inputs = rules.INPUTS
    about = ((("visited", 1), "junction"), (("step", 2), "junction"), (("walked", 1), "passage"))
    conveniences = ("step",)
    starter = "maze"

    def read(self, table: Table, origin: Origin) -> Maze:
        return reading.read_keys(table, origin)

    def read_own_format(self, text: str, origin: Origin) -> Maze:
        return reading.read_own_format(text, origin)

    def facts(self, puzzle: Maze) -> Iterable[str]:
        return rules.facts(puzzle)

    def addons(self, puzzle: Maze) -> list[str]:
        return rules.addons(puzzle)

    def also_shows(self, puzzle: Maze) -> tuple[Signature, ...]:
        # A round trip is printed in a direction that the rules allow.
        return (("route_sets_out", 1),) if puzzle.start == puzzle.goal else ()

    def proposer(self, puzzle: Maze) -> Task | None:
        return shortcuts.proposer(puzzle)

    def quick_count(self, puzzle: Maze) -> Task | None:
        return shortcuts.quick_count(puzzle)

    def answers(self, puzzle: Maze, answer_sets: Iterable[Atoms]) -> list[MazeAnswer]:
        answers = (read_answer(puzzle, atoms) for atoms in answer_sets)
        return sorted(answers, key=lambda answer: (answer.passages, answer.other_atoms))

    def headline(self, puzzle: Maze, answer: MazeAnswer) -> str:
        return wording.headline(puzzle, answer)

    def details(self, puzzle: Maze, answer: MazeAnswer) -> Sequence[str]:
        return wording.details(puzzle, answer)

    def picture(self, puzzle: Maze, answer: MazeAnswer | None) -> str:
        from pyrunner.kinds.maze import cell_picture, picture

        return (
            cell_picture.draw(puzzle, puzzle.drawing, answer)
            if puzzle.drawing
            else picture.draw(puzzle, answer)
        )

    def brief(self, puzzle: Maze, answer: MazeAnswer) -> Sequence[str]:
        return [f"{wording.headline(puzzle, answer)}.", *wording.details(puzzle, answer, totals=False)]

    def read_typed(self, puzzle: Maze, text: str, is_whole: bool) -> Typed:
        from pyrunner.kinds.maze import tutoring

        return tutoring.read_typed(puzzle, text, is_whole)

    def state(self, puzzle: Maze, literals: Sequence[Literal]) -> str:
        from pyrunner.kinds.maze import tutoring

        return tutoring.state(puzzle, literals)

    def word_step(self, puzzle: Maze, deduction: Deduction) -> str | None:
        from pyrunner.kinds.maze import tutoring

        return tutoring.word_count(puzzle, deduction)

    usual_story = (
        "Walk from the start to the goal, never passing a place twice, and meet what is asked below the"
        " picture. A passage with an arrow can be walked only that way."
    )
    sizes = range(5, 101)
    usual_size = 25
    levels = (3, 20)

    def generate(self, rng: "Random", size: int, clues: str | None, solve: Solve) -> Iterable[Data]:
        from pyrunner.kinds.maze.generator import generate

        return generate(rng, size, solve)

    def trials(self) -> Iterable[Data]:
        from pyrunner.kinds.maze.trials import trials

        return sorted(trials(), key=lambda data: len(data["passages"]))

    def describe(self, puzzle: Maze) -> str:
        return wording.describe(puzzle)
