"""Rules are known by what they mean, so an edit that changes nothing costs nothing."""

import random
import re
import shutil
from pathlib import Path

import makers
import pytest
from puzzles import load, rules
from test_worksheets import sheet_of

import pyrunner
from pyrunner.limits import Limits
from pyrunner.puzzles import in_force
from pyrunner.puzzles.examples import examples
from pyrunner.puzzles.in_force import edits_of
from pyrunner.puzzles.kind import with_setting
from pyrunner.puzzles.options import program_of
from pyrunner.puzzles.registry import kind_named, kind_names
from pyrunner.rules import asp_folder
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.solver.compare.mutants import mutants_of
from pyrunner.solver.syntax.meaning import meaning_of
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.trees import parsed

MAZE = (rules_folder() / "maze.lp").read_text(encoding="utf-8")
STORED = Path(__file__).parent / "released"


def meaning(text):
    (statement,) = parsed(text)
    return meaning_of(statement)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("p(X) :- q(X, Y), not r(Y).", "p( A ):-not r(B);\n q(A,B)."),
        (":- e(X, Y), e(Y, Z), s(X).", ":- e(B, C), s(A), e(A, B)."),
        (":- e(X, Y), e(Y, Z), e(Z, W), X < W.", ":- e(C, D), e(B, C), A < D, e(A, B)."),
        (":- #sum { N, a : p(N), q; N, b : r(N) } > 2.", ":- 2 < #sum { M, b : r(M); K, a : q, p(K) }."),
        ("{ a(X) : b(X), c(X); d } = 1 :- e.", "{ d; a(Y) : c(Y), b(Y) } = 1 :- e."),
        ("a; b :- c(X) : d(X), e(X).", "b; a :- c(Z) : e(Z), d(Z)."),
        ("#minimize { N, I : p(I), w(I, N) }.", ":~ w(A, B), p(A). [B, A]"),
    ],
)
def test_order_and_names_do_not_count(one, other):
    assert meaning(one) == meaning(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("p(X) :- q(X, Y).", "p(X) :- q(Y, X)."),
        (":- q(X), r(Y).", ":- q(X), r(X)."),
        (":- p(X), #count { X : q(X) } > 1.", ":- p(X), #count { Y : q(Y) } > 1."),
        (":- #sum { N, M : p(N, M) } > 1.", ":- #sum { M, N : p(N, M) } > 1."),
        (":- a : b; c.", ":- a : b, c."),
        (":- a : b.", ":- b : a."),
        (':- p("X; a").', ':- p("Y; a").'),
        (":- p(X), not q(X, _).", ":- p(X), not q(X, X)."),
        (":- p(_, _).", ":- p(X, X)."),
        (":~ p(X, Y). [X@1]", ":~ p(X, Y). [Y@1]"),
        (":~ p(X), q(Y) : r(Y). [X]", ":~ p(X), q(X) : r(X). [X]"),
        ("#show f(X) : p(X, Y).", "#show f(Y) : p(X, Y)."),
        ("a :- b.", "b :- a."),
        ("{ a; b } 1 :- 1 { c }.", "{ c } 1 :- 1 { a; b }."),
    ],
)
def test_anything_else_does(one, other):
    assert meaning(one) != meaning(other)


@pytest.mark.long
def test_no_small_mistake_in_a_shipped_rule_goes_unnoticed():
    files = [
        file
        for name in kind_names()
        if name != "plain"
        for file in Rulebook(program_of(pyrunner.load(name), {})).files
    ]
    changed = [each for each in mutants_of(files, ()) if each.changed is not None]
    assert len(changed) > 500
    assert [each.words for each in changed if meaning_of(each.changed) == meaning_of(each.original)] == []


def retyped(text, seed=0):
    """With other labels, comments, layout and variable names, and its rules and their bodies shuffled."""
    rng, statements = random.Random(seed), []
    for index, each in enumerate(parsed(scan(Source("a.lp", text)).code)):
        if "body" in each.child_keys:
            each = each.update(body=rng.sample(list(each.body), len(each.body)))
        code = re.sub(r"\b([A-Z]\w*)", r"My\1", str(each))
        statements.append(f"%@ mine{index}: Our own words.\n{code}" if code.startswith("#false") else code)
    return "% Ours.\n" + "\n\n".join(rng.sample(statements, len(statements)))


def edits_under(name, **options):
    puzzle = pyrunner.load(name)
    return edits_of(with_setting(puzzle, program_of(puzzle, options), Limits()))


