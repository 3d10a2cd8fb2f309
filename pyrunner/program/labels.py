"""Labels: the `%@ name: sentence` comments that name a constraint."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pyrunner.program.scan import scan
from pyrunner.program.source import Source

_NAMED = re.compile(r"%@\s*([\w-]+)\s*(?:[:：]\s*(.*?))?\s*")
_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


class Label(NamedTuple):
    name: str
    sentence: str
    start: int
    end: int
    flaw: str = ""
    """Why this comment names nothing, if it is not written as a label must be."""

    @property
    def fields(self) -> list[str]:
        """What stands between each pair of braces in the sentence, as it is spelt there."""
        return [found[1] for found in _FIELD.finditer(self.sentence) if found[1] is not None]

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(name.strip() for name in self.fields))

    def filled(self, values: Mapping[str, str]) -> str:
        return _FIELD.sub(
            lambda found: found[0][0] if found[1] is None else values.get(found[1].strip(), found[0]),
            self.sentence,
        )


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
        elif follows and not (named and named[2]):
            sentence = f"{labels[-1].sentence} {text[start + 2 : end].strip()}".strip()
            labels[-1] = labels[-1]._replace(sentence=sentence, end=end)
        elif named:
            labels.append(Label(named[1], named[2] or "", start, end))
        else:
            labels.append(Label("", "", start, end, "it does not start with a one-word name and a colon"))
    return labels
