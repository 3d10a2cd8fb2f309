"""A puzzle's facts and rule files, put together as a program."""

import pickle
from dataclasses import replace

from boltons.cacheutils import LRU

from pyrunner.errors import LimitError, PuzzleError
from pyrunner.files.reading import File
from pyrunner.language.characters import quoted
from pyrunner.language.english import capitalised
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle, Setting, kind_of
from pyrunner.rules.program import Program
from pyrunner.rules.scan import has_constant
from pyrunner.rules.shipped import released_as, rules_folder
from pyrunner.rules.source_reader import SourceReader
from pyrunner.runner import run
from pyrunner.solver import tasks


def files_in_force(puzzle: Puzzle) -> list[File]:
    """The main file first."""
    rules = kind_of(puzzle).rules
    main = puzzle.main_rules or rules.main_file
    return [
        *filter(None, [main]),
        *(rules_folder() / each for each in rules.addons(puzzle)),
        *puzzle.rule_files,
    ]


def facts_of(puzzle: Puzzle) -> str:
    return "".join(f"{line}\n" for line in kind_of(puzzle).rules.facts(puzzle))


def assemble(puzzle: Puzzle, reader: SourceReader | None = None) -> Program:
    rules = kind_of(puzzle).rules
    files = [*files_in_force(puzzle), *rules.fact_files(puzzle)]
    sources = (reader or SourceReader(puzzle.encoding)).read(files)
    return Program(sources, facts_of(puzzle), rules.schema, decimals=tuple(rules.decimals(puzzle)))


def setting_of(puzzle: Puzzle) -> Setting:
    """A puzzle that no verb has worked on has its own rules, and the usual limits."""
    if puzzle._setting:
        return puzzle._setting
    program = replace(assemble(puzzle), least=kind_of(puzzle).rules.least)
    return Setting(with_least_value(program, Limits()), Limits())


def is_as_released(puzzle: Puzzle, program: Program) -> bool:
    """Whether the rules in force are just the released files that this puzzle needs."""
    needed = kind_of(puzzle).rules.files(puzzle)
    return program.is_released and [released_as(source.text) for source in program.sources] == needed


def to_search(puzzle: Puzzle, program: Program, most: int = 0) -> Program:
    shortcuts = kind_of(puzzle).shortcuts
    return (
        shortcuts.guided(puzzle, program, most) if shortcuts and is_as_released(puzzle, program) else program
    )


def packed_proposer(puzzle: Puzzle) -> bytes | None:
    """Packed, so that the worker imports a kind only if the first search needs its help."""
    shortcuts = kind_of(puzzle).shortcuts
    proposer = shortcuts and shortcuts.proposer(puzzle)
    return pickle.dumps(proposer) if proposer else None


_MOST = 200
# One command asks for the same program several times.
_found: "LRU[Program, int]" = LRU(16)


def with_least_value(program: Program, limits: Limits) -> Program:
    if not (name := program.least) or program.least_value is not None:
        return program
    if not (
        name.isascii() and name[0].islower() and name.isidentifier() and has_constant(program.sources, name)
    ):
        raise PuzzleError(
            f"the rules have no constant {quoted(name)} to raise. Give one that they use, as in #const n = 3."
        )
    if (value := _found.get(key := replace(program, quiet=True))) is None:
        outcome = run(limits, tasks.least_value, key, _MOST)
        if (value := outcome.value) is None:
            tried = [f"there is no answer with {name} from 0 to {last}." for last in outcome.reports[-1:]]
            ending = (
                outcome.limit
                or f"No larger value is tried. To see why one fails, use explain with -c {name}=VALUE."
            )
            raise LimitError(" ".join([*tried, capitalised(ending) if tried else ending]))
        _found[key] = value
    return program.with_constant(name, value)
