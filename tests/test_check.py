"""Checking typed answers."""

from random import Random

import exhaustive
import programs
import pytest
import stock
from hypothesis import given, settings
from hypothesis import strategies as st
from puzzles import NEWSPAPER_ROUTE, load, maze, mazes, rows, rules

import pyrunner


def broken(puzzle, answer, **options):
    return {reason.rule for reason in pyrunner.check(puzzle, answer, **options).broken}


@pytest.mark.parametrize("gap", [" ", ",", ", ", "->", " → ", "-", "、", "　", " to ", "\n"])
def test_any_punctuation_will_do(gap):
    assert pyrunner.check("maze", NEWSPAPER_ROUTE.replace("25", "２５").replace(" ", gap)).correct


@pytest.mark.parametrize(
    "answer",
    [
        "B D",
        "DB",
        "B and D lie.",
        "liars: B, D honest: A",
        "B=liar D=liar A=honest",
        "B D; A C honest",
        "B D not A",
        "A, C and E are honest",
        "honest: A C E",
        "A, C and E are all honest",
        "not A, not C, not E",
        "B and D lie, the rest are honest",
        "B, D, everyone else is honest",
        "liars: B D, the others tell the truth",
        "A, C and E are honest, the others lie",
        "honest: A C E; liars: the rest",
        "honest: the rest, liars: B D",
        "Ｂ Ｄ",
    ],
)
def test_ways_to_say_who_lies(answer):
    assert pyrunner.check("liars", answer).correct


@pytest.mark.parametrize(
    ("answer", "rules"),
    [
        ("1 2 3 19 20", {"exact_count"}),
        (NEWSPAPER_ROUTE.replace("9 8", "9 8 9 8"), {"no_revisit"}),
        (NEWSPAPER_ROUTE.replace("8 12", "8 8 12"), {"no_revisit", "no_passage"}),
        (
            NEWSPAPER_ROUTE.replace("5 17 18", "5 17 4").replace("17 4 4", "17 4"),
            {"no_passage", "exact_count"},
        ),
        (" ".join(reversed(NEWSPAPER_ROUTE.split())), {"ends"}),
        ("1", {"ends", "exact_count"}),
    ],
)
def test_wrong_routes(answer, rules):
    assert broken("maze", answer) == rules


def test_a_count_says_what_was_found_and_the_solution_stays_hidden(cli):
    ran = cli("check", "maze", 1, 2, 3, 19, 20)
    assert ran.code == 1
    assert "The route must pass exactly 5 scarecrows: found 6." in ran.out
    assert "25" not in ran.out


def test_a_valid_route_that_is_not_the_best():
    result = pyrunner.check(load(maze("1-2:1 2-3:1 1-3:77", items={"coin": "most"})), "1 2 3")
    assert [reason.rule for reason in result.broken] == ["best"]
    assert "77" not in str(result)


def test_added_and_switched_off_rules_count():
    assert broken("maze", NEWSPAPER_ROUTE, with_rules=rules("%@ way: No.\n:- step(15, 16).")) == {"way"}
    assert broken("maze", "1 2 3 19 20", without="exact_count") == set()


@pytest.mark.parametrize(
    ("program", "answer", "texts"),
    [
        ("n(1..2). { p(X) } :- n(X). q :- p(1).", "p(1)", []),
        ('{ p("a b", -1) }. :- not p(_, _).', 'p( "a b", -1 ).', []),
        ("{ p(1..2) }.", "p(3)", ["The rules never give p(3)."]),
        (
            "{ p }. q :- p.",
            "q",
            ["The rules' choices and definitions cannot give an answer with not p and q."],
        ),
        (
            "{ p; r }. q :- p.",
            "q",
            ["The rules' choices and definitions cannot give an answer with not p, not r and q."],
        ),
        ("{ a }. b :- a, never.", "b", ["The rules never give b."]),
        ("1 { p(1..3) } 1.", "p(1), p(2)", ["`1 { p(1..3) } 1.`: found 2."]),
        (
            "#const k = 1. { p(1..3) }.\n%@ few: At most {{k}.\n:- #sum { X * k : p(X) } > k.",
            "p(2) p(3)",
            ["At most {k}: found 5."],
        ),
        ("{ p(1..2) }. :- p(X), X > 1.", "p(2)", ["`:- p(X), X > 1.` (with X = 2)"]),
    ],
)
def test_plain_programs(program, answer, texts):
    assert [reason.text for reason in pyrunner.check(rules(program), answer).broken] == texts


