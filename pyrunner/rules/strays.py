"""A misspelt predicate inside play, keep or offer, where lint sees only a term."""

import re
from collections.abc import Collection, Iterable

from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import nearest
from pyrunner.rules.scan import scan, words_in
from pyrunner.rules.source import Source


def refuse_strays(
    wrappers: str, own: Iterable[Source], readers: Iterable[Source], also: Collection[str] = ()
) -> None:
    """`wrappers` is a pattern for their names. What they wrap must be in the `readers`, or in `also`."""
    known = {*also, *(word for word in words_in(readers) if word[0].islower())}
    for source in own:
        for found in re.finditer(rf"(?<![\w'])(?:{wrappers})\(\s*([a-z][\w']*)\(", scan(source).masked):
            if found[1] not in known:
                match = nearest(found[1], known)
                mend = gettext("Did you mean {match}?", match=match) if match else gettext("Check the name.")
                raise source.error(
                    *found.span(1),
                    gettext("the rules have no predicate called {found}.", found=found[1]),
                    mend,
                )
