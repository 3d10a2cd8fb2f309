"""Records the rules as released. After a deliberate change to asp/, run: python tests/records.py"""

from collections import Counter

import pyrunner
from pyrunner.api.common.options import program_of
from pyrunner.base.text import digest
from pyrunner.engine.syntax.dependencies import Dependencies
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.shipped import HASHES, rules_folder

# What a constraint depends on differs between a round trip and a route with two ends.
PUZZLES = [
    pyrunner.load("parade"),
    *(
        pyrunner.load("canals", goal=goal, visit="lock", need={"bridge": "1..9"})
        for goal in ("market", "dock")
    ),
]


def records():
    found = {}
    for path in sorted([*rules_folder().glob("*.lp"), *rules_folder().glob("addons/*.lp")]):
        found[path.read_text(encoding="utf-8")] = path.relative_to(rules_folder()).as_posix()
    for puzzle in PUZZLES:
        rulebook, seen = Rulebook(program_of(puzzle, {})), Counter()
        for constraint in rulebook.constraints:
            name = f"{constraint.span.file.source.name.removeprefix('asp/')}#{constraint.name}"
            seen[name] += 1
            found[f"rule {Dependencies(rulebook).meaning(constraint)}"] = f"{name}#{seen[name]}"
            found[f"sentence {constraint.label.sentence}"] = f"a sentence of {constraint.name}"
    return "".join(f"{digest(text)}  {name}\n" for text, name in found.items())


if __name__ == "__main__":
    HASHES.write_text(records(), encoding="utf-8", newline="\n")
