"""A maze from its puzzle file's keys, with the caller's overrides."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError, warn
from pyrunner.files.reading import read_text
from pyrunner.language.characters import folded, printable, shortened
from pyrunner.language.grammar import joined, listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean, nearest
from pyrunner.limits import checked
from pyrunner.puzzles.formats.tables import (
    Origin,
    Table,
    as_flag,
    as_list,
    as_name,
    as_text,
    by_name,
    known_name,
    lookalikes,
    warn_of_lookalikes,
    wrong,
)
from pyrunner.puzzles.maze.amounts import as_amount, places_for
from pyrunner.puzzles.maze.model import (
    NO_ITEMS,
    QUESTION,
    STEPS,
    Amount,
    Junction,
    Layout,
    Maze,
    Need,
    Passage,
    Point,
)
from pyrunner.rules.source_reader import shown_name

KEYS = ("start", "goal", "passages", "map", "legend", "items", "junctions", "visit")
_PASSAGE_KEYS = ("from", "to", "items", "one_way")


def read_keys(table: Table, origin: Origin) -> Maze:
    needs = _read_needs(table.get("items", {}), f"{origin.name}: items")
    passages, drawn = table.get("passages"), table.get("map")
    if (passages is None) == (drawn is None):
        cause = (
            gettext("{name} has neither passages nor a map.", name=origin.name)
            if drawn is None
            else gettext("{name} has both passages and a map.", name=origin.name)
        )
        raise PuzzleError(joined(cause, gettext("Give one, such as passages = [{{ from = 1, to = 2 }}].")))
    if drawn is not None:
        layout = _read_map(table, origin, needs)
    elif table.get("legend") is not None:
        raise PuzzleError(
            gettext(
                "{name} has a legend but no map. Remove it, and put items on the passages.", name=origin.name
            )
        )
    elif isinstance(passages, str):
        from pyrunner.puzzles.maze.csv_reading import read_sheet

        path = origin.path(passages, "passages")
        text = read_text(path, origin.encoding, prefer_utf8=True)
        layout = read_sheet(text, shown_name(path), {**needs, **_overriding_needs(origin)})
    else:
        layout = _read_passages(passages, origin.name, needs)
    return _pose(layout, table, origin, needs)


def read_own_format(text: str, origin: Origin) -> Maze:
    """A drawn maze or a spreadsheet. Excel saves its "Unicode text" sheets as .txt."""
    from pyrunner.puzzles.maze.csv_reading import has_header, read_sheet
    from pyrunner.puzzles.maze.text_reading import read_drawing

    if origin.name.lower().endswith(".txt") and not has_header(text):
        layout = read_drawing(text, origin.name, {}, ends_given=origin.overrides.keys())
    else:
        layout = read_sheet(text, origin.name, _overriding_needs(origin))
    return _pose(layout, Table({}, origin.name, KEYS), origin, {})


def _read_map(table: Table, origin: Origin, needs: Mapping[str, Need]) -> Layout:
    from pyrunner.puzzles.maze.text_reading import read_drawing

    place = f"{origin.name}: legend"
    legend = {
        mark: _listed_item(as_name(item, f"{place} {quoted(mark)}"), needs, place)
        for mark, item in by_name(table.get("legend", {}), place).items()
    }
    text = "\n".join(as_text(part, f"{origin.name}: map") for part in as_list(table.get("map")))
    given = {key for key in ("start", "goal") if key in origin.overrides or table.get(key) is not None}
    return read_drawing(text, f"{origin.name}: map", legend, ends_given=given)


def _read_passages(value: object, name: str, items: Collection[str]) -> Layout:
    if not isinstance(value, list) or not value:
        raise wrong(
            value,
            f"{name}: passages",
            gettext("a list of at least one {{ from = 1, to = 2 }}, or a CSV file's path"),
        )
    layout = Layout()
    for number, entry in checked(enumerate(value, 1)):
        table = Table(entry, gettext("{name}: passage {number}", name=name, number=number), _PASSAGE_KEYS)
        source, target = (
            as_name(table.require(key, '"A"'), f"{table.place}: {key}") for key in ("from", "to")
        )
        place = gettext(
            "{place} ({source} to {target})",
            place=table.place,
            source=printable(shortened(source)),
            target=printable(shortened(target)),
        )
        if source == target:
            raise PuzzleError(
                gettext(
                    "{place} joins a junction to itself. Remove it, or put a junction along it.", place=place
                )
            )
        one_way = table.get("one_way", False) is not False and as_flag(
            table.get("one_way"), f"{place}: one_way"
        )
        layout.add(Passage(source, target, _read_amounts(table.get("items"), items, place), one_way))
    return layout


def _listed_item(item: str, listed: Collection[str], place: str) -> str:
    if folded(item) == STEPS:
        raise PuzzleError(
            gettext(
                "{place} has an item {item}, but steps is built in. Give it another name.",
                place=place,
                item=quoted(item),
            )
        )
    if item not in listed:
        match = nearest(item, listed)
        mend = (
            gettext("Did you mean {match}?", match=quoted(match))
            if match
            else gettext('To count it, add {item} = "?" under [items].', item=quoted(item))
        )
        raise PuzzleError(
            gettext(
                "{place} has an item {item} that [items] does not list. {mend}",
                place=place,
                item=quoted(item),
                mend=mend,
            )
        )
    return item


def _read_amounts(value: object, listed: Collection[str], place: str) -> Mapping[str, Amount]:
    if value is None:
        return NO_ITEMS
    return FrozenDict(
        (
            _listed_item(item, listed, place),
            as_amount(amount, gettext("{place}: the amount of {item}", place=place, item=quoted(item))),
        )
        for item, amount in by_name(value, f"{place}: items").items()
    )


def _read_needs(value: object, place: str) -> dict[str, Need]:
    return {
        STEPS if folded(item) == STEPS else item: _read_need(asked, f"{place} {quoted(item)}")
        for item, asked in by_name(value, place).items()
    }


def _overriding_needs(origin: Origin) -> dict[str, Need]:
    return _read_needs(origin.overrides.get("need", {}), "--need")


def _read_need(value: object, place: str) -> Need:
    word = folded(value) if isinstance(value, str) else ""
    if word == "?":
        return QUESTION
    if word in ("most", "fewest"):
        return Need(aim="most" if word == "most" else "fewest")
    if (bounds := re.fullmatch(r"([0-9]+(?:[.,][0-9]+)?)?\s*\.\.\s*([0-9]+(?:[.,][0-9]+)?)?", word)) and any(
        bounds.groups()
    ):
        least, most = (as_amount(bound, place) if bound else None for bound in bounds.groups())
        if least is not None and most is not None and least > most:
            raise wrong(
                value,
                place,
                gettext('a range with the smaller number first: "{most}..{least}"', most=most, least=least),
            )
        return Need(least, most)
    if isinstance(value, str) and not re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?", word):
        match = nearest(word, ("most", "fewest")) or {"least": "fewest", "min": "fewest", "max": "most"}.get(
            word
        )
        error = wrong(
            value, place, gettext('a number, a range ("3..6", "3..", "..6"), "?", "most" or "fewest"')
        )
        raise (
            PuzzleError(joined(str(error), gettext("Did you mean {match}?", match=quoted(match))))
            if match
            else error
        )
    amount = as_amount(value, place)
    return Need(amount, amount)


def _pose(layout: Layout, table: Table, origin: Origin, listed: dict[str, Need]) -> Maze:
    """Put the file's question, as overridden, to the layout."""
    needs = listed | {item: need for item, need in layout.needs.items() if item not in listed}
    _add_junction_details(layout, table.get("junctions", {}), origin.name, needs)
    for item, need in _overriding_needs(origin).items():
        needs[known_name(item, [*needs, STEPS], "--need", gettext("item"))] = need

    def setting(key: str) -> tuple[Any, str]:
        if key in origin.overrides:
            return origin.overrides[key], f"{origin.name}: --{key}"
        return table.get(key), f"{origin.name}: {key}"

    def end(key: str, marked: str | None) -> str:
        value, place = setting(key)
        if value is not None:
            return known_name(value, layout.junctions, place, gettext("junction"))
        if marked is None:
            raise PuzzleError(
                joined(
                    gettext("{name} does not say where the route has its {key}.", name=origin.name, key=key),
                    gettext("Give it with --{key} NAME.", key=key)
                    if table.get("passages") is None
                    else gettext("Give it with the key {key}, or with --{key} NAME.", key=key),
                    gettext(
                        "The junctions are {junctions}.",
                        junctions=listing(map(quoted, layout.junctions), most=8),
                    ),
                )
            )
        return marked

    start = end("start", layout.start)
    goals = [each for each in layout.goals if each != start] or list(layout.goals)
    maze = Maze(
        start=start,
        goal=end("goal", next(iter(goals), None)),
        other_goals=tuple(goals[1:]) if setting("goal")[0] is None else (),
        passages=tuple(layout.passages),
        junctions=FrozenDict(layout.junctions),
        needs=FrozenDict(needs),
        visit=_read_visit(*setting("visit"), layout.junctions),
        drawing=layout.drawing,
    )
    _check_lookalikes(maze, table.get("junctions", {}), origin.name)
    return replace(maze, decimals=_checked_decimals(maze, origin.name))


