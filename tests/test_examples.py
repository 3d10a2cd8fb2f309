"""Each bundled puzzle has the answers that its story claims."""

import tomllib

import exhaustive
import pytest

import pyrunner
from pyrunner.puzzles.examples import examples

HEADLINES = {
    "maze": "5 crows.",
    "liars": "B and D lie.",
    "canals": "3 herons.",
    "garden": "9 steps.",
    "knights": "Ada, Cleo and Dev lie.",
    "latin": "An answer with 16 atoms shown.",
    "omairi": "3 猫.",
    "orchard": "4 pears.",
    "postman": "1,450 metres.",
    "vault": "4 steps.",
}


def test_every_example_is_covered():
    assert set(examples()) == {*HEADLINES, "parade"}


@pytest.mark.parametrize("name", HEADLINES)
def test_an_example_has_exactly_one_answer(name, caplog):
    solution = pyrunner.solve(name)
    assert (solution.status, str(solution).splitlines()[0]) == ("unique", HEADLINES[name])
    assert not caplog.messages


@pytest.mark.parametrize("name", ["maze", "canals", "omairi", "orchard", "postman"])
def test_exhaustive_search_agrees(name):
    data = tomllib.loads(examples()[name].read_text(encoding="utf-8"))
    assert [pyrunner.solve(name).answers[0].passages] == exhaustive.maze_answers(data)


def test_the_vault_needs_its_twist():
    assert pyrunner.count("vault", without="key_first").count == 3


def test_the_parade_leaves_two_people_open():
    assert str(pyrunner.solve("parade")).splitlines()[1:4] == [
        "Certainly lying: 花子.",
        "Certainly honest: Mr Sato.",
        "Open: Lee and Old Tom.",
    ]
