"""Reads a route that was typed, or marked on the picture."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pyrunner.errors import PuzzleError
from pyrunner.language.english import plural
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.japanese import NUMERAL
from pyrunner.language.messages import gettext
from pyrunner.language.voice import translated
from pyrunner.puzzles.in_force import edits_of
from pyrunner.puzzles.maze.answers import Exits, exits_of, follow
from pyrunner.puzzles.maze.facts import passage_atom, passage_in
from pyrunner.puzzles.maze.model import Maze
from pyrunner.puzzles.tokens import tokens
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Atoms, Literal, function, term

_ADDONS = ("route.lp", "typed_route.lp")
_LINKS: tuple[str, ...] = (
    "to",
    "then",
    "から",
    "へ",
    "に",
    "まで",
    "を通って",
    "を通り",
    "次に",
    "つぎに",
    "の順",
    "です",
)
_LINKS += ("行く", "行きます", "進む", "進みます", "と進む")
_SHAPE_RULES = ("ends", "no_revisit", "no_dead_end", "reachable", "one_way")


def read_typed(maze: Maze, text: str, is_whole: bool) -> Typed:
    """A route; or the start of one, and after it any other passages: "1 9 8; 3-4; not 5-6"."""
    parts: list[tuple[list[str], bool]] = [([], True)]
    for is_name, word in _tokens(maze, text):
        if is_name:
            parts[-1][0].append(word)
        elif word == "not" and is_whole:
            raise PuzzleError(gettext('a whole route has no "not". Give its junctions in order.'))
        elif word in ("not", ";") and not is_whole:
            parts.append(([], word == ";"))
    route = parts[0][0]
    if is_whole and not route:
        raise PuzzleError(
            gettext(
                "the answer is empty. Give the route's junctions in order, from {start}.",
                start=quoted(maze.start),
            )
        )
    if is_whole:
        return Typed(facts=_facts(maze, route) + "typed_whole.\n", addons=_ADDONS, supersedes=_SHAPE_RULES)
    exits = exits_of(maze, maze.numbered)
    choices = [Literal(_joining(maze, exits, *step), True) for step in pairwise(route)]
    if len(route) > 1 and maze.start == maze.goal:
        choices[0] = Literal(_joining(maze, exits, route[0], route[1], "route_sets_out"), True)
    if len(route) == 3 and route[0] == route[2] == maze.goal:
        # Out and straight back names the same passages twice, so say that it uses no other at the start.
        others = [passage_atom(maze, each) for each in exits.get(route[0], ())]
        choices += [
            Literal((atom,), False)
            for atom in others
            if atom not in _joining(maze, exits, route[0], route[1])
        ]
    for junctions, holds in parts[1:]:
        if len(junctions) == 1 or (
            missing := [step for step in pairwise(junctions) if not _joining(maze, exits, *step)]
        ):
            named = junctions if len(junctions) == 1 else missing[0]
            raise PuzzleError(
                gettext(
                    "{join} is not a passage. Give the junctions at its two ends.",
                    join=quoted("-".join(named)),
                )
            )
        choices += [Literal(_joining(maze, exits, *step), holds) for step in pairwise(junctions)]
    return _so_far(maze, exits, route, choices)


def read_marks(maze: Maze, marks: Sequence[Literal], is_whole: bool) -> Typed:
    """The passages that lead on from the start are the route so far, as if it had been typed."""
    if is_whole:
        return Typed(tuple(marks))
    taken = list(filter(None, (passage_in(maze, each.atoms[0]) for each in marks if each.holds)))
    route, walked = follow(maze, exits_of(maze, taken), maze.start, None)
    choices = [Literal((passage_atom(maze, each),), True) for each in walked]
    choices += [each for each in marks if each not in choices]
    if walked and maze.start == maze.goal:
        choices[0] = Literal((passage_atom(maze, walked[0], "route_sets_out"),), True)
    return _so_far(maze, exits_of(maze, maze.numbered), route, choices)


def _is_usual(maze: Maze) -> bool:
    return maze.is_ordinary and edits_of(maze).changed.isdisjoint(_SHAPE_RULES)


def _facts(maze: Maze, route: Sequence[str]) -> str:
    facts = "".join(f"typed({index}, {term(name)}).\n" for index, name in enumerate(route, 1))
    return facts if _is_usual(maze) else f"{facts}typed_edited.\n"


def _joining(maze: Maze, exits: Exits, here: str, there: str, predicate: str = "walked") -> Atoms:
    return tuple(
        passage_atom(maze, each, predicate)
        for each in exits.get(here, ())
        if maze.passage(each).other_end(here) == there
    )


def _so_far(maze: Maze, exits: Exits, route: Sequence[str], choices: Sequence[Literal]) -> Typed:
    behind = [name for name in route[:-1] if name not in maze.goals]
    obvious = [passage_atom(maze, each) for name in behind for each in exits.get(name, ())]
    obvious += [atom for step in pairwise(route) for atom in _joining(maze, exits, *step)]
    tip = route[-1] if route else maze.start
    # A round trip can set out either way, and under other rules a passage at the tip need not come next.
    is_onward = _is_usual(maze) and tip not in maze.goals
    ahead = {each: maze.passage(each).other_end(tip) for each in exits.get(tip, ())}
    ways = Counter(ahead.values())  # A step does not say which of two parallel passages it takes.
    nearby = {
        passage_atom(maze, each): function("step", term(tip), term(end))
        if is_onward and ways[end] == 1
        else None
        for each, end in ahead.items()
    }
    is_finished = len(route) > 1 and route[-1] in maze.goals
    addons = _ADDONS if route else ()
    return Typed(tuple(choices), _facts(maze, route), addons, (), tuple(obvious), nearby, is_finished)


def _tokens(maze: Maze, text: str) -> list[tuple[bool, str]]:
    try:
        return list(tokens(text, maze.junctions, (*_LINKS, "not", ";"), gettext("junction")))
    except PuzzleError:
        items = "|".join(
            re.escape(word) for item in maze.needs for word in (item, plural(item), translated(item))
        )
        if items and re.search(
            rf"(?i)\d\s*(?:{items})(?![a-z])|(?<![a-z])(?:{items})[\Wはが]*(?:{NUMERAL})", text
        ):
            raise PuzzleError(
                gettext(
                    "{text} is a count, and only a route can be checked."
                    " Give the route's junctions in order, from {start} to {goals}.",
                    text=quoted(text),
                    start=quoted(maze.start),
                    goals=listing(map(quoted, maze.goals), "or"),
                )
            ) from None
        raise
