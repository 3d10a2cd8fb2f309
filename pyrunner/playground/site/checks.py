"""What a teacher must hear before a class does."""

from collections.abc import Iterable
from pathlib import Path

from pyrunner.errors import PuzzleError, PyrunnerError, warn
from pyrunner.language.messages import gettext
from pyrunner.limits import SITE_SECONDS
from pyrunner.playground.offers import Offer
from pyrunner.playground.site.copies import comes_with_pyrunner
from pyrunner.playground.work import Json
from pyrunner.puzzles.examples import is_bundled
from pyrunner.puzzles.options import Options
from pyrunner.solving.solve import solve


def refuse_to_publish_sources(output: Path, sources: Iterable[Path | None]) -> None:
    for path in filter(None, sources):
        if not is_bundled(path) and path.resolve().is_relative_to(output.resolve()):
            raise PuzzleError(
                gettext(
                    "{file} is inside {folder}, so it would be published with all that it holds."
                    " Choose another folder for the site.",
                    file=path.name,
                    folder=output,
                )
            )


def check_its_answers(offer: Offer, options: Options, is_mendable: bool) -> None:
    """A shipped puzzle with several answers is meant to have them."""
    in_time: Options = {**offer.options, "time_limit": options.get("time_limit", SITE_SECONDS)}
    try:
        status = solve(offer.puzzle, **in_time).status
    except PyrunnerError:
        return  # The page's own requests find the mistake, and give its place.
    if status == "none":
        _trouble(
            gettext("{name} has no answer. `pyrunner explain` says why.", name=offer.puzzle.name), is_mendable
        )
    elif status == "multiple" and not all(is_bundled(tab.path) for tab in offer.tabs):
        warn(gettext("{name} has more than one answer, so its hints may run out.", name=offer.puzzle.name))
    elif status == "unknown":
        warn(
            gettext(
                "{name} was not solved within the time limit, so it may get no hints.", name=offer.puzzle.name
            )
        )


def refuse_files_left_behind(offer: Offer, folder: Path) -> None:
    for tab in offer.tabs:
        if not (tab.path.is_relative_to(folder) or comes_with_pyrunner(tab.path)):
            raise PuzzleError(
                gettext(
                    "{name} names {file} by a path that only this computer has."
                    " Write the path from the folder of the file that names it.",
                    name=offer.name,
                    file=tab.path,
                )
            )


def tell_of_trouble(name: str, replies: Json, is_mendable: bool) -> None:
    if error := next((each["error"]["text"] for each in replies.values() if "error" in each), None):
        _trouble(f"{name}: {error}", is_mendable)


def _trouble(message: str, is_mendable: bool) -> None:
    """A mistake may be an exercise, but only where there is an editor."""
    if not is_mendable:
        raise PuzzleError(message)
    warn(message)
