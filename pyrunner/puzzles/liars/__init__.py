"""Rows of honest people and liars, who face a way or speak."""

from pyrunner.puzzles.kind import Format, Game, Generator, Kind, Rules, Wording
from pyrunner.puzzles.liars import amending, answer_parser, generator, reading, wording
from pyrunner.puzzles.liars import facts as rules
from pyrunner.puzzles.liars.model import LiarsAnswer, Row
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms


def _picture(row: Row, answer: LiarsAnswer | None) -> str:
    from pyrunner.puzzles.liars import picture

    return picture.draw(row, answer)


def _board(row: Row, _: Atoms) -> str:
    return _picture(row, None)


LIARS = Kind(
    name="liars",
    format=Format(reading.KEYS, reading.read_keys, example="liars"),
    rules=Rules("liars.lp", rules.SCHEMA, rules.facts, rules.addons, amending.amend, vet=rules.vet),
    answers=wording.read_answers,
    wording=Wording(
        wording.full,
        wording.brief,
        certainty=wording.certainty,
        summaries=wording.summaries,
        question=wording.question,
    ),
    read_typed=answer_parser.read_typed,
    picture=_picture,
    game=Game(_board, answer_parser.read_marks),
    generator=Generator(
        generator.generate,
        sizes=range(2, 101),
        usual_size=5,
        levels=(Effort.TWO_RULES, Effort.PATTERN),
        trials=generator.trials,
        drafts=generator.drafts,
        describe=wording.describe,
        clue_styles=("faces", "says"),
    ),
)
