"""Records the rules as released. After a deliberate change to asp/, run: python tests/records.py"""

from collections import Counter
from pathlib import Path

import pyrunner
from pyrunner.language.characters import digest
from pyrunner.puzzles.kind import kind_of
from pyrunner.puzzles.options import program_of
from pyrunner.puzzles.registry import shipped_kinds
from pyrunner.rules.labels import labels_in
from pyrunner.rules.shipped import HASHES, rules_folder
from pyrunner.rules.source import Source
from pyrunner.solver.syntax.dependencies import Dependencies, definitions_in
from pyrunner.solver.syntax.rulebook import Rulebook

# What a constraint depends on differs between a round trip, a route to one goal, and several goals.
PUZZLES = [
    pyrunner.load("parade"),
    *(
        pyrunner.load("canals", goal=goal, visit="lock", need={"bridge": "1..9"})
        for goal in ("market", "dock")
    ),
    pyrunner.load(pyrunner.Text("GS>G", "goals.txt"), visit="r1c3", need={"steps": "1..9"}),
]
RELEASES = sorted(Path(__file__).parent.glob("released/*/stored"))


def text_records(path, name):
    yield (text := path.read_text(encoding="utf-8")), name
    for label in labels_in(Source(name, text)):
        yield f"sentence {label.sentence}", f"a sentence of {name}"


def rule_records(puzzle, home=None):
    """`home` is the shipped file that the puzzle's rules are a copy of."""
    rulebook, seen = Rulebook(program_of(puzzle, {})), Counter()

    def name_of(file):
        return home or file.source.name.removeprefix("asp/")

    for constraint in rulebook.constraints:
        name = f"{name_of(constraint.span.file)}#{constraint.name}"
        seen[name] += 1
        yield f"rule {Dependencies(rulebook).meaning(constraint)}", f"{name}#{seen[name]}"
    for statement in (each for file in rulebook.files for each in definitions_in(file)):
        if str(statement.node).startswith(("{", "1 = {")):  # A choice, which needs no words on a sheet.
            yield f"sentence {statement.node}", f"a sentence of {name_of(statement.file)}"
    if story := kind_of(puzzle).wording.story:
        yield f"sentence {story}", f"a sentence of {home or f'kinds/{puzzle.kind}/rules.lp'}"


def todays_records():
    for path in sorted(set(rules_folder().rglob("*.lp")) - set(rules_folder().glob("lessons/*/*"))):
        yield from text_records(path, path.relative_to(rules_folder()).as_posix())
    for puzzle in [*PUZZLES, *map(pyrunner.load, shipped_kinds())]:
        yield from rule_records(puzzle)


def earlier_records():
    """Users keep copies of earlier releases' rules."""
    for stored in RELEASES:
        for path in sorted(stored.glob("init-[ml]*/*.lp")):
            yield path.read_text(encoding="utf-8"), path.name
        for kind in shipped_kinds():
            if (folder := stored / f"kind-{kind}").is_dir():
                for path in sorted(folder.glob("*.lp")):
                    yield from text_records(path, f"kinds/{kind}/{path.name}")
                yield from rule_records(pyrunner.load(folder), f"kinds/{kind}/rules.lp")


def records():
    found = {}
    for text, name in (*todays_records(), *earlier_records()):
        found.setdefault(text, name)
    return "".join(f"{digest(text)}  {name}\n" for text, name in found.items())


if __name__ == "__main__":
    HASHES.write_text(records(), encoding="utf-8", newline="\n")
