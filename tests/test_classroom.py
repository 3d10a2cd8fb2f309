"""Generating, worksheets and the course."""

import json
import shutil
import tomllib
from pathlib import Path

import exhaustive
import pytest
from puzzles import rules
from test_grade import DIRECTED, PAIRWISE
from test_pictures import crossings, plan_of
from verifier import Verifier

import pyrunner
from pyrunner.classroom.course import lessons
from pyrunner.rules.asp_folder import rules_folder


def data_of(path):
    return tomllib.loads(Path(path).read_text(encoding="utf-8"))


@pytest.mark.parametrize("size", [5, 9, 11, 12, 25])
def test_generated_mazes_are_planar_different_and_have_one_answer(cli, size):
    files = cli("generate", "maze", "--size", size, "--count", 3, "-o", "set", "--json").json["files"]
    assert len({Path(each).read_text() for each in files}) == 3
    for each in files:
        data, puzzle = data_of(each), pyrunner.load(each)
        assert len(data["junctions"]) == size
        assert len(exhaustive.maze_answers(data)) == 1
        assert len(list(exhaustive.walks(data))) >= (3 if size < 25 else 75)
        assert crossings(plan_of(puzzle)) == 0


def test_generated_rows_have_one_answer(cli):
    for each in cli("generate", "liars", "--size", 7, "--count", 5, "-o", "a", "--json").json["files"]:
        assert len(exhaustive.liars_answers(data_of(each)["people"], data_of(each)["faces"])) == 1
    cli("generate", "liars", "--clues", "says", "-o", "talk.json")
    assert cli("talk.json", "--json").json["status"] == "unique"


def test_the_seed_decides_the_file_and_nothing_is_overwritten(cli):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        cli("generate", "maze", "--size", 12, "--seed", seed, "-o", f"{name}.toml")
    assert cli("generate", "liars", "-o", "a.toml").code == 2
    assert Path("a.toml").read_bytes() == Path("b.toml").read_bytes() != Path("c.toml").read_bytes()


def test_a_variant_is_proven_with_its_rules_and_names_them(cli, write):
    write("mine.lp", ":- not visited(3). :- not visited(10).")
    cli("generate", "maze", "--size", 12, "--with", "mine.lp", "-o", "set/a.toml")
    data = data_of("set/a.toml")
    assert data["rules"] == ["../mine.lp"]
    assert len(exhaustive.maze_answers(data, lambda route: {"3", "10"} <= set(route))) == 1
    assert cli("set/a.toml", "--json").json["status"] == "unique"


def hardest_step(steps):
    """The scale in docs/classroom.md, from the JSON: rule instances, 5 for a case and 6 for nested cases."""
    return max(
        5 + any("cases" in each for each in step["cases"][0]["steps"])
        if "cases" in step
        else len(step["rules"])
        for step in steps
    )


@pytest.mark.parametrize(
    ("order", "efforts"),
    [
        ("maze --size 20 --difficulty easy", {1, 2, 3, 4}),
        ("maze --size 20 --difficulty medium", {5}),
        ("maze --size 20 --difficulty hard", {6}),
        ("liars --clues says --difficulty easy", {1, 2}),
        ("liars --clues says --difficulty medium", {3, 4}),
        ("liars --clues says --difficulty hard", {5, 6}),
    ],
)
def test_difficulty_follows_the_hardest_move(cli, order, efforts):
    cli("generate", *order.split(), "-o", "a.toml")
    assert hardest_step(cli("explain", "a.toml", "--json").json["steps"]) in efforts
    Verifier(pyrunner.load("a.toml")).check_moves(pyrunner.explain("a.toml").moves)


@pytest.mark.parametrize("kind", ["fillomino", "hitori"])
def test_explain_gives_the_difficulty_that_was_asked_for(kind):
    made = pyrunner.generate(kind, count=3, difficulty="easy").puzzles
    assert [pyrunner.explain(each).difficulty for each in made] == ["easy"] * 3


def test_generating_from_python_writes_nothing_unless_asked(write):
    made = pyrunner.generate("liars", count=2, with_rules=rules(':- liar("A").'))
    assert (made.files, list(Path().iterdir())) == ((), [])
    assert ["A" in pyrunner.solve(each).answers[0].liars for each in made.puzzles] == [False, False]
    (file,) = pyrunner.generate("maze", "one.json", size=6).files
    assert len(exhaustive.maze_answers(json.loads(Path(file).read_text()))) == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"difficulty": "hrad"}, 'Did you mean "hard"'),
        ({"count": 0}, "1 or more"),
        ({"without": "liar_facing"}, "cannot record"),
        ({"output": "a.toml", "with_rules": rules("a.")}, "Save it first"),
    ],
)
def test_generating_from_python_refuses_what_it_cannot_do(write, arguments, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.generate("liars", **arguments)


def test_worksheets_and_the_course_from_python(write):
    made = pyrunner.worksheet(pyrunner.generate("liars", count=2).puzzles)
    assert (made.files, made.sheets.count("<section"), made.key.count("<section")) == ((), 2, 2)
    assert pyrunner.worksheet("liars", "out").files == tuple(
        str(Path("out", each)) for each in ("worksheet.html", "key.html")
    )
    course = pyrunner.learn("course", hint=True)
    assert (course.next, course.lessons[0].verdict, "swap" in course.hint) == ("01-facts", "both", True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("liars --size 2 --difficulty hard", "no hard puzzle"),
        ("liars --size 2 --count 10", "different puzzles"),
        ("maze --size 1", "give 5 to 100"),
        ("plain", "cannot be generated"),
    ],
)
def test_what_cannot_be_made_is_reported(cli, arguments, words):
    ran = cli("generate", *arguments.split(), "-o", "out")
    assert (ran.code, words in ran.err, Path("out").exists()) == (2, True, False)


