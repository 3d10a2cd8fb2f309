"""A course: exercises copied out of its folder, and checked with the grader."""

import os
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Unpack

from pyrunner.classroom.grading.verdicts import Submission, grade
from pyrunner.classroom.lesson_texts import in_language
from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Place, read_text
from pyrunner.files.writing import write_files
from pyrunner.language.characters import natural_order, printable, shell_word
from pyrunner.language.grammar import joined
from pyrunner.language.lines import aligned
from pyrunner.language.messages import gettext, pgettext
from pyrunner.language.voice import chosen_language, language, languages, speaking, voice
from pyrunner.puzzles.options import Options, in_its_language
from pyrunner.puzzles.registry import find_kind
from pyrunner.puzzles.voices import voice_for
from pyrunner.results import Result, Worded
from pyrunner.rules.asp_folder import rules_folder

USUAL_FOLDER = "lessons"
# In a learner's folder, it holds the path of a teacher's course.
_POINTER = "course.txt"


@dataclass(frozen=True)
class Lesson(Result):
    name: str
    title: str
    verdict: str
    """As `grade` gives it, or `not_started`."""


@dataclass(frozen=True)
class Course(Worded):
    lessons: tuple[Lesson, ...]
    next: str | None
    """The name of the first lesson that is not done."""
    text: str | None
    """The feedback on that lesson."""
    hint: str | None = None
    _folder: Path = field(default=Path(), repr=False, compare=False)
    _is_untouched: bool = field(default=False, repr=False, compare=False)
    """Whether the next lesson's file is still as it was copied."""
    _is_ours: bool = field(default=True, repr=False, compare=False)

    def __str__(self) -> str:
        done = [each for each in self.lessons if each.verdict == "correct"]
        marks = {
            self.next or "": pgettext("a lesson", "next"),
            **{each.name: pgettext("a lesson", "done") for each in done},
        }
        rows = [[marks.get(each.name, "    "), each.name.ljust(14), each.title] for each in self.lessons]
        lines = [
            *aligned(rows, left=3),
            "",
            gettext("{done} of {total} done.", done=len(done), total=len(self.lessons)),
        ]
        if self.next is None:
            more = (
                gettext("Now change a puzzle's rules yourself: pyrunner init maze mine")
                if self._is_ours
                else ""
            )
            return printable(
                "\n".join([*lines, joined(gettext("That is the whole course."), more)]), keep="\n"
            )
        place = [each.name for each in self.lessons].index(self.next)
        stem = self._folder / self.next
        if self._is_untouched:
            if place:
                lines.append(
                    gettext("Your answer to {name} is right. Well done!", name=self.lessons[place - 1].name)
                )
            lines += [
                "",
                gettext(
                    "The next lesson is {next}. Read {stem}.md, then edit {stem}.lp.",
                    next=self.next,
                    stem=stem,
                ),
            ]
        else:
            lines += [
                "",
                gettext("Your answer in {stem}.lp is not right yet.", stem=stem),
                "",
                self.text or "",
                "",
            ]
        again = gettext(
            "To check your answer, run `pyrunner learn {folder}`. Add --hint for a hint.",
            folder=shell_word(self._folder) + (f" --lang {language()}" if voice().is_chosen else ""),
        )
        return printable(
            "\n".join([*lines, gettext("Hint: {hint}", hint=self.hint) if self.hint else again]), keep="\n"
        )


@dataclass(frozen=True)
class LessonFolder:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    def text(self, file: str) -> str:
        """In the language in force, as far as the course's catalogue has it."""
        with speaking(voice_for(language(), [self.folder, self.folder.parent])):
            return in_language(file, read_text(self.folder / file))

    def is_a_copy(self, file: str, path: Path) -> bool:
        """Whether the learner's file is still as it was copied, in any language."""

        def written_in(code: str) -> str:
            with speaking(chosen_language(code)):
                return self.text(file)

        text = read_text(path)
        return text == self.text(file) or any(text == written_in(each) for each in languages())

    @property
    def title(self) -> str:
        return self.text("reading.md").strip().partition("\n")[0].lstrip("# ")

    @property
    def hint(self) -> str:
        return (
            self.text("hint.txt").strip()
            if (self.folder / "hint.txt").exists()
            else gettext("This lesson has none.")
        )

    @property
    def reference(self) -> File:
        """A lesson with no model answer and no pack is named after a kind, whose own rules are the model."""
        if (self.folder / "answer.lp").exists():
            return self.folder
        if (self.folder / "tests.json").exists():
            return self.folder / "tests.json"
        if not find_kind(kind := self.name.partition("-")[2], beside=None):
            raise PuzzleError(
                gettext(
                    "the lesson {folder} has nothing to check with. Add answer.lp, or tests.json.",
                    folder=self.folder,
                )
            )
        return kind

    def check(self, work: File, options: Options) -> Submission:
        return grade(self.reference, work, **options).submissions[0]


