"""Checking typed answers."""

import exhaustive
import pytest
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
        ("{ p }. q :- p.", "q", []),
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
