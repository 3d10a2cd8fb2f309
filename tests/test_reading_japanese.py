"""Japanese sentences, each against what it plainly means."""

import ast
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from puzzles import load

import pyrunner
from pyrunner import PuzzleError, Text
from pyrunner.language.japanese import value_of
from pyrunner.language.voice import speaking
from pyrunner.puzzles.kind import voice_of
from pyrunner.rules.terms import Literal, Term
from pyrunner.tutor.literal_words import LiteralWords

PEOPLE = ["太郎", "はな", "一郎"]
# はな speaks. t, h and i say whether each of the three lies, and n is how many do.
SAYINGS = {
    "太郎はうそつきです。": "t",
    "太郎さんが嘘つきだ": "t",
    "「太郎くんは、ウソつきである。」": "t",
    "太郎はうそつきではない": "not t",
    "はなはうそつきではありません": "not h",
    "一郎は正直者じゃないよ": "i",
    "太郎はうそをついている": "t",
    "太郎は嘘をついていません": "not t",
    "太郎は本当のことを言っています": "not t",
    "太郎の言っていることはうそです": "t",
    "私は正直者です": "not h",
    "私の右どなりの人はうそつきだ": "i",
    "左隣は正直だ": "not t",
    "太郎と一郎はうそつきです": "t and i",
    "太郎と一郎は二人ともうそつきです": "t and i",
    "太郎と一郎はどちらもうそつきではない": "not t and not i",
    "太郎も一郎も正直者ではありません": "t and i",
    "太郎、はな、一郎は全員正直者だ": "n == 0",
    "私たちは全員うそつきです": "n == 3",
    "３人ともうそつきだ": "n == 3",
    "全員がうそつきというわけではない": "n < 3",
    "私以外は全員うそつきです": "t and i",
    "太郎か一郎はうそつきです": "t or i",
    "太郎か一郎のどちらかがうそつきだ": "t or i",
    "太郎と一郎のどちらかはうそつきだ": "t or i",
    "太郎だけがうそつきです": "t and n == 1",
    "正直者は私だけです": "not h and n == 2",
    "少なくとも一人は正直者だ": "n < 3",
    "少なくとも１人はうそつきではない": "n < 3",
    "この中に少なくともひとりうそつきがいる": "n >= 1",
    "この中にうそつきが少なくとも2人います": "n >= 2",
    "私たちのうち、ちょうど二人がうそつきです": "n == 2",
    "三人の中で正直者は一人だけだ": "n == 2",
    "うそつきは2人です": "n == 2",
    "うそつきは二人以上いる": "n >= 2",
    "うそつきは多くても一人だ": "n <= 1",
    "正直者は1人しかいない": "n == 2",
    "うそつきはいない": "n == 0",
    "この中に正直者は一人もいません": "n == 3",
    "だれもうそつきではない": "n == 0",
    "誰かがうそをついている": "n >= 1",
    "太郎と私のうち少なくとも一方はうそつきだ": "t or h",
    "太郎と一郎は同じ種類です": "t == i",
    "私は太郎と同じではない": "h != t",
    "太郎と一郎はちがいます": "t != i",
    "太郎はうそつきで、一郎は正直者です": "t and not i",
    "太郎はうそつきではなく、一郎はうそつきだ": "not t and i",
    "太郎は正直者だが、一郎はうそつきだ": "not t and i",
    "太郎がうそつきか、一郎が正直者です": "t or not i",
    "もし太郎がうそつきなら、一郎は正直者です": "not t or not i",
    "太郎が正直者でなければ一郎もうそつきだ": "not t or i",
    "太郎がうそつきで一郎が正直者ならば、私はうそつきです": "not (t and not i) or h",
    "太郎がうそつきのとき、そのときに限り、一郎は正直者だ": "t != i",
    "太郎は「一郎はうそつきだ」と言うでしょう": "t != i",
    "太郎は「私はうそつきだ」と言うでしょう": "False",
    "一郎は「私の左どなりは正直者だ」と言うでしょう": "i == h",
    "うそつきは太郎だけではない": "t and n > 1",
    "うそつきは1人だけではない": "n > 1",
    "うそつきは2人未満だ": "n < 2",
    "太郎しか本当のことを言っていない": "not t and n == 2",
    "太郎が正直者だというのはうそだ": "t",
    "太郎と一郎が両方ともうそつきということはない": "not (t and i)",
    "太郎はうそつきでないわけではない": "t",
    "太郎はうそをつかない": "not t",
    "一郎の言うとおりだ": "not i",
    "ほかの2人はうそつき村の住人だ": "t and i",
    "太郎はうそつきだ。一郎は正直者だ。": "t and not i",
    "「太郎と一郎はうそつきだ」というのはうそです": "not (t and i)",
}


def row(words, **keys):
    return Text(json.dumps({"kind": "liars", "people": PEOPLE, "says": {"はな": words}, **keys}), "row.json")


