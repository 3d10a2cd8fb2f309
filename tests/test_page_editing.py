"""An author edits, in real Chromium. Nothing is lost, or changed behind their back."""

import json
import shlex
import zipfile
from pathlib import Path

import pytest
from browsing import HOSTILE, append, choose, download, marked_lines, place, press, rewrite, serving, settle
from playwright.sync_api import expect

from pyrunner.puzzles.examples import examples
from pyrunner.rules.asp_folder import rules_folder

OWN_FILES = {
    "walk.toml": 'kind = "maze"\nrules = [\n  "more/twist.lp",\n]\n'
    'start = "a"\ngoal = "d"\npassages = "ways.csv"\n',
    "ways.csv": "from,to\na,b\nb,d\na,c\nc,d\n",
    "more/twist.lp": '#include "shared.lp".\n',
    "more/shared.lp": "%@ not_b: The route avoids b.\n:- visited(b).\n",
    "pick.lp": "#const n = 2.\n1 { p(1..n) } 1.\n",
}


@pytest.fixture
def own(write):
    for name, text in OWN_FILES.items():
        write(name, text)
    return Path.cwd()


def expect_verdict(page, text):
    expect(page.locator("#verdict")).to_have_text(text)


def test_users_text_stays_text(visit):
    page = visit()
    expect(page.locator("#story")).to_have_text(HOSTILE)
    expect(page.locator("#words")).to_contain_text(f"{HOSTILE} lies.")
    assert page.locator("img").count() == 0


def test_an_edit_changes_the_answer_says_why_and_survives_a_reload(visit):
    page = visit("?puzzle=maze")
    append(page, ":- visited(15).")
    expect_verdict(page, "No answer")
    expect(page.locator("#words")).to_contain_text("Lost: 5 crows")
    expect(page.locator("#words")).to_contain_text("These cannot all hold")
    page.reload()
    expect_verdict(page, "No answer")
    assert download(page).read_text().endswith(":- visited(15).")
    press(page, "Reset")
    expect_verdict(page, "The only answer")


def test_a_folder_kind_has_a_tab_for_each_file_and_its_picture_redraws(visit):
    page = visit("?puzzle=sudoku")
    assert {"rules.lp", "kind.toml", "picture.lp", "generate.lp", "1-easy.txt"} <= set(
        page.locator("#tabs button").all_inner_texts()
    )
    append(page, "draw(square(cell(R, R), pink)) :- row(R).", "picture.lp")
    expect(page.locator('#picture [fill="#ffc0cb"]')).to_have_count(9)
    append(page, "draw(sqare(cell(1, 1), red)).")
    expect(page.locator("#problems")).to_contain_text("Did you mean square")


def test_a_switch_in_an_older_tab_keeps_the_edits_of_a_newer_one(visit):
    older = visit("?puzzle=maze")
    newer = visit("?puzzle=maze", beside=older)
    append(newer, "% Mine.")
    older.get_by_role("switch", name="reachable").uncheck()
    newer.reload()
    for page in (newer, older):
        expect_verdict(page, "8 answers")
        assert download(page).read_text().endswith("% Mine.")


def test_a_download_is_the_file_as_it_is(visit):
    page = visit("?puzzle=vault")
    press(page, "vault.toml")
    assert download(page).read_text() == examples()["vault"].read_text()


@pytest.mark.parametrize(
    ("arguments", "tab", "added", "switch"),
    [
        ("vault", "maze.lp", "% Mine.", None),
        ("maze --need bale=9..10", "maze.lp", ":- walked(1), walked(2).", "reachable"),
        ("walk.toml", "ways.csv", "a,d", None),
        ("sudoku", "rules.lp", ":- put(1, 6, 8).", None),
        ("pick.lp more/shared.lp -c n=5", "pick.lp", ":- p(1).", None),
    ],
)
def test_download_all_means_what_the_page_showed(visit, own, cli, monkeypatch, arguments, tab, added, switch):
    with serving(own, *arguments.split()) as server:
        page = visit(at=server)
        append(page, added, tab)
        if switch:
            page.get_by_role("switch", name=switch).uncheck()
        settle(page)
        verdict = page.inner_text("#verdict")
        zipfile.ZipFile(download(page, "Download all")).extractall("saved")
    monkeypatch.chdir("saved")
    assert next(Path().rglob(tab)).read_text().endswith(added)
    count = len(cli(*shlex.split(Path("command.txt").read_text())[1:], "--all", "--json").json["answers"])
    assert verdict == {0: "No answer", 1: "The only answer"}.get(count, f"{count} answers")


