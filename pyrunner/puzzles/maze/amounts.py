"""Amounts as people write them. Decimals are kept exactly, and never become floats."""

import math
from collections.abc import Collection, Iterable
from decimal import Decimal

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext, ngettext, numeral
from pyrunner.language.patterns import regex
from pyrunner.puzzles.formats.tables import as_whole_number, wrong
from pyrunner.puzzles.maze.model import Amount
from pyrunner.rules.terms import MAX_INTEGER

_DECIMAL = regex(r"\+?([0-9]{0,40})([.,])([0-9]{1,40})")
_PERHAPS_THOUSANDS = regex(r"\+?[1-9][0-9]{0,2}([.,])[0-9]{3}")


def as_amount(value: object, place: str, decimal_marks: Collection[str] = ".") -> Amount:
    """1,250 may be over a thousand, so it is read only if its mark is known to be a decimal one."""
    if isinstance(value, float) and math.isfinite(value):
        value = Decimal(repr(value))
    text = (
        format(value, "f") if isinstance(value, Decimal) else folded(value) if isinstance(value, str) else ""
    )
    if (doubtful := _PERHAPS_THOUSANDS.fullmatch(text)) and doubtful[1] not in decimal_marks:
        whole, fraction = text.replace(doubtful[1], ""), text + "0"
        raise wrong(
            value,
            place,
            gettext(
                "written so that it cannot be misread: {whole} or {fraction}", whole=whole, fraction=fraction
            ),
        )
    if not (parts := _DECIMAL.fullmatch(text)):
        wanted = gettext("a number, 0 or more, in plain digits such as 12 or 0.5")
        return as_whole_number(text if isinstance(value, Decimal) else value, place, wanted)
    whole_part = as_whole_number(parts[1] or 0, place)
    return Decimal(f"{whole_part}.{parts[3]}") if int(parts[3]) else whole_part


def marks_in(cells: Iterable[str]) -> set[str]:
    """The marks that some of these cells show to be decimal ones."""
    sure = (_DECIMAL.fullmatch(each) for each in map(folded, cells) if not _PERHAPS_THOUSANDS.fullmatch(each))
    return {each[2] for each in sure if each}


def places_for(amounts: Collection[Amount], item: str, name: str, bounds: Collection[Amount] = ()) -> int:
    """The decimal places that make them all whole. An error if clingo's integers cannot hold them then."""
    fractions = (each for each in (*amounts, *bounds) if isinstance(each, Decimal))
    places = max((len(f"{each:f}".rstrip("0").partition(".")[2]) for each in fractions), default=0)
    total = sum(amounts)
    if total >= MAX_INTEGER:
        raise PuzzleError(
            gettext(
                "{name}: the amounts of {item} add up to {total}."
                " With clingo's 32-bit integers, the total must be under {most}. Use a larger unit.",
                name=name,
                item=quoted(item),
                total=total,
                most=numeral(MAX_INTEGER),
            )
        )
    largest = max((total, *bounds))
    if places and largest * 10**places >= MAX_INTEGER:
        room = max((each for each in range(places) if largest * 10**each < MAX_INTEGER), default=0)
        fewer = ngettext("{count} decimal place", "{count} decimal places", room)
        raise PuzzleError(
            gettext(
                "{name}: the amounts of {item} have up to {places} decimal places, which is too fine for"
                " clingo's 32-bit integers. Round them to {fewer}.",
                name=name,
                item=quoted(item),
                places=places,
                fewer=fewer,
            )
        )
    return places
