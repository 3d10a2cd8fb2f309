"""Reads a puzz.link address. The whole puzzle is in the address, so nothing is fetched."""

import re
from urllib.parse import unquote

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import shortened
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.puzzlink_bodies import KINDS, GivenWalls, Unreadable
from pyrunner.puzzles.formats.tables import Data

_LONGEST_SIDE = 300


def decode(address: str) -> Data:
    """What a puzzle file would hold."""
    place = shortened(address := address.strip())
    query = re.sub(r"^(?:[^/&=]*=[^/&]*&)+", "", address.partition("?")[2].partition("#")[0])
    if "/" not in query:
        query = unquote(query)  # A mail program or a redirect may have encoded the whole query.
    word, *parts = query.split("/")
    word = re.sub("_(edit|play)$", "", word.lower())
    kind = next((name for name, (*_, others) in KINDS.items() if word in (name, *others)), None)
    if word == "pzprv3":
        raise PuzzleError(
            gettext(
                "{place}: this address holds a saved file (pzprv3). Export the puzzle as a URL instead.",
                place=place,
            )
        )
    if kind is None:
        raise PuzzleError(
            gettext(
                "{place}: this is a {word} puzzle, and pyrunner has no such kind."
                " It reads the addresses of {kinds}.",
                place=place,
                word=quoted(word),
                kinds=listing(KINDS, most=len(KINDS)),
            )
        )
    if kind == "yajilin" and parts[:1] == ["b"]:
        del parts[0]  # It only shades the clues.
    if parts and parts[0] and not parts[0].isdecimal():
        raise PuzzleError(
            gettext(
                "{place}: this is the variant {part} of {kind}, which has other rules."
                " To solve it by the usual rules, take {other_part} out of the address.",
                place=place,
                part=quoted(parts[0]),
                kind=kind,
                other_part=quoted(parts[0] + "/"),
            )
        )
    sides = [int(each) for each in parts[:2] if re.fullmatch("[0-9]{1,9}", each)]
    if len(sides) < 2 or not all(0 < each <= _LONGEST_SIDE for each in sides):
        raise PuzzleError(
            gettext(
                "{place}: after {word} come the columns and the rows, each 1 to {longest_side}."
                " Copy the whole address.",
                place=place,
                word=word,
                longest_side=_LONGEST_SIDE,
            )
        )
    read, _ = KINDS[kind]
    try:
        return {"kind": kind, **read("".join(parts[2:3]), *sides)}
    except GivenWalls:
        raise PuzzleError(
            gettext(
                "{place}: this puzzle has walls that part no two regions, and {kind} has no rule for those."
                " Take them out in the site's editor.",
                place=place,
                kind=kind,
            )
        ) from None
    except Unreadable as error:
        raise PuzzleError(
            gettext(
                "{place}: {arg} cannot stand there in a {kind} address."
                " Copy the whole address again, and put it in quotes.",
                place=place,
                arg=quoted(error.args[0]),
                kind=kind,
            )
        ) from None
