"""The line of the editor that a message is about."""

import re
from collections.abc import Mapping

from pyrunner.api.serve.offers import Offer
from pyrunner.api.serve.work import Json
from pyrunner.base.text import capitalised


def located(message: str, offer: Offer, edits: Mapping[str, str]) -> Json:
    """A message about a puzzle's data gives a line, or else quotes what is wrong."""
    texts = {tab.name: edits.get(tab.name, tab.text) for tab in offer.tabs}
    if (found := re.match(r"(.+?):(\d+):", message)) and found[1] not in texts:
        return {"text": message, "file": found[1], "line": int(found[2])}
    name = min((each for each in texts if each in message), key=message.index, default=None)
    if name is None:
        return {"text": capitalised(message), "file": None, "line": None}
    rest = message.partition(name)[2]
    if stated := re.match(r":(\d+):", rest) or re.search(r"\bline (\d+)", rest):
        return {"text": message, "file": name, "line": int(stated[1])}
    original = next(tab.text for tab in offer.tabs if tab.name == name)
    return {"text": message, "file": name, "line": _likeliest_line(rest, texts[name], original)}


def _likeliest_line(message: str, text: str, original: str) -> int:
    """One that was edited, if any was. Of those, the one with most of what the message quotes and says."""
    unchanged = set(original.split("\n"))
    cause = message.partition(". Did you mean")[0]
    quoted, words = re.findall(r'"([^"]+)"', cause)[:1], set(re.findall(r"\w+", cause))

    def fit(numbered: tuple[int, str]) -> tuple[bool, bool, bool, int]:
        line = numbered[1]
        is_quoted = any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", line) for each in quoted)
        is_data = not re.match(r"\s*(#|$|(story|title)\b)", line)
        return is_data, line not in unchanged, is_quoted, len(words.intersection(re.findall(r"\w+", line)))

    return max(enumerate(text.split("\n"), 1), key=fit)[0]
