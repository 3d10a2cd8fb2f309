"""Lints a kind's story, picture.lp, generate.lp or tuning.lp, along with the rules that it works on."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pyrunner.errors import warn
from pyrunner.files.reading import read_text
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import Message, gettext
from pyrunner.language.near_misses import nearest
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import USUAL_SIZE
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.asp_folder import addon
from pyrunner.rules.findings import Finding
from pyrunner.rules.labels import labels_in
from pyrunner.rules.program import Program
from pyrunner.rules.released import is_released_text
from pyrunner.rules.scan import has_constant, scan, words_in
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader, shown_name
from pyrunner.runner.calls import run
from pyrunner.runner.exchange import Outcome
from pyrunner.solver import tasks

_FOR_PICTURES = (("showing_answer", 0), ("rule", 2))

_NO_PREDICATE = Message("the rules have no predicate {name}, which this part of the story names.")
_NO_CONSTRAINT = Message("the rules have no constraint {name}, which this part of the story names.")


def findings_in(name: str, puzzle: Puzzle, program: Program, limits: Limits) -> Outcome[Finding, None]:
    kind = puzzle._kind
    if not (file := kind.file(name)):
        return Outcome()
    own = SourceReader(puzzle.encoding).read([file])
    reads = {"picture.lp": (("draw", 1), ("play", 3)), "generate.lp": (("keep", 1), ("offer", 1))}.get(
        name, ()
    )
    # A picture may ask after a rule that this puzzle does not need.
    asked = (each for source in own for each in re.findall(r"\brule\((\w+)", scan(source).masked))
    schema = program.schema._replace(
        also_reads=reads,
        inputs=(*program.schema.inputs, *_FOR_PICTURES),
        vocabulary=(*program.schema.vocabulary, "intact", "changed", *asked),
    )
    joined = program._replace(sources=program.sources + own, schema=schema)
    if name == "generate.lp":
        size = (("size", str(kind.size or USUAL_SIZE)),) if has_constant(joined.sources, "size") else ()
        joined = joined._replace(facts="", constants=size)
    outcome = run(limits, tasks.findings, joined, len(own))
    names = {source.name for source in own}
    return replace(outcome, reports=[each for each in outcome.reports if each.file in names])


def warn_of_findings(puzzle: Puzzle, program: Program, limits: Limits, name: str) -> None:
    for finding in findings_in(name, puzzle, program, limits).reports:
        warn(str(finding))


def story_findings(puzzle: Puzzle, program: Program) -> Iterator[Finding]:
    """A part that names what the rules lack is never told. An add-on's rule may be absent for now."""
    kind = puzzle._kind
    if not (kind.story_parts and (settings := kind.file("kind.toml"))):
        return
    file = Source(shown_name(settings), read_text(settings))
    if is_released_text(file.text):
        return
    more = [kind.main_rules, kind.file("picture.lp"), *(addon("").glob("*.lp") if kind.usual_rules else ())]
    sources = (*program.sources, *SourceReader(puzzle.encoding).read(filter(None, more)))
    rules = sorted({each.name for source in sources for each in labels_in(source) if not each.is_for_atoms})
    predicates = sorted({*words_in(sources), *(name for name, _ in program.schema.inputs)})
    for part in kind.story_parts:
        asked = [(part.when.name, _NO_PREDICATE, predicates)] if part.when else []
        for name, lacks, known in [*asked, *((name, _NO_CONSTRAINT, rules) for name in part.sums_up)]:
            if name not in known:
                start = (
                    found.end() if (found := re.search(rf"[\"'](?={re.escape(name)}\b)", file.text)) else 0
                )
                cause = lacks(name=quoted(name))
                match = nearest(name, known)
                mend = (
                    gettext("Did you mean {match}?", match=quoted(match))
                    if match
                    else gettext("Correct the name, or remove the part.")
                )
                report = file.describe(start, start + len(name), cause, mend)
                yield Finding(file.name, file.line_of(start), joined(cause, mend), report)
