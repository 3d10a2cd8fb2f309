"""The classic kinds, against searches that share nothing with their rules, and as tables of boards."""

import json
import random
import re
from itertools import combinations, groupby, pairwise, permutations, product

import pytest
from puzzles import load
from test_shipped_kinds import answers, grid_of, loops

import pyrunner
from pyrunner.puzzles.options import program_of
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.solver.syntax.rulebook import Rulebook

SEEDS = range(12)


def cells_of(height, width):
    return list(product(range(1, height + 1), range(1, width + 1)))


def subsets(items):
    items = sorted(items)
    return (set(each) for size in range(len(items) + 1) for each in combinations(items, size))


def around(cell):
    r, c = cell
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}


def parts(cells, neighbours=around):
    left = set(cells)
    while left:
        part = [left.pop()]
        for cell in part:
            part += (fresh := left.intersection(neighbours(cell)))
            left -= fresh
        yield set(part)


def atoms(name, rows):
    return frozenset(f"{name}({','.join(map(str, each))})" for each in rows)


def agrees(kind, clues, shape, expected):
    """A value that can have no answer is refused, which says the same."""
    data = {"kind": kind, "grid": grid_of(clues, *shape)}
    try:
        return answers(data) == set(expected)
    except pyrunner.PuzzleError:
        return not expected


def akari(rng):
    cells = cells_of(3, 4)
    clues = {cell: rng.choice(["#", "#", 0, 1, 1, 2]) for cell in rng.sample(cells, 3)}
    white = set(cells) - clues.keys()

    def beam(lamp):
        for r, c in around((0, 0)):
            cell = lamp
            while (cell := (cell[0] + r, cell[1] + c)) in white:
                yield cell

    lit = ((lamps, {cell for lamp in lamps for cell in beam(lamp)}) for lamps in subsets(white))
    return clues, (3, 4), [
        atoms("lamp", lamps)
        for lamps, shone in lit
        if shone == white - lamps and all(n in ("#", len(lamps & around(cell))) for cell, n in clues.items())
    ]  # fmt: skip


def nurikabe(rng):
    cells = cells_of(3, 4)
    clues = {cell: rng.choice([1, 2, 3, "?", "?"]) for cell in rng.sample(cells, rng.randint(1, 3))}

    def is_island(part):
        return [clues[each] in ("?", len(part)) for each in part if each in clues] == [True]

    return clues, (3, 4), [
        atoms("black", sea)
        for sea in subsets(set(cells) - clues.keys())
        if len(list(parts(sea))) < 2
        and not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= sea for r, c in sea)
        and all(map(is_island, parts(set(cells) - sea)))
    ]  # fmt: skip


def masyu(rng):
    clues = {cell: rng.choice("wwb") for cell in rng.sample(cells_of(4, 4), rng.randint(0, 2))}

    def fits(links):
        def ends(cell):
            return [
                each[2:] if each[:2] == cell else each[:2] for each in links if cell in (each[:2], each[2:])
            ]

        def is_straight(cell):
            one, other = ends(cell)
            return one[0] == other[0] or one[1] == other[1]

        return all(
            ends(cell) and is_straight(cell) == (pearl == "w") != all(map(is_straight, ends(cell)))
            for cell, pearl in clues.items()
        )

    return clues, (4, 4), [atoms("link", links) for links in loops(3, 3) if fits(links)]


def numberlink(rng):
    cells = cells_of(3, 4)
    a, b, c, d = rng.sample(cells, 4)

    def paths(path, goal, free):
        if path[-1] == goal:
            yield path
        for cell in () if path[-1] == goal else around(path[-1]) & free - set(path):
            yield from paths([*path, cell], goal, free)

    return {a: 1, b: rng.choice([1, "?"]), c: 2, d: 2}, (3, 4), [
        atoms("link", [(*min(step), *max(step)) for path in (one, other) for step in pairwise(path)])
        for one in paths([a], b, set(cells) - {c, d})
        for other in paths([c], d, set(cells) - set(one))
    ]  # fmt: skip


