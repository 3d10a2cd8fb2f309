"""Each named rule, on a tiny puzzle that goes wrong without it."""

import re

import pytest
from puzzles import load, maze, row, rules

import pyrunner
from pyrunner.rules.asp_folder import rules_folder

SAYS = {"kind": "liars", "people": ["A", "B"], "says": {"A": "B is a liar"}}

# The rule, a puzzle, its answers, and the wrong answers that only this rule keeps out.
CASES = [
    ("ends", maze("1-2"), [(1,)], [()]),
    ("ends", maze("1-2 1-2", goal=1), [(1, 2)], [()]),
    ("no_revisit", maze("1-2 2-3 3-4 4-2 2-5"), [(1, 5)], [(1, 2, 3, 4, 5)]),
    # Between two ends, the other rules imply this one. A round trip needs it.
    ("no_dead_end", maze("1-2 1-3", goal=1), [], [(1, 2)]),
    ("reachable", maze("3-4 4-5 5-3 1-2"), [(4,)], [(1, 2, 3, 4)]),
    ("exact_count", maze("1-2:2 2-3:2 1-3:2", items={"coin": 4}), [(1, 2)], [(3,)]),
    ("count_range", maze("1-2:1 1-2:2 1-2:4", items={"coin": "2..3"}), [(2,)], [(1,), (3,)]),
    # The rules for a route's shape imply this one. It names the fault in a typed route.
    ("any_goal", {"kind": "maze", "map": "GSGG"}, [(1,), (2,)], []),
    ("must_visit", maze("1-2 2-3 1-3", visit=[2]), [(1, 2)], [(3,)]),
    ("one_way", maze("2>1 1>2"), [(2,)], [(1,)]),
    ("sets_out", maze("1>2 1>2", goal=1), [], [(1, 2)]),
    ("honest_facing", row("<"), [("A",)], [()]),
    ("honest_facing", row("v."), [(), ("A", "B")], [("B",)]),
    ("liar_facing", row("v"), [()], [("A",)]),
    ("liar_facing", row(">."), [("A",), ("B",)], [("A", "B")]),
    ("honest_speech", SAYS, [("A",), ("B",)], [()]),
    ("liar_speech", SAYS, [("A",), ("B",)], [("A", "B")]),
]


def answers(data, **options):
    found = pyrunner.solve(load(data), all=True, **options).answers
    return {answer.passages if data["kind"] == "maze" else answer.liars for answer in found}


@pytest.mark.parametrize(("rule", "data", "right", "wrong"), CASES, ids=[case[0] for case in CASES])
def test_a_rule_keeps_out_its_wrong_answers(rule, data, right, wrong):
    assert answers(data) == set(right)
    assert answers(data, without=rule) == {*right, *wrong}


def test_every_named_solving_rule_has_a_case():
    paths = [*rules_folder().glob("*.lp"), *rules_folder().glob("addons/*.lp")]
    text = "".join(path.read_text() for path in paths if not path.name.startswith("typed"))
    assert set(re.findall(r"(?m)^%@ (\w+):", text)) == {case[0] for case in CASES}


def test_an_item_at_a_junction_counts_once_even_at_the_ends():
    junctions = {name: {"items": {"coin": 2}} for name in "123"}
    assert answers(maze("1-2 2-3", junctions=junctions, items={"coin": 6})) == {(1, 2)}
    assert answers(maze("1-2 2-3 3-1", junctions=junctions, items={"coin": 6})) == {(1, 2, 3)}


@pytest.mark.parametrize(
    ("rule", "count"), [("visited(15)", 310), ("step(15, 16)", 792), ("step(16, 15)", 778)]
)
def test_users_rules_can_use_the_derived_predicates(rule, count):
    assert pyrunner.count("maze", without="exact_count", with_rules=rules(f":- {rule}.")).count == count


def test_the_addons_fit_a_replacement_that_derives_only_walked():
    directed = rules("""
        { go(I, A, B); go(I, B, A) } 1 :- passage(I, A, B).
        at(J) :- start(J).  at(B) :- at(A), go(_, A, B).
        :- go(_, A, _), not at(A).  :- goal(J), not at(J).
        :- go(_, _, J), start(J).  :- go(_, J, _), goal(J).
        :- junction(J), 2 { go(I, J, B) }.  :- junction(J), 2 { go(I, A, J) }.
        walked(I) :- go(I, _, _).""")
    data = maze("1-2:1 2>1:1 2-3:1 2-3:5 1-3:2", visit=[2], items={"coin": "..3"})
    assert answers(data, rules=directed) == answers(data) == {(1, 3)}
