"""A reason that a pupil can check: whole, small, and with its numbers in it."""

from dataclasses import replace
from itertools import permutations

import pytest
from puzzles import load, rules
from verifier import Verifier

import pyrunner
from pyrunner.puzzles.examples import examples_in
from pyrunner.rules.asp_folder import rules_folder

ROTA = """
person(ann; ben; cleo; dan). day(1..4).
earlier(cleo, ben; ben, dan). next(ann, cleo).
%@ cooks(P, D): {P} cooks on day {D}
%@ not cooks(P, D): {P} does not cook on day {D}
%@ one_day: {P} cooks on exactly one day.
{ cooks(P, D) : day(D) } = 1 :- person(P).
%@ one_cook: Day {D} has exactly one cook.
:- day(D), #count { P : cooks(P, D) } != 1.
%@ earlier: {A} cooks earlier than {B}.
:- earlier(A, B), cooks(A, D), cooks(B, E), D >= E.
%@ next: {B} cooks the day after {A}.
:- next(A, B), cooks(A, D), not cooks(B, D + 1).
#show cooks/2.
"""
CAGES = """
n(1..4). put(1, 1, 1).
in(a,1,1; a,1,2; b,1,3; b,1,4; b,2,4; c,2,1; c,3,1; d,2,2; d,2,3; e,3,2; e,4,1; e,4,2; f,3,3; f,4,3).
sum(a,3; b,10; c,5; d,5; e,8; f,6).
%@ put(R, C, N): row {R}, column {C} is {N}
%@ not put(R, C, N): row {R}, column {C} is not {N}
%@ cell: Row {R}, column {C} holds one number.
{ put(R, C, N) : n(N) } = 1 :- n(R), n(C).
%@ row: Row {R} holds {N} exactly once.
:- n(R), n(N), #count { C : put(R, C, N) } != 1.
%@ column: Column {C} holds {N} exactly once.
:- n(C), n(N), #count { R : put(R, C, N) } != 1.
%@ cage: Cage {K}, with {(R, C) : in(K, R, C)}, adds up to {S}.
%@ not cage: Cage {K} must add up to {S}, and not to {found}.
:- sum(K, S), #sum { N, R, C : put(R, C, N), in(K, R, C) } != S.
#show put/3.
"""
DOUBLING = """
digit(a, 7).
%@ digit(L, D): {L} is {D}
%@ one: {L} is one digit.
{ digit(L, 0..9) } = 1 :- L = (a; b).
%@ ones: In the last column, a + a ends in b.
:- digit(a, A), digit(b, B), (A + A) \\ 10 != B.
#show digit/2.
"""
JUGS = """
#const n = 1.
jug(big, 5; small, 3; cask, 8). step(1..n).
has(0, cask, 8; 0, big, 0; 0, small, 0).
%@ has(T, J, V): {J} holds {V} after step {T}
%@ pour(T, A, B): {A} is poured into {B}, at step {T}
%@ one: Step {T} is one pouring.
{ pour(T, A, B) : jug(A, _), jug(B, _), A != B } = 1 :- step(T).
moved(T, A, B, M) :- pour(T, A, B), has(T - 1, A, V), has(T - 1, B, W), jug(B, C), M = #min { V; C - W }.
has(T, A, V - M) :- moved(T, A, _, M), has(T - 1, A, V), V >= M.
has(T, B, W + M) :- moved(T, _, B, M), has(T - 1, B, W), jug(B, C), W + M <= C.
has(T, J, V) :- has(T - 1, J, V), step(T), not pour(T, J, _), not pour(T, _, J).
%@ goal: In the end the big jug holds 2.
:- not has(n, big, 2).
#show pour/3.
"""
KINDS = "akari colouring hashi logicgrid masyu nonogram numberlink nurikabe queens slitherlink sudoku"
KINDS += " alphametic calcudoku fillomino heyawake hitori kakuro killer magic shikaku tiling yajilin"


def example(kind, index):
    return pyrunner.load(kind, examples_in(rules_folder() / "kinds" / kind)[index])


def prose(result):
    return " ".join(str(result).split())


def checked(puzzle):
    explanation, verifier = pyrunner.explain(puzzle), Verifier(puzzle)
    assert explanation.complete
    board = verifier.check_moves(explanation.moves)
    verifier.check_words(explanation.moves)
    assert max(len(line.split()) for move in explanation.moves for line in move.text.split("\n")) <= 70
    return explanation, board


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS.split())
def test_every_move_follows_from_what_it_quotes_and_from_the_board(kind):
    explanation, board = checked(example(kind, -1 if kind == "queens" else 0))
    assert all(
        atom in board or Verifier(explanation.puzzle).is_given(atom)
        for atom in explanation.answers[0].atoms[:9]
    )
    assert any(move.technique for move in explanation.moves) or kind in ("numberlink", "slitherlink")


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS.split())
def test_the_larger_examples_too(kind):
    assert checked(example(kind, -1))[0].difficulty


