"""A pupil plays, in real Chromium."""

import re
from pathlib import Path

import pytest
from browsing import centre, choose, drag, measure, middle, place, press, serving, settle, styles, swipe
from playwright.sync_api import expect
from puzzles import NEWSPAPER_ROUTE

import pyrunner
from pyrunner.rules.asp_folder import rules_folder

ROUTE = NEWSPAPER_ROUTE.split()


def taken(page):
    return page.locator("#picture .yes")


def expect_correct(page):
    press(page, "Check")
    expect(page.locator("#words")).to_contain_text("Correct!")


def test_play_opens_on_the_unsolved_puzzle_with_no_editor_and_no_answer(visit, tmp_path):
    with serving(tmp_path, "maze", "--play") as server:
        assert server.announced.endswith("/play")
        page = visit(at=server)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.reload()
        expect(page.locator("#totals")).to_contain_text("scarecrows 0 of 5")
        assert page.url.endswith("/play?puzzle=maze")
        assert not any(re.search("api/solve|api/explain|monaco", url) for url in asked)
        expect(page.locator("#desk")).to_be_hidden()
        expect(page.locator("#modes")).to_be_hidden()
        expect(taken(page)).to_have_count(0)


def test_the_newspaper_maze_is_clicked_to_the_end_with_its_totals_in_view(visit):
    page = visit("play?puzzle=maze")
    for junction in ROUTE[:2]:
        place(page, junction).click()
    expect(page.locator("#totals span")).to_have_text(["scarecrows 1 of 5", "bales 0 of 10", "crows 2"])
    expect(page.locator("#totals")).to_be_in_viewport()
    for junction in ROUTE[2:]:
        place(page, junction).click()
    expect_correct(page)
    expect(page.locator("#words")).to_contain_text("crows 5")


def test_a_drawn_maze_is_dragged_through_its_cells_to_the_end(visit):
    page, (answer,) = visit("play?puzzle=garden"), pyrunner.solve("garden").answers
    drag(page, answer.route)
    assert sorted(measure(page, "#picture .yes", "(part) => part.dataset.atom")) == sorted(
        f"walked({each})" for each in answer.passages
    )
    expect_correct(page)


def test_a_wall_stops_the_line_and_an_earlier_place_takes_it_back(visit):
    page = visit("play?puzzle=garden")
    for cell, count in (("r1c2", 1), ("r2c2", 2), ("r2c3", 3), ("r1c2", 1), ("r1c3", 1)):
        place(page, cell).click()
        expect(taken(page)).to_have_count(count)


def test_a_round_trip_and_parallel_passages_are_played(visit):
    page = visit("play?puzzle=postman")
    for junction in pyrunner.solve("postman").answers[0].route[1:]:
        place(page, junction).click()
    press(page, "Hint")
    expect(page.locator("#words")).to_contain_text("That is the whole answer")
    choose(page, "canals")
    for number in (1, 5, 7):
        page.locator(f'[data-atom="walked({number})"] .label').click(force=True)
    expect_correct(page)


def test_a_sudoku_is_typed_and_picked_to_the_end(visit):
    page = visit("play?puzzle=sudoku")
    for index, move in enumerate(pyrunner.explain("sudoku").moves):
        row, column, number = re.findall(r"\d", move.conclusions[0])
        page.mouse.click(**centre(page, f"row {row}, column {column}"))
        page.keyboard.press(number) if index % 8 else press(page, number)
    expect(page.locator("#picture text.answer")).to_have_count(49)
    expect_correct(page)
    page.keyboard.press("Delete")
    expect(page.locator("#picture text.answer")).to_have_count(48)


def test_a_slitherlink_is_dragged_and_then_hinted_to_the_end(visit):
    page = visit("play?puzzle=slitherlink")
    drag(page, ["corner (1, 1)", "corner (1, 4)", "corner (2, 4)"])
    expect(taken(page)).to_have_count(4)
    while True:
        press(page, "Hint")
        settle(page)
        if "whole answer" in page.inner_text("#words"):
            break
        press(page, "Tell me more")
        press(page, "Write it in")
    expect_correct(page)


def test_the_liars_are_played_to_the_end_by_keyboard(visit):
    page = visit("play?puzzle=liars")
    page.locator('#picture [tabindex="0"]').focus()
    for key in ("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#picture .role")).to_have_text(["", "liar", "", "liar", ""])
    expect_correct(page)


def test_a_puzzle_with_nothing_to_press_is_typed(visit):
    page = visit("play?puzzle=latin")
    expect(page.locator("#paper")).to_contain_text("Row 1, column 1 is given as 1.")
    page.fill("#typed", " ".join(pyrunner.solve("latin").answers[0].atoms))
    expect_correct(page)


def test_undo_redo_and_a_reload(visit):
    page = visit("play?puzzle=maze")
    drag(page, ROUTE[:4])
    press(page, "Undo")
    page.keyboard.press("ControlOrMeta+z")
    expect(taken(page)).to_have_count(1)
    press(page, "Redo")
    page.reload()
    expect(taken(page)).to_have_count(2)
    place(page, ROUTE[3]).click()
    press(page, "Clear")
    press(page, "Undo")
    expect(taken(page)).to_have_count(3)


