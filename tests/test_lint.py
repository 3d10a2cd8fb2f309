"""Lint finds each silent mistake, and leaves the correct idioms near it alone."""

import pytest
from puzzles import load, row, rules

import pyrunner
from pyrunner.puzzles.load import bundled_names
from pyrunner.puzzles.options import program_of
from pyrunner.solver.syntax.meaning import likeness_of
from pyrunner.solver.syntax.rulebook import Rulebook, _parse_file

BAG = "weight(a, 2). weight(b, 2). weight(c, 3). { take(X) } :- weight(X, _).\n"
DISTINCT = BAG.replace("b, 2", "b, 1")
CROWS = "walked(Id), passage_item(Id, crow, N)"

SEATS = "guest(1..3). chair(1..3).\n"
SAT = SEATS + "{ sit(G, C) } :- guest(G), chair(C).\n"

GUARDED = [
    "n(0..3). q(N) :- n(N), N > 0, 6 \\ N = 0.",
    "n(0..3). q(N) :- n(N), 6 \\ N = 0, N > 0.",
    "n(0..3). q(N) :- n(N), N != 0, 6 / N = 2.",
    "n(0..3). q(N) :- n(N), 6 / N = 2, N != 0.",
    "n(0..3). q(M) :- n(N), N > 0, M = 6 / N, M > 1, 12 / M > 2.",
    "{ n(0..3) }. :- n(X), n(Y), X != Y, 6 / (X - Y) = 2.",
    "n(0..3). zero(0). q(N) :- n(N), not zero(N), 6 / N = 2.",
    "n(0..3). c(C) :- C = #count { N : n(N), N > 0, 6 \\ N = 0 }.",
    "{ p(1..2) }. a(A) :- N = #count { X : p(X) }, N > 0, A = 6 / N.",
]


def findings(puzzle, text):
    result = pyrunner.lint(puzzle, with_rules=rules(text)) if puzzle else pyrunner.lint(rules(text))
    assert result.limit is None
    return [(finding.line, finding.text) for finding in result.findings]


