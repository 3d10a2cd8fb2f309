"""What a reason says of the board is true of it, as a search that shares nothing with the rules finds."""

import re
from itertools import permutations
from pathlib import Path

import pytest
from puzzles import load
from test_classics import around, cells_of
from verifier import Verifier

import pyrunner
from pyrunner.rules.asp_folder import rules_folder


def example(kind, name):
    return pyrunner.load(kind, rules_folder() / "kinds" / kind / "examples" / name)


def tuples_in(text):
    return [tuple(map(int, each.split(", "))) for each in re.findall(r"\((\d[\d, ]*)\)", text)]


def after_a_pour(sizes, state):
    for a, b in permutations(range(len(sizes)), 2):
        moved = min(state[a], sizes[b] - state[b])
        yield tuple(each - moved * (at == a) + moved * (at == b) for at, each in enumerate(state))


@pytest.mark.parametrize(("sizes", "wanted"), [((10, 7, 3), (5, 5, 0)), ((9, 5, 4), (6, 3, 0))])
def test_a_wrong_pour_is_followed_through_every_new_state(sizes, wanted):
    jugs = dict(zip("pqr", sizes, strict=True))
    puzzle = load(
        {
            "kind": "jugs",
            "jugs": jugs,
            "full": {"p": sizes[0]},
            "wanted": dict(zip("pqr", wanted, strict=True)),
        }
    )
    moves = pyrunner.explain(puzzle).moves
    assert not any("a search" in move.text for move in moves)
    start = (sizes[0], 0, 0)
    (trail,) = (line for line in moves[0].text.split("\n") if "would leave (p, q, r)" in line)
    layer, *later = map(tuples_in, re.split(r"step \d+ gives", trail))
    met = {start, *after_a_pour(sizes, start)}
    for listed in later:
        layer = {state for each in layer for state in after_a_pour(sizes, each)} - met
        assert listed == sorted(layer)
        met |= layer
    assert len(later) == len(moves) - 2
    assert not any(state == wanted for each in layer for state in after_a_pour(sizes, each))


def test_a_pour_that_only_the_learners_later_steps_rule_out_gets_no_trail():
    puzzle = load({"kind": "jugs", "jugs": {"p": 8, "q": 5, "r": 3}, "full": {"p": 8}, "wanted": {"p": 0}})
    assert "would leave" not in pyrunner.hint(puzzle, "pour(2, p, r)").move.text


@pytest.mark.parametrize(
    ("typed", "before", "words"),
    [
        ("p to r", "p has 9 L", "would leave (p, r, q) as (2, 7, 0). Try every way on"),
        ("p to r", "p has 9 L", "step 2 gives (0, 7, 2) or (2, 5, 2); step 3 gives (4, 5, 0) or (7, 0, 2)."),
        ("p to q, q to p", "p has 7 L, r has 0 L and q has 2 L", "would only lead back to the start"),
        ("p to q, r to q", "p has 7 L, r has 0 L and q has 2 L", "Step 2 cannot pour from an empty jug"),
        ("p to q, q to r, p to q, p to r", "p has 5 L", "against the rules: In the end, "),
    ],
)
def test_a_wrong_pour_is_told_from_what_the_jugs_then_hold(typed, before, words):
    jugs = {"jugs": {"p": 9, "q": 2, "r": 7}, "full": {"p": 9}, "wanted": {"p": 5, "r": 4}}
    hint = pyrunner.hint(load({"kind": "jugs", **jugs}), typed)
    said = " ".join(str(hint).split())
    assert f"step {typed.count(',') + 1} pours" in hint.mistake
    assert f"Before that step, {before}" in said
    assert words in said


def test_a_nudge_names_the_rule_that_the_technique_is_about():
    puzzle = load({"kind": "fillomino", "grid": "...../...13/.3..4/.5..3/.4..1"})
    nudge = pyrunner.hint(puzzle, "...33 ...13 .3444 .5.33 .4..1").nudge
    assert nudge.startswith("Look at this rule: The block of the 5 at (4, 2) ")


def placements(drawing, free):
    cells = [(r, c) for r, row in enumerate(drawing.split("/")) for c, sign in enumerate(row) if sign == "#"]
    turns = [[(r * a, c * b)[::flip] for r, c in cells] for a in (1, -1) for b in (1, -1) for flip in (1, -1)]
    moved = (
        frozenset((r - y + down, c - x + across) for r, c in turn)
        for turn in turns
        for y, x in turn[:1]
        for down, across in free
    )
    return {each for each in moved if each <= free}