@pytest.mark.parametrize(("words", "meaning"), SAYINGS.items(), ids=range(len(SAYINGS)))
def test_what_someone_says(words, meaning):
    expected = {
        tuple(name for name, lies in zip(PEOPLE, (t, h, i), strict=True) if lies)
        for t, h, i in product((False, True), repeat=3)
        if eval(meaning, {"t": t, "h": h, "i": i, "n": t + h + i}) != h
    }
    assert {each.liars for each in pyrunner.solve(row(words), all=True).answers} == expected


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("二人はうそつきです", "「ちょうど2人」とも「少なくとも2人」とも読めます"),
        ("うそつきが一人いる", "「ちょうど1人」とも「少なくとも1人」とも読めます"),
        ("全員がうそつきではない", "「だれもうそつきではない」とも「全員がうそつきというわけではない」とも"),
        ("二人ともうそつきだ", "2人とありますが"),
        ("次郎はうそつきです", "「次郎はうそつきです」のところが読めません"),
        ("太郎はうそつきかもしれない", "読めません"),
        ("うそつきは太郎です", "「うそつきは太郎だけです」とも「太郎はうそつきです」とも"),
        ("太郎は私がうそつきだと言うでしょう", "「私」は、話している本人とも"),
        ("太郎はうそつきで、一郎は正直者か、私はうそつきだ", "読めません"),
        ("太郎は", "文がとちゅうで終わっています"),
        ("太郎はうそつきで、" * 30, "200文字をこえています"),
    ],
    ids=range(11),
)
def test_a_saying_is_never_guessed_at(words, message):
    with pytest.raises(PuzzleError, match=message):
        pyrunner.load(row(words, language="ja"))


LISTS = {"名前": ["あき", "けん", "ゆい"], "ペット": ["犬", "猫", "うさぎ"], "色": ["赤", "青", "緑"]}
CLUES = {
    "あきは犬を飼っている。": "same(あき,犬)",
    "あきさんが犬を飼っています": "same(あき,犬)",
    "あきのペットは犬である": "same(あき,犬)",
    "犬を飼っているのはあきちゃんだ": "same(犬,あき)",
    "うさぎを飼っている人は、赤い家に住んでいます": "same(うさぎ,赤)",
    "ゆいは青が好きです": "same(ゆい,青)",
    "けんは３番目です": "same(けん,3)",
    "けんは左から二番目の家に住んでいる": "same(けん,2)",
    "けんは猫を飼っていない": "differ(けん,猫)",
    "けんは猫は飼っていません": "differ(けん,猫)",
    "けんは猫をかわない": "differ(けん,猫)",
    "ゆいは青が好きではない": "differ(ゆい,青)",
    "猫の飼い主はけんじゃない": "differ(猫,けん)",
    "けんは1番目にはいません": "differ(けん,1)",
    "あきは犬か猫を飼っている": "either(あき,犬,猫)",
    "あきのペットは、犬と猫のどちらかです": "either(あき,犬,猫)",
    "あきは犬も猫も飼っていない": "with_neither(あき,犬,猫)",
    "あきもけんもうさぎを飼っていません": "with_neither(うさぎ,あき,けん)",
    "けんはゆいのとなりです": "beside(けん,ゆい)",
    "けんはゆいの隣に住んでいる": "beside(けん,ゆい)",
    "ゆいのとなりの人は猫を飼っている": "beside(猫,ゆい)",
    "あきとけんは隣同士だ": "beside(あき,けん)",
    "けんはゆいのとなりではない": "away(けん,ゆい)",
    "けんはゆいの隣にはいません": "away(けん,ゆい)",
    "あきとけんは隣り合っていない": "away(あき,けん)",
    "ゆいはあきのすぐ右にいる": "just_left(あき,ゆい)",
    "赤い家は青い家の左どなりにある": "just_left(赤,青)",
    "あきの右隣にはけんがすわっています": "just_left(あき,けん)",
    "あきはけんより左にいます": "left(あき,けん)",
    "あきはけんの右側です": "left(けん,あき)",
    "あきとけんの間には一人いる": "gap(あき,けん,1)",
    "あきとけんの間に家が1軒あります": "gap(あき,けん,1)",
    "あきは左はしにいる": "same(あき,1)",
    "あきは一番左ではない": "differ(あき,1)",
    "右端の人は猫を飼っています": "in_last_place(猫)",
    "ゆいは真ん中の家に住んでいる": "in_the_middle(ゆい)",
    "あきは犬も猫も好きではない": "with_neither(あき,犬,猫)",
    "あきはけんより先にゴールした": "left(あき,けん)",
    "あきはけんより速かった": "left(あき,けん)",
    "あきはけんに負けました": "left(けん,あき)",
    "あきはけんの次にゴールしました": "just_left(けん,あき)",
    "あきはビリだった": "in_last_place(あき)",
    "けんはどちらかの端にいます": "at_an_end(けん)",
}


def grid(clue, lists=LISTS):
    return Text(json.dumps({"kind": "logicgrid", "lists": lists, "clues": [clue]}), "grid.json")


@pytest.mark.parametrize(("clue", "fact"), CLUES.items(), ids=range(len(CLUES)))
def test_a_clue_means_the_same_in_any_language(clue, fact):
    for lang in ("en", "ja"):
        assert pyrunner.facts(grid(clue), lang=lang).splitlines()[-1].replace('"', "") == f"{fact}."


