"""Which rule instances an answer breaks."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field

import clingo

from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Literal, Term
from pyrunner.solver.ground.citing import Instance
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.syntax.rulebook import Rulebook

# The names of two rules that no constraint states.
CHOICES = "choices"
BEST = "best"

_MOST_TRIED = 60


def not_best() -> Reason:
    return Reason(
        BEST, gettext("The answer must be a best one: this obeys every other rule, but a better one exists.")
    )


@dataclass(frozen=True)
class Judgement:
    broken: tuple[Reason, ...]
    cost: Mapping[int, int] = field(default_factory=dict)
    """By priority."""

    def is_worse_than(self, cost: Mapping[int, int]) -> bool:
        priorities = sorted({*cost, *self.cost}, reverse=True)
        return [cost.get(each, 0) for each in priorities] < [self.cost.get(each, 0) for each in priorities]


class Judge(Breakable):
    """Where an answer leaves something open, the judge takes the way that breaks the fewest instances."""

    def __init__(self, rulebook: Rulebook, firm: str | None = None) -> None:
        super().__init__(rulebook, ["--models=0"], firm)
        self.sentences = sentences_of(rulebook.program.sources)
        with self.control.backend() as backend:
            backend.add_minimize(
                max(self.objective, default=0) + 1, [(each.broken, 1) for each in self.instances]
            )

    def of_answer(self, atoms: Iterable[Term], unstated: Collection[Term] = ()) -> Judgement:
        """Judge the answer that shows just these atoms, and whichever of the `unstated` it must."""
        chosen = set(atoms)
        if foreign := sorted(map(self.sentences.name, chosen - self.answer_atoms.keys())):
            return Judgement(
                (Reason(CHOICES, gettext("The rules never give {foreign}.", foreign=listing(foreign, "or"))),)
            )
        return self.under(
            {
                Literal((atom,), atom in chosen): literal if atom in chosen else -literal
                for atom, literal in self.answer_atoms.items()
                if atom not in unstated
            }
        )

    def clash(self, answer: Set[Term]) -> tuple[Literal, ...]:
        """A few of its literals that break one instance, whatever the rest are. True ones come first."""
        self.configure(opt_mode="ignore", models=1)
        core: list[int] = []

        def is_enough(literals: Sequence[int]) -> bool:
            return bool(self.solve(literals, on_core=core.extend).unsatisfiable)

        whole, broken = self.just(answer), list[int]()
        self.solve(
            whole,
            lambda model: broken.extend(each.broken for each in self.instances if model.is_true(each.broken)),
        )
        for instance in broken[:_MOST_TRIED]:
            held = [each for each in whole if each > 0]
            if is_enough([-instance, *held]) or is_enough([-instance, *whole]):
                kept = sorted({*core}.intersection(whole), key=lambda each: (each > 0, abs(each)))
                for literal in list(kept) if len(kept) <= _MOST_TRIED else ():
                    if is_enough([-instance, *(each for each in kept if each != literal)]):
                        kept.remove(literal)
                atoms = {literal: atom for atom, literal in self.answer_atoms.items()}
                return tuple(
                    Literal((atoms[abs(each)],), each > 0)
                    for each in sorted(kept, key=lambda each: (each < 0, abs(each)))
                )
        return ()

    def under(self, assumptions: Mapping[Literal, int]) -> Judgement:
        latest: list[tuple[list[Instance], Sequence[clingo.Symbol], dict[int, int]]] = []
        core: list[int] = []

        def keep(model: clingo.Model) -> None:
            broken = [each for each in self.instances if model.is_true(each.broken)]
            cost = {
                priority: cost
                for priority, cost in zip(model.priority, model.cost, strict=True)
                if priority in self.objective
            }
            latest[:] = [(broken, list(model.symbols(atoms=True)) if broken else [], cost)]

        self.solve(list(assumptions.values()), keep, core.extend)
        if not latest:
            involved = listing(
                (
                    self.sentences.name(each.atoms[0], each.holds)
                    for each, literal in assumptions.items()
                    if literal in set(core)
                ),
                most=6,
            )
            text = (
                gettext(
                    "The rules' choices and definitions cannot give an answer with {involved}.",
                    involved=involved,
                )
                if involved
                else gettext("The rules' choices and definitions cannot give this answer.")
            )
            return Judgement((Reason(CHOICES, text),))
        broken, symbols, cost = latest[0]
        values = self.aggregate_values(symbols, broken)
        reasons = (self.citer.reason(each, values.get(each.symbol), is_broken=True) for each in broken)
        return Judgement(tuple({(each, each.values): each for each in reasons}.values()), cost)
