"""What all results share."""

from dataclasses import dataclass, fields
from typing import Any

from pyrunner.kinds.kind import plain_data


@dataclass(frozen=True)
class Result:
    """`str(result)` is what the command prints, and `to_json()` what it prints with --json."""

    def to_json(self) -> dict[str, Any]:
        return {each.name: plain_data(getattr(self, each.name)) for each in fields(self) if each.repr}
