"""A maze's answers in words."""

from collections.abc import Collection, Mapping

from pyrunner.language.characters import printable, width
from pyrunner.language.english import amount, capitalised, counted, is_measure, listing, plural
from pyrunner.language.lines import Continuation, aligned, wrapped
from pyrunner.puzzles.kind import Total, shown_words
from pyrunner.puzzles.maze.answers import exits_of, total
from pyrunner.puzzles.maze.facts import passage_atom, passage_in
from pyrunner.puzzles.maze.model import STEPS, Amount, Drawing, Maze, MazeAnswer, Need
from pyrunner.rules.terms import Atoms, Term

_EVERY_ROW_UP_TO = 40


def _amounts(need: Need, item: str) -> str:
    if need.most is None:
        return f"at least {amount_of(need.least or 0, item)}"
    if need.is_exact or need.least is None:
        return f"{'exactly' if need.is_exact else 'at most'} {amount_of(need.most, item)}"
    return amount(f"{need.least:,} to {need.most:,}", printable(item))


def aims(maze: Maze) -> list[str]:
    asked = (_best(need.aim, item) for item, need in maze.needs.items() if need.aim)
    return [f"Of the routes that obey every rule, find one with the {each}." for each in asked]


def _best(aim: str, item: str) -> str:
    if is_measure(item):
        aim = "greatest" if aim == "most" else "least"
    return f"{aim} {plural(printable(item))}"


def question(maze: Maze) -> str:
    asked = [plural(printable(item)) for item, need in maze.needs.items() if need.is_question or need.aim]
    things, sizes = ([each for each in asked if is_measure(each) == wanted] for wanted in (False, True))
    return (
        "Find the route."
        + (f" How many {listing(things)} does it have?" if things else "")
        + (f" What is its {listing(sizes)}?" if sizes else "")
    )


def amount_of(number: Amount, item: str) -> str:
    return amount(f"{number:,}", "step" if item == STEPS else printable(item))


def running_totals(maze: Maze, atoms: Atoms, changed: Collection[str]) -> list[Total]:
    """A target is named only while the rule for it is the released one."""
    numbers = list(filter(None, (passage_in(maze, atom) for atom in atoms)))
    totals = []
    for item, need in maze.needs.items():
        text = f"{plural(printable(item)) if item != STEPS else item} {total(maze, item, numbers):,}"
        if need.is_exact and "exact_count" not in changed:
            text += f" of {need.least:,}"
        elif need.is_range and "count_range" not in changed:
            text += f" (needs {_amounts(need, item)})"
        totals.append(Total(text, need.is_question or bool(need.aim)))
    return totals


def told(maze: Maze, answer: MazeAnswer, *, totals: bool) -> list[str]:
    return [f"{_headline(maze, answer)}.", *_details(maze, answer, totals=totals)]


def _headline(maze: Maze, answer: MazeAnswer) -> str:
    asked = [item for item, need in maze.needs.items() if need.aim]
    asked += [item for item, need in maze.needs.items() if need.is_question]
    totals = capitalised(listing(amount_of(answer.items[item], item) for item in asked))
    if answer.is_route:
        noun = "round trip" if maze.start == maze.goal else "route"
        return totals or f"A {noun} of {counted(len(answer.passages), 'step')}"
    verdict = f"not a route: {_fault(maze, answer)}"
    return f"{totals}, but this is {verdict}" if totals else f"This is {verdict}"


def _fault(maze: Maze, answer: MazeAnswer) -> str:
    if not answer.passages:
        return "no passage is walked"
    last = answer.route[-1]
    exits = exits_of(maze, answer.passages).get(last, [])
    if not answer.route_passages or last not in maze.goals:
        if not exits:
            return f"it never leaves the start, {printable(last)}"
        if len(exits) == 1:
            return f"it stops at {printable(last)}, before the goal"
        return f"it branches at {printable(last)}"
    if _stray(maze, answer):
        return "other passages are walked too"
    if answer.loops:
        return (
            f"it has {'a detached loop' if len(answer.loops) == 1 else f'{len(answer.loops)} detached loops'}"
        )
    return "it walks a passage that the maze lacks"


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
    is_numbered = has_parallels(maze)
    return {
        passage_atom(maze, number, predicate): passage_name(maze, number)
        + (f" (passage {number})" if is_numbered else "")
        for number in maze.numbered
        for predicate in ("walked", "route_sets_out")
    }


def passage_name(maze: Maze, number: int) -> str:
    passage = maze.passage(number)
    return f"{printable(passage.source)}–{printable(passage.target)}"


def _chain(title: str, junctions: tuple[str, ...]) -> list[str]:
    first, *rest = wrapped(map(printable, junctions), " → ", 104 - len(title))
    return [title + first, *(Continuation(" " * len(title) + line) for line in rest)]


def _details(maze: Maze, answer: MazeAnswer, *, totals: bool) -> list[str]:
    lines = _chain("Route: " if answer.is_route else "From the start: ", answer.route)
    if not totals and has_parallels(maze):
        lines += wrapped(["By passages:", *map(str, answer.route_passages)])
    for loop in answer.loops:
        lines += _chain("Detached loop: ", loop)
    if stray := _stray(maze, answer):
        lines += wrapped(["Also walked:", *(passage_name(maze, number) for number in stray)])
    if answer.other_atoms:
        lines += wrapped(["Also shown:", *shown_words(maze, answer.other_atoms)])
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
    rows = [["At", *(["by passage"] if numbered else []), *map(printable, maze.needs)]]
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
                [printable(name), *([str(number or "")] if numbered else []), *map(str, totals.values())]
            )
    if not answer.is_route:
        rows.append(["All chosen", *([""] if numbered else []), *map(str, answer.items.values())])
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

    words = f"Walk from {printable(maze.start)} to {listing(map(printable, maze.goals), 'or')}"
    if exact := {item: need.least or 0 for item, need in maze.needs.items() if need.is_exact}:
        words += f" past exactly {holding(exact)}"
    passages = [
        passage_name(maze, number) + (f" ({holding(each.items)})" if each.items else "")
        for number, each in maze.numbered.items()
    ]
    stores = [
        f" Junction {printable(name)} holds {holding(each.items)}."
        for name, each in maze.junctions.items()
        if each.items
    ]
    return f"{words}. The passages are {listing(passages, most=14)}.{''.join(stores[:5])}"
