"""Drawings with several goals, and amounts with decimals."""

import json
from decimal import Decimal
from pathlib import Path

import pytest
from puzzles import load, rules

import pyrunner

TWO_GOALS = """
o---o---o---o
| S     | G |
o   o   o   o
|         G |
o---o---o---o
"""
ROADS = "from,to,km\na,b,0.4\nb,c,1.25\na,c,2\n"


def drawn(text, **more):
    return load({"kind": "maze", "map": text, **more})


def roads(tmp_path, text=ROADS, **need):
    (tmp_path / "roads.csv").write_text(text, encoding="utf-8")
    return pyrunner.load(tmp_path / "roads.csv", start="a", goal="c", need=need)


def test_a_route_ends_at_the_first_goal_that_it_comes_to():
    assert [answer.route for answer in pyrunner.solve(drawn(TWO_GOALS), all=True).answers] == [
        ("r1c1", "r1c2", "r2c2", "r2c3"),
        ("r1c1", "r2c1", "r2c2", "r2c3"),
    ]


def test_each_goal_can_be_the_end():
    puzzle = drawn("G.S..G")
    assert [answer.route[-1] for answer in pyrunner.solve(puzzle).answers] == ["r1c1", "r1c6"]
    assert all(answer.is_route for answer in pyrunner.solve(puzzle).answers)
    assert pyrunner.solve(drawn("G.S..G", items={"steps": "fewest"})).cost == (2,)
    assert pyrunner.solve(drawn("G.S..G", items={"steps": "most"})).answers[0].route[-1] == "r1c6"
    assert pyrunner.count(drawn("G.S..G", goal="r1c6")).count == 1
    assert str(pyrunner.draw(puzzle)).count(">G<") == 2


@pytest.mark.parametrize(
    ("route", "broken"),
    [
        ("r1c1 r2c1 r2c2 r2c3", set()),
        ("r1c1 r2c1 r2c2", {"any_goal", "no_dead_end"}),
        ("r1c1 r2c1 r2c2 r2c3 r1c3", {"any_goal", "ends"}),
    ],
)
def test_a_typed_route_is_held_to_one_goal(route, broken):
    assert {each.rule for each in pyrunner.check(drawn(TWO_GOALS), route).broken} == broken


def test_decimals_are_exact(tmp_path):
    puzzle = roads(tmp_path, "from,to,km\na,b,0.1\nb,c,0.2\na,c,0.31\n", km="0.3")
    (answer,) = pyrunner.solve(puzzle).answers
    assert answer.items == {"km": Decimal("0.3")}
    assert json.dumps(answer.to_json()["items"]) == '{"km": 0.3}'
    assert "need(km, 30)." in pyrunner.facts(puzzle)


@pytest.mark.parametrize(
    ("need", "count"), [("..1.65", 1), ("..1.649", 0), ("1.7..", 1), ("1..2", 2), (2.0, 1)]
)
def test_a_bound_may_have_more_decimals_than_the_amounts(tmp_path, need, count):
    assert pyrunner.count(roads(tmp_path, km=need)).count == count


def test_decimals_are_printed_as_given(tmp_path):
    assert str(pyrunner.solve(roads(tmp_path, km="fewest"))).startswith("1.65 km.")
    exact = roads(tmp_path, km="1.65")
    assert "exactly 1.65 km: found 2." in str(pyrunner.check(exact, "a c"))
    assert "165" not in str(pyrunner.explain(exact)) + str(pyrunner.hint(exact))
    assert all(f">{each}<" in str(pyrunner.draw(exact)) for each in ("0.4", "1.25", "2"))


def test_amounts_that_rules_add_are_in_the_same_unit(tmp_path):
    solution = pyrunner.solve(roads(tmp_path, km="fewest"), with_rules=rules("junction_item(b, km, 10)."))
    assert solution.answers[0].items == {"km": Decimal("1.75")}


@pytest.mark.parametrize(
    "text",
    [
        "from;to;km\na;b;0,4\nb;c;1,250\na;c;2\n",
        "from,to,km\na,b,.40\nb,c,1.250\na,c,2.000\n",
        "from,to,km\na,b,０．４\nb,c,１．２５\na,c,２\n",
    ],
)
def test_decimals_as_spreadsheets_save_them(tmp_path, text):
    assert pyrunner.solve(roads(tmp_path, text, km="fewest")).answers[0].items == {"km": Decimal("1.65")}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('from,to,km\na,c,"1,250"\n', "1250 or 1,2500"),
        ("from;to;km\na;c;1.250\n", "1250 or 1.2500"),
        ("from,to,km\na,c,3.3333333333333\n", "Round them to 8 decimal places"),
        ("from,to,km\na,c,2.88E+01\n", "in plain digits"),
        ("from,to,km\na,c,-0.5\n", "0 or more"),
    ],
)
def test_amounts_that_could_be_misread_are_refused(tmp_path, text, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        roads(tmp_path, text, km="fewest")


def test_a_column_that_is_too_fine_is_left_out_unless_it_is_asked_about(tmp_path, caplog):
    assert pyrunner.count(roads(tmp_path, "from,to,latitude\na,c,35.123456789012\n")).count == 1
    assert "The column is left out." in caplog.text


@pytest.mark.parametrize("row", ["GS.G", "GS>G"])
@pytest.mark.parametrize("more", [{}, {"visit": ["r1c3"], "items": {"steps": "1..9"}}])
def test_a_sheet_with_several_goals_does_not_call_each_an_end(row, more):
    sheet = pyrunner.worksheet([drawn(row, **more)]).sheets
    assert "from cell to cell, never passing a place twice" in sheet
    assert "Any G will do" in sheet
    assert "one of its ends" not in sheet


def test_a_csv_file_can_be_printed(cli, write):
    question = ("--start", "a", "--goal", "c", "--need", "km=fewest")
    assert cli("worksheet", write("roads.csv", ROADS), *question, "-o", ".").code == 0
    assert "1.65 km" in Path("key.html").read_text(encoding="utf-8")
