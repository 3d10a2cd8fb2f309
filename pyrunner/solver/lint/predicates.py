"""Misspelt predicates, and wrong numbers of arguments."""

from collections.abc import Iterator

from clingo.ast import ASTType

from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext, ngettext
from pyrunner.language.near_misses import is_slip, nearest
from pyrunner.rules.asp_folder import library_file
from pyrunner.rules.program import Signature
from pyrunner.solver.lint.inventory import Inventory, constant_in
from pyrunner.solver.syntax.spans import Note
from pyrunner.solver.syntax.statements import Statement


def check(inventory: Inventory) -> Iterator[Note]:
    yield from _undefined_predicates(inventory)
    yield from _missing_library_inputs(inventory)
    yield from _unread_predicates(inventory)
    yield from _shows_without_arity(inventory)


def _signature(statement: Statement) -> Signature:
    node = statement.node
    return ("" if node.positive else "-") + node.name, node.arity


def _shown(signature: Signature) -> str:
    return f"{signature[0]}/{signature[1]}"


def _is_misspelt_where_derived(signature: Signature, inventory: Inventory) -> bool:
    """With `{ lair(P) }` and liar/1 everywhere else, the slip is in the choice. That gets the note."""
    shown = [
        *map(_signature, inventory.of_type(ASTType.ShowSignature)),
        *(inventory.program.schema.shows or ()),
    ]
    read = [*shown, *(use.signature for each in inventory.statements for use in each.reads)]
    is_settled = signature in (inventory.program.schema.shows or ()) or (
        signature in shown and read.count(signature) > 1
    )
    derived = [use.signature for each in inventory.own for use in each.derives]
    return is_settled and any(
        each not in read
        and derived.count(each) == 1
        and each[1] == signature[1]
        and is_slip(each[0], signature[0])
        for each in derived
    )


def _known(inventory: Inventory) -> set[Signature]:
    declared = map(_signature, inventory.of_type(ASTType.Defined))
    return {*inventory.derived, *inventory.program.schema.inputs, *declared}


def _missing_library_inputs(inventory: Inventory) -> Iterator[Note]:
    """A file of the library is right in itself, but its user must supply what it reads."""
    told = _known(inventory) | {use.signature for each in inventory.own for use in each.reads}
    shared = (each for each in inventory.statements if library_file(each.file.source.name.replace("\\", "/")))
    for statement in shared if inventory.own else ():
        for use in statement.reads:
            if use.signature not in told:
                told.add(use.signature)
                mend = gettext("Derive it in your rules, or #include the file of the library that does.")
                cause = gettext(
                    "nothing defines {signature}, which this file needs.", signature=_shown(use.signature)
                )
                yield statement.note(use.node, cause, mend)._replace(missing=_shown(use.signature))


