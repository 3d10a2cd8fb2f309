"""Finds a kind by its name, or by its folder's path."""

import os
from collections.abc import Callable
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import Place, is_out_of_reach
from pyrunner.language.characters import folded
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.puzzles.examples import BUNDLED
from pyrunner.puzzles.folders import read_kind
from pyrunner.puzzles.kind import PLAIN, AnyKind
from pyrunner.rules.asp_folder import rules_folder

RESERVED = ("maze", "liars", "plain")
"""A folder of the user's with one of these names must be given as a path, such as ./maze."""


def shipped_kinds() -> dict[str, Path]:
    """The newspaper's two come first."""
    folders = {path.parent.name: path.parent for path in sorted(rules_folder().glob("kinds/*/rules.lp"))}
    return {name: rules_folder() / "kinds" / name for name in ("maze", "liars")} | folders


def kind_names() -> list[str]:
    return list(dict.fromkeys([*RESERVED, *shipped_kinds()]))


def find_kind(word: Place, beside: Path | None = Path()) -> AnyKind | None:
    """A kind's name, or its folder's path from `beside`. With None there, only names are taken."""
    spelt = os.fspath(word).strip().replace("\\", "/")
    if isinstance(word, str) and folded(word).startswith(BUNDLED):
        return find_kind(folded(word).removeprefix(BUNDLED), None)
    if isinstance(word, str) and folded(word) in RESERVED:
        name = folded(word)
        return PLAIN if name == PLAIN.name else read_kind(rules_folder() / "kinds" / name)
    folder = beside / spelt if beside and spelt else None
    if not (folder and _is_a_kind(folder)):
        folder = shipped_kinds().get(folded(spelt))
    return read_kind(folder) if folder else None


def _is_a_kind(folder: Path) -> bool:
    if not is_out_of_reach(rules := folder / "rules.lp") and os.path.isfile(rules):  # noqa: PTH113
        return True
    # A kind with a reader of its own has rules without that file.
    if is_out_of_reach(settings := folder / "kind.toml") or not os.path.isfile(settings):  # noqa: PTH113
        return False
    return bool(read_kind(folder).main_rules)


def kind_named(word: Place, place: str = "", beside: Path | None = Path()) -> AnyKind:
    if kind := find_kind(word, beside):
        return kind
    beside = None if beside and is_out_of_reach(beside) else beside
    if beside and os.path.isdir(folder := beside / word) and os.fspath(word).strip():  # noqa: PTH112
        raise PuzzleError(
            gettext(
                "{place}the folder {folder} is not a kind, because it has no rules.lp."
                " `pyrunner init kind DIR` writes a small one.",
                place=place,
                folder=folder,
            )
        )
    own = [path.parent.name for path in beside.glob("*/rules.lp")] if beside else []
    mend = did_you_mean(os.fspath(word), dict.fromkeys([*kind_names(), *own]))
    raise PuzzleError(
        gettext("{place}there is no kind {word}. {mend}", place=place, word=quoted(word), mend=mend)
    )


def kinds_that(test: Callable[[AnyKind], object]) -> list[str]:
    """Their names, for a message that says what would have worked."""
    return [name for name in kind_names() if test(kind_named(name, beside=None))]
