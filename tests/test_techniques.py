"""Named techniques come from techniques.lp, and are used only where the rules in force imply them."""

import re
import shutil

import clingo
import pytest
from puzzles import load, maze, rules
from verifier import Verifier

import pyrunner
from pyrunner.puzzles.in_force import edits_of, techniques_of
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.solver.proof.knowledge import Knowledge
from pyrunner.solver.syntax.lemmas import lemmas_of

BINARY = """
%@ one(C): cell {C} is 1
%@ not one(C): cell {C} is 0
{ one(1..3) }.
%@ no_three: The three cells from {C} on are not all 1.
:- C = 1, one(C), one(C + 1), one(C + 2).
%@ given: Cell {C} is given as 1.
:- C = (1; 3), not one(C).
#show one/1.
"""
SANDWICH = """%@ sandwich: Cell {C} lies between two 1s.
cannot(one(C)) :- yes(one(C - 1)), yes(one(C + 1)), C = 2..3.
"""


@pytest.fixture
def binary(write):
    write("binary/rules.lp", BINARY)
    return lambda text: write("binary/techniques.lp", text) and "binary"


def test_a_teacher_adds_a_technique(binary, cli):
    (move,) = (each for each in cli("explain", binary(SANDWICH), "--json").json["moves"] if each["technique"])
    assert move["text"] == "Sandwich: Cell 2 lies between two 1s. So cell 2 is 0."
    assert (move["technique"], move["premises"]) == ("sandwich", ["one(1)", "one(3)"])
    assert [each["rule"] for each in move["rules"]] == ["no_three"]


def test_a_list_that_ends_a_technique_is_told_as_sentences(binary):
    kind = binary(
        "%@ beside(C): cell {C} is beside it\n"
        "%@ sandwich: Cell {C} lies between two 1s: {beside(N) : N = (C - 1; C + 1)}\n"
        "cannot(one(C)) :- yes(one(C - 1)), yes(one(C + 1)), C = 2..3.\n"
    )
    assert pyrunner.explain(kind).moves[-1].text == (
        "Sandwich: Cell 2 lies between two 1s: Cell 1 is beside it. Cell 3 is beside it. So cell 2 is 0."
    )


def test_a_technique_that_does_not_follow_is_never_used_and_its_author_is_told(binary, cli):
    kind = binary("%@ guess: Cell 2 comes after a 1.\nmust(one(2)) :- yes(one(1)).\n")
    for verb in ("explain", "lint"):
        run = cli(verb, kind)
        assert "Guess" not in run.out
        assert "techniques.lp:2: the technique guess is not used" in run.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cannot(one(2)) :- yes(one(1)).", "has no name and sentence"),
        ("#program tricky.", "Write easy, medium or hard"),
        ("%@ x: A sentence.\nhelper :- yes(one(1)).", "concludes nothing"),
        ("%@ x: Cell {D}.\ncannot(one(C)) :- yes(one(C - 1)), C = 2.", "not a variable of its rule"),
        ("%@ x: A sentence.\ncannot(one(2)) :- yes(one(1)), X > 1.", "X"),
        ("%@ x: A sentence.\ncannot(one(2)) :- yes(one(1)", "techniques.lp"),
    ],
)
def test_a_mistake_in_the_file_gets_its_place(binary, cli, text, message):
    run = cli("explain", binary(text))
    assert run.code == 2
    assert "techniques.lp:" in run.err
    assert message in run.err


def test_an_edit_cannot_make_a_technique_lie(tmp_path):
    shutil.copytree(rules_folder(), tmp_path / "asp")
    file = tmp_path / "asp/kinds/sudoku/rules.lp"
    edited = file.read_text(encoding="utf-8").replace("box(R, C, B) } != 1.", "box(R, C, B) } > 2.")
    file.write_text(edited, encoding="utf-8")
    puzzle = pyrunner.load(file.parent, file.parent / "examples/1-easy.txt")
    moves = pyrunner.explain(puzzle).moves
    Verifier(puzzle).check_moves(moves)
    assert not any("In box" in move.text for move in moves)
    assert "In box" in str(pyrunner.explain("sudoku"))


