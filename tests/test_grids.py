"""Grids as people keep them."""

import json
from random import Random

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
    assert facts_of("a .\na 12\n案 A", "numberlink").splitlines()[1:] == [
        *("row(1).", "row(2).", "row(3).", "column(1).", "column(2)."),
        *("clue(1,1,a).", "clue(2,1,a).", "clue(2,2,12).", 'clue(3,1,"案").', 'clue(3,2,"A").'),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_facts(form):
    assert facts_of(FORMS[form]) == facts_of(CLEAN)


@pytest.mark.parametrize("text", ["1,,,4,\n,,1,,\n,1,,,\n4,,,1,", "1,,,4\n,,1,\n,1,,\n4,,,1\n,,,\n,,,"])
def test_a_spreadsheets_margin_is_left_out_where_the_rules_need_a_square(text):
    assert facts_of(text) == facts_of(CLEAN)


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
        ("sudoku", "1 . .\n. . .\n. . .", "the side must be 4, 6, 9, 16 or 25"),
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


def rows_of(kind, text, name="grid.txt"):
    grid = pyrunner.load(kind, Text(text, name)).grid
    return "/".join(" ".join(cell or "." for cell in row) for row in grid.rows)


@pytest.mark.parametrize(
    ("kind", "text", "rows"),
    [
        ("masyu", "bwb\n...\n...", "b w b/. . ./. . ."),
        ("masyu", "bww..\n...w.", "b w w . ./. . . w ."),
        ("numberlink", "ABBA\nC..C", "A B B A/C . . C"),
        ("numberlink", "red . . red\n1 . . 1", "red . . red/1 . . 1"),
        ("numberlink", "red,,,red\n1,,,1", "red . . red/1 . . 1"),
        ("numberlink", "赤赤\n青青", "赤 赤/青 青"),
        ("numberlink", "10 11\n10 11\n12 13\n12 13", "10 11/10 11/12 13/12 13"),
        ("akari", "- - -\n- 2 -\n# # -\n# - #", ". . ./. 2 ./# # ./# . #"),
        ("akari", "- - -\n. 4 .\n# . #\n. # #", ". . ./. 4 ./# . #/. # #"),
        ("slitherlink", "---\n-3-", ". . ./. 3 ."),
        ("hashi", "1 . . 1", "1 . . 1"),
        ("hashi", "1 1 . .", "1 1 . ."),
        ("hashi", "1..2...2..2....1/", "1 . . 2 . . . 2 . . 2 . . . . 1"),
        ("hashi", "1.......1", "1 . . . . . . . 1"),
        ("hashi", "3..3........1..1", "3 . . 3/. . . ./. . . ./1 . . 1"),
        ("queens", "\tQ\t\t\n\t\t\t\n\t\t\t\n\t\t\t", ". Q . ./. . . ./. . . ./. . . ."),
        ("queens", "\t.Q..\n\t....\n\t....\n\t....\n\t", ". Q . ./. . . ./. . . ./. . . ."),
        ("hashi", "\t\t1\n\t\t\n\t\t1", ". . 1/. . ./. . 1"),
        ("nurikabe", "\t\t2\n\t\t1", ". . 2/. . 1"),
        ("nurikabe", "\t\t12\n\t\t\n\t\t10", ". . 12/. . ./. . 10"),
        ("hashi", "\t1\n\t.\n\t1", "1/./1"),
        ("hitori", "\t12\n\t21", "1 2/2 1"),
        ("sudoku", "10 04\n00 10\n01 00\n40 01", "1 . . 4/. . 1 ./. 1 . ./4 . . 1"),
        ("sudoku", "1..4\n..1.\n----\n.1..\n4..1", "1 . . 4/. . 1 ./. 1 . ./4 . . 1"),
        ("masyu", "Masyu\nb...b\n.....", "b . . . b/. . . . ."),
        ("hashi", "Puzzle\n======\n1....1", "1 . . . . 1"),
        ("numberlink", "10 .. 10\n11 .. 11\n.. .. ..", "10 . 10/11 . 11/. . ."),
        ("nurikabe", "11 -- -- --\n-- -- -- 10", "11 . . ./. . . 10"),
        ("queens", ",Q,,\n\n\n,,Q,", ". Q . ./. . . ./. . . ./. . Q ."),
        ("sudoku", "1,,,4\n,,1,\n\n,1,,\n4,,,1", "1 . . 4/. . 1 ./. 1 . ./4 . . 1"),
        ("slitherlink", "3,2\n\n2,1\n\n1,0\n\n", "3 2/2 1/1 0"),
        ("sudoku", "No.1\n1..4\n..1.\n.1..\n4..1", "1 . . 4/. . 1 ./. 1 . ./4 . . 1"),
        ("sudoku", "4x4\n1..4\n..1.\n.1..\n4..1", "1 . . 4/. . 1 ./. 1 . ./4 . . 1"),
        ("queens", "Quiz\n.Q..\n....\n....\n....", ". Q . ./. . . ./. . . ./. . . ."),
        ("numberlink", "Easy\nA..A\nB..B", "A . . A/B . . B"),
    ],
)
def test_a_line_that_could_be_a_row_is_a_row(kind, text, rows):
    assert rows_of(kind, text) == rows


def test_the_first_row_of_regions_is_a_row():
    data = {"kind": "sudoku", "grid": "." * 16, "regions": ["AABB", "AABB", "CCDD", "CCDD"]}
    lone = data | {"regions": "wxyz\n" * 4}
    strip = data | {"regions": "aaaa\nbbcc\nbbcc\ndddd"}
    for each in (data, lone, strip):
        assert pyrunner.load(Text(json.dumps(each), "a.json")).regions.shape == (4, 4)


@pytest.mark.parametrize(
    ("kind", "text", "words", "mended"),
    [
        ("masyu", "bwx..\n...w.", "either a row with a slip in it, or a title", "bw...\n...w."),
        ("masyu", "BWW..\n...w.", "either a row with a slip in it, or a title", "bww..\n...w."),
        ("numberlink", "ABBC\nD..D", "either a row with a slip in it, or a title", "ABBA\nD..D"),
        ("numberlink", "ABB\nD..D", "either a row with a slip in it, or a title", "ABBA\nD..D"),
        ("akari", "xxx\n.3.\n#.#", "either a row with a slip in it, or a title", "###\n.3.\n#.#"),
        ("masyu", "BWWB\nw..w\nbwwb", "either a row with a slip in it, or a title", "bwwb\nw..w\nbwwb"),
        ("akari", "#DIV/0!,,1\n,,\n#,,#", "either a row with a slip in it, or a title", "#,,1\n,,\n#,,#"),
        ("masyu", "bww\n....\n..w.", "has 3 cells", "bww.\n....\n..w."),
        ("akari", "---\n.#.\n...", "may be a row, or a ruling", "...\n.#.\n..."),
        ("slitherlink", "3,,\n,3,", "may be 2 by 3, or 2 by 2", "3,,.\n,3,."),
        ("slitherlink", "." * 16, "one row of 16 cells, or a 4 by 4 grid", "..../" * 4),
        ("hashi", "2.2...2.2", "one row of 9 cells, or a 3 by 3 grid", "2.2/.../2.2"),
        ("hashi", "2 2 2 2", "one row of 4 cells, or a 2 by 2 grid", "2 2 / 2 2"),
        ("akari", "- -\n- 2 -\n# # -", "this row has 2 cells", "- - -\n- 2 -\n# # -"),
    ],
)
def test_two_readings_are_both_named_and_the_mend_works(kind, text, words, mended):
    with pytest.raises(PuzzleError, match=f"grid.txt:1: .*{words}"):
        facts_of(text, kind)
    assert facts_of(mended, kind)


def test_an_empty_line_among_fields_is_not_dropped_on_a_guess():
    with pytest.raises(PuzzleError, match=r"grid.txt:2: .*a row of empty cells, or only a gap"):
        facts_of("2,,\n\n,,2", "nurikabe")


def spellings(rows, blank):
    """Each way to write a grid that docs/folders.md gives, as a file's name and text."""

    def lines(joint, empty):
        return [joint.join(cell or empty for cell in row) for row in rows]

    ruling = f"+{'-' * (2 * len(rows[0]) + 1)}+"
    is_narrow = max(len(cell) for row in rows for cell in row) < 2
    texts = [lines(joint, blank) for joint in (" ", ",", "; ", "\t", *[""] * is_narrow)]
    texts += [lines(joint, "") for joint in ",;\t"]
    texts += [
        [title, *text] for title in ("Puzzle 12", "Monday", "今日の問題") for text in (texts[0], texts[4])
    ]
    texts += [[ruling, *(f"| {line} |" for line in texts[0]), ruling], [" / ".join(texts[0])]]
    texts += [[line.translate({ord(each): ord(each) + 0xFEE0 for each in "0123456789"}) for line in texts[0]]]
    yield from (("grid.txt", "\r\n".join(text)) for text in texts)
    for grid in (texts[0], [[cell or blank for cell in row] for row in rows], rows):
        yield "grid.json", json.dumps({"grid": grid})


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("sudoku", 4),
        ("queens", 5),
        *((kind, 4) for kind in ("akari", "hashi", "masyu", "numberlink", "nurikabe", "slitherlink")),
    ],
)
def test_generated_puzzles_read_back_in_every_spelling(kind, size):
    rng, compared, asked = Random(0), 0, 0
    for puzzle in pyrunner.generate(kind, size=size, count=4).puzzles:
        square = [list(row) for row in puzzle.grid.rows]
        shapes = [square]
        if kind == "numberlink":
            shapes += [[[cell and names[int(cell) - 1] for cell in row] for row in square] for names in NAMES]
        if kind not in ("sudoku", "queens"):
            cut = [] if kind == "numberlink" else [square[:-1], [row[1:] for row in square]]
            shapes += [[[""] * size, *square], [[*row, ""] for row in square], *cut]
        for rows in shapes:
            for name, text in spellings(rows, rng.choice("._-")):
                try:
                    assert [*map(list, pyrunner.load(kind, Text(text, name)).grid.rows)] == rows, text
                    compared += 1
                except PuzzleError as error:
                    if kind == "masyu" and rows in cut and "cannot use there" in str(error):
                        continue  # The cut has left a white pearl in a corner.
                    # Only an unwritten edge, or a bare line of dashes, leaves a second reading.
                    assert rows is not square and " may be " in str(error), text
                    assert "unused fields" in str(error) or "a ruling" in str(error), text
                    asked += 1
    assert asked < compared / 8


NAMES = ["ABCDEFGH", ["red", "blue", "green", "pink", "grey", "black", "white", "gold"]]
