"""`why` and `ground`, and the same reasons in `explain`, `check` and `grade`."""

import json

import pytest
from puzzles import rules

import pyrunner
from pyrunner.puzzles.load import bundled_names
from pyrunner.rules.asp_folder import rules_folder

VAN = """road(a,b). road(b,a). step(1..3). van(a,0). box(a,0).
{ drive(Y,T) : road(X,Y), van(X,T-1); load(T); drop(T) } = 1 :- step(T).
van(Y,T) :- drive(Y,T).
box(van,T) :- load(T).
box(X,T) :- drop(T), van(X,T-1).
:- not box(b,3).
"""
CHAIN = "n(1..400). r(1). r(X + 1) :- r(X), n(X + 1)."


def why(text, literal, *within, **options):
    return pyrunner.why(rules(text, "p.lp"), literal, *within, **options)


@pytest.mark.parametrize(
    ("text", "literal", "by", "words"),
    [
        ("p(1;2).", "p(2)", "fact", "p(2) is a fact (p.lp:1)."),
        ("#const n = 2+1. p(n).", "p(n)", "fact", "p(3) is a fact"),
        ("p(1). q(a).", "p(a,b)", "no_rule", "No rule or fact gives any p/2. Did you mean p/1?"),
        ("age(ann,4).", "age(ann,5)", "no_rule", "The nearest true atom is age(ann,4)."),
        (
            "w(a,2). w(b,3). h :- #sum { W,T : w(T,W) } > 4.",
            "h",
            "rule",
            "the sum is 5, from (2,a) and (3,b)",
        ),
        ("p(1). h :- #count { X : p(X) } > 1.", "h", "blocked", "but the count is 1, from 1."),
        (
            "p(1). h :- N = #count { X : p(X) }, N > 1.",
            "h",
            "blocked",
            "the count is 1, from 1, and 1 > 1 is false",
        ),
        ("{ p(X) : q(X) }. h :- 1 { p(X) : q(X) }.", "h", "blocked", "No rule or fact gives any q/1."),
        ("d(1..2). p(1). h :- p(X) : d(X).", "h", "blocked", "needs `p(X) : d(X)`, but it fails for p(2)."),
        ("p(1,2). h :- not p(1,_).", "h", "blocked", "needs not p(1,_), but there is p(1,2)."),
        ("p(0). h(1/X) :- p(X). g :- p(X), 1/X > 0.", "g", "blocked", "its arithmetic has no result"),
        ("a; b. :- a.", "b", "choice", "It is the head that this answer takes from p.lp:1"),
        ("a; b. b.", "a", "minimal", "needs only one of its heads"),
        ("x; y. w :- x. w :- y. x :- w. y :- w.", "w", "rule", "the answer cannot be made smaller"),
        ("a :- #sum { 1 : c; 5 : b } >= 1. b :- a. c.", "a", "rule", "the sum is 1 from 1 alone"),
        ("row(1..3). q(1,1). s :- row(C), q(1,C+1).", "s", "blocked", "p.lp:1 needs q(1,2)."),
        ("#const n = 4. { q(1..n) }.", "q(5)", "no_rule", "{ q(1..n) }.\n  Here n is 4."),
        ("m(2). s(1..N) :- m(N).", "s(0)", "blocked", "0 is not in 1..2"),
        (
            "{ a }. s(S) :- S = #sum { 3 : a }.",
            "s(6)",
            "blocked",
            "the sum is 0..3, whichever elements hold",
        ),
        (
            "%@ not l(P): {P} is honest\n%@ l(P): {P} lies\n{ l(a) }.",
            "l(b)",
            "no_rule",
            'l(b), "b lies", is false',
        ),
        ("{ a }. b :- a. b :- not a.", "b", "rule", "The reason above is for just one of them."),
        ("q. -p :- q.", "-p", "rule", "-p is true, by p.lp:1"),
        ("#external e.", "e", "external", "nothing sets it"),
        ("#external e. [true]", "e", "fact", "declares it #external, and sets it"),
        ("a :- b. b :- a.", "a", "loop", "Only a circle could give it"),
        ("a :- not b. b :- not a.", "a", "rule", "A circle through `not` leaves a choice"),
        ("a :- not not a.", "a", "choice", "It is its own condition"),
        ("p(X) :- p(X + 1).", "p(1)", "blocked", "Its reasons may have no end"),
        ("p(X) :- p(f(X)).", "p(1)", "blocked", "Its reasons may have no end"),
        ("q(1). #show t(X) : q(X).", "t(1)", "rule", "q(1) is a fact"),
        ("a.\n#program later.\nb.", "b", "no_rule", "any b/0"),
        ("q(1).\n%@ up: {X} goes up.\np(X) :- q(X).", "p(1)", "rule", 'by p.lp:3 ("1 goes up"), because'),
        ("%@ p(X): {X} is here\np(ann).", "ann is here", "fact", "ann is here [p(ann)]"),
        ("{ a }. #minimize { 1 : a }.", "a", "not_chosen", "only at a higher cost"),
        (
            "b. c. h :- a, d, e.\nh :- b, c, d.\n{ a; d; e } 0.",
            "h",
            "blocked",
            "nearest miss is p.lp:2, which needs d.",
        ),
    ],
)
def test_each_sort_of_reason(inline, text, literal, by, words):
    result = why(text, literal)
    assert (result.reason.by, words in str(result)) == (by, True), str(result)


