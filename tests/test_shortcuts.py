"""Each speed shortcut for mazes gives what the plain search gives."""

import importlib.util
import itertools
import math
import pickle
from unittest import mock

import finding
import makers
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from puzzles import SEEDS, load, maze, mazes, rules

import pyrunner
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import with_setting
from pyrunner.puzzles.maze.shortcuts import guards
from pyrunner.puzzles.options import program_of
from pyrunner.rules.asp_folder import rules_folder

NEEDS_GRAPHILLION = pytest.mark.skipif(
    not importlib.util.find_spec("graphillion"), reason="Graphillion has no wheel for Python 3.13 or later"
)


def posed(puzzle, **options):
    return with_setting(puzzle, program_of(puzzle, options), Limits())


def searched(puzzle, **options):
    return guards.guided(posed(puzzle, **options), program_of(puzzle, options), 0)


def by_the_plain_search(puzzle, **options):
    with mock.patch.object(guards, "guided", lambda _maze, program, _most: program):
        return pyrunner.solve(puzzle, all=True, **options)


def proposals_for(puzzle):
    return pickle.loads(guards.proposer(puzzle))()


@pytest.mark.parametrize("style", makers.STYLES)
def test_a_large_maze_is_solved_the_same_way_each_time(style):
    data = makers.maze(400, style, seed=1)
    solution = pyrunner.solve(load(data))
    assert solution.status == "multiple"
    assert all(finding.is_route(data, answer.passages) for answer in solution.answers)
    assert pyrunner.solve(load(data)) == solution


def test_the_benchmarks_check_rejects_what_is_no_route():
    data = {**maze("1-2:1 2-3 3-4 4-5 5-3 1-6:1", start="1", goal="2"), "items": {"coin": 1}}
    assert [finding.is_route(data, each) for each in ([1], [1, 3, 4, 5], [1, 2], [6], [])] == [
        True,
        *[False] * 4,
    ]


def test_the_users_rules_judge_every_proposal():
    data = makers.maze(400, "wander", seed=2)
    banned = pyrunner.solve(load(data), first=True).answers[0].route[20]
    (answer,) = pyrunner.solve(load(data), first=True, with_rules=rules(f":- visited({banned}).")).answers
    assert banned not in answer.route
    assert finding.is_route(data, answer.passages)


def test_the_complete_search_still_proves_that_there_is_no_answer():
    data = makers.maze(400, "wander", seed=1)
    assert pyrunner.solve(load({**data, "items": {"scarecrow": 0, "bale": 1}})).status == "none"


def test_proposals_meet_ranges_visits_and_items_at_junctions():
    data = makers.grid(10) | {"items": {"steps": "40..44", "coin": 4}, "visit": [25, 73]}
    data["junctions"] = {name: {"items": {"coin": 1}} for name in range(1, 101, 9)}
    proposals = list(filter(None, itertools.islice(proposals_for(load(data)), 3)))
    assert proposals
    for atoms in proposals:
        fixed = rules("".join(f":- not {atom}." for atom in atoms))
        assert pyrunner.count(load(data), with_rules=fixed).count == 1


@pytest.mark.long
@NEEDS_GRAPHILLION
@settings(max_examples=300)
@given(mazes())
def test_the_diagram_counts_as_clingo_does(data):
    pairs = {frozenset((each["from"], each["to"])): {**each, "one_way": False} for each in data["passages"]}
    puzzle = load({**data, "passages": list(pairs.values())})
    assume(guards.counter(puzzle))
    by_rules = pyrunner.count(puzzle)
    assert (guards.counter(puzzle)(), "clingo") == (by_rules.count, by_rules.method)


@pytest.mark.long
@settings(max_examples=SEEDS)
@given(
    mazes(),
    st.sampled_from(
        [{"coin": "fewest"}, {"steps": "fewest"}, {"steps": "..3"}, {"steps": 2, "coin": "fewest"}]
    ),
)
def test_detours_change_no_answer_and_no_cost(data, asked):
    others = {item: "?" if need in ("most", "fewest") else need for item, need in data["items"].items()}
    puzzle = load({**data, "items": others | asked})
    assume(searched(puzzle).is_guided)
    guided, plain = pyrunner.solve(puzzle, all=True), by_the_plain_search(puzzle)
    assert (guided.answers, guided.complete, sum(guided.cost)) == (plain.answers, True, sum(plain.cost))
    assert pyrunner.count(puzzle).count == len(plain.answers)


