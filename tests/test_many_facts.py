"""A long run of facts is handed to clingo as text, and must mean just what it would otherwise."""

import pytest
import stock
from puzzles import rules

import pyrunner

MANY = "".join(f'e({n}, "日本 {n}"). p((1, {n}), f(a)).\n' for n in range(600))


@pytest.mark.parametrize(
    "rest",
    [
        "n(N) :- N = #count { X : e(X, _) }. m(N) :- N = #count { X : p(X, _) }. #show n/1. #show m/1.",
        "#const a = 3. { q(Y) } :- p((1, 599), Y). #show q/1.",
        "e(700, 1). e(1). e(2). r(X) :- e(X). #show r/1.",
        "e(600..601, 0). r(X) :- e(X, 0). #show r/1.",
    ],
)
@pytest.mark.parametrize("before", ["", "z :- y(1). ", "y(1..\nk(2)). "])
def test_the_answers_are_standard_clingos(before, rest):
    text = before + MANY + rest
    found = pyrunner.solve(rules(text), all=True).answers
    assert {frozenset(answer.atoms) for answer in found} == set(map(frozenset, stock.answers(text)))


def test_an_error_after_them_has_its_place():
    with pytest.raises(pyrunner.RulesError, match=":600:38: "):
        pyrunner.solve(rules(MANY.rstrip() + " ]"))


def test_lint_knows_their_predicates_and_values():
    findings = pyrunner.lint(
        rules(MANY + 'a :- e(_, "日本 599").\nb :- e(_, "日本 999").\nc :- e(1).')
    ).findings
    assert [each.line for each in findings] == [602, 603]
