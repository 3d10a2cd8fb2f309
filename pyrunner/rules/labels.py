"""Labels: `%@ name: sentence` names a constraint, and `%@ pattern(X): sentence` gives atoms their words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pyrunner.language.grammar import joined, quantity, with_counter
from pyrunner.language.messages import Message
from pyrunner.language.patterns import regex
from pyrunner.language.voice import translated
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING

DATA_CHECKS = ("shape", "names")
"""The names of constraints that test the puzzle itself, and not an answer."""

_NAMED = regex(r"%@\s*([\w-]+)\s*(?:[:：]\s*(.*?))?\s*")
FOUND = "found"
"""In the wording for a broken rule, the field for the value of its aggregate."""

_WHEN_BROKEN = regex(r"%@\s*not\s+([\w-]+)\s*[:：]\s*(.*?)\s*")
_PATTERNED = regex(rf"%@\s*((?:not\s+)?-?\w[\w']*\s*\((?:{STRING.pattern}|[^\":：])*\))\s*[:：]\s*(.*?)\s*")
_QUANTITY = regex(r"\b(?:exactly|at least|at most|than) $", re.IGNORECASE)
_NUMBER = regex(r"\d+(?:\.\d+)?")
_FIELD = regex(r"\{\{|\}\}|\{([^{}]*)\}")


class Label(NamedTuple):
    name: str
    sentence: str
    start: int
    end: int
    flaw: Message | None = None
    """Why this comment names nothing, if it is not written as a label must be."""
    is_for_atoms: bool = False
    """Whether its name is a pattern."""
    broken: str = ""
    """Its sentence for when the rule is broken, from a line `%@ not name: sentence`."""
    original: str = ""
    """What the file says, if the sentence is a translation."""

    @property
    def when_broken(self) -> "Label":
        return self._replace(sentence=self.broken, broken="")

    @property
    def in_voice(self) -> "Label":
        """As the catalogues in force have it. Further lines of a translation are only for reading."""
        if (sentence := translated(self.sentence)) == self.sentence:
            return self
        return self._replace(sentence=sentence.partition("\n")[0], original=self.sentence)

    @property
    def fields(self) -> list[str]:
        """What stands between each pair of braces in the sentence, as it is spelt there."""
        return [found[1] for found in _FIELD.finditer(self.sentence) if found[1] is not None]

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(name.strip() for name in self.fields))

    @property
    def lists(self) -> list[str]:
        """Those of its variables that stand for a list, as in {N, I : row_clue(R, I, N)}."""
        return [name for name in self.variables if ":" in name]

    @property
    def cases(self) -> str | None:
        """A list that ends the sentence, after a colon. Each of its items is told as a sentence."""
        *before, last = self.parts
        is_closing = (
            not last and before[-1:] == self.lists[-1:] and before and before[-2].rstrip().endswith(":")
        )
        return before[-1] if is_closing else None

    @property
    def parts(self) -> list[str]:
        """The sentence's own text and its variables, by turns. The first and last are text, perhaps empty."""
        parts, position = [""], 0
        for found in _FIELD.finditer(self.sentence):
            parts[-1] += self.sentence[position : found.start()]
            if found[1] is None:
                parts[-1] += found[0][0]
            else:
                parts += found[1].strip(), ""
            position = found.end()
        return [*parts[:-1], parts[-1] + self.sentence[position:]]

    def filled(self, values: Mapping[str, str]) -> str:
        """A quantity such as "exactly {N} of {Item}" becomes "exactly 10 bales"."""
        words = [
            values.get(part, f"{{{part}}}") if index % 2 else part for index, part in enumerate(self.parts)
        ]
        for number, noun in self._quantities():
            if _NUMBER.fullmatch(values.get(number, "")) and not values.get(noun, "0").isdecimal():
                at = next((index for index in range(1, len(words), 2) if self.parts[index] == number), 0)
                if at and self.parts[at + 1 : at + 3] == [" of ", noun]:
                    words[at : at + 3] = quantity(values[number], values[noun]), "", ""
                elif at:
                    words[at] = with_counter(values[number], values[noun])
        return "".join(words)

    def _quantities(self) -> list[tuple[str, str]]:
        """The variables of each: its number, and what is counted. A translation has those of its source."""
        parts = self._replace(sentence=self.original or self.sentence).parts
        return [
            (parts[index], parts[index + 2])
            for index in range(1, len(parts) - 3, 2)
            if parts[index + 1] == " of " and _QUANTITY.search(parts[index - 1])
        ]

    def unshifted(self, values: Mapping[str, str], decimals: Mapping[str, int]) -> dict[str, str]:
        """With each quantity as the puzzle gives it. The value named "" is a total of the same thing."""
        given = dict(values)
        decimals = {translated(name): places for name, places in decimals.items()}
        for number, noun in self._quantities() if decimals else ():
            for name in (number, ""):
                if values.get(noun) in decimals and values.get(name, "").isdecimal():
                    places = decimals[values[noun]]
                    digits = values[name].zfill(places + 1)
                    given[name] = f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")
        return given


class Said(NamedTuple):
    """A label's sentence, with the words for its variables."""

    label: Label
    words: Mapping[str, str]


def labels_in(source: Source) -> list[Label]:
    """Every `%@` comment, with the further lines of a sentence joined to its first."""
    text = source.text
    labels: list[Label] = []
    for start, end in scan(source).labels:
        line_start = text.rfind("\n", 0, start) + 1
        named = _NAMED.fullmatch(text, start, end)
        follows = bool(labels) and not labels[-1].flaw and labels[-1].end + 1 == line_start
        if text[line_start:start].strip():
            labels.append(Label("", "", start, end, Message("it is not on a line of its own")))
        elif patterned := _PATTERNED.fullmatch(text, start, end):
            labels.append(Label(patterned[1], patterned[2], start, end, is_for_atoms=True))
        elif broken := _WHEN_BROKEN.fullmatch(text, start, end):
            if follows and labels[-1].name == broken[1]:
                labels[-1] = labels[-1]._replace(broken=broken[2], end=end)
            else:
                labels.append(
                    Label("", "", start, end, Message("the line above it is not the label of that name"))
                )
        elif follows and not (named and named[2]):
            labels[-1] = _continued(labels[-1], text[start + 2 : end].strip())._replace(end=end)
        elif named:
            labels.append(Label(named[1], named[2] or "", start, end))
        else:
            labels.append(
                Label(
                    "",
                    "",
                    start,
                    end,
                    Message("it does not start with a one-word name or a pattern, and a colon"),
                )
            )
    return labels


def _continued(label: Label, more: str) -> Label:
    if label.broken:
        return label._replace(broken=joined(label.broken, more))
    return label._replace(sentence=joined(label.sentence, more))


def case_of(values: Mapping[str, str]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values.items() if name != value)
