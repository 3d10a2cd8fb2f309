"""Chooses the grader's puzzles for the shipped kinds. After a change to their rules, run this again.

python tests/choose_trials.py [--quick] [KIND...]

--quick tries only the likeliest mistakes. Without it, a kind with long rules takes many minutes.
"""

import json
import sys

from pyrunner.classroom.grading.choice_of_tests import STORED, chosen_puzzles
from pyrunner.generating.rule_generator import generator_of
from pyrunner.limits import Limits
from pyrunner.puzzles.registry import kind_named, kinds_that


def choose(name, is_quick):
    kind = kind_named(name, beside=None)
    drafts, tries = (40, 4000) if is_quick else (500 if kind.usual_rules else 150, 10**6)
    puzzles = chosen_puzzles(kind, {}, Limits(3600), drafts=drafts, tries=tries)
    lines = ",\n".join(json.dumps(each, ensure_ascii=False) for each in puzzles)
    STORED.mkdir(exist_ok=True)
    (STORED / f"{name}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")
    print(f"{name}: {len(puzzles)} puzzles", flush=True)


if __name__ == "__main__":
    for each in [word for word in sys.argv[1:] if word != "--quick"] or kinds_that(generator_of):
        choose(each, "--quick" in sys.argv)
