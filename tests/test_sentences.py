"""The sentence language."""

import exhaustive
import pytest
from hypothesis import given
from hypothesis import strategies as st
from puzzles import load

import pyrunner
from pyrunner.puzzles.liars.grammar import PHRASES


def row(sentence, people=("S", "A", "B", "C")):
    return load({"kind": "liars", "people": list(people), "says": {people[0]: sentence}})


def assert_means(sentence, is_true, people=("S", "A", "B", "C")):
    """`is_true` takes whether each person but the speaker lies."""
    claim = people[0], lambda liars: is_true(*(person in liars for person in people[1:]))
    found = [answer.liars for answer in pyrunner.solve(row(sentence, people), all=True).answers]
    assert found == exhaustive.liars_answers(people, {}, [claim])


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("A is lying or B is lying and C is lying", lambda a, b, c: a or (b and c)),
        ("not A is lying and B is lying", lambda a, b, c: not a and b),
        ("if A is lying then B is lying or C is lying", lambda a, b, c: not a or b or c),
        ("If A is lying, then B is lying if and only if C is lying.", lambda a, b, c: (not a or b) == c),
        ("if A is lying then if B is lying then C is lying", lambda a, b, c: not a or not b or c),
        ("A would say that B is lying and C is lying", lambda a, b, c: a != (b and c)),
        ("(A would say that B is lying) and C is lying", lambda a, b, c: (a != b) and c),
        ("A is a liar and B and C are the same", lambda a, b, c: a and b == c),
        ("A and B are not different", lambda a, b, c: a == b),
        ("A lies and B tells the truth", lambda a, b, c: a and not b),
        ("A doesn't lie or B does not tell the truth", lambda a, b, c: not a or b),
        ("exactly one of A and B lies", lambda a, b, c: a != b),
        ("B and C are both knaves", lambda a, b, c: b and c),
        ("A, B and C all tell the truth", lambda a, b, c: not (a or b or c)),
        ("Ａ is a liar", lambda a, b, c: a),
        ("A, B and C are knaves", lambda a, b, c: a and b and c),
        ("EXACTLY ONE OF A, B, AND C IS A KNAVE.", lambda a, b, c: a + b + c == 1),
        ("at least ２ of A, B and C are liars and A isn't a liar", lambda a, b, c: b and c and not a),
        ("at most twenty-one of A and B are honest", lambda a, b, c: True),
    ],
)
def test_meaning(sentence, is_true):
    assert_means(sentence, is_true)


def test_we_are_the_whole_row():
    assert row("we are all liars").statements[0].claim == row("S, A, B and C are liars").statements[0].claim
    assert [each.liars for each in pyrunner.solve(row("We are both knaves", "SA")).answers] == [("S",)]


def test_names_that_differ_only_in_width_stay_apart():
    assert_means("Ａ lies and A is honest", lambda a, wide: wide and not a, ("S", "A", "Ａ"))


def test_its_place_decides_whether_a_word_is_a_name():
    assert_means("I is a liar and Not is not a liar", lambda i, n: i and not n, ("S", "I", "Not"))
    assert_means("I am honest if and only if I am honest", lambda i: True, ("S", "I"))
    assert_means("exactly 2 of 1, 2 and a are liars", lambda *lies: sum(lies) == 2, ("S", "1", "2", "a"))
    assert_means("Mary Ann is lying or Mary is honest", lambda m, ma: ma or not m, ("S", "Mary", "Mary Ann"))
    assert_means("太郎is a liar。", lambda t, j: t, ("S", "太郎", "太郎丸"))
    assert_means("Dr. O'Neil is a liar.", lambda d: d, ("S", "Dr. O'Neil"))


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("A is a lair", '"lair" .* Did you mean "liar"?'),
        ("b is a liar", 'Did you mean "B"?'),
        ("Zed is a liar", 'The people are "S", "A"'),
        ("I is a liar", '"I" is not understood'),
        ("two of us are liars", '"exactly"'),
        ("one of us is a liar", '"exactly", "at least" or "at most" before'),
        ("B is a liar. C is honest.", 'as a list.*"and"'),
        ("we are both liars", "two people, not 4"),
        (
            "B is a liar if C is honest",
            'come "and", "or", "if and only if" or "."\\. .*"if C is honest then B is a liar"',
        ),
        ("either B is a liar or C is honest", 'written "B is a liar or C is honest"'),
        ("Either B or C is a liar.", 'written "at least one of B and C is a liar"'),
        ("neither B nor C lies", 'written "none of B and C lies"'),
        ("neither B is a liar nor C is honest", r'written "not \(B is a liar or C is honest\)"'),
        ("We are not all knaves.", r'written "not \(We are all knaves\)"'),
        ("A and B aren't both knights", r'written "not \(A and B are both knights\)"'),
        ("If A lies, B is a knave", 'written "if A lies then B is a knave"'),
        ("A lies or B lies, but C is honest", r'written "\(A lies or B lies\) and \(C is honest\)"'),
        ("It's false that A lies", r'written "not \(A lies\)"'),
        ("(A is a liar", 'stops too soon.*"\\)"'),
        ("", "stops too soon"),
        ("exactly 1 of A and A is a liar", '"A" twice'),
        ("A, B and C are different", "compares two"),
        ("exactly 4294967297 of us are liars", "32 bits"),
        ("not " * 101 + "A is a liar", "over 100 deep"),
        ("not " * 5000 + "A is a liar", "over 100 deep"),
        ("(" * 101 + "A is a liar" + ")" * 101, "over 100 deep"),
    ],
    ids=lambda value: value[:30],
)
def test_errors(sentence, words):
    with pytest.raises(pyrunner.PuzzleError, match=f'"S" says .*{words}'):
        row(sentence)