MISTAKES = [
    ("maze", ":- visted(15).", "Did you mean visited?"),
    ("maze", "#show visted/1.", "shows nothing"),
    ("maze", ":- step(15).", "defined with 2"),
    ("maze", ":- #sum { N, Id : walked(Id), passage_item(Id, crwo, N) } > 3.", "Did you mean crow?"),
    ("maze", ":- walked(Id), passage_item(Id, Item, _), Item = bales.", "Did you mean bale?"),
    ("maze", ":- visited(30).", "no junction 30"),
    ("maze", ':- visited("15").', "Did you mean 15?"),
    ("maze", ":- walked(Id), passage_item(Id, Crow, _).", "write crow"),
    ("maze", "neeed(crow, 4).", "Did you mean need/2"),
    ("maze", "need(crow).", "Did you mean need/2"),
    ("maze", "reachd(J) :- goal(J).", "Did you mean reached/1"),
    ("maze", f":- #sum {{ N : {CROWS} }} > 3.", "write `N, Id` in place of `N`"),
    (
        "maze",
        (
            ":- #sum { N, Id : walked(Id), passage_item(Id, bale, N); N, J : visited(J), junction_item(J,"
            " bale, N) } > 3."
        ),
        "same tuple",
    ),
    ("maze", "far(J, 0) :- start(J). far(B, N + 1) :- far(A, N), step(A, B).", "never end"),
    ("liars", ":- liar(A).", 'write "A"'),
    ("liars", ":- liar('A').", 'write "A"'),
    ("liars", ":- liar(a).", 'Did you mean "A"?'),
    ("liars", ":- faces(P, lfet), liar(P).", "Did you mean left?"),
    ("liars", ":- liar(P), liar(P + 1).", "drops the rule"),
    (None, "edge(1, 2). edeg(2, 3). a(X) :- edge(X, _).", "Did you mean edge/2"),
    (None, "#const size = 3. n(1..sise).", "Did you mean size?"),
    (None, "n(1..3). { p(X) : n(X) } = k.", "-c k=5"),
    (None, BAG + ":- #sum { W : take(X), weight(X, W) } != 4.", "weight(a,2) and weight(b,2)"),
    (None, BAG + "total(T) :- T = #sum { W : weight(_, W) }.", "same tuple"),
    (None, DISTINCT + ":- #sum { W : take(X), weight(X, W) } != 4.", "weighed the same"),
    (None, BAG + "#maximize { W : take(X), weight(X, W) }.", "same tuple"),
    (None, BAG + ":~ take(X). [1]", "same tuple"),
    (None, BAG + ":- #count { 1 : take(X) } > 1.", "same tuple"),
    (None, BAG + ":- #sum { X, W : take(X), weight(X, W) } > 1.", "not a number"),
    (None, "n(0). n(M) :- n(N), M = N + 1.", "never end"),
    (None, "n(1). n(N + 1) :- n(N), N > 0.", "never end"),
    (None, "a(0). b(N + 1) :- a(N). a(N) :- b(N).", "never end"),
    (None, "n(z). n(s(N)) :- n(N).", "never end"),
    (None, "n(0..2). a(6 / N) :- n(N).", "divide by 0"),
    (None, "n(0..3). q(N) :- n(N), 6 \\ N = 0.", "divide by 0"),
    (None, "n(0..3). q(N) :- n(N), N != 1, 6 / N = 2.", "divide by 0"),
    (None, "n(0..3). q(N) :- n(N), 6 / N = 2, 12 / N = 4.", "divide by 0"),
    (None, "n(0..3; a). q(N) :- n(N), N > 0, 6 / N = 2.", "not names"),
    ("liars", ":- liar(P), P + 1 = 3.", "only names"),
    ("liars", ":- #count { P : liar(P), P + 1 = 3 } > 0.", "only names"),
    (None, "q(1..2). #show q.", "#show q/1."),
    ("maze", "need(crwo, 4).", "Did you mean crow?"),
    ("maze", "need(crow, 5). need(bael, 4).", "Did you mean bale?"),
    (None, "col(red; blue). a(C) :- col(C), C != rde.", "Did you mean red?"),
    (
        None,
        "p(1, 2). q(1, 2). t(T) :- T = #sum { W, X : p(X, W); W, X : q(X, W) }.",
        "different word at its end, such as",
    ),
    (None, "a(@exit()).", "calls a script"),
    (None, "a :- b. #program extra. b.", "never grounded"),
    (None, "%@ pick: Pick some.\n#const n = 1. { a(n) }.", "not a rule"),
    (None, "#external wall(1..2). ok :- wall(_).", "nothing sets this #external"),
    (None, "a(0). #program step(t). a(t) :- a(t - 1).", "add the line #include <incmode>."),
    (None, "{ b }. a(1)\n\n:- b.", "full stop"),
    (None, SEATS + "1 { sit(G, C) : chair(C) } 1 :- guest(G), chair(C).", "Keep chair(C) inside the braces"),
    (None, SEATS + "{ sit(G, C) : chair(C) } 1 :- guest(G), chair(C).", "the bounds count nothing"),
    (None, SEATS + "{ sit(G, C) } = 1 :- guest(G), chair(C).", "nothing is chosen"),
    (None, SEATS + "#const k = 2. k { invite(G) } k :- guest(G).", "such as guest(G), into the braces"),
    (None, SAT + ":- #count { G : sit(G, C) } > 1, guest(G), chair(C).", "counts to 1 at most"),
    (None, SAT + ":- 2 { sit(G, C) }, guest(G), chair(C).", "counts to 1 at most"),
    (
        None,
        SAT + ":- #count { G : sit(G, C) } > 1, #count { H : sit(H, C), H > 1 } = 0.",
        "this C is not the same",
    ),
    (None, SEATS + "1 { red(G) : guest(G); blue(G) : guest(G) } 1.", "this G is not the same"),
    (None, "{ red(1..2); blue(1..2) }. :- 2 { red(X); blue(X) }.", "separate in each element"),
    (None, "{ apple; pear }. :- #sum { 5 : apple; 5 : pear } != 10.", "apple and pear give the same tuple"),
    (None, "#sum { 5 : apple; 5 : pear; 7 : fig } = 12.", "apple and pear give the same tuple"),
    (None, "{ a; b }. :- #count { 1 : a; 1 : b } > 1.", "same tuple"),
    (None, "{ a; b }. #maximize { 1 : a; 1 : b }.", "same tuple"),
    (None, "has(1). n(1..2). lacks(X) :- n(X), -has(X).", "write not has(X)"),
    (None, "parent(ann, bo). grand(x, z) :- parent(x, y), parent(y, z).", "Write X, Y and Z"),
    (None, "e(1, 2). f(A, x) :- e(A, x).", "Write X"),
    (None, "{ q(r, c) } :- r = 1..4, c = 1..4.", "Write C and R"),
    (None, BAG + ":~ take(X), weight(X, W). [W@1]", "write `W@1, X` in place of `W@1`"),
    (None, BAG + "t(T) :- T = #sum { W : weight(_, W) }.", "put Thing in place of _, and write `W, Thing`"),
    (None, "b(1). f(X) :- b(X), not ab(X).", 'its "not" always holds'),
    (None, "n(1). { color(X, C) : col(C) } :- n(X).", "Add its facts"),
    (None, "n(1..5). low(X) :- n(X), X < most.", "no fact or rule has most"),
]


