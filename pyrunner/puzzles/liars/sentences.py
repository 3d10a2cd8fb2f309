"""Reads a sentence, trying each word both as a name and as a word of the language."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, pairwise
from typing import cast

from lark import Token, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import folded, narrower, printable
from pyrunner.language.grammar import joined, listing, quoted
from pyrunner.language.japanese import is_japanese
from pyrunner.language.messages import gettext, numeral
from pyrunner.language.near_misses import nearest
from pyrunner.language.patterns import regex
from pyrunner.puzzles.liars.grammar import MAX_DEPTH, PHRASES, parser, too_deep
from pyrunner.puzzles.liars.model import Claim, Remark
from pyrunner.puzzles.liars.rewrites import ADVICE, rewrites
from pyrunner.rules.terms import MAX_INTEGER

MAX_WORDS = 10_000

# Japanese has no spaces, so a change of script ends a word too.
_WORD = regex(
    r"n['’]t\b|(?<=\bI)['’]m\b|[^\W\u2e80-\ufeff]+?(?=n['’]t\b)|[^\W\u2e80-\ufeff]+|[\u3005-\u3007\u3040-\ufeff]+|\S",
    re.I,
)
_SPELLINGS = {"。": ".", "、": ",", "!": ".", "n't": "not", "n’t": "not", "'m": "am", "’m": "am"}
_PHRASES = {tuple(phrase.split()): terminal for terminal, phrases in PHRASES.items() for phrase in phrases}
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS: dict[tuple[str, ...], int] = {(word,): value for value, word in enumerate(_SMALL.split())}
_NUMBERS |= {
    (tens, *ending): 20 + 10 * index + units
    for index, tens in enumerate(_TENS.split())
    for units, unit in enumerate(_SMALL.split()[:10])
    for ending in ([(unit,), ("-", unit)] if units else [()])
}
_THIRD_PERSON = ("is", "lies", "tells", "does")
# By its words: how far along the row from the speaker.
_NEIGHBOURS = {
    tuple(phrase.format(side).split()): step
    for side, step in (("left", -1), ("right", 1))
    for phrase in (
        *(
            f"the {who} {way} my {near}{{}}"
            for who in ("person", "one")
            for way in ("to", "on")
            for near in ("", "immediate ")
        ),
        *(f"my {{}} {who}" for who in ("neighbour", "neighbor")),
    )
}
_QUOTES = "\"'“”‘’„«»「」『』＂"
_CLOSING = ",.!;、。，．！； \u3000"
_LONGEST_PHRASE = max(map(len, (*_PHRASES, *_NEIGHBOURS)))


def _words(text: str) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFC", text))
    return [folded(word) if word.isdecimal() else word for word in words]


class SentenceReader:
    def __init__(self, people: tuple[str, ...]) -> None:
        self.people = people
        self.narrowed = narrower(people)
        self.names: dict[tuple[str, ...], list[str]] = {}
        for person in people:
            self.names.setdefault(tuple(_words(self.narrowed(person))), []).append(person)
        self.name_lengths = sorted({len(words) for words in self.names}, reverse=True)

    def read(self, pasted: str, speaker: str, place: str) -> Remark:
        """Quotes and closing punctuation come off only if they must, since a name may hold them too."""
        bare = pasted.lstrip(_QUOTES + " ").rstrip(_QUOTES + _CLOSING)
        if self._is_japanese(pasted):
            return self._read_japanese(pasted, speaker, place)
        for text in dict.fromkeys((pasted, bare)):
            sentence = _Sentence(self, text, speaker, place)
            try:
                claim = sentence.parse()
            except PuzzleError as error:
                cause = error
                continue
            sentence.check_readings()
            return Remark(speaker, text, claim)
        raise PuzzleError(
            joined(gettext("{place}, but {cause}", place=place, cause=cause), self._rewritten(bare, speaker))
        )

    def _is_japanese(self, text: str) -> bool:
        """An English sentence may have Japanese names in it."""
        for name in sorted(self.people, key=len, reverse=True) if not text.isascii() else ():
            text = text.replace(name, "")
        return is_japanese(text) and not re.search(r"(?i)\b(?:is|are|am|lies?|tells?)\b", text)

    def _read_japanese(self, pasted: str, speaker: str, place: str) -> Remark:
        from pyrunner.puzzles.liars.japanese_sentences import read_japanese

        text = re.sub(r'^[「『"“]([^「」『』"“”]*)[」』"”]。?$', r"\1", unicodedata.normalize("NFC", pasted))
        try:
            return Remark(
                speaker, text, read_japanese(text.rstrip(_CLOSING), self.people, speaker, self.neighbour)
            )
        except PuzzleError as cause:
            raise PuzzleError(gettext("{place}, but {cause}", place=place, cause=cause)) from None

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {person: index for index, person in enumerate(self.people)}

    def neighbour(self, speaker: str, step: int) -> str:
        if not 0 <= (index := self._positions[speaker] + step) < len(self.people):
            cause = (
                gettext("nobody stands to the left of {speaker}.", speaker=quoted(speaker))
                if step < 0
                else gettext("nobody stands to the right of {speaker}.", speaker=quoted(speaker))
            )
            raise PuzzleError(joined(cause, gettext("`people` lists the row from left to right.")))
        return self.people[index]

    def _rewritten(self, text: str, speaker: str) -> str:
        for candidate in rewrites(text):
            with suppress(PuzzleError):
                _Sentence(self, candidate, speaker, "").parse()
                return gettext('This can be written "{candidate}".', candidate=printable(candidate))
        return ""


class _Sentence:
    def __init__(self, reader: SentenceReader, text: str, speaker: str, place: str) -> None:
        self._reader = reader
        self._speaker = speaker
        self._place = place
        self._words = _words(reader.narrowed(text))
        self._folded = [_SPELLINGS.get(word, word) for word in map(folded, self._words)]

    def parse(self) -> Claim:
        if len(self._words) > MAX_WORDS:
            raise PuzzleError(
                gettext(
                    "it has over {max_words} words. Split it into a list of shorter sentences.",
                    max_words=numeral(MAX_WORDS),
                )
            )
        if max(accumulate((word == "(") - (word == ")") for word in self._folded), default=0) > MAX_DEPTH:
            raise too_deep()
        furthest = 0, parser().parse_interactive("")
        waiting = [furthest]
        tried = set()
        while waiting:
            position, state = waiting.pop()
            if position > furthest[0]:
                furthest = position, state
            if position == len(self._words):
                try:
                    claim = state.copy(deepcopy_values=False).feed_eof()
                except UnexpectedToken:
                    continue
                return cast(Claim, claim)
            for length, token in reversed(list(self._readings(position))):
                following = state.copy(deepcopy_values=False)
                try:
                    following.feed_token(token)
                except UnexpectedToken:
                    continue
                stack = following.parser_state.state_stack
                if len(stack) > 5 * MAX_DEPTH:
                    raise too_deep()
                if (key := (position + length, *stack)) not in tried:
                    tried.add(key)
                    waiting.append((position + length, following))
        raise self._stuck(*furthest)

    def _readings(self, position: int) -> Iterator[tuple[int, Token]]:
        """Each way to read on from here, the preferred first, with the number of words that it takes."""
        left = len(self._words) - position
        for length in self._reader.name_lengths:
            if length <= left and (
                people := self._reader.names.get(tuple(self._words[position : position + length]))
            ):
                if len(people) > 1:
                    raise PuzzleError(
                        gettext(
                            "{people} look alike in a sentence. Rename one.",
                            people=listing(map(quoted, people)),
                        )
                    )
                yield length, Token("NAME", people[0])
        for length in range(min(_LONGEST_PHRASE, left), 0, -1):
            phrase = tuple(self._folded[position : position + length])
            if phrase in _NUMBERS:
                yield length, Token("NUMBER", _NUMBERS[phrase])
            if phrase in _NEIGHBOURS:
                yield length, Token("NAME", self._reader.neighbour(self._speaker, _NEIGHBOURS[phrase]))
            terminal = _PHRASES.get(phrase)
            if terminal and not (terminal == "SELF" and self._is_third_person(position)):
                token = Token(terminal, self._speaker)
                token.value = self._reader.people if terminal in ("US", "WE") else self._speaker
                yield length, token
        if re.fullmatch("[0-9]+", word := self._folded[position]):
            if len(word) > 10 or int(word) > MAX_INTEGER:
                if (word,) in self._reader.names:
                    return
                raise PuzzleError(
                    gettext("{word} does not fit in 32 bits. Use a number of people.", word=quoted(word))
                )
            yield 1, Token("NUMBER", int(word))

    def _is_third_person(self, position: int) -> bool:
        ends_a_counted_list = "of" in self._folded[:position] and self._folded[position - 1] in ("and", ",")
        following = "".join(self._folded[position + 1 : position + 2])
        return following in _THIRD_PERSON and not ends_a_counted_list

    def check_readings(self) -> None:
        pairs = list(zip(self._words, [*self._folded[1:], ""], strict=True))
        has_namesake = ("I",) in self._reader.names and self._speaker != "I"
        if has_namesake and any(word == "I" and after not in ("am", *_THIRD_PERSON) for word, after in pairs):
            warn(
                gettext(
                    '{place}: "I" is read as the person called I. For the speaker, write "me" or their name.',
                    place=self._place,
                )
            )
        for words, commas in self._clauses():
            if "would" in words and any(at > words.index("would") for at in commas):
                raise PuzzleError(
                    gettext(
                        '{place}, but "would say" may end at the comma, or cover the rest of the sentence.'
                        " Put brackets around the part that it covers, with its speaker.",
                        place=self._place,
                    )
                )
            if any(words[at + 1] == "and" for at in commas) and "or" in words:
                raise PuzzleError(
                    gettext(
                        '{place}, but "and" may bind before "or", or the comma may part them first.'
                        " Put brackets around the parts that go together.",
                        place=self._place,
                    )
                )

    def _clauses(self) -> Iterator[tuple[list[str], list[int]]]:
        """The words inside each pair of brackets, with the places of the commas before "and" or "or"."""
        open_clauses: list[tuple[list[str], list[int]]] = [([], [])]
        for at, (word, after) in enumerate(pairwise([*self._folded, ")", ""])):
            words, commas = open_clauses[-1]
            # After a name, it is the last comma of a list.
            if word == "," and after in ("and", "or") and not self._ends_a_name(at):
                commas.append(len(words))
            words.append(word)
            if word == "(":
                open_clauses.append(([], []))
            elif word == ")":
                yield open_clauses.pop() if len(open_clauses) > 1 else open_clauses[0]

    def _ends_a_name(self, end: int) -> bool:
        spans = (tuple(self._words[max(0, end - length) : end]) for length in self._reader.name_lengths)
        return self._folded[end - 1] in ("i", "me") or any(each in self._reader.names for each in spans)

    def _usual_mend(self, position: int, terminals: set[str]) -> str | None:
        word = self._folded[position]
        if terminals == {"$END"}:
            return gettext(
                'A full stop ends it. Give sentences as a list, ["...", "..."], or join them with "and".'
            )
        if (
            "EXACTLY" in terminals
            and ((word,) in _NUMBERS or word.isdecimal())
            and "of" in self._folded[position:]
        ):
            return gettext('Put "exactly", "at least" or "at most" before the number.')
        return ADVICE[word]() if word in ADVICE else None

    def _stuck(self, position: int, state: InteractiveParser) -> PuzzleError:
        terminals = state.accepts()
        words = [phrases[0] for terminal, phrases in PHRASES.items() if terminal in terminals]
        words = ["I" if word == "i" else word for word in words]
        classes = {"NAME": gettext("a person's name"), "NUMBER": gettext("a number")}
        wanted = [each for terminal, each in classes.items() if terminal in terminals]
        advice = gettext(
            "Next could come {choices}.", choices=listing([*wanted, *map(quoted, words)], "or", most=14)
        )
        if position == len(self._words):
            return PuzzleError(gettext("the sentence stops too soon. {advice}", advice=advice))
        word = self._words[position]
        if mend := self._usual_mend(position, terminals):
            return PuzzleError(
                gettext("{word} is not understood there. {mend}", word=quoted(word), mend=mend)
            )
        known = [phrase for terminal in terminals for phrase in PHRASES.get(terminal, ())]
        if "NUMBER" in terminals:
            known += _SMALL.split()
        if "NAME" in terminals:
            known += self._reader.people
        for length in (1, 2, 3, 4):
            attempt = " ".join(self._words[position : position + length])
            match = nearest(attempt, known, 0.66)
            # Only a spelling is corrected. Dropping a word could change the meaning.
            is_shorter = match and set(match.lower().split()) < set(attempt.lower().split())
            if match and match not in (attempt, "i") and not is_shorter:
                return PuzzleError(
                    gettext(
                        "{attempt} is not understood there. Did you mean {match}?",
                        attempt=quoted(attempt),
                        match=quoted(match),
                    )
                )
        if "NAME" in terminals:
            advice = joined(
                advice, gettext("The people are {people}.", people=listing(map(quoted, self._reader.people)))
            )
        return PuzzleError(
            gettext("{word} is not understood there. {advice}", word=quoted(word), advice=advice)
        )
