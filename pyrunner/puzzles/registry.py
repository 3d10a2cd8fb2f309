"""The kinds of puzzle: those with Python of their own, and those that are a folder."""

import os
from collections.abc import Callable
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import Place, is_out_of_reach
from pyrunner.language.characters import folded, quoted
from pyrunner.language.near_misses import did_you_mean
from pyrunner.puzzles.examples import BUNDLED
from pyrunner.puzzles.kind import AnyKind
from pyrunner.puzzles.liars import LIARS
from pyrunner.puzzles.maze import MAZE
from pyrunner.puzzles.plain import PLAIN
from pyrunner.rules.shipped import rules_folder

KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (MAZE, LIARS, PLAIN)}


def shipped_kinds() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(rules_folder().glob("kinds/*/rules.lp"))}


def kind_names() -> list[str]:
    return [*KINDS, *shipped_kinds()]


def find_kind(word: Place, beside: Path | None = Path()) -> AnyKind | None:
    """A kind's name, or its folder's path from `beside`. With None there, only names are taken."""
    spelt = os.fspath(word).strip().replace("\\", "/")
    if isinstance(word, str) and folded(word).startswith(BUNDLED):
        return find_kind(folded(word).removeprefix(BUNDLED), None)
    if isinstance(word, str) and folded(word) in KINDS:
        return KINDS[folded(word)]
    folder = beside / spelt if beside and spelt else None
    if not folder or is_out_of_reach(rules := folder / "rules.lp") or not os.path.isfile(rules):  # noqa: PTH113
        folder = shipped_kinds().get(folded(spelt))
    if folder is None:
        return None
    from pyrunner.puzzles.standard import folder_kind

    return folder_kind(folder)


def kind_named(word: Place, place: str = "", beside: Path | None = Path()) -> AnyKind:
    if kind := find_kind(word, beside):
        return kind
    beside = None if beside and is_out_of_reach(beside) else beside
    if beside and os.path.isdir(folder := beside / word) and os.fspath(word).strip():  # noqa: PTH112
        raise PuzzleError(
            f"{place}the folder {folder} is not a kind, because it has no rules.lp."
            " `pyrunner init kind DIR` writes a small one."
        )
    own = [path.parent.name for path in beside.glob("*/rules.lp")] if beside else []
    mend = did_you_mean(os.fspath(word), dict.fromkeys([*kind_names(), *own]))
    raise PuzzleError(f"{place}there is no kind {quoted(word)}. {mend}")


def kinds_that(test: Callable[[AnyKind], object]) -> list[str]:
    """Their names, for a message that says what would have worked."""
    return [name for name in kind_names() if test(kind_named(name, beside=None))]
