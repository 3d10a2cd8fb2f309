"""From a platform's download to a gradebook."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from puzzles import rules

import pyrunner
from pyrunner.classroom.grading import archives

CHOICE = "hue(r; g). 1 { colour(N, C) : hue(C) } 1 :- node(N).\n"
RIGHT = CHOICE + ":- edge(A, B), colour(A, C), colour(B, C).\n"
ON = ("--on", "tests")


@pytest.fixture(autouse=True)
def exercise(write):
    write("ref.lp", "% The teacher's secret.\n" + RIGHT + "#show colour/2.")
    write("tests/lone.lp", "node(1).")
    write("tests/path.lp", "node(1..3). edge(1, 2). edge(3, 2). % A note.")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def marks(ran):
    return [(each["student"], each["verdict"], each["score"]) for each in ran.json["students"]]


def graded(text, reference="ref.lp", **options):
    return pyrunner.grade(reference, rules(text), **{"on": "tests", **options}).students[0]


def test_a_moodle_download(cli, write):
    files = {
        "山田 太郎_101_assignsubmission_file_/色.lp": RIGHT,
        "山田 太郎_101_assignsubmission_file_/my-test.lp": "node(1).",
        "山田 太郎_101_assignsubmission_onlinetext_/onlinetext.html": "<p>",
        "Ann O_Neil_102_assignsubmission_file/work.zip": zipped(
            {"a/main.lp": '#include "b.lp".', "a/b.lp": CHOICE}
        ),
        "Bo_103_assignsubmission_file_/answer.txt": RIGHT,
        "Bo_104_assignsubmission_file_colour.lp": RIGHT.encode("utf-16"),
        "Cy_105_assignsubmission_file_/": "",
        "__MACOSX/Cy_105_assignsubmission_file_/._a.lp": b"\0\5",
    }
    ran = cli("grade", "ref.lp", write("class.zip", zipped(files)), *ON, "--json", "-o", "marks.csv")
    assert marks(ran) == [
        ("Ann O_Neil", "too_many", 0.5),
        ("Bo", "missing", 0),
        ("Bo", "correct", 1),
        ("Cy", "missing", 0),
        ("山田 太郎", "correct", 1),
    ]
    rows = list(csv.DictReader(io.StringIO(Path("marks.csv").read_text(encoding="utf-8-sig"))))
    assert list(rows[0])[:3] == ["file", "verdict", "text"]
    assert [(each["id"], each["percent"]) for each in rows[:3]] == [
        ("102", "50"),
        ("103", "0"),
        ("104", "100"),
    ]
    assert "only answer.txt" in rows[1]["text"]


def test_a_canvas_download_keeps_students_apart(cli, write):
    files = {
        "leeann_1001_50001_main.lp": '#include "part.lp".',
        "leeann_1001_50002_part.lp": RIGHT,
        "kimbo_LATE_1002_50003_main.lp": '#include "leeann_1001_50002_part.lp".',
        "parkcy_1003_50004_report.pdf": "%PDF",
    }
    expected = [("kimbo", "error", 0), ("leeann", "correct", 1), ("parkcy", "missing", 0)]
    assert marks(cli("grade", "ref.lp", write("class.zip", zipped(files)), *ON, "--json")) == expected
    for name, text in files.items():
        write(f"class/{name}", text)
    assert marks(cli("grade", "ref.lp", "class", *ON, "--json")) == expected


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_names_in_a_zip_that_does_not_say_their_encoding(cli, write, encoding):
    name = "佐藤 花子".encode(encoding)
    data = zipped({f"class/{'#' * len(name)}/a.lp": RIGHT, "class/bo/a.lp": CHOICE}).replace(
        b"#" * len(name), name
    )
    assert [each[0] for each in marks(cli("grade", "ref.lp", write("c.zip", data), *ON, "--json"))] == [
        "bo",
        "佐藤 花子",
    ]


def test_a_zip_writes_nothing_and_one_student_cannot_stop_the_rest(cli, write):
    files = {"../evil.lp": RIGHT, "ann.lp": RIGHT, "bo.lp": " " * 6_000_000, "cy.zip": "no zip"}
    write("in/class.zip", zipped(files))
    before = set(Path().rglob("*"))
    ran = cli("grade", "ref.lp", "in/class.zip", *ON, "--json")
    assert marks(ran) == [("ann", "correct", 1), ("bo", "error", 0), ("cy", "missing", 0)]
    assert "points outside the zip" in ran.err
    assert set(Path().rglob("*")) == before


@pytest.mark.parametrize(("limit", "words"), [("MOST_ENTRIES", "holds over 2 files"), ("MOST_BYTES", "past")])
def test_a_zip_is_limited(cli, write, monkeypatch, limit, words):
    monkeypatch.setattr(archives, limit, 2)
    ran = cli("grade", "ref.lp", write("c.zip", zipped(dict.fromkeys(("a.lp", "b.lp", "c.lp"), RIGHT))), *ON)
    assert (ran.code, words in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("content", "words"), [(b"PK\3\4 cut", "cannot be read as a zip"), (None, "no such file")]
)
def test_a_broken_zip(cli, write, content, words):
    ran = cli("grade", "ref.lp", write("c.zip", content) if content else "c.zip", *ON)
    assert (ran.code, words in ran.err) == (2, True)


def test_nobody_vanishes_and_nobody_borrows(cli, write):
    write("class/ann.lp", RIGHT)
    write("class/bo.lp", '#include "ann.lp".')
    write("class/README.md", "")
    Path("class/cy").mkdir()
    ran = cli("grade", "ref.lp", "class", *ON, "--strict")
    assert (ran.code, "1 of 3 correct" in ran.out, "README.md" in ran.err) == (1, True, True)
    assert cli("grade", "ref.lp", "class/ann.lp", *ON, "--strict").code == 0
    assert "not among your own files" in cli("grade", "ref.lp", write("me.lp", '#include "ref.lp".'), *ON).out


def test_a_wildcard_after_on_gives_tests(cli, write):
    write("class/ann.lp", RIGHT)
    ran = cli("grade", "ref.lp", "class", "--on", "tests/lone.lp", "tests/path.lp", "--json")
    assert (marks(ran), len(ran.json["students"][0]["tests"])) == ([("ann", "correct", 1)], 2)
    write("facts.lp", "node(1..2). edge(1, 2).")
    ran = cli("grade", "ref.lp", "--on", "facts.lp", write("a.lp", RIGHT), write("b.lp", ""), "--json")
    assert [each[0] for each in marks(ran)] == ["a", "b"]


@pytest.mark.long
@pytest.mark.parametrize("order", [1, -1])
def test_each_test_has_its_own_verdict_in_any_order(write, order):
    tests = [write("slow.lp", "node(1). slow."), "tests/path.lp", "tests/lone.lp"][::order]
    student = graded(CHOICE + "n(1..2000000000) :- slow.", on=tests, memory_limit=150, time_limit=30)
    assert (student.verdict, student.score) == ("too_many", pytest.approx(1 / 3))
    assert [each.verdict for each in student.tests] == ["correct", "limit", "too_many"]


HELPED = "{ pick(1..2) }. good(X) :- pick(X). #show. #show chosen(X) : good(X)."


@pytest.mark.parametrize(
    ("reference", "text", "verdict"),
    [
        (HELPED, HELPED, "correct"),
        (HELPED, "{ chosen(1..2) }.", "correct"),
        (HELPED, "{ good(1..2) }.", "correct"),
        (HELPED, "{ p(0..1) }. #show chosen(X + 1) : p(X).", "correct"),
        (HELPED, "{ chosen(1..3) }.", "too_many"),
        ("{ a(1..2) }. #show a/1.", "{ p(1..2) }. #show p/1. #show a(X) : p(X).", "correct"),
        ("{ a(1..2) }. #show a/1.", "{ p(1..3) }. #show a(X) : p(X).", "too_many"),
        (
            "{ a; b }. :- a, b. #show a/0. #show b/0.",
            "{ a; b }.\n%@ one: {Who} is wrong\n:- a, b.",
            "correct",
        ),
        ("{ a }. #minimize { 2 : not a; 1 : a }. #show a/0.", "{ a }. :~ not a. [5] :~ a. [1]", "correct"),
        ("{ a }. #minimize { 2 : not a; 1 : a }. #show a/0.", "{ a }. :~ not a. [5]", "correct"),
        ("{ a }. #minimize { 2 : not a; 1 : a }. #show a/0.", "a.", "wrong_cost"),
        ("{ a(1..14) }. #show a/1.", "{ a(1..14) }. :- a(1..14), 14 { a(X) }.", "too_few"),
    ],
)
def test_what_counts_as_the_same_answers(reference, text, verdict):
    assert graded(text, rules(reference, "ref.lp"), on=()).verdict == verdict


def test_a_pack_marks_as_its_reference_does_and_holds_no_rules(cli):
    assert cli("pack", "ref.lp", *ON, "-o", "p.json").code == 0
    assert not any(word in Path("p.json").read_text() for word in (":-", "hue", "secret", "note"))
    for text in (RIGHT, CHOICE, RIGHT + ":- colour(1, r).", ""):
        assert graded(text, "p.json", on=()).tests == graded(text).tests
    assert cli("pack", "ref.lp", *ON, "-o", "p.json").code == 2


@pytest.mark.parametrize("kind", ["maze", "river", "queens"])
def test_a_kind_can_be_packed(kind):
    pyrunner.pack(kind, "p.json")
    reference = pyrunner.load(kind)._kind.main_rules
    assert pyrunner.grade("p.json", reference, time_limit=30).students[0].score == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{}", "not a pack"),
        ('{"pyrunner_pack": 2}', "later"),
        ('{"pyrunner_pack": null}', "changed"),
        ('{"pyrunner_pack": 1, "tests": [7]}', "changed"),
    ],
)
def test_a_damaged_pack(write, text, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        graded(RIGHT, write("p.json", text), on=())


def test_a_hidden_test_gives_only_its_name():
    student = graded(CHOICE, on="tests/lone.lp", hidden="tests/path.lp")
    assert (student.score, "tests/path.lp" in student.text) == (0.5, True)
    assert not any(word in student.text for word in ("edge", "colour"))


@pytest.mark.parametrize(
    ("files", "score"), [({"a.lp": CHOICE, "test.lp": "node(1)."}, 1), ({"a.pdf": ""}, 0)]
)
def test_results_for_gradescope(cli, write, files, score):
    for name, text in files.items():
        write(f"submission/{name}", text)
    assert cli("grade", "ref.lp", "submission", *ON, "-o", "results/results.json").code == 0
    results = json.loads(Path("results/results.json").read_text())
    assert results["score"] == sum(each["score"] for each in results["tests"]) == score
    assert [each["max_score"] for each in results["tests"]] == [1, 1]


def test_a_class_is_not_marked_as_one_student_for_a_json_output(cli, write):
    write("class/kim.lp", RIGHT)
    write("class/lee.lp", CHOICE)
    ran = cli("grade", "ref.lp", "class", *ON, "-o", "marks.json")
    assert (ran.code, "use .csv or --json" in ran.err, Path("marks.json").exists()) == (2, True, False)


def test_a_program_in_several_files(cli, write):
    check = RIGHT.removeprefix(CHOICE)
    files = {
        "ann_201_9001_main-1.lp": '#include "Choice.lp".\n' + check,
        "ann_201_9002_choice-1.lp": CHOICE,
        "ann_202_9003_choice.lp": CHOICE,
        "ann_202_9004_check.lp": check,
        "ann_202_9005_try.lp": "node(7).",
        "__MACOSX/._ann_203_9006_work.zip": "not a zip",
    }
    ran = cli("grade", "ref.lp", write("class.zip", zipped(files)), *ON)
    assert all(words in ran.out for words in ("2 of 2 correct", "ann (201)", "ann (202)"))
    assert "MACOSX" not in ran.err


def test_a_constant_is_warned_of_once_and_only_if_the_reference_lacks_it(cli, write):
    write("ref.lp", Path("ref.lp").read_text() + "#const most = 9. :- colour(N, _), N > most.")
    arguments = ("grade", "ref.lp", write("a.lp", RIGHT), *ON, "-c")
    assert cli(*arguments, "most=8").err.count("changes nothing") == 0
    assert cli(*arguments, "mots=8").err.count("changes nothing") == 1


def test_a_constant_that_renames_a_part_of_the_puzzle(write):
    student = graded("#const n = 1." + RIGHT, on=write("named.lp", "node(n; 1)."))
    assert "#const n also replaces the name n" in student.text


def test_an_objective_that_points_the_wrong_way():
    program = "1 {{ p(1..2) }} 1. #{}imize {{ X : p(X) }}. #show p/1."
    student = graded(program.format("max"), rules(program.format("min"), "ref.lp"), on=())
    assert "whether you need #minimize or #maximize" in student.text


@pytest.mark.long
def test_right_rules_pass_where_no_proof_of_that_is_in_reach(write):
    cycle = "1 { go(X, Y) : n(Y), X != Y } 1 :- n(X). 1 { go(X, Y) : n(X), X != Y } 1 :- n(Y)."
    reference = rules(cycle + "r(1). r(Y) :- r(X), go(X, Y). :- n(X), not r(X). #show go/2.", "ref.lp")
    by_position = """1 { at(X, I) : n(I) } 1 :- n(X). :- at(X, I), at(Y, I), X < Y. :- not at(1, 1).
        go(X, Y) :- at(X, I), at(Y, I + 1). go(X, 1) :- at(X, I), not n(I + 1)."""
    student = graded(by_position, reference, on=write("all.lp", "n(1..14)."), time_limit=1)
    assert student.verdict == "correct"


def test_learn_does_not_mix_two_courses(cli, write):
    write("mine/1-first/reading.md", "# First")
    write("mine/1-first/exercise.lp", "")
    cli("learn", "work")
    assert "another course" in cli("learn", "work", "--course", "mine").err
    assert not Path("work/course.txt").exists()


def test_a_teacher_is_told_what_their_tests_let_through(cli, write):
    write("a.lp", RIGHT)
    weak = cli("grade", "ref.lp", "a.lp", "--on", write("weak.lp", "node(1..2). edge(1, 2).")).err
    assert "ref.lp:3: `colour(1,C)` for `colour(A,C)`" in weak
    assert (
        "let" not in cli("grade", "ref.lp", "a.lp", *ON, "--on", write("c.lp", "node(1..3). edge(2, 3).")).err
    )


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        ("", "Your file is empty", "puzzle"),
        ("% To do.", "only comments", "puzzle"),
        ("a.", "The answer is empty", "nothing shown"),
        (RIGHT + "node(7).", "line 3: it states a puzzle's facts, such as `node(7).`", "wrong answer"),
    ],
)
def test_feedback_names_the_cause(text, said, unsaid):
    feedback = graded(text).text
    assert (said in feedback, unsaid in feedback) == (True, False)


def test_one_difference_is_told_once():
    feedback = graded("a. b.", rules("a. c. #show a/0. #show b/0. #show c/0.", "ref.lp"), on=()).text
    assert feedback.count("nearest") == 1


def test_a_misspelt_choice_is_the_line_to_look_at():
    feedback = graded("\n{ lair(P) } :- person(P).\n:- faces(P, left), liar(P).", "liars", on=()).text
    assert feedback.startswith(
        "Look at line 2: nothing reads lair/1, so this has no effect. Did you mean liar/1"
    )


def test_a_teachers_course(cli, write, monkeypatch):
    for name in ("1-first", "2-second"):
        write(f"mine/{name}/reading.md", f"# About {name}")
        write(f"mine/{name}/exercise.lp", CHOICE)
    write("mine/1-first/answer.lp", Path("ref.lp").read_text())
    write("mine/1-first/puzzles.lp", "node(1).\r\n \r\nnode(1..2). edge(1, 2).\r\n\r\n")
    assert cli("pack", "mine/1-first", "-o", "mine/2-second/tests.json").code == 0
    assert "next  1-first" in cli("learn", "work", "--course", "mine").out
    write("work/1-first.lp", RIGHT)
    monkeypatch.chdir("work")
    out = cli("learn").out
    assert ("Your answer to 1-first is right" in out, "wrong answer" in out) == (True, False)
    write("2-second.lp", RIGHT)
    assert "That is the whole course" in cli("learn").out
    assert not Path("lessons").exists()


def test_learn_finds_the_course_from_inside_its_folder(cli, monkeypatch):
    cli("learn")
    monkeypatch.chdir("lessons")
    assert cli("learn", "--json").json["next"] == "01-facts"
    assert not Path("lessons").exists()
