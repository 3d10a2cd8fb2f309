"""A folder of clingo's own output, with --outf=2, in place of a reference's rules."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyrunner.classroom.grading.trial_puzzles import GradingTrial, Target, described
from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text, read_text
from pyrunner.language.messages import Message, gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.formats.toml_and_json import parse_document
from pyrunner.puzzles.kind import PLAIN, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, program_of
from pyrunner.rules.comparisons import Expected
from pyrunner.rules.shows import OTHER_TERMS, without_shows
from pyrunner.rules.terms import Term, in_order

_MEND = Message("Write it with: clingo RULES.lp TEST.lp 0 --outf=2 --opt-mode=optN")


def is_listing(reference: File) -> bool:
    """A kind's folder and a lesson's have rules."""
    if isinstance(reference, Text) or any(
        Path(reference, each).is_file() for each in ("rules.lp", "answer.lp")
    ):
        return False
    return Path(reference).is_dir() and any(Path(reference).glob("*.json"))


def listed_trials(folder: File, tests: Sequence[Target], options: Options) -> list[GradingTrial]:
    if not tests:
        raise PuzzleError(
            gettext("{folder} holds only the answers. Name the tests with --on.", folder=folder)
        )
    if options.get("least"):
        raise PuzzleError(
            gettext(
                "--least needs the reference's rules, and {folder} has none. Set the constant with -c.",
                folder=folder,
            )
        )
    trials = []
    for puzzle in map(as_puzzle, tests):
        if puzzle.kind != PLAIN.name:
            raise PuzzleError(
                gettext(
                    "{name} is not a file of facts. With clingo's output, each test is an .lp file.",
                    name=puzzle.name,
                )
            )
        program = program_of(puzzle, options)._replace(quiet=True)
        setting = program._replace(sources=tuple(map(without_shows, program.sources)))
        expected = _expected(Path(str(folder), f"{Path(puzzle.name).stem}.json"), puzzle.name)
        name, description = Path(puzzle.name).as_posix(), described(puzzle, setting)
        trials.append(
            GradingTrial(
                name, with_setting(puzzle, setting, Limits()), description, setting, (), expected=expected
            )
        )
    atoms = in_order({atom for each in trials for atom in each.expected.atoms})
    if not (shown := tuple(dict.fromkeys(each.signature if each.name else OTHER_TERMS for each in atoms))):
        raise PuzzleError(
            gettext(
                "no answer in {folder} has an atom, so any rules would pass. {mend}",
                folder=folder,
                mend=_MEND(),
            )
        )
    return [replace(each, shown=shown) for each in trials]


def _expected(file: Path, test: str) -> Expected:
    if not file.is_file():
        raise PuzzleError(
            gettext(
                "the test {test} has no answers, because there is no {file}. {mend}",
                test=test,
                file=file,
                mend=_MEND(),
            )
        )
    output: Any = parse_document(read_text(file), str(file), True)
    try:
        # An incremental program has a call for each step.
        witnesses = output["Call"][-1].get("Witnesses", [])
        found = [(tuple(map(int, each.get("Costs", ()))), each["Value"]) for each in witnesses]
        models, result = output["Models"], output["Result"]
        best = min((cost for cost, _ in found), default=())
        answers = {frozenset(Term(atom.strip()) for atom in atoms) for cost, atoms in found if cost == best}
        count = models.get("Optimal", models["Number"])
        is_whole = result == "UNSATISFIABLE" or (models["More"] == "no" and len(found) >= count > 0)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise PuzzleError(gettext("{file} is not clingo's output. {mend}", file=file, mend=_MEND())) from None
    if not is_whole:
        raise PuzzleError(
            gettext(
                "{file} may not list every answer, so right rules could fail. {mend}", file=file, mend=_MEND()
            )
        )
    return Expected.of(answers, best, is_all=True, size=sum(map(len, answers)) // max(1, len(answers)))
