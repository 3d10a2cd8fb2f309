"""Which language a puzzle is told in: the caller's, then its file's, then its kind's, then the user's."""

from collections.abc import Iterable
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.voice import (
    Voice,
    chosen_language,
    known_language,
    languages,
    users_language,
    voice,
)
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.translations import translations_in


def as_language(code: object, place: str) -> str:
    if known := isinstance(code, str) and known_language(code):
        return known
    raise PuzzleError(
        gettext(
            "{place}: there is no language {code}. Choose {languages}.",
            place=place,
            code=quoted(code),
            languages=listing(languages(), "or"),
        )
    )


def asked_for(lang: str | None) -> Voice:
    """The voice for the option of that name."""
    return chosen_language(as_language(lang, "--lang")) if lang else voice()


def voice_for(stated: str, near: Iterable[Path | None]) -> Voice:
    """For a puzzle that states this language, or none, and has its files in these folders."""
    now = voice()
    language = now.language if now.is_chosen else stated or users_language()
    folders = tuple(dict.fromkeys(filter(None, (*near, rules_folder() / "library"))))
    return Voice(language, now.is_chosen, folders, translations_in(folders, language))
