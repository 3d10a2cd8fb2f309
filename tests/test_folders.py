"""Every verb, on a kind that is a folder."""

import html
import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pyrunner
from pyrunner.rules.asp_folder import rules_folder

SOLVED = "1 3 2 4\n4 2 3 1\n2 4 1 3\n3 1 4 2"
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def mine(cli):
    """The starter: a Latin square."""
    assert cli("init", "kind", "mine").code == 0
    return Path("mine")


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_a_grids_answer_is_printed_as_a_grid(cli, mine):
    assert SOLVED in cli("mine").out
    assert "put(1,2,3)" in cli("mine", "--json").json["answers"][0]["atoms"]
    assert (cli("lint", "mine").code, cli("count", "mine").out) == (0, "1 answer, counted by clingo.\n")
    assert [each["kind"] for each in cli("list", "mine", "--json").json["puzzles"]] == ["mine"]


def test_a_puzzle_file_names_the_folder_from_where_it_stands(cli, mine, write):
    assert (
        cli("count", write("sub/a.toml", 'kind = "../mine"\ngrid = ".. / .."'), "--json").json["count"] == 2
    )
    assert cli("count", "mine", write("a.lp", "row(1..3). column(1..3)."), "--json").json["count"] == 12


def test_a_copy_of_a_shipped_kind_is_used_in_its_place(cli, write):
    cli("init", "sudoku", "sudoku")
    write("empty.txt", "." * 16)
    assert cli("count", "sudoku", "empty.txt", "--json").json["count"] == 288
    edit(Path("sudoku/rules.lp"), ":- box(_, _, B),", ":- #false, box(_, _, B),")
    assert cli("count", "sudoku", "empty.txt", "--json").json["count"] == 576
    assert "288 answers gained" in cli("diff", "sudoku", "empty.txt").out


@pytest.mark.parametrize(
    ("absent", "command"),
    [
        ("picture.lp", ["draw", "mine", "-o", "a.svg"]),
        ("generate.lp", ["generate", "mine", "--size", "3", "-o", "a.toml"]),
        ("examples/first.txt", ["mine"]),
    ],
)
def test_a_verb_names_the_file_that_it_lacks_and_gives_one_that_works(cli, mine, absent, command):
    (mine / absent).unlink()
    ran = cli(*command)
    assert (ran.code, str(mine / absent) in ran.err) == (2, True)
    (mine / absent).write_text(ran.err.partition("\n")[2])
    assert cli(*command).code == 0


def test_an_answer_is_typed_as_a_grid_atoms_sentences_or_a_file(cli, mine, write):
    atoms = pyrunner.solve("mine").answers[0].atoms
    sentences = re.sub(r"put\((.),(.),(.)\)", r"Row \1, column \2 is \3.", " ".join(atoms))
    without_givens = "1.24/423./.413/3..2"
    for answer in (SOLVED, " ".join(atoms), sentences, write("answer.txt", SOLVED)):
        assert cli("check", "mine", answer).out == "Correct.\n"
    verdict = cli("check", "mine", without_givens, "--json").json
    assert (verdict["correct"], verdict["filled"][:2], len(verdict["filled"])) == (
        True,
        ["put(1,2,3)", "put(2,4,1)"],
        5,
    )
    assert "is given as 3, not 2. [given]" in cli("check", "mine", SOLVED.replace("1 3 2", "1 2 2")).out
    assert cli("hint", "mine", "4.../..../..../....", "--json").json["mistake"]


def test_generated_puzzles_are_unique_repeatable_and_written_as_grids(cli, mine):
    for folder in "ab":
        assert cli("generate", "mine", "--size", 4, "--count", 3, "--seed", 5, "-o", folder).code == 0
    first, second = ([file.read_text() for file in sorted(Path(folder).iterdir())] for folder in "ab")
    assert (first, len(set(first))) == (second, 3)
    assert set(tomllib.loads(first[0])) == {"kind", "grid"}
    assert '"""\n' in first[0].partition("grid = ")[2][:4]
    assert {pyrunner.solve(file).status for file in Path("a").iterdir()} == {"unique"}


def test_an_easy_puzzle_needs_one_rule_at_a_time_and_a_medium_one_does_not():
    def is_simple(difficulty):
        (made,) = pyrunner.generate("slitherlink", size=3, seed=1, difficulty=difficulty).puzzles
        return all(len(step.rules) <= 1 and not step.cases for step in pyrunner.explain(made).steps)

    assert (is_simple("easy"), is_simple("medium")) == (True, False)


def test_a_sheet_has_the_story_and_the_givens_and_the_key_has_the_answer(mine):
    made = pyrunner.worksheet(["mine"])
    assert "Fill each empty cell" in made.sheets
    assert [page.count('class="answer"') for page in (made.sheets, made.key)] == [0, 11]


