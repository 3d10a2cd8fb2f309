"""The dashed line that runs just inside a group of cells."""

from collections.abc import Collection, Iterator

from pyrunner.picture.marks import Spot
from pyrunner.picture.plan import PagePlan

_INSET = 4.5


def outline(plan: PagePlan, cells: Collection[Spot]) -> Iterator[tuple[complex, complex]]:
    def is_inside(cell: Spot, step: complex) -> bool:
        return Spot(cell.row + 2 * step.imag, cell.column + 2 * step.real) in cells

    def end(cell: Spot, out: complex, along: complex) -> complex:
        """It stops short at an outer corner, and runs on at an inner one."""
        beyond = is_inside(cell, along + out) if is_inside(cell, along) else -1
        corner = Spot(cell.row + (out + along).imag, cell.column + (out + along).real)
        return plan.at(corner) + _INSET * (beyond * along - out)

    for cell in sorted(cells):
        for out in (1, 1j, -1, -1j):
            if not is_inside(cell, out):
                yield end(cell, out, out * 1j), end(cell, out, out * -1j)
