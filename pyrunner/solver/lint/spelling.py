"""Variables that are one typing mistake away from another in their rule."""

from collections import Counter
from collections.abc import Iterator

from clingo.ast import ASTType

from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import is_variable_slip
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.spans import Note


def check(inventory: Inventory) -> Iterator[Note]:
    """Right rules often have a variable that stands only once, so that alone is no mistake."""
    for statement in inventory.own:
        nodes = [each for each in statement.nodes(ASTType.Variable) if not each.name.startswith("_")]
        counts = Counter(each.name for each in nodes)
        slips = [
            (node, other)
            for node in reversed(nodes)
            for other in counts
            if is_variable_slip(name := node.name, other)
            and (counts[name] == 1 or (counts[name] <= counts[other] and _is_jumbled(name, other)))
        ]
        if slips:
            # The right spelling is likely to be the one that the file has more often.
            code = statement.file.scan.masked
            node, other = min(slips, key=lambda each: (counts[each[0].name], code.count(each[0].name)))
            cause = (
                gettext("{name} stands only once in this rule, so it matches anything.", name=node.name)
                if counts[node.name] == 1 < counts[other]
                else gettext(
                    "{name} and {other} are different variables, so nothing ties them together.",
                    name=node.name,
                    other=other,
                )
            )
            is_clear = counts[node.name] < counts[other] or code.count(node.name) < code.count(other)
            mend = (
                gettext("Did you mean {match}?", match=other)
                if is_clear
                else gettext("If they are one thing, spell them the same.")
            )
            yield statement.note(node, cause, mend)


def _is_jumbled(name: str, other: str) -> bool:
    return sorted(name) == sorted(other)
