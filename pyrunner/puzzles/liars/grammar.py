"""The sentence language's words and grammar. It gives a sentence's shape; speech.lp gives its meaning."""

import threading
from collections.abc import Iterable, Sequence
from functools import cache

from lark import Lark, Token, Transformer, v_args
from lark.lexer import Lexer

from pyrunner.errors import PuzzleError
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.tables import refuse_repeats
from pyrunner.puzzles.liars.model import Claim

MAX_DEPTH = 100
# Building a parser calls ast.parse. In Python 3.11, that fails at random if two threads are inside it.
BUILDING_A_PARSER = threading.Lock()

PHRASES = {
    "LIAR": ("liar", "liars", "knave", "knaves", "lying"),
    "HONEST": ("honest", "knight", "knights", "telling the truth"),
    "LIES": ("lies", "lie"),
    "TELLS_TRUTH": ("tells the truth", "tell the truth"),
    "SAME": (
        "the same",
        "same",
        *(f"{of}the same {noun}" for of in ("", "of ") for noun in ("type", "kind")),
    ),
    "DIFFERENT": (
        "different",
        *(f"{of}different {noun}" for of in ("", "of ") for noun in ("types", "kinds")),
    ),
    "EXACTLY": ("exactly",),
    "AT_LEAST": ("at least",),
    "AT_MOST": ("at most",),
    "ALL": ("all",),
    "BOTH": ("both",),
    "NONE": ("none",),
    "WE": ("we",),
    "US": ("us",),
    "SELF": ("i", "me"),
    "NOT": ("not",),
    "_AM": ("am",),
    "_BE": ("is", "are"),
    "_DO": ("does", "do"),
    "_A": ("a", "an"),
    "_OF": ("of",),
    "_AND": ("and", ", and"),
    "_OR": ("or", ", or"),
    "_IF": ("if",),
    "_THEN": ("then", ", then"),
    "_IFF": ("if and only if", ", if and only if"),
    "_WOULD_SAY": ("would say that", "would say"),
    "_COMMA": (",",),
    "_OPEN": ("(",),
    "_CLOSE": (")",),
    "_STOP": (".",),
}

# Where a rule could end or go on, the parser goes on, so "would say that" reaches as far as it can.
_GRAMMAR = f"""
start: iff _STOP?

?iff: either | iff _IFF either -> iff
?either: both | either _OR both -> either
?both: single | both _AND single -> both

?single: subject _BE together? role         -> each
    | subject together? verb                -> each
    | SELF _AM role                         -> speaker
    | subject _BE together? likeness        -> alike
    | quantity _OF group verb               -> counted
    | quantity _OF group _BE role           -> counted
    | NOT single                            -> negation
    | _IF iff _THEN either                  -> condition
    | person _WOULD_SAY iff                 -> would_say
    | _OPEN iff _CLOSE                      -> bracket

role: NOT? _A? (LIAR | HONEST)
verb: (_DO NOT)? (LIES | TELLS_TRUTH)
together: BOTH | ALL
subject: WE | people
likeness: NOT? (SAME | DIFFERENT)
quantity: (EXACTLY | AT_LEAST | AT_MOST) NUMBER | ALL | NONE
group: US | people
people: person -> first | people (_COMMA | _AND) person -> further
person: NAME | SELF

%declare NAME NUMBER {" ".join(PHRASES)}
"""


def too_deep() -> PuzzleError:
    return PuzzleError(
        gettext(
            "it is nested over {max_depth} deep. Split it into a list of simpler sentences.",
            max_depth=MAX_DEPTH,
        )
    )


def compound(
    form: str, parts: Iterable[Claim], person: str | None = None, bounds: tuple[int, ...] = ()
) -> Claim:
    parts = tuple(parts)
    if (depth := 1 + max(part.depth for part in parts)) > MAX_DEPTH:
        raise too_deep()
    return Claim(form, parts, person, bounds, depth)


def has_role(person: str, role: tuple[bool, str]) -> Claim:
    negated, form = role
    return Claim("not", (Claim(form, person=person),)) if negated else Claim(form, person=person)


