"""A program's parsed rules, with the switches and constants that were asked for checked against them."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.errors import PuzzleError, RulesError
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.rules.program import Program
from pyrunner.rules.released import is_released_text
from pyrunner.rules.scan import LAST_STEP, is_incremental, scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING
from pyrunner.runner.job import job
from pyrunner.solver.syntax.bulk import split_off_facts
from pyrunner.solver.syntax.constraints import Constraint, constraints_of
from pyrunner.solver.syntax.meaning import has_edits, likeness_of
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.steps import over_all_steps
from pyrunner.solver.syntax.trees import NOWHERE

_PROJECTIONS = (ASTType.ProjectAtom, ASTType.ProjectSignature)
_STEPS_TO_LINT = 2


class Rulebook:
    def __init__(self, program: Program) -> None:
        if program.is_incremental and LAST_STEP not in dict(program.constants):
            program = program.with_constant(LAST_STEP, _STEPS_TO_LINT)
        self.program = program
        self.files = parse(program.sources)
        for file in self.files:
            if not is_released_text(file.source.text):
                constraints_of(file)  # It refuses a label that cannot be filled in.
        self._check_switches()
        self._check_constants()

    @cached_property
    def constraints(self) -> list[Constraint]:
        return [each for file in self.files for each in constraints_of(file).by_position.values()]

    @cached_property
    def has_edits(self) -> bool:
        """Whether any statement is not one that was released, and so has yet to be checked."""
        return has_edits(self.files)

    @cached_property
    def unused(self) -> tuple[str, ...]:
        """Predicates that nothing reads, whose rules need not be grounded."""
        offered = self.program.schema.conveniences
        return tuple(name for name in offered if not any(_edits_mention(file, name) for file in self.files))

    @property
    def last_step(self) -> int:
        return int(dict(self.program.constants)[LAST_STEP])

    def is_off(self, constraint: Constraint) -> bool:
        return constraint.name in self.program.without or constraint.place in self.program.without

    def statements(self, with_projection: bool = False) -> Iterator[AST | Constraint]:
        """The statements in force, with each constraint as such."""
        return self._in_force(with_projection, finds_constraints=True)

    def bare_statements(self, with_projection: bool = False) -> Iterator[AST]:
        """The same, for the grounder. With no switch, that is quicker than finding the constraints."""
        entries = self._in_force(with_projection, finds_constraints=bool(self.program.without))
        return (each.statement if isinstance(each, Constraint) else each for each in entries)

    def _in_force(self, with_projection: bool, finds_constraints: bool) -> Iterator[AST | Constraint]:
        for file in self.files:
            constraints = constraints_of(file).by_position if finds_constraints else {}
            idle = _defining(file, self.unused)
            for index, statement in enumerate(file.statements):
                if (constraint := constraints.get(index)) is None:
                    if index not in idle and (with_projection or statement.ast_type not in _PROJECTIONS):
                        yield statement
                elif self.is_off(constraint):
                    yield from constraint.remainder
                else:
                    yield constraint
        yield ast.Program(NOWHERE, "base", [])
        for name, arity in self.program.schema.shows or ():
            yield ast.ShowSignature(NOWHERE, name.lstrip("-"), arity, int(not name.startswith("-")))

    def definitions(self) -> list[AST]:
        return [statement for file in self.files for statement in definitions_of(file)]

    def constant_options(self) -> list[str]:
        return [f"--const={name}={value}" for name, value in self.program.constants]

    def _check_switches(self) -> None:
        for name in self.program.without:
            names = dict.fromkeys(constraint.name for constraint in self.constraints)
            if name in names_of_definitions(self.program.sources):
                raise PuzzleError(
                    gettext(
                        "--without: {name} derives atoms, and only a constraint can be switched off."
                        " Put a % before the rule.",
                        name=quoted(name),
                    )
                )
            if name not in names and not any(name == each.place for each in self.constraints):
                raise PuzzleError(
                    gettext(
                        "--without: no rule in force is named {name}. {mend}",
                        name=quoted(name),
                        mend=did_you_mean(name, names),
                    )
                )

    def _check_constants(self) -> None:
        for name, value in self.program.constants:
            _check_constant_syntax(name, value)
            if self._names_something(name):
                raise PuzzleError(
                    gettext(
                        "-c {name} would rename {other_name} in the puzzle. Choose another name.",
                        name=name,
                        other_name=quoted(name),
                    )
                )
        for warning in () if self.program.quiet else self.program.idle_constants():
            job.warn(warning)
        for file in self.files:
            for statement in definitions_of(file):
                if self._names_something(statement.name):
                    span = file.span(statement)
                    cause = gettext(
                        "this #const would rename {name} in the puzzle.", name=quoted(statement.name)
                    )
                    raise file.source.error(
                        span.start, span.end, cause, gettext("Give the constant another name.")
                    )

    def _names_something(self, constant: str) -> bool:
        facts = self.program.facts
        return constant in facts and bool(re.search(rf"[(,] ?{constant}[,)]", STRING.sub('""', facts)))


# Marking grounds one file on many tests, and printing its statements each time would add a tenth.
@lru_cache(maxsize=64)
def _edits_mention(file: ParsedFile, name: str) -> bool:
    return any(
        re.search(rf"\b{name} ?[(/]", str(file.statements[index])) for index in likeness_of(file).edits
    )


@lru_cache(maxsize=32)
def _defining(file: ParsedFile, names: tuple[str, ...]) -> frozenset[int]:
    starts = tuple(f"{name}(" for name in names)
    return frozenset(
        index for index, each in enumerate(file.statements if names else ()) if str(each).startswith(starts)
    )


def names_of_definitions(sources: tuple[Source, ...]) -> set[str]:
    """The names that only rules with a head have. Such a rule cannot be switched off."""
    found = list(map(constraints_of, parse(sources)))
    heads = {label.name for each in found for label in each.head_labels.values()}
    return heads - {constraint.name for each in found for constraint in each.by_position.values()}


def definitions_of(file: ParsedFile) -> list[AST]:
    if "#const" not in file.scan.masked:
        return []
    return [statement for statement in file.statements if statement.ast_type == ASTType.Definition]


def _check_constant_syntax(name: str, value: str) -> None:
    if not re.fullmatch(r"_*[a-z][A-Za-z0-9_']*", name) or name == "not":
        raise PuzzleError(
            gettext(
                "-c {name}: a constant's name starts with a small letter, as in -c n=8.", name=quoted(name)
            )
        )
    try:
        if scan(Source("-c", value)).code != value:
            raise RulesError("it holds a comment or a directive")
        clingo.Control([f"--const={name}={value}"], logger=lambda *_: None)
    except (RuntimeError, RulesError, UnicodeError):
        raise PuzzleError(
            gettext(
                "-c {name}: {value} is not a term. Give a 32-bit integer, a lower-case word, a sum such as"
                ' n+1, or a "string" in quotes.',
                name=name,
                value=quoted(value),
            )
        ) from None


def parse(sources: tuple[Source, ...]) -> list[ParsedFile]:
    files = []
    first_line, has_steps = 2, is_incremental(sources)
    for source in sources:
        files.append(_parse_file(source, first_line, has_steps))
        first_line += source.text.count("\n") + 3
    return files


@lru_cache(maxsize=32)
def _parse_file(source: Source, first_line: int, has_steps: bool) -> ParsedFile:
    file = ParsedFile(source, first_line)
    messages: list[str] = []
    code, carrier = (file.scan.code, []) if source.part else split_off_facts(file.scan)
    try:
        ast.parse_string(
            "\n" * (first_line - 2) + source.part + "\n" + code,
            file.statements.append,
            logger=lambda _, message: messages.append(message),
        )
    except RuntimeError as error:
        from pyrunner.solver.syntax.diagnosis import syntax_error

        raise syntax_error(file, messages[0] if messages else str(error)) from None
    if has_steps:
        file.statements = list(over_all_steps(file.statements))
    file.statements += carrier
    return file
