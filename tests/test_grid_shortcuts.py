"""Each speed shortcut for large grids gives what an exhaustive search gives."""

import random

import pytest
from puzzles import load, rules
from test_classics import SEEDS, grid, masyu, nurikabe, queens
from test_region_kinds import yajilin
from test_shipped_kinds import answers, grid_of, loops

import pyrunner
from pyrunner.limits import Limits
from pyrunner.picture.marks import read_sketch
from pyrunner.puzzles.kind import with_setting
from pyrunner.puzzles.options import program_of
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.reports import Scene
from pyrunner.rules.terms import Term, in_order

BLANK = {"kind": "slitherlink", "grid": grid_of({}, 2, 2)}


def test_a_search_that_keeps_its_progress_finds_the_same_answers(monkeypatch, inline):
    def found(least_atoms):
        monkeypatch.setattr("pyrunner.solver.ground.grounded._MANY_ATOMS", least_atoms)
        solution = pyrunner.solve(load(grid("queens", "/".join(["." * 8] * 8))), all=True)
        return sorted(sorted(each.atoms) for each in solution.answers)

    monkeypatch.setattr("pyrunner.solver.ground.grounded._LONG_JUMP", 1)
    assert found(0) == found(10**6)
    assert len(found(0)) == 92


@pytest.fixture(params=[0, 10**9], ids=["a plain turn first", "probed first"])
def probing_at_once(monkeypatch, inline, request):
    monkeypatch.setattr("pyrunner.solver.ground.grounded._MANY_ATOMS", 0)
    monkeypatch.setattr("pyrunner.solver.search.probing._LEAST_CONFLICTS", 1)
    monkeypatch.setattr("pyrunner.solver.search.probing._ATOMS_PER_CONFLICT", 10**9)
    monkeypatch.setattr("pyrunner.solver.search.probing._GROWTH", 2)
    monkeypatch.setattr("pyrunner.solver.search.probing._PROBED_FIRST_UP_TO", request.param)


@pytest.mark.parametrize("search", [nurikabe, masyu, queens])
def test_probing_never_changes_the_answers(search, probing_at_once):
    for clues, shape, expected in (search(random.Random(seed)) for seed in SEEDS):
        puzzle = load({"kind": search.__name__, "grid": grid_of(clues, *shape)})
        for first, most in ((True, 1), (False, 2)) if expected else ():
            found = [frozenset(each.atoms) for each in pyrunner.solve(puzzle, first=first).answers]
            assert set(found) <= set(expected)
            assert len(set(found)) == len(found) == min(most, len(expected))


@pytest.mark.parametrize("kind", ["nurikabe", "fillomino"])
def test_an_answer_that_several_turns_find_is_still_the_only_one(kind, probing_at_once):
    solution = pyrunner.solve(rules_folder() / "kinds" / kind / "examples" / "2-larger.txt")
    assert (solution.status, len(solution.answers)) == ("unique", 1)


def test_turns_of_probing_can_prove_that_there_is_no_answer(probing_at_once):
    assert pyrunner.solve(load(grid("queens", "/".join(["." * 3] * 3)))).status == "none"


@pytest.fixture
def inside_at_once(monkeypatch):
    monkeypatch.setattr("pyrunner.puzzles.standard.shortcuts._SEARCHED_PLAINLY_UP_TO", 0)


def uses_the_inside(data, **options):
    program = program_of(puzzle := load(data), options)
    searched = puzzle._kind.to_search(with_setting(puzzle, program, Limits()), program)
    return searched.sources[-1].name == "asp/addons/inside.lp"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_loops_inside_never_changes_the_answers(seed, inside_at_once):
    clues, shape, expected = masyu(random.Random(seed))
    arrows, paths = yajilin(random.Random(seed))
    for data, right in (
        ({"kind": "masyu", "grid": grid_of(clues, *shape)}, expected),
        ({"kind": "yajilin", **arrows}, paths),
    ):
        assert uses_the_inside(data)
        assert answers(data) == set(right)


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (3, 3)])
def test_every_loop_has_an_inside(shape, inside_at_once):
    data = {"kind": "slitherlink", "grid": grid_of({}, *shape)}
    assert uses_the_inside(data)
    assert pyrunner.count(load(data)).count == len(list(loops(*shape)))


@pytest.mark.parametrize(
    ("more", "options", "is_used"),
    [
        ({}, {"with_rules": rules(":- link(1, 1, 1, 2).")}, True),
        ({}, {"without": "no_dead_end"}, False),
        ({}, {"without": "no_branch"}, False),
        ({}, {"with_rules": rules("side(1, 1, 2, 2).")}, False),
        ({}, {"with_rules": rules("inside(1, 1).  :- not inside(1, 1).")}, False),
        ({"facts": "side(1, 1, 2, 2)."}, {}, False),
        ({"facts": "link(1, 1, 2, 2)."}, {}, False),
        ({"clues": ["the loop joins (1, 1) to (2, 2)"]}, {}, False),
    ],
)
def test_the_inside_is_used_only_where_it_loses_no_answer(more, options, is_used, request):
    plain = pyrunner.count(load(BLANK | more), **options).count
    request.getfixturevalue("inside_at_once")
    assert uses_the_inside(BLANK | more, **options) == is_used
    assert pyrunner.count(load(BLANK | more), **options).count == plain > 0


@pytest.mark.parametrize(
    "mark",
    [
        "square(cell({0},{1}),white)",
        "line(corner({0},{1}),cell({1},{0}),wall)",
        "dot(between(cell({0},{0}),cell({1},{1})))",
        "line(between(cell({0},{0}),cell({1},{1})),cell(-1,1),wall)",
        "text(cell(1,1),cell({0},{1}),clue)",
        'text(node(a),"(cell({0},{1})",clue)',
        "cage(cell({0},{1}),cell({1},{0}))",
        "polygon((cell({0},1),(corner(2,{1}),cell(3,3))),red)",
        "road(way(cell({0},1),cell(1,1),cell(2,{1})),plain)",
        "legend(cell({0},{1}),none,x)",
    ],
)
def test_marks_that_are_alike_are_read_as_each_is_alone(mark):
    draws = [Term(f"draw({mark.format(*numbers)})") for numbers in ((1, 1), (1, 2), (2, 1), (30, 4))]
    alone = [read_sketch(Scene((each,), ()), ()).marks[0] for each in in_order(draws)]
    assert read_sketch(Scene(tuple(draws), ()), ()).marks == alone
