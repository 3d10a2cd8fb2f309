"""A copy of a kind's rules and of one puzzle, to edit."""

import re
from dataclasses import dataclass
from pathlib import Path

from pyrunner.api.common.options import rule_files
from pyrunner.api.load import load
from pyrunner.base.files import read_text
from pyrunner.base.output_files import write_new
from pyrunner.base.results import Written
from pyrunner.base.text import shell_word
from pyrunner.kinds.examples import examples
from pyrunner.kinds.registry import kind_named


@dataclass(frozen=True)
class Started(Written):
    def __str__(self) -> str:
        rules, puzzle = self.files
        return (
            f"Wrote the rules, {rules}, and a puzzle that uses them, {puzzle}.\n"
            f"Edit either one. This solves the puzzle again after each save:\n"
            f"  pyrunner {shell_word(puzzle)} --watch"
        )


def init(kind: str, folder: Path) -> Started:
    chosen = kind_named(kind)
    source = rule_files(load(chosen.format.example), {})[0]
    assert isinstance(source, Path)
    setting = f'main_rules = "{source.name}"' if chosen.rules.main else f'rules = ["{source.name}"]'
    text = re.sub(r"(?m)^rules = .*\n", "", read_text(examples()[chosen.format.example]))
    rules, puzzle = folder / source.name, folder / "puzzle.toml"
    write_new({rules: read_text(source), puzzle: re.sub(r"(?m)^kind = .*\n", rf"\g<0>{setting}\n", text)})
    return Started((str(rules), str(puzzle)))
