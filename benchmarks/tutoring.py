"""How long hints and explanations take, beside solving the same puzzle."""

import json
from collections.abc import Iterator
from pathlib import Path

import makers
from timing import PYRUNNER, medians

import pyrunner
from pyrunner.puzzles.examples import examples
from pyrunner.puzzles.registry import shipped_kinds

_FINISHED = "That leaves one answer"


def table(seed: int, folder: Path, sudokus: Path | None) -> Iterator[str]:
    """`sudokus` is a file of hard ones, with 81 characters on each line."""
    yield "| Puzzle | `solve`, median seconds | `hint`, as a multiple | `explain`, as a multiple |"
    yield "| --- | ---: | ---: | ---: |"
    (row := folder / "row.json").write_text(json.dumps(makers.row(500, seed)))
    puzzles = {name: name for name in (*examples(), *shipped_kinds())} | {"A row of 500 liars": str(row)}
    for name, puzzle in puzzles.items():
        commands = [[*PYRUNNER, verb, puzzle] for verb in ("solve", "hint", "explain")]
        solve, hint, explain = medians(commands, 5, "")
        assert "Incomplete" not in explain.output, name
        ratios = " | ".join(f"{each.seconds / solve.seconds:.1f}" for each in (hint, explain))
        yield f"| {name} | {solve.seconds:.2f} | {ratios} |"

    if sudokus:
        files = []
        for number, line in enumerate(sudokus.read_text().split()):
            files.append(file := folder / f"hard-{number}.txt")
            file.write_text("\n".join(line[start : start + 9] for start in range(0, 81, 9)))
    else:
        made = pyrunner.generate("sudoku", folder / "hard", seed=seed, count=20, difficulty="hard")
        files = list(map(Path, made.files))
    runs = medians([[*PYRUNNER, "explain", "sudoku", str(each)] for each in files], 1, _FINISHED)
    seconds = sorted(run.seconds for run in runs)
    yield f"\n{len(runs)} hard sudokus are explained in {seconds[0]:.1f} to {seconds[-1]:.1f} s each."