def model_answer(lesson):
    own = lesson.folder / "answer.lp"
    return own if own.exists() else rules_folder() / f"{lesson.name.partition('-')[2]}.lp"


# Written from each lesson's task, in another style than its model answer.
OTHER_ANSWERS = {
    "01-facts": "leads(A, B) :- passage(X, Y), (A, B) = ((X, Y); (Y, X)).",
    "02-choices": "faces(P, left); faces(P, right); faces(P, front) :- person(P).",
    "03-constraints": """colour(R, red); colour(R, green); colour(R, blue) :- region(R).
        H != G :- border(A, B), colour(A, H), colour(B, G).""",
    "04-negation": """liar(P); honest(P) :- person(P).
        :- accuses(P, Q), #count { 1 : liar(P); 2 : liar(Q) } != 1.""",
    "05-recursion": """{ liar(P) : position(P, _) }.
        liar_on_left(P) :- position(P, N), position(Q, M), liar(Q), M < N.""",
    "06-counter": "after(J, 0) :- start(J). after(B, N) :- limit(M), N = 1..M, after(A, N - 1), leads(A, B).",
    "07-counting": """{ walked(I) : passage(I, _, _) }. on(I, (A; B)) :- walked(I), passage(I, A, B).
        fine(J) :- junction(J), { on(I, J) } = (0; 2). :- junction(J), not fine(J).""",
    "08-sums": """{ packed(T) : weight(T, _) }. gram(T, 1..W) :- packed(T), weight(T, W).
        :- wanted(N), not N { gram(T, G) } N.""",
    "09-loops": DIRECTED.replace("junction(A)", "arc(_, A, _)").replace("junction(B)", "arc(_, B, _)"),
    "10-liars": PAIRWISE,
    "11-maze": DIRECTED,
    "12-support": """on(L); off(L) :- lamp(L, _). way(R, R) :- lamp(_, R). way(A, C) :- way(A, B), door(B, C).
        bright(B) :- on(L), lamp(L, A), way(A, B).""",
    "13-defaults": "-flies(X) :- penguin(X). -flies(X) :- broken_wing(X). flies(X); -flies(X) :- bird(X)."
    " :- -flies(X), not penguin(X), not broken_wing(X).",
    "14-best": """{ guard(C) : wage(C, _) }. 1 { guard(A); guard(B) } :- street(A, B).
        :~ guard(C), wage(C, W). [W, C]""",
    "15-planning": """at(R, 0) :- start(R).
        { walk(B, T) : at(A, T - 1), door(A, B); paint(T) } = 1 :- steps(N), T = 1..N.
        at(R, T) :- walk(R, T). at(R, T) :- paint(T), at(R, T - 1).
        :- wanted(R), { paint(T) : at(R, T) } 0.""",
    "16-debugging": """lift(F, 0) :- start(F). t(0..N) :- steps(N).
        { ride(B, T) : lift(A, T - 1), button(A, B); load(T) } = 1 :- t(T), T > 0.
        lift(F, T) :- ride(F, T). lift(F, T) :- load(T), lift(F, T - 1).
        parcel_at(F, T) :- lift(F, T), load(S), S <= T.
        parcel_at(F, T) :- parcel(F), t(T), { load(1..T) } 0.
        :- load(T), lift(F, T), not parcel_at(F, T - 1). :- target(F), steps(N), not parcel_at(F, N).""",
}
WITH_ANSWERS = [each for each in lessons() if (each.folder / "answer.lp").exists()]
STARTING_VERDICTS = """both both too_many both both limit too_many both too_many too_many too_many
    both both too_many too_few both"""


@pytest.mark.parametrize(
    ("lesson", "verdict"), list(zip(lessons(), STARTING_VERDICTS.split(), strict=True)), ids=OTHER_ANSWERS
)
@pytest.mark.long
def test_each_starting_file_fails_and_an_independent_answer_passes(lesson, verdict):
    # The counter lesson's starting file is endless, so it meets the memory limit on any machine.
    assert (
        lesson.check(lesson.folder / "exercise.lp", {"time_limit": 30, "memory_limit": 150}).verdict
        == verdict
    )
    assert lesson.check(rules(OTHER_ANSWERS[lesson.name]), {"time_limit": 30}).verdict == "correct"
    assert lesson.text("hint.txt").strip()
    assert (
        0 < lesson.text("reading.md").index("## Worked example") < lesson.text("reading.md").index("## Task")
    )


@pytest.mark.parametrize("lesson", WITH_ANSWERS, ids=lambda lesson: lesson.name)
def test_each_model_answer_is_clean(lesson):
    facts = rules(lesson.text("puzzles.lp").split("\n\n")[-1], "facts.lp")
    assert pyrunner.lint(pyrunner.load(model_answer(lesson), facts)).findings == ()


def test_learn_shows_progress_and_keeps_the_learners_work(cli):
    first, second, *_ = lessons()
    assert cli("learn", "course", "--json").json["next"] == first.name
    shutil.copy(model_answer(first), f"course/{first.name}.lp")
    ran = cli("learn", "course", "--hint")
    assert "1 of 16 done" in ran.out
    assert second.text("hint.txt").strip() in ran.out
    assert Path(f"course/{first.name}.lp").read_text() == first.text("answer.lp")
