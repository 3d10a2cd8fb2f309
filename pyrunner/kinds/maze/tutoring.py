"""Reads a typed route, and words conclusions about passages."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pyrunner.base.errors import PuzzleError
from pyrunner.base.text import listing, plural, quoted
from pyrunner.kinds.kind import state_atoms
from pyrunner.kinds.maze.answers import exits_of, total
from pyrunner.kinds.maze.model import Maze
from pyrunner.kinds.maze.rules import passage_atom, passage_in
from pyrunner.kinds.maze.wording import amount_of, has_parallels, passage_name
from pyrunner.kinds.tokens import tokens
from pyrunner.program.reports import Deduction
from pyrunner.program.terms import Atoms, Literal, term
from pyrunner.program.typed import Typed

_ADDONS = ("route.lp", "typed_route.lp")
_SHAPE_RULES = ("ends", "no_revisit", "no_dead_end", "reachable", "one_way")


def read_typed(maze: Maze, text: str, is_whole: bool) -> Typed:
    """A route; or the start of one, and after it any other passages: "1 9 8; 3-4; not 5-6"."""
    parts: list[tuple[list[str], bool]] = [([], True)]
    for is_name, word in _tokens(maze, text):
        if is_name:
            parts[-1][0].append(word)
        elif word == "not" and is_whole:
            raise PuzzleError('a whole route has no "not". Give its junctions in order.')
        elif word in ("not", ";") and not is_whole:
            parts.append(([], word == ";"))
    route = parts[0][0]
    if is_whole and not route:
        raise PuzzleError(
            f"the answer is empty. Give the route's junctions in order, from {quoted(maze.start)}."
        )
    facts = "".join(f"typed({index}, {term(name)}).\n" for index, name in enumerate(route, 1))
    if maze._stray_facts or not maze._changed_rules.isdisjoint(_SHAPE_RULES):
        facts += "typed_edited.\n"
    if is_whole:
        return Typed(facts=facts + "typed_whole.\n", addons=_ADDONS, supersedes=_SHAPE_RULES)
    exits = exits_of(maze, maze.numbered)

    def joining(here: str, there: str, predicate: str = "walked") -> Atoms:
        return tuple(
            passage_atom(maze, each, predicate)
            for each in exits.get(here, ())
            if maze.passage(each).other_end(here) == there
        )

    choices = [Literal(joining(*step), True) for step in pairwise(route)]
    if len(route) > 1 and maze.start == maze.goal:
        choices[0] = Literal(joining(route[0], route[1], "route_sets_out"), True)
    if len(route) == 3 and route[0] == route[2] == maze.goal:
        # Out and straight back names the same passages twice, so say that it uses no other at the start.
        others = [passage_atom(maze, each) for each in exits.get(route[0], ())]
        choices += [Literal((atom,), False) for atom in others if atom not in joining(route[0], route[1])]
    for junctions, holds in parts[1:]:
        if len(junctions) == 1 or (missing := [step for step in pairwise(junctions) if not joining(*step)]):
            named = junctions if len(junctions) == 1 else missing[0]
            raise PuzzleError(
                f"{quoted('-'.join(named))} is not a passage. Give the junctions at its two ends."
            )
        choices += [Literal(joining(*step), holds) for step in pairwise(junctions)]
    behind = [name for name in route[:-1] if name != maze.goal]
    obvious = [passage_atom(maze, each) for name in behind for each in exits.get(name, ())]
    obvious += [atom for step in pairwise(route) for atom in joining(*step)]
    nearby = tuple(passage_atom(maze, each) for each in exits.get(route[-1] if route else maze.start, ()))
    is_finished = len(route) > 1 and route[-1] == maze.goal
    return Typed(tuple(choices), facts, _ADDONS if route else (), (), tuple(obvious), nearby, is_finished)


def _tokens(maze: Maze, text: str) -> list[tuple[bool, str]]:
    try:
        return list(tokens(text, maze.junctions, ("to", "then", "not", ";"), "junction"))
    except PuzzleError:
        items = "|".join(re.escape(word) for item in maze.needs for word in (item, plural(item)))
        if items and re.search(rf"(?i)\d\s*(?:{items})(?![a-z])|(?<![a-z])(?:{items})\W*\d", text):
            raise PuzzleError(
                f"{quoted(text)} is a count, and only a route can be checked. Give the route's junctions in"
                f" order, from {quoted(maze.start)} to {quoted(maze.goal)}."
            ) from None
        raise


def numbers_in(maze: Maze, atoms: Atoms) -> list[int]:
    """The passages that the atoms are about, or none if any atom is about something else."""
    numbers = [passage_in(maze, atom) or passage_in(maze, atom, "route_sets_out") for atom in atoms]
    return list(filter(None, numbers)) if all(numbers) else []


def state(maze: Maze, literals: Sequence[Literal], opens: bool = False) -> str:
    numbered = has_parallels(maze)
    groups: dict[tuple[bool, bool], list[str]] = {}
    others = []
    for atoms, holds in literals:
        if numbers := numbers_in(maze, atoms):
            name = passage_name(maze, numbers[0]) + (
                f" (passage {numbers[0]})" if numbered and len(numbers) == 1 else ""
            )
            groups.setdefault((atoms[0].name != "walked", not holds), []).append(name)
        else:
            others.append(Literal(atoms, holds))
    verbs = ("takes", "does not take", "starts with", "does not start with")
    clauses = [
        f"{verbs[2 * sets_out + negated]} {listing(names, 'or' if negated else 'and', most=40)}"
        for (sets_out, negated), names in sorted(groups.items())
    ]
    subject = "The route " if opens else "the route "
    return ", and ".join(
        filter(None, [subject + ", and ".join(clauses) if clauses else "", state_atoms(maze, others)])
    )


def word_count(maze: Maze, deduction: Deduction) -> str | None:
    """Why an exact count rules something out: too many, or too few."""
    (cited,) = deduction.cited
    item = next((name for name in maze.needs if cited.values[:1] == (term(name),)), None)
    if cited.rule != "exact_count" or item is None or (wanted := cited.values[1].number) is None:
        return None

    def bounds(supposed: Sequence[Literal]) -> tuple[int, int]:
        literals = [(numbers_in(maze, atoms), holds) for atoms, holds in (*deduction.premises, *supposed)]
        taken = [numbers[0] for numbers, holds in literals if holds and len(numbers) == 1]
        left = set(maze.numbered).difference(*(numbers for numbers, holds in literals if not holds))
        return total(maze, item, taken), total(maze, item, left)

    spans = [bounds([each.opposite]) for each in deduction.conclusions] or [bounds([])]
    asked = f"exactly {amount_of(wanted, item)}"
    if all(least > wanted for least, _ in spans):
        fault = f"passes at least {min(least for least, _ in spans)}, which is too many"
    elif all(most < wanted for _, most in spans):
        fault = f"passes at most {max(most for _, most in spans)}, which is too few"
    else:
        fault = "cannot get that number with any choice of the other passages"
    told = deduction.premises_to_tell
    subject = f"{state(maze, told, opens=True)}. It" if told else "The route"
    if not deduction.conclusions:
        return f"{subject} must pass {asked}, but it {fault}."
    conclusion = state(maze, deduction.conclusions).replace("the route", "it", 1)
    return f"{subject} must pass {asked}, so {conclusion}: otherwise it {fault}."
