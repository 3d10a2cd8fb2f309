"""Regular expressions that are compiled on first use. A command needs few of those that it imports."""

import re
from typing import cast


class _Deferred:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Call its own methods: the functions of `re` do not take it."""
    return cast(re.Pattern[str], _Deferred(pattern, flags))
