"""A puzzle's facts and rule files, put together as a program."""

import pickle
from dataclasses import replace

from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.kinds.horizon import with_least_value
from pyrunner.kinds.kind import Puzzle, Setting, kind_of
from pyrunner.program.program import Program
from pyrunner.program.reader import SourceReader
from pyrunner.program.shipped import released_as, rules_folder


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
