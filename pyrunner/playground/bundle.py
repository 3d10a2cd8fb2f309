"""All of a puzzle's files as one zip, with the command that gives what the page shows."""

import base64
import io
import os
import zipfile
from pathlib import Path

from pyrunner.files.reading import File, absolute
from pyrunner.language.characters import shell_word
from pyrunner.playground.work import Json, Work
from pyrunner.puzzles.options import as_files
from pyrunner.puzzles.puzzle_files import is_rule_file, is_spelt_out
from pyrunner.puzzles.registry import RESERVED
from pyrunner.rules.asp_folder import rules_folder

_INSTRUCTIONS = "command.txt"


def bundle(work: Work) -> Json:
    places = _places(work)
    command = " ".join(["pyrunner", *map(shell_word, _words(work, places))])
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for tab in work.offer.tabs:
            archive.writestr(places[tab.path], work.edits.get(tab.name, tab.text))
        archive.writestr(_free(_INSTRUCTIONS, places), f"{command}\n")
    is_spelt = any(map(is_spelt_out, work.offer.targets))
    name = f"{work.puzzle.kind if is_spelt else Path(work.offer.name).stem}.zip"
    return {"name": name, "zip": base64.b64encode(buffer.getvalue()).decode(), "command": command}


def _places(work: Work) -> dict[Path, str]:
    """Files name each other by relative paths, so they keep their places among themselves."""
    paths = [tab.path for tab in work.offer.tabs]
    folder = work.puzzle._kind.folder
    own = [path for path in paths if not path.is_relative_to(rules_folder())]
    anchors = [path.parent for path in own]
    anchors += [absolute(folder).parent] if folder and not folder.is_relative_to(rules_folder()) else []
    # An #include is looked for in the working folder first.
    anchors += (
        [Path.cwd()] if any(path.is_relative_to(Path.cwd()) for path in own) and _is_local(work) else []
    )
    try:
        root = Path(os.path.commonpath(anchors))
    except ValueError:  # There are none, or they are on different drives.
        root = None
    places = {path: path.relative_to(root or path.anchor).as_posix() for path in own}
    for path in paths:
        if path not in places:
            places[path] = _free(path.relative_to(rules_folder()).as_posix(), places)
    return places


def _is_local(work: Work) -> bool:
    return any(Path(each).exists() for each in work.offer.targets)


def _free(name: str, places: dict[Path, str]) -> str:
    return _free(f"_{name}", places) if name in places.values() else name


def _words(work: Work, places: dict[Path, str]) -> list[str]:
    def place(file: File) -> str:
        return places[absolute(Path(str(file)))]

    offer, kind = work.offer, work.puzzle._kind
    own = kind.file("rules.lp") or kind.file("kind.toml")
    folder = Path(place(own)).parent.as_posix() if own else ""
    words = [f"./{folder}" if folder in RESERVED else folder] if folder else []
    words += filter(is_spelt_out, offer.targets)
    words += [place(each) for each in offer.targets if is_rule_file(each)] or [
        places[tab.path] for tab in filter(None, [offer.puzzle_tab])
    ]
    main = offer.options.get("rules")
    if not (main or kind.file("rules.lp") or work.puzzle.main_rules):
        main = kind.main_rules
    words += ["--rules", place(main)] if main else []
    words += [
        word for each in as_files(offer.options.get("with_rules", ())) for word in ("--with", place(each))
    ]
    tabs = {tab.name: places[tab.path] for tab in offer.tabs}
    for name in work.program.without:
        file, colon, line = name.partition(":")
        words += ["--without", f"{tabs.get(file, file)}:{line}" if colon else name]
    return [*words, *work.arguments, "--all"]
