"""A published site on a plain file server, in a folder of its own. Most of these run Pyodide."""

import json
import re
import shutil
from pathlib import Path

import pytest
from browsing import PHONE, append, choose, hosting, place, press, rewrite, settle
from playwright.sync_api import expect
from puzzles import NEWSPAPER_ROUTE

import pyrunner
from pyrunner.classroom.course import lessons
from pyrunner.puzzles.fingerprint import fingerprint

ROUTE = NEWSPAPER_ROUTE.split()
BOOT = {"timeout": 180_000}


@pytest.fixture(scope="module")
def host(tmp_path_factory, runtime):
    folder = tmp_path_factory.mktemp("host")
    kinds = [each.name for each in sorted((lessons()[0].folder.parents[1] / "kinds").iterdir())]
    pyrunner.publish([*kinds, "lessons"], folder / "class/edit", edit=True, runtime=runtime)
    with hosting(folder) as server:
        yield server


@pytest.fixture
def unsolved(write):
    """Publishes a site whose runtime cannot be fetched."""

    def publish(what, folder):
        pyrunner.publish(what, folder)
        record = json.loads(Path(folder, "site.json").read_bytes())
        record["runtime"] = {name.rpartition("/")[2]: each for name, each in record["runtime"].items()}
        write(f"{folder}/site.json", json.dumps(record))

    with hosting(Path.cwd()) as server:
        yield publish, server


def marks(page):
    return page.locator("#picture .yes")


def test_with_no_runtime_the_board_is_played_and_the_page_says_why_there_are_no_hints(visit, unsolved):
    publish, server = unsolved
    publish(["maze", "sudoku"], "a")
    page = visit("a/", at=server)
    expect(page.locator("#notice")).to_contain_text("could not be loaded")
    place(page, "9").click()
    expect(marks(page)).to_have_count(1)
    page.select_option("#language", "ja")
    expect(page.locator("#story")).to_contain_text("かかし")
    page.click("#offers")
    page.get_by_role("button", name="数独 2").click()
    page.locator("[data-choices] .reach").first.click()
    page.keyboard.press("3")
    expect(page.locator("#picture .ghost:not(:empty)")).to_have_text("3")
    page.click("#hint")
    expect(page.locator("#words")).to_contain_text("読みこめなかった")


@pytest.mark.parametrize(
    ("first", "later", "is_same"),
    [("a", "b", False), ("a", "a", True), ("7/mod_resource/content/1", "7/mod_resource/content/2", True)],
)
def test_sites_keep_their_work_apart_and_a_republished_one_keeps_it(
    visit, unsolved, write, first, later, is_same
):
    publish, server = unsolved
    puzzle = 'kind = "liars"\npeople = ["A", "B"]\nfaces = { A = "left", B = "left" }\ntitle = "%s"'
    publish(write("row.toml", puzzle % "Old"), first)
    page = visit(f"{first}/", at=server)
    place(page, "A").click()
    page.wait_for_selector("html[data-kept]")
    shutil.rmtree(first)
    publish(["maze", write("row.toml", puzzle % "New")], later)
    page.goto(f"{server.address}{later}/?puzzle={fingerprint(pyrunner.load('row.toml'))}")
    expect(page.locator("#offers")).to_have_text("New")
    expect(place(page, "A")).to_be_visible()
    expect(marks(page)).to_have_count(int(is_same))


def test_a_set_opens_on_its_numbers(visit, unsolved):
    publish, server = unsolved
    pyrunner.generate("sudoku", "week", size=4, count=3)
    publish("week", "a")
    page = visit("a/", at=server)
    expect(page.locator("#cards button")).to_have_text(["1. Sudoku", "2. Sudoku", "3. Sudoku"])
    press(page, "2. Sudoku")
    expect(page).to_have_url(re.compile("puzzle=week/sudoku-02$"))


