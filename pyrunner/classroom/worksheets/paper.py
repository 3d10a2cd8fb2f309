"""What a sheet must say, so that its puzzle can be solved from the paper alone."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyrunner.classroom.worksheets.cases import MOST_CASES, for_each_case
from pyrunner.editing.diff import diff
from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import folded
from pyrunner.language.english import counted, listing, with_full_stop
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import puzzle_in_force
from pyrunner.puzzles.kind import Givens, Puzzle, kind_of, sentences_for
from pyrunner.puzzles.options import Options, program_of, rule_files
from pyrunner.rules.labels import DATA_CHECKS, Label
from pyrunner.rules.program import Program
from pyrunner.rules.reports import StatedRule
from pyrunner.rules.shipped import is_released_sentence, released_home, released_rules, rules_folder
from pyrunner.rules.source_reader import SourceReader, shown_name
from pyrunner.rules.terms import Atoms, Literal, Term, by_predicate
from pyrunner.runner import call
from pyrunner.solver import tasks
from pyrunner.tutor.literal_words import LiteralWords

_FACTS_A_LINE = 30
# A story that shares this many words in a row with a released rule's summary is taken to state that rule.
_SHARED_WORDS = 5


class Paper(NamedTuple):
    puzzle: Puzzle
    """As the rules in force have it."""
    story: str
    rules: list[str]
    question: str


class _Telling(NamedTuple):
    """What is said in prose, and so which rules need no sentence of their own."""

    story: str
    summaries: Mapping[tuple[str, ...], str]
    """By the names of the released rules that each sums up."""
    files: tuple[str, ...] = ()
    """Files that their author's story sums up whole."""
    is_own: bool = False
    """Whether a teacher wrote the story for just these rules, so that it may say what no label does."""


def paper_for(puzzle: Puzzle, options: Options, limits: Limits) -> Paper:
    """Refuses a puzzle whose rules cannot all be put into words."""
    program = replace(program_of(puzzle, options), quiet=True)
    worded = puzzle_in_force(puzzle, program, limits)
    wording = kind_of(worded).wording
    telling = _by_kinds_story(worded, program, limits) if wording.story else None
    telling = telling or _by_summaries(worded, options)
    sheet = call(limits, tasks.rule_sheet, program, telling.files, _kinds_own_files(puzzle, program, options))
    in_force = {rule.name for rule in sheet.rules}
    summaries = [
        words for names, words in telling.summaries.items() if not names or in_force.intersection(names)
    ]
    summed_up = {name for names in telling.summaries for name in names}
    rest = [rule for rule in sheet.rules if not (rule.is_intact and rule.name in summed_up)]
    givens = wording.givens(worded, sheet) if wording.givens else Givens([], sheet.given + sheet.settled)
    choices = [] if telling.is_own else _choices(worded, sheet.choosable)
    gaps = list(_gaps(worded, rest, givens.facts))
    if choices is None:
        gaps.append("An answer is chosen from too many atoms to print. Say which in a puzzle file's story.")
    if not (sheet.rules or telling.story or summaries):
        gaps.append("No rule has a sentence. Put `%@ name: sentence` above each constraint.")
    if gaps and not telling.is_own:
        raise _refusal(puzzle, gaps)
    _refuse_old_sentences(puzzle, rest, options | {"progress": limits.progress})
    if (folder := kind_of(puzzle).folder) and not (wording.story or telling.story):
        file = shown_name(folder / "kind.toml")
        warn(f"the sheet states each rule case by case. A `story` in {file} would be shorter to read.")
    for gap in gaps:
        warn(f"{puzzle.name}: make sure that the story states this, because the sheet cannot. {gap}")
    lines = [
        " ".join(each for each in re.split(r"(?<=\.) ", words) if each not in telling.story)
        for words in summaries
    ]
    said = {folded(words) for atom in givens.told if (words := sentences_for(worded).of(atom))}
    lines += [
        line for rule in rest for line in _sentences(puzzle, rule) if folded(line).rstrip(".。") not in said
    ]
    lines += [
        f"{name} is {value}."
        for name, value in sheet.constants.items()
        if re.search(rf"\b{name}\b", " ".join(lines))
    ]
    lines += [*(choices or ()), *givens.lines]
    for start in range(0, len(givens.facts) * (len(givens.facts) <= MOST_CASES), _FACTS_A_LINE):
        given = [Literal((atom,), True) for atom in givens.facts[start : start + _FACTS_A_LINE]]
        lines.append(f"It is given that {LiteralWords(worded)(given)}.")
    asks = wording.question and not telling.story.endswith(("?", "？", "か。")) and wording.question(worded)
    return Paper(worded, telling.story, list(dict.fromkeys(filter(None, lines))), asks or "")


def _kinds_own_files(puzzle: Puzzle, program: Program, options: Options) -> list[str]:
    """None, if the puzzle gives no data: the facts in the rules are then all the puzzle that there is."""
    kind = kind_of(puzzle)
    if not (kind.folder and (program.facts or kind.rules.fact_files(puzzle))):
        return []
    return [source.name for source in SourceReader(puzzle.encoding).read(rule_files(puzzle, options)[:1])]


