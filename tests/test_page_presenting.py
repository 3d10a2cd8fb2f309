"""A teacher presents, in real Chromium."""

import re

import pytest
from browsing import choose, measure, press, settle, styles
from playwright.sync_api import expect

import pyrunner

SMALLEST_LABEL = """() => Math.min(...[...document.querySelectorAll("#picture text")]
    .map((text) => text.getAttribute("font-size") * text.getScreenCTM().a))"""
WORDS_SIZE = """() => parseFloat(getComputedStyle(document.querySelector("#words")).fontSize)"""
OVERFLOW = """() => ["html", "#picture", "#scroller"].map((name) => document.querySelector(name))
    .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1)
    .map((each) => each.id)"""


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
def test_the_newspaper_maze_can_be_read_from_the_back_of_the_room(visit, width, height):
    page = visit("present?puzzle=maze", width=width, height=height)
    while page.is_enabled("#next"):
        page.keyboard.press("PageDown")
        assert page.evaluate(WORDS_SIZE) >= 24
        assert page.evaluate(SMALLEST_LABEL) >= 16
        assert page.evaluate(OVERFLOW) == []
    expect(page.locator("#words")).to_contain_text("5 crows")
    press(page, "Solve")
    expect(page.locator("#words")).to_contain_text("5 crows")
    assert page.evaluate(SMALLEST_LABEL) >= 16
    assert page.evaluate(OVERFLOW) == []


@pytest.mark.parametrize(
    ("name", "clue", "ending"),
    [
        ("logicgrid", "The Spaniard keeps the dog.", "zebra, green, coffee, Japanese and hockey"),
        ("river", "The wolf eats the goat.", "That completes a plan"),
    ],
)
def test_the_clues_stay_in_view_and_every_step_fits(visit, name, clue, ending):
    page = visit(f"present?puzzle={name}")
    press(page, "Next →")
    while page.is_enabled("#next"):
        expect(page.locator("#clues li", has_text=clue)).to_be_in_viewport()
        assert page.evaluate(WORDS_SIZE) >= 24
        assert page.evaluate(OVERFLOW) == []
        page.keyboard.press("PageDown")
    assert set(re.findall(r"\w+", ending)) <= set(re.findall(r"\w+", page.inner_text("#words")))


def test_a_reload_comes_back_to_the_same_move(visit):
    page = visit("present?puzzle=sudoku")
    for _ in range(3):
        page.keyboard.press("PageDown")
    expect(page.locator("#words")).to_contain_text("Move 3 of")
    page.reload()
    expect(page.locator("#words")).to_contain_text("Move 3 of")


def test_a_move_lights_what_it_cites_on_a_numbered_grid(visit):
    page, (move, *_) = visit("present?puzzle=sudoku"), pyrunner.explain("sudoku").moves
    page.keyboard.press("PageDown")
    assert measure(page, "#picture .ruler", "(part) => part.textContent") == list("123456789" * 2)
    lit = measure(page, "#picture rect.cited", "(part) => part.dataset.cell")
    assert sorted(lit) == sorted({each[len("put(") : -len(",1)")] for each in move.premises})


@pytest.mark.parametrize(
    ("name", "selector"), [("slitherlink", "g.no"), ("colouring", ".struck:not(:empty)")]
)
def test_what_is_ruled_out_stays_on_the_board(visit, name, selector):
    page = visit(f"present?puzzle={name}")
    page.keyboard.press("PageDown")
    first = set(measure(page, f"#picture {selector}", "(part) => part.closest('[data-atom]').dataset.atom"))
    page.keyboard.press("PageDown")
    settle(page)
    assert first & set(
        measure(page, f"#picture {selector}", "(part) => part.closest('[data-atom]').dataset.atom")
    )


def test_present_gives_the_picture_the_screen_and_edit_comes_back(visit):
    page = visit("?puzzle=maze")
    press(page, "Present")
    expect(page.locator("#desk")).to_be_hidden()
    assert page.evaluate(SMALLEST_LABEL) >= 16
    press(page, "Edit")
    expect(page.locator("#desk")).to_be_visible()


