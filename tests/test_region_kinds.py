"""The kinds of cages, rooms and shading, against searches that share nothing with their rules."""

import random
from itertools import combinations, groupby, pairwise, permutations, product
from math import prod

import pytest
from puzzles import load
from test_classics import around, atoms, cells_of, parts, subsets
from test_shipped_kinds import LATIN_SQUARES, answers, grid_of, loops

import pyrunner


def puts(board):
    return atoms("put", ((*cell, number) for cell, number in board.items()))


def pieces(rng, cells, colours=3):
    colour = {cell: rng.randrange(colours) for cell in cells}
    found = parts(cells, lambda cell: {each for each in around(cell) if colour.get(each) == colour[cell]})
    return sorted(map(sorted, found))


def with_regions(regions, clues, shape):
    names = {cell: f"r{index}" for index, region in enumerate(regions) for cell in region}
    return {"regions": grid_of(names, *shape), "grid": grid_of(clues, *shape)}


def kakuro(rng):
    white = sorted(rng.sample([(r + 1, c + 1) for r, c in cells_of(2, 3)], 4))
    runs = {
        (min(run)[0] - down, min(run)[1] - across, down): [white.index(cell) for cell in run]
        for down, across in ((1, 0), (0, 1))
        for run in parts(white, lambda c, d=down, a=across: {(c[0] + d, c[1] + a), (c[0] - d, c[1] - a)})
    }
    hidden = rng.sample(range(1, 10), 4)
    totals = {key: sum(hidden[each] for each in run) for key, run in runs.items() if rng.random() < 0.8}
    clues = {
        cell: f"{totals.get((*cell, 1), '')}\\{totals.get((*cell, 0), '')}"
        for cell in cells_of(3, 4)
        if cell not in white
    }
    return {"grid": grid_of(clues, 3, 4)}, [
        puts(dict(zip(white, digits, strict=True)))
        for digits in product(range(1, 10), repeat=4)
        if all(len({digits[each] for each in run}) == len(run) for run in runs.values())
        and all(sum(digits[each] for each in runs[key]) == total for key, total in totals.items())
    ]


