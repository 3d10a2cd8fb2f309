"""What stock clingo says of a program, with no pyrunner code."""

import clingo


def answer_sets(text, options=(), mode="enum", files=()):
    """Each answer set as its shown atoms, all its atoms, and its cost."""
    control = clingo.Control(["0", f"--opt-mode={mode}", *options], logger=lambda *_: None)
    for file in files:
        control.load(str(file))
    control.add(text)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return [
            (
                frozenset(map(str, each.symbols(shown=True))),
                frozenset(map(str, each.symbols(atoms=True))),
                each.cost,
            )
            for each in models
        ]


def best(found):
    least = min((cost for *_, cost in found), default=None)
    return [each for each in found if each[2] == least]


def answers(text, files=()):
    return {shown for shown, *_ in best(answer_sets(text, files=files))}
