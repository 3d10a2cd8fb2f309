"""The line of the editor that a message is about."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher, get_close_matches

from pyrunner.language.grammar import capitalised
from pyrunner.language.messages import gettext
from pyrunner.playground.offers import Offer
from pyrunner.playground.work import Json


def located(message: str, offer: Offer, edits: Mapping[str, str]) -> Json:
    """A message about a puzzle's data gives a line, or else quotes what is wrong."""
    texts = {tab.name: edits.get(tab.name, tab.text) for tab in offer.tabs}
    if (found := re.match(r"(.+?):(\d+):", message)) and found[1] not in texts:
        return {"text": message, "file": found[1], "line": int(found[2])}
    name = min((each for each in texts if each in message), key=message.index, default=None)
    if name is None:
        return {"text": capitalised(message), "file": None, "line": None}
    rest = message.partition(name)[2]
    line = re.escape(gettext("line {line}", line="\0")).replace("\0", r"(\d+)")
    if stated := re.match(r":(\d+):", rest) or re.search(line, rest):
        return {"text": message, "file": name, "line": int(stated[1])}
    original = next(tab.text for tab in offer.tabs if tab.name == name)
    return {"text": message, "file": name, "line": _likeliest_line(rest, texts[name], original)}


def line_after_edit(number: int, original: str, edited: str) -> int | None:
    """Where a line of the original text stands now, changed or not. None if it was deleted."""
    before, after = original.split("\n"), edited.split("\n")
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
        if start < number <= end and tag == "equal":
            return new_start + number - start
        if start < number <= end:
            # It was moved, or else changed where it stood.
            if before[number - 1] in after:
                return after.index(before[number - 1]) + 1
            alike = get_close_matches(before[number - 1], after[new_start:new_end], n=1)
            return after.index(alike[0], new_start) + 1 if alike else None
    return None


def _likeliest_line(message: str, text: str, original: str) -> int:
    """The one with most of what the message quotes. Of those, one that was edited."""
    unchanged = set(original.split("\n"))
    # The first sentence gives the cause. A full stop between quotes does not end it.
    message = message.replace("「", '"').replace("」", '"')
    cause = re.split(r"\.\s|。", re.sub(r'"[^"]*"', lambda found: "_" * len(found[0]), message))[0]
    quoted = set(re.findall(r'"([^"]+)"', message[: len(cause)]))
    patterns = [
        re.escape(each[:-3]) if each.endswith("...") else rf"{re.escape(each)}(?!\w)" for each in quoted
    ]
    words = set(re.findall(r"\w+", message[: len(cause)]))

    def fit(numbered: tuple[int, str]) -> tuple[bool, int, bool, int]:
        line = numbered[1]
        held = sum(len(each) for each in patterns if re.search(rf"(?<!\w){each}", line))
        is_data = not re.match(r"\s*(#|$|(story|title)\b)", line)
        return is_data, held, line not in unchanged, len(words.intersection(re.findall(r"\w+", line)))

    return max(enumerate(text.split("\n"), 1), key=fit)[0]
