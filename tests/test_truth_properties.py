"""What pyrunner says of random programs, against stock clingo's answer sets.

PYRUNNER_SEEDS sets how many seeds each test tries. Try thousands after a change to the solver.
"""

import re
from itertools import pairwise
from random import Random

import programs
import pytest
import stock
from puzzles import SEEDS, load, maze, row, rules
from verifier import Verifier, every_step

import pyrunner
from pyrunner.rules.asp_folder import rules_folder

BATCHES = [range(start, SEEDS, 8) for start in range(8)]


def holds(literal, answer_set):
    shown, atoms, _ = answer_set
    return (literal.removeprefix("not ") in shown | atoms) != literal.startswith("not ")


def fitting(answer_sets, literals):
    return [each for each in answer_sets if all(holds(literal, each) for literal in literals)]


def check_steps(lines, steps):
    """Each step must follow from its premises, with only the constraints that it cites in force."""
    for step in every_step(steps):
        if step.cases or any(reason.rule == "best" for reason in step.rules):
            found = stock.best(stock.answer_sets(programs.text_of(lines)))
        else:
            found = stock.answer_sets(programs.text_of(lines, {reason.line for reason in step.rules}))
        found = fitting(found, step.premises)
        assert (fitting(found, step.conclusions) if step.conclusions else []) == found, step.text


def check_moves(lines, moves, written=()):
    """Each move must follow from what is written down, with only the constraints that it cites in force."""
    written = list(written)
    for move in moves:
        if any(reason.rule == "best" for reason in move.rules):
            found = stock.best(stock.answer_sets(programs.text_of(lines)))
        else:
            found = stock.answer_sets(programs.text_of(lines, {reason.line for reason in move.rules}))
        found = fitting(found, written)
        assert fitting(found, move.conclusions) == found, move.text
        written += move.conclusions


def check_conflict(lines, conflict):
    assert conflict
    assert all(reason.file == "mine.lp" and reason.line > 1 for reason in conflict)
    assert stock.answer_sets(programs.text_of(lines, {reason.line for reason in conflict})) == []


def check_program(rng):
    lines = programs.program(rng)
    text = programs.text_of(lines)
    best, puzzle = stock.best(stock.answer_sets(text)), pyrunner.load(rules(text))
    answers = {shown for shown, *_ in best}
    assert {frozenset(each.atoms) for each in pyrunner.solve(puzzle, all=True).answers} == answers

    explanation = pyrunner.explain(puzzle, time_limit=20)
    assert explanation.complete
    assert explanation.status == {0: "none", 1: "unique"}.get(len(answers), "multiple")
    check_steps(lines, explanation.steps)
    check_moves(lines, explanation.moves)
    concluded = [each for step in explanation.steps for each in step.conclusions]
    assert fitting(best, concluded) == best
    if not answers:
        check_conflict(lines, explanation.conflict)

    atoms = [*programs.GROUND, "-p(2)", "d(1)", "d(2)", "f"]
    if shows := lines[-1].text:
        atoms = [each for each in atoms if f"#show {each.partition('(')[0]}/" in shows]
        atoms += ["t(1)", "t(2)"] * ("t(X)" in shows)
    # A predicate that the program lacks altogether is refused as a likely slip.
    present = {atom.partition("(")[0] for each in stock.answer_sets(text) for atom in each[0]}
    atoms = [each for each in atoms if each.partition("(")[0] in present]
    for _ in range(2):
        typed = [
            rng.choice(["", "not "]) + each for each in rng.sample(atoms, min(len(atoms), rng.randint(0, 2)))
        ]
        hint, still = pyrunner.hint(puzzle, ", ".join(typed), time_limit=20), fitting(best, typed)
        assert (hint.mistake is None) == bool(still), typed
        if hint.step and answers:
            check_steps(lines, [*hint.earlier, hint.step])
            check_moves(lines, filter(None, [hint.move]), typed)
            assert fitting(still, hint.step.conclusions) == still, typed
    for answer in sorted(map(sorted, answers))[:2]:
        assert pyrunner.check(puzzle, answer).correct, answer
        for changed in rng.sample(atoms, min(2, len(atoms))):
            other = set(answer) ^ {changed}
            typed = [each if each in other else f"not {each}" for each in atoms]
            assert pyrunner.check(puzzle, typed).correct == (other in answers), typed


def for_each_seed(seeds, check):
    for seed in seeds:
        try:
            check(Random(seed))
        except Exception as error:
            error.add_note(f"The seed is {seed}.")
            raise


@pytest.mark.long
@pytest.mark.parametrize("seeds", BATCHES)
def test_any_program(seeds):
    for_each_seed(seeds, check_program)


def edited(rng, name, edits):
    text = (rules_folder() / name).read_text(encoding="utf-8")
    if rng.random() < 0.4:
        doomed = rng.choice(re.findall(r"(?m)^%@ .*\n(?:.|\n)*?\.\n", text))
        text = text.replace(doomed, "")
    if rng.random() < 0.3:
        text = text.replace(*rng.choice(edits))
    return text + "% My copy.\n"


