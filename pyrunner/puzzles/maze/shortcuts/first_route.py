"""Some route through a large maze, for the window search to start from. The counts are not heeded yet."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf
from random import Random

from pyrunner.puzzles.maze.shortcuts.network import Network, cheapest

# With more junctions to visit, there is always one near enough for a window to reach.
MOST_STOPS = 40
_ROUNDS = 30


def with_one_goal(network: Network, random: Random) -> Network:
    """One of its goals is picked. A round trip gets a twin of its start, with some of its passages."""
    if network.goals != (network.start,):
        goal = random.choice(network.goals)
        shut = set(network.goals) - {goal}
        # A passage that joins a junction to itself is never walked.
        ends = [(a, a) if a in shut or b in shut else (a, b) for a, b in network.ends]
        return replace(network, ends=ends, goals=(goal,))
    ends, twin = list(network.ends), len(network.names)
    own = [passage for passage, pair in enumerate(ends) if network.start in pair]
    for passage in random.sample(own, len(own) // 2):
        a, b = (twin if end == network.start else end for end in ends[passage])
        ends[passage] = a, b
    items = [item._replace(at_junction=[*item.at_junction, 0]) for item in network.items]
    return replace(network, names=[*network.names, ""], ends=ends, goals=(twin,), items=items)


def first_route(network: Network, length: Callable[[int], float], random: Random) -> set[int] | None:
    """Legs between the stops, where a junction that two legs want grows dearer until one gives way."""
    stops = _tour(network, length, random)
    dearness: Counter[int] = Counter()
    users: Counter[int] = Counter()
    legs: dict[int, dict[int, int]] = {}

    def cost(passage: int, _: int, there: int) -> float:
        return (length(passage) + dearness[there]) * (1 + 4 * users[there])

    for _ in range(_ROUNDS):
        for index, (source, target) in enumerate(pairwise(stops)):
            if index in legs and all(users[each] == 1 for each in legs[index]):
                continue
            users.subtract(legs.get(index, {}).keys())
            shut = set(stops) - {source}
            ways = [[] if here in shut else own for here, own in enumerate(network.leaving)]
            if target not in (reached := cheapest(ways, [source], cost, target)):
                return None
            legs[index], here = {}, target
            while here != source:
                legs[index][here], here = reached[here].passage, reached[here].before
            users.update(legs[index].keys())
        if not (shared := [each for each, count in users.items() if count > 1]):
            return {passage for leg in legs.values() for passage in leg.values()}
        dearness.update(shared)
    return None


def _tour(network: Network, length: Callable[[int], float], random: Random) -> Sequence[int]:
    """The stops, each put in where it adds least."""
    stops = [network.start, *network.goals]
    visit = [each for each in network.visit if each not in stops]
    if not 0 < len(visit) <= MOST_STOPS:
        return stops
    reach = {
        each: cheapest(network.leaving, [each], lambda way, *_: length(way)) for each in (stops[0], *visit)
    }

    def apart(a: int, b: int) -> float:
        return reach[a][b].cost if b in reach[a] else inf

    for stop in random.sample(visit, len(visit)):
        added = [apart(a, stop) + apart(stop, b) - apart(a, b) for a, b in pairwise(stops)]
        stops.insert(min(range(len(added)), key=added.__getitem__) + 1, stop)
    return stops
