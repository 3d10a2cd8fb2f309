"""`check --so-far`."""

from random import Random

import pytest
from puzzles import rules

import pyrunner


@pytest.mark.parametrize(
    ("puzzle", "typed", "left"),
    [
        ("liars", "A is honest", 4),
        ("liars", "B D, not A", 2),
        ("maze", "1 9 8", 32),
        ("liars", "B D, the rest are honest", 0),
    ],
)
def test_the_open_places_are_counted(cli, puzzle, typed, left):
    ran = cli("check", puzzle, typed, "--so-far")
    assert (ran.code, f"No mistakes so far, {left} left." in ran.out) == (0, left > 0)
    assert pyrunner.check(puzzle, typed, so_far=True).left == left


def test_a_sudokus_empty_cells_are_counted_and_a_clash_is_named(cli, write):
    write("a.txt", "1...\n..1.\n.2..\n...3")
    assert cli("check", "sudoku", "a.txt", "put(1,2,4)", "--so-far", "--json").json["left"] == 11
    ran = cli("check", "sudoku", "a.txt", write("mine.txt", "1..1\n..1.\n.2..\n...3"), "--so-far")
    assert (
        ran.code,
        "It cannot be right that row 1, column 4 is 1" in ran.out,
        "exactly once" in ran.out,
    ) == (1, True, True)
    assert "--full" not in ran.out


def test_with_no_picture_what_is_still_to_write_is_counted():
    program = rules("{ seat(P, 1..4) } = 1 :- P = 1..4. :- seat(P, S), seat(Q, S), P < Q.")
    assert pyrunner.check(program, "seat(1,2)", so_far=True).left == 3


@pytest.mark.parametrize("kind", ["sudoku", "nonogram", "akari", "masyu", "logicgrid"])
def test_any_part_of_the_answer_passes_and_one_wrong_mark_does_not(kind):
    part = Random(1).sample(pyrunner.solve(kind).answers[0].atoms, 4)
    assert pyrunner.check(kind, " ".join(part), so_far=True).correct
    result = pyrunner.check(kind, " ".join([*part[1:], "not", part[0]]), so_far=True)
    assert (result.correct, result.left, "cannot be right" in result.mistake) == (False, None, True)
