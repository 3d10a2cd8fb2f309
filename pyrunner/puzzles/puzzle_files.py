"""From the name of a puzzle, or its files, to a puzzle."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyrunner.errors import PuzzleError, SeveralPuzzles
from pyrunner.files.reading import File, Text, check_readable, read_text
from pyrunner.language.characters import folded, shortened
from pyrunner.language.grammar import joined, listing, quoted, things
from pyrunner.language.messages import gettext, numeral
from pyrunner.language.near_misses import nearest
from pyrunner.language.voice import speaking
from pyrunner.puzzles.examples import (
    BUNDLED,
    COMMON_KEYS,
    DOCUMENTS,
    EXCHANGED,
    GRIDS,
    KIND_FILES,
    RULE_FILES,
    examples,
    examples_in,
)
from pyrunner.puzzles.folders import READERS, reader_named
from pyrunner.puzzles.formats import sudokus_and_links
from pyrunner.puzzles.formats.tables import (
    Data,
    Origin,
    Table,
    as_list,
    as_mapping,
    as_text,
    key_word,
    swallowed_key,
)
from pyrunner.puzzles.formats.toml_and_json import parse_document
from pyrunner.puzzles.kind import PLAIN, AnyKind, Puzzle, speak_for
from pyrunner.puzzles.registry import RESERVED, find_kind, kind_named, kinds_that, shipped_kinds
from pyrunner.puzzles.voices import as_language
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.source_reader import shown_name

SUFFIXES = (*DOCUMENTS, *RULE_FILES, *GRIDS, *EXCHANGED)


def read_puzzle(
    targets: Sequence[File],
    encoding: str | None,
    overrides: Mapping[str, Any],
    opened: set[Path],
    kind: AnyKind | None = None,
) -> Puzzle:
    """Adds each file to `opened` before it is read. A mistake is told in the puzzle's language."""
    with speaking():
        return _read_puzzle(targets, encoding, overrides, opened, kind)


def _read_puzzle(
    targets: Sequence[File],
    encoding: str | None,
    overrides: Mapping[str, Any],
    opened: set[Path],
    kind: AnyKind | None,
) -> Puzzle:
    overrides = {key: value for key, value in overrides.items() if value not in (None, (), {})}
    # A kind's own files come first, so that a watcher sees a mistake in one being fixed.
    if isinstance(targets[0], str | os.PathLike) and os.path.isdir(targets[0]):  # noqa: PTH112
        opened.update(Path(targets[0], each) for each in KIND_FILES)
    _refuse_two_meanings(targets)
    named = kind_among(targets)
    kind, given = named or kind, list(targets[bool(named) :])
    if kind and kind.folder:
        speak_for(Puzzle(_kind=kind))
        given = given or [*examples_in(kind.folder)[:1]]
        if not given:
            # Some rules need no facts. The kind says so later, if these do.
            opened.update(kind.folder / each for each in KIND_FILES)
            return replace(load_data({}, kind), name=str(targets[0]), encoding=encoding)
    is_spelt = len(given) == 1 and is_spelt_out(given[0])
    files = [Text("", shortened(str(given[0]).strip()))] if is_spelt else list(map(_locate, given))
    opened.update(file for file in files if isinstance(file, Path))
    first = files[0]
    if (
        not kind
        and isinstance(first, Path)
        and first.absolute().parent.name == "examples"
        and len(files) == 1
    ):
        kind = find_kind(Path(os.path.normpath(first.parent / "..")))
    name = _as_given(first)
    origin = Origin(name, None if isinstance(first, Text) else first.parent, encoding, overrides, opened)
    if kind:
        speak_for(Puzzle(_kind=kind, _folder=origin.folder))
    if is_spelt:
        puzzle = _spelt_out(str(given[0]), kind, replace(origin, folder=Path()))
    elif all(_suffix(file) in RULE_FILES for file in files) and (kind in (None, PLAIN)):
        for file in files:
            if isinstance(file, Path):
                check_readable(file)
        puzzle = Puzzle(rule_files=tuple(files))
    elif kind and "facts" in kind.keys and all(_suffix(file) in RULE_FILES for file in files):
        puzzle = _read_document({"facts": files}, kind, origin)
    elif rules := [file for file in files if _suffix(file) in RULE_FILES]:
        rule = _as_given(rules[0])
        raise PuzzleError(
            gettext(
                "{rule} holds rules. Add them to a puzzle with --with {rule}, or swap them in with --rules.",
                rule=rule,
            )
        )
    elif len(files) > 1:
        raise PuzzleError(
            gettext(
                "{files} are {count} puzzles. Give one at a time.",
                files=listing(map(_as_given, files)),
                count=len(files),
            )
        )
    else:
        puzzle = _read_file(first, kind, origin)
    if folder := puzzle._kind.folder:
        opened.update(folder / each for each in KIND_FILES)
    for key in overrides:
        if key not in puzzle._kind.overrides:
            raise PuzzleError(
                gettext(
                    "{option} is for {kinds}, and {name} is not one. Leave it out.",
                    option=f"--{key}",
                    kinds=listing(map(things, _kinds_that_take(key))),
                    name=name,
                )
            )
    return replace(
        puzzle, name=name, encoding=encoding, _folder=origin.folder, _is_overridden=bool(overrides)
    )


