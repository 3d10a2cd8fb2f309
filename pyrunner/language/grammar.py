"""Lists, sentences and amounts, in the language in force."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal

from pyrunner.language import english
from pyrunner.language.characters import is_wide, printable, shortened
from pyrunner.language.messages import gettext, locale, numeral, pgettext
from pyrunner.language.voice import ENGLISH, language, translated, voice

QUESTION_ENDINGS = ("?", "？", "か。", "でしょう。")
_SHORTEST_RUN = 4


def quoted(text: object) -> str:
    return in_quotes(printable(shortened(str(text))))


def in_quotes(text: str) -> str:
    return pgettext("quotation marks", '"{text}"', text=text)


def listing(words: Iterable[str], joiner: Literal["and", "or"] = "and", most: int = 12) -> str:
    """Words as a sentence lists them: "A, B and C"."""
    parts = at_most(list(words), most)
    if len(parts) < 2:
        return "".join(parts)
    if len(parts) == 2:  # Japanese has words of its own for a pair, which Babel lacks.
        pair = {"first": parts[0], "second": parts[1]}
        return (
            gettext("{first} or {second}", **pair)
            if joiner == "or"
            else gettext("{first} and {second}", **pair)
        )
    from babel.lists import format_list

    return format_list(parts, "or" if joiner == "or" else "standard", locale())


def at_most(words: Sequence[str], most: int) -> Sequence[str]:
    if len(words) <= most:
        return words
    return [*words[: most - 1], gettext("{count} more", count=numeral(len(words) - most + 1))]


def with_runs(words: Iterable[str]) -> Iterator[str]:
    """Numbers that count up become "3 to 9"."""
    for _, run in groupby(
        enumerate(words), lambda each: int(each[1]) - each[0] if each[1].isdecimal() else each
    ):
        numbers = [word for _, word in run]
        yield from numbers if len(numbers) < _SHORTEST_RUN else [span(numbers[0], numbers[-1])]


def span(first: str, last: str) -> str:
    return gettext("{first} to {last}", first=first, last=last)


def joined(*sentences: str) -> str:
    """With a space between two, unless the first ends in a character that has one built in."""
    text = ""
    for each in filter(None, sentences):
        text += (
            each
            if not text or (is_wide(text[-1]) and (is_wide(each[0]) or text[-1] in "。、：」"))
            else f" {each}"
        )
    return text


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_full_stop(text: str) -> str:
    if text.endswith((".", "。", "!", "?", "！", "？")):
        return text
    return f"{text}。" if re.search("[ぁ-ん]$", text) else pgettext("full stop", "{text}.", text=text)


def name_of(name: str) -> str:
    """One of a puzzle's names or values, as a reader sees it."""
    return printable(translated(name))


def things(noun: str) -> str:
    """Several of something that a user named."""
    return english.plural(name_of(noun)) if language() == ENGLISH else name_of(noun)


def _counter(noun: str) -> str | None:
    """How a catalogue counts it, as in "{number}羽"."""
    return voice().words.get(f"counter\x04{translated(noun)}")


def is_measure(noun: str) -> bool:
    """Whether it names something that has a size, such as a distance, and not things that are counted."""
    return english.is_measure(noun) or _counter(noun) == "{number}"


def with_counter(amount: str, noun: str) -> str:
    if counter := _counter(noun):
        return counter.replace("{number}", amount)
    return amount if is_measure(noun) else pgettext("the usual counter", "{number}", number=amount)


def quantity(amount: str, noun: str) -> str:
    """So much of something that a user named: "10 bales", "a distance of 14" or "カラス5羽"."""
    if language() == ENGLISH:
        return english.amount(amount, name_of(noun))
    return pgettext(
        "an amount of something", "{number} {noun}", number=with_counter(amount, noun), noun=name_of(noun)
    )
