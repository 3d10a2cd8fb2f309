"""Rows of honest people and liars, who face a way or speak."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from pyrunner.base.text import natural_order
from pyrunner.kinds.document import Origin, Table
from pyrunner.kinds.kind import Data, Kind, Solve
from pyrunner.kinds.liars import reading, rules, wording
from pyrunner.kinds.liars.model import Certainty, LiarsAnswer, Row
from pyrunner.program.program import Atoms, Deduction, Literal, Typed

if TYPE_CHECKING:
    from random import Random


class LiarsKind(Kind[Row, LiarsAnswer]):
    name = "liars"
    keys = reading.KEYS
    main_rules = "liars.lp"
    shows = (("liar", 1),)
    inputs = rules.INPUTS
    vocabulary = ("left", "right", "front")
    about = ((("liar", 1), "person"), (("honest", 1), "person"))
    starter = "liars"
    tells_what_is_certain = True

    def read(self, table: Table, origin: Origin) -> Row:
        return reading.read_keys(table, origin)

    def facts(self, puzzle: Row) -> Iterable[str]:
        return rules.facts(puzzle)

    def addons(self, puzzle: Row) -> list[str]:
        return ["speech.lp"] if puzzle.statements else []

    def answers(self, puzzle: Row, answer_sets: Iterable[Atoms]) -> list[LiarsAnswer]:
        people = rules.atoms_of(puzzle)
        answers = [
            LiarsAnswer(
                liars=tuple(person for atom, person in people.items() if atom in chosen),
                honest=tuple(person for atom, person in people.items() if atom not in chosen),
                other_atoms=tuple(sorted(chosen.difference(people), key=natural_order)),
            )
            for chosen in map(set, answer_sets)
        ]
        return sorted(answers, key=lambda answer: (answer.liars, answer.other_atoms))

    def headline(self, puzzle: Row, answer: LiarsAnswer) -> str:
        return wording.headline(answer)

    def details(self, puzzle: Row, answer: LiarsAnswer) -> Sequence[str]:
        return wording.details(puzzle, answer)

    def picture(self, puzzle: Row, answer: LiarsAnswer | None) -> str:
        from pyrunner.kinds.liars import picture

        return picture.draw(puzzle, answer)

    def certainty(self, puzzle: Row, agreed: Mapping[str, bool | None]) -> Certainty:
        # An atom that was never grounded is false in every answer.
        lies = {person: agreed.get(atom, False) for atom, person in rules.atoms_of(puzzle).items()}
        liars, honest, open_ = (
            tuple(person for person in puzzle.people if lies[person] is value)
            for value in (True, False, None)
        )
        return Certainty(liars, honest, open_)

    def read_typed(self, puzzle: Row, text: str, is_whole: bool) -> Typed:
        from pyrunner.kinds.liars import tutoring

        return tutoring.read_typed(puzzle, text, is_whole)

    def state(self, puzzle: Row, literals: Sequence[Literal]) -> str:
        from pyrunner.kinds.liars import tutoring

        return tutoring.state(puzzle, literals)

    def word_step(self, puzzle: Row, deduction: Deduction) -> str | None:
        from pyrunner.kinds.liars import tutoring

        return tutoring.word_step(puzzle, deduction)

    usual_story = " ".join([*wording.STORIES.values(), "Who lies?"])
    sizes = range(2, 101)
    usual_size = 5
    levels = (1, 3)

    def generate(self, rng: "Random", size: int, clues: str | None, solve: Solve) -> Iterable[Data]:
        from pyrunner.kinds.liars.generator import generate

        return generate(rng, size, clues or "faces", solve)

    def trials(self) -> Iterable[Data]:
        from pyrunner.kinds.liars.generator import trials

        return trials()

    def describe(self, puzzle: Row) -> str:
        return wording.describe(puzzle)
