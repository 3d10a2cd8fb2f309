"""A maze's answers in words."""

from collections.abc import Collection, Mapping

from pyrunner.language.characters import printable, width
from pyrunner.language.grammar import (
    capitalised,
    is_measure,
    joined,
    listing,
    name_of,
    quantity,
    span,
    things,
)
from pyrunner.language.lines import Continuation, aligned, wrapped
from pyrunner.language.messages import Message, gettext, ngettext, numeral, pgettext
from pyrunner.puzzles.kind import Total, shown_words
from pyrunner.puzzles.maze.answers import exits_of, total
from pyrunner.puzzles.maze.facts import passage_atom, passage_in
from pyrunner.puzzles.maze.model import STEPS, Amount, Drawing, Maze, MazeAnswer, Need
from pyrunner.rules.terms import Atoms, Term

_EVERY_ROW_UP_TO = 40
# By the aim, and whether the item is a measure.
_AIMS = {
    ("most", False): Message("Of the routes that obey every rule, find one with the most {things}."),
    ("fewest", False): Message("Of the routes that obey every rule, find one with the fewest {things}."),
    ("most", True): Message("Of the routes that obey every rule, find one with the greatest {things}."),
    ("fewest", True): Message("Of the routes that obey every rule, find one with the least {things}."),
}


def _amounts(need: Need, item: str) -> str:
    if need.most is None:
        return gettext("at least {amount}", amount=amount_of(need.least or 0, item))
    if need.least is None:
        return gettext("at most {amount}", amount=amount_of(need.most, item))
    return quantity(span(numeral(need.least), numeral(need.most)), item)


def aims(maze: Maze) -> list[str]:
    return [
        _AIMS[need.aim, is_measure(item)](things=things(item))
        for item, need in maze.needs.items()
        if need.aim
    ]


def question(maze: Maze) -> str:
    asked = [item for item, need in maze.needs.items() if need.is_question or need.aim]
    counts, sizes = (
        listing(things(each) for each in asked if is_measure(each) == wanted) for wanted in (False, True)
    )
    return joined(
        gettext("Find the route."),
        counts and gettext("How many {things} does it have?", things=counts),
        sizes and gettext("What is its {measure}?", measure=sizes),
    )


def amount_of(amount: Amount, item: str) -> str:
    if item == STEPS and isinstance(amount, int):
        return ngettext("{count} step", "{count} steps", amount)
    return quantity(numeral(amount), item)


def running_totals(maze: Maze, atoms: Atoms, changed: Collection[str]) -> list[Total]:
    """A target is named only while the rule for it is the released one."""
    numbers = list(filter(None, (passage_in(maze, atom) for atom in atoms)))
    totals = []
    for item, need in maze.needs.items():
        text = f"{things(item)} {numeral(total(maze, item, numbers))}"
        if need.is_exact and "exact_count" not in changed:
            text = gettext("{total} of {wanted}", total=text, wanted=numeral(need.least or 0))
        elif need.is_range and "count_range" not in changed:
            text = gettext("{total} (needs {wanted})", total=text, wanted=_amounts(need, item))
        totals.append(Total(text, need.is_question or bool(need.aim)))
    return totals


def told(maze: Maze, answer: MazeAnswer, *, totals: bool) -> list[str]:
    return [_headline(maze, answer), *_details(maze, answer, totals=totals)]


def _headline(maze: Maze, answer: MazeAnswer) -> str:
    asked = [item for item, need in maze.needs.items() if need.aim]
    asked += [item for item, need in maze.needs.items() if need.is_question]
    totals = capitalised(listing(amount_of(answer.items[item], item) for item in asked))
    if not answer.is_route and totals:
        return gettext(
            "{totals}, but this is not a route: {fault}.", totals=totals, fault=_fault(maze, answer)
        )
    if not answer.is_route:
        return gettext("This is not a route: {fault}.", fault=_fault(maze, answer))
    if totals:
        return pgettext("a maze's answer", "{totals}.", totals=totals)
    if maze.start == maze.goal:
        return ngettext(
            "A round trip of {count} step.", "A round trip of {count} steps.", len(answer.passages)
        )
    return ngettext("A route of {count} step.", "A route of {count} steps.", len(answer.passages))


def _fault(maze: Maze, answer: MazeAnswer) -> str:
    if not answer.passages:
        return gettext("no passage is walked")
    last = answer.route[-1]
    exits = exits_of(maze, answer.passages).get(last, [])
    if not answer.route_passages or last not in maze.goals:
        if not exits:
            return gettext("it never leaves the start, {place}", place=name_of(last))
        if len(exits) == 1:
            return gettext("it stops at {place}, before the goal", place=name_of(last))
        return gettext("it branches at {place}", place=name_of(last))
    if _stray(maze, answer):
        return gettext("other passages are walked too")
    if answer.loops:
        return ngettext("it has a detached loop", "it has {count} detached loops", len(answer.loops))
    return gettext("it walks a passage that the maze lacks")


def _stray(maze: Maze, answer: MazeAnswer) -> list[int]:
    looped = {name for loop in answer.loops for name in loop}
    on_route = set(answer.route_passages)
    return [
        each for each in answer.passages if each not in on_route and maze.passage(each).source not in looped
    ]