def _undefined_predicates(inventory: Inventory) -> Iterator[Note]:
    known = _known(inventory)
    # The note on the #program part says all that there is to say of these.
    excused = {use.signature for _, statement in inventory.ungrounded for use in statement.derives}
    for statement in inventory.own:
        wanted = [(use.signature, use.node) for use in statement.reads]
        needed = {use.signature for use in statement.reads if use.is_positive}
        if statement.node.ast_type == ASTType.ShowSignature and statement.node.name:
            wanted = [(_signature(statement), statement.node)]
        for signature, node in wanted:
            if signature in known or signature in excused:
                continue
            name, arity = signature
            if _is_misspelt_where_derived(signature, inventory):
                continue
            is_negated = node is not statement.node and signature not in needed
            effect = gettext("it is never true, and this rule cannot work as meant")
            if is_negated or node is statement.node:
                effect = (
                    gettext('it is never true, and its "not" always holds')
                    if is_negated
                    else gettext("this shows nothing")
                )
            missing, match = _shown(signature), None
            if name.startswith("-") and (name[1:], arity) in known:
                if is_negated:
                    continue  # `p(X) :- q(X), not -p(X)` is how a default is written.
                cause = gettext(
                    "nothing defines {signature}, so {effect}.", signature=_shown(signature), effect=effect
                )
                atom = statement.file.span(node).text.lstrip("- ") if statement.body else name[1:]
                mend = gettext(
                    'For "it is not true that", write not {atom}.'
                    " A minus makes another predicate, which is true only if a rule derives it.",
                    atom=atom,
                )
            elif arities := sorted(size for each, size in known if each == name):
                missing = ""
                cause = ngettext(
                    "{name} has {count} argument here, but is defined with {counts}, so {effect}.",
                    "{name} has {count} arguments here, but is defined with {counts}, so {effect}.",
                    arity,
                    name=name,
                    counts=listing(map(str, arities), "or"),
                    effect=effect,
                )
                other = _shown((name, arities[0]))
                mend = gettext(
                    "To clingo, {signature} and {other} are unrelated."
                    " Use _ for an argument that does not matter.",
                    signature=_shown(signature),
                    other=other,
                )
            else:
                cause = gettext(
                    "nothing defines {signature}, so {effect}.", signature=_shown(signature), effect=effect
                )
                alike = (
                    each for each, size in known if size == arity and (each[0] == "-") == (name[0] == "-")
                )
                match = nearest(name, sorted(alike))
                mend = (
                    gettext("Did you mean {match}?", match=match)
                    if match
                    else gettext(
                        "Add its facts or rules, or give the file that has them too."
                        " If it may be absent, write #defined {signature}.",
                        signature=_shown(signature),
                    )
                )
            yield statement.note(node, cause, mend)._replace(missing=missing, meant=match or "")
    for signature in inventory.program.schema.shows or ():
        if signature not in known and inventory.own and not _is_misspelt_where_derived(signature, inventory):
            cause = gettext(
                "nothing defines {signature}, which is what an answer is read from.",
                signature=_shown(signature),
            )
            yield (
                inventory.own[0]
                .note(inventory.own[0].node, cause, gettext("Choose or derive it."))
                ._replace(missing=_shown(signature))
            )


def _shows_without_arity(inventory: Inventory) -> Iterator[Note]:
    known = sorted({*inventory.derived, *inventory.program.schema.inputs})
    for statement in inventory.own:
        if statement.node.ast_type != ASTType.ShowTerm or statement.body:
            continue
        word = constant_in(statement.node.term)
        if word not in inventory.constants and (meant := [each for each in known if each[0] == word]):
            cause = gettext(
                "this shows the bare word {word} in every answer, and not the predicate.", word=word
            )
            yield statement.note(
                statement.node,
                cause,
                gettext("Add the number of arguments: #show {meant}.", meant=_shown(meant[0])),
            )


def _unread_predicates(inventory: Inventory) -> Iterator[Note]:
    shows = inventory.of_type(ASTType.ShowSignature)
    statements = [*inventory.statements, *(statement for _, statement in inventory.ungrounded)]
    read = {use.signature for statement in statements for use in statement.reads}
    read |= {
        *map(_signature, shows),
        *(inventory.program.schema.shows or ()),
        *inventory.program.schema.also_reads,
    }
    # With no #show, whatever a rule derives is printed, and that is a use.
    prints_all = not shows and inventory.program.schema.shows is None
    for statement in inventory.own:
        for use in statement.derives if statement.is_fact or not prints_all else ():
            name, arity = use.signature
            if use.signature in read:
                continue
            if use.signature in inventory.program.schema.inputs:
                if inventory.program.schema.shows and statement.is_fact:
                    cause = gettext(
                        "no rule in force reads {signature}, so this has no effect.",
                        signature=_shown(use.signature),
                    )
                    yield statement.note(
                        use.node, cause, gettext("Say it in the puzzle file, which brings in its rule.")
                    )
                continue
            meant = [
                each
                for each in sorted(read)
                if each[0] == name or (each[1] == arity and each[0] != f"-{name}" and is_slip(name, each[0]))
            ]
            if meant:
                cause = gettext(
                    "nothing reads {signature}, so this has no effect.", signature=_shown(use.signature)
                )
                yield statement.note(
                    use.node, cause, gettext("Did you mean {meant}, which is read?", meant=_shown(meant[0]))
                )._replace(meant=meant[0][0])
