"""The task that finds what a picture leaves out, by changing what it is given."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress

import clingo

from pyrunner.errors import RulesError
from pyrunner.language.patterns import regex
from pyrunner.rules.program import Program
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING, Atoms, Term, by_predicate, function
from pyrunner.solver.ground.recording import Recording
from pyrunner.solver.ground.scenes import DRAW, derived, prepared, run_picture, symbols_of, with_other_facts
from pyrunner.solver.ground.solver import Solver
from pyrunner.solver.syntax.rulebook import Rulebook

_VALUE = regex(rf"({STRING.pattern}|(?<![\w'])-?[0-9]+|(?<![\w'#])[a-z][\w']*+(?!\())")
_MOST_TRIED_SINGLY = 12
_MOST_WORDS = 12
_MOST_PEERS = 3


def undrawn(program: Program, picture: tuple[Source, ...], shown: Atoms, groups: Sequence[Atoms]) -> Atoms:
    """The atoms of each group that can be taken away with no change to the picture.

    The groups are parts of the answer if one is `shown`. Otherwise they are facts of the puzzle, and a fact
    is left out too if one of its values can be changed so that the rules notice, and the picture does not.
    """
    # A released picture is tested to show all of an answer, and every value.
    is_released = not prepared(program, picture).rulebook.has_edits
    if shown and is_released:
        return ()
    drawing = _Drawing(program, picture, shown)
    left = {atom for group in groups if drawing.ignores(group) for atom in group}
    atoms = [atom for group in groups for atom in group]
    if not shown:
        left -= {
            atom for atom, *others in groups if not others and atom in left and _is_a_default(drawing, atom)
        }
    if not (shown or is_released):
        single = (group[0] for group in groups if len(group) == 1 and group[0] not in left)
        for facts in by_predicate(single).values():
            left.update(_with_hidden_values(drawing, facts))
        left.update(
            atom for group in groups if len(group) > 1 and _are_all_alike(drawing, group) for atom in group
        )
    return tuple(atom for atom in atoms if atom in left)


def undrawn_constants(program: Program, picture: tuple[Source, ...], values: dict[str, int]) -> list[str]:
    """Those that can be raised with no change to the picture."""
    before = _Drawing(program, picture, ()).marks
    raised = {name: program.with_constant(name, value + 1) for name, value in values.items()}
    return [name for name, other in raised.items() if _Drawing(other, picture, ()).marks == before]


class _Drawing:
    def __init__(self, program: Program, picture: tuple[Source, ...], shown: Atoms) -> None:
        self.program, self._picture = program, picture
        self._stage = prepared(program, picture)
        self._chosen = (
            set(symbols_of((*shown, Term("showing_answer")))).difference(self._stage.facts) if shown else None
        )
        self.marks = self._marks([*self._stage.facts, *(self._chosen or ())])

    def _marks(self, given: Iterable[clingo.Symbol]) -> set[Term]:
        return set(run_picture(self._stage, self._picture, given, [DRAW])[0])

    def ignores(self, removed: Atoms, added: Atoms = ()) -> bool:
        gone, facts = set(symbols_of(removed)), self._stage.facts

        def is_unchanged(given: Collection[clingo.Symbol]) -> bool:
            return (
                self._marks([*(each for each in given if each not in gone), *symbols_of(added)]) == self.marks
            )

        if self._chosen is not None:
            gone &= self._chosen
            return bool(gone) and is_unchanged([*facts, *self._chosen])
        # What the rules derive is worked out again only if it has to be, since that is slower.
        return is_unchanged(facts) and is_unchanged(derived(self.program, self._stage.reads, removed, added))


def _is_a_default(drawing: _Drawing, fact: Term) -> bool:
    """Whether the picture shows its number, and the rules would have taken that number anyway."""
    if len(values := fact.arguments) != 1 or (number := values[0].number) is None:
        return False
    with suppress(RulesError):
        if not drawing.ignores((fact,), (function(fact.name, number + 1),)):
            return _meaning(drawing.program, (fact,), ()) == _meaning(drawing.program, (fact,), (fact,))
    return False


def _are_all_alike(drawing: _Drawing, facts: Atoms) -> bool:
    """Whether the picture is the same if these all end in one value, as when it draws no region's walls."""
    alike = tuple(function(each.name, *each.arguments[:-1], *facts[0].arguments[-1:]) for each in facts)
    return set(alike) != set(facts) and drawing.ignores(tuple({*facts} - {*alike}), alike)


