"""What the command line prints, and its exit codes."""

import json
import os
import subprocess
import sys

import pytest
from puzzles import maze

import pyrunner


def test_the_question_is_answered_first(cli):
    lines = cli("maze").out.splitlines()
    assert lines[0] == "5 crows."
    assert lines[-3].split() == ["20", "5", "10", "5"]
    assert lines[-1] == "This is proven to be the only answer."


def test_the_row_is_shown_with_its_arrows(cli):
    assert cli("liars").out.splitlines()[:5] == [
        "B and D lie.",
        "",
        "A         B         C         D         E",
        "right →   ← left    ← left    ↓ front   ← left",
        "honest    liar      honest    liar      honest",
    ]


@pytest.mark.parametrize(
    ("arguments", "code", "status", "answers"),
    [
        ("maze", 0, "unique", 1),
        ("solve maze --first", 0, "found", 1),
        ("--need bale=9 maze", 0, "multiple", 2),
        ("maze --need bale=9 --all", 0, "multiple", 4),
        ("maze --need bale=1", 1, "none", 0),
        ("maze --need bale=1 --first", 1, "none", 0),
    ],
)
def test_statuses(cli, arguments, code, status, answers):
    ran = cli(*arguments.split(), "--json")
    assert (ran.code, ran.json["status"], len(ran.json["answers"])) == (code, status, answers)


def test_a_limit_exits_3_with_whole_json(cli, write):
    for verb, expected in (("solve", {"status": "unknown"}), ("count", {"exact": False})):
        ran = cli(verb, write("endless.lp", "n(0). n(X + 1) :- n(X)."), "--time-limit", 0.3, "--json")
        assert ran.code == 3
        assert expected.items() <= ran.json.items()
        assert "--time-limit" in ran.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("maze --without no_revist", 'Did you mean "no_revisit"?'),
        ("mase", 'Did you mean "maze"?'),
        ("cuont maze", 'Did you mean "count"?'),
        ("maze missing.toml", "missing.toml: there is no such file"),
        ("maze --with .", "is a folder"),
        ("maze --need bale", "ITEM=VALUE"),
        ("maze --need bail=3", 'Did you mean "bale"?'),
        ("maze --need bale=mots", 'Did you mean "most"?'),
        ("maze --need bale=most --need crow=fewest", "only one item can"),
        ("liars --need bale=3", "--need is for mazes"),
        ("maze liars", "of the kind liars, not maze"),
        ("maze --first --all", "Give one of them"),
        ("maze --time-limit nan", "above 0"),
        ("maze --memory-limit 0", "above 0"),
        ("maze -c crow=3", 'would rename "crow"'),
        ("maze -c N=3", "small letter"),
        ("maze -c n=4294967297", "32-bit"),
        ("maze -c n=（", "not a term"),
        ("maze --encoding utf9", 'Did you mean "utf-8"?'),
    ],
)
def test_bad_usage_exits_2_with_the_mend(cli, arguments, words):
    ran = cli(*arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err


@pytest.mark.parametrize(
    ("walked", "words"),
    [
        ("", ["no passage is walked"]),
        ("1", ["stops at 2, before the goal"]),
        ("2", ["never leaves the start", "Also walked: 2–3"]),
        ("1;2;3", ["branches at 2", "Also walked: 2–3 2–4"]),
        ("1;2;4;5;6", ["a detached loop", "Detached loop: 4 → 5 → 6 → 4"]),
        ("1;2;4", ["other passages are walked too", "Also walked: 4–5"]),
        ("1;2;99;zed", ["a passage that the maze lacks", "walked(99) walked(zed)"]),
    ],
)
def test_what_is_no_route_is_shown_as_chosen(cli, write, walked, words):
    write("puzzle.json", json.dumps(maze("1-2 2-3 2-4 4-5 5-6 6-4", goal=3)))
    ran = cli("puzzle.json", "--rules", write("mine.lp", f"walked({walked})." if walked else ""))
    assert "not a route" in ran.out.splitlines()[0]
    assert all(each in ran.out for each in words)


def test_a_users_show_adds_to_an_answer_without_multiplying_it(cli, write):
    ran = cli("liars", "--with", write("more.lp", "{ coin }. note. #show note/0. #show coin/0."), "--json")
    assert ran.json["status"] == "unique"
    assert "note" in ran.json["answers"][0]["other_atoms"]


def test_an_edit_takes_effect_on_the_next_solve(write):
    puzzle = pyrunner.load(write("mine.lp", "{ a }."))
    assert pyrunner.count(puzzle).count == 2
    write("mine.lp", "{ a; b }.")
    assert pyrunner.count(puzzle).count == 4


def test_results_are_frozen():
    solution = pyrunner.solve("maze")
    with pytest.raises(AttributeError):
        solution.status = "none"
    with pytest.raises(TypeError):
        solution.answers[0].items["crow"] = 6
    assert {solution} == {pyrunner.solve("maze")}


def test_every_public_name_can_be_imported():
    assert all(hasattr(pyrunner, name) for name in pyrunner.__all__)


def test_help_version_and_list(cli):
    assert "count" in cli("--help").out
    assert cli("--version").out == f"pyrunner {pyrunner.__version__}\n"
    assert [each["name"] for each in cli("list", "--json").json["puzzles"]][:2] == ["maze", "liars"]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp932"])
def test_a_console_that_is_not_utf8(encoding):
    def run(*arguments):
        environment = {**os.environ, "PYTHONIOENCODING": encoding}
        command = [sys.executable, "-m", "pyrunner", *arguments]
        return subprocess.run(command, capture_output=True, env=environment, check=True).stdout

    assert b"proven" in run("omairi")
    assert json.loads(run("omairi", "--json"))["answers"][0]["route"][0] == "駅"
    assert 'start("駅").' in run("facts", "omairi").decode("utf-8")