def kind_among(targets: Sequence[File]) -> AnyKind | None:
    """The kind that the first target names."""
    if not isinstance(first := targets[0], str | os.PathLike) or os.path.isfile(first):  # noqa: PTH113
        is_reserved = isinstance(first, str) and folded(first) in RESERVED
        return find_kind(str(first)) if is_reserved and len(targets) > 1 else None
    kind = find_kind(first)
    return kind if kind and (kind.folder or len(targets) > 1) else None


def puzzle_files_in(folder: File, suffixes: Collection[str] = DOCUMENTS) -> list[Path]:
    inside = Path(folder).glob("[!.]*") if not isinstance(folder, Text) and os.path.isdir(folder) else ()  # noqa: PTH112
    return sorted(path for path in inside if path.suffix.lower() in suffixes and path.name != "kind.toml")


def _refuse_two_meanings(targets: Sequence[File]) -> None:
    """After `generate maze -o maze`, the word is both a bundled puzzle and a folder of the user's."""
    word = targets[0]
    if not (len(targets) == 1 and isinstance(word, str) and os.path.isdir(word)):  # noqa: PTH112
        return
    if folded(word) not in (*examples(), *shipped_kinds()):
        return
    is_a_kind = os.path.isfile(Path(word, "rules.lp"))  # noqa: PTH113
    if is_a_kind and folded(word) not in RESERVED:
        return
    if own := [f"./{word}"] if is_a_kind else puzzle_files_in(word, (*DOCUMENTS, *GRIDS, *EXCHANGED)):
        raise PuzzleError(
            gettext(
                "{word} is both a bundled puzzle and a folder here."
                " For the bundled puzzle, write {bundled}{folded}. For yours, write a path such as {own}.",
                word=quoted(word),
                bundled=BUNDLED,
                folded=folded(word),
                own=own[0],
            )
        )


def load_data(data: Mapping[str, Any], kind: AnyKind) -> Puzzle:
    """A puzzle that pyrunner made, from what its file would hold."""
    return _read_document(
        {key: value for key, value in data.items() if key != "kind"}, kind, Origin("puzzle"), is_ours=True
    )


def _as_given(file: Path | Text) -> str:
    return file.name if isinstance(file, Text) or file in examples().values() else shown_name(file)


def _suffix(file: Path | Text) -> str:
    return Path(file.name).suffix.lower()


def is_spelt_out(word: object) -> bool:
    """Whether the word is itself a whole puzzle: an address, or a sudoku's 81 cells."""
    is_spelt = isinstance(word, str) and (
        sudokus_and_links.ADDRESS.match(word) or sudokus_and_links.is_sudoku(word)
    )
    return bool(is_spelt) and not os.path.lexists(str(word))


