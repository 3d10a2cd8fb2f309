"""Moves: what a person writes down, for every kind and for plain programs."""

import re
from itertools import product

import pytest
from puzzles import NEWSPAPER_ROUTE, load, maze, rules
from verifier import Verifier

import pyrunner
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.labels import Label, Said

WHOLE = "That is the whole answer, and it is correct."


def prose(result):
    return " ".join(str(result).split())


def test_a_sudoku_takes_a_short_move_for_each_blank():
    puzzle = pyrunner.load("sudoku")
    moves = pyrunner.explain(puzzle).moves
    written = Verifier(puzzle).check_moves(moves)
    blanks = 81 - pyrunner.facts(puzzle).count("clue(")
    assert len(moves) == len(written) == blanks
    assert written <= set(pyrunner.solve(puzzle).answers[0].atoms)
    assert max(len(move.text.split()) for move in moves) <= 60


def test_the_last_blank_is_the_hint():
    *before, last = pyrunner.explain("sudoku").moves
    hint = pyrunner.hint("sudoku", [move.conclusions[0] for move in before])
    assert hint.move.conclusions == last.conclusions
    assert hint.move.text.count(". ") == 1


@pytest.mark.parametrize("name", ["sudoku", "slitherlink", "colouring", "latin", "knights"])
@pytest.mark.long
def test_hints_alone_solve_it(name):
    puzzle, written = pyrunner.load(name), []
    verifier = Verifier(puzzle)

    def typed():
        if name != "knights":
            return written
        return ", ".join(re.sub(r'liar\("(.*)"\)', r"\1", each) for each in written)

    while (hint := pyrunner.hint(puzzle, typed())).move:
        verifier.check_hint(hint, written)
        assert hint.nudge
        written += hint.move.conclusions
    assert str(hint) == WHOLE


def test_hints_walk_the_maze_from_its_tip():
    puzzle, route, written = pyrunner.load("maze"), NEWSPAPER_ROUTE.split(), []
    verifier = Verifier(puzzle)
    for length in range(1, len(route)):
        hint = pyrunner.hint(puzzle, route[:length])
        assert hint.move.text.startswith(f"From {route[length - 1]}, the route goes on to {route[length]}.")
        assert not re.search(r"no_dead_end|exact_count|\d steps|split", hint.move.text + hint.nudge)
        verifier.check_hint(hint, written)
        written += hint.move.conclusions


def test_a_long_reason_says_what_goes_wrong_down_the_other_way():
    text = pyrunner.hint("maze", "1 9 8 12").move.text
    assert "Suppose that the route takes 11–12." in text
    assert "exactly 5 scarecrows" in text


def test_a_nudge_keeps_the_conclusion_back(cli):
    hint = cli("hint", "sudoku", "--json").json
    assert hint["move"]["conclusions"] == ["put(4,2,1)"]
    assert cli("hint", "sudoku", "--nudge").out == f"{hint['nudge']}\n"
    assert hint["nudge"] == "Look at this rule: Row 4 holds 1 exactly once. The technique is: hidden single."


def test_a_mistake_comes_before_any_move():
    hint = pyrunner.hint("sudoku", "put(1,6,8) put(1,7,8)")
    assert hint.move is None
    assert str(hint).startswith("It cannot be right that row 1, column 7 is 8")


def only_candidates(allowed):
    """The empty 9 × 9 sudoku, with every atom ruled out for which `allowed` is false."""
    atoms = [each for each in product(range(1, 10), repeat=3) if not allowed(*each)]
    return ", ".join(f"not put({row},{column},{number})" for row, column, number in atoms)


# Each leaves row 1, column 4 a choice between 1 and 9, and only the pattern rules the 1 out.
PATTERNS = {
    "locked candidates": lambda r, c, n: not (n == 1 and r in (2, 3) and c <= 3),
    "naked pair": lambda r, c, n: n <= 2 or (r, c) not in ((1, 1), (1, 9)),
    "X-wing": lambda r, c, n: not (n == 1 and r in (5, 9) and c not in (4, 8)),
}


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_is_found_before_any_case(write, pattern):
    allowed = PATTERNS[pattern]
    puzzle = pyrunner.load(write("empty.toml", f'kind = "sudoku"\ngrid = """\n{("." * 9 + chr(10)) * 9}"""'))
    so_far = only_candidates(lambda r, c, n: allowed(r, c, n) and ((r, c) != (1, 4) or n in (1, 9)))
    hint = pyrunner.hint(puzzle, so_far)
    assert hint.move.conclusions == ("put(1,4,9)",)
    assert hint.move.technique == pattern
    assert "Suppose" not in hint.move.text
    Verifier(puzzle).check_hint(hint, so_far.split(", "))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.long
def test_a_sudokus_difficulty_is_its_hardest_move(level):
    (puzzle,) = pyrunner.generate("sudoku", difficulty=level, seed=3).puzzles
    explanation = pyrunner.explain(puzzle)
    assert explanation.difficulty == level
    is_all_singles = {move.technique for move in explanation.moves} <= {"hidden single", "naked single"}
    assert is_all_singles == (level == "easy")


