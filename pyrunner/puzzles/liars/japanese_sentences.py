"""Reads what someone says in Japanese. There are no spaces, so the people's names are the anchors."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from lark import Lark, Token, Transformer, Tree, v_args
from lark.exceptions import UnexpectedCharacters, UnexpectedInput, VisitError
from lark.visitors import CollapseAmbiguities

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import narrowed
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.japanese import NEGATION, NUMERAL, value_of
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.tables import refuse_repeats
from pyrunner.puzzles.liars.grammar import BUILDING_A_PARSER, all_alike, all_of, compound, has_role
from pyrunner.puzzles.liars.japanese_words import LIAR, WORDS
from pyrunner.puzzles.liars.model import Claim

_LONGEST = 200
_NOUNS = {"liar": "うそつき", "honest": "正直者"}
_GRAMMAR = """
?start: claim
?claim: plain
    | _SUPPOSING? premise plain                      -> condition
    | iff plain                                      -> just_when
?plain: last | both+ last -> all_of | either+ last -> any_of | last _NOT_SO -> not_so
?premise: if | both+ if -> all_of | either+ if -> any_of
last: core [END]                                     -> ended
both: core AND                                       -> ended
either: core OR                                      -> ended
if: core IF                                          -> ended
iff: core IFF                                        -> ended

core: people TOPIC [together] ROLE                   -> each
    | people "の"? together [TOPIC] ROLE             -> each_of
    | (_US ("は" | "の")?)? everyone [TOPIC] ROLE    -> all
    | _US TOPIC ROLE                                 -> we
    | (person "も")+ person "も" ROLE                -> also
    | person (_OR_NAME person)+ (("の" | _AMONG) _ANY)? ("は" | "が") ROLE -> one_of
    | person ("だけ" | "のみ") "が" ROLE             -> only
    | ROLE ("は" | "いるのは") person ("だけ" | "のみ")             -> only_by_role
    | [group] amount [TOPIC] ROLE                    -> counted
    | [group] amount "の"? ROLE "が"                 -> so_many
    | [group] ROLE TOPIC [amount]                    -> there_are
    | ROLE TOPIC group [amount]                      -> there_are_among
    | people TOPIC (SAME | DIFFERENT)                -> alike
    | _US TOPIC (SAME | DIFFERENT)                   -> we_alike
    | person TOPIC person ("と" | "とは") (SAME | DIFFERENT) -> like
    | person _SAYING VERDICT                         -> speaks
    | person _AS_SAID                                -> is_right
    | ROLE ("は" | "いるのは") people                        -> named
    | person "しか" ROLE                             -> none_but
    | person _ASKED quote _WOULD_SAY                 -> would_say
    | person _ASKED claim _WOULD_SAY                 -> would_report
    | last "というのは" VERDICT                      -> judged
    | quote _THAT VERDICT                            -> judged
    | "(" claim ")"                                  -> bracket
?quote: "「" claim "。"? "」" | "『" claim "』"
group: (_US | [_US] count | people) (_AMONG | "の" | "は")
amount: _ANY? [BOUND] count [LIMIT] | _ANY -> someone | _NOBODY -> none
count: NUMBER ("人" | "名") | ONE_OR_TWO
together: EVERY | BOTH | count "とも"?
?everyone: EVERY | count "とも" -> counted_all | count EVERY -> counted_all
people: person (("と" | ",") person)* | person _BUT -> others | _REST ("人" | count) -> the_rest
person: NAME _HONORIFIC? | SELF -> speaker | (SELF "の")? SIDE -> neighbour

