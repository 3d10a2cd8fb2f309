"""What a kind of puzzle is. None of it solves anything: that is the rules' job."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pyrunner.errors import PuzzleError, warn
from pyrunner.files.reading import File
from pyrunner.language.characters import natural_order, printable, shell_word
from pyrunner.language.grammar import with_full_stop
from pyrunner.language.lines import wrapped
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.language.voice import Voice, change_voice, speaking, translated
from pyrunner.limits import Limits, checked
from pyrunner.puzzles.examples import PLAIN_EXAMPLES
from pyrunner.puzzles.formats.tables import Origin, Table
from pyrunner.puzzles.voices import voice_for
from pyrunner.results import Result
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.atom_sentences import Sentences, sentences_of
from pyrunner.rules.program import Program, Schema
from pyrunner.rules.reports import Agreement, AnswerSet, Effort, RuleSheet, Typed
from pyrunner.rules.scan import has_only_facts
from pyrunner.rules.terms import Atoms, Literal, Term, in_time_order

if TYPE_CHECKING:
    from pyrunner.puzzles.generators import Generator

AN_ANSWER = Message("An answer:")


def leaves_a_gap(story: str, values: Mapping[str, str]) -> bool:
    """Whether it names a key that the puzzle leaves out."""
    return any(f"{{{name}}}" in story for name, value in values.items() if not value)


class Setting(NamedTuple):
    """The rules in force, which give a puzzle's atoms their words and may draw its picture."""

    program: Program
    limits: Limits


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A puzzle's data. Its rule files are read again each time that it is solved."""

    name: str = "puzzle"
    title: str = ""
    story: str = ""
    language: str = field(default="", repr=False)
    """The one that its file asks for, if any."""
    main_rules: File | None = field(default=None, repr=False)
    rule_files: tuple[File, ...] = field(default=(), repr=False)
    encoding: str | None = field(default=None, repr=False)
    _kind: "AnyKind" = field(default_factory=lambda: PLAIN, repr=False, compare=False)
    _folder: Path | None = field(default=None, repr=False, compare=False)
    """Where its file is."""
    _is_overridden: bool = field(default=False, repr=False, compare=False)
    """Whether options changed what its file says."""
    _setting: Setting | None = field(default=None, repr=False, compare=False)

    @property
    def kind(self) -> str:
        return self._kind.name

    def _repr_svg_(self) -> str | None:
        with speaking(voice_of(self)):
            return self._kind.picture(self, None)


@dataclass(frozen=True)
class Answer(Result):
    """An answer set, read in the terms of its kind."""

    _answer_set: AnswerSet = field(default=AnswerSet(()), repr=False, compare=False, kw_only=True)

    @property
    def _drawn(self) -> Atoms:
        """What its picture sees."""
        return (*self._answer_set.shown, *self._answer_set.hidden)


@dataclass(frozen=True)
class PlainAnswer(Answer):
    """The atoms that an answer shows, as clingo prints them."""

    atoms: tuple[str, ...]

    @property
    def terms(self) -> Atoms:
        """The same atoms, with their names and arguments."""
        return tuple(map(Term, self.atoms))

    @property
    def _drawn(self) -> Atoms:
        return self.terms

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "terms": [each.to_json() for each in self.terms]}


P = TypeVar("P", bound=Puzzle)


class Givens(NamedTuple):
    """What a worksheet must print of a puzzle, because its picture does not show it."""

    lines: list[str]
    facts: Atoms
    """Those still to be put into words."""
    told: Atoms = ()
    """The facts that the lines tell."""
    untellable: Atoms = ()
    """Added facts that would make the kind's story false."""


class Total(NamedTuple):
    text: str
    is_asked: bool = False
    """Whether it is what the story asks for."""


class StoryPart(NamedTuple):
    """A sentence or two of a kind's story."""

    says: str
    when: Term | None
    """An atom that must be in force. Its variables can stand in the sentence."""
    sums_up: tuple[str, ...]
    """The constraints that it states. It is told only while they are in force, and unchanged."""
    permits: bool = False
    """Whether it only says what is allowed, which an added constraint could contradict."""


