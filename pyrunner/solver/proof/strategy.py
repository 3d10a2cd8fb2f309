"""Finds the easiest next move. What is merely ruled out is told only for a move that needs it."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import starmap
from typing import TYPE_CHECKING

from pyrunner.rules.reports import Effort
from pyrunner.runner.job import job
from pyrunner.solver.proof.board import Board, Plan
from pyrunner.solver.proof.knowledge import CONTRADICTION, Cause, Finding, Inference, Knowledge
from pyrunner.solver.proof.prover import Prover
from pyrunner.solver.proof.tallies import Tallies

if TYPE_CHECKING:
    from pyrunner.solver.proof.techniques import Techniques

# Offers, times the size of the program. Past this, only the newest are compared.
_ENOUGH_COMPARED = 200_000
_LEAST_COMPARED = 20
# Suppositions, times the size of the program. Past this, a short case will do, and later any case.
_ENOUGH_TRIED = 200_000
_SHORT_CASE = 6
_MOST_SHORTENED = 40
_NARROW = 12


class Strategy:
    def __init__(
        self,
        prover: Prover,
        wanted: Collection[int],
        written: Iterable[int] = (),
        givens: Collection[int] = (),
        obvious: Collection[int] = (),
    ) -> None:
        """`wanted` are the literals that make a move. The rules demand `givens`, which are never one."""
        self.prover, self.wanted = prover, set(wanted).difference(givens)
        self.board, self.tallies = Board(prover, written, givens, obvious), Tallies(prover)
        self._lengths: dict[int, float] = {}
        """Of the refutation that each supposition had, when it was last tried."""
        self._start_from_the_board()

    def _start_from_the_board(self) -> None:
        self.known = Knowledge(self.prover.circuit)
        self._traced: dict[tuple[int, Cause], Inference] = {}
        for literal in dict.fromkeys(self.board.literals):
            self.known.learn(literal)
        self.known.follow(self.wanted)

    @cached_property
    def techniques(self) -> "Techniques | None":
        if not self.prover.reasoner.rulebook.program.techniques:
            return None
        from pyrunner.solver.proof.techniques import Techniques

        return Techniques(self.prover.reasoner, self.prover.scopes, self.prover.recursion.blank)

    def move(self, forced: Sequence[int] | None, most: Effort = Effort.NESTED_CASES) -> Plan | None:
        """`forced` holds in every answer. If that is not known yet, no move needs a search."""
        plan = self._next_move(forced, most)
        if plan and self.techniques and any(map(self._is_out_of_date, (*plan.grounds, *plan.steps))):
            self._start_from_the_board()
            self.techniques.look_again()
            return self._next_move(forced, most)
        return plan

    def _is_out_of_date(self, step: Inference) -> bool:
        """Whether it was found moves ago, and may list a way that the board has since ruled out."""
        left_open = step.finding.left_open if step.finding else ()
        return any(
            each in self.known and self.board.shows(each) for atom in left_open for each in (atom, -atom)
        )

    def _next_move(self, forced: Sequence[int] | None, most: Effort) -> Plan | None:
        while CONTRADICTION not in self.known:
            plan = self._by_easy_technique(self.techniques) if self.techniques else self._easiest()
            if not plan or not all(self.board.is_filled(each.literal) for each in plan.grounds):
                plan = self._by_one_clue() or plan
            if plan and not (plan.steps[0].by and plan.steps[0].effort >= Effort.PATTERN):
                return plan
            if not plan and not self.has_moves_left(self.wanted if forced is None else forced):
                break
            if not self.advance(None if plan else forced, min(most, plan.steps[0].effort) if plan else most):
                return plan
        return None

    def has_moves_left(self, forced: Iterable[int]) -> bool:
        return any(
            each in self.wanted and each not in self.known and -each not in self.known for each in forced
        )

    def advance(self, forced: Sequence[int] | None, most: Effort = Effort.NESTED_CASES) -> bool:
        """Take some steps of the easiest sort that there is, and say whether there were any."""
        impossible = [-each for each in forced or () if each not in self.known]
        if forced is not None and not impossible:
            return False
        return any(map(self.take, self._next_steps(impossible, most)))

    def _next_steps(self, impossible: Sequence[int], most: Effort) -> Iterator[Sequence[Inference]]:
        prover, known = self.prover, self.known

        def steps_of(findings: Iterable[Finding]) -> list[Inference]:
            return [step for each in findings if each.effort <= most for step in each.steps]

        yield from (each.steps for each in self._by_technique("easy"))
        yield steps_of(prover.clues.findings(known, self.wanted, Effort.ONE_RULE))
        for level, least in (("medium", Effort.TWO_RULES), ("hard", Effort.CASE)):
            yield from (steps_of([each]) for each in (self._by_technique(level) if least <= most else ()))
        yield steps_of(prover.clues.findings(known, self.wanted))
        if impossible:
            yield steps_of(filter(None, [prover.recursion.plain_finding(known, self.wanted)]))
            yield [each for each in self._shortest_case(impossible) if each.effort <= most]
            if most == Effort.NESTED_CASES:
                yield [self.refute(prover.most_promising(known, self._worth_a_search(impossible)))]

    def refute(self, supposed: int) -> Inference:
        return self.prover.refute(self.known, supposed, self.board.literals)

    def take(self, steps: Iterable[Inference]) -> bool:
        """Says whether any was news."""
        known, is_news = self.known, False
        for step in steps:
            if step.literal in known or (step.literal and -step.literal in known):
                continue
            if step.literal in self.wanted:
                is_news |= step not in (offers := known.offers.setdefault(step.literal, {}))
                offers[step] = None
            else:
                known.learn(step.literal, step)
                is_news = True
        known.follow(self.wanted)
        return is_news

    def play(self, plan: Plan) -> None:
        """Write the move down."""
        for step in plan.steps:
            if step.literal not in self.known:
                self.known.learn(step.literal, step)
        self.known.follow(self.wanted)
        self.board.write(plan, self.wanted)

    def _near(self, widest: float = math.inf) -> Iterator[set[int]]:
        """The atoms near each move, the latest first."""
        return (self.prover.circuit.neighbours(each, widest) for each in reversed(self.board.written))

    # --- Techniques ---

    def _by_technique(self, level: str) -> Iterator[Finding]:
        """Those that give a move come first."""
        for sightings in self.techniques.sightings(level, self.known, True) if self.techniques else ():
            for each in sorted(sightings, key=lambda each: self.wanted.isdisjoint(each.conclusions)):
                if self.techniques and (finding := self.techniques.confirmed(each, self.known)):
                    yield finding

    def _by_easy_technique(self, techniques: "Techniques") -> Plan | None:
        """One that gives a move from what is in plain sight, or else one that names the easiest move."""
        near, known = next(self._near(), set()), self.known
        for sightings in techniques.sightings("easy", known, not known.offers):
            useful = [
                each
                for each in sightings
                if any(c in self.wanted and c not in known for c in each.conclusions)
            ]
            useful.sort(key=lambda each: near.isdisjoint(map(abs, each.conclusions)))
            for each in useful:
                if all(map(self.board.shows, each.premises)) and (
                    finding := techniques.confirmed(each, known)
                ):
                    return self._plan_of(finding)
        plan = self._easiest()
        for sightings in techniques.sightings("easy", known, False) if plan and plan.steps[0].by else ():
            for each in sightings:
                if (
                    plan
                    and plan.steps[0].literal in each.conclusions
                    and (finding := techniques.confirmed(each, known))
                ):
                    named = self._plan_of(finding)
                    return named if named.effort <= plan.effort else plan
        return plan

    def _by_one_clue(self) -> Plan | None:
        """From what is written down, with nothing to rule out first."""
        for each in self.prover.clues.findings(self.board.paper, self.wanted, Effort.ONE_RULE):
            if any(literal in self.wanted and literal not in self.known for literal in each.literals):
                return self._plan_of(each)
        return None

    def _plan_of(self, finding: Finding) -> Plan:
        self.take(each for each in finding.steps if each.literal not in self.wanted)
        moves = [
            each for each in finding.steps if each.literal in self.wanted and each.literal not in self.known
        ]
        return self.board.plan(moves, self.known)

    # --- Suppositions ---

    def _shortest_case(self, impossible: Sequence[int]) -> list[Inference]:
        near, size = (
            set().union(*(each for each, _ in zip(self._near(_NARROW), range(4), strict=False))),
            len(self.known.slack),
        )
        order = sorted(impossible, key=lambda each: 0 if abs(each) in near else self._lengths.get(each, 1))
        steps: list[Inference] = []
        shortest = math.inf
        for count, literal in enumerate(order):
            if count * size > (_ENOUGH_TRIED if shortest <= _SHORT_CASE else 10 * _ENOUGH_TRIED) and steps:
                break
            step = self.prover.probe(self.known, literal)
            self._lengths[literal] = len(step.rules) if step else math.inf
            shortest = min(shortest, self._lengths[literal])
            steps += filter(None, [step])

        def cost(step: Inference) -> tuple[int, ...]:
            unseen = sum(not self.board.shows(each) for each in step.premises)
            # People try out what they would write down, and not its opposite.
            is_backwards = -step.literal not in self.wanted
            return (
                step.effort,
                len(step.rules) + is_backwards + (step.literal not in self.wanted) + unseen // 3,
                step.size,
            )

        count = max(3, min(_MOST_SHORTENED, _ENOUGH_TRIED // size))
        return sorted(self.prover.shortened(self.known, sorted(steps, key=cost)[:count]), key=cost)[:1]

    def _worth_a_search(self, impossible: Sequence[int]) -> Sequence[int]:
        """With totals to compare, each wrong way is tried. Otherwise one search is to give a whole move."""
        if self.tallies.overall:
            apt = [each for each in impossible if each > 0]
        else:
            apt = [each for each in impossible if -each in self.wanted]
        for near in (*self._near(_NARROW), self._tightest_of_all()):
            if found := [each for each in apt if abs(each) in near]:
                return found
        return apt or impossible

    def _open_choices(self, indices: Iterable[int]) -> list[tuple[int, int, list[int]]]:
        """The rules that still need one of some atoms, with the fewest atoms left first."""
        inequalities, known = self.prover.circuit.inequalities, self.known
        choices = (each for each in map(inequalities.__getitem__, indices) if each.is_choice)
        return sorted(
            (len(left := [atom for atom, _ in terms if -atom not in known]), rule, left)
            for terms, _, rule, _ in choices
            if rule is not None and not any(atom in known for atom, _ in terms)
        )

    def _tightest_of_all(self) -> set[int]:
        return {atom for *_, left in self._open_choices(range(len(self.known.slack)))[:1] for atom in left}

    def tightest_choice(self, literal: int) -> int | None:
        """The rule that leaves the fewest open choices, of those that could be met by this atom."""
        choices = self._open_choices(index for index, _ in self.prover.circuit.uses.get(abs(literal), ()))
        return choices[0][1] if choices else None

    # --- Which of the moves on offer ---

    def _easiest(self) -> Plan | None:
        job.check_time()
        known, board = self.known, self.board
        known.offers = {each: causes for each, causes in known.offers.items() if each not in known}
        offers = [(literal, cause) for literal, causes in known.offers.items() for cause in causes]
        if not offers:
            return None
        near = next(self._near(), set())

        def step(literal: int, cause: Cause) -> Inference:
            if isinstance(cause, int) and (literal, cause) not in self._traced:
                self._traced[literal, cause] = known.traced(literal, cause)
            return cause if isinstance(cause, Inference) else self._traced[literal, cause]

        def cost(offer: tuple[int, Cause]) -> tuple[int, ...]:
            last = step(*offer)
            grounds = [each for each in board.grounds([last], known) if not board.is_filled(each.literal)]
            reasons = {(*each.rules, bool(each.refutation)): _length(each) for each in (*grounds, last)}
            return (
                max(each.effort for each in (*grounds, last)),
                sum(reasons.values()),
                abs(last.literal) not in near,
                len(grounds),
                abs(last.literal),
            )

        most = max(_LEAST_COMPARED, _ENOUGH_COMPARED // len(known.slack or [0]))
        by_technique = [each for each in offers if _is_by_technique(each[1])]
        # What clingo found costs searches to compare, so only a few of those are.
        found = [each for each in offers if isinstance(each[1], Inference)][-_LEAST_COMPARED // 4 :]
        plain = [each for each in offers if isinstance(each[1], int)][-most:]
        best = step(*(chosen := min(by_technique or [*plain, *found], key=cost)))
        if best.finding:
            return self._plan_of(best.finding)
        is_defined = isinstance(chosen[1], int) and not best.rules
        alike = (each for each in offers if each[1] == chosen[1] or (is_defined and isinstance(each[1], int)))
        steps = {each.literal: each for each in starmap(step, alike) if _has_same_reason(each, best)}
        return board.plan(list(steps.values()), known)


def _is_by_technique(cause: Cause) -> bool:
    return isinstance(cause, Inference) and bool(cause.finding and cause.finding.technique)


def _has_same_reason(one: Inference, other: Inference) -> bool:
    return one.premises == other.premises and bool(one.rules) == bool(other.rules)


def _length(step: Inference) -> int:
    if step.finding and (step.finding.technique or step.finding.clue):
        return 1
    return max(1, len(step.rules)) if step.effort < Effort.NESTED_CASES else step.size + len(step.rules)