def test_a_reachability_step_names_the_part_that_would_be_cut_off():
    puzzle = load(maze("1-2 2-3 1-4 4-5 5-6 6-4 5-7 7-6 4-7 2-5", goal=3))
    assert "4, 5, 6 and 7 would be cut off" in prose(pyrunner.hint(puzzle, "1; not 2-5; not 1-4; 5-6"))


def test_a_conflict_is_a_list():
    lines = str(pyrunner.hint(pyrunner.load("maze", need={"bale": 1}))).splitlines()
    assert lines[0] == "The puzzle has no answer."
    assert sum(line.startswith("- ") for line in lines) > 1
    assert sum(line.startswith(("- ", "    The route")) for line in lines) > 3


def test_japanese_labels_are_the_words_of_the_moves():
    text = (rules_folder() / "liars.lp").read_text(encoding="utf-8")
    text = text.replace("{P} is a liar", "{P}は嘘つき").replace("{P} is honest\n", "{P}は正直者\n")
    text = re.sub(r"(%@ \w+_facing): .*", r"\1: {P}の向きの決まり。", text)
    moves = pyrunner.explain("liars", rules=rules(text)).moves
    assert moves[1].text == "Bの向きの決まり。Aは正直者, so Bは嘘つき."
    assert not re.search("honest|liar|lie", " ".join(move.text for move in moves))


def test_a_users_sentence_comes_before_a_shipped_one():
    words = rules("%@ liar(P): {P} fibs\n")
    assert pyrunner.explain("liars", with_rules=words).moves[1].text.endswith("so B fibs.")


def test_amounts_read_as_english():
    assert "exactly 10 bales" in prose(pyrunner.explain("maze"))
    assert not re.search(r"\d (distances|requireds)", prose(pyrunner.solve("postman")))


@pytest.mark.parametrize(
    ("sentence", "values", "expected"),
    [
        ("{P} is a liar", ["A", "B"], ["A and B are liars"]),
        ("Row {P} holds 5 exactly once.", ["1", "4", "7"], ["Rows 1, 4 and 7 hold 5 exactly once"]),
        ("the route does not take {P}", ["1", "2"], ["the route does not take 1 or 2"]),
        ("{P}は嘘つき", ["花子", "太郎"], ["花子と太郎は嘘つき"]),
        ("the cell is not {P}", ["1", "3", "4", "5", "6"], ["the cell is not 1 or 3 to 6"]),
        ("{P} is the king", ["A", "B"], ["A is the king", "B is the king"]),
        ("{P} lügt immer", ["A", "B"], ["A lügt immer", "B lügt immer"]),
    ],
)
def test_sentences_are_merged_only_where_their_shape_is_known(sentence, values, expected):
    label = Label("p(P)", sentence, 0, 0)
    assert [clause(each) for each in merged([Said(label, {"P": each}) for each in values], 9)] == expected


@pytest.mark.parametrize(
    ("puzzle", "so_far"),
    [("postman", "post school harbour farm bakery temple post"), ("garden", "r1c1 r2c1")],
)
def test_a_way_that_is_legal_but_not_best_is_not_blamed_on_another_rule(puzzle, so_far):
    text = prose(pyrunner.hint(puzzle, so_far))
    assert "No way to go on from there gives a best answer" in text
    assert not re.search("breaks|impossible", text)


def test_a_recursive_rule_about_order_cuts_nothing_off():
    assert "cut off" not in prose(pyrunner.explain("vault"))


def test_a_dead_end_is_told_from_its_end_and_once():
    corridor = " ".join(f"{each}-{each + 1}" for each in range(10, 20))
    text = pyrunner.hint(load(maze(f"1-10 {corridor} 1-2 2-3 2-4 3-5 4-5")), "1").move.text
    assert "cannot stop at 20," in text
    assert text.count("cannot stop") == 1


def test_a_choice_that_the_rules_do_not_offer_is_called_that():
    assert "offer no such choice" in str(pyrunner.hint("slitherlink", "link(9,9,9,10)"))


def test_a_guess_between_two_shown_atoms_takes_one_move():
    program = "p(1..3). in(X) :- p(X), not out(X). out(X) :- p(X), not in(X). :- in(2). :- out(1). :- out(3)."
    moves = pyrunner.explain(rules(program)).moves
    assert sorted(move.conclusions for move in moves) == [("in(1)",), ("in(3)",), ("out(2)",)]


def test_two_equal_clues_in_a_row_are_the_whole_conflict(write):
    grid = write("twice.txt", "1.1.\n....\n..2.\n4...")
    (reason,) = pyrunner.explain(pyrunner.load("sudoku", grid)).conflict
    assert reason.text == "Row 1 holds 1 exactly once."


def test_an_answer_file_may_have_any_ending(cli, write):
    write("mine.answer", "1 9 8 12")
    assert cli("hint", "maze", "mine.answer").out.startswith("From 12,")
