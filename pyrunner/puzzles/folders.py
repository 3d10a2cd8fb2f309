"""A kind's folder: what its kind.toml says, and the picture that its picture.lp draws."""

import importlib
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import absolute, read_text
from pyrunner.language.characters import narrowed
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.puzzles.formats.tables import Table, as_flag, as_list, as_name, as_text, as_whole_number, wrong
from pyrunner.puzzles.formats.toml_and_json import parse_document
from pyrunner.puzzles.kind import Answer, Kind, P, StoryPart
from pyrunner.puzzles.voices import as_language
from pyrunner.rules.atom_sentences import AtomSentence, pattern_of
from pyrunner.rules.labels import Label
from pyrunner.rules.source_reader import shown_name

READERS = ("maze", "liars", "standard")
_SETTINGS = (
    "title",
    "story",
    "language",
    "reader",
    "mark",
    "blank",
    "filler",
    "size",
    "least",
    "keys",
    "cells",
)
_PART_KEYS = ("says", "when", "sums_up", "permits")


class FolderKind(Kind[P]):
    """A kind that has a folder."""

    folder: Path

    def picture(self, puzzle: P, answer: Answer | None, has_rulers: bool = False) -> str | None:
        if not self.file("picture.lp"):
            return None
        from pyrunner.puzzles.pictures import picture_of

        return picture_of(puzzle, answer._drawn if answer else None, has_rulers)


def reader_named(name: str) -> type[FolderKind[Any]]:
    """Each is a package, which is loaded only when a puzzle needs it."""
    package = importlib.import_module(f"pyrunner.puzzles.{name}")
    reader: type[FolderKind[Any]] = getattr(package, f"{name.title()}Kind")
    return reader


def read_kind(folder: Path) -> FolderKind[Any]:
    file = folder / "kind.toml"
    name = shown_name(file)
    table = Table(
        parse_document(read_text(file), name, is_json=False) if file.is_file() else {}, name, _SETTINGS
    )

    def text(key: str, usual: str = "") -> str:
        return as_text(table.get(key, usual), f"{name}: {key}").strip()

    if (reader := text("reader", "standard")) not in READERS:
        raise PuzzleError(
            gettext(
                "{name}: there is no reader {reader}. {mend}",
                name=name,
                reader=quoted(reader),
                mend=did_you_mean(reader, READERS),
            )
        )
    parts = story if isinstance(story := table.get("story"), list) else None
    kind = reader_named(reader)(
        name=absolute(folder).name,
        folder=folder,
        title=text("title"),
        language=text("language") and as_language(text("language"), f"{name}: language"),
        mark=text("mark"),
        story=text("story") if parts is None else "",
        blank=tuple(narrowed(as_name(each, f"{name}: blank")) for each in as_list(table.get("blank", []))),
        filler=tuple(as_text(each, f"{name}: filler") for each in as_list(table.get("filler", []))),
        size=None if table.get("size") is None else as_whole_number(table.get("size"), f"{name}: size"),
        least=text("least"),
    ).with_forms(table)
    # Without keys, braces in a story may be just braces.
    for field in re.findall(r"\{(\w+)\}", kind.story) if table.get("keys") else ():
        if field not in kind.story_fields:
            raise PuzzleError(
                gettext(
                    "{name}: the story names {field}, which is no key. {mend}",
                    name=name,
                    field=quoted(field),
                    mend=did_you_mean(field, kind.story_fields),
                )
            )
    return replace(
        kind,
        story_parts=tuple(
            _part(each, gettext("{name}: story {number}", name=name, number=number), kind.story_fields)
            for number, each in enumerate(parts or (), 1)
        ),
    )


def _part(value: object, place: str, fields: Collection[str]) -> StoryPart:
    table = Table(value, place, _PART_KEYS)
    says = as_text(table.require("says", '"Fill in the grid."'), f"{place}: says").strip()
    when = as_text(table.get("when", ""), f"{place}: when").strip()
    label = Label(when, says, 0, 0)
    sentence = AtomSentence(pattern_of(when), True, label, label)
    if when and not sentence.is_well_formed:
        raise wrong(
            when, f"{place}: when", gettext("one atom, whose arguments may be variables, as in clue(_, _, N)")
        )
    if strays := [each for each in label.variables if each not in (*sentence.variables, *fields)]:
        raise PuzzleError(
            gettext(
                "{place} names {stray} in braces. Make it a variable of the atom after `when`."
                " For a literal brace, write {{{{.",
                place=place,
                stray=quoted(strays[0]),
            )
        )
    sums_up = tuple(as_text(each, f"{place}: sums_up") for each in as_list(table.get("sums_up", [])))
    permits = as_flag(table.get("permits", False), f"{place}: permits")
    return StoryPart(says, sentence.pattern if when else None, sums_up, permits)
