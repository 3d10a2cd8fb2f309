"""What a kind of puzzle is made of. None of it solves anything: that is the rules' job."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.english import with_full_stop
from pyrunner.language.lines import wrapped
from pyrunner.limits import Limits
from pyrunner.puzzles.formats.tables import Origin, Table
from pyrunner.results import Result
from pyrunner.rules.atom_sentences import Sentences, sentences_of
from pyrunner.rules.program import Program, Schema
from pyrunner.rules.reports import Agreement, AnswerSet, Effort, Proposals, RuleSheet, Typed
from pyrunner.rules.shipped import rules_folder
from pyrunner.rules.terms import Atoms, Literal, Term, in_time_order

if TYPE_CHECKING:
    from random import Random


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
    main_rules: File | None = field(default=None, repr=False)
    rule_files: tuple[File, ...] = field(default=(), repr=False)
    encoding: str | None = field(default=None, repr=False)
    _kind: "AnyKind | None" = field(default=None, repr=False, compare=False)
    _is_overridden: bool = field(default=False, repr=False, compare=False)
    """Whether options changed what its file says."""
    _setting: Setting | None = field(default=None, repr=False, compare=False)
    _changed_rules: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """Once the rules in force are surveyed, the names of the kind's own that are missing or changed."""
    _stray_facts: Atoms = field(default=(), repr=False, compare=False)
    """Likewise, facts that they add and that the puzzle's data has no way to hold."""

    @property
    def kind(self) -> str:
        return kind_of(self).name

    def _repr_svg_(self) -> str | None:
        return picture_of(self, None)


@dataclass(frozen=True)
class Answer(Result):
    """An answer set, read in the terms of its kind."""

    _puzzle: Puzzle | None = field(default=None, repr=False, compare=False, kw_only=True)
    """The puzzle as this answer set has it, if the rules add to its facts."""

    def _order(self) -> tuple[Any, ...]:
        """What answers are sorted by. Those that tie stay as their kind gave them."""
        return ()


Data = dict[str, Any]
"""What a puzzle file holds."""


class Bench(NamedTuple):
    """What a generator works with."""

    solve: Callable[[Data, int], Sequence[Any]]
    """Gives up to so many answers, by the rules in force."""
    program: Callable[[Data], Program]
    """With its `least` constant, if it has one, not yet found."""
    limits: Limits


P = TypeVar("P", bound=Puzzle)
A = TypeVar("A", bound=Answer)


class Override(NamedTuple):
    """A key of a puzzle file that an option of the same name replaces."""

    key: str
    placeholder: str
    help: str
    shape: type = str
    """`list` or `dict` if the option can be repeated."""


class Format(NamedTuple, Generic[P]):
    """From a file to a puzzle."""

    keys: tuple[str, ...]
    """The keys of its TOML and JSON files, besides those that every kind takes."""
    read: Callable[[Table, Origin], P]
    example: str
    """The bundled puzzle that `init` copies."""
    readers: Mapping[str, Callable[[str, Origin], P]] = FrozenDict()
    """For its other formats, by the ending of the file's name."""
    overrides: tuple[Override, ...] = ()


def _nothing(_: object) -> tuple[()]:
    return ()


class Rules(NamedTuple, Generic[P]):
    """From a puzzle to facts and rule files. Their names start from asp/."""

    main: str | Path | None = None
    """A Path is taken as it is."""
    schema: Schema = Schema()
    facts: Callable[[P], Iterable[str]] = _nothing
    addons: Callable[[P], Sequence[str]] = _nothing
    amend: Callable[[P, AnswerSet], P] | None = None
    """The way back: the puzzle with the facts that rules add to it, which are among the hidden atoms."""
    fact_files: Callable[[P], Sequence[File]] = _nothing
    """Facts that the puzzle states in ASP."""
    vet: Callable[[P, Program, Limits, bool], None] | None = None
    """Refuses data that the rules in force cannot use. The flag says that an answer is known to exist."""
    least: str = ""
    """A constant to raise until there is an answer."""
    decimals: Callable[[P], Iterable[tuple[str, int]]] = _nothing
    """As a program's."""

    @property
    def main_file(self) -> Path | None:
        return rules_folder() / self.main if isinstance(self.main, str) else self.main

    def files(self, puzzle: P) -> list[str]:
        return [*map(str, filter(None, [self.main])), *self.addons(puzzle)]


class Givens(NamedTuple):
    """What a worksheet must print of a puzzle, because its picture does not show it."""

    lines: list[str]
    facts: Atoms
    """Those still to be put into words."""
    told: Atoms = ()
    """The facts that the lines tell."""


class Wording(NamedTuple, Generic[P, A]):
    """From answers to words."""

    full: Callable[[P, A], Sequence[str]]
    """An answer as `solve` prints it: a headline, and then the details."""
    brief: Callable[[P, A], Sequence[str]]
    """An answer in a line or a few, for lists of them."""
    names: Callable[[P], Mapping[Term, str]] | None = None
    """For atoms whose one argument is a number that the facts made up, what the reader calls that."""
    certainty: Callable[[P, Agreement], Answer] | None = None
    """What several answers agree on."""
    tells_cost: bool = False
    """Whether the cost must be printed, because the headline says nothing of it."""
    summaries: Callable[[P], Mapping[tuple[str, ...], str]] | None = None
    """For a worksheet, sentences that each sum up some released rules, for as long as those are intact."""
    question: Callable[[P], str] | None = None
    title: str = ""
    story: str = ""
    """The main rules in their author's words."""
    givens: Callable[[P, RuleSheet], Givens] | None = None
    caption: Callable[[P, A], Sequence[str]] | None = None
    """What to say beside an answer's picture, if not `brief`."""
    triviality: Callable[[P, A], str] | None = None
    """What to say of an only answer in place of "proven", if that would hide a forgotten file."""


