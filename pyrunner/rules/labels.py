"""Labels: `%@ name: sentence` names a constraint, and `%@ pattern(X): sentence` gives atoms their words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pyrunner.language.english import amount
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING

DATA_CHECKS = ("shape", "names")
"""The names of constraints that test the puzzle itself, and not an answer."""

_NAMED = re.compile(r"%@\s*([\w-]+)\s*(?:[:：]\s*(.*?))?\s*")
FOUND = "found"
"""In the wording for a broken rule, the field for the value of its aggregate."""

_WHEN_BROKEN = re.compile(r"%@\s*not\s+([\w-]+)\s*[:：]\s*(.*?)\s*")
_PATTERNED = re.compile(
    rf"%@\s*((?:not\s+)?-?\w[\w']*\s*\((?:{STRING.pattern}|[^\":：])*\))\s*[:：]\s*(.*?)\s*"
)
_QUANTITY = re.compile(r"\b(?:exactly|at least|at most|than) $", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


class Label(NamedTuple):
    name: str
    sentence: str
    start: int
    end: int
    flaw: str = ""
    """Why this comment names nothing, if it is not written as a label must be."""
    is_for_atoms: bool = False
    """Whether its name is a pattern."""
    broken: str = ""
    """Its sentence for when the rule is broken, from a line `%@ not name: sentence`."""

    @property
    def when_broken(self) -> "Label":
        return self._replace(sentence=self.broken, broken="")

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
        for index in self._quantities():
            number, _, noun = words[index : index + 3]
            if _NUMBER.fullmatch(number) and not noun.isdecimal():
                words[index : index + 3] = amount(number, noun), "", ""
        return "".join(words)

    def _quantities(self) -> list[int]:
        """Where in `parts` each has its number."""
        parts = self.parts
        places = range(1, len(parts) - 3, 2)
        return [
            index for index in places if parts[index + 1] == " of " and _QUANTITY.search(parts[index - 1])
        ]

    def unshifted(self, values: Mapping[str, str], decimals: Mapping[str, int]) -> dict[str, str]:
        """With each quantity as the puzzle gives it. The value named "" is a total of the same thing."""
        given = dict(values)
        for index in self._quantities() if decimals else ():
            number, _, noun = self.parts[index : index + 3]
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
            labels.append(Label("", "", start, end, "it is not on a line of its own"))
        elif patterned := _PATTERNED.fullmatch(text, start, end):
            labels.append(Label(patterned[1], patterned[2], start, end, is_for_atoms=True))
        elif broken := _WHEN_BROKEN.fullmatch(text, start, end):
            if follows and labels[-1].name == broken[1]:
                labels[-1] = labels[-1]._replace(broken=broken[2], end=end)
            else:
                labels.append(Label("", "", start, end, f"the line above it is not the label {broken[1]}"))
        elif follows and not (named and named[2]):
            labels[-1] = _continued(labels[-1], text[start + 2 : end].strip())._replace(end=end)
        elif named:
            labels.append(Label(named[1], named[2] or "", start, end))
        else:
            labels.append(
                Label("", "", start, end, "it does not start with a one-word name or a pattern, and a colon")
            )
    return labels


def _continued(label: Label, more: str) -> Label:
    if label.broken:
        return label._replace(broken=f"{label.broken} {more}")
    return label._replace(sentence=f"{label.sentence} {more}".strip())