def _spelt_out(word: str, kind: AnyKind | None, origin: Origin) -> Puzzle:
    from pyrunner.puzzles.formats.puzzlink import decode

    return _read_exchanged(
        sudokus_and_links.sudoku(word) if sudokus_and_links.is_sudoku(word) else decode(word), kind, origin
    )


def _read_exchanged(data: Data, kind: AnyKind | None, origin: Origin) -> Puzzle:
    """A kind of the user's own may be a copy of the one that the format is for, under any name."""
    is_own = kind and kind.folder and not kind.folder.is_relative_to(rules_folder())
    return _read_document({key: data[key] for key in data if key != "kind" or not is_own}, kind, origin)


def _exchanged(text: str, suffix: str, kind: AnyKind | None, origin: Origin) -> Puzzle | None:
    may_be_sudokus = suffix in EXCHANGED or (suffix in GRIDS and (kind is None or kind.name == "sudoku"))
    lines = sudokus_and_links.sudoku_lines(text, origin.name) if may_be_sudokus else {}
    if len(lines) > 1:
        kind = kind or kind_named("sudoku", beside=origin.folder)
        names = {number: f"{origin.name}:{number}" for number in lines}
        raise SeveralPuzzles(
            gettext(
                "{name} holds {count} sudokus, and only the command `solve` takes several."
                " Give one of its lines in place of the file.",
                name=origin.name,
                count=numeral(len(lines)),
            ),
            {
                number: replace(_read_exchanged(data, kind, Origin(names[number])), name=names[number])
                for number, data in lines.items()
            },
        )
    if data := next(iter(lines.values()), None) or (
        suffix in EXCHANGED and sudokus_and_links.READERS[suffix](text, origin.name)
    ):
        return _read_exchanged(data, kind, origin)
    return None


def _locate(target: File) -> Path | Text:
    if isinstance(target, Text):
        return target
    if not isinstance(target, str | os.PathLike):
        raise PuzzleError(
            gettext(
                "{target} is not a puzzle. Give a bundled name, a path or a pyrunner.Text.",
                target=quoted(target),
            )
        )
    if isinstance(target, str) and (bundled := examples().get(folded(target).removeprefix(BUNDLED))):
        return bundled
    path = Path(target)
    if os.path.isdir(path):  # noqa: PTH112
        inside = puzzle_files_in(path)
        if inside:
            raise PuzzleError(
                gettext(
                    "{path} is a folder. Name a file in it, such as {inside}.", path=path, inside=inside[0]
                )
            )
        raise PuzzleError(gettext("{path} is a folder. Name a file in it.", path=path))
    if not path.suffix and not os.path.lexists(path):
        match = nearest(
            str(target),
            [
                *examples(),
                *shipped_kinds(),
                *(str(file) for file in Path().glob("*.*")),
                *(file.parent.name for file in Path().glob("*/rules.lp")),
            ],
        )
        mend = (
            gettext("Did you mean {match}?", match=quoted(match))
            if match
            else gettext("`pyrunner list` shows the bundled ones.")
        )
        raise PuzzleError(
            gettext("there is no puzzle or file called {target}. {mend}", target=quoted(target), mend=mend)
        )
    return path


def _kinds_that_take(key: str) -> list[str]:
    return kinds_that(lambda kind: key in kind.overrides)


