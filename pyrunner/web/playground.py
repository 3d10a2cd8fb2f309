"""What the page can ask. Each request carries the puzzle and the rules, as they stand in its editor."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pyrunner
from pyrunner import Puzzle, PuzzleError, PyrunnerError, Reason, Text
from pyrunner.engine.program import Typed
from pyrunner.engine.scan import scan
from pyrunner.engine.sources import SourceReader
from pyrunner.files import read_text
from pyrunner.kinds import kind_of
from pyrunner.options import Options, limits_of, program_of, rule_files
from pyrunner.shipped import addon, examples
from pyrunner.solving import solve_program
from pyrunner.tutor.checking import check_typed
from pyrunner.tutor.diffing import compare
from pyrunner.tutor.explaining import hint_typed
from pyrunner.tutor.steps import Step

Json = dict[str, Any]

_MOST_ANSWERS = 30
_MOST_PUZZLE_TEXT = 60_000
_MOST_DRAWN_AREA = 250_000
# The editor holds the rule files, so the puzzle's text no longer names them.
_RULE_KEYS = re.compile(r"""(?mi)^\s*(main_)?rules\s*=.*\n|,\s*"(main_)?rules"\s*:\s*(\[[^\]]*\]|"[^"]*")""")


@dataclass(frozen=True)
class _Offer:
    """A puzzle as it was when the page first showed it."""

    puzzle: Puzzle
    text: Text | None
    rules: list[Text]
    overrides: Mapping[str, Any] = field(default_factory=dict)
    without: tuple[str, ...] = ()


def _offer(puzzle: Puzzle, path: Path | None, options: Options, overrides: Mapping[str, Any]) -> _Offer:
    addons = {addon(name) for name in kind_of(puzzle).addons(puzzle)}
    rules: list[Text] = []
    for source in SourceReader(puzzle.encoding).read(
        file for file in rule_files(puzzle, options) if file not in addons
    ):
        text, name = source.text, Path(source.name).name
        for include in reversed(scan(source).includes):  # Each included file gets a tab of its own.
            text = text[: include.start] + text[include.end :]
        rules.append(
            Text(text, f"{len(rules) + 1}-{name}" if any(each.name == name for each in rules) else name)
        )
    data = (
        Text(_RULE_KEYS.sub("", read_text(path, puzzle.encoding)), path.name)
        if path and puzzle.kind != "plain"
        else None
    )
    return _Offer(
        replace(puzzle, main_rules=None, rule_files=()),
        data,
        rules,
        overrides,
        tuple(options.get("without", ())),
    )


class Playground:
    def __init__(self, options: Options) -> None:
        self._given = options
        self._options: Options = {
            "time_limit": options.get("time_limit", 5),
            "memory_limit": options.get("memory_limit", 1024),
        }
        limits_of(self._options)
        self._offers = {name: _offer(pyrunner.load(name), path, {}, {}) for name, path in examples().items()}
        self._first = ""

    def offer_first(self, puzzle: Puzzle, overrides: Mapping[str, Any]) -> None:
        bundled = next(
            (
                name
                for name, path in examples().items()
                if path.name == puzzle.name and not Path(path.name).exists()
            ),
            None,
        )
        self._first = bundled or puzzle.name
        offer = _offer(puzzle, examples()[bundled] if bundled else Path(puzzle.name), self._given, overrides)
        self._offers = {self._first: offer} | {
            name: each for name, each in self._offers.items() if name != self._first
        }

    def answer(self, verb: str, body: bytes) -> tuple[int, Json]:
        if verb == "offers":
            return 200, {
                "first": self._first,
                "offers": [_describe(name, offer) for name, offer in self._offers.items()],
            }
        if verb not in ("solve", "check", "hint", "explain"):
            return 404, {"error": {"text": "There is no such request."}}
        try:
            request = json.loads(body)
            offer = self._offers[request["offer"]]
            texts = [str(each) for each in request["rules"]]
            rules = [Text(text, file.name) for text, file in zip(texts, offer.rules, strict=True)]
            text, without = str(request["puzzle"]), [str(name) for name in request["without"]]
            marks = Typed(tuple(((str(atom),), bool(holds)) for atom, holds in request["marks"]))
        except (ValueError, LookupError, TypeError, RecursionError):
            return 400, {"error": {"text": "The request is not one that the page sends. Reload the page."}}
        try:
            constants = self._given.get("constants", {}) if request["offer"] == self._first else {}
            work = _Work(offer, text, rules, without, {**self._options, "constants": constants})
            return 200, getattr(work, verb)(marks)
        except PyrunnerError as error:
            place = re.match(r"(.+?):(\d+):", str(error))
            return 200, {
                "error": {"text": str(error), "file": place and place[1], "line": place and int(place[2])}
            }


