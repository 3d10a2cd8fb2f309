"""The task that says why a literal is true or false."""

from collections.abc import Iterator, Sequence, Set

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.rules.causes import Demand, Holds, Reply
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import STRING, Literal, Term
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.ground.solver import new_atom
from pyrunner.solver.proof.typed_atoms import normal_form
from pyrunner.solver.search.answers import optimise
from pyrunner.solver.search.linted_rules import ground, read_rules
from pyrunner.solver.why.accounts import account_of, true_atoms
from pyrunner.solver.why.attempts import Attempts
from pyrunner.solver.why.catalogue import Catalogue
from pyrunner.solver.why.demands import forbidding
from pyrunner.solver.why.lapses import with_horizon
from pyrunner.solver.why.world import World

_VARIABLE = regex(rf"{STRING.pattern}|(?<![\w'])(_*[A-Z][\w']*|_(?![\w']))")


def why(report: Report[Reply | Demand], program: Program, asked: Literal, within: Typed | None) -> None:
    """Report the reason, and then any constraints that leave the atom only one value."""
    if asked.atoms[0].name in program.schema.conveniences:
        program = program._replace(schema=program.schema._replace(conveniences=()))
    rulebook = read_rules(program)
    catalogue = Catalogue(rulebook)
    atom = _atom(str(asked.atoms[0]), catalogue)
    asked = Literal((Term(atom),), asked.holds)
    grounded = ground(rulebook, is_projected=False)
    world = World(grounded)
    literal = _literal_of(atom, world)
    narrowings = list(_narrowings(within, world)) if within else []
    cost = optimise(grounded)
    job.phase("solving")
    grounded.configure(models=1)
    found = (
        {value: _model(grounded, [literal if value else -literal]) for value in (True, False)}
        if cost is not None
        else {}
    )
    models = {value: each for value, each in found.items() if each is not None}
    if not models and not (within and within.choices):
        _without_an_answer(report, catalogue, asked)
        return
    holds: Holds = "sometimes" if len(models) == 2 else "always" if asked.holds in models else "never"
    if within:
        is_true, model = _within(grounded, narrowings if models else [], literal, asked.holds)
    else:
        is_true = asked.holds == (holds != "never")
        model = models[is_true]
    job.phase("explaining")
    is_a_failure = literal == -grounded.true
    account = account_of([(atom, is_true)], catalogue, world.with_true(model), (), is_a_failure)
    report(Reply(asked, holds, account))
    if len(models) == 1 and abs(literal) != grounded.true:
        job.phase("looking for the constraints")
        loose = Breakable(rulebook)
        if reasons := forbidding(loose, _literal_of(atom, World(loose)) * (-1 if is_true else 1)):
            report(Demand(Literal(asked.atoms, is_true), reasons))


def _without_an_answer(report: Report[Reply | Demand], catalogue: Catalogue, asked: Literal) -> None:
    job.phase("looking for the nearest attempt")
    attempts, atom = Attempts(catalogue.rulebook), str(asked.atoms[0])
    if not (attempt := attempts.best()):
        raise PuzzleError(
            gettext(
                "there is no answer, even with every constraint off, so no atom is true or false."
                " Look at the rules with `pyrunner ground`."
            )
        )
    is_true = attempt.world.holds(atom) or (not attempt.world.made(atom) and Term(atom) in attempt.shown)
    account = account_of([(atom, is_true)], catalogue, attempt.world, is_a_failure=True)
    report(
        Reply(
            asked,
            "never",
            with_horizon(account, catalogue),
            tuple(map(attempts.citer.reason, attempt.broken)),
        )
    )


def _atom(text: str, catalogue: Catalogue) -> str:
    """As clingo prints it, with its constants and arithmetic worked out."""
    if variable := next(filter(None, _VARIABLE.findall(text)), None):
        raise PuzzleError(
            gettext(
                "{text} has the variable {variable}. Ask about one atom, with a value in its place."
                ' A name that starts with a capital needs "quotes".',
                text=quoted(text),
                variable=variable,
            )
        )
    try:
        return str(normal_form(Term(catalogue.with_values(text))))
    except PuzzleError:
        raise PuzzleError(
            gettext(
                '{text} is not an atom. Write one, such as queen(1,3), or "not queen(1,3)".',
                text=quoted(text),
            )
        ) from None


def _literal_of(atom: str, world: World) -> int:
    grounded = world.grounded
    if made := world.made(atom):
        return grounded.true if made.is_certain else made.literal
    return grounded.answer_atoms.get(Term(atom)) or grounded.other_atoms.get(Term(atom)) or -grounded.true


def _model(grounded: Grounded, assumptions: Sequence[int]) -> Set[str] | None:
    found = []
    grounded.solve(assumptions, lambda model: found.append(true_atoms(model)))
    return found[0] if found else None


def _narrowings(typed: Typed, world: World) -> Iterator[list[int]]:
    """The text as a whole answer, as the whole of some predicates, and as only a part."""
    grounded, stated = world.grounded, []
    named = set()
    with grounded.control.backend() as backend:
        for atoms, holds in typed.choices:
            named.update(normal := list(map(normal_form, atoms)))
            either = new_atom(backend)
            for atom in normal:
                backend.add_rule([either], [_literal_of(str(atom), world)])
            stated.append(either if holds else -either)
    rest = {
        atom: -each
        for atom, each in grounded.answer_atoms.items()
        if atom not in named and each != grounded.true
    }
    mentioned = {atom.signature for atom in named}
    yield [*stated, *rest.values()]
    yield [*stated, *(each for atom, each in rest.items() if atom.signature in mentioned)]
    yield stated


def _within(
    grounded: Grounded, narrowings: list[list[int]], literal: int, wanted: bool
) -> tuple[bool, Set[str]]:
    for assumptions in narrowings:
        for value in (wanted, not wanted):
            if (model := _model(grounded, [*assumptions, literal if value else -literal])) is not None:
                return value, model
    raise PuzzleError(
        gettext("--in: that is not an answer, or a part of one. `pyrunner check` says what is wrong with it.")
    )
