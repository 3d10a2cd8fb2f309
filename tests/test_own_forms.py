"""The keys and the cells that a kind declares."""

import re
import tomllib
from pathlib import Path

import pytest
from puzzles import load

import pyrunner
from pyrunner.classroom.worksheets.paper import paper_for
from pyrunner.limits import Limits

RULES = "#defined a/1.\n%@ one: Pick one.\n{ pick(1; 2) } = 1.\nb :- k(_).\n#show pick/1."


@pytest.fixture
def puzzle_of(write):
    def puzzle(settings, text, rules=RULES):
        write("mine/kind.toml", settings)
        write("mine/rules.lp", rules)
        write("p.toml", f'kind = "mine"\n{text}')
        return pyrunner.load("p.toml")

    return puzzle


def facts(puzzle):
    return pyrunner.facts(puzzle).split("\n", 1)[1].split()


@pytest.mark.parametrize(
    ("settings", "value", "expected"),
    [
        ('"number"', '"１５"', "k(15)."),
        ('"integer"', "-3", "k(-3)."),
        ('"name"', '"a\\").b"', 'k("a\\").b").'),
        ('{ holds = "name", choices = ["star"], fact = "shape" }', '"STAR"', "shape(star)."),
        ('"list of lists of names"', '[["a", 7], ["B"]]', 'k(1,1,a). k(1,2,7). k(2,1,"B").'),
        ('"table of numbers"', '{ tub = 10, "桶" = 3 }', 'k(tub,10). k("桶",3).'),
        (
            '"table of drawings"',
            '{ a = "X./XX", b = [". #", "# ."] }',
            "k(a,1,1). k(a,2,1). k(a,2,2). k(b,1,2). k(b,2,1).",
        ),
        ('{ holds = "list of numbers", sets = { odd = [1, 3] } }', '"Odd"', "k(1,1). k(2,3)."),
    ],
)
def test_a_key_becomes_facts(puzzle_of, settings, value, expected):
    assert facts(puzzle_of(f"[keys]\nk = {settings}", f"k = {value}")) == expected.split()


@pytest.mark.parametrize(
    ("settings", "text", "words"),
    [
        ('"number"', "k = -1", "p.toml: k is -1. It must be a whole number, 0 or more"),
        ('"list of numbers"', "k = 3", "It must be a list, such as [3, …]"),
        ('"list of numbers"', 'k = [1, "x"]', 'k: entry 2 is "x"'),
        ('"table of numbers"', "k = [1]", "It must be a table, such as { a = 3, … }"),
        ('"table of numbers"', "k = { a = 1.5 }", 'k: "a" is 1.5'),
        ('"drawing"', 'k = "#o/##"', "is not clear as a drawing"),
        ('"drawing"', 'k = " #/##"', "is not clear as a drawing"),
        ('{ holds = "list of numbers", sets = { odd = [1] } }', 'k = "od"', 'Did you mean "odd"'),
        ('{ holds = "number", needed = true }\nm = "number"', "m = 1", 'lacks "k". Add it, as in k = 3'),
        (
            '"list of names"\nm = { holds = "name", names_from = "k" }',
            'k = ["tub"]\nm = "tab"',
            'Did you mean "tub"',
        ),
        ('"number"', "kk = 1", 'unknown key "kk"'),
        ('"number"\nm = "table of numbers"', "[m]\na = 1\nk = [2]", "move k above the first table"),
        ('"numbre"', "", "kind.toml: keys: k: holds is"),
        ('{ holds = "number", fact = "k(N)" }', "", "a predicate's name alone"),
        ('{ holds = "name", names_from = "m" }', "", "a key that stands above this one"),
        ('"number"\ngrid = "number"', "", "other than kind, title"),
    ],
)
def test_a_mistake_in_a_key_is_named(puzzle_of, settings, text, words):
    with pytest.raises(pyrunner.PuzzleError, match=re.escape(words)):
        puzzle_of(f"[keys]\nk = {settings}", text)


def test_a_key_that_nothing_reads_is_refused(puzzle_of):
    with pytest.raises(pyrunner.PuzzleError, match="has total, but no rule of mine reads total/1"):
        pyrunner.solve(puzzle_of('[keys]\ntotal = "number"', "total = 3"))


def test_only_the_standard_reader_takes_keys(puzzle_of):
    with pytest.raises(pyrunner.PuzzleError, match="keys is only for the standard reader"):
        puzzle_of('reader = "maze"\n[keys]\nk = "number"', "")


def test_a_story_names_the_puzzles_own_values_and_the_sheet_does_not_repeat_them(puzzle_of):
    settings = (
        'story = "Use {k}, and {m}."\n[keys]\nk = "list of numbers"\nm = "table of numbers"\nn = "number"'
    )
    rules = f"{RULES}\nc :- k(_, _), m(_, _), n(_)."
    paper = paper_for(puzzle_of(settings, "k = [5, 5]\nm = { a = 1 }\nn = 4", rules), {}, Limits())
    assert (paper.story, paper.rules) == ("Use 5 and 5, and a: 1.", ["It is given that n(4) holds."])


