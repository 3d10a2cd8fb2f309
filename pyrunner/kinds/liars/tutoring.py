"""Reads who a learner says lies, and words conclusions about people."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyrunner.engine.program import Deduction, Literal, Typed
from pyrunner.engine.terms import string, term
from pyrunner.errors import PuzzleError
from pyrunner.kinds.base import state_atoms
from pyrunner.kinds.liars.facts import atoms_of
from pyrunner.kinds.liars.model import Row
from pyrunner.kinds.liars.wording import names
from pyrunner.kinds.typed import tokens
from pyrunner.text import printable, quoted

_ROLES = dict.fromkeys(("liar", "liars", "lie", "lies", "lying", "knave", "knaves"), True)
_ROLES |= dict.fromkeys(("honest", "knight", "knights"), False)
_FILLERS = ("and", "are", "a", "the", "none", "nobody")


def read_typed(row: Row, text: str) -> Typed:
    """A bare name is a liar. A role applies to the names before it, or after it if it comes first."""
    if not any("=" in person for person in row.people):
        text = text.replace("=", " is ")
    said: list[tuple[str, bool]] = []
    unsettled, negated, opens = 0, False, True
    heading: bool | None = None
    for is_name, word in tokens(text, row.people, (*_ROLES, *_FILLERS, "is", "not", ";"), "person"):
        if is_name:
            said.append((word, (heading is not False) != negated))
            unsettled, negated, opens = len(said) if negated else unsettled, False, False
        elif word == "not":
            negated = True
        elif word == "is":
            unsettled, heading = max(unsettled, len(said) - 1), None
        elif word == ";":
            unsettled, heading, opens = len(said), None, True
        elif word in _ROLES and (opens or heading is not None):
            unsettled, heading, negated = len(said), _ROLES[word] != negated, False
        elif word in _ROLES:
            said[unsettled:] = [(name, _ROLES[word] != negated) for name, _ in said[unsettled:]]
            unsettled, negated = len(said), False
    if negated:
        raise PuzzleError('the answer ends in "not". Put it before a name, as in "B D not A".')
    roles = dict(said)
    if torn := [name for name, lies in said if roles[name] != lies]:
        raise PuzzleError(f"the answer has {quoted(torn[0])} both lying and honest. Keep one.")
    return Typed(tuple(((f"liar({term(name)})",), lies) for name, lies in roles.items()))


def _people(row: Row, literals: Sequence[Literal], lying: bool) -> list[str]:
    atoms = {atom for atom, holds in literals if holds == lying}
    return [person for atom, person in atoms_of(row).items() if atom in atoms]


def state(row: Row, literals: Sequence[Literal]) -> str:
    clauses = []
    for lying, one, many in ((True, "is a liar", "are liars"), (False, "is honest", "are honest")):
        if people := _people(row, literals, lying):
            clauses.append(f"{names(people)} {one if len(people) == 1 else many}")
    known = atoms_of(row)
    return ", and ".join(
        filter(None, [*clauses, state_atoms([each for each in literals if each[0] not in known])])
    )


def word_step(row: Row, deduction: Deduction) -> str | None:
    """A step by one of the released rules, as a textbook would put it."""
    (cited,) = deduction.cited
    atom = f"liar({cited.values[0]})" if cited.values else ""
    person = atoms_of(row).get(atom)
    is_about_them = any(each == atom for each, _ in deduction.conclusions)
    if person is None or (is_about_them and len(deduction.conclusions) > 1):
        return None
    others = [each for each in deduction.premises if each[0] != atom]
    step = _Step(
        printable(person),
        cited.rule.startswith("honest"),
        is_about_them,
        state(row, others),
        state(row, deduction.conclusions),
    )
    if cited.rule.endswith("_speech"):
        return step.of_speech(
            next(
                printable(each.words.rstrip(".。"))
                for each in row.statements
                if string(each.words.rstrip(".。")) == cited.values[2]
            )
        )
    return step.of_facing(
        cited.values[1] if len(cited.values) > 1 else None, names(_people(row, others, True))
    )


@dataclass(frozen=True)
class _Step:
    name: str
    is_rule_for_honest: bool
    is_about_them: bool
    others: str
    """What is known of other people."""
    conclusion: str
    """Empty for a contradiction."""

    @property
    def _they(self) -> str:
        return f"{self.name} is {'honest' if self.is_rule_for_honest else 'a liar'}"

    def of_speech(self, words: str) -> str:
        due, undue = ("true", "false") if self.is_rule_for_honest else ("false", "true")
        since = f", since {self.others}" if self.others else ""
        if self.is_about_them:
            supposing = "were honest" if self.is_rule_for_honest else "lied"
            return (
                f'{self.name} says "{words}". If {self.name} {supposing}, that would be {undue}{since}. So'
                f" {self.conclusion}."
            )
        if not self.conclusion:
            return f'{self._they} and says "{words}", which is {undue}{since}.'
        so = f"Since {self.others}, it follows that" if self.others else "So"
        return f'{self._they}, so "{words}" is {due}. {so} {self.conclusion}.'

    def of_facing(self, side: str | None, liar: str) -> str:
        faces = f"faces {side or 'the front'}"
        where = f"to {self.name}'s {side}" if side else "else"
        seen = f"nobody {where} lies" if not liar else f"{liar}, {where}, lies" if side else f"{liar} lies"
        if self.is_about_them and self.is_rule_for_honest:
            return f"{self.name} {faces}, but {seen}, so {self.conclusion}."
        if self.is_about_them:
            return f"{self.name} {faces}, and {seen}. A liar would not face that way, so {self.conclusion}."
        if not self.conclusion:
            link = "although" if self.is_rule_for_honest else "just as an honest person would, since"
            return f"{self._they} and {faces}, {link} {seen}."
        someone = "someone" if self.is_rule_for_honest == bool(side) else "nobody"
        if self.others:
            return (
                f"{self._they} and {faces}, so {someone} {where} lies. Since {self.others},"
                f" {self.conclusion}."
            )
        return f"{self._they} and {faces}, so {someone} {where} lies: {self.conclusion}."
