"""What every kind that ships must do, whatever parts it has."""

import json
import pickle
import re
from xml.etree import ElementTree

import pytest

import pyrunner
from pyrunner.generating.bench import bench_for
from pyrunner.generating.rule_generator import generator_of
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import examples, examples_in
from pyrunner.puzzles.options import program_of
from pyrunner.puzzles.programs import facts_of
from pyrunner.puzzles.puzzle_files import load_data
from pyrunner.puzzles.registry import find_kind, kind_names


@pytest.fixture(params=kind_names())
def kind(request):
    return find_kind(request.param)


@pytest.fixture
def puzzle(kind):
    """The empty board of queens has many answers, and so has the first river crossing."""
    if kind.name in ("queens", "river"):
        return pyrunner.load(kind.folder, examples_in(kind.folder)[1])
    return pyrunner.load(kind.name if kind.folder else "latin")


def test_its_example_is_of_the_kind_and_has_one_answer(kind, puzzle):
    assert (puzzle.kind, pyrunner.solve(puzzle).status) == (kind.name, "unique")
    assert pyrunner.count(pickle.loads(pickle.dumps(puzzle))).count == 1


def test_an_answer_has_words_and_json(kind, puzzle):
    (answer,) = pyrunner.solve(puzzle).answers
    assert kind.full(puzzle, answer)[0].endswith((".", ":"))
    assert kind.brief(puzzle, answer)[-1]
    assert json.loads(json.dumps(answer.to_json())) == answer.to_json()


def test_the_explanation_reaches_the_answer_and_a_hint_is_part_of_it(puzzle):
    explanation = pyrunner.explain(puzzle)
    assert explanation.answers == pyrunner.solve(puzzle).answers
    concluded = {each for step in explanation.steps for each in step.conclusions}
    assert set() < set(pyrunner.hint(puzzle).step.conclusions) <= concluded


def test_its_facts_use_only_predicates_that_it_declares_or_its_rules_read(kind):
    for puzzle in (each for each in map(pyrunner.load, examples()) if each.kind == kind.name):
        rules = "".join(each.text for each in program_of(puzzle, {}).sources)
        stated = set(re.findall(r"(?:^|\. )(\w+)\(", facts_of(puzzle), re.M))
        assert {name for name in stated if f"{name}(" not in rules} == set()


def test_a_picture_is_svg_and_shows_the_answer(kind, puzzle):
    if not kind.folder:
        with pytest.raises(pyrunner.PuzzleError, match="no picture"):
            pyrunner.draw(puzzle)
        return
    blank, solved = pyrunner.draw(puzzle), pyrunner.draw(puzzle, pyrunner.solve(puzzle).answers[0])
    assert blank != solved
    assert {ElementTree.fromstring(each).tag for each in (blank, solved)} == {
        "{http://www.w3.org/2000/svg}svg"
    }


@pytest.mark.long
def test_a_generator_makes_puzzles_of_the_kind_with_one_answer(kind):
    if not (generator := generator_of(kind)):
        with pytest.raises(pyrunner.PuzzleError, match="cannot be generated"):
            pyrunner.generate(kind.name)
        return
    for style in generator.clue_styles or [None]:
        (made,) = pyrunner.generate(kind.name, size=generator.sizes[3], clues=style).puzzles
        assert (made.kind, pyrunner.count(made).count) == (kind.name, 1)
    trials = [load_data(data, kind) for data in generator.trials(bench_for(kind, {}, Limits()))]
    assert len(set(map(generator.describe, trials))) > 10


def test_each_override_is_an_option_that_other_kinds_refuse(cli):
    for override in find_kind("maze").overrides:
        assert f"--{override} is for" in cli("liars", f"--{override}", "a=1").err
