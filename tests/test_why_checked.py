"""`why` and `ground` on random programs, checked with stock clingo and no pyrunner code."""

import re
from random import Random

import clingo
import programs
import pytest
import stock
from programs import Line
from puzzles import SEEDS

import pyrunner

QUICK = 25
TERMS = ["r(1)", "r(2)", "r(3)", "e(1,2)", "e(2,1)", "n(0)", "n(1)", "n(2)", "s", "t"]
WITH_TERMS = [
    "{ e(1..2, 1..2) }.",
    "e(1, 2; 2, 3).",
    "r(1) :- a.",
    "r(Y) :- r(X), e(X, Y).",
    "r(X + 1) :- r(X), d(X), not q(X).",
    "r(X) :- r(X + 1), d(X).",
    "r(2 * X - 1) :- p(X).",
    "r(X * Y) :- p(X), q(Y), X <= Y.",
    "{ r(X) : X = 1..k } :- not c.",
    "n(N) :- N = #count { X : p(X) }.",
    "n(N) :- d(X), N = #sum { Y : q(Y), Y >= X }, N < 3.",
    "s :- N = #max { X : r(X) }, N > 1.",
    "s :- e(_, X), not p(X).",
    "s :- not e(_, _).",
    "t :- d(X), not e(X, _).",
    "t :- r(X) : p(X).",
    "t :- 2 / (X - 1) = 2, q(X).",
    "a :- s, n(1).",
    "p(1) :- t.",
    "q(X) :- r(X), d(X).",
]


def random_program(seed):
    rng = Random(seed)
    lines = [each for each in programs.program(rng)[1:-1] if "&th" not in each.text]
    more = [Line(each) for each in rng.sample(WITH_TERMS, rng.randint(0, 6))]
    return [Line("#const k = 2. d(1..k)."), *lines, *more]


def holds(literal, atoms):
    pattern = re.escape(literal.removeprefix("not ")).replace("_", "[^,]+")
    return any(re.fullmatch(pattern, each) for each in atoms) != literal.startswith("not ")


def nodes(reason, above=()):
    assert reason["literal"] not in above, "a reason rests on itself"
    yield reason
    for each in reason["because"]:
        yield from nodes(each, (*above, reason["literal"]))


def printed(text):
    found = []
    clingo.ast.parse_string(text, found.append, logger=lambda *_: None)
    return [str(part) for each in found[1:] for part in each.unpool()]


def assert_is_an_instance(instance, lines):
    """An interval or a `_` may have been given a value too."""
    values = instance["values"] | {"k": "2"}
    filled = re.sub(
        r"\b(?:[A-Z]|k(?! =))\b", lambda name: values.get(name[0], name[0]), lines[instance["line"] - 1].text
    )
    (ours,) = set(printed(instance["text"])) if ";" not in filled else printed(instance["text"])[:1]
    ours = re.sub(r"\((-\d)\)", r"\1", ours)
    free = r"_|\\\(\d\\\.\\\.\d\\\)"
    patterns = [
        re.sub(free, lambda found: rf"(?:-?\d+|{found[0]})", re.escape(each)) for each in printed(filled)
    ]
    assert any(re.fullmatch(each, ours) for each in patterns), (instance, filled)


