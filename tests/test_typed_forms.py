"""Answers as people type or paste them."""

import re

import pytest

import pyrunner

FILLED = "alphametic magic tiling jugs kakuro calcudoku killer fillomino hitori heyawake shikaku sudoku"


@pytest.mark.parametrize("kind", FILLED.split())
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_all_that_solve_prints_can_be_pasted(kind, lang):
    printed = str(pyrunner.solve(kind, lang=lang)).replace("\n", "\r\n")
    assert pyrunner.check(kind, printed, lang=lang).correct


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [("alphametic", "A is 8", "A is 7"), ("alphametic", "1980", "1970"), ("shikaku", "4 | 2", "4   2")],
)
def test_a_change_to_any_part_of_what_is_pasted_is_seen(kind, right, wrong):
    printed = str(pyrunner.solve(kind))
    assert right in printed
    assert not pyrunner.check(kind, printed.replace(right, wrong)).correct


@pytest.mark.parametrize(
    ("kind", "typed", "same"),
    [
        ("kakuro", "(3, 2) is 1", "put(3,2,1)"),
        ("kakuro", "r3c2=1", "put(3,2,1)"),
        ("kakuro", "（３，２）＝１", "put(3,2,1)"),
        ("alphametic", "a=8", 'digit("A",8)'),
        ("river", "farmer and goat are in the boat on trip 1", "cross(1,farmer) cross(1,goat)"),
        ("hitori", "row 3, column 1 is black", "black(3,1)"),
        ("hitori", "(3, 1) and (5, 1) are black", "black(3,1) black(5,1)"),
        ("hitori", "(3,1), (5,1)", "black(3,1) black(5,1)"),
        ("hitori", "（３，１）（１，１）", "black(3,1) black(1,1)"),
        ("hitori", "r3c1, r5c1", "black(3,1) black(5,1)"),
        ("yajilin", "the loop joins (1, 2) to (1, 1)", "link(1,1,1,2)"),
        ("shikaku", "not wall(2,1,1,1)", "not wall(1,1,2,1)"),
        ("jugs", "bucket to cup, cup into pot", "pour(1,bucket,cup) pour(2,cup,pot)"),
        ("jugs", "step 1 pours bucket into cup", "pour(1,bucket,cup)"),
        ("shikaku", "ab..../a...../....../....../....../......", "wall(1,1,1,2) not wall(1,1,2,1)"),
    ],
)
def test_a_natural_form_says_what_the_atoms_say(cli, kind, typed, same):
    one, other, empty = (cli("check", kind, each, "--so-far", "--json").json for each in (typed, same, ""))
    assert one == other != empty


@pytest.mark.parametrize("kind", ["yajilin", "masyu", "slitherlink", "hashi", "numberlink", "shikaku"])
def test_each_line_of_an_answer_can_be_named_from_its_other_end(kind):
    atoms = " ".join(pyrunner.solve(kind).answers[0].atoms)
    turned = re.sub(r"\((\d+,\d+),(\d+,\d+)", r"(\2,\1", atoms)
    assert turned != atoms and pyrunner.check(kind, turned).correct


def test_a_line_that_has_a_direction_is_not_turned(write):
    write("ways/rules.lp", "{ go(1,1,1,2;  1,2,1,1;  1,2,1,3) }.  :- not go(1,2,1,3).  #show go/4.")
    write(
        "ways/picture.lp",
        "way(1,2;  2,1;  2,3).  draw(dot(cell(1, 1..3)))."
        " play(go(1,A,1,B), between(cell(1,A), cell(1,B)), A) :- way(A, B).",
    )
    assert pyrunner.check("ways", "go(1,2,1,3)").correct
    assert not pyrunner.check("ways", "go(1,3,1,2)").correct


def test_jugs_keep_the_names_that_they_were_written_with(cli):
    typed = "bucket→cup cup→pot bucket→cup cup→pot pot→bucket"
    assert cli("check", "jugs", typed, "--lang", "ja").code == 0


def test_an_x_in_an_answer_is_times(write):
    assert pyrunner.check(
        write("a.toml", 'kind = "alphametic"\nequation = "AB × 9 = AAA"'), "37x9=333"
    ).correct


def test_a_first_row_of_blocks_is_no_title(write):
    puzzle = write("a.toml", 'kind = "shikaku"\ngrid = "2.2./.4.."')
    assert pyrunner.check(puzzle, "AABB\nCCCC").correct


def test_0_is_an_empty_cell_of_a_fillomino(write):
    assert pyrunner.check(write("a.toml", 'kind = "fillomino"\ngrid = "3 0 0"'), "3 3 3").correct


def test_blocks_are_typed_as_letters():
    assert pyrunner.check("shikaku", "abbccd/abbeed/afffgg/afffhh/afffhh/aiiiii").correct
    assert not pyrunner.check("shikaku", "abbccd/abbccd/afffgg/afffhh/afffhh/aiiiii").correct


@pytest.mark.parametrize(
    ("kind", "typed", "words"),
    [
        ("shikaku", "644222/644222/699922/699944/699944/655555", "a letter of its own"),
        ("shikaku", ". | . 4\n--+--", "line 1: the drawing must have 6 rows of 6 cells"),
        ("kakuro", "r1c1=1", r'"1" at \(1, 1\), where it cannot be written'),
        ("jugs", "bucket to cupp", 'no step. Did you mean "bucket→cup"'),
        ("hitori", "(9, 1)", r"\(9, 1\), which cannot be marked"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_mend(kind, typed, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.check(kind, typed)


def test_a_letter_in_several_places_is_left_only_once(cli):
    assert cli("check", "alphametic", "S=1", "--so-far", "--json").json["left"] == 3