def lessons(course: Path | None = None) -> list[LessonFolder]:
    exercises = (course or rules_folder() / "lessons").glob("[!.]*/exercise.lp")
    return sorted(
        (LessonFolder(path.parent) for path in exercises), key=lambda each: natural_order(each.name)
    )


def _places(folder: Path, course: Path | None) -> tuple[Path, Path | None]:
    """The learner's folder, and the teacher's course if there is one."""
    if folder == Path(USUAL_FOLDER) and not os.path.lexists(folder):
        is_inside = Path(_POINTER).is_file() or Path(f"{lessons()[0].name}.lp").is_file() or lessons(Path())
        folder = Path() if is_inside else folder
    if lessons(folder):
        folder, course = folder / "work", course or folder
    stated = None
    if (pointer := folder / _POINTER).is_file():
        stated = Path(os.path.normpath(folder / read_text(pointer).strip()))
        course = course or stated
        if not lessons(course) and course is stated:
            raise PuzzleError(
                gettext(
                    "{pointer} names {stated}, which holds no lessons. Correct the path in it.",
                    pointer=pointer,
                    stated=stated,
                )
            )
    if course and not lessons(course):
        raise PuzzleError(
            gettext(
                "{course} holds no lessons. A lesson is a folder with reading.md and exercise.lp in it.",
                course=course,
            )
        )
    begun = {each.name for each in lessons(stated) if (folder / f"{each.name}.lp").exists()}
    if begun and begun.isdisjoint(each.name for each in lessons(course)):
        raise PuzzleError(
            gettext(
                "{folder} holds your work on another course. Name a new folder for this one.", folder=folder
            )
        )
    return folder, course


def _copy_out(folder: Path, course: Path | None) -> None:
    copies, outdated = {}, []
    for lesson, file in product(lessons(course), ("reading.md", "exercise.lp")):
        copies[path := folder / f"{lesson.name}{Path(file).suffix}"] = text = lesson.text(file)
        # A copy that has not been touched follows --lang.
        if voice().is_chosen and path.is_file() and read_text(path) != text and lesson.is_a_copy(file, path):
            outdated.append(path)
    if course:
        is_near = course.absolute().anchor == folder.absolute().anchor
        copies[folder / _POINTER] = (
            Path(os.path.relpath(course, folder) if is_near else course).as_posix() + "\n"
        )
    write_files(
        {path: text for path, text in copies.items() if path in outdated or not os.path.lexists(path)},
        {},
        outdated,
    )


@in_its_language
def learn(
    folder: Place = "lessons", *, hint: bool = False, course: Place | None = None, **options: Unpack[Options]
) -> Course:
    """Copy the missing exercises into the folder, check the learner's work, and say what is next.

    `course` is a teacher's folder of lessons. It need be named only the first time.
    """
    if os.path.lexists(folder) and not Path(folder).is_dir():
        raise PuzzleError(
            gettext("{folder} is not a folder. Name the folder that the lessons should be in.", folder=folder)
        )
    home, source = _places(Path(folder), None if course is None else Path(course))
    _copy_out(home, source)
    rows: list[Lesson] = []
    stop = None
    for lesson in lessons(source):
        work = home / f"{lesson.name}.lp"
        is_untouched = lesson.is_a_copy("exercise.lp", work)
        result = None if stop and is_untouched else lesson.check(work, options)
        rows.append(Lesson(lesson.name, lesson.title, result.verdict if result else "not_started"))
        if result and result.verdict != "correct":
            stop = stop or (lesson.name, result.text, lesson.hint if hint else None, home, is_untouched)
    if stop is None:
        return Course(tuple(rows), None, None, _is_ours=source is None)
    return Course(tuple(rows), *stop)
