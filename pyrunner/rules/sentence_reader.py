"""Reads a sentence back into its atom."""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import product, takewhile

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.language import japanese
from pyrunner.language.characters import printable
from pyrunner.language.grammar import joined, listing, quoted
from pyrunner.language.japanese import is_japanese
from pyrunner.language.messages import gettext, ngettext
from pyrunner.language.near_misses import did_you_mean, nearest
from pyrunner.language.patterns import regex
from pyrunner.rules.atom_sentences import CHOICE, Sentences
from pyrunner.rules.clauses import NEGATION
from pyrunner.rules.japanese_filler import JapaneseFiller
from pyrunner.rules.program import Signature
from pyrunner.rules.sentence_forms import ARTICLE, ARTICLES, Form, Resolve, tidy
from pyrunner.rules.terms import Literal, Term, spoken, term
from pyrunner.rules.translations import other_wordings

_LONGEST_SENTENCE = 1000
_IN_ORDER = regex("番|ばん|位|着|号室|階|.目")
_NEGATION = regex(r"it is not true that |not\s+", re.I)

_WORD = regex(r"[A-Za-z0-9]+(?:'[a-z]+)?")

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905


class _Ambiguous(Exception):
    """Its arguments are some words, and the listed number that they may or may not mean."""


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
        self._values, self._unlikely, self._closed = values, unlikely, closed
        self._filler = {*ARTICLES, *map(str.casefold, filler)}
        self._japanese = JapaneseFiller(self._filler)
        self._sentences = [each for each in sentences.all if set(each.variables) <= set(each.label.variables)]
        self._names = {tidy(spoken(name)): name for name in names} | {
            tidy(each): name for each, name in aliases.items()
        }
        self._has_translations = False
        self._prepare()

    def _prepare(self) -> None:
        denials = {each.signature for each in self._sentences if not each.holds}
        implied = (
            each.reworded(japanese.negated(each.spellings.sentence.rstrip("。")))._replace(holds=False)
            for each in self._sentences
            if is_japanese(each.label.sentence)
            and each.signature not in denials
            and each.spellings.sentence[-1] != "]"
        )
        self._forms = sorted(
            [*map(Form, self._sentences), *(Form(each, is_implied=True) for each in implied)],
            key=lambda form: (form.is_implied, form.sentence.signature in self._unlikely, -form.size),
        )
        self._loose: dict[str, set[Term]] = {}
        for spelling, name in self._names.items():
            self._loose.setdefault(_bare(spelling).casefold(), set()).add(name)

    def _learn_translations(self, text: str) -> None:
        """Not before a text needs them, since English should not wait for any catalogue."""
        if self._has_translations or not (catalogues := other_wordings(text)):
            return
        self._has_translations, sentences, names = True, list(self._sentences), dict(self._names)
        for words in catalogues:
            for each in sentences:
                self._sentences += map(each.reworded, words.get(each.spellings.sentence, "").splitlines())
            self._names = {
                tidy(words[each]): name for each, name in names.items() if each in words
            } | self._names
            self._filler |= {words[each] for each in self._filler if each in words}
        self._japanese = JapaneseFiller(self._filler)
        self._prepare()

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
                if own.isdisjoint(after) and (_is_ordinal(core) or not own.union(ARTICLES) >= {*before[-1:]}):
                    raise _Ambiguous(text, name)
            if name:
                return name
        return None if text.isascii() else self._known_in_japanese(text)

    def _known_in_japanese(self, text: str) -> Term | None:
        for core, after in self._japanese.cores(text, self._names):
            # A number that is in no list is a position, which 2歳 is not.
            number = str(japanese.value_of(core))
            is_a_place = number.isdecimal() and (not after or _IN_ORDER.match(after) or after[0] == "人")
            if (
                name := self._names.get(core)
                or self._names.get(number)
                or (Term(number) if is_a_place else None)
            ):
                is_in_order = name in self._values and _IN_ORDER.match(after)
                if is_in_order and not any(each in text for each in self._values[name]):
                    raise _Ambiguous(text, name)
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
        is_name = bool(text) and not re.search(rf"[,、;。]|\.$|{japanese.NEGATION.pattern}", text)
        return self._known(text) or (term(_bare(text)) if is_name else None)

    def _first(self, text: str, resolve: Resolve) -> tuple[Literal, Collection[Term]] | None:
        if len(text) > _LONGEST_SENTENCE:
            return None
        self._learn_translations(text)
        negation = _NEGATION.match(text)
        readings = [(text, False), *([(text[negation.end() :], True)] if negation else [])]
        if is_japanese(text) and (shorter := self._japanese.without_verb(text)):
            readings.append((shorter, False))
        readings += [(other, is_negated) for rest, is_negated in readings for other in _respelt(rest)]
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
        found = self._first(tidy(text), self._known)
        return found[0] if found else None

    def read(self, text: str, place: str, advice: str = "") -> Literal:
        """The `advice` is for text that fits no sentence."""
        try:
            return self._read(text, place, advice)
        except _Ambiguous as error:
            words, number = error.args
            raise PuzzleError(
                gettext(
                    "{place}: {words} may mean a place in order, or the {number} in one of the lists."
                    ' Give that list\'s numbers a unit, as in "{number} years".',
                    place=place,
                    words=quoted(words),
                    number=number,
                )
            ) from None

    def _read(self, text: str, place: str, advice: str) -> Literal:
        if literal := self.known(text):
            return literal
        mend = joined(self._strange_words(text), advice, self._nearest_forms(text))
        if not (found := self._first(tidy(text), self._any)):
            raise PuzzleError(
                gettext(
                    "{place}: {text} fits no sentence of the rules. {mend}",
                    place=place,
                    text=quoted(text),
                    mend=mend,
                )
            )
        literal, values = found
        if self._closed:
            name = next((spoken(each) for each in values if not self._known(spoken(each))), text)
            core = " ".join(word for word in name.split() if not self._is_filler(word)) or name
            # A short form such as "A is B" fits almost anything, so several words suggest another form.
            if (
                " " in core or (is_japanese(core) and len(core) < 3) or re.search("[はがをにのと].", core)
            ) and not nearest(core, self._names, cutoff=0.8):
                raise PuzzleError(
                    gettext(
                        "{place}: {text} fits no sentence of the rules with the puzzle's names. {mend}",
                        place=place,
                        text=quoted(text),
                        mend=mend,
                    )
                )
            raise PuzzleError(
                gettext(
                    "{place}: {text} names {core}, which is not in the puzzle. {mend}",
                    place=place,
                    text=quoted(text),
                    core=quoted(core),
                    mend=did_you_mean(core, self._names),
                )
            )
        return literal

    def _strange_words(self, text: str) -> str:
        """Names those that are in no sentence and no name."""
        sources = (*(form.sentence.spellings.sentence for form in self._forms), *self._names, *self._filler)
        known = {word for each in sources for word in _WORD.findall(tidy(each).casefold())}
        typed = dict.fromkeys(_WORD.findall(tidy(text[:_LONGEST_SENTENCE])))
        strange = [
            each for each in typed if each.casefold() not in known and not (each.isdecimal() or _number(each))
        ]
        if not (strange and self._closed and self._forms):
            return ""
        words = listing(map(quoted, strange), most=4)
        return ngettext(
            "The word {words} is not understood.",
            "The words {words} are not understood.",
            len(strange),
            words=words,
        )

    def _nearest_forms(self, text: str) -> str:
        forms = [printable(form.sentence.spellings.sentence) for form in self._forms if not form.is_implied]
        if not (forms := [each for each in forms if is_japanese(each) == is_japanese(text)] or forms):
            return gettext(
                "They have none. Give each atom one, as in: %@ beside(A, B): {{A}} is beside {{B}}"
            )
        typed = text[:_LONGEST_SENTENCE].casefold()

        def nearest_choice(choice: re.Match[str]) -> str:
            said = typed if is_japanese(typed) else typed.split()
            return max(choice[1].split("|"), key=lambda words: sum(word in said for word in words.split()))

        forms = [" ".join(CHOICE.sub(nearest_choice, form).split()) for form in forms]

        def distance(form: str) -> tuple[bool, float]:
            """A form that says the opposite is never the nearest."""
            likeness = difflib.SequenceMatcher(None, typed, re.sub(r"\{\w+\}", "", form).casefold()).ratio()
            return bool(NEGATION.search(form)) != bool(NEGATION.search(typed)), -likeness

        forms = sorted(dict.fromkeys(forms), key=distance)
        return "\n  ".join([gettext("The nearest forms are:"), *forms[:3]])


def _respelt(text: str) -> set[str]:
    """A cell can be named in either way, whichever the sentence has."""
    in_words = re.sub(r"\( *([0-9]+) *, *([0-9]+) *\)", r"row \1, column \2", text)
    as_a_pair = re.sub(r"(?i)\brow ([0-9]+),? column ([0-9]+)", r"(\1, \2)", text)
    return {tidy(in_words), tidy(as_a_pair)} - {text}


def _is_ordinal(text: str) -> bool:
    return text.casefold() in _ORDINALS or bool(re.fullmatch("[0-9]+[a-z]+", text.casefold()))


def _number(text: str) -> Term | None:
    if found := re.fullmatch("([0-9]{1,9})(?:st|nd|rd|th)", word := text.casefold()):
        return Term(str(int(found[1])))
    return next((Term(str(words.index(word))) for words in (_NUMBERS, _ORDINALS) if word in words), None)


def _bare(name: str) -> str:
    return re.sub(f"(?i)^{ARTICLE}", "", name)
