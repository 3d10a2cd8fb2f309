"""A sheet states the rules in force, or it is not written."""

import html
import json
import re
from pathlib import Path

import pytest
from puzzles import rules

import pyrunner
from pyrunner.classroom.worksheets.paper import paper_for
from pyrunner.limits import Limits
from pyrunner.puzzles.registry import RESERVED, shipped_kinds
from pyrunner.rules.asp_folder import rules_folder

MAZE, LIARS = ((rules_folder() / f"{name}.lp").read_text() for name in ("maze", "liars"))
AT_LEAST = MAZE.replace("!= Wanted.", "< Wanted.")
FURTHER = "liar_on(Side, P) :- neighbour(P, Side, Next), liar_on(Side, Next)."


def sheet_of(*puzzles, **options):
    return html.unescape(pyrunner.worksheet(puzzles, **options).sheets)


def test_the_worksheet_keeps_the_answers_for_the_key(cli, write):
    write("a.toml", 'kind = "liars"\ntitle = "<b>"\npeople = ["<i>"]\nfaces = { "<i>" = "left" }')
    assert cli("worksheet", "liars", "canals", "a.toml", "-o", "out").code == 0
    sheet, key = (Path(f"out/{name}.html").read_text(encoding="utf-8") for name in ("worksheet", "key"))
    assert sheet.count("<section") == sheet.count("<svg") == 3
    for words in ("B and D lie", "3 herons", "so B is a liar"):
        assert (words in key, words in sheet) == (True, False)
    assert not any(markup in sheet + key for markup in ("<b>", "<i>", "src=", "href="))


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("canals", ["never passing a place twice", "with an arrow"]),
        ("garden", ["never passing a place twice", "most steps"]),
        ("latin", ["Row 2, column 3 is given as 1.", "Row 4, column 4 is given as 1."]),
        ("liars", ["Left is your left."]),
        ("omairi", ["never passing a place twice", "must pass 茶屋"]),
        (
            "orchard",
            ["never passing a place twice", "at least 7 apples", "at most 8 apples", "at most 1 wasp"],
        ),
        ("parade", ["A liar never faces a way", "what a liar says is false"]),
        ("postman", ["never passing a place twice", "every place", "fewest metres"]),
        ("vault", ["never passing a place twice", "The route may pass the door only after the key."]),
    ],
)
def test_a_bundled_sheet_has_every_rule_that_it_needs(name, needed):
    sheet = sheet_of(name)
    assert [each for each in needed if each not in sheet] == []


def test_a_teachers_rules_take_the_place_of_the_stock_ones():
    text = LIARS.replace(FURTHER, "").replace("{P} faces", "Mind the neighbours:\n%@ here {P} faces")
    sheet = sheet_of("liars", rules=rules(text))
    assert "Mind the neighbours: here D faces the front, so if D is honest" in sheet
    assert not any(words in sheet for words in ("somewhere on it", "{P}", "here P"))


def test_a_deleted_rule_is_not_stated_even_by_a_copied_story(cli, write):
    cli("init", "maze", ".")
    write("maze.lp", re.sub(r"%@ no_revisit.*\n.*\n", "", MAZE))
    sheet = sheet_of("puzzle.toml", time_limit=3)
    assert ("twice" in sheet, "only once" in sheet, "cannot stop at" in sheet) == (False, False, True)
    assert "How many crows" in sheet


def test_a_comment_changes_nothing():
    assert sheet_of("canals", rules=rules(f"% Mine.\n{MAZE}")) == sheet_of("canals")


def test_added_facts_are_on_the_sheet():
    twist = 'liar("B"). shy("C"; "E").\n%@ shy: Shy people are honest.\n:- shy(P), liar(P).'
    assert 'It is given that B is a liar, and shy("C") and shy("E") hold.' in sheet_of(
        "liars", with_rules=rules(twist)
    )
    assert ">77<" in sheet_of("canals", with_rules=rules("passage_item(2, heron, 77)."))


@pytest.mark.parametrize(
    ("puzzle", "option", "text", "words"),
    [
        ("vault", "--with", ":- visited(cellar).", "mine.lp:1: this rule has no sentence"),
        ("vault", "--with", "#minimize { 1, I : walked(I) }.", "mine.lp:1: an objective"),
        ("vault", "--with", "goal(cellar).", "The rules add goal(cellar)"),
        ("liars", "--rules", LIARS.replace(FURTHER, ""), "was changed, but its sentence was not"),
        ("maze", "--rules", AT_LEAST.replace("Wanted", "Target"), "was changed, but its sentence was not"),
        ("liars", "--with", 'liar_on(left, "B").', "mine.lp:1: this changes what"),
    ],
    ids=range(6),
)
def test_rules_that_cannot_be_stated_write_nothing(cli, write, puzzle, option, text, words):
    ran = cli("worksheet", puzzle, option, write("mine.lp", text), "-o", "out")
    assert (ran.code, words in ran.err, Path("out").exists()) == (2, True, False)


