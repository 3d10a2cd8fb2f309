"""Reads who a learner says lies, and words conclusions about people."""

from collections.abc import Sequence
from typing import NamedTuple

from pyrunner.base.errors import PuzzleError
from pyrunner.base.text import printable, quoted
from pyrunner.kinds.kind import state_atoms
from pyrunner.kinds.liars import rules
from pyrunner.kinds.liars.model import Row
from pyrunner.kinds.liars.rules import atoms_of
from pyrunner.kinds.liars.wording import names
from pyrunner.kinds.tokens import tokens
from pyrunner.program.reports import Deduction
from pyrunner.program.terms import Literal, function, string
from pyrunner.program.typed import Typed

_ROLES = dict.fromkeys(("liar", "liars", "lie", "lies", "lying", "knave", "knaves"), True)
_ROLES |= dict.fromkeys(("honest", "knight", "knights", "truth", "truthful"), False)
_FILLERS = ("and", "are", "a", "the", "none", "nobody", "only", "else", "tell", "tells", "telling")
_REST = ("rest", "others", "everyone", "everybody", "all")


def read_typed(row: Row, text: str, is_whole: bool) -> Typed:
    said, mentioned = _roles_said(row, text)
    roles = dict(said)
    if torn := [name for name, lies in said if roles[name] != lies]:
        who = "the rest" if torn[0] is None else quoted(torn[0])
        raise PuzzleError(f"the answer has {who} both lying and honest. Keep one.")
    rest = roles.pop(None, None)
    if rest is None and is_whole:
        # An answer that speaks only of the honest leaves the liars unsaid.
        rest = {*mentioned, *roles.values()} == {False}
    people = {name: lies for name, lies in roles.items() if name is not None}
    if rest is not None:
        people |= {name: rest for name in row.people if name not in people}
    choices = tuple(Literal((rules.lies(name),), lies) for name, lies in people.items())
    return Typed(choices, is_finished=len(people) == len(row.people))


def _roles_said(row: Row, text: str) -> tuple[list[tuple[str | None, bool]], set[bool]]:
    """Whether each person lies, with None for the rest; and the roles that the text has words for.

    A bare name is a liar. A role applies to the names before it, or after it if it comes first.
    """
    if not any("=" in person for person in row.people):
        text = text.replace("=", " is ")
    said: list[tuple[str | None, bool]] = []
    mentioned = set()
    unsettled, negated, opens = 0, False, True
    heading: bool | None = None
    previous = ""
    for is_name, word in tokens(text, row.people, (*_ROLES, *_FILLERS, *_REST, "is", "not", ";"), "person"):
        if is_name:
            said.append((word, (heading is not False) != negated))
            unsettled, negated, opens = len(said) if negated else unsettled, False, False
        elif word == "all" and (previous == "are" or len(said) > unsettled):
            pass  # As in "A and C are all honest".
        elif word in _REST:
            if negated:
                raise PuzzleError(f'"not {word}" does not say who lies. Name them, as in "B D".')
            heading = heading if unsettled == len(said) else None
            unsettled, opens = len(said), False
            said.append((None, heading is not False))
        elif word == "not":
            negated = True
        elif word == "is":
            unsettled, heading = max(unsettled, len(said) - 1), None
        elif word == ";":
            unsettled, heading, opens = len(said), None, True
        elif word in _ROLES:
            mentioned.add(lies := _ROLES[word] != negated)
            if opens or heading is not None:
                heading = lies
            else:
                said[unsettled:] = [(name, lies) for name, _ in said[unsettled:]]
            unsettled, negated = len(said), False
        previous = word
    if negated:
        raise PuzzleError('the answer ends in "not". Put it before a name, as in "B D not A".')
    return said, mentioned


def _people(row: Row, literals: Sequence[Literal], lying: bool) -> list[str]:
    atoms = {atoms[0] for atoms, holds in literals if holds == lying}
    return [person for atom, person in atoms_of(row).items() if atom in atoms]


def state(row: Row, literals: Sequence[Literal], opens: bool = False) -> str:
    clauses = []
    for lying, one, many in ((True, "is a liar", "are liars"), (False, "is honest", "are honest")):
        if people := _people(row, literals, lying):
            clauses.append(f"{names(people)} {one if len(people) == 1 else many}")
    known = atoms_of(row)
    return ", and ".join(
        filter(None, [*clauses, state_atoms(row, [each for each in literals if each.atoms[0] not in known])])
    )


def word_step(row: Row, deduction: Deduction) -> str | None:
    """A step by one of the released rules, as a textbook would put it."""
    (cited,) = deduction.cited
    atom = function("liar", *cited.values[:1])
    person = atoms_of(row).get(atom)
    is_about_them = any(each.atoms == (atom,) for each in deduction.conclusions)
    if person is None or (is_about_them and len(deduction.conclusions) > 1):
        return None
    others = [each for each in deduction.premises if each.atoms != (atom,)]
    step = _Phrasing(
        printable(person),
        cited.rule.startswith("honest"),
        is_about_them,
        deduction.supposed is not None and deduction.supposed.atoms == (atom,),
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
        str(cited.values[1]) if len(cited.values) > 1 else None, names(_people(row, others, True))
    )


class _Phrasing(NamedTuple):
    name: str
    is_rule_for_honest: bool
    is_about_them: bool
    is_supposed: bool
    """Whether the sentence before supposed their role, which then needs no repeating."""
    others: str
    """What is known of other people."""
    conclusion: str
    """Empty for a contradiction."""

    @property
    def _they(self) -> str:
        return f"{self.name} is {'honest' if self.is_rule_for_honest else 'a liar'}"

    @property
    def _they_also(self) -> str:
        return self.name if self.is_supposed else f"{self._they} and"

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
            return f'{self._they_also} says "{words}", which is {undue}{since}.'
        so = f"Since {self.others}, it follows that" if self.others else "So"
        opening = f'Then {self.name}\'s "{words}"' if self.is_supposed else f'{self._they}, so "{words}"'
        return f"{opening} is {due}. {so} {self.conclusion}."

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
            return f"{self._they_also} {faces}, {link} {seen}."
        someone = "someone" if self.is_rule_for_honest == bool(side) else "nobody"
        if self.others:
            return (
                f"{self._they_also} {faces}, so {someone} {where} lies. Since {self.others},"
                f" {self.conclusion}."
            )
        return f"{self._they_also} {faces}, so {someone} {where} lies: {self.conclusion}."
