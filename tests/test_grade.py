"""Grading by meaning."""

import csv
import os
from pathlib import Path

import pytest
import stock
from puzzles import OVERFLOW_HANGS, TOO_DEEP, rules

import pyrunner
from pyrunner.classroom.grading.choice_of_tests import own_trials
from pyrunner.puzzles.registry import kind_named
from pyrunner.rules.asp_folder import rules_folder

MAZE, LIARS = ((rules_folder() / f"{name}.lp").read_text() for name in ("maze", "liars"))

DIRECTED = """
arc(I, A, B) :- passage(I, A, B).  arc(I, B, A) :- passage(I, A, B).
{ go(I, A, B) : arc(I, A, B) } 1 :- junction(A), not goal(A).
:- junction(B), 2 { go(I, A, B) }.  :- go(_, _, B), start(B).
at(J) :- start(J).  at(B) :- at(A), go(_, A, B).
:- goal(J), not at(J).  :- go(_, A, _), not at(A).
walked(I) :- go(I, _, _).
:- need(X, W), #sum { N, p(I) : walked(I), passage_item(I, X, N);
    N, j(J) : at(J), junction_item(J, X, N) } != W.
#show go/3. #show walked(99).
"""
TIMED = """
arc(I, A, B) :- passage(I, A, B).  arc(I, B, A) :- passage(I, A, B).
size(S) :- S = #count { J : junction(J) }.
at(J, 0) :- start(J).
1 { go(I, B, T + 1) : arc(I, A, B) } 1 :- at(A, T), not goal(A), size(S), T < S.
at(B, T) :- go(_, B, T).  :- at(J, T), at(J, U), T < U.  :- goal(J), not at(J, _).
walked(I) :- go(I, _, _).
:- need(X, W), not W #sum { N, p, I : walked(I), passage_item(I, X, N);
    N, j, J : at(J, _), junction_item(J, X, N) } W.
"""
PAIRWISE = """
liar(P) :- person(P), not true(P).  true(P) :- person(P), not liar(P).
ok(P, left) :- position(P, N), position(Q, M), liar(Q), M < N.
ok(P, right) :- position(P, N), position(Q, M), liar(Q), M > N.
ok(P, front) :- person(P), not ok(P, left), not ok(P, right).
:- true(P), faces(P, D), not ok(P, D).  :- liar(P), faces(P, D), ok(P, D).
"""
COLOURING = (
    "hue(r; g). 1 { colour(N, C) : hue(C) } 1 :- node(N).\n:- edge(A, B), colour(A, C), colour(B, C).\n"
)


def graded(reference, text, **options):
    return pyrunner.grade(reference, rules(text), time_limit=30, **options).submissions[0]


@pytest.mark.parametrize(
    ("kind", "text"), [("maze", MAZE), ("maze", DIRECTED), ("maze", TIMED), ("liars", PAIRWISE)], ids=range(4)
)
def test_correct_rules_in_other_styles(kind, text):
    result = graded(kind, text)
    assert (result.verdict, result.text[-8:]) == ("correct", "puzzles.")


MISTAKES = [
    (MAZE, ":- visited(J), not reached(J).", ":- goal(J), not reached(J).", "`reachable`"),
    (MAZE, "reached(From), walked(Id), leads", "reached(From), leads", "detached loop"),
    (MAZE, "} > 2.", "} > 4.", "`no_revisit`"),
    (MAZE, "} != 1.", "} > 1.", "`ends`"),
    (MAZE, "leads(Id, To, From) :- passage(Id, From, To).", "", "at line"),
    (MAZE, "N, passage, Id :", "N :", "Look at line"),
    (MAZE.replace("N, junction, J :", "N, J :"), "N, passage, Id :", "N, Id :", "found 1"),
    (MAZE, "N, junction, J : visited(J),", "N, junction, J : visited(J), not end(J),", "at line"),
    (
        MAZE,
        "N, junction, J : visited(J),",
        "N, junction, J, Id : walked(Id), leads(Id, J, _),",
        "found 2",
    ),
    (MAZE, "N, junction, J : visited(J),", "N, junction, J :", "at line"),
    (MAZE, "N, junction, J : visited", "1, junction, J : visited", "coin"),
    (MAZE, "junction_item(J, Item, N) }", "junction_item(J, _, N) }", "key"),
    (
        MAZE,
        "Id : walked(Id), leads(Id, J, _) } > 2",
        "K : walked(Id), leads(Id, J, K) } > 2",
        "branch",
    ),
    (MAZE, "!= Wanted", "< Wanted", "`exact_count`"),
    (MAZE, "#sum", "#count", "coin"),
    (MAZE, "passage_item(Id, Item, N);\n", "passage_item(Id, _, N);\n", "key"),
    (MAZE, ":- visited(J), not", ":- visted(J), not", "Did you mean visited?"),
    (MAZE, ":- visited(J), not", ":- junction(J), not", "at line"),
    (DIRECTED, ":- go(_, _, B), start(B).", ":- go(_, _, B), goal(B).", "reject"),
    (TIMED, "size(S), T < S", "T < 10", "12 steps"),
    (LIARS, "liar_on(Side, P) :- neighbour(P, Side, Next), liar_on(Side, Next).", "", "C"),
    (LIARS, "side(Side), liar_on(Side, P).", "side(Side), not liar_on(Side, P).", "facing"),
    (LIARS, ":- liar(P), faces(P, front), not liar_on(_, P).", "", "`liar_facing`"),
    (PAIRWISE, "M < N", "M <= N", "left"),
    (PAIRWISE, "liar(Q), M > N", "liar(Q), Q > P", "right"),
    (PAIRWISE, ", not ok(P, right)", "", "front"),
]


