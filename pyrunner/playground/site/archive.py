"""The one file that the browser's Python unpacks: pyrunner, the libraries that it needs, and the puzzles."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from pyrunner.language.voice import languages
from pyrunner.playground.site.copies import comes_with_pyrunner
from pyrunner.rules.asp_folder import rules_folder

# All are pure Python, or work without their compiled parts, so the installed copies serve.
_LIBRARIES = {
    "babel": r"babel/(.*\.py|global\.dat|locale-data/(root|en_001|en_GB|LANGUAGES)\.dat)",
    "boltons": r"boltons/(__init__|cacheutils|dictutils|typeutils)\.py",
    "jinja2": r"jinja2/.*\.py",
    "lark": r"lark/(?!tools|__pyinstaller).*\.(py|lark)",
    "lazy-loader": r"lazy_loader/__init__\.py",
    "markupsafe": r"markupsafe/.*\.py",
    "networkx": r"networkx/(?!.*tests/).*\.py",
    "rich": r"rich/(__init__|_extension|cells|_cell_widths|_unicode_data/.*)\.py",
    "tomlkit": r"tomlkit/.*\.py",
    "webcolors": r"webcolors/.*\.py",
}
_LICENCE = r".*\.dist-info/(licenses/)?(LICEN[CS]E|COPYING)[^/]*"
_NOT_FOR_THE_BROWSER = r"(asp|cli|playground/static|examples(?!/starter))/.*|.*__pycache__.*"


def archive(own: Mapping[str, str], has_our_course: bool) -> bytes:
    """The same files give the same bytes, so that a browser keeps the copy that it has."""
    paths = {**dict(_libraries()), **dict(_pyrunner(has_our_course))}
    files = {name: path.read_bytes() for name, path in paths.items()}
    files |= {f"published/{name}": text.encode() for name, text in own.items()}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as packed:
        for name in sorted(files):
            packed.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _libraries() -> Iterator[tuple[str, Path]]:
    for library, wanted in _LIBRARIES.items():
        pattern = re.compile(f"{wanted.replace('LANGUAGES', '|'.join(languages()))}|{_LICENCE}")
        for file in distribution(library).files or ():
            if pattern.fullmatch(file.as_posix()):
                yield file.as_posix(), Path(file.locate())


def _pyrunner(has_our_course: bool) -> Iterator[tuple[str, Path]]:
    package = Path(__file__).parents[2]
    for path in filter(Path.is_file, package.rglob("[!.]*")):
        if not re.fullmatch(_NOT_FOR_THE_BROWSER, name := path.relative_to(package).as_posix()):
            yield f"pyrunner/{name}", path
    for path in filter(Path.is_file, rules_folder().rglob("[!.]*")):
        name = path.relative_to(rules_folder()).as_posix()
        # Two of the lessons are checked on their kinds' puzzles.
        if has_our_course or (comes_with_pyrunner(path) and not name.startswith("lessons/")):
            yield f"pyrunner/asp/{name}", path