def test_each_failed_way_of_a_tiling_is_told_and_does_leave_its_gap():
    rows = ["#.##.", "#....", ".....", ".....", ".D..."]
    pieces = {"A": "##/.#/.#/##", "B": "##/#./#./#./#.", "C": ".#/##/##", "D": ".#/##/#."}
    puzzle = load({"kind": "tiling", "grid": "/".join(rows), "pieces": pieces})
    board = {(r, c) for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1) if sign != "#"}
    ways = {
        name: {each for each in placements(drawing, board) if ((5, 2) in each) == (name == "D")}
        for name, drawing in pieces.items()
    }
    moves = pyrunner.explain(puzzle).moves
    Verifier(puzzle).check_moves(moves)
    assert all(move.technique for move in moves)
    assert f"There are {len(ways['A'])} ways to place piece A" in moves[0].text
    cases = re.findall(r"\n- With piece A on (.*), there is no way to (.*)\.", moves[0].text)
    assert len({cells for cells, _ in cases}) == len(ways["A"]) - 1
    for cells, job in cases:
        taken = frozenset(tuples_in(cells))
        assert taken in ways["A"]
        left = [(name, each) for name in "BCD" for each in ways[name] if each.isdisjoint(taken)]
        assert not any(job == f"place piece {name}" or each & set(tuples_in(job)) for name, each in left)


def test_a_tiling_with_no_short_reason_says_so_once_and_knows_its_given_cells():
    pieces = {
        "A": "#../###",
        "B": "####/..##",
        "C": "###/..#/.##",
        "D": ".#.../#####",
        "E": "###../..###",
        "F": ".#/##/#.",
    }
    moves = pyrunner.explain(
        load({"kind": "tiling", "grid": "#...##/....../....E./.#..../....../......", "pieces": pieces})
    ).moves
    assert moves[0].technique == "trial and error"
    assert all(move.technique for move in moves)


def blocks_through(cell, board):
    """Each whole block that could hold the cell, as its number and the empty cells that it takes."""
    for number in [board[cell]] if board[cell] else range(1, 13):
        shapes = {frozenset([cell])}
        for _ in range(number - 1):
            shapes = {
                shape | {other}
                for shape in shapes
                for each in shape
                for other in around(each) - shape
                if board.get(other, -1) in (0, number)
            }
        for shape in shapes:
            if not any(board.get(other) == number for each in shape for other in around(each) - shape):
                yield number, tuple(sorted(each for each in shape if not board[each]))


def check_the_ways(text, board):
    def ways_to(job, board):
        return set(blocks_through(tuples_in(job)[0], board))

    def listed(words):
        found = re.findall(r"(\d+) at ((?:\(\d+, \d+\) ?)+)", words)
        return [(int(number), tuple(tuples_in(cells))) for number, cells in found]

    if found := re.search(r"there are (\d+) ways to ([^:.]*):(.*)So ", text, re.DOTALL):
        assert set(listed(found[3])) == ways_to(found[2], board)
        assert len(listed(found[3])) == int(found[1])
    elif text.startswith("Few ways"):
        assert len(ways_to(text, board)) == 1
    elif found := re.match(r"In the way: If (.*?) is not (\d+), try to (.*?)\.", text):
        (spared,) = tuples_in(found[1])
        cases = {
            listed(way)[0]: job for way, job in re.findall(r"With (.*?), there is no way to (.*?)\.", text)
        }
        ways = ways_to(found[3], board)
        assert cases.keys() == {way for way in ways if way[0] != int(found[2]) or spared not in way[1]}
        for (number, cells), job in cases.items():
            assert not ways_to(job, board | dict.fromkeys(cells, number))


@pytest.mark.parametrize(
    "grid",
    ["1..../.34.5/21..1/..1../.5...", "5.544/1..../...../4.1.1/5....", "...../34425/....1/..5../.1.33"],
)
def test_a_fillominos_ways_are_all_the_ways_on_the_board_as_it_stands(grid):
    puzzle = load({"kind": "fillomino", "grid": grid})
    board = dict.fromkeys(cells_of(*puzzle.shape), 0) | {(r, c): int(n) for r, c, n in puzzle.grid.cells()}
    moves = pyrunner.explain(puzzle).moves
    for move in moves:
        check_the_ways(move.text, board)
        for each in (each for each in move.conclusions if each.startswith("put")):
            ((r, c, number),) = tuples_in(each.replace(",", ", "))
            board[r, c] = number
    assert {"few ways", "in the way"} <= {move.technique for move in moves}
    assert all(move.technique for move in moves)


@pytest.mark.parametrize(
    ("kind", "name"),
    [("kakuro", "2-larger.toml"), pytest.param("killer", "2-larger.toml", marks=pytest.mark.long)],
)
def test_no_sum_repeats_a_number_that_may_come_only_once(kind, name):
    text = " ".join(move.text for move in pyrunner.explain(example(kind, name)).moves)
    sums = [each.split(" + ") for each in re.findall(r"\d(?: \+ \d)+", text)]
    assert len(sums) > 10
    assert all(len(set(each)) == len(each) for each in sums)


