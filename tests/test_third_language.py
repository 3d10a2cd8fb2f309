"""A language is only .po files. In a made-up one with Greek letters, a Latin word is a leak."""

import json
import os
import re
import shutil
import subprocess
import sys
from html import unescape

import catalogues
import pytest
from browsing import choose, serving, settle

from pyrunner.puzzles.examples import examples, examples_in
from pyrunner.puzzles.registry import shipped_kinds

GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2
)
RUN = """
import contextlib, io, json, logging, sys
from pyrunner.cli import run
said = []
for words in json.load(sys.stdin):
    with contextlib.redirect_stdout(text := io.StringIO()), contextlib.redirect_stderr(text):
        run(words)
    said.append(text.getvalue())
print(json.dumps(said))
"""
# Rule names, atoms, files and options are the same in every language.
CODE = re.compile(
    r"\[[\w-]+\]|-?\w+\(\S*\)|\S*[/\\]\S*|\S+\.(?:lp|toml|txt|non|html|svg|json|md|csv)\b\S*|--?[a-z-]+"
)
RULE_WORDS = {
    word
    for path in (catalogues.ROOT / "asp").rglob("*.lp")
    for name in re.findall(r"(?m)^%@ (\w+):", catalogues.text_of(path))
    for word in name.split("_")
} | {"trips", "steps"}
FILES = {
    "typo.lp": "p(1). q(X) :- pp(X). :- q(Y), Y > n. s(S) :- S = #sum { W : w(_, W) }. w(a,1;b,1).",
    "unsafe.lp": "p(X) :- not q(X).",
    "syntax.lp": "p(1) q(2).",
    "none.lp": "{a}. b :- a. :- b. :- not a.",
    "loose.lp": "{ liar(P) } :- person(P).",
    "tight.lp": "{ liar(P) } :- person(P). :- liar(P).",
    "bad.toml": 'kind = "maze"\nstart = 1\ngoal = 9\npassages = [{ from = 1, to = 2 }]',
    "wrong.toml": 'kind = "liars"\npeople = ["A"]\nsays = { A = "B" }',
}


def made_up(text):
    pieces = re.split(r"((?<!\{)\{[^{}]*\})", text)
    return "".join(each if index % 2 else each.translate(GREEK) for index, each in enumerate(pieces))


@pytest.fixture(scope="module")
def greek(tmp_path_factory):
    """A copy of the project, with nothing added but el.po files."""
    top = tmp_path_factory.mktemp("greek")
    for each in ("pyrunner", "asp"):
        shutil.copytree(catalogues.ROOT / each, top / each)
    for folder, messages in catalogues.wanted().items():
        catalogue = catalogues.updated(folder, messages, "el")
        for entry in (each for each in catalogue if each.id):
            entry.string = tuple(map(made_up, entry.id)) if entry.pluralizable else made_up(entry.id)
            entry.string = "{number}" if entry.context == "counter" else entry.string
        path = top / folder.relative_to(catalogues.ROOT) / "el.po"
        path.write_text(catalogues.as_text(catalogue), encoding="utf-8")
    (work := top / "work").mkdir()
    for name, text in FILES.items():
        (work / name).write_text(text)
    return work, {**os.environ, "PYTHONPATH": str(top), "LANGUAGE": "el"}


def said(greek, commands):
    work, environment = greek
    done = subprocess.run(
        [sys.executable, "-c", RUN],
        input=json.dumps(commands),
        cwd=work,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def english(text):
    return set(re.findall(r"[A-Za-z]{2,}", CODE.sub("", text)))


def page_text(path):
    page = re.sub(r"(?s)<style>.*?</style>|<!--.*?-->", "", path.read_text(encoding="utf-8"))
    return unescape(re.sub(r"<[^>]*>", " ", page))


@pytest.mark.long
@pytest.mark.parametrize("kind", shipped_kinds())
def test_nothing_that_a_pupil_reads_is_english(greek, kind):
    work, _ = greek
    files = [
        str(work.parent / each.relative_to(catalogues.ROOT)) for each in examples_in(shipped_kinds()[kind])
    ]
    files = [each for each in files if not each.endswith("omairi.toml")]  # Its story is in Japanese.
    commands = [[verb, kind, file] for file in files for verb in ("solve", "explain")]
    commands += [["hint", kind], ["hint", kind, "--nudge"], ["draw", kind, "--answer", "-o", f"{kind}.svg"]]
    texts = said(greek, [*commands, ["worksheet", kind, *files[kind in examples() :], "-o", kind + "-set"]])
    texts += map(page_text, [work / f"{kind}.svg", *(work / f"{kind}-set").iterdir()])
    stems = {word for file in files for word in re.findall("[a-z]+", os.path.basename(file))}  # noqa: PTH119
    assert english("\n".join(texts)) - stems - {"trips", "steps"} == set()


def test_nothing_that_a_teacher_reads_is_english(greek):
    commands = [
        "list",
        "publish liars -o site",
        "count maze --stats",
        "check maze 1,9,8",
        "check maze 1,2 --so-far",
        "check liars A",
        "explain liars --full",
        "explain none.lp",
        "why maze visited(2)",
        "why typo.lp q(1)",
        "ground none.lp",
        "lint typo.lp",
        "diff maze --without reachable",
        "solve maze --without exact_count",
        "init sudoku mine",
        "init maze mine2",
        "generate liars --clues says -o made.toml",
        "generate sudoku --size 4 --count 3 -o set",
        "grade liars loose.lp tight.lp syntax.lp -o marks.html",
        "pack liars -o pack.json",
        "learn course --hint",
        "facts none.lp",
        *(
            f"solve {each}"
            for each in ("unsafe.lp", "syntax.lp", "bad.toml", "absent.toml", "maze --al", "maze -c")
        ),
        "generate maze",
        "generate maze --size x -o m.toml",
    ]
    work, _ = greek
    texts = said(greek, [each.split() for each in commands])
    texts += [page_text(work / "marks.html"), (work / "course/01-facts.md").read_text(encoding="utf-8")]
    for command, text in zip([*commands, "feedback", "reading"], texts, strict=True):
        assert re.search("[α-ω]", text), command
        # What is left in Latin letters is code and names, which do not run on as words do.
        plain = CODE.sub("", re.sub(r"(?m)^.*(?::-|\|).*$|^ {4}\S.*|(?s:```.*?```)", "", text))
        phrases = re.findall(r"[A-Za-z]{2,} [a-z]{2,}", plain)
        assert [each for each in phrases if not each.startswith(("pyrunner ", "not "))] == [], (command, text)


def test_nothing_on_the_page_is_english(greek, visit, monkeypatch):
    work, environment = greek
    for name in ("PYTHONPATH", "LANGUAGE"):
        monkeypatch.setenv(name, environment[name])
    with serving(work) as server:
        page = visit("lessons", at=server)
        assert english(" ".join(page.locator("#desk .bar, #outcome, #done").all_inner_texts())) == set()
        page = visit("present", at=server)
        for name in ("maze", "liars", "logicgrid", "river"):
            choose(page, name)
            for mode, buttons in {
                "solve": [],
                "play": ["hint", "hint", "check"],
                "explain": ["next"] * 2,
            }.items():
                for selector in (f"[data-mode={mode}]", *(f"#{each}" for each in buttons)):
                    page.click(selector)
                    settle(page)
                    text = " ".join(page.locator("#story, #panel, #modes, #zoom").all_inner_texts())
                    text += " ".join(page.locator("#picture text").all_text_contents())
                    assert {each for each in english(text) if "_" not in each} <= RULE_WORDS, (name, selector)
