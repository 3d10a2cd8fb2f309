"""A puzzle's facts and rule files, put together as a program."""

from boltons.cacheutils import LRU

from pyrunner.errors import LimitError, PuzzleError
from pyrunner.files.reading import File
from pyrunner.language.grammar import capitalised, quoted
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits, checked
from pyrunner.puzzles.kind import Puzzle, Setting
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.program import Program
from pyrunner.rules.scan import LAST_STEP, has_constant
from pyrunner.rules.source_reader import SourceReader
from pyrunner.runner.calls import run
from pyrunner.solver import tasks


def _own_files(puzzle: Puzzle) -> list[File]:
    """The main file first."""
    kind = puzzle._kind
    main = puzzle.main_rules or kind.main_rules
    return [*filter(None, [main]), *(rules_folder() / each for each in kind.addons(puzzle))]


def files_in_force(puzzle: Puzzle) -> list[File]:
    return [*_own_files(puzzle), *puzzle.rule_files]


def facts_of(puzzle: Puzzle) -> str:
    return "".join(f"{line}\n" for line in checked(puzzle._kind.facts(puzzle)))


def assemble(puzzle: Puzzle, reader: SourceReader | None = None) -> Program:
    kind, reader = puzzle._kind, reader or SourceReader(puzzle.encoding)
    sources = reader.read(_own_files(puzzle), is_of_the_kind=True)
    sources += reader.read([*puzzle.rule_files, *kind.fact_files(puzzle)])
    quotes, decimals = tuple(kind.quotes(puzzle)), tuple(kind.decimals(puzzle).items())
    return Program(sources, facts_of(puzzle), kind.schema, quotes=quotes, decimals=decimals)


def setting_of(puzzle: Puzzle) -> Setting:
    """A puzzle that no verb has worked on has its own rules, and the usual limits."""
    if puzzle._setting:
        return puzzle._setting
    program = assemble(puzzle)
    program = program._replace(least=puzzle._kind.least or (LAST_STEP if program.is_incremental else ""))
    return Setting(with_least_value(program, Limits()), Limits())


MOST_STEPS = 200
# One command asks for the same program several times.
_found: "LRU[Program, int]" = LRU(16)


def with_least_value(program: Program, limits: Limits) -> Program:
    if not (name := program.least) or program.least_value is not None:
        return program
    is_used = (
        name.isascii() and name[0].islower() and name.isidentifier() and has_constant(program.sources, name)
    )
    if program.is_incremental and is_used and name != LAST_STEP:
        raise PuzzleError(
            gettext(
                "#include <incmode> raises the number of steps, so {name} cannot be raised as well."
                " Set it with -c {name}=VALUE.",
                name=name,
            )
        )
    if not (is_used or program.is_incremental):
        raise PuzzleError(
            gettext(
                "the rules have no constant {name} to raise. Give one that they use, as in #const n = 3.",
                name=quoted(name),
            )
        )
    if (value := _found.get(key := program._replace(quiet=True))) is None:
        outcome = run(limits, tasks.least_value, key, MOST_STEPS)
        if (value := outcome.value) is None:
            if not outcome.reports:
                raise LimitError(outcome.limit or "")
            ending = outcome.limit or gettext("No larger value is tried.")
            raise LimitError(
                gettext(
                    "there is no answer with {name} from 0 to {last}. {limit}"
                    " To see why one fails, use explain with -c {name}=VALUE.",
                    name=name,
                    last=outcome.reports[-1],
                    limit=capitalised(ending),
                )
            )
        _found[key] = value
    return program.with_least(value)