def test_the_maze_is_finished_by_touch_nothing_is_sent_and_then_no_host_is_needed(visit, runtime, write):
    pyrunner.publish(["maze", "liars"], "class/play", runtime=runtime)
    with hosting(Path.cwd()) as host:
        page = visit("class/play/", at=host, **PHONE)
        press(page, "Hint")
        expect(page.locator("#words")).to_contain_text("on its way")
        expect(page.locator("#words")).to_have_text(pyrunner.hint("maze").nudge, **BOOT)
        for junction in ROUTE[1:]:
            place(page, junction).tap()
        expect(page.locator("#words")).to_have_text("Correct!In all: crows 5.", **BOOT)
        page.wait_for_selector("html[data-kept]")
    assert [each for each in host.asked if not re.fullmatch(r"GET /class/play/[\w./-]*", each)] == []
    page.goto(f"{host.address}class/play/?puzzle=liars&lang=ja&view=edit")
    page.click("#hint")
    expect(page.locator("#words")).to_have_text(pyrunner.hint("liars", lang="ja").nudge, **BOOT)
    expect(page.locator("#desk")).to_be_hidden()


def test_every_kind_is_solved_explained_and_hinted(visit, host):
    page = visit("class/edit/?view=present", at=host)
    page.set_default_timeout(BOOT["timeout"])
    for name in json.loads(page.request.get(f"{host.address}class/edit/site.json").body())["puzzles"]:
        if "/" in name:
            continue
        choose(page, name)
        for button, sign in (
            ("solve", "#picture svg"),
            ("explain", "#next:enabled"),
            ("play", "#check:enabled"),
        ):
            page.click(f"[data-mode={button}]")
            settle(page)
            expect(page.locator(sign)).to_be_visible()
            assert page.inner_text("#trouble") == "", (name, button)
        press(page, "Hint")
        hint = pyrunner.hint(name)
        expect(page.locator("#words")).to_have_text(hint.nudge or str(hint), **BOOT)


def test_an_endless_rule_is_stopped_and_no_edit_is_lost(visit, host):
    page = visit("class/edit/?puzzle=liars", at=host)
    page.get_by_role("link", name="Edit").click()
    expect(page.locator("#verdict")).to_have_text("The only answer", **BOOT)
    page.fill("#question", 'liar("B")')
    press(page, "Why?")
    expect(page.locator("#words")).to_contain_text("B is a liar", **BOOT)
    append(page, "\nn(0). n(X + 1) :- n(X), X >= 0")
    page.keyboard.insert_text(".")
    expect(page.locator("#trouble")).to_contain_text("memory", **BOOT)
    page.keyboard.press("Backspace")
    page.keyboard.insert_text(', X < 3. :- n(3), liar("B").')
    expect(page.locator("#verdict")).to_have_text("No answer", **BOOT)


def test_a_changed_runtime_is_refused(visit, runtime, write):
    pyrunner.publish("liars", "a", runtime=runtime)
    with Path("a/runtime/pyodide.mjs").open("a") as file:
        file.write("\n")
    with hosting(Path.cwd()) as server:
        expect(visit("a/", at=server).locator("#notice")).to_contain_text("could not be loaded")


def test_the_lessons_are_passed(visit, host):
    page = visit("class/edit/lessons.html", at=host)
    press(page, "Check")
    expect(page.locator("#outcome")).to_contain_text("misses a right one", **BOOT)
    for lesson in lessons():
        is_a_kind = isinstance(lesson.reference, str)
        model = (
            lesson.folder.parents[1] / f"{lesson.reference}.lp" if is_a_kind else lesson.folder / "answer.lp"
        )
        page.select_option("#lessons", lesson.name)
        rewrite(page, model.read_text(encoding="utf-8"))
        press(page, "Check")
        expect(page.locator("#outcome .headline")).to_have_text(
            "Your program gives the right answers.", **BOOT
        )
    expect(page.locator("#outcome")).to_contain_text("That is the whole course.")
