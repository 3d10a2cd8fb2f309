"""The files in a zip. They are read into memory, and nothing is ever written."""

import io
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pyrunner.classroom.grading.entries import Entry, is_archive, is_clutter, is_rules
from pyrunner.errors import PuzzleError, warn
from pyrunner.files.reading import Text, cause_of, decoded, encoding_of, read_text
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext, numeral

MOST_ENTRIES = 20_000
MOST_BYTES_EACH = 5_000_000
MOST_BYTES = 200_000_000

_HAS_UNICODE_NAME = 0x800
_UNICODE_PATH = 0x7075
_UNREADABLE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


class Unpacker:
    """One download's limits cover the zips that students put inside it."""

    def __init__(self) -> None:
        self._entries = self._bytes = 0

    def entries(self, file: Path | io.BytesIO, name: str, is_inner: bool = False) -> list[Entry]:
        """Folders too, since an empty one is a student who handed in nothing."""
        try:
            with zipfile.ZipFile(file) as archive:
                self._entries += len(archive.infolist())
                if self._entries > MOST_ENTRIES:
                    raise PuzzleError(
                        gettext(
                            "{name} holds over {most_entries} files. Download the class in parts.",
                            name=name,
                            most_entries=numeral(MOST_ENTRIES),
                        )
                    )
                return [
                    entry
                    for parts, info in _named(archive.infolist(), name)
                    for entry in self._unpacked(archive, info, parts, "/".join((name, *parts)), is_inner)
                ]
        except _UNREADABLE as error:
            raise PuzzleError(
                gettext(
                    "{name} cannot be read as a zip: {cause}. Get a new copy of it.",
                    name=name,
                    cause=cause_of(error),
                )
            ) from None

    def _unpacked(
        self,
        archive: zipfile.ZipFile,
        info: zipfile.ZipInfo,
        parts: tuple[str, ...],
        name: str,
        is_inner: bool,
    ) -> list[Entry]:
        if info.is_dir():
            return [Entry(parts, name, None)]
        if not (is_rules(name) or (is_archive(name) and not is_inner)):
            return [
                Entry(
                    parts,
                    name,
                    partial(_refuse, gettext("{name} is not a rule file. End its name with .lp.", name=name)),
                )
            ]
        if info.file_size > MOST_BYTES_EACH:
            return [
                Entry(
                    parts,
                    name,
                    partial(_refuse, gettext("{name} is over 5 MB. Hand in only the rules.", name=name)),
                )
            ]
        self._bytes += info.file_size
        if self._bytes > MOST_BYTES:
            raise PuzzleError(
                gettext("{name} takes the rule files past 200 MB. Download the class in parts.", name=name)
            )
        try:
            with archive.open(info) as file:
                data = file.read(MOST_BYTES_EACH)  # A zip may lie about its sizes.
        except _UNREADABLE:
            cause = gettext(
                "{name} is damaged or has a password. Unpack the zip yourself, and name the folder.",
                name=name,
            )
            return [Entry(parts, name, partial(_refuse, cause))]
        if is_archive(name):
            return self.inner_entries(io.BytesIO(data), Entry(parts, name, lambda: ""))
        return [Entry(parts, name, lambda: read_text(Text(decoded(data, name), name)))]

    def inner_entries(self, file: Path | io.BytesIO, entry: Entry) -> list[Entry]:
        """A student's own zip, as a folder. If it is broken, that is no reason to stop marking the others."""
        entries, size = self._entries, self._bytes
        try:
            inside = self.entries(file, entry.name, is_inner=True)
        except PuzzleError as error:
            warn(str(error))
            self._entries, self._bytes = min(self._entries, entries + 100), size
            return [entry]
        return [
            Entry(entry.parts, entry.name, None),
            *(each._replace(parts=entry.parts + each.parts) for each in inside),
        ]


def _refuse(cause: str) -> str:
    raise PuzzleError(cause)


def _unicode_name(info: zipfile.ZipInfo) -> str | None:
    """The name, if the zip gives it in Unicode. Python reads the Unicode Path field only from 3.12."""
    if info.flag_bits & _HAS_UNICODE_NAME:
        return info.orig_filename
    start = struct.pack("<BL", 1, zlib.crc32(info.orig_filename.encode("cp437")))
    extra = info.extra
    while len(extra) >= 4:
        field, size = struct.unpack("<HH", extra[:4])
        data, extra = extra[4 : 4 + size], extra[4 + size :]
        if field == _UNICODE_PATH and data.startswith(start) and data != start:
            return data.removeprefix(start).decode(errors="surrogateescape")
    return None


def _named(infos: list[zipfile.ZipInfo], name: str) -> Iterator[tuple[tuple[str, ...], zipfile.ZipInfo]]:
    # Windows writes names in the machine's DOS encoding, and macOS in UTF-8, and neither says so.
    raw = {info: info.orig_filename.encode("cp437") for info in infos if not _unicode_name(info)}
    encoding = encoding_of(b" ".join(raw.values()), ("utf-8", "cp932", "cp850"))
    for info in infos:
        # No byte is dropped, or two students might get one name.
        path = _unicode_name(info) or raw[info].decode(encoding, "surrogateescape")
        path = re.sub("[\udc80-\udcff]", lambda byte: f"%{ord(byte[0]) & 0xFF:02X}", path)
        parts = unicodedata.normalize("NFC", path).replace("\\", "/").split("/")
        if ".." in parts:
            warn(
                gettext(
                    "{name}: {path} points outside the zip, so it is left out.", name=name, path=quoted(path)
                )
            )
        elif (kept := tuple(each for each in parts if each not in ("", "."))) and not any(
            map(is_clutter, kept)
        ):
            yield kept, info
