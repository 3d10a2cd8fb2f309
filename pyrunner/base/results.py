"""What all results share."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Number
from typing import Any

from pyrunner.base.text import counted


@dataclass(frozen=True)
class Result:
    """`str(result)` is what the command prints, and `to_json()` what it prints with --json."""

    def to_json(self) -> dict[str, Any]:
        return {each.name: _plain_data(getattr(self, each.name)) for each in fields(self) if each.repr}


def _plain_data(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain_data(each) for each in value]
    if isinstance(value, Mapping):
        return {key: _plain_data(each) for key, each in value.items()}
    if isinstance(value, Number) and not isinstance(value, int):
        return float(str(value))  # JSON prints a float of up to 15 digits just as it was given.
    return value.to_json() if hasattr(value, "to_json") else value


@dataclass(frozen=True)
class Written(Result):
    files: tuple[str, ...]

    def __str__(self) -> str:
        if len(self.files) < 3:
            return f"Wrote {' and '.join(self.files) or 'no file'}."
        return f"Wrote {counted(len(self.files), 'file')}: {self.files[0]} to {self.files[-1]}."
