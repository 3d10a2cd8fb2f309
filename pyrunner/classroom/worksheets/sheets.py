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
from pyrunner.classroom.worksheets.links import Link, link_to, site_at
from pyrunner.classroom.worksheets.paper import Paper, paper_for
from pyrunner.classroom.worksheets.print_sizes import SPEECH_POINTS, printed
from pyrunner.classroom.worksheets.shared_pages import PER_PAGE, Task, Words, pages_of
from pyrunner.errors import PuzzleError, warn
from pyrunner.files.reading import File, Place, Text
from pyrunner.files.writing import Written, write_generated
from pyrunner.generating.generate import Generated
from pyrunner.language.characters import width
from pyrunner.language.lines import PLACE, unwrapped
from pyrunner.language.messages import gettext
from pyrunner.language.voice import speaking, translated
from pyrunner.puzzles.examples import BUNDLED, DOCUMENTS, GRIDS, examples, examples_in
from pyrunner.puzzles.folder_lint import warn_of_findings
from pyrunner.puzzles.kind import Puzzle, speak_for, voice_of
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, limited_if_asked, limits_of, program_of
from pyrunner.puzzles.puzzle_files import is_rule_file, kind_among, puzzle_files_in
from pyrunner.results import as_html
from pyrunner.runner.calls import runner
from pyrunner.tutor import phrases
from pyrunner.tutor.explain import Explanation, explain_up_to

# A longer explanation would fill many pages, so the key gives only the answer.
_MOST_MOVES = 120
# Rough sizes in print. A page of the key holds about 55 lines.
_LETTERS_A_LINE = 100
_LINES_A_PICTURE = 20
_LINES_KEPT_TOGETHER = 32


@dataclass(frozen=True)
class Worksheet(Written):
    sheets: str = field(default="", repr=False)
    """HTML: the pupils' pages."""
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
    *,
    per_page: int = 1,
    link: str | None = None,
    **options: Unpack[Options],
) -> Worksheet:
    """Make a page for each puzzle, and a key. A folder stands for the puzzle files in it.

    With `per_page`, up to 2, 4 or 6 small puzzles share a page. With `link`, the address of a published
    site, each puzzle has a QR code that opens it there.
    """
    if type(per_page) is not int or per_page not in PER_PAGE:
        raise PuzzleError(gettext("--per-page is {count}. Give 1, 2, 4 or 6.", count=repr(per_page)))
    site = None if link is None else site_at(link)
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
    links = [link_to(each, site) if site else None for each in loaded]
    sheets, key = _pages(papers, explanations, links, per_page)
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


def _pages(
    papers: Sequence[Paper], explanations: Sequence[Explanation], links: Sequence[Link | None], per_page: int
) -> tuple[str, str]:
    """Each puzzle's part is in its own language."""
    tasks, keys, sheets = [], [], []
    for number, (paper, explanation, link) in enumerate(zip(papers, explanations, links, strict=True), 1):
        with speaking(voice_of(paper.puzzle)):
            task = _task(paper, link, f"({number}) " if per_page > 1 else "")
            key = _key(paper.puzzle, task, explanation, is_last=number == len(papers))
            keys.append(render("key.html", sheet=key))
            tasks.append(task)
    for each in pages_of(tasks, per_page):
        if isinstance(each, Task):
            with speaking(each.voice):
                sheets.append(render("sheet.html", task=each, may_shrink=per_page == 1))
        else:
            with speaking(each.rows[0][0].voice):
                sheets.append(render("shared_page.html", page=each))
    return page(gettext("Worksheet"), sheets), page(gettext("Key"), keys)


def _task(paper: Paper, link: Link | None, number: str) -> Task:
    puzzle, kind = paper.puzzle, paper.puzzle._kind
    picture = printed(kind.picture(puzzle, None))
    if picture.speech > picture.usual:
        warn(
            gettext(
                "{name}: its speech bubbles print at less than {points} pt, because the picture is too large"
                " for the page. Shorten the longest names or sentences.",
                name=puzzle.name,
                points=SPEECH_POINTS,
            )
        )
    return Task(
        title=number + (translated(puzzle.title) or Path(puzzle.name).stem),
        code=Path(puzzle.name).stem if puzzle.title else "",
        voice=voice_of(puzzle),
        words=Words(paper.story, paper.rules, paper.question),
        picture=picture,
        is_answered_in_picture=bool(kind.file("picture.lp")) and not kind.question(puzzle),
        link=link,
    )


def _key(puzzle: Puzzle, task: Task, explanation: Explanation, is_last: bool) -> dict[str, object]:
    answer = explanation._plan or (explanation.answers[0] if explanation.answers else None)
    solved = puzzle._kind.picture(puzzle, answer, has_rulers=True) or ""
    is_explained = explanation.complete or bool(explanation.limit)
    moves = [PLACE.sub(_unbroken, move.text) for move in explanation.moves] if is_explained else []
    names_places = any(PLACE.search(move.text) for move in explanation.moves)
    return {
        "title": task.title,
        "code": task.code,
        "is_large": task.picture.is_large,
        "solved": printed(solved),
        "answer": unwrapped(puzzle._kind.caption(puzzle, answer)) if answer else [],
        "explanation": explanation,
        "is_explained": is_explained,
        "moves": moves,
        "names_ruled_places": names_places and 'class="ruler"' in solved,
        "is_a_plan": explanation._plan is not None,
        "difficulty": phrases.LEVELS[explanation.difficulty]() if explanation.difficulty else "",
        "has_more": explanation._hides_cases,
        "ending": _ending(moves) if is_last else 0,
    }
