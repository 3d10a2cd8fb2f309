"""The task that lists what rules become."""

from collections.abc import Iterator
from itertools import groupby, islice

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.rules.causes import Condition, Listed
from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.search.linted_rules import ground, read_rules
from pyrunner.solver.syntax.spans import Span
from pyrunner.solver.why.catalogue import Catalogue, Entry
from pyrunner.solver.why.joins import Join
from pyrunner.solver.why.open_rules import OpenRule
from pyrunner.solver.why.patterns import Binding, in_clingo, value_of
from pyrunner.solver.why.world import World

_BATCH = 2000
_MOST_SORTED = 20_000


def instances(report: Report[Listed], program: Program, at: str) -> None:
    """`at` is a rule's name or FILE:LINE, or empty for all. A long list is reported in parts."""
    rulebook = read_rules(program._replace(schema=program.schema._replace(conveniences=())))
    catalogue = Catalogue(rulebook)
    order = {file: index for index, file in enumerate(rulebook.files)}
    entries = [
        each
        for each in catalogue.entries
        if not at or _is_at(each.span, at) or (each.label and each.label.name == at)
    ]
    facts = [atom for atom, span in catalogue.facts.items() if not at or _is_at(span, at)]
    if at and not (entries or facts):
        raise _nothing_at(at, catalogue)
    world = World(ground(rulebook, is_projected=False))
    job.phase("listing the instances")
    found = [
        *((catalogue.facts[atom], atom) for atom in facts),
        *((each.span, each) for each in entries),
    ]
    found.sort(key=lambda each: (order[each[0].file], each[0].start))
    for is_fact, run in groupby((item for _, item in found), lambda item: isinstance(item, str)):
        if is_fact:
            stated = [fact for atom in run if (fact := catalogue.fact(str(atom)))]
            report(Listed(stated[0], tuple((each, None) for each in stated), is_fact=True))
        else:
            for listed in (
                each for entry in run if isinstance(entry, Entry) for each in _listed(entry, world)
            ):
                report(listed)


def _is_at(span: Span, at: str) -> bool:
    name, _, line = at.rpartition(":")
    return (
        name == span.file.source.name
        and line.isdecimal()
        and span.line <= int(line) <= span.file.line_of(span.end - 1)
    )


def _nothing_at(at: str, catalogue: Catalogue) -> PuzzleError:
    files = {each.source.name: each for each in catalogue.rulebook.files}
    name, _, line = at.rpartition(":")
    if name in files:
        lines = {each.span.line for each in catalogue.entries if each.file is files[name]}
        near = min(lines, key=lambda each: abs(each - int(line)), default=0) if line.isdecimal() else 0
        return PuzzleError(
            joined(
                gettext("--at: {at} holds no rule in force.", at=quoted(at)),
                gettext("The nearest is at line {near}.", near=near) if near else "",
            )
        )
    if name:
        return PuzzleError(
            gettext(
                "--at: no rule file in force is called {name}. {mend}",
                name=quoted(name),
                mend=did_you_mean(name, files),
            )
        )
    names = dict.fromkeys(each.label.name for each in catalogue.entries if each.label)
    mend = did_you_mean(at, names) if names else gettext("Give its place, as FILE:LINE.")
    return PuzzleError(gettext("--at: no rule in force is named {at}. {mend}", at=quoted(at), mend=mend))


def _listed(entry: Entry, world: World) -> Iterator[Listed]:
    first, stops = entry.rules[0], list[Condition]()
    written, is_fact = first.instance({}), first.head == "atom" and not first.node.body
    found = (
        (rule.instance(binding), _dropped(rule, step, binding))
        for rule in entry.rules
        for step, binding in _bindings(rule, world, stops)
    )
    batches = iter(lambda: tuple(islice(found, _BATCH)), ())
    some = next(batches, ())
    yield Listed(written, some, None if some else (*stops, Condition("no_values", False))[0], is_fact)
    yield from (Listed(written, each, goes_on=True) for each in batches)


def _bindings(rule: OpenRule, world: World, stops: list[Condition]) -> Iterator[tuple[World, Binding]]:
    """The variables take their values from the first parts that can give them any. The rest are tests."""
    join, dead_ends = Join(rule.body, is_in_order=True, is_plain=True), list[Binding]()
    found = (
        (step, each)
        for step, start in rule.starts(world, {})
        for each in join.bindings(step, start, dead_ends=dead_ends)
    )
    first = list(islice(found, _MOST_SORTED))
    for binding in ({}, *dead_ends[:_MOST_SORTED]):
        if stop := next(filter(None, (each.hopeless(world, binding) for each in rule.body)), None):
            stops.append(stop.condition)
            first += [(world, binding)] if stop.condition.form == "undefined" and binding else []
    names = [*rule.variables, *(name for _, name in rule.scope.holes)]
    yield from sorted(first, key=lambda each: [in_clingo(each[1][name]) for name in names if name in each[1]])
    yield from found


def _dropped(rule: OpenRule, world: World, binding: Binding) -> Condition | None:
    """The first part that fails whatever is chosen."""
    for part in rule.body:
        if not part.names <= binding.keys():
            if stop := part.hopeless(world, binding):
                return stop.condition
            continue
        outcome = part.outcome(world, binding)
        if not outcome.holds and outcome.given(lambda claim, _: world.is_settled(claim)) is not None:
            return outcome.condition
    if rule.head in ("atom", "external") and value_of(rule.heads[0].pattern, binding) is None:
        return Condition("undefined", False)
    return None
