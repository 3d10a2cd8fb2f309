"""Several puzzles to a page, and links to a published site."""

import html
import json
import re
from pathlib import Path

import pytest
import segno

import pyrunner
from pyrunner.errors import PuzzleError
from pyrunner.puzzles.fingerprint import fingerprint


def row(title="Row", people=("A", "B"), **more):
    says = dict.fromkeys(people, f"{people[0]} and {people[1]} are both liars") | {people[1]: "I am honest"}
    puzzle = {"kind": "liars", "title": title, "people": people, "says": says, **more}
    return pyrunner.Text(json.dumps(puzzle), "row.json")


def counts(sheets):
    return [each.count("<article") or 1 for each in sheets.split("<section")[1:]]


@pytest.mark.parametrize(("per_page", "pages"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])])
def test_small_puzzles_share_pages_and_their_story(per_page, pages):
    made = pyrunner.worksheet(pyrunner.generate("sudoku", size=4, count=7), per_page=per_page)
    assert counts(made.sheets) == pages
    assert made.sheets.count("Fill each empty cell") == len(pages)


def test_the_sheet_and_the_key_number_puzzles_alike():
    made = pyrunner.worksheet(["knights", "maze", "liars", "garden"], per_page=4)
    titles = re.findall(r"<header><h[12]>(.*?)</h", made.sheets)
    assert [each[:3] for each in titles] == ["(1)", "(2)", "(3)", "(4)"]
    assert re.findall("<h1>Key: (.*?)</h1>", made.key) == titles


def test_what_differs_stays_with_its_puzzle():
    sheets = pyrunner.worksheet([row(story="<b>One."), row(story="Two.")], per_page=2).sheets
    top, first, second = sheets.split("<article>")
    assert "either honest or a liar" in top and "either honest or a liar" not in first + second
    assert "&lt;b&gt;One." in first and "Two." in second and "One." not in top + second


def test_a_large_puzzle_gets_more_room():
    assert counts(pyrunner.worksheet(["maze", "maze", "liars", "liars"], per_page=6).sheets)[0] == 1
    assert pyrunner.worksheet(["knights"] * 2, per_page=6).sheets.count('class="row"') == 2


def test_languages_do_not_share_a_page():
    assert counts(pyrunner.worksheet([row(), row(language="ja")], per_page=2).sheets) == [1, 1]


@pytest.mark.parametrize("per_page", [0, 3, "2", 2.0, True])
def test_other_counts_are_refused(per_page):
    with pytest.raises(PuzzleError, match="Give 1, 2, 4 or 6"):
        pyrunner.worksheet("liars", per_page=per_page)


def test_bubbles_that_cannot_be_large_enough_get_a_warning(cli):
    people = [f"{letter}{'n' * 30}" for letter in "ABCD"]
    says = {people[0]: f"{people[1]} is a liar"}
    Path("long.json").write_text(json.dumps({"kind": "liars", "people": people, "says": says}))
    assert "less than 10 pt" in cli("worksheet", "long.json", "-o", "long").err
    assert "less than 10 pt" not in cli("worksheet", "knights", "-o", "short").err


@pytest.mark.parametrize(
    ("site", "address"),
    [
        ("https://example.org/class/", "https://example.org/class/?puzzle={}"),
        (
            "http://example.org:81/index.html?a=%2B+&b#c",
            "http://example.org:81/index.html?a=%2B+&b&puzzle={}#c",
        ),
        ("https://example.org/?puzzle=old&lang=ja", "https://example.org/?lang=ja&puzzle={}"),
        ("https://例え.example/組 <b>/", "https://xn--r8jz45g.example/%E7%B5%84%20%3Cb%3E/?puzzle={}"),
    ],
)
@pytest.mark.parametrize("per_page", [1, 2])
def test_each_puzzle_has_its_address_and_its_code(site, address, per_page):
    puzzles = [pyrunner.load("liars"), pyrunner.load("knights")]
    made = pyrunner.worksheet(puzzles, link=site, per_page=per_page)
    wanted = [address.format(fingerprint(each)) for each in puzzles]
    assert list(map(html.unescape, re.findall('class="address">(.*?)<', made.sheets))) == wanted
    drawn = [re.findall(' d="(.*?)"', each)[-1] for each in re.findall('class="qr".*', made.sheets)]
    assert drawn == [re.search(' d="(.*?)"', segno.make_qr(each, "m").svg_inline())[1] for each in wanted]
    assert "puzzle=" not in made.key


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org/class",
        "site/index.html",
        "ftp://example.org",
        "https:///a",
        "http://a b/",
        "http://[",
        "http://a:x",
    ],
)
def test_a_link_must_be_a_web_address(cli, url):
    run = cli("worksheet", "liars", "-o", "out", "--link", url)
    assert run.code == 2 and "not a web address" in run.err and "https://example.org/class/" in run.err
    assert not Path("out").exists()


def test_a_link_must_fit_a_code():
    with pytest.raises(PuzzleError, match="at most 300"):
        pyrunner.worksheet("liars", link="https://example.org/" + "a" * 300)
