"""The verbs for a teacher."""

import json
import os
from pathlib import Path

import click

import pyrunner
from pyrunner.base.files import refuse_taken, write_generated, write_new
from pyrunner.base.text import counted
from pyrunner.cli.output import complain, say, say_json, shell_word, show
from pyrunner.cli.request import Request, kind_argument, puzzle_argument, takes
from pyrunner.kinds.registry import AnyKind

_PATH = click.Path(path_type=Path)


def _wrote(request: Request, paths: list[Path]) -> None:
    if request.as_json:
        say_json({"files": list(map(str, paths))})
    else:
        say(
            f"Wrote {' and '.join(map(str, paths))}."
            if len(paths) < 3
            else f"Wrote {counted(len(paths), 'file')}: {paths[0]} to {paths[-1]}."
        )


@click.command("learn")
@click.argument("folder", metavar="[DIR]", type=_PATH, default="lessons")
@click.option("--hint", is_flag=True, help="Give a hint for the next exercise.")
@takes("json", "limits")
def learn_verb(request: Request, folder: Path, hint: bool) -> None:
    """Take a course in ASP: copy out the exercises, check them, and show the next."""
    from pyrunner.api.learn import progress

    results = progress(folder, request.options)
    verdicts = {lesson.name: result.verdict if result else "not_started" for lesson, result in results}
    lesson, result = next((each for each in results if verdicts[each[0].name] != "correct"), (None, None))
    if request.as_json:
        rows = [
            {"name": each.name, "title": each.title, "verdict": verdicts[each.name]} for each, _ in results
        ]
        say_json({"lessons": rows, "next": lesson and lesson.name, "text": result and result.text})
        return
    for each, _ in results:
        mark = "done" if verdicts[each.name] == "correct" else "next" if each is lesson else ""
        say(f"{mark:4}  {each.name:16}{each.title}")
    say(f"\n{list(verdicts.values()).count('correct')} of {len(results)} done.")
    if lesson is None or result is None:
        say("That is the whole course. Now give a puzzle a twist of your own: pyrunner init maze mine")
        return
    say(
        f"Read {folder / lesson.name}.md, then edit {folder / lesson.name}.lp. As it"
        f" stands:\n\n{result.text}\n"
    )
    say(
        f"Hint: {lesson.text('hint.txt').strip()}"
        if hint
        else f"Check again with `pyrunner learn {shell_word(folder)}`; add --hint for a hint."
    )


@click.command("generate")
@kind_argument
@click.option("--size", type=int, help="Junctions or people.  [default: 25 or 5]")
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same puzzles.")
@click.option(
    "-o", "--output", required=True, metavar="PATH", type=_PATH, help="A .toml or .json file, or a folder."
)
@click.option(
    "--count", type=click.IntRange(1, 1000), default=1, metavar="N", help="Make this many, all different."
)
@click.option("--difficulty", type=click.Choice(["easy", "medium", "hard"], case_sensitive=False))
@click.option(
    "--clues", type=click.Choice(["faces", "says"], case_sensitive=False), help="For liars.  [default: faces]"
)
@takes("json", "files", "limits")
def generate_verb(
    request: Request,
    kind: AnyKind,
    size: int | None,
    seed: int,
    output: Path,
    count: int,
    difficulty: str | None,
    clues: str | None,
) -> None:
    """Write new puzzles, each with exactly one answer."""
    from pyrunner.api.generate import Order, as_toml

    if clues and kind.name != "liars":
        raise click.UsageError("--clues is for liars. Leave it out.")
    stem = output if output.suffix.lower() in (".toml", ".json") else output / f"{kind.name}.toml"
    digits = max(2, len(str(count)))
    paths = (
        [stem]
        if count == 1
        else [stem.with_stem(f"{stem.stem}-{index:0{digits}}") for index in range(1, count + 1)]
    )
    refuse_taken(paths)
    with request.working() as options:
        made = Order(kind, kind.usual_size if size is None else size, clues, difficulty, options).make(
            seed, count
        )

    def beside(file: str) -> str:
        try:
            return Path(os.path.relpath(file, stem.parent)).as_posix()
        except ValueError:  # On Windows, it is on another drive.
            return Path(file).resolve().as_posix()

    # The file names the rules that it was proven with.
    rules = {"rules": list(map(beside, request.values["with_rules"]))} if request.values["with_rules"] else {}
    main = {"main_rules": beside(request.values["rules"])} if "rules" in request.values else {}
    documents = [{**data, **main, **rules} for data in made]
    texts = (
        json.dumps(each, indent=1) + "\n" if stem.suffix.lower() == ".json" else as_toml(each)
        for each in documents
    )
    write_new(dict(zip(paths, texts, strict=True)))
    for finding in pyrunner.lint(paths[0]).findings if (rules or main) and not difficulty else ():
        complain(f"warning: {finding}")
    _wrote(request, paths)