def verdicts_by_stock_clingo(kind, right, wrong):
    """Lists both programs' answers on each of the grader's tiny puzzles."""
    shown, verdicts = {"maze": "walked(", "liars": "liar("}[kind], {}
    for trial in own_trials(kind_named(kind), {})[:-1]:
        expected, given = (
            {
                frozenset(atom for atom in atoms if atom.startswith(shown))
                for atoms in stock.answers(text + trial.setting.facts)
            }
            for text in (right, wrong)
        )
        verdicts[trial.name] = ("correct", "too_many", "too_few", "both")[
            bool(given - expected) + 2 * bool(expected - given)
        ]
    return verdicts


@pytest.mark.long
@pytest.mark.parametrize(("text", "old", "new", "words"), MISTAKES, ids=range(len(MISTAKES)))
def test_one_realistic_mistake(text, old, new, words):
    assert old in text
    kind, wrong = "maze" if "walked" in text else "liars", text.replace(old, new)
    grades = pyrunner.grade(kind, rules(wrong), time_limit=30)
    expected = verdicts_by_stock_clingo(kind, text, wrong)
    assert expected.items() <= {(each.name, each.verdict) for each in grades.students[0].tests}
    assert set(expected.values()) != {"correct"}
    assert words in grades.submissions[0].text
    assert grades.submissions[0].pictures[0].startswith("<svg")


def test_each_bad_submission_gets_its_own_verdict(cli, write):
    write("reference.lp", COLOURING + "#show colour/2.")
    write("facts.lp", "node(1..2). edge(1, 2).")
    submissions = {
        "a/right.lp": (COLOURING.encode("utf-16"), "correct"),
        "b/deep/loose.lp": (COLOURING.partition("\n")[0], "too_many"),
        "c/tight.lp": (COLOURING + ":- colour(1, r).", "too_few"),
        "d/both.lp": ("colour(N, r) :- node(N).", "both"),
        "e/endless.lp": ("n(0). n(X + 1) :- n(X).", "limit"),
        "f/crash.lp": (TOO_DEEP, "limit" if OVERFLOW_HANGS else "error"),
        "g/binary.lp": (b"\x81\x20\xff\xfe\x81", "error"),
        "h/copy.lp": ('#include "../../reference.lp".', "error"),
        "i/copy.lp": ('#include "reference.lp".', "error"),
        "j/script.lp": ("#script (python)\n#end.", "error"),
    }
    for name, (content, _) in submissions.items():
        write(f"class/{name}", content)
    ran = cli("grade", "reference.lp", "class", "--on", "facts.lp", "--time-limit", 4, "--json")
    assert ran.code == 0
    assert [(each["file"], each["verdict"]) for each in ran.json["submissions"]] == [
        (f"class/{name}", verdict) for name, (_, verdict) in submissions.items()
    ]
    assert "at line 3" in ran.json["submissions"][2]["text"]


@pytest.mark.skipif(os.name != "posix", reason="makes symbolic links")
def test_a_link_cannot_reach_outside_its_folder(write):
    write("secret.lp", PAIRWISE)
    write("class/kim/main.lp", '#include "link.lp".')
    Path("class/kim/link.lp").symlink_to("../../secret.lp")
    assert [each.verdict for each in pyrunner.grade("liars", "class").submissions] == ["error", "error"]


def test_file_names_stay_text_in_csv_and_html(cli, write):
    write("=1+1&<b>.lp" if os.name == "posix" else "=1+1&.lp", "")
    cli("grade", "liars", ".", "-o", "marks.csv", "-o", "pages.html")
    rows = list(csv.reader(Path("marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1][0].startswith("'=1+1&")
    assert "=1+1&amp;" in Path("pages.html").read_text(encoding="utf-8")
    assert cli("grade", "liars", ".", "-o", "marks.csv").code == 2


def test_shown_terms_and_puzzle_files_can_be_graded_on():
    reference = rules("{ p(1..2) }. #show. #show X : p(X).", "reference.lp")
    assert graded(reference, "{ p(2); p(1); q }. #show q/0.").verdict == "correct"
    assert graded("maze", DIRECTED, on=["maze", "canals", "orchard"]).text.endswith("on 3 puzzles.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{ a }.", "no #show"),
        ("{ a(X) } :- node(X). #show a/1.", "nothing defines node/1.*--on"),
        ("a(. #show a/1.", "never closed"),
    ],
)
def test_a_bad_reference_is_the_teachers_error(text, words):
    with pytest.raises(pyrunner.PyrunnerError, match=words):
        graded(rules(text, "reference.lp"), "a.")


def test_feedback_does_not_quote_the_reference():
    result = graded(rules("{ a; b }. :- a, b. #show a/0. #show b/0.", "reference.lp"), "{ a; b }.")
    assert "No right answer has a and b together." in result.text
    assert ":-" not in result.text


def test_facts_left_in_a_submission_are_pointed_out():
    assert "Look at line 7: it states a puzzle's facts" in graded("liars", PAIRWISE + "person(zed).").text
