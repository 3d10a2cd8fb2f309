"""A copy of a kind's rules and of one puzzle, to edit."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pyrunner.files.reading import read_text
from pyrunner.files.writing import Written, write_new
from pyrunner.language.characters import folded, shell_word
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.puzzles.examples import KIND_FILES, STARTER, examples, examples_in, is_bundled
from pyrunner.puzzles.load import load
from pyrunner.puzzles.options import rule_files
from pyrunner.puzzles.registry import RESERVED, kind_named
from pyrunner.rules.source_reader import SourceReader


@dataclass(frozen=True)
class Started(Written):
    def __str__(self) -> str:
        rules, puzzle = self.files
        return gettext(
            "Wrote the rules, {rules}, and a puzzle that uses them, {puzzle}.\nEdit either one."
            " This solves the puzzle again after each save:\n  pyrunner {other_puzzle} --watch",
            rules=rules,
            puzzle=puzzle,
            other_puzzle=shell_word(puzzle),
        )


@dataclass(frozen=True)
class StartedKind(Written):
    folder: Path = field(repr=False)

    def __str__(self) -> str:
        names = listing(Path(each).relative_to(self.folder).as_posix() for each in self.files)
        word = shell_word(self.folder if folded(str(self.folder)) not in RESERVED else f"./{self.folder}")
        return gettext(
            "Wrote a kind of puzzle into {folder}: {names}.\nStart with rules.lp."
            " This solves the first example again after each save:\n  pyrunner {word} --watch",
            folder=self.folder,
            names=names,
            word=word,
        )


def _standing_alone(file: Path) -> str:
    """The copy's examples are of the copy's kind, and its rules include its own copy of the library."""
    if file.suffix == ".toml":
        return re.sub(r"(?m)^kind = .*\n", "", read_text(file))
    return re.sub(r'(#include\s*")[^"]*/(library/\w+\.lp")', r"\1\2", read_text(file))


def _copy_kind(source: Path, folder: Path) -> StartedKind:
    own = [source / each for each in KIND_FILES if (source / each).is_file()]
    files = dict.fromkeys([*own, *sorted(source.glob("[!._]*.lp")), *examples_in(source)])
    files |= dict.fromkeys([*sorted(source.glob("[!._]*.po")), *sorted(source.glob("examples/[!._]*.po"))])
    texts = {folder / file.relative_to(source): _standing_alone(file) for file in files}
    reader = SourceReader()
    reader.read(file for file in files if file.parent == source and file.suffix == ".lp")
    for path in sorted(each for each in reader.paths if each.parent.name == "library"):
        texts[folder / "library" / path.name] = read_text(path)
    write_new(texts)
    return StartedKind(tuple(map(str, texts)), folder)


def init(kind: str, folder: Path) -> Written:
    """The word `kind` stands for a small starter."""
    if folded(kind) == "kind":
        return _copy_kind(STARTER, folder)
    chosen = kind_named(kind)
    if chosen.folder and (chosen.file("rules.lp") or not is_bundled(chosen.folder)):
        return _copy_kind(chosen.folder, folder)
    example = examples().get(chosen.name) or examples()["latin"]
    source = rule_files(load(example), {})[0]
    assert isinstance(source, Path)
    setting = f'main_rules = "{source.name}"' if chosen.main_rules else f'rules = ["{source.name}"]'
    text = re.sub(r"(?m)^rules = .*\n", "", read_text(example))
    rules, puzzle = folder / source.name, folder / "puzzle.toml"
    write_new({rules: read_text(source), puzzle: re.sub(r"(?m)^kind = .*\n", rf"\g<0>{setting}\n", text)})
    return Started((str(rules), str(puzzle)))
