"""Puzzles like a teacher's own, made by small changes to their facts.

Nothing says which facts make a fair puzzle, so whatever simple pattern holds in all the tests is kept.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from random import Random
from string import ascii_lowercase

from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Term, by_predicate, function, in_order

_MOST_FACTS = 200
_TRIES_EACH = 30

Tables = dict[Signature, set[tuple[Term, ...]]]


def similar_facts(tests: Sequence[Collection[Term]], rng: Random, count: int) -> list[list[Term]]:
    """Up to so many, the smallest first."""
    every = [_tables(each) for each in tests]
    signatures = sorted({signature for each in every for signature in each})
    habits = [habit for habit in _habits(signatures) if all(map(habit, every))]
    known = [in_order(each) for each in tests if 0 < len(each) <= _MOST_FACTS]
    given = len(known)
    for _ in range(count * _TRIES_EACH if known else 0):
        facts = known[rng.randrange(given if rng.random() < 0.3 else len(known))]
        for _ in range(rng.randint(1, 3)):
            facts = _changed(facts, rng) or facts
        if facts not in known and all(habit(_tables(facts)) for habit in habits):
            known.append(facts)
        if len(known) == given + count:
            break
    return sorted(known[given:], key=len)


def _tables(facts: Collection[Term]) -> Tables:
    return {signature: {each.arguments for each in atoms} for signature, atoms in by_predicate(facts).items()}


def _changed(facts: list[Term], rng: Random) -> list[Term]:
    fact = rng.choice(facts)
    if not (arguments := list(fact.arguments)):
        return [each for each in facts if each != fact]
    place, way = rng.randrange(len(arguments)), rng.randrange(6)
    value = arguments[place]
    if way == 0:
        return [each for each in facts if each != fact]
    if way == 1:
        return [each for each in facts if value not in each.arguments]
    if way == 5:
        return in_order({*facts, *_for_a_twin(value, facts)})
    peers = [each for other in facts if other.name == fact.name for each in other.arguments]
    if value.number is not None and rng.random() < 0.4:
        arguments[place] = Term(str(value.number + rng.choice((-1, 1))))
    else:
        arguments[place] = rng.choice(
            [each for each in peers if (each.number is None) == (value.number is None)]
        )
    if way == 2 and len(arguments) > 1:
        arguments[:2] = arguments[1], arguments[0]
    return in_order({*(each for each in facts if each != fact or way == 3), function(fact.name, *arguments)})


def _for_a_twin(value: Term, facts: list[Term]) -> Iterator[Term]:
    """The facts that a new value like this one would have."""
    taken = {each for fact in facts for each in fact.arguments}
    names = ascii_lowercase if value.number is None else range(1, len(taken) + 2)
    twin = next((Term(str(each)) for each in names if Term(str(each)) not in taken), value)
    for fact in facts:
        if value in fact.arguments:
            yield function(fact.name, *(twin if each == value else each for each in fact.arguments))


def _habits(signatures: Sequence[Signature]) -> Iterator[Callable[[Tables], bool]]:
    columns = [(signature, place) for signature in signatures for place in range(signature[1])]
    for column in columns:
        yield from (partial(_is_within, column, (each, 0)) for each in signatures if each[1] == 1)
        yield partial(_is_not_negative, column)
        yield partial(_has_one_sort, column)
    for signature in signatures:
        yield partial(_is_present, signature)
        if signature[1] == 1:
            yield partial(_is_single, signature)
            yield partial(_is_used, signature)
        if signature[1] > 1:
            yield partial(_has_no_loop, signature)
            yield partial(_is_symmetric, signature)
            yield from (
                partial(_has_key, signature, key) for key in (slice(1), slice(-1)) if signature[1] > 2
            )


def _values(column: tuple[Signature, int], tables: Tables) -> set[Term]:
    return {row[column[1]] for row in tables.get(column[0], ())}


def _is_within(column: tuple[Signature, int], domain: tuple[Signature, int], tables: Tables) -> bool:
    return _values(column, tables) <= _values(domain, tables)


def _is_not_negative(column: tuple[Signature, int], tables: Tables) -> bool:
    return all((each.number or 0) >= 0 for each in _values(column, tables))


def _has_one_sort(column: tuple[Signature, int], tables: Tables) -> bool:
    """Names, or numbers above 0."""
    sorts = {None if each.number is None else each.number > 0 for each in _values(column, tables)}
    return sorts <= {None} or sorts <= {True}


def _is_present(signature: Signature, tables: Tables) -> bool:
    return signature in tables


def _is_single(signature: Signature, tables: Tables) -> bool:
    return len(tables.get(signature, ())) == 1


def _is_used(signature: Signature, tables: Tables) -> bool:
    elsewhere = {each for other, rows in tables.items() if other != signature for row in rows for each in row}
    return _values((signature, 0), tables) <= elsewhere


def _has_no_loop(signature: Signature, tables: Tables) -> bool:
    return all(row[0] != row[1] for row in tables.get(signature, ()))


def _is_symmetric(signature: Signature, tables: Tables) -> bool:
    rows = tables.get(signature, set())
    return all((row[1], row[0], *row[2:]) in rows for row in rows)


def _has_key(signature: Signature, key: slice, tables: Tables) -> bool:
    rows = tables.get(signature, set())
    return len({row[key] for row in rows}) == len(rows)
