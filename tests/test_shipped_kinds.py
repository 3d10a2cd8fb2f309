"""The kinds in asp/kinds, against searches that share nothing with their rules."""

import random
from itertools import combinations, permutations, product

import pytest
import stock
from puzzles import load

import pyrunner
from pyrunner.puzzles.examples import examples_in
from pyrunner.puzzles.options import program_of
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.solver.syntax.rulebook import Rulebook

FOLDERS = sorted(each.parent for each in rules_folder().glob("kinds/*/rules.lp"))
EXAMPLES = [file for folder in FOLDERS for file in examples_in(folder)]


def answers(data):
    return {frozenset(each.atoms) for each in pyrunner.solve(load(data), all=True).answers}


def grid_of(clues, height, width):
    return [[str(clues.get((r, c), ".")) for c in range(1, width + 1)] for r in range(1, height + 1)]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_rules_lint_clean(folder):
    assert not pyrunner.lint(folder.name).findings


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_shipped_answer_is_printed_as_it_is_under_edited_rules(folder):
    edited = pyrunner.solve(folder.name, with_rules=pyrunner.Text("spare(1)."))
    assert str(pyrunner.solve(folder.name)) == str(edited)


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: f"{file.parents[1].name}/{file.name}")
def test_an_example_has_the_answers_that_stock_clingo_finds(file):
    puzzle = pyrunner.load(file.parents[1].name, file)
    solution = pyrunner.solve(puzzle, all=True)
    assert len(solution.answers) == {"1-eight": 92, "1-wolf-goat-cabbage": 2}.get(file.stem, 1)
    program = pyrunner.facts(puzzle)
    program += "".join(
        f"#const {name} = {value}. [override]" for name, value in (solution.least or {}).items()
    )
    assert stock.answers(program, [file.parents[1] / "rules.lp"]) == {
        frozenset(each.atoms) for each in solution.answers
    }


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_kind_is_whole_and_every_constraint_has_a_sentence(folder):
    assert {"kind.toml", "picture.lp", "generate.lp"} <= {each.name for each in folder.iterdir()}
    assert len(examples_in(folder)) in (2, 3)
    constraints = Rulebook(program_of(pyrunner.load(folder.name), {})).constraints
    assert all(each.label and each.label.sentence for each in constraints)


LATIN_SQUARES = [
    {(r, c): n for r, row in enumerate(rows, 1) for c, n in enumerate(row, 1)}
    for rows in permutations(permutations((1, 2, 3, 4)), 4)
    if all(len(set(column)) == 4 for column in zip(*rows, strict=True))
]


@pytest.mark.parametrize("seed", range(8))
def test_sudoku(seed):
    rng, regions = random.Random(seed), ["aaab", "cabb", "ccdb", "cddd"] if seed % 2 else None
    clues = {cell: rng.randint(1, 4) for cell in rng.sample(sorted(LATIN_SQUARES[0]), seed // 2)}
    boxes = regions or ["aabb", "aabb", "ccdd", "ccdd"]
    expected = {
        frozenset(f"put({r},{c},{n})" for (r, c), n in board.items())
        for board in LATIN_SQUARES
        if clues.items() <= board.items()
        and len({(boxes[r - 1][c - 1], n) for (r, c), n in board.items()}) == 16
    }
    data = {"kind": "sudoku", "grid": grid_of(clues, 4, 4)} | ({"regions": regions} if regions else {})
    assert answers(data) == expected


def loops(height, width):
    """Each loop is the outline of some cells. It is kept if one walk goes round all of it."""
    cells = list(product(range(1, height + 1), range(1, width + 1)))
    for inside in (each for size in range(len(cells)) for each in combinations(cells, size + 1)):
        links = set()
        for cell in inside:
            links ^= sides(*cell)
        at, left = min(links)[:2], set(links)
        while step := next((each for each in sorted(left) if at in (each[:2], each[2:])), None):
            left.remove(step)
            at = step[2:] if at == step[:2] else step[:2]
        if not left and len({end for each in links for end in (each[:2], each[2:])}) == len(links):
            yield links


def sides(r, c):
    return {(r, c, r, c + 1), (r + 1, c, r + 1, c + 1), (r, c, r + 1, c), (r, c + 1, r + 1, c + 1)}


@pytest.mark.parametrize("seed", range(8))
def test_slitherlink(seed):
    rng, (height, width) = random.Random(seed), ((3, 3), (2, 4))[seed % 2]
    clues = {
        (rng.randint(1, height), rng.randint(1, width)): rng.choice([0, 1, 2, 3, "?"])
        for _ in range(seed // 2)
    }
    expected = {
        frozenset(f"link({','.join(map(str, each))})" for each in links)
        for links in loops(height, width)
        if all(n in ("?", len(links & sides(*cell))) for cell, n in clues.items())
    }
    assert answers({"kind": "slitherlink", "grid": grid_of(clues, height, width)}) == expected
    assert seed or len(expected) == 213


@pytest.mark.parametrize("seed", range(8))
def test_colouring(seed):
    regions, colours = list("pqrst"), ["red", "green", "blue"]
    borders = random.Random(seed).sample(list(combinations(regions, 2)), seed + 2)
    expected = {
        frozenset(f"colour({region},{colour})" for region, colour in chosen.items())
        for chosen in (dict(zip(regions, each, strict=True)) for each in product(colours, repeat=5))
        if chosen["p"] == "red" and all(chosen[a] != chosen[b] for a, b in borders)
    }
    clues = ["p is red", *(f"{a} borders {b}" for a, b in borders)]
    assert (
        answers({"kind": "colouring", "lists": {"colours": colours, "regions": regions}, "clues": clues})
        == expected
    )


def outline(*cells):
    links = set()
    for cell in cells:
        links ^= sides(*cell)
    return " ".join(f"link{each}" for each in links)


EMPTY = {"kind": "sudoku", "grid": "." * 16}
OPEN = {"kind": "slitherlink", "grid": ".../.../..."}
MAP = {
    "kind": "colouring",
    "lists": {"colours": ["red", "blue"], "regions": ["p", "q"]},
    "clues": ["p borders q"],
}


@pytest.mark.parametrize(
    ("data", "answer", "broken"),
    [
        (EMPTY, "1234/3412/2143/4321", set()),
        (EMPTY, "1234/2341/3412/4123", {"once_per_box"}),
        (EMPTY, "2134/3412/2143/4321", {"once_per_column"}),
        (EMPTY, "3234/1412/2143/4321", {"once_per_row"}),
        (OPEN, outline((1, 1), (1, 2)), set()),
        (OPEN, outline((1, 1), (3, 3)), {"one_loop"}),
        (OPEN, outline((1, 1), (2, 2)), {"no_branch"}),
        (OPEN, "link(1,1,1,2)", {"no_dead_end"}),
        (OPEN | {"grid": "2../.../..."}, outline((1, 1)), {"clue"}),
        (MAP, "p is red. q is blue.", set()),
        (MAP, "p is red. q is red.", {"neighbours_differ"}),
        (MAP, "p is red", {"one_colour"}),
    ],
    ids=range(12),
)
def test_a_wrong_answer_breaks_just_its_own_rule(data, answer, broken):
    assert {each.rule for each in pyrunner.check(load(data), answer).broken} == broken


@pytest.mark.parametrize("clue", ["red is blue", "p is q", "p borders red"])
def test_a_colouring_clue_must_name_the_right_things(clue):
    for verb in (pyrunner.solve, pyrunner.explain):
        with pytest.raises(pyrunner.PuzzleError, match=r"must (be one of|both be).*\[names]"):
            verb(load(MAP | {"clues": [clue]}))