def test_a_teachers_own_story_may_stand_for_a_rule_with_no_sentence(cli, write):
    puzzle = 'kind = "liars"\npeople = ["A"]\nfaces = { A = "left" }\nrules = ["bare.lp"]\n'
    write("bare.lp", ":- not liar(_).")
    assert cli("worksheet", write("a.toml", puzzle), "-o", "out").code == 2
    ran = cli("worksheet", write("a.toml", puzzle + 'story = "Someone lies."'), "-o", "out")
    assert (ran.code, "make sure that the story states this" in ran.err) == (0, True)


def test_rules_and_their_facts_are_one_sheet():
    program = "%@ one: {N} has one colour.\n1 { colour(N, C) : hue(C) } 1 :- node(N). #show colour/2."
    sheet = sheet_of(rules(program), rules("node(1..20). hue(red).", "facts.lp"))
    assert sheet.count("<section") == 1
    assert "① has one colour. (① is each of 1 to 20.)" in sheet
    assert "hue(red)" in sheet


def test_a_puzzle_generated_under_other_rules_has_no_stock_story():
    (made,) = pyrunner.generate("liars", rules=rules(LIARS.replace(FURTHER, ""))).puzzles
    assert made.story == ""


def test_a_sheet_says_what_can_be_chosen_and_what_its_constants_are():
    program = """#const n = 2. seat(1..4).
{ sit(S) } :- seat(S), S != 3.
%@ enough: Exactly n seats are taken.
:- #count { S : sit(S) } != n."""
    sheet = sheet_of(rules(program))
    assert "Only these can be chosen: sit(1); sit(2); sit(4)." in sheet
    assert "n is 2." in sheet


def test_a_story_is_left_out_once_an_option_changes_the_puzzle():
    assert "exactly 5 scarecrows" in sheet_of("maze")
    assert "exactly 5 scarecrows" not in sheet_of(pyrunner.load("maze", need={"scarecrow": "6"}))


def test_generated_puzzles_go_straight_onto_sheets():
    assert pyrunner.worksheet(pyrunner.generate("liars", count=2)).sheets.count("<section") == 2


@pytest.mark.parametrize(("size", "notes"), [(12, 0), (13, 1)])
def test_a_row_wraps_only_with_a_note(size, notes):
    people = [f"P{number}" for number in range(size)]
    row = pyrunner.Text(json.dumps({"kind": "liars", "people": people, "faces": {"P0": "left"}}), "row.json")
    assert pyrunner.worksheet(row).sheets.count("It is one row, drawn in parts.") == notes


@pytest.mark.parametrize(
    ("sentence", "explained"),
    [
        ("if A lies then B lies", {"If X then Y"}),
        ("B would say that A lies", {"P would say"}),
        ("B lies", set()),
    ],
)
def test_a_sheet_says_how_to_read_its_sentences(sentence, explained):
    row = pyrunner.Text(
        json.dumps({"kind": "liars", "people": ["A", "B"], "says": {"A": sentence}}), "row.json"
    )
    sheets = pyrunner.worksheet(row).sheets
    assert {each for each in ("If X then Y", "P would say", "X or Y") if each in sheets} == explained


@pytest.mark.parametrize("kind", ["maze", "liars", "queens"])
def test_a_name_that_is_also_a_folder_of_puzzles(cli, kind):
    cli("generate", kind, "--size", 6, "--count", 2, "-o", kind)
    assert cli("worksheet", kind, "-o", "print").code == 0
    assert Path("print/worksheet.html").read_text(encoding="utf-8").count(f"{kind}-0") == 2
    for verb, *rest in (
        ["solve"],
        ["count"],
        ["facts"],
        ["lint"],
        ["hint"],
        ["check", ""],
        ["draw", "-o", "a.svg"],
    ):
        ran = cli(verb, kind, *rest)
        assert (ran.code, f"bundled:{kind}" in ran.err, f"{kind}-01.toml" in ran.err) == (2, True, True), verb
    assert cli(f"bundled:{kind}").code == cli(kind, f"{kind}/{kind}-01.toml").code == 0
    assert cli("worksheet", f"bundled:{kind}", "-o", "other").code == cli("init", kind, "mine").code == 0
    assert f"{kind}-0" not in Path("other/worksheet.html").read_text(encoding="utf-8")
    assert cli("generate", kind, "--size", 6, "-o", "more.toml").code == cli("list").code == 0


