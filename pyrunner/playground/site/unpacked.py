"""Answers the page from a site's own files: in the browser, and beforehand for what is shown at once."""

import json
from collections.abc import Callable
from contextlib import chdir
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from pyrunner.files.reading import known_encoding
from pyrunner.playground.offers import Offer, offer_of
from pyrunner.playground.requests import Playground
from pyrunner.playground.work import Json
from pyrunner.puzzles.load import Loader
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.runner.calls import chosen_runner
from pyrunner.runner.inline import InlineRunner

PLAN = "plan.json"


class Site:
    def __init__(self, folder: Path) -> None:
        self._folder, self._plan = folder, json.loads((folder / PLAN).read_bytes())
        self.offer = cache(self._load)

    def _load(self, name: str) -> Offer:
        entry = self._plan["puzzles"][name]
        options = {key: value for key, value in entry["options"].items() if value}
        if "rules" in options:
            options["rules"] = self._word(entry, options["rules"])
        if "with_rules" in options:
            options["with_rules"] = [self._word(entry, each) for each in options["with_rules"]]
        targets = [self._word(entry, each) for each in entry["targets"]]
        with chdir(self._working_folder(name)):
            offer = offer_of(name, targets, Loader(None, self._plan["overrides"]), options)  # type: ignore[arg-type]
        return replace(offer, number=entry["number"], is_published=True)

    def _word(self, entry: Json, word: str) -> str:
        home, _, path = word.partition(":")
        folder = {"copies": self._folder / entry["folder"], "asp": rules_folder()}.get(home)
        return str(folder / path) if folder else word

    def _working_folder(self, name: str) -> Path:
        entry = self._plan["puzzles"][name]
        folder: Path = self._folder / entry["folder"] / entry["working_folder"]
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def playground(self, *names: str) -> Playground:
        course = {"own": self._folder / "course", "shipped": rules_folder() / "lessons"}.get(
            self._plan["course"]
        )
        return Playground({name: self.offer(name) for name in names}, self._plan["options"], course=course)

    def answer(self, verb: str, request: Json) -> Json:
        names = [name for name in self._plan["puzzles"] if name == request.get("offer")]
        with chdir(self._working_folder(names[0]) if names else self._folder):
            return self.playground(*names).answer(verb, json.dumps(request).encode())[1]


def in_a_worker(folder: str, allow: Callable[[float], Any]) -> Callable[[str, str], str]:
    """Only the page can stop the grounder, so it is told how many seconds each task may take."""
    site = Site(Path(folder))
    known_encoding.set("utf-8")
    chosen_runner.set(InlineRunner(allow))
    return lambda verb, body: json.dumps(site.answer(verb, json.loads(body)))
