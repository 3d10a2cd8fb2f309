"""How long hints and explanations take, beside solving the same puzzle."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import makers
from timing import PYRUNNER, medians, timed

import pyrunner
from pyrunner.puzzles.examples import examples
from pyrunner.puzzles.registry import shipped_kinds


def table(seed: int, folder: Path, published: Path | None) -> Iterator[str]:
    """`published` is a folder of JSON puzzles. Without it, hard sudokus are generated."""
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

    if not published:
        made = pyrunner.generate("sudoku", folder / "hard", seed=seed, count=20, difficulty="hard")
        yield from _published(list(map(Path, made.files)))
    else:
        yield from _published(sorted(published.glob("*.json")))


def _published(files: Sequence[Path]) -> Iterator[str]:
    yield "\n| Kind | Puzzles | Hint in time | Explained in 20 s | Moves | With no supposition |"
    yield "| --- | ---: | ---: | ---: | ---: | ---: |"
    rows: dict[str, list[tuple[int, ...]]] = {}
    for file in files:
        with suppress(pyrunner.PuzzleError):  # A kind that is not shipped.
            rows.setdefault(pyrunner.load(file).kind, []).append(_measured(file))
    rows["All"] = [each for found in rows.values() for each in found]
    for kind, found in rows.items():
        hinted, explained, moves, plain = map(sum, zip(*found, strict=True))
        yield f"| {kind} | {len(found)} | {hinted} | {explained} | {moves:,} | {plain / moves:.0%} |"


def _measured(file: Path) -> tuple[int, ...]:
    """A hint is in time if it takes 2 s, or three times as long as `solve`."""
    solve, hint, explain = (
        timed([*PYRUNNER, verb, str(file), "--json", "--time-limit", str(seconds)])
        for verb, seconds in (("solve", 30), ("hint", 60), ("explain", 20))
    )
    assert solve
    assert hint
    assert explain
    told = json.loads(explain.output or "{}")
    moves = [each["text"] for each in told.get("moves", ())]
    is_hinted = bool(json.loads(hint.output or "{}").get("move")) and hint.seconds <= max(
        2, 3 * solve.seconds
    )
    print(
        f"{file.name}: {solve.seconds:.1f}, {hint.seconds:.1f} and {explain.seconds:.1f} s", file=sys.stderr
    )
    return is_hinted, bool(told.get("complete")), len(moves), sum("Suppose" not in each for each in moves)
