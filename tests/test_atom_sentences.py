"""Sentences for atoms: written, read and linted."""

import pytest
from puzzles import rules

import pyrunner

PETS = """
%@ owns(P, cat): {P} keeps the cat
%@ owns(P, Pet): {P} owns the {Pet}
%@ owns(P, Pet): {P}は{Pet}を飼っている
%@ sits(P, at(R, C)): {P} sits at {R}-{C}
%@ rain(): it rains
person(ann; "Bo Li"). pet(cat; dog).
%@ one_each: {P} has one pet.
{ owns(P, Pet) : pet(Pet) } = 1 :- person(P).
%@ one_owner: The {Pet} has one owner.
:- pet(Pet), 2 { owns(P, Pet) }.
%@ allergy: Ann cannot keep a cat.
:- owns(ann, cat).
rain. sits(ann, at(1, 2)).
#show owns/2. #show rain/0. #show sits/2.
"""


def test_an_answer_is_written_in_sentences_and_json_keeps_the_atoms():
    solution = pyrunner.solve(rules(PETS))
    for sentence in ("Bo Li keeps the cat.", "owns the dog.", "It rains.", "sits at 1-2."):
        assert sentence in str(solution)
    assert "owns(" not in str(solution)
    assert "owns(ann,dog)" in solution.to_json()["answers"][0]["atoms"]


def test_hints_explanations_and_differences_use_them():
    changed = rules(PETS.replace(":- owns(ann, cat).", ":- owns(ann, dog)."))
    told = [
        pyrunner.hint(rules(PETS)),
        pyrunner.explain(rules(PETS)),
        pyrunner.diff(changed, against=rules(PETS, "old.lp")),
    ]
    assert all("keeps the cat" in str(each) and "owns(" not in str(each) for each in told)
    assert "it is not true that ann keeps the cat" in str(told[0])


def test_a_not_line_is_used_for_a_false_atom():
    assert "ann has no cat" in str(pyrunner.hint(rules(f"{PETS}%@ not owns(P, Pet): {{P}} has no {{Pet}}\n")))


@pytest.mark.parametrize(
    "answer",
    [
        "Ann owns the dog. Bo Li keeps the cat.",
        "ANN OWNS A DOG\nbo li owns cat",
        "annはdogを飼っている。Bo Liはcatを飼っている。",
        'owns("Bo Li", cat)\nann owns the dog',
    ],
)
def test_every_sentence_of_an_atom_is_read(answer):
    assert pyrunner.check(rules(PETS), answer).correct


def test_a_wrong_answer_in_sentences_breaks_its_rule():
    verdict = pyrunner.check(rules(PETS), "Ann keeps the cat. Bo Li owns the dog.")
    assert [each.rule for each in verdict.broken] == ["allergy"]


def test_a_sentence_that_fits_no_pattern_gets_no_verdict():
    with pytest.raises(pyrunner.PuzzleError, match="feeds"):
        pyrunner.check(rules(PETS), "Ann feeds the dog.")


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("own(P, Pet): {P} has {Pet}", "Did you mean owns/2?"),
        ("owns(P): {P} has one", "no rule has owns/1"),
        ("pet(Pet): {Pat} is a pet", "Did you mean {Pet}?"),
        ("pet(Pet): it is a pet", "leaves out Pet"),
        ("not pet(Pet): {Pet} is wild", "only for when it is false"),
        ("pet(Pet + 1): {Pet} is a pet", "is not a pattern"),
    ],
)
def test_lint_checks_them(label, words):
    assert not pyrunner.lint(rules(PETS)).findings
    (finding,) = pyrunner.lint(rules(f"%@ {label}\n{PETS}")).findings
    assert (finding.line, words in finding.text) == (1, True)
