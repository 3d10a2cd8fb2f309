"""The catalogues that stand beside a kind's rules or a puzzle's file, such as ja.po.

They are keyed by the source text, so a label that is edited never gets a stale translation.
"""

import io
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import OpenFiles, read_text
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.language.voice import ENGLISH, languages, voice
from pyrunner.rules.labels import Label

_STRAY_LINE = regex(r'(?m)^(?![ \t]*(?:#.*|(?:msg\S+[ \t]+)?"(?:[^"\\\n]|\\.)*"|)[ \t]*$)')


def translations_in(folders: Iterable[Path], language: str) -> dict[str, str]:
    """An earlier folder's come first."""
    words: dict[str, str] = {}
    for path in reversed([folder / f"{language}.po" for folder in folders]):
        if path.is_file():
            with OpenFiles().in_use():  # It is not one of the files that an editor holds.
                words |= _entries(read_text(path), str(path))
    return words


def other_wordings(text: str) -> list[Mapping[str, str]]:
    """Each language's translations, to read this text with. What a file means never depends on --lang."""
    if text.isascii() and voice().language == ENGLISH:
        return []
    return list(filter(None, (translations_in(voice().folders, each) for each in languages())))


@lru_cache(maxsize=32)
def _entries(text: str, name: str) -> dict[str, str]:
    from babel.messages.pofile import PoFileError, read_po

    # Babel would take a line that lacks its closing quote, and drop its last character.
    if stray := _STRAY_LINE.search(text):
        raise _not_a_catalogue(name, text.count("\n", 0, stray.start()) + 1)
    try:
        catalogue = read_po(io.StringIO(text), abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise _not_a_catalogue(name, getattr(error, "lineno", 0) + 1) from None
    entries = {}
    for entry in catalogue:
        if entry.id and entry.string and not entry.fuzzy and not entry.pluralizable:
            source, translation = str(entry.id), str(entry.string)
            if not entry.context:
                _check_fields(source, translation, f"{name}:{entry.lineno}")
            entries[f"{entry.context}\x04{source}" if entry.context else source] = translation
    return entries


def _not_a_catalogue(name: str, line: int) -> PuzzleError:
    return PuzzleError(
        gettext(
            '{name}:{line}: this is not a gettext catalogue. Write each entry as msgid "text" on one line,'
            ' and msgstr "translation" on the next.',
            name=name,
            line=line,
        )
    )


def _check_fields(source: str, translation: str, place: str) -> None:
    known = Label("", source, 0, 0).variables
    for name in Label("", translation, 0, 0).variables:
        if name not in known:
            raise PuzzleError(
                gettext(
                    "{place}: the translation names {name} in braces, and its msgid does not."
                    " Keep what stands in braces just as the msgid has it.",
                    place=place,
                    name=quoted(name),
                )
            )
