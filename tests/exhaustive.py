"""Independent searches to check the solver against. They read raw puzzle data, with no pyrunner code."""

import itertools


def walks(maze):
    """Every route that repeats no junction, as (junctions, passage numbers), in each direction allowed."""
    start, goal = str(maze["start"]), str(maze["goal"])
    exits = {}
    for number, passage in enumerate(maze["passages"], 1):
        a, b = str(passage["from"]), str(passage["to"])
        exits.setdefault(a, []).append((number, b))
        if not passage.get("one_way"):
            exits.setdefault(b, []).append((number, a))

    def extend(route, used):
        for number, there in exits.get(route[-1], []):
            if number in used:
                continue
            if there == goal:
                yield (*route, there), (*used, number)
            elif there not in route:
                yield from extend((*route, there), (*used, number))

    return extend((start,), ())


def total(maze, item, route, used):
    if item == "steps":
        return len(used)
    places = [maze["passages"][number - 1] for number in used]
    places += [maze.get("junctions", {}).get(name, {}) for name in set(route)]
    return sum(place.get("items", {}).get(item, 0) for place in places)


def meets(amount, asked):
    if isinstance(asked, int):
        return amount == asked
    if ".." in asked:
        least, most = asked.split("..")
        return int(least or 0) <= amount <= int(most or amount)
    return True


def maze_walks(maze, allowed=lambda route: True):
    """The walks that answer the maze."""
    everywhere = {str(passage[end]) for passage in maze["passages"] for end in ("from", "to")}
    visit = everywhere if maze.get("visit") == "all" else set(map(str, maze.get("visit", [])))
    items = maze.get("items", {})
    found = [
        walk
        for walk in walks(maze)
        if visit <= set(walk[0])
        and allowed(walk[0])
        and all(meets(total(maze, item, *walk), asked) for item, asked in items.items())
    ]
    for item, asked in items.items():
        if asked in ("most", "fewest") and found:
            best = (max if asked == "most" else min)(total(maze, item, *walk) for walk in found)
            found = [walk for walk in found if total(maze, item, *walk) == best]
    return found


def maze_answers(maze, allowed=lambda route: True):
    return sorted({tuple(sorted(used)) for _, used in maze_walks(maze, allowed)})


def liars_answers(people, faces, claims=()):
    """`claims` pairs each speaker with a function from the set of liars to the truth of what they say."""
    answers = []
    for lies in itertools.product((False, True), repeat=len(people)):
        liars = {person for person, lying in zip(people, lies, strict=True) if lying}
        fits = all(is_true(liars) != (speaker in liars) for speaker, is_true in claims)
        for index, person in enumerate(people):
            sides = {"left": any(lies[:index]), "right": any(lies[index + 1 :])}
            honest_ways = [side for side, has_liar in sides.items() if has_liar] or ["front"]
            if person in faces and (faces[person] in honest_ways) == lies[index]:
                fits = False
        if fits:
            answers.append(tuple(person for person in people if person in liars))
    return sorted(answers)