@pytest.mark.parametrize(("puzzle", "text", "words"), MISTAKES)
def test_a_mistake_is_found_once(puzzle, text, words):
    ((_, found),) = findings(puzzle, text)
    assert words in found


@pytest.mark.parametrize(
    ("puzzle", "text", "words"), [each for each in MISTAKES if "never end" not in each[2]]
)
def test_solve_warns_of_it_too(caplog, puzzle, text, words):
    pyrunner.solve(puzzle, with_rules=rules(text)) if puzzle else pyrunner.solve(rules(text))
    assert words in caplog.text


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        ("maze", ":- visited(15). :- step(1, 2). :- walked(36). :- one_way(Id), walked(Id)."),
        (
            "maze",
            (
                f":- #sum {{ N, Id : {CROWS} }} > 3. :- #count {{ N : {CROWS} }} > 1. :- #max {{ N : {CROWS}"
                " } > 1."
            ),
        ),
        ("maze", "far(J, 0) :- start(J). far(B, N + 1) :- far(A, N), step(A, B), N < 25."),
        ("maze", "#const well = 15. :- visited(well). :- start(Start), goal(Goal), step(Start, Goal)."),
        ("liars", ':- liar("A"). :- liar(A), position(A, 1). :- faces(P, Side), liar(P), side(Side).'),
        ("liars", ":- liar(Someone), not honest(Someone). some :- liar(Anyone)."),
        (None, SEATS + "{ sit(G, C) } 1 :- guest(G), chair(C). 0 { invite(G) } 1 :- guest(G)."),
        (None, SEATS + "1 { sit(G, 1..3) } 1 :- guest(G). 1 { red(G); blue(G) } 1 :- guest(G)."),
        (None, SAT + "n(C, N) :- chair(C), N = #count { G : sit(G, C) }. :- guest(G), not 1 { sit(G, 1) }."),
        (None, SAT + ":- #count { G : sit(G, _) } = A, #count { G : sit(_, G) } = B, A != B."),
        (None, SEATS + "{ a(G) : guest(G); b(G) : guest(G) }. :- 3 { a(G); b(G) }. :- not 1 { a(G); b(G) }."),
        (None, "1 { a; b } 1. :- #sum { 5 : a; 5 : b } != 5."),
        (None, "{ a; b }. :- #sum { 5, either : a; 5, either : b } != 5. :- #count { 1 : a; 1 : b } = 0."),
        (None, "hue(r; g). { c(r); c(g) }. :- c(r), not c(g), hue(r). p(a). q(a) :- p(a)."),
        (None, 'name("Ann"; "Zoe"). early(X) :- name(X), X < "M". w(ann; zoe). late(X) :- w(X), X > m.'),
        (None, "{ p(1..3) }. :- #count { 1 : p(X) } = 0."),
        (None, "bird(tweety). fly(X) :- bird(X), not -fly(X)."),
        (None, "1 { s(1..3) }. top(M) :- M = #max { X : s(X) }. #minimize { M : top(M) }."),
        (None, "1 { s(1..3) }. low(M) :- M = #min { X : s(X) }. #maximize { M : low(M) }."),
        (None, "{ s(1..3) } = 2. spread(A - B) :- A = #max { X : s(X) }, B = #min { X : s(X) }."),
        (None, "{ a; b }. :- #sum+ { 1, a : a; -2, b : b } > 0."),
        (None, "#defined wall/1. a :- not wall(1). #external e. [free] b :- e."),
        (None, "p(1). -q(1). r(X) :- p(X), -q(X). :- p(1; 2), -q(3)."),
        (None, "row1(1). row2(2). hall(1). ball(1). p(1). q(1). a(X) :- row1(X), ball(X), p(X)."),
        (None, "node(1). nodes(N) :- N = #count { X : node(X) }."),
        (None, "c(X) :- X = (red; green). a :- c(red). b(X) :- c(X), X != green."),
        (
            None,
            BAG + ":- #sum { W, X : take(X), weight(X, W) } != 4. :- 2 { take(X) }. #minimize { 1, X :"
            " take(X) }.",
        ),
        (None, BAG + "big(X) :- weight(X, _), #sum { W : take(X), weight(X, W) } > 2."),
        (None, BAG + ":- not 1 { take(X) } 1. :- #sum { W : take(X), weight(X, W) } > 2."),
        (None, "{ pick(1..4) }. :- #sum { N : pick(N) } != 5."),
        (
            None,
            (
                "kind(a, k). kind(b, k). cost(k, 2). { t(X) } :- kind(X, _). :~ t(X), kind(X, K), cost(K, W)."
                " [W, X]"
            ),
        ),
        (None, "e(1, a, b, 2). e(1, b, a, 2). { use(1) }. :- #sum { W, I : use(I), e(I, _, _, W) } > 5."),
        (
            None,
            "w(1, 2, 5). w(1, 3, 5). { go(1, 2); go(1, 3) } 1. #minimize { W, X : go(X, Y), w(X, Y, W) }.",
        ),
        (
            None,
            (
                "n(0). n(N + 1) :- n(N), N < 99. m(9). m(N - 1) :- m(N), N > 0. k(0). k(M) :- k(N), M = N +"
                " 1, M <= 5."
            ),
        ),
        (None, "t(0..9). at(0, 0). at(T + 1, C + 2) :- at(T, C), t(T)."),
        (None, "e(a, b). e(b, c). d(a, 0). d(Y, N + 1) :- d(X, N), e(X, Y)."),
        (None, "n(0). n((N + 1) \\ 5) :- n(N)."),
        (None, "n(0..2). a(6 / N) :- n(N), N != 0."),
        *((None, text) for text in GUARDED),
        (None, "#const n = 2. n(1..n). #show n. #show done."),
        (None, "p(a). n(1). s(S) :- S = #sum { X + 1 : n(X) }, #count { X : p(X) } = 1."),
        ("maze", "passage_item(3, crown, 1). need(crown, 1). need(well, 0)."),
        (None, "#program base. a. #program unused."),
        (
            None,
            "%@ long: A sentence {{ with a brace }\n%@ that goes on.\n% Why.\n:- 1 > 2.\nhead\n    :- 1 < 2.",
        ),
    ],
)
def test_a_correct_idiom_is_clean(puzzle, text):
    assert findings(puzzle, text) == []


