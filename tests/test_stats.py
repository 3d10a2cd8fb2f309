"""--stats."""

import re

import clingo
import pytest
from puzzles import rules

import pyrunner
from pyrunner.puzzles.options import program_of

QUEENS = """#const n = 6.
{ q(1..n, 1..n) }.
:- q(R, C), q(S, D), R < S, |R - S| = |C - D|.
:- R = 1..n, not 1 { q(R, _) } 1.
far(1). far(X + 1) :- far(X), X < n, q(X, _).
#show q/2.
"""


def by_stock_clingo(text):
    class Tally:
        rules = 0

        def rule(self, *_):
            self.rules += 1

        weight_rule = rule

    control = clingo.Control()
    control.register_observer(tally := Tally())
    control.add(text)
    control.ground([("base", [])])
    return len(control.symbolic_atoms), tally.rules


@pytest.mark.parametrize("puzzle", [rules(QUEENS), "liars", "sudoku"])
def test_the_sizes_are_standard_clingos(puzzle):
    program = program_of(pyrunner.load(puzzle), {})
    stats = pyrunner.solve(puzzle, stats=True).stats
    assert (stats.atoms, stats.rules) == by_stock_clingo(
        program.facts + "".join(re.sub("#include.*", "", each.text) for each in program.sources)
    )


def test_the_largest_rule_is_named(cli, write):
    for verb in ("solve", "count"):
        stats = cli(verb, write("q.lp", QUEENS), "--stats", "--json").json["stats"]
        assert (stats["largest"][0]["line"], stats["largest"][0]["rules"]) == (3, 110)
        assert list(stats["seconds"]) == ["reading", "grounding", "solving"]
    assert "110  q.lp:3" in cli("q.lp", "--stats").out
    assert cli("q.lp", "--json").json["stats"] is None


def test_a_blow_up_is_found_although_it_never_ends(cli, write):
    text = "n(1..500).\n{ a(X) } :- n(X).\n:- a(W), a(X), a(Y), a(Z), W < X, X < Y, Y < Z."
    ran = cli(write("big.lp", text), "--stats", "--time-limit", 4, "--json")
    assert (ran.code, ran.json["stats"]["complete"], ran.json["stats"]["largest"][0]["line"]) == (3, False, 3)
