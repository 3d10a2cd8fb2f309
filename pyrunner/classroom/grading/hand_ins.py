"""Who handed in what: the students in some files, folders and zips."""

import os
import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pyrunner.classroom.grading.archives import Unpacker
from pyrunner.classroom.grading.entries import Entry, is_archive, is_clutter, is_rules, stem_of
from pyrunner.classroom.grading.platform_names import RESUBMITTED, Owner, platform_names
from pyrunner.classroom.grading.students import Share, shares_of
from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text, check_readable, read_text
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import gettext
from pyrunner.rules.asp_folder import library_file
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader


@dataclass
class HandIn:
    student: str
    place: str
    """Where their work is, for messages."""
    id: str = ""
    files: dict[str, Entry] = field(default_factory=dict)
    """By the paths that an #include would give."""
    beside: Callable[[str], Entry | None] = lambda _: None
    """For a file that was named by itself, any others that it may include."""
    is_named: bool = False
    """Whether its file was named by itself, and so holds rules whatever it is called."""

    @property
    def rule_files(self) -> list[str]:
        return [path for path in self.files if self.is_named or is_rules(path)]

    def sources(self, *mains: str) -> tuple[Source, ...]:
        """Files, and those that they include. There is no way to name one that is not the student's own."""
        read: dict[str, Source] = {}
        waiting = [(main, self.files[main], "") for main in mains]
        while waiting:
            path, entry, part = waiting.pop(0)
            if path in read or not entry.read:
                continue
            read[path] = source = Source(entry.name, entry.read(), part=part)
            for include in scan(source).includes:
                wanted = self._as_handed_in(posixpath.join(posixpath.dirname(path), include.path))
                found = self.files.get(wanted) or self.beside(wanted)
                if not found and (shipped := library_file(include.path)):
                    read |= {each.name: each for each in SourceReader().read([shipped])}
                    continue
                if not found:
                    cause = gettext(
                        "{path} is not among your own files, so it cannot be included.",
                        path=quoted(include.path),
                    )
                    mend = gettext("Copy its rules into this file.")
                    if not (self.is_named or self.id) and "/" in wanted:
                        mend = joined(
                            mend,
                            gettext(
                                "To check your own work, name this file, and not the folder that it is in."
                            ),
                        )
                    raise source.error(include.start, include.end, cause, mend)
                waiting.append((wanted, found, include.part))
        return tuple(read.values())

    def _as_handed_in(self, path: str) -> str:
        """Windows and macOS ignore case, and Canvas turns a.lp into a-1.lp when it is handed in again."""
        path = posixpath.normpath(path.replace("\\", "/"))
        stem, suffix = map(re.escape, posixpath.splitext(path))
        spelling = re.compile(stem + (f"({RESUBMITTED})?" if self.id else "") + suffix, re.IGNORECASE)
        alike = sorted(filter(spelling.fullmatch, self.files), key=lambda each: (len(each), each))
        return path if path in self.files or not alike else alike[-1]


def hand_ins(
    submissions: Sequence[File], teachers: Collection[File], is_one_student: bool, known_ids: Collection[str]
) -> list[HandIn]:
    """`teachers` are the reference and the tests, which are nobody's work. `known_ids` are a roster's."""
    private = {_real(each) for each in teachers if not isinstance(each, Text)}
    named = {_real(each) for each in submissions if not isinstance(each, Text)}
    on_platform = platform_names(
        (Path(each).name for each in submissions if not isinstance(each, Text)), known_ids
    )
    found: list[HandIn] = []
    for each in dict.fromkeys(each if isinstance(each, Text) else Path(each) for each in submissions):
        if isinstance(each, Text):
            entry = Entry((), each.name, partial(read_text, each))
            found.append(HandIn(stem_of(each.name), each.name, files={each.name: entry}, is_named=True))
        elif not os.path.lexists(each):
            check_readable(each)
        elif each.is_dir() or is_archive(each.name):
            entries, place = list(_entries(each, private)), each.as_posix()
            name = platform_names([each.name], known_ids).get(each.name)
            if is_one_student or (name and name.owner.is_certain):
                owner = name.owner if name else Owner(stem_of(_real(each).name), "")
                files = {"/".join(entry.parts): entry for entry in entries if entry.read}
                found.append(HandIn(owner.name, place, owner.id, files))
            else:
                found += (_of_share(share, place) for share in shares_of(entries, place, known_ids))
        else:
            name = on_platform.get(each.name) or platform_names([each.parent.name]).get(each.parent.name)
            owner = name.owner if name else Owner(stem_of(each.name), "")
            found.append(_by_itself(each, owner, private | named))
    _tell_namesakes_apart(found)
    return found


def _of_share(share: Share, download: str) -> HandIn:
    place = next((each.name for each in share.files.values()), f"{download}/{share.owner.name}")
    return HandIn(share.owner.name, place, share.owner.id, share.files)


def _real(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.realpath(path))


def _by_itself(file: Path, owner: Owner, others: Collection[Path]) -> HandIn:
    def beside(path: str) -> Entry | None:
        real = _real(wanted := file.parent / path.replace("\0", ""))
        is_own = real.is_relative_to(_real(file.parent)) and real not in others and real.is_file()
        return Entry((), wanted.as_posix(), partial(read_text, wanted)) if is_own else None

    entry = Entry((), file.as_posix(), partial(_read_own, file))
    return HandIn(owner.name, file.as_posix(), owner.id, {file.name: entry}, beside, is_named=True)


def _read_own(file: Path) -> str:
    if file.is_symlink():
        raise PuzzleError(
            gettext("{file} is a link to another file. Hand in the file itself.", file=file.as_posix())
        )
    return read_text(file)


def _entries(top: Path, private: Collection[Path]) -> Iterator[Entry]:
    unpacker = Unpacker()
    if not top.is_dir():
        yield from unpacker.entries(top, top.as_posix())
    for root, folders, names in os.walk(top):
        folders[:] = [
            each for each in folders if not is_clutter(each) and _real(Path(root, each)) not in private
        ]
        for path in (Path(root, each) for each in (*folders, *names)):
            parts = tuple(unicodedata.normalize("NFC", each) for each in path.relative_to(top).parts)
            entry = Entry(parts, path.as_posix(), None if path.name in folders else partial(_read_own, path))
            if is_clutter(path.name) or (_real(path) in private and not path.is_symlink()):
                continue
            yield from (
                unpacker.inner_entries(path, entry) if is_archive(path.name) and path.is_file() else [entry]
            )


def _tell_namesakes_apart(found: Sequence[HandIn]) -> None:
    counts = Counter(each.student for each in found)
    for each in found:
        if counts[each.student] > 1 and not each.id and each.files:
            each.student = stem_of(next(iter(each.files.values())).name)