@pytest.mark.parametrize("puzzle", [ROTA, CAGES, "maze", "liars"], ids=["rota", "cages", "maze", "liars"])
def test_so_do_the_moves_of_any_other_rules(puzzle):
    assert checked(pyrunner.load(rules(puzzle) if "%@" in puzzle else puzzle))[0].status == "unique"


def test_the_checker_catches_a_reason_that_is_left_out():
    puzzle = pyrunner.load(rules(ROTA))
    (first, *rest), verifier = pyrunner.explain(puzzle).moves, Verifier(puzzle)
    assert "cleo cooks earlier than ben." in first.text
    with pytest.raises(AssertionError):
        verifier.check_words([replace(first, text=first.text.replace("cleo cooks earlier than ben.", ""))])
    with pytest.raises(AssertionError):
        verifier.check_moves(rest)


def test_sums_are_worked_out():
    text = prose(pyrunner.explain(rules(CAGES)))
    assert "Cage b, with (1, 3), (1, 4) and (2, 4), adds up to 10." in text
    assert "So far that makes 3 + 4 = 7, which leaves 3 of 10." in text
    assert "7 + 7 = 14. So b is 4." in prose(pyrunner.explain(rules(DOUBLING)))


def test_a_broken_rule_has_its_own_words():
    rows = enumerate(["1243", "2134", "3412", "4321"], 1)
    answer = [f"put({r},{c},{n})" for r, row in rows for c, n in enumerate(row, 1)]
    assert "Cage b must add up to 10, and not to 11." in [
        e.text for e in pyrunner.check(rules(CAGES), answer).broken
    ]


def test_an_island_that_is_too_large_gets_no_false_count():
    (broken, *_) = pyrunner.check(load({"kind": "nurikabe", "grid": "2.../...."}), "...#/####").broken
    assert (broken.rule, "found" in broken.text) == ("size", False)


def test_a_clue_is_quoted_as_it_was_written():
    first = pyrunner.explain("logicgrid").moves[0]
    assert first.text == '"The milk drinker lives in the third house." So milk is at position 3.'


def test_a_search_says_how_near_its_totals_come():
    first = pyrunner.explain("maze").moves[0]
    assert "exactly 10 bales. With every other rule kept, it comes no nearer than 7 or 11." in first.text
    assert first.conclusions == ("not walked(1)",)


def test_a_plan_runs_forward_and_takes_one_way_at_a_free_choice():
    puzzle = pyrunner.load("river")
    explanation = pyrunner.explain(puzzle)
    assert [move.conclusions[0].split(",")[0] for move in explanation.moves] == [
        f"cross({n}" for n in range(1, 8)
    ]
    assert [move.is_free for move in explanation.moves] == [number == 3 for number in range(1, 8)]
    board = Verifier(puzzle).check_moves(explanation.moves)
    assert pyrunner.check(puzzle, [each for each in board if not each.startswith("not ")]).correct
    assert "Now cabbage and wolf are on the near bank" in explanation.moves[0].text
    assert "That completes a plan" in str(explanation)
    assert "goat" in pyrunner.hint(puzzle).move.text


def test_any_program_with_a_state_is_told_as_a_plan():
    first, second = pyrunner.explain(rules(JUGS), least="n").moves
    assert (first.conclusions[0], second.conclusions[0]) == ("pour(1,cask,big)", "pour(2,big,small)")
    assert "big holds 2" in second.text


def test_a_plan_that_is_too_long_is_called_that():
    trips = ["goat", "", "", "", "wolf", "goat", "cabbage", "", "goat"]
    plan = [f"cross({n},{who})" for n, each in enumerate(trips, 1) for who in filter(None, ["farmer", each])]
    (broken,) = pyrunner.check("river", plan).broken
    assert (broken.rule, "trips = 9" in broken.text) == ("best", True)
    assert {each.rule for each in pyrunner.check("river", plan[:-1]).broken} == {"all_across"}


@pytest.mark.parametrize("order", list(permutations(["ann", "ben", "cleo", "dan"]))[::5])
def test_a_hint_stands_alone(order):
    a, b, c, d = order
    clues = f"earlier({b}, {c}; {c}, {d}). next({a}, {b})."
    puzzle = pyrunner.load(rules(ROTA.replace(ROTA.split("\n")[2], clues)))
    move, verifier = pyrunner.hint(puzzle).move, Verifier(puzzle)
    verifier.check_moves([move])
    verifier.check_words([move])


def test_a_conflict_quotes_its_clues_as_they_were_written():
    clues = ["Ann is left of Bo", "Bo is left of Cy", "Cy is left of Ann"]
    puzzle = load({"kind": "logicgrid", "lists": {"people": ["Ann", "Bo", "Cy"]}, "clues": clues})
    for text in (str(pyrunner.explain(puzzle)), pyrunner.worksheet(puzzle).key):
        assert "Cy is left of Ann." in text
        assert "somewhere" not in text
