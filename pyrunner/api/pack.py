"""Packing tests for students to check their own work with."""

from collections.abc import Iterable
from pathlib import Path
from typing import Unpack

from pyrunner.api.common.options import Options, limits_of
from pyrunner.api.grade.packs import MOST_ANSWERS, is_pack, pack_text
from pyrunner.api.grade.suites import as_targets, suite
from pyrunner.api.grade.trial_puzzles import Target
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File, Place
from pyrunner.base.output_files import refuse_taken, write_new
from pyrunner.base.results import Written


def pack(
    reference: File, output: Place, *, on: Target | Iterable[Target] = (), **options: Unpack[Options]
) -> Written:
    """Write the tests with their answers, and none of the reference's rules. `grade` takes the file."""
    if is_pack(reference):
        raise PuzzleError("a pack is made from rules. Give a rule file or a kind as the reference.")
    if not is_pack(output):
        raise PuzzleError(f"a pack is JSON, so end the name {output} with .json.")
    refuse_taken([Path(output)])
    write_new(
        {
            Path(output): pack_text(
                suite(reference, as_targets(on), (), options, limits_of(options), MOST_ANSWERS)
            )
        }
    )
    return Written((str(output),))
