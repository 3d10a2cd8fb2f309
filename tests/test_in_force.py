"""Everything that is printed comes from the program in force."""

import os
import re

import pytest
from puzzles import NEWSPAPER_ROUTE, load, maze, row, rules

import pyrunner
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import with_setting
from pyrunner.puzzles.options import program_of
from pyrunner.puzzles.pictures import board_of
from pyrunner.rules.asp_folder import rules_folder

MAZE, LIARS = ((rules_folder() / f"{name}.lp").read_text() for name in ("maze", "liars"))
MAY_REVISIT = rules(re.sub(r"%@ no_revisit.*\n.*\n", "", MAZE))
ROTA = """day(1..3). cook(ann; bo; cy).
{ duty(D, C) : cook(C) } = 1 :- day(D).
D = E :- duty(D, C), duty(E, C).
%@ clue: Ann cooks on day {D}, so Bo cannot cook on day {E}.
D < E :- duty(D, ann), duty(E, bo).
not duty(1, cy).
#show duty/2."""


def test_an_added_item_is_counted_in_the_words_and_the_picture():
    solution = pyrunner.solve("maze", with_rules=rules("passage_item(31, crow, 7)."))
    lines = str(solution).splitlines()
    assert (lines[0], lines[-3].split()) == ("12 crows.", ["20", "5", "10", "12"])
    assert ">7<" in solution._repr_svg_().replace('font-size="17"', "").partition("data-place")[0]


@pytest.mark.parametrize(("name", "number"), [("3", 3), ("99", 99), ("secret", 3)])
def test_an_added_passage_is_part_of_the_route(name, number):
    puzzle, added = load(maze("1-2 3-4")), rules(f"junction(x). passage({name}, 2, x). passage(200, x, 3).")
    (answer,) = pyrunner.solve(puzzle, with_rules=added).answers
    assert (answer.is_route, answer.route) == (True, ("1", "2", "x", "3", "4"))
    assert name == "secret" or answer.route_passages == (1, number, 200, 2)
    assert pyrunner.check(puzzle, answer.route, with_rules=added).correct
    assert "2–x" in str(pyrunner.explain(puzzle, with_rules=added))
    assert (
        f'data-atom="walked({name})"'
        in board_of(with_setting(puzzle, program_of(puzzle, {"with_rules": added}), Limits()), ())[0]
    )


def test_a_route_to_an_added_goal_is_a_route():
    any_goal = rules("1 { walked(1..2) } 1. goal(3).")
    answers = pyrunner.solve(load(maze("1-2 1-3", goal=2)), rules=any_goal).answers
    assert [(each.is_route, each.route) for each in answers] == [(True, ("1", "2")), (True, ("1", "3"))]


def test_a_need_that_is_no_number_is_a_conflict():
    (reason,) = pyrunner.explain("maze", with_rules=rules("need(crow, many).")).conflict
    assert reason.text == "The route must pass exactly many of crow."


def test_an_added_person_is_honest_or_lies():
    added = rules('person("Z"). position("Z", 2). faces("Z", left).')
    answers = pyrunner.solve(load(row(".")), with_rules=added).answers
    assert [(each.liars, each.honest) for each in answers] == [(("A",), ("Z",)), (("Z",), ("A",))]


def test_an_added_speaker_loses_no_step():
    puzzle = load({"kind": "liars", "people": list("ABC"), "says": {"A": "A and B are liars"}})
    steps = pyrunner.explain(puzzle, with_rules=rules('says("C", 99, "B lies"). claim_liar(99, "B").')).steps
    assert {each for step in steps for each in step.conclusions} == {
        'liar("A")',
        'not liar("B")',
        'liar("C")',
    }


def test_the_kinds_own_words_last_just_as_long_as_they_are_true():
    stock = str(pyrunner.explain("liars"))
    assert str(pyrunner.explain("liars", rules=rules(f"% Mine.\n{LIARS}\nunrelated."))) == stock
    (step,) = pyrunner.explain(load(row("<.")), with_rules=rules('liar_on(left, "A").')).steps
    assert step.text == "A faces left, so if A lies, nobody to A's left may lie. So A is honest."


def test_a_deleted_rule_is_not_checked():
    puzzle, route = load(maze("1-2 2-3 3-4 4-2 2-5")), "1 2 3 4 2 5"
    assert [reason.rule for reason in pyrunner.check(puzzle, route).broken] == ["no_revisit"]
    assert pyrunner.check(puzzle, route, rules=MAY_REVISIT).correct
    assert pyrunner.hint(puzzle, "1 2 3 4 2", rules=MAY_REVISIT).mistake is None


