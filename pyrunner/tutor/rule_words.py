"""Rule instances as a reason quotes them, and how long a text is."""

from collections.abc import Iterable

from pyrunner.language.characters import printable, width
from pyrunner.language.grammar import in_quotes, joined, with_full_stop
from pyrunner.language.voice import is_as_written
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.reasons import Reason
from pyrunner.tutor import phrases

MOST_WORDS = 60


def fits(*sentences: str, most: int = MOST_WORDS) -> bool:
    """Japanese has no spaces, and takes about as long to read as English of the same width."""
    text = " ".join(filter(None, sentences))
    return max(len(text.split()), width(text) // 6) <= most


def as_told(cited: Reason) -> Reason:
    return (is_as_written() and cited.as_written) or cited


def rule_sentence(reason: Reason) -> str:
    if (cited := as_told(reason)).quoted:
        return cited.quoted if cited.quoted.endswith(in_quotes("")[-1]) else with_full_stop(cited.quoted)
    if cited.is_worded:
        return with_full_stop(cited.text)
    return phrases.UNLABELLED(place=f"{printable(cited.file)}:{cited.line}", code=cited.text)


def rule_sentences(cited: Iterable[Reason]) -> str:
    return joined(*dict.fromkeys(map(rule_sentence, cited)))


def as_few(cited: Iterable[Reason]) -> str:
    """In as few sentences as the labels allow. Each must hold of every name in a list, as a limit does."""
    rules = list({each.text: each for each in map(as_told, cited)}.values())
    plain = [each.said for each in rules if each.said and not each.quoted]
    return joined(
        *(with_full_stop(clause(each)) for each in merged(plain, len(plain) + 1)),
        rule_sentences(each for each in rules if each.quoted or not each.said),
    )
