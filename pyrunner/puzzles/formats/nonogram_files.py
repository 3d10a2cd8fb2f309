"""Reads a .non file. Its specification says that a reader must pass over any line that it does not know."""

import html
import re

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import narrowed
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext, ngettext
from pyrunner.language.patterns import regex
from pyrunner.puzzles.formats.tables import Data

_SECTIONS = {"rows": "height", "columns": "width"}
_KEYS = ("width", "height", "title", "by", "catalogue", "copyright", "license", "color", "goal")
_CLUE = regex(r"[\s,;]*+(?>(?:[0-9]{1,4}+[a-z]?+(?:[\s,;]++|$))*)")
_BLOCK = regex("([0-9]+)([a-z]?)")

Clue = list[int] | None
"""None for an empty line."""


def read_nonogram(text: str, name: str) -> Data:
    values: dict[str, str] = {}
    sections: dict[str, list[Clue]] = {}
    section: list[Clue] | None = None
    colours: set[str] = set()
    for number, written in enumerate(text.split("\n"), 1):
        line, place = narrowed(written).strip(), f"{name}:{number}"
        key, value = [*written.split(maxsplit=1), "", ""][:2]
        if (key := narrowed(key).lower().rstrip(":")) in sections:
            raise PuzzleError(
                gettext(
                    "{place}: a second puzzle starts here. Give each puzzle a file of its own.", place=place
                )
            )
        if key in _SECTIONS and not value:
            section = sections[key] = []
        elif key in _KEYS:
            section, values[key] = None, value.strip()
        elif section is not None and _CLUE.fullmatch(line):
            blocks = [(int(size), colour) for size, colour in _BLOCK.findall(line) if int(size)]
            section.append([size for size, _ in blocks] if line.strip(",;") else None)
            colours.update(colour for _, colour in blocks)
            if len(colours) > 1:
                raise PuzzleError(
                    gettext(
                        "{place}: this nonogram has colours. pyrunner reads only black and white ones.",
                        place=place,
                    )
                )
        elif section is not None and _is_a_mistyped_clue(line):
            raise PuzzleError(
                gettext(
                    "{place}: {line} is not a clue. Under rows or columns, write one as 2,1",
                    place=place,
                    line=quoted(line),
                )
            )
    data: Data = {"kind": "nonogram"}
    if "title" in values:
        data["title"] = html.unescape(values["title"].removeprefix('"').removesuffix('"'))
    for key, size in _SECTIONS.items():
        if key not in sections:
            raise PuzzleError(
                gettext(
                    "{name} has no line that says {key}. Add one, with a line for each clue below it.",
                    name=name,
                    key=key,
                )
            )
        count = int(values[size]) if re.fullmatch(r"\d{1,4}", values.get(size, "")) else None
        data[f"{key[:-1]}_clues"] = _fitted(sections[key], count, f"{name}: {key}", size)
    return data


def _is_a_mistyped_clue(line: str) -> bool:
    """Passing over one would move all the clues below it."""
    return bool(re.match(r"\w\b|[0-9]", line) and re.search("[0-9]", line)) and not re.search(
        r"[^\W\d]{2}", line
    )


def _fitted(lines: list[Clue], count: int | None, place: str, size: str) -> list[list[int]]:
    """An empty line is a clue with no blocks, unless it only parts the sections."""
    written = [each for each in lines if each is not None]
    if count in (None, len(written)):
        return written
    if count and len(lines) >= count and all(each is None for each in lines[count:]):
        return [each or [] for each in lines[:count]]
    raise PuzzleError(
        ngettext(
            "{place} has {count} clue, but the {key} is {size}. For a line with no blocks, write 0.",
            "{place} has {count} clues, but the {key} is {size}. For a line with no blocks, write 0.",
            len(written),
            place=place,
            key=size,
            size=count,
        )
    )
