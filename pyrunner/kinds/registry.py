"""The kinds of puzzle, listed in one place."""

from collections.abc import Callable

from pyrunner.base.errors import PuzzleError
from pyrunner.base.text import did_you_mean, folded, quoted
from pyrunner.kinds.kind import AnyKind
from pyrunner.kinds.liars import LIARS
from pyrunner.kinds.maze import MAZE
from pyrunner.kinds.plain import PLAIN

KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (MAZE, LIARS, PLAIN)}


def kind_named(word: str, place: str = "") -> AnyKind:
    if kind := KINDS.get(folded(word)):
        return kind
    raise PuzzleError(f"{place}there is no kind {quoted(word)}. {did_you_mean(word, KINDS)}")


def kinds_that(test: Callable[[AnyKind], object]) -> list[str]:
    """Their names, for a message that says what would have worked."""
    return [name for name, kind in KINDS.items() if test(kind)]
