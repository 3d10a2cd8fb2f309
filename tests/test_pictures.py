"""Pictures: well-formed, faithful and uncluttered."""

import itertools
import re
import shutil
import tomllib
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest
from hypothesis import given, settings
from puzzles import load, maze, mazes, rules

import pyrunner
from pyrunner.picture.icons_and_colours import ACCENT, ICONS, SHAPES
from pyrunner.picture.marks import Node
from pyrunner.picture.plan import PagePlan
from pyrunner.picture.svg import Box
from pyrunner.puzzles.examples import examples
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.puzzles.registry import kind_named

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '<script>alert("x")</script>&\x1b\ud800'


def texts(picture):
    return [each.text for each in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def lines(picture):
    return ElementTree.fromstring(picture).findall(".//*[@class='line']")


def plan_of(puzzle):
    blank = sketch_of(puzzle)
    return PagePlan(blank.marks, blank)


def crossings(plan):
    def turn(a, b, c):
        return ((b - a).conjugate() * (c - a)).imag

    pairs = itertools.combinations([(each.start, each.end) for each in plan.roads.curves.values()], 2)
    return sum(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0 for (a, b), (c, d) in pairs
    )


def test_the_newspaper_maze_has_no_crossing_and_no_overlap():
    puzzle = pyrunner.load("maze")
    plan = plan_of(puzzle)
    assert crossings(plan) == 0
    boxes = [Box(plan.at(each), 2 * plan.radius(each)) for each in plan.contents if isinstance(each, Node)]
    assert (len(boxes), bool(plan.roads.tags)) == (25, True)
    boxes += plan.roads.tags.values()
    assert not any(one.meets(other) for one, other in itertools.combinations(boxes, 2))


@settings(max_examples=25)
@given(mazes())
def test_any_maze_is_drawn_whole_and_a_planar_one_uncrossed(data):
    puzzle = load(data)
    assert len(lines(pyrunner.draw(puzzle))) == len(data["passages"])
    if networkx.is_planar(networkx.Graph((each["from"], each["to"]) for each in data["passages"])):
        assert crossings(plan_of(puzzle)) == 0


def test_given_positions_are_kept():
    at = {"1": [0, 0], "2": [3, 0], "3": [3, 4]}
    puzzle = load(maze("1-2 2-3", junctions={name: {"at": point} for name, point in at.items()}))
    a, b, c = (plan_of(puzzle).at(Node(name)) for name in at)
    assert (c - a) / (b - a) == pytest.approx((3 + 4j) / 3, rel=1e-3)


def test_the_route_and_a_loop_differ_from_the_rest_by_more_than_colour():
    puzzle = load(maze("3-4:1 4-5 5-3 1-3 1-2", items={"coin": 1}))
    (answer,) = pyrunner.solve(puzzle, without="reachable").answers
    drawn = lines(pyrunner.draw(puzzle, answer))
    styles = [(line.get("stroke-width"), line.get("stroke-dasharray")) for line in drawn]
    assert Counter(styles) == {("9", "10 6"): 3, ("3", None): 1, ("9", None): 1}


def test_liars_are_labelled_and_speak():
    shown = texts(pyrunner.draw("knights", pyrunner.solve("knights").answers[0]))
    assert [each for each in shown if each in ("liar", "honest")] == ["liar", "honest", "liar", "liar"]
    assert "Ada and Dev are" in shown


@pytest.mark.parametrize(
    "data",
    [
        {"kind": "liars", "people": [HOSTILE], "says": {HOSTILE: f"{HOSTILE} is honest"}},
        {
            "kind": "maze",
            "start": HOSTILE,
            "goal": 2,
            "items": {HOSTILE: "?"},
            "passages": [{"from": HOSTILE, "to": 2}],
        },
    ],
)
def test_users_text_stays_text(data):
    picture = pyrunner.draw(load({**data, "title": HOSTILE})).encode("utf-8")
    assert not list(ElementTree.fromstring(picture).iter(f"{SVG}script"))
    assert any("<script>" in text for text in filter(None, texts(picture)))


@pytest.mark.parametrize("name", examples())
def test_puzzles_and_solutions_show_in_jupyter(name):
    puzzle, solution = pyrunner.load(name), pyrunner.solve(name)
    if tomllib.loads(examples()[name].read_text(encoding="utf-8"))["kind"] == "plain":
        assert puzzle._repr_svg_() is solution._repr_svg_() is None
    else:
        assert texts(puzzle._repr_svg_()) != texts(solution._repr_svg_())


def test_draw_replaces_only_its_own_untouched_picture(cli, write):
    assert [cli("draw", "liars", "-o", "a.svg", *flag).code for flag in ([], ["--answer"])] == [0, 0]
    write("a.svg", touched := Path("a.svg").read_text(encoding="utf-8").replace("honest", "true"))
    assert cli("draw", "liars", "-o", "a.svg").code == 2
    assert Path("a.svg").read_text(encoding="utf-8") == touched


def test_draw_says_why_it_drew_nothing(cli):
    assert cli("draw", "maze", "--need", "bale=1", "--answer", "-o", "a.svg").code == 1
    assert "has no picture" in cli("draw", "latin", "-o", "a.svg").err
    assert not Path("a.svg").exists()


def test_a_passage_bends_round_a_junction_in_its_way_and_parallel_ones_are_numbered():
    puzzle = load(maze("1-2 2-3 2-3 1-3", junctions={name: {"at": [int(name), 0]} for name in "123"}))
    curves = {str(way.name): curve for way, curve in plan_of(puzzle).roads.curves.items()}
    assert curves["passage(1)"].at(0.5).imag == 0
    assert abs(curves["passage(4)"].at(0.5).imag) > 30
    assert [each for each in texts(pyrunner.draw(puzzle)) if each.startswith("#")] == ["#2 ", "#3 "]


def test_the_newspapers_items_look_like_what_they_are():
    drawn = {each.get("d") for each in ElementTree.fromstring(pyrunner.draw("maze")).iter(f"{SVG}path")}
    assert all(path in drawn for strokes in ICONS.values() for path, *_ in strokes)
    assert drawn.isdisjoint(SHAPES)


def test_the_picture_shows_the_atoms_in_force():
    added = rules('person("F"). position("F", 6). faces("F", left).')
    assert texts(pyrunner.draw("liars", with_rules=added))[-2:] == ["F", "← left"]
    assert "bale: exactly 10" in texts(pyrunner.draw("maze"))
    assert "bale: 10" in texts(pyrunner.draw("maze", without="exact_count"))


@settings(max_examples=25)
@given(mazes())
def test_the_legend_and_the_route_agree_with_the_answer(data):
    puzzle = load(data)
    for answer in pyrunner.solve(puzzle, without="reachable").answers:
        picture = pyrunner.draw(puzzle, answer)
        found = [re.fullmatch(r"(\w+).* \(found (.*)\)", each) for each in texts(picture)]
        assert {each[1]: each[2] for each in found if each} == {
            item: str(total) for item, total in answer.items.items()
        }
        assert [each.get("stroke") for each in lines(picture)].count(ACCENT) == len(answer.route_passages)


def test_a_copy_of_the_mazes_folder_can_have_its_own_picture_and_story(cli, write):
    shutil.copytree(kind_named("maze").folder, "mine")
    write("mine/picture.lp", Path("mine/picture.lp").read_text(encoding="utf-8").replace('"START"', '"HOME"'))
    write(
        "mine/kind.toml",
        Path("mine/kind.toml").read_text().replace("Walk from the start", "Stroll from home"),
    )
    ran = cli("worksheet", "mine", "mine/examples/canals.toml", "-o", "out")
    sheet = Path("out/worksheet.html").read_text(encoding="utf-8")
    assert (ran.err, ">HOME<" in sheet, "Stroll from home" in sheet) == ("", True, True)
    assert cli("mine", "mine/examples/maze.toml", "--json").json["answers"][0]["items"]["crow"] == 5


def figure(write, marks):
    write("figure/rules.lp", "a. #show a/0.")
    write("figure/picture.lp", marks)
    return ElementTree.fromstring(pyrunner.draw("figure"))


def test_points_rings_and_sizes_are_where_they_are_said_to_be(write):
    root = figure(write, "draw(dot(ring(1..4, 4); point(150, -50))). draw(circle(point(0, 0), red, 200)).")
    dots = {
        (round(float(each.get("cx"))), round(float(each.get("cy")))) for each in root.iter(f"{SVG}circle")
    }
    assert dots == {(0, -68), (68, 0), (0, 68), (-68, 0), (72, -24)}
    assert root.find(".//*[@class='label']").get("width") == "96.0"


def test_a_polygon_and_labels(write):
    root = figure(
        write,
        "draw(polygon((point(0, 0), point(100, 0), point(0, 100)), 1))."
        " draw(label(point(0, 0), up, above; point(0, 0), down, below)).",
    )
    assert root.find(f".//{SVG}path").get("d") == "M0.0 0.0L48.0 0.0L0.0 48.0Z"
    heights = {each.text: float(each.get("y")) for each in root.iter(f"{SVG}text")}
    assert heights["up"] < 0 < heights["down"]


@pytest.mark.parametrize(
    ("mark", "words"),
    [
        ("road(node(a), plain)", "is not a way"),
        ("tally(node(a), crowe, 1)", 'Did you mean "crow"'),
        ("circle(node(a), red, big)", "is not a size"),
        ("pin(node(a), node(b))", "has no fixed place"),
        ("person(node(a), up, red)", "is not a facing"),
        ("dot(point(a, 1))", "two numbers"),
        ("road(way(1, way(2, node(a), node(b)), node(b)), plain)", "cannot end on another way"),
    ],
)
def test_a_wrong_mark_is_pointed_at(write, mark, words):
    with pytest.raises(pyrunner.RulesError, match=f"(?s)picture.lp:1.*{words}"):
        figure(write, f"draw({mark}).")
