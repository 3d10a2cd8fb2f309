"""One request's puzzle and rules, as they stand in the page's editor."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import PurePath
from typing import Any

from pyrunner.errors import PuzzleError, RulesError
from pyrunner.language.messages import gettext
from pyrunner.playground.offers import Offer
from pyrunner.puzzles.in_force import puzzle_in_force
from pyrunner.puzzles.kind import Puzzle, speak_for
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, limits_of, program_of, stated_program
from pyrunner.puzzles.puzzle_files import is_rule_file
from pyrunner.rules.labels import labels_in
from pyrunner.rules.reasons import Reason
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Atoms, Literal, Term, worded
from pyrunner.runner.calls import call
from pyrunner.solver import tasks

Json = dict[str, Any]

_MOST_PUZZLE_TEXT = 60_000
_MOST_DRAWN_AREA = 250_000


class Work:
    """It must be made, and used, while the offer's files are open with the same edits."""

    def __init__(
        self,
        offer: Offer,
        edits: Mapping[str, str],
        without: Sequence[str],
        limits: Options,
        marks: Iterable[tuple[str, bool]] = (),
        typed: str | None = None,
    ) -> None:
        self.offer, self.typed = offer, typed
        self.marks = [Literal((Term(atom),), holds) for atom, holds in marks]
        self.edits = {
            tab.name: edits[tab.name] for tab in offer.tabs if edits.get(tab.name, tab.text) != tab.text
        }
        self.puzzle = speak_for(self._loaded() if self.edits else offer.puzzle)
        self.options: Options = {**offer.options, **limits, "without": (), "constants": self._constants()}
        self.limits = limits_of(self.options)
        self.options["without"] = [name for name in without if name in self.switches]
        self.program = program_of(self.puzzle, self.options)

    @cached_property
    def switches(self) -> list[str]:
        sources = stated_program(self.puzzle, self.options).sources
        labels = (label for source in sources for label in labels_in(source))
        names = dict.fromkeys(label.name for label in labels if not (label.flaw or label.is_for_atoms))
        fixed: set[str] = set()
        with suppress(RulesError):  # Rules with a mistake can still be downloaded.
            fixed = call(self.limits, tasks.names_of_definitions, sources)
        return [each for each in (*names, *filter(_is_a_line, switched_off(self.offer))) if each not in fixed]

    def _loaded(self) -> Puzzle:
        offer = self.offer
        for name, text in self.edits.items():
            lines = text.replace("\\n", "\n").splitlines() or [""]
            is_large = len(text) > _MOST_PUZZLE_TEXT or len(lines) * max(map(len, lines)) > _MOST_DRAWN_AREA
            if is_large and not is_rule_file(name):
                raise PuzzleError(
                    gettext("{name} is too large to edit here. Save it as a file, and serve that.", name=name)
                )
        puzzle = Loader(offer.puzzle.encoding, offer.overrides).load(offer.targets)
        if puzzle.kind != offer.puzzle.kind:
            raise PuzzleError(
                gettext(
                    '{name}: these rules are for the kind {kind}, not "{puzzle}".'
                    " For another kind, choose such a puzzle above.",
                    name=puzzle.name,
                    kind=offer.puzzle.kind,
                    puzzle=puzzle.kind,
                )
            )
        return puzzle

    def _constants(self) -> dict[str, int | str]:
        """Those from the command line, but for any whose `#const` has been edited."""
        return {
            name: value
            for name, value in self.offer.options.get("constants", {}).items()
            if all(
                _definitions(name, Source(tab.name, tab.text))
                == _definitions(name, Source(tab.name, self.edits[tab.name]))
                for tab in self.offer.tabs
                if tab.name in self.edits and is_rule_file(tab.name)
            )
        }

    @cached_property
    def in_force(self) -> Puzzle:
        return puzzle_in_force(self.puzzle, self.program, self.limits)

    @property
    def marked(self) -> Atoms:
        return tuple(each.atoms[0] for each in self.marks if each.holds)

    def within(self, seconds: float) -> Options:
        return {**self.options, "time_limit": seconds}

    @property
    def arguments(self) -> list[str]:
        """The options in force that no file states, as the command line takes them."""
        words = [
            each for name, value in self.options["constants"].items() for each in ("-c", f"{name}={value}")
        ]
        words += ["--least", least] if (least := self.options.get("least")) else []
        for key, value in self.offer.overrides.items():
            values = [f"{name}={each}" for name, each in value.items()] if isinstance(value, dict) else value
            words += [
                word
                for each in ([values] if isinstance(values, str) else values)
                for word in (f"--{key}", each)
            ]
        return words

    @property
    def addons(self) -> list[Json]:
        """The shipped files that this puzzle needs. They cannot be edited."""
        own = {tab.name for tab in self.offer.tabs}
        needed = {f"asp/{each}" for each in self.puzzle._kind.addons(self.puzzle)}.difference(own)
        return [
            {"name": each.name, "text": each.text} for each in self.program.sources if each.name in needed
        ]


def switched_off(offer: Offer) -> list[str]:
    """What --without named. A file goes by its tab's name."""
    return [PurePath(each).name if _is_a_line(each) else each for each in offer.options.get("without", ())]


def _is_a_line(name: str) -> bool:
    return ":" in name


def _definitions(name: str, source: Source) -> list[str]:
    found = re.findall(rf"#const\s+{re.escape(name)}\s*=([^.]*)", scan(source).code)
    return [each.strip() for each in found]


def reasons(cited: Iterable[Reason]) -> list[Json]:
    """Each with the values that its sentence names, which may be places in the picture."""
    return [
        {
            **each.to_json(),
            "text": each.quoted or each.text,
            "places": [str(value) for value in each.values if worded(value) in each.text],
        }
        for each in cited
    ]
