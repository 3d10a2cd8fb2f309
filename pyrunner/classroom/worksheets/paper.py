"""What a sheet must say, so that its puzzle can be solved from the paper alone."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pyrunner.classroom.worksheets.cases import MOST_CASES, for_each_case
from pyrunner.editing.diff import against_released
from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import folded
from pyrunner.language.grammar import QUESTION_ENDINGS, joined, listing, name_of, with_full_stop
from pyrunner.language.messages import gettext, numeral
from pyrunner.language.voice import AS_WRITTEN, is_as_written, speaking, translated
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import edits_of, puzzle_in_force, standard_of
from pyrunner.puzzles.kind import Givens, Puzzle, StoryPart, leaves_a_gap, sentences_for
from pyrunner.puzzles.options import Options, program_of
from pyrunner.puzzles.pictures import atoms_in_force, undrawn_additions
from pyrunner.rules.atom_sentences import values_in
from pyrunner.rules.labels import DATA_CHECKS, Label
from pyrunner.rules.program import Program
from pyrunner.rules.released import home_of_story, is_released_sentence
from pyrunner.rules.reports import StatedRule
from pyrunner.rules.source_reader import shown_name
from pyrunner.rules.terms import Atoms, Literal, Term, by_predicate, in_order, spoken
from pyrunner.rules.translations import other_wordings
from pyrunner.runner.calls import call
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
    as_written: str = ""
    """What is told of the kind's story, with its braces."""


def paper_for(puzzle: Puzzle, options: Options, limits: Limits) -> Paper:
    """Refuses a puzzle whose rules cannot all be put into words."""
    program = program_of(puzzle, options)._replace(quiet=True)
    worded = puzzle_in_force(puzzle, program, limits)
    kind, standard = puzzle._kind, standard_of(worded)
    telling = (_by_whole_story(worded, program) if kind.story_for(worded) else None) or _by_parts(
        worded, program, options
    )
    own_files = [each.name for each in program.sources if each.is_of_the_kind]
    # With no data, the facts in the rules are all the puzzle that there is.
    has_data = kind.file("rules.lp") and (program.facts or kind.fact_files(puzzle))
    sheet = call(limits, tasks.rule_sheet, program, standard, telling.files, own_files if has_data else [])
    in_force = {rule.name for rule in sheet.rules}
    summaries = [
        words for names, words in telling.summaries.items() if not names or in_force.intersection(names)
    ]
    summed_up = {name for names in telling.summaries for name in names}
    rest = [rule for rule in sheet.rules if not ((rule.is_intact or not standard) and rule.name in summed_up)]
    givens, named = kind.givens(worded, sheet), kind.facts_named(worded, telling.as_written)
    givens = givens._replace(facts=tuple(each for each in givens.facts if each not in named))
    choices = [] if telling.is_own else _choices(worded, sheet.choosable)
    gaps = list(_gaps(worded, rest, givens))
    if choices is None:
        gaps.append(
            gettext("An answer is chosen from too many atoms to print. Say which in a puzzle file's story.")
        )
    if not (sheet.rules or telling.story or summaries):
        gaps.append(gettext("No rule has a sentence. Put `%@ name: sentence` above each constraint."))
    if gaps and not telling.is_own:
        raise _refusal(puzzle, gaps)
    _refuse_old_sentences(worded, rest, options | {"progress": limits.progress})
    if (folder := kind.folder) and not (kind.story or kind.story_parts or telling.story):
        file = shown_name(folder / "kind.toml")
        warn(
            gettext(
                "the sheet states each rule case by case. A `story` in {file} would be shorter to read.",
                file=file,
            )
        )
    for gap in gaps:
        warn(
            gettext(
                "{name}: make sure that the story states this, because the sheet cannot. {gap}",
                name=puzzle.name,
                gap=gap,
            )
        )
    lines = [
        joined(*(each for each in re.split(r"(?<=\.) |(?<=。)", words) if each not in telling.story))
        for words in summaries
    ]
    said = {folded(words) for atom in givens.told if (words := sentences_for(worded).of(atom))}
    lines += [
        line for rule in rest for line in _sentences(worded, rule) if folded(line).rstrip(".。") not in said
    ]
    lines += [
        gettext("{name} is {value}.", name=name, value=value)
        for name, value in sheet.constants.items()
        if re.search(rf"\b{name}\b", " ".join(lines), re.ASCII)
    ]
    lines += [*(choices or ()), *givens.lines]
    for start in range(0, len(givens.facts) if len(givens.facts) <= MOST_CASES else 0, _FACTS_A_LINE):
        given = [Literal((atom,), True) for atom in givens.facts[start : start + _FACTS_A_LINE]]
        lines.append(gettext("It is given that {facts}.", facts=LiteralWords(worded)(given)))
    asks = "" if telling.story.endswith(QUESTION_ENDINGS) else kind.question(worded)
    return Paper(worded, telling.story, list(dict.fromkeys(filter(None, lines))), asks)


