"""A shell turns `--on tests/*.lp` into one test and several more files, which look like submissions."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pyrunner.classroom.grading.listed_answers import is_listing
from pyrunner.classroom.grading.packs import is_pack
from pyrunner.classroom.grading.trial_puzzles import Target, reference_for
from pyrunner.errors import PyrunnerError, warn
from pyrunner.files.reading import File, Text
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.puzzle_files import is_rule_file
from pyrunner.rules.scan import scan, words_in
from pyrunner.rules.shows import shows_in
from pyrunner.rules.source_reader import SourceReader


def stray_tests(reference: File, submissions: Sequence[File], tests: Sequence[Target]) -> list[File]:
    """Files of a test's folder and ending, unless they may be a student's."""
    homes = {_home(each) for each in tests if not isinstance(each, Puzzle | Text) and Path(each).is_file()}
    beside = [each for each in submissions if not isinstance(each, Text) and _home(each) in homes]
    if not beside or is_pack(reference):
        return []
    rules = () if is_listing(reference) else SourceReader().read([reference_for(reference).rules])
    answer = {each.signature[0] for source in rules for each in shows_in(source) if each.signature}
    has_others = len(beside) < len(submissions)
    strays: list[File] = [each for each in beside if _is_test(Path(each), answer, has_others)]
    if strays and len(strays) < len(submissions):
        warn(gettext("{strays}: taken as tests, not as homework.", strays=listing(map(str, strays), most=6)))
        return strays
    return []


def _home(file: File) -> tuple[Path, str]:
    return Path(str(file)).parent, Path(str(file)).suffix.lower()


def _is_test(file: Path, answer: set[str], has_others: bool) -> bool:
    if not is_rule_file(file):
        return True
    with suppress(PyrunnerError):
        sources = SourceReader().read([file])
        code = scan(sources[0]).masked
        is_only_facts = bool(code.strip()) and not any(each in code for each in (":-", "{"))
        is_apart = has_others and file.parent != Path()
        return is_apart or (is_only_facts and answer.isdisjoint(words_in(sources)))
    return False
