"""A maze with the passages, items and needs that rules add to it."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from boltons.dictutils import FrozenDict

from pyrunner.puzzles.maze import facts as rules
from pyrunner.puzzles.maze.answers import exits_of
from pyrunner.puzzles.maze.model import QUESTION, STEPS, Amount, Junction, Maze, Need, Passage
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import Term, name_in, spoken


def amend(maze: Maze, answer_set: AnswerSet) -> Maze:
    added: dict[str, list[Term]] = {}
    for atom in answer_set.hidden:
        added.setdefault(atom.name, []).append(atom)
    draft = _Draft(maze)
    # Each method takes a fact's arguments, and says whether the maze can hold it. Passages come first.
    takers: dict[str, Callable[..., bool]] = {
        "junction": draft.junction,
        "passage": draft.passage,
        "one_way": draft.one_way,
        "passage_item": draft.passage_item,
        "junction_item": draft.junction_item,
        "need": draft.need,
        "must_visit": draft.must_visit,
    }
    stray = [
        atom for name, take in takers.items() for atom in added.pop(name, ()) if not take(*atom.arguments)
    ]
    stray += [atom for name, _ in rules.SCHEMA.inputs for atom in added.get(name, ())]
    amended = replace(draft.maze(), _stray_facts=tuple(stray))
    # With several starts or goals, an answer is read between those that it uses.
    exits = exits_of(amended, filter(None, (rules.passage_in(amended, atom) for atom in answer_set.shown)))

    def used(predicate: str, usual: str) -> str:
        ends = [usual, *(spoken(atom.arguments[0]) for atom in added.get(predicate, ()))]
        return next((name for name in ends if len(exits.get(name, ())) == 1), usual)

    more_goals = (spoken(atom.arguments[0]) for atom in added.get("possible_goal", ()) if maze.other_goals)
    return replace(
        amended,
        start=used("start", maze.start),
        goal=used("goal", maze.goal),
        other_goals=(*maze.other_goals, *more_goals),
    )


class _Draft:
    def __init__(self, maze: Maze) -> None:
        self._original = maze
        self._junctions, self._needs = dict(maze.junctions), dict(maze.needs)
        self._passages, self._visit = dict(maze.numbered), list(maze.visit)
        self._added: dict[Term, int] = {}

    def maze(self) -> Maze:
        is_same_shape = not self._added and len(self._junctions) == len(self._original.junctions)
        return replace(
            self._original,
            passages=tuple(self._passages.values()),
            added_ids=FrozenDict((number, identifier) for identifier, number in self._added.items()),
            junctions=FrozenDict(self._junctions),
            needs=FrozenDict(self._needs),
            visit=tuple(self._visit),
            drawing=self._original.drawing if is_same_shape else None,
        )

    def _number(self, identifier: Term) -> int | None:
        return self._added.get(identifier) or rules.passage_number(self._original, identifier)

    def _more(self, items: Mapping[str, Amount], item: Term, amount: Term) -> Mapping[str, Amount]:
        """As in a #sum, an amount that is not a number counts for nothing."""
        name = spoken(item)
        self._needs.setdefault(name, Need())
        more = self._original.from_facts(amount.number or 0, name)
        return FrozenDict({**items, name: items.get(name, int(name == STEPS)) + more})

    def junction(self, name: Term) -> bool:
        self._junctions.setdefault(spoken(name), Junction())
        return name_in(name) is not None

    def passage(self, identifier: Term, source: Term, target: Term) -> bool:
        if self._number(identifier) or source == target:
            return False
        # The rules hold only junctions to their shape, so a passage to anything else is not an ordinary one.
        is_ordinary = all(name_in(end) in self._junctions for end in (source, target))
        self.junction(source)
        self.junction(target)
        number = identifier.number or 0
        if number < 1 or number in self._passages:
            number = max(self._passages) + 1
        self._added[identifier] = number
        items = FrozenDict({STEPS: 0} if STEPS in self._needs else {})
        self._passages[number] = Passage(spoken(source), spoken(target), items)
        return is_ordinary

    def one_way(self, identifier: Term) -> bool:
        if not ((number := self._number(identifier)) and "addons/one_way.lp" in rules.addons(self._original)):
            return False
        self._passages[number] = self._passages[number]._replace(one_way=True)
        return True

    def passage_item(self, identifier: Term, item: Term, amount: Term) -> bool:
        if not (number := self._number(identifier)):
            return False
        passage = self._passages[number]
        self._passages[number] = passage._replace(items=self._more(passage.items, item, amount))
        return amount.number is not None and self._original.amount(self._passages[number], STEPS) == 1

    def junction_item(self, name: Term, item: Term, amount: Term) -> bool:
        if name_in(name) not in self._junctions or spoken(item) == STEPS:
            return False
        junction = self._junctions[spoken(name)]
        self._junctions[spoken(name)] = junction._replace(items=self._more(junction.items, item, amount))
        return amount.number is not None

    def need(self, item: Term, amount: Term) -> bool:
        before = self._needs.get(name := spoken(item), Need())
        if (
            amount.number is None
            or before not in (Need(), QUESTION)
            or (name == STEPS and name not in self._needs)
        ):
            return False
        wanted = self._original.from_facts(amount.number, name)
        self._needs[name] = before._replace(least=wanted, most=wanted)
        return True

    def must_visit(self, name: Term) -> bool:
        if fits := bool(self._original.visit) and name_in(name) in self._junctions:
            self._visit.append(spoken(name))
        return fits
