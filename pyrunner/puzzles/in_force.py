"""What the rules in force make of a puzzle. They may change its kind's own rules, or add to its facts."""

from contextlib import suppress
from dataclasses import replace

from boltons.cacheutils import LRU

from pyrunner.errors import LimitError
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import P, Puzzle, with_setting
from pyrunner.puzzles.programs import facts_of, setting_of
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.labels import labels_in
from pyrunner.rules.program import Program
from pyrunner.rules.released import home_of_sentences, home_of_story, released_sources, releases
from pyrunner.rules.reports import AddedFacts, Edits
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader, shown_name
from pyrunner.runner.calls import call
from pyrunner.solver import tasks

# One command asks the same of the same rules several times.
_known_edits: "LRU[object, Edits]" = LRU(16)
_known_additions: "LRU[Program, AddedFacts]" = LRU(4)


def check_data(puzzle: Puzzle, program: Program, limits: Limits, has_answer: bool = False) -> None:
    """Refuse data that the rules cannot use. If a limit comes first, the work itself will meet it too."""
    with suppress(LimitError):
        puzzle._kind.check_data(puzzle, program, replace(limits, seconds=limits.seconds / 4), has_answer)


def puzzle_in_force(puzzle: P, program: Program, limits: Limits) -> P:
    """For reading, wording and drawing."""
    check_data(puzzle, program, limits)
    return with_setting(puzzle, program, limits)


def with_tuning(puzzle: Puzzle, program: Program, limits: Limits) -> Program:
    """It is written for the kind's own rules, or for others that hold all of those."""
    if (tuning := puzzle._kind.file("tuning.lp")) and (
        program.sources[0].name == shown_name(tuning.with_name("rules.lp"))
        or (standard_of(puzzle) and not edits_of(with_setting(puzzle, program, limits)).is_weakened)
    ):
        return program._replace(tuning=SourceReader(puzzle.encoding).read([tuning]))
    return program


def techniques_of(puzzle: Puzzle) -> tuple[Source, ...]:
    return SourceReader(puzzle.encoding).read(filter(None, [puzzle._kind.file("techniques.lp")]))


def for_the_tutor(puzzle: Puzzle, program: Program, limits: Limits) -> Program:
    techniques = techniques_of(puzzle)
    changed = edits_of(with_setting(puzzle, program, limits)).changed if techniques else ()
    return with_tuning(puzzle, program, limits)._replace(
        techniques=techniques, changed=tuple(sorted(changed))
    )


def standard_of(puzzle: Puzzle) -> tuple[str, ...]:
    """The released files that its rules began as, if any. A copy is known by its story or its sentences."""
    kind, own = puzzle._kind, puzzle._kind.main_rules
    if kind.usual_rules or not own:
        home: str | None = kind.usual_rules
    elif own.is_relative_to(rules_folder()):
        home = own.relative_to(rules_folder()).as_posix()
    else:
        labels = labels_in(SourceReader(puzzle.encoding).read([own])[0])
        home = home_of_story(kind.story) or home_of_sentences(
            each.sentence for each in labels if not each.is_for_atoms
        )
    return (home, *kind.addons(puzzle)) if home and home in next(releases()) else ()


def released_program(puzzle: Puzzle) -> Program:
    """The puzzle under those files as they were released, whatever has been done to asp/ since."""
    kind = puzzle._kind
    sources = released_sources(next(releases()), standard_of(puzzle))
    sources += SourceReader(puzzle.encoding).read(kind.fact_files(puzzle))
    decimals = tuple(kind.decimals(puzzle).items())
    return Program(sources, facts_of(puzzle), kind.schema, decimals=decimals, least=kind.least)


def edits_of(puzzle: Puzzle) -> Edits:
    program, limits = setting_of(puzzle)
    constants = tuple(each for each in program.constants if each[0] != puzzle._kind.least)
    rules = Program(program.sources, "", program.schema, program.without, constants, quiet=True)
    if (edits := _known_edits.get(key := (rules, standard_of(puzzle)))) is None:
        _known_edits[key] = edits = _untouched(*key) or call(limits, tasks.edits, *key)
    return edits


def _untouched(rules: Program, standard: tuple[str, ...]) -> Edits | None:
    """The very same text needs no parsing, which would add a tenth to a small puzzle's time."""
    released = released_sources(next(releases()), standard)
    ours, theirs = ({(each.part, each.text) for each in files} for files in (rules.sources, released))
    if rules.without or rules.constants or ours != theirs:
        return None
    labels = (label for source in released for label in labels_in(source))
    return Edits(names=frozenset(label.name for label in labels if not label.is_for_atoms))


def added_facts(puzzle: Puzzle) -> AddedFacts:
    """None, if a limit comes first: the work itself will meet it too."""
    program, limits = setting_of(puzzle)
    with suppress(LimitError):
        if program.schema.shows and edits_of(puzzle).extends_facts:
            if (added := _known_additions.get(key := program._replace(quiet=True))) is None:
                _known_additions[key] = added = call(limits, tasks.added_facts, key)
            return added
    return AddedFacts()
