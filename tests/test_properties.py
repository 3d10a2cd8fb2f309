"""All the answers of random puzzles, against exhaustive search."""

from itertools import pairwise

import exhaustive
import pytest
from hypothesis import given, settings
from puzzles import load, mazes, rows, rules

import pyrunner
from pyrunner.rules.terms import term


def assert_same_answers(data, allowed=lambda route: True, **options):
    solution = pyrunner.solve(load(data), all=True, **options)
    expected = exhaustive.maze_answers(data, allowed)
    assert [answer.passages for answer in solution.answers] == expected
    assert solution.status == {0: "none", 1: "unique"}.get(len(expected), "multiple")
    walks = exhaustive.maze_walks(data, allowed)
    for answer in solution.answers:
        walk = answer.route, answer.route_passages
        assert answer.is_route
        assert walk in walks
        assert answer.items == {item: exhaustive.total(data, item, *walk) for item in data["items"]}
    assert pyrunner.count(load(data), **options).count == len(expected)
    first = pyrunner.solve(load(data), first=True, **options).answers
    assert len(first) == min(1, len(expected))
    assert all(answer.passages in expected for answer in first)


@given(mazes(plain=True))
def test_mazes_like_the_newspapers(data):
    assert_same_answers(data)


@pytest.mark.long
@settings(max_examples=400)
@given(mazes())
def test_mazes_with_every_feature(data):
    assert_same_answers(data)


@pytest.mark.long
@given(mazes())
def test_step_follows_the_direction_walked(data):
    banned = data["passages"][0]["from"], data["passages"][0]["to"]
    rule = rules(f":- step({term(banned[0])}, {term(banned[1])}).")
    assert_same_answers(data, lambda route: banned not in pairwise(route), with_rules=rule)


def assert_same_liars(data, claims):
    expected = exhaustive.liars_answers(data["people"], data["faces"], claims)
    assert [answer.liars for answer in pyrunner.solve(load(data), all=True).answers] == expected
    if len(expected) > 1:
        certain = pyrunner.solve(load(data)).certain
        assert set(certain.liars) == set.intersection(*map(set, expected))
        assert set(certain.honest) == set(data["people"]).difference(*expected)
        assert sorted(certain.liars + certain.honest + certain.open) == sorted(data["people"])


@given(rows(speaking=False))
def test_rows_that_face(row):
    assert_same_liars(*row)


@settings(max_examples=300)
@given(rows())
def test_rows_that_face_and_speak(row):
    assert_same_liars(*row)
