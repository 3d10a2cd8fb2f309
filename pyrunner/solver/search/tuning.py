"""A search with a kind's tuning, which can find answers sooner but can never change them.

Tuning may only add to the rules, under names of its own. So each answer that it leaves is an answer of the
rules alone. It may leave out too many, and so the plain search follows unless enough were found.
"""

from collections.abc import Sequence
from functools import partial

from clingo.ast import ASTType

from pyrunner.language.messages import gettext
from pyrunner.rules.reports import Found
from pyrunner.rules.scan import scan, words_in
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.search.linted_rules import ground
from pyrunner.solver.search.turns import Collector
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.statements import Statement, uses


def search_tuned(report: Report[Found], rulebook: Rulebook, most: int, conflicts: int | None = None) -> None:
    """The plain search gives up after so many `conflicts`."""
    program = rulebook.program
    both = Rulebook(program._replace(sources=program.sources + program.tuning))
    _refuse_meddling(rulebook, both.files[len(rulebook.files) :])
    has_heuristic = any("#heuristic" in scan(source).masked for source in program.tuning)
    collector = Collector(report, most)

    def search(grounded: Grounded) -> bool:
        job.phase("solving")
        grounded.project()
        grounded.configure(models=0)
        with grounded.keeping_progress():
            return grounded.solve(on_model=partial(collector.keep, grounded)).exhausted

    search(Grounded(both, ["--heuristic=Domain"] if has_heuristic else []))
    if collector.wants_more():
        job.phase("grounding")
        plain = ground(rulebook)
        plain.configure(solve_limit=conflicts or "umax")
        report(Found((), last=search(plain)))


def can_be_tuned(rulebook: Rulebook) -> bool:
    """With no #show, tuning's own atoms would be shown. With an objective, its best need not be the best."""
    kinds = {statement.ast_type for file in rulebook.files for statement in file.statements}
    return ASTType.ShowSignature in kinds and ASTType.Minimize not in kinds


def _refuse_meddling(rulebook: Rulebook, tuning: Sequence[ParsedFile]) -> None:
    nodes = [node for file in rulebook.files for node in file.statements]
    taken = {use.signature for use in uses(*nodes)} | set(rulebook.program.schema.inputs)
    taken |= {(node.name, node.arity) for node in nodes if node.ast_type == ASTType.ShowSignature}
    words = words_in(rulebook.program.sources)
    for file in tuning:
        for node in file.statements:
            clash = [use.signature for use in Statement(file, node).derives if use.signature in taken]
            is_directive = node.ast_type in (ASTType.ShowSignature, ASTType.ShowTerm, ASTType.Minimize)
            if clash or is_directive or (node.ast_type == ASTType.Definition and node.name in words):
                cause = (
                    gettext(
                        "tuning may not change the answers, and it derives {predicate}, which the rules use.",
                        predicate="{}/{}".format(*clash[0]),
                    )
                    if clash
                    else gettext("tuning may not change the answers, and this statement could.")
                )
                span = file.span(node)
                raise file.source.error(
                    span.start,
                    span.end,
                    cause,
                    gettext(
                        "Move it to rules.lp. Tuning can hold #heuristic, constraints, and predicates of"
                        " its own."
                    ),
                )
