"""Puzzles as people pass them around: addresses, and other programs' files."""

import pytest
from puzzles import load

import pyrunner
from pyrunner.rules.asp_folder import rules_folder

ROWS = (rules_folder() / "kinds/sudoku/examples/1-easy.txt").read_text().replace(" ", "").split()
CELLS = "".join(ROWS)
BOXED = [f"{row[:3]}|{row[3:6]}|{row[6:]}" for row in ROWS]
SIMPLE = "\n".join([*BOXED[:3], "-" * 11, *BOXED[3:6], "-" * 11, *BOXED[6:]])
FRAMED = "\n".join(["*-----------*", *(f"|{line}|" for line in SIMPLE.split()), "*-----------*"])


@pytest.mark.parametrize(
    ("address", "data"),
    [
        ("https://puzz.link/p?sudoku/4/4/2l4h1", {"kind": "sudoku", "grid": "2.../...4/..1./...."}),
        ("http://pzv.jp/p.html?nurikabe_edit/3/2/-10g.+100/", {"kind": "nurikabe", "grid": "16 . ?/256 . ."}),
        ("puzz.link/p?type=editor&numlin/3/2/1g12g2", {"kind": "numberlink", "grid": "1.1/2.2"}),
        ("https://puzz.link/p?bridges/3/2/%000g=001", {"kind": "hashi", "grid": "8192 . 4097/. . ."}),
        ("https://puzz.link/p?slither/4/2/c6.3", {"kind": "slitherlink", "grid": "2..1/.?3."}),
        ("https://puzz.link/p?lightup/3/2/.g6", {"kind": "akari", "grid": "#.1/..."}),
        ("https://puzz.link/p?mashu/4/2/b06", {"kind": "masyu", "grid": "w.b./...b"}),
        (
            "http://pzv.jp/p.html?kakuro/2/2/k80lEP1",
            {"kind": "kakuro", "grid": "# 24\\ #\n\\35 . 8\\\n\\1 . ."},
        ),
        ("https://puzz.link/p?kakuro/2/2/m.6-EC", {"kind": "kakuro", "grid": "# 6\\ #\n\\24 . .\n\\22 . #"}),
        ("https://puzz.link/p?fillomino/3/2/-22.-22-2fg.", {"kind": "fillomino", "grid": "34 . 34/47 . ."}),
        ("https://puzz.link/p?hitori/3/2/-19a.-u%-m", {"kind": "hitori", "grid": "45 10 ./30 ? 22"}),
        ("https://puzz.link/p?shikaku/3/2/g.h-24", {"kind": "shikaku", "grid": ". ? ./. 36 ."}),
        ("https://puzz.link/p?yajilin/b/3/2/0827a+1.812", {"kind": "yajilin", "grid": "# 7v ./# # 18<"}),
        (
            "https://puzz.link/p?heyawake/4/3/o2nsg-11i",
            {"kind": "heyawake", "regions": "1233/2222/4445", "grid": ". 17 . ./. . . ./. . . ."},
        ),
        ("https://puzz.link/p?mashu/2/2", {"kind": "masyu", "grid": "../.."}),
        ("https://puzz.link/p?mashu%2F4%2F2%2Fb06", {"kind": "masyu", "grid": "w.b./...b"}),
        (
            "https://puzz.link/p?nonogram/4/2/1g1112h",
            {"kind": "nonogram", "column_clues": [[1], [], [1], [1]], "row_clues": [[2, 1], []]},
        ),
    ],
)
def test_an_address_is_the_puzzle_that_it_spells(address, data):
    puzzle = pyrunner.load(address)
    assert (puzzle.kind, pyrunner.facts(puzzle)) == (data["kind"], pyrunner.facts(load(data)))


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("tapa/5/5/a", '"tapa" puzzle'),
        ("heyawake/2/2/g0", "walls that part no two regions"),
        ("fillomino/2/2/1ig0", "walls that part no two regions"),
        ("kakuro/2/2/k8!", '"!" cannot stand'),
        ("arukone/3/2/1g12g2", '"arukone" puzzle'),
        ("slither/v:/5/5/a", 'variant "v:"'),
        ("mashu/f/5/5/a", 'variant "f"'),
        ("pzprv3/sudoku/4/", "saved file"),
        ("sudoku/4", "columns and the rows"),
        ("sudoku/99999/99999/", "columns and the rows"),
        ("sudoku/4/4/1-1", '"-" cannot stand there'),
        ("slither/4/4/f", '"f" cannot stand there'),
    ],
)
def test_an_address_that_we_cannot_honour_is_refused_by_name(cli, query, words):
    ran = cli(f"https://puzz.link/p?{query}")
    assert (ran.code, words in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.sdk", "#AMe\n#D 2 of 3\n" + "\n".join(ROWS)),
        ("a.sdk", "\r\n".join(["[Puzzle]", *ROWS, "[State]", *["123456789"] * 9])),
        ("a.ss", SIMPLE),
        ("a.ss", SIMPLE.replace("|", "!").replace(".", "X")),
        ("a.ss", f"{FRAMED}\n\n{FRAMED.replace('.', '1')}"),
        ("a.sdk", "\n".join(ROWS).replace(".", "*")),
        ("a.sdk", "\n".join(ROWS).replace(".", "X")),
        ("a.ss", f"{FRAMED}\n\nSimple Sudoku Version 4.2n\n"),
        ("a.ss", f"{SIMPLE}\n\nI0105\nE12007\n"),
        ("a.ss", f"{FRAMED}\n\n *{'-' * 50}*\n | 1567 3 1567 | 4 12579 179 | 689 5678 579 |\n"),
        ("a.txt", f"0000183b305c {CELLS.replace('.', '0')}  1.2\n"),
        ("a.csv", f"id,puzzle,rating\n17,{CELLS},2.5\n"),
        ("a.txt", CELLS),
        ("a.csv", f"quizzes,solutions\n{CELLS.replace('.', '0')},{'1' * 81}\n"),
    ],
    ids=range(14),
)
def test_a_sudoku_is_the_same_in_every_format(write, name, text):
    assert pyrunner.facts(write(name, text)) == pyrunner.facts("sudoku") == pyrunner.facts(CELLS)


