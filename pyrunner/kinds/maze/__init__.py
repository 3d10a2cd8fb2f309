"""Mazes: walk from a start to a goal past counted items."""

from pyrunner.kinds.kind import Format, Game, Generator, Kind, Rules, Shortcuts, Wording
from pyrunner.kinds.maze import (
    amending,
    answers,
    generator,
    reading,
    rules,
    shortcuts,
    trials,
    tutoring,
    wording,
)
from pyrunner.kinds.maze.model import Maze, MazeAnswer
from pyrunner.program.reports import Effort
from pyrunner.program.terms import Atoms


def _picture(maze: Maze, answer: MazeAnswer | None, is_played: bool = False) -> str:
    from pyrunner.kinds.maze import cell_picture, picture

    if maze.drawing:
        return cell_picture.draw(maze, maze.drawing, answer, is_played)
    return picture.draw(maze, answer, is_played)


def _board(maze: Maze, _: Atoms) -> str:
    return _picture(maze, None, is_played=True)


MAZE = Kind(
    name="maze",
    format=Format(
        reading.KEYS,
        reading.read_keys,
        example="maze",
        readers=dict.fromkeys((".txt", ".csv", ".tsv"), reading.read_own_format),
        overrides=reading.OVERRIDES,
    ),
    rules=Rules(
        "maze.lp",
        rules.SCHEMA,
        rules.facts,
        rules.addons,
        amending.amend,
        decimals=rules.decimals,
    ),
    answers=answers.read_answers,
    wording=Wording(
        wording.full,
        wording.brief,
        wording.passage_names,
        summaries=wording.summaries,
        question=wording.question,
        caption=wording.caption,
    ),
    read_typed=tutoring.read_typed,
    picture=_picture,
    game=Game(_board, tutoring.read_marks, wording.running_totals),
    generator=Generator(
        generator.generate,
        sizes=range(5, 101),
        usual_size=25,
        levels=(Effort.PATTERN, Effort.CASE),
        trials=trials.trials,
        drafts=trials.drafts,
        describe=wording.describe,
    ),
    shortcuts=Shortcuts(shortcuts.proposer, shortcuts.counter, shortcuts.guided),
)