def check_program(seed):
    lines = random_program(seed)
    text = programs.text_of(lines)
    best = [atoms for _, atoms, _ in stock.best(stock.answer_sets(text))]
    loose = [atoms for _, atoms, _ in stock.answer_sets(programs.text_of(lines, kept=()))]
    rules, rng, kinds = pyrunner.Text(text, "p.lp"), Random(seed), set()
    for atom in rng.sample(programs.GROUND + TERMS, 6) if best else ():
        literal = rng.choice([atom, f"not {atom}"])
        result = pyrunner.why(rules, literal)
        assert result.text() and result.text(full=True)
        found, truths = result.to_json(), {holds(literal, each) for each in best}
        assert found["holds"] == {1: "always" if True in truths else "never", 2: "sometimes"}[len(truths)]
        assert (found["reason"]["literal"] == literal) == (found["holds"] != "never")
        tree = list(nodes(found["reason"]))
        assert any(all(holds(each["literal"], atoms) for each in tree) for atoms in best)
        for reason in tree:
            kinds.add(reason["by"])
            assert (reason["by"] in ("fact", "rule", "choice")) != reason["literal"].startswith("not ")
            for instance in reason["rules"]:
                assert_is_an_instance(instance, lines)
            # Unless something was chosen, what it rests on leaves no other way, even with no constraint.
            if reason["by"] not in ("choice", "not_chosen") and (
                reason["rules"] or reason["by"] == "no_rule"
            ):
                fitting = (
                    each for each in loose if all(holds(part["literal"], each) for part in reason["because"])
                )
                assert all(holds(reason["literal"], each) for each in fitting), reason
        if any(atom in each for each in best):
            assert not found["conflict"]
        elif any(atom in each for each in loose):
            assert found["conflict"]
        if blamed := {each["line"] for each in found["conflict"] if each["line"]}:
            kept = stock.answer_sets(programs.text_of(lines, kept=blamed))
            assert not any(atom in atoms for _, atoms, _ in kept)
    check_ground(lines, rules)
    return kinds


def check_ground(lines, rules):
    """The instances that are not dropped are a program with the same answer sets."""
    instances = pyrunner.ground(rules).to_json()["instances"]
    for instance in instances:
        assert_is_an_instance(instance, lines)
    kept = "\n".join(each["text"] for each in instances if each["dropped"] is None)
    ours, theirs = (
        sorted((sorted(atoms), [each for each in cost if each]) for _, atoms, cost in stock.answer_sets(text))
        for text in (kept, programs.text_of(lines))
    )
    # Whether clingo keeps an #external that has rules too depends on their order.
    assert ours == theirs or "#external" in kept


def test_reasons_hold_in_random_programs(inline):
    kinds = set().union(*map(check_program, range(QUICK)))
    assert kinds >= {"fact", "rule", "choice", "no_rule", "blocked", "not_chosen", "loop"}


@pytest.mark.long
@pytest.mark.parametrize("part", range(4))
def test_reasons_hold_in_many_more(inline, part):
    kinds = set().union(*map(check_program, range(QUICK + part, QUICK + 3 * SEEDS, 4)))
    assert len(kinds) >= 7


def check_flaws(seed):
    """An answer that is typed whole has a flaw just if no answer set of the loosened rules is that answer."""
    lines = [each for each in random_program(seed) if "#external" not in each.text]
    rules, rng = pyrunner.Text(programs.text_of(lines), "p.lp"), Random(seed)
    loose = [atoms for _, atoms, _ in stock.answer_sets(programs.text_of(lines, kept=()))]
    if not stock.answer_sets(rules.text):
        for cause in pyrunner.explain(rules).to_json()["causes"]:
            assert list(nodes(cause))
        assert "There is no answer" in str(pyrunner.explain(rules))
    universe = sorted(set().union(*loose))
    if not universe:
        return set()
    answer = set(rng.choice(loose)) ^ {rng.choice(universe)}
    result = pyrunner.check(rules, " ".join(each if each in answer else f"not {each}" for each in universe))
    assert not (result.flaws and answer in loose)
    for flaw in result.to_json()["flaws"]:
        assert (flaw["atom"] in answer) == (flaw["flaw"] != "missing")
        typed = (each["literal"] for each in nodes(flaw["reason"]) if each["by"] == "typed")
        assert all(holds(each, answer) for each in typed)
    assert result.flaws or answer in loose or any(each.rule != "choices" for each in result.broken)
    return {each.flaw for each in result.flaws}


def test_the_flaws_of_random_answers(inline):
    assert set().union(*map(check_flaws, range(QUICK))) >= {"missing", "unsupported"}


@pytest.mark.long
def test_the_flaws_of_many_more(inline):
    assert set().union(*map(check_flaws, range(QUICK, QUICK + SEEDS))) >= {"missing", "unsupported"}
