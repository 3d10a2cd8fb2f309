"""A program: everything that one grounding needs."""

from typing import NamedTuple

from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.patterns import regex
from pyrunner.rules.scan import LAST_STEP, declared_constants, has_constant, is_incremental, scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING, Term

Signature = tuple[str, int]


class Schema(NamedTuple):
    """The predicates that a kind's facts and answers are made of."""

    shows: tuple[Signature, ...] | None = None
    """The predicates that make an answer. None leaves that to the program's own #show."""
    also_reads: tuple[Signature, ...] = ()
    """Predicates that help to read an answer, but do not tell two answers apart."""
    inputs: tuple[Signature, ...] = ()
    """Predicates that puzzles of this kind may supply, whether or not this one does."""
    vocabulary: tuple[str, ...] = ()
    """Likewise, constants."""
    about: tuple[tuple[Signature, str], ...] = ()
    """Predicates whose arguments are all names, each with the predicate that lists those names."""
    conveniences: tuple[str, ...] = ()
    """Predicates that the kind derives only for users' rules to read."""
    in_cells: Signature | None = None
    """The input that holds a grid's clues. What a rule copies from it is a given."""


class Program(NamedTuple):
    """Rule files and facts, with the switches and constants that were asked for."""

    sources: tuple[Source, ...]
    facts: str = ""
    schema: Schema = Schema()
    without: tuple[str, ...] = ()
    constants: tuple[tuple[str, str], ...] = ()
    tuning: tuple[Source, ...] = ()
    """Help for the search for a few answers. No other task reads it."""
    techniques: tuple[Source, ...] = ()
    """Named reasons, for hints and explanations. No other task reads them."""
    changed: tuple[str, ...] = ()
    """For the techniques: the released constraints that are changed, off or gone."""
    quotes: tuple[tuple[Term, str], ...] = ()
    """The facts that the puzzle states in words, each with those words."""
    quiet: bool = False
    """Whether to skip the warnings of likely mistakes."""
    is_guided: bool = False
    """Whether its #heuristic statements are to steer the search."""
    decimals: tuple[tuple[str, int], ...] = ()
    """The names whose amounts the facts hold shifted by so many decimal places."""
    least: str = ""
    """A constant that is to have the least value with an answer. Once found, that is among the constants."""

    @property
    def least_value(self) -> int | None:
        value = dict(self.constants).get(self.least)
        return None if value is None else int(value)

    @property
    def is_incremental(self) -> bool:
        return is_incremental(self.sources)

    def with_constant(self, name: str, value: int) -> "Program":
        return self._replace(constants=tuple((dict(self.constants) | {name: str(value)}).items()))

    def with_least(self, value: int) -> "Program":
        """With incmode, what is raised is the number of steps."""
        raised = self.with_constant(self.least, value)
        return raised.with_constant(LAST_STEP, value) if self.is_incremental else raised

    def idle_constants(self) -> list[str]:
        """A warning for each -c that nothing reads."""
        steering = (self.least, "imin", "imax", "istop") if self.is_incremental else ()
        readers = [*self.sources, *(Source("-c", value) for _, value in self.constants)]
        return [
            gettext(
                "-c {name} changes nothing: no rule has that constant. {mend}",
                name=name,
                mend=did_you_mean(name, sorted(declared_constants(self.sources))),
            )
            for name, _ in self.constants
            if not (name in steering or has_constant(readers, name))
        ]

    @property
    def has_projection(self) -> bool:
        return any("#project" in scan(source).masked for source in self.sources if "#project" in source.text)


_NAME = regex(rf"{STRING.pattern}|(?<![\w'#])[a-z][\w']*+(?!\()")


def names_in(program: Program) -> set[Term]:
    texts = [program.facts, *(scan(source).code for source in program.sources)]
    return {Term(name) for text in texts for name in _NAME.findall(text)}
