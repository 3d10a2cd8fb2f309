"""The keys and values of a TOML or JSON puzzle file.

Values are checked one by one here, not by a schema library: nearly every check is a leniency
(letter case, full-width digits) or a message in the puzzle's own words.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyrunner.errors import PuzzleError, warn
from pyrunner.files.reading import is_out_of_reach
from pyrunner.language.characters import folded, narrower, printable, shortened
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext, numeral, pgettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.rules.terms import MAX_INTEGER

_YES = ("true", "yes", "y", "1", "x", "はい", "○")
_NO = ("false", "no", "n", "0", "", "いいえ")


@dataclass(frozen=True, eq=False, repr=False)
class Origin:
    """Where a puzzle comes from, and what the caller asked to override in it."""

    name: str
    folder: Path | None = None
    """None for typed text, which may not name a file."""
    encoding: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    opened: set[Path] = field(default_factory=set)
    text: str = ""
    """The whole file, in which a message can find a line."""

    def path(self, value: object, key: str) -> Path:
        # Forward slashes work everywhere, so a puzzle written on Windows opens elsewhere too.
        spelt = as_text(value, f"{self.name}: {key}").strip().replace("\\", "/")
        if self.folder is None or is_out_of_reach(path := self.folder / spelt):
            raise PuzzleError(
                gettext(
                    "{name}: {key} names the file {spelt}, which typed text may not open."
                    " Put its contents here.",
                    name=self.name,
                    key=key,
                    spelt=quoted(spelt),
                )
            )
        self.opened.add(path)
        return path


def key_word(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", folded(key))


def swallowed_key(document: Mapping[str, Any], keys: Collection[str], complaint: str) -> str | None:
    """The mend, if the complaint is about one of the file's own `keys` that stands under a TOML heading."""
    absent = set(keys).difference(map(key_word, document))
    waiting = list(document.items())
    for heading, value in waiting:
        table = value[-1] if isinstance(value, list) and value else value
        for key, each in table.items() if isinstance(table, Mapping) else ():
            if isinstance(each, Mapping) and (table is not value or heading not in document):
                continue  # A passage or a junction has tables of its own, with the same names.
            if key_word(key) in absent and re.search(rf"(?ia)\b{re.escape(key)}\b", complaint):
                shown = printable(f"[{heading}]" if table is value else f"[[{heading}]]")
                return gettext(
                    "In TOML, a key below {shown} belongs to that table: move {key} above the first table.",
                    shown=shown,
                    key=key,
                )
            waiting.append((f"{heading}.{key}", each))
    return None


class Table:
    """A table whose keys are words of the format."""

    def __init__(self, value: object, place: str, keys: Collection[str]) -> None:
        self._values: dict[str, Any] = {}
        self.place = place
        for key, each in as_mapping(value, place).items():
            word = key if key in keys else key_word(key)
            if word not in keys:
                raise PuzzleError(
                    gettext(
                        "{place} has an unknown key {key}. {mend}",
                        place=place,
                        key=quoted(key),
                        mend=did_you_mean(key, keys),
                    )
                )
            if word in self._values:
                raise PuzzleError(
                    gettext("{place} gives {word} twice. Keep one.", place=place, word=quoted(word))
                )
            self._values[word] = each

    def get(self, key: str, default: Any = None) -> Any:
        return default if (value := self._values.get(key)) is None else value

    def require(self, key: str, example: str) -> Any:
        if (value := self.get(key)) is None:
            raise PuzzleError(
                gettext(
                    "{place} lacks {key}. Add it, as in {other_key} = {example}.",
                    place=self.place,
                    key=quoted(key),
                    other_key=key,
                    example=example,
                )
            )
        return value


def wrong(value: object, place: str, wanted: str) -> PuzzleError:
    if isinstance(value, Mapping | list | tuple):
        found = gettext("a table") if isinstance(value, Mapping) else gettext("a list")
    elif isinstance(value, int) and value.bit_length() > 200:
        found = gettext("a huge number")
    else:
        found = (
            quoted(value)
            if isinstance(value, str)
            else shortened(str(value).lower().replace("none", pgettext("a value", "empty")))
        )
    return PuzzleError(
        gettext("{place} is {found}. It must be {wanted}.", place=place, found=found, wanted=wanted)
    )