@dataclass(frozen=True, repr=False)
class Kind(Generic[P]):
    """As it stands, it is a plain program. A subclass is a reader: it knows one form of puzzle and answer."""

    name: str = "plain"
    folder: Path | None = None
    title: str = ""
    story: str = ""
    """The main rules in their author's words, unless the story comes in parts."""
    language: str = ""
    """The one that it is written in, if it says."""
    story_parts: tuple[StoryPart, ...] = ()
    mark: str = ""
    """What a click puts on the board, in words."""
    blank: tuple[str, ...] = ()
    filler: tuple[str, ...] = ()
    size: int | None = None
    least: str = ""
    """A constant to raise until there is an answer."""

    keys: ClassVar[tuple[str, ...]] = ()
    """The keys of its TOML and JSON files, besides those that every kind takes."""
    levels: ClassVar[tuple[Effort, Effort]] = (Effort.ONE_RULE, Effort.PATTERN)
    """The hardest move of an easy puzzle, and of a medium one."""
    endings: ClassVar[tuple[str, ...]] = ()
    """Of the files that `read_text` takes."""
    overrides: ClassVar[tuple[str, ...]] = ()
    """The options that can replace what its file says."""
    usual_rules: ClassVar[str] = ""
    """The file in asp/ that its reader is written for, which serves if its folder has no rules.lp."""

    def file(self, name: str) -> Path | None:
        return self.folder / name if self.folder and (self.folder / name).is_file() else None

    # --- From a file to a puzzle ---

    @property
    def all_keys(self) -> tuple[str, ...]:
        """With those that its kind.toml declares."""
        return self.keys

    def with_forms(self, settings: Table) -> Self:
        """With the keys and cells that its kind.toml declares."""
        for key in ("keys", "cells"):
            if settings.get(key) is not None:
                raise PuzzleError(
                    gettext(
                        "{name}: {key} is only for the standard reader. Remove it.",
                        name=settings.place,
                        key=key,
                    )
                )
        return self

    def read_keys(self, table: Table, origin: Origin) -> Puzzle:
        table.require("rules", '["mine.lp"]')
        return Puzzle()

    def read_text(self, text: str, origin: Origin) -> Puzzle:
        raise NotImplementedError

    def check_data(self, puzzle: P, program: Program, limits: Limits, has_answer: bool) -> None:
        """Refuse data that the rules in force cannot use. The flag says that an answer is known to exist."""
        if not self.folder and not program.quiet and has_only_facts(program.sources):
            warn(
                gettext(
                    "{name} has no rules. If they are in another file, give that too: pyrunner rules.lp"
                    " {other_name}",
                    name=puzzle.name,
                    other_name=shell_word(puzzle.name),
                )
            )

    # --- From a puzzle to a program ---

    @property
    def main_rules(self) -> Path | None:
        return self.file("rules.lp") or (rules_folder() / self.usual_rules if self.usual_rules else None)

    @property
    def schema(self) -> Schema:
        return Schema()

    def facts(self, puzzle: P) -> Iterable[str]:
        return ()

    def fact_files(self, puzzle: P) -> Sequence[File]:
        """Facts that the puzzle states in ASP."""
        return ()

    def addons(self, puzzle: P) -> Sequence[str]:
        """The further rule files that it needs, from asp/."""
        return ()

    def level_of(self, hardest: Effort) -> int:
        """0 for easy, 1 for medium and 2 for hard."""
        return sum(hardest > most for most in self.levels)

    def quotes(self, puzzle: P) -> Iterable[tuple[Term, str]]:
        """The facts that the puzzle states in words, each with those words."""
        return ()

    def decimals(self, puzzle: P) -> Mapping[str, int]:
        return {}

    # --- Shortcuts, for a puzzle with its setting ---

    def to_search(self, puzzle: P, program: Program, most: int = 0) -> Program:
        """A program that is quicker to search for so many answers (0 for all)."""
        return program

    def proposer(self, puzzle: P) -> bytes | None:
        """A pickled function that gives Proposals. A task loads it only if its first search needs help."""
        return None

    def counter(self, puzzle: P) -> Callable[[], int] | None:
        """A task that counts the answers without running the rules."""
        return None

    # --- From answer sets to answers, and to words ---

    @property
    def story_fields(self) -> tuple[str, ...]:
        """What its story can name in braces."""
        return ()

    def story_values(self, puzzle: P) -> Mapping[str, str]:
        return {}

    def story_for(self, puzzle: P) -> str:
        if leaves_a_gap(self.story, values := self.story_values(puzzle)):
            return ""
        return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), translated(self.story))

    def facts_named(self, puzzle: P, words: str) -> Atoms:
        """Those that are told by what these words of its story name in braces."""
        return ()

    def answers(self, puzzle: P, answer_sets: Sequence[AnswerSet]) -> list[Any]:
        """Sorted."""
        shown = [list(map(str, each.shown)) for each in checked(answer_sets)]
        order = sorted(set[str]().union(*shown), key=natural_order)
        rank = {atom: index for index, atom in enumerate(order)}
        ranked = sorted(sorted(rank[atom] for atom in atoms) for atoms in shown)
        return [PlainAnswer(tuple(order[index] for index in indices)) for indices in ranked]

    def certainty(self, puzzle: P, answer: Any, agreed: Agreement) -> Answer | None:
        """What several answers agree on. It is asked only of a kind that `tells_certainty`."""
        return None

    tells_certainty: ClassVar[bool] = False

    def full(self, puzzle: P, answer: Any) -> Sequence[str]:
        """An answer as `solve` prints it: a headline, and then the details."""
        sentences = sentences_for(puzzle)
        is_worded = bool(sentences.all) and any(map(sentences.of, answer.terms))
        headline = (
            AN_ANSWER()
            if is_worded
            else ngettext(
                "An answer with {count} atom shown.", "An answer with {count} atoms shown.", len(answer.atoms)
            )
        )
        return [headline, *shown_words(puzzle, answer.atoms)]

    def brief(self, puzzle: P, answer: Any) -> Sequence[str]:
        """An answer in a line or a few, for lists of them."""
        return self.full(puzzle, answer)[1:] or [gettext("The answer is empty: it has no atoms.")]

    def caption(self, puzzle: P, answer: Any) -> Sequence[str]:
        """What to say beside an answer's picture."""
        return self.brief(puzzle, answer)

    def picture(self, puzzle: P, answer: Answer | None, has_rulers: bool = False) -> str | None:
        return None

    def picture_facts(self, puzzle: P) -> Iterable[Term]:
        """What the picture needs of the puzzle's file, and the rules do not."""
        return ()

    def atom_names(self, puzzle: P) -> Mapping[Term, str]:
        """For atoms whose one argument is a number that the facts made up, what a person calls that."""
        return {}

    def givens(self, puzzle: P, sheet: RuleSheet) -> Givens:
        return Givens([], sheet.given + sheet.settled)

    def question(self, puzzle: P) -> str:
        return ""

    # --- From what a person typed or marked, to atoms ---

    def parse_answer(self, puzzle: P, text: str, is_whole: bool) -> Typed | None:
        """For a form of answer that is its own. Every kind reads atoms and their sentences."""
        return None

    def parse_marks(self, puzzle: P, marks: Sequence[Literal], is_whole: bool) -> Typed:
        """What was marked on the board, in order."""
        return Typed(tuple(marks), omits_givens=bool(self.folder))

    def totals(self, puzzle: P, marked: Atoms) -> Sequence[Total] | None:
        """What to show beside the board."""
        return None

    def generator(self) -> "Generator[P] | None":
        """One in Python, in place of a generate.lp."""
        return None


