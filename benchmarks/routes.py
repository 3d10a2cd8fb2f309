"""Best routes, further demands on large mazes, counts, and large inputs."""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import makers
from finding import LIMIT, PEERS, cells, route_in, seconds_to_route, total
from timing import PYRUNNER, medians, timed

import pyrunner
from pyrunner.puzzles.options import rule_files

_CP_SAT = (sys.executable, str(PEERS / "cpsat.py"))
_CLINGO = (sys.executable, "-m", "clingo")
_UNASKED = {"scarecrow": "?", "bale": "?"}


def tables(seed: int, folder: Path) -> Iterator[str]:
    for table in (_fewest, _fewest_with_a_count, _demands, _most, _counts, _large_inputs):
        yield from table(seed, folder)
        yield ""


def _saved(folder: Path, name: str, content: makers.Data | str) -> str:
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return str(folder / name)


def _fewest(seed: int, folder: Path) -> Iterator[str]:
    yield "| `fewest` alone | Seconds to prove it | Plain `solve` | Ratio |\n| --- | ---: | ---: | ---: |"
    grid = _saved(folder, "maze.json", makers.maze(2500, "wander", seed) | {"items": _UNASKED})
    drawn = _saved(folder, "rooms.txt", makers.rooms(101, seed))
    for name, path, item in (
        ("2,500 junctions", grid, "steps"),
        ("2,500 junctions", grid, "bale"),
        ("Drawn 101 × 101, with rooms", drawn, "steps"),
    ):
        (best,) = medians([[*PYRUNNER, path, "--need", f"{item}=fewest"]], 3, "best answer")
        (plain,) = medians([[*PYRUNNER, path]], 3, "Route")
        ratio = best.seconds / plain.seconds
        yield f"| {name}: {item} | {best.seconds:.2f} | {plain.seconds:.2f} | {ratio:.1f} |"


def _against_cp_sat(maze: makers.Data, folder: Path) -> str:
    """With an objective, neither prints a route before it is proven best."""
    path = _saved(folder, "maze.json", maze)
    commands = [*PYRUNNER, "solve", path, "--first", "--json"], [*_CP_SAT, path]
    return cells([seconds_to_route(command, maze) for command in commands])


def _fewest_with_a_count(seed: int, folder: Path) -> Iterator[str]:
    yield "| Seconds to prove the fewest steps | pyrunner | CP-SAT |\n| --- | ---: | ---: |"
    for style in makers.STYLES:
        for copy in (1, 2):
            maze = makers.maze(400, style, 2 * seed + copy)
            for item, amount in maze["items"].items():
                asked = maze | {"items": _UNASKED | {item: amount, "steps": "fewest"}}
                yield f"| 400 {style} {copy}: {amount} {item}s | {_against_cp_sat(asked, folder)} |"


def _demands(seed: int, folder: Path) -> Iterator[str]:
    yield "| Seconds to a first route at 2,500 junctions | pyrunner | CP-SAT |\n| --- | ---: | ---: |"
    for name, maze in makers.variations(2500, seed).items():
        yield f"| Two exact counts, and {name} | {_against_cp_sat(maze, folder)} |"


def _most(seed: int, folder: Path) -> Iterator[str]:
    yield f"| The most bales found | pyrunner, 2 s | pyrunner, {LIMIT} s | CP-SAT, {LIMIT} s |"
    yield "| --- | ---: | ---: | ---: |"
    for junctions in (100, 400, 2500):
        maze = makers.maze(junctions, "wander", seed) | {"items": _UNASKED | {"bale": "most"}}
        path = _saved(folder, "maze.json", maze)
        ours = ([*PYRUNNER, path, "--first", "--json", "--time-limit", str(each)] for each in (2, LIMIT))
        runs = map(timed, [*ours, [*_CP_SAT, path, str(LIMIT)]])
        found = (total(maze, route_in(run.output, maze), "bale") if run else 0 for run in runs)
        yield f"| {junctions:,} junctions | {' | '.join(f'{each:,}' if each else '–' for each in found)} |"


def _counts(seed: int, folder: Path) -> Iterator[str]:
    yield "| Seconds to count | pyrunner | Standard clingo |\n| --- | ---: | ---: |"
    mazes = {
        "20 junctions, all joined; at most 3 steps": makers.all_joined(20) | {"items": {"steps": "..3"}},
        "10 junctions, all joined": makers.all_joined(10),
        "A 5 × 5 grid": makers.grid(5),
        "49 junctions, two exact counts": makers.maze(49, "wander", seed),
    }
    for name, maze in mazes.items():
        path = _saved(folder, "maze.json", maze)
        files = [
            *map(str, rule_files(pyrunner.load(path), {})),
            _saved(folder, "facts.lp", pyrunner.facts(path)),
        ]
        (stock,) = medians([[*_CLINGO, *files, "0", "--quiet"]], 3, "Models")
        number = int(stock.output.partition("Models")[2].split()[1])
        (ours,) = medians([[*PYRUNNER, "count", path]], 3, f"{number:,} answer")
        yield f"| {name}: {number:,} routes | {cells([ours.seconds, stock.seconds])} |"


def _large_inputs(seed: int, folder: Path) -> Iterator[str]:
    yield "| Whole commands | Median seconds | Ratio |\n| --- | --- | ---: |"
    rng = random.Random(seed)
    facts = "".join(f"edge({rng.randrange(10**5)},{rng.randrange(10**5)}).\n" for _ in range(280_000))
    program = _saved(folder, "facts.lp", facts + "{ pick(X) } :- edge(X, X).\n#show pick/1.\n")
    drawn = [_saved(folder, f"{side}.txt", makers.rooms(side, seed, count=0)) for side in (1001, 317)]
    grids = [_saved(folder, f"{size}.json", makers.maze(size, "wander", seed)) for size in (2500, 900)]
    for name, commands, expected in (
        (
            "A drawn maze with no loops: 1001 × 1001, and 317 × 317",
            [[*PYRUNNER, each] for each in drawn],
            "only",
        ),
        (
            "A 5 MB file of facts, and standard clingo on it",
            [[*PYRUNNER, program], [*_CLINGO, program]],
            "nswer",
        ),
        (
            "`draw` at 2,500 junctions, and at 900",
            [[*PYRUNNER, "draw", each, "-o", f"{each}.svg"] for each in grids],
            "Wrote",
        ),
    ):
        is_weighed = "1001" in name
        slow, quick = medians(commands, 3, expected, weigh=is_weighed)
        peak = f"; peak {slow.megabytes:,.0f} MB" * is_weighed
        ratio = slow.seconds / quick.seconds
        yield f"| {name} | {slow.seconds:.2f} and {quick.seconds:.2f}{peak} | {ratio:.1f} |"
