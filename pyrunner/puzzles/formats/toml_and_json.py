"""TOML and JSON text, parsed as people type it."""

import re
import unicodedata
from typing import Any

from pyrunner.errors import PuzzleError
from pyrunner.language.messages import gettext, numeral
from pyrunner.limits import current_budget
from pyrunner.puzzles.formats.tables import refuse_repeats
from pyrunner.rules.source import Source
from pyrunner.rules.terms import MAX_INTEGER
from pyrunner.runner.calls import call
from pyrunner.runner.job import job

_STRING_OR_COMMENT = (
    r'''"""(?:[^\\]|\\[\s\S])*?"""|\'\'\'[\s\S]*?\'\'\'|'''  # Strings of several lines.
    r""""(?>(?:[^"\\\n]|\\.)*)"|'[^'\n]*'|#.*"""
)


_PARSED_AT_ONCE = 1_000_000


def parse_document(text: str, name: str, is_json: bool) -> Any:
    """A parser cannot be stopped halfway, so a large text is a task for the runner."""
    if len(text) > _PARSED_AT_ONCE and (budget := current_budget.get()):
        return call(budget.limits, _parse_as_a_task, text, name, is_json)
    return _parse_leniently(text, name, is_json)


def _parse_as_a_task(text: str, name: str, is_json: bool) -> Any:
    job.phase("reading the puzzle")
    return _parse_leniently(text, name, is_json)


def _parse_leniently(text: str, name: str, is_json: bool) -> Any:
    if is_json and not text.strip():
        raise PuzzleError(gettext("{name} is empty. Write the puzzle in it, and save it.", name=name))
    try:
        try:
            return _parse(text, name, is_json)
        except ValueError:
            return _parse(_narrowed(text), name, is_json)
    except RecursionError:
        raise PuzzleError(
            gettext("{name}: its brackets are nested too deeply. Remove the extra ones.", name=name)
        ) from None
    except ValueError as error:
        raise _syntax_error(error, text, name, is_json) from None


def _parse(text: str, name: str, is_json: bool) -> Any:
    if not is_json:
        import tomllib

        # tomllib takes quadratic time and memory over the parts of a dotted key.
        if text.count(".") > 200 and re.search(r"(?m)^[ \t\[]*(?:[\w\"' -]++\.){200}", text):
            raise RecursionError
        return tomllib.loads(text)
    import json

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(table := dict(pairs)) < len(pairs):
            refuse_repeats((key for key, _ in pairs), name)
        return table

    return json.loads(text, object_pairs_hook=unique)


def _narrowed(text: str) -> str:
    """Full-width digits, spaces and punctuation outside strings, as a Japanese keyboard leaves them."""
    return re.sub(
        f"{_STRING_OR_COMMENT}|([\u3000\u00a0\uff01-\uff5e])",
        lambda found: unicodedata.normalize("NFKC", found[1]) if found[1] else found[0],
        text,
    )


def _syntax_error(error: ValueError, text: str, name: str, is_json: bool) -> PuzzleError:
    language = "JSON" if is_json else "TOML"
    cause = re.split(r" \(at |: line \d", str(error))[0]
    if "integer string conversion" in cause:
        return PuzzleError(
            gettext(
                "{name}: a number has thousands of digits. Keep numbers within {most}.",
                name=name,
                most=numeral(MAX_INTEGER),
            )
        )
    offset = len(text.rstrip())
    if place := re.search(r"line (\d+),? column (\d+)", str(error)):
        offset = sum(len(line) + 1 for line in text.split("\n")[: int(place[1]) - 1]) + int(place[2]) - 1
    character = text[offset : offset + 1]
    if fence := re.compile(r"```|~~~").match(text, offset):
        cause, mend = (
            gettext("it has a Markdown fence"),
            gettext("Delete the lines that start with {fence}.", fence=fence[0]),
        )
    elif character and character in "“”‘’":
        mend = gettext('Type straight quotes, "like these".')
    elif "overwrite" in cause or "twice" in cause or "Duplicate" in cause:
        mend = gettext("Give each key only once.")
    elif "\\" in text[max(0, offset - 3) : offset + 1]:
        mend = (
            gettext("Double each backslash, or in a path use /.")
            if is_json
            else gettext(
                "Text with a backslash takes single quotes: 'like this', or ''' around several lines."
            )
        )
    elif not character.isascii() or character.isalpha() or character == "?":
        mend = gettext('Put words, and keys that are not plain ASCII, in double quotes: "like this".')
    else:
        mend = gettext('Look for a missing or extra comma, quote or bracket. A range takes quotes: "3..6".')
    return PuzzleError(
        Source(name, text).describe(
            offset,
            offset + 1,
            gettext("this is not valid {language}: {cause}.", language=language, cause=cause),
            mend,
        )
    )
