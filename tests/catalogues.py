"""What each catalogue must translate. `python tests/catalogues.py [LANGUAGE]` updates the .po files."""

import io
import re
import sys
import tomllib
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

import pyrunner
from pyrunner.classroom.lesson_texts import in_language
from pyrunner.language.voice import languages
from pyrunner.rules.labels import labels_in
from pyrunner.rules.source import Source

ROOT = Path(__file__).parent.parent
RUNNER = ROOT / "pyrunner/language/catalogues"
KINDS = [*sorted(ROOT.glob("asp/kinds/*")), ROOT / "pyrunner/examples/starter"]
# By a function's name and how many arguments it has: which of them are the message, and its context.
KEYWORDS = {
    "gettext": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Message": {1: (1,), 2: (1, (2, "c"))},
    "phase": None,
}
METHODS = {".py": "python", ".js": "javascript"}


def text_of(path):
    return path.read_text(encoding="utf-8")


class PageTexts(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found += [value for name, value in attributes if name in ("aria-label", "placeholder")]

    def handle_data(self, data):
        self.found += [data.strip()] if re.search("[A-Z]|playground", data) else []


def runner_messages():
    for path in sorted((ROOT / "pyrunner").rglob("*")):
        if path.suffix == ".html" and path.parent.name == "static":
            yield from ((path, each, None) for each in PageTexts(text_of(path)).found)
        elif path.suffix in (*METHODS, ".html") and path.stem != "messages":
            method = METHODS.get(path.suffix, "jinja2.ext:babel_extract")
            for _, message, _, context in extract(method, io.BytesIO(path.read_bytes()), KEYWORDS):
                yield path, message, context


def label_texts(path):
    labels = labels_in(Source(path.name, text_of(path)))
    texts = [text for each in labels for text in (each.sentence, each.broken)]
    if "techniques" in path.name:
        texts += [each.name.replace("_", " ") for each in labels if not each.is_for_atoms]
    return [each for each in texts if re.search("[A-Za-z]", re.sub(r"\{.*?\}", "", each))]


def rule_files(kind):
    speech = [ROOT / "asp/addons/speech.lp"]
    shared = {
        "liars": [ROOT / "asp/liars.lp", *speech],
        "maze": [ROOT / "asp/maze.lp", *sorted({*ROOT.glob("asp/addons/*.lp")} - {*speech})],
    }
    return [*shared.get(kind.name, ()), *sorted(kind.glob("*.lp"))]


def kind_messages(kind):
    settings = tomllib.loads(text_of(kind / "kind.toml"))
    story = settings["story"]
    told = [story] if isinstance(story, str) else [each["says"] for each in story]
    yield from (
        (kind / "kind.toml", each, None)
        for each in filter(None, (settings["title"], settings.get("mark"), *told))
    )
    yield from ((path, each, None) for path in rule_files(kind) for each in label_texts(path))
    # `init` copies the newspaper's puzzles, and those find only the kind's catalogue.
    for path in kind.glob(f"examples/{kind.name}.toml"):
        yield from ((path, each, None) for each in puzzle_texts(path))


def puzzle_texts(path):
    puzzle = pyrunner.load(path)
    texts = [puzzle.title, puzzle.story, *getattr(puzzle, "people", ()), *getattr(puzzle, "needs", ())]
    texts += [each.words for each in getattr(puzzle, "clues", ())]
    texts += [each.words.rstrip(".") for each in getattr(puzzle, "statements", ())]
    texts += [each for name, names in getattr(puzzle, "lists", {}).items() for each in (name, *names)]
    texts += getattr(puzzle, "junctions", ())
    return [each for each in texts if re.search("[a-z]{2}", each)]


def example_messages(folder, known=()):
    for path in sorted([*folder.glob("*.toml"), *folder.glob("*.non"), *folder.glob("rules/*.lp")]):
        texts = label_texts(path) if path.suffix == ".lp" else puzzle_texts(path)
        yield from ((path, each, None) for each in texts if each not in known)


def lesson_messages():
    for path in sorted(ROOT.glob("asp/lessons/*/*")):
        texts = label_texts(path) if path.suffix == ".lp" else []
        if path.name not in ("answer.lp", "puzzles.lp"):
            in_language(path.name, text_of(path), lambda text, texts=texts: texts.append(text) or text)
        has_no_prose = re.compile(r"    (?!%@)|```prolog(?!.*%)", re.S)
        yield from ((path, each, None) for each in texts if not has_no_prose.match(each))


def wanted():
    """By each catalogue's folder, its messages: each with its file and its context."""
    library = sorted(ROOT.glob("asp/library/*.lp"))
    found = {
        RUNNER: list(runner_messages()),
        ROOT / "asp/library": [(path, each, None) for path in library for each in label_texts(path)],
        ROOT / "asp/lessons": list(lesson_messages()),
        ROOT / "pyrunner/examples": list(example_messages(ROOT / "pyrunner/examples")),
    }
    for kind in KINDS:
        found[kind] = list(kind_messages(kind))
        values = stored(kind, "ja")
        known = {*(each for _, each, _ in found[kind]), *(each.id for each in values if not each.context)}
        found[kind / "examples"] = list(example_messages(kind / "examples", known))
    return {folder: messages for folder, messages in found.items() if messages}


def stored(folder, language):
    path = folder / f"{language}.po"
    return read_po(io.BytesIO(path.read_bytes())) if path.is_file() else Catalog(locale=language)


def is_a_value(entry, kind):
    """Only its author knows which words of a kind's files are shown. Each must still be there."""
    if kind not in KINDS or not entry.id or entry.locations:
        return False
    files = [*rule_files(kind), *kind.glob("examples/*.toml")]
    word = re.compile(rf"(?<!\w){re.escape(entry.id)}(?!\w)")
    return entry.context == "counter" or any(word.search(text_of(each)) for each in files)


def updated(folder, messages, language):
    old = stored(folder, language)
    new = Catalog(locale=language, project="pyrunner", header_comment="", fuzzy=False)
    for path, message, context in messages:
        before = old.get(message if isinstance(message, str) else message[0], context)
        translation = before.string if before and before.id == message and not before.fuzzy else None
        new.add(message, translation, [(path.relative_to(ROOT).as_posix(), None)], context=context)
    for entry in stored(folder, "ja"):
        if is_a_value(entry, folder):
            before = old.get(entry.id, entry.context)
            new.add(entry.id, before.string if before else "", context=entry.context)
    return new


def as_text(catalogue):
    """With no dates or addresses, which would only go stale."""
    write_po(file := io.BytesIO(), catalogue, width=110, omit_header=True)
    header = [
        f"Language: {catalogue.locale}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {catalogue.plural_forms}",
    ]
    entries = re.sub(r"(?m)^#, .*format\n", "", file.getvalue().decode())
    return "".join(
        ['msgid ""\nmsgstr ""\n', *(f'"{each}\\n"\n' for each in header), "\n", entries.rstrip(), "\n"]
    )


if __name__ == "__main__":
    for folder, messages in wanted().items():
        for language in sys.argv[1:] or languages()[1:]:
            text = as_text(updated(folder, messages, language))
            (folder / f"{language}.po").write_text(text, encoding="utf-8", newline="\n")
