"""What a puzzle site offers beside the moves themselves: checks on the way, notes, and small screens."""

import re

import pytest
from browsing import PHONE, centre, choose, drag, measure, place, press, settle, swipe
from playwright.sync_api import expect

import pyrunner

SIDEWAYS = {**PHONE, "width": 667, "height": 375}


def cell(page, row, column):
    return page.locator(f'#picture [aria-label="row {row}, column {column}"]')


def put(page, row, column, *keys):
    page.mouse.click(**centre(page, f"row {row}, column {column}"))
    for key in keys:
        page.keyboard.press(str(key))


def open_cells(page):
    labels = measure(page, "#picture [data-choices]", "(part) => part.getAttribute('aria-label')")
    return [tuple(map(int, re.findall(r"\d+", each))) for each in labels]


def test_check_leaves_blanks_alone_and_lights_a_clash(visit):
    page = visit("play?puzzle=sudoku")
    expect(page.locator("#story")).to_contain_text("from 1 to 9.")
    answer, cells = pyrunner.solve("sudoku").answers[0].atoms, open_cells(page)
    row, column = next((r, c) for r, c in cells if (r, c + 1) in cells)
    value = next(each[-2] for each in answer if each.startswith(f"put({row},{column},"))
    put(page, row, column, value)
    press(page, "Check")
    expect(page.locator("#words")).to_contain_text("No mistakes so far")
    put(page, row, column + 1, value)
    press(page, "Check")
    expect(cell(page, row, column + 1)).to_have_class(re.compile("avoid"))
    assert page.locator("#picture .cited, #picture .avoid").count() > 1
    expect(page.locator("#words")).not_to_contain_text("found 0")


def test_the_last_right_mark_is_greeted_and_stays_so(visit):
    page = visit("play?puzzle=liars")
    place(page, "B").click()
    settle(page)
    expect(page.locator("#words")).to_be_empty()
    place(page, "D").click()
    expect(page.locator("#words")).to_have_text("Correct!")
    page.route("**/api/solved", lambda route: route.fulfill(json={"error": {"text": "not asked"}}))
    page.reload()
    expect(page.locator("#words")).to_have_text("Correct!")
    place(page, "A").click()
    expect(page.locator("#words")).to_be_empty()


def test_pencil_marks_are_only_notes_and_a_value_can_be_ruled_out(visit):
    page = visit("play?puzzle=sudoku")
    (row, column), answer = open_cells(page)[0], pyrunner.solve("sudoku").answers[0].atoms
    value = next(each[-2] for each in answer if each.startswith(f"put({row},{column},"))
    others = [each for each in "123456789" if each != value][:2]
    press(page, "Pencil")
    put(page, row, column, *others)
    press(page, "Check")
    expect(page.locator("#words")).to_contain_text("No mistakes so far")
    press(page, "Pencil")
    put(page, row, column, value, "Delete")
    page.reload()
    expect(cell(page, row, column).locator(".pencilled")).to_have_text(" ".join(others))
    press(page, "Rule out")
    put(page, row, column, value)
    expect(cell(page, row, column).locator(".struck")).to_have_text(value)
    press(page, "Check")
    expect(page.locator("#words")).to_contain_text("cannot be right")


def test_a_logic_grid_has_a_table_to_cross_off_and_clues_to_tick(visit):
    page = visit("play?puzzle=logicgrid")
    page.get_by_role("button", name="red at 1").click()
    page.get_by_role("button", name="red at 3").dblclick()
    page.locator("#paper input").nth(1).check()
    page.reload()
    expect(page.locator("#table button:not(:empty)")).to_have_text(["×", "○"])
    expect(page.locator("#picture text.answer")).to_have_text("red")
    expect(page.locator("#paper input:checked")).to_have_count(1)


def test_a_right_click_gives_a_cross_and_the_page_says_what_a_click_gives(visit):
    page = visit("play?puzzle=akari")
    expect(page.locator("#paper")).to_contain_text("Click once for a lamp, twice for ×")
    for signs in (["×"], []):
        page.locator("#picture [data-atom] .reach").first.click(button="right")
        expect(page.locator("#picture .ghost:not(:empty)")).to_have_text(signs)


def test_a_second_drag_doubles_a_bridge_and_a_third_rubs_it_out(visit):
    page = visit("play?puzzle=hashi")
    r1, c1, r2, c2, _ = re.findall(r"\d+", measure(page, "[data-atom]", "(part) => part.dataset.atom")[0])
    for expected in ("1", "2", "open"):
        drag(page, [f"row {r1}, column {c1}", f"row {r2}, column {c2}"])
        expect(page.locator("[data-atom]").first).to_have_attribute("aria-description", expected)


def test_a_finger_fills_a_row_of_a_nonogram(visit):
    page = visit("play?puzzle=nonogram", **PHONE)
    swipe(page, [f"row 7, column {column} is black" for column in range(1, 11)])
    expect(page.locator("#picture .yes")).to_have_count(10)


def test_no_button_moves_under_a_second_click_and_the_focus_is_kept(visit):
    page = visit("play?puzzle=maze")
    boxes = lambda: measure(page, "#hint, #undo", "(part) => part.getBoundingClientRect().toJSON()")  # noqa: E731
    press(page, "Hint")
    expect(page.get_by_role("button", name="Tell me more")).to_be_visible()
    before = boxes()
    press(page, "Tell me more")
    assert boxes() == before
    page.get_by_role("button", name="Write it in").press("Enter")
    expect(page.locator("#hint")).to_be_focused()


def test_clear_can_be_undone_after_a_reload(visit):
    page = visit("play?puzzle=maze")
    drag(page, ["1", "9", "8"])
    press(page, "Clear")
    page.reload()
    press(page, "Undo")
    expect(page.locator("#picture .yes")).to_have_count(2)


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_on_a_small_screen_the_goal_the_reply_and_the_clues_are_in_sight(visit, screen):
    page = visit("play?puzzle=maze", **screen)
    for name in ("1", "20"):
        expect(place(page, name)).to_be_in_viewport(ratio=0.95)
    press(page, "Check")
    expect(page.locator("#words p")).to_be_in_viewport(ratio=1)
    choose(page, "logicgrid")
    assert measure(page, "#scroller", "(part) => part.clientHeight")[0] >= 150
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]


def test_the_list_has_pictures_and_titles_and_the_address_follows(visit):
    page = visit("play?puzzle=maze")
    page.click("#offers")
    card = page.get_by_role("button", name="Sudoku 2", exact=True)
    card.scroll_into_view_if_needed()
    expect(card.locator("img")).to_be_visible()
    assert not re.search(
        r"\.(txt|toml)", " ".join(measure(page, "#cards button", "(card) => card.lastChild.data"))
    )
    card.click()
    expect(page).to_have_url(re.compile(r"\?puzzle=sudoku/2-small.txt$"))
    expect(visit(page.url.split("/", 3)[3]).locator("#offers")).to_have_text("Sudoku 2")
