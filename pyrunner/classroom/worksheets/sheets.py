"""The worksheet and its key, as pages."""

import html
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Unpack

from pyrunner.classroom.pages import page, render
from pyrunner.classroom.worksheets.paper import Paper, paper_for
from pyrunner.errors import warn
from pyrunner.files.reading import File, Place, Text
from pyrunner.files.writing import write_generated
from pyrunner.generating.generate import Generated
from pyrunner.language.characters import width
from pyrunner.language.lines import PLACE, unwrapped
from pyrunner.language.messages import gettext
from pyrunner.language.voice import speaking, translated
from pyrunner.picture import svg
from pyrunner.puzzles.examples import BUNDLED, DOCUMENTS, GRIDS, examples, examples_in
from pyrunner.puzzles.folder_lint import warn_of_findings
from pyrunner.puzzles.kind import Puzzle, speak_for, voice_of
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, limited_if_asked, limits_of, program_of
from pyrunner.puzzles.puzzle_files import is_rule_file, kind_among, puzzle_files_in
from pyrunner.results import Written, as_html
from pyrunner.runner import runner
from pyrunner.tutor import phrases
from pyrunner.tutor.explain import Explanation, explain_up_to

# A longer explanation would fill many pages, so the key gives only the answer.
_MOST_MOVES = 120
_PAGE_WIDTH_MM = 180
_MM_A_PIXEL = 0.28
# Rough sizes in print. A page of the key holds about 55 lines.
_LETTERS_A_LINE = 100
_LINES_A_PICTURE = 20
_LINES_KEPT_TOGETHER = 32


@dataclass(frozen=True)
class Worksheet(Written):
    sheets: str = field(default="", repr=False)
    """HTML, with a page for each puzzle."""
    key: str = field(default="", repr=False)

    def __str__(self) -> str:
        return (
            super().__str__()
            if self.files
            else gettext("Made a worksheet and a key. Give `output` to save them.")
        )

    def _repr_html_(self) -> str:
        frame = (
            '<iframe sandbox style="width: 100%; height: 40em; background: white"'
            f' srcdoc="{html.escape(self.sheets)}"></iframe>'
        )
        return as_html(str(self), None) + frame


@limited_if_asked
def worksheet(
    puzzles: Puzzle | File | Generated | Iterable[Puzzle | File],
    output: Place | None = None,
    **options: Unpack[Options],
) -> Worksheet:
    """Make a page for each puzzle, and a key. A folder stands for the puzzle files in it."""
    puzzles = puzzles.puzzles if isinstance(puzzles, Generated) else puzzles
    loaded = puzzles_in(
        [puzzles] if isinstance(puzzles, Puzzle | str | os.PathLike | Text) else list(puzzles), Loader()
    )
    limits = limits_of(options)
    for puzzle in {each.kind: each for each in loaded}.values():
        warn_of_findings(puzzle, program_of(puzzle, options), limits, "picture.lp")
    papers = runner().each(lambda puzzle, each: paper_for(speak_for(puzzle), options, each), loaded, limits)
    explanations = runner().each(
        lambda puzzle, each: explain_up_to(
            _MOST_MOVES, speak_for(puzzle), options | {"progress": each.progress}
        ),
        loaded,
        limits,
    )
    if loaded:
        speak_for(loaded[0])
    for result in explanations:
        if result.limit or result.status != "unique":
            warn(
                f"{result.puzzle.name}: " + (result.limit or gettext("it does not have exactly one answer."))
            )
    sheets, key = _pages(papers, explanations)
    pages = {} if output is None else {Path(output, "worksheet.html"): sheets, Path(output, "key.html"): key}
    write_generated(pages)
    return Worksheet(tuple(map(str, pages)), sheets, key)