def hashi(rng):
    islands = {(1, 2), (2, 1), (2, 3), (3, 2), (1, 1), (3, 3), *rng.sample([(1, 3), (3, 1), (2, 2)], 1)}
    clues = {cell: rng.choice(["?", "?", "?", 2, 3]) for cell in sorted(islands)}

    def water(gap):
        (r1, c1), (r2, c2) = gap
        return set(product(range(r1, r2 + 1), range(c1, c2 + 1))) - set(gap)

    pairs = (
        each
        for each in combinations(sorted(islands), 2)
        if each[0][0] == each[1][0] or each[0][1] == each[1][1]
    )
    gaps, found = [each for each in pairs if not water(each) & islands], []
    for counts in product(range(3), repeat=len(gaps)):
        built = {gap: n for gap, n in zip(gaps, counts, strict=True) if n}
        joined = {cell: [end for gap in built if cell in gap for end in gap] for cell in islands}
        if (
            all(n in ("?", sum(built[gap] for gap in built if cell in gap)) for cell, n in clues.items())
            and not any(water(one) & water(other) for one, other in combinations(built, 2))
            and len(list(parts(islands, joined.get))) == 1
        ):
            found.append(atoms("bridge", [(*gap[0], *gap[1], n) for gap, n in built.items()]))
    return clues, (3, 3), found


def queens(rng):
    side = rng.randint(4, 6)
    clues = dict.fromkeys(rng.sample(cells_of(side, side), rng.randint(0, 1)), "Q")
    boards = (set(enumerate(each, 1)) for each in permutations(range(1, side + 1)))
    return clues, (side, side), [
        atoms("queen", board)
        for board in boards
        if clues.keys() <= board and len({r + c for r, c in board}) == len({r - c for r, c in board}) == side
    ]  # fmt: skip


