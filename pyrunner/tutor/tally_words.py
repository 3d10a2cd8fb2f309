"""The numbers of a reason, written out."""

from collections.abc import Iterable
from decimal import Decimal

from pyrunner.language.grammar import joined, listing
from pyrunner.rules.deductions import Nearest, Tally
from pyrunner.tutor import phrases

_MOST_ADDED = 10


def _number(amount: int, decimals: int) -> str:
    return f"{Decimal(amount).scaleb(-decimals).normalize():f}"


def _added(amounts: Iterable[int], decimals: int) -> str:
    return " + ".join(_number(each, decimals) for each in amounts) or "0"


def _total(tally: Tally) -> str:
    total = _number(sum(tally.parts), tally.decimals)
    is_worked = tally.is_sum and 1 < len(tally.parts) <= _MOST_ADDED
    return f"{_added(tally.parts, tally.decimals)} = {total}" if is_worked else total


def _equation(amounts: Iterable[int], tally: Tally) -> str:
    """What is taken away stands on the other side."""
    terms = list(filter(None, [*amounts, -tally.wanted]))
    left, right = ([abs(each) for each in terms if each * sign > 0] for sign in (1, -1))
    return f"{_added(left, tally.decimals)} = {_added(right, tally.decimals)}"


def standing(tally: Tally) -> list[str]:
    """What leads up to a conclusion."""
    if tally.wanted < sum(tally.parts) or any(each < 0 for way in (tally.parts, *tally.ways) for each in way):
        sums = listing((_equation((*tally.parts, *way), tally) for way in tally.ways), "or")
        return [phrases.ONLY_SUMS(sums=sums)] if sums else []
    wanted, left = (_number(each, tally.decimals) for each in (tally.wanted, tally.wanted - sum(tally.parts)))
    sentences = []
    if tally.parts and sum(tally.parts) == tally.wanted:
        sentences.append(phrases.ALL_THERE(total=_total(tally)))
    elif tally.parts and (tally.is_sum or tally.most is None):
        sentences.append(phrases.SO_FAR(total=_total(tally), left=left, wanted=wanted))
    if any(len(way) > 1 for way in tally.ways):
        sums = listing((_added(way, tally.decimals) for way in tally.ways), "or")
        sentences.append(phrases.ONLY_WAYS(left=left, sums=sums))
    return sentences


def otherwise(tally: Tally) -> str:
    """What would go wrong without the conclusion."""
    if tally.most is not None and (tally.most or tally.is_sum):
        return phrases.OTHERWISE_AT_MOST(most=_number(tally.most, tally.decimals))
    if tally.adding and tally.is_sum and sum(tally.parts) < tally.wanted:
        return phrases.OTHERWISE_AT_LEAST(total=_number(sum(tally.parts) + tally.adding[0], tally.decimals))
    return ""


def broken(tally: Tally) -> str:
    if tally.most is not None:
        return phrases.AT_MOST(most=_number(tally.most, tally.decimals))
    if tally.adding:
        return phrases.MAKES_TOO_MANY(total=_total(tally))
    return joined(*standing(tally))


def nearest_words(nearest: Nearest) -> str:
    totals = listing((_number(each, nearest.decimals) for each in nearest.values), "or")
    return phrases.NO_NEARER(totals=totals)
