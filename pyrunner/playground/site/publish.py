"""Writing a site."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import Place, Text
from pyrunner.files.writing import Written, write_files, write_new
from pyrunner.language.characters import shell_word
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import gettext, ngettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.voice import language, languages
from pyrunner.limits import SITE_MEGABYTES, SITE_SECONDS
from pyrunner.playground.offers import Offer, offer_of
from pyrunner.playground.requests import options_of_a_puzzle
from pyrunner.playground.site.archive import archive
from pyrunner.playground.site.checks import (
    check_its_answers,
    refuse_files_left_behind,
    refuse_to_publish_sources,
    tell_of_trouble,
)
from pyrunner.playground.site.contents import Contents, Entry, contents_of
from pyrunner.playground.site.copies import Files, course_copies, puzzle_copies
from pyrunner.playground.site.pages import as_json, editor, front_end
from pyrunner.playground.site.runtime import hash_of, runtime_in
from pyrunner.playground.site.unpacked import PLAN, Site
from pyrunner.playground.work import switched_off
from pyrunner.puzzles.examples import GRIDS
from pyrunner.puzzles.kind import voice_of
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, as_files, in_its_language, limits_of
from pyrunner.rules.asp_folder import rules_folder

_RECORD = "site.json"
_ARCHIVE = "pyrunner.zip"
_SHOWN_AT_ONCE = ("board", "paper", "totals")


@dataclass(frozen=True)
class Published(Written):
    folder: str
    puzzles: tuple[str, ...]
    """Each one's address is `index.html?puzzle=` and this name."""
    has_course: bool

    def __str__(self) -> str:
        count = len(self.puzzles)
        return "\n".join(
            [
                joined(
                    gettext("Wrote a site in {folder}.", folder=self.folder),
                    ngettext("It has {count} puzzle.", "It has {count} puzzles.", count) if count else "",
                    gettext("It has the lessons.") if self.has_course else "",
                ),
                gettext("Put the whole folder on a web host, and give your class its address."),
            ]
        )


@in_its_language
def publish(
    what: Place | Iterable[Place],
    output: Place,
    *,
    edit: bool = False,
    runtime: Place | None = None,
    **options: Unpack[Options],
) -> Published:
    """Write a static site of puzzles, sets, kinds or a course. `runtime` is a Pyodide to put in it."""
    if any(
        isinstance(each, Text) for each in (options.get("rules"), *as_files(options.get("with_rules", ())))
    ):
        raise PuzzleError(gettext("a site is made from files. Save the rules in a file, and name that."))
    if isinstance(without := options.get("without"), str):
        options["without"] = [without]
    words = [what] if isinstance(what, str | os.PathLike) else what
    return publish_with(Loader(), [os.fspath(each) for each in words], Path(output), edit, runtime, options)


def publish_with(
    loader: Loader, words: list[str], output: Path, edit: bool, runtime: Place | None, options: Options
) -> Published:
    contents = contents_of(words, loader)
    if not (contents.entries or contents.course):
        raise PuzzleError(gettext("there is nothing to publish. Name a puzzle, a kind or a course."))
    pyodide = runtime_in(None if runtime is None else Path(runtime))
    files = front_end(bool(contents.course)) | (editor() if edit or contents.course else {})
    offers = [_offer(each, loader, options) for each in contents.entries]
    refuse_to_publish_sources(output, [*(tab.path for each in offers for tab in each.tabs), contents.course])
    for offer in offers:
        check_its_answers(offer, options, is_mendable=edit)
    own, lang = _own_files(contents, offers, edit, options)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch).resolve()
        write_new({folder / name: text for name, text in own.items()})
        files |= _prepared(Site(folder), folder, contents, edit)
    files[_ARCHIVE] = archive(own, contents.course == rules_folder() / "lessons")
    # Without this file, GitHub Pages leaves out those whose names start with an underscore.
    files |= {**pyodide.copies, ".nojekyll": b""}
    files[_RECORD] = as_json(
        {
            "pyrunner_site": 1,
            "lang": lang,
            "languages": languages(),
            "puzzles": [each.name for each in contents.entries],
            "has_editor": edit,
            "megabytes": options.get("memory_limit", SITE_MEGABYTES),
            "runtime": {pyodide.address + name: each for name, each in pyodide.hashes.items()},
            "files": {name: hash_of(content) for name, content in sorted(files.items())},
        }
    )
    _replace_site(output, files)
    names = tuple(each.name for each in contents.entries)
    return Published(tuple(str(output / name) for name in files), str(output), names, bool(contents.course))


