"""The keys of a puzzle file that an option of the same name replaces."""

from typing import NamedTuple


class Override(NamedTuple):
    placeholder: str
    help: str
    shape: type = str
    """`list` or `dict` if the option can be repeated."""


OVERRIDES = {
    "start": Override("JUNCTION", "Start a maze here."),
    "goal": Override("JUNCTION", "End a maze here."),
    "need": Override("ITEM=VALUE", "Ask for 5, 3..6, ?, most or fewest of an item.", dict),
    "visit": Override("JUNCTION", "Pass this junction, or all.", list),
}
