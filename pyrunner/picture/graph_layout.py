"""Positions for the nodes of a graph, the same on every run. Points are complex numbers.

networkx finds a planar embedding and the distances. Its ready-made layouts either cross edges, or crowd
them into a thin triangle, so the spacing is done here.
"""

import cmath
import random
from functools import lru_cache
from typing import Any

import networkx
from networkx.algorithms import planar_drawing

from pyrunner.limits import checked

Edge = tuple[int, int]

_UNCROSSED_UP_TO = 70
_PIVOTS = 24
_ELBOW_ROOM = 1.2
_PUSH = 20


@lru_cache(maxsize=8)
def lay_out(count: int, edges: tuple[Edge, ...], start: int) -> tuple[complex, ...]:
    """Edges come out about 1 long, and the picture wider than high, with the start to the left."""
    graph: Any = networkx.Graph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(edges)
    parts = sorted(min(part) for part in networkx.connected_components(graph))
    graph.add_edges_from((parts[0], other) for other in parts[1:])
    is_planar, embedding = networkx.check_planarity(graph) if 3 < count <= _UNCROSSED_UP_TO else (False, None)
    points = _spread(_uncrossed(embedding, count), list(graph.edges)) if is_planar else _by_distances(graph)
    centre = sum(points) / count
    turn = cmath.exp(-0.5j * cmath.phase(sum((point - centre) ** 2 for point in points)))
    points = [(point - centre) * turn for point in points]
    # Labels are wider than they are high, so the picture is stretched to suit.
    points = [complex(1.4 * point.real, point.imag) for point in points]
    return tuple(-point if points[start].real > 0 else point for point in points)


def _uncrossed(embedding: Any, count: int) -> list[complex]:
    """Tutte's drawing: the largest face round a circle, and each other node amid its neighbours."""
    triangles, rim = planar_drawing.triangulate_embedding(embedding, fully_triangulate=False)
    points = [0j] * count
    for index, node in enumerate(rim):
        points[node] = cmath.rect(0.6 * count**0.5, 2 * cmath.pi * index / len(rim))
    inner = [(node, list(triangles[node])) for node in range(count) if node not in rim]
    for _ in range(400):
        for node, neighbours in inner:
            points[node] = sum(points[each] for each in neighbours) / len(neighbours)
    return points


def _spread(points: list[complex], edges: list[Edge]) -> list[complex]:
    """Springs and repulsion. Nothing moves over a third of the way to an edge, so none comes to cross."""
    rounds = min(500, 400_000 // (len(points) * len(edges)))
    for done in checked(range(rounds)):
        forces = [0j] * len(points)
        limits = [0.2 * (1 - done / rounds)] * len(points)
        for a, b in edges:
            along = points[b] - points[a]
            pull = along * min(abs(along), 3) ** 2
            forces[a] += pull
            forces[b] -= pull
            middle, reach = points[a] + along / 2, abs(along) / 2 + _ELBOW_ROOM
            for other, point in enumerate(points):
                if abs(point - middle) < reach and other != a and other != b:
                    away = (
                        point - points[a] - along * min(1, max(0, ((point - points[a]) / (along or 1)).real))
                    )
                    if (gap := abs(away)) < _ELBOW_ROOM:
                        push = away / (gap or 1) * (_ELBOW_ROOM - gap) ** 2 / (gap + 0.02) * _PUSH
                        forces[other] += push
                        forces[a] -= push / 2
                        forces[b] -= push / 2
                        for each in (a, b, other):
                            limits[each] = min(limits[each], gap / 3)
        for index, point in enumerate(points):
            forces[index] += 0.5 * sum(
                (point - other) / abs(point - other) ** 3 for other in points if other != point
            )
        points = [
            point + force * min(0.03, limit / (abs(force) or 1))
            for point, force, limit in zip(points, forces, limits, strict=True)
        ]
    return points


def _by_distances(graph: Any) -> list[complex]:
    """Make distances on paper match distances in steps, to near nodes and to a few far-flung ones."""
    count = len(graph)
    reach: dict[int, dict[int, int]] = {}
    pivot, nearest = 0, [count] * count
    for _ in checked(range(min(count, _PIVOTS))):
        reach[pivot] = networkx.single_source_shortest_path_length(graph, pivot)
        nearest = [min(steps, reach[pivot][each]) for each, steps in enumerate(nearest)]
        pivot = nearest.index(max(nearest))
    far = [(a, b, steps) for a in reach for b, steps in reach[a].items() if steps]
    near = []
    for a in checked(range(count)):
        around = list(networkx.single_source_shortest_path_length(graph, a, cutoff=3).items())
        near += [(a, b, steps) for b, steps in around[:30] if a < b]
    rng = random.Random(0)
    points = [complex(rng.random(), rng.random()) for _ in range(count)]
    rounds, farthest = 20, max((steps for *_, steps in far), default=1)
    rng.shuffle(far)
    rng.shuffle(near)
    # A large graph finds its shape from a different share of the far pairs in each round.
    shares = min(4, 1 + len(far) // 10_000)
    for done in checked(range(rounds)):
        heat = farthest**2 * (0.1 / farthest**2) ** (done / (rounds - 1))
        far.reverse()
        near.reverse()
        pulls = [min(1, heat / (steps or 1) ** 2) / 2 for steps in range(max(farthest, 3) + 1)]
        for a, b, steps in (*far[done // 2 % shares :: shares], *near):
            apart = points[a] - points[b] or 1e-6
            move = apart * (pulls[steps] * (1 - steps / abs(apart)))
            points[a] -= move
            points[b] += move
    return points
