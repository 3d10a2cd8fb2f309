"""What an edit changed."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from puzzles import load, maze, mazes, rules

import pyrunner
from pyrunner.puzzles.options import program_of
from pyrunner.rules import asp_folder
from pyrunner.solver.compare import differences as comparing
from pyrunner.solver.syntax.rulebook import Rulebook


def grid(size):
    cells = [(row, column) for row in range(size) for column in range(size)]
    pairs = [((r, c), there) for r, c in cells for there in ((r, c + 1), (r + 1, c)) if there in cells]
    return load(maze(" ".join(f"{a * size + b + 1}-{c * size + d + 1}" for (a, b), (c, d) in pairs)))


def test_dropping_reachable_gains_seven_answers_with_loops():
    result = pyrunner.diff("maze", without="reachable")
    assert (result.same, result.gained_count, result.lost) == (False, 7, ())
    assert all(answer.loops for answer in result.gained)
    assert {reason.rule for broken in result.gained_breaks for reason in broken} == {"reachable"}
    assert str(result).startswith("Against the released rules: 7 answers gained, none lost.")


def test_a_lost_answer_names_the_new_rule(cli, write):
    ran = cli("diff", "maze", "--with", write("mine.lp", "%@ well: Keep off 15.\n:- visited(15)."))
    assert ran.code == 1
    assert "5 crows" in ran.out
    assert "Keep off 15. [well]" in ran.out


def test_an_edit_that_changes_nothing_says_so(cli, write):
    ran = cli("diff", "maze", "--with", write("mine.lp", ":- step(16, 15)."))
    assert (ran.code, ran.out[:9]) == (0, "No change")


def test_a_rare_difference_is_found_among_too_many_answers_to_list():
    result = pyrunner.diff(rules("{ p(1..60) }. :- p(X) : X = 1..60."), against=rules("{ p(1..60) }."))
    assert (result.gained_count, result.lost_count, result.gained_exact, result.lost_exact) == (
        0,
        1,
        True,
        True,
    )
    assert len(result.lost[0].atoms) == 60


def test_sameness_is_proven_on_a_maze_with_too_many_routes_to_list():
    assert pyrunner.diff(grid(9), with_rules=rules("seen(J) :- visited(J). :- start(J), not seen(J).")).same


def test_an_answer_that_is_no_longer_best_is_lost():
    result = pyrunner.diff(
        load(maze("1-2:1 1-2:2", items={"coin": "most"})), with_rules=rules(":- walked(2).")
    )
    assert [reason.rule for (reason,) in result.gained_breaks] == ["best"]


def test_rules_that_are_edited_in_place_are_compared_with_the_released_ones(
    cli, write, monkeypatch, tmp_path
):
    shutil.copytree(asp_folder.rules_folder(), "asp")
    shutil.copy("asp/maze.lp", "earlier.lp")
    write("asp/maze.lp", (tmp_path / "earlier.lp").read_text() + ":- visited(15).")
    monkeypatch.setattr(asp_folder, "_PACKAGE", tmp_path / "pyrunner")
    assert cli("maze").code == 1
    assert cli("diff", "maze", "--json").json["lost_count"] == 1
    assert cli("diff", "maze", "--against", "earlier.lp", "--json").json["lost_count"] == 1


def assert_search_matches_listing(new, old):
    """With listing all but switched off, the combined program must do the work."""
    programs = [program_of(*each) for each in (new, old)]
    ours, theirs = (
        {frozenset(each) for each in comparing.Side(Rulebook(program)).answers} for program in programs
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(comparing, "_LISTED", 1)
        sides = [comparing.Side(Rulebook(program)) for program in programs]
    *_, (gained, lost) = comparing.differences(*sides, examples=2)
    assert (gained.total, lost.total, gained.exact, lost.exact) == (
        len(ours - theirs),
        len(theirs - ours),
        True,
        True,
    )
    assert all(cited for _, cited in (*gained.examples, *lost.examples))


@settings(max_examples=60)
@given(mazes(), st.sampled_from(["reachable", "no_revisit", "ends", "exact_count"]))
def test_the_search_agrees_with_listing_on_mazes(data, rule):
    edit = {"without": rule, "with_rules": rules(":- walked(1), not walked(2).")}
    assert_search_matches_listing((load(data), edit), (load(data), {}))


STATEMENTS = [
    *(
        "{ a; b }.",
        "{ c } :- a.",
        "1 { c; d } 1.",
        "{ h }.",
        "a :- h.",
        "c :- a, not b.",
        "d :- c.",
        "c :- d, b.",
    ),
    *(
        "b :- not d. d :- not b.",
        "h :- a, not h.",
        "a; d.",
        ":- a, c.",
        ":- not b, not d.",
        "d :- 2 { a; b; c }.",
    ),
    *("#minimize { 1 : a; -2 : c }.", "#external h. [free]", "#edge (1, 2) : a. #edge (2, 1) : b.", "b."),
]


@pytest.mark.long
@settings(max_examples=400)
@given(*[st.lists(st.sampled_from(STATEMENTS), max_size=3, unique=True)] * 3)
def test_the_search_agrees_with_listing_on_any_programs(common, new, old):
    shows = "#show a/0. #show b/0. #show c/0. #show d/0."
    assert_search_matches_listing(
        *((pyrunner.load(rules("\n".join([*common, *each, shows]))), {}) for each in (new, old))
    )
