"""What a picture sees of the rules, against a grounding of all of them."""

import pytest

import pyrunner
from pyrunner.puzzles.options import program_of
from pyrunner.rules.program import Program
from pyrunner.rules.source import Source
from pyrunner.solver.ground import scenes

TANGLED = """
a(1..3).  b(X) :- a(X), not c(X).  c(2) :- a(2).  -d(X) :- b(X).  _e'(X) :- -d(X).
f(N) :- N = #count { X : _e'(X) }.  { g(X) } :- a(X).  h(X) :- a(X), not g(X).
i(X) : b(X) :- f(2).  #external j(X) : c(X).  k :- not j(2).  l :- not j(1).  m(X) :- a(X), c(Y) : b(Y).
"""


def agrees(program, monkeypatch):
    def seen(name):
        return sorted(scenes.derived(program, {name}))

    names = sorted(word for word in scenes.words_in(program.sources) if word.lstrip("_")[:1].islower())
    quick = list(map(seen, names))
    monkeypatch.setattr(scenes, "_needed_for", lambda _, statements: statements)
    return any(quick) and quick == list(map(seen, names))


def test_leaving_out_the_rules_that_a_picture_does_not_need_changes_no_fact(monkeypatch):
    assert agrees(Program((Source("tangled.lp", TANGLED),), ""), monkeypatch)


@pytest.mark.parametrize("kind", ["akari", "hashi", "maze", "nonogram", "nurikabe", "river"])
def test_nor_does_it_for_a_shipped_kind(kind, monkeypatch):
    assert agrees(program_of(pyrunner.load(kind), {}), monkeypatch)
