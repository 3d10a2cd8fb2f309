"""What the page can ask. Each request carries the puzzle and the rules, as they stand in its editor."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pyrunner import Puzzle, PyrunnerError, Text
from pyrunner.api.common.options import Options, limits_of
from pyrunner.api.serve.offers import Offer, bundled_offers, named_offer
from pyrunner.api.serve.work import Json, Work

_VERBS = {"solve": Work.solve, "check": Work.check, "hint": Work.hint, "explain": Work.explain}


class Playground:
    def __init__(self, options: Options) -> None:
        self._given = options
        self._options: Options = {
            "time_limit": options.get("time_limit", 5),
            "memory_limit": options.get("memory_limit", 1024),
        }
        limits_of(self._options)
        self._offers = bundled_offers()
        self._first = ""

    def offer_first(self, puzzle: Puzzle, overrides: Mapping[str, Any]) -> None:
        self._first, offer = named_offer(puzzle, self._given, overrides)
        self._offers = {self._first: offer} | {
            name: each for name, each in self._offers.items() if name != self._first
        }

    def answer(self, verb: str, body: bytes) -> tuple[int, Json]:
        if verb == "offers":
            return 200, {
                "first": self._first,
                "offers": [_describe(name, offer) for name, offer in self._offers.items()],
            }
        if verb not in _VERBS:
            return 404, {"error": {"text": "There is no such request."}}
        try:
            request = json.loads(body)
            offer = self._offers[request["offer"]]
            texts = [str(each) for each in request["rules"]]
            rules = [Text(text, file.name) for text, file in zip(texts, offer.rules, strict=True)]
            text, without = str(request["puzzle"]), [str(name) for name in request["without"]]
            marks = [(str(atom), bool(holds)) for atom, holds in request["marks"]]
        except (ValueError, LookupError, TypeError, RecursionError):
            return 400, {"error": {"text": "The request is not one that the page sends. Reload the page."}}
        try:
            constants = self._given.get("constants", {}) if request["offer"] == self._first else {}
            work = Work(offer, text, rules, without, marks, {**self._options, "constants": constants})
            return 200, _VERBS[verb](work)
        except PyrunnerError as error:
            place = re.match(r"(.+?):(\d+):", str(error))
            return 200, {
                "error": {"text": str(error), "file": place and place[1], "line": place and int(place[2])}
            }


def _describe(name: str, offer: Offer) -> Json:
    files = [{"name": each.name, "text": each.text} for each in offer.rules]
    puzzle = offer.text and {"name": offer.text.name, "text": offer.text.text}
    return {
        "name": name,
        "title": offer.puzzle.title or name,
        "puzzle": puzzle,
        "rules": files,
        "without": offer.without,
        "released": offer.released,
    }