def test_a_puzzle_that_names_other_files_can_be_edited(visit, own):
    with serving(own, "walk.toml") as server:
        page = visit(at=server)
        append(page, 'title = "Mine"', "walk.toml")
        settle(page)
        expect_verdict(page, "The only answer")
        append(page, "a,d", "ways.csv")
        expect_verdict(page, "2 answers")
        append(page, ":- visited(c).", "shared.lp")
        expect_verdict(page, "The only answer")
        press(page, "twist.lp")
        assert download(page).read_text() == OWN_FILES["more/twist.lp"]


def test_solve_solves_and_the_page_outlives_its_server(visit, tmp_path):
    with serving(tmp_path) as server:
        page = visit(at=server)
        with page.expect_request("**/api/solve"):
            press(page, "Solve")
        expect_verdict(page, "The only answer")
    press(page, "Solve")
    expect(page.locator("#trouble")).to_contain_text("not answering")
    expect_verdict(page, "Not solved")
    page.get_by_role("switch", name="reachable").uncheck()
    with serving(tmp_path, port=server.port):
        expect_verdict(page, "8 answers")
        expect(page.locator("#trouble")).to_be_empty()
        expect(page.locator("#picture")).to_have_css("opacity", "1")
    with serving(tmp_path, "maze", "--goal", "19", port=server.port):
        press(page, "Solve")
        expect(page.locator("#trouble")).to_contain_text("Reload the page")


def test_a_kept_typo_shows_nothing_of_another_puzzle_and_no_old_verdict(visit):
    page = visit("?puzzle=liars")
    append(page, ":- lair(P)")
    expect(page.locator("#problems")).to_contain_text("a full stop is missing")
    press(page, "Solve")
    expect_verdict(page, "Not solved")
    choose(page, "maze")
    choose(page, "liars")
    expect_verdict(page, "Not solved")
    expect(page.locator("#story")).to_contain_text("Who lies?")
    expect(page.get_by_role("switch", name="reachable")).to_have_count(0)
    append(page, ".")
    expect(page.locator("#problems")).to_contain_text("Did you mean liar?")
    assert marked_lines(page, "doubt") == [(rules_folder() / "liars.lp").read_text().count("\n") + 1]


def test_without_counts_although_the_puzzle_was_opened_before(visit, tmp_path):
    with serving(tmp_path, "maze") as server:
        page = visit(at=server)
        append(page, "% Mine.")
        page.get_by_role("switch", name="ends").uncheck()
    with serving(tmp_path, "maze", "--without", "reachable", port=server.port):
        page.reload()
        expect_verdict(page, "8 answers")
        assert download(page).read_text().endswith("% Mine.")


def test_a_constant_from_the_command_line_is_shown_and_gives_way_to_an_edit(visit, own):
    with serving(own, "pick.lp", "-c", "n=5") as server:
        page = visit(at=server)
        expect_verdict(page, "5 answers")
        expect(page.locator("#arguments")).to_contain_text("-c n=5")
        rewrite(page, OWN_FILES["pick.lp"].replace("2", "3"))
        expect_verdict(page, "3 answers")
        expect(page.locator("#arguments")).to_be_hidden()


