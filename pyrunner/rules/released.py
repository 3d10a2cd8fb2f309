"""The rules as each release had them. People edit asp/ in place, and keep copies from earlier releases.

These texts are only ever compared with. A file goes by its path from asp/.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from pyrunner.rules.labels import labels_in
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source

Release = Mapping[str, str]

RECORDS = [Path(__file__).with_name("releases") / f"{number}.json" for number in (3, 2, 1)]
"""The newest first."""


@cache
def _read(record: Path) -> Release:
    import json

    return dict(json.loads(record.read_bytes()))


def releases() -> Iterator[Release]:
    return map(_read, RECORDS)


def is_released_text(text: str) -> bool:
    return any(text in release.values() for release in releases())


def released_sources(release: Release, files: Iterable[str]) -> tuple[Source, ...]:
    """Those of the files that it had, each followed by what it includes."""
    sources: list[Source] = []
    for name in filter(release.__contains__, files):
        source = Source(f"asp/{name}", release[name], is_of_the_kind=True)
        folder = posixpath.dirname(name)
        included = (posixpath.normpath(f"{folder}/{each.path}") for each in scan(source).includes)
        sources += source, *released_sources(release, included)
    return tuple(dict.fromkeys(sources))


def _wording(sentence: str) -> str:
    """Renaming a variable does not reword a sentence."""
    return re.sub(r"\{[^{}]*\}", "{}", sentence)


@cache
def _homes() -> dict[str, list[str]]:
    """For each label's sentence, the files that have had it."""
    homes: dict[str, list[str]] = {}
    for name, text in dict.fromkeys(each for release in releases() for each in release.items()):
        for label in labels_in(Source(name, text)) if name.endswith(".lp") else ():
            homes.setdefault(_wording(label.sentence), []).append(name)
    return homes


def is_released_sentence(sentence: str) -> bool:
    return _wording(sentence) in _homes()


def home_of_sentences(sentences: Iterable[str]) -> str | None:
    """The shipped kind's rules.lp that most of them were written for."""
    votes = Counter(name for each in sentences for name in dict.fromkeys(_homes().get(_wording(each), ())))
    return next((name for name, _ in votes.most_common() if name.endswith("/rules.lp")), None)


def home_of_story(story: str) -> str | None:
    """The shipped kind's rules.lp that it was written for."""
    import tomllib

    for name, text in (each for release in releases() for each in release.items()):
        if story and name.endswith("kind.toml") and tomllib.loads(text).get("story") == story:
            return name.replace("kind.toml", "rules.lp")
    return None
