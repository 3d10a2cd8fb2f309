"""A standard puzzle, from its file's keys."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text
from pyrunner.language.characters import printable
from pyrunner.language.english import plural
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext, ngettext
from pyrunner.puzzles.formats.tables import (
    Origin,
    Table,
    as_list,
    as_name,
    as_text,
    by_name,
    key_word,
    refuse_repeats,
    warn_of_lookalikes,
    wrong,
)
from pyrunner.puzzles.standard.grids import grid_of_cells, read_grid
from pyrunner.puzzles.standard.model import Clue, Grid, StandardPuzzle
from pyrunner.puzzles.standard.referee import GridSource, RulesReferee
from pyrunner.rules.atom_sentences import atom_sentences_in, sentences_of
from pyrunner.rules.program import Program, names_in
from pyrunner.rules.scan import scan
from pyrunner.rules.sentence_reader import AtomReader
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Atoms, term

if TYPE_CHECKING:
    from pyrunner.puzzles.standard import StandardKind

_MOST_FAULTS = 20


def read_grid_file(kind: "StandardKind", text: str, origin: Origin) -> StandardPuzzle:
    needed = [each for each in kind.own_keys if each.is_needed]
    if [each.innermost for each in needed] == ["equation"]:
        facts = needed[0].facts(text, origin.name)
        return StandardPuzzle(_kind=kind, title=kind.title, own=FrozenDict({needed[0].name: facts}))
    if needed:
        raise PuzzleError(
            gettext(
                "{name} can hold only a grid, and a puzzle of {kind} needs {keys}. Write it as a .toml file.",
                name=origin.name,
                kind=kind.name,
                keys=listing(each.name for each in needed),
            )
        )
    puzzle = StandardPuzzle(_kind=kind, title=kind.title)
    referee = RulesReferee(puzzle, False, partial(_sources, puzzle, Table({}, origin.name, ()), origin))
    grid = read_grid(text, GridSource(lambda index: f"{origin.name}:{index + 1}", kind.blank, referee))
    _check_cells(kind, grid)
    return replace(puzzle, shape=grid.shape, grid=grid)


def read_keys(kind: "StandardKind", table: Table, origin: Origin) -> StandardPuzzle:
    row_clues, column_clues = (_runs(table, key, origin) for key in ("row_clues", "column_clues"))
    puzzle = StandardPuzzle(
        _kind=kind,
        title=kind.title,
        shape=(len(row_clues), len(column_clues)),
        row_clues=row_clues,
        column_clues=column_clues,
        lists=_lists(table, origin),
        stated=_stated(table, origin),
        own=_own_facts(kind, table),
    )
    puzzle = replace(puzzle, clues=_clues(puzzle, table, origin))
    if regions := _grid(puzzle, table, "regions", origin):
        puzzle = replace(puzzle, regions=regions, shape=regions.shape)
    if grid := _grid(puzzle, table, "grid", origin):
        _check_cells(kind, grid)
    sizes = {key: each.shape for key, each in (("grid", grid), ("regions", regions)) if each}
    heights = {key: shape[0] for key, shape in sizes.items()} | {"row_clues": len(row_clues)}
    widths = {key: shape[1] for key, shape in sizes.items()} | {"column_clues": len(column_clues)}
    return replace(
        puzzle, grid=grid, shape=(_agreed(heights, _rows, origin), _agreed(widths, _columns, origin))
    )


def _own_facts(kind: "StandardKind", table: Table) -> Mapping[str, Atoms]:
    """Stated facts may stand in for any key. A puzzle with nothing in it is refused later."""
    if not kind.own_keys:
        return FrozenDict()
    from pyrunner.puzzles.standard.own_keys import facts_by_key

    if table.get("facts") is None and any(table.get(key) is not None for key in kind.all_keys):
        for key in (each for each in kind.own_keys if each.is_needed):
            table.require(key.name, key.example)
    return FrozenDict(facts_by_key(kind.own_keys, table))


def _check_cells(kind: "StandardKind", grid: Grid) -> None:
    for row, column, cell in grid.cells() if kind.cell_forms else ():
        if len(values := kind.values_of(cell)) == 1:
            continue
        where = {"place": grid.places[row - 1], "row": row, "column": column, "cell": quoted(cell)}
        if values:
            raise PuzzleError(
                gettext(
                    "{place}: row {row}, column {column} holds {cell}, which may be {values}."
                    " In kind.toml, give each of them a spelling of its own.",
                    **where,
                    values=listing(map(str, values), "or"),
                )
            )
        usual = {each.value: each for each in reversed(kind.cell_forms)}.values()
        raise PuzzleError(
            gettext(
                "{place}: row {row}, column {column} holds {cell}, which is no cell of {kind}. Write {forms},"
                " or . for an empty cell.",
                **where,
                kind=kind.name,
                forms=listing((quoted(each) for each in kind.cell_forms if each in usual), "or"),
            )
        )


def _sources(puzzle: StandardPuzzle, table: Table, origin: Origin) -> tuple[Source, ...]:
    """The rules that the puzzle's file has in force, and the facts that it states."""
    main = table.get("main_rules")
    files = [origin.path(main, "main_rules") if main else puzzle._kind.folder / "rules.lp"]
    files += [origin.path(each, "rules") for each in as_list(table.get("rules", []))]
    return SourceReader(origin.encoding).read([*files, *puzzle.stated])


