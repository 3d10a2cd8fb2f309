"""Printable puzzles, and a key that explains them."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from pyrunner.api.common.options import Options, as_files, limits_of
from pyrunner.api.common.pages import render
from pyrunner.api.common.parallel import in_parallel
from pyrunner.api.common.steps import every_step
from pyrunner.api.explain import Explanation, explain
from pyrunner.api.load import as_puzzle
from pyrunner.base.errors import warn
from pyrunner.base.files import File, Place, Text
from pyrunner.base.output_files import write_generated
from pyrunner.base.results import Written
from pyrunner.kinds.examples import examples
from pyrunner.kinds.kind import Puzzle, brief_of, kind_of, picture_of
from pyrunner.program.labels import labels_in
from pyrunner.program.reader import SourceReader

_MOST_STEPS_IN_FULL = 100


@dataclass(frozen=True)
class Worksheet(Written):
    sheets: str = field(default="", repr=False)
    """HTML, with a page for each puzzle."""
    key: str = field(default="", repr=False)


def worksheet(
    puzzles: Puzzle | File | Iterable[Puzzle | File], output: Place | None = None, **options: Unpack[Options]
) -> Worksheet:
    """Make a page for each puzzle, and a key. A folder stands for the puzzle files in it."""
    given = [puzzles] if isinstance(puzzles, Puzzle | str | os.PathLike | Text) else puzzles
    loaded = [
        as_puzzle(file) for each in given for file in ([each] if isinstance(each, Puzzle) else files_in(each))
    ]
    explanations = in_parallel(
        lambda each, limits: explain(each, **(options | {"progress": limits.progress})),
        loaded,
        limits_of(options),
    )
    for result in explanations:
        if result.limit or result.status != "unique":
            warn(f"{result.puzzle.name}: {result.limit or 'it does not have exactly one answer.'}")
    sheets, key = _pages(explanations, as_files(options.get("with_rules", ())))
    pages = {} if output is None else {Path(output, "worksheet.html"): sheets, Path(output, "key.html"): key}
    write_generated(pages)
    return Worksheet(tuple(map(str, pages)), sheets, key)


def files_in(target: File) -> Sequence[File]:
    """The puzzle files in a folder. Anything else stands for itself."""
    if isinstance(target, Text) or target in examples():
        return [target]
    return sorted(str(path) for ending in ("toml", "json") for path in Path(target).glob(f"*.{ending}")) or [
        target
    ]


def _twists(puzzle: Puzzle, more_rules: Sequence[File]) -> list[str]:
    """What the puzzle's own rules ask, in their labels' words, since the student needs to know."""
    sentences = []
    for source in SourceReader(puzzle.encoding).read([*puzzle.rule_files, *more_rules]):
        if not (labels := [label for label in labels_in(source) if label.sentence]):
            warn(
                f"{source.name} has no %@ sentence to print. See that the story of {puzzle.name} states its"
                " rules."
            )
        sentences += [label.filled({name: name for name in label.fields}) for label in labels]
    return sentences


def _pages(explanations: Sequence[Explanation], more_rules: Sequence[File]) -> tuple[str, str]:
    sheets = []
    for explanation in explanations:
        puzzle, kind = explanation.puzzle, kind_of(explanation.puzzle)
        answer = explanation.answers[0] if explanation.answers else None
        sheets.append(
            {
                "title": puzzle.title or Path(puzzle.name).stem,
                "code": Path(puzzle.name).stem,
                "story": puzzle.story or kind.wording.story,
                "twists": _twists(puzzle, more_rules) if kind.rules.main else [],
                "is_short": len(list(every_step(explanation.steps))) <= _MOST_STEPS_IN_FULL,
                "picture": picture_of(puzzle, None) or "",
                "solved": picture_of(puzzle, answer) or "",
                "answer": brief_of(puzzle, answer) if answer else [],
                "explanation": explanation,
            }
        )
    return render("worksheet.html", sheets=sheets), render("key.html", sheets=sheets)