def _describe(name: str, offer: _Offer) -> Json:
    files = [{"name": each.name, "text": each.text} for each in offer.rules]
    puzzle = offer.text and {"name": offer.text.name, "text": offer.text.text}
    return {
        "name": name,
        "title": offer.puzzle.title or name,
        "puzzle": puzzle,
        "rules": files,
        "without": offer.without,
    }


class _Work:
    """One request's puzzle and rules."""

    def __init__(
        self, offer: _Offer, text: str, rules: list[Text], without: list[str], options: Options
    ) -> None:
        self._offer, self._base = offer, options
        self._puzzle = offer.puzzle
        if offer.text and text != offer.text.text:
            lines = text.replace("\\n", "\n").splitlines() or [""]
            if len(text) > _MOST_PUZZLE_TEXT or len(lines) * max(map(len, lines)) > _MOST_DRAWN_AREA:
                raise PuzzleError("this puzzle is too large to edit here. Save it as a file, and serve that.")
            self._puzzle = pyrunner.load(Text(text, offer.text.name), **offer.overrides)
            if self._puzzle.kind != offer.puzzle.kind:
                raise PuzzleError(
                    f"these rules are for the kind {offer.puzzle.kind}. For another, choose such a puzzle"
                    " above."
                )
        self._kind = kind_of(self._puzzle)
        self._options = self._with(rules)
        self._sources = program_of(self._puzzle, self._options).sources
        labels = (re.findall(r"(?m)^\s*%@\s*([\w-]+)\s*:", source.text) for source in self._sources)
        self._names = list(dict.fromkeys(name for names in labels for name in names))
        self._options["without"] = [name for name in without if name in self._names]

    def _with(self, rules: list[Text]) -> Options:
        if self._kind.main_rules:
            return {**self._base, "rules": rules[0], "with_rules": rules[1:]}
        return {**self._base, "with_rules": rules}

    def _within(self, seconds: float) -> Options:
        return {**self._options, "time_limit": seconds}

    def solve(self, _: Typed) -> Json:
        puzzle, limits = self._puzzle, limits_of(self._options)
        editable = {each.name for each in self._offer.rules}
        shown = {
            "story": puzzle.story,
            "picture": self._kind.picture(puzzle, None),
            "names": self._names,
            "addons": [
                {"name": each.name, "text": each.text} for each in self._sources if each.name not in editable
            ],
        }
        program = program_of(puzzle, self._options)
        is_large = len(shown["picture"] or "") > 200_000
        solution = solve_program(puzzle, program, 2 if is_large else _MOST_ANSWERS, limits)
        findings = pyrunner.lint(puzzle, **self._within(min(2, limits.seconds))).findings
        changes, breaks = None, {}
        original = program_of(puzzle, self._with(self._offer.rules))
        if solution.status != "unknown" and program != original:
            with suppress(PyrunnerError):  # The original rules may be the broken ones.
                difference = compare(
                    puzzle, program, original, "the original rules", replace(limits, seconds=2)
                )
                lost = [" ".join(self._kind.brief(puzzle, each)[:1]) for each in difference.lost]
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
                "lines": list(self._kind.brief(puzzle, answer)),
                "picture": self._kind.picture(puzzle, answer),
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

    def check(self, marks: Typed) -> Json:
        result = check_typed(self._puzzle, marks, self._options)
        return {"correct": result.correct, "broken": _reasons(result.broken)}

    def hint(self, marks: Typed) -> Json:
        result = hint_typed(self._puzzle, marks, self._options)
        steps = [*result.earlier, result.step] if result.step else []
        return {"text": result.mistake or ("" if steps else str(result)), "steps": list(map(_step, steps))}

    def explain(self, _: Typed) -> Json:
        result = pyrunner.explain(self._puzzle, **self._within(4 * self._options["time_limit"]))
        ending = (
            str(replace(result, steps=())).splitlines()[0]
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
        {**each.to_json(), "places": [value for value in each._values if value.strip('"') in each.text]}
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
