"""The runner's own words. A message is a whole sentence with named slots, and its English is its key.

English needs no catalogue, and so never pays for loading one.
"""

import io
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pyrunner.language.voice import CATALOGUES, ENGLISH, language

if TYPE_CHECKING:
    from decimal import Decimal
    from gettext import GNUTranslations

    from babel.messages import Catalog


@cache
def _entries(code: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file)


@cache
def _catalogue(code: str) -> "GNUTranslations":
    from gettext import GNUTranslations

    from babel.messages.mofile import write_mo

    write_mo(compiled := io.BytesIO(), _entries(code))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def messages_of(folder: str) -> dict[str, str]:
    """The translations that the files of one of our folders use, for a page that has no gettext."""
    entries = () if language() == ENGLISH else _entries(language())
    used = (str(each.id) for each in entries if any(folder in file for file, _ in each.locations))
    return {each: template(each) for each in used}


def own_name(code: str) -> str:
    from babel import Locale

    return Locale.parse(code).get_display_name() or code


def template(message: str, context: str = "") -> str:
    """With its slots still open."""
    if (code := language()) == ENGLISH:
        return message
    return _catalogue(code).pgettext(context, message) if context else _catalogue(code).gettext(message)


def gettext(message: str, /, **slots: object) -> str:
    return template(message).format(**slots)


def pgettext(context: str, message: str, /, **slots: object) -> str:
    """For English that has several meanings."""
    return template(message, context).format(**slots)


def ngettext(singular: str, plural: str, count: int, /, **slots: object) -> str:
    """The number fills the slot `{count}`."""
    if (code := language()) == ENGLISH:
        text = singular if count == 1 else plural
    else:
        text = _catalogue(code).ngettext(singular, plural, count)
    return text.format(count=numeral(count), **slots)


class Message(NamedTuple):
    """One that is chosen before it is said. Calling it fills its slots, in the language then in force."""

    english: str
    context: str = ""

    def __call__(self, /, **slots: object) -> str:
        return template(*self).format(**slots)


def locale() -> str:
    """Our English has no comma before the last "and" of a list."""
    return "en_GB" if language() == ENGLISH else language()


def numeral(value: "int | Decimal") -> str:
    if isinstance(value, int) and abs(value) < 1000:
        return str(value)  # There is nothing to group, and loading Babel would be felt at start-up.
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale(), decimal_quantization=False)
