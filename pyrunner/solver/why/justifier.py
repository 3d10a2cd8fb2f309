"""Picks a reason for each claim, so that none rests on itself.

A claim is first given only its most promising way. If that leads round in a circle, its predicate gets all
its ways. What is still a circle then has no support from outside, or is a choice that is made with `not`.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from pyrunner.language.patterns import regex
from pyrunner.rules.causes import By, Justification, Use
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Literal, Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.why.catalogue import Catalogue
from pyrunner.solver.why.parts import Known, as_literal
from pyrunner.solver.why.supports import Support, Supports, Way
from pyrunner.solver.why.world import Claim, World, signature_of

# The reasons of an atom that was never made can go on for ever, as with `p(X) :- p(X + 1)`.
_MOST_UNMADE = 3000
_DEEPEST_UNMADE = 40
_NEGATIVE = regex(r"[(,]-\d")
_FALSE_BY: Sequence[By] = ("not_chosen", "external", "minimal", "blocked")


class Justifier:
    def __init__(self, catalogue: Catalogue, world: World, typed: Collection[Claim] = ()) -> None:
        """A `typed` claim needs no reason."""
        self._supports, self._world, self._typed = Supports(catalogue, world), world, typed
        self._table: dict[Claim, Justification] = {}
        self._open: dict[Claim, Support] = {}
        self._waiting: dict[Claim, dict[Claim, None]] = defaultdict(dict)
        self._wide: set[Claim] = set()
        self._wide_predicates: set[tuple[Signature, bool]] = set()
        self._unmade = 0

    def table(self, roots: Sequence[Claim]) -> dict[Literal, Justification]:
        """The roots and all that they rest on, each after what it needs."""
        self._explore(roots)
        goals = list(roots)
        while goals:
            if (goal := goals.pop()) not in self._table:
                path, circle = _first_circle(goal, self._pending)
                goals += goal, *path
                self._break(circle)
        found = {each.literal: each for each in self._table.values()}
        wanted = set(map(as_literal, roots))
        for each in reversed(found.values()):
            wanted.update(each.needs if each.literal in wanted else ())
        return {literal: each for literal, each in found.items() if literal in wanted}

    def _known(self, claim: Claim, _is_lack: bool = False) -> bool:
        return claim in self._table

    def _pending(self, claim: Claim) -> list[Claim]:
        return [each for each in self._open[claim].needs if each not in self._table]

    def _explore(self, claims: Iterable[Claim], again: bool = False) -> None:
        waiting: deque[tuple[Claim, Claim | None]] = deque((claim, None) for claim in claims)
        met = []
        while waiting:
            job.check_time()
            claim, reader = waiting.popleft()
            if claim in self._table or (claim in self._open and (reader or not again)):
                continue
            if claim in self._typed:
                self._table[claim] = Justification(as_literal(claim), "typed")
            elif reader and self._is_endless(claim, reader):
                self._table[claim] = Justification(as_literal(claim), "blocked", is_settled=True, is_cut=True)
            else:
                if is_wide := (signature_of(claim[0]), claim[1]) in self._wide_predicates:
                    self._wide.add(claim)
                self._open[claim] = support = self._supports.of(claim, is_wide)
                for need in support.needs:
                    self._waiting[need][claim] = None
                    waiting.append((need, claim))
                met.append(claim)
        self._settle(reversed(met))

    def _is_endless(self, claim: Claim, reader: Claim) -> bool:
        if claim[1] or reader[1] or self._world.made(claim[0]) or self._world.made(reader[0]):
            return False
        self._unmade += 1
        is_sinking = signature_of(claim[0]) == signature_of(reader[0]) and all(
            _NEGATIVE.search(each) for each, _ in (claim, reader)
        )
        return (
            is_sinking
            or self._unmade > _MOST_UNMADE
            or claim[0].count("(") > max(_DEEPEST_UNMADE, reader[0].count("("))
        )

    def _settle(self, claims: Iterable[Claim]) -> None:
        """Round by round, so that the shortest reason is found first."""
        due = dict.fromkeys(claims)
        while due:
            job.check_time()
            woken: dict[Claim, None] = {}
            for claim in due:
                if claim in self._open and (ways := self._open[claim].chosen(self._known)) is not None:
                    woken |= self._record(claim, self._justification(claim, ways, self._known))
            due = woken

    def _record(self, claim: Claim, justification: Justification) -> dict[Claim, None]:
        """Gives the claims that were waiting for it."""
        del self._open[claim]
        self._table[claim] = justification
        return self._waiting.pop(claim, {})

    def _justification(self, claim: Claim, ways: Sequence[Way], known: Known) -> Justification:
        kinds = {way.by for way in ways}
        by: By = ways[0].by if claim[1] else next((each for each in _FALSE_BY if each in kinds), "no_rule")
        uses = [way.use(claim[0], known) for way in ways]
        if by == "blocked" and len(ways) > 1:
            first, second = sorted(range(len(ways)), key=lambda index: ways[index].distance)[:2]
            if ways[first].distance < ways[second].distance:
                uses[first] = uses[first]._replace(is_nearest=True)
        return Justification(as_literal(claim), by, tuple(uses), self._world.is_settled(claim))

    def _break(self, circle: Sequence[Claim]) -> None:
        """Nothing in the circle waits for a claim outside it."""
        if narrow := [each for each in circle if each not in self._wide]:
            self._wide_predicates.update((signature_of(atom), is_true) for atom, is_true in narrow)
            self._explore(narrow, again=True)
        elif unfounded := self._unfounded([each for each in circle if not each[1]]):
            self._record_loop(unfounded)
        else:
            self._guess(circle)

    def _unfounded(self, false: Sequence[Claim]) -> dict[Claim, list[Way]]:
        """The atoms whose every rule is stopped, or needs one of these same atoms."""
        left = set(false)

        def known(claim: Claim, is_lack: bool) -> bool:
            return claim in self._table or (is_lack and claim in left)

        due = list(false)
        while due:
            if (claim := due.pop()) in left and self._open[claim].chosen(known) is None:
                left.remove(claim)
                due += self._waiting[claim]
        return {
            claim: [_first_given(slot, self._known, known) for slot in self._open[claim].slots]
            for claim in false
            if claim in left
        }

    def _record_loop(self, unfounded: Mapping[Claim, list[Way]]) -> None:
        def within(claim: Claim) -> list[Claim]:
            ways = (way for way in unfounded[claim] if not way.is_given(self._known))
            return [need for way in ways for need in way.needs if need in unfounded]

        circle = set(_first_circle(next(iter(unfounded)), within)[1])

        def known(claim: Claim, is_lack: bool) -> bool:
            return claim in self._table or (is_lack and claim in circle)

        members = [each for each in unfounded if each in circle]
        inside = set(map(as_literal, members))
        uses = tuple(
            _without(way.use(claim[0], known), inside) for claim in members for way in unfounded[claim]
        )
        atoms = tuple(in_order(Term(atom) for atom, _ in members))
        woken: dict[Claim, None] = {}
        for claim in members:
            woken |= self._record(
                claim,
                Justification(as_literal(claim), "loop", uses, self._world.is_settled(claim), circle=atoms),
            )
        self._settle(woken)

    def _guess(self, circle: Sequence[Claim]) -> None:
        """A false atom can be taken as false. A true one needs a way that leans on no positive literal."""

        def with_lacks(claim: Claim, is_lack: bool) -> bool:
            return claim in self._table or is_lack

        def leans(way: Way) -> int:
            return sum(each.given(self._known) is None for each in way.outcomes if each.is_positive)

        if false := [each for each in circle if not each[1]]:
            claim = next((each for each in false if self._open[each].chosen(with_lacks) is None), false[0])
            ways = [_first_given(slot, self._known, lambda *_: True) for slot in self._open[claim].slots]
        else:
            options = (
                (each, way)
                for each in circle
                for way in (*self._open[each].spare, *self._open[each].slots[0])
            )
            if not (
                best := min(
                    options,
                    key=lambda each: (leans(each[1]), not each[1].is_given(self._known)),
                    default=None,
                )
            ):
                raise RuntimeError(f"no rule gives {circle[0][0]}, which is true")
            claim, ways = best[0], [best[1]]
        found = self._justification(claim, ways, self._known)
        if ways[0] in self._open[claim].spare and ways[0].instance.head == "disjunction":
            found = found._replace(is_saturated=True)
        if not all(way.is_given(self._known) for way in ways):
            found = found._replace(by="choice" if claim[1] else "not_chosen", is_guess=True)
        self._settle(self._record(claim, found))


def _first_given(slot: Sequence[Way], *knowns: Known) -> Way:
    return next(way for known in knowns for way in slot if way.is_given(known))


def _without(use: Use, literals: Collection[Literal]) -> Use:
    kept = (
        each._replace(needs=tuple(need for need in each.needs if need not in literals))
        for each in use.conditions
    )
    return use._replace(conditions=tuple(kept))


def _first_circle(start: Claim, after: Callable[[Claim], Iterable[Claim]]) -> tuple[list[Claim], list[Claim]]:
    """The way to a strongly connected component that leads nowhere else, and that component."""
    order, lowest, path = {start: 0}, {start: 0}, [(start, iter(after(start)))]
    while True:
        claim, rest = path[-1]
        for other in rest:
            if other not in order:
                order[other] = lowest[other] = len(order)
                path.append((other, iter(after(other))))
                break
            lowest[claim] = min(lowest[claim], order[other])
        else:
            if lowest[claim] == order[claim]:
                return [each for each, _ in path], list(order)[order[claim] :]
            path.pop()
            lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[claim])
