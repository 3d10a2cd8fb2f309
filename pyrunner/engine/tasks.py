"""Everything that the worker can be asked to do.

The caller names one of these functions, and the worker calls it. Each imports its code only then, so the
caller never loads clingo, and the worker loads only what the task needs.
"""

from collections.abc import Sequence

from pyrunner.engine.job import Report
from pyrunner.program.program import Program
from pyrunner.program.reasons import Reason
from pyrunner.program.reports import Advice, Agreement, Deduction, Difference, Fault, Finding, Found
from pyrunner.program.survey import RuleSheet, Survey
from pyrunner.program.typed import Typed


def find(
    report: Report[Found | Agreement], program: Program, most: int, settle: bool, proposer: bytes | None
) -> None:
    from pyrunner.engine.search import finding

    finding.find(report, program, most, settle, proposer)


def count(report: Report[int], program: Program, briefly: bool) -> bool:
    from pyrunner.engine.search import finding

    return finding.count(report, program, briefly)


def lint(report: Report[Finding], program: Program) -> None:
    from pyrunner.engine import lint

    lint.lint(report, program)


def check(
    program: Program, typed: Typed, judged: Program | None, judge_name: str | None
) -> tuple[Reason, ...]:
    from pyrunner.engine.proof import checking

    return checking.check(program, typed, judged, judge_name)


def hint(program: Program, typed: Typed, judged: Program | None, judge_name: str | None) -> Advice:
    from pyrunner.engine.proof import hints

    return hints.hint(program, typed, judged, judge_name)


def explain(report: Report[Found | Deduction], program: Program) -> tuple[Reason, ...]:
    from pyrunner.engine.proof import deductions

    return deductions.explain(report, program)


def compare(report: Report[tuple[Difference, Difference]], new: Program, old: Program, examples: int) -> None:
    from pyrunner.engine.compare import differences

    differences.compare(report, new, old, examples)


def try_reference(programs: Sequence[Program]) -> None:
    from pyrunner.engine.compare import submissions

    submissions.try_reference(programs)


def grade(report: Report[Fault], submitted: Sequence[Program], references: Sequence[Program]) -> None:
    from pyrunner.engine.compare import submissions

    submissions.grade(report, submitted, references)


def survey(program: Program) -> Survey:
    from pyrunner.engine.ground import surveying

    return surveying.survey(program)


def rule_sheet(program: Program) -> RuleSheet:
    from pyrunner.engine.ground import surveying

    return surveying.rule_sheet(program)
