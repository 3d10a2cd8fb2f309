"""Pictures that are not plain grids: straight lines, rings, cages and split cells."""

import random
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from puzzles import load
from test_pictures import SVG, plan_of, texts

import pyrunner
from pyrunner.picture import svg
from pyrunner.picture.cages import outline
from pyrunner.picture.contents import NAME_SIZE
from pyrunner.picture.marks import Spot
from pyrunner.puzzles.pictures import sketch_of


def lines_of(*words):
    return {"lines": [list(each) for each in words]}


@pytest.mark.parametrize(
    "keys",
    [
        *({"shape": "star", "size": size} for size in (5, 6, 7, 8)),
        {"shape": "triangle", "size": 5},
        lines_of("abc", "cde", "efa"),
        lines_of("abcd", "defg", "ghbi", "icej", "jfha"),
        lines_of("abcd", "defg", "ghia", "jcek", "kfhl", "libj"),
        lines_of("aob", "cod", "eof"),
        lines_of("abc", "dbe"),
        lines_of("abcde", "fgchi"),
        lines_of("aob", "cod", "eof", "goh"),
        lines_of("ab", "bcd", "def", "fgh", "hi"),
        lines_of("abc", "cde", "efg", "ghi", "ijk", "kla", "aog", "coi", "eok"),
        lines_of("abc", "def", "ghi", "adg", "beh", "cfi", "aei", "ceg"),
    ],
    ids=str,
)
def test_the_lines_of_a_figure_are_straight_and_its_places_apart(keys):
    puzzle = load({"kind": "magic", **keys})
    assert_each_line_can_be_followed(puzzle)
    assert not listed_lines(puzzle)


def assert_each_line_can_be_followed(puzzle):
    plan, marks = plan_of(puzzle), sketch_of(puzzle).marks
    lines = [list(map(plan.at, each.places)) for each in marks if each.shape == "straight"]
    assert len(lines) >= 2
    for first, *middle, last in lines:
        along = [(each - first) / (last - first) for each in (first, *middle, last)]
        assert all(abs(each.imag * (last - first)) < 4 for each in along)
        assert all(one.real < other.real for one, other in pairwise(along))
    assert all(abs(one - other) > 50 for one, other in combinations({p for line in lines for p in line}, 2))
    for one, other in combinations(lines, 2):
        angle = (one[-1] - one[0]) / (other[-1] - other[0])
        assert set(one).isdisjoint(other) or abs(angle.imag / angle) > 0.24


def listed_lines(puzzle):
    return [each.replace(", ", "") for each in texts(str(pyrunner.draw(puzzle))) if ", " in each]


def test_lines_that_cannot_be_straight_are_listed_and_keep_their_places_apart():
    puzzle = load({"kind": "magic", **lines_of("abc", "abd", "cde", "bca")})
    plan = plan_of(puzzle)
    places = {plan.at(place) for each in sketch_of(puzzle).marks for place in each.places}
    assert len(places) == 5 and all(abs(one - other) > 50 for one, other in combinations(places, 2))
    assert sorted(listed_lines(puzzle)) == ["abc", "abd", "bca", "cde"]


@pytest.mark.parametrize("seed", range(12))
def test_any_figure_is_clear_or_has_its_lines_listed(seed):
    rng = random.Random(seed)
    words = sorted({"".join(rng.sample("abcdefghijk", 3)) for _ in range(4)})
    puzzle = load({"kind": "magic", **lines_of(*words)})
    if sorted(listed_lines(puzzle)) != words:
        assert_each_line_can_be_followed(puzzle)


def test_a_shape_with_no_colour_hides_nothing(write):
    write("rings/rules.lp", "{ a }.")
    write("rings/picture.lp", "draw(circle(point(0, 0;  150, 0), none, 200)).")
    shapes = ElementTree.fromstring(str(pyrunner.draw("rings"))).findall(".//*[@class='label']")
    assert [each.get("fill") for each in shapes] == ["none", "none"]


@pytest.mark.parametrize("count", [3, 6, 11])
def test_a_round_table_is_round_and_any_name_fits_any_seat(write, count):
    name = "Wolfeschlegelsteinhausen"
    write("table/rules.lp", f'{{ sits("{name}", 1..{count}) }} = 1. #show sits/2.')
    write(
        "table/picture.lp",
        f"draw(circle(ring(1..{count}, {count}), white))."
        f' play(sits("{name}", I), ring(I, {count}), "{name}") :- I = 1..{count}.',
    )
    puzzle = pyrunner.load("table")
    plan, seats = plan_of(puzzle), [each.places[0] for each in sketch_of(puzzle).marks]
    assert len({round(abs(plan.at(each))) for each in seats}) == 1
    assert all(2 * plan.radius(each).real > svg.text_width(name, NAME_SIZE) for each in seats)
    boxes = (svg.Box(plan.at(each), 2 * plan.radius(each)) for each in seats)
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))


def test_a_cage_is_one_closed_line_inside_its_cells():
    sides = list(outline(plan_of(pyrunner.load("killer")), {Spot(2, 2), Spot(4, 2), Spot(4, 4)}))
    ends = [end for side in sides for end in side]
    assert len(sides) == 8 and all(ends.count(each) == 2 for each in ends)
    assert all(24 < part < 120 for each in ends for part in (each.real, each.imag))


def test_a_split_cell_has_its_down_sum_below_and_its_across_sum_above():
    picture = pyrunner.draw(load({"kind": "kakuro", "grid": "# # #\n# 14\\7 .\n# . #"}))
    at = {
        each.text: (float(each.get("x")), float(each.get("y")))
        for each in ElementTree.fromstring(picture).iter(f"{SVG}text")
    }
    assert at["14"][0] < at["7"][0] and at["14"][1] > at["7"][1]


def test_a_black_cell_is_printed_as_black_and_drawn_with_its_number():
    puzzle = load({"kind": "heyawake", "regions": "ab/bb", "grid": "1./.0"})
    solution = pyrunner.solve(puzzle)
    assert re.search(r"(?m)^ *# \|", str(solution))
    assert sorted(texts(pyrunner.draw(puzzle, solution.answers[0]))) == ["0", "1"]
