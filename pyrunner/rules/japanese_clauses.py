"""Japanese sentences that come from one label, said as one: AとBは正直者です, or 5でも6でもありません."""

import re
from collections.abc import Iterator, Sequence

from pyrunner.language.grammar import at_most, with_runs
from pyrunner.language.japanese import NEGATION
from pyrunner.language.patterns import regex
from pyrunner.rules.labels import Label, Said

# What a list can take the place of: some slots with their counters or brackets, up to the next particle.
_PHRASE = regex(r"[^ぁ-ん、。「」]*\{[^{}:]*\}(?:\{[^{}:]*\}|[^ぁ-ん、。「」{}])*")
_LONGEST_WITH_MO = 4


def merged_in_japanese(group: Sequence[Said], most: int, in_order: bool) -> Sequence[Said]:
    text = group[0].label.sentence.rstrip(".。")
    phrases = list(_PHRASE.finditer(text))
    ways = [
        list(_merged_on(group, text[: each.start()], each[0], text[each.end() :], most))
        for each in (phrases if len(phrases) == 1 or not in_order else ())
        if _takes_a_list(text[: each.start()], each[0], text[each.end() :])
    ]
    return min(reversed(ways), key=len, default=group)


def _takes_a_list(before: str, phrase: str, after: str) -> bool:
    """Not where it is one of a pair or an amount, or where its value is named again."""
    is_named_again = set(_label(phrase).variables) & set(_label(before + after).variables)
    is_paired = re.search("(?:[とかや]|から|ちょうど|少なくとも)$", before) or re.match("[とかやつ]", after)
    return not (is_named_again or is_paired)


def _label(text: str) -> Label:
    return Label("", text, 0, 0)


def _merged_on(group: Sequence[Said], before: str, phrase: str, after: str, most: int) -> Iterator[Said]:
    own, others = _label(phrase), _label(before + after).variables
    alike: dict[tuple[str, ...], list[Said]] = {}
    for each in group:
        alike.setdefault(tuple(each.words[name] for name in others), []).append(each)
    for first, *rest in alike.values():
        if not rest:
            yield first
            continue
        cases = [each.words for each in (first, *rest)]
        if len(own.variables) == 1:
            (name,) = own.variables
            cases = [{name: value} for value in with_runs(each[name] for each in cases)]
        listed, ending = _listed(at_most(list(map(own.filled, cases)), most), after)
        yield Said(first.label._replace(sentence=f"{before}{{All}}{ending}"), {**first.words, "All": listed})


def _listed(items: Sequence[str], after: str) -> tuple[str, str]:
    """The list, and what then follows it. A denial is of each item, and not just of all together."""
    plain = ("と" if len(items) == 2 else "、").join(items)
    if not (NEGATION.search(after) and (particle := re.match("では|を|に(?!は)", after))):
        return plain, re.sub("^(に?は)、?(?=.*(?:ちょうど|[0-9][つ本個]))", r"\1、それぞれ", after)
    each = {"では": "でも", "を": "も", "に": "にも"}[particle[0]]
    listed = each.join(items) if 1 < len(items) <= _LONGEST_WITH_MO else f"{plain}のどれ"
    return listed, each + after[particle.end() :]
