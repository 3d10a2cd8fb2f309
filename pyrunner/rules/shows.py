"""The #show statements of a rule file, read from its text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pyrunner.language.patterns import regex
from pyrunner.rules.program import Signature
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source

OTHER_TERMS: Signature = ("", 0)
"""Stands for shown terms that have no name, such as numbers and tuples."""

_SHOW = regex(r"#show\b((?>(?:[^.]|\.\.)*))\.")
_PREDICATE = regex(r"\s*(-?)\s*(_*[a-z][\w']*)\s*/\s*([0-9]{1,9})\s*")
_NAMED = regex(r"\s*(-?)\s*(_*[a-z][\w']*)\s*(?:\((.*)\))?\s*", re.DOTALL)


class Show(NamedTuple):
    signature: Signature | None
    """None for a bare `#show.`"""
    is_term: bool
    code: str
    start: int
    end: int


def shows_in(source: Source) -> list[Show]:
    shows = []
    for found in _SHOW.finditer(scan(source).masked):
        signature: Signature | None = None
        if predicate := _PREDICATE.fullmatch(found[1]):
            signature = predicate[1] + predicate[2], int(predicate[3])
        elif named := _NAMED.fullmatch(found[1].partition(":")[0]):
            signature = named[1] + named[2], _arity(named[3] or "")
        elif found[1].strip():
            signature = OTHER_TERMS
        is_term = bool(signature and not predicate)
        shows.append(Show(signature, is_term, scan(source).code[slice(*found.span())], *found.span()))
    return shows


def _arity(arguments: str) -> int:
    depth, count = 0, int(bool(arguments.strip()))
    for mark in re.findall("[(),;]", arguments):
        depth += {"(": 1, ")": -1}.get(mark, 0)
        if depth == 0 and mark == ";":
            break
        count += depth == 0 and mark == ","
    return count


def blanked(source: Source, spans: Iterable[tuple[int, int]]) -> Source:
    """Everything else keeps its line and column."""
    text = source.text
    for start, end in spans:
        text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return source._replace(text=text)


def without_shows(source: Source) -> Source:
    return blanked(source, ((each.start, each.end) for each in shows_in(source)))
