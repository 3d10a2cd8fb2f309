"""The facts that detours.lp needs: how far each junction is from the goal."""

from collections.abc import Iterator, Sequence

from pyrunner.puzzles.maze.shortcuts.network import Item, Network, cheapest
from pyrunner.rules.terms import term


def facts(network: Network, items: Sequence[Item]) -> Iterator[str]:
    """The first item is the one whose direct route is tried first."""
    for item in items:
        yield from _facts_for(network, item, is_first=item is items[0])


def _facts_for(network: Network, item: Item, is_first: bool) -> Iterator[str]:
    def cost(passage: int, target: int, _: int) -> int:
        return item.on_passage[passage] + item.at_junction[target]

    onward = cheapest(network.arriving, network.goals, cost)
    if network.start not in onward:
        return
    names, numbers, name = [str(term(each)) for each in network.names], network.numbers, term(item.name)
    ways = [(passage, source, target) for target in onward for passage, source in network.arriving[target]]
    if is_first:
        yield from (f"way({numbers[each]},{names[source]},{names[target]})." for each, source, target in ways)
        here = network.start
        while here not in network.goals:
            yield f"direct({numbers[onward[here].passage]},{names[here]})."
            here = onward[here].before
    least = onward[network.start].cost + item.at_junction[network.start]
    yield f"least_total({name},{least})."
    if item.most is not None:
        yield f"spare({name},{item.most - least})."
    for passage, source, target in ways:
        if detour := cost(passage, target, source) + onward[target].cost - onward[source].cost:
            yield f"detour({name},{numbers[passage]},{names[source]},{detour})."
