"""A plan is told forward: at each step, what the rules allow, and which of that can still finish."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from pyrunner.rules.deductions import Deduction, Option, Turn
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Term, in_order, times_of
from pyrunner.runner.job import job
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.scopes import Scopes

_MOST_OPTIONS = 6
_FEW_DEAD_ENDS = 2


class Planner:
    """It is true only of a program whose steps were counted up, and whose state passes from step to step."""

    def __init__(self, reasoner: Reasoner, circuit: Circuit) -> None:
        self._reasoner, self._scopes = reasoner, Scopes(reasoner, circuit)
        self._actions: dict[int, list[int]] = defaultdict(list)
        self._fluents: dict[int, dict[Term, object]] = defaultdict(dict)
        """For each step, the atoms of its state, each with what it says apart from the time."""
        self._last = reasoner.rulebook.program.least_value or 0
        if not self._last:
            return
        answer = range(1, reasoner.answer_count + 1)
        chosen = {
            reasoner.names[each][0]: each for each in answer if reasoner.literals[each] in reasoner.choices
        }
        times = times_of(chosen, self._last)
        for atom, time in times.items() if len(times) == len(chosen) else ():
            self._actions[time].append(chosen[atom])
        for signature, column in self._clocks(circuit).items():
            for atom in reasoner.literals_of([signature]):
                if (step := (values := atom.arguments)[column].number) is not None:
                    self._fluents[step][atom] = signature, values[:column], values[column + 1 :]
        self._literals = reasoner.literals_of(
            {each.signature for state in self._fluents.values() for each in state}
        )

    def __bool__(self) -> bool:
        return bool(self._actions and self._fluents)

    def _clocks(self, circuit: Circuit) -> dict[tuple[str, int], int]:
        """The predicates of which an atom follows from the same one a step before, with the time's place."""
        terms, clocks = self._reasoner.terms, {}
        for atom, head in terms.items():
            for rule in circuit.defining.get(atom, ()) if head.signature not in clocks else ():
                for other in (terms[each] for each, _ in rule.body if each in terms):
                    pairs = zip(head.arguments, other.arguments, strict=False)
                    changes = [(index, *pair) for index, pair in enumerate(pairs) if pair[0] != pair[1]]
                    if other.signature == head.signature and len(changes) == 1:
                        column, now, before = changes[0]
                        if before.number is not None and now.number == before.number + 1:
                            clocks[head.signature] = column
        return clocks

    def turns(self, typed: Sequence[int] = (), answer: Collection[Term] = ()) -> Iterator[Deduction]:
        """Those that the learner has not `typed` whole. At a free choice, it follows the `answer`."""
        reasoner, done = self._reasoner, list[int]()
        times = sorted(self._actions)
        # An action belongs to the step that it leads to, though some programs count it from 0.
        ahead = times[0] == 0
        states = [self._state(0, done)]
        for index, time in enumerate(times):
            job.check_time()
            atoms = self._actions[time]
            theirs = [each if each in typed else -each for each in atoms]
            if max(theirs) > 0 and reasoner.core(reasoner.rules, [*done, *typed, *theirs]) is None:
                done += theirs
            else:
                later = self._scopes.rules_about(
                    atom for each in times[index + 1 :] for atom in self._actions[each]
                )
                now = sorted(set(self._scopes.rules_about(atoms)).difference(later))
                way = (
                    [each if reasoner.names[each][0] in answer else -each for each in atoms] if answer else []
                )
                turn, taken = self._turn(time, time + ahead, now, done, typed, states, way)
                yield turn
                done += taken
            states.append(self._state(time + ahead, done))

    def _state(self, time: int, done: Sequence[int]) -> dict[object, Term]:
        fluents = self._fluents.get(time, {})
        (true,) = self._reasoner.ways((), done, [self._literals[each] for each in fluents], 1)
        return {said: atom for atom, said in fluents.items() if self._literals[atom] in true}

    def _options(self, time: int, rules: Sequence[int], known: Sequence[int], most: int) -> list[list[int]]:
        literals, atoms = self._reasoner.literals, self._actions[time]
        found = self._reasoner.ways(rules, known, [literals[each] for each in atoms], most)
        options = [[each if literals[each] in true else -each for each in atoms] for true in found]
        return sorted(options, key=lambda each: (sum(atom > 0 for atom in each), [atom < 0 for atom in each]))

    def _turn(
        self,
        time: int,
        after: int,
        rules: list[int],
        done: list[int],
        typed: Sequence[int],
        states: list[dict[object, Term]],
        way: list[int],
    ) -> tuple[Deduction, list[int]]:
        reasoner = self._reasoner
        legal = self._options(time, rules, done, _MOST_OPTIONS + 1)
        good = self._options(time, reasoner.rules, [*done, *typed], _MOST_OPTIONS + 1)
        is_all, taken = len(legal) <= _MOST_OPTIONS, way or good[0]

        def none_of(options: list[list[int]]) -> list[int]:
            return [-reasoner.one_of(map(reasoner.program_literal, each) for each in options)]

        def option(literals: list[int]) -> Option:
            state = self._state(after, [*done, *literals])
            repeats = next((index for index, each in enumerate(states) if each.keys() == state.keys()), None)
            return Option(
                tuple(reasoner.names[each][0] for each in literals if each > 0), literals in good, repeats
            )

        others = tuple(option(each) for each in (legal if is_all else good[:2]) if each != taken)
        cited, premises = reasoner.minimal(rules, done, none_of(legal)) if is_all else ([], [])
        aside: list[int] = []
        if legal != good:
            known = list(dict.fromkeys([*done, *typed]))
            aside, more = reasoner.enough(reasoner.rules, known, none_of(good)) or (
                list(reasoner.rules),
                known,
            )
            premises = sorted({*premises, *more}, key=abs)
        dead_ends = sum(not each.can_finish and each.repeats is None for each in others)
        is_hard = not is_all or dead_ends > _FEW_DEAD_ENDS
        state = in_order(self._state(after, [*done, *taken]).values())
        return Deduction(
            conclusions=reasoner.named(
                sorted((each for each in taken if each not in typed), key=lambda each: each < 0)
            ),
            cited=tuple(map(reasoner.cited, cited)),
            premises=reasoner.named(premises),
            aside=tuple(reasoner.cited(each) for each in aside if each not in cited),
            about=tuple(reasoner.names[each][0] for each in self._actions[time]),
            effort=Effort.CASE if is_hard else Effort.PATTERN if dead_ends else Effort.ONE_RULE,
            is_written=True,
            turn=Turn(after, self._last, option(taken).actions, others, is_all, tuple(state)),
        ), taken