AnyKind = Kind[Any]

PLAIN: AnyKind = Kind()


def with_setting(puzzle: P, program: Program, limits: Limits) -> P:
    return replace(
        puzzle, _setting=Setting(program, Limits(limits.seconds, limits.megabytes, is_finishing=True))
    )


def voice_of(puzzle: Puzzle) -> Voice:
    kind = puzzle._kind
    # A kind of the user's own may keep the rules that its reader is written for, and their labels.
    usual = rules_folder() / "kinds" / Path(kind.usual_rules).stem if kind.usual_rules else None
    own = (kind.folder, kind.folder / "library") if kind.folder else (PLAIN_EXAMPLES,)
    return voice_for(puzzle.language or kind.language, (puzzle._folder, *own, usual))


def speak_for(puzzle: P) -> P:
    """For the rest of the verb."""
    change_voice(voice_of(puzzle))
    return puzzle


def sentences_for(puzzle: Puzzle) -> Sentences:
    return sentences_of(puzzle._setting.program.sources if puzzle._setting else ())


def shown_words(puzzle: Puzzle, atoms: Iterable[str]) -> list[str]:
    """Lines for some atoms: a sentence each where there is one, and the rest as they are."""
    sentences = sentences_for(puzzle)
    if puzzle._setting and (horizon := puzzle._setting.program.least_value) is not None:
        atoms = map(str, in_time_order(list(map(Term, atoms)), horizon))
    worded = {atom: sentences.all and sentences.of(Term(atom), opens=True) for atom in atoms}
    lines = [with_full_stop(each) for each in worded.values() if each]
    return [*lines, *wrapped(printable(atom) for atom, each in worded.items() if not each)]
