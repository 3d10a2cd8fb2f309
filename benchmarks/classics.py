"""Published puzzles, side by side with puzzlekit, as whole processes.

python benchmarks/classics.py FOLDER [--peer PYTHON]

FOLDER holds JSON puzzle files. A grid there has a space between its cells.
"""

import compileall
import json
import sys
from pathlib import Path
from statistics import geometric_mean

import click
import puzzlekit_peer
from timing import PYRUNNER, timed

import pyrunner

_LIMIT = 20


def _seconds(command: list[str], success: str) -> float | None:
    run = timed(command, _LIMIT)
    return run.seconds if run and success in run.output else None


def _mean(times: list[float | None]) -> float:
    return geometric_mean(each or _LIMIT for each in times)


def _cells(times: list[float | None]) -> str:
    solved = list(filter(None, times))
    return f"{len(solved)} | {_mean(times):.2f} | {max(solved, default=0):.2f}" if times else "– | – | –"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--peer", default=sys.executable, help="A Python that has puzzlekit.")
def main(folder: Path, peer: str) -> None:
    compileall.compile_dir(Path(pyrunner.__file__).parent, quiet=1)  # As pip does for the peer.
    if not _seconds([peer, "-c", "import puzzlekit; print('there')"], "there"):
        raise click.UsageError("That Python has no puzzlekit. Install it, or name another with --peer.")
    by_kind: dict[str, list[str]] = {}
    for file in sorted(folder.glob("*.json")):
        by_kind.setdefault(json.loads(file.read_text(encoding="utf-8"))["kind"], []).append(str(file))
    print("| Kind | Puzzles | pyrunner solves | Mean s | Most s | puzzlekit solves | Mean s | Most s |")
    print("| --- |" + " ---: |" * 7)
    shared: tuple[list[float | None], list[float | None]] = [], []
    for kind, files in by_kind.items():
        flags, success = (["--first"], '"found"') if kind == "numberlink" else ([], '"limit": null')
        ours, theirs = [], []
        for each in files:
            ours.append(_seconds([*PYRUNNER, each, "--json", *flags], success))
            if kind in puzzlekit_peer.KINDS:
                theirs.append(_seconds([peer, puzzlekit_peer.__file__, each, str(_LIMIT)], "solved"))
        shared[0].extend(ours[: len(theirs)])
        shared[1].extend(theirs)
        print(f"| {kind} | {len(files)} | {_cells(ours)} | {_cells(theirs)} |", flush=True)
    if shared[0]:
        ratio = _mean(shared[1]) / _mean(shared[0])
        print(f"\nOn the {len(shared[0])} puzzles that both take, pyrunner is {ratio:.1f} times as fast.")


if __name__ == "__main__":
    main()
