"""Two ways in which rules that are no constraints still rule answers out."""

from collections.abc import Collection, Iterable, Iterator

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.rules.labels import Label
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import by_predicate
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.recording import Recording
from pyrunner.solver.ground.solver import NEGATED_PREFIX, term_of
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.dependencies import Dependencies
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import AGGREGATES, NOWHERE, atom, predicates, variable, walk

CONTRADICTION = "no_contradiction"


class Negations(ast.Transformer):
    """clingo itself forbids p together with -p. With -p under another name, that can be a constraint."""

    def __init__(self, dependencies: Dependencies, inputs: Collection[Signature]) -> None:
        self._defining = dependencies.defining
        self.clashing = [
            (name, arity)
            for name, arity in self._defining
            if name.startswith("-") and ((name[1:], arity) in self._defining or (name[1:], arity) in inputs)
        ]

    def renamed(self, signature: Signature) -> Signature:
        name, arity = signature
        return (NEGATED_PREFIX + name[1:], arity) if signature in self.clashing else signature

    def visit_SymbolicAtom(self, node: AST) -> AST:
        options = []
        for signature, holder in predicates(node.symbol):
            name, _ = self.renamed(signature)
            option = holder.update(name=name.lstrip("-"))
            options.append(
                ast.UnaryOperation(NOWHERE, ast.UnaryOperator.Minus, option) if name[0] == "-" else option
            )
        return node.update(symbol=options[0] if len(options) == 1 else ast.Pool(NOWHERE, options))

    def visit_ShowSignature(self, node: AST) -> AST:
        if node.positive or (signature := (f"-{node.name}", node.arity)) not in self.clashing:
            return node
        return node.update(name=self.renamed(signature)[0], positive=1)

    def constraints(self) -> Iterator[Constraint]:
        for name, arity in self.clashing:
            statements = [*self._defining.get((name[1:], arity), ()), *self._defining[name, arity]]
            spans = [each.file.span(each.node) for each in statements]
            places = listing(dict.fromkeys(f"{span.file.source.name}:{span.line}" for span in spans), most=6)
            arguments = [variable(f"X{index}") for index in range(arity)]
            plain, negated = atom(name[1:], arguments), atom(self.renamed((name, arity))[0], arguments)
            naming = ast.Comparison(
                variable("Atom"), [ast.Guard(ast.ComparisonOperator.Equal, plain.atom.symbol)]
            )
            body = [plain, negated, ast.Literal(NOWHERE, Sign.NoSign, naming)]
            rule = ast.Rule(NOWHERE, ast.Literal(NOWHERE, Sign.NoSign, ast.BooleanConstant(0)), body)
            places = places.replace("{", "{{").replace("}", "}}")
            sentence = gettext(
                "{atom} and -{atom} cannot both hold. See {places}.", atom="{Atom}", places=places
            )
            yield Constraint(rule, spans[-1], Label(CONTRADICTION, sentence, 0, 0))


def on_odd_cycles(rulebook: Rulebook, dependencies: Dependencies) -> list[Statement]:
    """The rules by which an atom depends on its own negation, as in `a :- not b. b :- a.`"""
    constraints = {id(each.statement) for each in rulebook.constraints}
    rules = {
        statement: None
        for statements in dependencies.defining.values()
        for statement in statements
        if statement.reads and id(statement.node) not in constraints and not _is_choice(statement.node)
    }
    if not _may_deny_itself(rules):
        return []
    looping = _looping_predicates(rulebook)
    return [
        each
        for each in rules
        if any(use.signature in looping for use in each.derives)
        and any(use.signature in looping for use in each.reads)
    ]


def _is_choice(node: AST) -> bool:
    return node.ast_type != ASTType.Rule or node.head.ast_type not in (ASTType.Literal, ASTType.Disjunction)


def _may_deny_itself(rules: Iterable[Statement]) -> bool:
    """A quick test by predicates alone. An aggregate may count for or against what it reads."""
    steps: dict[Signature, set[tuple[Signature, bool]]] = {}
    for rule in rules:
        is_simple = not any(
            each.ast_type in (*AGGREGATES, ASTType.ConditionalLiteral) for each in walk(*rule.body)
        )
        reads = {(use.signature, not use.is_positive) for use in rule.reads}
        reads |= {(use.signature, use.is_positive) for use in rule.reads if not is_simple}
        for use in rule.derives:
            steps.setdefault(use.signature, set()).update(reads)
    for start, first in steps.items():
        reached, waiting = set(first), list(first)
        while waiting:
            signature, is_odd = waiting.pop()
            fresh = {(each, is_odd != denies) for each, denies in steps.get(signature, ())} - reached
            reached |= fresh
            waiting += fresh
        if (start, True) in reached:
            return True
    return False


def _looping_predicates(rulebook: Rulebook) -> set[Signature]:
    """Those with a ground atom on an odd cycle. `even(N) :- n(N), not even(N - 1)` gives none."""
    import networkx

    grounded = Grounded(rulebook, outputs=(recording := Recording()))
    # Each atom stands twice, for an even and for an odd number of negations on the way to it.
    graph: networkx.DiGraph[int] = networkx.DiGraph(
        (sign * head, sign * literal)
        for rule in recording.rules
        if not rule.is_choice
        for head in rule.head
        for literal, _ in rule.body
        for sign in (1, -1)
    )
    looping = {
        each for atoms in networkx.strongly_connected_components(graph) for each in atoms if -each in atoms
    }
    terms = (term_of(each.symbol) for each in grounded.control.symbolic_atoms if each.literal in looping)
    return set(by_predicate(terms))
