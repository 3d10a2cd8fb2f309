"""Reads who a learner says lies."""

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import quoted
from pyrunner.language.japanese import is_japanese
from pyrunner.language.messages import gettext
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
        who = gettext("the rest") if torn[0] is None else quoted(torn[0])
        raise PuzzleError(gettext("the answer has {who} both lying and honest. Keep one.", who=who))
    rest = roles.pop(None, None)
    if rest is None and is_whole:
        # An answer that speaks only of the honest leaves the liars unsaid.
        rest = {*mentioned, *roles.values()} == {False}
    people = {name: lies for name, lies in roles.items() if name is not None}
    if rest is not None:
        people |= {name: rest for name in row.people if name not in people}
    choices = tuple(Literal((lying_atom(name),), lies) for name, lies in people.items())
    return Typed(choices, is_finished=len(people) == len(row.people))


def _words_of(text: str, row: Row) -> list[tuple[bool, str]]:
    from pyrunner.puzzles.liars.japanese_words import NOBODY, answer_words

    if text.strip(" 。") in NOBODY and text not in row.people:
        return []
    japanese = {} if text.isascii() else answer_words()
    known = {*_ROLES, *_FILLERS, *_REST, "is", "not", ";", *japanese}
    words: list[tuple[bool, str]] = []
    is_headed = False
    for is_name, word in tokens(
        text.replace("。", ";") if is_japanese(text) else text, row.people, known, gettext("person")
    ):
        meaning = (word,) if is_name else japanese.get(word, (word,))
        if is_headed and not is_name and word in ("は", "が"):
            # In うそつきはB、AとCは正直者, the second clause starts with A.
            start = len(words) - 1
            while start > 1 and words[start - 1] == (False, "and"):
                start -= 2
            words.insert(start, (False, ";"))
        if not is_name and (meaning[0] == ";" or word in ("は", "が")):
            is_headed = len(meaning) == 2
        words += ((is_name, each) for each in meaning)
    return words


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
    for is_name, word in _words_of(text, row):
        if is_name:
            said.append((word, (heading is not False) != negated))
            unsettled, negated, opens = len(said) if negated else unsettled, False, False
        elif word == "all" and (previous == "are" or len(said) > unsettled):
            pass  # As in "A and C are all honest".
        elif word in _REST:
            if negated:
                raise PuzzleError(
                    gettext('"not {word}" does not say who lies. Name them, as in "B D".', word=word)
                )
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
        raise PuzzleError(gettext('the answer ends in "not". Put it before a name, as in "B D not A".'))
    return said, mentioned