def test_a_story_is_left_out_when_a_rule_is_switched_off(mine):
    sheet = html.unescape(pyrunner.worksheet(["mine"], without="once_per_column").sheets)
    assert ("each column" in sheet.lower(), "exactly once" in sheet) == (False, True)


@pytest.mark.long
def test_homework_is_graded_on_puzzles_from_the_generator(cli, mine, write):
    right = (mine / "rules.lp").read_text()
    write("work/right.lp", right)
    write("work/loose.lp", right.replace(":- column(C), number(N)", ":- #false, column(C), number(N)"))
    write("work/strict.lp", f"{right}:- put(1, 1, 2).")
    write("work/unclued.lp", right.replace("put(R, C, N) :- clue(R, C, N).", ""))
    graded = cli("grade", "mine", "work", "--json").json["submissions"]
    assert {Path(each["file"]).stem: each["verdict"] for each in graded} == {
        "right": "correct",
        "loose": "too_many",
        "strict": "too_few",
        "unclued": "too_many",
    }


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("picture.lp", "draw(square(", "draw(sqare(", "Did you mean square(Place, Colour)?"),
        ("picture.lp", "C), white)", "C), whte)", "Did you mean white?"),
        ("picture.lp", "N, clue))", "N, given))", "given is not a style of text"),
        ("picture.lp", "square(cell(R", "square(cel(R", "is not a place"),
        ("picture.lp", ":- row(R), column(C).", ":- row(R).", "picture.lp:7"),
        ("generate.lp", ":- put(R, C, N).", ":- put(R, C, N)", "generate.lp:9"),
        ("picture.lp", "play(put(", "play(putt(", "Did you mean put?"),
        ("generate.lp", "offer(clue(", "offer(cleu(", "Did you mean clue?"),
        ("kind.toml", "title", "titel", 'Did you mean "title"?'),
    ],
    ids=range(9),
)
def test_a_mistake_in_any_file_has_its_place_and_a_mend(cli, mine, file, old, new, words):
    edit(mine / file, old, new)
    command = (
        ["generate", "mine", "-o", "a.toml"] if file == "generate.lp" else ["draw", "mine", "-o", "a.svg"]
    )
    for ran in (cli(*command), cli("lint", "mine")):
        assert (ran.code > 0, file in ran.err + ran.out, words in ran.err + ran.out) == (True, True, True)


def test_a_picture_runs_under_the_limits(cli, mine):
    edit(mine / "picture.lp", "% Marks", "n(1). n(X + 1) :- n(X).\n%")
    assert cli("draw", "mine", "-o", "a.svg", "--time-limit", 1).code == 3


def test_text_stays_text_and_a_graph_keeps_its_places_when_it_is_solved(cli, write):
    name = "<script>&"
    lists = f'[lists]\ncolours = ["red", "blue"]\nregions = ["{name}", "橋"]'
    write("a.toml", f'kind = "colouring"\nclues = ["{name} borders 橋", "橋 is red"]\n{lists}')

    def places(answer):
        texts = ElementTree.fromstring(pyrunner.draw("a.toml", answer)).iter(f"{SVG}text")
        return {each.text: (each.get("x"), each.get("y")) for each in texts}

    blank, solved = places(None), places(pyrunner.solve("a.toml").answers[0])
    assert set(blank) == {name, "橋", "red"}
    assert blank.items() < solved.items()


@pytest.mark.parametrize(
    "tuning", ["#heuristic put(R, C, 1) : row(R), column(C). [1, true]", ":- put(1, 1, 1).", ":- row(1)."]
)
def test_tuning_never_changes_the_answers(cli, mine, write, tuning):
    puzzles = [
        ["mine"],
        ["mine", write("open.txt", ".../.../...")],
        ["mine", write("none.txt", "11./.../...")],
    ]

    def results():
        return [(cli(*each, "--json").json["status"], cli(*each, "--all", "--json").json) for each in puzzles]

    plain = results()
    write("mine/tuning.lp", tuning)
    assert results() == plain


def test_tuning_that_adds_to_the_answer_is_refused(cli, mine, write):
    write("mine/tuning.lp", "put(1, 1, 2).")
    assert "tuning may not change the answers" in cli("mine").err


SIGNS = """#defined less/4.
%@ sign: Row {R}, column {C} is less than row {S}, column {D}.
:- less(R, C, S, D), put(R, C, N), put(S, D, M), N >= M.
"""


def append(file, text):
    file.write_text(file.read_text() + text)


def test_a_sheet_states_just_the_clues_that_the_picture_leaves_out(mine, write):
    append(mine / "rules.lp", SIGNS)
    append(
        mine / "picture.lp",
        'draw(text(between(cell(R, C), cell(R, C + 1)), "<", clue)) :- less(R, C, R, C + 1).',
    )
    write("a.toml", 'kind = "mine"\ngrid = "1. / .."\nfacts = "less(1,1,1,2). less(1,1,2,1)."')
    assert re.findall("<li>(.*)</li>", pyrunner.worksheet("a.toml").sheets) == [
        "It is given that less(1,1,2,1) holds."
    ]


