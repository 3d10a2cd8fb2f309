"""Finding a first route: pyrunner and three peers, each as a whole process."""

import json
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from makers import Data
from timing import PYRUNNER, timed

import pyrunner

LIMIT = 10
PEERS = Path(__file__).parent / "peers"
SOLVERS = ("pyrunner", "CP-SAT", "textbook ASP", "C search")


def is_route(maze: Data, numbers: Sequence[int]) -> bool:
    passages = [maze["passages"][number - 1] for number in numbers]
    if any(
        sum(each["items"].get(item, 0) for each in passages) != need for item, need in maze["items"].items()
    ):
        return False
    route = [maze["start"]]
    while len(onward := [each for each in passages if route[-1] in (each["from"], each["to"])]) == 1:
        passages.remove(onward[0])
        route.append(onward[0]["to"] if onward[0]["from"] == route[-1] else onward[0]["from"])
    return not passages and route[-1] == maze["goal"] and len(set(route)) == len(route)


def _commands(maze: Data, folder: Path) -> dict[str, list[str]]:
    """The peers get their input ready made, and pyrunner reads the puzzle file."""
    puzzle, facts, table = folder / "maze.json", folder / "maze.lp", folder / "maze.txt"
    puzzle.write_text(json.dumps(maze))
    facts.write_text(pyrunner.facts(puzzle))
    passages = maze["passages"]
    last = max(each[end] for each in passages for end in ("from", "to"))
    rows = [[last, len(passages), maze["start"], maze["goal"], *maze["items"].values()]]
    rows += [
        [each["from"], each["to"], *(each["items"].get(item, 0) for item in maze["items"])]
        for each in passages
    ]
    table.write_text("\n".join(" ".join(map(str, row)) for row in rows))
    return {
        "pyrunner": [*PYRUNNER, "solve", str(puzzle), "--first", "--json"],
        "CP-SAT": [sys.executable, str(PEERS / "cpsat.py"), str(puzzle)],
        "textbook ASP": [sys.executable, "-m", "clingo", str(PEERS / "textbook.lp"), str(facts)],
        "C search": [str(folder / "dfs"), str(table)],
    }


def _seconds(solver: str, command: Sequence[str], maze: Data) -> float | None:
    if (run := timed(command, LIMIT)) is None:
        return None
    if solver == "pyrunner":
        numbers = json.loads(run.output)["answers"][0]["passages"]
    else:
        numbers = [int(number) for number in re.findall(r"walked\((\d+)\)", run.output)]
    if not is_route(maze, numbers):
        sys.exit(f"{solver} gave no valid route: {run.output[:200]}")
    return run.seconds


def table(mazes: Mapping[str, Data], solvers: Sequence[str], folder: Path) -> Iterator[str]:
    if "C search" in solvers:
        subprocess.run(["cc", "-O2", "-o", folder / "dfs", PEERS / "dfs.c"], check=True)
    yield f"| Seconds to a first route | {' | '.join(solvers)} |"
    yield "| --- |" + " ---: |" * len(solvers)
    times: dict[str, list[float | None]] = {solver: [] for solver in solvers}
    for name, maze in mazes.items():
        commands = _commands(maze, folder)
        row = [_seconds(solver, commands[solver], maze) for solver in solvers]
        for solver, seconds in zip(solvers, row, strict=True):
            times[solver].append(seconds)
        best = min(filter(None, row), default=None)
        cells = [
            "–" if each is None else f"**{each:.3f}**" if each == best else f"{each:.3f}" for each in row
        ]
        yield f"| {name} | {' | '.join(cells)} |"
    means = [statistics.geometric_mean(each or LIMIT for each in times[solver]) for solver in solvers]
    yield f"| Solved within {LIMIT} s | {' | '.join(str(sum(map(bool, each))) for each in times.values())} |"
    yield f"| Geometric mean, a miss as {LIMIT} s | {' | '.join(f'{mean:.2f}' for mean in means)} |"
    yield f"| As a multiple of {solvers[0]}'s | {' | '.join(f'{mean / means[0]:.2f}' for mean in means)} |"
