"""Which literals a learner would write down, as the program shows it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.statements import uses


def written_literals(reasoner: Reasoner, circuit: Circuit) -> set[int]:
    """The answer's atoms, and their negations. Where atoms compete, a false one is just ruled out.

    If the answer holds choices, whatever only follows from those is left out.
    """
    predicates = {atom: reasoner.names[atom][0].name for atom in range(1, reasoner.answer_count + 1)}
    chosen = {name for atom, name in predicates.items() if reasoner.literals[atom] in reasoner.choices}
    predicates = {atom: name for atom, name in predicates.items() if name in chosen or not chosen}
    sizes = Counter(predicates.values())

    def mostly(atoms: Iterator[int]) -> set[str]:
        counts = Counter(predicates[atom] for atom in set(atoms) if atom in predicates)
        return {name for name, count in counts.items() if 2 * count > sizes[name]}

    competing = mostly(_alternatives(circuit)) | mostly(_with_shown_opposite(reasoner, circuit))
    if counted := mostly(_counted(reasoner, circuit)) - competing:
        competing |= counted - mostly(_with_named_opposite(reasoner, circuit))
    return {*predicates, *(-atom for atom, name in predicates.items() if name not in competing)}


def given_literals(reasoner: Reasoner) -> set[int]:
    """The atoms that the puzzle's data states. A clue in words is no given: it has to be written in."""
    program = reasoner.rulebook.program
    if program.schema.shows is not None:
        return set()
    worded = {each.signature for each in sentences_of(program.sources).all}

    @cache
    def copies_data(constraint: Constraint) -> bool:
        read = [use.signature for use in uses(constraint.statement) if use.is_positive]
        return any(arity > 1 for _, arity in read) and worded.isdisjoint(read)

    return {reasoner.numbers[atom,] for atom in reasoner.given_atoms(copies_data)}


def _alternatives(circuit: Circuit) -> Iterator[int]:
    """The atoms of each set that must have one true, and of which a rule lets no two be true."""
    for each in circuit.inequalities:
        if each.is_choice and len(each.terms) > 2:
            (first, _), (second, _), *_, (last, _) = each.terms
            if all(_exclude_each_other(circuit, first, other) for other in (second, last)):
                yield from (literal for literal, _ in each.terms)


def _exclude_each_other(circuit: Circuit, one: int, other: int) -> bool:
    shared = dict(circuit.uses.get(-one, ())).keys() & dict(circuit.uses.get(-other, ())).keys()
    return any(circuit.inequalities[index].spare < 2 for index in shared)


def _with_shown_opposite(reasoner: Reasoner, circuit: Circuit) -> Iterator[int]:
    """As in(X) and out(X) have, if each is guessed by `not` the other."""
    for atom in range(1, reasoner.answer_count + 1):
        for rule in circuit.defining.get(reasoner.literals[atom], ()):
            if len(rule.body) == 1 and (other := -rule.body[0][0]) > 0 and not rule.is_choice:
                is_mutual = any(
                    each.body == ((-reasoner.literals[atom], 1),) for each in circuit.defining[other]
                )
                if is_mutual and 0 < circuit.node(other) <= reasoner.answer_count:
                    yield atom


def _counted(reasoner: Reasoner, circuit: Circuit) -> Iterator[int]:
    for rule in reasoner.recording.rules:
        if rule.bound is not None:
            yield from (circuit.node(literal) for literal, _ in rule.body)
        if len(rule.head) > 1 and not rule.is_choice:
            yield from map(circuit.node, rule.head)


def _with_named_opposite(reasoner: Reasoner, circuit: Circuit) -> Iterator[int]:
    """As liar(P) has, by the rule for honest(P), or by the sentence "{P} is honest"."""
    sentences = sentences_of(reasoner.rulebook.program.sources)
    for atom in range(1, reasoner.answer_count + 1):
        if sentences.has_own_opposite(reasoner.names[atom][0]):
            yield atom
    for atom in reasoner.terms:
        if len(rules := circuit.defining.get(atom, [])) == 1 and len(body := rules[0].body) == 1:
            is_a_guess = any(
                each == -atom for rule in circuit.defining[abs(body[0][0])] for each, _ in rule.body
            )
            if body[0][0] < 0 and not is_a_guess:
                yield -circuit.node(body[0][0])
