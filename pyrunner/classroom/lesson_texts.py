"""A lesson's files in another language. A reading goes by paragraphs, and an exercise by comments."""

import re
from collections.abc import Callable

from pyrunner.language.patterns import regex
from pyrunner.language.voice import translated

# A fenced block may have empty lines in it.
_PARAGRAPH = regex(r"(?ms)^```.*?^```$|^[^\n]*\S[^\n]*(?:\n[^\n]*\S[^\n]*)*")
_COMMENT = regex(r"(?m)(?<=^% )\S.*|(?<=^%@ )([\w-]+: )(.*)")


def in_language(file: str, text: str, translate: Callable[[str], str] = translated) -> str:
    if file.endswith(".lp"):
        return _COMMENT.sub(lambda found: (found[1] or "") + translate(found[2] or found[0]), text)

    def paragraph(found: re.Match[str]) -> str:
        """Where its lines are broken is no part of a paragraph of prose."""
        key = (
            found[0]
            if re.match(r"[-|` ]|\d\.", found[0]) and not re.match("`[^`]", found[0])
            else " ".join(found[0].split())
        )
        return found[0] if translate(key) == key else translate(key)

    return _PARAGRAPH.sub(paragraph, text)
