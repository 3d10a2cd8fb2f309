"""A wrong explanation is worse than none."""

import re
from dataclasses import replace

import exhaustive
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from puzzles import NEWSPAPER_ROUTE, load, maze, mazes, rows, rules
from verifier import Verifier, every_step

import pyrunner
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.deductions import Settling
from pyrunner.rules.terms import term
from pyrunner.runner.calls import run
from pyrunner.runner.exchange import Outcome


def verified(puzzle):
    explanation, verifier = pyrunner.explain(puzzle), Verifier(puzzle)
    assert explanation.complete
    assert explanation.text(full=True)
    if explanation.status == "none":
        verifier.check_conflict(explanation.conflict)
    verifier.check_moves(explanation.moves)
    return explanation, verifier.check_steps(explanation.steps)


def forced(atoms, answers):
    """The literals that hold in every one of the answers."""
    always = {atom for atom in atoms if all(atom in answer for answer in answers)}
    return always | {f"not {atom}" for atom in atoms if not any(atom in answer for answer in answers)}


def test_the_liars_take_five_small_steps():
    explanation, _ = verified(pyrunner.load("liars"))
    assert len(explanation.steps) == 5
    assert all(len(step.rules) <= 2 and not step.cases for step in explanation.steps)
    assert [move.text for move in explanation.moves] == [step.text for step in explanation.steps]
    assert explanation.moves[1].text == (
        "B faces left, so if B is honest, someone to B's left must lie. A is honest, so B is a liar."
    )


def test_the_maze_takes_at_most_fifty_splits():
    explanation, known = verified(pyrunner.load("maze"))
    assert len(known) == 36
    assert sum(bool(step.cases) for step in every_step(explanation.steps)) <= 50
    assert len(str(explanation)) < len(explanation.text(full=True)) / 3


@pytest.mark.parametrize("name", ["latin", "vault", "knights", "parade"])
def test_other_examples(name):
    assert verified(pyrunner.load(name))[0].steps


def test_the_verifier_catches_a_step_that_does_not_follow():
    puzzle = pyrunner.load("liars")
    first, second, *_ = pyrunner.explain(puzzle).steps
    with pytest.raises(AssertionError):
        Verifier(puzzle).check_steps([first, replace(second, premises=())])


def test_the_verifier_catches_a_move_that_does_not_follow():
    puzzle = pyrunner.load("liars")
    with pytest.raises(AssertionError):
        Verifier(puzzle).check_moves(pyrunner.explain(puzzle).moves[1:])


@settings(max_examples=150)
@given(mazes())
def test_random_mazes(data):
    assume(not {"most", "fewest"} & set(data["items"].values()))
    explanation, known = verified(load(data))
    answers = [{f"walked({number})" for number in each} for each in exhaustive.maze_answers(data)]
    assert (explanation.status == "none") == (not answers)
    if answers:
        atoms = [f"walked({number})" for number in range(1, len(data["passages"]) + 1)]
        assert {each for each in known if "walked" in each} == forced(atoms, answers)


@settings(max_examples=150)
@given(rows() | rows(speaking=False))
def test_random_rows(row):
    data, claims = row
    _, known = verified(load(data))
    answers = exhaustive.liars_answers(data["people"], data["faces"], claims)
    atoms = {person: f"liar({term(person)})" for person in data["people"]}
    assert known == (
        forced(atoms.values(), [{atoms[each] for each in liars} for liars in answers]) if answers else set()
    )


def test_being_best_is_a_reason():
    (step, *_) = pyrunner.explain(load(maze("1-2:1 1-2:3", items={"coin": "most"}))).steps
    assert [reason.rule for reason in step.rules] == ["best"]
    assert step.conclusions == ("walked(2)",)


def test_several_answers_show_where_they_part():
    assert pyrunner.explain("parade").parting.startswith(
        "They differ here: in the first, Lee and Old Tom are honest"
    )


def test_edited_rules_are_told_in_their_own_words():
    edited = (rules_folder() / "liars.lp").read_text().replace("must lie.", "must fib.")
    assert "must fib" in str(pyrunner.explain("liars", rules=rules(edited)))


def test_a_limit_gives_the_steps_so_far(cli, monkeypatch):
    def cut_short(*arguments):
        reports = run(*arguments).reports
        first_move = next(index for index, each in enumerate(reports) if isinstance(each, Settling))
        return Outcome(reports[: first_move + 1], limit="the time limit ended the work.")

    monkeypatch.setattr("pyrunner.tutor.explain.run", cut_short)
    ran = cli("explain", "latin")
    assert (ran.code, ran.err) == (0, "stopped: the time limit ended the work.\n")
    assert ran.out.startswith("1. Column 2 holds 1 exactly once.")
    assert ran.out.endswith("exactly once.\n\nIncomplete: a limit ended the explanation here.\n")


