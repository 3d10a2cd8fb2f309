"""What could make an atom true, and what stands in the way of a false one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from pyrunner.language.messages import gettext
from pyrunner.rules.causes import By, Condition, RuleInstance, Use
from pyrunner.rules.terms import Term
from pyrunner.solver.why.aggregates import Aggregate
from pyrunner.solver.why.catalogue import Catalogue
from pyrunner.solver.why.joins import Join
from pyrunner.solver.why.open_rules import OpenHead, OpenRule
from pyrunner.solver.why.parts import AtomPart, Known, Outcome, Part, Range
from pyrunner.solver.why.patterns import ANY, Binding, matched, taken_apart, value_of
from pyrunner.solver.why.world import Claim, World, signature_of

_WAYS_COMPARED = 20
_MOST_DEAD_ENDS = 200
_FEW_DEAD_ENDS = 5
_EXTERNALS: dict[tuple[str, bool], By] = {
    ("true", True): "fact",
    ("free", True): "choice",
    ("free", False): "not_chosen",
}


@dataclass(eq=False)
class Way:
    """A rule instance, with outcomes that together make it fire, or keep it from firing."""

    by: By
    instance: RuleInstance
    outcomes: Sequence[Outcome] = ()
    also_lacks: Sequence[Outcome] = ()
    distance: tuple[int, int] = (0, 0)
    """From firing: first by the parts that fail, and then by those that hold."""

    @property
    def needs(self) -> Iterator[Claim]:
        return (claim for each in self.outcomes for claim in each.needs)

    def is_given(self, known: Known) -> bool:
        return all(each.given(known) is not None for each in self.outcomes)

    def use(self, atom: str, known: Known) -> Use:
        conditions = tuple(each.told(known) for each in self.outcomes)
        return Use(Term(atom), self.instance, conditions, tuple(each.condition for each in self.also_lacks))


@dataclass(eq=False)
class Support:
    """A claim has its reason once one way in each slot has. A false atom has a slot for each instance."""

    slots: list[list[Way]]
    spare: list[Way] = field(default_factory=list)
    """Disjunctions with another true head, which count only if nothing else does."""

    @property
    def needs(self) -> list[Claim]:
        return list(dict.fromkeys(claim for slot in self.slots for way in slot for claim in way.needs))

    def chosen(self, known: Known) -> list[Way] | None:
        ways = []
        for slot in self.slots:
            if not (way := next((each for each in slot if each.is_given(known)), None)):
                return None
            ways.append(way)
        return ways


class Supports:
    def __init__(self, catalogue: Catalogue, world: World) -> None:
        self._catalogue, self._world = catalogue, world

    def of(self, claim: Claim, is_wide: bool) -> Support:
        """Unless it `is_wide`, each slot holds only its most promising way."""
        atom, is_true = claim
        support = self._of_true(atom, is_wide) if is_true else self._of_false(atom)
        return support if is_wide else Support([slot[:1] for slot in support.slots], support.spare)

    def _matches(self, atom: str) -> Iterator[tuple[OpenRule, OpenHead, World, Binding]]:
        for rule in self._catalogue.giving(atom):
            for head in rule.heads:
                binding = matched(head.pattern, atom, {})
                if binding is None or any(each.hopeless(self._world, binding) for each in head.ranges):
                    continue
                if theory_atom := rule.scope.theory_atom:
                    span = rule.span.file.span(theory_atom)
                    cause = gettext(
                        "{atom} depends on a theory atom, whose reasons are not in the rules.", atom=atom
                    )
                    raise span.file.source.error(
                        span.start, span.end, cause, gettext("Ask about another atom.")
                    )
                yield from ((rule, head, *start) for start in rule.starts(self._world, binding))

    def _of_true(self, atom: str, is_wide: bool) -> Support:
        if self._world.is_settled((atom, True)) and (fact := self._catalogue.fact(atom)):
            return Support([[Way("fact", fact)]])
        ways, spare = list[Way](), list[Way]()
        for rule, head, world, start in self._matches(atom):
            firing = _firing(atom, rule, head, world, start)
            for binding, way in firing if is_wide else islice(firing, _WAYS_COMPARED):
                is_spare = _rivals(atom, rule, world, binding) or (
                    rule.head == "external" and not _is_external(atom, world)
                )
                (spare if is_spare else ways).append(way)
        ways.sort(key=lambda way: (way.by != "fact", way.by == "choice", *self._burden(atom, way)))
        return Support([ways], spare)

    def _burden(self, atom: str, way: Way) -> tuple[bool, bool]:
        """Best is what the grounder knew, and worst what leads back to the same predicate."""
        needs, signature = list(way.needs), signature_of(atom)
        return not all(map(self._world.is_settled, needs)), any(
            signature_of(each) == signature for each, _ in needs
        )

    def _of_false(self, atom: str) -> Support:
        slots: list[list[Way]] = []
        for rule, head, world, start in self._matches(atom):
            dead_ends: list[Binding] = []
            found = head.join.bindings(world, start, dead_ends=dead_ends)
            live = [each for each in found if _gives(head, each, atom)]
            for binding in live:
                if (ways := _stopped(atom, rule, head, world, binding))[0].by == "not_chosen":
                    return Support([ways])
                slots.append(ways)
            # An aggregate's value gives other instances in other answer sets, so it is a part of the reason.
            if not live or _measures(head.join.parts, start):
                slots += _dead(rule, head, world, start, dead_ends, has_others=bool(live))
        return Support([sorted(slot, key=lambda way: self._burden(atom, way)) for slot in slots])


def _gives(head: OpenHead, binding: Binding, atom: str) -> bool:
    """The atom may have `_` for an argument."""
    value = value_of(head.pattern, binding)
    return value is not None and (value == atom or (ANY in atom and _fits(value, atom)))


def _fits(value: str, atom: str) -> bool:
    pairs = zip(taken_apart(value)[1], taken_apart(atom)[1], strict=False)
    return signature_of(value) == signature_of(atom) and all(wanted in (ANY, each) for each, wanted in pairs)


def _is_external(atom: str, world: World) -> bool:
    return bool((made := world.made(atom)) and made.is_external)


def _firing(
    atom: str, rule: OpenRule, head: OpenHead, world: World, start: Binding
) -> Iterator[tuple[Binding, Way]]:
    is_external = rule.head == "external"
    for binding in head.join.bindings(world, start, only_true=not is_external):
        if not _gives(head, binding, atom):
            continue
        outcomes = [] if is_external else outcomes_of(head.join.parts, world, binding)
        by: By | None = "choice" if rule.head != "atom" else "rule" if rule.node.body else "fact"
        by = _EXTERNALS.get((rule.setting, True)) if is_external else by
        if by and all(each.holds for each in outcomes):
            yield binding, Way(by, rule.instance(binding), outcomes)


def outcomes_of(parts: Iterable[Part], world: World, binding: Binding) -> list[Outcome]:
    """An interval that was not written as a test is not worth telling."""
    return [each.outcome(world, binding) for each in parts if not isinstance(each, Range) or each.is_written]


def _rivals(atom: str, rule: OpenRule, world: World, binding: Binding) -> list[list[Outcome]]:
    """For a disjunction, what makes each of its other heads hold."""
    members = rule.alternatives.members(world, binding) if rule.alternatives else ()
    return [each.grounds[0] for each in members if each.counts and each.key != ("", atom)]


def _measures(parts: Sequence[Part], start: Binding, binding: Binding | None = None) -> list[Part]:
    """The aggregates that give a variable its value. With a `binding`, those that have done so."""
    atoms = {name for each in parts if isinstance(each, AtomPart) for name in each.binds(set())}
    found = (
        each for each in parts if isinstance(each, Aggregate) and each.binds({*start, *atoms, *each.shared})
    )
    return [each for each in found if binding is None or each.names <= binding.keys()]


def _stopped(atom: str, rule: OpenRule, head: OpenHead, world: World, binding: Binding) -> list[Way]:
    """The ways in which an instance that the grounder could make does not give the atom."""
    instance = rule.instance(binding)
    if rule.head == "external":
        is_free = _is_external(atom, world) and rule.setting == "free"
        return [Way("not_chosen" if is_free else "external", instance)]
    outcomes = outcomes_of(head.join.parts, world, binding)
    if failing := [each for each in outcomes if not each.holds]:
        distance = len(failing), len(failing) - len(outcomes)
        return [
            Way("blocked", instance, [each], [other for other in failing if other is not each], distance)
            for each in failing
        ]
    if rule.head == "choice":
        return [Way("not_chosen", instance)]
    # Only where a rule is allowed to be broken can its body hold, and no head.
    return [Way("minimal", instance, each) for each in _rivals(atom, rule, world, binding)] or [
        Way("blocked", instance)
    ]


def _dead(
    rule: OpenRule, head: OpenHead, world: World, start: Binding, dead_ends: list[Binding], has_others: bool
) -> list[list[Way]]:
    """The ways in which the grounder comes to a stop, when it looks for an instance."""
    parts = head.join.parts

    def slot(binding: Binding) -> list[Way]:
        hopeless = list(filter(None, (each.hopeless(world, binding) for each in parts)))
        measured = outcomes_of(_measures(parts, start, binding), world, binding) if binding != start else []
        decided = outcomes_of((each for each in parts if each.names <= binding.keys()), world, binding)
        failing = {each.condition: each for each in (*hopeless, *decided) if not each.holds}.values()
        distance = len(failing) + 1, -sum(each.holds for each in decided)
        return [
            Way(
                "blocked",
                rule.instance(binding),
                [*measured, each],
                [other for other in failing if other.condition != each.condition],
                distance,
            )
            for each in hopeless
        ]

    if not has_others and (at_once := slot(start)):
        return [at_once]
    if not has_others:
        dead_ends = _plainest_ends(parts, world, start) or dead_ends
    ends = [each for each in dead_ends if not has_others or _measures(parts, start, each)]
    slots = list(map(slot, ends)) if len(ends) <= _MOST_DEAD_ENDS else [[]]
    if all(slots) and (slots or has_others):
        return slots
    no_values = Outcome(Condition("no_values", False))
    return [
        *filter(None, slots),
        [Way("blocked", rule.instance(start), [no_values], distance=(len(parts) + 1, 0))],
    ]


def _plainest_ends(parts: Sequence[Part], world: World, start: Binding) -> list[Binding]:
    """A reader starts from the left. If that gives many cases, another first part may give fewer."""
    found = []
    for first in parts:
        ends: list[Binding] = []
        join = Join([first, *(each for each in parts if each is not first)], is_in_order=True)
        has_instance = next(join.bindings(world, start, dead_ends=ends, most_ends=_MOST_DEAD_ENDS), None)
        if has_instance is not None:
            return []
        if len(ends) <= _FEW_DEAD_ENDS:
            return ends
        found.append(ends)
    return min(found, key=len, default=[])
