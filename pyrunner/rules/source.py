"""A file's text, and messages that point into it."""

from typing import NamedTuple

from pyrunner.errors import RulesError
from pyrunner.language.characters import printable, width


class Source(NamedTuple):
    """One rule file."""

    name: str
    text: str
    is_of_the_kind: bool = False
    """Whether it is a part of a kind's main rules or add-ons, and not something added to them."""
    part: str = ""
    """The `#program` directive in force where another file included this one."""

    def line_of(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def describe(self, start: int, end: int, cause: str, mend: str = "") -> str:
        """A message as a compiler would give it, with a caret under text[start:end]."""
        line_start = self.text.rfind("\n", 0, start) + 1
        line_end = len(self.text) if (found := self.text.find("\n", start)) < 0 else found
        shown_start, shown_end = max(line_start, start - 70), min(line_end, start + 70)

        def shown(begin: int, stop: int) -> str:
            return printable(self.text[begin:stop].replace("\t", "    "))

        before = ("..." if shown_start > line_start else "") + shown(shown_start, start)
        carets = "^" * max(1, width(shown(start, min(end, shown_end))))
        number = self.line_of(start)
        lines = [
            f"{printable(self.name)}:{number}:{start - line_start + 1}: {cause}",
            f"  {number} | {before}{shown(start, shown_end)}{'...' if shown_end < line_end else ''}",
            f"  {' ' * len(str(number))} | {' ' * width(before)}{carets}",
        ]
        return "\n".join([*lines, f"  {mend}"] if mend else lines)

    def error(self, start: int, end: int, cause: str, mend: str) -> RulesError:
        return RulesError(self.describe(start, end, cause, mend), self.name, self.line_of(start))
