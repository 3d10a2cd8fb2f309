"""Whether a kind's rules can use its puzzle."""

from dataclasses import replace

from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import printable
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.language.near_misses import did_you_mean, nearest
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import DOCUMENTS, STANDARD_KEYS, lacking
from pyrunner.puzzles.programs import facts_of
from pyrunner.puzzles.standard.model import INPUTS, Grid, StandardPuzzle
from pyrunner.rules.labels import DATA_CHECKS, labels_in
from pyrunner.rules.program import Program, names_in
from pyrunner.rules.scan import declared_constants, words_in
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Atoms, function, spoken, term
from pyrunner.runner.calls import call
from pyrunner.solver import tasks


def check_puzzle(puzzle: StandardPuzzle, program: Program, limits: Limits, has_answer: bool) -> None:
    _refuse_emptiness(puzzle, program, limits)
    _refuse_unread_keys(puzzle, program, limits)
    _refuse_unread_facts(puzzle, program)
    _warn_of_idle_clues(puzzle, program, limits)
    if (grid := puzzle.grid or puzzle.regions) and not puzzle._kind.cell_forms:
        _refuse_misfits(puzzle, grid, program, limits, has_answer)
    if not has_answer and any(
        each.name in DATA_CHECKS for source in program.sources for each in labels_in(source)
    ):
        for broken in call(limits, tasks.always_broken, program._replace(quiet=True)):
            if broken.rule in DATA_CHECKS:
                raise PuzzleError(
                    gettext(
                        "{name} is not a puzzle of this kind as it stands. {broken}",
                        name=puzzle.name,
                        broken=broken,
                    )
                )


