"""The puzzles that the page offers, each with the files that it is made of."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pyrunner.errors import PyrunnerError
from pyrunner.files.reading import OpenFiles, Text, absolute
from pyrunner.language.characters import digest
from pyrunner.language.voice import speaking, translated
from pyrunner.puzzles.examples import BUNDLED, KIND_FILES, examples, examples_in, is_bundled
from pyrunner.puzzles.fingerprint import fingerprint
from pyrunner.puzzles.kind import Puzzle, voice_of
from pyrunner.puzzles.load import Loader, bundled_names
from pyrunner.puzzles.options import Options, rule_files, stated_program
from pyrunner.puzzles.puzzle_files import is_rule_file
from pyrunner.puzzles.registry import RESERVED, shipped_kinds
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.released import is_released_text
from pyrunner.rules.source_reader import SourceReader, shown_name


class Tab(NamedTuple):
    name: str
    path: Path
    text: str

    @property
    def is_released(self) -> bool:
        return is_released_text(self.text)

    @property
    def place(self) -> str:
        return self.name if is_bundled(self.path) else _real_place(self.path)


@dataclass(frozen=True)
class Offer:
    """A puzzle as it was when the server started."""

    name: str
    targets: tuple[str, ...]
    puzzle: Puzzle
    tabs: tuple[Tab, ...]
    """The rules in force come first."""
    rule_count: int
    addons: Mapping[Path, Text]
    options: Options
    overrides: Mapping[str, Any] = field(default_factory=dict)
    is_bundled: bool = False
    is_published: bool = False
    """On a site, its files have no lasting place, so they go by their names."""
    number: int | None = None
    """Its place in a set."""

    @property
    def title(self) -> str:
        kind = self.puzzle._kind
        with speaking(voice_of(self.puzzle)):
            title, kinds_title = translated(self.puzzle.title), translated(kind.title)
        if not kind.folder or kind.name in RESERVED:
            own, family = title, ""
        else:
            # Under `serve`, a copy of a shipped kind stands beside it, and must be told from it.
            is_titled = self.is_published or kind.folder.is_relative_to(rules_folder())
            own, family = title if title != kinds_title else "", (is_titled and kinds_title) or kind.name
        if self.number is not None:
            return f"{self.number}. {own or kinds_title or family or self.name}"
        if not family:
            return own or self.name
        # An example's file has a number, and then a word that cannot be translated.
        stem = Path(self.puzzle.name).stem
        number = re.match("[0-9]+(?=-)", stem)
        return f"{family} {number[0]}" if number and not own else f"{family}: {own or stem}"

    @property
    def story(self) -> str:
        with speaking(voice_of(self.puzzle)):
            return translated(self.puzzle.story)

    @property
    def place(self) -> str:
        """What the browser keeps this puzzle's work under. Two folders may hold files of the same names."""
        if self.is_published:
            return f"{self.name} {self.fingerprint}"
        return self.name if self.is_bundled else _real_place(*self.targets)

    @cached_property
    def fingerprint(self) -> str:
        with self.opened({}).in_use():
            return fingerprint(self.puzzle)

    def is_of_the_kind(self, tab: Tab) -> bool:
        if not (folder := self.puzzle._kind.folder):
            return False
        is_own = tab.path.parent == absolute(folder) and tab.path.name in KIND_FILES
        return is_own or tab.path.parent in (absolute(folder) / "library", rules_folder() / "library")

    def owner(self, tab: Tab, by_name: bool = False) -> str:
        """What an edit belongs to. A kind's own files are shared by all its puzzles."""
        if not (self.is_of_the_kind(tab) and (folder := self.puzzle._kind.folder)):
            return self.name if by_name or self.is_published else self.place
        if self.is_published:
            return f"the kind {folder.name}"
        return f"the kind {shown_name(folder) if by_name or is_bundled(folder) else _real_place(folder)}"

    @cached_property
    def version(self) -> str:
        stated = (self.tabs, self.options, self.overrides)
        return digest(repr([(tab.name, tab.text) for tab in self.tabs] if self.is_published else stated))

    @property
    def puzzle_tab(self) -> Tab | None:
        """The file that holds the puzzle's data, if one does."""
        rest = self.tabs[self.rule_count :]
        return next((tab for tab in rest if tab.path.name == Path(self.puzzle.name).name), None)

    def opened(self, edits: Mapping[str, str]) -> OpenFiles:
        texts = {tab.path: Text(edits.get(tab.name, tab.text), tab.name) for tab in self.tabs}
        return OpenFiles({**self.addons, **texts}, rules_folder())


