"""Rule files, and the files that they include, read into sources."""

import os
from collections.abc import Iterable
from pathlib import Path

from pyrunner.errors import PuzzleError, warn
from pyrunner.files.reading import File, Text, held_text, is_out_of_reach, read_text
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.rules.asp_folder import library_file, library_names, rules_folder
from pyrunner.rules.scan import Include, scan
from pyrunner.rules.source import Source


class SourceReader:
    """Reads each file once, however often it is named or included."""

    def __init__(self, encoding: str | None = None) -> None:
        self.paths: set[Path] = set()
        self.sought: set[Path] = set()
        """Every place where an included file was looked for."""
        self._encoding = encoding

    def read(self, files: Iterable[File], is_of_the_kind: bool = False) -> tuple[Source, ...]:
        sources = []
        waiting: list[tuple[File, str]] = [(file, "") for file in reversed(list(files))]
        while waiting:
            file, part = waiting.pop()
            if source := self._read_one(file, part, is_of_the_kind):
                sources.append(source)
                includes = scan(source).includes if "#include" in source.text else ()
                waiting += [(self._locate(file, source, each), each.part) for each in reversed(includes)]
        return tuple(sources)

    def _read_one(self, file: File, part: str, is_of_the_kind: bool) -> Source | None:
        if isinstance(file, Text):
            name, text = file.name, read_text(file)
        else:
            path = Path(file)
            if _real(path) in self.paths:
                return None
            self.paths.add(_real(path))
            name = shown_name(path)
            text = read_text(path, self._encoding, prefer_utf8=True)
        return Source(name, text, is_of_the_kind, part)

    def _locate(self, file: File, source: Source, include: Include) -> Path:
        place = include.start, include.end
        refusal = gettext("#include is refused in typed rules."), gettext("Paste the other rules in here.")
        shipped = library_file(include.path)
        if isinstance(file, Text):
            if shipped:
                return shipped
            raise source.error(*place, *refusal)
        here, beside = Path(include.path), Path(file).parent / include.path
        # As in clingo, the working folder comes first, and the folders of CLINGOPATH last.
        folders = filter(None, os.environ.get("CLINGOPATH", "").split(os.pathsep))
        further = [Path(folder, include.path) for folder in folders]
        if held := next(filter(held_text, (here, beside, *further)), None):
            return held
        if is_out_of_reach(here):
            if shipped:
                return shipped
            raise source.error(*place, *refusal)
        self.sought.update((here, beside, *further))
        found = list(filter(os.path.isfile, (here, beside))) or list(filter(os.path.isfile, further))[:1]
        if shipped and (not found or _real(found[0]) == _real(shipped)):
            return shipped
        if not found:
            mend = gettext("Give its path from this file's folder.")
            if Path(include.path).parent.name == "library":
                mend = did_you_mean(Path(include.path).name, library_names())
            raise source.error(
                *place, gettext("there is no file {path} to include.", path=quoted(include.path)), mend
            )
        if _real(found[0]) != _real(found[-1]):
            warn(
                gettext(
                    "{name}:{line}: as in clingo, {here} is included, not {beside}.",
                    name=source.name,
                    line=source.line_of(include.start),
                    here=here,
                    beside=beside,
                )
            )
        return found[0]


def _real(path: Path) -> Path:
    try:
        return Path(os.path.realpath(path))
    except ValueError:
        raise PuzzleError(
            gettext("{path} cannot be a file's name. Remove its control characters.", path=quoted(path))
        ) from None


def shown_name(path: Path) -> str:
    """Shipped rules go by their place in the project, so that output is the same on every machine."""
    if held := held_text(path):
        return held.name
    if path.is_relative_to(rules_folder()):
        return f"asp/{path.relative_to(rules_folder()).as_posix()}"
    return str(path)
