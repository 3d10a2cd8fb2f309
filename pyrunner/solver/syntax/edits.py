"""The rules in force, set beside the released rules of their kind."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from clingo.ast import AST, ASTType

from pyrunner.language.patterns import regex
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.released import released_sources, releases
from pyrunner.rules.reports import Edits
from pyrunner.rules.scan import words_in
from pyrunner.rules.terms import STRING
from pyrunner.runner.job import job
from pyrunner.solver.syntax.constraints import Constraint, constraints_of
from pyrunner.solver.syntax.dependencies import Dependencies
from pyrunner.solver.syntax.meaning import meanings_of
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.statements import Statement, uses
from pyrunner.solver.syntax.trees import is_positive_atom

_WORD = regex(rf"{STRING.pattern}|[\w']+")
_HARMLESS = (ASTType.ShowSignature, ASTType.Heuristic, ASTType.Definition, ASTType.Program)
_UNDERSTOOD = (*_HARMLESS, ASTType.Rule, ASTType.Minimize, ASTType.External, ASTType.Edge)


def edits(program: Program, standard: Sequence[str]) -> Edits:
    """`standard` names the released files that the puzzle needs."""
    job.phase("reading the rules")
    return Comparison(Rulebook(program), standard).edits()


def _statements(rulebook: Rulebook) -> Iterator[tuple[str, Statement, Constraint | None]]:
    for file in rulebook.files:
        for index, meaning in meanings_of(file).items():
            yield (
                meaning,
                Statement(file, file.statements[index]),
                constraints_of(file).by_position.get(index),
            )


class Comparison:
    def __init__(self, rulebook: Rulebook, standard: Sequence[str]) -> None:
        self._rulebook = rulebook
        ours = list(_statements(rulebook))
        self._present = {meaning for meaning, *_ in ours}
        self._original = self._nearest_release(standard)
        self._theirs = {
            meaning: (statement, rule) for meaning, statement, rule in _statements(self._original)
        }
        self._in_force = {meaning for meaning, _, rule in ours if not (rule and rulebook.is_off(rule))}
        self._meanings = {rule.span: meaning for meaning, _, rule in ours if rule}
        self.additions = [
            statement
            for meaning, statement, rule in ours
            if meaning not in self._theirs and (not rule or rule.remainder or not rulebook.is_off(rule))
        ]

    def _nearest_release(self, standard: Sequence[str]) -> Rulebook:
        """A copy from an earlier release is no edit. Add-ons are never copied, so they are today's."""
        bare = Program((), schema=self._rulebook.program.schema)
        addons = released_sources(next(releases()), standard[1:])
        found = []
        for release in releases():
            if main := released_sources(release, standard[:1]):
                original = Rulebook(bare._replace(sources=main + addons))
                meanings = {each for file in original.files for each in meanings_of(file).values()}
                found.append((len(meanings ^ self._present), original))
                if meanings == self._present:
                    break
        return min(found, key=lambda each: each[0])[1] if found else Rulebook(bare)

    @cached_property
    def _dependencies(self) -> Dependencies:
        return Dependencies(self._original)

    @cached_property
    def _renamed(self) -> set[str]:
        """The names in the released rules that have been made constants."""
        now, before = (
            {each.name for each in rulebook.definitions()} | dict(rulebook.program.constants).keys()
            for rulebook in (self._rulebook, self._original)
        )
        return (now - before) & words_in(self._original.program.sources) if now else set()

    def _changers(self, original: Constraint) -> Iterator[Statement]:
        """The statements, added or missing, that alter what a released constraint reads."""
        missing = [each for meaning, (each, _) in self._theirs.items() if meaning not in self._present]
        added = [each for each in self.additions if not self._dependencies.is_data(each)]
        if not (self._renamed or any(each.derives for each in (*added, *missing))):
            return
        behind = [Statement(original.span.file, original.statement), *self._dependencies.behind(original)]
        read = {use.signature for each in behind for use in uses(each.node)}
        yield from (each for each in (*added, *missing) if any(use.signature in read for use in each.derives))
        yield from (each for each in behind if self._renamed.intersection(_WORD.findall(str(each.node))))

    def _original_of(self, constraint: Constraint) -> Constraint | None:
        return self._theirs.get(self._meanings.get(constraint.span, ""), (None, None))[1]

    def intact_as(self, constraint: Constraint) -> str | None:
        """The name that it was released with, if nothing is changed in it or behind it."""
        original = self._original_of(constraint)
        return original.name if original and not any(self._changers(original)) else None

    def changed_by(self, constraint: Constraint) -> Statement | None:
        """A statement of another file that changes what this released constraint means."""
        changers = self._changers(original) if (original := self._original_of(constraint)) else ()
        is_foreign = (each for each in changers if not each.file.source.is_of_the_kind)
        return next(is_foreign, None)

    def is_added(self, statement: Statement) -> bool:
        return id(statement.node) in self._added_nodes

    @cached_property
    def _added_nodes(self) -> set[int]:
        return {id(each.node) for each in self.additions}

    def edits(self) -> Edits:
        constraints = {meaning: rule for meaning, (_, rule) in self._theirs.items() if rule}
        changed = (
            rule.name
            for meaning, rule in constraints.items()
            if meaning not in self._in_force or any(self._changers(rule))
        )
        program, added = self._rulebook.program, self.additions
        declared = {each.name for each in self._original.definitions()}
        derived = {use.signature for each in added for use in each.derives}
        released = [each.node for each, _ in self._theirs.values()] if derived else []
        taken = {use.signature[0] for use in uses(*released)}
        extends_facts = not derived.isdisjoint(program.schema.inputs)
        return Edits(
            names=frozenset(rule.name for rule in constraints.values()),
            changed=frozenset(changed),
            is_weakened=not self._in_force.issuperset(self._theirs),
            files=frozenset(each.file.source.name for each in added),
            words=frozenset(word for each in added for word in _WORD.findall(str(each.node))),
            reads=frozenset(read for each in added for read in _reads(each)),
            extends_facts=extends_facts,
            redefines=extends_facts
            or bool(self._renamed or declared.intersection(dict(program.constants)))
            or any(name in taken for name, _ in derived)
            or any(each.node.ast_type not in _UNDERSTOOD for each in added),
            restricts=not all(_is_harmless(each, derived) for each in added),
            has_objective=any(each.node.ast_type == ASTType.Minimize for each in added),
        )


