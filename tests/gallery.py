"""Draws the pictures of docs/gallery.md. After a change to a kind's picture, run: python tests/gallery.py"""

from pathlib import Path

import pyrunner
from pyrunner.puzzles.registry import RESERVED, shipped_kinds

FOLDER = Path(__file__).parents[1] / "docs" / "gallery"


def pictures():
    return {
        f"{kind}.svg": pyrunner.draw(kind, pyrunner.solve(kind).answers[0])
        for kind in shipped_kinds()
        if kind not in RESERVED
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, encoding="utf-8", newline="\n")