def test_a_hint_is_the_nudge_and_then_the_command_lines_move(visit):
    page, hint = visit("play?puzzle=maze"), pyrunner.hint("maze", ROUTE[:4])
    drag(page, ROUTE[:4])
    press(page, "Hint")
    expect(page.locator("#words")).to_have_text(hint.nudge)
    expect(page.locator("#picture .take")).to_have_count(0)
    press(page, "Tell me more")
    expect(page.locator("#words p, #words li")).to_have_text(hint.move.text.split("\n- "))
    (take,), (avoid,) = (
        styles(page, f'#picture .{sort}[aria-label="passage {name}"] .line', "stroke", "strokeDasharray")
        for sort, name in (("take", "12–13"), ("avoid", "11–12"))
    )
    assert all(one != other for one, other in zip(take, avoid, strict=True))


def test_a_mistake_is_marked_as_not_this(visit):
    page = visit("play?puzzle=maze")
    place(page, "2").click()
    press(page, "Hint")
    expect(page.locator("#words")).to_contain_text("It cannot be right that the route takes 1–2.")
    press(page, "Tell me more")
    expect(page.locator("#picture .avoid")).to_have_attribute("aria-label", "passage 1–2")


@pytest.mark.parametrize("is_late", [False, True])
def test_a_verdict_goes_when_the_board_changes(visit, is_late):
    page, held = visit("play?puzzle=liars"), []
    place(page, "B").click()
    place(page, "D").click()
    if is_late:
        page.route("**/api/check", lambda route: held.append(route))
        with page.expect_request("**/api/check"):
            press(page, "Check")
    else:
        expect_correct(page)
    place(page, "A").click()
    for route in held:
        route.continue_()
    assert len(held) == is_late
    settle(page)
    expect(page.locator("#words")).to_be_empty()


def test_a_finger_draws_from_the_tip(visit):
    page = visit("play?puzzle=garden", width=390, height=844, has_touch=True, is_mobile=True)
    place(page, "r1c2").tap()
    swipe(page, ["r1c2", "r2c2", "r3c2"])
    expect(taken(page)).to_have_count(3)


@pytest.mark.parametrize(
    "name", ["akari", "hashi", "masyu", "nonogram/2-small.toml", "numberlink", "nurikabe",
             "river/2-market.toml", "queens/2-finish-it.txt", "logicgrid/2-lunch.toml",
             "alphametic", "magic/2-triangle.toml", "tiling", "jugs", "kakuro", "calcudoku", "killer",
             "fillomino", "hitori", "heyawake", "shikaku", "yajilin"]
)  # fmt: skip
def test_every_classic_is_clicked_to_the_end(visit, name):
    kind, _, file = name.partition("/")
    puzzle = pyrunner.load(kind, *[rules_folder() / "kinds" / kind / "examples" / file] * bool(file))
    page = visit(f"play?puzzle={name}")
    spots = measure(
        page,
        "#picture [data-choices]",
        """(part) => [JSON.parse(part.dataset.choices), "ends" in part.dataset,
                      part.querySelector(".reach").getBoundingClientRect().toJSON()]""",
    )
    (answer,) = pyrunner.solve(puzzle).answers
    for choices, is_line, box in spots:
        for index, (atom, key) in enumerate(choices):
            if atom not in answer.atoms:
                continue
            for _ in range(index + 1 if is_line else 1):
                page.mouse.click(**middle(box))
            if len(choices) > 1 and not is_line:
                press(page, key)
    expect_correct(page)


def test_a_cell_that_a_click_makes_black_is_also_dragged_through(visit):
    page = visit("play?puzzle=yajilin")
    drag(page, ["(1, 1) is black", "(1, 2) is black", "(1, 3) is black"])
    expect(page.locator("#picture .yes[data-ends]")).to_have_count(2)
    place(page, "(1, 4) is black").click()
    expect(taken(page)).to_have_count(3)


def test_a_stray_click_does_not_take_the_pen_from_the_tip(visit):
    page = visit("play?puzzle=maze")
    for junction in ("9", "19", "8"):
        place(page, junction).click()
    expect(taken(page)).to_have_count(2)


def test_a_drag_paints_cells_and_is_undone_as_one(visit):
    page = visit("play?puzzle=nonogram")
    drag(page, ["row 7, column 1 is black", "row 7, column 10 is black"])
    expect(taken(page)).to_have_count(10)
    press(page, "Undo")
    expect(taken(page)).to_have_count(0)


def test_a_value_of_several_words_is_typed_and_a_given_takes_no_key(visit, write):
    write("a.toml", 'kind = "logicgrid"\nlists = { child = ["Mary Ann", "Mary Jo"] }')
    with serving(Path.cwd(), "a.toml") as server:
        page = visit("play", at=server)
        place(page, "row 1, column 1").click()
        page.keyboard.type("mary j")
        expect(page.locator("#picture text.answer")).to_have_text("Mary Jo")
        press(page, "Undo")
        page.locator("#picture text.clue").first.click(force=True)
        page.keyboard.type("m")
        expect(taken(page)).to_have_count(0)


def test_the_pupils_page_says_what_was_changed_in_the_editor(visit):
    editor = visit("?puzzle=maze")
    page = visit("play?puzzle=maze", beside=editor)
    editor.get_by_role("switch", name="reachable").uncheck()
    expect(page.locator("#notice")).to_have_text("Rules that are switched off: reachable.")
