"""Programs with `#include <incmode>`, against clingo's own incremental mode."""

import json
import random
import subprocess
import sys

import pytest

import pyrunner
from pyrunner import Text

FERRY = """#include <incmode>.
#program base.
road(a,b). road(b,c). road(c,d). at(a,0).
#program step(t).
{ go(Y,t) : road(X,Y), at(X,t-1) } = 1.
at(Y,t) :- go(Y,t).
#program check(t).
:- query(t), not at(d,t).
#show go/2.
"""
# Only an application with no main of its own has clingo's incremental mode.
STOCK = """import sys, clingo
class Plain(clingo.Application): pass
del clingo.Application.main
clingo.clingo_main(Plain(), sys.argv[1:])
"""
STEPS = [
    "{ p(X,t) : n(X) } 1.",
    "1 { p(X,t) : n(X), not p(X,t-1) } 1.",
    "q(X,t) :- p(X,t).",
    "q(X,t) :- q(X,t-1), not p(X,t).",
    "q(X+1,t) :- q(X,t-1), n(X+1).",
    "r(t) :- not p(1,t+1).",
    "r(t) :- #count { X : q(X,t) } >= 2.",
    ":- p(X,t), p(X,t-1).",
    "r(t); q(2,t) :- p(1,t).",
]
CHECKS = [":- query(t), not q(3,t).", ":- query(t), not r(t).", ":- query(t), t < 2.", "last(t) :- query(t)."]


def stock_answers(*arguments):
    ran = subprocess.run([sys.executable, "-c", STOCK, "0", "--outf=2", *arguments], capture_output=True)
    return {frozenset(each["Value"]) for each in json.loads(ran.stdout)["Call"][-1].get("Witnesses", ())}


@pytest.mark.parametrize("seed", range(30))
def test_the_answers_are_those_of_clingo(write, inline, seed):
    chance = random.Random(seed)
    steps, checks = chance.sample(STEPS, 4), chance.sample(CHECKS, 2)
    parts = ["#include <incmode>. n(1..3). q(1,0).", "#program step(t).", *steps, "#program check(t)."]
    write("plan.lp", "\n".join([*parts, *checks]))
    constants = {"imax": 4} | chance.choice([{}, {}, {"imin": 3}, {"istop": '"UNSAT"'}])
    found = pyrunner.solve("plan.lp", constants=constants, all=True)
    options = [f"-c{name}={value}" for name, value in constants.items()]
    assert {frozenset(map(str, each.atoms)) for each in found.answers} == stock_answers("plan.lp", *options)


def test_every_verb_works_on_the_steps_that_the_plan_needs(cli, write):
    write("ferry.lp", FERRY)
    assert "up to step 3" in cli("ferry.lp").out
    assert cli("count", "ferry.lp", "--json").json["count"] == 1
    assert cli("lint", "ferry.lp").code == 0
    assert cli("check", "ferry.lp", "go(b,1) go(c,2) go(d,3)").out.startswith("Correct.")
    assert cli("check", "ferry.lp", "go(b,1) go(c,2)").code == 1
    assert "go(b,1)" in cli("hint", "ferry.lp").out
    assert "go(d,3)" in cli("explain", "ferry.lp").out


def test_the_last_step_can_be_fixed_or_bounded(cli, write):
    write("ferry.lp", FERRY)
    assert "ferry.lp:8" in cli("explain", "ferry.lp", "-c", "istep=2").out
    assert cli("ferry.lp", "-c", "imax=3", "--json").json["status"] == "none"
    assert cli("ferry.lp", "-c", "imax=4", "--json").json["status"] == "unique"
    refused = cli("ferry.lp", "-c", "istep=x")
    assert (refused.code, "number of the last step" in refused.err) == (2, True)


def test_a_plan_that_no_number_of_steps_reaches_is_not_called_impossible():
    with pytest.raises(pyrunner.LimitError, match="no answer with istep from 0 to"):
        pyrunner.solve(Text(FERRY.replace("road(c,d).", ""), "ferry.lp"), time_limit=2)


@pytest.mark.parametrize("packed", [False, True])
def test_hand_ins_are_graded_against_a_reference_or_its_pack(cli, write, packed):
    rules = FERRY.replace("road(a,b). road(b,c). road(c,d). ", "")
    write("reference.lp", rules)
    write("tests/line.lp", "road(a,b). road(b,c). road(c,d).")
    write("tests/fork.lp", "road(a,b). road(a,c). road(b,d). road(c,d).")
    write("class/same.lp", rules.replace("(t)", "(k)").replace(",t", ",k"))
    write("class/flies.lp", rules.replace("road(X,Y), at(X,t-1)", "road(_,Y)"))
    teacher = ["reference.lp", "--on", "tests"]
    if packed:
        assert cli("pack", *teacher, "-o", "ferry.json").code == 0
        teacher = ["ferry.json"]
    students = cli("grade", teacher[0], "class", *teacher[1:], "--json").json["students"]
    assert {each["student"]: each["verdict"] == "correct" for each in students} == {
        "same": True,
        "flies": False,
    }
