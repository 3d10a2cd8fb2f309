"""A maze with the passages, items and needs that rules add to it, for reading and totalling a route."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from boltons.dictutils import FrozenDict

from pyrunner.puzzles.in_force import added_facts
from pyrunner.puzzles.maze.facts import passage_number
from pyrunner.puzzles.maze.model import QUESTION, STEPS, Amount, Junction, Maze, Need, Passage
from pyrunner.rules.terms import Atoms, Term, by_predicate, name_in, spoken


def in_force(maze: Maze) -> Maze:
    """With what the rules add in every answer."""
    always, sometimes = added_facts(maze)
    whole = with_added(maze, always)
    return replace(whole, is_ordinary=False) if sometimes else whole


def with_added(maze: Maze, facts: Atoms) -> Maze:
    if not facts:
        return maze
    added = defaultdict(
        list, {name: [each.arguments for each in own] for (name, _), own in by_predicate(facts).items()}
    )
    junctions = {**maze.junctions}
    for (name,) in added["junction"]:
        junctions.setdefault(spoken(name), Junction())
    is_ordinary = not (added["start"] or added["goal"] or added["possible_goal"] or added["one_way"])
    passages, numbers = dict(maze.numbered), dict[Term, int]()
    for identifier, *ends in added["passage"]:
        is_new = ends[0] != ends[1] and not (identifier in numbers or passage_number(maze, identifier))
        # The rules hold only junctions to their shape, so a passage to anything else is not an ordinary one.
        is_ordinary = is_ordinary and is_new and all(name_in(end) in junctions for end in ends)
        if is_new:
            own = identifier.number or 0
            numbers[identifier] = number = own if own > 0 and own not in passages else max(passages) + 1
            passages[number] = Passage(
                spoken(ends[0]), spoken(ends[1]), FrozenDict({STEPS: 0} if STEPS in maze.needs else {})
            )
    for end in (end for number in numbers.values() for end in passages[number][:2]):
        junctions.setdefault(end, Junction())
    needs = dict(maze.needs)

    def more(items: Mapping[str, Amount], item: Term, amount: Term) -> Mapping[str, Amount]:
        """As in a #sum, an amount that is not a number counts for nothing."""
        needs.setdefault(name := spoken(item), Need())
        return FrozenDict(
            {**items, name: items.get(name, int(name == STEPS)) + maze.from_facts(amount.number or 0, name)}
        )

    for identifier, item, amount in added["passage_item"]:
        if number := numbers.get(identifier) or passage_number(maze, identifier) or 0:
            passages[number] = passages[number]._replace(items=more(passages[number].items, item, amount))
    for name, item, amount in added["junction_item"]:
        if name_in(name) in junctions and spoken(item) != STEPS:
            junction = junctions[spoken(name)]
            junctions[spoken(name)] = junction._replace(items=more(junction.items, item, amount))
    for item, amount in added["need"]:
        before = needs.get(spoken(item), Need())
        if (
            amount.number is not None
            and before in (Need(), QUESTION)
            and (spoken(item) != STEPS or STEPS in needs)
        ):
            wanted = maze.from_facts(amount.number, spoken(item))
            needs[spoken(item)] = before._replace(least=wanted, most=wanted)
    return replace(
        maze,
        passages=tuple(passages.values()),
        added_ids=FrozenDict((number, identifier) for identifier, number in numbers.items()),
        junctions=FrozenDict(junctions),
        needs=FrozenDict(needs),
        other_goals=(
            *maze.other_goals,
            *(spoken(name) for (name,) in added["possible_goal"] if maze.other_goals),
        ),
        drawing=None if numbers or len(junctions) > len(maze.junctions) else maze.drawing,
        is_ordinary=is_ordinary,
    )
