"""What an edit to the rules changed, in answers gained and lost."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text
from pyrunner.language.characters import printable
from pyrunner.language.grammar import joined, listing
from pyrunner.language.messages import gettext, ngettext, pgettext
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import is_bundled
from pyrunner.puzzles.in_force import edits_of, puzzle_in_force, released_program, standard_of
from pyrunner.puzzles.kind import Puzzle, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of, stated_program
from pyrunner.puzzles.programs import setting_of, with_least_value
from pyrunner.results import Worded
from pyrunner.rules.comparisons import Difference
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason, first_of_each_rule
from pyrunner.rules.scan import has_constant
from pyrunner.rules.source_reader import shown_name
from pyrunner.runner.calls import run
from pyrunner.solver import tasks

_EXAMPLES = 10


@dataclass(frozen=True)
class Diff(Worded):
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
            return gettext(
                "No change: on this puzzle, the rules in force have just the same answers as {against}.",
                against=against,
            )
        if self.same is None:
            return gettext(
                "No difference from {against} was found in time, but there may still be one.", against=against
            )
        gained = _amount(self.gained_count, self.gained_exact)
        lost = _amount(self.lost_count, self.lost_exact)
        totals = joined(self._note, gettext("{gained} gained, {lost} lost.", gained=gained, lost=lost))
        lines = [gettext("Against {against}: {totals}", against=against, totals=totals)]
        lines += self._section(
            gettext("Gained"), self.gained, self.gained_breaks, self.gained_count, self.gained_exact, against
        )
        lines += self._section(
            gettext("Lost"),
            self.lost,
            self.lost_breaks,
            self.lost_count,
            self.lost_exact,
            gettext("the rules in force"),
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
        heading = title if is_whole else gettext("{title} ({count} shown)", title=title, count=len(answers))
        if common := sorted(set.intersection(*({reason.rule for reason in each} for each in breaks))):
            heading = ngettext(
                "{title}, breaking {rules} in {owner}",
                "{title}, each breaking {rules} in {owner}",
                len(answers),
                title=heading,
                rules=listing(common),
                owner=owner,
            )
        lines = ["", f"{heading}:"]
        for answer, broken in zip(answers, breaks, strict=True):
            first, *rest = self.puzzle._kind.brief(self.puzzle, answer)
            lines += [f"- {first}".rstrip(), *(f"  {line}" for line in (*rest, *first_of_each_rule(broken)))]
        return lines


def _amount(count: int, exact: bool) -> str:
    if not count:
        return pgettext("no answers", "none") if exact else gettext("none yet found to be")
    if exact:
        return ngettext("{count} answer", "{count} answers", count)
    return ngettext("at least {count} answer", "at least {count} answers", count)


@limited
def diff(puzzle: Puzzle | File, *, against: File | None = None, **options: Unpack[Options]) -> Diff:
    """Compare the rules in force with the released ones, or with the file `against`."""
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    program = program_of(puzzle, options)
    posed = puzzle_in_force(puzzle, program, limits)
    own = puzzle._kind.file("rules.lp")
    is_added_to = puzzle.rule_files or options.get("with_rules") or program.without
    # A teacher's own kind is what their further edits are compared with.
    if (
        against is None
        and own
        and not is_bundled(own)
        and (is_added_to or program.sources[0].name != shown_name(own))
    ):
        against = own
    if against is None:
        return against_released(posed, options)
    name = against.name if isinstance(against, Text) else str(against)
    raised: Options = {"least": options.get("least")}
    if puzzle._kind.main_rules:
        old = stated_program(replace(puzzle, main_rules=against, rule_files=()), raised)
    else:
        old = stated_program(replace(puzzle, rule_files=(against, *puzzle.rule_files[1:])), raised)
    return compare(puzzle, program, _with_constants(old, options), name, limits)


def against_released(puzzle: Puzzle, options: Options) -> Diff:
    """The puzzle must have its setting."""
    kind, program, standard = puzzle._kind, setting_of(puzzle).program, standard_of(puzzle)
    if not standard:
        raise PuzzleError(
            gettext(
                "{main_rules} has no released rules to compare with."
                " Name the earlier ones with --against FILE.lp.",
                main_rules=kind.main_rules or puzzle.name,
            )
        )
    name = gettext("the released rules")
    if not (kind.usual_rules or is_bundled(kind.folder or Path())):
        name = gettext("the released rules of {kind}", kind=Path(standard[0]).parent.name)
    old = released_program(puzzle)
    old = _with_constants(old._replace(least=options.get("least") or old.least), options)
    # An older copy of a kind's folder is no edit, and yet may differ from today's rules.
    if (kind.usual_rules or program == old) and edits_of(puzzle).keeps_answers:
        return Diff(puzzle, name, True, (), (), (), (), 0, 0, True, True)
    return compare(puzzle, program, old, name, limits_of(options))


def _with_constants(old: Program, options: Options) -> Program:
    """Those that were set with -c and that it reads, and its own least value."""
    old = with_least_value(old, limits_of(options))
    used = {
        name: str(value)
        for name, value in options.get("constants", {}).items()
        if has_constant(old.sources, name)
    }
    return old._replace(constants=tuple((dict(old.constants) | used).items()))


def compare(puzzle: Puzzle, new: Program, old: Program, against: str, limits: Limits) -> Diff:
    note = ""
    if (now := new.least_value) is not None and (before := old.least_value) not in (None, now):
        # Plans of different lengths cannot be compared, and the shorter ones are the news.
        shorter = min(now, before or 0)
        note = gettext(
            "the least value of {name} was {before}, and is now {now}. With {name} = {shorter}:",
            name=new.least,
            before=before,
            now=now,
            shorter=shorter,
        )
        new, old = (each.with_least(shorter) for each in (new, old))
    puzzle = with_setting(puzzle, new, limits)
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
    breaks = {puzzle._kind.answers(puzzle, [atoms])[0]: cited for atoms, cited in difference.examples}
    answers = tuple(puzzle._kind.answers(puzzle, [atoms for atoms, _ in difference.examples]))
    return answers, tuple(breaks[answer] for answer in answers)
