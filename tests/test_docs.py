"""Runs the examples in the README, docs/ and the lessons.

A block whose fence says title="NAME" is saved as that file. In a console block, each `$ pyrunner` line
is run, and the lines below it must be its output; `...` stands for any text. Its exit code must be 0,
unless the line ends in a comment such as `# exit code 1`. A python block is a doctest.
"""

import doctest
import os
import re
import shlex
from pathlib import Path

import gallery
import pytest

from pyrunner.classroom.course import lessons
from pyrunner.language.voice import Voice, speaking

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("asp/lessons/*/*.md"))]
BLOCK = re.compile(r'(?ms)^```(\w*)(?: (title|from)="(.*?)")?\n(.*?)^```$')
WITH_EXAMPLES = [page for page in PAGES if re.search(r"(?m)^(\$|>>>) ", page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_the_examples_print_what_they_show(page, cli, write):
    run_examples(page, page.read_text(encoding="utf-8"), cli, write)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_so_do_those_of_a_lesson_in_japanese(lesson, cli, write):
    with speaking(Voice("ja")):
        reading = lesson.text("reading.md")
    assert "--lang ja" in reading
    run_examples(lesson.folder, reading, cli, write)


def run_examples(page, markdown, cli, write):
    for language, relation, name, text in BLOCK.findall(markdown):
        if relation == "title":
            write(name, text)
        elif relation == "from":
            assert text in (ROOT / name).read_text(encoding="utf-8")
        elif language == "python":
            test = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0
        elif language == "console":
            for command, expected in re.findall(r"(?m)^\$ pyrunner (.*)\n((?:(?!\$ ).*\n)*)", text):
                arguments, _, code = command.partition("  # exit code ")
                ran = cli(*shlex.split(arguments))
                assert ran.code == int(code or 0), command
                pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n?|\.\.\.", expected.strip())))
                pattern = pattern.replace("/", f"[/{re.escape(os.sep)}]")
                printed = (ran.err + ran.out).strip()
                assert re.fullmatch(pattern, printed, re.DOTALL), (command, printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_gallery_shows_each_kind_as_it_is_drawn_today():
    page = (ROOT / "docs/gallery.md").read_text(encoding="utf-8")
    for name, picture in gallery.pictures().items():
        assert f"gallery/{name}" in page
        # A graph's layout may differ a little between releases of networkx.
        assert name == "colouring.svg" or (gallery.FOLDER / name).read_text(encoding="utf-8") == picture, name
