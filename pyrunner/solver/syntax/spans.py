"""A parsed file, and the places in it that clingo's nodes and messages point to."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from clingo.ast import AST

from pyrunner.language.patterns import regex
from pyrunner.rules.scan import Scan, scan
from pyrunner.rules.source import Source

_PLACE = regex(r"<string>:(\d+):(\d+)(?:-(?:(\d+):)?(\d+))?")


class ParsedFile:
    """clingo calls every text "<string>", so each file of a program gets its own range of line numbers."""

    def __init__(self, source: Source, first_line: int) -> None:
        self.source = source
        self.first_line = first_line
        self.scan: Scan = scan(source)
        self.statements: list[AST] = []

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.source.text)), len(self.source.text)]

    def offset(self, line: int, column: int) -> int:
        """The place in the text of one of clingo's positions, whose columns count bytes."""
        index = max(0, line - self.first_line)
        if index + 1 >= len(self._line_starts):
            return len(self.source.text)
        start, end = self._line_starts[index : index + 2]
        before = self.scan.code[start : min(end, start + column - 1)].encode()[: column - 1]
        return start + len(before.decode(errors="ignore"))

    def span(self, node: AST) -> "Span":
        begin, end = node.location
        return Span(self, self.offset(begin.line, begin.column), self.offset(end.line, end.column))

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset, hi=len(self._line_starts) - 1)


class Span(NamedTuple):
    file: ParsedFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.file.line_of(self.start)

    @property
    def text(self) -> str:
        """The code here, on one line."""
        return re.sub(r"\s*\n\s*", " ", self.file.scan.code[self.start : self.end])

    def describe(self, cause: str, mend: str = "") -> str:
        return self.file.source.describe(self.start, self.end, cause, mend)


def spans_in(message: str, files: list[ParsedFile]) -> list[Span]:
    """The places that one of clingo's messages names."""
    spans = []
    for place in _PLACE.finditer(message):
        line, column = int(place[1]), int(place[2])
        end_line, end_column = int(place[3] or line), int(place[4] or column + 1)
        if file := next((each for each in reversed(files) if each.first_line <= line), None):
            spans.append(Span(file, file.offset(line, column), file.offset(end_line, end_column)))
    return spans


class Note(NamedTuple):
    """A likely mistake, at its place."""

    span: Span
    cause: str
    mend: str
    missing: str = ""
    """The name, or the predicate with its arity, that nothing gives."""
    meant: str = ""
    """The predicate that the mend suggests."""
    is_endless: bool = False

    def __str__(self) -> str:
        return self.span.describe(self.cause, self.mend)

    @property
    def place(self) -> tuple[str, int]:
        return self.span.file.source.name, self.span.line
