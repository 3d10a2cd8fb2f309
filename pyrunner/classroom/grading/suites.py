"""From a reference and the options, to tests that are ready to mark with."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from pyrunner.classroom.grading.choice_of_tests import own_trials, warn_of_gaps
from pyrunner.classroom.grading.listed_answers import is_listing, listed_trials
from pyrunner.classroom.grading.packs import MOST_ANSWERS, is_pack, pack_text, packed_trials
from pyrunner.classroom.grading.trial_puzzles import (
    GradingTrial,
    Target,
    files_among,
    given_trials,
    reference_for,
)
from pyrunner.errors import LimitError, PuzzleError, warn
from pyrunner.files.reading import File, Place, Text
from pyrunner.files.writing import Written, refuse_taken, write_new
from pyrunner.language.characters import natural_order
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.language.voice import change_voice
from pyrunner.limits import DEFAULT_SECONDS, Limits
from pyrunner.puzzles.kind import Puzzle, speak_for
from pyrunner.puzzles.options import Options, in_its_language, limits_of
from pyrunner.puzzles.voices import voice_for
from pyrunner.runner.calls import call, runner
from pyrunner.solver import tasks

MOST_LISTED = 2000


def as_targets(targets: Target | Iterable[Target]) -> list[Target]:
    return [targets] if isinstance(targets, Puzzle | str | os.PathLike | Text) else list(targets)


def suite(
    reference: File,
    on: Sequence[Target],
    hidden: Sequence[Target],
    options: Options,
    limits: Limits,
    most_listed: int = MOST_LISTED,
    is_for_the_teacher: bool = True,
) -> list[GradingTrial]:
    """The smallest first, in whatever order they were given."""
    if options.get("rules") or options.get("without"):
        raise PuzzleError(
            gettext(
                "--rules and --without are not for marking. Make the change in a reference file of your own."
            )
        )
    if is_pack(reference):
        if on or hidden or options.get("constants") or options.get("least"):
            raise PuzzleError(
                gettext("a pack has its own puzzles and constants. Leave out --on, --hidden, -c and --least.")
            )
        return packed_trials(reference)
    if is_listing(reference):
        hidden_ones = files_among(hidden)
        listed = listed_trials(reference, [*files_among(on), *hidden_ones], options)
        shown = len(listed) - len(hidden_ones)
        return _in_order(replace(each, is_hidden=index >= shown) for index, each in enumerate(listed))
    model = reference_for(reference)
    if model.kind:
        speak_for(Puzzle(_kind=model.kind, _folder=model.kind.folder and model.kind.folder / "examples"))
    elif not isinstance(model.rules, Text):  # A lesson's catalogue is in its course's folder.
        change_voice(voice_for("", Path(model.rules).absolute().parents[: 1 + (model.rules != reference)]))
    if model.kind and not on:
        trials = own_trials(model.kind, options)
    else:
        usual = model.puzzles or ([] if hidden else [Text("", "no facts.lp")])
        trials = given_trials(model, files_among(on) or usual, options)
    trials += [replace(each, is_hidden=True) for each in given_trials(model, files_among(hidden), options)]
    limits = replace(limits, seconds=max(limits.seconds, DEFAULT_SECONDS))
    trials = _in_order(runner().each(lambda each, own: _with_answers(each, most_listed, own), trials, limits))
    idle = (set(each.reference.idle_constants()) for each in trials if each.reference)
    for warning in sorted(set.intersection(*idle)):
        warn(warning)
    is_whole = _has_its_facts(trials, limits)
    if is_whole and is_for_the_teacher and (on or (hidden and not model.kind)):
        warn_of_gaps(model, trials, options)
    return trials


def _in_order(trials: Iterable[GradingTrial]) -> list[GradingTrial]:
    return sorted(trials, key=lambda each: (each.is_hidden, each.expected.size, natural_order(each.name)))


def _with_answers(trial: GradingTrial, most: int, limits: Limits) -> GradingTrial:
    assert trial.reference
    try:
        return replace(trial, expected=call(limits, tasks.expected, trial.reference, most))
    except LimitError as error:
        raise LimitError(
            gettext("the reference did not finish on {name}: {error}", name=trial.name, error=error)
        ) from None


def _has_its_facts(trials: Sequence[GradingTrial], limits: Limits) -> bool:
    """Refuses a reference that would pass anything, for want of facts."""
    references = [each.reference for each in trials if each.reference]
    undefined = call(limits, tasks.lacking, references)
    name, mend = references[0].sources[0].name, gettext("Give the facts to compare on with --on FACTS.lp.")
    if all(each.expected.answers == (0,) for each in trials) and (undefined or not references[0].facts):
        cause = f" ({listing(undefined)})" if undefined else ""
        raise PuzzleError(
            gettext(
                "the only answer of {name} is empty{cause}, so any rules would pass. {mend}",
                name=name,
                cause=cause,
                mend=mend,
            )
        )
    if undefined:
        warn(
            gettext(
                "{name}: on every puzzle, {undefined}, so some rules go untested. {mend}",
                name=name,
                undefined=listing(undefined),
                mend=mend,
            )
        )
    return not undefined


@in_its_language
def pack(
    reference: File, output: Place, *, on: Target | Iterable[Target] = (), **options: Unpack[Options]
) -> Written:
    """Write the tests with their answers, and none of the reference's rules. `grade` takes the file."""
    if is_pack(reference):
        raise PuzzleError(gettext("a pack is made from rules. Give a rule file or a kind as the reference."))
    if not is_pack(output):
        raise PuzzleError(gettext("a pack is JSON, so end the name {output} with .json.", output=output))
    refuse_taken([Path(output)])
    write_new(
        {
            Path(output): pack_text(
                suite(reference, as_targets(on), (), options, limits_of(options), MOST_ANSWERS)
            )
        }
    )
    return Written((str(output),))