def _with_hidden_values(drawing: _Drawing, facts: Sequence[Term]) -> Iterator[Term]:
    """Of many facts, one speaks for all that have the same value in the same place."""
    parts = {fact: _VALUE.split(str(fact)) for fact in facts if fact.arguments}
    code = "\n".join(scan(source).code for source in drawing.program.sources)
    words = [each for each in dict.fromkeys(_VALUE.findall(code)) if each != "not" and not each[-1].isdigit()]
    is_hidden: dict[object, bool] = {}
    for fact, own in parts.items():
        for place in range(1, len(own), 2):
            key = (fact if len(facts) <= _MOST_TRIED_SINGLY else own[place], place)
            if key not in is_hidden:
                peers = {other: each for other, each in parts.items() if len(each) == len(own)}
                is_hidden[key] = any(
                    _matters_unseen(drawing, *each) for each in _changes(fact, place, peers, words)
                )
            if is_hidden[key]:
                yield fact
                break


def _changes(
    fact: Term, place: int, parts: dict[Term, list[str]], words: Sequence[str]
) -> Iterator[tuple[Atoms, Atoms]]:
    """Facts, and others in their stead. Two also trade values, which a picture of their total would hide."""

    def having(one: Term, other_value: str) -> Term:
        return Term("".join([*parts[one][:place], other_value, *parts[one][place + 1 :]]))

    value = parts[fact][place]
    holders = {each[place]: other for other, each in parts.items() if each[place] != value}
    others = list(holders)[:_MOST_PEERS]
    if (number := Term(value).number) is not None:
        values = [str(number + 1), str(number - 1), *others]
    else:
        values = others or [each for each in words if each != value][:_MOST_WORDS]
    yield from (((fact,), (having(fact, each),)) for each in dict.fromkeys(values))
    for each in others[:1]:
        traded = having(fact, each), having(holders[each], value)
        if fact not in traded:
            yield (fact, holders[each]), traded


def _matters_unseen(drawing: _Drawing, facts: Atoms, changed: Atoms) -> bool:
    """A value that the rules cannot use makes no other puzzle. Nor does one that they read alike."""
    with suppress(RulesError):  # The picture or the rules may fail on a value that no puzzle would have.
        if drawing.ignores(facts, changed):
            same, less, other = (_meaning(drawing.program, facts, each) for each in (facts, (), changed))
            return other not in (same, less)
    return False


def _meaning(program: Program, facts: Atoms, instead: Atoms) -> Counter[object]:
    """What is shown, and the ground rules that are left to the search. Helper atoms have no names."""
    rulebook = Rulebook(program._replace(quiet=True))
    solver, recording = Solver(rulebook.constant_options()), Recording()
    solver.control.register_observer(recording)
    solver.ground(*with_other_facts(rulebook, facts, instead, with_constraints=True))
    names = {each.literal: each.symbol for each in solver.control.symbolic_atoms if each.literal}
    given = symbols_of((*facts, *instead))

    def named(weighted: Iterable[tuple[int, int]]) -> frozenset[object]:
        return frozenset((names.get(abs(literal)), literal > 0, weight) for literal, weight in weighted)

    meaning = Counter[object](symbol for symbol, _ in recording.shown if symbol not in given)
    meaning.update(map(named, recording.objective.values()))
    for rule in recording.rules:
        if rule.body or rule.is_choice or len(rule.head) != 1:
            meaning[rule.is_choice, frozenset(map(names.get, rule.head)), named(rule.body), rule.bound] += 1
    return meaning