@pytest.mark.parametrize("name", ["maze", "liars", "nonogram", "queens", "akari", "logicgrid", "river"])
def test_retyped_rules_are_no_edit(name):
    text = retyped(kind_named(name).main_rules.read_text(encoding="utf-8").replace('"Q"', "q_"))
    if name in ("queens", "logicgrid"):  # Their strings have capitals, which must stay.
        text = re.sub(r'"My', '"', text).replace("q_", '"Q"')
    assert edits_under(name, rules=rules(text)).are_none
    assert not Rulebook(program_of(pyrunner.load(name), {"rules": rules(text)})).has_edits


@pytest.mark.parametrize("name", sorted({*kind_names(), *examples()} - {"plain"}))
def test_the_very_same_text_gets_the_verdict_that_parsing_gives(name, inline, monkeypatch):
    monkeypatch.setattr(in_force, "_known_edits", {})
    at_a_glance = edits_under(name)
    monkeypatch.setattr(in_force, "_known_edits", {})
    monkeypatch.setattr(in_force, "_untouched", lambda *_: None)
    assert edits_under(name) == at_a_glance


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("> 2.", "> 4.", {"no_revisit"}),
        ("reached(J)  :- start(J).", "reached(J) :- goal(J).", {"reachable"}),
        ("visited(J) :- walked(Id), leads(Id, J, _).", "", {"reachable", "exact_count"}),
        ("#show", "end(7). #show", {"ends", "no_dead_end"}),
        ("#show", "#const passage = 1. #show", {"exact_count"}),
        ("%@ reachable", "#program later.\n%@ reachable", {"reachable", "exact_count"}),
        ("#show", ":- visited(15). #show", set()),
    ],
)
def test_an_edit_changes_just_the_rules_that_depend_on_it(old, new, changed):
    edits = edits_under("maze", rules=rules(MAZE.replace(old, new)))
    assert (edits.changed >= changed, edits.keeps_answers) == (True, False)
    assert edits.changed == changed or "#const" in new


@pytest.mark.parametrize(
    "options",
    [
        {"rules": rules(retyped(MAZE))},
        {"rules": STORED / "1/stored/init-maze/maze.lp"},
        {"with_rules": rules("far :- visited(30), not visited(2). #show far/0.")},
    ],
    ids=["retyped", "an old copy", "a helper"],
)
def test_the_diagram_still_counts(options):
    pytest.importorskip("graphillion")
    assert pyrunner.count(load(makers.grid(7)), **options) == pyrunner.Count(575_780_564, True, "graphillion")


def test_a_comment_in_asp_itself_keeps_the_shortcuts(write, monkeypatch, tmp_path):
    pytest.importorskip("graphillion")
    shutil.copytree(asp_folder.rules_folder(), "asp")
    monkeypatch.setattr(asp_folder, "_PACKAGE", tmp_path / "pyrunner")
    write("asp/maze.lp", f"% Ours.\n{MAZE}")
    assert pyrunner.count(load(makers.grid(7))).method == "graphillion"
    write("asp/maze.lp", f"{MAZE}:- visited(13).")
    without_the_middle = pyrunner.count(load(makers.grid(5)))
    assert (without_the_middle.method, without_the_middle.count < 8512) == ("clingo", True)


def test_reworded_labels_keep_the_story_and_are_used(caplog):
    reworded = MAZE.replace("The route cannot stop at", "Never stop at").replace(
        "The route must pass exactly", "Get exactly"
    )
    sheet = sheet_of("maze", rules=rules(reworded))
    assert ("10 rice bales" in sheet, "Get exactly 5 scarecrows" in sheet, caplog.text) == (True, True, "")


@pytest.mark.parametrize("kind", ["sudoku", "nonogram", "logicgrid"])
def test_an_older_copy_of_a_kind_keeps_its_story(kind, caplog):
    folder = STORED / f"2/stored/kind-{kind}"
    story = kind_named(folder).story
    assert (story[:50] in sheet_of(folder), edits_under(folder).are_none, caplog.text) == (True, True, "")


def test_a_mistake_in_a_label_of_unchanged_rules_is_still_found():
    with pytest.raises(pyrunner.RulesError, match=r"names \{Junction"):
        pyrunner.solve("maze", rules=rules(MAZE.replace("stop at {J}", "stop at {Junction}")))
    with pytest.raises(pyrunner.RulesError, match=r"names \{J\}"):
        pyrunner.solve(
            "maze",
            rules=rules(MAZE.replace(":- visited(J), not reached(J)", ":- visited(K), not reached(K)")),
        )


def test_a_deleted_include_is_an_edit():
    text = re.sub(r"#include.*grid.*", "", kind_named("nurikabe").main_rules.read_text())
    assert "nothing defines cell/2" in str(pyrunner.lint("nurikabe", rules=rules(text)))
