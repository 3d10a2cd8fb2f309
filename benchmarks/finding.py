"""Finding a first route: pyrunner and three peers, each as a whole process."""

import json
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from makers import Data
from timing import PYRUNNER, timed

import pyrunner

LIMIT = 10
PEERS = Path(__file__).parent / "peers"
SOLVERS = ("pyrunner", "CP-SAT", "textbook ASP", "C search")


def total(maze: Data, numbers: Sequence[int], item: str) -> int:
    return sum(
        {"steps": 1, **maze["passages"][number - 1].get("items", {})}.get(item, 0) for number in numbers
    )


def is_route(maze: Data, numbers: Sequence[int]) -> bool:
    if any(
        isinstance(need, int) and total(maze, numbers, item) != need for item, need in maze["items"].items()
    ):
        return False
    exits: dict[object, list[tuple[int, object]]] = defaultdict(list)
    for number in numbers:
        passage = maze["passages"][number - 1]
        exits[passage["from"]].append((number, passage["to"]))
        exits[passage["to"]] += [] if passage.get("one_way") else [(number, passage["from"])]
    for first in exits[maze["start"]]:
        walked = dict([first])
        while (here := [*walked.values()][-1]) != maze["goal"] and (
            onward := [way for way in exits[here] if way[0] not in walked]
        ):
            walked.update(onward[:1])
        passed = {maze["start"], *walked.values()}
        is_simple = len(passed) == len(numbers) + (maze["start"] != maze["goal"])
        if here == maze["goal"] and len(walked) == len(numbers) and is_simple:
            return passed.issuperset(maze.get("visit", ()))
    return False


def route_in(output: str, maze: Data) -> list[int]:
    """From pyrunner's JSON or a peer's atoms. Something that is no route ends the benchmark."""
    if output.startswith("{"):
        numbers = [each for answer in json.loads(output)["answers"][:1] for each in answer["passages"]]
    else:
        numbers = [int(number) for number in re.findall(r"walked\((\d+)\)", output)]
    if numbers and not is_route(maze, numbers):
        sys.exit(f"This is no valid route: {output[:200]}")
    return numbers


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


def seconds_to_route(command: Sequence[str], maze: Data) -> float | None:
    run = timed(command, LIMIT)
    return run.seconds if run and route_in(run.output, maze) else None


def cells(row: Sequence[float | None]) -> str:
    best = min(filter(None, row), default=None)
    return " | ".join(
        "–" if each is None else f"**{each:.3f}**" if each == best else f"{each:.3f}" for each in row
    )


def table(mazes: Mapping[str, Data], solvers: Sequence[str], folder: Path) -> Iterator[str]:
    if "C search" in solvers:
        subprocess.run(["cc", "-O2", "-o", folder / "dfs", PEERS / "dfs.c", "-lm"], check=True)
    yield f"| Seconds to a first route | {' | '.join(solvers)} |"
    yield "| --- |" + " ---: |" * len(solvers)
    times: dict[str, list[float | None]] = {solver: [] for solver in solvers}
    for name, maze in mazes.items():
        commands = _commands(maze, folder)
        row = [seconds_to_route(commands[solver], maze) for solver in solvers]
        for solver, seconds in zip(solvers, row, strict=True):
            times[solver].append(seconds)
        yield f"| {name} | {cells(row)} |"
    means = [statistics.geometric_mean(each or LIMIT for each in times[solver]) for solver in solvers]
    yield f"| Solved within {LIMIT} s | {' | '.join(str(sum(map(bool, each))) for each in times.values())} |"
    yield f"| Geometric mean, a miss as {LIMIT} s | {' | '.join(f'{mean:.3f}' for mean in means)} |"
    yield f"| As a multiple of {solvers[0]}'s | {' | '.join(f'{mean / means[0]:.2f}' for mean in means)} |"
