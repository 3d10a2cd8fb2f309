"""A teacher prints a worksheet and its key, in real Chromium."""

import json
import re
from itertools import pairwise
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


SITE = "https://example.org/class/index.html"
POINTS = "(text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a * 0.75"
# Whether a text is inside its picture, or a part of the page inside its puzzle's share.
IS_INSIDE = """(part) => {
    const frame = part.parentNode.closest("svg, article, section, body").getBoundingClientRect();
    const own = part.getBoundingClientRect();
    return ["left", "top"].every((side) => own[side] > frame[side] - 1)
        && ["right", "bottom"].every((side) => own[side] < frame[side] + 1);
}"""


def on_paper(page, text):
    page.emulate_media(media="print")
    page.set_content(text)


def page_count(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def speakers(count):
    """Their order matters, and the last is silent."""
    people = [f"P{number}" for number in range(count)]
    says = {one: f"{other} is honest" for one, other in pairwise(people)}
    puzzle = {"kind": "liars", "people": people, "says": says, "faces": {"P0": "right"}}
    return pyrunner.Text(json.dumps(puzzle), "row.json")


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("per_page", [1, 6])
def test_speech_bubbles_print_at_ten_points(browser, lang, per_page):
    generated = pyrunner.generate("liars", size=14, clues="says", lang=lang).puzzles
    puzzles = ["knights", "parade", speakers(2), speakers(6), speakers(25), *generated]
    made = pyrunner.worksheet(puzzles, per_page=per_page, link=SITE, lang=lang)
    with browser.new_page() as page:
        for text in (made.sheets, made.key):
            on_paper(page, text)
            assert page.locator(".speech").count() == 4 + 3 + 1 + 5 + 24 + 14
            assert min(measure(page, ".speech text", POINTS)) >= 10
            assert all(measure(page, "text:not(:empty), .speech, .coat", IS_INSIDE))
            assert max(measure(page, "svg", "(svg) => svg.getBoundingClientRect().height")) * 25.4 / 96 < 247


@pytest.mark.parametrize(("lang", "link"), [("en", None), ("en", SITE), ("ja", SITE)])
@pytest.mark.parametrize("per_page", [2, 6])
def test_shared_pages_fit_the_paper_and_can_be_read(browser, lang, link, per_page):
    small = pyrunner.generate("sudoku", size=4, count=6).puzzles
    mixed = ["liars", "garden", "vault", "knights", "akari", "hashi", "sudoku", "latin", "maze", "nonogram"]
    sheets = pyrunner.worksheet([*small, *mixed], per_page=per_page, link=link, lang=lang).sheets
    with browser.new_page() as page:
        on_paper(page, sheets)
        assert page.locator("article").count() > len(small)
        assert min(measure(page, "svg text", POINTS)) >= 8
        assert all(measure(page, "article :not(title)", IS_INSIDE))
        assert page_count(page, "A4") == page_count(page, "Letter") == sheets.count("<section")
        if link:
            modules = measure(page, ".qr svg", "(svg) => svg.getScreenCTM().a * 25.4 / 96")
            assert len(modules) == len(small) + len(mixed) and min(modules) > 0.55