TOTAL = """total(T) :- T = #sum { N, p, I : walked(I), passage_item(I, coin, N);
    N, j, J : walked(I), passage(I, A, B), J = (A; B), junction_item(J, coin, N) }."""


def check_maze(rng):
    pairs = ["1-2", *rng.sample(["2-3", "3-4", "2-4", "1-3", "2-5", "3-5", "4-5", "1-4"], rng.randint(4, 7))]
    words = " ".join(f"{pair}:{rng.randint(0, 2)}" for pair in pairs)
    puzzle = load(maze(words, goal=pairs[-1][-1], items={"coin": rng.choice(["?", "?", rng.randint(1, 4)])}))
    text = edited(rng, "maze.lp", [("> 2.", "> 4."), ("!= Wanted", "< Wanted"), ("} != 1.", "} < 1.")])
    facts = ["passage_item(1, coin, 3).", "junction_item(2, coin, 4).", "need(coin, 3).", "need(coin, many)."]
    facts += ["passage_item(2, coin, 5) :- walked(1).", "junction(6). passage(20, 1, 6). passage(21, 6, 2)."]
    added = " ".join(rng.sample(facts, rng.randint(0, 2)))
    options = {"rules": rules(text, "maze.lp"), "with_rules": rules(added)}
    found = stock.answer_sets(text + added + pyrunner.facts(puzzle) + TOTAL)
    solution = pyrunner.solve(puzzle, all=True, **options)
    told = {
        (frozenset(f"walked({n})" for n in each.passages), f"total({each.items['coin']})")
        for each in solution.answers
    }
    assert told == {
        (shown, *(each for each in atoms if each.startswith("total("))) for shown, atoms, _ in found
    }
    assert str(solution)

    explanation = pyrunner.explain(puzzle, **options)
    verifier = Verifier(puzzle, options)
    assert fitting(found, verifier.check_steps(explanation.steps)) == found
    verifier.check_moves(explanation.moves)
    numbers = {frozenset(pair.split("-")): number for number, pair in enumerate(pairs, 1)}
    numbers |= {frozenset("16"): 20, frozenset("26"): 21} if "junction(6)" in added else {}
    for _ in range(3):
        route, left = ["1"], sorted(numbers, key=numbers.get)
        while (ways := [each for each in left if route[-1] in each]) and (
            route[-1] != puzzle.goal or rng.random() < 0.2
        ):
            left.remove(way := rng.choice(ways))
            route += way - {route[-1]}
        walked = {f"walked({numbers[frozenset(step)]})" for step in pairwise(route)}
        if route[-1] != "1":
            is_answer = any(shown == walked for shown, *_ in found)
            assert pyrunner.check(puzzle, route, **options).correct == is_answer, route


def check_row(rng):
    data = row("".join(rng.choices("<>v.", k=rng.randint(2, 4))))
    puzzle = load({**data, "says": {"A": rng.choice(["B is a liar", "A and B are the same"])}})
    further = "liar_on(Side, P) :- neighbour(P, Side, Next), liar_on(Side, Next)."
    text = edited(
        rng,
        "liars.lp",
        [(further, ""), ("N - 1", "N - 2"), ("{ liar(P) } :- person(P).", "{ liar(P) } :- faces(P, _).")],
    )
    facts = [
        'liar_on(left, "A").',
        'liar("B").',
        'faces("B", left).',
        'says("B", 99, "A lies"). claim_liar(99, "A").',
    ]
    facts += [f'person("Z"). position("Z", {len(data["people"]) + 1}).', 'liar("A") :- liar("B").']
    added = " ".join(rng.sample(facts, rng.randint(0, 2)))
    options = {"rules": rules(text, "liars.lp"), "with_rules": rules(added)}
    speech = (rules_folder() / "addons" / "speech.lp").read_text(encoding="utf-8")
    found = stock.answer_sets(text + speech + added + pyrunner.facts(puzzle))
    told = {
        (frozenset(f'liar("{name}")' for name in each.liars), len(each.liars + each.honest))
        for each in pyrunner.solve(puzzle, all=True, **options).answers
    }
    assert told == {(shown, sum(each.startswith("person(") for each in atoms)) for shown, atoms, _ in found}

    explanation = pyrunner.explain(puzzle, **options)
    verifier = Verifier(puzzle, options)
    known = verifier.check_steps(explanation.steps)
    verifier.check_moves(explanation.moves)
    assert fitting(found, known) == found
    if len(found) == 1:
        assert found[0][0] - {'liar("A")', 'liar("B")'} <= known


@pytest.mark.long
@pytest.mark.parametrize("seeds", BATCHES)
@pytest.mark.parametrize("check", [check_maze, check_row])
def test_added_facts_and_edited_rules(seeds, check):
    for_each_seed(seeds[::3], check)