def test_a_sum_counts_what_was_written_since_it_was_worked_out(cli, write):
    cli("init", "magic", "mine")
    techniques = Path("mine/techniques.lp").read_text(encoding="utf-8")
    write("mine/techniques.lp", techniques.partition("may_take")[0])  # Few triples would come first.
    star = pyrunner.load("mine/examples/3-star.toml")
    texts = [move.text for move in pyrunner.explain(star).moves]
    assert any("2 + 10 = 12, which leaves 14 of 26. The 14 can only be 5 + 9." in each for each in texts)


def test_a_filled_place_is_recalled_by_its_value():
    puzzle = load({"kind": "alphametic", "equation": "AABC + AADE = DCBCF", "facts": 'digit("C", 5).'})
    moves = pyrunner.explain(puzzle).moves
    Verifier(puzzle).check_moves(moves)
    text = " ".join(move.text for move in moves)
    assert "C is 5" in text
    assert "C is not" not in text


def test_a_given_digit_is_recalled_where_a_column_needs_it():
    puzzle = load({"kind": "alphametic", "equation": "AABA + ABCB = DEDFF", "clues": ["A is 6."]})
    assert "A is 6, and D is 1. So column 4 gets carry 1." in pyrunner.explain(puzzle).moves[1].text


def test_a_column_that_must_change_its_letter_says_so():
    puzzle = load({"kind": "alphametic", "equation": "AABC + CDDE = BBCCF", "facts": 'digit("E", 6).'})
    moves = pyrunner.explain(puzzle).moves
    Verifier(puzzle).check_moves(moves)
    text = " ".join(move.text for move in moves)
    assert "Column 3 from the right gets no carry. So if D were 0, A and C would be the same digit." in text
    assert "known so far" not in text


def test_a_move_that_also_rules_things_out_counts_for_the_difficulty():
    puzzle = load({"kind": "alphametic", "equation": "ABAA + CCBD = EEECF", "facts": 'digit("F", 9).'})
    explanation = pyrunner.explain(puzzle)
    assert any("Two columns" in move.text for move in explanation.moves)
    assert explanation.difficulty != "easy"


def test_only_cells_that_could_be_white_are_cut_off():
    puzzle = load({"kind": "hitori", "grid": "34211/31234/23411/13125/15141"})
    (text,) = (move.text for move in pyrunner.explain(puzzle).moves if "would be cut off" in move.text)
    assert "But now (1, 1), (1, 2), (1, 3) and (2, 2) would be cut off" in text


def test_a_long_conclusion_does_not_repeat_its_reason():
    puzzle = load({"kind": "shikaku", "grid": "..2.../....../.6..6./.66..2/..6.../.....2"})
    first, second, *_ = pyrunner.explain(puzzle).moves
    assert first.text.startswith("Only rectangle: ")
    assert second.text.startswith("For the same reason, a wall parts")
    assert second.technique == first.technique


def test_a_sum_counts_each_value_that_its_reason_recalls():
    lines = [list(each) for each in ("abc", "cde", "efg", "gha")]
    puzzle = load({"kind": "magic", "lines": lines, "total": 12, "givens": {"a": 1, "c": 3}})
    text = " ".join(move.text for move in pyrunner.explain(puzzle).moves)
    assert re.search(r"a is 1; h is 7; [^.]*\. So far that makes 1 \+ 7 = 8,", text)


def test_a_shikaku_with_several_answers_names_the_rectangles_that_are_left():
    puzzle = load({"kind": "shikaku", "grid": "..4..2/4...../...6.2/.2..4."})
    moves = pyrunner.explain(puzzle).moves
    Verifier(puzzle).check_moves(moves)
    assert "To cover (4, 4), all that still fits is (2, 3) to (4, 4) and (4, 3) to (4, 6)." in moves[0].text
    assert all(move.technique for move in moves)


@pytest.mark.parametrize("equation", ["BASE + BALL = GAMES", "FORTY + TEN + TEN = SIXTY"])
def test_a_columns_ways_fit_the_digits_that_are_written_by_then(equation):
    puzzle = load({"kind": "alphametic", "equation": equation})
    moves, written, checked = pyrunner.explain(puzzle).moves, {}, 0
    Verifier(puzzle).check_moves(moves)
    for move in moves:
        for said, ways in re.findall(r"(?:Few ways|Two columns): (.*?) only (?:as )?([^.]*)", move.text):
            columns = re.findall(r"right, ([^.]*) gives (\w)\.", said)
            for way in re.split(", | and ", ways):
                pairs = set(written.items())
                for (left, result), addition in zip(columns, way.split(" with "), strict=True):
                    letters = re.findall("[A-Z]", left)
                    pairs.update(zip(letters, re.findall(r"\d", addition)[: len(letters)], strict=True))
                    pairs.add((result, addition[-1]))
                assert len(pairs) == len(dict(pairs)) == len(set(dict(pairs).values())), move.text
                checked += 1
        written.update(re.findall(r'(?m)^digit\("(\w)",(\d)\)', "\n".join(move.conclusions)))
    assert checked