def test_the_tree_and_its_json(cli, write):
    write("birds.lp", "penguin(tux).\nab(X) :- penguin(X).\nflies(X) :- penguin(X), not ab(X).")
    assert cli("why", "birds.lp", "flies(tux)").out.splitlines()[:3] == [
        "flies(tux) is false. Only birds.lp:3 could give it, and that needs not ab(tux).",
        "  ab(tux) is true, by birds.lp:2, because",
        "    penguin(tux) is a fact (birds.lp:1).",
    ]
    found = cli("why", "birds.lp", "not", "flies(tux)", "--json").json
    (rule,) = found["reason"]["rules"]
    assert (found["holds"], found["conflict"], rule["values"]) == ("always", [], {"X": "tux"})
    assert rule["text"] == "flies(tux) :- penguin(tux), not ab(tux)."


def test_the_constraints_to_blame_are_just_those_needed(inline):
    result = why("{ a; b; c }.\n:- a, b.\n:- c, b.\n:- not b.", "a")
    assert (result.holds, [each.line for each in result.conflict]) == ("never", [2, 4])
    assert [each.line for each in why("{ a; b }.\n:- not b.", "b").forced_by] == [2]


def test_in_picks_the_answer(cli, write):
    write("p.lp", "{ a; b }. c :- a. c :- b.")
    for within, reason in (("b c", "b"), ("a", "a"), ("not a, c", "b"), (write("mine.txt", "b c"), "b")):
        assert (
            cli("why", "p.lp", "c", "--in", within, "--json").json["reason"]["because"][0]["literal"]
            == reason
        )
    found = cli("why", "p.lp", "c", "--in", "not a, not b", "--json").json
    assert (found["holds"], found["reason"]["literal"]) == ("sometimes", "not c")
    assert "not an answer" in cli("why", "p.lp", "c", "--in", "a, not c").err
    assert cli("why", "maze", "visited(2)", "--without", "exact_count", "--in", "1 2 3 19 20").out.count(
        "walked"
    )


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("p(X)", "has the variable X"),
        ("p(_)", "has the variable _"),
        ("p(1) p(2)", "not one atom"),
        ("not not p(1)", "not one atom"),
        ("p(1", "is not an atom"),
        ("p(1/0)", "is not an atom"),
        ("p(99999999999)", "is not an atom"),
        ("p(花子)", "is not an atom"),
        (" ", "missing"),
    ],
)
def test_a_question_that_cannot_be_read(cli, write, question, words):
    ran = cli("why", write("p.lp", "p(1)."), question)
    assert (ran.code, words in ran.err) == (2, True), ran.err


def test_a_long_chain_is_folded_and_full_opens_it(inline):
    result = why(CHAIN, "r(400)")
    assert len(str(result).splitlines()) < 30
    assert all(
        each in str(result) for each in ("r(400) is true", "394 more steps", "r(1) is a fact", "--full")
    )
    whole = result.text(full=True)
    assert all(f"r({number}) is true, by" in whole for number in range(2, 401))
    text = json.dumps(result.to_json())
    assert all(f'"text": "r({number} + 1) :-' in text for number in range(1, 400))


def test_a_reason_that_is_used_again_and_again_stays_small(inline):
    result = why("a(0). b(0). n(1..60). a(N) :- n(N), a(N-1), b(N-1). b(N) :- n(N), a(N-1), b(N-1).", "a(60)")
    assert len(json.dumps(result.to_json())) < 200_000
    assert len(result.text(full=True).splitlines()) < 600


def test_facts_in_bulk_keep_their_lines(inline):
    text = "q(X) :- p(X, _).\n" + "".join(f'p({number}, "a b").\n' for number in range(3000))
    assert 'p(2500,"a b") is a fact (p.lp:2502)' in str(why(text, "q(2500)"))


