"""What recursive rules force. Inequalities cannot see that, so clingo is asked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Set
from functools import cached_property, partial

from pyrunner.rules.terms import Atoms, in_order
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.knowledge import CONTRADICTION, Finding, Inference, Knowledge
from pyrunner.solver.proof.oracle import Grounds
from pyrunner.solver.proof.reasoner import Reasoner

_SHORT_LIST = 8
_MOST_TRIED = 2
_PATIENCE = 4
_MOST_INSTANCES = 2
_SEARCHES_FOR_A_RULE = 5
_SEARCHES_FOR_GROUNDS = 30


class Recursion:
    def __init__(self, reasoner: Reasoner, circuit: Circuit) -> None:
        self._reasoner, self._circuit = reasoner, circuit
        named = set(reasoner.literals)
        self.looping = self._on_or_above_a_cycle(named) | reasoner.switches
        is_tangled = reasoner.recording.edges or not named.isdisjoint(self._on_or_above_a_cycle(()))
        families = (
            [rule for rule in rules if reasoner.broken[rule] in self.looping]
            for rules in reasoner.families.values()
        )
        self._families = [*([list[int]()] if is_tangled else []), *sorted(filter(None, families), key=len)]
        self._misses, self._rests = Counter[int](), Counter[int]()

    def _on_or_above_a_cycle(self, settled: Collection[int]) -> set[int]:
        """The program's atoms that depend on themselves, or on such an atom, other than through `settled`."""
        needs = {
            atom: {abs(each) for rule in rules for each, _ in rule.body}
            for atom, rules in self._circuit.defining.items()
            if atom not in settled
        }
        readers = defaultdict(list)
        for atom, others in needs.items():
            others -= {each for each in others if each not in needs}
            for other in others:
                readers[other].append(atom)
        done = [atom for atom, others in needs.items() if not others]
        for atom in done:
            for reader in readers[atom]:
                needs[reader].remove(atom)
                if not needs[reader]:
                    done.append(reader)
        return needs.keys() - done

    def findings(self, known: Knowledge, charge: Callable[[int], object]) -> list[Finding]:
        """What the first rule with something to say forces, with all its instances together.

        `charge` hears about how many searches it will take to find that, and to work out a step's grounds.
        """
        reasoner = self._reasoner
        available, atoms = (list(known.literals()), known.open_atoms()) if self._families else ([], [])

        def grounds(rules: list[int], literal: int) -> Grounds:
            charge(max(_SEARCHES_FOR_GROUNDS, len(available)))
            return reasoner.minimal(rules, available, reasoner.denial([literal]))

        for rules in self._families:
            charge(max(_SEARCHES_FOR_A_RULE, len(atoms) // 2))
            if forced := self._forced(rules, available, atoms):
                return [Finding([each], partial(grounds, rules, each), among=rules) for each in forced]
        return []

    def _forced(self, rules: list[int], known: list[int], atoms: list[int]) -> list[int]:
        forced = self._reasoner.consequences(rules, known, atoms)
        return [CONTRADICTION] if forced is None else forced

    def plain_finding(self, known: Knowledge, wanted: Set[int]) -> Finding | None:
        """One that a pupil can check, because it needs hardly more than one instance.

        Asking is slow, so a rule that keeps having none is asked less and less often.
        """
        for index, family in enumerate(self._families):
            if self._rests[index]:
                self._rests[index] -= 1
            elif found := self._plain_finding(known, wanted, family):
                self._misses[index] = 0
                return found
            else:
                self._misses[index] += 1
                self._rests[index] = 2 ** self._misses[index] // _PATIENCE
        return None

    def _plain_finding(self, known: Knowledge, wanted: Set[int], family: list[int]) -> Finding | None:
        """Each costs many searches to word, and one often gives the others by plainer rules."""
        reasoner, facts = self._reasoner, list(known.literals())
        forced = self._forced(family, facts, known.open_atoms())
        for literal in sorted(forced, key=lambda each: each not in wanted)[:_MOST_TRIED]:
            denial = reasoner.denial([literal])
            if len(rules := reasoner.fewest_rules(family, facts, denial)) <= _MOST_INSTANCES:
                return Finding([literal], partial(reasoner.minimal, rules, facts, denial))
        return None

    @cached_property
    def blank(self) -> Knowledge:
        return Knowledge(self._circuit).follow(only=())

    @cached_property
    def _peers(self) -> dict[int, frozenset[int]]:
        """For each recursive atom that has a name, all those of its predicate."""
        groups = defaultdict(set)
        for atom, term in self._reasoner.terms.items():
            groups[term.name, len(term.arguments)].add(atom)
        return {atom: group for group in map(frozenset, groups.values()) for atom in group & self.looping}

    def cut_off(self, step: Inference) -> Atoms:
        """If the step is about something that must be reached, the atoms on one side of the cut."""
        reasoner, circuit = self._reasoner, self._circuit
        wanted = [
            -literal
            for broken in (reasoner.broken[each] for each in step.rules)
            if broken in self.looping
            for rule in circuit.defining[broken]
            for literal, _ in rule.body
            if -literal in self._peers
        ]
        if not wanted or not all(self._is_reach(self._peers[each]) for each in wanted):
            return ()
        known = self.blank.told([*step.premises, -step.literal])
        sides = []
        for atom in wanted:
            part, has_source = self._joined_to(atom, known)
            peers = self._peers[atom]
            rest = frozenset(each for each in peers - part if self._is_possible(each, peers, known))
            if rest and (len(wanted) > 1 or not has_source):
                # The part that is out of reach is the one to name, unless the rest is far shorter to list.
                sides.append(rest if len(part) > max(_SHORT_LIST, 2 * len(rest)) else part)
        return tuple(in_order(reasoner.terms[each] for each in min(sides, key=len, default=())))

    def _is_reach(self, peers: frozenset[int]) -> bool:
        """Whether they spread along links that need no recursion of their own, such as an order."""
        rules = (rule for atom in peers for rule in self._circuit.defining[atom])
        return all(
            abs(each) in peers or abs(each) not in self.looping for rule in rules for each, _ in rule.body
        )

    def _ways_to(self, atom: int, peers: frozenset[int], known: Knowledge) -> Iterator[set[int]]:
        """For each rule that could still derive it, the atoms of its own predicate that it needs."""
        for rule in self._circuit.defining.get(atom, ()):
            body = {each for each, _ in rule.body}
            if rule.bound is not None or not any(-self._circuit.node(each) in known for each in body - peers):
                yield body & peers

    def _is_possible(self, atom: int, peers: frozenset[int], known: Knowledge) -> bool:
        return any(True for _ in self._ways_to(atom, peers, known))

    def _joined_to(self, start: int, known: Knowledge) -> tuple[frozenset[int], bool]:
        """The atoms that could pass it on to this one, and whether any could have it at first hand."""
        peers, part, has_source = self._peers[start], [start], False
        for atom in part:
            for way in self._ways_to(atom, peers, known):
                part += (each for each in way.difference(part) if self._is_possible(each, peers, known))
                has_source |= not way
        return frozenset(part), has_source
