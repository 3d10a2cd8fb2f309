"""Random programs in every style of the language, one statement to a line."""

from typing import NamedTuple

GROUND = ["a", "b", "c", "-a", "p(1)", "p(2)", "q(1)", "q(2)", "-p(1)"]
OPEN = ["p(X)", "q(X)", "-p(X)"]
HEADER = "#theory t { term { }; &th/0 : term, body }. d(1..2)."


class Line(NamedTuple):
    text: str
    relaxed: str | None = None
    """What is left of a constraint that is switched off. None for any other statement."""


def _line(rng):
    def atom(pool=GROUND):
        return rng.choice(pool)

    def literal(pool=GROUND):
        return rng.choice(["", "", "", "not ", "not ", "not not "]) + atom(pool)

    def comparison():
        return rng.choice(["<", "<=", "=", "!=", ">", ">="])

    def aggregate():
        weights = "; ".join(
            f"{rng.randint(-1, 3)}, {index} : {literal()}" for index in range(rng.randint(1, 3))
        )
        function = rng.choice(["#sum", "#sum", "#min", "#max"])
        return rng.choice(
            [
                f"#count {{ X : {atom(OPEN)} }} {comparison()} {rng.randint(0, 2)}",
                f"{function} {{ {weights} }} {comparison()} {rng.randint(0, 3)}",
                f"{rng.randint(0, 2)} {{ {literal()}; {literal()} }} {rng.randint(1, 2)}",
                f"{literal(OPEN)} : d(X)",
                f"&th {{ X : {atom(OPEN)} }}",
            ]
        )

    def body(least=0):
        parts = [rng.choice([literal, literal, literal, aggregate])() for _ in range(rng.randint(least, 2))]
        return "; ".join(parts) or "d(1)"

    def weight():
        return f"{rng.randint(-2, 2)}@{rng.randint(0, 1)}"

    def bounded():
        inside, condition = f"{atom()}; {atom(OPEN)} : d(X)", body()
        return Line(
            f"{rng.randint(0, 2)} {{ {inside} }} {rng.randint(1, 2)} :- {condition}.",
            f"{{ {inside} }} :- {condition}.",
        )

    def weighed():
        one, other = atom(), atom()
        return Line(
            f"#sum {{ 1 : {one}; 2 : {other} }} {comparison()} {rng.randint(0, 3)}.", f"{{ {one}; {other} }}."
        )

    def denies_itself():
        head = atom([*GROUND, "f"])
        return Line(f"{head} :- {body(1)}; not {head}.", "")

    pair = f"{atom(OPEN)}, {atom(OPEN).replace('X', 'Y')}"
    styles = [
        *[lambda: Line(f"{{ {atom()}; {atom()} }} :- {body()}.")] * 3,
        *[lambda: Line(f"{{ {atom(OPEN)} }} :- d(X).")] * 3,
        *[lambda: Line(f"{atom()} :- {body(1)}.")] * 4,
        *[lambda: Line(f":- {body(1)}.", "")] * 2,
        bounded,
        weighed,
        denies_itself,
        lambda: Line(f"{atom()}."),
        lambda: Line(f"{atom(OPEN)} :- d(X), {literal(OPEN)}."),
        lambda: Line("p(X) :- d(X), not q(X). q(X) :- d(X), not p(X)."),
        lambda: Line(f"{atom()}; {atom()} :- {body()}."),
        lambda: Line(f"{atom(OPEN)} : d(X); {literal()} :- {body()}."),
        lambda: Line(f"X {comparison()} Y :- {pair}.", ""),
        lambda: Line(f"X < Y; not {atom()} :- {pair}.", ""),
        lambda: Line(f"{rng.choice(['not', 'not not'])} {atom()} :- {body()}.", ""),
        lambda: Line(f"not {atom(OPEN)} : d(X).", ""),
        lambda: Line(f":- p({rng.choice(['1; 2', '1..2'])}), {literal()}.", ""),
        lambda: Line(f"#edge (X, 3 - X) : {atom(OPEN)}.", ""),
        lambda: Line(f"#edge ({rng.choice(['1, 2', '2, 1', '1, 1'])}) : {literal()}.", ""),
        lambda: Line(f"#external {atom()}. [{rng.choice(['free', 'true', 'false'])}]"),
        lambda: Line(f"#minimize {{ {weight()}, {atom()} : {literal([*GROUND, 'd(1)'])} }}."),
    ]
    return rng.choice(styles)()


def program(rng):
    shows = ["#show a/0.", "#show b/0.", "#show -a/0.", "#show p/1.", "#show -p/1.", "#show t(X) : q(X)."]
    chosen = ["#show.", *rng.sample(shows, rng.randint(1, 5))] if rng.random() < 0.5 else []
    return [Line(HEADER), *(_line(rng) for _ in range(rng.randint(2, 7))), Line(" ".join(chosen))]


def text_of(lines, kept=None):
    """With `kept`, only the constraints on those lines are in force."""
    return "\n".join(
        line.text if kept is None or number in kept or line.relaxed is None else line.relaxed
        for number, line in enumerate(lines, 1)
    )