def test_a_sentence_may_be_nested_100_deep():
    assert_means("not (" * 100 + "A is a liar" + ")" * 100, lambda a, b, c: a)


@given(
    st.lists(st.sampled_from(["A", "B", "2", *sum(PHRASES.values(), ())]) | st.text(max_size=3), max_size=9)
)
def test_any_words_give_a_claim_or_a_clear_error(words):
    try:
        assert "says(" in pyrunner.facts(row(" ".join(words)))
    except pyrunner.PuzzleError as error:
        assert '"S" says' in str(error)


@pytest.mark.parametrize(
    "pasted",
    ["{},", '"{}."', "“{},”", '"{}".', "「{}。」", "'{}!'", "{};"],
)
def test_a_sentence_is_taken_as_it_is_pasted(pasted):
    def facts(text):
        return pyrunner.facts(load({"kind": "liars", "people": ["A", "B"], "says": {"A": text}}))

    assert facts(pasted.format("B is a knave")) == facts("B is a knave")


def test_people_speak_of_their_neighbours():
    def liars(says):
        found = pyrunner.solve(load({"kind": "liars", "people": ["A", "B", "C"], "says": says}), all=True)
        return [each.liars for each in found.answers]

    by_side = {"A": "The person to my right is a liar.", "C": "my left neighbour and I are both honest"}
    assert liars(by_side) == liars({"A": "B is a liar", "C": "B and C are both honest"}) != []
    with pytest.raises(pyrunner.PuzzleError, match='nobody stands to the left of "A"'):
        liars({"A": "the person on my left lies"})


@pytest.mark.parametrize(
    ("spoken", "plain"),
    [
        ("I’m a knave", "I am a knave"),
        ("A and B are of the same type", "A and B are the same"),
        ("A and B are different kinds", "A and B are different"),
    ],
)
def test_everyday_wordings(spoken, plain):
    assert row(spoken).statements[0].claim == row(plain).statements[0].claim


@pytest.mark.parametrize(
    ("sentence", "bracketed"),
    [
        ("A would say that B lies, and C lies", "(A would say that B lies), and C lies"),
        ("A lies or B lies, and C lies", "(A lies or B lies), and C lies"),
        ("A lies, and B lies or C lies", "A lies, and (B lies or C lies)"),
    ],
)
def test_a_comma_that_may_group_a_sentence_is_asked_about(sentence, bracketed):
    with pytest.raises(pyrunner.PuzzleError, match="Put brackets around"):
        row(sentence)
    assert row(bracketed)


@pytest.mark.parametrize("sentence", ["A, B, and C are liars or I lie", "A lies and B lies, or C lies"])
def test_a_comma_that_changes_nothing_is_left_alone(sentence):
    assert (
        pyrunner.count(row(sentence)).count
        == pyrunner.count(row(sentence.replace(", and", " and").replace(", or", " or"))).count
    )


@pytest.mark.parametrize("verb", [pyrunner.solve, pyrunner.lint])
def test_a_row_with_no_clue_gets_a_warning(caplog, verb):
    verb(load({"kind": "liars", "people": ["A", "B"]}))
    assert "nobody speaks or faces" in caplog.text
