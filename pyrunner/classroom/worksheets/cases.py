"""A sentence with variables, printed for all the values that they take."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import prod

from pyrunner.language.english import listing
from pyrunner.rules.labels import Label
from pyrunner.rules.terms import Term, spoken

_MOST_SPELT_OUT = 12
MOST_CASES = 300
_MARKS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"


def for_each_case(
    label: Label, values: Iterable[Mapping[str, Term]], decimals: Iterable[tuple[str, int]] = ()
) -> list[str]:
    """One for each case; for many, one with numbered blanks and what fills them; for too many, none."""
    names, places = label.variables, dict(decimals)
    cases = [
        tuple(label.unshifted({name: spoken(case[name]) for name in names}, places).values())
        for case in values
    ]
    if len(cases) <= _MOST_SPELT_OUT:
        return [label.filled(dict(zip(names, case, strict=True))) for case in cases]
    marks = _MARKS[: len(names)]
    columns = [list(dict.fromkeys(column)) for column in zip(*cases, strict=True)]
    if len(marks) < len(names):
        return []
    if prod(map(len, columns)) == len(cases):
        fillings = "; ".join(
            f"{mark} is each of {_values(each)}" for mark, each in zip(marks, columns, strict=True)
        )
    elif len(cases) <= MOST_CASES:
        fillings = f"{', '.join(marks)} are each of {'; '.join(', '.join(case) for case in cases)}"
    else:
        return []
    return [f"{label.filled(dict(zip(names, marks, strict=True)))} ({fillings}.)"]


def _values(words: Sequence[str]) -> str:
    """With each long run of numbers as a range."""
    parts = []
    for _, run in groupby(
        enumerate(words), lambda each: int(each[1]) - each[0] if each[1].isdecimal() else each
    ):
        values = [word for _, word in run]
        parts += [f"{values[0]} to {values[-1]}"] if len(values) > 3 else values
    return listing(parts, most=len(parts))
