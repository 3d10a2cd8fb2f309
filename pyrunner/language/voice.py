"""The language in force, and the translations that the puzzle at hand brings with it."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

ENGLISH = "en"
JAPANESE = "ja"
CATALOGUES = Path(__file__).with_name("catalogues")


class Voice(NamedTuple):
    """A language, with the translations of one puzzle's own words."""

    language: str
    is_chosen: bool = False
    """Whether the caller named the language, so that no puzzle changes it."""
    folders: tuple[Path, ...] = ()
    """Where the puzzle's and its kind's catalogues are."""
    words: Mapping[str, str] = {}
    """What those have for this language, by the source text."""

    def __hash__(self) -> int:
        return hash((self.language, self.is_chosen, self.folders))


AS_WRITTEN = Voice(ENGLISH, is_chosen=True)
"""With nothing translated."""

_voice: ContextVar[Voice | None] = ContextVar("voice", default=None)


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def known_language(code: str) -> str | None:
    """As "ja" is for ja_JP.UTF-8."""
    spelt = re.split("[.@]", code.strip().lower().replace("-", "_"))[0]
    by_spelling = {each.lower(): each for each in languages()}
    return by_spelling.get(spelt) or by_spelling.get(spelt.partition("_")[0])


def users_language() -> str:
    """By gettext's variables, in gettext's order. Windows sets none of them."""
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return _first_known(setting or _windows_language())


@cache
def _first_known(codes: str) -> str:
    return next(filter(None, map(known_language, codes.split(":"))), ENGLISH)


@cache
def _windows_language() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def voice() -> Voice:
    return _voice.get() or Voice(users_language())


def language() -> str:
    return voice().language


def is_as_written() -> bool:
    return language() == ENGLISH and not voice().words


@contextmanager
def speaking(wanted: Voice | None = None) -> Iterator[None]:
    """The voice inside is this one, or else stays as it is. Any change to it ends with the block."""
    token = _voice.set(wanted or voice())
    try:
        yield
    finally:
        _voice.reset(token)


def change_voice(wanted: Voice) -> None:
    """Until the end of the `speaking` block that this is in."""
    _voice.set(wanted)


def chosen_language(code: str) -> Voice:
    now = voice()
    return now._replace(language=code, is_chosen=True, words=now.words if code == now.language else {})


def translated(text: str, context: str = "") -> str:
    """A label, a story, a title or a value, as the puzzle's catalogues have it. Any other text stays."""
    return voice().words.get(f"{context}\x04{text}" if context else text, text)
