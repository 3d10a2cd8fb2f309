"""A maze as facts, and the add-ons that read them."""

from collections.abc import Iterator

from pyrunner.kinds.maze.model import STEPS, Maze
from pyrunner.program.program import Schema
from pyrunner.program.terms import Term, function, term

_INPUTS = (
    ("junction", 1),
    ("start", 1),
    ("goal", 1),
    ("passage", 3),
    ("one_way", 1),
    ("passage_item", 3),
    ("junction_item", 3),
    ("need", 2),
    ("need_at_least", 2),
    ("need_at_most", 2),
    ("need_most", 1),
    ("need_fewest", 1),
    ("must_visit", 1),
)


SCHEMA = Schema(
    shows=(("walked", 1),),
    also_reads=(("route_sets_out", 1),),  # A round trip is printed in a direction that the rules allow.
    inputs=_INPUTS,
    about=((("visited", 1), "junction"), (("step", 2), "junction"), (("walked", 1), "passage")),
    conveniences=("step",),
)


def passage_atom(maze: Maze, number: int, predicate: str = "walked") -> Term:
    return function(predicate, maze.added_ids.get(number, number))


def passage_number(maze: Maze, identifier: Term) -> int | None:
    if (number := identifier.number) in maze.numbered and maze.added_ids.get(
        number or 0, identifier
    ) == identifier:
        return number
    return next((number for number, each in maze.added_ids.items() if each == identifier), None)


def passage_in(maze: Maze, atom: Term, predicate: str = "walked") -> int | None:
    """The number of the passage that an atom of this predicate is about, if the maze has it."""
    if atom.name != predicate or len(arguments := atom.arguments) != 1:
        return None
    return passage_number(maze, arguments[0])


def facts(maze: Maze) -> Iterator[str]:
    junctions = {name: str(term(name)) for name in maze.junctions}
    items = {name: str(term(name)) for name in maze.needs}
    yield f"start({junctions[maze.start]})."
    yield f"goal({junctions[maze.goal]})."
    yield from _needs(maze)
    for name in maze.visit:
        yield f"must_visit({junctions[name]})."
    for name, junction in maze.junctions.items():
        yield f"junction({junctions[name]})."
        for item, amount in junction.items.items():
            yield f"junction_item({junctions[name]}, {items[item]}, {amount})."
    for number, passage in enumerate(maze.passages, 1):
        yield f"passage({number}, {junctions[passage.source]}, {junctions[passage.target]})."
        if passage.one_way:
            yield f"one_way({number})."
        for item, amount in passage.items.items():
            yield f"passage_item({number}, {items[item]}, {amount})."
        if STEPS in items:
            yield f"passage_item({number}, {STEPS}, 1)."


def _needs(maze: Maze) -> Iterator[str]:
    for name, need in maze.needs.items():
        item = term(name)
        if need.aim:
            yield f"need_{need.aim}({item})."
        elif need.is_exact:
            yield f"need({item}, {need.least})."
        else:
            if need.least is not None:
                yield f"need_at_least({item}, {need.least})."
            if need.most is not None:
                yield f"need_at_most({item}, {need.most})."


def addons(maze: Maze) -> list[str]:
    round_trip = maze.start == maze.goal
    one_way = any(passage.one_way for passage in maze.passages)
    wanted = {
        "direction.lp": round_trip or one_way,
        "round_trip.lp": round_trip,
        "one_way.lp": one_way,
        "must_visit.lp": bool(maze.visit),
        "count_range.lp": any(need.is_range for need in maze.needs.values()),
        "best.lp": any(need.aim for need in maze.needs.values()),
    }
    files = [file for file, is_wanted in wanted.items() if is_wanted]
    return [f"addons/{file}" for file in ("route.lp", *files)] if files else []