def _by_whole_story(puzzle: Puzzle, program: Program) -> _Telling | None:
    """A kind's story sums up its rules.lp. A shipped story sums up only the rules that it had."""
    kind = puzzle._kind
    story = joined(kind.story_for(puzzle), translated(puzzle.story))
    files = [each.name for each in program.sources if each.is_of_the_kind]
    if home_of_story(kind.story):
        if (edits := edits_of(puzzle)).changed.issubset(DATA_CHECKS):
            unedited = tuple(each for each in files if each not in edits.files)
            return _Telling(story, {tuple(edits.names): ""}, unedited, as_written=kind.story)
    elif _has_its_own_rules(puzzle, program):
        return _Telling(story, {}, tuple(files), as_written=kind.story)
    warn(
        gettext(
            "{name}: the story in kind.toml was written for other rules, so the sheet leaves it out.",
            name=puzzle.name,
        )
    )
    return None


def _has_its_own_rules(puzzle: Puzzle, program: Program) -> bool:
    own = puzzle._kind.main_rules
    return own is not None and program.sources[0].name == shown_name(own) and not program.without


def _by_parts(puzzle: Puzzle, program: Program, options: Options) -> _Telling:
    """The parts of the kind's story whose rules are unchanged, and the puzzle's own story."""
    parts, story = list(_parts_told(puzzle)), puzzle.story
    summaries = _summaries(parts)
    changed = edits_of(puzzle).changed if puzzle._kind.story_parts else frozenset()
    if not (standard_of(puzzle) or _has_its_own_rules(puzzle, program)):
        changed = frozenset(name for names in summaries for name in names)
    stock = summaries.values()
    if story and not is_as_written():
        with speaking(AS_WRITTEN):
            stock = _summaries(_parts_told(puzzle)).values()
    is_stock = any(_shares_words(story, each) for each in stock) or any(
        words[part.says] in story
        for words in other_wordings(story)
        for part in puzzle._kind.story_parts
        if part.says in words
    )
    is_replaced = options.get("rules") or options.get("without")
    if story and (puzzle._is_overridden or (changed and (is_stock or is_replaced))):
        warn(
            gettext(
                "{name}: its story was written for other rules, so the sheet leaves it out.", name=puzzle.name
            )
        )
        story = ""
    intact = {names: words for names, words in summaries.items() if changed.isdisjoint(names)}
    return _Telling(
        translated(story),
        intact,
        is_own=bool(story) and not (is_stock or is_replaced or options.get("with_rules")),
        as_written=" ".join(part.says for part, _ in parts if part.sums_up in intact),
    )


def _parts_told(puzzle: Puzzle) -> Iterator[tuple[StoryPart, str]]:
    """Those that bear on this puzzle, each in words that have its values."""
    parts = puzzle._kind.story_parts
    wanted = list(dict.fromkeys(each.when.signature for each in parts if each.when))
    atoms = in_order(atoms_in_force(puzzle, wanted)) if wanted else []
    own = dict(puzzle._kind.story_values(puzzle))
    for part in parts:
        if leaves_a_gap(part.says, own) or (part.permits and edits_of(puzzle).restricts):
            continue
        label = Label("", part.says, 0, 0).in_voice
        found = (values_in(part.when, atom) for atom in atoms) if part.when else [{}]
        if cases := [each for each in found if each is not None]:
            lists = {name: dict.fromkeys(name_of(spoken(each[name])) for each in cases) for name in cases[0]}
            yield (
                part,
                label.filled(own | {name: listing(each, most=len(each)) for name, each in lists.items()}),
            )