def test_walls_are_enough_to_give_a_jigsaws_regions():
    assert "<li>" not in pyrunner.worksheet([rules_folder() / "kinds/sudoku/examples/3-jigsaw.toml"]).sheets


def test_an_answer_that_the_picture_does_not_show_is_given_in_words(cli, mine):
    assert "Row 1" not in cli("mine").out
    edit(mine / "picture.lp", ":- put(R, C, N)", ":- putt(R, C, N)")
    assert "Row 1, column 1 is 1." in cli("mine").out


def test_an_answer_is_read_as_it_is_printed(cli, write):
    write(
        "lamps/rules.lp", "#const n = 3. line(1..n). { lamp(R, C) : line(C) } = 1 :- line(R). #show lamp/2."
    )
    marks = """draw(square(cell(R, C), (R + C) \\ 2)) :- line(R), line(C).
draw(circle(cell(R, C), yellow)) :- lamp(R, C).
draw(text(cell(0, N), N, clue); text(cell(N, 0), N, clue)) :- line(N).
draw(text(between(cell(1, 1), cell(1, 2)), "<", clue)).
play(lamp(R, C), cell(R, C), x) :- line(R), line(C)."""
    write("lamps/picture.lp", marks)
    printed = cli("lamps", "--first").out.split("\n\n")[1]
    assert (printed.count("y"), printed.count("<"), len(printed.splitlines())) == (3, 1, 4)
    assert pyrunner.check("lamps", printed).correct
    assert pyrunner.check("lamps", ["x..", "x..", ".x."]).correct
    assert not pyrunner.check("lamps", printed.replace("y", ".", 1)).correct


def test_a_value_that_a_constraint_can_never_accept_is_named(cli, mine, write):
    edit(mine / "rules.lp", "put(R, C, N) :- clue(R, C, N).", ":- clue(R, C, N), not put(R, C, N).")
    assert 'a.txt:2: row 2, column 2 holds "7"' in cli("mine", write("a.txt", "..\n.7")).err


def test_a_clue_that_no_rule_can_use_gets_a_warning(cli, write):
    pets = """%@ lacks(P, Pet): {P} has no {Pet}
{ owns(P, Pet) : listed(pets, _, Pet) } = 1 :- listed(people, _, P).
:- lacks(P, Pet), owns(P, Pet). #show owns/2."""
    write("pets/rules.lp", pets)
    write(
        "a.toml",
        'lists = { people = ["Ann"], pets = ["cat", "dog"] }\nclues = ["Ann has no cat", "dog has no Ann"]',
    )
    assert re.findall(r"clue (\d).* changes nothing", cli("pets", "a.toml").err) == ["2"]
    write("pets/rules.lp", pets.replace("{Pet}", "{Pat}"))
    assert "rules.lp:1: this sentence is not used" in cli("pets", "a.toml").err


def test_a_generator_that_only_keeps_still_catches_a_missing_rule(cli, write):
    counts = """{ black(R, C) } :- row(R), column(C). #show black/2.
:- row_clue(R, 1, N), #count { C : black(R, C) } != N.
:- column_clue(C, 1, N), #count { R : black(R, C) } != N."""
    write("sums/rules.lp", counts)
    keeps = """row(1..size). column(1..size). keep(row(1..size); column(1..size)).
keep(row_clue(R, 1, N)) :- row(R), N = #count { C : black(R, C) }.
keep(column_clue(C, 1, N)) :- column(C), N = #count { R : black(R, C) }."""
    write("sums/generate.lp", keeps)
    write(
        "large.lp",
        counts.replace(":- row_clue(R, 1, N),", ":- row_clue(R, 1, N), R < 5,").replace("} != N.", "} > N."),
    )
    write("renamed.lp", counts.replace("black", "ink"))
    large, renamed = pyrunner.grade("sums", ["large.lp", "renamed.lp"]).submissions
    assert (large.verdict, "never mention black/2" in renamed.text) == ("too_many", True)


def test_a_given_colour_looks_unlike_one_that_was_found():
    solved = ElementTree.fromstring(pyrunner.draw("colouring", pyrunner.solve("colouring").answers[0]))
    rings = [each.get("stroke-width") for each in solved.iter(f"{SVG}rect") if each.get("stroke")]
    assert sorted(rings) == ["2"] * 6 + ["6"] * 2


def test_a_generator_that_has_no_size_is_not_told_to_change_it(cli, mine, write):
    write("mine/generate.lp", "row(1). column(1). keep(row(1)). :- put(1, 1, 1).")
    assert "allow no board. Check" in cli("generate", "mine", "-o", "a.toml").err