def test_rewritten_rules_still_see_a_route_that_doubles_back_or_is_typed_backwards():
    unnamed = rules(MAZE.replace("%@", "%").replace("> 2.", ">= 3."))
    assert pyrunner.check("maze", NEWSPAPER_ROUTE, rules=unnamed).correct
    doubled = pyrunner.check("maze", NEWSPAPER_ROUTE.replace("9 8", "9 8 9 8"), rules=unnamed)
    line = MAZE[: MAZE.index("%@ no_revisit")].count("\n") + 2
    assert {reason.rule for reason in doubled.broken} == {f"mine.lp:{line}"}
    backwards = pyrunner.check("maze", NEWSPAPER_ROUTE.split()[::-1], rules=unnamed)
    assert [reason.text for reason in backwards.broken] == ["Type the route from 1, not from 20."]


def test_a_comparison_or_a_negation_as_a_head_is_a_constraint():
    broken = pyrunner.check(rules(ROTA), "duty(1,cy) duty(2,bo) duty(3,ann)").broken
    assert [str(reason) for reason in broken] == [
        "Ann cooks on day 3, so Bo cannot cook on day 2. [clue]",
        "`not duty(1, cy).` [mine.lp:6]",
    ]
    assert [pyrunner.count(rules(ROTA), without=off).count for off in ([], "clue", "mine.lp:6")] == [2, 4, 3]
    assert pyrunner.lint(rules(ROTA)).findings == ()


@pytest.mark.parametrize(
    ("text", "lines", "words"),
    [
        ("p(1).\n-p(X) :- p(X).", [2], "p(1) and -p(1) cannot both hold. See mine.lp:1 and mine.lp:2."),
        ("e(1, 2). e(2, 1).\n#edge (X, Y) : e(X, Y).", [2], "may not form a cycle"),
        ("{ b }.\na :- not a.", [2], "denies its own head"),
        ("a :- not b.\nb :- a.", [1, 2], "depends on its own negation"),
    ],
)
def test_what_rules_an_answer_out_is_named_and_located(text, lines, words):
    conflict = pyrunner.explain(rules(text)).conflict
    assert [reason.line for reason in conflict] == lines
    assert words in conflict[0].text


def test_negation_that_only_looks_circular_stays_a_definition():
    text = "{ start }. even(0) :- start. even(N) :- N = 1..2, not even(N - 1). :- not start."
    assert [len(step.rules) for step in pyrunner.explain(rules(text)).steps] == [1, 0]


@pytest.mark.parametrize(
    "words", [["-flies(tux)"], ["-cold", "-flies(tux)"], ["-cold -h"], ["-cn=1", "-cold"]]
)
def test_a_negated_atom_is_not_an_option(cli, write, words):
    write("a.lp", "{ -flies(tux); -cold; -h } :- n = n.")
    assert cli("check", "a.lp", *words).out == "Correct.\n"


@pytest.mark.parametrize("answer", ["p, not p", "p, not q", "not fact"])
def test_check_heeds_not(answer):
    assert not pyrunner.check(rules("{ p }. q :- p. fact."), answer).correct


def test_a_sum_that_just_fills_32_bits_is_refused():
    program = "{{ a; b }}. :- #sum {{ {}, a : a; 5, b : b }} < 5."
    assert pyrunner.count(rules(program.format(2**31 - 7))).count == 3
    for weight in (2**31 - 6, 2**31 - 1):
        with pytest.raises(pyrunner.RulesError, match="larger unit"):
            pyrunner.count(rules(program.format(weight)))
    with pytest.raises(pyrunner.PuzzleError, match="larger unit"):
        load(maze(f"1-2:{2**31 - 6} 1-2:5"))


def test_constants_and_includes_mean_what_they_mean_in_clingo(write, monkeypatch, caplog):
    write("library/shared.lp", "#const n = 3. p(m). #show p/1.")
    monkeypatch.setenv("CLINGOPATH", os.pathsep.join(["nowhere", "library"]))
    solution = pyrunner.solve(write("a.lp", '#include "shared.lp".'), constants={"m": "n+k", "k": 1})
    assert (solution.answers[0].atoms, caplog.text) == (("p(4)",), "")
    write("class/kim/a.lp", '#include "shared.lp".')
    assert pyrunner.grade("liars", "class").submissions[0].verdict == "error"
