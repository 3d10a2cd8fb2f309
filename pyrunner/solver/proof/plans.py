"""A plan is told forward: at each step, what the rules allow, and which of that can still finish."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from pyrunner.rules.deductions import Deduction, Option, Turn
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms, Term, times_of
from pyrunner.runner.job import job
from pyrunner.solver.proof.prover import Prover
from pyrunner.solver.proof.states import State, States

_MOST_OPTIONS = 6
_FEW_DEAD_ENDS = 2
_SHORT_TRAIL = 4
_LONG_TRAIL = 8


class Planner:
    """It is true only of a program whose steps were counted up, and whose state passes from step to step."""

    def __init__(self, prover: Prover) -> None:
        self._reasoner = reasoner = prover.reasoner
        self._scopes = prover.scopes
        self._actions: dict[int, list[int]] = defaultdict(list)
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
        self._states = States(reasoner, prover.circuit)

    def __bool__(self) -> bool:
        return bool(self._actions and self._states)

    @property
    def length(self) -> int:
        return self._last if self else 0

    def _rules_until(self, time: int) -> list[int]:
        """Those that no later action bears on."""
        later = (atom for each, atoms in self._actions.items() if each > time for atom in atoms)
        return sorted(set(self._reasoner.rules).difference(self._scopes.rules_about(later)))

    def turns(self, typed: Sequence[int] = (), answer: Collection[Term] = ()) -> Iterator[Deduction]:
        """Those that the learner has not `typed` whole. At a free choice, it follows the `answer`."""
        reasoner, done = self._reasoner, list[int]()
        states = [self._states.after(0, done)]
        for time in sorted(self._actions):
            job.check_time()
            atoms = self._actions[time]
            if theirs := self._typed_step(time, typed, [*done, *typed]):
                done += theirs
            else:
                way = (
                    [each if reasoner.names[each][0] in answer else -each for each in atoms] if answer else []
                )
                turn, taken = self._turn(time, done, typed, states, way)
                yield turn
                done += taken
            states.append(self._states.after(self._step_of(time), done))

    def mistake(self, typed: Sequence[int], wrong: int) -> Deduction | None:
        """Why an action is wrong, if every step before it is `typed`."""
        reasoner, done = self._reasoner, list[int]()
        states = [self._states.after(0, done)]
        for time, atoms in sorted(self._actions.items()):
            if wrong in atoms:
                break
            if not (theirs := self._typed_step(time, typed, done)):
                return None
            done += theirs
            states.append(self._states.after(self._step_of(time), done))
        else:
            return None
        known = [*done, *(each for each in typed if abs(each) in atoms)]
        rules, step, denial = self._rules_at(time), self._step_of(time), reasoner.denial([-wrong])
        legal = self._options(time, rules, [*known, wrong], _MOST_OPTIONS + 1)
        if len(legal) > _MOST_OPTIONS or not (core := reasoner.enough(reasoner.rules, known, denial)):
            return None
        needed, premises = core if legal else reasoner.minimal(rules, known, denial)
        # The step is told as it was typed, and not with whatever else might be added to it.
        as_typed = [*known, *(-each for each in atoms if each != wrong and each not in known)]
        cited = [] if legal else reasoner.fewest_rules(needed, as_typed, denial)
        others = tuple(self._option(time, done, each, states, states) for each in legal)
        return Deduction(
            conclusions=reasoner.named([-wrong]),
            cited=tuple(map(reasoner.cited, cited)),
            premises=reasoner.named(premises),
            aside=tuple(reasoner.cited(each) for each in needed if each not in cited),
            about=self._named(atoms),
            effort=_effort(others),
            turn=Turn(step, self._last, (), others, True, self._states.atoms(step - 1, states[-1]), True),
        )

    def _typed_step(self, time: int, typed: Sequence[int], known: Sequence[int]) -> list[int]:
        """What is typed for this time, as a whole step. Empty unless a plan can go on from it."""
        reasoner, theirs = self._reasoner, [each if each in typed else -each for each in self._actions[time]]
        return theirs if max(theirs) > 0 and reasoner.core(reasoner.rules, [*known, *theirs]) is None else []

    def _step_of(self, time: int) -> int:
        """An action belongs to the step that it leads to, though some programs count it from 0."""
        return time + (0 in self._actions)

    def _rules_at(self, time: int) -> list[int]:
        return sorted(
            set(self._scopes.rules_about(self._actions[time])).intersection(self._rules_until(time))
        )

    def _named(self, literals: Sequence[int]) -> Atoms:
        return tuple(self._reasoner.names[each][0] for each in literals if each > 0)

    def _option(
        self, time: int, done: list[int], literals: list[int], states: list[State], passed: list[State] | None
    ) -> Option:
        """One that cannot finish. Its trail leaves out what was `passed`, and with None it gets no trail."""
        after, actions = self._step_of(time), self._named(literals)
        if (state := self._states.after(after, [*done, *literals])) in states or passed is None:
            return Option(actions, False, states.index(state) if state in states else None)
        trail = self._states.trail(
            state,
            range(after, self._last),
            [*done, *literals],
            passed,
            lambda later: self._rules_until(later - after + time),
        )
        return Option(actions, False, None, trail)

    def _options(self, time: int, rules: Sequence[int], known: Sequence[int], most: int) -> list[list[int]]:
        literals, atoms = self._reasoner.literals, self._actions[time]
        found = self._reasoner.ways(rules, known, [literals[each] for each in atoms], most)
        options = [[each if literals[each] in true else -each for each in atoms] for true in found]
        return sorted(options, key=lambda each: (sum(atom > 0 for atom in each), [atom < 0 for atom in each]))

    def _turn(
        self, time: int, done: list[int], typed: Sequence[int], states: list[State], way: list[int]
    ) -> tuple[Deduction, list[int]]:
        reasoner, after, rules = self._reasoner, self._step_of(time), self._rules_at(time)
        legal = self._options(time, rules, done, _MOST_OPTIONS + 1)
        good = self._options(time, reasoner.rules, [*done, *typed], _MOST_OPTIONS + 1)
        is_all, taken = len(legal) <= _MOST_OPTIONS, way or good[0]

        def none_of(options: list[list[int]]) -> list[int]:
            return [-reasoner.one_of(map(reasoner.program_literal, each) for each in options)]

        reached = self._states.after(after, [*done, *taken])

        def option(literals: list[int]) -> Option:
            if literals in good:
                return self._option(time, done, literals, states, None)._replace(can_finish=True)
            # What the learner has typed for later steps may be all that stands in its way.
            is_stuck = set(typed) <= {*done, *taken} or reasoner.core(reasoner.rules, [*done, *literals])
            return self._option(time, done, literals, states, [*states, reached] if is_stuck else None)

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
        return Deduction(
            conclusions=reasoner.named(
                sorted((each for each in taken if each not in typed), key=lambda each: each < 0)
            ),
            cited=tuple(map(reasoner.cited, cited)),
            premises=reasoner.named(premises),
            aside=tuple(reasoner.cited(each) for each in aside if each not in cited),
            about=self._named(self._actions[time]),
            effort=_effort(others) if is_all else Effort.CASE,
            is_written=True,
            turn=Turn(
                after, self._last, self._named(taken), others, is_all, self._states.atoms(after, reached)
            ),
        ), taken


def _effort(others: Sequence[Option]) -> Effort:
    """By how far the dead ends have to be followed."""
    dead_ends = [each for each in others if not each.can_finish and each.repeats is None]
    followed = sum(sum(map(len, each.trail.states)) if each.trail else _LONG_TRAIL for each in dead_ends)
    if len(dead_ends) > _FEW_DEAD_ENDS or followed > _LONG_TRAIL:
        return Effort.CASE
    return Effort.PATTERN if followed > _SHORT_TRAIL else Effort.ONE_RULE