def _by_kinds_story(puzzle: Puzzle, program: Program, limits: Limits) -> _Telling | None:
    """A folder kind's story sums up its rules.lp. A shipped story sums up only the rules that it had."""
    kind = kind_of(puzzle)
    story = " ".join(filter(None, [kind.wording.story, puzzle.story]))
    main = program.sources[0].name
    if home := released_home([kind.wording.story]):
        released = released_rules([home])
        told = {rule for rule in released if rule.name not in DATA_CHECKS}
        if told <= call(limits, tasks.survey, program).intact:
            is_whole = program.sources[0].released
            return _Telling(story, {tuple(rule.name for rule in released): ""}, (main,) * is_whole)
    elif kind.rules.main_file and main == shown_name(kind.rules.main_file) and not program.without:
        included = SourceReader(puzzle.encoding).read([kind.rules.main_file])
        return _Telling(story, {}, tuple(source.name for source in included))
    warn(f"{puzzle.name}: the story in kind.toml was written for other rules, so the sheet leaves it out.")
    return None


def _by_summaries(puzzle: Puzzle, options: Options) -> _Telling:
    summarise, story = kind_of(puzzle).wording.summaries, puzzle.story
    summaries = summarise(puzzle) if summarise else {}
    is_stock = any(_shares_words(story, each) for each in summaries.values())
    is_replaced = options.get("rules") or options.get("without")
    if story and (puzzle._is_overridden or (puzzle._changed_rules and (is_stock or is_replaced))):
        warn(f"{puzzle.name}: its story was written for other rules, so the sheet leaves it out.")
        story = ""
    intact = {names: words for names, words in summaries.items() if puzzle._changed_rules.isdisjoint(names)}
    return _Telling(
        story, intact, is_own=bool(story) and not (is_stock or is_replaced or options.get("with_rules"))
    )


def _shares_words(story: str, summary: str) -> bool:
    told, words = " ".join(re.findall(r"\w+", story.lower())), re.findall(r"\w+", summary.lower())
    return any(
        " ".join(words[at : at + _SHARED_WORDS]) in told for at in range(len(words) - _SHARED_WORDS + 1)
    )


def _refusal(puzzle: Puzzle, causes: Sequence[str]) -> PuzzleError:
    opening = f"{puzzle.name}: a sheet could not state all of its rules, so nothing was written."
    return PuzzleError("\n- ".join([opening, *dict.fromkeys(causes)]))


def _refuse_old_sentences(puzzle: Puzzle, rules: Iterable[StatedRule], options: Options) -> None:
    """A shipped sentence above a changed rule is trusted only if this puzzle's answers are the same."""
    stale = [
        rule
        for rule in rules
        if not rule.is_intact and rule.label and is_released_sentence(rule.label.sentence)
    ]
    home = released_home(rule.label.sentence for rule in stale if rule.label)
    if not (home and kind_of(puzzle).rules.main):
        return
    if not diff(puzzle, against=rules_folder() / home if kind_of(puzzle).folder else None, **options).same:
        causes = [
            f"{rule.place}: {rule.name} was changed, but its sentence was not."
            " Reword it to say what the rule now asks."
            if not rule.changed_at
            else f"{rule.changed_at}: this changes what {rule.name} means."
            " State it as a constraint with a sentence instead."
            for rule in stale
        ]
        raise _refusal(puzzle, causes)


def _gaps(puzzle: Puzzle, rules: Iterable[StatedRule], given: Atoms) -> Iterator[str]:
    for rule in rules:
        if not rule.cases:
            yield f"{rule.place}: an objective cannot have a sentence. State it in a puzzle file's story."
        elif not (rule.label and rule.label.sentence):
            yield (
                f"{rule.place}: this rule has no sentence. Write it as a constraint,"
                " with `%@ name: sentence` above it."
            )
        elif not _sentences(puzzle, rule):
            yield f"{rule.place}: {rule.name} has too many cases to print. Name fewer variables in it."
    if puzzle._stray_facts:
        facts = listing(map(str, puzzle._stray_facts), most=4)
        yield f"The rules add {facts}, which the picture cannot show. Put that in the puzzle file instead."
    if len(given) > MOST_CASES:
        yield f"The rule files hold {counted(len(given), 'fact')}, too many to print. Use a smaller puzzle."


def _sentences(puzzle: Puzzle, rule: StatedRule) -> list[str]:
    if not (label := rule.label) or not label.sentence:
        return []
    cases = (dict(zip(label.variables, each, strict=True)) for each in rule.cases)
    return for_each_case(label, cases, kind_of(puzzle).rules.decimals(puzzle))


def _choices(puzzle: Puzzle, atoms: Atoms) -> list[str] | None:
    """None if they are too many."""
    lines = []
    for (name, arity), own in by_predicate(atoms).items():
        general = Term(f"{name}({','.join(f'{{V{index}}}' for index in range(arity))})" if arity else name)
        sentence = sentences_for(puzzle).of(general) or str(general)
        if not (
            cases := for_each_case(
                Label("", sentence, 0, 0),
                ({f"V{index}": value for index, value in enumerate(each.arguments)} for each in own),
            )
        ):
            return None
        lines.append(f"Only these can be chosen: {'; '.join(cases)}")
    return list(map(with_full_stop, lines))
