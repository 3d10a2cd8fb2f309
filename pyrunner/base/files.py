"""Reading users' files, whatever they were saved with, and writing new ones without loss."""

import codecs
import os
import re
import stat
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pyrunner.base.errors import PuzzleError, warn
from pyrunner.base.text import did_you_mean, listing, nearest, quoted
from pyrunner.program.shipped import digest

MAX_BYTES = 50_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}


@dataclass(frozen=True)
class Text:
    """A file's contents held in memory, usable wherever a path is. The name's ending gives the format.

    Text like this cannot name another file, so it is safe to take from a web page.
    """

    text: str
    name: str = "rules.lp"


File = str | os.PathLike[str] | Text


def read_text(file: Path | Text, encoding: str | None = None, *, prefer_utf8: bool = False) -> str:
    """The file's text, with plain line ends.

    `prefer_utf8` is for the files that come along with a puzzle: the encoding given for the puzzle is
    then used only if they are not Unicode.
    """
    if isinstance(file, Text):
        data = file.text.encode("utf-8", "replace")
        _check_size(file.name, len(data))
        text = data.decode("utf-8")
    else:
        text = _decode(_read_bytes(file), str(file), encoding, prefer_utf8)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise PuzzleError(f"{name} is over 50 MB, the most that pyrunner reads. Use a smaller file.")


def check_readable(path: Path) -> None:
    _read_bytes(path, 0)


def _read_bytes(path: Path, size: int = MAX_BYTES) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise PuzzleError(f"{path} is a folder. Name a file in it.")
        if not stat.S_ISREG(status.st_mode):
            raise PuzzleError(f"{path} is a pipe or a device. Save its text in a file, and name that.")
        _check_size(str(path), status.st_size)
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise PuzzleError(f"{path}: there is no such file. {_nearest_file(path)}") from None
    except (OSError, ValueError) as error:
        raise PuzzleError(
            f"{path} cannot be read: {_reason(error)}. Check its name and permissions."
        ) from None


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def _nearest_file(path: Path) -> str:
    try:
        match = nearest(path.name, os.listdir(path.parent), cutoff=0.8)  # noqa: PTH208
    except OSError:
        match = None
    return f"Did you mean {quoted(path.parent / match)}?" if match else "Check the name and the folder."


def _decode(data: bytes, name: str, encoding: str | None, prefer_utf8: bool) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise PuzzleError(f"{name} is a workbook or an archive, not text. Save the sheet as CSV.")
    marked = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    if marked:
        return _decode_as(data, name, marked)
    if encoding and not prefer_utf8:
        return _decode_as(data, name, encoding)
    if data.count(0) * 8 > len(data):
        return _decode_as(
            data, name, "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        )
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_as(data, name, encoding) if encoding else _decode_legacy(data, name)


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        # What Windows calls Shift_JIS has a few more characters than the standard, such as circled digits.
        return data.decode("cp932" if codecs.lookup(encoding).name == "shift_jis" else encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise PuzzleError(
            f"{name}:{line}: this is not {encoding} text. Save it as UTF-8, or name its --encoding."
        ) from None
    except (LookupError, ValueError):
        known = ("utf-8", "utf-16", "shift_jis", "euc-jp", "windows-1252")
        raise PuzzleError(
            f"--encoding {quoted(encoding)} is unknown. {did_you_mean(encoding, known)}"
        ) from None


def _decode_legacy(data: bytes, name: str) -> str:
    readings = {}
    for codec in _LEGACY:
        try:
            readings[codec] = data.decode(codec)
        except UnicodeDecodeError:
            continue
    if not readings:
        raise PuzzleError(
            f"{name} is not UTF-8, UTF-16, Shift_JIS or Windows-1252 text. "
            "Save it as UTF-8, or name its --encoding."
        )
    if len(readings) == 1:
        return next(iter(readings.values()))
    chosen, other = ("cp932", "cp1252") if _looks_japanese(readings["cp932"]) else ("cp1252", "cp932")
    warn(
        f"{name} fits two encodings, and was read as {_LEGACY[chosen]}. "
        f"If its names look wrong, add --encoding {_LEGACY[other].lower()}."
    )
    return readings[chosen]


def _looks_japanese(text: str) -> bool:
    """Western text misread as Shift_JIS has lone, mostly rare, kanji in the middle of Latin words."""
    score = 0
    for run in re.finditer(r"([A-Za-z]?)([^\x00-\x7f]+)([A-Za-z]?)", text[:100_000]):
        before, letters, after = run.groups()
        codes = [letter.encode("cp932", "replace") for letter in letters]
        common = sum(b"\x81" <= code < b"\x99" for code in codes)
        if len(codes) == 1 and (before or after) and codes[0][-1] < 0x80:
            score -= 1  # An accent or an apostrophe, with the letter after it.
        else:
            score += 2 * common - len(letters) + (len(letters) > 2) * len(letters)
    return score > 0


def refuse_taken(paths: Iterable[Path]) -> None:
    if taken := [str(path) for path in paths if os.path.lexists(path)]:
        raise PuzzleError(
            f"{listing(taken, most=4)} {'is' if len(taken) == 1 else 'are'} there already, "
            "and pyrunner never overwrites a file. Choose another name or folder."
        )


def write_new(files: Mapping[Path, str]) -> None:
    """Write the files, or none of them if any is there already."""
    refuse_taken(files)
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="") as file:
                file.write(text)
        except (OSError, ValueError) as error:
            raise PuzzleError(f"{path} cannot be written: {_reason(error)}. Choose another place.") from None


def write_generated(pages: Mapping[Path, str]) -> None:
    """Write SVG or HTML. A file that is there already is replaced only if it is ours and untouched."""
    replaceable = [path for path in pages if _is_as_we_made_it(path)]
    refuse_taken(path for path in pages if path not in replaceable)
    for path in replaceable:
        path.unlink()
    write_new({path: _signed(markup) for path, markup in pages.items()})


def _signed(markup: str) -> str:
    return f"{markup}\n<!-- made by pyrunner {digest(markup)[:16]} -->\n"


def _is_as_we_made_it(path: Path) -> bool:
    try:
        text = path.read_text(encoding="utf-8") if path.is_file() else ""
    except (OSError, ValueError):
        return False
    return text == _signed(text.rpartition("\n<!-- made by")[0])
