"""What the lessons' page asks: the course, the verdict on an exercise, and what a program gives."""

from pathlib import Path

from pyrunner.classroom.course import LessonFolder, lessons
from pyrunner.classroom.grading.packs import trial_facts
from pyrunner.classroom.grading.suites import suite
from pyrunner.classroom.grading.verdicts import MEANINGS
from pyrunner.files.reading import Text
from pyrunner.language.lines import unwrapped
from pyrunner.language.messages import gettext
from pyrunner.playground.work import Json
from pyrunner.puzzles.load import load
from pyrunner.puzzles.options import Options, limits_of
from pyrunner.solving.solve import solve


def course(folder: Path) -> Json:
    from markdown_it import MarkdownIt

    # A reading's own HTML stays text, and an image would tell another host who is reading.
    markdown = MarkdownIt("js-default").disable("image")
    return {
        "lessons": [
            {
                "name": each.name,
                "title": each.title,
                "reading": markdown.render(each.text("reading.md")),
                "exercise": each.text("exercise.lp"),
                "hint": each.hint,
            }
            for each in lessons(folder)
        ]
    }


def verdict(lesson: LessonFolder, text: str, limits: Options) -> Json:
    result = lesson.check(Text(text, f"{lesson.name}.lp"), limits)
    return {
        "is_right": result.verdict == "correct",
        "headline": gettext("Your program {meaning}.", meaning=MEANINGS[result.verdict]()),
        "parts": [
            {
                "heading": part.heading,
                "lines": list(
                    unwrapped(list(filter(None, part.lines if part.caption is None else part.caption)))
                ),
                "picture": part.picture,
            }
            for part in result._parts
        ],
    }


def run(lesson: LessonFolder, text: str, limits: Options) -> Json:
    """On the facts of the lesson's first test, since the page has no other file to give them in."""
    first = suite(lesson.reference, (), (), {}, limits_of(limits), is_for_the_teacher=False)[0]
    facts = trial_facts(first)
    puzzle = load(Text(text, f"{lesson.name}.lp"), *[Text(facts, "facts.lp")] * bool(facts))
    options: Options = {**limits, "constants": dict(first.setting.constants)}
    return {"facts": facts, "output": str(solve(puzzle, **options))}
