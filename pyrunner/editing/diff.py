"""What an edit to the rules changed, in answers gained and lost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text
from pyrunner.language.characters import printable
from pyrunner.language.english import counted, listing
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import vet
from pyrunner.puzzles.kind import Puzzle, brief_of, kind_of, read_answers, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Result
from pyrunner.rules.labels import labels_in
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason, first_of_each_rule
from pyrunner.rules.reports import Difference
from pyrunner.rules.shipped import released_home, rules_folder
from pyrunner.rules.source_reader import shown_name
from pyrunner.runner import run
from pyrunner.solver import tasks

_EXAMPLES = 10


@dataclass(frozen=True)
class Diff(Result):
    puzzle: Puzzle = field(repr=False, compare=False)
    against: str
    same: bool | None
    """None if a limit came before any difference was found or ruled out."""
    gained: tuple[Any, ...]
    lost: tuple[Any, ...]
    gained_breaks: tuple[tuple[Reason, ...], ...]
    """For each gained example, what it breaks in the rules compared against."""
    lost_breaks: tuple[tuple[Reason, ...], ...]
    gained_count: int
    lost_count: int
    gained_exact: bool
    lost_exact: bool
    limit: str | None = None
    _note: str = field(default="", repr=False)

    def __str__(self) -> str:
        against = printable(self.against)
        if self.same:
            return f"No change: on this puzzle, the rules in force have just the same answers as {against}."
        if self.same is None:
            return f"No difference from {against} was found in time, but there may still be one."
        gained = _amount(self.gained_count, self.gained_exact)
        lost = _amount(self.lost_count, self.lost_exact)
        lines = [f"Against {against}: {self._note}{gained} gained, {lost} lost."]
        lines += self._section(
            "Gained", self.gained, self.gained_breaks, self.gained_count, self.gained_exact, against
        )
        lines += self._section(
            "Lost", self.lost, self.lost_breaks, self.lost_count, self.lost_exact, "the rules in force"
        )
        return "\n".join(lines)

    def _section(
        self,
        title: str,
        answers: Sequence[Any],
        breaks: Sequence[Sequence[Reason]],
        count: int,
        exact: bool,
        owner: str,
    ) -> list[str]:
        if not answers:
            return []
        is_whole = exact and count == len(answers)
        heading = f"{title}{'' if is_whole else f' ({len(answers)} shown)'}"
        if common := sorted(set.intersection(*({reason.rule for reason in each} for each in breaks))):
            heading += f", {'each ' * (len(answers) > 1)}breaking {listing(common)} in {owner}"
        lines = ["", f"{heading}:"]
        for answer, broken in zip(answers, breaks, strict=True):
            first, *rest = brief_of(self.puzzle, answer)
            lines += [f"- {first}".rstrip(), *(f"  {line}" for line in (*rest, *first_of_each_rule(broken)))]
        return lines


def _amount(count: int, exact: bool) -> str:
    if not count:
        return "none" if exact else "none yet found to be"
    return counted(count, "answer") if exact else f"at least {counted(count, 'answer')}"


@limited
def diff(puzzle: Puzzle | File, *, against: File | None = None, **options: Unpack[Options]) -> Diff:
    """Compare the rules in force with the released ones, or with the file `against`."""
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    name = (
        "the released rules"
        if against is None
        else against.name
        if isinstance(against, Text)
        else str(against)
    )
    program = program_of(puzzle, options)
    vet(puzzle, program, limits)
    if against is None and (folder := kind_of(puzzle).folder):
        against, name = _earlier_rules(
            folder / "rules.lp", program, bool(puzzle.rule_files or options.get("with_rules"))
        )
    return compare(puzzle, program, _baseline(puzzle, against, options), name, limits)


def _earlier_rules(own: Path, program: Program, has_more: bool) -> tuple[Path | None, str]:
    """A folder kind's own rules if anything was added to them, or the shipped ones that they began as."""
    if own.is_relative_to(rules_folder()):
        return None, "the released rules"
    main = program.sources[0]
    if main.name != shown_name(own) or has_more or program.without:
        return own, str(own)
    if original := released_home(label.sentence for label in labels_in(main)):
        return rules_folder() / original, f"the released rules of {Path(original).parent.name}"
    raise PuzzleError(
        f"{own} has no released rules to compare with. Name the earlier ones with --against FILE.lp."
    )


def _baseline(puzzle: Puzzle, against: File | None, options: Options) -> Program:
    raised: Options = {"least": options.get("least")}
    if kind_of(puzzle).rules.main:
        program = program_of(replace(puzzle, main_rules=None, rule_files=()), {"rules": against, **raised})
        if against is None and (
            edited := [
                source.name
                for source in program.sources
                if not source.released and source.name.startswith("asp/")
            ]
        ):
            raise PuzzleError(
                f"{listing(edited)} no longer holds the released rules, so there is nothing to compare with."
                " Name a copy of the earlier rules with --against FILE.lp; in a clone, `git show"
                " HEAD:asp/NAME.lp` prints one."
            )
    elif against is None:
        raise PuzzleError(
            f"{puzzle.name} has no released rules to compare with. Name the earlier ones with --against"
            " FILE.lp."
        )
    else:
        program = program_of(replace(puzzle, rule_files=(against, *puzzle.rule_files[1:])), raised)
    constants = [(name, str(value)) for name, value in options.get("constants", {}).items()]
    used = [
        each
        for each in constants
        if any(re.search(rf"\b{re.escape(each[0])}\b", source.text) for source in program.sources)
    ]
    found = [each for each in program.constants if each[0] == program.least]
    return replace(program, constants=tuple((dict(found) | dict(used)).items()))


def compare(puzzle: Puzzle, new: Program, old: Program, against: str, limits: Limits) -> Diff:
    note = ""
    if (now := new.least_value) is not None and (before := old.least_value) not in (None, now):
        # Plans of different lengths cannot be compared, and the shorter ones are the news.
        shorter = min(now, before or 0)
        note = (
            f"the least value of {new.least} was {before}, and is now {now}. With {new.least} = {shorter}: "
        )
        new, old = (each.with_constant(new.least, shorter) for each in (new, old))
    puzzle = with_setting(puzzle, new, limits)
    if new == old and new.is_released:
        return Diff(puzzle, against, True, (), (), (), (), 0, 0, True, True)
    outcome = run(limits, tasks.compare_programs, new, old, _EXAMPLES)
    gained, lost = outcome.reports[-1] if outcome.reports else (Difference(), Difference())
    same = False if gained.total or lost.total else True if gained.exact and lost.exact else None
    (gains, gained_breaks), (losses, lost_breaks) = _examples(puzzle, gained), _examples(puzzle, lost)
    counts = gained.total, lost.total, gained.exact, lost.exact
    return Diff(
        puzzle, against, same, gains, losses, gained_breaks, lost_breaks, *counts, outcome.limit, note
    )


def _examples(
    puzzle: Puzzle, difference: Difference
) -> tuple[tuple[Any, ...], tuple[tuple[Reason, ...], ...]]:
    breaks = {read_answers(puzzle, [atoms])[0]: cited for atoms, cited in difference.examples}
    answers = tuple(read_answers(puzzle, [atoms for atoms, _ in difference.examples]))
    return answers, tuple(breaks[answer] for answer in answers)