@pytest.mark.parametrize("options", [{"without": "reachable"}, {"with_rules": rules("passage(99, 1, 9).")}])
def test_detours_are_not_used_under_other_rules(options):
    puzzle = load(makers.grid(3) | {"items": {"steps": "fewest"}})
    assert searched(puzzle).is_guided
    assert not searched(puzzle, **options).is_guided


def test_the_shortest_ways_across_a_room_are_proven_and_counted():
    puzzle = load(makers.grid(8) | {"items": {"steps": "fewest"}})
    assert (pyrunner.solve(puzzle).cost, pyrunner.count(puzzle).count) == ((14,), math.comb(14, 7))


@NEEDS_GRAPHILLION
def test_the_routes_of_an_eight_by_eight_grid():
    result = pyrunner.count(load(makers.grid(8)))
    assert result == pyrunner.Count(789_360_053_252, exact=True, method="graphillion")
    assert "Graphillion" in str(result)


@pytest.mark.parametrize(
    ("options", "change"),
    [
        ({"with_rules": rules(":- visited(13).")}, {}),
        ({"without": "exact_count"}, {}),
        (
            {
                "rules": rules((rules_folder() / "maze.lp").read_text().replace("> 2.", "> 4.")),
                "time_limit": 2,
            },
            {},
        ),
        ({"with_rules": rules("odd :- walked(1), not odd.")}, {}),
        ({"with_rules": rules("p :- walked(1). -p :- walked(2).")}, {}),
        ({"with_rules": rules("reached(7).")}, {}),
        ({"with_rules": rules("#show walked(1) : walked(2).")}, {}),
        ({}, {"one_way": True}),
        ({}, {"from": 1, "to": 6}),
    ],
)
def test_the_diagram_is_not_used_on_anything_else(options, change):
    data = makers.grid(5)
    data["passages"][0].update(change)
    puzzle = load(data)
    assert not guards.counter(posed(puzzle, **options))
    assert pyrunner.count(puzzle, **options).method == "clingo"