def test_users_text_stays_text(inline):
    assert "\x1b" not in str(why('p("\x1b[2J{x}"). q(X) :- p(X).', 'q("\x1b[2J{x}")'))


@pytest.mark.long
@pytest.mark.parametrize("name", bundled_names())
def test_every_atom_of_a_bundled_puzzles_rules_has_a_reason(inline, name):
    """One head of each rule."""
    heads = {
        (each.file, each.line): each.text.partition(":-")[0]
        for each in pyrunner.ground(name).instances
        if each.head == "atom" and ":-" in each.text
    }
    for atom in list(heads.values())[-4:]:
        result = pyrunner.why(name, atom)
        assert result.reason.rules
        assert len(str(result).splitlines()) < 100


def test_a_helper_that_no_rule_reads_can_be_asked_about(inline):
    assert pyrunner.why("maze", "step(9, 8)").holds == "always"
    assert pyrunner.why("maze", "the route passes 9").literal == "visited(9)"


def test_ground_lists_instances_and_says_why_some_never_fire(cli, write):
    write(
        "p.lp",
        "#const n = 2. d(1..n). x(2).\n%@ pairs\np(X, Y) :-\n d(X), d(Y), X <= Y, not x(X).\nq :- r(_).",
    )
    for at in ("pairs", "p.lp:3", "./p.lp:4"):
        found = cli("ground", "p.lp", "--at", at, "--json").json
        assert [each["dropped"] for each in found["instances"]] == [
            None,
            None,
            "2 <= 1 is false",
            "x(2) is always true",
        ]
    assert (found["count"], found["instances"][1]["text"]) == (4, "p(1, 2) :- d(1), d(2), 1 <= 2, not x(1).")
    assert "No instance: nothing can derive r(_)." in cli("ground", "p.lp").out
    for at, words in (
        ("pair", 'Did you mean "pairs"?'),
        ("p.lp:9", "nearest is at line 5"),
        ("q.lp:1", '"p.lp"'),
    ):
        assert words in cli("ground", "p.lp", "--at", at).err


def test_ground_keeps_a_pool_together_and_lists_undefined_arithmetic(inline):
    result = pyrunner.ground(rules("v(1; a).\nu(Y) :- v(X), Y = X + 1.\nw :- v(1; 2)."))
    assert [bool(each.dropped) for each in result.instances] == [False, False, False, True, False, True]
    assert str(result).count("2 instances, of which 1") == 2


def test_ground_gives_what_it_has_at_a_limit(cli, write):
    ran = cli("ground", write("p.lp", "d(1..300).\n:- d(X), d(Y), d(Z), X = 0, Y = 0."), "--time-limit", "2")
    assert (ran.code, "d(1), d(1), d(2)" in ran.out, "Incomplete" in ran.out) == (3, True, True)


def test_explain_goes_on_to_the_atom_that_can_never_be_derived(inline):
    result = pyrunner.explain(rules(VAN, "van.lp"))
    text = " ".join(str(result).split())
    assert [each.literal for each in result.causes] == ["not box(b,3)"]
    assert "box(b,3) is false. Only van.lp:5 could give it, and that needs van(b,2)" in text
    assert "van(b,1) is true, but no rule carries it on to van(b,2)" in text or "Even where van(b,1)" in text
    kept = VAN + "van(X,T) :- van(X,T-1), step(T), not drive(_,T). :- drop(_)."
    assert "carries it on to van" not in str(pyrunner.explain(rules(kept)))


def test_an_effect_that_lasts_only_one_step_is_suspected(inline):
    text = (
        "step(1..2). { press(1..2, T) } = 1 :- step(T). on(L, T) :- press(L, T). :- L = 1..2, not on(L, 2)."
    )
    assert "no rule carries it on to on(" in " ".join(str(pyrunner.explain(rules(text))).split())


def test_a_plan_that_moves_at_every_step_lacks_steps_and_not_inertia(inline):
    text = """#include <incmode>. road(a,b). road(b,c). at(a,0).
    #program step(t). { go(Y,t) : road(X,Y), at(X,t-1) } = 1. at(Y,t) :- go(Y,t).
    #program check(t). :- query(t), not at(c,t)."""
    said = " ".join(str(pyrunner.explain(rules(text), constants={"istep": 1})).split())
    assert ("inertia" in said, "istep = 1 may be too few" in said) == (False, True)


def test_too_few_steps_are_suspected(inline):
    short = "#const n = 1.\n" + VAN.replace("1..3", "1..n").replace("box(b,3)", "box(b,n)")
    assert "n = 1 may be too few steps" in " ".join(str(pyrunner.explain(rules(short))).split())


