"""A maze as facts, and the add-ons that read them."""

from collections.abc import Iterable, Iterator, Sequence

from pyrunner.language.messages import gettext
from pyrunner.puzzles.maze.model import STEPS, Maze
from pyrunner.rules.program import Schema
from pyrunner.rules.terms import Term, function, term

_INPUTS = (
    ("junction", 1),
    ("start", 1),
    ("goal", 1),
    ("possible_goal", 1),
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


def facts(maze: Maze, only: Sequence[int] | None = None) -> Iterator[str]:
    """Of the whole maze, or of only some passages."""
    passages = maze.numbered if only is None else {number: maze.passage(number) for number in only}
    junctions = {
        name: str(term(name)) for name in (maze.junctions if only is None else junctions_on(maze, only))
    }
    items = {name: str(term(name)) for name in maze.needs}
    for item, places in maze.decimals.items():
        yield "% " + gettext(
            "Each amount of {item} is multiplied by {factor}, since clingo has no fractions.",
            item=items[item],
            factor=10**places,
        )
    yield f"start({junctions[maze.start]})."
    for name in maze.goals:
        yield f"{'possible_goal' if maze.other_goals else 'goal'}({junctions[name]})."
    yield from _needs(maze)
    for name in maze.visit:
        yield f"must_visit({junctions[name]})."
    for name, junction in junctions.items():
        yield f"junction({junction})."
        for item, amount in maze.junctions[name].items.items():
            yield f"junction_item({junction}, {items[item]}, {maze.in_facts(amount, item)})."
    for number, passage in passages.items():
        yield f"passage({number}, {junctions[passage.source]}, {junctions[passage.target]})."
        if passage.one_way:
            yield f"one_way({number})."
        for item, amount in passage.items.items():
            yield f"passage_item({number}, {items[item]}, {maze.in_facts(amount, item)})."
        if STEPS in items:
            yield f"passage_item({number}, {STEPS}, 1)."


def junctions_on(maze: Maze, numbers: Iterable[int]) -> list[str]:
    """Those that the passages touch or the puzzle names, in the maze's order."""
    kept = {maze.start, *maze.goals, *maze.visit}
    kept.update(name for number in numbers for name in maze.passage(number)[:2])
    return [name for name in maze.junctions if name in kept]


def _needs(maze: Maze) -> Iterator[str]:
    for name, need in maze.needs.items():
        item = term(name)
        if need.aim:
            yield f"need_{need.aim}({item})."
        bounds = (
            {"need": need.least}
            if need.is_exact
            else {"need_at_least": need.least, "need_at_most": need.most}
        )
        for predicate, bound in bounds.items():
            if bound is not None:
                yield f"{predicate}({item}, {maze.in_facts(bound, name)})."


def picture_facts(maze: Maze) -> Iterator[Term]:
    for number, (name, need) in enumerate(maze.needs.items(), 1):
        yield function("item_number", term(name), number)
        if asked := "how_many" if need.is_question else need.aim:
            yield function("item_asked", term(name), Term(asked))
    yield from (function("item_decimals", term(name), places) for name, places in maze.decimals.items())
    if drawing := maze.drawing:
        yield from (function("cell_at", term(name), *map(int, name[1:].split("c"))) for name in drawing.cells)
        if drawing.is_blocks:
            yield function("blocks", len(drawing.lines), max(map(len, drawing.lines)))
    # Only the shape matters, so the positions are scaled to whole numbers of four digits.
    points = {name: complex(*each.at) for name, each in maze.junctions.items() if each.at}
    first = next(iter(points.values()), 0j)
    span = max((abs(each - first) for each in points.values()), default=0) or 1
    for name, point in points.items():
        scaled = (point - first) / span * 9999
        yield function("lies_at", term(name), round(scaled.real), round(scaled.imag))


def addons(maze: Maze) -> list[str]:
    round_trip = maze.start == maze.goal
    one_way = any(passage.one_way for passage in maze.passages)
    wanted = {
        "direction.lp": round_trip or one_way,
        "round_trip.lp": round_trip,
        "one_way.lp": one_way,
        "any_goal.lp": bool(maze.other_goals),
        "must_visit.lp": bool(maze.visit),
        "count_range.lp": any(need.is_range for need in maze.needs.values()),
        "best.lp": any(need.aim for need in maze.needs.values()),
    }
    files = [file for file, is_wanted in wanted.items() if is_wanted]
    return [f"addons/{file}" for file in ("route.lp", *files)] if files else []
