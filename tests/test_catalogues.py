"""Every message has a translation that fits it. After a change, run `python tests/catalogues.py`."""

import ast
import re
import string
from functools import cache

import catalogues
import pytest

from pyrunner.language.voice import languages
from pyrunner.rules.labels import Label

wanted = cache(catalogues.wanted)
SOURCES = sorted((catalogues.ROOT / "pyrunner").rglob("*.py"))


def entries(language):
    for folder in wanted():
        for entry in (each for each in catalogues.stored(folder, language) if each.id):
            source = entry.id[-1] if entry.pluralizable else entry.id
            for translation in entry.string if entry.pluralizable else [entry.string]:
                yield folder, entry, source, translation


@pytest.mark.parametrize("language", languages()[1:])
def test_no_entry_is_missing_or_stale(language):
    for folder, messages in wanted().items():
        text = catalogues.as_text(catalogues.updated(folder, messages, language))
        assert catalogues.text_of(folder / f"{language}.po") == text, folder
    assert [source for *_, source, translation in entries(language) if not translation] == []
    files = [each for top in ("asp", "pyrunner") for each in (catalogues.ROOT / top).rglob(f"{language}.po")]
    assert {each.parent for each in files} == set(wanted())


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_has_the_slots_of_its_source(language):
    def slots(text, folder):
        if folder == catalogues.RUNNER:
            return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}
        return set(Label("", text, 0, 0).variables)

    for folder, entry, source, translation in entries(language):
        is_a_label = folder != catalogues.RUNNER and "lessons" not in folder.parts
        expected = {"number"} if entry.context == "counter" else slots(source, folder)
        for each in translation.splitlines() if is_a_label else [translation]:
            assert slots(each, folder) == expected, source


def called(node):
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def test_each_call_is_extracted_and_fills_its_slots():
    """Babel passes over a call inside another, or inside an f-string."""
    known = {each if isinstance(each, str) else each[0] for _, each, _ in wanted()[catalogues.RUNNER]}
    for path in SOURCES:
        for node in ast.walk(ast.parse(catalogues.text_of(path))):
            if called(node) in ("gettext", "ngettext", "pgettext", "Message") and path.stem != "messages":
                message = node.args[called(node) == "pgettext"].value
                assert message in known, (path, node.lineno)
                given = {each.arg for each in node.keywords} | ({"count"} if node.args[2:] else set())
                needed = {name for _, name, _, _ in string.Formatter().parse(message) if name}
                assert called(node) == "Message" or None in given or needed <= given, (path, node.lineno)


def test_no_sentence_in_the_source_goes_round_the_catalogue():
    exempt = {*catalogues.KEYWORDS, "option", "Override", "TypeError", "compile"}

    def texts(node):
        if called(node) in exempt or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            return
        if isinstance(node, ast.JoinedStr):
            yield "".join(each.value if isinstance(each, ast.Constant) else "0" for each in node.values)
        elif isinstance(node, ast.Constant):
            yield str(node.value)
        else:
            yield from (text for child in ast.iter_child_nodes(node) for text in texts(child))

    found = [text for path in SOURCES for text in texts(ast.parse(catalogues.text_of(path)))]
    sentences = [each for each in found if re.search(r"[A-Za-z]+ [a-z]+ [a-z0]+.*[.?:]( 0)?$", each)]
    assert sentences == []
