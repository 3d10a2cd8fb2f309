"""Reading a puzzle."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pyrunner.files.reading import File
from pyrunner.language.voice import language, speaking
from pyrunner.puzzles.examples import examples
from pyrunner.puzzles.kind import AnyKind, Puzzle, speak_for
from pyrunner.puzzles.puzzle_files import SUFFIXES, is_rule_file, is_spelt_out, kind_among, read_puzzle
from pyrunner.puzzles.registry import shipped_kinds
from pyrunner.puzzles.voices import asked_for


def load(
    puzzle: File,
    *more: File,
    encoding: str | None = None,
    start: str | int | None = None,
    goal: str | int | None = None,
    need: Mapping[str, int | str] | None = None,
    visit: str | Sequence[str | int] | None = None,
    lang: str | None = None,
) -> Puzzle:
    """Read a bundled puzzle, a puzzle file, a kind with or without a file, or one or more .lp files.

    `start`, `goal`, `need` and `visit` override a maze's own, and `lang` any puzzle's language.
    """
    overrides = {"start": start, "goal": goal, "need": need, "visit": visit}
    with speaking(asked_for(lang)):
        loaded = read_puzzle([puzzle, *more], encoding, overrides, set())
        return replace(loaded, language=language()) if lang else loaded


def as_puzzle(puzzle: Puzzle | File) -> Puzzle:
    """The rest of the verb speaks its language."""
    return speak_for(puzzle if isinstance(puzzle, Puzzle) else load(puzzle))


@dataclass(eq=False, repr=False)
class Loader:
    """Loads as `load` does, with the same settings each time."""

    encoding: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    opened: set[Path] = field(default_factory=set)
    """Every file that it has tried to read."""

    def load(self, targets: Sequence[File], kind: AnyKind | None = None) -> Puzzle:
        return read_puzzle(targets, self.encoding, self.overrides, self.opened, kind)


def bundled_names() -> list[str]:
    return list(dict.fromkeys([*examples(), *shipped_kinds()]))


def split_answer(words: Sequence[str], needs_answer: bool) -> tuple[Sequence[str], File | None]:
    """The words that name a puzzle, and the rest as one answer: its text, or the file that holds it."""
    kind = kind_among(words)
    # An answer may be 81 cells too, so those are the puzzle only if an answer follows.
    is_spelt = len(words) > 1 and is_spelt_out(words[1]) and (len(words) > 2 or "?" in words[1])
    count = 1 + bool(kind and len(words) > 1 and (is_spelt or is_puzzle_file(words[1])))
    while count < len(words) and is_rule_file(words[count - 1]) and is_rule_file(words[count]):
        count += 1
    if needs_answer and kind and kind.folder and not kind.usual_rules and count == len(words) > 1:
        count -= 1
    rest = words[count:]
    if len(rest) == 1 and _names_a_file(rest[0]) and not is_rule_file(rest[0]):
        return words[:count], Path(rest[0])
    while count < len(words) and is_puzzle_file(words[count]):
        count += 1  # A file too many, which loading will explain.
    return words[:count], " ".join(words[count:]) if words[count:] else None


def _names_a_file(word: str) -> bool:
    return is_puzzle_file(word) or (bool(Path(word).suffix) and os.path.isfile(word))  # noqa: PTH113


def is_puzzle_file(word: str) -> bool:
    return Path(word).suffix.lower() in SUFFIXES
