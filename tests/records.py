"""Records the rules as released. After a deliberate change to asp/, run: python tests/records.py"""

from collections import Counter
from pathlib import Path

import pyrunner
from pyrunner.api.common.options import program_of
from pyrunner.base.text import digest
from pyrunner.engine.syntax.dependencies import Dependencies, definitions_in
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.kinds.kind import kind_of
from pyrunner.kinds.registry import shipped_kinds
from pyrunner.program.labels import labels_in
from pyrunner.program.shipped import HASHES, rules_folder
from pyrunner.program.source import Source

# What a constraint depends on differs between a round trip, a route to one goal, and several goals.
PUZZLES = [
    pyrunner.load("parade"),
    *(
        pyrunner.load("canals", goal=goal, visit="lock", need={"bridge": "1..9"})
        for goal in ("market", "dock")
    ),
    pyrunner.load(pyrunner.Text("GS>G", "goals.txt"), visit="r1c3", need={"steps": "1..9"}),
]


def records():
    found = {}
    # Users keep copies of earlier releases' rules, which mean just what today's do.
    for path in sorted(Path(__file__).parent.glob("released/*/stored/init-[ml]*/*.lp")):
        found[path.read_text(encoding="utf-8")] = path.name
    for path in sorted(set(rules_folder().rglob("*.lp")) - set(rules_folder().glob("lessons/*/*"))):
        name = path.relative_to(rules_folder()).as_posix()
        found[text := path.read_text(encoding="utf-8")] = name
        for label in labels_in(Source(name, text)):
            found.setdefault(f"sentence {label.sentence}", f"a sentence of {name}")
    for puzzle in [*PUZZLES, *map(pyrunner.load, shipped_kinds())]:
        rulebook, seen = Rulebook(program_of(puzzle, {})), Counter()
        for constraint in rulebook.constraints:
            name = f"{constraint.span.file.source.name.removeprefix('asp/')}#{constraint.name}"
            seen[name] += 1
            found[f"rule {Dependencies(rulebook).meaning(constraint)}"] = f"{name}#{seen[name]}"
        for statement in (each for file in rulebook.files for each in definitions_in(file)):
            if str(statement.node).startswith(("{", "1 = {")):  # A choice, which needs no words on a sheet.
                found[f"sentence {statement.node}"] = (
                    f"a sentence of {statement.file.source.name.removeprefix('asp/')}"
                )
        if story := kind_of(puzzle).wording.story:
            found[f"sentence {story}"] = f"a sentence of kinds/{puzzle.kind}/rules.lp"
    return "".join(f"{digest(text)}  {name}\n" for text, name in found.items())


if __name__ == "__main__":
    HASHES.write_text(records(), encoding="utf-8", newline="\n")
