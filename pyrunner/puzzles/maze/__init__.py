"""Mazes: walk from a start to a goal past counted items."""

from pyrunner.puzzles.kind import Format, Game, Generator, Kind, Rules, Shortcuts, Wording
from pyrunner.puzzles.maze import added_facts as amending
from pyrunner.puzzles.maze import answer_parser, answers, facts, generator, reading, trials, wording
from pyrunner.puzzles.maze.model import Maze, MazeAnswer
from pyrunner.puzzles.maze.shortcuts import guards as shortcuts
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms


def _picture(maze: Maze, answer: MazeAnswer | None, is_played: bool = False) -> str:
    from pyrunner.puzzles.maze import cell_picture, picture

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
        facts.SCHEMA,
        facts.facts,
        facts.addons,
        amending.amend,
        decimals=facts.decimals,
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
    read_typed=answer_parser.read_typed,
    picture=_picture,
    game=Game(_board, answer_parser.read_marks, wording.running_totals),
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
