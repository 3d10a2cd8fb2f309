"""How long it takes to mark a large class."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from timing import PYRUNNER, medians

from pyrunner.rules.asp_folder import rules_folder

_CLASS = 600
_REFERENCES = {"colouring": "kinds/colouring/rules.lp", "liars": "liars.lp", "maze": "maze.lp"}


def write_class(kind: str, folder: Path, seed: int) -> None:
    """Every file is different. A third of them lack one constraint."""
    rng, text = Random(seed), (rules_folder() / _REFERENCES[kind]).read_text(encoding="utf-8")
    code = re.sub("%.*", "", text)
    constraints = re.findall(r"(?ms)^:- .*?\.$", code)
    folder.mkdir()
    for number in range(_CLASS):
        own = code.replace(rng.choice(constraints), "") if number % 3 == 0 else code
        (folder / f"student{number}.lp").write_text(f"{own}\n#defined own{number}/0.\n", encoding="utf-8")


def table(seed: int, folder: Path) -> Iterator[str]:
    yield f"| Marking {_CLASS} submissions | Seconds | As a multiple of `solve maze` |\n| --- | ---: | ---: |"
    (solve,) = medians([[*PYRUNNER, "maze"]], 9, "crows")
    for kind in _REFERENCES:
        write_class(kind, folder / kind, seed)
        (run,) = medians([[*PYRUNNER, "grade", kind, str(folder / kind)]], 1, f"of {_CLASS} correct")
        yield f"| {kind} | {run.seconds:.0f} | {run.seconds / solve.seconds:.0f} |"