def _refuse_misfits(
    puzzle: StandardPuzzle, grid: Grid, program: Program, limits: Limits, has_answer: bool
) -> None:
    cells = list(puzzle.grid.cells()) if puzzle.grid else []
    clues = tuple(function("clue", row, column, term(value)) for row, column, value in cells)
    doubtful = _doubtful(clues, program, limits)
    if has_answer and not doubtful:
        return
    row, column = ((count + 1) // 2 for count in grid.shape)
    # A value is blamed only if another one can stand alone, so 1 is always tried.
    values = dict.fromkeys((*(clue.arguments[2] for clue in clues), term("1")))
    middle = tuple(function("clue", row, column, value) for value in values)
    program = program._replace(without=(), quiet=True)
    bare = program._replace(facts=facts_of(replace(puzzle, grid=None)))
    if not (misfit := call(limits, tasks.misfit, program, bare, clues, middle, doubtful)):
        return
    if misfit.clue:
        if misfit.clue.arguments[2].number is None and misfit.clue not in doubtful:
            return  # The rules name this value, so it is no slip, even if it fits nowhere in this grid.
        row, column, value = cells[clues.index(misfit.clue)]
        empty = listing((".", *puzzle._kind.blank), "or")
        raise PuzzleError(
            gettext(
                "{place}: row {row}, column {column} holds {value}, which no rule of {name} can use."
                " Check it. For an empty cell, write {empty}",
                place=grid.places[row - 1],
                row=row,
                column=column,
                value=quoted(value),
                name=puzzle._kind.name,
                empty=empty,
            )
        )
    rows = ngettext("{count} row", "{count} rows", grid.shape[0])
    columns = ngettext("{count} column", "{count} columns", grid.shape[1])
    raise PuzzleError(
        gettext(
            "{place}: this grid of {rows} and {columns} can have no answer, whatever its clues are."
            " Check its shape. {broken}",
            place=grid.places[0],
            rows=rows,
            columns=columns,
            broken=misfit.broken,
        )
    )


def _refuse_emptiness(puzzle: StandardPuzzle, program: Program, limits: Limits) -> None:
    """Rules that wait for a puzzle's facts would call the empty answer unique."""
    if program.facts.strip() or puzzle.stated or puzzle.rule_files:
        return
    inputs = call(limits, tasks.mentions, program.sources, [name for name, _ in INPUTS])
    waits = inputs or puzzle._kind.own_keys or "defined" in words_in(program.sources)
    makes_its_own = any(each.is_derived and each.name in ("row", "column", "listed") for each in inputs)
    if not waits or makes_its_own or declared_constants(program.sources):
        return
    if not puzzle.name.lower().endswith(DOCUMENTS):
        purpose = Message(
            "{kind} has no example, so name a puzzle file after it. To give it one, add the file {file}."
        )
        raise lacking(puzzle._kind.folder, "examples/first.txt", purpose)
    raise PuzzleError(
        gettext(
            "{name} holds no puzzle. Give it one of the keys {standard_keys}.",
            name=puzzle.name,
            standard_keys=listing([each.name for each in puzzle._kind.own_keys] or STANDARD_KEYS, "or"),
        )
    )


def _warn_of_idle_clues(puzzle: StandardPuzzle, program: Program, limits: Limits) -> None:
    if not puzzle.clues or program.without:
        return
    bare = program._replace(facts=facts_of(replace(puzzle, clues=())), quiet=True)
    idle = call(limits, tasks.idle_clues, bare, tuple(dict.fromkeys(clue.atom for clue in puzzle.clues)))
    for number, clue in enumerate(puzzle.clues, 1):
        if clue.atom in idle:
            warn(
                gettext(
                    "{name}: clue {number}, {words}, changes nothing, because no rule can use {atom}."
                    " Check its names, and their order.",
                    name=puzzle.name,
                    number=number,
                    words=quoted(clue.words),
                    atom=printable(str(clue.atom)),
                )
            )


def _refuse_unread_keys(puzzle: StandardPuzzle, program: Program, limits: Limits) -> None:
    """A key or a list that neither the rules nor the picture read would be ignored in silence."""
    keys = {
        "region": puzzle.regions,
        "row_clue": any(puzzle.row_clues),
        "column_clue": any(puzzle.column_clues),
    }
    if not (puzzle.regions or puzzle.row_clues or puzzle.column_clues or puzzle.lists):
        return
    picture = SourceReader(puzzle.encoding).read(filter(None, [puzzle._kind.file("picture.lp")]))
    wanted = ["listed"] if puzzle.lists else []
    wanted += keys if any(puzzle.shape) else ()
    found = call(limits, tasks.mentions, (*program.sources, *picture), wanted)
    read = {each.name for each in found}
    for predicate, value in keys.items():
        if value and predicate not in read:
            raise PuzzleError(
                gettext(
                    "{name} has {key}, but no rule of {kind} reads {predicate}. Remove that key.",
                    name=puzzle.name,
                    key=f"{predicate}s",
                    kind=puzzle.kind,
                    predicate=f"{predicate}/3",
                )
            )
    absent = "column" if puzzle.shape[0] else "row"
    if any(puzzle.shape) and not all(puzzle.shape) and f"{absent}_clue" in read:
        raise PuzzleError(
            gettext(
                "{name} has no {key}, which the rules read. Add that key.",
                name=puzzle.name,
                key=f"{absent}_clues",
            )
        )
    lists = [each.arguments[0] for each in found if each.name == "listed" and each.arguments]
    if all(lists):
        known = list(dict.fromkeys(spoken(name) for names in lists for name in names or ()))
        for name in puzzle.lists:
            if name not in known and nearest(name, set(known) - puzzle.lists.keys()):
                raise PuzzleError(
                    gettext(
                        "{name}: no rule reads a list called {other_name}. {mend}",
                        name=puzzle.name,
                        other_name=quoted(name),
                        mend=did_you_mean(name, known),
                    )
                )


def _refuse_unread_facts(puzzle: StandardPuzzle, program: Program) -> None:
    """A kind's own key may be for its story alone."""
    kind = puzzle._kind
    told = kind.facts_named(puzzle, " ".join([kind.story, *(each.says for each in kind.story_parts)]))
    for key, (atom, *_) in ((key, atoms) for key, atoms in puzzle.own.items() if atoms):
        if atom.name not in words_in(program.sources) and atom not in told:
            picture = SourceReader(puzzle.encoding).read(filter(None, [kind.file("picture.lp")]))
            if atom.name not in words_in(picture):
                raise PuzzleError(
                    gettext(
                        "{name} has {key}, but no rule of {kind} reads {predicate}. Use it in the rules,"
                        " or give the key another `fact` in kind.toml.",
                        name=puzzle.name,
                        key=key,
                        kind=puzzle.kind,
                        predicate="{}/{}".format(*atom.signature),
                    )
                )


def _doubtful(clues: Atoms, program: Program, limits: Limits) -> Atoms:
    """The clues that the rules may ignore: a word that they never mention, or an unwanted number."""
    values = {clue.arguments[2] for clue in clues}
    known = names_in(Program(program.sources)) if any(each.number is None for each in values) else set()
    if numbers := {each for each in values if each.number is not None}:
        read = call(limits, tasks.mentions, program.sources, ["clue"])
        if any(each.arguments[2:] == (None,) for each in read):
            known |= numbers
    return tuple(clue for clue in clues if clue.arguments[2] not in known)