def as_mapping(value: object, place: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong(value, place, gettext("a table of keys and values"))
    return value


def as_text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise wrong(value, place, gettext('text in quotes, "like this"'))
    return value


def as_list(value: object) -> list[Any]:
    """One value may stand for a list of one."""
    return list(value) if isinstance(value, list | tuple) else [value]


def as_name(value: object, place: str) -> str:
    if type(value) is int and value.bit_length() <= 200:
        return str(value)
    if not isinstance(value, str) or not value.strip():
        raise wrong(value, place, gettext("a name: a whole number, or some text in quotes"))
    return unicodedata.normalize("NFKC", value) if not value.isascii() and value.isdecimal() else value


def by_name(value: object, place: str) -> dict[str, Any]:
    """A table whose keys are the user's names."""
    table = as_mapping(value, place)
    names = [as_name(key, gettext("{place}: a key", place=place)) for key in table]
    refuse_repeats(names, place)
    return dict(zip(names, table.values(), strict=True))


def refuse_repeats(names: Iterable[str], place: str) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise PuzzleError(
                gettext(
                    "{place} gives {name} twice. Keep one, or rename one.", place=place, name=quoted(name)
                )
            )
        seen.add(name)


def as_whole_number(value: object, place: str, wanted: str = "") -> int:
    number = value
    if isinstance(value, str) and (digits := re.fullmatch(r"\+?([0-9]{1,40})(?:[.,]0{1,2})?", folded(value))):
        number = int(digits[1])
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if type(number) is not int or number < 0:
        is_grouped = isinstance(value, str) and re.search(r"\d[., ]\d{3}[., ]\d", value)
        wanted = wanted or gettext("a whole number, 0 or more")
        raise wrong(
            value,
            place,
            gettext("{wanted}, with no thousands separator", wanted=wanted) if is_grouped else wanted,
        )
    if number > MAX_INTEGER:
        raise wrong(
            value,
            place,
            gettext(
                "at most {most}, since clingo's integers have 32 bits: use a larger unit",
                most=numeral(MAX_INTEGER),
            ),
        )
    return number


def as_flag(value: object, place: str) -> bool:
    word = folded(str(value)) if isinstance(value, str | bool) or value in (0, 1) else None
    if word not in (*_YES, *_NO):
        raise wrong(value, place, gettext("true or false"))
    return word in _YES


def _look(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip())


def known_name(value: object, known: Collection[str], place: str, what: str) -> str:
    """A reference to a name, which may differ from it in ways that nobody can see."""
    name = as_name(value, place)
    if name in known:
        return name
    narrowed = narrower(known)
    look = _look(narrowed(as_name(name.strip(), place)))
    if len(matches := [each for each in known if _look(narrowed(each)) == look]) == 1:
        return matches[0]
    raise PuzzleError(
        gettext(
            "{place} names {name}, but there is no such {what}. {mend}",
            place=place,
            name=quoted(name),
            what=what,
            mend=did_you_mean(name, known),
        )
    )


def lookalikes(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    seen: dict[str, str] = {}
    for name in names:
        # "A" and "a" may well be meant as two; "Mill" and "MILL." hardly are.
        look = folded(name).rstrip(".") if len(name) > 2 else unicodedata.normalize("NFKC", name).strip()
        if (first := seen.setdefault(look, name)) != name:
            yield first, name


def warn_of_lookalikes(names: Iterable[str], place: str) -> None:
    for first, name in lookalikes(names):
        warn(
            gettext(
                "{place}: {first} and {name} look alike but are two names. If they are one, retype one.",
                place=place,
                first=quoted(first),
                name=quoted(name),
            )
        )


Data = dict[str, Any]
"""What a puzzle file holds."""