%ignore /[,\\s]/
"""

Core = Callable[[bool], Claim]
"""A clause that lacks its ending. It is told whether that ending denies it."""
People = tuple[str, ...]


class _Amount(NamedTuple):
    least: int
    most: int | None
    is_bare: bool = False
    """Whether it has no word such as ちょうど."""
    needs_denial: bool = False
    """As 一人も and 一人しか do, which the denial only completes."""
    is_only: bool = False
    """As 一人だけ is, whose denial means more."""


def _plain(text: str) -> str:
    return narrowed(text).replace("、", ",")


@lru_cache(maxsize=8)
def _parser(people: People) -> Lark:
    def terminal(name: str, words: Iterable[str]) -> str:
        spellings = sorted(map(_plain, words), key=len, reverse=True)
        return f"{name}: /{'|'.join(''.join(map(_escaped, each)) for each in spellings)}/"

    terminals = [terminal(*each) for each in {**WORDS, "NAME": people}.items()]
    grammar = "\n".join([_GRAMMAR, f"NUMBER: /{NUMERAL}/", *terminals])
    with BUILDING_A_PARSER:
        return Lark(grammar, lexer="dynamic_complete", ambiguity="explicit")


def _escaped(character: str) -> str:
    if character.isalnum():
        return character
    return "[\\s\\S]" if not character.isprintable() else "\\/" if character == "/" else re.escape(character)


def read_japanese(text: str, people: People, speaker: str, neighbour: Callable[[str, int], str]) -> Claim:
    if len(text) > _LONGEST:
        raise PuzzleError(
            gettext(
                "it has over {most} characters. Split it into a list of shorter sentences.", most=_LONGEST
            )
        )
    try:
        forest = _parser(people).parse(plain := _plain(text))
    except UnexpectedInput as error:
        rest = plain[error.pos_in_stream :] if isinstance(error, UnexpectedCharacters) else ""
        raise _stuck(rest, people) from None
    claims, causes = set[Claim](), list[PuzzleError]()
    for tree in CollapseAmbiguities().transform(_without_gaps(forest)):
        try:
            reader = _Claims(people, neighbour)
            claims.add(reader.transform(reader.said_by(speaker, tree)))
        except PuzzleError as error:
            causes.append(error)
        except VisitError as error:
            if not isinstance(error.orig_exc, PuzzleError):
                raise
            causes.append(error.orig_exc)
    if len(claims) > 1:
        raise PuzzleError(
            gettext("its parts can be grouped in two ways. Put brackets around those that go together.")
        )
    if not claims:
        raise causes[0]
    return claims.pop()


def _without_gaps(forest: Tree[Token]) -> Tree[Token]:
    """An absent word becomes an empty one, since lark cannot collapse a forest that has None in it."""
    for tree in forest.iter_subtrees():
        tree.children = [Token("ABSENT", "") if each is None else each for each in tree.children]
    return forest


def _stuck(rest: str, people: People) -> PuzzleError:
    one, other = (*people, *people)[:2]
    examples = (
        f"{one}はうそつきです",
        f"{one}が正直者なら、{other}はうそつきではない",
        "少なくとも一人は正直者だ",
    )
    advice = gettext(
        "The people are {people}. Write a sentence such as {examples}.",
        people=listing(map(quoted, people)),
        examples=listing(map(quoted, examples), "or"),
    )
    if not rest:
        return PuzzleError(gettext("the sentence stops too soon. {advice}", advice=advice))
    return PuzzleError(gettext("{word} is not understood there. {advice}", word=quoted(rest), advice=advice))


def _form(role: str) -> str:
    return "liar" if role in LIAR else "honest"


def _denied(claim: Claim, is_denied: bool) -> Claim:
    return compound("not", (claim,)) if is_denied else claim


def _is_true(verdict: str) -> bool:
    return verdict.startswith(("本当", "ほんとう", "真実", "正しい"))


def _two_readings(one: str, other: str) -> PuzzleError:
    return PuzzleError(
        gettext("it may mean {one}, or {other}. Write one of those.", one=quoted(one), other=quoted(other))
    )


@v_args(inline=True)
class _Claims(Transformer[Token, Claim]):
    def __init__(self, people: People, neighbour: Callable[[str, int], str]) -> None:
        super().__init__()
        self._people, self._neighbour = people, neighbour

    def said_by(self, speaker: str | None, tree: Tree[Token]) -> Tree[Token]:
        """Gives the speaker to each part that needs them. In a quotation, 私 is whoever is quoted."""
        if tree.data in ("would_say", "would_report"):
            person, words = cast(list[Tree[Token]], tree.children)
            person = self.said_by(speaker, person)
            quoted_person = str(self.transform(person)) if tree.data == "would_say" else None
            return Tree("would_say", [person, self.said_by(quoted_person, words)])
        parts = [self.said_by(speaker, each) if isinstance(each, Tree) else each for each in tree.children]
        if tree.data in ("speaker", "neighbour", "the_rest"):
            if speaker is None:
                raise PuzzleError(
                    gettext(
                        "{word} may be the speaker, or the one who would say it. Write the name.",
                        word=quoted("私"),
                    )
                )
            parts.insert(0, Token("SPEAKER", speaker))
        return Tree(tree.data, parts)

    # --- Clauses, and what joins them ---

    def ended(self, core: Core, ending: Token) -> Claim:
        return core(bool(NEGATION.search(ending)))

    def not_so(self, claim: Claim) -> Claim:
        return _denied(claim, True)

    def all_of(self, *claims: Claim) -> Claim:
        return compound("and", claims)

    def any_of(self, *claims: Claim) -> Claim:
        return compound("or", claims)

    def condition(self, premise: Claim, conclusion: Claim) -> Claim:
        return compound("if", (premise, conclusion))

    def just_when(self, one: Claim, other: Claim) -> Claim:
        return compound("iff", (one, other))

    def bracket(self, claim: Claim) -> Core:
        return lambda is_denied: _denied(claim, is_denied)

    def judged(self, claim: Claim, verdict: Token) -> Core:
        return lambda is_denied: _denied(claim, is_denied == _is_true(verdict))

    def would_say(self, person: str, claim: Claim) -> Core:
        return self.bracket(compound("would_say", (claim,), person))

    # --- Who is what ---

    def each(self, people: People, _topic: str, together: str | int, role: str) -> Core:
        size = 2 if together in WORDS["BOTH"] else together
        if isinstance(size, int) and size != len(people):
            raise self._miscount(size, people)

        def claim(is_denied: bool) -> Claim:
            if is_denied and together in (*WORDS["EVERY"], "両方"):
                noun = _NOUNS[_form(role)]
                raise _two_readings(f"だれも{noun}ではない", f"全員が{noun}というわけではない")
            return all_of([has_role(each, (is_denied, _form(role))) for each in people])

        return claim

    def each_of(self, people: People, together: str | int, topic: str, role: str) -> Core:
        return self.each(people, topic, together, role)

    def all(self, together: str | int, topic: str, role: str) -> Core:
        return self.each(self._people, topic, together, role)

    def we(self, topic: str, role: str) -> Core:
        return self.each(self._people, topic, "", role)

    def also(self, *words: str) -> Core:
        return self.each(words[:-1], "", "", words[-1])

    def speaks(self, person: str, verdict: Token) -> Core:
        return self.each((person,), "", "", _NOUNS["honest" if _is_true(verdict) else "liar"])

    def one_of(self, *words: str) -> Core:
        *people, role = words
        return lambda is_denied: compound("or", (has_role(each, (is_denied, _form(role))) for each in people))

    def only(self, person: str, role: str) -> Core:
        return lambda is_denied: all_of(
            [has_role(each, ((each == person) == is_denied, _form(role))) for each in self._people]
        )

    def only_by_role(self, role: str, person: str) -> Core:
        def claim(is_denied: bool) -> Claim:
            """Aだけではない says that A is one, and so is another."""
            others = [has_role(each, (False, _form(role))) for each in self.others(person)]
            is_one = has_role(person, (False, _form(role)))
            return all_of([is_one, _denied(compound("or", others), not is_denied)])

        return claim

    def none_but(self, person: str, role: str) -> Core:
        def claim(is_denied: bool) -> Claim:
            if not is_denied:
                raise _stuck("しか", self._people)
            return self.only(person, role)(False)

        return claim

    def is_right(self, person: str) -> Core:
        return self.each((person,), "", "", _NOUNS["honest"])

    def named(self, role: str, people: People) -> Core:
        noun, names = _NOUNS[_form(role)], "と".join(people)
        exactly = (
            f"{noun}は{names}だけです"
            if len(people) == 1
            else f"{names}は{noun}です。{noun}は{len(people)}人です"
        )
        raise _two_readings(exactly, f"{names}は{noun}です")

    def alike(self, people: People, _topic: str, word: Token) -> Core:
        if len(people) < 2 or (word.type == "DIFFERENT" and len(people) > 2):
            example = quoted("AとBは同じです")
            raise PuzzleError(
                gettext(
                    "{word} compares two people. Write, for example, {example}.",
                    word=quoted("ちがう" if word.type == "DIFFERENT" else word),
                    example=example,
                )
            )
        return lambda is_denied: _denied(all_alike(people), is_denied != (word.type == "DIFFERENT"))

    def we_alike(self, topic: str, word: Token) -> Core:
        return self.alike(self._people, topic, word)

    def like(self, person: str, topic: str, other: str, word: Token) -> Core:
        return self.alike((person, other), topic, word)

    # --- How many ---

    def _count(self, group: People | str, amount: _Amount, role: tuple[bool, str]) -> Claim:
        people = group or self._people
        refuse_repeats(people, gettext("its list"))
        bounds = amount.least, len(people) if amount.most is None else amount.most
        return compound("count", (has_role(each, role) for each in people), bounds=bounds)

    def counted(self, group: People | str, amount: _Amount, _topic: str, role: str) -> Core:
        def claim(is_denied: bool) -> Claim:
            if amount.is_bare:
                raise _bare(amount)
            if amount.needs_denial and not is_denied:
                raise _stuck("", self._people)
            return self._count(group, amount, (is_denied != amount.needs_denial, _form(role)))

        return claim

    def there_are(self, group: People | str, role: str, topic: str, amount: _Amount | str) -> Core:
        """うそつきは2人 gives their number. うそつきが2人いる may leave room for more."""
        stated = amount if isinstance(amount, _Amount) else _Amount(1, None)

        def claim(is_denied: bool) -> Claim:
            if stated.is_bare and (topic != "は" or is_denied):
                raise _bare(stated)
            if stated.needs_denial and not is_denied:
                raise _stuck("", self._people)
            if is_denied and stated.is_only:
                return self._count(group, _Amount(stated.least + 1, None), (False, _form(role)))
            return _denied(self._count(group, stated, (False, _form(role))), is_denied != stated.needs_denial)

        return claim

    def so_many(self, group: People | str, amount: _Amount, role: str) -> Core:
        return self.there_are(group, role, "が", amount)

    def there_are_among(self, role: str, topic: str, group: People, amount: _Amount | str) -> Core:
        return self.there_are(group, role, topic, amount)

    def amount(self, bound: str, count: int, limit: str) -> _Amount:
        if limit == "以上" or bound.startswith(("少な", "すくな", "最低")):
            return _Amount(count, None)
        if limit == "以下" or bound.startswith(("多く", "せいぜい", "高々")):
            return _Amount(0, count)
        if limit == "未満" and count:
            return _Amount(0, count - 1)
        return _Amount(count, count, not (bound or limit), limit == "しか", limit in ("だけ", "のみ"))

    def someone(self) -> _Amount:
        return _Amount(1, None)

    def none(self) -> _Amount:
        return _Amount(0, 0, needs_denial=True)

    def count(self, word: Token) -> int:
        if (number := {"ふたり": 2}.get(word, 1) if word.type == "ONE_OR_TWO" else value_of(word)) is None:
            raise _stuck(word, self._people)
        return number

    def together(self, word: str | int) -> str | int:
        return word

    def counted_all(self, count: int, every: str = "") -> str | int:
        if count != len(self._people):
            raise self._miscount(count, self._people)
        return every or count

    # --- Who ---

    def group(self, members: People | int | str = "", count: int | None = None) -> People:
        size = members if isinstance(members, int) else count
        if size is not None and size != len(self._people):
            raise self._miscount(size, self._people)
        return members if isinstance(members, tuple) else self._people

    def people(self, *people: str) -> People:
        return people

    def others(self, person: str) -> People:
        if not (rest := tuple(each for each in self._people if each != person)):
            raise _stuck("以外", self._people)
        return rest

    def person(self, word: Token) -> str:
        if len(named := [each for each in self._people if _plain(each) == word]) > 1:
            raise PuzzleError(
                gettext("{people} look alike in a sentence. Rename one.", people=listing(map(quoted, named)))
            )
        if not named:
            raise _stuck(word, self._people)
        return named[0]

    def speaker(self, speaker: Token, _word: Token) -> str:
        return str(speaker)

    def neighbour(self, speaker: Token, *words: Token) -> str:
        return self._neighbour(str(speaker), -1 if "左" in words[-1] else 1)

    def the_rest(self, speaker: Token, count: int | None = None) -> People:
        if count not in (None, len(rest := self.others(speaker))):
            raise self._miscount(count or 0, rest)
        return rest

    def _miscount(self, count: int, people: Sequence[str]) -> PuzzleError:
        return PuzzleError(
            gettext(
                "it counts {count} people, and speaks of {people}. Name those that are meant.",
                count=count,
                people=listing(map(quoted, people)),
            )
        )


def _bare(amount: _Amount) -> PuzzleError:
    return _two_readings(f"ちょうど{amount.least}人", f"少なくとも{amount.least}人")