def _offer(entry: Entry, loader: Loader, options: Options) -> Offer:
    try:
        return offer_of(entry.name, entry.targets, loader, options_of_a_puzzle(options))
    except PuzzleError as error:
        if len(entry.targets) > 1 or Path(entry.targets[0]).suffix.lower() not in GRIDS:
            raise
        mend = gettext(
            "If it is not a maze, put its kind first, as in: pyrunner publish sudoku {file}",
            file=shell_word(entry.targets[0]),
        )
        raise PuzzleError(f"{error}\n{mend}") from None


def _own_files(contents: Contents, offers: list[Offer], edit: bool, options: Options) -> tuple[Files, str]:
    """With the language that the site opens in."""
    limits = limits_of({"memory_limit": SITE_MEGABYTES, **options}, SITE_SECONDS)
    files: Files = {}
    puzzles = {}
    for number, (entry, offer) in enumerate(zip(contents.entries, offers, strict=True), 1):
        copies, way_in = puzzle_copies(offer, keeps_notes=edit)
        files |= {f"{number}/{name}": text for name, text in copies.items()}
        puzzles[entry.name] = {**way_in, "folder": str(number), "number": entry.number}
    course = contents.course and ("shipped" if contents.course == rules_folder() / "lessons" else "own")
    if contents.course and course == "own":
        files |= {f"course/{name}": text for name, text in course_copies(contents.course).items()}
    lang = voice_of(offers[0].puzzle).language if offers else language()
    plan = {
        "puzzles": puzzles,
        "course": course,
        "overrides": offers[0].overrides if offers else {},
        "options": {"time_limit": limits.seconds, "memory_limit": limits.megabytes, "lang": lang},
    }
    return files | {PLAN: json.dumps(plan)}, lang


def _prepared(site: Site, folder: Path, contents: Contents, edit: bool) -> Iterator[tuple[str, bytes]]:
    """The replies that let the page show a board before the solver has loaded."""
    names = [each.name for each in contents.entries]
    for name in names:
        refuse_files_left_behind(site.offer(name), folder)
    switches: set[str] = set()
    for lang in languages():
        offers = site.playground(*names).answer("offers", as_json({"lang": lang}))[1]
        for each in offers["offers"] if not edit else ():
            each["files"] = []
        yield f"prepared/{lang}.json", as_json(offers)
        if contents.course:
            yield f"prepared/{lang}-lessons.json", as_json(site.answer("lessons", {"lang": lang}))
        for number, offer in enumerate(offers["offers"], 1):
            made_for = {"version": offer["version"], "without": offer["without"]}
            request = {**made_for, "offer": offer["name"], "edits": {}, "lang": lang}
            replies = {verb: site.answer(verb, request) for verb in _SHOWN_AT_ONCE}
            if lang == language():
                tell_of_trouble(offer["name"], replies, is_mendable=edit)
            switches.update(replies["board"].get("names", offer["without"]))
            yield f"prepared/{lang}-{number}.json", as_json(replies | made_for)
    for name in set(switched_off(site.offer(names[0])) if names else ()) - switches:
        cause = gettext("--without: no puzzle here has a rule {name}.", name=quoted(name))
        raise PuzzleError(joined(cause, did_you_mean(name, sorted(switches))))


def _replace_site(output: Path, files: dict[str, bytes]) -> None:
    """Only what an earlier `publish` wrote, and nobody has changed, is replaced or removed."""
    ours: list[Path] = []
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        record = json.loads((output / _RECORD).read_bytes())
        hashes = (
            {output / name: each for name, each in record["files"].items()} if record["pyrunner_site"] else {}
        )
        inside = (
            path for path in hashes if path.resolve().is_relative_to(output.resolve()) and path.is_file()
        )
        ours = [output / _RECORD, *(path for path in inside if hash_of(path.read_bytes()) == hashes[path])]
    wanted = {output / name: content for name, content in files.items()}
    changed = {
        path: each for path, each in wanted.items() if not (path.is_file() and path.read_bytes() == each)
    }
    for path in changed if ours else ():
        if path not in ours and path.exists():
            raise PuzzleError(
                gettext(
                    "{file} is not as `publish` wrote it, so nothing was replaced."
                    " Move it away, or choose another folder.",
                    file=path,
                )
            )
    write_files(changed, {}, ours)
    for path in ours:
        if path not in wanted:
            path.unlink()