def puzzles_in(targets: Sequence[Puzzle | File], loader: Loader) -> list[Puzzle]:
    """Rule files alone are joined into one puzzle, as `solve` joins them."""
    files = [each for each in targets if not isinstance(each, Puzzle)]
    if files and len(files) == len(targets) and all(map(is_rule_file, files)):
        return [loader.load(files)]
    kind = kind_among(files) if len(files) == len(targets) > 1 else None
    if kind and kind.file("rules.lp") and not any(map(_is_bundled, files[1:])):
        return [loader.load([file], kind) for each in files[1:] for file in _files_in(each, GRIDS)]
    return [
        puzzle
        for each in targets
        for puzzle in (
            [each] if isinstance(each, Puzzle) else [loader.load([file]) for file in _files_in(each)]
        )
    ]


def _is_bundled(target: File) -> bool:
    return bool(kind_among([target])) or (
        isinstance(target, str) and target.removeprefix(BUNDLED) in examples()
    )


def _files_in(target: File, more: Sequence[str] = ()) -> Sequence[File]:
    """The puzzle files in a folder, or a kind's examples. Anything else stands for itself."""
    if files := puzzle_files_in(target, (*DOCUMENTS, *more)):
        return list(map(str, files))
    is_a_kind = not isinstance(target, Text) and Path(target, "rules.lp").is_file()
    return (is_a_kind and examples_in(Path(str(target)))) or [target]


def _unbroken(place: re.Match[str]) -> str:
    return place[0].replace(" ", "\N{NO-BREAK SPACE}")


def _ending(moves: Sequence[str]) -> int:
    """How many of the last parts (the picture, then each move) to keep together on the key's last page."""
    lines = [sum(width(part) // _LETTERS_A_LINE + 1 for part in move.split("\n")) for move in moves]
    return sum(total <= _LINES_KEPT_TOGETHER for total in accumulate(reversed([_LINES_A_PICTURE, *lines])))


def _pages(papers: Sequence[Paper], explanations: Sequence[Explanation]) -> tuple[str, str]:
    """Each puzzle's part is in its own language."""
    sheets, keys = [], []
    for paper, explanation in zip(papers, explanations, strict=True):
        with speaking(voice_of(paper.puzzle)):
            sheet = _sheet(paper, explanation, is_last=paper is papers[-1])
            sheets.append(render("sheet.html", sheet=sheet))
            keys.append(render("key.html", sheet=sheet))
    return page(gettext("Worksheet"), sheets), page(gettext("Key"), keys)


def _sheet(paper: Paper, explanation: Explanation, is_last: bool) -> dict[str, object]:
    puzzle = paper.puzzle
    answer = explanation._plan or (explanation.answers[0] if explanation.answers else None)
    picture = puzzle._kind.picture(puzzle, None) or ""
    across, down = svg.size_of(picture) if picture else (1, 0)
    is_explained = explanation.complete or bool(explanation.limit)
    moves = [PLACE.sub(_unbroken, move.text) for move in explanation.moves] if is_explained else []
    return {
        "title": translated(puzzle.title) or Path(puzzle.name).stem,
        "code": Path(puzzle.name).stem if puzzle.title else "",
        "paper": paper,
        "is_answered_in_picture": bool(puzzle._kind.file("picture.lp")) and not puzzle._kind.question(puzzle),
        "picture": picture,
        "height": round(down * min(_MM_A_PIXEL, _PAGE_WIDTH_MM / across)),
        "is_large": across * _MM_A_PIXEL > 2 * _PAGE_WIDTH_MM,
        "solved": puzzle._kind.picture(puzzle, answer, has_rulers=True) or "",
        "answer": unwrapped(puzzle._kind.caption(puzzle, answer)) if answer else [],
        "explanation": explanation,
        "is_explained": is_explained,
        "moves": moves,
        "names_places": any(PLACE.search(move.text) for move in explanation.moves),
        "is_a_plan": explanation._plan is not None,
        "difficulty": phrases.LEVELS[explanation.difficulty]() if explanation.difficulty else "",
        "has_more": explanation._hides_cases,
        "ending": _ending(moves) if is_last else 0,
    }