def grid(kind, text):
    return {"kind": kind, "grid": text}


@pytest.mark.parametrize(
    ("data", "technique"),
    [
        ({"kind": "nonogram", "row_clues": [[3], [2]], "column_clues": [[1], [2], [1], [1]]}, "overlap"),
        (grid("nurikabe", "2.2./..../...."), "between two islands"),
        (grid("nurikabe", "2.../..../...3"), "too far"),
        (grid("slitherlink", "..../.33./..../2..."), "adjacent 3s"),
        (grid("slitherlink", "..../.3../..3./...."), "diagonal 3s"),
        (grid("masyu", "b.../..../..../...."), "one way out"),
        (grid("akari", "2../.../..."), "just enough room"),
    ],
)
def test_players_techniques_are_known_by_name(data, technique):
    puzzle = load(data)
    moves = pyrunner.explain(puzzle).moves
    assert technique in [move.technique for move in moves]
    Verifier(puzzle).check_moves(moves)


def test_numberlink_leans_on_its_one_answer_only_if_it_has_one_and_says_so():
    puzzle = pyrunner.load("numberlink", rules_folder() / "kinds/numberlink/examples/2-larger.txt")
    leaning = [move for move in pyrunner.explain(puzzle).moves if move.technique == "nested turns"]
    assert leaning
    assert all("having only one answer" in move.text for move in leaning)
    assert "only one answer" not in str(pyrunner.explain(load(grid("numberlink", "1../.../..1"))))


@pytest.mark.parametrize("name", ["sudoku", "nurikabe", "masyu"])
def test_the_quick_check_of_a_technique_agrees_with_clingo(name, inline, monkeypatch):
    quick = [(move.technique, move.conclusions) for move in pyrunner.explain(name).moves]
    monkeypatch.setattr(Knowledge, "rules_that_force", lambda *_: None)
    assert quick == [(move.technique, move.conclusions) for move in pyrunner.explain(name).moves]


def test_a_plain_program_has_moves_with_no_technique():
    assert {move.technique for move in pyrunner.explain(rules(BINARY)).moves} == {None}


def test_a_hint_may_count_on_one_answer_before_that_is_proven():
    puzzle = pyrunner.load("numberlink", rules_folder() / "kinds/numberlink/examples/2-larger.txt")
    move = pyrunner.hint(puzzle).move
    assert "This counts on the puzzle having only one answer." in move.text
    assert set(move.conclusions) <= set(pyrunner.solve(puzzle).answers[0].atoms)
    assert "only one answer" not in str(pyrunner.hint(load(grid("numberlink", "1../.../..1"))))


@pytest.mark.long
@pytest.mark.parametrize(
    "kind", ["akari", "hashi", "masyu", "nonogram", "nurikabe", "slitherlink", "logicgrid"]
)
def test_the_moves_of_generated_puzzles_follow(kind):
    for puzzle in pyrunner.generate(kind, seed=5, count=3).puzzles:
        moves, verifier = pyrunner.explain(puzzle).moves, Verifier(puzzle)
        assert verifier.check_moves(moves)
        verifier.check_words(moves)


def names_in_a_hint(puzzle, so_far):
    hint = pyrunner.hint(puzzle, so_far)
    return " ".join(step.text for step in (*hint.earlier, hint.step))


def test_an_xy_wing():
    left = {(1, 1): (1, 2), (1, 5): (1, 3), (5, 1): (2, 3), (5, 5): (3, 4)}
    out = [f"not put({r},{c},{n})" for (r, c), kept in left.items() for n in range(1, 10) if n not in kept]
    move = pyrunner.hint(load(grid("sudoku", "/".join(["." * 9] * 9))), out).move
    assert (move.technique, move.conclusions) == ("XY-wing", ("put(5,5,4)",))


