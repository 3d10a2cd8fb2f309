"""A row with the people and the ways of facing that rules add to it."""

from dataclasses import replace

from boltons.dictutils import FrozenDict

from pyrunner.puzzles.liars import facts as rules
from pyrunner.puzzles.liars.model import Row
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import name_in


def amend(row: Row, answer_set: AnswerSet) -> Row:
    people, faces, stray = list(row.people), dict(row.faces), []
    added = [(atom, name_in(atom.arguments[0]), atom.arguments[-1]) for atom in answer_set.hidden]
    places = {name: last.number for atom, name, last in added if atom.name == "position"}
    newcomers = [name for atom, name, _ in added if atom.name == "person" and name]
    people += sorted(newcomers, key=lambda name: places.get(name) or 0)
    for atom, name, last in added:
        if name is None or name not in people:
            fits = False
        elif atom.name == "faces":
            fits = str(last) in rules.SCHEMA.vocabulary and faces.setdefault(name, str(last)) == str(last)
        else:
            # The words of an added `says` need not be what its claim means.
            fits = atom.name != "says" and name in newcomers and places.get(name) == people.index(name) + 1
        stray += [atom] * (not fits)
    return replace(row, people=tuple(people), faces=FrozenDict(faces), _stray_facts=tuple(stray))
