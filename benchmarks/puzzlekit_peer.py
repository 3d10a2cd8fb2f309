"""Solves a puzzle file with puzzlekit, which uses OR-Tools CP-SAT. It stops at the first answer."""

import json
import sys
from pathlib import Path
from typing import Any

# For each of our kinds that it has: its name there, and its signs for those of our cells that differ.
_USUAL = {".": "-", "#": "x"}
KINDS: dict[str, tuple[str, dict[str, str]]] = {
    **{kind: (kind, _USUAL) for kind in ("akari", "masyu", "nonogram", "nurikabe", "slitherlink", "sudoku")},
    **{kind: (kind, _USUAL) for kind in ("heyawake", "hitori", "shikaku")},
    "calcudoku": ("ken_ken", {"x": "*"}),
    "kakuro": ("kakuro", {".": "0", "#": "-", "\\": ","}),
    "killer": ("killer_sudoku", _USUAL),
    "yajilin": ("yajilin", _USUAL | {"^": "n", "v": "s", "<": "w", ">": "e"}),
}


def as_text(data: dict[str, Any]) -> str:
    if "grid" not in data:
        lines = [*data["column_clues"], *data["row_clues"]]
        sizes = f"{len(data['row_clues'])} {len(data['column_clues'])}"
        return "\n".join([sizes, *(" ".join(map(str, line or [0])) for line in lines)])
    rows = data["grid"].strip().translate(str.maketrans(KINDS[data["kind"]][1])).split("\n")
    regions = data.get("regions", "").splitlines()
    return "\n".join(
        [f"{len(rows)} {len(rows[0].split())}", *(" ".join(row.split()) for row in rows + regions)]
    )


if __name__ == "__main__":
    import puzzlekit

    puzzle = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    options = {"num_search_workers": 2, "time_limit_sec": float(sys.argv[2])}
    print(
        "solved"
        if puzzlekit.solve(as_text(puzzle), KINDS[puzzle["kind"]][0], solver_options=options).is_solved
        else "no"
    )
