"""A first pass over rule text, for what clingo would crash on, misread, or act on while parsing.

clingo is given the text with its comments and #include directives blanked out,
so it cannot see code where this pass saw a comment.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pyrunner.errors import RulesError
from pyrunner.language.characters import is_wide, shortened
from pyrunner.language.messages import gettext, numeral
from pyrunner.language.patterns import regex
from pyrunner.rules.source import Source
from pyrunner.rules.terms import MAX_INTEGER, STRING

MAX_DEPTH = 1000
LAST_STEP = "istep"
"""With `#include <incmode>`, the constant that holds the number of the last step."""
QUERY = f"query({LAST_STEP})."
"""What stands for that `#include`. All that it adds to a program is that `query` holds of the last step."""

_OPENER = regex(r'"|%\*|%|#!')
_IN_BLOCK_COMMENT = regex(r"%\*|\*%|%[^\n]*")
_FOREIGN = regex(r"[^\t\n\x20-\x7e]")
_INTEGER = regex(r"(?<![\w'])(?:0x[0-9A-Fa-f]{8,}|0o[0-7]{11,}|0b[01]{32,}|[0-9]{10,})")
_NEGATION = regex(r"(?:\A|[^\w')\s|]|\bnot)\s*-\s*\Z")
_INCLUDE = regex(r'#include\s*(?:("_*")|<\s*(\w+)\s*>)?(\s*\.)?')
_NOT_BRACKETS = bytes(set(range(256)) - set(b"()"))
_PART = regex(r"#program\s+([\w']+)[^.]*\.")


class Include(NamedTuple):
    path: str
    start: int
    end: int
    part: str


class Scan(NamedTuple):
    """`code` and `masked` keep every character at its offset in the source."""

    code: str
    masked: str
    """The code with the inside of each string replaced by underscores."""
    labels: tuple[tuple[int, int], ...]
    includes: tuple[Include, ...]
    is_incremental: bool = False


@lru_cache(maxsize=32)
def scan(source: Source) -> Scan:
    code, masked, labels = _blank_comments(source)
    _refuse_hazards(source, masked)
    original, includes, has_incmode = masked, [], False
    for found in list(_INCLUDE.finditer(masked)):
        stand_in = _blanked(code[found.start() : found.end()])
        if found[2] == "incmode" and found[3]:
            has_incmode = True
            stand_in = _query(source, found, stand_in)
        else:
            includes.append(include := _read_include(source, original, found))
            if include.part:  # clingo goes back to the base part after an included file.
                stand_in = _back_to_base(source, include, stand_in)
        code = code[: found.start()] + stand_in + code[found.end() :]
        masked = masked[: found.start()] + stand_in + masked[found.end() :]
    return Scan(code, masked, labels, tuple(includes), has_incmode)


def without_comments(source: Source) -> str:
    """Its labels stay, and each line keeps its number."""
    code, _, labels = _blank_comments(source)
    for start, end in labels:
        code = code[:start] + source.text[start:end] + code[end:]
    return "\n".join(map(str.rstrip, code.split("\n")))


def _query(source: Source, include: re.Match[str], blank: str) -> str:
    if "\n" in blank:
        cause = gettext("this #include is broken over lines.")
        raise source.error(*include.span(), cause, gettext("Write it on one line, as #include <incmode>."))
    return QUERY.ljust(len(blank))


def _back_to_base(source: Source, include: Include, blank: str) -> str:
    directive = "#program base."
    if len(blank.partition("\n")[0]) < len(directive):
        cause = gettext("this #include stands under a #program part other than base.")
        raise source.error(include.start, include.end, cause, gettext("Move it to the top of the file."))
    return directive + blank[len(directive) :]


def _blanked(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _blank_comments(source: Source) -> tuple[str, str, tuple[tuple[int, int], ...]]:
    text = source.text
    code: list[str] = []
    masked: list[str] = []
    labels = []
    position = 0
    while opener := _OPENER.search(text, position):
        start = opener.start()
        between = text[position:start]
        # Checked first, because the body of a script is not ASP and would be misreported.
        _refuse_script(source, between, position)
        if opener[0] == '"':
            if not (string := STRING.match(text, start)):
                _refuse_hazards(source, "".join(masked) + between)
                raise _bad_string(source, start)
            position = string.end()
            kept, mask = string[0], '"' + "_" * (len(string[0]) - 2) + '"'
        else:
            position = _block_comment_end(source, start) if opener[0] == "%*" else _line_end(text, start)
            kept = mask = _blanked(text[start:position])
            if text.startswith("%@", start):
                labels.append((start, position))
        code += between, kept
        masked += between, mask
    rest = text[position:]
    _refuse_script(source, rest, position)
    return "".join(code) + rest, "".join(masked) + rest, tuple(labels)


def _line_end(text: str, start: int) -> int:
    return len(text) if (end := text.find("\n", start)) < 0 else end


def _block_comment_end(source: Source, start: int) -> int:
    depth = 0
    for mark in _IN_BLOCK_COMMENT.finditer(source.text, start):
        depth += {"%*": 1, "*%": -1}.get(mark[0], 0)
        if depth == 0:
            return mark.end()
    mend = gettext(
        "End it with *% on a line with no other % before it. For a one-line comment, put a space after the %."
    )
    raise source.error(start, start + 2, gettext("this block comment never ends."), mend)


def _refuse_script(source: Source, code: str, offset: int) -> None:
    if (found := code.find("#script")) >= 0:
        cause = gettext("#script is refused, because a rule file must not be able to run programs.")
        raise source.error(
            offset + found, offset + found + 7, cause, gettext("State it in ASP, or supply it as facts.")
        )


def _bad_string(source: Source, start: int) -> RulesError:
    line = source.text[start : _line_end(source.text, start)]
    if escape := re.match(r'"(?>(?:[^\\"\0]|\\["\\n])*)(\\.|\0)', line):
        mend = gettext(
            'The only escapes in a string are \\", \\\\ and \\n. In a path, use / for a backslash.'
        )
        return source.error(
            start + escape.start(1), start + escape.end(1), gettext("a string cannot hold this."), mend
        )
    return source.error(
        start,
        start + len(line),
        gettext("this string never ends."),
        gettext('Close it with a straight " on the same line.'),
    )


def _refuse_hazards(source: Source, masked: str) -> None:
    if foreign := _FOREIGN.search(masked):
        raise _foreign_character(source, foreign.start())
    if header := re.match(r"\s*(asp) +[0-9]", masked):
        cause = gettext("this is an already ground program (aspif), not rules.")
        raise source.error(*header.span(1), cause, gettext("Use the .lp file that it was made from."))
    for integer in _INTEGER.finditer(masked):
        digits = integer[0]
        is_negative = bool(_NEGATION.search(masked, max(0, integer.start() - 80), integer.start()))
        if len(digits) > 40 or int(digits, 10 if digits.isdigit() else 0) > MAX_INTEGER + is_negative:
            cause = gettext(
                "{digits} does not fit in 32 bits, and clingo would silently use another number.",
                digits=shortened(digits),
            )
            raise source.error(
                *integer.span(),
                cause,
                gettext("Keep integers within {most}, with a larger unit.", most=numeral(MAX_INTEGER)),
            )
    _refuse_depth(source, masked)


def _refuse_depth(source: Source, masked: str) -> None:
    # Nearly all brackets close at once, and a large file of facts has too many to look at one by one.
    brackets = masked.encode().translate(None, _NOT_BRACKETS)
    if brackets.replace(b"()", b"").replace(b"()", b"").count(b"(") + 2 <= MAX_DEPTH:
        return
    depth = 0
    for bracket in re.finditer(r"[()]", masked):
        depth = depth + 1 if bracket[0] == "(" else max(0, depth - 1)
        if depth > MAX_DEPTH:
            cause = gettext("brackets are nested over {max_depth} deep here.", max_depth=numeral(MAX_DEPTH))
            raise source.error(
                *bracket.span(), cause, gettext("Close them, or split the term into several facts.")
            )


def _foreign_character(source: Source, offset: int) -> RulesError:
    character = source.text[offset]
    plain = {
        "。": ".",
        "、": ",",
        "−": "-",
        "–": "-",
        "—": "-",
        "≠": "!=",
        "≤": "<=",
        "≥": ">=",
        "←": ":-",
    }.get(character, unicodedata.normalize("NFKC", character))
    name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
    end = offset + 1
    if character == "\u3000":
        cause, mend = (
            gettext("this is a full-width space, which clingo cannot read."),
            gettext("Type an ordinary space."),
        )
    elif character in "“”‘’„«»「」":
        cause = gettext("{character} is a smart quote, which clingo cannot read.", character=character)
        mend = gettext(
            'Type straight double quotes, "like these". A word processor curls them; a text editor does not.'
        )
    elif character.isspace() or not character.isprintable():
        cause, mend = (
            gettext("there is an invisible character here ({name}).", name=name),
            gettext("Delete it, or type an ordinary space."),
        )
    elif plain.isascii():
        cause, mend = (
            gettext("{character} is a full-width character, which clingo cannot read.", character=character)
            if is_wide(character)
            else gettext(
                "{character} is a typographic character, which clingo cannot read.", character=character
            ),
            gettext("Type {plain} instead.", plain=plain),
        )
    else:
        offset -= len(re.split(r"\W", source.text[max(0, offset - 40) : offset])[-1])
        word = re.compile(r"\w+|.").match(source.text, offset)
        end = word.end() if word else end
        cause = gettext("outside strings and comments, clingo reads only ASCII.")
        mend = gettext(
            'Put a name in double quotes, as in "{text}". Name predicates in ASCII.',
            text=shortened(source.text[offset:end]),
        )
    return source.error(offset, end, cause, mend)


def _read_include(source: Source, masked: str, found: re.Match[str]) -> Include:
    if found[2]:
        cause = gettext(
            "#include <{found}> is not one that clingo knows, or lacks its full stop.", found=found[2]
        )
        raise source.error(*found.span(), cause, gettext('Write #include <incmode>. or #include "other.lp".'))
    if not (found[1] and found[3]):
        raise source.error(
            *found.span(),
            gettext("this #include is incomplete."),
            gettext('Write it as #include "other.lp".'),
        )
    spelt = source.text[found.start(1) + 1 : found.end(1) - 1]
    path = re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], spelt)
    parts = list(_PART.finditer(masked, 0, found.start()))
    part = source.part
    if parts:
        part = "" if parts[-1][1] == "base" else " ".join(parts[-1][0].split())
    if "#include" in masked[parts[-1].end() if parts else 0 : found.start()]:
        part = ""
    return Include(path, found.start(), found.end(), part)


def has_constant(sources: Iterable[Source], name: str) -> bool:
    return any(re.search(rf"(?<![\w']){name}(?![\w'(])", scan(source).masked) for source in sources)


def is_incremental(sources: Iterable[Source]) -> bool:
    return any(scan(source).is_incremental for source in sources if "incmode" in source.text)


def declared_constants(sources: Iterable[Source]) -> set[str]:
    return {name for source in sources for name in re.findall(r"#const\s+([\w']+)", scan(source).masked)}


def words_in(sources: Iterable[Source]) -> frozenset[str]:
    """Every word of their code, outside strings and comments."""
    return frozenset(word for source in sources for word in re.findall(r"[\w']+", scan(source).masked))


def has_only_facts(sources: Iterable[Source]) -> bool:
    """Whether there is no rule, choice or #show among them."""
    rule = re.compile(r"[:{|]|#show|#external|(?:\A|\.)\s*-?\w+\s*(?:\([^().]*\)\s*)?[;,]")
    return not any(rule.search(scan(source).masked) for source in sources)