def _real_place(*targets: str | Path) -> str:
    """A digest, since a pupil's page has no need of the teacher's paths."""
    return digest(repr([os.path.realpath(each) if os.path.lexists(each) else each for each in targets]))


def offer_of(name: str, targets: Sequence[str], loader: Loader, options: Options) -> Offer:
    with OpenFiles().in_use() as data:
        puzzle = loader.load(targets)
    kind, reader = puzzle._kind, SourceReader(puzzle.encoding)
    with OpenFiles().in_use() as rules:
        reader.read(rule_files(puzzle, options))
    with OpenFiles().in_use() as rest:
        stated_program(puzzle, options)
        reader.read(file for file in map(kind.file, KIND_FILES) if file and is_rule_file(file))
    addons = {
        path: Text(rules.texts.pop(path).text, f"asp/{each}")
        for each in kind.addons(puzzle)
        if (path := absolute(rules_folder() / each)) in rules.texts
    }
    tabs: list[Tab] = []
    for path, text in {**rules.texts, **data.texts, **rest.texts}.items():
        if path not in addons:
            is_taken = any(tab.name == path.name for tab in tabs)
            tabs.append(Tab(f"{len(tabs) + 1}-{path.name}" if is_taken else path.name, path, text.text))
    tabs.sort(key=lambda tab: tab.path.name == "kind.toml")
    overrides = {key: value for key, value in loader.overrides.items() if value}
    return Offer(name, tuple(targets), puzzle, tuple(tabs), len(rules.texts), addons, options, overrides)


def offers_for(targets: Sequence[str], loader: Loader, options: Options) -> dict[str, Offer]:
    """The puzzle that was named comes first. A bundled one takes the place of its plain offer."""
    offers: list[Offer] = []
    own: dict[str, str] = {}
    if targets:
        first = offer_of(targets[0], targets, loader, options)
        puzzle = first.puzzle
        name = targets[0].removeprefix(BUNDLED)
        is_own_kind = Path(targets[0], "rules.lp").is_file()
        is_ours = len(targets) == 1 and name in bundled_names() and not is_own_kind
        offers.append(replace(first, name=name if is_ours else puzzle.name, is_bundled=is_ours))
        if (folder := puzzle._kind.folder) and not folder.is_relative_to(rules_folder()):
            own = {puzzle.kind: str(folder)}
    shipped = {name: name for name in shipped_kinds() if name not in (*own, *RESERVED)}
    for name, words in [
        *_examples_of(own),
        *((name, [BUNDLED + name]) for name in examples()),
        *_examples_of(shipped),
    ]:
        try:
            offer = replace(offer_of(name, words, Loader(), {}), is_bundled=words[0] not in own.values())
        except PyrunnerError:
            continue  # A broken example must not keep its author from the editor.
        if not any(each.name == name or (each.tabs == offer.tabs and not options) for each in offers[:1]):
            offers.append(offer)
    return {offer.name: offer for offer in offers}


def _examples_of(folders: Mapping[str, str]) -> Iterator[tuple[str, list[str]]]:
    for name, word in folders.items():
        folder = Path(word) if Path(word, "rules.lp").is_file() else shipped_kinds()[name]
        for index, path in enumerate(examples_in(folder)):
            yield f"{name}/{path.name}" if index else name, [word, str(path)]
