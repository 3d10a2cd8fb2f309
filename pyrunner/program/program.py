"""The plain data that passes between the caller and the worker."""

import importlib
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from pyrunner.base.errors import RulesError
from pyrunner.base.text import printable, width

Signature = tuple[str, int]
Atoms = tuple[str, ...]

# A kind's guesses at answers, with None whenever the complete search is due its turn.
# After a guess that the rules reject, it is sent the atoms that are to blame.
Proposals = Generator[Atoms | None, Atoms | None, None]


@dataclass(frozen=True)
class Source:
    """One rule file."""

    name: str
    text: str
    released: bool = False
    part: str = ""
    """The `#program` directive in force where another file included this one."""

    def line_of(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def describe(self, start: int, end: int, cause: str, mend: str = "") -> str:
        """A message as a compiler would give it, with a caret under text[start:end]."""
        line_start = self.text.rfind("\n", 0, start) + 1
        line_end = len(self.text) if (found := self.text.find("\n", start)) < 0 else found
        shown_start, shown_end = max(line_start, start - 70), min(line_end, start + 70)

        def shown(begin: int, stop: int) -> str:
            return printable(self.text[begin:stop].replace("\t", "    "))

        before = "..." * (shown_start > line_start) + shown(shown_start, start)
        carets = "^" * max(1, width(shown(start, min(end, shown_end))))
        number = self.line_of(start)
        lines = [
            f"{printable(self.name)}:{number}:{start - line_start + 1}: {cause}",
            f"  {number} | {before}{shown(start, shown_end)}{'...' * (shown_end < line_end)}",
            f"  {' ' * len(str(number))} | {' ' * width(before)}{carets}",
        ]
        return "\n".join([*lines, f"  {mend}"] if mend else lines)

    def error(self, start: int, end: int, cause: str, mend: str) -> RulesError:
        return RulesError(self.describe(start, end, cause, mend), self.name, self.line_of(start))


@dataclass(frozen=True)
class Program:
    """Everything that one grounding needs."""

    sources: tuple[Source, ...]
    facts: str = ""
    shows: tuple[Signature, ...] | None = None
    """The predicates that make an answer; None leaves that to the program's own #show."""
    also_shows: tuple[Signature, ...] = ()
    """Predicates to report with an answer, which do not tell two answers apart."""
    inputs: tuple[Signature, ...] = ()
    """Predicates that puzzles of this kind may supply, whether or not this one does."""
    vocabulary: tuple[str, ...] = ()
    """Likewise, constants."""
    about: tuple[tuple[Signature, str], ...] = ()
    """Predicates whose arguments are all names, each with the predicate that lists those names."""
    unused: tuple[str, ...] = ()
    """Predicates that nothing reads, whose rules need not be grounded."""
    without: tuple[str, ...] = ()
    constants: tuple[tuple[str, str], ...] = ()
    quiet: bool = False
    """Whether to skip the warnings of likely mistakes."""

    @property
    def is_released(self) -> bool:
        """Whether these are the released rules, with nothing added, changed or switched off."""
        return all(source.released for source in self.sources) and not (self.without or self.constants)


@dataclass(frozen=True)
class Found:
    """A search's report of some answers."""

    answers: tuple[Atoms, ...]
    cost: tuple[int, ...] = ()
    proven: bool = True
    """False while a better answer may still exist."""
    replaces: bool = False
    """Whether these take the place of the answers reported before."""
    last: bool = False
    """Whether it is proven that there are no others."""


@dataclass(frozen=True)
class Cited:
    """One ground instance of a constraint."""

    rule: str
    text: str
    file: str = ""
    line: int = 0
    values: tuple[str, ...] = ()
    """The values of its variables, as terms."""
    released: bool = False
    is_worded: bool = True
    """False if the text is the rule's own code, for want of a sentence."""


@dataclass(frozen=True)
class Difference:
    """Answers that one program has and another lacks."""

    examples: tuple[tuple[Atoms, tuple[Cited, ...]], ...] = ()
    """Each with what it breaks in the other program."""
    count: int = 0
    exact: bool = False


Literal = tuple[str, bool]
"""An atom, and whether it holds."""


@dataclass(frozen=True)
class Deduction:
    """The cited instances and the premises force the conclusions. With none, they cannot all hold."""

    conclusions: tuple[Literal, ...]
    cited: tuple[Cited, ...]
    premises: tuple[Literal, ...]
    refutation: tuple["Deduction", ...] = ()
    """Supposing the opposite of the conclusion, these lead to a contradiction."""
    supposed: Literal | None = None
    """What the sentence before this one supposed."""

    @property
    def premises_to_tell(self) -> tuple[Literal, ...]:
        return tuple(each for each in self.premises if each != self.supposed)

    @property
    def is_by_cases(self) -> bool:
        """A refutation that needs only a few instances is one step, and cites them all."""
        return bool(self.refutation) and not self.cited


@dataclass(frozen=True)
class Typed:
    """An answer, or the start of one, as its kind read it."""

    choices: tuple[tuple[Atoms, bool], ...] = ()
    """In the order typed: some atoms, and whether any of them holds."""
    facts: str = ""
    addons: tuple[str, ...] = ()
    """Where atoms cannot say it all, the last of these judges the facts."""
    supersedes: tuple[str, ...] = ()
    """Rules whose complaints are mere echoes once that add-on has one."""
    obvious: Atoms = ()
    """Atoms that the learner has no need to be told of."""
    nearby: Atoms = ()
    """Atoms that the learner would most like to be told of."""
    is_finished: bool = False
    """Whether the learner has left nothing open."""


@dataclass(frozen=True)
class Task:
    """A function for the worker to call, written "module:function", and its arguments."""

    name: str
    arguments: tuple[object, ...]

    def call(self) -> Any:
        module, _, function = self.name.partition(":")
        return getattr(importlib.import_module(module), function)(*self.arguments)
