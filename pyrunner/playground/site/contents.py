"""What the words after `publish` stand for: puzzles, each with its name on the site, and a course."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pyrunner.classroom.course import USUAL_FOLDER, lessons
from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import folded, natural_order
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.puzzles.examples import BUNDLED, DOCUMENTS, EXCHANGED, GRIDS, examples, examples_in
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.puzzle_files import is_rule_file, is_spelt_out, kind_among, puzzle_files_in
from pyrunner.puzzles.registry import RESERVED
from pyrunner.rules.asp_folder import rules_folder


class Entry(NamedTuple):
    name: str
    targets: tuple[str, ...]
    number: int | None = None
    """Its place in a set."""


class Contents(NamedTuple):
    entries: list[Entry]
    course: Path | None


def contents_of(words: Sequence[str], loader: Loader) -> Contents:
    courses = {word: course for word in words if (course := _course(word))}
    if len(set(courses.values())) > 1:
        raise PuzzleError(gettext("a site holds one course. Publish each into a folder of its own."))
    entries: dict[str, Entry] = {}
    for entry in dict.fromkeys(_entries([word for word in words if word not in courses], loader)):
        name, copy = entry.name, 1
        while name in entries:
            name = f"{entry.name}-{(copy := copy + 1)}"
        entries[name] = entry._replace(name=name)
    return Contents(list(entries.values()), next(iter(courses.values()), None))


def _course(word: str) -> Path | None:
    if os.path.isdir(word) and lessons(Path(word)):  # noqa: PTH112
        return Path(word).absolute()
    is_ours = word == BUNDLED + USUAL_FOLDER or (word == USUAL_FOLDER and not _set_in(word))
    return rules_folder() / "lessons" if is_ours else None


def _set_in(word: str) -> list[Path]:
    """A kind's folder is not a set."""
    files = puzzle_files_in(word, (*DOCUMENTS, *EXCHANGED)) or puzzle_files_in(word, GRIDS)
    is_a_kind = os.path.isfile(Path(word, "rules.lp"))  # noqa: PTH113
    return [] if is_a_kind or (word == USUAL_FOLDER and files == [Path(word, "course.txt")]) else files


def _entries(words: Sequence[str], loader: Loader) -> Iterator[Entry]:
    """A file that does not say its kind has that of the word before it, as in `sudoku a.txt b.txt`."""
    if words and all(map(is_rule_file, words)):
        yield Entry(Path(words[0]).stem, tuple(words))
        return
    kind_word: tuple[str, ...] = ()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        bundled = examples().get(folded(word).removeprefix(BUNDLED))
        kind = kind_among([word, following])
        if files := _set_in(word):
            if bundled or kind:
                loader.load([word])  # It says that the word has two meanings.
            if left_out := [str(each) for each in puzzle_files_in(word, GRIDS) if each not in files]:
                warn(
                    gettext(
                        "these are left out: {files}. Put any grids into a folder of their own.",
                        files=listing(left_out, most=4),
                    )
                )
            for file, number in _numbered(files):
                name = f"{Path(word).resolve().name}/{file.stem}"
                yield Entry(name, (*kind_word * _needs_a_kind(str(file)), str(file)), number)
        elif kind and following and _needs_a_kind(following):
            kind_word = (word,)
        elif bundled and not (kind and kind.name not in RESERVED):
            yield Entry(bundled.stem, (str(bundled),))
        elif kind and kind.folder:
            for index, file in enumerate(examples_in(kind.folder)):
                yield Entry(f"{kind.name}/{file.name}" if index else kind.name, (word, str(file)))
            if not examples_in(kind.folder):
                yield Entry(kind.name, (word,))
        else:
            name = loader.load([word]).kind if is_spelt_out(word) else Path(word).stem
            yield Entry(re.sub(r"\.(toml|json)$", "", name), (*kind_word * _needs_a_kind(word), word))


def _needs_a_kind(word: str) -> bool:
    """Whether it is a bare grid or a file of facts, or a folder of grids."""
    file = next(iter(_set_in(word)), Path(word))
    return file.suffix.lower() in GRIDS or is_rule_file(file)


def _numbered(files: list[Path]) -> Iterable[tuple[Path, int]]:
    """By the numbers in their names if each has its own, so that a new file changes no pupil's number."""
    files = sorted(files, key=lambda each: natural_order(each.name))
    numbers = [int(found[-1]) for file in files if (found := re.findall(r"\d{1,6}", file.stem))]
    return zip(files, numbers if len(set(numbers)) == len(files) else count(1), strict=False)
