"""Reading users' files, whatever they were saved with."""

import codecs
import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from pyrunner.errors import PuzzleError, warn
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean, nearest

MAX_BYTES = 50_000_000

_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_UNICODE = (*_MARKED, "ascii", "utf-8", "utf-16-le", "utf-16-be")
_LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}

takes_an_encoding = ContextVar("takes_an_encoding", default=True)
"""Whether a message may advise --encoding."""
known_encoding = ContextVar("known_encoding", default="")
"""That of every file, where pyrunner wrote them all itself."""


@dataclass(frozen=True)
class Text:
    """A file's contents held in memory, usable wherever a path is. The name's ending gives the format.

    Text like this cannot name another file, so it is safe to take from a web page.
    """

    text: str
    name: str = "rules.lp"


Place = str | os.PathLike[str]
File = Place | Text


@dataclass(frozen=True, eq=False, repr=False)
class OpenFiles:
    """Files that an editor holds. While they are `in_use`, their texts stand in for what is on disk."""

    texts: dict[Path, Text] = field(default_factory=dict)
    """By their absolute paths."""
    trusted: Path | None = None
    """With no such folder, each file that is read joins the texts. With one, no other file can be read."""

    @contextmanager
    def in_use(self) -> Iterator["OpenFiles"]:
        token = _open_files.set(self)
        try:
            yield self
        finally:
            _open_files.reset(token)


_open_files: ContextVar[OpenFiles | None] = ContextVar("open_files", default=None)


def absolute(path: Path) -> Path:
    """Worked out with no look at the disk."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def held_text(path: Path) -> Text | None:
    files = _open_files.get()
    return files.texts.get(absolute(path)) if files and files.trusted else None


def is_out_of_reach(path: Path) -> bool:
    """Text that was typed in an editor may name only the editor's own files."""
    files = _open_files.get()
    return bool(files and files.trusted) and not held_text(path)


def read_text(file: Path | Text, encoding: str | None = None, *, prefer_utf8: bool = False) -> str:
    """The file's text, with plain line ends.

    `prefer_utf8` is for the files that come along with a puzzle: the encoding given for the puzzle is
    then used only if they are not Unicode.
    """
    files = _open_files.get()
    if isinstance(file, Path) and files and files.trusted:
        if is_out_of_reach(file) and not absolute(file).is_relative_to(files.trusted):
            raise PuzzleError(
                gettext("{file} is not open in the editor. Serve a puzzle that names it.", file=file)
            )
        file = held_text(file) or file
    if isinstance(file, Text):
        data = file.text.encode("utf-8", "replace")
        _check_size(file.name, len(data))
        text = data.decode("utf-8")
    else:
        text = decoded(_read_bytes(file), str(file), encoding, prefer_utf8)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(file, Path) and files and not files.trusted:
        files.texts[absolute(file)] = Text(text, file.name)
    return text


def _check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise PuzzleError(
            gettext("{name} is over 50 MB, the most that pyrunner reads. Use a smaller file.", name=name)
        )


def check_readable(path: Path) -> None:
    if not held_text(path):
        _read_bytes(path, 0)


def _read_bytes(path: Path, size: int = MAX_BYTES) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise PuzzleError(gettext("{path} is a folder. Name a file in it.", path=path))
        if not stat.S_ISREG(status.st_mode):
            raise PuzzleError(
                gettext("{path} is a pipe or a device. Save its text in a file, and name that.", path=path)
            )
        _check_size(str(path), status.st_size)
        with path.open("rb") as file:
            # read(n) reserves n bytes, however short the file is.
            return file.read(min(size, status.st_size))
    except FileNotFoundError:
        raise PuzzleError(
            gettext("{path}: there is no such file. {mend}", path=path, mend=_nearest_file(path))
        ) from None
    except (OSError, ValueError) as error:
        raise PuzzleError(
            gettext(
                "{path} cannot be read: {cause}. Check its name and permissions.",
                path=path,
                cause=cause_of(error),
            )
        ) from None


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def _nearest_file(path: Path) -> str:
    try:
        match = nearest(path.name, os.listdir(path.parent), cutoff=0.8)  # noqa: PTH208
    except OSError:
        match = None
    return (
        gettext("Did you mean {match}?", match=quoted(path.parent / match))
        if match
        else gettext("Check the name and the folder.")
    )


def decoded(data: bytes, name: str, encoding: str | None = None, prefer_utf8: bool = False) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise PuzzleError(
            gettext("{name} is a workbook or an archive, not text. Save the sheet as CSV.", name=name)
        )
    found = known_encoding.get() or encoding_of(data)
    if encoding and found not in (_UNICODE if prefer_utf8 else _MARKED):
        return _decode_as(data, name, encoding)
    text = _decode_as(data, name, found)
    if found in _LEGACY:
        (other,) = (each for codec, each in _LEGACY.items() if codec != found)
        warn(
            joined(
                gettext("{name} is not Unicode, and was read as {legacy}.", name=name, legacy=_LEGACY[found]),
                gettext(
                    "If its names look wrong, save it as UTF-8, or add --encoding {other}.",
                    other=other.lower(),
                )
                if takes_an_encoding.get()
                else gettext("If its names look wrong, save it as UTF-8."),
            )
        )
    return text


def encoding_of(data: bytes, among: Sequence[str] = (*_UNICODE, *_LEGACY)) -> str:
    if data.isascii() and b"\0" not in data:
        return "ascii"  # There is nothing to tell apart, and loading chardet would add a third to start-up.
    import chardet

    # The ASCII of a puzzle file reads like English, and would outvote a few Japanese names.
    words = (word for word in re.findall(rb"[@-\xff]+", data) if not word.isascii())
    evidence = data if b"\0" in data else b" ".join(words)
    guess = chardet.detect(
        evidence,
        max_bytes=len(evidence),
        include_encodings=among,
        no_match_encoding="cp932",
        compat_names=False,
    )
    return guess["encoding"] or "utf-8"


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        # What Windows calls Shift_JIS has a few more characters than the standard, such as circled digits.
        return data.decode("cp932" if codecs.lookup(encoding).name == "shift_jis" else encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        mend = (
            gettext("Save it as UTF-8, or name its --encoding.")
            if takes_an_encoding.get()
            else gettext("Save it as UTF-8.")
        )
        raise PuzzleError(
            gettext(
                "{name}:{line}: this is not {encoding} text. {mend}",
                name=name,
                line=line,
                encoding=encoding,
                mend=mend,
            )
        ) from None
    except (LookupError, ValueError):
        known = ("utf-8", "utf-16", "shift_jis", "euc-jp", "windows-1252")
        raise PuzzleError(
            gettext(
                "--encoding {encoding} is unknown. {mend}",
                encoding=quoted(encoding),
                mend=did_you_mean(encoding, known),
            )
        ) from None