@pytest.mark.parametrize(
    ("text", "atom", "is_told"),
    [
        ("step(1..2). on(1, 1). lit(L, T) :- on(L, T).", "lit(1,2)", True),
        ("n(1..3). succ(X, X + 1) :- n(X).", "succ(1,3)", False),
        ("town(1..2). road(1). seen(T) :- road(T).", "seen(2)", False),
    ],
)
def test_inertia_is_spoken_of_only_where_there_is_time(inline, text, atom, is_told):
    assert ("inertia" in str(why(text, atom))) == is_told


def test_rewritten_rules_are_never_shown(inline):
    text = str(pyrunner.explain(rules("b. f :- b. -f :- b.")))
    assert ("Both are derived" in text, "Atom" in text) == (True, False)
    assert [each.literal for each in pyrunner.explain(rules("q. p :- q. f :- p, not f.")).causes] == ["p"]


def test_a_clues_wording_is_not_taken_for_a_claim_about_the_answer(inline):
    with pytest.raises(pyrunner.PuzzleError, match="wording of the fact same"):
        pyrunner.why("logicgrid", "the Japanese owns the zebra")
    assert pyrunner.why("logicgrid", "zebra is at position 5").holds == "always"


def test_a_choice_that_should_not_have_been_open_is_traced_to_its_rule():
    lesson = rules_folder() / "lessons/15-planning"
    wrong = (lesson / "answer.lp").read_text().replace("not walk(_, T)", "door(Room, To), not walk(To, T)")
    (result,) = pyrunner.grade(lesson, rules(wrong, "ann.lp")).submissions
    assert "Look at ann.lp:15. Here it gives at(a,1)" in result.text


def test_instances_of_one_rule_are_grouped(inline):
    result = pyrunner.explain(rules("{ in(P, 1..3) } = 1 :- P = 1..4.\n:- in(P, H), in(Q, H), P < Q."))
    assert [line.split(" instances")[0] for line in str(result).splitlines() if line.startswith("-")] == [
        "- 4",
        "- 18",
    ]
    assert result.text(full=True).count("Q = ") == 18
    assert str(pyrunner.hint(result.puzzle)).count("Q = ") == 18


@pytest.mark.parametrize(
    ("text", "answer", "flaws"),
    [
        ("{ c }. a :- b. b :- a. a :- c.", "a b", {"a": "circular", "b": "circular"}),
        ("{ c }. a :- c.", "a", {"a": "unsupported"}),
        ("a; b. a :- c.", "a b c", {"c": "unsupported", "a|b": "not_minimal"}),
        ("{ p(1) }. p(2) :- p(1).", "p(1)", {"p(2)": "missing"}),
        ("t :- not c. c :- not t. k :- t.", "c k", {"k": "unsupported"}),
        ("{ c }. :- c.", "c", {}),
    ],
)
def test_check_names_the_flaw_of_each_atom(inline, text, answer, flaws):
    result = pyrunner.check(rules(text), answer)
    assert (result.correct, sorted(each.flaw for each in result.flaws)) == (False, sorted(flaws.values()))
    assert all(
        any(each.atom in atoms.split("|") and each.flaw == flaw for atoms, flaw in flaws.items())
        for each in result.flaws
    )
    assert all(str(each) in str(result) for each in result.flaws)


TOUR = """{ go(A, B) } :- road(A, B).
seen(1).
seen(B) :- seen(A), go(A, B).
:- town(T), not seen(T). % The reference's secret.
"""
ROADS = "town(1..3). road(1, 2). road(2, 3). road(3, 2)."


@pytest.mark.parametrize(
    ("shown", "wrong", "words"),
    [
        ("go/2", "seen(B) :- seen(A), go(B, A).", "your rules do not. Look at ann.lp:3"),
        ("go/2", "seen(B) :- go(A, B).", "Look at ann.lp:3. Here it gives seen("),
        ("go/2. #show seen/1", "seen(B) :- seen(A), road(A, B).", "Look at ann.lp:3. Here it gives seen(2)"),
        ("go/2", "", "No rule or fact gives it"),
    ],
)
def test_feedback_points_at_the_faulty_rule_and_not_at_a_right_constraint(cli, write, shown, wrong, words):
    write("right.lp", f"{TOUR}#show {shown}.")
    write("ann.lp", TOUR.replace("seen(B) :- seen(A), go(A, B).", wrong).replace("secret", ""))
    out = cli("grade", "right.lp", "ann.lp", "--on", write("roads.lp", ROADS)).out
    assert words in out, out
    assert not any(each in out for each in ("line 4", "ann.lp:4", "right.lp:", "secret"))