def _is_harmless(statement: Statement, derived: set[Signature]) -> bool:
    """Whether it only gives a name to something, which leaves each answer set in place."""
    if (kind := statement.node.ast_type) != ASTType.Rule:
        return kind in _HARMLESS
    doubtful = uses(*(each for each in statement.body if not is_positive_atom(each)))
    return (
        is_positive_atom(statement.node.head)
        and not any(use.signature[0].startswith("-") for use in statement.derives)
        and not any(use.signature in derived for use in doubtful)
    )


def _reads(statement: Statement) -> Iterator[tuple[str, frozenset[str]]]:
    if statement.node.ast_type == ASTType.ShowSignature:
        yield statement.node.name, frozenset()
    conditions = {
        use.node.location: list(element.condition) for element in statement.elements for use in uses(element)
    }
    for use in statement.reads:
        beside = [*statement.body, *conditions.get(use.node.location, ())]
        holding = uses(*(each for each in beside if is_positive_atom(each) and ";" not in str(each)))
        subject = _subject(use.node)
        yield (
            use.signature[0],
            frozenset(each.signature[0] for each in holding if subject and _subject(each.node) == subject),
        )


def _subject(atom: AST) -> str:
    """Its first argument, if that stands for just one value."""
    first = str(atom.arguments[0]) if atom.arguments else "_"
    return first if first != "_" and _WORD.fullmatch(first) else ""