def has_parallels(maze: Maze) -> bool:
    """Only their numbers tell parallel passages apart."""
    return not maze.drawing and len({frozenset(each[:2]) for each in maze.passages}) < len(maze.passages)


def passage_names(maze: Maze) -> dict[Term, str]:
    phrase = Message("{ends} (passage {number})") if has_parallels(maze) else None
    return {
        passage_atom(maze, each, predicate): phrase(ends=passage_name(maze, each), number=each)
        if phrase
        else passage_name(maze, each)
        for each in maze.numbered
        for predicate in ("walked", "route_sets_out")
    }


def passage_name(maze: Maze, number: int) -> str:
    passage = maze.passage(number)
    return f"{name_of(passage.source)}–{name_of(passage.target)}"


def _chain(heading: str, junctions: tuple[str, ...]) -> list[str]:
    indent = width(heading) + 1
    first, *rest = wrapped(map(name_of, junctions), " → ", 104 - indent)
    return [f"{heading} {first}", *(Continuation(" " * indent + line) for line in rest)]


def _details(maze: Maze, answer: MazeAnswer, *, totals: bool) -> list[str]:
    lines = _chain(gettext("Route:") if answer.is_route else gettext("From the start:"), answer.route)
    if not totals and has_parallels(maze):
        lines += wrapped([gettext("By passages:"), *map(str, answer.route_passages)])
    for loop in answer.loops:
        lines += _chain(gettext("Detached loop:"), loop)
    if stray := _stray(maze, answer):
        lines += wrapped([gettext("Also walked:"), *(passage_name(maze, number) for number in stray)])
    if answer.other_atoms:
        lines += wrapped([gettext("Also shown:"), *shown_words(maze, answer.other_atoms)])
    if totals and maze.drawing:
        lines += ["", *_drawn(maze, maze.drawing, answer)]
    if totals and (table := _running_totals(maze, answer)):
        lines += ["", *table]
    return lines


def _running_totals(maze: Maze, answer: MazeAnswer) -> list[str]:
    numbered = has_parallels(maze)
    if not (maze.needs or numbered):
        return []
    totals: dict[str, Amount] = dict.fromkeys(maze.needs, 0)
    rows = [
        [
            pgettext("a junction", "At"),
            *([gettext("by passage")] if numbered else []),
            *map(name_of, maze.needs),
        ]
    ]
    last = len(answer.route) - 1
    for index, (name, number) in enumerate(zip(answer.route, (None, *answer.route_passages), strict=True)):
        here = maze.junctions[name].items if answer.passages and (index == 0 or name != maze.start) else {}
        gains = {
            item: here.get(item, 0) + (maze.amount(maze.passage(number), item) if number else 0)
            for item in totals
        }
        totals = {item: total + gains[item] for item, total in totals.items()}
        eventful = (
            numbered or index in (0, last) or any(gain for item, gain in gains.items() if item != STEPS)
        )
        if eventful or last <= _EVERY_ROW_UP_TO:
            rows.append(
                [name_of(name), *([str(number or "")] if numbered else []), *map(str, totals.values())]
            )
    if not answer.is_route:
        rows.append([gettext("All chosen"), *([""] if numbered else []), *map(str, answer.items.values())])
    return aligned(rows)


def _drawn(maze: Maze, drawing: Drawing, answer: MazeAnswer) -> list[str]:
    """The drawing with * along the route, and ~ along anything else that is walked."""
    canvas = [list(line) for line in drawing.lines]

    def put(row: int, column: int, mark: str) -> None:
        canvas[row] += " " * (column + 1 - len(canvas[row]))
        if canvas[row][column] in " .":
            canvas[row][column] = mark

    on_route = set(answer.route_passages)
    for number in answer.passages:
        passage = maze.passage(number)
        (top, left), (bottom, right) = sorted((drawing.cells[passage.source], drawing.cells[passage.target]))
        across = [(top, column) for column in range(left, right) if top == bottom]
        down = [(row, width("".join(canvas[top][:left]))) for row in range(top + 1, bottom)]
        for row, column in ((top, left), *across, *down, (bottom, right)):
            put(row, column, "*" if number in on_route else "~")
    lines = [printable("".join(line)) for line in canvas]
    if drawing.is_blocks and any(width(line) > len(line) for line in lines):
        return [
            "".join(each * 2 if each == "#" else each + " " * (2 - width(each)) for each in line)
            for line in lines
        ]
    return lines


def describe(maze: Maze) -> str:
    def holding(items: Mapping[str, Amount]) -> str:
        return listing(amount_of(number, item) for item, number in items.items())

    ends = {"start": name_of(maze.start), "goal": listing(map(name_of, maze.goals), "or")}
    if exact := {item: need.least or 0 for item, need in maze.needs.items() if need.is_exact}:
        task = gettext("Walk from {start} to {goal} past exactly {amounts}.", amounts=holding(exact), **ends)
    else:
        task = gettext("Walk from {start} to {goal}.", **ends)
    passages = [
        passage_name(maze, number) + (f" ({holding(each.items)})" if each.items else "")
        for number, each in maze.numbered.items()
    ]
    stores = [
        gettext("Junction {name} holds {amounts}.", name=name_of(name), amounts=holding(each.items))
        for name, each in maze.junctions.items()
        if each.items
    ]
    return joined(
        task, gettext("The passages are {passages}.", passages=listing(passages, most=14)), *stores[:5]
    )
