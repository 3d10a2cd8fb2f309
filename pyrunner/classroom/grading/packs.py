"""A pack: tests with their answers and no rules, so that students can check their own work."""

import json
import operator
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pyrunner.classroom.grading.trial_puzzles import GradingTrial
from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text, read_text
from pyrunner.language.characters import printable
from pyrunner.language.messages import gettext, numeral
from pyrunner.limits import Limits
from pyrunner.puzzles.formats.toml_and_json import parse_document
from pyrunner.puzzles.kind import with_setting
from pyrunner.puzzles.load import Loader
from pyrunner.rules.comparisons import Expected
from pyrunner.rules.program import Program, Schema
from pyrunner.rules.scan import QUERY, scan
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Term

MOST_ANSWERS = 20_000

_KEY = "pyrunner_pack"
_VERSION = 1


def is_pack(reference: File) -> bool:
    return (reference.name if isinstance(reference, Text) else os.fspath(reference)).lower().endswith(".json")


def pack_text(trials: Sequence[GradingTrial]) -> str:
    """JSON, with a line for each test."""
    tests = ",\n".join(json.dumps(_packed(each), ensure_ascii=False) for each in trials)
    return f'{{"{_KEY}": {_VERSION}, "tests": [\n{tests}\n]}}\n'


def trial_facts(trial: GradingTrial) -> str:
    """With no comments, since a test's file may hold the teacher's notes."""
    setting = trial.setting
    code = "\n".join([setting.facts, *(f"{each.part}\n{scan(each).code}" for each in setting.sources)])
    code = code.replace(QUERY, "#include <incmode>.") if setting.is_incremental else code
    return "\n".join(filter(None, map(str.strip, code.split("\n"))))


def _packed(trial: GradingTrial) -> dict[str, Any]:
    right, setting = trial.expected, trial.setting
    if not right.is_all:
        raise PuzzleError(
            gettext(
                "{name} has over {most_answers} answers, or they are very hard to find, and a pack lists"
                " them all. Use a smaller puzzle.",
                name=trial.name,
                most_answers=numeral(MOST_ANSWERS),
            )
        )
    return {
        "name": trial.name,
        "description": trial.description,
        "facts": trial_facts(trial),
        "constants": dict(setting.constants),
        "shown": trial.shown,
        "cost": right.cost,
        "answers": [list(map(str, right.atoms_of(each))) for each in right.answers],
        "ranked": [{"atoms": list(map(str, atoms)), "cost": cost} for atoms, cost in right.ranked],
    }


def packed_trials(file: File) -> list[GradingTrial]:
    name = file.name if isinstance(file, Text) else os.fspath(file)
    document = parse_document(read_text(file if isinstance(file, Text) else Path(file)), name, True)
    if not (isinstance(document, dict) and _KEY in document):
        raise PuzzleError(
            gettext("{name} is not a pack. Give a rule file, a kind, or a file that `pack` wrote.", name=name)
        )
    try:
        if operator.index(document[_KEY]) > _VERSION:
            raise PuzzleError(gettext("{name} was made by a later pyrunner. Upgrade this one.", name=name))
        first, *rest = map(_unpacked, document["tests"])
        return [first, *rest]
    except (AttributeError, KeyError, TypeError, ValueError):
        raise PuzzleError(
            gettext("{name} was changed after `pack` wrote it. Get a new copy of it.", name=name)
        ) from None


def _unpacked(test: Any) -> GradingTrial:
    facts = Text(test["facts"], "facts.lp")
    name = printable(test["name"])
    sources = (SourceReader().read([facts])[0]._replace(name=name),)
    constants = tuple((str(key), str(value)) for key, value in test["constants"].items())
    setting = Program(sources, schema=Schema(), constants=constants, quiet=True)
    answers = [[Term(atom.strip()) for atom in answer] for answer in test["answers"]]
    expected = Expected.of(answers, tuple(map(int, test["cost"])), is_all=True, size=0)
    ranked = tuple(
        (tuple(Term(atom.strip()) for atom in each["atoms"]), tuple(map(int, each["cost"])))
        for each in test.get("ranked", ())
    )
    return GradingTrial(
        name,
        with_setting(Loader().load([facts]), setting, Limits()),
        printable(test["description"]),
        setting,
        tuple((str(predicate), int(arity)) for predicate, arity in test["shown"]),
        expected=expected._replace(ranked=ranked),
    )
