"""The words that a Japanese sentence can have around its names, without changing what it says of them."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from pyrunner.language.japanese import COPULA, HONORIFICS, NEGATION, NOT_COPULA, NUMERAL, verb_forms
from pyrunner.language.patterns import regex

# "Likes the dog's owner" is about two people.
_DONE_TO_SOMEONE = regex("(?:人|主|子|ひと)[をがにと]")


class JapaneseFiller:
    def __init__(self, words: Collection[str]) -> None:
        known = sorted(
            (each for each in words if not (each.isascii() or NEGATION.search(each))), key=len, reverse=True
        )
        self._verbs = {
            is_negative: "|".join(filter(None, (verb_forms(each, is_negative) for each in known))) or "(?!)"
            for is_negative in (False, True)
        }
        self._nouns = "|".join(re.escape(each) for each in known if not verb_forms(each, False)) or "(?!)"

    @cached_property
    def _run(self) -> re.Pattern[str]:
        """Words stand only where they can in a phrase, so that no other word is made up of their pieces."""
        verb = f"(?:^|[をがにで])(?:{self._verbs[False]})(?=$|の$|{self._nouns})"
        return re.compile(f"(?:{verb}|[のが]?(?:{self._nouns})|[「」])*[のが]?")

    def surrounds(self, before: str, after: str) -> bool:
        """A negation is never filler. Straight after a name there may be さん, or the い of 赤い."""
        after = re.sub(f"^(?:{'|'.join(HONORIFICS)}|色?い(?=[^ぁ-ん]))", "", after)
        return all(
            self._run.fullmatch(each) and not (NEGATION.search(each) or _DONE_TO_SOMEONE.search(each))
            for each in (before, after)
        )

    def cores(self, text: str, names: Collection[str]) -> Iterator[tuple[str, str]]:
        """Each name or numeral that has only filler around it, the longest first, with what follows it."""
        found = sorted((each for each in names if each and each in text), key=len, reverse=True)
        for core in (*found, *re.findall(NUMERAL, text)):
            before, _, after = text.partition(core)
            if self.surrounds(before, after):
                yield core, after

    def without_verb(self, text: str) -> str | None:
        """A verb that is filler only says yes or no: 犬を飼っていない is as much as 犬ではありません."""
        for is_negative, ending, copula in (
            (True, NOT_COPULA, "ではありません"),
            (False, f"{COPULA}?", "です"),
        ):
            verb = f"(?:[をにがで]|(?<![ぁ-ん])|(?=[はも]))([はも]?)、?(?:{self._verbs[is_negative]})"
            if found := re.search(f"(?:{verb}|(も)(?:{self._nouns}){ending})[.。]?$", text):
                is_neither = is_negative and "も" in found.groups()
                return text[: found.start()] + ("でもありません" if is_neither else copula)
        return None
