"""Measures pyrunner, and prints the tables of docs/speed.md.

python benchmarks/run.py [find] [routes] [ratios] [tutor] [why] [grade] [OPTIONS]
"""

import compileall
import json
import os
import platform
import statistics
import sys
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import asking
import click
import finding
import grading
import makers
import routes
import tutoring
from timing import PYRUNNER, medians

import pyrunner
from pyrunner.rules.asp_folder import rules_folder


def ratios(seed: int, folder: Path) -> Iterator[str]:
    def saved(name: str, text: str) -> str:
        (folder / name).write_text(text)
        return str(folder / name)

    def line(what: str, slow: float, quick: float, note: str = "") -> str:
        return f"| {what} | {slow:.2f} and {quick:.2f}{note} | {slow / quick:.1f} |"

    yield "| Whole commands | Median seconds | Ratio |\n| --- | --- | ---: |"
    stock = [
        sys.executable,
        "-m",
        "clingo",
        str(rules_folder() / "maze.lp"),
        saved("facts.lp", pyrunner.facts("maze")),
    ]
    runs = medians([stock, [*PYRUNNER, "maze"], [*PYRUNNER, "sudoku"]], 61, "")
    clingo, solve, sudoku = (run.seconds for run in runs)
    yield line("`pyrunner maze`, and `python -m clingo` on the same rules and facts", solve, clingo)
    yield line("Solving a 9 × 9 sudoku, and `solve maze`", sudoku, solve)
    class_set = [*PYRUNNER, "generate", "sudoku", "--count", "30", "--seed", str(seed), "-o"]
    sets = [medians([[*class_set, str(folder / f"set{run}")]], 1, "Wrote 30")[0].seconds for run in range(3)]
    yield line("Generating 30 such sudokus, and `solve maze`", statistics.median(sets), solve)
    rows = [
        [*PYRUNNER, saved(f"{size}.json", json.dumps(makers.row(size, seed)))] for size in (100_000, 10_000)
    ]
    large, small = medians(rows, 3, "proven", weigh=True)
    yield line(
        "Solving 100,000 liars, and 10,000", large.seconds, small.seconds, f"; peak {large.megabytes:.0f} MB"
    )
    grids = [
        [*PYRUNNER, "facts", saved(f"{side}.json", json.dumps(makers.grid(side)))] for side in (316, 100)
    ]
    large, small = medians(grids, 3, "passage(")
    yield line("`facts` for a maze of 99,856 junctions, and of 10,000", large.seconds, small.seconds)
    (count,) = medians(
        [[*PYRUNNER, "count", saved("8.json", json.dumps(makers.grid(8)))]], 3, "789,360,053,252"
    )
    yield line("Counting the 789,360,053,252 routes of an 8 × 8 grid, and `solve maze`", count.seconds, solve)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(["find", "routes", "ratios", "tutor", "why", "grade"]))
@click.option("--seed", default=1, help="Which puzzles to make.")
@click.option(
    "--mazes", type=click.Path(exists=True, path_type=Path), help="Use this folder's JSON mazes instead."
)
@click.option(
    "--published", type=click.Path(exists=True, path_type=Path), help="Explain this folder's puzzles."
)
@click.option("--alone", is_flag=True, help="Leave the peers out.")
def main(parts: tuple[str, ...], seed: int, mazes: Path | None, published: Path | None, alone: bool) -> None:
    compileall.compile_dir(Path(pyrunner.__file__).parent, quiet=1)  # As pip does for clingo and the peers.
    print(
        f"{platform.machine()} {platform.system()}, {os.cpu_count()} cores, Python"
        f" {platform.python_version()}, clingo {version('clingo')}\n"
    )
    with tempfile.TemporaryDirectory() as folder:
        if "find" in parts or not parts:
            if mazes:
                puzzles = {path.stem: json.loads(path.read_text()) for path in sorted(mazes.glob("*.json"))}
            else:
                kinds = [
                    (size, style, copy) for size in makers.SIZES for style in makers.STYLES for copy in (1, 2)
                ]
                puzzles = {
                    f"{size} {style} {copy}": makers.maze(size, style, 2 * seed + copy)
                    for size, style, copy in kinds
                }
            for line in finding.table(puzzles, finding.SOLVERS[: 1 if alone else None], Path(folder)):
                print(line, flush=True)
            print()
        if "routes" in parts or not parts:
            for line in routes.tables(seed, Path(folder)):
                print(line, flush=True)
        if "ratios" in parts or not parts:
            for line in ratios(seed, Path(folder)):
                print(line, flush=True)
            print()
        if "tutor" in parts or not parts:
            for line in tutoring.table(seed, Path(folder), published):
                print(line, flush=True)
            print()
        if "why" in parts or not parts:
            for line in asking.table():
                print(line, flush=True)
            print()
        if "grade" in parts or not parts:
            for line in grading.table(seed, Path(folder)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