def test_a_pair_in_a_logic_grid():
    puzzle = load({"kind": "logicgrid", "lists": {"people": list("pqrst")}, "clues": ["t is not next to p"]})
    out = [f"not at({name},{place})" for name in "pq" for place in (3, 4, 5)]
    assert pyrunner.hint(puzzle, [*out, "not at(r,4)", "not at(r,5)"]).move.technique == "pair"


def test_two_white_pearls_beside_a_black_one():
    text = str(
        pyrunner.explain(load(grid("masyu", "......./......./..w.w../...b.../......./......./.......")))
    )
    assert "Two white corners: " in text


def test_a_passage_that_would_close_a_loop():
    puzzle = load(maze("1-2 2-3 3-4 2-4 4-5 1-3 2-5 1-5 3-5", goal=5))
    assert "Closing a loop: " in names_in_a_hint(puzzle, "1; 2-3; 3-4; not 1-2")


def test_a_list_in_a_technique_is_of_one_place_alone():
    told = " ".join(each.text for each in pyrunner.explain("magic").moves)
    assert {each.count("(") for each in re.findall(r"The line of (.*?) must", told)} == {3}


def test_a_given_is_never_concluded():
    puzzle = load({"kind": "tiling", "grid": "A../...", "pieces": {"A": "##/#.", "B": "##/#."}})
    assert not [each for each in pyrunner.explain(puzzle).moves if 'covers("A",1,1)' in each.conclusions]


def techniques_used(puzzle, **options):
    return {move.technique for move in pyrunner.explain(puzzle, **options).moves}


@pytest.mark.parametrize(
    ("kind", "rule", "technique"),
    [
        ("alphametic", "no_leading_zero", "extra digit"),
        ("kakuro", "no_repeat", "crossing"),
        ("nurikabe", "size", "finished island"),
    ],
)
def test_a_technique_does_not_cite_a_rule_that_is_off(kind, rule, technique):
    assert technique in techniques_used(kind)
    assert technique not in techniques_used(kind, without=[rule])


def test_a_technique_does_not_cite_a_deleted_rule_but_outlives_a_renamed_one(tmp_path):
    shutil.copytree(rules_folder(), tmp_path / "asp")
    file = tmp_path / "asp/kinds/alphametic/rules.lp"
    released = file.read_text(encoding="utf-8")
    file.write_text(released.replace("%@ no_leading_zero", "%@ first_digit"), encoding="utf-8")
    assert "extra digit" in techniques_used(file.parent)
    file.write_text(re.sub("%@ no_leading_zero.*\n.*\n", "", released), encoding="utf-8")
    used = techniques_used(file.parent)
    assert "extra digit" not in used
    assert used - {None}


@pytest.mark.parametrize(
    "file", sorted(rules_folder().glob("kinds/*/techniques.lp")), ids=lambda each: each.parent.name
)
def test_each_shipped_technique_says_which_rules_it_leans_on(file):
    puzzle = pyrunner.load(file.parent.name)
    lemmas = lemmas_of(techniques_of(puzzle))
    control = clingo.Control()
    control.add("".join(str(each) for each in lemmas.statements if str(each).startswith("leans_on(")))
    control.ground()
    rows = [[str(part).strip('"') for part in each.symbol.arguments] for each in control.symbolic_atoms]
    # These are about a row, a column or a box only while its rule is in force.
    by_unit = {"hidden_single", "locked_candidates", "last_square"}
    unguarded = {each.label.name for each in lemmas.all if not (each.needs_one_answer or each.rule_names)}
    assert (
        unguarded - by_unit
        <= {technique for technique, _ in rows}
        <= {each.label.name for each in lemmas.all}
    )
    assert {rule for _, rule in rows} <= edits_of(puzzle).names