def _line_in_file(origin: Origin, key: str, lines: Sequence[str]) -> int | None:
    """The index of the file's line on which a key's text begins, if it stands there line for line."""
    spelt = origin.text.split("\n")
    for start, line in enumerate(spelt):
        if re.match(rf"\s*\"?{key}\"?\s*=", line, re.I):
            for at in (start + 1, start):
                if at + len(lines) <= len(spelt) and all(
                    each in spelt[at + index] for index, each in enumerate(lines)
                ):
                    return at
    return None


def _grid(puzzle: StandardPuzzle, table: Table, key: str, origin: Origin) -> Grid | None:
    if (value := table.get(key)) is None:
        return None
    place = f"{origin.name}: {key}"
    referee = RulesReferee(puzzle, key == "regions", partial(_sources, puzzle, table, origin))
    source = GridSource(
        lambda index: gettext("{place}, line {index}", place=place, index=index + 1),
        () if key == "regions" else puzzle._kind.blank,
        referee,
    )
    if isinstance(value, list) and value and all(isinstance(row, list) for row in value) and any(value):
        cells = [
            [
                "" if each in (None, "", " ") else as_name(each, gettext("{place}: a cell", place=place))
                for each in row
            ]
            for row in value
        ]
        return grid_of_cells(cells, source)
    text = "\n".join(as_text(each, place) for each in as_list(value)).replace("\r\n", "\n")
    if (start := _line_in_file(origin, key, text.split("\n"))) is not None:
        source = source._replace(place_of=lambda index: f"{origin.name}:{start + index + 1}")
    return read_grid(text, source)


def _runs(table: Table, key: str, origin: Origin) -> tuple[tuple[str, ...], ...]:
    value, place = table.get(key, []), f"{origin.name}: {key}"
    if not isinstance(value, list):
        raise wrong(value, place, gettext("a list with a list for each line, such as [[2, 1], [], [3]]"))
    lines = (each.replace(",", " ").split() if isinstance(each, str) else as_list(each) for each in value)
    return tuple(
        tuple(as_name(each, gettext("{place}: entry {number}", place=place, number=number)) for each in line)
        for number, line in enumerate(lines, 1)
    )


def _rows(key: str, count: int) -> str:
    return ngettext("{key} has {count} row", "{key} has {count} rows", count, key=key)


def _columns(key: str, count: int) -> str:
    return ngettext("{key} has {count} column", "{key} has {count} columns", count, key=key)


def _agreed(counts: Mapping[str, int], told: Callable[[str, int], str], origin: Origin) -> int:
    given = {key: count for key, count in counts.items() if count}
    if len(set(given.values())) > 1:
        sizes = listing(told(key, count) for key, count in given.items())
        raise PuzzleError(gettext("{name}: {sizes}. Make them the same size.", name=origin.name, sizes=sizes))
    return max(given.values(), default=0)


def _lists(table: Table, origin: Origin) -> Mapping[str, tuple[str, ...]]:
    lists = {}
    for name, value in by_name(table.get("lists", {}), f"{origin.name}: lists").items():
        place = gettext("{name}: the list {other_name}", name=origin.name, other_name=quoted(name))
        if not isinstance(value, list):
            raise wrong(value, place, gettext('a list of names, such as ["Ann", "Bo"]'))
        if key_word(name) in ("clues", "rules") and table.get(key_word(name)) is None:
            raise PuzzleError(gettext("{place} is not a list of names.", place=place))
        lists[name] = tuple(as_name(each, gettext("{place}: a name", place=place)) for each in value)
        refuse_repeats(lists[name], place)
        warn_of_lookalikes(lists[name], place)
    return FrozenDict(lists)


