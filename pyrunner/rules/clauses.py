"""Sentences that come from one label, said as one: "A, B and C are honest".

Only a few plain shapes of English and Japanese are merged. Any other sentence is repeated whole,
which is always right.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from pyrunner.language import japanese
from pyrunner.language.characters import printable
from pyrunner.language.english import plural
from pyrunner.language.grammar import capitalised, listing, with_runs
from pyrunner.language.patterns import regex
from pyrunner.language.voice import ENGLISH, JAPANESE, language
from pyrunner.rules.japanese_clauses import merged_in_japanese
from pyrunner.rules.labels import Label, Said

NEGATION = regex(rf"\b(?:not|no|never|cannot)\b|n['’]t\b|{japanese.NEGATION.pattern}", re.IGNORECASE)

_SLOT = r"\{\s*\w+\s*\}"
# "{P} is ..." or "row {R}, column {C} holds ...".
_SUBJECT = regex(rf"((?:[A-Za-z]+ )?{_SLOT}(?:, [a-z]+ {_SLOT})*) (is|has|does|[a-z]+[^s]s)\b(.*)")
# "the route takes ..." or "the loop does not join ...".
_OPENING = regex(rf"((?:[Tt]he|a|no) [a-z]+ [a-z ]+ )(\(?{_SLOT}(?:.*{_SLOT})?\)?)")
_PLACE = regex(r"\(\{\s*(\w+)\s*\}, \{\s*(\w+)\s*\}\)")
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "goes": "go"}


def clause(said: Said, opens: bool = False, inflected: Callable[[str], str] = japanese.polite) -> str:
    """With no full stop. If it `opens` a sentence, its own first word gets a capital."""
    label = said.label
    if language() == JAPANESE and japanese.is_japanese(label.sentence):
        label = label._replace(sentence=inflected(label.sentence.rstrip(".。")))
    text = printable(label.filled(said.words).rstrip(".。"))
    return capitalised(text) if opens and said.label.parts[0] else text


def merged(sayings: Iterable[Said], most: int, in_order: bool = False) -> Iterator[Said]:
    """A list names at most so many. `in_order` merges only what can keep its order."""
    groups: dict[Label, list[Said]] = {}
    for each in sayings:
        groups.setdefault(each.label, []).append(each)
    for label, group in groups.items():
        text = label.sentence.rstrip(".。")
        if len(group) > 1 and japanese.is_japanese(text):
            yield from merged_in_japanese(group, most, in_order)
        elif len(group) == 1 or language() != ENGLISH:
            yield from group
        elif opening := _OPENING.fullmatch(text):
            ends = (label._replace(sentence=opening[2]).filled(each.words) for each in group)
            yield Said(
                label._replace(sentence=opening[1] + "{All}"), {"All": _listed(ends, opening[1], most)}
            )
        else:
            group = list(map(_with_whole_places, group))
            label = group[0].label
            names = label.variables if len(label.variables) == 1 or not in_order else []
            ways = [list(_merged_on(name, group, most)) for name in names if _for_several(label, name)]
            yield from min(reversed(ways), key=len, default=group)


def _with_whole_places(said: Said) -> Said:
    """So that ({R}, {C}) is listed as one thing."""
    label = said.label
    places = {
        f"{row}_{column}": f"({said.words[row]}, {said.words[column]})"
        for row, column in _PLACE.findall(label.sentence)
    }
    return Said(label._replace(sentence=_PLACE.sub(r"{\1_\2}", label.sentence)), {**said.words, **places})


def _merged_on(name: str, group: Sequence[Said], most: int) -> Iterator[Said]:
    label = group[0].label
    alike: dict[tuple[str, ...], list[Said]] = {}
    for each in group:
        alike.setdefault(tuple(each.words[other] for other in label.variables if other != name), []).append(
            each
        )
    for first, *rest in alike.values():
        words = [each.words[name] for each in (first, *rest)]
        if not rest:
            yield first
        else:
            listed = _listed(words, label.sentence.partition(f"{{{name}}}")[0], most)
            yield Said(label._replace(sentence=_for_several(label, name)), {**first.words, name: listed})


def _listed(words: Iterable[str], before: str, most: int) -> str:
    return listing(with_runs(words), "or" if NEGATION.search(before) else "and", most)


def _for_several(label: Label, name: str) -> str:
    """The sentence that takes a list in place of this variable, or none if it is of no known shape."""
    text, slot = label.sentence.rstrip(".。"), f"{{{name}}}"
    if text.count(slot) != 1 or label.fields.count(name) != 1:
        return ""
    if not (found := _SUBJECT.fullmatch(text)) or re.search(
        r"[,(;:]|\b(?:and|or|if|of|its?|his|her)\b", found[3]
    ):
        return ""
    subject, verb, rest = found.groups()
    if slot in rest:
        return "" if re.search(rf"\b(?:an?|exactly|least|most|than) {re.escape(slot)}", rest) else text
    subject = re.sub(
        rf"([A-Za-z])([a-z]*) (?={re.escape(slot)})",
        lambda noun: (
            noun[0] if noun[0].lower() == "the " else f"{noun[1]}{plural(noun[0].lower().strip())[1:]} "
        ),
        subject,
    )
    if verb == "is" and (noun := re.fullmatch(r"( not)? an? ([a-z]+)", rest)):
        rest = f"{noun[1] or ''} {plural(noun[2])}"
    elif verb == "is" and re.match(r"( not)? (an?|the) ", rest):
        return ""
    stem = re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return f"{subject} {_PLURAL_VERBS.get(verb, stem)}{rest}"
