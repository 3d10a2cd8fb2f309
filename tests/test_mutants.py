"""The grader's own puzzles catch every small mistake that any other puzzle of their sort would."""

import json
from itertools import islice
from random import Random

import pytest
from puzzles import rules

import pyrunner
from pyrunner.classroom.course import lessons
from pyrunner.classroom.grading import choice_of_tests
from pyrunner.classroom.grading.trial_puzzles import given_trials, reference_for
from pyrunner.generating.bench import bench_for
from pyrunner.generating.rule_generator import generator_of
from pyrunner.limits import Limits
from pyrunner.puzzles.registry import kind_named, kinds_that

LIMITS = Limits(600)


def caught_only_by(further, tests):
    gaps = choice_of_tests.gaps_in(tests, further, 10**6, LIMITS)
    return [
        (gap.place, gap.change, further[gap.caught_by].description)
        for gap in gaps
        if gap.caught_by is not None
    ]


@pytest.mark.long
@pytest.mark.parametrize("name", ["maze", "liars"])
def test_fresh_puzzles_catch_nothing_more(name):
    kind = kind_named(name)
    fresh = islice(generator_of(kind).drafts(Random(2), bench_for(kind, {}, LIMITS)), 40)
    further, tests = choice_of_tests.trials_from(kind, fresh, {}), choice_of_tests.own_trials(kind, {})[:-1]
    assert caught_only_by(further, tests) == []
    assert caught_only_by(further, tests[:2]) != []


@pytest.mark.long
@pytest.mark.parametrize(
    "lesson", [each for each in lessons() if each.reference == each.folder], ids=lambda lesson: lesson.name
)
def test_similar_facts_catch_nothing_more_in_a_lesson(lesson):
    reference = reference_for(lesson.folder)
    tests = given_trials(reference, reference.puzzles, {})
    further = choice_of_tests.further_trials(reference, tests, {}, LIMITS)
    assert (len(further) > 5, caught_only_by(further, tests)) == (True, [])


def test_five_passages_at_a_junction_fail_the_counting_lesson():
    lesson = lessons()[6]
    assert lesson.check(rules(lesson.text("answer.lp").replace("> 2", "= 3..4")), {}).verdict == "too_many"


@pytest.mark.long
@pytest.mark.parametrize("name", kinds_that(generator_of))
def test_each_kind_has_chosen_puzzles_that_its_own_rules_pass(name):
    stored = json.loads((choice_of_tests.STORED / f"{name}.json").read_text(encoding="utf-8"))
    (student,) = pyrunner.grade(name, kind_named(name).main_rules, time_limit=60).students
    assert (student.score, len(student.tests) > len(stored) > 0) == (1, True)


def test_rules_that_cannot_solve_the_newspapers_maze_fail():
    bounded = kind_named("maze").main_rules.read_text() + ":- 15 { walked(Id) }."
    (student,) = pyrunner.grade("maze", rules(bounded)).students
    assert [each.name for each in student.tests if each.verdict != "correct"] == ["maze.toml"]