def test_all_that_the_terminal_would_say_reaches_the_page(visit, write):
    write("many.lp", "n(1..60). 1 { p(X) : n(X) } 1.")
    with serving(Path.cwd(), "many.lp") as server:
        page = visit(at=server)
        expect_verdict(page, "The first 30 answers; there may be more")
        expect(page.locator("#words .plain")).to_have_count(1)
        expect(page.locator("#words .plain")).to_contain_text("n(60)")
        append(page, "#minimize { X + 6 : p(X) }.")
        expect_verdict(page, "The only best answer")
        expect(page.locator("#words")).to_contain_text("Cost: 7")
        choose(page, "parade")
        expect(page.locator("#words")).to_contain_text("Certainly honest: Mr Sato")
        press(page, "parade.toml")
        rewrite(page, 'kind = "liars"\npeople = ["Mill", "MILL."]')
        expect(page.locator("#problems")).to_contain_text("look alike")


@pytest.mark.parametrize(
    ("name", "tab", "added"),
    [
        ("vault", "vault.toml", 'gold = "lots"'),
        ("vault", "vault.toml", "= 3"),
        ("sudoku", "1-easy.txt", "1 2"),
    ],
)
def test_a_mistake_in_a_puzzles_text_marks_its_line(visit, name, tab, added):
    page = visit(f"?puzzle={name}")
    append(page, added, tab)
    assert marked_lines(page, "problem") == [download(page).read_text().count("\n") + 1]


def test_switching_reachable_off_shows_detached_loops_and_why(visit):
    page = visit("?puzzle=maze")
    page.get_by_role("switch", name="reachable").uncheck()
    expect_verdict(page, "8 answers")
    line = (rules_folder() / "maze.lp").read_text().split("\n").index(":- visited(J), not reached(J).") + 1
    loops = 0
    for _ in range(8):
        if page.locator("#picture .line[stroke-dasharray]").count():
            loops += 1
            page.locator("#words .line", has_text="reachable").click()
            assert marked_lines(page, "cited") == [line]
        page.click("#later")
    assert loops == 7


def test_the_page_recovers_from_an_endless_program(visit):
    page = visit()
    append(page, "n(0). n(X + 1) :- n(X).")
    expect_verdict(page, "Stopped")
    expect(page.locator("#words")).to_contain_text("nothing bounds X")
    press(page, "Reset")
    expect_verdict(page, "The only answer")


def test_the_puzzles_text_can_be_edited_at_phone_width(visit):
    page = visit("?puzzle=liars", width=390, height=844)
    append(page, '[says]\nA = "I am a liar"', "liars.toml")
    expect_verdict(page, "No answer")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize(("added", "without"), [(":- visited(15).", []), ("", ["reachable"])])
def test_edits_that_the_first_release_kept_open_although_the_shipped_rules_changed(visit, added, without):
    ((key, value),) = json.loads((Path(__file__).parent / "released/1/browser.json").read_text()).items()
    page, edits = visit(), json.loads(value) | {"without": without}
    edits["rules"][0]["text"] += added
    page.evaluate("(entry) => localStorage.setItem(...entry)", [key, json.dumps(edits)])
    choose(page, "maze")
    expect_verdict(page, "No answer" if added else "8 answers")
    shipped = (rules_folder() / "maze.lp").read_text()
    assert download(page).read_text() == (edits["rules"][0]["text"] if added else shipped)
    press(page, "Reset")
    page.reload()
    expect_verdict(page, "The only answer")


def test_a_kinds_examples_share_the_edits_of_its_rules(visit):
    page = visit("?puzzle=sudoku")
    append(page, ":- put(1, 1, _).")
    choose(page, "sudoku/2-small.txt")
    expect_verdict(page, "No answer")


def test_an_edit_of_a_file_that_changed_on_disk_can_still_be_downloaded(visit, own, write):
    with serving(own, "pick.lp") as server:
        page = visit(at=server)
        append(page, "% Mine.")
    write("pick.lp", "{ q }.")
    with serving(own, "pick.lp", port=server.port):
        page.reload()
        assert download(page, "Download my edit").read_text() == OWN_FILES["pick.lp"] + "% Mine."
        assert download(page).read_text() == "{ q }."


