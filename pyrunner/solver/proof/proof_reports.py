"""Turns a proof into the plain data that the caller puts into words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from pyrunner.rules.deductions import Deduction, Settling
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms, Literal
from pyrunner.solver.proof.board import Plan
from pyrunner.solver.proof.judge import BEST
from pyrunner.solver.proof.knowledge import CONTRADICTION, Inference
from pyrunner.solver.proof.places import Values
from pyrunner.solver.proof.strategy import Strategy

# A rule about more atoms than this is about no one place.
_MOST_LOOKED_AT = 100
_LARGEST_CONE = 1500


class Teller:
    def __init__(self, strategy: Strategy, written: Collection[int]) -> None:
        """`written` are the literals that a learner would write down."""
        self._strategy, self._written = strategy, written
        self._prover, self._reasoner = strategy.prover, strategy.prover.reasoner
        self._told: dict[tuple[Inference, ...], Deduction] = {}
        self._about, self._atoms_read_by = cache(self._looked_at_by), cache(self._atoms_in)

    def settling(self, plan: Plan) -> Settling:
        board, focus = self._strategy.board, self._strategy.tightest_choice(plan.steps[0].literal)
        told = {*plan.grounds, *plan.steps}
        values = self._prover.places.values_in([*board.givens, *board.literals])

        def for_a_move(batch: Sequence[Inference]) -> Deduction:
            step, places = batch[0], self._prover.places
            is_plain = not (step.finding or step.refutation)
            is_at_sight = is_plain and all(board.is_at_sight(each.literal) for each in batch)
            # A step may have been found long ago. It is told as the board stands now.
            is_timeless = (step.finding and step.finding.technique) or self._prover.is_a_search(step)
            recalled = {} if is_timeless else values | places.values_in(step.premises)
            deduction = self._made(batch, recalled) if recalled else self._deduction(batch)
            if not is_at_sight:  # That is told only later, with the first step that rests on it.
                values.update(places.values_in(each.literal for each in batch))
            if deduction.is_a_search and not deduction.leans_on:
                nearest = self._strategy.tallies.nearest([*board.literals, -step.literal])
                premises = self._reasoner.named(board.literals) if nearest else ()
                return deduction._replace(nearest=nearest, premises=(*deduction.premises, *premises))
            return deduction._replace(is_at_sight=is_at_sight)

        grounds = tuple(map(for_a_move, _batches(plan.grounds)))
        return Settling(
            for_a_move(plan.steps),
            grounds,
            tuple(self.deductions(each for each in plan.proof if each not in told)),
            None if focus is None else self._reasoner.cited(focus),
        )

    def closing(self, literals: list[int]) -> Settling:
        """The rest of the answer, which no one would write down first."""
        board = self._strategy.board
        proof = board.grounds(
            [Inference(CONTRADICTION, (), literals)], self._strategy.known, is_to_tell=False
        )
        named = self._reasoner.named(literals)
        return Settling(Deduction(named, (), named), unsaid=tuple(self.deductions(proof)))

    def deductions(self, steps: Iterable[Inference]) -> Iterator[Deduction]:
        return map(self._deduction, _batches(steps))

    def _deduction(self, batch: Sequence[Inference]) -> Deduction:
        if (key := tuple(batch)) not in self._told:
            self._told[key] = self._made(batch, {})
        return self._told[key]

    def _case(self, step: Inference, values: Values) -> Iterator[Deduction]:
        places = self._prover.places
        values = {**values, **places.values_in([-step.literal])}
        for batch in _batches(step.refutation):
            yield self._made(batch, values) if values else self._deduction(batch)
            values |= places.values_in(each.literal for each in batch)

    def _made(self, batch: Sequence[Inference], values: Values) -> Deduction:
        step, reasoner, tallies = batch[0], self._reasoner, self._strategy.tallies
        finding, is_a_search = step.finding, self._prover.is_a_search(step)
        quoted = self._quoted(step)
        by = step.by if len(step.rules) == 1 else None
        is_by_best = len(reasoner.instances) in step.rules
        excess = by.excess if by and not is_by_best else 0  # An objective is no count of things.
        own = [each for each in quoted if each in finding.clue] if finding and finding.clue else quoted
        is_direct = not (step.refutation or is_a_search or (finding and finding.technique))
        known = list(step.premises)
        if is_direct and len(own) == 1:
            known += (each for each in tallies.counted(own[0], values) if each not in known)
        givens = tallies.givens(quoted if is_direct else [])
        if is_direct and len(own) == 1 and not givens:
            # Facts are never premises, but a reader needs them all the same.
            givens = self._prover.places.given_among(self._atoms_read_by(tuple(own)))
        return Deduction(
            conclusions=reasoner.named(each.literal for each in batch if each.literal != CONTRADICTION),
            cited=tuple(map(reasoner.cited, quoted)),
            premises=reasoner.named(step.premises),
            aside=tuple(reasoner.cited(each) for each in step.rules if each not in quoted),
            givens=tuple(Literal((each,), True) for each in givens),
            about=finding.about if finding and finding.technique else self._about(tuple(own)),
            refutation=tuple(self.deductions(step.refutation) if is_a_search else self._case(step, values)),
            technique=finding.technique if finding else None,
            effort=step.effort,
            is_written=all(each.literal in self._written for each in batch),
            is_filled=bool(by and step.literal and self._prover.places.is_one(by)),
            is_last_choice=bool(by and by.is_choice and max(by.terms)[0] <= reasoner.answer_count),
            is_a_search=is_a_search,
            leans_on=finding.leans_on if finding else BEST if is_a_search and is_by_best else "",
            excess=excess,
            tally=tallies.tally(batch, known, own[0], excess) if is_direct and len(own) == 1 else None,
            working=tallies.working(own) if is_direct else (),
            cut_off=self._prover.recursion.cut_off(step) if is_direct else (),
            in_short=self._prover.places.in_short(known, values),
        )

    def _quoted(self, step: Inference) -> list[int]:
        finding = step.finding
        is_by_cases = bool(step.refutation) and step.effort > Effort.PATTERN
        if is_by_cases or step.is_searched or (finding and finding.technique):
            return []
        if finding and finding.clue:
            return [
                each
                for each in step.rules
                if each in finding.clue or each not in self._prover.clues.of_places
            ]
        return list(step.rules)

    def _atoms_in(self, rules: tuple[int, ...]) -> list[int]:
        scopes = self._prover.scopes
        return scopes.atoms_in(scopes.cone(rules, _LARGEST_CONE))

    def _looked_at_by(self, rules: tuple[int, ...]) -> Atoms:
        reasoner, atoms = self._reasoner, self._atoms_read_by(rules)
        instances = (reasoner.instances[each] for each in rules if each < len(reasoner.instances))
        return (
            *dict.fromkeys(fact for each in instances for fact in reasoner.citer.facts(each)),
            *(reasoner.names[each][0] for each in (atoms if len(atoms) <= _MOST_LOOKED_AT else ())),
        )


def _batches(steps: Iterable[Inference]) -> Iterator[list[Inference]]:
    """Neighbouring steps with the very same reasons are told as one."""
    batch: list[Inference] = []
    for step in steps:
        if batch and not _goes_with(batch[-1], step):
            yield batch
            batch = []
        batch.append(step)
    if batch:
        yield batch


def _goes_with(one: Inference, other: Inference) -> bool:
    if one.finding or other.finding:
        return one.finding is other.finding
    is_simple = (
        not (one.refutation or other.refutation or other.is_searched) and other.literal != CONTRADICTION
    )
    return is_simple and one.rules == other.rules and one.premises == other.premises and one.by == other.by