def test_a_folder_with_no_puzzle_in_it_hides_no_name(cli):
    for _ in range(2):
        assert cli("worksheet", "liars", "-o", "liars").code == cli("liars").code == 0


JUGS = """#defined jug/2. #defined sort/2. sym("O", 1).
%@ take(J): take {J}
{ take(J) } :- jug(J, _).
%@ ten: The jugs that are taken hold 10.
:- #sum { N, J : take(J), jug(J, N), sym(_, 1) } != 10.
%@ whole: No jug that is taken leaks.
:- take(J), sort(J, leaky).
%@ costly: At most one jug that is taken is of gold.
:- 2 { take(J) : sort(J, gold) }.
#show take/1."""


def jug_sheet(write, picture, facts):
    write("jugs/rules.lp", JUGS)
    write("jugs/picture.lp", picture)
    return sheet_of(write("a.toml", f'kind = "jugs"\nfacts = "{facts}"'))


@pytest.mark.parametrize("story", ["", 'story = "Take 10."'])
def test_a_value_that_the_picture_leaves_out_is_printed(write, story):
    write("jugs/kind.toml", story)
    facts = "jug(a, 7). jug(b, 3). sort(a, gold). sort(b, gold)."
    names = "draw(text(node(J), J, clue)) :- jug(J, _). draw(dot(node(J))) :- sort(J, _)."
    sheet = jug_sheet(write, names, facts)
    assert [each for each in ("jug(a,7)", "jug(b,3)", "sort(a,gold)") if each not in sheet] == []
    assert "sym(" not in sheet
    whole = "draw(text(node(J), (J, N, S), clue)) :- jug(J, N), sort(J, S)."
    assert "It is given" not in jug_sheet(write, whole, facts)


def test_a_constant_that_the_picture_leaves_out_is_printed(write):
    write("jugs/kind.toml", 'story = "Take 10."')
    facts = "#const n = 7. #const m = 3. jug(a, n). jug(b, 3). :- #count { J : take(J) } > m."
    write("jugs/rules.lp", JUGS + facts[facts.index(":-") :])
    write("jugs/picture.lp", "draw(text(node(J), (J, N), clue)) :- jug(J, N).")
    sheet = sheet_of(write("a.toml", f'kind = "jugs"\nfacts = "{facts[: facts.index(":-")]}"'))
    assert ("m is 3." in sheet, "n is 7." in sheet) == (True, False)


def test_regions_that_the_picture_does_not_part_are_printed(cli, write):
    cli("init", "sudoku", "mine")
    write("mine/picture.lp", "draw(square(cell(R, C), white)) :- region(R, C, _).")
    assert "region(1,1," in sheet_of("mine/examples/3-jigsaw.toml")


@pytest.mark.long
@pytest.mark.parametrize("kind", [each for each in shipped_kinds() if each not in RESERVED])
def test_a_shipped_picture_shows_every_value(kind):
    shipped, added_to = (
        paper_for(pyrunner.load(kind), options, Limits())
        for options in ({}, {"with_rules": rules("#defined spare/0.")})
    )
    assert added_to.rules == shipped.rules


@pytest.mark.parametrize(
    "sizes",
    ["(J, T), clue)) :- jug(J, _), T = #sum { N, K : jug(K, N) }", "(J, N \\ 2), clue)) :- jug(J, N)"],
)
def test_values_that_the_picture_only_hints_at_are_printed(write, sizes):
    assert "jug(a,7)" in jug_sheet(write, f"draw(text(node(J), {sizes}.", "jug(a, 7). jug(b, 3).")


def sheet_text(kind, **options):
    return " ".join(paper_for(pyrunner.load(kind), options, Limits()).rules)


def test_a_sheet_drops_only_the_part_of_a_letter_sums_story_whose_rule_is_off():
    text = sheet_text("alphametic", without=["no_leading_zero"])
    assert text.startswith("Find the digits that make this calculation right. Each letter")
    assert "0" not in text


def test_a_rule_that_is_told_case_by_case_has_its_values_in_words():
    text = sheet_text("alphametic", without=["last_column"])
    assert "In column 2 from the right, E + E + the carry gives A" in text
    assert "plus(" not in text


def test_a_story_stops_permitting_what_an_added_rule_may_forbid():
    assert "or none" in sheet_text("fillomino")
    text = sheet_text(
        "fillomino", with_rules=rules("%@ clued: Every block has a clue.\n:- unclued(_, _, _, _).")
    )
    assert "Every block has a clue." in text
    assert "or none" not in text