@pytest.mark.parametrize(
    "clue",
    [
        "犬を飼っていない人はあきです",
        "あきは犬を飼いたい",
        "あきは犬を飼っているかもしれない",
        "あきは犬を飼っていないわけではない",
        "あきは犬がきらいです",
        "あきは犬以外を飼っている",
        "あきは犬も猫も飼っている",
        "あきはけんの左にはいない",
        "あきは真ん中ではない",
        "あきは右から1番目です",
        "あきはけんのとなりのとなりです",
        "あきは鳥を飼っている",
        "あきは1位をのがした",
        "あきは犬をにがした",
        "あきは犬を飼いたかった",
        "あきは犬を飼いたがっている",
        "あきは犬の飼い主が好きです",
        "あきは赤の人といる",
        "あきは2歳です",
    ],
    ids=range(19),
)
def test_no_word_that_matters_is_passed_over(clue):
    with pytest.raises(PuzzleError, match="clue 1"):
        pyrunner.load(grid(clue))


def test_a_list_of_ranks_is_the_order():
    lists = {"名前": ["あき", "けん"], "順位": ["1位", "2位"]}
    (answer,) = pyrunner.solve(grid("けんはあきより先にゴールした", lists)).answers
    assert {'at("けん",1)', 'at("1位",1)'} <= set(answer.atoms)


def test_a_number_that_may_be_a_place_or_a_value_stops():
    lists = {"名前": ["あき", "けん"], "学年": [1, 2]}
    assert 'same("あき",2)' in pyrunner.facts(grid("あきの学年は2です", lists))
    with pytest.raises(PuzzleError, match="may mean a place in order"):
        pyrunner.load(grid("あきは2番目です", lists))


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("BとDがうそつき", True),
        ("ＢさんとＤさんは嘘つきです。", True),
        ("うそつきはB、D", True),
        ("正直者はAとCとEです", True),
        ("BとDがウソつきで、ほかはみんな正直者", True),
        ("うそつきはBとD、AとCは正直者", True),
        ("Bはうそつき、Aはうそつきではない、Dは正直者ではない", True),
        ("BとDはうそつきではない", False),
        ("BとDは正直者", False),
        ("うそつきはいない", False),
        ("全員うそつき", False),
    ],
    ids=range(11),
)
def test_who_lies(answer, is_right):
    assert pyrunner.check("liars", answer).correct == is_right


@pytest.mark.parametrize(
    "answer", ["うそつきはBではなくD", "B以外とDがうそつき", "BとDはいない"], ids=range(3)
)
def test_a_denial_in_an_answer_is_never_dropped(answer):
    with pytest.raises(PuzzleError):
        pyrunner.check("liars", answer)


@pytest.mark.parametrize(
    "puzzle", ["liars", "knights", "logicgrid", "river", "colouring", "hashi", "akari", "canals"]
)
def test_what_a_hint_says_can_be_typed_back(puzzle):
    explanation = pyrunner.explain(pyrunner.load(puzzle, lang="ja"))
    atoms = [each for move in explanation.moves for each in move.conclusions if "joined" not in each][:4]
    with speaking(voice_of(explanation.puzzle)):
        state = LiteralWords(explanation.puzzle)
        literals = [
            Literal((Term(each.removeprefix("not ")),), not each.startswith("not ")) for each in atoms
        ]
        right, wrong = (
            "。".join(state([each]) for each in group) for group in (literals, [literals[0].opposite])
        )
    assert pyrunner.check(puzzle, right, so_far=True, lang="ja").correct
    assert not pyrunner.check(puzzle, wrong, so_far=True, lang="ja").correct


def test_a_route():
    route = pyrunner.solve("omairi").answers[0].route
    assert pyrunner.check("omairi", f"{route[0]}から{'、'.join(route[1:-1])}を通って{route[-1]}へ").correct
    assert pyrunner.check("maze", "１から9、8へ", so_far=True).correct
    with pytest.raises(PuzzleError, match="ルートだけです"):
        pyrunner.check("maze", "カラス5羽", lang="ja")


def test_numerals():
    numerals = ["〇", "七", "十", "十二", "二十", "九十九", "百五", "一二", "12", "十十", ""]
    assert list(map(value_of, numerals)) == [0, 7, 10, 12, 20, 99, 105, 12, 12, None, None]


def test_two_threads_never_build_a_parser_at_once(monkeypatch):
    """lark calls ast.parse, and Python 3.11 fails at random if two threads are inside that."""
    parse, inside, met = ast.parse, set(), []

    def slow_parse(*arguments, **keywords):
        inside.add(threading.get_ident())
        time.sleep(0.001)
        met.append(len(inside))
        inside.remove(threading.get_ident())
        return parse(*arguments, **keywords)

    monkeypatch.setattr(ast, "parse", slow_parse)
    rows = [
        {"kind": "liars", "people": [name], "says": {name: f"{name}はうそつきです"}}
        for name in ("並甲", "並乙")
    ]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(load, rows))
    assert set(met) == {1}