def test_marks_do_not_move_to_other_passages_when_the_puzzle_is_edited(visit, own):
    with serving(own, "walk.toml") as server:
        page = visit(at=server)
        press(page, "Play")
        place(page, "b").click()
        press(page, "ways.csv")
        for text, count in (("from,to\na,c\nc,d\na,b\nb,d\n", 0), (OWN_FILES["ways.csv"], 1)):
            rewrite(page, text)
            expect(page.locator("#picture .yes")).to_have_count(count)


@pytest.mark.parametrize(
    ("arguments", "tab"), [(["pick.lp"], None), (["liars", "--with", "pick.lp"], "pick.lp"), (["mine"], None)]
)
def test_two_folders_with_the_same_files_keep_their_work_apart(visit, write, arguments, tab):
    for folder in "ab":
        write(f"{folder}/pick.lp", OWN_FILES["pick.lp"])
        write(f"{folder}/mine/rules.lp", OWN_FILES["pick.lp"])
    with serving("a", *arguments) as server:
        page = visit(at=server)
        append(page, "% From a.", tab)
    for folder, is_edited in (("b", False), ("a", True)):
        with serving(folder, *arguments, port=server.port):
            page.reload()
            settle(page)
            assert page.locator("#tabs .edited").count() == is_edited
            append(page, "% More.", tab)
            press(page, "Reset")


def test_what_the_second_release_kept_opens_and_can_be_reset(visit):
    release = Path(__file__).parent / "released/2"
    with serving(release / "stored/init-liars", "puzzle.toml") as server:
        page = visit(at=server)
        page.evaluate(
            "(kept) => Object.assign(localStorage, kept)", json.loads((release / "browser.json").read_text())
        )
        page.reload()
        assert download(page).read_text().endswith("% My note.")
        expect(page.get_by_role("switch", name="liar_facing")).not_to_be_checked()
        press(page, "Play")
        expect(page.locator("#picture [data-atom].yes")).to_have_count(1)
        press(page, "Reset")
        page.reload()
        assert "My note" not in download(page).read_text()
        choose(page, "maze")
        assert download(page).read_text().endswith(":- visited(15).")
    with serving(release / "stored", "kind-own", port=server.port):
        assert download(visit(at=server, beside=page)).read_text().endswith(":- put(1, 1, 1).")


def test_a_change_in_another_tab_turns_back_to_the_first_answer(visit):
    page = visit("?puzzle=maze")
    page.get_by_role("switch", name="reachable").uncheck()
    expect_verdict(page, "8 answers")
    page.click("#earlier")
    expect(page.locator("#page")).to_have_text("8 of 8")
    visit("?puzzle=maze", beside=page).get_by_role("switch", name="reachable").check()
    expect_verdict(page, "The only answer")
    expect(page.locator("#words .headline")).to_contain_text("5 crows")


def test_an_original_rule_is_lit_where_it_stands_now(visit, write):
    write("a.lp", "{ a }.\n%@ no_a: Not a.\n:- a.\n")
    with serving(Path.cwd(), "a.lp") as server:
        page = visit(at=server)
        rewrite(page, "% One.\n% Two.\n{ a }.\n%@ no_a: Not a.\n:- a.\n:- not a.")
        page.get_by_role("switch", name="no_a").uncheck()
        page.locator("#words .line", has_text="no_a").click()
        assert marked_lines(page, "cited") == [5]


def test_nothing_is_typed_for_the_author(visit):
    page = visit("?puzzle=liars")
    append(page, "", "liars.toml")
    page.keyboard.type('[says]\nA = ["(B lies')
    assert download(page).read_text().endswith('[says]\nA = ["(B lies')


def test_an_error_leaves_room_to_edit_in_a_small_window(visit):
    page = visit("?puzzle=maze", width=640, height=400)
    append(page, ":- visted(15)")
    expect_verdict(page, "Not solved")
    expect(page.locator("#problems")).to_contain_text("full stop")
    assert page.locator("#editor").bounding_box()["height"] > 100