def test_the_first_slide_states_the_puzzle_and_keys_work_after_it_is_chosen(visit):
    page = visit("present")
    page.focus("#offers")
    choose(page, "river")
    expect(page.locator("#story")).to_contain_text("Get everyone across")
    expect(page.locator("#paper")).to_contain_text("The wolf eats the goat.")
    page.keyboard.press("PageDown")
    expect(page.locator("#words")).to_contain_text("Move 1 of")


@pytest.mark.parametrize("path", ["present?puzzle=maze", "play?puzzle=sudoku"])
def test_browser_zoom_enlarges_the_picture(visit, path):
    page = visit(path, width=1920, height=1080)
    before = page.evaluate(SMALLEST_LABEL)
    zoomed = {"width": 1280, "height": 720, "deviceScaleFactor": 1.5, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
    page.wait_for_function(f"(before) => ({SMALLEST_LABEL})() * devicePixelRatio > 1.3 * before", arg=before)


def test_on_a_phone_the_picture_can_be_read_and_zoomed(visit):
    page = visit("present?puzzle=maze", width=390, height=844, has_touch=True, is_mobile=True)
    assert page.evaluate(SMALLEST_LABEL) >= 11.9
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    press(page, "Zoom in")
    assert page.evaluate(SMALLEST_LABEL) >= 14
    press(page, "Fit")
    assert "picture" not in page.evaluate(OVERFLOW)


def test_explain_starts_blank_and_reveals_one_move_at_a_time(visit):
    page, moves = visit("present?puzzle=sudoku"), pyrunner.explain("sudoku").moves
    expect(page.locator("#words")).to_contain_text("There are 49 moves")
    expect(page.locator("#picture text.answer")).to_have_count(0)
    for key, shown in (("ArrowRight", 1), ("PageDown", 2), ("ArrowDown", 3), ("ArrowLeft", 2), ("PageUp", 1)):
        page.keyboard.press(key)
        expect(page.locator("#picture text.answer")).to_have_count(shown)
        expect(page.locator("#words p")).to_have_text(moves[shown - 1].text)


@pytest.mark.parametrize(("name", "part"), [("maze", ".line"), ("parade", ".coat")])
def test_inside_a_case_the_supposition_stays_in_view_and_looks_unlike_what_is_proven(visit, name, part):
    page = visit(f"present?puzzle={name}")
    page.keyboard.press("PageDown")
    settle(page)
    proven = styles(page, f"#picture .lit > {part}", "stroke", "fill")[0]
    press(page, "Follow the case")
    supposition = page.inner_text("#supposed p")
    assert supposition.startswith("Suppose that")
    (supposed,) = styles(page, f"#picture .supposed.yes > {part}", "stroke", "fill")
    assert supposed != proven
    expect(page.locator("#picture .yes:not(.supposed)")).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(page.locator("#words")).to_contain_text("Step 1 of")
    expect(page.locator("#supposed p")).to_have_text(supposition)
    expect(page.locator("#supposed")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator("#picture .supposed")).to_have_count(0)
    expect(page.locator("#words")).to_contain_text("Move 1 of")


def test_the_language_switch_keeps_the_place_and_lasts(visit):
    page = visit("present?puzzle=liars")
    press(page, "Next →")
    press(page, "Next →")
    page.select_option("#language", "ja")
    for _ in range(2):
        expect(page.locator("#words")).to_contain_text("5手中の2手目")
        expect(page.locator("#words")).to_contain_text("だから、Bはうそつきです。")
        expect(page.locator("#next")).to_have_text("つぎへ →")
        expect(page.locator("#offers")).to_have_text("5人の列")
        page.reload()
    page.select_option("#language", "en")
    expect(page.locator("#words")).to_contain_text("Move 2 of 5")
