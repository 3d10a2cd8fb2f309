"""Constants that nothing defines, and names that became variables."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from clingo.ast import AST, ASTType, ComparisonOperator

from pyrunner.language.grammar import capitalised, listing
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import is_slip, nearest
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import STRING
from pyrunner.solver.lint.inventory import Inventory, constant_in
from pyrunner.solver.syntax.spans import Note
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import AGGREGATES, guards, variables, walk

_EQUALITIES = (ComparisonOperator.Equal, ComparisonOperator.NotEqual)


def _ranging(statement: Statement) -> list[AST]:
    """The x of each `x = 1..4`."""
    return [
        node.term
        for node in statement.nodes(ASTType.Comparison)
        if node.guards[0].term.ast_type == ASTType.Interval
    ]


class Constants:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._stated = {*inventory.values, *inventory.constants, *inventory.program.schema.vocabulary}
        self._known = {*self._stated}
        for statement in inventory.statements:
            sources = [use.node for use in statement.derives] + [
                value for value, assigns in self._compared(statement) if assigns
            ]
            sources += [statement.node.value] if statement.node.ast_type == ASTType.Definition else []
            sources += [term for node in statement.nodes(ASTType.BodyAggregateElement) for term in node.terms]
            numeric = {text for text, _ in self._numeric(statement)}
            self._known.update(
                text for node in walk(*sources) if (text := constant_in(node)) and text not in numeric
            )

    @staticmethod
    def _compared(statement: Statement) -> Iterator[tuple[AST, bool]]:
        """The terms of comparisons, each with whether it may give a variable its value."""
        if not (comparisons := statement.nodes(ASTType.Comparison)):
            return
        bound = set(variables(*(use.node for use in statement.reads if use.is_positive)))
        for node in comparisons:
            is_equation = node.guards[0].comparison == ComparisonOperator.Equal
            assigns = is_equation and not bound.issuperset(variables(node))
            yield from ((term, assigns) for term in (node.term, *(guard.term for guard in node.guards)))

    @staticmethod
    def _numeric(statement: Statement) -> Iterator[tuple[str, AST]]:
        """The bare words that stand where only a number makes sense."""
        for node in statement.nodes(ASTType.BinaryOperation, ASTType.Interval, *AGGREGATES):
            terms: Iterable[AST] = ()
            if node.ast_type not in AGGREGATES:
                terms = node.left, node.right
            elif not re.search("#m(in|ax)", str(node)):
                terms = [guard.term for guard in guards(node)]
            yield from ((text, term) for term in terms if (text := constant_in(term)))

    def check(self) -> Iterator[Note]:
        for statement in self._inventory.own:
            lower = list(self._beside_its_capital(statement))[:1]
            lower = lower or list(self._lower_case_variables(statement))
            if lower:
                yield from lower
                continue
            notes = [
                *self._unknown_numbers(statement),
                *self._strangers(statement),
                *self._unknown_names(statement),
                *self._misspelt_data(statement),
            ]
            yield from {
                note.span.start: note for note in reversed([*notes, *self._capitalised(statement)])
            }.values()

    def _unknown_numbers(self, statement: Statement) -> Iterator[Note]:
        for text, node in self._numeric(statement):
            if text not in self._inventory.constants:
                cause = gettext(
                    "{text} must be a number here, but no #const gives it a value, so this cannot work as"
                    " meant.",
                    text=text,
                )
                match = nearest(text, sorted(self._inventory.constants))
                mend = (
                    gettext("Did you mean {match}?", match=match)
                    if match
                    else gettext("Give it its value, as in `#const {text} = 5.` or -c {text}=5.", text=text)
                )
                yield statement.note(
                    node, cause, gettext("Write the number with no quotes.") if text[0] == '"' else mend
                )

    def _unknown_names(self, statement: Statement) -> Iterator[Note]:
        defined = {*self._inventory.derived, *self._inventory.program.schema.inputs}
        terms = [term for use in statement.reads if use.signature in defined for term in use.node.arguments]
        # A general program may test for a word that this instance of an optional predicate lacks.
        optional = {(each.node.name, each.node.arity) for each in self._inventory.of_type(ASTType.Defined)}
        if not self._inventory.program.schema.inputs and any(
            use.signature in optional for use in statement.reads
        ):
            terms = [term for term in terms if nearest(str(term), self._known, 0.7)]
        if all(use.signature in defined for use in statement.reads):
            ordered = self._ordered_names(statement)
            terms += [term for term, assigns in self._compared(statement) if not (assigns or term in ordered)]
        schema = self._inventory.program.schema
        if schema.inputs and schema.shows is None:
            # The same goes for all the rules of a kind whose puzzles may hold any words.
            terms = [term for term in terms if any(is_slip(str(term), each) for each in self._known)]
        for node in walk(*terms):
            if (text := constant_in(node)) and text not in self._known:
                cause = gettext(
                    "no fact or rule has {text}, so nothing can match it: a count of it is 0, and a test of"
                    " it does nothing.",
                    text=text,
                )
                yield statement.note(node, cause, self._mend(text, self._known))._replace(missing=text)

    def _ordered_names(self, statement: Statement) -> list[AST]:
        """In `X < "M"`, or `X < m` where X is a name, the bound need not be anybody's name."""
        facts = [use for each in self._inventory.statements if each.is_fact for use in each.derives]
        named = {
            (use.signature, position)
            for use in facts
            for position, argument in enumerate(use.node.arguments)
            if any(constant_in(each) not in (None, *self._inventory.constants) for each in walk(argument))
            and argument.ast_type != ASTType.Interval
        }
        holders = {
            str(argument)
            for use in statement.reads
            for position, argument in enumerate(use.node.arguments)
            if (use.signature, position) in named
        }
        ordered = []
        for node in statement.nodes(ASTType.Comparison):
            terms = [node.term, *(guard.term for guard in node.guards)]
            if all(guard.comparison not in _EQUALITIES for guard in node.guards):
                is_of_names = not holders.isdisjoint(map(str, terms))
                ordered += [each for each in terms if is_of_names or str(each).startswith('"')]
        return ordered

    def _beside_its_capital(self, statement: Statement) -> Iterator[Note]:
        """A word that stands beside the variable of the same name, and that nothing else gives."""
        named = [each.name for each in statement.nodes(ASTType.Variable)]
        uses = [*((use, False) for use in statement.reads), *((use, True) for use in statement.derives)]
        for node, is_derived in ((node, flag) for use, flag in uses if named for node in use.node.arguments):
            if not (text := constant_in(node)) or (capital := capitalised(text)) not in named:
                continue
            if is_derived:
                word = re.compile(rf"(?<![\w']){re.escape(text)}(?![\w'(/])")
                times = sum(len(word.findall(file.scan.masked)) for file in self._inventory.rulebook.files)
                is_slip_here = times == named.count(capital) == 1 and text not in self._stated
            else:
                is_slip_here = text not in self._given
            if is_slip_here:
                cause = gettext(
                    "{text} starts with a small letter, so it is a fixed name, and not {capital}.",
                    text=text,
                    capital=capital,
                )
                yield statement.note(node, cause, gettext("Did you mean {match}?", match=capital))

    def _lower_case_variables(self, statement: Statement) -> Iterator[Note]:
        """A word that a rule reads, repeats, and shares with no fact, was meant to stand for anything."""
        if statement.node.ast_type != ASTType.Rule:
            return
        read = [each for use in statement.reads for each in use.node.arguments] + _ranging(statement)
        used = [constant_in(each) for each in statement.nodes(ASTType.SymbolicTerm)]
        words = {
            text: node
            for node in reversed(read)
            if (text := constant_in(node))
            and text[0] != '"'
            and text not in self._given
            and used.count(text) > 1
        }
        if not statement.variables or (
            words := {text: node for text, node in words.items() if len(text) <= 2}
        ):
            for text, node in list(reversed(words.items()))[:1]:
                cause = gettext(
                    "{text} starts with a small letter, so it is one fixed name, and no fact has that name.",
                    text=text,
                )
                capitals = listing(sorted(map(capitalised, words)))
                yield statement.note(
                    node,
                    cause,
                    gettext("A variable starts with a capital. Write {capitals}.", capitals=capitals),
                )

    @cached_property
    def _given(self) -> set[str | None]:
        """The words that come from somewhere other than a rule that reads them too."""
        inventory = self._inventory
        given: set[str | None] = {*self._stated}
        for statement in inventory.statements:
            derived = walk(
                *(use.node for use in statement.derives),
                *(each for each, assigns in self._compared(statement) if assigns),
            )
            read = set(map(constant_in, walk(*(use.node for use in statement.reads), *_ranging(statement))))
            given |= set(map(constant_in, derived)) - read
        return given

    def _misspelt_data(self, statement: Statement) -> Iterator[Note]:
        """A fact added to the puzzle's, with a name that is used once and is one slip from one of theirs."""
        inventory = self._inventory
        added = [
            use.node
            for use in statement.derives
            if statement.is_fact and use.signature in inventory.program.schema.inputs
        ]
        theirs = {*inventory.puzzle_values, *inventory.program.schema.vocabulary} if added else set()
        for node in walk(*added):
            if not (text := constant_in(node)) or text in theirs or text in inventory.constants:
                continue
            meant = sorted(each for each in theirs if is_slip(text.strip('"'), each.strip('"')))
            word = re.compile(rf"(?<![\w']){re.escape(text)}(?![\w'(])")
            if meant and sum(len(word.findall(file.scan.code)) for file in inventory.rulebook.files) == 1:
                cause = gettext(
                    "nothing else has {text}, so this fact is about nothing in the puzzle.", text=text
                )
                yield statement.note(node, cause, gettext("Did you mean {match}?", match=meant[0]))

    def _strangers(self, statement: Statement) -> Iterator[Note]:
        """Numbers and names that exist, but not as what this predicate is about."""
        about = dict(self._inventory.program.schema.about)
        for use in statement.reads:
            for node in use.node.arguments if use.signature in about else ():
                if (
                    node.ast_type != ASTType.SymbolicTerm
                    or (text := str(node.symbol)) in self._inventory.constants
                ):
                    continue
                noun = about[use.signature]
                facts = self._inventory.program.facts
                members = re.findall(rf"(?m)^{noun}\(({STRING.pattern}|\w+)", facts)
                is_extended = any(
                    each.signature[0] == noun for own in self._inventory.own for each in own.derives
                )
                if text not in members and not is_extended:
                    cause = gettext(
                        "the puzzle has no {noun} {text}, so this is never true, and the rule cannot work"
                        " as meant.",
                        noun=noun,
                        text=text,
                    )
                    yield statement.note(node, cause, self._mend(text, members))

    @staticmethod
    def _mend(text: str, known: Iterable[str]) -> str:
        bare = {each.strip('"'): each for each in sorted(known)}
        word = text.strip('"')
        # One slip in three letters leaves only two thirds alike.
        match = nearest(word, bare, 0.66 if len(word) == 3 and word.isalpha() else 0.7)
        return (
            gettext("Did you mean {match}?", match=bare[match])
            if match
            else gettext("Check it against the facts.")
        )

    def _capitalised(self, statement: Statement) -> Iterator[Note]:
        """A variable used once is safe in a positive atom, and there it matches everything."""
        named = [node.name for node in statement.nodes(ASTType.Variable)]
        about = dict(self._inventory.program.schema.about)
        for use in statement.reads:
            for position, node in enumerate(use.node.arguments):
                if node.ast_type != ASTType.Variable or named.count(node.name) > 1 or not use.is_positive:
                    continue
                bare = node.name.strip("'")  # To clingo, 'A' is a variable too.
                for text in (f'"{bare}"', bare.lower()):
                    is_named = (
                        use.signature in about
                        and f"{about[use.signature]}({text})" in self._inventory.program.facts
                    )
                    if text in self._known and (is_named or self._fills(use.signature, position, text)):
                        cause = gettext(
                            "{name} starts with a capital, so it is a variable and matches anything.",
                            name=node.name,
                        )
                        yield statement.note(
                            node,
                            cause,
                            gettext("For the name, write {text}. For anything at all, write _.", text=text),
                        )

    def _fills(self, signature: Signature, position: int, text: str) -> bool:
        """Whether an atom has this word in this place. One letter is too like an ordinary variable."""
        before = rf"(?<![\w']){re.escape(signature[0])}\((?:[^(),]*,){{{position}}}"
        pattern = rf"{before}\s*(?:[^(),]*;\s*)?{re.escape(text)}\s*[,;)]"
        texts = [self._inventory.program.facts, *(file.scan.code for file in self._inventory.rulebook.files)]
        return len(text) > 1 and any(re.search(pattern, each) for each in texts)
