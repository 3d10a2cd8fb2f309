"""Files as people keep them give the same puzzle as clean ones, or a clear error."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from puzzles import load, maze

import pyrunner
from pyrunner import Text
from pyrunner.language.characters import UNPRINTABLE
from pyrunner.puzzles.examples import examples

TOML = 'kind = "maze"\nstart = 1\ngoal = "橋"\nitems = { coin = 2 }\n'
TOML += 'passages = [{ from = 1, to = "橋", items = { coin = 2 } }]\n'
CSV = "from,to,coin\na,b,1\nb,c,12\na,c,\n"
BLOCKS = "#.###\n#...#\n#.#.#\n#....\n#####\n"
LINES = "+--+--+\n      |\n+  +--+\n|      \n+--+--+\n"


def facts(text, name, **overrides):
    return pyrunner.facts(pyrunner.load(Text(text, name), **overrides))


def routes(text, name="maze.txt", **overrides):
    solution = pyrunner.solve(pyrunner.load(Text(text, name), **overrides), all=True)
    return sorted(" ".join(answer.route) for answer in solution.answers)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"])
def test_encodings_and_line_ends(write, encoding, ending):
    assert pyrunner.facts(write("a.toml", TOML.replace("\n", ending).encode(encoding))) == facts(
        TOML, "a.toml"
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Cafés", "cp1252"),
        ("École", "cp1252"),
        ("Bob’s", "cp1252"),
        ("表", "cp932"),
        ("みなと", "cp932"),
        ("A橋", "cp932"),
    ],
)
def test_a_legacy_encoding_is_named(write, caplog, name, encoding):
    path = write("a.csv", f"from,to\n{name},z\n".encode(encoding))
    assert pyrunner.load(path, start=name, goal=name).start == name
    assert "--encoding" in caplog.text
    caplog.clear()
    assert pyrunner.load(path, start=name, goal=name, encoding=encoding).start == name
    assert not caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_a_name_far_down_a_long_file_decides_its_encoding(write, encoding):
    write("a.toml", ("# a long comment\n" * 20_000 + TOML).encode(encoding))
    assert pyrunner.facts("a.toml") == facts(TOML, "a.toml")


def test_a_byte_order_mark_wins_over_the_option_and_the_option_over_a_guess(write):
    marked, bare = (write(f"{each}.csv", "from,to\n橋,z\n".encode(each)) for each in ("utf-8-sig", "utf-8"))
    assert pyrunner.load(marked, encoding="cp1252", start="橋", goal="z").start == "橋"
    assert pyrunner.load(bare, encoding="cp1252", start="æ©‹", goal="z").start == "æ©‹"


@pytest.mark.parametrize(
    "text",
    [
        TOML.replace("1", "１").replace("2", "２").replace(" = ", "　＝ "),
        TOML.replace("start = 1", 'start = "１"').replace("coin = 2", 'coin = " 2"'),
        TOML.replace("kind", "KIND").replace('"maze"', '" Maze "').replace("from", '" From "'),
        TOML.replace("coin = 2", "coin = 2.0"),
    ],
)
def test_toml_as_typed(text):
    assert facts(text, "a.toml") == facts(TOML, "a.toml")


def test_json_has_the_same_keys():
    assert facts(json.dumps(tomllib.loads(TOML)), "a.JSON") == facts(TOML, "a.toml")


@pytest.mark.parametrize(
    "text",
    [
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        "sep=;\nMy maze, from A to C\n\n" + CSV.replace(",", ";"),
        CSV.replace("from,to", " Source , TARGET"),
        CSV.replace("from,to", "Node 1,node_2"),
        CSV.replace("12", "１２").replace("\nb", "\n,,\n\n b "),
        CSV.replace("12", '"12.0"').replace("\n", ",,\n"),
        "".join(f",{line}\n" for line in CSV.splitlines()),
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_csv_as_saved(text, name):
    assert facts(text, name, start="a", goal="c") == facts(CSV, "a.csv", start="a", goal="c")


def test_a_csv_can_have_one_way_passages_and_be_named_by_a_puzzle_file(write):
    write("in/paths.csv", "from,to,One way,coin\nb,a,yes,1\na,b,,2\n")
    write("in/a.toml", 'kind = "maze"\nstart = "a"\ngoal = "b"\npassages = "paths.csv"')
    assert [answer.items for answer in pyrunner.solve("in/a.toml").answers] == [{"coin": 2}]


def test_an_unreadable_column_is_left_out_aloud_unless_it_is_needed(caplog):
    text = CSV.replace("12", "1.5.2")
    assert "coin" not in facts(text, "a.csv", start="a", goal="c")
    assert 'a.csv:3: "coin" is "1.5.2"' in caplog.text
    with pytest.raises(pyrunner.PuzzleError, match="must be a number"):
        facts(text, "a.csv", start="a", goal="c", need={"coin": "fewest"})


@pytest.mark.parametrize("clean", [BLOCKS, LINES])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: "".join(line.rstrip() + "\n" for line in text.replace(".", " ").splitlines()),
        lambda text: f"My first maze\n\n{text}\n\n",
        lambda text: "".join(f"    {line}  \n" for line in text.splitlines()),
        lambda text: text.replace("#", "＃").replace("+", "o").replace(" ", "　"),
    ],
)
def test_drawings_as_typed(clean, change):
    assert facts(change(clean), "a.txt") == facts(clean, "a.txt")


def test_gaps_are_the_ends_in_reading_order():
    assert routes(LINES) == ["r1c1 r2c1 r2c2"]
    assert routes(BLOCKS) == ["r1c2 r2c2 r2c3 r2c4 r3c4 r4c4 r4c5", "r1c2 r2c2 r3c2 r4c2 r4c3 r4c4 r4c5"]


@pytest.mark.parametrize(
    ("text", "count"), [("S>G", 1), ("S<G", 0), ("S><G", 0), ("S^G", 0), ("s\nV\ne", 1), ("S>#\n#G#", 0)]
)
def test_an_arrow_is_entered_and_left_only_its_way(text, count):
    assert len(routes(text)) == count


@pytest.mark.parametrize("cells", ["| S 米| G |", "| S 米 | G |"])
def test_a_wide_character_in_line_style_may_take_one_column_or_two(cells):
    drawing = f"+-----+---+\n{cells}\n+     +   +\n|         |\n+-----+---+"
    data = {"kind": "maze", "map": drawing, "legend": {"米": "bale"}, "items": {"bale": "?"}}
    assert [answer.items for answer in pyrunner.solve(load(data)).answers] == [{"bale": 1}]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.toml", TOML.replace("start", "strat"), 'unknown key "strat". Did you mean "start"?'),
        ("a.toml", TOML + "Start = 2", '"start" twice'),
        ("a.toml", TOML.replace('"maze"', '"mase"'), 'Did you mean "maze"?'),
        ("a.toml", TOML.replace('kind = "maze"', ""), 'Add kind = "maze"'),
        ("a.toml", TOML.replace('"maze"', "“maze”"), "a.toml:1:8: .*straight quotes"),
        ("a.toml", TOML.replace("coin = 2 } }", "coins = 2 } }"), r'passage 1 \(1 to 橋\).*mean "coin"'),
        ("a.toml", TOML.replace("coin = 2 } }", "coin = -2 } }"), "0 or more"),
        ("a.toml", TOML.replace("coin = 2 } }", "coin = true } }"), "must be a number"),
        ("a.toml", TOML.replace("coin = 2 } }", "coin = 2147483648 } }"), "32 bits"),
        ("a.toml", TOML.replace("coin = 2 } }", "steps = 2 } }"), "built in"),
        ("a.toml", TOML.replace("{ coin = 2 }\n", '{ coin = "6..3" }\n'), "smaller number first"),
        ("a.toml", TOML + "[junctions]\n2 = {}", "no such junction"),
        ("a.toml", TOML + "[junctions]\n1 = { at = [1, nan] }", "two numbers"),
        ("a.toml", TOML + 'map = "SG"', "both passages and a map"),
        ("a.toml", TOML + 'rules = ["x.lp"]', "typed text may not"),
        ("a.toml", "a = " + "[" * 5000, "nested too deeply"),
        ("a.toml", "a." * 5000 + "a = 1", "nested too deeply"),
        ("a.toml", "a = " + "9" * 5000, "thousands of digits"),
        ("a.json", '{"kind": "maze", "kind": "liars"}', '"kind" twice'),
        ("a.json", "[]", "must be a table"),
        ("a.json", json.dumps(maze("1-2:2000000000 2-3:2000000000")), "add up to 4000000000"),
        ("a.json", json.dumps(maze("1-1")), "to itself"),
        ("a.json", '{"kind": "liars", "people": ["A", "A"]}', '"A" twice'),
        ("a.json", '{"kind": "liars", "people": ["Ann"], "faces": {"ann": "左"}}', 'Did you mean "Ann"?'),
        ("a.csv", CSV, "--start NAME"),
        ("a.csv", CSV.replace("from", "form"), 'did you mean "from"?'),
        ("a.csv", CSV + "Total,,13\n", 'a.csv:5: the "to" cell is empty'),
        ("a.csv", CSV + "c,d,1,200\n", "a.csv:5: .*beyond the header"),
        ("a.csv", CSV.replace("\nb", '\n"b'), "a.csv:3: .*never closes"),
        ("a.csv", CSV.replace("coin", "coin,coin"), '"coin" twice'),
        ("a.txt", "GSS\n#SS", "4 cells are marked S"),
        ("a.txt", "###\n#.#\n###", "open at no cell"),
        ("a.txt", "#S#\n#.#", "no cell is marked G"),
        ("a.txt", "####\n#SKG", 'a.txt:2:3: "K" means nothing'),
        ("a.txt", "+--+--+\n|S  | G|\n+--+--+", "not aligned"),
        ("a.txt", "", "no maze"),
        ("a.doc", "", "does not give its format"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_name_the_place_and_the_mend(name, text, words):
    with pytest.raises(pyrunner.PuzzleError, match=f"(?s){words}") as caught:
        pyrunner.load(Text(text, name))
    assert name in str(caught.value)


def test_a_file_over_50_mb_is_refused_unread(write):
    with open(write("big.toml", ""), "wb") as file:  # noqa: PTH123
        file.truncate(50_000_001)
    with pytest.raises(pyrunner.PuzzleError, match="over 50 MB"):
        pyrunner.load("big.toml")


@pytest.mark.parametrize("other", ["Mill ", "MILL", "Mill.", "Ｍｉｌｌ"])
def test_a_junction_that_may_be_a_slip_for_another_is_asked_about(caplog, other):
    data = {**maze("1-2"), "passages": [{"from": 1, "to": "Mill"}, {"from": other, "to": 2}]}
    with pytest.raises(pyrunner.PuzzleError, match="may be one junction or two"):
        load(data)
    assert len(load(data | {"junctions": {"Mill": {}, other: {}}}).junctions) == 4
    assert len(load(data | {"passages": [*data["passages"], {"from": "Mill", "to": other}]}).junctions) == 4
    assert "look alike" in caplog.text


@pytest.mark.parametrize(
    "name", ['"). walked(9). %', "a\nb", "\x1b[2J", "\\x1b[2J", "[red]x", "a\0b", "\u202e", "\ud800", "X"]
)
def test_a_name_is_always_data(cli, write, name):
    passages = [{"from": name, "to": "\x1b[2J."}, {"from": "\x1b[2J.", "to": "\\x1b[2J."}]
    data = {"kind": "maze", "start": name, "goal": "\\x1b[2J.", "passages": passages, "items": {name: "?"}}
    write("a.json", json.dumps(data))
    assert cli("a.json", "--json").json["answers"][0]["route"] == [name, "\x1b[2J.", "\\x1b[2J."]
    for ran in (
        cli("a.json"),
        cli("facts", "a.json"),
        cli("a.json", "--json"),
        cli("a.json", "--goal", "zz"),
    ):
        assert not UNPRINTABLE.search((ran.out + ran.err).replace("\n", ""))


SAMPLES = [(path.name, path.read_text(encoding="utf-8")) for path in examples().values()]
SAMPLES += [("a.csv", CSV), ("a.txt", BLOCKS), ("a.txt", LINES), ("a.json", json.dumps(maze("1-2:3 2>3")))]
JUNK = st.one_of(st.text(max_size=4), st.text('"[]{}=,.#+-|SG \n\t01米', max_size=5))


def assert_puzzle_or_clear_error(text, name, **overrides):
    try:
        puzzle = pyrunner.load(Text(text, name), **overrides)
    except pyrunner.PuzzleError as error:
        assert name in str(error) or "--" in str(error)
    else:
        assert puzzle.kind == "plain" or pyrunner.facts(puzzle)


@settings(max_examples=1500)
@given(
    st.sampled_from(SAMPLES), st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 8), JUNK), max_size=3)
)
def test_any_damaged_file_gives_a_puzzle_or_a_clear_error(sample, edits):
    name, text = sample
    for place, length, junk in edits:
        place %= len(text) + 1
        text = text[:place] + junk + text[place + length :]
    assert_puzzle_or_clear_error(text, name, **({"start": "a", "goal": "c"} if name == "a.csv" else {}))


@given(st.sampled_from(["a.toml", "a.json", "a.csv", "a.txt"]), st.text() | st.text("#+-|oSG \n"))
def test_any_text_gives_a_puzzle_or_a_clear_error(name, text):
    assert_puzzle_or_clear_error(text, name)


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["1", "A", "", "all", "left", "SG"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["1", "A", "from", "to", "items", "at", "coin", "one_way"]), inner, max_size=4
        )
    ),
)


@settings(max_examples=500)
@given(
    st.sampled_from(["start", "passages", "items", "junctions", "visit", "map", "legend", "title"]), VALUES
)
def test_any_value_for_a_key_gives_a_puzzle_or_a_clear_error(key, value):
    assert_puzzle_or_clear_error(json.dumps({**maze("1-2"), key: value}), "a.json")
    for key in ("people", "faces", "says", "kind"):
        assert_puzzle_or_clear_error(json.dumps({"kind": "liars", "people": ["A"], key: value}), "a.json")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            'kind = "liars"\npeople = ["A"]\n[says]\nA = "I am honest"\nrules = ["a.lp"]',
            "below [says] belongs to that table: move rules above",
        ),
        ('people = ["A"]\n[faces]\nA = "left"\nkind = "liars"', "move kind above"),
        (
            'kind = "maze"\ngoal = 2\npassages = [{ from = 1, to = 2 }]\n[items]\nstart = 1',
            "move start above",
        ),
        ('kind = "maze"\nstart = 1\n[[passages]]\nfrom = 1\nto = 2\ngoal = 2', "below [[passages]]"),
        ('kind = "maze"\n[[passages]]\nfrom = 1\nto = 2\nitems = { coin = 1 }', None),
    ],
)
def test_a_key_that_a_table_swallowed(text, words):
    with pytest.raises(pyrunner.PuzzleError) as caught:
        facts(text, "a.toml")
    assert words in str(caught.value) if words else "In TOML" not in str(caught.value)


@pytest.mark.parametrize(
    ("column", "cell"), [("Directed", "1"), ("directed", "yes"), ("two way", "no"), ("direction", "forward")]
)
def test_a_column_that_may_make_a_passage_one_way_is_asked_about(column, cell):
    with pytest.raises(pyrunner.PuzzleError, match="call it one_way"):
        facts(f"from,to,{column}\na,b,{cell}\n", "a.csv", start="a", goal="b")


@pytest.mark.parametrize(("column", "cell"), [("directed", "no"), ("bidirectional", "yes")])
def test_a_column_that_says_both_ways_is_no_trouble(column, cell):
    assert "one_way" not in facts(f"from,to,{column}\na,b,{cell}\n", "a.csv", start="a", goal="b")
