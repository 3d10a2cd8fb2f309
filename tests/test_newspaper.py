"""The two published puzzles."""

import subprocess
import sys

import pytest
from puzzles import NEWSPAPER_ROUTE, rules
from records import records

import pyrunner
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.released import RECORDS


def test_the_maze_has_its_published_answer():
    solution = pyrunner.solve("maze")
    assert solution.status == "unique"
    assert solution.answers[0].route == tuple(NEWSPAPER_ROUTE.split())
    assert solution.answers[0].items == {"scarecrow": 5, "bale": 10, "crow": 5}


def test_the_maze_has_its_published_number_of_routes():
    assert pyrunner.count("maze", without="exact_count") == pyrunner.Count(1038, exact=True)


def test_the_liars_have_their_published_answer():
    solution = pyrunner.solve("liars")
    assert solution.status == "unique"
    assert (solution.answers[0].liars, solution.answers[0].honest) == (("B", "D"), ("A", "C", "E"))


@pytest.mark.parametrize(
    ("old", "new", "liars"),
    [
        ("liar_on(Side, P) :- neighbour(P, Side, Next), liar_on(Side, Next).", "", ("A", "C", "D")),
        ("position(P, N), position(Next, N", "position(Next, N), position(P, N", ("A", "D", "E")),
    ],
    ids=["neighbours only", "left as the people see it"],
)
def test_other_readings_give_other_liars(old, new, liars):
    edited = (rules_folder() / "liars.lp").read_text().replace(old, new)
    assert [answer.liars for answer in pyrunner.solve("liars", rules=rules(edited)).answers] == [liars]


@pytest.mark.parametrize("name", ["maze", "liars"])
def test_stock_clingo_finds_exactly_one_answer_set(name):
    command = [sys.executable, "-m", "clingo", "0", str(rules_folder() / f"{name}.lp"), "-"]
    done = subprocess.run(command, input=pyrunner.facts(name), capture_output=True, text=True)
    assert "Models       : 1\n" in done.stdout
    assert done.stderr == ""


@pytest.mark.parametrize("name", ["maze", "liars"])
def test_the_rules_fit_in_eighty_lines(name):
    assert len((rules_folder() / f"{name}.lp").read_text().splitlines()) <= 80


def test_the_shipped_rules_are_recorded_as_released():
    assert RECORDS[0].read_text(encoding="utf-8") == records(), "to release an edit, run tests/records.py"
