"""Letter sums, magic figures, tilings and jugs, against searches that share nothing with their rules."""

import random
import re
from itertools import combinations, permutations, product

import pytest
from puzzles import load
from test_classics import atoms, cells_of
from test_shipped_kinds import answers, grid_of
from verifier import Verifier

import pyrunner


def letter_sum(equation):
    return load({"kind": "alphametic", "equation": equation})


@pytest.mark.parametrize(
    "equation",
    [
        "AB + B = BA", "A + A + A = BA", "ABA - BC = CB", "A - B - B = C", "AB - C + A = BB", "AB = C × C",
        "AB × C = CAB", "A × B × B = CA", "A × B + C = CC", "AB + C = BA - C", "AB - A × C = B", "A + B = B",
        "1A + □ = B0", "□□ × 7 = □1", "A0 - □ = 2A", "AB × AB = □□B", "A - B = C - A",
    ],
)  # fmt: skip
def test_a_letter_sum(equation):
    boxes = iter("abcdef")
    words = re.sub("□", lambda _: next(boxes), equation)
    names = sorted(set(re.findall("[A-Za-z]", words)))
    expected = set()
    for digits in product("0123456789", repeat=len(names)):
        filled = words.translate(str.maketrans(dict(zip(names, digits, strict=True))))
        letters = [digit for name, digit in zip(names, digits, strict=True) if name.isupper()]
        is_spelt_well = len(set(letters)) == len(letters) and not re.search(r"\b0\d", filled)
        if is_spelt_well and eval(filled.replace("×", "*").replace("=", "==")):
            spelt = (f'"{name}"' if name.isupper() else f'"□{name}"' for name in names)
            expected.add(atoms("digit", zip(spelt, digits, strict=True)))
    assert answers({"kind": "alphametic", "equation": equation}) == expected


@pytest.mark.parametrize("rows", [".7 .. ..3 .. ....", "2. .. .. .4 ...", "1. 10. .4 .. ...."])
def test_a_long_multiplication(rows):
    patterns = rows.split()
    first, second, *partials, result = (each.replace(".", "□") for each in patterns)
    expected = []
    for a, b in product(range(10, 100), range(10, 1000)):
        by = [int(digit) for digit, shown in zip(str(b), second, strict=False) if shown != "0"][::-1]
        numbers = [a, b, *(a * digit for digit in by), a * b]
        if len(numbers) == len(patterns) and all(map(re.fullmatch, patterns, map(str, numbers))):
            expected.append((a, b))
    puzzle = letter_sum("\n".join([first, f"× {second}", "---", *partials, "---", result]))
    found = (re.search(r"(\d+)\n *× (\d+)", str(each)) for each in printed(puzzle))
    assert sorted((int(each[1]), int(each[2])) for each in found) == expected != []


@pytest.mark.parametrize(
    "equation",
    ["SEND + MORE = MONEY", "バナナ + バナナ = シナモン", "COUNT - COIN = SNUB", "BASE + BALL = GAMES"],
)
def test_two_columns_together_spare_a_search(equation):
    moves = pyrunner.explain(puzzle := letter_sum(equation)).moves
    Verifier(puzzle).check_moves(moves)
    assert any("Two columns" in each.text for each in moves)
    assert not any("search" in each.text for each in moves)


@pytest.mark.long
def test_a_sum_of_four_words_is_explained_to_its_end():
    explanation = pyrunner.explain(puzzle := letter_sum("EARTH + AIR + FIRE + WATER = NATURE"))
    assert explanation.complete
    Verifier(puzzle).check_moves(explanation.moves)


def test_a_letter_that_comes_back_is_left_out_of_its_columns_ways():
    moves = pyrunner.explain(puzzle := letter_sum("FORTY + TEN + TEN = SIXTY")).moves
    Verifier(puzzle).check_moves(moves)
    first = next(each.text for each in moves if "Comes back" in each.text)
    ways = [(digit, carry) for digit in range(10) for carry in range(3) if (2 * digit + carry) % 10 == 0]
    assert re.findall(r"(\d) \+ \1 \+ (\d) =", first) == [(str(digit), str(carry)) for digit, carry in ways]


