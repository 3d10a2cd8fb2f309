"""OR-Tools CP-SAT with a circuit constraint. Prints the route's passages as walked(Id).

With a second argument, it stops after so many seconds and prints the best route so far.
"""

import json
import sys
from pathlib import Path

from ortools.sat.python import cp_model


def main(path: str, seconds: str = "inf") -> None:
    maze = json.loads(Path(path).read_text(encoding="utf-8"))
    start, goal = maze["start"], maze["goal"]
    junctions = sorted({passage[end] for passage in maze["passages"] for end in ("from", "to")})
    node = {junction: index for index, junction in enumerate(junctions)}
    model = cp_model.CpModel()
    # An arc from the goal closes the route into a circuit, and a junction that loops on itself is left out.
    arcs = [] if start == goal else [(node[goal], node[start], model.new_constant(1))]
    needed = {start, goal, *maze.get("visit", ())}
    arcs += [(node[each], node[each], model.new_bool_var("")) for each in junctions if each not in needed]
    ways = []
    for number, passage in enumerate(maze["passages"], 1):
        ends = passage["from"], passage["to"]
        for a, b in [ends] if passage.get("one_way") else [ends, ends[::-1]]:
            if start == goal or (a != goal and b != start):
                arcs.append((node[a], node[b], taken := model.new_bool_var("")))
                ways.append((number, {"steps": 1, **passage.get("items", {})}, taken))
    model.add_circuit(arcs)
    for item, wanted in maze["items"].items():
        total = sum(items.get(item, 0) * taken for _, items, taken in ways)
        if wanted in ("fewest", "most"):
            model.minimize(total if wanted == "fewest" else -total)
        elif wanted != "?":
            model.add(total == wanted)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 2
    solver.parameters.max_time_in_seconds = float(seconds)
    if solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        print(*(f"walked({number})" for number, _, taken in ways if solver.value(taken)))


if __name__ == "__main__":
    main(*sys.argv[1:])
