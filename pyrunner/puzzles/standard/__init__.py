"""A kind that is one folder of rule files, with no Python of its own."""

from functools import partial
from pathlib import Path

from pyrunner.generating import rule_generator as generator
from pyrunner.puzzles.examples import FOLDER_KEYS, GRIDS
from pyrunner.puzzles.kind import AnyKind, Format, Game, Kind, Rules, Wording
from pyrunner.puzzles.plain.answers import PlainAnswer, read_answers
from pyrunner.puzzles.standard import data_checks, reading, wording
from pyrunner.puzzles.standard import facts as rules
from pyrunner.puzzles.standard.model import FolderPuzzle, read_folder
from pyrunner.rules.shipped import rules_folder
from pyrunner.rules.terms import Atoms
from pyrunner.tutor import grid_parser as tutoring


def _picture(puzzle: FolderPuzzle, answer: PlainAnswer | None) -> str:
    from pyrunner.picture import canvas as picture

    return picture.draw(puzzle, answer)


def _board(puzzle: FolderPuzzle, shown: Atoms) -> str:
    from pyrunner.picture import board

    return board.draw(puzzle, shown)


def folder_kind(path: Path) -> AnyKind:
    folder = read_folder(path)
    is_shipped = path.is_relative_to(rules_folder())
    main = (path / "rules.lp").relative_to(rules_folder()).as_posix() if is_shipped else path / "rules.lp"
    is_drawn = (path / "picture.lp").is_file()
    return Kind(
        name=folder.name,
        format=Format(
            FOLDER_KEYS,
            partial(reading.read_keys, folder),
            example=str(path),
            readers=dict.fromkeys(GRIDS, partial(reading.read_grid_file, folder)),
        ),
        rules=Rules(
            main,
            rules.schema(folder),
            rules.facts,
            fact_files=rules.fact_files,
            vet=data_checks.vet,
            least=folder.least,
        ),
        answers=read_answers,
        wording=Wording(
            wording.full,
            wording.brief,
            tells_cost=True,
            title=folder.title,
            story=folder.story,
            givens=wording.givens,
            caption=wording.caption,
        ),
        read_typed=tutoring.read_typed,
        picture=_picture if is_drawn else None,
        game=Game(_board, tutoring.read_marks, is_redrawn=True) if is_drawn else None,
        generator=generator.generator_of(folder) if (path / "generate.lp").is_file() else None,
        folder=path,
    )