def test_the_story_of_jugs_has_the_puzzles_amounts():
    data = {"kind": "jugs", "jugs": {"A": 8, "B": 5, "C": 3}, "full": {"A": 8}, "wanted": {"B": 4}}
    paper = paper_for(load(data), {}, Limits())
    assert (re.findall(r"(\d+) L", paper.story), paper.rules) == (["8", "5", "3", "8", "4"], [])


@pytest.mark.parametrize("kind", ["alphametic", "magic", "tiling", "jugs"])
def test_no_sheet_of_an_example_prints_a_raw_fact(kind):
    for file in (Path(pyrunner.load(kind)._folder)).glob("*.toml"):
        assert not re.search(r"[a-z]\(", " ".join(paper_for(pyrunner.load(file), {}, Limits()).rules))


@pytest.mark.parametrize(
    ("kind", "cell", "value"),
    [
        ("kakuro", "14\\7", "sums(14,7)"),
        ("kakuro", "１４￥", "sums(14,0)"),
        ("kakuro", "0＼07", "sums(0,7)"),
        ("calcudoku", "6X", "times(6)"),
        ("calcudoku", "3÷", "divide(3)"),
        ("yajilin", "2^", "arrow(2,up)"),
        ("yajilin", "←0", "arrow(0,left)"),
    ],
)
def test_a_cell_becomes_a_fact(write, kind, cell, value):
    write("a.txt", f"A title for it\n{cell} . .\n. . .\n. . .\n")
    assert f"clue(1,1,{value})." in facts(pyrunner.load(kind, "a.txt"))


def test_a_cell_of_no_known_form_is_named_with_its_place(write):
    write("a.txt", ". . .\n. 2u .\n. . .\n")
    words = 'a.txt:2: row 2, column 2 holds "2u", which is no cell of yajilin.'
    words += ' Write "N^", "Nv", "N<", "N>" or "#"'
    with pytest.raises(pyrunner.PuzzleError, match=re.escape(words)):
        pyrunner.load("yajilin", "a.txt")


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ('"a(N)" = "{N}"\n"b(N)" = "{N}"', "may be a(1) or b(1)"),
        ('"a(N)" = "{M}"', "must name each variable of a(N) once"),
        ('"a(N, M)" = "{N}{M}"', "a sign between any two numbers"),
        ('"a(" = "x"', "a value for the rules"),
    ],
)
def test_a_mistake_in_the_cells_is_named(puzzle_of, cells, words):
    with pytest.raises(pyrunner.PuzzleError, match=re.escape(words)):
        puzzle_of(f"[cells]\n{cells}", 'grid = "1./.."')


def test_a_backslash_in_double_quotes_is_told_its_mend(write):
    write("a.toml", 'kind = "kakuro"\ngrid = """\n# 4\\ 3\\\n\\3 . .\n"""')
    with pytest.raises(pyrunner.PuzzleError, match="takes single quotes"):
        pyrunner.load("a.toml")


@pytest.mark.parametrize(
    ("kind", "size", "keys"),
    [
        ("alphametic", 3, {"equation"}),
        ("magic", 3, {"grid"}),
        ("magic", 6, {"shape", "size", "givens"}),
        ("tiling", 4, {"grid", "pieces"}),
        ("jugs", 4, {"jugs", "full", "wanted"}),
        ("kakuro", 4, {"grid"}),
        *((kind, 4, {"grid", "regions"}) for kind in ("killer", "calcudoku", "heyawake")),
        *((kind, 5, {"grid"}) for kind in ("fillomino", "hitori", "shikaku", "yajilin")),
    ],
)
def test_a_generated_puzzle_is_written_in_its_kinds_own_forms(write, kind, size, keys):
    (puzzle,) = pyrunner.generate(kind, "made.toml", size=size).puzzles
    assert tomllib.loads(Path("made.toml").read_text(encoding="utf-8")).keys() - {"kind", "clues"} == keys
    assert pyrunner.solve(puzzle).status == "unique"


def test_a_misspelt_key_in_a_story_is_refused(puzzle_of):
    with pytest.raises(pyrunner.PuzzleError, match=r'names "totl", which is no key\. Did you mean "total"'):
        puzzle_of('story = "Make {totl}."\n[keys]\ntotal = "number"', "total = 3")


@pytest.mark.parametrize(
    "story", ['story = "Make {total}."', '[[story]]\nsays = "Make {total}."\nsums_up = ["one"]']
)
def test_a_story_is_not_told_with_a_gap_for_a_key_that_is_left_out(write, story):
    write("sum/kind.toml", f'keys = {{ total = "number", most = "number" }}\n{story}')
    write(
        "sum/rules.lp",
        "#defined total/1.\n%@ a: it is on\n{ a }.\n%@ one: Switch it on.\n:- not a, most(_).\n#show a/0.",
    )
    write("sum/picture.lp", "draw(text(cell(1, 1), N, clue)) :- most(N).")
    without, given = (
        pyrunner.worksheet([write("a.toml", f'kind = "sum"\nmost = 3\n{more}')]).sheets
        for more in ("", "total = 7")
    )
    assert "Make 7." in given
    assert "Make" not in without and "Switch it on." in without