@pytest.mark.parametrize("equation", ["4□十□8=73", "SEND十MORE=MONEY", "二十十三=五", "AB一B+A=BA"])
def test_a_kanji_that_may_be_a_sign_is_not_guessed_at(equation):
    with pytest.raises(pyrunner.PuzzleError, match="may be a letter, or the sign"):
        letter_sum(equation)
    assert pyrunner.count(letter_sum("十 + 十 = 二")).count == 4


def test_a_box_is_typed_by_its_letter_alone():
    assert pyrunner.check(letter_sum("8□2 - 35□ = □75"), "a=3, b=7, c=4").correct


def printed(puzzle):
    return re.split(r"(?m)^(?:\d+\. )?An answer:", str(pyrunner.solve(puzzle, all=True)))[1:]


@pytest.mark.parametrize(
    "equation",
    [
        "ＥＥＬ＋ＥＥＬ＝ＳＥＡＬ",
        "EEL+EEL\n=SEAL",
        "E E L + E E L = S E A L",
        " EEL\n+EEL\n----\nSEAL",
        "EEL\nEEL\n==\nSEAL",
    ],
)
def test_an_equation_can_be_written_in_several_ways(equation):
    assert pyrunner.facts(letter_sum(equation)) == pyrunner.facts(letter_sum("EEL + EEL = SEAL"))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("AB x C = DE", "AB × C = DE"),
        ("８□ー□７＝４５", "8□ - □7 = 45"),
        ("〇 + △ = ○○", "○ + △ = ○○"),
        ("A x B = CD", "A × B = CD"),
        ("AB\nx C\n--\nDE", "AB × C = DE"),
        ("A * B = ??", "A × B = □□"),
        ("ﾊﾞﾅﾅ ー ﾅｽ = ｺｰﾗ", "バナナ - ナス = コーラ"),
        ("X + AB = XX", "X+AB=XX"),
    ],
)
def test_a_sign_is_told_from_a_letter(written, meant):
    assert pyrunner.facts(letter_sum(written)) == pyrunner.facts(letter_sum(meant))


def test_a_letter_keeps_its_vowel_sign():
    assert 'symbol(1,2,"कि")' in pyrunner.facts(letter_sum("किक + क = कक"))


@pytest.mark.parametrize(
    ("equation", "words"),
    [
        ("AB + C", "has = once"),
        ("A = B = C", "has = once"),
        ("AB CD = EF", 'a sign between "AB" and "CD"'),
        ("AB + + C = D", "between two words"),
        ("AB ÷ C = D", '"÷" cannot stand'),
        ("バナナーナス＝イカ", "may be a letter, or the sign -"),
        ("3■ + ■7 = 82", "may be any digit, or they may all be the same"),
        ("A² + B² = 25", '"²" cannot stand'),
        ("ABxC + D = EF", "may be a letter, or the sign ×"),
        ("T E X T + A = B", "may be a letter, or the sign ×"),
        ("Ab + ab = C", '"a" and "A" may be one letter, or two'),
        ("ABCDEF + GHIJK = ABCDEF", "11 different letters"),
        ("AB\n× CD\n--\nEF\n--\nGHI", "there must be 2 partial products"),
        ("AB\nCD\n- E\n--\nFG", "second row"),
    ],
)
def test_a_bad_equation_is_told_why(equation, words):
    with pytest.raises(pyrunner.PuzzleError, match=re.escape(words)):
        pyrunner.solve(letter_sum(equation))


@pytest.mark.parametrize(
    ("answer", "broken"),
    [
        ("990 + 990 = 1980", ""),
        ("Ｅ＝９、Ｌ＝０、Ｓ＝１、Ａ＝８", ""),
        ("990 + 990 = 1970", "column"),
        ("990 + 990 = 2980", "last_column"),
        ("000 + 000 = 0000", "all_different no_leading_zero"),
        ("990 + 990 = 19A0", "column one_digit"),
    ],
)
def test_an_answer_is_typed_as_the_equation(answer, broken):
    assert sorted({each.rule for each in pyrunner.check("alphametic", answer).broken}) == broken.split()


def test_a_typed_equation_must_be_the_puzzles():
    with pytest.raises(pyrunner.PuzzleError, match="EEL \\+ EEL = SEAL"):
        pyrunner.check("alphametic", "99 + 990 = 1980")
    assert "has 7 where the answer has 8" in str(pyrunner.check(letter_sum("A + 7 = 9"), "1 + 8 = 9"))


