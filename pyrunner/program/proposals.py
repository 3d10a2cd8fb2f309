"""A kind's guesses at answers, which the rules in force then judge."""

from collections.abc import Generator

from pyrunner.program.terms import Atoms

Proposals = Generator[Atoms | None, Atoms | None, None]
"""It never ends, and yields None whenever the complete search is due its turn.

After a guess that the rules reject, it is sent the atoms that are to blame.
"""