def _read_file(file: Path | Text, kind: AnyKind | None, origin: Origin) -> Puzzle:
    text = read_text(file, origin.encoding)
    origin = replace(origin, text=text)
    # Notepad adds .txt to whatever name it is given.
    endings = [suffix.lower() for suffix in Path(file.name).suffixes]
    suffix = endings[-2] if endings[-2:] in ([".toml", ".txt"], [".json", ".txt"]) else _suffix(file)
    if suffix in DOCUMENTS:
        document = parse_document(text, origin.name, suffix == ".json")
        try:
            return _read_document(document, kind, origin)
        except PuzzleError as error:
            stated = (
                kind or find_kind(str(document.get("kind", "")), origin.folder) if suffix == ".toml" else None
            )
            keys = {*COMMON_KEYS, *(key for name in READERS for key in reader_named(name).keys)}
            keys.update(stated.all_keys if stated else ())
            if suffix == ".toml" and (
                mend := swallowed_key(document, keys, str(error).removeprefix(origin.name))
            ):
                raise PuzzleError(joined(str(error), mend)) from None
            raise
    if exchanged := _exchanged(text, suffix, kind, origin):
        return exchanged
    reader = kind or kind_named("maze")  # A text or a sheet with no kind is a maze.
    if suffix in reader.endings:
        return replace(reader.read_text(text, origin), _kind=reader)
    known = [*DOCUMENTS, *reader.endings, *([] if kind else RULE_FILES[:1])]
    raise PuzzleError(
        gettext(
            "{name}: its name does not give its format. End it with {known}.",
            name=origin.name,
            known=listing(known, "or"),
        )
    )


def _is_name_of(kind: AnyKind, stated: object, origin: Origin) -> bool:
    """Whether a file's `kind` means the kind that the caller named: by its name, reader or folder."""
    if not isinstance(stated, str):
        return False
    if folded(Path(stated).name) in (folded(kind.name), Path(kind.usual_rules).stem or None):
        return True
    return bool(kind.folder and origin.folder) and os.path.realpath(
        Path(origin.folder or "", stated)
    ) == os.path.realpath(kind.folder or "")


def _read_document(document: object, asked: AnyKind | None, origin: Origin, is_ours: bool = False) -> Puzzle:
    """One that `is_ours` is a part of other work, and leaves the voice as it is."""
    name = origin.name
    keys = as_mapping(document, name)
    codes = (value for key, value in keys.items() if key_word(key) == "language")
    language = next((as_language(each, f"{name}: language") for each in codes), "")
    if language and not is_ours:
        speak_for(Puzzle(language=language))
    stated = next(
        (value for key, value in keys.items() if key_word(key) == "kind"), asked.name if asked else None
    )
    if stated is None:
        key = '"kind":' if name.lower().endswith(".json") else "kind ="
        choices = [f'{key} "{each}"' for each in ("maze", "liars")]
        misspelt = nearest("kind", keys, 0.7)
        mend = (
            gettext('For {misspelt}, did you mean "kind"?', misspelt=quoted(misspelt))
            if misspelt
            else gettext("Add {keys}, or another kind's name or folder.", keys=", ".join(choices))
        )
        raise PuzzleError(
            gettext("{name} does not say what kind of puzzle it is. {mend}", name=name, mend=mend)
        )
    kind = (
        asked
        if asked and _is_name_of(asked, stated, origin)
        else kind_named(as_text(stated, f"{name}: kind"), f"{name}: ", origin.folder)
    )
    if not is_ours:
        speak_for(Puzzle(language=language, _kind=kind, _folder=origin.folder))
    if asked and kind != asked:
        raise PuzzleError(
            gettext(
                "{name} is of the kind {kind}, not {asked}. Leave out the word {other_name}.",
                name=name,
                kind=kind.name,
                asked=asked.name,
                other_name=asked.name,
            )
        )
    table = Table(keys, name, (*COMMON_KEYS, *kind.all_keys))
    main_rules = table.get("main_rules")
    puzzle: Puzzle = kind.read_keys(table, origin)
    return replace(
        puzzle,
        _kind=kind,
        language=language,
        title=as_text(table.get("title", puzzle.title), f"{name}: title").strip(),
        story=as_text(table.get("story", ""), f"{name}: story").strip(),
        main_rules=None if main_rules is None else origin.path(main_rules, "main_rules"),
        rule_files=tuple(origin.path(each, "rules") for each in as_list(table.get("rules", []))),
    )


def is_rule_file(file: File) -> bool:
    return _suffix(file if isinstance(file, Text) else Path(file)) in RULE_FILES
