"""Writing files without losing any."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import cause_of
from pyrunner.base.text import digest, listing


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
            raise PuzzleError(f"{path} cannot be written: {cause_of(error)}. Choose another place.") from None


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
