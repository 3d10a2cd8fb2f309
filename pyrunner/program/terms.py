"""Users' names as ASP terms, so that a name is always data."""

import re

from pyrunner.base.text import UNPRINTABLE, escaped

MAX_INTEGER = 2**31 - 1

CONSTANT = re.compile(r"(?!not\Z)[a-z][A-Za-z0-9_]*")
_NUMBER = re.compile(r"0|[1-9][0-9]{0,9}")
# ASP strings have no escape for control characters, so they are spelt out. A name that holds
# such a spelling has its backslash spelt out too, which keeps different names different.
_SPELT_OUT = re.compile(rf"{UNPRINTABLE.pattern}|\\(?=[xu][0-9a-f]{{2}})")


def term(name: str) -> str:
    if CONSTANT.fullmatch(name) or (_NUMBER.fullmatch(name) and int(name) <= MAX_INTEGER):
        return name
    return string(name)


def string(text: str) -> str:
    spelt = _SPELT_OUT.sub(lambda found: "\n" if found[0] == "\n" else escaped(found[0]), text)
    return '"' + spelt.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
