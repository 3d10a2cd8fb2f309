"""The rule files that come with pyrunner."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pyrunner.language.characters import digest

_PACKAGE = Path(__file__).resolve().parents[1]
HASHES = _PACKAGE / "released.sha256"


def rules_folder() -> Path:
    """A wheel holds the rules inside the package; a checkout holds them beside it."""
    inside = _PACKAGE / "asp"
    return inside if inside.is_dir() else _PACKAGE.parent / "asp"


def addon(name: str) -> Path:
    return rules_folder() / "addons" / name


@cache
def _released() -> dict[str, str]:
    return dict(line.split("  ") for line in HASHES.read_text(encoding="utf-8").splitlines())


def released_as(text: str) -> str | None:
    """Which released rule file has just this text. People edit asp/ in place, so a path proves nothing."""
    return _released().get(digest(text))


class ReleasedRule(NamedTuple):
    file: str
    name: str
    number: str
    """Tells apart the constraints that share a name."""


def released_rule(meaning: str) -> ReleasedRule | None:
    """Which released constraint has just this label and code."""
    record = _released().get(digest(f"rule {meaning}"))
    return ReleasedRule(*record.split("#")) if record else None


def released_rules(files: Collection[str]) -> set[ReleasedRule]:
    records = (record.split("#") for record in _released().values() if "#" in record)
    return {ReleasedRule(*parts) for parts in records if parts[0] in files}


def is_released_sentence(sentence: str) -> bool:
    return released_home([sentence]) is not None


def released_home(sentences: Iterable[str]) -> str | None:
    """The released rule file that most of these sentences, or this story, were written for."""
    records = (_released().get(digest(f"sentence {each}")) for each in sentences)
    homes = [each.removeprefix("a sentence of ") for each in records if each]
    return max(homes, key=homes.count, default=None)