def _summaries(parts: Iterable[tuple[StoryPart, str]]) -> dict[tuple[str, ...], str]:
    """By the rules that they sum up."""
    summaries: dict[tuple[str, ...], str] = {}
    for part, words in parts:
        summaries[part.sums_up] = joined(summaries.get(part.sums_up, ""), words)
    return summaries


def _shares_words(story: str, summary: str) -> bool:
    told, words = " ".join(re.findall(r"\w+", story.lower())), re.findall(r"\w+", summary.lower())
    return any(
        " ".join(words[at : at + _SHARED_WORDS]) in told for at in range(len(words) - _SHARED_WORDS + 1)
    )


def _refusal(puzzle: Puzzle, causes: Sequence[str]) -> PuzzleError:
    opening = gettext(
        "{name}: a sheet could not state all of its rules, so nothing was written.", name=puzzle.name
    )
    return PuzzleError("\n- ".join([opening, *dict.fromkeys(causes)]))


def _refuse_old_sentences(puzzle: Puzzle, rules: Iterable[StatedRule], options: Options) -> None:
    """A shipped sentence above a changed rule is trusted only if this puzzle's answers are the same."""
    stale = [
        rule
        for rule in rules
        if not rule.is_intact and rule.label and is_released_sentence(rule.label.sentence)
    ]
    if stale and standard_of(puzzle) and not against_released(puzzle, options).same:
        causes = [
            gettext(
                "{place}: {name} was changed, but its sentence was not."
                " Reword it to say what the rule now asks.",
                place=rule.place,
                name=rule.name,
            )
            if not rule.changed_at
            else gettext(
                "{changed_at}: this changes what {name} means. State it as a constraint with a sentence"
                " instead.",
                changed_at=rule.changed_at,
                name=rule.name,
            )
            for rule in stale
        ]
        raise _refusal(puzzle, causes)


def _gaps(puzzle: Puzzle, rules: Iterable[StatedRule], givens: Givens) -> Iterator[str]:
    for rule in rules:
        if not rule.cases:
            yield gettext(
                "{place}: an objective cannot have a sentence. State it in a puzzle file's story.",
                place=rule.place,
            )
        elif not (rule.label and rule.label.sentence):
            yield (
                gettext(
                    "{place}: this rule has no sentence. Put `%@ name: sentence` above it."
                    " If it has a head, write it as a constraint.",
                    place=rule.place,
                )
            )
        elif not _sentences(puzzle, rule):
            yield gettext(
                "{place}: {name} has too many cases to print. Name fewer variables in it.",
                place=rule.place,
                name=rule.name,
            )
    if missed := dict.fromkeys((*givens.untellable, *undrawn_additions(puzzle))):
        facts = listing(map(str, missed), most=4)
        yield gettext(
            "The rules add {facts}, which the picture cannot show. Put that in the puzzle file instead.",
            facts=facts,
        )
    if len(givens.facts) > MOST_CASES:
        yield gettext(
            "The rule files hold {count} facts, too many to print. Use a smaller puzzle.",
            count=numeral(len(givens.facts)),
        )


def _sentences(puzzle: Puzzle, rule: StatedRule) -> list[str]:
    if not (label := rule.label) or not label.sentence:
        return []
    cases = (dict(zip(label.variables, each, strict=True)) for each in rule.cases)
    return for_each_case(label, cases, puzzle._kind.decimals(puzzle).items(), sentences_for(puzzle).words)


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
        lines.append(gettext("Only these can be chosen: {cases}", cases="; ".join(cases)))
    return list(map(with_full_stop, lines))