def all_of(claims: Sequence[Claim]) -> Claim:
    return claims[0] if len(claims) == 1 else compound("and", claims)


def all_alike(people: Sequence[str]) -> Claim:
    first, *others = (Claim("liar", person=person) for person in people)
    return all_of([compound("iff", (first, other)) for other in others])


def _chain(form: str, left: Claim, right: Claim) -> Claim:
    return compound(form, (*(left.parts if left.form == form else [left]), right))


@v_args(inline=True)
class _Claims(Transformer[Token, Claim]):
    """Each token's value is what it stands for: a person's name, everyone's names or a number."""

    def start(self, claim: Claim) -> Claim:
        return claim

    bracket = start

    def iff(self, left: Claim, right: Claim) -> Claim:
        return compound("iff", (left, right))

    def either(self, left: Claim, right: Claim) -> Claim:
        return _chain("or", left, right)

    def both(self, left: Claim, right: Claim) -> Claim:
        return _chain("and", left, right)

    def negation(self, _: Token, claim: Claim) -> Claim:
        return compound("not", (claim,))

    def condition(self, premise: Claim, conclusion: Claim) -> Claim:
        return compound("if", (premise, conclusion))

    def would_say(self, person: str, claim: Claim) -> Claim:
        return compound("would_say", (claim,), person)

    def role(self, *words: Token) -> tuple[bool, str]:
        return len(words) > 1, words[-1].type.lower()

    likeness = role

    def verb(self, *words: Token) -> tuple[bool, str]:
        return len(words) > 1, "liar" if words[-1].type == "LIES" else "honest"

    def together(self, word: Token) -> tuple[bool, str]:
        return False, word.type.lower()

    def _said_of(self, people: tuple[str, ...], words: tuple[tuple[bool, str], ...]) -> tuple[bool, str]:
        if words[0][1] == "both" and len(people) != 2:
            raise PuzzleError(
                gettext(
                    '"both" is for two people, not {count}. Name the two, or write "all".', count=len(people)
                )
            )
        return words[-1]

    def speaker(self, word: Token, role: tuple[bool, str]) -> Claim:
        return has_role(word.value, role)

    def each(self, people: tuple[str, ...], *words: tuple[bool, str]) -> Claim:
        role = self._said_of(people, words)
        return all_of([has_role(person, role) for person in people])

    def alike(self, people: tuple[str, ...], *words: tuple[bool, str]) -> Claim:
        negated, word = self._said_of(people, words)
        if len(people) < 2 or (word == "different" and len(people) > 2):
            raise PuzzleError(
                gettext(
                    '"{word}" compares two people. Write, for example, "A and B are the same".', word=word
                )
            )
        same = all_alike(people)
        return same if negated == (word == "different") else compound("not", (same,))

    def quantity(self, word: Token, number: Token | None = None) -> tuple[str, int]:
        return word.type, 0 if number is None else number.value

    def counted(self, quantity: tuple[str, int], people: tuple[str, ...], role: tuple[bool, str]) -> Claim:
        refuse_repeats(people, gettext("its list"))
        word, number = quantity
        size = len(people)
        bounds = {"AT_LEAST": (number, size), "AT_MOST": (0, number), "ALL": (size, size)}.get(
            word, (number, number)
        )
        return compound("count", (has_role(person, role) for person in people), bounds=bounds)

    def group(self, members: Token | tuple[str, ...]) -> tuple[str, ...]:
        return tuple(members.value) if isinstance(members, Token) else members

    subject = group

    def first(self, person: str) -> tuple[str, ...]:
        return (person,)

    def further(self, people: tuple[str, ...], person: str) -> tuple[str, ...]:
        return (*people, person)

    def person(self, word: Token) -> str:
        return str(word.value)


class _NoLexer(Lexer):
    """Tokens are fed in by hand, because only its place says whether a word is someone's name."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterable[Token]:  # type: ignore[override]
        return ()


@cache
def parser() -> Lark:
    with BUILDING_A_PARSER:
        return Lark(_GRAMMAR, parser="lalr", lexer=_NoLexer, transformer=_Claims())
