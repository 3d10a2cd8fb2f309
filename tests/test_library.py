"""asp/library: what a teacher's kind can be built from, here and in stock clingo."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from puzzles import rules

import pyrunner
from pyrunner.puzzles.registry import kind_named

GRID = "row(1..{}). column(1..{})."
ONE_AREA = """{ in_area(R, C) } :- cell(R, C).
area_step(R1, C1, R, C) :- beside(R1, C1, R, C), in_area(R, C).
:- in_area(R, C), not joined_up(R, C). :- not in_area(_, _)."""


@pytest.mark.parametrize(
    ("files", "text", "count"),
    [
        # Known counts: cycles in a 4 by 4 grid, connected sets in a 3 by 3 one, and Latin squares.
        (["grid", "one_loop"], GRID.format(4, 4) + "loop_point(cell, R, C) :- cell(R, C).", 213),
        (["grid", "one_area"], GRID.format(3, 3) + ONE_AREA, 218),
        (["latin_square"], GRID.format(4, 4), 576),
    ],
)
def test_a_part_has_the_known_number_of_answers(files, text, count):
    includes = "".join(f'#include "library/{each}.lp".\n' for each in files)
    assert pyrunner.count(rules(includes + text)).count == count


def by_stock_clingo(file, facts):
    command = [sys.executable, "-m", "clingo", "0", str(file), "-"]
    done = subprocess.run(command, input=facts, capture_output=True, text=True)
    return "Models       : 1\n" in done.stdout, done.stderr


@pytest.mark.parametrize("kind", ["masyu", "sudoku", "hashi"])
def test_init_gives_a_copy_that_stands_alone(cli, kind):
    cli("init", kind, "first")
    cli("init", "first", "second")
    shutil.rmtree("first")
    assert by_stock_clingo("second/rules.lp", pyrunner.facts(kind)) == (True, "")
    assert (cli("second").out, cli("second").err) == (cli(kind).out, "")
    assert cli("draw", "second", "-o", "a.svg").err == cli("lint", "second").err == ""
    assert "../.." not in "".join(each.read_text() for each in Path("second").rglob("*.lp"))


def test_a_copys_own_library_is_the_one_in_force(cli, write):
    cli("init", "masyu", "mine")
    write("mine/library/one_loop.lp", Path("mine/library/one_loop.lp").read_text() + ":- used(_, _).")
    assert (cli("mine").code, cli("masyu").code) == (1, 0)
    assert cli("diff", "mine", "--json").json["lost_count"] == 1


def test_a_rule_file_that_is_copied_by_hand_still_finds_the_library(cli, write):
    write("copy.lp", kind_named("slitherlink").main_rules.read_text())
    assert cli("slitherlink", "--rules", "copy.lp").out == cli("slitherlink").out
    assert cli("grade", "slitherlink", "copy.lp", "--strict").code == 0


def test_a_story_that_a_teacher_never_wrote_is_not_held_against_the_library(cli, write):
    write(
        "latin/rules.lp", '#include "library/latin_square.lp".\nput(R, C, N) :- clue(R, C, N).\n#show put/3.'
    )
    write(
        "latin/picture.lp",
        "draw(square(cell(R, C), white)) :- row(R), column(C).\n"
        "draw(text(cell(R, C), N, clue)) :- put(R, C, N).",
    )
    write("latin/examples/a.txt", "1 .\n. .\n")
    assert cli("worksheet", "./latin", "-o", "out").code == 0
    assert "Row 1 holds 2 exactly once." in Path("out/worksheet.html").read_text()


LOOP = """#include "library/one_loop.lp".
:- clue(R, C, x), used(R, C).
#show link/4.
"""
POINTS = "loop_point(cell, R, C) :- row(R), column(C).\n"
WITH_GRID = '#include "library/grid.lp".\n'


@pytest.mark.parametrize(
    ("text", "grid", "missing"),
    [
        (WITH_GRID + LOOP, ". . .\n. . .\n. . .", "loop_point/3"),
        (LOOP + POINTS, ". . .\n. . .\n. . .", "side/4"),
        (LOOP + POINTS, "x . .\n. . .\n. . .", "side/4"),
    ],
    ids=range(3),
)
@pytest.mark.parametrize("verb", ["lint", "solve"])
def test_what_a_file_needs_and_lacks_is_named(cli, write, verb, text, grid, missing):
    write("mine/rules.lp", text)
    write("mine/examples/a.txt", grid)
    ran = cli(verb, "mine")
    assert (ran.out + ran.err).count(f"nothing defines {missing}, which this file needs") == 1


def test_a_misspelt_file_gets_the_right_name(cli, write):
    assert 'Did you mean "one_loop.lp"?' in cli(write("a.lp", '#include "library/oneloop.lp".')).err


def test_lint_finds_the_slips_in_a_story(cli, write):
    write("mine/rules.lp", WITH_GRID + LOOP + POINTS)
    write("mine/examples/a.txt", ". .\n. .")
    part = '[[story]]\nsays = "Draw a loop."\nwhen = "{}(_, _, x)"\nsums_up = ["{}"]\n'
    write("mine/kind.toml", part.format("clue", "one_loop") + part.format("clu", "one_lop"))
    found = [
        (each["line"], each["text"].split(". ")[-1])
        for each in cli("lint", "mine", "--json").json["findings"]
    ]
    assert found == [(7, 'Did you mean "clue"?'), (8, 'Did you mean "one_loop"?')]
