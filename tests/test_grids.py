"""Grids as people keep them."""

import pytest

import pyrunner
from pyrunner import PuzzleError, Text

CLEAN = "1 . . 4\n. . 1 .\n. 1 . .\n4 . . 1\n"
FORMS = {
    "one character a cell": "1..4\n..1.\n.1..\n4..1",
    "other blanks": "1 _ - 4\n0 0 1 0\n- 1 - -\n4 _ _ 1",
    "tabs": "1\t\t\t4\n\t\t1\t\n\t1\t\t\n4\t\t\t1\n",
    "commas": "1,,,4\r\n,,1,\r\n,1,,\r\n4,,,1\r\n",
    "semicolons and quotes": '"1";"";"";"4"\n;;"1";\n;"1";;\n"4";;;"1"',
    "decimals": "1.0,,,4.0\n,,1.0,\n,1.0,,\n4.0,,,1.0",
    "a spreadsheet's title": "Monday's sudoku,,,\n,,,\n1,,,4\n,,1,\n,1,,\n4,,,1",
    "rulings": "+-----+-----+\n| 1 . | . 4 |\n| . . | 1 . |\n+-----+-----+\n| . 1 | . . |\n| 4 . | ."
    " 1 |\n+-----+-----+",
    "dashes": "1.|.4\n..|1.\n-----\n.1|..\n4.|.1",
    "box drawing": "┌──┬──┐\n│1.│.4│\n│..│1.│\n├──┼──┤\n│.1│..│\n│4.│.1│\n└──┴──┘",
    "a title": f"Puzzle 12\n\n{CLEAN}",
    "a Japanese title": f"数独の問題\n{CLEAN}",
    "full width": "１　・　・　４\n・　・　１　・\n・　１　・　・\n４　・　・　１",
    "one line": "1..4..1..1..4..1",
    "slashes": "1..4/..1./.1../4..1",
    "a code fence": f"```\n{CLEAN}```\n",
}


def facts_of(text, kind="sudoku"):
    return pyrunner.facts(pyrunner.load(kind, Text(text, "grid.txt")))


def test_a_grid_becomes_rows_columns_and_clues():
    assert facts_of("a .\n. 12\n案 A").splitlines()[1:] == [
        *("row(1).", "row(2).", "row(3).", "column(1).", "column(2)."),
        *("clue(1,1,a).", "clue(2,2,12).", 'clue(3,1,"案").', 'clue(3,2,"A").'),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_facts(form):
    assert facts_of(FORMS[form]) == facts_of(CLEAN)


@pytest.mark.parametrize("text", ["1,,,4,\n,,1,,\n,1,,,\n4,,,1,", "1,,,4\n,,1,\n,1,,\n4,,,1\n,,,\n,,,"])
def test_a_spreadsheets_margin_is_left_out_with_a_warning(text, caplog):
    assert facts_of(text) == facts_of(CLEAN)
    assert "4 by 4 grid are left out" in caplog.text


def test_an_empty_last_column_that_is_written_out_stays():
    assert "column(3)." in facts_of("1,2,\n2,1,.", "slitherlink")


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        (
            "sudoku",
            CLEAN.replace(". 1 . .", ". 1 ."),
            "grid.txt:3: this row has 3 cells, but the other rows have 4",
        ),
        ("sudoku", f"Title\n{CLEAN.replace('4 . . 1', '5 . . 1')}", 'grid.txt:5: row 4, column 1 holds "5"'),
        ("sudoku", CLEAN.replace(". . 1", ". x 1", 1), 'grid.txt:2: row 2, column 2 holds "x"'),
        ("sudoku", "1 . .\n. . .\n. . .", "the side must be 4, 6, 9 or 16"),
        ("sudoku", "." * 80, "80 cells, which make no square"),
        ("sudoku", "", "there is no grid here"),
        ("slitherlink", "2 . 7\n. . .\n. . .", 'grid.txt:1: row 1, column 3 holds "7"'),
        ("slitherlink", "2 two 2\n. . .\n. . .", 'grid.txt:1: row 1, column 2 holds "two"'),
        ("slitherlink", ",NaN,\n2,,\n,,2", 'grid.txt:1: row 1, column 2 holds "NaN"'),
    ],
    ids=range(9),
)
def test_a_mistyped_grid_is_named_by_its_line(kind, text, words):
    with pytest.raises(PuzzleError) as raised:
        pyrunner.solve(pyrunner.load(kind, Text(text, "grid.txt")))
    assert words in str(raised.value)


def test_a_grid_in_toml_is_named_by_the_files_line(cli, write):
    write("a.toml", 'kind = "sudoku"\n\ngrid = """\n1...\n....\n...\n....\n"""\n')
    assert "a.toml:6: this row has 3 cells" in cli("a.toml").err


def test_clues_that_only_clash_are_a_puzzle_with_no_answer():
    assert pyrunner.solve(pyrunner.load("sudoku", Text("11../..../..../....", "a.txt"))).status == "none"


@pytest.mark.parametrize("kind", ["sudoku", "slitherlink", "colouring"])
def test_a_file_with_no_puzzle_in_it_is_not_solved(cli, write, kind):
    ran = cli(kind, write("empty.toml", ""))
    assert (ran.code, "empty.toml holds no puzzle" in ran.err) == (2, True)
