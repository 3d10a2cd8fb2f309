"""Everyday turns of phrase that the sentence language lacks, each put in the language's own way."""

import re
from collections.abc import Iterator

from pyrunner.language.messages import Message

_VERB = r"\b(?:is|are|am|lies?|tells?|does|do|would)\b"
_PEOPLE = rf"((?:(?!{_VERB}).)+?)"
_REWRITES = (
    (r"either (.* or .*)", r"\1"),
    (rf"(?:either )?{_PEOPLE} or I am (.*)", r"at least one of \1 and me is \2"),
    (rf"(?:either )?{_PEOPLE} or {_PEOPLE} ({_VERB}.*)", r"at least one of \1 and \2 \3"),
    (rf"neither {_PEOPLE} nor I am (.*)", r"none of \1 and me is \2"),
    (rf"neither {_PEOPLE} nor {_PEOPLE} ({_VERB}.*)", r"none of \1 and \2 \3"),
    (r"neither (.+?),? nor (.*)", r"not (\1 or \2)"),
    (r"neither of (.*)", r"none of \1"),
    (r"(.+?),? if (.*)", r"if \2 then \1"),
    (r"if ([^,]*), ([^,]*)", r"if \1 then \2"),
    (rf"{_PEOPLE} (?:are not|aren['’]t) (both|all) (\w+)", r"not (\1 are \2 \3)"),
    (rf"{_PEOPLE} are (?:either )?both knights or both knaves", r"\1 are the same"),
    (r"both of us are (.*)", r"we are both \1"),
    (r"it(?: is|['’]s) (?:false|not true|not the case) that (.*)", r"not (\1)"),
    (r"(.+?),? but (.*)", r"(\1) and (\2)"),
)
_MOST_CHARACTERS = 300

_NEITHER = Message('For "neither ... nor", write "none of A and B is a liar", or "not (... or ...)".')
ADVICE = {
    "either": Message('Write "... or ...", which means one or both, or "exactly one of A and B is a liar".'),
    "neither": _NEITHER,
    "nor": _NEITHER,
    "some": Message('Write "at least one".'),
}


def rewrites(sentence: str) -> Iterator[str]:
    """Candidates only: the caller keeps the first that it can read."""
    text = " ".join(sentence.split()).rstrip(".。!")
    for pattern, template in _REWRITES if len(text) <= _MOST_CHARACTERS else ():
        if found := re.fullmatch(pattern, text, re.I):
            yield found.expand(template)
