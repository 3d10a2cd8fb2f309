"""A sentence with variables, printed for all the values that they take."""

from collections.abc import Callable, Iterable, Mapping
from math import prod

from pyrunner.language.grammar import listing, with_runs
from pyrunner.language.messages import gettext
from pyrunner.rules.labels import Label
from pyrunner.rules.terms import Term, worded

_MOST_SPELT_OUT = 12
MOST_CASES = 300
_MARKS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"


def for_each_case(
    label: Label,
    values: Iterable[Mapping[str, Term]],
    decimals: Iterable[tuple[str, int]] = (),
    words: Callable[[Term], str] = worded,
) -> list[str]:
    """One for each case; for many, one with numbered blanks and what fills them; for too many, none."""
    label = label.in_voice
    names, places = label.variables, dict(decimals)
    given = (label.unshifted({name: words(value) for name, value in case.items()}, places) for case in values)
    cases = list(dict.fromkeys(tuple(case[name] for name in names) for case in given))
    if len(cases) <= _MOST_SPELT_OUT:
        return [label.filled(dict(zip(names, case, strict=True))) for case in cases]
    marks = _MARKS[: len(names)]
    columns = [list(dict.fromkeys(column)) for column in zip(*cases, strict=True)]
    if len(marks) < len(names):
        return []
    if prod(map(len, columns)) == len(cases):
        fillings = "; ".join(
            gettext(
                "{blank} is each of {values}", blank=mark, values=listing(with_runs(each), most=len(each))
            )
            for mark, each in zip(marks, columns, strict=True)
        )
    elif len(cases) <= MOST_CASES:
        fillings = gettext(
            "{blanks} are each of {values}", blanks=", ".join(marks), values="; ".join(map(", ".join, cases))
        )
    else:
        return []
    return [
        gettext(
            "{rule} ({fillings}.)", rule=label.filled(dict(zip(names, marks, strict=True))), fillings=fillings
        )
    ]
