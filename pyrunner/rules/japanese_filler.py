"""The words that a Japanese sentence can have around its names, without changing what it says of them."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from pyrunner.language.japanese import HONORIFICS, NEGATION, NUMERAL, verb_forms


class JapaneseFiller:
    def __init__(self, words: Collection[str]) -> None:
        self._words = sorted((each for each in words if not each.isascii()), key=len, reverse=True)

    def _verbs(self, is_negative: bool) -> list[str]:
        positive = (each for each in self._words if not NEGATION.search(each))
        return list(filter(None, (verb_forms(each, is_negative) for each in positive)))

    @cached_property
    def _run(self) -> re.Pattern[str]:
        words = [*self._verbs(False), *map(re.escape, self._words), "[の「」]"]
        return re.compile(f"(?:{'|'.join(words)})*")

    def surrounds(self, before: str, after: str) -> bool:
        """A negation is never filler. Straight after a name there may be さん, or the い of 赤い."""
        after = re.sub(f"^(?:{'|'.join(HONORIFICS)}|色?い(?=[^ぁ-ん]))", "", after)
        return all(self._run.fullmatch(each) and not NEGATION.search(each) for each in (before, after))

    def cores(self, text: str, names: Collection[str]) -> Iterator[tuple[str, str]]:
        """Each name or numeral that has only filler around it, the longest first, with what follows it."""
        found = sorted((each for each in names if each and each in text), key=len, reverse=True)
        for core in (*found, *re.findall(NUMERAL, text)):
            before, _, after = text.partition(core)
            if self.surrounds(before, after):
                yield core, after

    def without_verb(self, text: str) -> str | None:
        """A verb that is filler only says yes or no: 犬を飼っていない is as much as 犬ではありません."""
        for is_negative, copula in ((True, "ではありません"), (False, "です")):
            verbs = "|".join(self._verbs(is_negative))
            if verbs and (found := re.search(f"[をにがでへと]?([はも]?)、?(?:{verbs})[.。]?$", text)):
                return text[: found.start()] + (
                    "でもありません" if is_negative and found[1] == "も" else copula
                )
        return None
