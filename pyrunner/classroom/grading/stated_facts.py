"""The facts that a test states, as text."""

from collections.abc import Callable, Iterator

from pyrunner.classroom.grading.trial_puzzles import GradingTrial
from pyrunner.language.patterns import regex
from pyrunner.rules.program import Program
from pyrunner.rules.scan import scan
from pyrunner.rules.shows import blanked
from pyrunner.rules.source import Source

_FACT = regex(r"(?:\A|(?<=\.)(?<!\.\.))\s*+(?P<fact>(?P<name>[a-z]\w*+)\s*\((?:[^.:{}]|\.\.)*\)\s*\.)")


def facts_in(source: Source) -> Iterator[tuple[str, tuple[int, int]]]:
    """The name and the span of each."""
    return ((each["name"], each.span("fact")) for each in _FACT.finditer(scan(source).masked))


def _stating(trial: GradingTrial) -> list[Source]:
    return [
        Source("", trial.setting.facts),
        *(each for each in trial.setting.sources if not each.is_of_the_kind),
    ]


def stated_facts(trial: GradingTrial) -> dict[str, list[str]]:
    """By their names."""
    found: dict[str, list[str]] = {}
    for source in _stating(trial):
        for name, (start, end) in facts_in(source):
            found.setdefault(name, []).append(source.text[start:end])
    return found


def reference_without(trial: GradingTrial, is_dropped: Callable[[str], bool]) -> Program:
    """The reference, on the test without some of its facts."""

    def kept(source: Source) -> Source:
        spans = (span for _, span in facts_in(source) if is_dropped(source.text[slice(*span)]))
        return source if source.is_of_the_kind else blanked(source, spans)

    reference = trial.reference
    assert reference
    own, stating = reference.sources[: trial.own_files], reference.sources[trial.own_files :]
    return reference._replace(
        facts=kept(Source("", reference.facts)).text, sources=(*own, *map(kept, stating))
    )
