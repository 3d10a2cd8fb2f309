"""Which language is spoken, and what the Japanese says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pyrunner
from pyrunner.language import japanese
from pyrunner.language.characters import width
from pyrunner.language.lines import broken, paragraph
from pyrunner.language.voice import Voice, speaking
from pyrunner.puzzles.registry import shipped_kinds
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.labels import Label, Said

ROW = 'people = ["A", "B"]\nsays = { A = "Bはうそつき", B = "AとBは同じ" }\n'
OWN_RULES = """
number(1..2).
%@ put(R, C, N): {R}行{C}列は{N}だ
%@ one: {R}行{C}列には数が1つ入る。
{ put(R, C, N) : number(N) } = 1 :- row(R), column(C).
%@ across: {R}行に{N}は1つだけ。
:- row(R), number(N), #count { C : put(R, C, N) } != 1.
%@ down: {C}列に{N}は1つだけ。
:- column(C), number(N), #count { R : put(R, C, N) } != 1.
put(R, C, N) :- clue(R, C, N).
#show put/3.
"""


def is_all_japanese(text):
    return japanese.is_japanese(text) and not re.search("[A-Za-z]{2,} [a-z]{2,}", text)


@pytest.mark.parametrize(
    ("option", "in_file", "in_kind", "locale", "is_japanese"),
    [
        (None, None, None, "C", False),
        (None, None, None, "ja_JP.UTF-8", True),
        (None, None, None, "fr:ja:en", True),
        (None, None, "en", "ja_JP", False),
        (None, None, "ja", "en_US", True),
        (None, "en", "ja", "ja_JP", False),
        (None, "ja", "en", "en_US", True),
        ("en", "ja", "ja", "ja_JP", False),
        ("ja", "en", "en", "en_US", True),
    ],
)
def test_the_option_then_the_file_then_the_kind_then_the_user(
    cli, write, monkeypatch, option, in_file, in_kind, locale, is_japanese
):
    monkeypatch.setenv("LANGUAGE", locale)
    write("own/kind.toml", 'reader = "liars"\n' + f'language = "{in_kind}"\n' * bool(in_kind))
    write("p.toml", 'kind = "own"\n' + f'language = "{in_file}"\n' * bool(in_file) + ROW)
    told = cli("explain", "p.toml", *["--lang", option] * bool(option)).out
    assert is_all_japanese(told) == ("だから" in told) == is_japanese
    assert str(pyrunner.explain("p.toml", lang=option)) + "\n" == told


def test_a_result_keeps_its_language_and_no_call_changes_the_next():
    solution, loaded = pyrunner.solve("parade", lang="ja"), pyrunner.load("maze", lang="ja")
    assert str(pyrunner.solve("liars")).startswith("B and D lie.")
    assert all(map(is_all_japanese, (str(solution), str(solution.certain), str(pyrunner.count(loaded)))))
    assert "うそつき" in solution._repr_svg_()


def test_a_mistake_is_told_in_the_files_language(cli, write):
    write("p.toml", 'kind = "liars"\nlanguage = "ja"\npeople = ["花子"]\nfaces = { "花子" = "上" }')
    assert cli("p.toml").err.startswith("エラー: p.toml: faces: 「花子」の向きが「上」になっていますが")
    assert "「--first」のことですか。" in cli("maze", "--frist", "--lang=ja").err
    assert 'there is no language "fr". Choose en or ja.' in cli("maze", "--lang", "fr").err


def without_words(data):
    if isinstance(data, dict):
        return {key: without_words(each) for key, each in data.items() if key not in ("text", "parting")}
    return list(map(without_words, data)) if isinstance(data, list) else data


@pytest.mark.long
@pytest.mark.parametrize("kind", shipped_kinds())
def test_only_the_words_of_an_explanation_depend_on_the_language(kind):
    english, other = (pyrunner.explain(kind, lang=each) for each in ("en", "ja"))
    assert without_words(english.to_json()) == without_words(other.to_json())
    assert is_all_japanese(other.text(full=True)) and is_all_japanese(str(other))
    assert not re.search(r"(?m)^\s*[。、」）]|です[。、]?です|ますです", str(other))


def test_counters_and_suppositions():
    assert str(pyrunner.solve("maze", lang="ja")).startswith("答えは、カラス5羽です。")
    told = str(pyrunner.explain("maze", lang="ja")).replace("\n   ", "")
    assert all(
        each in told for each in ("かかしはちょうど5体", "米俵はちょうど10俵", "ルートが1–2を通るとすると、")
    )
    assert "エイダが正直者だとすると、" in str(pyrunner.explain("knights", lang="ja"))


@pytest.mark.parametrize(
    ("label", "polite", "supposed", "linking", "negated"),
    [
        (
            "{P}はうそつき",
            "{P}はうそつきです",
            "{P}がうそつきだ",
            "{P}はうそつきで",
            "{P}はうそつきではありません",
        ),
        ("{P}は{N}である", "{P}は{N}です", "{P}が{N}だ", "{P}は{N}で", "{P}は{N}ではありません"),
        ("{P}は黒ではない", "{P}は黒ではありません", "{P}が黒ではない", "{P}は黒ではなく", "{P}は黒です"),
        (
            "{P}には線があります",
            "{P}には線があります",
            "{P}に線がある",
            "{P}には線があり",
            "{P}には線がありません",
        ),
        ("{P}は岸にいます", "{P}は岸にいます", "{P}が岸にいる", "{P}は岸にいて", "{P}は岸にいません"),
        (
            "{P}は本を読みます",
            "{P}は本を読みます",
            "「{P}は本を読みます」",
            "{P}は本を読み",
            "{P}は本を読みません",
        ),
    ],
)
def test_endings(label, polite, supposed, linking, negated):
    forms = japanese.polite, japanese.supposed, japanese.linking, japanese.negated
    assert [each(label) for each in forms] == [polite, supposed, linking, negated]


@pytest.mark.parametrize(
    ("label", "values", "expected"),
    [
        ("{A}は{N}です", "65", "Xは6と5です"),
        ("{A}は{N}ではありません", "65", "Xは6でも5でもありません"),
        ("{A}は{N}ではありません", "1234", "Xは1〜4のどれでもありません"),
        ("{A}は{N}を通りません", "65", "Xは6も5も通りません"),
        ("{A}行目の{N}列目は黒です", "135", "X行目の1列目、3列目、5列目は黒です"),
        ("{A}と{N}はとなりです", "65", "Xと6はとなりです。Xと5はとなりです"),
    ],
)
def test_a_list_says_whether_it_is_of_each_or_of_all(label, values, expected):
    with speaking(Voice("ja")):
        sayings = [Said(Label("", label, 0, 0), {"A": "X", "N": each}) for each in values]
        assert "。".join(map(clause, merged(sayings, 10))) == expected


@pytest.mark.parametrize("columns", range(8, 30))
def test_lines_break_by_width_and_never_before_a_stop(columns):
    text = "「Aは正直者です。」だから、(3, 4)はちょっと黒で、Bはうそつきです。"
    lines = broken(text, columns)
    assert "".join(lines) == text and max(map(width, lines)) <= columns
    assert not any(line[0] in "。、」ょっ" or line[-1] == "「" for line in lines)
    assert any("(3, 4)" in line for line in lines)
    assert max(map(width, paragraph(text * columns, "1. "))) <= 100


def test_a_kind_in_japanese_needs_only_its_language(cli, write):
    write("own/rules.lp", OWN_RULES)
    write("own/kind.toml", 'language = "ja"\nstory = "どの行にも、どの列にも、1と2を入れましょう。"')
    write("own/examples/a.txt", "1 .\n. .")
    told = cli("explain", "own").out
    assert is_all_japanese(told) and "1行2列は2です。" in told
    assert cli("check", "own", "１行２列は二です。2行1列は2である、2行2列が1").out.startswith("正解です。")
    assert cli("check", "own", "1行2列は2ではない", "--so-far").code == 1


def test_an_edited_label_never_gets_the_old_translation(cli, write):
    cli("init", "sudoku", "mine")
    rules = Path("mine/rules.lp")
    assert re.search(r"ブロック\d+には", cli("explain", "mine", "--lang", "ja", "--full").out)
    write(rules, rules.read_text().replace("Box {B} holds {N} exactly once.", "Box {B} has one {N}."))
    told = cli("explain", "mine", "--lang", "ja", "--full").out
    assert "has one" in told and not re.search(r"ブロック\d+には", told)
    write("mine/ja.po", 'msgid "Box {B} has one {N}."\nmsgstr "枠{B}に{N}は1つです。"\n')
    assert "に1は1つです。" in cli("explain", "mine", "--lang", "ja", "--full").out


@pytest.mark.parametrize(
    ("catalogue", "message"),
    [
        ('msgid "Box {B}"\nmsgstr "枠{Box}"\n', "ja.po:1: 訳文の波かっこに「Box」"),
        ('msgid "a"\nmsgstr "b"\nboxes\n', "ja.po:3: これは、gettext のカタログではありません"),
        ('msgid "a\nmsgstr "b"\n', "ja.po:1: これは、gettext のカタログではありません"),
    ],
)
def test_a_broken_catalogue_is_named(cli, write, catalogue, message):
    write("p.lp", "a.")
    write("ja.po", catalogue)
    ran = cli("p.lp", "--lang", "ja")
    assert ran.code == 2 and message in ran.err
    assert cli("p.lp").code == 0


@pytest.mark.parametrize(
    "order", ["maze --size 9", "liars --clues says --size 4", "logicgrid --size 3", "river"]
)
def test_a_generated_puzzle_is_in_japanese_wherever_it_goes(cli, order):
    assert cli("generate", *order.split(), "--count", "3", "-o", "set", "--lang", "ja").code == 0
    for path in Path("set").iterdir():
        assert cli(path, "--json").json["status"] in ("unique", "multiple" * (order == "river"))
        assert is_all_japanese(cli("explain", path).out)
    assert cli("worksheet", "set", "-o", "print").err.count("注意") <= 3 * (order == "river")
    page = Path("print/worksheet.html").read_text(encoding="utf-8")
    assert is_all_japanese(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", "", page))


def test_lessons_follow_the_language_until_they_are_touched(cli, write):
    cli("learn", "course")
    write("course/02-choices.lp", "% mine\n")
    assert is_all_japanese(cli("learn", "course", "--lang", "ja", "--hint").out.replace("pyrunner", ""))
    texts = {path.name: path.read_text(encoding="utf-8") for path in Path("course").iterdir()}
    assert (
        texts["01-facts.md"].startswith("# 事実とルール")
        and "% ここにルールを書きます。" in texts["01-facts.lp"]
    )
    assert texts["02-choices.lp"] == "% mine\n"
    assert "The next lesson is 01-facts" in cli("learn", "course").out


@pytest.mark.parametrize(
    ("encoding", "written"), [("cp1252", "utf-8"), ("cp932", "cp932"), ("ascii", "utf-8")]
)
def test_a_pipe_keeps_japanese(encoding, written):
    command = [sys.executable, "-m", "pyrunner", "maze", "--lang", "ja"]
    done = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": encoding})
    assert done.stdout.decode(written).startswith("答えは、カラス5羽です。")


@pytest.mark.parametrize("puzzle", ["maze", "liars", "sudoku", "logicgrid"])
def test_english_starts_without_babel(puzzle):
    code = f"import sys; from pyrunner.cli import run; run([{puzzle!r}]); sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
