"""Terms are taken apart as clingo takes them apart, and labels are read in one way."""

import clingo
import pytest
from hypothesis import given
from hypothesis import strategies as st
from puzzles import rules

import pyrunner
from pyrunner import Term
from pyrunner.rules.labels import labels_in
from pyrunner.rules.source import Source

SYMBOLS = st.recursive(
    st.builds(clingo.Number, st.integers(-50, 50))
    | st.builds(clingo.String, st.text('a,()"\\\n 橋', max_size=4)),
    lambda inner: st.builds(
        clingo.Function, st.sampled_from(["", "f", "_g'"]), st.lists(inner, max_size=3), st.booleans()
    ),
)


def parts(symbol):
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    if symbol.type == clingo.SymbolType.String:
        return symbol.string
    return {"name": "-" * symbol.negative + symbol.name, "arguments": list(map(parts, symbol.arguments))}


@given(SYMBOLS)
def test_a_term_has_the_parts_that_clingo_gives_it(symbol):
    assert Term(str(symbol)).to_json() == parts(symbol)


def test_a_plain_answer_has_terms_beside_its_strings():
    (answer,) = pyrunner.solve(rules('-at("Old Mill", f(2)).')).answers
    (term,) = answer.terms
    place, time = term.arguments
    assert (str(term), term.name, place.string, time.arguments[0].number) == (
        *answer.atoms,
        "-at",
        "Old Mill",
        2,
    )
    assert answer.to_json()["terms"] == [
        {"name": "-at", "arguments": ["Old Mill", {"name": "f", "arguments": [2]}]}
    ]


def test_a_very_deep_term_still_has_json(cli, write):
    write("deep.lp", "n(0, z). n(I + 1, s(N)) :- n(I, N), I < 1500. #show. #show N : n(1500, N).")
    assert cli("deep.lp", "--json").json["answers"][0]["atoms"][0].count("s(") == 1500


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("%@ a: One\n%@ and two.\n:- x.", [("a", "One and two.")]),
        ("  %@ 名前：文。\n:- x.", [("名前", "文。")]),
        ("%@ bare\n:- x.", [("bare", "")]),
        ("%@ a: One.\n%@ b: Two.", [("a", "One."), ("b", "Two.")]),
        ("%*\n%@ a: In a comment.\n*%", []),
        (":- x. %@ a: Too late.", [("", "")]),
    ],
)
def test_labels(text, expected):
    assert [(each.name, each.sentence) for each in labels_in(Source("a.lp", text))] == expected