def test_following_the_hints_solves_the_liars():
    so_far = []
    while step := pyrunner.hint("liars", ", ".join(so_far)).step:
        so_far += [each.replace('liar("', "").replace('")', "") for each in step.conclusions]
    assert sorted(so_far) == ["B", "D", "not A", "not C", "not E"]


@pytest.mark.parametrize(
    ("puzzle", "so_far", "mistake"),
    [
        ("maze", "1 9 10 11", "takes 9–10"),
        ("maze", "1 9; not 19-20", "does not take 19–20"),
        ("maze", "1 9 8 9", "cannot be right"),
        ("maze", "9 8", "cannot be right"),
        ("liars", "D, C", "C is a liar"),
        ("latin", "cell(1,3,4)", "cell(1,3,4) holds"),
    ],
)
def test_a_hint_names_the_choice_that_cannot_be_right(puzzle, so_far, mistake):
    hint = pyrunner.hint(puzzle, so_far)
    assert mistake in hint.mistake
    assert hint.step


def test_a_hint_does_not_point_out_what_is_behind_the_walker():
    assert pyrunner.hint("maze", NEWSPAPER_ROUTE.removesuffix(" 20")).step.conclusions == ("walked(31)",)


def test_a_hint_says_when_there_is_no_answer():
    assert (
        pyrunner.hint(pyrunner.load("maze", need={"bale": 1}), "1 9").mistake == "The puzzle has no answer."
    )


@given(mazes(), st.randoms(use_true_random=True))
def test_random_hints_are_true_of_every_route_that_starts_that_way(data, rng):
    assume(walks := list(exhaustive.walks(data)))
    start = rng.choice(walks)[0][: rng.randint(0, 3)]
    fitting = [used for route, used in exhaustive.maze_walks(data) if route[: len(start)] == start]
    hint = pyrunner.hint(load(data), ", ".join(start))
    assert (hint.mistake is None) == bool(fitting)
    if fitting and hint.step:
        atoms = [f"walked({number})" for number in range(1, len(data["passages"]) + 1)]
        assert hint.nudge or not hint.move or not hint.move.rules
        assert set(hint.step.conclusions) <= forced(
            atoms, [{f"walked({n})" for n in used} for used in fitting]
        )


@pytest.mark.parametrize(
    ("puzzle", "so_far", "is_whole"),
    [
        ("maze", NEWSPAPER_ROUTE, True),
        ("liars", "B, D, not A, not C, not E", True),
        ("liars", "B and D lie, the rest are honest", True),
        ("liars", "B, D", False),
        ("liars", "A, C and E are honest", False),
        ("liars", "B, not D, not A, not C, not E", False),
        (rules("1 { p(1..3) } 1. q :- p(2)."), "p(2)", True),
        (rules("2 { p(1..3) } 2. :- p(1)."), "p(2)", False),
    ],
)
def test_a_hint_knows_a_whole_answer(puzzle, so_far, is_whole):
    assert (str(pyrunner.hint(puzzle, so_far)) == "That is the whole answer, and it is correct.") == is_whole


@pytest.mark.parametrize("name", ["liars", "maze", "knights", "vault"])
def test_a_supposition_is_not_said_twice(name):
    text = " ".join(pyrunner.explain(name).text(full=True).split())
    assert not re.search(r"(?i)Suppose ([^.]+)\. (1\. |But )?\1(\.|, so| and (faces|says))", text)


def test_a_rule_with_no_label_is_set_off():
    (step,) = pyrunner.explain(rules("{ p(2) }.\n:- p(X), X > 1.")).steps
    assert step.text == "The rule at mine.lp:2 says `:- p(X), X > 1.` (with X = 2). So p(2) is false."


@pytest.mark.parametrize(
    "shown",
    ["#show. #show sol(X, Y) : q(X), q(Y), X < Y.", "sol(X, Y) :- q(X), q(Y), X < Y. #show sol/2."],
)
def test_what_only_follows_from_definitions_is_one_closing_step(write, shown):
    program = "{ q(1..4) }.\n%@ low: Not {X}.\n:- q(X), X < 3.\n%@ high: Take {X}.\n:- X = 3..4, not q(X).\n"
    puzzle = pyrunner.load(write("pairs.lp", program + shown))
    # The verifier knows atoms, and not shown terms.
    *steps, last = (pyrunner.explain(puzzle) if shown.startswith("#") else verified(puzzle)[0]).steps
    assert [step.conclusions for step in steps] == [("not q(1)",), ("not q(2)",), ("q(3)",), ("q(4)",)]
    assert "By the definitions" in last.text
    assert len(last.conclusions) == 6
    assert "sol(3,4)" in last.conclusions
