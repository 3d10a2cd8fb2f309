"""Mistakes in rules get a compiler's error: the place, a caret, the cause and the mend."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from puzzles import rules

import pyrunner
from pyrunner.rules.asp_folder import rules_folder


def error_of(text, puzzle="liars"):
    with pytest.raises(pyrunner.RulesError) as caught:
        pyrunner.solve(puzzle, with_rules=rules(text))
    return caught.value


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("a(1)\n% note\nb(2).", "1:5", "a full stop is missing"),
        (":- liar(P)", "1:11", "a full stop is missing"),
        (":- liar(P)\n:- honest(P).", "1:11", "a full stop is missing"),
        ("a.\n#show a/0\nb.", "2:10", "a full stop is missing"),
        (":- liar(P) honest(P).", "1:11", "a comma or a full stop"),
        (":- liar(P),\n:- honest(P).", "1:11", "nothing follows this comma"),
        ("a :- ", "1:5", "ends in the middle"),
        ("a.\n:- liar(P, honest(P).", "2:8", "this ( is never closed"),
        (":- liar(P)).", "1:11", "this ) closes no bracket"),
        ("1 { a; b 1 :- c.", "1:3", "this { is never closed"),
        (":- #count { P : liar(P } > 1.", "1:21", "this ( is never closed"),
        (":- liar(P), not honest(Other).", "1:24", "Other is unsafe"),
        (":- not honest(P).", "1:15", "To ask this of each P, add a condition"),
        ("a(X) :- liar(x).", "1:3", "x in the same rule is a fixed name"),
        ("a(P) :- liar(P) : person(P).", "1:3", 'A colon in a body means "for all"'),
        ("p([1, 2]).", "1:3", "ASP has no lists"),
        ("a(_) :- liar(P).", "1:3", "_ is unsafe"),
        ("liar(A).", "1:6", 'write "A" in double quotes'),
        (":- liar(P), not faces(P, Left).", "1:26", "For a constant, write left"),
        (":- Liar(P).", "1:4", "small letter: liar"),
        ("#const N = 3.", "1:8", "small letter: n"),
        (":-　liar(P).", "1:3", "full-width space"),
        (":- liar(“A”).", "1:9", "smart quote"),
        (":- liar（P）.", "1:8", "Type ( instead"),
        (":- liar(太郎).", "1:9", '"太郎"'),
        (":- liar('A B').", "1:9", "single quotes"),
        (':- liar("A).', "1:9", "never ends"),
        ('a("C:\\dir").', "1:6", "backslash"),
        ("a. %* note", "1:4", "never ends"),
        ("a(4294967297).", "1:3", "32 bits"),
        ("a(0x1FFFFFFFF).", "1:3", "32 bits"),
        ("a(007).", "1:3", "cannot start with 0"),
        ("a(N) :- position(_, N), N % 2 = 0.\nb.", "1:27", "% starts a comment"),
        ("a(N % 2) :- position(_, N).", "1:5", "backslash"),
        ("a(N) :- position(_, N), N mod 2 = 0.", "1:27", "backslash"),
        ("a(1) % 2 of them\nb.", "1:5", "a full stop is missing"),
        ("a(1.5).", "1:3", "whole numbers"),
        ("a :- 1 =< 2.", "1:8", "comparisons"),
        ("// note\na.", "1:1", "Start a comment with %"),
        ("#shwo a/0.", "1:1", 'Did you mean "#show"?'),
        ("a.\0b.", "1:3", "invisible"),
        ("asp 1 0 0\n0\n", "1:1", "aspif"),
        ("a(" + "f(" * 2000 + "1" + ")" * 2001 + ".", "1:2002", "nested over"),
        ("%@ calm: {Persn} is honest.\n:- liar(Person).", "1:10", "Did you mean {Person}?"),
        ("%@ few: {P} is one.\n:- 2 { liar(P) }.", "1:9", "outside any aggregate"),
        ("#const n = 1. #const n = 2.", "1:15", "one #const"),
        (":- count { P : liar(P) } > 1.", "1:4", "Write #count."),
        ("minimize { 1, P : liar(P) }.", "1:1", "Write #minimize."),
        ("show liar/1.", "1:1", "Write #show."),
        (":- #count { P : liar(P) } != #count { P : honest(P) }.", "1:27", "A != B"),
        (":- 3 [ liar(P) = 2 ].", "1:6", "clingo 3"),
        ("#minimize [ liar(P) ].", "1:11", "clingo 3"),
        (":~ liar(P). [1, P] a b.", "1:21", "comma"),
        ("```prolog\na.\n```", "1:1", "Markdown fence"),
        ("a(P) :- person(P), not faces(P, Way).", "1:33", "write not faces(P, _)"),
        ("a(P) :- liar(P) : honest(_).", "1:3", "before a colon"),
        ("{ a(X); b(X) : person(X) }.", "1:5", "semicolon starts a new element"),
        ("a(W) :- #count { P : faces(P, W) } > 1.", "1:3", "no values outside"),
        ("#include <incmod>.", "1:1", "not one that clingo knows"),
    ],
    ids=lambda value: value[:25],
)
def test_an_error_has_its_place_and_cause(text, place, words):
    error = error_of(text)
    assert str(error).startswith(f"mine.lp:{place}: ")
    assert words in str(error)
    assert (error.file, error.line) == ("mine.lp", int(place.split(":")[0]))


def test_the_caret_allows_for_wide_characters():
    assert str(error_of('a("案山子", Other).')).splitlines()[1:3] == [
        '  1 | a("案山子", Other).',
        "    |             ^^^^^",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_files_saved_by_notepad_just_work(write, encoding, ending):
    write("mine.lp", f'% 十五番は通れない{ending}:- visited(15), "表" != "x".{ending}'.encode(encoding))
    assert pyrunner.count("maze", without="exact_count", with_rules="mine.lp").count == 310


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a(1).\nn(0).\nn(X + 1) :- n(X).", 3),
        ("n(1..900).\nbig(A, B, C, D) :- n(A), n(B), n(C), n(D).\na.", 2),
    ],
)
def test_a_limit_in_grounding_names_the_likely_rule(text, line):
    assert f"mine.lp:{line}:" in pyrunner.solve(rules(text), memory_limit=120).limit


@settings(max_examples=200)
@given(st.integers(0, 3000), st.integers(0, 5), st.text('(){}.,:;-%*"#@ \nXx1　', max_size=3))
def test_any_damaged_rules_solve_or_give_a_placed_error(place, length, junk):
    text = (rules_folder() / "liars.lp").read_text()
    place %= len(text)
    try:
        solution = pyrunner.solve("liars", rules=rules(text[:place] + junk + text[place + length :]))
    except pyrunner.RulesError as error:
        assert error.line is not None
        assert "^" in str(error)
    else:
        assert solution.status != "unknown"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.json", " \n", "is empty"),
        ("a.json", "```json\n{}\n```", "1:1: .*fence"),
        ("a.toml", "x = 1\n```", "2:1: .*fence"),
    ],
)
def test_an_empty_or_fenced_puzzle_file(name, text, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.load(pyrunner.Text(text, name))


@pytest.mark.parametrize("text", ["{ paint(R) } :- room(R). #show paint/1.", "room(1..2). wall(1, 2; 2, 1)."])
def test_a_forgotten_file_is_no_proven_answer(cli, write, text):
    ran = cli(write("half.lp", text))
    assert ("proven" in ran.out, "file" in ran.err) == (False, True)