def _stated(table: Table, origin: Origin) -> tuple[File, ...]:
    given = as_list(table.get("facts", []))
    if all(isinstance(each, Path | Text) for each in given):
        return tuple(given)
    text = "\n".join(as_text(each, f"{origin.name}: facts") for each in given)
    # Empty lines before it make a mistake's line number the file's own.
    start = _line_in_file(origin, "facts", text.split("\n"))
    return (Text(text, f"{origin.name}: facts") if start is None else Text("\n" * start + text, origin.name),)


def _clues(puzzle: StandardPuzzle, table: Table, origin: Origin) -> tuple[Clue, ...]:
    given = [
        as_text(each, gettext("{name}: a clue", name=origin.name)) for each in as_list(table.get("clues", []))
    ]
    if not (lines := [line.strip() for each in given for line in each.split("\n") if line.strip()]):
        return ()
    sources = _sources(puzzle, table, origin)
    reader = clue_reader(puzzle._kind, sources, puzzle.lists, puzzle.own)
    clues, faults = list[Clue](), list[str]()
    for number, words in enumerate(lines, 1):
        if len(faults) > _MOST_FAULTS:
            break
        found = origin.text.find(words)
        line = origin.text.count("\n", 0, found) + 1
        place = (
            gettext("{name}:{line}: clue {number}", name=origin.name, line=line, number=number)
            if found >= 0
            else gettext("{name}: clue {number}", name=origin.name, number=number)
        )
        try:
            (atom,), holds = reader.read(words, place)
        except PuzzleError as error:
            faults.append(str(error))
            continue
        if not holds:
            faults.append(
                gettext(
                    "{place}: {words} says that {atom} is false, and a clue must be a fact. Give such clues"
                    " a predicate of their own in the rules, with a sentence and a constraint.",
                    place=place,
                    words=quoted(words),
                    atom=printable(str(atom)),
                )
            )
        clues.append(Clue(words, atom))
    if faults:
        more = [gettext("Later clues cannot be read either.")] if faults[_MOST_FAULTS:] else []
        raise PuzzleError("\n".join([*faults[:_MOST_FAULTS], *more]) + "".join(_unusable_sentences(sources)))
    return tuple(clues)


def _unusable_sentences(sources: Iterable[Source]) -> Iterator[str]:
    return (
        "\n"
        + gettext(
            "{name}:{line}: this sentence is not used. Each name in braces must be a variable of its"
            " pattern.",
            name=source.name,
            line=source.line_of(each.label.start),
        )
        for source in sources
        for each in atom_sentences_in(source)
        if not each.is_usable
    )


def clue_reader(
    kind: "StandardKind",
    sources: tuple[Source, ...],
    lists: Mapping[str, Sequence[object]],
    own: Mapping[str, Atoms],
) -> AtomReader:
    """A list's name is filler, as in "the red shirt". A clue is seldom a part of the answer."""
    listed = [term(str(name)) for names in lists.values() for name in names]
    headings = {
        name: [name.casefold(), plural(name.casefold()), name.casefold().removesuffix("s")] for name in lists
    }
    filler = [*kind.filler, *chain(*headings.values())]
    in_rules = names_in(Program(sources))
    # The rules give a meaning of their own to a list that they name, such as the positions.
    values = {
        value: headings[name]
        for name, names in lists.items()
        if term(name) not in in_rules
        or len(names) < max((term(str(each)).number or 0 for each in names), default=0)
        for value in map(term, map(str, names))
        if kind.filler and 0 < (value.number or 0) <= len(names)
    }
    code = "\n".join(scan(source).masked for source in sources)
    shown = {(name, int(arity)) for name, arity in re.findall(r"#show\s+(-?\w+)\s*/\s*([0-9]+)", code)}
    in_keys = [
        name for atoms in own.values() for atom in atoms for name in atom.arguments if name.number is None
    ]
    names = [*(listed or in_rules), *dict.fromkeys(in_keys)]
    return AtomReader(
        sentences_of(sources), names, bool(listed), filler=filler, unlikely=shown, values=values
    )
