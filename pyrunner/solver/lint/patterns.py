"""Mistakes in the sentences for atoms."""

from collections.abc import Iterator

from clingo.ast import ASTType

from pyrunner.language.characters import printable
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import nearest
from pyrunner.rules.atom_sentences import AtomSentence, atom_sentences_in
from pyrunner.rules.program import Signature
from pyrunner.solver.lint.inventory import Inventory, constant_in
from pyrunner.solver.syntax.meaning import likeness_of
from pyrunner.solver.syntax.spans import Note, Span
from pyrunner.solver.syntax.trees import predicates


def check(inventory: Inventory) -> Iterator[Note]:
    statements = [*inventory.statements, *(statement for _, statement in inventory.ungrounded)]
    known = {use.signature for each in statements for use in (*each.derives, *each.reads)}
    known |= {
        signature
        for each in inventory.of_type(ASTType.ShowTerm)
        for signature, _ in predicates(each.node.term)
    }
    known |= {
        (text, 0) for each in inventory.of_type(ASTType.ShowTerm) if (text := constant_in(each.node.term))
    }
    # A value is written in the words of its sentence too.
    known.update(
        (node.name, len(node.arguments)) for each in statements for node in each.nodes(ASTType.Function)
    )
    sentences = [(file, each) for file in inventory.rulebook.files for each in atom_sentences_in(file.source)]
    known |= {
        each.signature for _, each in sentences if each.signature[0] in inventory.program.schema.vocabulary
    }
    positive = {each.signature for _, each in sentences if each.holds}
    for file, sentence in sentences:
        if likeness_of(file).has_own_labels and (fault := _fault(sentence, known, positive)):
            yield Note(Span(file, sentence.label.start, sentence.label.end), *fault)


def _fault(sentence: AtomSentence, known: set[Signature], positive: set[Signature]) -> tuple[str, str] | None:
    (name, arity), label = sentence.signature, sentence.label
    if not sentence.is_well_formed:
        return (
            gettext("{name} is not a pattern, so this sentence is never used.", name=printable(label.name)),
            gettext(
                "Write an atom whose arguments are variables, constants or nested terms, as in put(R, C, N)."
            ),
        )
    if not label.sentence:
        return gettext("this pattern has no sentence."), gettext("Write the atom's words after the colon.")
    if strays := [each for each in label.variables if each not in sentence.variables]:
        match = nearest(strays[0], sentence.variables)
        return (
            gettext(
                "{field} is not a variable of the pattern, so this sentence is never used.",
                field=f"{{{printable(strays[0])}}}",
            ),
            gettext("Did you mean {match}?", match=f"{{{match}}}")
            if match
            else gettext("Add it to the pattern. For a literal brace, write {{{{."),
        )
    if (name, arity) not in known:
        meant = [each for each in sorted(known) if each[0] == name]
        meant = meant or [
            each for each in sorted(known) if each[0] == nearest(name, (other for other, _ in known))
        ]
        return (
            gettext("no rule has {name}/{arity}, so this sentence is never used.", name=name, arity=arity),
            gettext("Did you mean {match}?", match="{}/{}".format(*meant[0]))
            if meant
            else gettext("Check the name, or delete the line."),
        )
    if missing := [each for each in sentence.variables if each not in (*label.variables, "_")]:
        return (
            gettext("the sentence leaves out {missing}, so different atoms read alike.", missing=missing[0]),
            gettext(
                "Add {field} to it. If that argument does not matter, write _ in the pattern.",
                field=f"{{{missing[0]}}}",
            ),
        )
    if (name, arity) not in positive:
        return (
            gettext("{name}/{arity} has a sentence only for when it is false.", name=name, arity=arity),
            gettext('Add a line without "not" as well.'),
        )
    return None
