"""Tests chosen by mutation: a puzzle is kept if it catches a small mistake that the others would pass."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from pyrunner.classroom.grading.similar_facts import similar_facts
from pyrunner.classroom.grading.trial_puzzles import GradingTrial, Reference, given_trials, trial
from pyrunner.errors import PyrunnerError, warn
from pyrunner.files.reading import Text
from pyrunner.generating.bench import bench_for
from pyrunner.generating.rule_generator import generator_of
from pyrunner.language.characters import shortened
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import examples_in, is_bundled, lacking
from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.in_force import edits_of
from pyrunner.puzzles.kind import PLAIN, AnyKind
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options
from pyrunner.puzzles.puzzle_files import load_data
from pyrunner.rules.comparisons import Gap
from pyrunner.rules.terms import Term
from pyrunner.runner.calls import call, run
from pyrunner.solver import tasks

STORED = Path(__file__).parent / "chosen"
"""What `chosen_puzzles` gave for each shipped kind, with far more effort than a teacher could wait for."""

_DRAFTS = 40
_TRIES = 3000
_ADVICE_SECONDS = 10
_MOST_NAMED = 5


def gaps_in(
    tests: Sequence[GradingTrial], further: Sequence[GradingTrial], tries: int, limits: Limits
) -> list[Gap]:
    programs = ([each.reference for each in group if each.reference] for group in (tests, further))
    return run(limits, tasks.gaps, next(programs), next(programs), tests[0].own_files, tries).reports


def trials_from(kind: AnyKind, puzzles: Iterable[Data], options: Options) -> list[GradingTrial]:
    rules = kind.main_rules
    assert rules
    return [
        trial(f"puzzle {number}", load_data(data, kind), rules, options)
        for number, data in enumerate(puzzles, 1)
    ]


def chosen_puzzles(
    kind: AnyKind, options: Options, limits: Limits, drafts: int = _DRAFTS, tries: int = _TRIES
) -> list[Data]:
    generator = generator_of(kind)
    assert generator
    bench = bench_for(kind, options, limits)
    usual = list(generator.trials(bench))
    further = sorted(islice(generator.drafts(Random(1), bench), drafts), key=lambda each: len(str(each)))
    if not (usual and further):
        return usual
    gaps = gaps_in(trials_from(kind, usual, options), trials_from(kind, further, options), tries, limits)
    return usual + [
        further[each] for each in sorted({gap.caught_by for gap in gaps if gap.caught_by is not None})
    ]


def own_trials(kind: AnyKind, options: Options) -> list[GradingTrial]:
    """Tiny puzzles, and then those of full size."""
    rules = kind.main_rules
    assert rules
    puzzles: list[Data] = []
    stored, full_size = STORED / f"{kind.name}.json", examples_in(kind.folder or Path())
    if kind.usual_rules:
        full_size = full_size[:1]  # The others show off add-ons, which a student's rules need not serve.
    if is_bundled(rules) and stored.is_file() and edits_of(Loader().load(full_size[:1], kind)).keeps_answers:
        puzzles = json.loads(stored.read_text(encoding="utf-8"))
    elif generator_of(kind):
        puzzles = chosen_puzzles(kind, options, Limits(progress=options.get("progress")))
    if kind.folder and not (puzzles or full_size):
        raise lacking(
            kind.folder,
            "generate.lp",
            Message("give puzzles to compare on with --on. Or, to have them made, add the file {file}."),
        )
    given = given_trials(Reference(rules, kind), full_size, options)
    return trials_from(kind, puzzles, options) + [replace(each, name=Path(each.name).name) for each in given]


def warn_of_gaps(reference: Reference, tests: Sequence[GradingTrial], options: Options) -> None:
    """Tell the teacher which mistakes their own tests would let through."""
    limits = Limits(_ADVICE_SECONDS, progress=options.get("progress"))
    try:
        further = further_trials(reference, tests, options, limits)
        gaps = gaps_in(tests, further, _TRIES, limits)
    except PyrunnerError:
        return  # This is only advice.
    if not gaps:
        return
    # One mistake of each rule, before a second of any.
    firsts = {gap.place: gap for gap in reversed(gaps)}
    named = sorted(gaps, key=lambda gap: (gap is not firsts[gap.place], gap.caught_by is None))[:_MOST_NAMED]
    mistakes = ngettext("{count} small mistake", "{count} small mistakes", len(gaps))
    is_all = len(gaps) == len(named)
    lines = [
        gettext("your tests would let {mistakes} through:", mistakes=mistakes)
        if is_all
        else gettext("your tests would let {mistakes} through, such as:", mistakes=mistakes)
    ]
    for gap in named:
        lines.append(f"  {gap.place}: {gap.change}")
        mend = (
            gettext("Add a test that needs this rule, unless the other rules make it needless.")
            if gap.caught_by is None
            else gettext(
                "This puzzle would catch it: {puzzle}",
                puzzle=shortened(further[gap.caught_by].description, 300),
            )
        )
        lines.append(f"    {mend}")
    if not reference.kind and any(gap.caught_by is not None for gap in named):
        lines.append(
            "  " + gettext("These puzzles are made by changing your facts. Add those that are fair.")
        )
    warn("\n".join(lines))


def further_trials(
    reference: Reference, tests: Sequence[GradingTrial], options: Options, limits: Limits
) -> list[GradingTrial]:
    if reference.kind and generator_of(reference.kind):
        return own_trials(reference.kind, options)
    if any(each.puzzle.kind != PLAIN.name for each in tests):
        return []
    stated = [list(map(Term, call(limits, tasks.facts_of, each.setting))) for each in tests]
    texts = (" ".join(f"{atom}." for atom in each) for each in similar_facts(stated, Random(1), _DRAFTS))
    return given_trials(reference, [Text(each, "similar.lp") for each in texts], options)
