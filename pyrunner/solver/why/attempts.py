"""Answer sets of the rules with their constraints loosened, for where there is no real one to look at."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

import clingo
from clingo import ast

from pyrunner.rules.causes import Account, Impasse
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.ground.citing import Instance
from pyrunner.solver.ground.implicit import CONTRADICTION
from pyrunner.solver.ground.solver import new_atom
from pyrunner.solver.proof.judge import Judge
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.steps import step_of
from pyrunner.solver.syntax.trees import NOWHERE, negation
from pyrunner.solver.why.accounts import account_of, true_atoms
from pyrunner.solver.why.catalogue import Catalogue
from pyrunner.solver.why.joins import Join
from pyrunner.solver.why.lapses import with_horizon
from pyrunner.solver.why.open_rules import OpenRule
from pyrunner.solver.why.supports import Way, outcomes_of
from pyrunner.solver.why.world import Claim, World

_CONFLICTS = 5000
_MOST_TRIED = 8
_MOST_FLAWS = 20


class Attempt(NamedTuple):
    world: World
    broken: Sequence[Instance]
    shown: Set[Term]

    def differences(self, stated: Mapping[Term, bool]) -> list[Claim]:
        """As the attempt has them."""
        differing = in_order(atom for atom, holds in stated.items() if holds != (atom in self.shown))
        return [(str(atom), atom in self.shown) for atom in differing]

    def agreed(self, stated: Mapping[Term, bool]) -> set[Claim]:
        """But not what the grounder knew."""
        claims = ((str(atom), holds) for atom, holds in stated.items() if holds == (atom in self.shown))
        return {each for each in claims if self.world.made(each[0]) and not self.world.is_settled(each)}


class Attempts(Judge):
    def __init__(self, rulebook: Rulebook) -> None:
        super().__init__(rulebook)
        self.catalogue, self._world = Catalogue(rulebook), World(self)

    def best(self, assumptions: Sequence[int] = ()) -> Attempt | None:
        """It breaks as few instances as a short search can find."""
        found: list[Attempt] = []

        def keep(model: clingo.Model) -> None:
            broken = [each for each in self.instances if model.is_true(each.broken)]
            shown = {atom for atom, literal in self.answer_atoms.items() if model.is_true(literal)}
            found[:] = [Attempt(self._world.with_true(true_atoms(model)), broken, shown)]

        self.configure(models=0, solve_limit=_CONFLICTS)
        if self.solve(assumptions, keep).unknown:
            self.configure(models=1, solve_limit="umax")
            self.solve(assumptions, keep)
        return found[0] if found else None

    def nearest(self, stated: Mapping[Term, bool]) -> Attempt | None:
        """It makes each stated choice that it can, and no other. Then it agrees with as much as it can.

        Ask only once.
        """
        tidy, close, whole, faithful = (max(self.objective, default=0) + step for step in range(2, 6))
        wanted = {self.answer_atoms.get(atom) for atom, holds in stated.items() if holds}
        choices = [rule for rule in self.recording.all_rules() if rule.is_choice]
        free = {atom for rule in choices for atom in rule.head}
        with self.control.backend() as backend:
            backend.add_minimize(whole, [(each, 1) for each in self.switches])
            for atom, literal in self.answer_atoms.items():
                priority = (
                    faithful
                    if literal in free and literal not in wanted
                    else close
                    if atom in stated
                    else tidy
                )
                backend.add_minimize(priority, [(-literal if literal in wanted else literal, 1)])
            for rule in choices:
                for literal in (each for each in rule.head if each in wanted):
                    allowed, passed_over = new_atom(backend), new_atom(backend)
                    rule._replace(is_choice=False, head=(allowed,)).add_to(backend)
                    backend.add_rule([passed_over], [allowed, -literal])
                    backend.add_minimize(faithful, [(passed_over, 1)])
        return self.best()

    def whole(self, answer: Iterable[Term]) -> dict[Term, bool]:
        return dict.fromkeys(self.answer_atoms, False) | dict.fromkeys(answer, True)

    def breach(self, instance: Instance, world: World) -> Way | None:
        """The parts that break it."""
        constraint = instance.constraint
        if constraint.is_opaque or instance.broken in self.switches:
            return None
        never = ast.Literal(NOWHERE, ast.Sign.NoSign, ast.BooleanConstant(0))
        body = sorted(constraint.body, key=lambda each: _is_step_guard(each, constraint.statement))
        if constraint.name == CONTRADICTION:
            body.pop()  # It only gives the atom a name.
        elif constraint.remark:
            body.remove(negation(constraint.statement.head))
        rule = OpenRule(
            ast.Rule(constraint.statement.location, never, body),
            constraint.span,
            None,
            self.catalogue.constant,
        )
        values = dict(zip(constraint.variables, map(str, instance.values), strict=True))
        for step, start in () if rule.scope.theory_atom else rule.starts(world, values):
            for binding in Join(rule.body).bindings(step, start, only_true=True):
                outcomes = outcomes_of(rule.body, step, binding)
                if all(each.holds for each in outcomes):
                    return Way("rule", rule.instance(binding), outcomes)
        return None

    def impasse(
        self, instance: Instance, attempt: Attempt, typed: Set[Claim] = frozenset()
    ) -> Impasse | None:
        if not (way := self.breach(instance, attempt.world)):
            return None
        account = account_of(
            list(dict.fromkeys(way.needs)), self.catalogue, attempt.world, typed, is_a_failure=True
        )
        return Impasse(
            self.citer.reason(instance),
            way.use("", lambda *_: True),
            account,
            instance.constraint.name != CONTRADICTION,
        )

    def account(
        self,
        roots: Sequence[Claim],
        attempt: Attempt,
        stated: Mapping[Term, bool],
        is_a_failure: bool = False,
    ) -> Account:
        """What the attempt and the stated answer agree on needs no reason."""
        return account_of(roots, self.catalogue, attempt.world, attempt.agreed(stated), is_a_failure)


def _is_step_guard(literal: ast.AST, statement: ast.AST) -> bool:
    return bool(step_of(statement)) and literal == statement.body[-1]


def impasse(program: Program, conflict: Sequence[Reason]) -> Impasse | None:
    """One instance of the conflict that needs an atom which the rules do not derive, if there is such."""
    job.phase("looking for the cause")
    if not (rulebook := Rulebook(program)).has_edits:
        return None
    attempts = Attempts(rulebook)
    wanted = {(f"{each.file}:{each.line}", each.values) for each in conflict}
    members = [each for each in attempts.instances if (each.constraint.place, each.values) in wanted]
    one_of_each = list({each.constraint: each for each in members}.values())
    found = []
    for member in one_of_each[: -_MOST_TRIED - 1 : -1]:
        attempt = attempts.best([-each.broken for each in members if each is not member])
        if attempt and (each := attempts.impasse(member, attempt)) and (worth := _worth(each.account)):
            found.append((worth, each))
    if not found:
        return None
    _, best = max(found, key=lambda each: each[0])
    return best._replace(account=with_horizon(best.account, attempts.catalogue))


def _worth(account: Account) -> int:
    """0 if it only says what was chosen in one attempt, or what the facts are."""
    roots = [account.table[each] for each in account.roots]
    if all(each.is_settled for each in roots) and any(each.by != "fact" for each in roots):
        return 2 + len(account.lapses)
    lacking = any(not each.literal.holds and each.by != "not_chosen" for each in roots)
    return lacking and 1 + 2 * len(account.lapses)


def flaws(program: Program, stated: Mapping[Term, bool]) -> Account | None:
    """Why the choices and definitions do not give this answer. Its roots are what they give instead."""
    job.phase("looking for the cause")
    attempts = Attempts(Rulebook(program))
    if not (attempt := attempts.nearest(stated)):
        return None
    return attempts.account(attempt.differences(stated)[:_MOST_FLAWS], attempt, stated)