@pytest.mark.parametrize(
    ("puzzle", "answer", "words"),
    [
        ("maze", "1 99", "no such junction"),
        ("maze", "", "empty"),
        ("maze", "5 crows", "Give the route's junctions"),
        ("maze", "crows: 5", "Give the route's junctions"),
        (rules("{a;b}. c :- a. #show c/0."), "a", '"a" is not shown.* shows c/0'),
        (rules("{ color(1..2, red) }."), "colour(1,red)", 'Did you mean "color"'),
        ("liars", "b", 'mean "B"'),
        ("liars", "B not B", "both"),
        ("latin", "cell(1,", "not an atom"),
        ("latin", "マス", "not an atom"),
    ],
)
def test_an_answer_that_cannot_be_read(puzzle, answer, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.check(puzzle, answer)


@pytest.mark.long
@settings(max_examples=200)
@given(mazes(), st.randoms(use_true_random=True))
def test_a_typed_route_is_correct_just_when_exhaustive_search_has_it(data, rng):
    right = {route for route, _ in exhaustive.maze_walks(data)}
    both_ways = {**data, "passages": [{**each, "one_way": False} for each in data["passages"]]}
    routes = sorted({route for route, _ in exhaustive.walks(both_ways)}) or [(data["start"], data["goal"])]
    route = rng.choice(routes)
    there = rng.choice(data["passages"])["to"]
    for typed in {route, route[::-1], route[:2] + route, (route[0], there, route[-1]), *sorted(right)[:1]}:
        assert pyrunner.check(load(data), " → ".join(typed)).correct == (typed in right), typed


@given(rows(), st.randoms(use_true_random=True))
def test_typed_liars_are_correct_just_when_exhaustive_search_has_them(row, rng):
    data, claims = row
    right = exhaustive.liars_answers(data["people"], data["faces"], claims)
    for liars in (tuple(person for person in data["people"] if rng.random() < 0.5), *right[-1:]):
        assert pyrunner.check(load(data), ", ".join(liars)).correct == (liars in right)


@pytest.mark.parametrize(
    ("answer", "liars"),
    [
        ("A is honest", "BC"),
        ("A is honest, B lies", "B"),
        ("A is honest; nobody lies", ""),
        ("nobody", ""),
        ("nobody is honest", "ABC"),
        ("everyone is honest", ""),
        ("A lies, B is honest, the rest lie", "AC"),
    ],
)
def test_the_people_left_out(answer, liars):
    only = "".join(f':- {"not " * (name in liars)}liar("{name}").' for name in "ABC")
    assert pyrunner.check(
        load({"kind": "liars", "people": list("ABC")}), answer, with_rules=rules(only)
    ).correct


@pytest.mark.parametrize(
    "guess",
    ["in(X) :- item(X), not out(X). out(X) :- item(X), not in(X).", "in(X) | out(X) :- item(X)."],
)
def test_half_of_a_guess_is_enough(guess):
    program = rules(f"item(a;b;c). {guess}\n:- in(a), in(b).\n:- out(a).\n:- out(b), out(c).")
    assert broken(program, "in(a) in(c)") == set()
    assert broken(program, "in(a) in(b)") == {"mine.lp:2"}
    assert broken(program, "in(a)") == {"mine.lp:4"}
    assert broken(program, "") == broken(program, "item(a)") == broken(program, "in(a) out(b)") == {"choices"}


def test_an_answers_own_names_can_be_checked():
    assert pyrunner.check("maze", pyrunner.solve("maze").answers[0].route).correct
    assert pyrunner.check("maze", list(map(int, NEWSPAPER_ROUTE.split()))).correct
    assert pyrunner.check("latin", pyrunner.solve("latin").answers[0].atoms).correct
    assert pyrunner.hint("liars", ["D"]) == pyrunner.hint("liars", "D")


@pytest.mark.parametrize("verb", [pyrunner.check, pyrunner.hint])
@pytest.mark.parametrize("answer", [None, 5, b"B D", {"B": True}, ["B", None]])
def test_what_is_no_answer_at_all(verb, answer):
    with pytest.raises(pyrunner.PuzzleError, match="is not an answer"):
        verb("liars", answer)


BIRDS = "bird(tweety). ostrich(olga). bird(X) :- ostrich(X). flies(X) :- bird(X)."


@pytest.mark.parametrize(
    ("program", "answer", "filled"),
    [
        ("{ c }. a :- b. b :- a. a :- c.", "c", "a b"),
        ("{ p; q }. q :- p.", "p", "q"),
        ("{ p; q }. r :- not q.", "p", "r"),
        ("n(1..2). { p(X) } :- n(X).", "p(1)", "n(1) n(2)"),
        ("g(1). { p(1..2) }. p(X) :- g(X). #show p/1.", "p(2)", "p(1)"),
        ("g(1). p(X) :- g(X). p(2) :- not q. q :- not p(2). #show p/1.", "p(2)", "p(1)"),
        ("r(1). r(2) :- r(1).", "r(2)", "r(1)"),
        ("in(1..2) | out(1). #show in/1. #show out/1.", "out(1)", ""),
        ("in(X) | out(X) :- X = 1..2.", "in(1)", "out(2)"),
        ("{ h }. a :- h. b :- h. #show a/0. #show b/0.", "a", "b"),
        ("{ go }. at :- go, not -at. -at :- not go, not at.", "go", "at"),
        ("{ m(1, 2) }. win(X) :- m(X, Y), not win(Y). { m(2, 1) }.", "m(1,2)", "win(1)"),
        (BIRDS, "flies(tweety) flies(olga)", "bird(olga) bird(tweety) ostrich(olga)"),
    ],
)
def test_what_follows_is_filled_in_and_named(program, answer, filled):
    result = pyrunner.check(rules(program), answer)
    assert (result.correct, sorted(result.to_json()["filled"])) == (True, filled.split())
    assert all(each in str(result) for each in filled.split())


@pytest.mark.parametrize(
    ("program", "answer"),
    [
        ("{ c }. a :- b. b :- a. a :- c.", "a b"),
        ("c | d. a :- c.", "a"),
        ("c :- not d. d :- not c. a :- c.", "a"),
        ("c :- not d. d :- not c. a :- c. #show a/0. #show c/0.", "a"),
        ("{ p; q }. :- not q.", "p"),
        ("{ p }. { h }. b :- h. :- not b. #show p/0. #show b/0.", "p"),
        ("{ p(1..2) }. q(X) :- p(X).", "p(1) p(2) q(1)"),
        ("{ p(1) }. { p(1, 2) }. :- not p(1, 2).", "p(1)"),
        (BIRDS, "flies(tweety)"),
        (BIRDS, "bird(tweety)"),
        (BIRDS, ""),
    ],
)
def test_no_choice_is_made_for_the_person_and_a_predicate_is_whole(program, answer):
    assert not pyrunner.check(rules(program), answer).correct


def test_a_missing_consequence_is_named():
    assert "lacks flies(olga)" in str(pyrunner.check(rules(BIRDS), "flies(tweety)"))


@pytest.mark.parametrize("seed", range(4))
def test_a_correct_answer_with_what_was_filled_in_is_an_answer(seed):
    rng, verdicts = Random(seed), set()
    for _ in range(25):
        text = programs.text_of(programs.program(rng))
        right = sorted(map(sorted, stock.answers(text)))
        for answer in right[:3]:
            typed = rng.sample(answer, rng.randint(0, len(answer)))
            verdicts.add((result := pyrunner.check(rules(text), typed)).correct)
            assert not result.correct or sorted([*typed, *result.filled]) in right, (text, typed)
    assert verdicts == {True, False}


LETTERS = "%@ digit(L, D): {L} is {D}\nl(a; b). { digit(L, 0..9) } = 1 :- l(L). #show digit/2."


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        (rules(LETTERS), "877+877=1754"),
        (rules(LETTERS.partition("\n")[2]), "877+877"),
        (rules(LETTERS), "8 7"),
        (rules(LETTERS), "a is 8 b is 7"),
        (rules(LETTERS), "digit(a)"),
        (rules(LETTERS), "a is eleventy"),
        (rules("{ a }."), "no idea"),
        ("latin", "1 2 3 4"),
        ("sudoku", "x" * 81),
        ("queens", "/".join(["Q+......"] * 8)),
        ("colouring", "Tokyo is red Chiba is blue"),
    ],
)
def test_what_cannot_be_read_gets_no_verdict(puzzle, answer):
    with pytest.raises(pyrunner.PuzzleError):
        pyrunner.check(puzzle, answer)


@pytest.mark.parametrize(
    ("answer", "correct"), [("0111", True), ("01/11", True), ("0 1\n1 1", True), ("1011", False)]
)
def test_a_nonogram_in_ones_and_zeros(answer, correct):
    puzzle = load({"kind": "nonogram", "row_clues": [[1], [2]], "column_clues": [[1], [2]]})
    assert pyrunner.check(puzzle, answer).correct == correct


def test_a_grids_givens_need_no_atoms_where_nothing_is_chosen(write):
    write(
        "sum/rules.lp",
        "put(R, C, N) :- clue(R, C, N). put(1, 3, A + B) :- put(1, 1, A), put(1, 2, B). #show put/3.",
    )
    write("sum/picture.lp", "play(put(1, 3, N), cell(1, 3), N) :- N = 1..9.")
    puzzle = pyrunner.load("sum", write("a.txt", "1 2 ."))
    assert [pyrunner.check(puzzle, each).correct for each in ("1 2 3", ". . 3", "1 2 4", "1 2 .")] == [
        True,
        True,
        False,
        False,
    ]
