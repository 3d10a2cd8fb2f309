"""Makes puzzles from a kind's generate.lp."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from pyrunner.errors import LimitError
from pyrunner.files.reading import Text
from pyrunner.generating.puzzle_keys import as_data
from pyrunner.language.characters import printable, shortened
from pyrunner.language.grammar import with_full_stop
from pyrunner.language.messages import gettext
from pyrunner.language.voice import translated
from pyrunner.puzzles.examples import USUAL_SIZE
from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.generators import Bench, Generator
from pyrunner.puzzles.kind import AnyKind
from pyrunner.puzzles.standard import StandardKind
from pyrunner.puzzles.standard.model import StandardPuzzle
from pyrunner.rules.boards import Board, NoBoardError
from pyrunner.rules.program import Program
from pyrunner.rules.scan import has_constant
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.strays import refuse_strays
from pyrunner.rules.terms import Term
from pyrunner.runner.calls import call
from pyrunner.solver import tasks

_EASINGS = 8
_TRIAL_SIZES = 2
_TRIALS_A_SIZE = 14
_DRAFT_SIZES = 5
_MOST_TRIAL_ANSWERS = 200


def generator_of(kind: AnyKind) -> Generator[Any] | None:
    if not (isinstance(kind, StandardKind) and kind.file("generate.lp")):
        return kind.generator()
    return Generator(
        partial(_generate, kind),
        sizes=range(1, 101),
        usual_size=kind.size or USUAL_SIZE,
        trials=partial(_trials, kind),
        drafts=partial(_drafts, kind),
        describe=describe,
    )


def _generating_program(kind: StandardKind, program: Program, size: int) -> Program:
    own, picture = SourceReader().read([kind.folder / "generate.lp"]), kind.folder / "picture.lp"
    readers = (*program.sources, *SourceReader().read([picture] if picture.is_file() else []))
    refuse_strays("keep|offer", own, readers, [name for name, _ in program.schema.inputs])
    return program._replace(
        sources=program.sources + own,
        facts="",
        schema=program.schema._replace(also_reads=(("keep", 1), ("offer", 1))),
        constants=(("size", str(size)),) if has_constant(program.sources + own, "size") else (),
    )


def _board(
    kind: StandardKind, rng: Random, size: int, bench: Bench
) -> tuple[Board | None, Callable[[Iterable[Term]], Data]]:
    """A board, and the way to write some of its facts as a puzzle."""
    program = bench.program({})
    # Rules that have the constant `size` must keep the value that the puzzle was made with.
    is_sized = has_constant(program.sources, "size")
    sized = program._replace(constants=(("size", str(size)),) if is_sized else ())
    board = call(
        bench.limits,
        tasks.make_board,
        _generating_program(kind, program, size),
        sized,
        rng.randrange(2**31),
    )
    write = partial(as_data, kind, program.sources)
    if not (board and is_sized):
        return board, partial(write, None)
    # That value need not be stated if the board's own facts give the size.
    whole = (*board.kept, *board.clues)
    is_needed = bench.solve(write(None, whole), 2) != bench.solve(write(size, whole), 2)
    return board, partial(write, size if is_needed else None)


def _generate(kind: StandardKind, rng: Random, size: int, _style: str, bench: Bench) -> Iterator[Data]:
    """First with as few clues as will do, and then with more and more put back."""
    board, write = _board(kind, rng, size, bench)
    if not (board and board.is_unique):
        return
    for count in dict.fromkeys(len(board.spare) * step // _EASINGS for step in range(_EASINGS)):
        data = write((*board.kept, *board.clues, *board.spare[:count]))
        if len(bench.solve(data, 2)) == 1:
            yield data


def _trials(kind: StandardKind, bench: Bench) -> Iterator[Data]:
    """Puzzles of the smallest sizes, and of the usual one."""
    rng, sizes, usual = Random(0), 0, kind.size or USUAL_SIZE
    seen: list[Data] = []
    for size in range(min(2, usual), usual + 1):
        if sizes < _TRIAL_SIZES or size == usual:
            before = len(seen)
            with suppress(NoBoardError):
                for data in _variations(kind, rng, size, bench):
                    if data not in seen and len(bench.solve(data, _MOST_TRIAL_ANSWERS)) < _MOST_TRIAL_ANSWERS:
                        seen.append(data)
                        yield data
                    if len(seen) - before == _TRIALS_A_SIZE:
                        break
            sizes += len(seen) > before


def _drafts(kind: StandardKind, rng: Random, bench: Bench) -> Iterator[Data]:
    """Of each small size by turns, until a whole round brings nothing new."""
    seen: list[Data] = []
    usual, before = kind.size or USUAL_SIZE, -1
    while before < (before := len(seen)):
        for size in [*range(min(2, usual), usual + 1)][:_DRAFT_SIZES]:
            with suppress(NoBoardError):
                made = list(islice(_variations(kind, rng, size, bench), _TRIALS_A_SIZE * 2))
                for data in rng.sample(made, len(made) // 2):
                    if data not in seen and (not kind.least or _has_a_least_value(data, bench)):
                        seen.append(data)
                        yield data


def _has_a_least_value(data: Data, bench: Bench) -> bool:
    with suppress(LimitError):
        return bool(bench.solve(data, 1))
    return False


def _variations(kind: StandardKind, rng: Random, size: int, bench: Bench) -> Iterator[Data]:
    """Boards as they are, with too few clues, and with a clue from the board before.

    A rule that is missing shows only where the other rules leave several answers, or none.
    """
    last = None
    for _ in range(_TRIALS_A_SIZE):
        board, write = _board(kind, rng, size, bench)
        if not board:
            return
        clues = [*board.clues, *board.spare]
        choices = [board.clues, clues, *(board.clues[: len(board.clues) * part // 4] for part in range(4))]
        if last and last.kept == board.kept:
            strangers = [each for each in (*last.clues, *last.spare) if each not in clues]
            choices[:0] = [[*board.clues[1:], each] for each in rng.sample(strangers, min(2, len(strangers)))]
        yield from (write((*board.kept, *each)) for each in dict.fromkeys(map(tuple, choices)))
        last = board


def describe(puzzle: StandardPuzzle) -> str:
    parts = [
        title + " / ".join(" ".join(cell or "." for cell in row) for row in grid.rows)
        for title, grid in (("", puzzle.grid), (gettext("regions") + ": ", puzzle.regions))
        if grid
    ]
    parts += [
        f"{translated(name)}: {', '.join(map(translated, names))}." for name, names in puzzle.lists.items()
    ]
    keys = (each for each in puzzle._kind.own_keys if puzzle.own.get(each.name))
    parts += [
        f"{key.name} = {json.dumps(key.value(puzzle.own[key.name]), ensure_ascii=False)}" for key in keys
    ]
    parts += [with_full_stop(translated(clue.words)) for clue in puzzle.clues]
    parts += [
        f"{key}: {' / '.join(map(' '.join, lines))}"
        for key, lines in ((gettext("rows"), puzzle.row_clues), (gettext("columns"), puzzle.column_clues))
        if lines
    ]
    parts += [each.text for each in puzzle.stated if isinstance(each, Text)]
    return printable(shortened(" ".join(" ".join(parts).split()), 600))