@click.command("worksheet")
@puzzle_argument
@click.option("-o", "--output", required=True, metavar="DIR", type=_PATH)
@takes("json", "files", "limits", "encoding")
def worksheet_verb(request: Request, puzzle: tuple[str, ...], output: Path) -> None:
    """Write a printable page for each puzzle, and a separate key.

    A folder stands for all the puzzle files in it.
    """
    from pyrunner.api.common.options import limits_of
    from pyrunner.api.common.pages import worksheet_and_key
    from pyrunner.api.common.parallel import in_parallel
    from pyrunner.program.shipped import examples

    targets: list[str] = []
    for each in puzzle:
        inside = sorted(str(path) for ending in ("toml", "json") for path in Path(each).glob(f"*.{ending}"))
        targets += inside if inside and each not in examples() else [each]
    puzzles = [request.load([each]) for each in targets]
    with request.working() as options:
        explanations = in_parallel(
            lambda each, limits: pyrunner.explain(each, **(options | {"progress": limits.progress})),
            puzzles,
            limits_of(options),
        )
    for result in explanations:
        if result.limit or result.status != "unique":
            fault = result.limit or "it does not have exactly one answer."
            complain(f"warning: {result.puzzle.name}: {fault}")
    paths = [output / "worksheet.html", output / "key.html"]
    write_generated(
        dict(zip(paths, worksheet_and_key(explanations, request.values["with_rules"]), strict=True))
    )
    _wrote(request, paths)


@click.command("grade")
@click.argument("reference")
@click.argument("submissions", nargs=-1, required=True, metavar="SUBMISSION...")
@click.option(
    "--on", multiple=True, metavar="PUZZLE", help="Compare on this puzzle, or these facts. Repeatable."
)
@click.option(
    "-o",
    "--output",
    multiple=True,
    metavar="FILE",
    type=_PATH,
    help="Also write marks (.csv) or feedback with pictures (.html).",
)
@takes("json", "constants", "limits")
def grade_verb(
    request: Request,
    reference: str,
    submissions: tuple[str, ...],
    on: tuple[str, ...],
    output: tuple[Path, ...],
) -> None:
    """Compare students' rules with the reference's, by their answers.

    REFERENCE is a rule file, maze or liars. A SUBMISSION is a file or a folder.
    Here --time-limit is for each file, and is 5 by default.
    """
    from pyrunner.api.common.pages import feedback_page, marks_csv

    if odd := [path for path in output if path.suffix.lower() not in (".csv", ".html")]:
        raise click.UsageError(f"end the name {odd[0]} with .csv or .html.")
    sheets = [path for path in output if path.suffix.lower() == ".csv"]
    refuse_taken(sheets)
    with request.working() as options:
        grades = pyrunner.grade(reference, submissions, on=on, **options)
    show(grades, request.as_json)
    write_new({path: marks_csv(grades) for path in sheets})
    write_generated({path: feedback_page(grades) for path in output if path not in sheets})
