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

from pyrunner.api.grade.archives import Unpacker
from pyrunner.api.grade.entries import Entry, is_archive, is_clutter, is_rules
from pyrunner.base.errors import PuzzleError, warn
from pyrunner.base.files import File, Text, check_readable, read_text
from pyrunner.base.text import listing, natural_order, quoted
from pyrunner.program.scan import scan
from pyrunner.program.source import Source

# The student's name, the platform's number for them, and the file's own name.
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?")
_CANVAS = re.compile(r"([^_]*?)_(?:LATE_|late_)?(\d{3,})_(?:\d{3,}|text|link)(?:_(.*)|\.html)")


@dataclass
class HandIn:
    student: str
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
                if not (found := self.files.get(wanted) or self.beside(wanted)):
                    cause = f"{quoted(include.path)} is not among your own files, so it cannot be included."
                    mend = "Copy its rules into this file."
                    if not (self.is_named or self.id) and "/" in wanted:
                        mend += " To check your own work, name this file, and not the folder that it is in."
                    raise source.error(include.start, include.end, cause, mend)
                waiting.append((wanted, found, include.part))
        return tuple(read.values())

    def _as_handed_in(self, path: str) -> str:
        """Windows and macOS ignore case, and Canvas turns a.lp into a-1.lp when it is handed in again."""
        path = posixpath.normpath(path.replace("\\", "/"))
        stem, suffix = map(re.escape, posixpath.splitext(path))
        spelling = re.compile(stem + r"(-\d+)?" * bool(self.id) + suffix, re.IGNORECASE)
        alike = sorted(filter(spelling.fullmatch, self.files), key=natural_order)
        return path if path in self.files or not alike else alike[-1]


def hand_ins(submissions: Sequence[File], teachers: Collection[File], is_one_student: bool) -> list[HandIn]:
    """`teachers` are the reference and the tests, which are nobody's work."""
    private = {_real(each) for each in teachers if not isinstance(each, Text)}
    named = {_real(each) for each in submissions if not isinstance(each, Text)}
    found: list[HandIn] = []
    for each in dict.fromkeys(each if isinstance(each, Text) else Path(each) for each in submissions):
        if isinstance(each, Text):
            entry = Entry((), each.name, partial(read_text, each))
            found.append(HandIn(_stem(each.name), files={each.name: entry}, is_named=True))
        elif not os.path.lexists(each):
            check_readable(each)
        elif each.is_dir() or is_archive(each.name):
            entries = list(_entries(each, private))
            if is_one_student:
                files = {"/".join(entry.parts): entry for entry in entries if entry.read}
                found.append(HandIn(_stem(_real(each).name), files=files))
            else:
                found += _students(entries, each.as_posix(), is_zipped=not each.is_dir())
        else:
            found.append(_by_itself(each, private | named))
    _tell_namesakes_apart(found)
    return found


def _real(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.realpath(path))


def _stem(name: str) -> str:
    return re.sub(r"(?i)\.(lp|asp|lp\.txt|zip)$", "", name)


def _by_itself(file: Path, others: Collection[Path]) -> HandIn:
    def beside(path: str) -> Entry | None:
        real = _real(wanted := file.parent / path.replace("\0", ""))
        is_own = real.is_relative_to(_real(file.parent)) and real not in others and real.is_file()
        return Entry((), wanted.as_posix(), partial(read_text, wanted)) if is_own else None

    student, number, _ = (
        _on_platform(file.name) or _on_platform(file.parent.name) or (_stem(file.name), "", "")
    )
    entry = Entry((), file.as_posix(), partial(_read_own, file))
    return HandIn(student, number, {file.name: entry}, beside, is_named=True)


def _read_own(file: Path) -> str:
    if file.is_symlink():
        raise PuzzleError(f"{file.as_posix()} is a link to another file. Hand in the file itself.")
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


def _on_platform(name: str) -> tuple[str, str, str] | None:
    found = _MOODLE.fullmatch(name) or _CANVAS.fullmatch(name)
    return (found[1] or found[2], found[2], found[3] or "") if found else None


def _students(entries: list[Entry], place: str, is_zipped: bool) -> list[HandIn]:
    while _is_wrapped(entries, is_zipped):
        entries = [each._replace(parts=each.parts[1:]) for each in entries if each.parts[1:]]
    students: dict[object, HandIn] = {}
    strays = []
    for entry in sorted(entries, key=lambda each: natural_order("/".join(each.parts))):
        first, *rest = entry.parts
        if platform := _on_platform(first):
            hand_in = students.setdefault(platform[1], HandIn(*platform[:2]))
        elif rest or not entry.read or is_rules(first) or is_archive(first):
            hand_in = students.setdefault((first,), HandIn(_stem(first)))
        else:
            strays.append(first)
            continue
        if entry.read:
            path = "/".join(rest) or (platform and platform[2]) or first
            hand_in.files[first + "/" + path if path in hand_in.files else path] = entry
    if not students:
        raise PuzzleError(
            f"{place} holds no .lp file. Name the folder or the zip that holds the submissions."
        )
    if strays:
        names = listing(strays, most=6)
        warn(f"{place}: nobody is marked for {names}. Only a .lp file or a folder is a student.")
    return list(students.values())


def _is_wrapped(entries: list[Entry], is_zipped: bool) -> bool:
    """Whether all is in one folder that is the class, and not one student."""
    tops = {each.parts[0] for each in entries}
    if len(tops) != 1 or _on_platform(*tops):
        return False
    inner = [each for each in entries if each.parts[1:]]
    folders = {each.parts[1] for each in inner if each.parts[2:] or not each.read}
    files = [each for each in inner if not each.parts[2:] and is_rules(each.parts[1])]
    is_class = len(files) + len(folders) > 1 if is_zipped else len(folders) > 1 and not files
    return is_class or any(_on_platform(each.parts[1]) for each in inner)


def _tell_namesakes_apart(found: Sequence[HandIn]) -> None:
    counts = Counter(each.student for each in found)
    for each in found:
        if counts[each.student] > 1 and not each.id and each.files:
            each.student = _stem(next(iter(each.files.values())).name)
