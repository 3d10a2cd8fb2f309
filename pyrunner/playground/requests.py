"""What the page can ask. Each request carries the edits, so the server keeps no state."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pyrunner.classroom.course import lessons
from pyrunner.errors import PyrunnerError, collecting_warnings
from pyrunner.language.messages import gettext, messages_of, own_name
from pyrunner.language.voice import Voice, known_language, language, languages, speaking
from pyrunner.limits import PLAYGROUND_MEGABYTES, PLAYGROUND_SECONDS
from pyrunner.playground import (
    edit_replies,
    explanation_replies,
    lesson_replies,
    play_replies,
    stored_edit_migration,
    why_replies,
)
from pyrunner.playground.bundle import bundle
from pyrunner.playground.message_lines import located
from pyrunner.playground.offers import Offer, offers_for
from pyrunner.playground.work import Json, Work, switched_off
from pyrunner.puzzles.kind import voice_of
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, limits_of
from pyrunner.puzzles.puzzle_files import is_rule_file
from pyrunner.puzzles.voices import asked_for
from pyrunner.rules.asp_folder import rules_folder

_VERBS: dict[str, Callable[[Work], Json]] = {
    "solve": edit_replies.solve,
    "lint": edit_replies.findings,
    "board": play_replies.board,
    "totals": play_replies.totals,
    "paper": play_replies.paper,
    "check": play_replies.check,
    "solved": play_replies.solved,
    "hint": play_replies.hint,
    "explain": explanation_replies.explanation,
    "why": why_replies.why,
    "why_in_full": partial(why_replies.why, is_full=True),
    "instances": why_replies.instances,
    "bundle": bundle,
}


_LESSON_VERBS = {"verdict": lesson_replies.verdict, "run": lesson_replies.run}
_OF_THE_PAGE = ("time_limit", "memory_limit", "lang", "progress")


def options_of_a_puzzle(options: Options) -> Options:
    return {key: value for key, value in options.items() if value and key not in _OF_THE_PAGE}  # type: ignore[return-value]


def playground_for(targets: Sequence[str], loader: Loader, options: Options) -> "Playground":
    """The named puzzle, then all the bundled ones, and the lessons."""
    offers = offers_for(targets, loader, options_of_a_puzzle(options))
    return Playground(offers, options, next(iter(offers)) if targets else "", rules_folder() / "lessons")


class Playground:
    def __init__(
        self, offers: Mapping[str, Offer], options: Options, first: str = "", course: Path | None = None
    ) -> None:
        self._limits: Options = {
            "time_limit": options.get("time_limit", PLAYGROUND_SECONDS),
            "memory_limit": options.get("memory_limit", PLAYGROUND_MEGABYTES),
        }
        limits_of(self._limits)
        self._offers, self._first, self._course = offers, first, course
        with speaking(asked_for(options.get("lang"))):
            self._language = next((voice_of(each.puzzle).language for each in offers.values()), language())

    def answer(self, verb: str, body: bytes) -> tuple[int, Json]:
        """The whole page is in one language: the one that it asks for, or else its first puzzle's."""
        asked = None
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            asked = known_language(str(json.loads(body)["lang"]))
        with speaking(Voice(asked or self._language, is_chosen=True)):
            return self._answer(verb, body)

    def _answer(self, verb: str, body: bytes) -> tuple[int, Json]:
        if verb == "offers":
            offers = list(map(_described, self._offers.values()))
            return 200, {"first": self._first, "offers": offers, "has_course": bool(self._course), **_words()}
        if self._course and verb == "lessons":
            return 200, {**lesson_replies.course(self._course), **_words()}
        if self._course and verb in _LESSON_VERBS:
            return self._about_a_lesson(verb, body)
        if verb not in (*_VERBS, "carry_over"):
            return 404, {"error": {"text": gettext("There is no such request.")}}
        try:
            request = json.loads(body)
            offer = self._offers.get(request["offer"])
            if offer is None or request["version"] != offer.version:
                return 200, {
                    "error": {
                        "text": gettext(
                            "The playground was started again with other files or options. Reload the page."
                        )
                    }
                }
            if verb == "carry_over":
                return 200, {
                    "kept": stored_edit_migration.carried_over(offer, request["key"], request["value"])
                }
            edits = {name: str(text) for name, text in request["edits"].items()}
            without = list(map(str, request["without"]))
            marks = [(str(atom), bool(holds)) for atom, holds in request.get("marks", ())]
            typed = str(request["typed"]) if "typed" in request else None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return _not_from_the_page()
        with offer.opened(edits).in_use(), collecting_warnings() as warnings:
            try:
                reply = _VERBS[verb](Work(offer, edits, without, self._limits, marks, typed))
            except PyrunnerError as error:
                reply = {"error": located(str(error), offer, edits)}
        return 200, reply | {"warnings": [located(each, offer, edits) for each in dict.fromkeys(warnings)]}

    def _about_a_lesson(self, verb: str, body: bytes) -> tuple[int, Json]:
        try:
            request = json.loads(body)
            lesson, text = (
                {each.name: each for each in lessons(self._course)}[request["lesson"]],
                str(request["text"]),
            )
        except (ValueError, LookupError, TypeError, RecursionError):
            return _not_from_the_page()
        with collecting_warnings() as warnings:
            try:
                reply = _LESSON_VERBS[verb](lesson, text, self._limits)
            except PyrunnerError as error:
                reply = {"error": {"text": str(error)}}
        return 200, reply | {"warnings": [{"text": each} for each in dict.fromkeys(warnings)]}


def _not_from_the_page() -> tuple[int, Json]:
    return 400, {"error": {"text": gettext("The request is not one that the page sends. Reload the page.")}}


def _words() -> Json:
    return {
        "lang": language(),
        "languages": {each: own_name(each) for each in languages()},
        "messages": messages_of("playground/static/"),
    }


def _described(offer: Offer) -> Json:
    return {
        "name": offer.name,
        "place": offer.place,
        "fingerprint": offer.fingerprint,
        "number": offer.number,
        "title": offer.title,
        "story": offer.story,
        "version": offer.version,
        "without": switched_off(offer),
        "files": [
            {
                "name": tab.name,
                "place": tab.name if offer.is_published else tab.place,
                "owner": offer.owner(tab),
                "owner_by_name": offer.owner(tab, by_name=True),
                "saved_as": tab.path.name,
                "text": tab.text,
                "is_released": tab.is_released,
                "is_data": not is_rule_file(tab.name) and not offer.is_of_the_kind(tab),
            }
            for tab in offer.tabs
        ],
    }