def _check_lookalikes(maze: Maze, listed: Collection[str], name: str) -> None:
    """A spelling that stands only once is a dead end, and may be a slip that cuts a route."""
    if pairs := list(lookalikes(maze.junctions)):
        ends = (end for each in maze.passages for end in (each.source, each.target))
        uses = Counter([*ends, maze.start, maze.goal, *listed])
        for pair in pairs:
            if min(uses[each] for each in pair) < 2:
                raise PuzzleError(
                    gettext(
                        "{name}: {pair} look alike, and may be one junction or two. If they are one, spell"
                        " them the same. If they are two, rename one, or list both under [junctions].",
                        name=name,
                        pair=listing(map(quoted, pair)),
                    )
                )
        warn_of_lookalikes(maze.junctions, name)


def _add_junction_details(layout: Layout, value: object, name: str, items: Collection[str]) -> None:
    for key, entry in by_name(value, f"{name}: junctions").items():
        junction = known_name(
            key, layout.junctions, f"{name}: [junctions]", gettext("junction on any passage")
        )
        table = Table(
            entry,
            gettext("{name}: junction {junction}", name=name, junction=quoted(junction)),
            ("items", "at"),
        )
        drawn = layout.junctions[junction]
        amounts = dict(drawn.items)
        for item, amount in _read_amounts(table.get("items"), items, table.place).items():
            amounts[item] = amounts.get(item, 0) + amount
        at = drawn.at if table.get("at") is None else _read_point(table.get("at"), f"{table.place}: at")
        layout.junctions[junction] = Junction(FrozenDict(amounts), at)


