"""The puzzles that the page offers, as editable text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pyrunner.api.common.options import Options, rule_files
from pyrunner.api.load import load
from pyrunner.base.files import Text, read_text
from pyrunner.kinds.examples import examples
from pyrunner.kinds.kind import Puzzle, kind_of
from pyrunner.kinds.loading import is_rule_file
from pyrunner.program.reader import SourceReader
from pyrunner.program.scan import scan
from pyrunner.program.shipped import rules_folder

# The editor holds the rule files, so the puzzle's text no longer names them.
_RULE_KEYS = re.compile(r"""(?mi)^\s*(main_)?rules\s*=.*\n|,\s*"(main_)?rules"\s*:\s*(\[[^\]]*\]|"[^"]*")""")


@dataclass(frozen=True)
class Offer:
    """A puzzle as it was when the page first showed it."""

    puzzle: Puzzle
    text: Text | None
    rules: list[Text]
    overrides: Mapping[str, Any] = field(default_factory=dict)
    without: tuple[str, ...] = ()
    released: tuple[str, ...] = ()
    """The names of the rule files that are as pyrunner shipped them."""


def offer_of(puzzle: Puzzle, path: Path | None, options: Options, overrides: Mapping[str, Any]) -> Offer:
    addons = {rules_folder() / each for each in kind_of(puzzle).rules.addons(puzzle)}
    rules: list[Text] = []
    released: list[str] = []
    for source in SourceReader(puzzle.encoding).read(
        file for file in rule_files(puzzle, options) if file not in addons
    ):
        text, name = source.text, Path(source.name).name
        for include in reversed(scan(source).includes):  # Each included file gets a tab of its own.
            text = text[: include.start] + text[include.end :]
        rules.append(
            Text(text, f"{len(rules) + 1}-{name}" if any(each.name == name for each in rules) else name)
        )
        released += [rules[-1].name] * source.released
    data = (
        Text(_RULE_KEYS.sub("", read_text(path, puzzle.encoding)), path.name)
        if path and kind_of(puzzle).format.keys
        else None
    )
    return Offer(
        replace(puzzle, main_rules=None, rule_files=()),
        data,
        rules,
        overrides,
        tuple(options.get("without", ())),
        tuple(released),
    )


def bundled_offers() -> dict[str, Offer]:
    return {name: offer_of(load(name), path, {}, {}) for name, path in examples().items()}


def named_offer(puzzle: Puzzle, options: Options, overrides: Mapping[str, Any]) -> tuple[str, Offer]:
    """A bundled puzzle keeps its name, so that it takes the place of the plain offer."""
    for name, path in examples().items():
        if path.name == puzzle.name and not Path(path.name).exists():
            return name, offer_of(puzzle, path, options, overrides)
    path = Path(puzzle.name)
    if not path.exists():  # A shipped kind's example goes by its place in the project.
        path = rules_folder().parent / path
    return puzzle.name, offer_of(puzzle, None if is_rule_file(path) else path, options, overrides)
