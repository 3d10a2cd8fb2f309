"""The course: exercises copied out of asp/lessons, and checked with the grader."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from pyrunner.api.common.options import Options
from pyrunner.api.grade import Submission, grade
from pyrunner.base.files import Text, read_text, write_new
from pyrunner.program.shipped import rules_folder


@dataclass(frozen=True)
class Lesson:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    def text(self, file: str) -> str:
        return read_text(self.folder / file)

    @property
    def title(self) -> str:
        return self.text("reading.md").partition("\n")[0].removeprefix("# ")

    def check(self, work: Path, options: Options) -> Submission:
        """A lesson with no model answer is named after a kind, whose own rules are the model."""
        if not (self.folder / "answer.lp").exists():
            return grade(self.name.partition("-")[2], work, **options).submissions[0]
        puzzles = [Text(facts, "facts.lp") for facts in re.split(r"\n\n+", self.text("puzzles.lp"))]
        return grade(
            Text(self.text("answer.lp"), "the model answer"), work, on=puzzles, **options
        ).submissions[0]


def lessons() -> list[Lesson]:
    return [Lesson(path.parent) for path in sorted(rules_folder().glob("lessons/*/exercise.lp"))]


def progress(folder: Path, options: Options) -> list[tuple[Lesson, Submission | None]]:
    """Copy out whatever is missing, and check each exercise that is changed or is next."""
    copies = {
        folder / f"{lesson.name}{Path(file).suffix}": lesson.text(file)
        for lesson in lessons()
        for file in ("reading.md", "exercise.lp")
    }
    write_new({path: text for path, text in copies.items() if not os.path.lexists(path)})
    results: list[tuple[Lesson, Submission | None]] = []
    for lesson in lessons():
        work = folder / f"{lesson.name}.lp"
        is_next = all(result and result.verdict == "correct" for _, result in results)
        results.append(
            (lesson, lesson.check(work, options) if is_next or read_text(work) != copies[work] else None)
        )
    return results
