"""A puzzle's keys as the text of a TOML or JSON file."""

import json
from pathlib import Path

import tomlkit

from pyrunner.puzzles.formats.tables import Data


def as_document(data: Data, path: Path) -> str:
    """TOML is laid out as a person would write it, with one entry of a list or a table on each line."""
    if path.suffix.lower() == ".json":
        return json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    document = tomlkit.document()
    for key, value in sorted(data.items(), key=lambda entry: isinstance(entry[1], dict)):
        if isinstance(value, dict):
            document[key] = {name: _inline(each) for name, each in value.items()}
        elif isinstance(value, list) and (
            any(isinstance(each, dict | list) for each in value) or len(str(value)) > 90
        ):
            document[key] = rows = tomlkit.array().multiline(True)
            rows.extend(map(_inline, value))
        elif isinstance(value, str) and "\n" in value:
            # TOML passes over a line break after the opening quotes, so the rows of a grid can line up.
            is_literal = "\\" in value and "'''" not in value and value.replace("\n", "").isprintable()
            spelt = tomlkit.string(value, multiline=True, literal=is_literal).as_string()
            document[key] = tomlkit.value(spelt[:3] + "\n" + spelt[3:].removeprefix("\n"))
        else:
            document[key] = value
    return tomlkit.dumps(document)


def _inline(value: object) -> object:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(each) for key, each in value.items() if each != {}})
    return table
