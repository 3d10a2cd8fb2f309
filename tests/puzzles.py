"""Puzzles for tests: builders, and Hypothesis strategies."""

import json
import os
import sys

from hypothesis import strategies as st

import pyrunner

# How many random cases the slowest property tests try.
SEEDS = int(os.environ.get("PYRUNNER_SEEDS", "120"))
NEWSPAPER_ROUTE = "1 9 8 12 13 14 23 22 25 15 16 6 5 17 18 4 3 19 20"
NAMES = ["a", "A", "7", "007", "not", "Old Mill", "橋", 'say "hi"', "x\\y", "2147483648"]
TOO_DEEP = "p(" + "1+" * 500_000 + "1)."
# Wine ends only the thread whose stack overflowed, which leaves the process to the time limit.
OVERFLOW_HANGS = sys.platform == "win32" and "WINEPREFIX" in os.environ


def load(data):
    return pyrunner.load(pyrunner.Text(json.dumps(data), "puzzle.json"))


def rules(text, name="mine.lp"):
    return pyrunner.Text(text, name)


def maze(passages, start=1, goal=None, **keys):
    """Passages written "1-2 2>3 3-4:5", where > is one-way and :5 is five coins."""
    listed = []
    for word in passages.split():
        ends, _, coins = word.partition(":")
        a, b = ends.replace(">", "-").split("-")
        listed.append({"from": a, "to": b, "one_way": ">" in ends, "items": {"coin": int(coins or 0)}})
    goal = listed[-1]["to"] if goal is None else goal
    return {"kind": "maze", "start": start, "goal": goal, "passages": listed, "items": {"coin": "?"}, **keys}


def row(faces):
    """People A, B, C ... facing the ways written "<", ">" and "v"; "." faces no way."""
    people = [chr(ord("A") + index) for index in range(len(faces))]
    ways = {"<": "left", ">": "right", "v": "front"}
    facing = {person: ways[mark] for person, mark in zip(people, faces, strict=True) if mark in ways}
    return {"kind": "liars", "people": people, "faces": facing}


@st.composite
def mazes(draw, plain=False):
    """Small mazes with every feature, or with only what the newspaper's has."""
    rng = draw(st.randoms(use_true_random=True))
    names = rng.sample(NAMES, rng.randint(2, 6))

    def amounts():
        return {item: rng.randint(0, 3) for item in ("coin", "案山子") if rng.random() < 0.5}

    passages = []
    for _ in range(rng.randint(1, 11)):
        a, b = rng.sample(names, 2)
        passages.append(
            {"from": a, "to": b, "items": amounts(), "one_way": not plain and rng.random() < 0.25}
        )
    used = sorted({passage[end] for passage in passages for end in ("from", "to")})
    start, goal = rng.sample(used, 2)
    data = {"kind": "maze", "start": start, "goal": goal, "passages": passages}
    data["junctions"] = {name: {"items": amounts()} for name in used if rng.random() < 0.3}
    asks = ["?", "?", rng.randint(0, 5)]
    if not plain:
        asks += [
            "?",
            f"{rng.randint(0, 3)}..{rng.randint(3, 7)}",
            f"{rng.randint(1, 4)}..",
            f"..{rng.randint(1, 6)}",
        ]
    data["items"] = {item: rng.choice(asks) for item in ("coin", "案山子", "steps")}
    if not plain:
        if rng.random() < 0.4:
            data["goal"] = start
        if rng.random() < 0.3:
            data["items"][rng.choice(list(data["items"]))] = rng.choice(["most", "fewest"])
        if rng.random() < 0.3:
            data["visit"] = rng.choice(["all", rng.sample(used, 1), rng.sample(used, 2)])
    return data


def _claim(rng, people, speaker, depth):
    """A sentence, and a function from the set of liars to its truth."""
    person = rng.choice(people)
    lying = rng.random() < 0.5
    role = rng.choice(
        ["a liar", "a knave", "lying"] if lying else ["honest", "a knight", "telling the truth"]
    )
    form = rng.randrange(11 if depth else 5)
    if form == 0:
        return f"{person} is {role}", lambda liars: (person in liars) == lying
    if form == 1:
        return f"I am not {role}", lambda liars: (speaker in liars) != lying
    if form in (2, 3):
        group = people if form == 2 or len(people) < 2 else rng.sample(people, rng.randint(2, len(people)))
        of = "us" if group is people else f"{', '.join(group[:-1])} and {group[-1]}"
        number = rng.randint(0, 3)
        word = rng.choice([str(number), ["zero", "one", "two", "three"][number]])
        quantity, test = rng.choice(
            [
                (f"exactly {word}", lambda count: count == number),
                (f"at least {word}", lambda count: count >= number),
                (f"At Most {word}", lambda count: count <= number),
                ("all", lambda count: count == len(group)),
                ("none", lambda count: count == 0),
            ]
        )
        words = f"{quantity} of {of} are {'liars' if lying else 'knights'}"
        return words, lambda liars: test(sum((each in liars) == lying for each in group))
    if form == 4:
        other = rng.choice(people)
        words = f"{person} and {other} are {'the same' if lying else 'different'}"
        return words, lambda liars: ((person in liars) == (other in liars)) == lying
    (a, is_a), (b, is_b) = (_claim(rng, people, speaker, depth - 1) for _ in range(2))
    return [
        (f"not ({a})", lambda liars: not is_a(liars)),
        (f"({a}) and ({b})", lambda liars: is_a(liars) and is_b(liars)),
        (f"({a}) or ({b})", lambda liars: is_a(liars) or is_b(liars)),
        (f"if {a} then ({b})", lambda liars: not is_a(liars) or is_b(liars)),
        (f"({a}) if and only if ({b})", lambda liars: is_a(liars) == is_b(liars)),
        (f"{person} would say that {a}", lambda liars: is_a(liars) != (person in liars)),
    ][form - 5]


@st.composite
def rows(draw, speaking=True):
    """A row's data, and its claims as the exhaustive search takes them."""
    rng = draw(st.randoms(use_true_random=True))
    people = rng.sample(["A", "b", "Mary Ann", "Mary", "太郎", "2", "All", "liar", "not"], rng.randint(1, 6))
    share = rng.choice([0, 0.4]) if speaking else rng.choice([0.7, 1])
    faces = {person: rng.choice(["left", "right", "front"]) for person in people if rng.random() < share}
    says, claims = {}, []
    for speaker in people * speaking:
        for _ in range(rng.choice([0, 1, 1, 1, 2])):
            words, is_true = _claim(rng, people, speaker, rng.randint(0, 2))
            says.setdefault(speaker, []).append(words)
            claims.append((speaker, is_true))
    return {"kind": "liars", "people": people, "faces": faces, "says": says}, claims
