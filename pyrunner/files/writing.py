"""Writing files without losing any."""

import contextlib
import errno
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import cause_of
from pyrunner.language.characters import digest
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext, ngettext
from pyrunner.results import Worded

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def refuse_taken(paths: Iterable[Path]) -> None:
    if taken := [str(path) for path in paths if os.path.lexists(path)]:
        raise PuzzleError(
            ngettext(
                "{files} is there already, and pyrunner never overwrites a file."
                " Choose another name or folder.",
                "{files} are there already, and pyrunner never overwrites a file."
                " Choose another name or folder.",
                len(taken),
                files=listing(taken, most=4),
            )
        )


def write_new(files: Mapping[Path, str]) -> None:
    write_files(files, {})


def write_generated(pages: Mapping[Path, str]) -> None:
    write_files({}, pages)


def refuse_to_replace(files: Iterable[Path], pages: Iterable[Path], outdated: Collection[Path] = ()) -> None:
    """Only `outdated` files may be replaced, and pages of SVG or HTML that are ours and are unchanged."""
    kept = [path for path in files if path not in outdated]
    refuse_taken([*kept, *(path for path in pages if not _is_as_we_made_it(path))])


def write_files(
    files: Mapping[Path, str | bytes], pages: Mapping[Path, str], outdated: Collection[Path] = ()
) -> None:
    """Write all of them, or leave everything as it was. The `outdated` files may be replaced."""
    refuse_to_replace(files, pages, outdated)
    texts = {**files, **{path: _signed(markup) for path, markup in pages.items()}}
    # Each is written whole under another name, and only then do they take their places.
    drafts = {path: path.with_name(f".pyrunner-{os.urandom(8).hex()}") for path in texts}
    with contextlib.ExitStack() as undo:
        try:
            for path, text in texts.items():
                for folder in reversed(path.parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(_quietly, folder.rmdir)
                undo.callback(_quietly, drafts[path].unlink)
                with drafts[path].open("xb") as file:
                    file.write(text.encode() if isinstance(text, str) else text)
                    file.flush()
                    os.fsync(file.fileno())
            set_aside = []
            for path, draft in drafts.items():
                if os.path.lexists(path):
                    set_aside.append(earlier := path.replace(draft.with_name(f"{draft.name}-old")))
                    undo.callback(_quietly, partial(earlier.replace, path))
                draft.replace(path)
                undo.callback(_quietly, path.unlink)
        except (OSError, ValueError) as error:
            mend = (
                gettext("Free some space.")
                if getattr(error, "errno", None) in _FULL
                else gettext("Choose another place.")
            )
            raise PuzzleError(
                gettext(
                    "{path} cannot be written: {cause}. Nothing was changed. {mend}",
                    path=path,
                    cause=cause_of(error),
                    mend=mend,
                )
            ) from None
        undo.pop_all()
        for earlier in set_aside:
            _quietly(earlier.unlink)


def _quietly(action: Callable[[], object]) -> None:
    with contextlib.suppress(OSError, ValueError):
        action()


def _signed(markup: str) -> str:
    return f"{markup}\n<!-- made by pyrunner {digest(markup)[:16]} -->\n"


def _is_as_we_made_it(path: Path) -> bool:
    try:
        text = path.read_text(encoding="utf-8") if path.is_file() else ""
    except (OSError, ValueError):
        return False
    return text == _signed(text.rpartition("\n<!-- made by")[0])


@dataclass(frozen=True)
class Written(Worded):
    files: tuple[str, ...]

    def __str__(self) -> str:
        if not self.files:
            return gettext("Wrote no file.")
        if len(self.files) < 3:
            return gettext("Wrote {files}.", files=listing(self.files))
        return ngettext(
            "Wrote {count} file: {first} to {last}.",
            "Wrote {count} files: {first} to {last}.",
            len(self.files),
            first=self.files[0],
            last=self.files[-1],
        )
