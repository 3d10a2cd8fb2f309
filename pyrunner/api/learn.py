"""The course: exercises copied out of asp/lessons, and checked with the grader."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from pyrunner.api.common.options import Options
from pyrunner.api.grade.verdicts import Submission, grade
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File, Place, Text, read_text
from pyrunner.base.output_files import write_new
from pyrunner.base.results import Result
from pyrunner.base.text import shell_word
from pyrunner.program.shipped import rules_folder


@dataclass(frozen=True)
class Lesson(Result):
    name: str
    title: str
    verdict: str
    """As `grade` gives it, or `not_started`."""


@dataclass(frozen=True)
class Course(Result):
    lessons: tuple[Lesson, ...]
    next: str | None
    """The name of the first lesson that is not done."""
    text: str | None
    """The feedback on that lesson."""
    hint: str | None = None
    _folder: Path = field(default=Path(), repr=False, compare=False)

    def __str__(self) -> str:
        done = [each for each in self.lessons if each.verdict == "correct"]
        marks = {self.next or "": "next", **{each.name: "done" for each in done}}
        lines = [f"{marks.get(each.name, ''):4}  {each.name:16}{each.title}" for each in self.lessons]
        lines += ["", f"{len(done)} of {len(self.lessons)} done."]
        if self.next is None:
            lines.append(
                "That is the whole course. Now change a puzzle's rules yourself: pyrunner init maze mine"
            )
        else:
            stem = self._folder / self.next
            again = f"Check again with `pyrunner learn {shell_word(self._folder)}`. Add --hint for a hint."
            lines += [f"Read {stem}.md, then edit {stem}.lp. As it stands:", "", self.text or "", ""]
            lines.append(f"Hint: {self.hint}" if self.hint else again)
        return "\n".join(lines)


@dataclass(frozen=True)
class LessonFolder:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    def text(self, file: str) -> str:
        return read_text(self.folder / file)

    @property
    def title(self) -> str:
        return self.text("reading.md").partition("\n")[0].removeprefix("# ")

    def check(self, work: File, options: Options) -> Submission:
        """A lesson with no model answer is named after a kind, whose own rules are the model."""
        if not (self.folder / "answer.lp").exists():
            return grade(self.name.partition("-")[2], work, **options).submissions[0]
        puzzles = [Text(facts, "facts.lp") for facts in re.split(r"\n\n+", self.text("puzzles.lp"))]
        return grade(
            Text(self.text("answer.lp"), "the model answer"), work, on=puzzles, **options
        ).submissions[0]


def lessons() -> list[LessonFolder]:
    return [LessonFolder(path.parent) for path in sorted(rules_folder().glob("lessons/*/exercise.lp"))]


def _check_all(folder: Path, options: Options) -> list[tuple[LessonFolder, Submission | None]]:
    """Copy out whatever is missing, and check each exercise that is changed or is next."""
    copies = {
        folder / f"{lesson.name}{Path(file).suffix}": lesson.text(file)
        for lesson in lessons()
        for file in ("reading.md", "exercise.lp")
    }
    write_new({path: text for path, text in copies.items() if not os.path.lexists(path)})
    results: list[tuple[LessonFolder, Submission | None]] = []
    for lesson in lessons():
        work = folder / f"{lesson.name}.lp"
        is_next = all(result and result.verdict == "correct" for _, result in results)
        results.append(
            (lesson, lesson.check(work, options) if is_next or read_text(work) != copies[work] else None)
        )
    return results


def learn(folder: Place = "lessons", *, hint: bool = False, **options: Unpack[Options]) -> Course:
    """Copy the missing exercises into the folder, check the learner's work, and say what is next."""
    if os.path.lexists(folder) and not Path(folder).is_dir():
        raise PuzzleError(f"{folder} is not a folder. Name the folder that the lessons should be in.")
    results = _check_all(Path(folder), options)
    rows = tuple(
        Lesson(each.name, each.title, result.verdict if result else "not_started") for each, result in results
    )
    for lesson, result in results:
        if result and result.verdict != "correct":
            tip = lesson.text("hint.txt").strip() if hint else None
            return Course(rows, lesson.name, result.text, tip, Path(folder))
    return Course(rows, None, None)
