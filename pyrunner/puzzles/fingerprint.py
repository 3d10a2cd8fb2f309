"""A short name for what a puzzle is, whatever its file is called and however it is worded."""

from pyrunner.language.characters import digest
from pyrunner.language.voice import AS_WRITTEN, speaking
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.scan import scan
from pyrunner.rules.source_reader import SourceReader


def fingerprint(puzzle: Puzzle) -> str:
    """Printed links and the marks in pupils' browsers go by it, so it must stay the same in every release."""
    kind = puzzle._kind
    files = kind.fact_files(puzzle) if kind.main_rules else puzzle.rule_files
    with speaking(AS_WRITTEN):
        facts = sorted(kind.facts(puzzle))
    code = ("".join(scan(each).code.split()) for each in SourceReader(puzzle.encoding).read(files))
    return digest("\n".join([kind.name, *facts, *code]))[:12]
