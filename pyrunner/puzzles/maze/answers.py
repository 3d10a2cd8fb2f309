"""Chosen passages, read as a route. Edited rules may choose anything, so nothing is assumed of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from boltons.dictutils import FrozenDict

from pyrunner.limits import checked
from pyrunner.puzzles.maze.additions import with_added
from pyrunner.puzzles.maze.facts import passage_in
from pyrunner.puzzles.maze.model import Amount, Maze, MazeAnswer
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import Term, in_order, spoken

Exits = dict[str, list[int]]


def read_answers(maze: Maze, answer_sets: Sequence[AnswerSet]) -> list[MazeAnswer]:
    numbers = {atom: passage_in(maze, atom) for atom in {atom for each in answer_sets for atom in each.shown}}
    answers = []
    for each in checked(answer_sets):
        own = maze_of(maze, each)
        answers.append(
            _read_answer(
                own, each, numbers if own is maze else {atom: passage_in(own, atom) for atom in each.shown}
            )
        )
    return sorted(answers, key=lambda each: (each.passages, each.other_atoms))


def maze_of(maze: Maze, answer_set: AnswerSet) -> Maze:
    """As this answer set has it. With several starts or goals, it is read between those that it uses."""
    if not (added := tuple(each for each in answer_set.hidden if each.name != "route_sets_out")):
        return maze
    whole = with_added(maze, added)
    exits = exits_of(whole, filter(None, (passage_in(whole, atom) for atom in answer_set.shown)))

    def used(predicate: str, usual: str) -> str:
        ends = [usual, *(spoken(atom.arguments[0]) for atom in added if atom.name == predicate)]
        return next((name for name in ends if len(exits.get(name, ())) == 1), usual)

    return replace(whole, start=used("start", maze.start), goal=used("goal", maze.goal))


def _read_answer(maze: Maze, answer_set: AnswerSet, numbers: Mapping[Term, int | None]) -> MazeAnswer:
    chosen = sorted(filter(None, map(numbers.get, answer_set.shown)))
    other = [atom for atom in answer_set.shown if numbers[atom] is None]
    first = next(filter(None, (passage_in(maze, atom, "route_sets_out") for atom in answer_set.hidden)), None)
    exits = exits_of(maze, chosen)
    route, walked = follow(maze, exits, maze.start, first)
    is_route = bool(walked) and route[-1] in maze.goals and len(walked) == len(chosen)
    return MazeAnswer(
        passages=tuple(chosen),
        route=tuple(route),
        route_passages=tuple(walked),
        items=FrozenDict((item, total(maze, item, chosen)) for item in maze.needs),
        loops=() if is_route else _loops(maze, exits, route),
        is_route=is_route and not any(atom.name == "walked" for atom in other),
        other_atoms=tuple(map(str, in_order(other))),
        _answer_set=answer_set,
    )


def exits_of(maze: Maze, numbers: Iterable[int]) -> Exits:
    exits: Exits = defaultdict(list)
    for number in numbers:
        passage = maze.passage(number)
        exits[passage.source].append(number)
        exits[passage.target].append(number)
    return dict(exits)


def total(maze: Maze, item: str, numbers: Iterable[int]) -> Amount:
    """How many of the item lie on these passages and at the junctions that they touch."""
    passages = [maze.passage(number) for number in numbers]
    junctions = {name for passage in passages for name in (passage.source, passage.target)}
    on_passages = sum(maze.amount(passage, item) for passage in passages)
    found = on_passages + sum(maze.junctions[name].items.get(item, 0) for name in junctions)
    return maze.from_facts(maze.in_facts(found, item), item)  # 0.5 and 0.5 make 1, and not 1.0.


def follow(
    maze: Maze, exits: Exits, start: str, first: int | None, is_loop: bool = False
) -> tuple[list[str], list[int]]:
    """Walk from `start` until the way ends, forks or comes back."""
    ways = exits.get(start, [])
    if len(ways) == 2 and (is_loop or start == maze.goal):
        ways = [first if first in ways and first is not None else ways[0]]
    route, walked = [start], list[int]()
    while len(ways) == 1:
        walked.append(ways[0])
        route.append(here := maze.passage(ways[0]).other_end(route[-1]))
        if here == start or (here in maze.goals and not is_loop):
            break
        ways = [number for number in exits[here] if number != walked[-1]]
    return route, walked


def _loops(maze: Maze, exits: Exits, route: list[str]) -> tuple[tuple[str, ...], ...]:
    seen = set(route)
    loops = []
    for name in exits:
        if name not in seen and len(exits[name]) == 2:
            ring, _ = follow(maze, exits, name, None, is_loop=True)
            if ring[-1] == name and seen.isdisjoint(ring):
                loops.append(tuple(ring))
            seen.update(ring)
    return tuple(loops)