def killer(rng):
    sudokus = [
        each
        for each in LATIN_SQUARES
        if len({((r - 1) // 2, (c - 1) // 2, n) for (r, c), n in each.items()}) == 16
    ]
    cages, hidden = pieces(rng, cells_of(4, 4), 4), rng.choice(sudokus)
    totals = {rng.choice(cage): (cage, sum(map(hidden.get, cage))) for cage in cages if rng.random() < 0.5}
    return with_regions(cages, {cell: total for cell, (_, total) in totals.items()}, (4, 4)), [
        puts(board)
        for board in sudokus
        if all(len(set(map(board.get, cage))) == len(cage) for cage in cages)
        and all(sum(map(board.get, cage)) == total for cage, total in totals.values())
    ]


def calcudoku(rng):
    def results(numbers):
        *rest, top = sorted(numbers)
        made = {"+": sum(numbers), "x": prod(numbers), "-": top - sum(rest), "/": top / prod(rest)}
        whole = {sign: int(value) for sign, value in made.items() if value >= 0 and value % 1 == 0}
        return sorted({f"{value}{each}" for sign, value in whole.items() for each in (sign, "")})

    cages, hidden = pieces(rng, cells_of(4, 4)), rng.choice(LATIN_SQUARES)
    clues = {rng.choice(cage): (cage, rng.choice(results([hidden[c] for c in cage]))) for cage in cages[::2]}
    return with_regions(cages, {cell: clue for cell, (_, clue) in clues.items()}, (4, 4)), [
        puts(board)
        for board in LATIN_SQUARES
        if all(clue in results([board[cell] for cell in cage]) for cage, clue in clues.values())
    ]


def cuts(cells):
    """Every way to cut the cells into joined pieces."""
    if not cells:
        yield []
        return
    first, *rest = sorted(cells)
    for others in subsets(rest):
        if len(list(parts(piece := {first, *others}))) == 1:
            yield from ([piece, *more] for more in cuts(set(rest) - others))


def fillomino(rng):
    shape = rng.choice([(2, 4), (3, 3)])
    clues = {cell: rng.randint(1, 4) for cell in rng.sample(cells_of(*shape), rng.randint(1, 3))}
    boards = (
        ({cell: len(piece) for piece in cut for cell in piece}, cut) for cut in cuts(set(cells_of(*shape)))
    )
    return {"grid": grid_of(clues, *shape)}, [
        puts(board)
        for board, cut in boards
        if clues.items() <= board.items()
        and all(board.get(each) != len(piece) for piece in cut for c in piece for each in around(c) - piece)
    ]


def shikaku(rng):
    cells = cells_of(3, 3)
    boxed = [
        cut
        for cut in cuts(set(cells))
        if all(len(each) == len({r for r, _ in each}) * len({c for _, c in each}) for each in cut)
    ]
    clues = {rng.choice(sorted(each)): rng.choice([len(each), "?"]) for each in rng.choice(boxed)}
    return {"grid": grid_of(clues, 3, 3)}, [
        atoms("wall", ((*a, *b) for box in cut for a in box for b in around(a) - box if a < b and b in cells))
        for cut in boxed
        if all([clues[c] in ("?", len(box)) for c in box if c in clues] == [True] for box in cut)
    ]


SHADINGS = [
    black
    for black in subsets(cells_of(3, 4))
    if not any(around(cell) & black for cell in black) and len(list(parts({*cells_of(3, 4)} - black))) == 1
]


def hitori(rng):
    clues = {cell: rng.choice([1, 2, 3, 4, 5, "?"]) for cell in cells_of(3, 4)}
    twins = [
        {a, b}
        for a, b in combinations(clues, 2)
        if clues[a] == clues[b] != "?" and (a[0] == b[0] or a[1] == b[1])
    ]
    return {"grid": grid_of(clues, 3, 4)}, [
        atoms("black", black) for black in SHADINGS if all(pair & black for pair in twins)
    ]


def heyawake(rng):
    cells = cells_of(3, 4)
    rooms = pieces(rng, cells, 2)
    room_of = {cell: index for index, room in enumerate(rooms) for cell in room}
    counts = {rng.choice(room): (room, rng.randint(0, 2)) for room in rooms[:1]}
    lines = [[cell for cell in cells if cell[axis] == at] for axis in (0, 1) for at in range(1, 5)]

    def crossings(black):
        runs = (
            list(run) for line in lines for is_black, run in groupby(line, black.__contains__) if not is_black
        )
        return max(sum(room_of[a] != room_of[b] for a, b in pairwise(run)) for run in runs)

    return with_regions(rooms, {cell: count for cell, (_, count) in counts.items()}, (3, 4)), [
        atoms("black", black)
        for black in SHADINGS
        if crossings(black) < 2 and all(len(black.intersection(room)) == n for room, n in counts.values())
    ]


def yajilin(rng):
    cells, ways = set(cells_of(4, 4)), {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
    spots = rng.sample(sorted(cells), rng.randint(1, 2))
    clues = {cell: rng.choice(["#", f"{rng.randint(0, 1)}{rng.choice('^v<>')}"]) for cell in spots}
    found = []
    for links in loops(3, 3):
        passed = {end for each in links for end in (each[:2], each[2:])}
        black = cells - passed - clues.keys()
        counts = (
            (int(clue[0]), {(r + far * ways[clue[1]][0], c + far * ways[clue[1]][1]) for far in range(4)})
            for (r, c), clue in clues.items()
            if clue != "#"
        )
        is_apart = passed.isdisjoint(clues) and not any(around(cell) & black for cell in black)
        if is_apart and all(count == len(black & seen) for count, seen in counts):
            found.append(atoms("link", links) | atoms("black", black))
    return {"grid": grid_of(clues, 4, 4)}, found


@pytest.mark.parametrize("search", [kakuro, killer, calcudoku, fillomino, shikaku, hitori, heyawake, yajilin])
def test_tiny_boards(search):
    boards = [search(random.Random(seed)) for seed in range(10)]
    assert sum(bool(expected) for _, expected in boards) > 2
    for data, expected in boards:
        assert answers({"kind": search.__name__, **data}) == set(expected), data


def test_a_block_with_no_clue_may_be_larger_than_any_clue():
    grid = ["1 . . . ."] + [". . . . ."] * 4
    assert pyrunner.check(
        load({"kind": "fillomino", "grid": grid}), ["1 24 24 24 24"] + ["24 " * 5] * 4
    ).correct


def test_the_cells_of_a_cage_may_be_taken_in_any_order():
    for order in permutations("123"):
        data = {
            "kind": "calcudoku",
            "regions": "aaa/bbb/bbb",
            "grid": [["0-", ".", "."], ["."] * 3, ["."] * 3],
        }
        rows = ["".join(order[at:] + order[:at]) for at in range(3)]
        assert pyrunner.check(load(data), "/".join(rows)).correct


def ring(*cells):
    ends = (sorted(pair) for pair in pairwise([*cells, cells[0]]))
    return " ".join(f"link({a[0]},{a[1]},{b[0]},{b[1]})" for a, b in ends)


KAKURO = {"kind": "kakuro", "grid": "# 4\\ 6\\\n\\ . .\n\\ . ."}
KILLER = {"kind": "killer", "regions": "abbc/dbee/ffgg/hhii", "grid": ".9../..../..../...."}
CAGES = {"kind": "calcudoku", "regions": "aab/cdb/cde", "grid": "3+ . 3x\n1- 3/ .\n. . 2"}
BLOCKS = {"kind": "fillomino", "grid": "2../..."}
BOXES = {"kind": "shikaku", "grid": "2./.2"}
ROOMS = {"kind": "heyawake", "regions": "abcc/abcc/dddd", "grid": "..../..../1..."}
TWINS = {"kind": "hitori", "grid": "112/234/245"}
ARROWS = {"kind": "yajilin", "grid": ". . .\n. . .\n. . 1<"}
SQUARE = ring((1, 1), (1, 2), (2, 2), (2, 1))


@pytest.mark.parametrize(
    ("data", "answer", "broken"),
    [
        (KAKURO, "###/#12/#34", ""),
        (KAKURO, "###/#12/#35", "sum"),
        (KAKURO, "###/#11/#35", "no_repeat"),
        (KAKURO, "###/#42/#.4", "one_per_cell"),
        (KILLER, "1234/3412/2143/4321", ""),
        (KILLER, "2143/4321/1234/3412", "sum"),
        (KILLER, "1243/3421/2134/4312", "no_repeat sum"),
        (KILLER, "1234/2413/3142/4321", "once_per_box"),
        (CAGES, "123/231/312", ""),
        (CAGES, "213/321/132", "difference quotient"),
        (CAGES, "132/213/321", "any_operation product quotient sum"),
        (BLOCKS, "221/333", ""),
        (BLOCKS, "222/333", "size"),
        (BLOCKS, "221/332", "no_clue"),
        (BOXES, "wall(1,1,1,2) wall(2,1,2,2)", ""),
        (BOXES, "wall(1,1,1,2)", "covered loose_end rectangle"),
        (TWINS, "#../.../#..", ""),
        (TWINS, ".../.../#..", "once_per_row"),
        (TWINS, "#../.../...", "once_per_column"),
        (TWINS, "#../#../...", "no_touching"),
        (TWINS, ".#./#../...", "one_white_area"),
        (ROOMS, "#.../..#./#...", ""),
        (ROOMS, "#.../..#./....", "count"),
        (ROOMS, "#.../..../#...", "two_walls"),
        (
            ARROWS,
            ring((1, 1), (1, 2), (1, 3), (2, 3), (2, 2), (2, 1)) + " black(3,1) black(3,2)",
            "arrow no_touching",
        ),
        (ARROWS, f"{SQUARE} black(3,1) black(1,3)", "black_or_loop"),
        (ARROWS, f"{SQUARE} black(3,1) black(1,3) black(2,2)", "black_or_loop loop_not_black"),
    ],
    ids=lambda each: each["kind"] if isinstance(each, dict) else "",
)
def test_a_board_breaks_just_the_rules_named(data, answer, broken):
    assert sorted({each.rule for each in pyrunner.check(load(data), answer).broken}) == broken.split()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (KILLER | {"grid": ".93./..../..../...."}, r"\(1, 2\) and \(1, 3\) are both in region b"),
        (KILLER | {"regions": "abba/dbee/ffgg/hhii"}, "Row 1, column 4 is apart from the rest of region a"),
        ({"kind": "heyawake", "grid": "1./.."}, "must be in one of the puzzle's regions"),
        (KAKURO | {"grid": "# 4\\ 6\\\n\\ . .\n3\\ . ."}, r"The 3 at \(3, 1\) is for a run down"),
        (KAKURO | {"grid": ". 4\\ 6\\\n\\ . .\n\\ . ."}, "Row 1, column 1 is on the top or left edge"),
        (KAKURO | {"grid": "# 14 6\\\n\\ . .\n\\ . ."}, "not 14. A sum needs its backslash"),
    ],
)
def test_a_slip_in_the_puzzle_is_named(data, words):
    with pytest.raises(pyrunner.PuzzleError, match=words):
        pyrunner.solve(load(data))


def test_areas_that_do_not_add_up_are_the_reason_for_no_answer():
    assert "must add up to 4" in str(pyrunner.explain(load(BOXES | {"grid": "2./.1"})))