def _read_point(value: object, place: str) -> Point:
    try:
        if isinstance(value, list) and not any(isinstance(each, bool) for each in value):
            x, y = map(float, value)
            if math.hypot(x, y) < 1e12:
                return x, y
    except (TypeError, ValueError, OverflowError):
        pass
    raise wrong(value, place, gettext("two numbers, as in [3, 1.5]"))


def _read_visit(value: object, place: str, junctions: Collection[str]) -> tuple[str, ...]:
    if value is None:
        return ()
    names = as_list(value)
    says_all = len(names) == 1 and isinstance(names[0], str) and folded(names[0]) == "all"
    if says_all and (isinstance(value, str) or names[0] not in junctions):
        return tuple(junctions)
    if isinstance(value, str) and value not in junctions and nearest(value, ["all"]):
        raise PuzzleError(
            gettext(
                "{place} is {value}. {mend}",
                place=place,
                value=quoted(value),
                mend=did_you_mean(value, ["all", *junctions]),
            )
        )
    parts = [
        part
        for name in names
        for part in (name.split(",") if isinstance(name, str) and name not in junctions else [name])
    ]
    return tuple(dict.fromkeys(known_name(part, junctions, place, gettext("junction")) for part in parts))


def _checked_decimals(maze: Maze, name: str) -> Mapping[str, int]:
    if len(aims := [item for item, need in maze.needs.items() if need.aim]) > 1:
        raise PuzzleError(
            gettext(
                '{name}: {aims} ask for "most" or "fewest", and only one item can.'
                ' Make the others "?", in the file or with --need ITEM=?.',
                name=name,
                aims=listing(map(quoted, aims)),
            )
        )
    amounts: dict[str, list[Amount]] = {item: [] for item in maze.needs}
    holders: list[Passage | Junction] = [*maze.passages, *maze.junctions.values()]
    for holder in holders:
        for item, amount in holder.items.items():
            amounts[item].append(amount)
    decimals = {}
    for item, need in maze.needs.items():
        bounds = [each for each in (need.least, need.most) if each is not None]
        if places := places_for(amounts[item], item, name, bounds):
            if item == STEPS:
                raise PuzzleError(
                    gettext("{name}: steps are counted, so ask for a whole number of them.", name=name)
                )
            decimals[item] = places
        if item != STEPS and need.least and not any(amounts[item]):
            warn(
                gettext(
                    "{name}: the route needs {item}, but no passage or junction has any.",
                    name=name,
                    item=quoted(item),
                )
            )
    return FrozenDict(decimals)
