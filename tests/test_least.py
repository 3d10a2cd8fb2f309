"""A constant is raised until there is an answer."""

import pytest

import pyrunner

WALK = """#const n = 1.
%@ go(From, To, T): at time {T}, go from {From} to {To}
road(c, b; b, a; a, z).
1 { go(From, To, T) : road(From, To) } 1 :- T = 1..n.
at(c, 0).
at(To, T) :- go(From, To, T), at(From, T - 1).
:- not at(z, n).
#show go/3.
"""


def test_a_plan_has_the_least_length_and_is_told_in_time_order(cli, write):
    write("walk.lp", WALK)
    assert cli("walk.lp", "--least", "n").out.splitlines()[2:7] == [
        "At time 1, go from c to b.",
        "At time 2, go from b to a.",
        "At time 3, go from a to z.",
        "",
        "n = 3, and no smaller value has an answer.",
    ]
    assert cli("count", "walk.lp", "--least", "n", "--json").json["least"] == {"n": 3}
    assert cli("check", "walk.lp", "go(c,b,1) go(b,a,2) go(a,z,3)", "--least", "n").code == 0


def test_a_kinds_constant_follows_the_rules_in_force_unless_it_is_set():
    assert pyrunner.solve("river").least == {"trips": 7}
    assert pyrunner.solve("river", without="nobody_eaten").least == {"trips": 5}
    fixed = pyrunner.solve("river", constants={"trips": 5})
    assert (fixed.status, fixed.least) == ("none", None)


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ("--least m", 2, 'no constant "m"'),
        ("--least n -c n=3", 2, "Give one of them"),
        ("--least n --with never.lp", 3, "no answer with n from 0 to 200"),
    ],
)
def test_what_goes_wrong_is_said(cli, write, options, code, words):
    write("walk.lp", WALK)
    write("never.lp", ":- at(a, _).")
    ran = cli("walk.lp", *options.split())
    assert (ran.code, words in ran.err) == (code, True)


def test_diff_says_that_the_plan_became_shorter():
    difference = pyrunner.diff("river", without="nobody_eaten")
    assert "the least value of trips was 7, and is now 5. With trips = 5: 6 answers gained" in str(difference)
    assert {each.rule for rules in difference.gained_breaks for each in rules} == {"nobody_eaten"}
