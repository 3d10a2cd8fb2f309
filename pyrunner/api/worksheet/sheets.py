"""The worksheet and its key, as pages."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from pyrunner.api.common.options import Options, limited_if_asked, limits_of
from pyrunner.api.common.pages import render
from pyrunner.api.common.parallel import in_parallel
from pyrunner.api.common.steps import every_step
from pyrunner.api.explain import Explanation, explain
from pyrunner.api.load import Loader
from pyrunner.api.worksheet.paper import Paper, paper_for
from pyrunner.base.errors import warn
from pyrunner.base.files import File, Place, Text
from pyrunner.base.output_files import write_generated
from pyrunner.base.results import Written
from pyrunner.kinds.examples import examples
from pyrunner.kinds.kind import Puzzle, brief_of, picture_of
from pyrunner.kinds.loading import is_rule_file

_MOST_STEPS_IN_FULL = 100


@dataclass(frozen=True)
class Worksheet(Written):
    sheets: str = field(default="", repr=False)
    """HTML, with a page for each puzzle."""
    key: str = field(default="", repr=False)


@limited_if_asked
def worksheet(
    puzzles: Puzzle | File | Iterable[Puzzle | File], output: Place | None = None, **options: Unpack[Options]
) -> Worksheet:
    """Make a page for each puzzle, and a key. A folder stands for the puzzle files in it."""
    loaded = puzzles_in(
        [puzzles] if isinstance(puzzles, Puzzle | str | os.PathLike | Text) else list(puzzles), Loader()
    )
    limits = limits_of(options)
    papers = in_parallel(lambda puzzle, each: paper_for(puzzle, options, each), loaded, limits)
    explanations = in_parallel(
        lambda puzzle, each: explain(puzzle, **(options | {"progress": each.progress})), loaded, limits
    )
    for result in explanations:
        if result.limit or result.status != "unique":
            warn(f"{result.puzzle.name}: {result.limit or 'it does not have exactly one answer.'}")
    sheets, key = _pages(papers, explanations)
    pages = {} if output is None else {Path(output, "worksheet.html"): sheets, Path(output, "key.html"): key}
    write_generated(pages)
    return Worksheet(tuple(map(str, pages)), sheets, key)


def puzzles_in(targets: Sequence[Puzzle | File], loader: Loader) -> list[Puzzle]:
    """Rule files alone are joined into one puzzle, as `solve` joins them."""
    files = [each for each in targets if not isinstance(each, Puzzle)]
    if files and len(files) == len(targets) and all(map(is_rule_file, files)):
        return [loader.load(files)]
    return [
        puzzle
        for each in targets
        for puzzle in (
            [each] if isinstance(each, Puzzle) else [loader.load([file]) for file in _files_in(each)]
        )
    ]


def _files_in(target: File) -> Sequence[File]:
    """The puzzle files in a folder. Anything else stands for itself."""
    if isinstance(target, Text) or target in examples():
        return [target]
    return sorted(str(path) for ending in ("toml", "json") for path in Path(target).glob(f"*.{ending}")) or [
        target
    ]


def _pages(papers: Sequence[Paper], explanations: Sequence[Explanation]) -> tuple[str, str]:
    sheets = []
    for paper, explanation in zip(papers, explanations, strict=True):
        puzzle = paper.puzzle
        answer = explanation.answers[0] if explanation.answers else None
        sheets.append(
            {
                "title": puzzle.title or Path(puzzle.name).stem,
                "code": Path(puzzle.name).stem,
                "paper": paper,
                "is_short": len(list(every_step(explanation.steps))) <= _MOST_STEPS_IN_FULL,
                "picture": picture_of(puzzle, None) or "",
                "solved": picture_of(puzzle, answer) or "",
                "answer": brief_of(puzzle, answer) if answer else [],
                "explanation": explanation,
            }
        )
    return render("worksheet.html", sheets=sheets), render("key.html", sheets=sheets)