@pytest.mark.parametrize("seed", range(8))
def test_a_magic_figure(seed):
    rng, places = random.Random(seed), "pqrst"
    lines = [list(each) for each in rng.sample([*combinations(places, 2), *combinations(places, 3)], 2)]
    lines.append([each for each in places if not any(each in line for line in lines)] or ["p", "t"])
    numbers = [rng.randint(-1, 4) for _ in range(5 + seed % 2)] if seed > 1 else [1, 2, 3, 4, 5]
    total, givens = rng.choice([None, 4]), {"p": numbers[0]} if seed % 3 == 2 else {}
    boards = (dict(zip(places, each, strict=True)) for each in permutations(numbers, 5))
    expected = {
        atoms("put", board.items())
        for board in boards
        if givens.items() <= board.items()
        and len({total, *(sum(map(board.get, line)) for line in lines)} - {None}) == 1
    }
    data = {"kind": "magic", "lines": lines, "numbers": numbers, "total": total, "givens": givens}
    assert answers(data) == expected


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({"shape": "square", "size": 3}, 8),
        ({"shape": "square", "size": 2}, 0),
        ({"shape": "square", "numbers": list(range(2, 20, 2))}, 8),
        ({"shape": "triangle"}, 24),
        ({"shape": "triangle", "size": 4, "total": 17}, 96),
        ({"shape": "star", "size": 5}, 0),
        ({"shape": "star", "size": 5, "numbers": [1, 2, 3, 4, 5, 6, 8, 9, 10, 12]}, 120),
    ],
)
def test_the_known_counts_of_magic_figures(keys, count):
    assert pyrunner.count(load({"kind": "magic", **keys})).count == count


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"shape": "star", "size": 4}, "size of a star must be from 5 to 12"),
        ({"shape": "sqare"}, 'Did you mean "square"'),
        ({"shape": "square", "lines": [["a", "b"]]}, "with `lines` has no `shape`"),
        ({"shape": "triangle", "numbers": [1, 2]}, "at least 6 numbers"),
        ({"shape": "triangle", "givens": {"Z": 1}}, "Z, which is no place"),
        ({"grid": ". 12 .\n. . .\n. . ."}, "is given as 12, which is not one"),
        ({"total": 15}, "needs `lines`, a `shape` or a `grid`"),
    ],
)
def test_a_bad_magic_figure_is_told_why(keys, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.solve(load({"kind": "magic", **keys}))


def test_a_total_is_never_rounded():
    puzzle = load({"kind": "magic", "shape": "square", "numbers": [*range(1, 9), 10]})
    (reason,) = pyrunner.explain(puzzle).conflict
    assert "add up to 46 in all" in reason.text


def test_a_places_name_may_be_typed_in_full_width():
    data = {"kind": "magic", "lines": [["a", "b"], ["ｂ", "c"]], "numbers": [1, 1, 2], "givens": {"ａ": 1}}
    assert answers(data) == {atoms("put", [("a", 1), ("b", 2), ("c", 1)])}


def test_three_open_places_of_a_line_are_told_with_all_their_ways():
    puzzle = load({"kind": "magic", "shape": "star", "givens": {"A": 1, "B": 11, "C": 4, "D": 9}})
    told = " ".join(each.text for each in pyrunner.explain(puzzle).moves)
    assert "only these will do: 7 + 10 + 8, 10 + 7 + 8, 10 + 12 + 3 and 12 + 10 + 3." in told


def tilings(free, pieces):
    if not pieces:
        yield from [] if free else [[]]
        return
    (name, drawing), *rest = pieces
    cells = [complex(r, c) for r, row in enumerate(drawing.split("/")) for c, s in enumerate(row) if s == "#"]
    turns = ([1j**turn * (c.conjugate() if turn > 3 else c) for c in cells] for turn in range(8))
    ways = {frozenset(c - turn[0] + at for c in turn) for turn in turns for at in free}
    for way in filter(free.issuperset, ways):
        here = [(name, int(each.real), int(each.imag)) for each in way]
        yield from (here + more for more in tilings(free - way, rest))


@pytest.mark.parametrize("seed", range(8))
def test_a_tiling(seed):
    rng = random.Random(seed)
    pieces = dict(
        zip("pqr", rng.sample(["##", "###", "##/#.", ".##/##.", "###/#..", "###/.#."], 3), strict=True)
    )
    holes = rng.sample(cells_of(3, 4), 12 - "".join(pieces.values()).count("#"))
    free = {complex(*cell) for cell in cells_of(3, 4) if cell not in holes}
    data = {"kind": "tiling", "grid": grid_of(dict.fromkeys(holes, "#"), 3, 4), "pieces": pieces}
    assert answers(data) == {atoms("covers", each) for each in tilings(free, list(pieces.items()))}


@pytest.mark.long
def test_the_pentominoes_fill_3_by_20_in_8_ways():
    assert (
        pyrunner.count(load({"kind": "tiling", "grid": ["." * 20] * 3, "pieces": "pentominoes"})).count == 8
    )


@pytest.mark.parametrize(
    ("answer", "broken"),
    [("LJJJ/LLLJ", ""), ("LLJJ/LLJJ", "own_shape"), ("LJJJ/LLL.", "once one_per_cell own_shape")],
)
def test_a_tiling_is_typed_as_a_grid(answer, broken):
    puzzle = load({"kind": "tiling", "grid": "..../....", "pieces": {"L": "#../###", "J": "###/..#"}})
    assert sorted({each.rule for each in pyrunner.check(puzzle, answer).broken}) == broken.split()


def test_pieces_may_have_japanese_names_and_a_board_its_boxes():
    pieces = {"あ": "■■■/■．．", "い": "■■/■■", "う": "■■■"}
    puzzle = load({"kind": "tiling", "grid": "□□□□/□□□□/□□□■", "pieces": pieces})
    assert pyrunner.check(puzzle, "う あ あ あ / う い い あ / う い い ■").correct


def test_a_sign_that_is_no_piece_and_no_hole_is_named():
    with pytest.raises(pyrunner.PuzzleError, match=r"column 3 holds .?x"):
        pyrunner.solve(load({"kind": "tiling", "grid": "..x", "pieces": {"A": "##"}}))


def test_the_chessboard_with_two_corners_cut_off_is_told_by_its_colours():
    rows = ["#.......", *["........"] * 6, ".......#"]
    puzzle = load({"kind": "tiling", "grid": rows, "pieces": {f"d{n}": "##" for n in range(31)}})
    assert [each.rule for each in pyrunner.explain(puzzle).conflict] == ["colours"]


def shortest_pourings(sizes, start, is_wanted):
    plans, seen = [([], start)], {start}
    while plans and not any(is_wanted(state) for _, state in plans):
        longer = []
        for (plan, state), (a, b) in product(plans, permutations(range(len(sizes)), 2)):
            moved = min(state[a], sizes[b] - state[b])
            after = tuple(each - moved * (at == a) + moved * (at == b) for at, each in enumerate(state))
            longer += [] if after in seen else [([*plan, (len(plan) + 1, "pqr"[a], "pqr"[b])], after)]
        plans = longer
        seen.update(state for _, state in plans)
    return {atoms("pour", plan) for plan, state in plans if is_wanted(state)}


@pytest.mark.parametrize(
    ("sizes", "start", "wanted"),
    [
        ((10, 7, 3), (10, 0, 0), {0: 5, 1: 5}),
        ((8, 5, 3), (8, 0, 0), {1: 4}),
        ((6, 4, 3), (3, 4, 0), {0: 6, 2: 1}),
        ((9, 4, 2), (7, 0, 1), {1: 3}),
        ((5, 3, 2), (5, 0, 0), {0: 5}),
        ((9000, 5, 3), (9000, 0, 0), {1: 2}),
    ],
)
def test_jugs_are_poured_in_the_fewest_steps(sizes, start, wanted):
    expected = shortest_pourings(sizes, start, lambda state: all(state[at] == n for at, n in wanted.items()))
    jugs, full = (dict(zip("pqr", each, strict=True)) for each in (sizes, start))
    data = {"kind": "jugs", "jugs": jugs, "full": full, "wanted": {"pqr"[at]: n for at, n in wanted.items()}}
    assert answers(data) == expected
    assert sizes != (10, 7, 3) or list(map(len, expected)) == [9]


@pytest.mark.parametrize(
    ("sizes", "wanted", "words"),
    [
        ((8, 6, 2), {"p": 5}, "a multiple of 2"),
        ((8, 5, 3), {"r": 4}, "takes only 3 L"),
        ((8, 5, 3), {"p": 5, "q": 5}, "8 L in all"),
        ((8, 5, 3), {"p": 3, "q": 3, "r": 2}, "one jug empty or full"),
        ((8, 5, 3), {"q": 2, "r": 2}, "only 16 different states"),
    ],
)
def test_an_impossible_jug_puzzle_is_told_why_at_once(sizes, wanted, words):
    assert not shortest_pourings(
        sizes, (8, 0, 0), lambda s: all(s["pqr".index(j)] == n for j, n in wanted.items())
    )
    data = {"kind": "jugs", "jugs": dict(zip("pqr", sizes, strict=True)), "full": {"p": 8}, "wanted": wanted}
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.solve(load(data))


@pytest.mark.parametrize("seed", range(20))
def test_a_jug_puzzle_is_refused_just_if_it_is_impossible(seed):
    rng = random.Random(seed)
    sizes = [rng.randint(2, 7) for _ in "pqr"]
    start = tuple(rng.randint(0, size) for size in sizes)
    wanted = {name: rng.randint(0, size) for name, size in zip("pq", sizes, strict=False)}
    jugs, full = (dict(zip("pqr", each, strict=True)) for each in (sizes, start))
    data = {"kind": "jugs", "jugs": jugs, "full": full, "wanted": wanted}
    if expected := shortest_pourings(sizes, start, lambda state: state[:2] == tuple(wanted.values())):
        assert answers(data) == expected
    else:
        with pytest.raises(pyrunner.PuzzleError, match=r"\[shape\]"):
            pyrunner.solve(load(data))


def test_a_plan_is_typed_as_a_list_or_as_it_is_printed():
    assert pyrunner.check("jugs", "bucket -> cup, cup→pot bucket>cup; cup→pot\npot → bucket").correct
    assert pyrunner.check("jugs", str(pyrunner.solve("jugs")).split("\n\n")[1]).correct
    assert pyrunner.hint("jugs", "bucket→cup").move.conclusions[0] == "pour(2,cup,pot)"
    with pytest.raises(pyrunner.PuzzleError, match=r'"cup→pit", which is no step\. Did you mean "cup→pot"'):
        pyrunner.check("jugs", "bucket->cup, cup->pit")


def test_a_pour_after_the_last_is_told_where_the_plan_ends():
    whole = "bucket→cup cup→pot bucket→cup cup→pot pot→bucket"
    assert "A shortest plan ends with step 5." in str(pyrunner.hint("jugs", f"{whole} cup→pot"))
    assert "Check its names" in str(pyrunner.hint("jugs", "pour(1,cup,cup)"))


def test_a_plan_names_its_jugs_in_one_order():
    keys = {"jugs": {"bucket": 9, "cup": 2, "pot": 7}, "full": {"bucket": 9}, "wanted": {"pot": 1}}
    first = pyrunner.explain(load({"kind": "jugs", **keys})).moves[0].text
    assert "(bucket, pot, cup)" in first
    assert "Now bucket has 2 L, pot has 7 L and cup has 0 L." in first


def test_a_plan_that_is_too_long_is_judged_at_its_own_length():
    longer = "bucket→pot pot→bucket bucket→cup cup→pot bucket→cup cup→pot pot→bucket"
    assert [each.rule for each in pyrunner.check("jugs", longer).broken] == ["best"]
    assert {each.rule for each in pyrunner.check("jugs", "bucket→cup cup→bucket " * 3).broken} == {"wanted"}
    assert "step 1 pours bucket into pot" in str(pyrunner.hint("jugs", longer))
    with pytest.raises(pyrunner.PuzzleError, match="7 entries, but there is room for only 5"):
        pyrunner.check("jugs", longer, constants={"steps": 5})


@pytest.mark.parametrize(
    "kind",
    "alphametic magic tiling kakuro killer calcudoku fillomino hitori heyawake".split(),  # noqa: SIM905
)
def test_a_printed_answer_can_be_checked(kind):
    assert pyrunner.check(kind, str(pyrunner.solve(kind)).split("\n\n")[1]).correct


def test_the_places_of_a_figure_are_typed_as_pairs():
    puzzle = load({"kind": "magic", "lines": [list("abc"), list("cde"), list("efa")], "givens": {"a": 1}})
    assert pyrunner.check(puzzle, "a=1 b=6, c = 2; d=4 e=3 f=5").correct
    assert {each.rule for each in pyrunner.check(puzzle, "b=6 c=2 d=4 e=5 f=3").broken} == {"same_total"}
