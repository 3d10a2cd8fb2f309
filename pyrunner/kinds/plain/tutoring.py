"""Reads typed atoms."""

import re
import unicodedata
from itertools import pairwise

from pyrunner.kinds.kind import Puzzle
from pyrunner.program.terms import STRING, Literal, Term
from pyrunner.program.typed import Typed


def read_typed(_: Puzzle, text: str, is_whole: bool) -> Typed:
    """Atoms, separated by spaces, commas or full stops. `not` before one says that it is false."""
    words, depth = [""], 0
    for piece in re.findall(rf"{STRING.pattern}|[\s\S]", text):
        piece = unicodedata.normalize("NFKC", piece) if len(piece) == 1 else piece
        depth += (piece == "(") - (piece == ")")
        if depth <= 0 and (piece.isspace() or piece in ",.;{}"):
            words.append("")
        else:
            words[-1] += piece
    words = list(filter(None, words))
    return Typed(
        tuple(
            Literal((Term(word),), before != "not")
            for before, word in pairwise(["", *words])
            if word != "not"
        )
    )
