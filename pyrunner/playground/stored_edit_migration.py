"""Converts the edits that the first release kept in a browser.

Its editor held the rule files and the puzzle's text, without the lines that name other files.
"""

import json
import os
from collections.abc import Iterator, Sequence

from pyrunner.language.patterns import regex
from pyrunner.playground.offers import Offer, Tab
from pyrunner.playground.work import Json, switched_off
from pyrunner.puzzles.puzzle_files import is_rule_file
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source

_RULE_KEYS = regex(r"""(?mi)^\s*(main_)?rules\s*=.*\n|,\s*"(main_)?rules"\s*:\s*(\[[^\]]*\]|"[^"]*")""")


def _as_it_was_served(offer: Offer) -> Json:
    def file(tab: Tab) -> Json:
        return {"name": tab.name, "text": _shortened(tab)}

    puzzle = _puzzle_tab(offer)
    return {"puzzle": puzzle and file(puzzle), "rules": list(map(file, offer.tabs[: offer.rule_count]))}


def _edits_of(offer: Offer, rules: Sequence[str], puzzle: str) -> dict[str, str]:
    pairs = list(zip(offer.tabs[: offer.rule_count], rules, strict=True))
    pairs += [(tab, puzzle) for tab in filter(None, [_puzzle_tab(offer)])]
    return {tab.name: _restored(tab, text) for tab, text in pairs if text != _shortened(tab)}


def carried_over(offer: Offer, key: str, value: str) -> Json | None:
    """What the browser kept, if it was for these files. An upgrade may have changed the shipped ones."""
    (name, puzzle, rules), kept, now = json.loads(key), json.loads(value), _as_it_was_served(offer)
    if (name, puzzle, len(rules)) != (offer.name, now["puzzle"], len(now["rules"])) or any(
        old != new and not (tab.is_released and old["name"] == tab.name)
        for old, new, tab in zip(rules, now["rules"], offer.tabs, strict=False)
    ):
        return None
    texts = [
        new["text"] if edited == old else edited["text"]
        for edited, old, new in zip(kept["rules"], rules, now["rules"], strict=True)
    ]
    return {
        "edits": _edits_of(offer, texts, kept["puzzle"]["text"] if puzzle else ""),
        "without": list(dict.fromkeys((*kept["without"], *switched_off(offer)))),
    }


def _puzzle_tab(offer: Offer) -> Tab | None:
    return offer.puzzle_tab if offer.puzzle._kind.keys else None


def _left_out(tab: Tab) -> list[tuple[int, int]]:
    if is_rule_file(tab.name):
        return [(each.start, each.end) for each in scan(Source(tab.name, tab.text)).includes]
    return [found.span() for found in _RULE_KEYS.finditer(tab.text)]


def _pieces(tab: Tab) -> Iterator[tuple[int, str]]:
    """What was left out, with where it belongs in the shortened text."""
    gone = 0
    for start, end in _left_out(tab):
        yield start - gone, tab.text[start:end]
        gone += end - start


def _shortened(tab: Tab) -> str:
    text = tab.text
    for start, end in reversed(_left_out(tab)):
        text = text[:start] + text[end:]
    return text


def _restored(tab: Tab, edited: str) -> str:
    """Each piece goes back to its place. If that place was edited, it goes where it is sure to be valid."""
    original, text = _shortened(tab), edited
    before = len(os.path.commonprefix([original, edited]))  # noqa: RUF071
    after = len(os.path.commonprefix([original[before:][::-1], edited[before:][::-1]]))  # noqa: RUF071
    insertions = []
    for at, piece in _pieces(tab):
        if at < before:
            insertions.append((at, piece))
        elif len(original) - at < after:
            insertions.append((at + len(edited) - len(original), piece))
        elif piece.startswith(","):
            insertions.append((max(0, edited.rfind("}")), piece))
        else:
            insertions.append((0, f"{piece.strip()}\n"))
    for at, piece in sorted(insertions, key=lambda each: each[0])[::-1]:
        text = text[:at] + piece + text[at:]
    return text
