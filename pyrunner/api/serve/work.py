"""Solving, checking and explaining what stands in the page's editor."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pyrunner.api.check import check_typed
from pyrunner.api.common.in_force import in_force_if_in_time
from pyrunner.api.common.options import Options, limits_of, program_of
from pyrunner.api.common.steps import Step
from pyrunner.api.diff import compare
from pyrunner.api.explain import explain
from pyrunner.api.hint import hint_typed
from pyrunner.api.lint import lint
from pyrunner.api.load import Loader
from pyrunner.api.serve.offers import Offer
from pyrunner.api.solve import solve_program
from pyrunner.base.errors import PuzzleError, PyrunnerError
from pyrunner.base.files import Text
from pyrunner.kinds.kind import Puzzle, brief_of, caption_of, kind_of, picture_of
from pyrunner.program.labels import labels_in
from pyrunner.program.reasons import Reason
from pyrunner.program.terms import Literal, Term, spoken
from pyrunner.program.typed import Typed

Json = dict[str, Any]

_MOST_ANSWERS = 30
_MOST_PUZZLE_TEXT = 60_000
_MOST_DRAWN_AREA = 250_000


class Work:
    """One request's puzzle and rules."""

    def __init__(
        self,
        offer: Offer,
        text: str,
        rules: list[Text],
        without: list[str],
        marks: list[tuple[str, bool]],
        options: Options,
    ) -> None:
        self._offer, self._base = offer, options
        self._puzzle = offer.puzzle
        self._marks = Typed(tuple(Literal((Term(atom),), holds) for atom, holds in marks))
        if offer.text and text != offer.text.text:
            lines = text.replace("\\n", "\n").splitlines() or [""]
            if len(text) > _MOST_PUZZLE_TEXT or len(lines) * max(map(len, lines)) > _MOST_DRAWN_AREA:
                raise PuzzleError("this puzzle is too large to edit here. Save it as a file, and serve that.")
            own = kind_of(offer.puzzle) if kind_of(offer.puzzle).folder else None
            self._puzzle = Loader(overrides=offer.overrides).load([Text(text, offer.text.name)], own)
            if self._puzzle.kind != offer.puzzle.kind:
                raise PuzzleError(
                    f"these rules are for the kind {offer.puzzle.kind}. For another, choose such a puzzle"
                    " above."
                )
        self._options = self._with(rules)
        self._sources = program_of(self._puzzle, self._options).sources
        labels = (label for source in self._sources for label in labels_in(source) if not label.flaw)
        self._names = list(dict.fromkeys(label.name for label in labels if not label.is_for_atoms))
        self._options["without"] = [name for name in without if name in self._names]
        self._limits, self._program = limits_of(self._options), program_of(self._puzzle, self._options)

    def _with(self, rules: list[Text]) -> Options:
        if kind_of(self._puzzle).rules.main:
            return {**self._base, "rules": rules[0], "with_rules": rules[1:]}
        return {**self._base, "with_rules": rules}

    def _in_force(self) -> Puzzle:
        return in_force_if_in_time(self._puzzle, self._program, self._limits)

    def _within(self, seconds: float) -> Options:
        return {**self._options, "time_limit": seconds}

    def solve(self) -> Json:
        puzzle, limits = self._puzzle, self._limits
        drawn = self._in_force()
        editable = {each.name for each in self._offer.rules}
        shown = {
            "story": puzzle.story,
            "picture": picture_of(drawn, None),
            "names": self._names,
            "addons": [
                {"name": each.name, "text": each.text} for each in self._sources if each.name not in editable
            ],
        }
        program = self._program
        is_large = len(shown["picture"] or "") > 200_000
        solution = solve_program(puzzle, program, 2 if is_large else _MOST_ANSWERS, limits)
        findings = lint(puzzle, **self._within(min(2, limits.seconds))).findings
        changes, breaks = None, {}
        original = program_of(puzzle, self._with(self._offer.rules))
        if solution.status != "unknown" and program != original:
            with suppress(PyrunnerError):  # The original rules may be the broken ones.
                difference = compare(
                    puzzle, program, original, "the original rules", replace(limits, seconds=2)
                )
                lost = [next(filter(None, brief_of(difference.puzzle, each)), "") for each in difference.lost]
                changes = {
                    "text": str(difference).splitlines()[0],
                    "lost": [
                        {"text": text, "rules": _reasons(why)}
                        for text, why in zip(lost, difference.lost_breaks, strict=True)
                    ][:3],
                }
                breaks = dict(zip(difference.gained, difference.gained_breaks, strict=True))
        answers = [
            {
                "lines": list(filter(None, caption_of(drawn, answer))),
                "picture": picture_of(drawn, answer),
                "breaks": _reasons(breaks.get(answer, ())),
            }
            for answer in solution.answers
        ]
        verdict = {key: getattr(solution, key) for key in ("status", "complete", "optimal", "limit")}
        return {
            **shown,
            **verdict,
            "answers": answers,
            "changes": changes,
            "findings": [each.to_json() for each in findings],
        }

    def check(self) -> Json:
        result = check_typed(self._program, self._marks, self._limits)
        return {"correct": result.correct, "broken": _reasons(result.broken)}

    def hint(self) -> Json:
        result = hint_typed(self._in_force(), self._program, self._marks, self._limits)
        steps = [*result.earlier, result.step] if result.step else []
        return {"text": result.mistake or ("" if steps else str(result)), "steps": list(map(_step, steps))}

    def explain(self) -> Json:
        result = explain(self._puzzle, **self._within(4 * self._options["time_limit"]))
        ending = (
            str(replace(result, steps=(), moves=())).splitlines()[0]
            if result.complete
            else "A limit ended the explanation here."
        )
        if result.status == "multiple" and result.complete:
            ending = f"There is more than one answer, and no more is forced. {result.parting}"
        return {
            "steps": list(map(_step, result.steps)),
            "conflict": _reasons(result.conflict),
            "ending": ending,
        }


def _reasons(reasons: Iterable[Reason]) -> list[Json]:
    return [
        {**each.to_json(), "places": [str(value) for value in each.values if spoken(value) in each.text]}
        for each in reasons
    ]


def _step(step: Step) -> Json:
    case = step.cases[0] if step.cases else None
    inner = case and {"text": case.text, "supposes": case.supposes, "steps": list(map(_step, case.steps))}
    return {
        "text": step.text,
        "rules": _reasons(step.rules),
        "premises": step.premises,
        "conclusions": step.conclusions,
        "case": inner,
    }
