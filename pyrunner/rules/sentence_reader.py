"""Reads a sentence back into its atom."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import product, takewhile
from string import ascii_letters

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import narrowed, printable, quoted
from pyrunner.language.english import NOT_TRUE, listing
from pyrunner.language.near_misses import did_you_mean, nearest
from pyrunner.rules.atom_sentences import CHOICE, AtomSentence, Sentences
from pyrunner.rules.clauses import NEGATION
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Literal, Term, spoken, term

_ARTICLES = ("a", "an", "the")
_ARTICLE = rf"(?:(?:{'|'.join(_ARTICLES)})\s+)"
_GAP = r"[\s,、]*"
_LONGEST_NAME = 80
_LONGEST_SENTENCE = 1000
_NEGATION = re.compile(rf"(?:{NOT_TRUE.format(clause='')}|not\s+)", re.I)

_WORD = re.compile(r"[A-Za-z0-9]+(?:'[a-z]+)?")

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905

Resolve = Callable[[str], Term | None]


def _tidy(text: str) -> str:
    """A control character is spelt out, as it is in a name."""
    words = narrowed(unicodedata.normalize("NFC", text)).replace("’", "'")
    return " ".join(printable(words, keep="\t\n\r").split())


def _own_words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,、]+", text) if word.lower() not in _ARTICLES]


def _words_pattern(text: str) -> str:
    if not (words := _own_words(text)):
        return ""
    # A Latin word must not be found inside a name.
    start = r"(?<![A-Za-z])" if words[0][0] in ascii_letters else ""
    end = r"(?![A-Za-z])" if words[-1][-1] in ascii_letters else ""
    middle = _GAP.join(f"{_ARTICLE}?{re.escape(word)}" for word in words)
    return f"{start}{middle}{end}"


class _Ambiguous(Exception):
    """Its arguments are some words, and the listed number that they may or may not mean."""


class _Form:
    """One pattern's sentence, as the texts that must stand between its slots."""

    def __init__(self, sentence: AtomSentence) -> None:
        self.sentence = sentence
        parts = sentence.spellings.parts
        parts[-1] = parts[-1].rstrip(".。")
        self.slots = parts[1::2]
        self.size = sum(map(len, sentence.label.parts[::2]))
        self._parts = parts
        self._pieces = [
            [_own_words(choice.casefold()) for choice in (piece.split("|") if index % 2 else [piece])]
            for part in parts[::2]
            for index, piece in enumerate(CHOICE.split(_tidy(part)))
        ]

    @cached_property
    def _texts(self) -> list[re.Pattern[str]]:
        last = len(self._parts) - 1
        return [self._text(part, 0 < index < last) for index, part in list(enumerate(self._parts))[::2]]

    def _has_its_words(self, text: str) -> bool:
        """Most forms fail this, and then their patterns need never be compiled."""
        return all(any(all(word in text for word in words) for words in piece) for piece in self._pieces)

    @staticmethod
    def _text(part: str, is_inside: bool) -> re.Pattern[str]:
        pieces = []
        for index, piece in enumerate(CHOICE.split(_tidy(part))):
            choices = sorted(piece.split("|") if index % 2 else [piece], key=len, reverse=True)
            if any(patterns := list(map(_words_pattern, choices))):
                pieces.append(f"(?:{'|'.join(patterns)})")
        if not pieces:
            return re.compile(r"[\s,、]+" if is_inside and part else "")
        return re.compile(_GAP + _GAP.join(pieces) + _GAP, re.I)

    def match(self, text: str, resolve: Resolve) -> dict[str, Term] | None:
        if not self._has_its_words(text.casefold()):
            return None
        dead_ends = set()

        def rest(slot: int, position: int) -> dict[str, Term] | None:
            if slot == len(self.slots):
                return {} if not text[position:].strip(" .。") else None
            if (slot, position) not in dead_ends:
                for end in range(position + 1, min(len(text), position + _LONGEST_NAME) + 1):
                    after = self._texts[slot + 1].match(text, end)
                    if after and (value := resolve(text[position:end].strip())):
                        values = rest(slot + 1, after.end())
                        if values is not None and values.setdefault(self.slots[slot], value) == value:
                            return values
                dead_ends.add((slot, position))
            return None

        opening = self._texts[0].match(text)
        return rest(0, opening.end()) if opening else None


