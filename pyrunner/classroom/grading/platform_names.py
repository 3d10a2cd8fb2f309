"""The names that Moodle and Canvas give to the files of a download."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from pyrunner.language.patterns import regex

# A team's number is its group's, and the default group has none.
_MOODLE = regex(r"(.+?)(?:_([0-9]+))?_assignsubmission_[a-z]+(?:_(.*))?")
_CANVAS_REST = r"_(?:(?P<upload>[1-9][0-9]*)_(?P<file>.+)|(?:text|link)\.html)"
_CANVAS_ANONYMOUS = regex(rf"(?:LATE_)?(?P<id>anon_[A-Za-z0-9]{{5}}){_CANVAS_REST}")
_CANVAS = regex(rf"_(?:(?:LATE|late)_)?(?P<id>[1-9][0-9]*){_CANVAS_REST}")
_DATE_AND_TIME = regex(r"(20)?[0-9]{2}(0[1-9]|1[0-2])([0-2][0-9]|3[01]) [0-2][0-9]([0-5][0-9]){1,2}")

RESUBMITTED = r"-(?:[0-9]+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
"""What Canvas adds to a file's name when it is handed in again. From the ninth time, that is random."""


class Owner(NamedTuple):
    name: str
    id: str
    is_certain: bool = True
    """A name of Canvas's is only words and numbers, which anything else may have made too."""


class PlatformName(NamedTuple):
    owner: Owner
    file: str = ""
    """The file's own name."""
    upload: str = ""
    """Canvas's number for the file."""


def platform_names(names: Iterable[str], known_ids: Collection[str] = ()) -> dict[str, PlatformName]:
    """Those that a platform could have written, in one download."""
    found = {name: read for name in dict.fromkeys(names) if (read := _read(name, known_ids))}
    uploads = Counter(each.upload for each in found.values())
    owners: dict[str, set[Owner]] = defaultdict(set)
    for each in found.values():
        owners[each.owner.id].add(each.owner)
    # In Canvas, a number stands for one person or for one file.
    return {
        name: each
        for name, each in found.items()
        if each.owner.is_certain
        or (len(owners[each.owner.id]) == 1 and (not each.upload or uploads[each.upload] == 1))
    }


def _read(name: str, known_ids: Collection[str]) -> PlatformName | None:
    if found := _MOODLE.fullmatch(name):
        return PlatformName(Owner(found[1], found[2] or ""), found[3] or "")
    if found := _CANVAS_ANONYMOUS.fullmatch(name):
        return PlatformName(Owner(found["id"], found["id"]), found["file"] or "", found["upload"] or "")
    # The person's name and the file's may both hold underscores and numbers.
    readings = [
        PlatformName(
            Owner(name[:start] or found["id"], found["id"], found["id"] in known_ids),
            found["file"] or "",
            found["upload"] or "",
        )
        for start in range(len(name))
        if (found := _CANVAS.fullmatch(name, start)) and not re.search(r"_[0-9]+_", name[:start])
    ]
    likely = (
        each
        for each in readings
        if each.owner.id in known_ids or not _DATE_AND_TIME.fullmatch(f"{each.owner.id} {each.upload}")
    )
    return max(
        likely, key=lambda each: (each.owner.id in known_ids, not 0 < len(each.upload) < 3), default=None
    )
