"""The files that a site holds of a puzzle or a course. They show nothing of the teacher's own folders."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import tomlkit

from pyrunner.classroom.course import lessons
from pyrunner.classroom.grading.packs import MOST_ANSWERS, pack_text
from pyrunner.classroom.grading.suites import suite
from pyrunner.files.reading import absolute, read_text
from pyrunner.playground.offers import Offer, Tab
from pyrunner.playground.work import switched_off
from pyrunner.puzzles.examples import EXCHANGED, GRIDS
from pyrunner.puzzles.formats import sudokus_and_links
from pyrunner.puzzles.formats.toml_and_json import parse_document
from pyrunner.puzzles.options import as_files, limits_of
from pyrunner.puzzles.puzzle_files import is_rule_file
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.scan import without_comments
from pyrunner.rules.source import Source

Files = dict[str, str]


def comes_with_pyrunner(path: Path) -> bool:
    """A site has the shipped rules, but only those of the shipped puzzles that it offers."""
    return path.is_relative_to(rules_folder()) and "examples" not in path.relative_to(rules_folder()).parts


def puzzle_copies(offer: Offer, keeps_notes: bool) -> tuple[Files, dict[str, Any]]:
    """The files keep their places among themselves. The rest says how to load the puzzle from them."""
    tabs = [tab for tab in offer.tabs if not comes_with_pyrunner(tab.path)]
    kind = offer.puzzle._kind.folder
    own_kind = [absolute(kind)] if kind and not comes_with_pyrunner(absolute(kind)) else []
    anchors = [each.parent for each in (*(tab.path for tab in tabs), *own_kind)]
    # An #include is looked for in the working folder first.
    is_local = any("#include" in tab.text and tab.path.is_relative_to(Path.cwd()) for tab in tabs)
    roots = _roots([*anchors, *[Path.cwd()] * is_local])

    def place(path: Path) -> str:
        number, root = next(each for each in enumerate(roots) if path.is_relative_to(each[1]))
        return Path(str(number), path.relative_to(root)).as_posix()

    files, places = {}, {each: place(each) for each in own_kind}
    for tab in tabs:
        name, text = (tab.path.name, tab.text) if keeps_notes else _bare(tab, offer)
        places[tab.path] = place(tab.path.with_name(name))
        files[places[tab.path]] = text
    for folder in {*(tab.path.parent for tab in tabs), *own_kind}:
        files |= {place(path): read_text(path) for path in folder.glob("*.po")}

    def moved(words: Iterable[object]) -> list[str]:
        return [_moved(str(word), places) for word in words]

    options = {
        **offer.options,
        "without": switched_off(offer),
        "rules": next(iter(moved(filter(None, [offer.options.get("rules")]))), None),
        "with_rules": moved(as_files(offer.options.get("with_rules", ()))),
    }
    working_folder = place(Path.cwd()) if is_local else "."
    return files, {"targets": moved(offer.targets), "options": options, "working_folder": working_folder}


def _roots(folders: list[Path]) -> list[Path]:
    """One for each drive."""
    drives = dict.fromkeys(each.anchor for each in folders)
    return [Path(os.path.commonpath([each for each in folders if each.anchor == drive])) for drive in drives]


def _moved(word: str, places: dict[Path, str]) -> str:
    """It is marked as a path in the copies, or in the shipped rules. Any other word stays."""
    path = absolute(Path(word))
    if path in places:
        return f"copies:{places[path]}"
    is_shipped = os.path.lexists(word) and path.is_relative_to(rules_folder())
    return f"asp:{path.relative_to(rules_folder()).as_posix()}" if is_shipped else word


def _bare(tab: Tab, offer: Offer) -> tuple[str, str]:
    """Without what the solver does not read. A comment may give the answer, and some formats hold it."""
    name, suffix = tab.path.name, tab.path.suffix.lower()
    if is_rule_file(name):
        return name, without_comments(Source(name, tab.text))
    if name.lower().endswith((".toml", ".toml.txt")):
        return name, tomlkit.dumps(parse_document(tab.text, name, False))
    may_be_sudokus = suffix in EXCHANGED or (suffix in GRIDS and offer.puzzle.kind == "sudoku")
    found = list(sudokus_and_links.sudoku_lines(tab.text, name).values()) if may_be_sudokus else []
    if found or suffix in EXCHANGED:
        data = found[0] if found else sudokus_and_links.READERS[suffix](tab.text, name)
        return f"{tab.path.stem}.json", json.dumps({**data, "kind": offer.puzzle.kind})
    return name, tab.text


def course_copies(course: Path) -> Files:
    """A lesson is checked with a pack, so that its model answer stays with the teacher."""
    shown = ("*.po", "*/*.po", "*/reading.md", "*/exercise.lp", "*/hint.txt")
    found = (path for pattern in shown for path in course.glob(pattern))
    files = {path.relative_to(course).as_posix(): read_text(path) for path in found}
    for lesson in lessons(course):
        trials = suite(lesson.reference, (), (), {}, limits_of({}), MOST_ANSWERS)
        files[f"{lesson.name}/tests.json"] = pack_text(trials)
    return files