class Generator(NamedTuple, Generic[P]):
    """Makes puzzles: to hand out, and to try a student's rules on."""

    make: "Callable[[Random, int, str, Bench], Iterable[Data]]"
    """One try, for a size and a style of clue: puzzles with one answer, each easier than the last."""
    sizes: range
    usual_size: int
    levels: tuple[Effort, Effort]
    """The hardest move of an easy puzzle, and of a medium one."""
    trials: Callable[[Bench], Iterable[Data]]
    """Tiny puzzles to grade rules on, the smallest first."""
    drafts: "Callable[[Random, Bench], Iterable[Data]]"
    """More, at random and perhaps without end. One is kept if it catches a mistake that those would pass."""
    describe: Callable[[P], str]
    """A tiny puzzle, in a sentence or two."""
    clue_styles: tuple[str, ...] = ()
    """What --clues can be, the usual one first."""


class Total(NamedTuple):
    text: str
    is_asked: bool = False
    """Whether it is what the story asks for."""


class Game(NamedTuple, Generic[P]):
    """How a puzzle is played on its picture. docs/design.md lists the attributes that the page reads."""

    board: Callable[[P, Atoms], str]
    """The picture with its places to press, given the atoms that hold so far."""
    read_marks: Callable[[P, Sequence[Literal], bool], Typed]
    """As `read_typed`, for what was marked on the board, in order."""
    totals: Callable[[P, Atoms], Sequence[Total]] | None = None
    is_redrawn: bool = False
    """Whether the board shows those atoms itself. If not, the page marks them."""


class Shortcuts(NamedTuple, Generic[P]):
    """None says that one does not suit the puzzle. The functions are for the worker to call."""

    proposer: Callable[[P], Callable[[], Proposals] | None]
    """Guesses for a puzzle that may be too large to search whole."""
    counter: Callable[[P], Callable[[], int] | None]
    """Counts the answers of the released rules without running them."""
    guided: Callable[[P, Program, int], Program]
    """For the released rules, a program that is quicker to search for so many answers (0 for all)."""


@dataclass(frozen=True, eq=False)
class Kind(Generic[P, A]):
    name: str
    format: Format[P]
    rules: Rules[P]
    answers: Callable[[P, Sequence[AnswerSet]], list[A]]
    wording: Wording[P, A]
    read_typed: Callable[[P, str, bool], Typed]
    """An answer as a person typed it. The flag says whether it is meant as a whole answer."""

    picture: Callable[[P, A | None], str] | None = None
    generator: Generator[P] | None = None
    shortcuts: Shortcuts[P] | None = None
    game: Game[P] | None = None
    folder: Path | None = None
    """Where its files are, if it is made of nothing else."""

    def file(self, name: str) -> Path | None:
        return self.folder / name if self.folder and (self.folder / name).is_file() else None


AnyKind = Kind[Any, Any]


def kind_of(puzzle: Puzzle) -> AnyKind:
    if puzzle._kind is None:
        raise PuzzleError("this puzzle has no kind. Get a puzzle from pyrunner.load.")
    return puzzle._kind


def with_setting(puzzle: P, program: Program, limits: Limits) -> P:
    return replace(
        puzzle, _setting=Setting(program, Limits(limits.seconds, limits.megabytes, is_finishing=True))
    )


def atom_names(puzzle: Puzzle) -> Mapping[Term, str]:
    names = kind_of(puzzle).wording.names
    return names(puzzle) if names else {}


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


def read_answers(puzzle: Puzzle, answer_sets: Sequence[AnswerSet]) -> list[Any]:
    """The answers, sorted. Each is read against the facts that hold in its own answer set."""
    kind = kind_of(puzzle)
    inputs = {name for name, _ in kind.rules.schema.inputs}
    if not (kind.rules.amend and any(atom.name in inputs for each in answer_sets for atom in each.hidden)):
        return sorted(kind.answers(puzzle, answer_sets), key=lambda answer: answer._order())
    amended = ((kind.rules.amend(puzzle, each), each) for each in answer_sets)
    answers = (replace(kind.answers(own, [each])[0], _puzzle=own) for own, each in amended)
    return sorted(answers, key=lambda answer: answer._order())


def puzzle_of(puzzle: Puzzle, answer: Answer | None) -> Puzzle:
    """The puzzle as the answer has it."""
    if answer is None or answer._puzzle is None:
        return puzzle
    return replace(answer._puzzle, _changed_rules=puzzle._changed_rules, _setting=puzzle._setting)


def picture_of(puzzle: Puzzle, answer: Answer | None) -> str | None:
    picture = kind_of(puzzle).picture
    return picture(puzzle_of(puzzle, answer), answer) if picture else None


def brief_of(puzzle: Puzzle, answer: Answer) -> Sequence[str]:
    return kind_of(puzzle).wording.brief(puzzle_of(puzzle, answer), answer)


def caption_of(puzzle: Puzzle, answer: Answer) -> Sequence[str]:
    wording = kind_of(puzzle).wording
    return (wording.caption or wording.brief)(puzzle_of(puzzle, answer), answer)
