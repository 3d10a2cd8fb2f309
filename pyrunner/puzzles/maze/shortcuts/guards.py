"""Which mazes each speed shortcut can take, and what it asks of the rules in force."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pyrunner.errors import LimitError
from pyrunner.limits import checked
from pyrunner.puzzles.in_force import edits_of
from pyrunner.puzzles.maze.facts import facts
from pyrunner.puzzles.maze.model import STEPS, Maze
from pyrunner.puzzles.maze.wording import has_parallels
from pyrunner.rules.asp_folder import addon
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Edits, Proposals
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import MAX_INTEGER, term

if TYPE_CHECKING:
    from pyrunner.puzzles.maze.shortcuts.network import Network

_SEARCHED_WHOLE_UP_TO = 80
# Facts that go with a dead end. An edit may read one only of a passage or a junction that is on the route.
_ON_THE_ROUTE = {
    **dict.fromkeys(("passage", "passage_item", "one_way", "leads", "route_link"), frozenset({"walked"})),
    **dict.fromkeys(("junction", "junction_item"), frozenset({"visited", "reached", "route_passes"})),
}
_BEST = "asp/addons/best.lp"
_WORDS_OF_DETOURS = ("way", "detour", "least_total", "spare", "direct", "heads")


def _network(maze: Maze, numbers: list[int] | None = None) -> "Network":
    # Most puzzles are small, and start-up counts.
    from pyrunner.puzzles.maze.shortcuts.network import network_of

    return network_of(maze, maze.usable if numbers is None else numbers)


def _edits(maze: Maze) -> Edits | None:
    """None if a limit comes first. The search itself will say so."""
    with suppress(LimitError):
        return edits_of(maze)
    return None


def proposer(maze: Maze) -> bytes | None:
    """It asks nothing of the rules, since they judge each proposal."""
    if len(maze.junctions) <= _SEARCHED_WHOLE_UP_TO:
        return None
    return pickle.dumps(partial(_propose, _network(maze), *SourceReader().read([addon("window.lp")])))


def _propose(network: "Network", tuning: Source) -> Proposals:
    from pyrunner.puzzles.maze.shortcuts import windows  # It needs clingo, so only a task may import it.

    return windows.propose(network, tuning)


def guided(maze: Maze, program: Program, most: int) -> Program:
    """Passages that no answer uses are left out. A route that must be short is measured by its detours."""
    is_bounded = STEPS in maze.needs and maze.needs[STEPS].most is not None
    aims = {need.aim for need in maze.needs.values()} - {None}
    is_short = maze.start != maze.goal and "most" not in aims and (aims or is_bounded)
    if not (is_short or len(maze.junctions) > _SEARCHED_WHOLE_UP_TO) or not (edits := _edits(maze)):
        return program
    kept = list(maze.numbered)
    if _ignores_dead_ends(edits):
        # What an edit names stays, so that lint still knows it.
        named = [name for name in maze.junctions if str(term(name)) in edits.words] if edits.words else []
        named += [end for number in kept if str(number) in edits.words for end in maze.passage(number)[:2]]
        kept = maze.outside_dead_ends(named) if named else maze.usable
        if is_short and aims and edits.keeps_answers and not named:
            from pyrunner.puzzles.maze.shortcuts.best_passages import best_passages

            # With one route more than is wanted, the search cannot take those for all that there are.
            kept = best_passages(_network(maze), most + 1 if most else None) or kept
    if len(kept) < len(maze.passages):
        program = program._replace(facts="\n".join([*checked(facts(maze, kept)), ""]))
    if (
        is_short
        and edits.only_restricts
        and _BEST not in edits.files
        and edits.words.isdisjoint(_WORDS_OF_DETOURS)
    ):
        return _with_detours(_network(maze, kept), program)
    return program


def _ignores_dead_ends(edits: Edits) -> bool:
    """Whether no answer enters one, and no edit could tell that one is left out."""
    is_blind = all(name not in _ON_THE_ROUTE or _ON_THE_ROUTE[name] & beside for name, beside in edits.reads)
    return is_blind and not edits.redefines and "no_dead_end" in edits.names - edits.changed


def _with_detours(network: "Network", program: Program) -> Program:
    from pyrunner.puzzles.maze.shortcuts import detours

    items = [each for each in network.items if each.aim or (each.name == STEPS and each.most is not None)]
    measures = list(detours.facts(network, sorted(items, key=lambda each: not each.aim)))
    # clingo adds up every detour in 32 bits.
    weights = (
        fact[fact.rindex(",") + 1 : -2] for fact in measures if fact.startswith(("detour", "least_total"))
    )
    if sum(map(int, weights)) >= MAX_INTEGER // 2:
        return program
    kept = (each for each in program.sources if each.name != _BEST)
    return program._replace(
        sources=(*kept, *SourceReader().read([addon("detours.lp")], is_of_the_kind=True)),
        facts=program.facts + "\n".join(measures),
        is_guided=True,
    )


def counter(maze: Maze) -> Callable[[], int] | None:
    if has_parallels(maze) or maze.other_goals or any(each.one_way for each in maze.passages):
        return None
    if not ((edits := _edits(maze)) and edits.keeps_answers):
        return None
    network = _network(maze)
    for item in network.items:
        # The diagram's costs have 32 bits too, and count each amount twice or, at a junction, once a passage.
        supply = sum(item.at_junction[end] for ends in network.ends for end in ends) + 2 * sum(
            item.on_passage
        )
        if item.aim or max(supply, 2 * (item.least or 0), 2 * (item.most or 0)) > MAX_INTEGER // 2:
            return None
    return partial(_count, network)


def _count(network: "Network") -> int:
    from pyrunner.puzzles.maze.shortcuts import diagram  # It needs the extra `count`.

    return diagram.count_routes(network)