def test_without_the_extra_a_long_count_points_to_it(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    result = pyrunner.count(load(makers.grid(8)), time_limit=4)
    assert (result.exact, result.count > 0) == (False, True)
    assert ".[count]" in result.limit


@pytest.mark.parametrize("demand", list(makers.variations(400, 1))[1:])
def test_proposals_heed_one_way_passages_round_trips_and_far_visits(demand):
    data = makers.variations(400, 1)[demand]
    atoms = next(filter(None, itertools.islice(proposals_for(load(data)), 10)))
    assert finding.is_route(data, [atom.arguments[0].number for atom in atoms])


@pytest.mark.long
def test_proposals_end_at_the_first_of_several_goals():
    rows = ["S" + "." * 11, *["." * 12] * 9, "." * 8 + "GGGG", "." * 8 + "GGGG"]
    puzzle = load({"kind": "maze", "map": "\n".join(rows), "items": {"steps": 60}})
    atoms = next(filter(None, itertools.islice(proposals_for(puzzle), 10)))
    assert pyrunner.count(puzzle, with_rules=rules("".join(f":- not {atom}." for atom in atoms))).count == 1


def test_proposals_for_the_most_keep_the_counts_and_keep_improving():
    data = makers.maze(400, "wander", seed=1)
    data["items"]["bale"] = "most"
    proposals = itertools.islice(filter(None, itertools.islice(proposals_for(load(data)), 30)), 3)
    routes = [[atom.arguments[0].number for atom in atoms] for atoms in proposals]
    assert all(finding.is_route(data, route) for route in routes)
    first, second, third = (finding.total(data, route, "bale") for route in routes)
    assert first < second < third


def test_the_fewest_steps_with_an_exact_count_are_proven():
    data = makers.maze(400, "wander", seed=2)
    data["items"] |= {"scarecrow": "?", "steps": "fewest"}
    solution = pyrunner.solve(load(data))
    # CP-SAT also finds 46 steps.
    assert (solution.cost, solution.optimal, solution.status, solution.complete) == (
        (46,),
        True,
        "multiple",
        False,
    )


@pytest.mark.long
@settings(max_examples=SEEDS)
@given(mazes(), st.sampled_from(["coin", "steps"]))
def test_leaving_passages_out_changes_no_verdict(data, aim):
    others = {item: "?" if need in ("most", "fewest") else need for item, need in data["items"].items()}
    puzzle = load({**data, "items": others | {aim: "fewest"}})
    plain = by_the_plain_search(puzzle)
    found = pyrunner.solve(puzzle)
    assert (found.status, sum(found.cost)) == (plain.status, sum(plain.cost))
    assert set(found.answers) <= set(plain.answers)
    assert len(found.answers) == min(2, len(plain.answers))
    assert not found.complete or len(plain.answers) <= 2


@pytest.mark.parametrize("seed", range(3))
def test_a_large_maze_loses_its_dead_ends_and_no_answer(seed):
    puzzle = load({"kind": "maze", "map": makers.rooms(21, seed, count=0).replace(".#.", "...", 3)})
    program = program_of(puzzle, {})
    assert len(searched(puzzle).facts) < len(program.facts)
    plain = by_the_plain_search(puzzle)
    assert pyrunner.solve(puzzle, all=True).answers == plain.answers != ()


@pytest.mark.long
def test_a_count_that_is_cut_short_still_finds_a_route():
    result = pyrunner.count(load(makers.maze(400, "wander", seed=3)), time_limit=8)
    assert (result.exact, result.count > 0) == (False, True)


ROOMS = {"kind": "maze", "map": makers.rooms(21, 0, count=0).replace(".#.", "...", 3)}


@pytest.mark.parametrize(
    ("edit", "is_pruned"),
    [
        (":- visited(r2c4).", True),
        (":- not visited(r10c10).", True),
        (":- #count { Id : walked(Id), passage(Id, _, _) } > 70.", True),
        ("wide(J) :- visited(J), junction(J). #show wide/1.", True),
        ("#minimize { 1, Id : walked(Id) }.", True),
        (":- #count { J : junction(J), not visited(J) } < 150.", False),
        (":- #count { Id : passage(Id, _, _) } < 150.", False),
        (":- walked(Id), passage(Id + 1, A, _), not visited(A).", False),
        ("#show junction/1.", False),
        ("end(r2c20).", False),
    ],
)
def test_dead_ends_are_left_out_under_just_the_edits_that_cannot_tell(edit, is_pruned, caplog):
    puzzle, options = load(ROOMS), {"with_rules": rules(edit)}
    assert (searched(puzzle, **options).facts != program_of(puzzle, options).facts) == is_pruned
    plain, warned = by_the_plain_search(puzzle, **options), caplog.messages
    caplog.clear()
    assert (pyrunner.solve(puzzle, all=True, **options).answers, caplog.messages) == (plain.answers, warned)


def test_dead_ends_stay_once_a_route_may_stop_in_one():
    puzzle = load(ROOMS)
    assert searched(puzzle, without="exact_count").facts == searched(puzzle).facts
    assert searched(puzzle, without="no_dead_end").facts == program_of(puzzle, {}).facts


@pytest.mark.long
@settings(max_examples=SEEDS)
@given(
    mazes(),
    st.sampled_from([{"coin": "fewest"}, {"steps": "fewest"}, {"steps": "..3"}]),
    st.sampled_from(
        [
            ":- walked(1).",
            ":- not visited(3).",
            ":- step(1, 2).",
            "{ a }. :- a, walked(2).",
            "far :- walked(3).",
        ]
    ),
)
def test_detours_stay_on_under_an_added_rule_and_change_no_answer(data, asked, edit):
    others = {item: "?" if need in ("most", "fewest") else need for item, need in data["items"].items()}
    puzzle, options = load({**data, "items": others | asked}), {"with_rules": rules(edit)}
    assume(searched(puzzle).is_guided)
    assert searched(puzzle, **options).is_guided
    guided, plain = pyrunner.solve(puzzle, all=True, **options), by_the_plain_search(puzzle, **options)
    assert (guided.answers, sum(guided.cost)) == (plain.answers, sum(plain.cost))
