"""The same work gets the same, right mark, and feedback that leads with the cause."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from random import Random

import psutil
import pytest
from puzzles import rules

import pyrunner
from pyrunner import PuzzleError
from pyrunner.rules.asp_folder import rules_folder

CHOICE = "1 { colour(N, 1..3) } 1 :- node(N).\n"
RIGHT = CHOICE + ":- edge(A, B), colour(A, C), colour(B, C).\n"
REFERENCE = rules(RIGHT + "#show colour/2.", "ref.lp")
PATH = rules("node(1..3). edge(1, 2). edge(2, 3).", "path.lp")
LONG = rules("node(1..14). edge(N, N + 1) :- node(N), node(N + 1).", "long.lp")  # 24,576 answers.
BAG = "{ take(1..4) }. :- not 2 { take(I) }. #show take/1.\n"


def graded(text, reference=REFERENCE, on=PATH, **options):
    return pyrunner.grade(reference, rules(text), on=on, **options).students[0]


@pytest.mark.parametrize("kind", ["colouring", "maze", "liars"])
@pytest.mark.parametrize("text", ["", ":- #true.", "x."])
def test_rules_that_solve_nothing_earn_nothing(kind, text):
    assert graded(text, kind, on=()).score == 0


def test_a_test_with_no_answer_counts_once_something_is_solved():
    tests = [PATH, rules("node(1). edge(1, 1).", "loop.lp"), rules("node(1).", "lone.lp")]
    assert graded(CHOICE + ":- edge(_, _).", on=tests).score == 2 / 3
    assert "earn nothing" in graded(":- #true.", on=tests).text


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (RIGHT, "correct"),
        (
            "{ colour(N, 1..3) } :- node(N). has(N) :- colour(N, _). :- node(N), not has(N). :- colour(N, C),"
            " colour(N, D), C < D. :- edge(A, B), 2 { colour((A; B), C) }, C = 1..3.",
            "correct",
        ),
        (RIGHT + ":- colour(N, N \\ 2 + 1) : node(N).", "too_few"),
        (
            CHOICE + "x :- colour(N, 1) : node(N). :- edge(A, B), colour(A, C), colour(B, C), not x.",
            "too_many",
        ),
    ],
)
def test_one_answer_in_thousands_is_noticed(text, verdict):
    assert graded(text, on=LONG, time_limit=1).verdict == verdict


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal that pauses a process")
def test_a_machine_that_gives_the_solver_no_time_changes_no_mark():
    slow = RIGHT + "n(1..150). m(A) :- n(A), n(B), n(C), A + B = C * C."

    def starve():
        while not done.is_set():
            workers = [each.pid for each in psutil.Process().children()]
            for order, seconds in ((signal.SIGSTOP, 0.6), (signal.SIGCONT, 0.04)):
                for pid in filter(psutil.pid_exists, workers):
                    os.kill(pid, order)
                time.sleep(seconds)

    assert graded(slow).verdict == "correct"
    done = threading.Event()
    (load := threading.Thread(target=starve)).start()
    try:
        assert graded(slow, time_limit=0.5).verdict == "correct"
    finally:
        done.set()
        load.join()


def test_rules_that_are_too_costly_get_limit():
    assert (
        graded(RIGHT + "n(1..3000). :- n(A), n(B), n(C), A * B = -C * C.", time_limit=0.3).verdict == "limit"
    )


@pytest.mark.parametrize(
    ("objective", "verdict"),
    [
        ("#minimize { 10 * I : take(I); 7, more }.", "correct"),
        ("#maximize { I : I = 1..4, not take(I) }.", "correct"),
        ("#minimize { I@3 : take(I) }.", "correct"),
        ("#minimize { I * I : take(I) }.", "wrong_cost"),
        ("#maximize { I : take(I) }.", "both"),
    ],
)
@pytest.mark.parametrize("is_packed", [False, True])
def test_an_objective_is_judged_by_how_it_ranks(write, objective, verdict, is_packed):
    reference = rules(BAG + "#minimize { I : take(I) }.", "ref.lp")
    if is_packed:
        (reference,) = pyrunner.pack(reference, "bag.json").files
    student = graded(BAG + objective, reference, on=())
    assert (student.verdict, "cost" in student.text) == (verdict, verdict != "correct")


@pytest.mark.parametrize("seed", range(12))
def test_rankings_against_exact_sums(seed):
    rng = Random(seed)
    due = [rng.randint(1, 4) for _ in range(3)]
    own = [rng.choice([2, 2, 3]) * each for each in due]
    bags = [[bit >> index & 1 for index in range(3)] for bit in range(8)]

    def order(weights):
        costs = [sum(map(int.__mul__, weights, bag)) for bag in bags]
        return [sorted(set(costs)).index(each) for each in costs]

    def program(weights):
        terms = "; ".join(f"{weight}, {index} : take({index})" for index, weight in enumerate(weights))
        return f"{{ take(0..2) }}. #maximize {{ {terms} }}. #show take/1."

    verdict = graded(program(own), rules(program(due), "ref.lp"), on=()).verdict
    assert verdict == ("correct" if order(own) == order(due) else "wrong_cost")


@pytest.mark.long
@pytest.mark.parametrize("test", [PATH, LONG])
@pytest.mark.parametrize(
    ("text", "verdict"),
    [(RIGHT + ":- not colour(1, 1).", "correct"), (CHOICE, "too_many"), (RIGHT + ":- node(1).", "too_few")],
)
def test_some_allows_symmetry_breaking(test, text, verdict):
    assert graded(text, on=test, some=True).verdict == verdict


def test_a_horizon_under_another_name():
    reference = rules("#const horizon = 1. 1 { go(T, a; T, b) } 1 :- T = 1..horizon. #show go/2.", "ref.lp")
    text = "#const steps = 1. 1 { go(T, a; T, b) } 1 :- T = 1..steps."
    first_line = graded(text, reference, on=(), constants={"horizon": 2}).text.splitlines()[0]
    assert "If your steps stands for it, call that horizon." in first_line


@pytest.fixture
def solutions(write):
    write("ref.lp", REFERENCE.text)
    for name, facts in (("path", PATH.text), ("loop", "node(1). edge(1, 1).")):
        command = [
            sys.executable,
            "-m",
            "clingo",
            "ref.lp",
            write(f"tests/{name}.lp", facts),
            "0",
            "--outf=2",
        ]
        write(f"solutions/{name}.json", subprocess.run(command, capture_output=True, text=True).stdout)
    return "solutions"


def test_expected_answers_as_clingos_json(solutions):
    assert [graded(each, solutions, on="tests").verdict for each in (RIGHT, CHOICE)] == [
        "correct",
        "too_many",
    ]


def test_clingos_json_must_be_whole(solutions):
    output = json.loads(Path("solutions/path.json").read_text())
    output["Models"]["More"] = "yes"
    Path("solutions/path.json").write_text(json.dumps(output))
    with pytest.raises(PuzzleError, match=r"path\.json may not list every answer"):
        graded(RIGHT, solutions, on="tests")
    Path("solutions/path.json").unlink()
    with pytest.raises(PuzzleError, match=r"there is no .*path\.json"):
        graded(RIGHT, solutions, on="tests")


def test_rules_that_ignore_the_clues_are_shown_their_own_grid():
    text = (
        (rules_folder() / "kinds/sudoku/rules.lp").read_text().replace("put(R, C, N) :- clue(R, C, N).", "")
    )
    grades = pyrunner.grade("sudoku", rules(text.replace("#defined clue/3.", "")))
    feedback = grades.students[0].text
    assert feedback.startswith("Your rules never use the puzzle's clue facts")
    digits = re.findall(r">([1-9])</text>", grades.submissions[0].pictures[0])
    drawn = re.findall("[1-9]", feedback.split("wrong answer:")[1].split("It lacks what follows")[0])
    assert sorted(digits) == sorted(drawn) == sorted("1234" * 4)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (":- edge(From, To), colour(Form, C), colour(To, C), node(From).", "Did you mean From?"),
        (":- edge(A, Next), colour(A, C), colour(Nxet, C).", "Nxet"),
        (":- edge(P, B), colour(p, C), colour(B, C).", "Did you mean P?"),
        (":- edge(A, B), colour(A, C), colour(B, D).", "D stands only once"),
    ],
)
def test_a_misspelt_variable_is_told_first(rule, words):
    first_line = graded(CHOICE + rule).text.splitlines()[0]
    assert first_line.startswith("Look at line 2")
    assert words in first_line


@pytest.mark.parametrize(
    ("rule", "is_slip"),
    [
        (":- p(Row), p(Rwo), Row > 1.", True),
        (":- p(Next), p(Nxet), Nxet < Next.", True),
        (":- p(Total), p(TOTAL), Total > 1.", True),
        ("{ p(n) } :- p(N).", True),
        (":- p(Row), p(Rows), Row > 1.", False),
        (":- p(CostA), p(CostB), p(Cost2), CostA > 1.", False),
        (":- p(Unused), p(X), X > 1.", False),
        (":- p(A), #count { a : p(A); b : p(1) } > 1.", False),
    ],
)
def test_lint_names_a_variable_that_is_nearly_another(rule, is_slip):
    assert bool(pyrunner.lint(rules("{ p(1..2) }. " + rule)).findings) == is_slip


def test_an_unlabelled_reference_still_points_at_what_clashes():
    found = re.search(
        r"No right answer has colour\((.),(.)\) and colour\((.),(.)\) together\.", graded(CHOICE).text
    )
    assert (abs(int(found[1]) - int(found[3])), found[2]) == (1, found[4])


@pytest.mark.parametrize(("verb", "is_advised"), [(("grade", "liars"), False), (("solve",), True)])
def test_only_an_option_that_the_verb_has_is_advised(cli, verb, is_advised):
    Path("a.lp").write_bytes("% 嘘つきの規則です\n{ liar(a) }.".encode("cp932"))
    said = cli(*verb, "a.lp").err
    assert ("save it as UTF-8" in said, "--encoding" in said) == (True, is_advised)


def test_a_predicate_that_only_some_tests_have_is_no_slip():
    feedback = graded(RIGHT + ":- colour(1, 2).", on=[rules("node(1).", "lone.lp"), PATH]).text
    assert feedback.startswith("The puzzle (lone)")


def test_the_mend_for_a_maximize_keeps_its_priority_once():
    text = "item(a, 3; b, 3). { take(I) } :- item(I, _). #maximize { V@2 : take(I), item(I, V) }."
    assert "write `V@2, I` in place of `V@2`" in pyrunner.lint(rules(text)).findings[0].text