@pytest.mark.parametrize("blank", "*Xx0_")
def test_a_sudoku_as_an_argument_takes_any_blank(cli, blank):
    assert cli("facts", CELLS.replace(".", blank)).out == cli("facts", "sudoku").out


@pytest.mark.parametrize(
    "start", ["puzz.link/p?", "www.puzz.link/p?", "pzprxs.vercel.app/p?", "pzv.jp/p.html?", "p?"]
)
def test_an_address_needs_no_scheme(cli, start):
    assert cli(f"{start}numlin/3/2/1g12g2").code == 0


def test_a_hidden_clue_of_a_sudoku_is_an_empty_cell():
    assert pyrunner.facts("puzz.link/p?sudoku/4/4/2.k4h1") == pyrunner.facts("puzz.link/p?sudoku/4/4/2l4h1")


def test_a_sudoku_of_side_25():
    cells = [(5 * row + row // 5 + column) % 25 + 1 for row in range(25) for column in range(25)]
    body = "".join(f"{each:x}" if each < 16 else f"-{each:x}" for each in cells[1:])
    solution = pyrunner.solve(f"puzz.link/p?sudoku/25/25/g{body}")
    assert (solution.status, solution.answers[0].atoms[0]) == ("unique", "put(1,1,1)")


def test_a_copy_of_a_kind_reads_its_formats_under_any_name(cli):
    cli("init", "nonogram", "mine")
    assert cli("mine/examples/3-teapot.non").code == 0
    assert "not masyu" in cli("masyu", "mine/examples/3-teapot.non").err


def test_a_nonograms_title_has_html_codes(write):
    text = 'title "Caf&eacute; &amp; &quot;Ｂ&#33;&quot;"\nrows\n1\ncolumns\n1'
    assert pyrunner.load(write("a.non", text)).title == 'Café & "Ｂ!"'


def test_81_cells_can_be_the_puzzle_and_the_answer(cli):
    solved = "".join(atom[-2] for atom in pyrunner.solve(CELLS).answers[0].atoms)
    for puzzle in ([CELLS], ["sudoku", CELLS], ["sudoku"]):
        assert cli("check", *puzzle, solved).out == "Correct.\n"


def test_a_file_of_sudokus_is_solved_line_by_line(cli, write):
    write("many.txt", f"# Mine\n{CELLS} easy\n\n11{CELLS[2:]}\n1{'.' * 80}\n")
    ran = cli("many.txt", "--json")
    assert (ran.code, ran.json["lines"]) == (1, [2, 4, 5])
    assert [each["status"] for each in ran.json["solutions"]] == ["unique", "none", "multiple"]
    assert cli("sudoku", "many.txt").out.endswith(
        "3 puzzles. One answer: 1; more than one answer: 1; no answer: 1.\n"
    )
    assert "holds 3 sudokus" in cli("hint", "many.txt").err
    write("short.txt", f"{CELLS}\n{CELLS[1:]}\n{CELLS}\n")
    assert "short.txt:2:" in cli("short.txt").err


@pytest.mark.parametrize(
    "text",
    [
        'title "A"\nwidth 4\nheight 2\n\nrows\n1,2\n0\n\ncolumns\n1\n0\n1\n1\n\ngoal "10110000"\n',
        "height 2\r\nwidth 4\r\ncolumns\r\n1\r\n\r\n1\r\n1\r\nrows\r\n1 2\r\n\r\n",
        "; by me\n2024\nwidth 4\nheight 2\n// note\nrows\n1,2\n; the 2nd\nempty now\n0\n"
        "columns\n1\n0\n1\n1\n* * *",
        "color a #000000\nwidth 4\nheight 2\nrows\n1a,2a\n\ncolumns\n1a\n\n1a\n1a\n\nsaved 1011",
    ],
)
def test_a_nonogram_file(write, text):
    (answer,) = pyrunner.solve(write("a.non", text)).answers
    assert answer.atoms == ("black(1,1)", "black(1,3)", "black(1,4)")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("width 1\nheight 3\nrows\n1\ncolumns\n1\n", "rows has 1 clue, but the height is 3"),
        ("rows\n1\n", "no line that says columns"),
        ("rows\n1a,2b\ncolumns\n1\n", "a.non:2: this nonogram has colours"),
        ("rows\n1,?\ncolumns\n1\n", "a.non:2:"),
        ("height 2\nrows\n1\nl,1\n\ncolumns\n1\n", "a.non:4:"),
        ("rows\n1\ncolumns\n1\n====\nrows\n1\n", "a second puzzle"),
    ],
)
def test_a_faulty_nonogram_file_is_refused(write, text, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.load(write("a.non", text))
