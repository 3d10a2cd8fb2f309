"""A teacher prints the key, in real Chromium."""

from pathlib import Path

import pytest
from browsing import measure

import pyrunner

# Columns break as printed pages do, and they can be measured.
PAGES = "body {{ margin: 0; height: {}mm; columns: 180mm; column-fill: auto }} section {{ margin: 0 }}"


@pytest.mark.parametrize("puzzles", [["maze"], ["liars", "sudoku"], ["maze", "liars"]])
def test_a_key_never_ends_with_a_nearly_empty_page(browser, cli, puzzles):
    assert cli("worksheet", *puzzles, "-o", "out").code == 0
    with browser.new_page() as page:
        page.set_content(Path("out/key.html").read_text(encoding="utf-8"))
        for height in range(200, 280, 5):  # Paper and fonts differ, so a break can fall anywhere.
            page.add_style_tag(content=PAGES.format(height))
            (*_, bottom) = measure(page, "li, p", "(part) => [...part.getClientRects()].at(-1).bottom")
            assert bottom * 25.4 / 96 > height / 4


def test_a_key_numbers_its_moves_in_one_run(browser):
    moves = pyrunner.explain(pyrunner.load("maze")).moves
    with browser.new_page() as page:
        page.set_content(pyrunner.worksheet("maze").key)
        shown = measure(
            page, "ol", "(ol) => [...ol.children].map((li, at) => [ol.start + at, li.firstChild.data])"
        )
    assert [tuple(item) for part in shown for item in part] == [
        (number, move.text.split("\n- ")[0]) for number, move in enumerate(moves, 1)
    ]