class AtomReader:
    """A slot takes a number or one of the `names`. Unless they are `closed`, it takes any other name too."""

    def __init__(
        self,
        sentences: Sentences,
        names: Iterable[Term],
        closed: bool,
        aliases: Mapping[str, Term] = FrozenDict(),
        filler: Collection[str] = (),
        unlikely: Collection[Signature] = (),
        values: Mapping[Term, Collection[str]] = FrozenDict(),
    ) -> None:
        """`filler` words may stand around a name. The `unlikely` predicates are tried last.

        `values` are listed numbers that do not count anything off, each with the words that may go with it.
        """
        self._values = values
        readable = (each for each in sentences.all if set(each.variables) <= set(each.label.variables))
        self._forms = sorted(
            map(_Form, readable), key=lambda form: (form.sentence.signature in unlikely, -form.size)
        )
        self._filler = {*_ARTICLES, *map(str.casefold, filler)}
        self._closed = closed
        self._names = {_tidy(spoken(name)): name for name in names} | dict(aliases)
        self._loose: dict[str, set[Term]] = {}
        for spelling, name in self._names.items():
            self._loose.setdefault(_bare(spelling).casefold(), set()).add(name)

    def _known(self, text: str) -> Term | None:
        """The longest name in it that has only filler around it. Failing that, a number in words."""
        if name := self._name(text):
            return name
        words = text.split()
        first, last = (sum(1 for _ in takewhile(self._is_filler, each)) for each in (words, words[::-1]))
        spans = product(range(first + 1), range(len(words) - last, len(words) + 1))
        cores = sorted(
            (" ".join(words[start:end]) for start, end in spans if start < end), key=len, reverse=True
        )
        for read, core in product((self._name, _number), cores):
            if (name := read(core)) and name in self._values:
                before, _, after = (part.casefold().split() for part in text.partition(core))
                own = {*self._values[name]}
                if own.isdisjoint(after) and (
                    _is_ordinal(core) or not own.union(_ARTICLES) >= {*before[-1:]}
                ):
                    raise _Ambiguous(text, name)
            if name:
                return name
        return None

    def _is_filler(self, word: str) -> bool:
        return word.casefold() in self._filler

    def _name(self, text: str) -> Term | None:
        if name := self._names.get(text):
            return name
        if re.fullmatch("-?[0-9]{1,9}", bare := _bare(text)):
            return Term(str(int(bare)))
        alike = self._loose.get(bare.casefold(), ())
        return self._names.get(bare) or (next(iter(alike)) if len(alike) == 1 else None)

    def _any(self, text: str) -> Term | None:
        is_name = bool(text) and not re.search(r"[,、;。]|\.$", text)
        return self._known(text) or (term(_bare(text)) if is_name else None)

    def _first(self, text: str, resolve: Resolve) -> tuple[Literal, Collection[Term]] | None:
        if len(text) > _LONGEST_SENTENCE:
            return None
        negation = _NEGATION.match(text)
        readings = [(text, False), *([(text[negation.end() :], True)] if negation else [])]
        # With open names, a "not" at the start would become part of the first one.
        for rest, is_negated in readings if resolve == self._known else readings[::-1]:
            for form in self._forms:
                if (values := form.match(rest, resolve)) is not None:
                    return Literal(
                        (form.sentence.atom(values),), form.sentence.holds != is_negated
                    ), values.values()
        return None

    def known(self, text: str) -> Literal | None:
        """Reads it only if every slot holds a number or a known name."""
        found = self._first(_tidy(text), self._known)
        return found[0] if found else None

    def read(self, text: str, place: str, advice: str = "") -> Literal:
        """The `advice` is for text that fits no sentence."""
        try:
            return self._read(text, place, advice)
        except _Ambiguous as error:
            words, number = error.args
            raise PuzzleError(
                f"{place}: {quoted(words)} may mean a place in order, or the {number} in one of the lists."
                f' Give that list\'s numbers a unit, as in "{number} years".'
            ) from None

    def _read(self, text: str, place: str, advice: str) -> Literal:
        if literal := self.known(text):
            return literal
        mend = " ".join(filter(None, [self._strange_words(text), advice, self._nearest_forms(text)]))
        if not (found := self._first(_tidy(text), self._any)):
            raise PuzzleError(f"{place}: {quoted(text)} fits no sentence of the rules. {mend}")
        literal, values = found
        if self._closed:
            name = next((spoken(each) for each in values if not self._known(spoken(each))), text)
            core = " ".join(word for word in name.split() if not self._is_filler(word)) or name
            # A short form such as "A is B" fits almost anything, so several words suggest another form.
            if " " in core and not nearest(core, self._names, cutoff=0.8):
                raise PuzzleError(
                    f"{place}: {quoted(text)} fits no sentence of the rules with the puzzle's names. {mend}"
                )
            raise PuzzleError(
                f"{place}: {quoted(text)} names {quoted(core)}, which is not in the puzzle."
                f" {did_you_mean(core, self._names)}"
            )
        return literal

    def _strange_words(self, text: str) -> str:
        """Names those that are in no sentence and no name."""
        sources = (*(form.sentence.spellings.sentence for form in self._forms), *self._names, *self._filler)
        known = {word for each in sources for word in _WORD.findall(_tidy(each).casefold())}
        typed = dict.fromkeys(_WORD.findall(_tidy(text[:_LONGEST_SENTENCE])))
        strange = [
            each for each in typed if each.casefold() not in known and not (each.isdecimal() or _number(each))
        ]
        if not (strange and self._closed and self._forms):
            return ""
        words = listing(map(quoted, strange), most=4)
        return (
            f"The words {words} are not understood."
            if strange[1:]
            else f"The word {words} is not understood."
        )

    def _nearest_forms(self, text: str) -> str:
        if not (forms := [printable(form.sentence.spellings.sentence) for form in self._forms]):
            return "They have none. Give each atom one, as in: %@ beside(A, B): {A} is beside {B}"
        typed = text[:_LONGEST_SENTENCE].casefold()

        def nearest_choice(choice: re.Match[str]) -> str:
            return max(
                choice[1].split("|"), key=lambda words: sum(word in typed.split() for word in words.split())
            )

        forms = [" ".join(CHOICE.sub(nearest_choice, form).split()) for form in forms]

        def distance(form: str) -> tuple[bool, float]:
            """A form that says the opposite is never the nearest."""
            likeness = difflib.SequenceMatcher(None, typed, re.sub(r"\{\w+\}", "", form).casefold()).ratio()
            return bool(NEGATION.search(form)) != bool(NEGATION.search(typed)), -likeness

        forms = sorted(dict.fromkeys(forms), key=distance)
        return "\n  ".join(["The nearest forms are:", *forms[:3]])


def _is_ordinal(text: str) -> bool:
    return text.casefold() in _ORDINALS or bool(re.fullmatch("[0-9]+[a-z]+", text.casefold()))


def _number(text: str) -> Term | None:
    if found := re.fullmatch("([0-9]{1,9})(?:st|nd|rd|th)", word := text.casefold()):
        return Term(str(int(found[1])))
    return next((Term(str(words.index(word))) for words in (_NUMBERS, _ORDINALS) if word in words), None)


def _bare(name: str) -> str:
    return re.sub(f"(?i)^{_ARTICLE}", "", name)