@pytest.mark.parametrize("search", [akari, nurikabe, masyu, numberlink, hashi, queens])
def test_tiny_grids(search):
    boards = [search(random.Random(seed)) for seed in SEEDS]
    assert sum(bool(expected) for *_, expected in boards) >= 4
    assert [board[0] for board in boards if not agrees(search.__name__, *board)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_tiny_nonograms(seed):
    def clues(black):
        rows = [[(r, c) in black for c in range(1, 5)] for r in range(1, 4)]
        runs = (
            [len(list(run)) for dark, run in groupby(line) if dark]
            for line in (*rows, *zip(*rows, strict=True))
        )
        return list(runs)

    cells = cells_of(3, 4)
    wanted = clues(set(random.Random(seed).sample(cells, 3 + seed // 2)))
    expected = {atoms("black", each) for each in subsets(cells) if clues(each) == wanted}
    rows = [each or [0] * (seed % 2) for each in wanted[:3]]
    assert answers({"kind": "nonogram", "row_clues": rows, "column_clues": wanted[3:]}) == expected


LISTS = {"child": ["Ann", "Bo", "Cy", "Di"], "pet": ["cat", "dog", "owl", "rat"]}
MEANINGS = {
    "{} goes with {}": lambda a, b: a == b,
    "The person with the {} is {}": lambda a, b: a == b,
    "{} is not {}": lambda a, b: a != b,
    "{} doesn't own the {}": lambda a, b: a != b,
    "{} lives next to the {} owner": lambda a, b: abs(a - b) == 1,
    "{} is not next to {}": lambda a, b: abs(a - b) != 1,
    "{} never plays {}": lambda a, b: a != b,
    "{} lives one house to the left of {}": lambda a, b: a + 1 == b,
    "{} is in the house right of {}": lambda a, b: a == b + 1,
    "{} is directly left of {}": lambda a, b: a + 1 == b,
    "{} lives in the house immediately to the right of {}": lambda a, b: a == b + 1,
    "{} is somewhere to the left of {}": lambda a, b: a < b,
    "{} sits right of {}": lambda a, b: a > b,
    "There is one house between {} and {}": lambda a, b: abs(a - b) == 2,
    "There are 2 seats between {} and {}": lambda a, b: abs(a - b) == 3,
    "{} is either {} or {}": lambda a, b, c: (a == b) != (a == c),
    "Either {} or {} is {}": lambda a, b, c: (a == c) != (b == c),
    "{} is at position 2": lambda a: a == 2,
    "{} is not in the fourth house": lambda a: a != 4,
    "The 1st house has the {}": lambda a: a == 1,
    "The person who loves {} is {}": lambda a, b: a == b,
    "The {} belongs to {}": lambda a, b: a == b,
    "{} didn't choose the {}": lambda a, b: a != b,
    "The girl that drives the {} does not enjoy {}": lambda a, b: a != b,
    "{} has neither the {} nor the {}": lambda a, b, c: a not in (b, c),
    "Neither {} nor {} loves the {}": lambda a, b, c: c not in (a, b),
    "{} and {} are next to each other": lambda a, b: abs(a - b) == 1,
    "{} and {} are neighbours": lambda a, b: abs(a - b) == 1,
    "{} is a neighbor of {}": lambda a, b: abs(a - b) == 1,
    "{} and {} are not next to each other": lambda a, b: abs(a - b) != 1,
    "{} and {} aren't neighbours": lambda a, b: abs(a - b) != 1,
    "{} finished right before {}": lambda a, b: a + 1 == b,
    "{} came just after {}": lambda a, b: a == b + 1,
    "{} arrived earlier than {}": lambda a, b: a < b,
    "{} is after {}": lambda a, b: a > b,
    "{} sits somewhere between {} and {}": lambda a, b, c: min(b, c) < a < max(b, c),
    "{} lives in the last house": lambda a: a == 4,
    "{} is at one of the ends": lambda a: a in (1, 4),
}


ABOUT_ORDER = "next|left|right|between|[0-9]|fourth|neighbo|after|earlier"


@pytest.mark.parametrize("form", MEANINGS)
def test_a_logic_grids_clue_means_what_it_says(form):
    names = ["Bo", "owl", "rat"][: form.count("{}")]
    rows = product(*map(permutations, LISTS.values()))
    places = [{name: place for row in each for place, name in enumerate(row, 1)} for each in rows]
    expected = {
        atoms("at", [(f'"{name}"' if name.istitle() else name, place) for name, place in at.items()])
        for at in places
        if at["Ann"] < at["Di"] and MEANINGS[form](*map(at.get, names))
    }
    clues = [form.format(*names), "Ann is left of Di"]
    assert answers({"kind": "logicgrid", "lists": LISTS, "clues": clues}) == expected


@pytest.mark.parametrize(("more", "count"), [({}, 6), ({"house": [1, 2, 3, 4]}, 24 * 6)])
def test_with_no_clue_about_order_only_a_list_of_positions_tells_orders_apart(more, count):
    assert (
        pyrunner.count(load({"kind": "logicgrid", "lists": LISTS | more, "clues": ["Bo has the owl"]})).count
        == count
    )


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Ann is two houses left of Bo", "The nearest forms are:"),
        ("Ann is one place left of Bo", "The nearest forms are:"),
        ("Ann is far away from Bo", "The nearest forms are:"),
        ("Ann has the dgo", 'names "dgo"'),
        ("Ann secretly adores the owl", 'The words "secretly" and "adores" are not understood'),
        ("Ann and Bo are very near to each other", "forms are:\n  {A} and {B} are next to each other"),
        ("Ann is between Bo and Cy", "somewhere between"),
        ("Ann is not in the last house", "fits no sentence|not in the puzzle"),
        ("Ann has the dgo\nBo has the owl\nCy has the rta", '(?s)clue 1: .*"dgo".*clue 3: .*"rta"'),
    ],
)
def test_a_clue_that_fits_no_form_is_refused(clue, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        load({"kind": "logicgrid", "lists": LISTS, "clues": [clue]})


@pytest.mark.parametrize("seed", SEEDS)
def test_a_river_is_crossed_by_just_the_shortest_plans(seed):
    rng, everyone = random.Random(seed), frozenset("pqrs")
    rowers, room = set("pq"[: rng.randint(1, 2)]), rng.randint(2, 3)
    eats = rng.sample([("q", "r"), ("r", "s")], rng.randint(0, 2) if len(rowers) == 1 else 1)

    def is_safe(bank):
        return all(bank & rowers - {a, b} for a, b in eats if {a, b} <= bank)

    plans = [((), frozenset())]
    while not (done := [plan for plan, far in plans if far == everyone]):
        plans = [
            ((*plan, boat), far ^ boat)
            for plan, far in plans
            for boat in subsets(far if len(plan) % 2 else everyone - far)
            if boat & rowers
            and len(boat) <= room
            and is_safe(far ^ boat)
            and is_safe(everyone - (far ^ boat))
        ]
    clues = [
        *(f"{each} rows" for each in rowers),
        f"the boat holds {room}",
        *(f"{a} eats {b}" for a, b in eats),
    ]
    expected = {
        atoms("cross", [(trip, who) for trip, boat in enumerate(plan, 1) for who in boat]) for plan in done
    }
    assert answers({"kind": "river", "lists": {"travellers": sorted(everyone)}, "clues": clues}) == expected


def path(*cells):
    steps = pairwise(divmod(each, 10) for each in cells)
    return " ".join(f"link{(*min(step), *max(step))}" for step in steps)


def grid(kind, rows):
    return {"kind": kind, "grid": rows}


def seats(**places):
    return " ".join(f"at({name},{place})" for name, each in places.items() for place in str(each))


def trips(*boats):
    return " ".join(f"cross({trip},{who})" for trip, boat in enumerate(boats, 1) for who in boat)


CHILDREN = {"child": ["Ann", "Bo", "Cy"]}


def pqr(*clues, **more):
    return {"kind": "logicgrid", "lists": {"one": list("pqr"), **more}, "clues": list(clues)}


def crossing(*clues):
    return {
        "kind": "river",
        "lists": {"travellers": list("pqr")},
        "clues": ["p rows", "the boat holds 2", *clues],
    }


RING = path(11, 12, 13, 23, 33, 32, 31, 21, 11)
SQUARE = path(11, 12, 22, 21, 11)
CORNERS = "bridge(1,1,1,3,1) bridge(3,1,3,3,1)"
NONOGRAM = {"kind": "nonogram", "row_clues": [[1], [1]], "column_clues": [[1], [1]]}
# For each kind, a solved board, and then boards that break the rules named.
BOARDS = [
    (grid("akari", "1../.../..."), "lamp(1,2) lamp(2,3) lamp(3,1)", ""),
    (grid("akari", "1../.../..."), "lamp(1,2)", "lit"),
    (grid("akari", "#../.../..."), "lamp(1,2) lamp(2,3) lamp(3,1) lamp(3,3)", "no_glare"),
    (grid("akari", "2../.../..."), "lamp(1,2) lamp(2,3) lamp(3,1)", "clue"),
    (grid("hashi", "2.1/.../2.1"), f"{CORNERS} bridge(1,1,3,1,1)", ""),
    (grid("hashi", "2.1/.../2.1"), f"{CORNERS} bridge(1,1,3,1,2)", "clue"),
    (grid("hashi", "1.1/.../1.1"), CORNERS, "connected"),
    (grid("hashi", "?.?/.../..."), "bridge(1,1,1,3,1) bridge(1,1,1,3,2)", "one_or_two"),
    (
        grid("hashi", "??./?.?/.?."),
        "bridge(1,1,1,2,1) bridge(1,1,2,1,1) bridge(2,1,2,3,1) bridge(1,2,3,2,1)",
        "no_crossing",
    ),
    (grid("masyu", "bw./.../..."), RING, ""),
    (grid("masyu", ".../.w./..."), RING, "on_loop"),
    (grid("masyu", ".../.../..."), path(11, 12), "no_dead_end"),
    (grid("masyu", ".../.../..."), f"{RING} {path(12, 22, 32)}", "no_branch"),
    (grid("masyu", "w../.../..."), RING, "white_straight"),
    (grid("masyu", "..w../....."), path(11, 12, 13, 14, 15, 25, 24, 23, 22, 21, 11), "white_turn"),
    (grid("masyu", "..b../....."), path(11, 12, 13, 14, 15, 25, 24, 23, 22, 21, 11), "black_turn"),
    (grid("masyu", "b../.../..."), SQUARE, "black_straight"),
    (grid("masyu", "..../...."), f"{SQUARE} {path(13, 14, 24, 23, 13)}", "one_loop"),
    (grid("masyu", "../.."), "not link(1,1,1,2)", "some_loop"),
    (NONOGRAM, "#./.#", ""),
    (NONOGRAM, "##/..", "row_blocks"),
    (NONOGRAM, "#./#.", "column_blocks"),
    (grid("numberlink", "1.1/2.2"), f"{path(11, 12, 13)} {path(21, 22, 23)}", ""),
    (grid("numberlink", "1.1/2.2"), path(11, 12, 13), "ends"),
    (grid("numberlink", "1.1/..."), f"{path(11, 12)} {path(13, 23)}", "no_dead_end"),
    (grid("numberlink", "1.1/..."), f"{path(11, 12, 13)} {path(12, 22)}", "no_branch no_dead_end"),
    (grid("numberlink", "1.1/2.2"), f"{path(11, 21)} {path(13, 23)}", "same_name"),
    (grid("numberlink", "..1/..1"), f"{SQUARE} {path(13, 23)}", "no_loop"),
    (grid("nurikabe", "2../.../..2"), "..#/###/#..", ""),
    (grid("nurikabe", "3../.../..2"), "..#/###/#..", "size"),
    (grid("nurikabe", "2../.../..."), "..#/###/#.#", "one_clue"),
    (grid("nurikabe", "2../..."), ".../###", "one_clue size"),
    (grid("nurikabe", "2../..."), ".##/.##", "no_pool"),
    (grid("nurikabe", ".1./..."), "#.#/#.#", "one_clue one_sea size"),
    (grid("nurikabe", "3.3/..."), ".../###", "one_clue shore size"),
    (grid("queens", "." * 16), ".Q../...Q/Q.../..Q.", ""),
    (grid("queens", "." * 16), ".Q../...Q/Q.../....", "one_per_row one_per_column"),
    (grid("queens", "." * 16), "Q.../.Q../..Q./...Q", "falling"),
    (grid("queens", "." * 16), "...Q/..Q./.Q../Q...", "rising"),
    (pqr("p is left of q"), seats(p=1, q=2, r=3), ""),
    (pqr("q is left of p"), seats(p=1, q=2, r=3), "left"),
    (pqr("p is just left of r"), seats(p=1, q=2, r=3), "just_left"),
    (pqr("q is last"), seats(p=1, q=2, r=3), "last"),
    (pqr("p is in the middle"), seats(p=1, q=2, r=3), "middle"),
    (pqr("q is at one end"), seats(p=1, q=2, r=3), "at_an_end"),
    (pqr("p is somewhere between q and r"), seats(p=1, q=2, r=3), "between"),
    (pqr("p is neither 1 nor 2"), seats(p=1, q=2, r=3), "neither"),
    (pqr("p is next to r"), seats(p=1, q=2, r=3), "beside"),
    (pqr("there is 1 between p and q"), seats(p=1, q=2, r=3), "gap"),
    (pqr("p is not next to q"), seats(p=1, q=2, r=3), "away"),
    (pqr("p is 2"), seats(p=1, q=2, r=3), "same"),
    (pqr("p is not 1"), seats(p=1, q=2, r=3), "differ"),
    (pqr("p is 2 or 3"), seats(p=1, q=2, r=3), "either"),
    (pqr("p is 1"), seats(p=1, q=23), "one_position"),
    (pqr("p is 1"), seats(p=1, q=2, r=2), "one_name"),
    (pqr(), seats(p=2, q=1, r=3), "as_listed"),
    (crossing(), trips("pq", "p", "pr"), ""),
    (crossing(), trips("pq", "p", "p"), "all_across"),
    (crossing(), trips("pqr", "p", "p"), "room"),
    (crossing(), trips("pq", "q", "qr"), "rower"),
    (crossing(), trips("pq", "pr", "pr"), "same_bank"),
    (crossing("q eats r"), trips("p", "p", "pqr"), "nobody_eaten room"),
    (crossing("r crosses before q"), trips("pq", "p", "pr"), "before"),
]


@pytest.mark.parametrize(("data", "answer", "broken"), BOARDS, ids=[f"{a['kind']}-{c}" for a, _, c in BOARDS])
def test_a_board_breaks_just_the_rules_named(data, answer, broken):
    assert {each.rule for each in pyrunner.check(load(data), answer).broken} == set(broken.split())


@pytest.mark.parametrize("kind", sorted({data["kind"] for data, *_ in BOARDS}))
def test_every_rule_has_a_wrong_board(kind):
    names = {each.name for each in Rulebook(program_of(pyrunner.load(kind), {})).constraints}
    about_the_puzzle = {"shape", "pairs", "names"}
    assert names - about_the_puzzle == {
        name for data, _, broken in BOARDS if data["kind"] == kind for name in broken.split()
    }


@pytest.mark.parametrize(
    ("data", "words"),
    [(grid("queens", "..../...."), "must have 2 columns"), (grid("numberlink", "1.1/1.1"), "exactly twice")],
)
def test_a_grid_that_is_no_puzzle_is_told_why(data, words):
    try:
        said = str(pyrunner.explain(load(data)))
    except pyrunner.PuzzleError as error:
        said = str(error)
    assert words in said


@pytest.mark.parametrize("seed", SEEDS)
def test_numberlinks_tuning_never_changes_the_answers(seed):
    assert [path.parent.name for path in rules_folder().glob("kinds/*/tuning.lp")] == ["numberlink"]
    clues, shape, expected = numberlink(random.Random(seed))
    puzzle = load({"kind": "numberlink", "grid": grid_of(clues, *shape)})
    for first, most in ((True, 1), (False, 2)):
        found = {frozenset(each.atoms) for each in pyrunner.solve(puzzle, first=first).answers}
        assert found <= set(expected)
        assert len(found) == min(most, len(expected))


@pytest.mark.parametrize("names", ["12", "123", "1234", "12345", "abc456789"])
def test_numberlink_tells_every_name_from_every_other(names):
    def has_answer(right):
        rows = "/".join(map("".join, zip(names, right, strict=True)))
        return bool(pyrunner.solve(load(grid("numberlink", rows)), first=True).answers)

    assert has_answer(names)
    for one, other in combinations(names, 2):
        assert not has_answer(names.translate(str.maketrans(one + other, other + one)))


def test_lines_between_cells_can_be_followed_in_the_terminal():
    assert "1 2\n| |\n1 2" in str(pyrunner.solve(load(grid("numberlink", "12/12"))))


@pytest.mark.parametrize("clue", ["Ann lives in the second house", "Ann is in house 2"])
def test_a_position_is_not_taken_for_a_listed_number(clue):
    data = {"kind": "logicgrid", "lists": LISTS | {"age": [2, 3, 4, 5]}}
    with pytest.raises(pyrunner.PuzzleError, match="may mean a place in order"):
        load(data | {"clues": [clue]})
    assert 'same("Ann",2)' in pyrunner.facts(load(data | {"clues": ["Ann is age 2"]}))


@pytest.mark.parametrize(
    ("kind", "rows", "words"),
    [
        ("hashi", "2.2/.0./2.2", "(2, 2) cannot have 0 bridges"),
        ("numberlink", "101/000", "have 0 exactly twice"),
    ],
)
def test_a_grid_that_breaks_a_rule_by_itself_is_told_where(cli, write, kind, rows, words):
    assert words in cli(kind, write("a.txt", rows)).err


@pytest.mark.parametrize("kind", ["akari", "nurikabe", "nonogram", "queens", "logicgrid", "river"])
def test_a_printed_table_can_be_checked(kind):
    printed = str(pyrunner.solve(kind, first=True)).split("\n\n")[1]
    assert pyrunner.check(kind, printed).correct


def test_grading_catches_a_hashi_that_may_fall_apart(write):
    text = (rules_folder() / "kinds/hashi/rules.lp").read_text()
    loose = write(
        "loose.lp", text.replace(":- island(R, C), not joined_up(R, C).", ":- island(R, C), R < 0.")
    )
    assert pyrunner.grade("hashi", [loose]).submissions[0].verdict == "too_many"


@pytest.mark.parametrize(
    "form", [form for form in MEANINGS if re.search(ABOUT_ORDER, form) and form.count("{}") < 3]
)
def test_any_clue_about_order_frees_the_first_list(form):
    names = ["Bo", "Cy"][: form.count("{}")]
    rows = [{name: place for place, name in enumerate(row, 1)} for row in permutations(LISTS["child"])]
    puzzle = load({"kind": "logicgrid", "lists": {"child": LISTS["child"]}, "clues": [form.format(*names)]})
    assert pyrunner.count(puzzle).count == sum(MEANINGS[form](*map(at.get, names)) for at in rows)


@pytest.mark.parametrize("verb", ["solve", "count", "hint", "explain"])
@pytest.mark.parametrize(
    ("lists", "words"),
    [
        ({"pet": ["cat", "dog"]}, "pet has fewer than 3 names"),
        ({"pet": ["cat", "dog", "owl", "ant"]}, "child has fewer than 4 names"),
        ({"pet": ["cat", "dog", "Ann"]}, "Ann must be in only one list"),
    ],
)
def test_lists_that_make_no_logic_grid_are_bad_input(cli, write, verb, lists, words):
    ran = cli(verb, write("a.json", json.dumps({"kind": "logicgrid", "lists": CHILDREN | lists})))
    assert (ran.code, words in ran.err) == (2, True)


@pytest.mark.parametrize("numbers", list(permutations([1, 2, 3])))
def test_the_order_of_a_list_of_numbers_means_nothing(numbers):
    def solved(name, *clues):
        return answers({"kind": "logicgrid", "lists": CHILDREN | {name: numbers}, "clues": clues})

    in_a_row = {'at("Ann",1)', 'at("Bo",2)', 'at("Cy",3)'}
    cats = solved("cats", "Ann has 3 cats", "Bo has 1 cat", "Ann is left of Bo", "Cy is right of Bo")
    assert cats == {frozenset({*in_a_row, "at(3,1)", "at(1,2)", "at(2,3)"})}
    houses = solved("house", "Ann lives in the first house", "Bo is left of Cy")
    assert houses == {frozenset({*in_a_row, "at(1,1)", "at(2,2)", "at(3,3)"})}
    with pytest.raises(pyrunner.PuzzleError, match="may mean a place in order"):
        solved("cats", "Ann lives in the first house")


@pytest.mark.parametrize("clue", [[1, 2], [0, 1, 2], [1, 2, 0], [0, 1, 0, 2], "0 0 1 2"])
def test_zeros_only_pad_a_nonograms_clue(clue):
    data = {"kind": "nonogram", "row_clues": [clue], "column_clues": [[0, 1], [0, 0], [1, 0], [1]]}
    assert answers(data) == {frozenset({"black(1,1)", "black(1,3)", "black(1,4)"})}


@pytest.mark.parametrize("name", ["R\x1b", "R\x00S", "R\u202e", "\x7f"])
def test_a_clue_can_name_what_holds_a_control_character(name):
    lists = {"colours": ["red", "blue"], "regions": ["A", name]}
    assert (
        len(answers({"kind": "colouring", "lists": lists, "clues": [f"A borders {name}", "A is red"]})) == 1
    )
    with pytest.raises(pyrunner.PuzzleError, match="not in the puzzle"):
        load({"kind": "colouring", "lists": lists, "clues": [f"A borders Q{name}"]})


@pytest.mark.parametrize(
    ("clue", "orders"),
    [
        ("Bo is in the middle", 2),
        ("Bo is last", 2),
        ("Bo sits at either end", 4),
        ("Bo is somewhere between Cy and Ann", 2),
    ],
)
def test_a_clue_about_the_rows_middle_or_ends_frees_the_first_list(clue, orders):
    assert pyrunner.count(load({"kind": "logicgrid", "lists": CHILDREN, "clues": [clue]})).count == orders