@pytest.mark.parametrize("text", GUARDED)
def test_solve_does_not_warn_of_guarded_division(caplog, text):
    pyrunner.solve(rules(text))
    assert caplog.text == ""


@pytest.fixture
def nothing_released(monkeypatch, inline):
    """Lint passes over released files, so these tests make it forget which they are."""
    monkeypatch.setattr("pyrunner.solver.syntax.meaning.is_released_text", lambda _: False)
    monkeypatch.setattr("pyrunner.solver.syntax.meaning._candidates", lambda _: ())
    forget_rules()
    yield
    forget_rules()


def forget_rules():
    for known in (_parse_file, likeness_of):
        known.cache_clear()


@pytest.mark.parametrize("name", bundled_names())
def test_the_shipped_rules_are_clean(name, nothing_released):
    assert Rulebook(program_of(pyrunner.load(name), {})).has_edits
    assert pyrunner.lint(name).findings == ()


def test_a_direction_that_nobody_faces_is_no_mistake(nothing_released):
    assert pyrunner.lint(load(row("<<"))).findings == ()


def test_rules_that_never_give_the_answers_predicate_are_told_so():
    assert (
        "nothing defines liar/1"
        in pyrunner.lint("liars", rules=rules("{ lies(P) } :- person(P).")).findings[0].text
    )


def test_the_command(cli, write):
    ran = cli("lint", "maze", "--with", write("typo.lp", "% A well.\n:- visted(15)."), "--json")
    assert (ran.code, ran.json["findings"][0]["file"], ran.json["findings"][0]["line"]) == (1, "typo.lp", 2)
    ran = cli("lint", "maze", "--with", write("fine.lp", ":- visited(15)."))
    assert (ran.code, ran.out) == (0, "No findings.\n")
