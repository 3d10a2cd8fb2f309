"""What `publish` writes, and what it leaves out."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import _cffi_backend
import clingo
import pytest

import pyrunner
from pyrunner.playground.requests import playground_for
from pyrunner.playground.site.unpacked import Site
from pyrunner.puzzles.fingerprint import fingerprint
from pyrunner.puzzles.load import Loader

ROW = 'kind = "liars"\npeople = ["A", "B"]\nfaces = { A = "left", B = "right" }\n'
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

pytestmark = pytest.mark.usefixtures("inline")


def contents(folder="site"):
    """Every file's bytes, those in the archive too."""
    files = {path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
    with zipfile.ZipFile(f"{folder}/pyrunner.zip") as archive:
        return files | {name: archive.read(name) for name in archive.namelist()}


def offers(lang="en"):
    return {
        each["name"]: each for each in json.loads(Path(f"site/prepared/{lang}.json").read_bytes())["offers"]
    }


def unpacked():
    with zipfile.ZipFile("site/pyrunner.zip") as archive:
        archive.extractall("unpacked", [each for each in archive.namelist() if each.startswith("published/")])
    return Site(Path("unpacked/published").resolve())


def request(offer, **more):
    return {
        "offer": offer["name"],
        "version": offer["version"],
        "edits": {},
        "without": offer["without"],
        **more,
    }


def test_a_site_shows_what_serve_shows(write):
    names = ["maze", "liars", "orchard", "omairi", "knights", "latin", "nonogram", "logicgrid"]
    pyrunner.publish(names, "site")
    served = playground_for([], Loader(), {})
    theirs = {each["name"]: each for each in served.answer("offers", b'{"lang": "ja"}')[1]["offers"]}
    for number, (name, offer) in enumerate(offers("ja").items(), 1):
        prepared = json.loads(Path(f"site/prepared/ja-{number}.json").read_bytes())
        assert (offer["title"], offer["fingerprint"]) == (theirs[name]["title"], theirs[name]["fingerprint"])
        for verb, part in (
            ("board", "picture"),
            ("paper", "story"),
            ("paper", "lines"),
            ("totals", "totals"),
        ):
            expected = served.answer(verb, json.dumps(request(theirs[name], lang="ja")).encode())[1]
            assert prepared[verb][part] == expected[part], (name, part)


def test_the_archive_needs_nothing_but_python_and_clingo(write):
    pyrunner.publish(["maze", "knights", "lessons"], "site")
    with zipfile.ZipFile("site/pyrunner.zip") as archive:
        archive.extractall("home")
    asked = [
        (verb, request(each, lang="ja"))
        for each in offers().values()
        for verb in ("board", "explain", "lint")
    ]
    asked.append(("verdict", {"lesson": "01-facts", "text": "leads(A, B) :- passage(A, B)."}))
    script = f"""
import json, sys
sys.path.append({str(Path(clingo.__file__).parents[1])!r})
import clingo.ast, _cffi_backend
sys.path[-1] = {str(Path("home").resolve())!r}
from pyrunner.playground.site.unpacked import in_a_worker
answer = in_a_worker(sys.path[-1] + "/published", lambda seconds: None)
for verb, body in {asked!r}:
    assert "error" not in json.loads(reply := answer(verb, json.dumps(body))), reply
"""
    assert Path(_cffi_backend.__file__).parent == Path(clingo.__file__).parents[1]
    ran = subprocess.run([sys.executable, "-I", "-S", "-c", script], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_a_site_for_play_holds_no_editor_answer_or_path(write):
    write("secret/extra.lp", '% SECRET\n%@ a_lies: A must lie.\n:- not liar("A"). %* SECRET *%')
    files = [
        write("secret/row.toml", f'{ROW}rules =\u00a0["extra.lp"]  # SECRET'),
        write("one.sdm", f"..{SOLVED[2:]},{SOLVED}"),
        write("two.non", 'width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\ngoal "1110"\n'),
    ]
    pyrunner.publish(files, "site")
    held = contents()
    for word in ("SECRET", SOLVED, '"1110"', Path.cwd().name, "secret/"):
        assert [name for name, content in held.items() if word.encode() in content or word in name] == [], (
            word
        )
    assert [
        name for name in held if "monaco" in name or "lessons/" in name or "kinds/maze/examples" in name
    ] == []
    assert "A must lie." in unpacked().answer("paper", request(offers()["row"]))["lines"]


def test_a_teachers_kind_set_and_options_go_along(cli, write):
    assert cli("init", "sudoku", "mine").code == 0
    write("grids/p10.txt", "1...\n..1.\n.2..\n...3"), write("grids/p2.txt", "2...\n..1.\n.1..\n...3")
    write("more.lp", "%@ corner: The last cell is 3.\n:- not put(4, 4, 3).")
    ran = cli("publish", "mine", "grids", "--with", "more.lp", "--edit", "-o", "site", "--json")
    assert ran.json["puzzles"] == ["grids/p2", "grids/p10"]
    assert [each["number"] for each in offers().values()] == [2, 10]
    assert offers()["grids/p2"]["fingerprint"] == fingerprint(pyrunner.load("mine", "grids/p2.txt"))
    assert "corner" in unpacked().answer("board", request(offers()["grids/p10"]))["names"]
    assert Path("site/monaco/vs/loader.js").is_file()


def test_a_teachers_course_is_checked_without_its_model_answer(write):
    write("course/1-a/reading.md", "# Pairs\n\n<script>x</script> ![](https://example.org/a.png)")
    write("course/1-a/exercise.lp", "#show b/1.")
    write("course/1-a/answer.lp", "b(X) :- a(X), X > 1. % SECRET\n#show b/1.")
    write("course/1-a/puzzles.lp", "a(1..3).")
    pyrunner.publish("course", "site")
    assert [
        name for name, content in contents().items() if b"SECRET" in content or b"a(X), X > 1" in content
    ] == []
    site = unpacked()
    (lesson,) = site.answer("lessons", {})["lessons"]
    assert "<script" not in lesson["reading"] and "<img" not in lesson["reading"]
    for text, is_right in (("b(X) :- a(X), X != 1.", True), ("b(X) :- a(X).", False)):
        assert site.answer("verdict", {"lesson": "1-a", "text": f"{text} #show b/1."})["is_right"] is is_right


def test_publishing_again_replaces_only_its_own_unchanged_files(cli, write):
    assert cli("publish", "liars", write("row.toml", ROW), "-o", "site").code == 0
    write("site/CNAME", "example.org")
    assert cli("publish", "row.toml", "-o", "site").code == 0
    assert list(offers()) == ["row"] and not Path("site/prepared/en-2.json").exists()
    assert Path("site/CNAME").is_file()
    write("site/index.html", "mine")
    before = contents()
    ran = cli("publish", "liars", "-o", "site")
    assert ran.code == 2 and f"site{os.sep}index.html is not as `publish` wrote it" in ran.err
    assert contents() == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mase"], 'Did you mean "maze"?'),
        (["liars", "--runtime", "."], "pyodide-lock.json is missing"),
        (["liars", "--with", "broken.lp"], "broken.lp:1"),
        (["liars", "--without", "liar_facng"], "liar_facing"),
        (["far.toml"], "by a path that only this computer has"),
        (["sudoku", "none.txt"], "has no answer"),
        (["site/row.toml"], "is inside site"),
        (["grid.txt"], "put its kind first"),
        (["liars", "--time-limit", "0"], "above 0"),
    ],
)
def test_a_mistake_is_told_and_nothing_is_written(cli, write, words, cause):
    write("broken.lp", "p(X) :- q(.")
    write("far.toml", f"{ROW}rules = [{json.dumps(str(Path(write('fine.lp', 'a.')).resolve()))}]")
    write("none.txt", "11..\n....\n....\n...."), write("grid.txt", "1...\n..3.\n....\n....")
    write("site/row.toml", ROW)
    ran = cli("publish", *words, "-o", "site")
    assert ran.code == 2 and cause in ran.err
    assert list(Path("site").iterdir()) == [Path("site/row.toml")]


def test_printed_links_and_kept_marks_go_by_fingerprints_that_never_change():
    found = [fingerprint(pyrunner.load(each)) for each in ("maze", "liars", "sudoku", "latin", "logicgrid")]
    assert found == ["737f4e187730", "32799717f073", "ac27375c1440", "4afae219c835", "2364172335be"]


def test_a_teacher_hears_of_files_left_out_and_of_several_answers(cli, write):
    write("set/a.toml", 'kind = "sudoku"\ngrid = ["1...", "....", "....", "...."]')
    write("set/b.txt", "1...")
    ran = cli("publish", "set", "-o", "site")
    assert ran.code == 0 and "b.txt" in ran.err and "more than one answer" in ran.err
