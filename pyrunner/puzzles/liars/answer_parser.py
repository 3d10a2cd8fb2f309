"""Reads who a learner says lies."""

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import quoted
from pyrunner.puzzles.liars.facts import lying_atom
from pyrunner.puzzles.liars.model import Row
from pyrunner.puzzles.tokens import tokens
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal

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
    choices = tuple(Literal((lying_atom(name),), lies) for name, lies in people.items())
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
