"""The playground's server: its guards, and the edits that the first release kept."""

import http.client
import json
import re
import sys
import tomllib
from importlib.metadata import requires
from pathlib import Path

import psutil
import pytest
from browsing import serving
from packaging.requirements import Requirement

from pyrunner.playground.message_lines import line_after_edit
from pyrunner.playground.requests import playground_for
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.registry import kind_names
from pyrunner.rules.asp_folder import rules_folder

ROOT = Path(__file__).parents[1]


def send(server, verb, body, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request(
        "POST", f"/api/{verb}", json.dumps(body), {"Content-Type": "application/json", **headers}
    )
    reply = connection.getresponse()
    return reply.status, reply.read().decode()


def offer_of(server, name):
    offers = json.loads(send(server, "offers", {})[1])["offers"]
    return next((each for each in offers if each["name"] == name), {"version": ""})


def post(server, body, verb="solve", **headers):
    name = body.get("offer", "mine.json")
    request = {"offer": name, "version": offer_of(server, name)["version"], "edits": {}, "without": []}
    return send(server, verb, request | body, **headers)


def test_only_its_own_page_may_ask(server):
    assert post(server, {}, Origin=f"http://127.0.0.1:{server.port}")[0] == 200
    assert post(server, {}, Host="foreign.example")[0] == 400
    for headers in ({"Origin": "http://foreign.example"}, {"Origin": "null"}):
        assert post(server, {}, **headers)[0] == 403
    assert (
        post(server, {}, Origin="http://foreign.example", Upgrade="websocket", Connection="Upgrade")[0] == 403
    )
    assert post(server, {}, **{"Content-Type": "text/plain"})[0] == 415
    if sys.platform == "win32":  # Wine does not say which process has a socket.
        sockets = [each for each in psutil.net_connections() if each.laddr.port == server.port]
    else:
        sockets = psutil.Process(server.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"edits": {"liars.lp": '#include "library/../../secret.lp".'}}, "#include is refused"),
        ({"edits": {"liars.lp": "#script (python)\n#end."}}, "#script is refused"),
        (
            {"edits": {"mine.json": '{"kind": "liars", "people": ["A"], "rules": ["secret.lp"]}'}},
            "typed text may not",
        ),
        ({"edits": {"mine.json": '{"kind": "maze", "passages": "secret.lp"}'}}, "typed text may not"),
        ({"edits": {"liars.lp": '#include "secret.lp".'}}, "#include is refused"),
        ({"edits": {"liars.lp": '#include "absent.lp".'}}, "#include is refused"),
        (
            {"edits": {"mine.json": '{"kind": "liars", "people": ["A"], "main_rules": "secret.lp"}'}},
            "may not",
        ),
        ({"edits": {"mine.json": '{"kind": "hidden"}'}}, "there is no kind"),
        ({"offer": "sudoku", "edits": {"picture.lp": '#include "secret.lp".'}}, "#include is refused"),
        ({"edits": {"mine.json": " " * 70_000}}, "too large"),
        ({"edits": {"liars.lp": "%" * 510_000}}, "over 500 kB"),
        ({"offer": "secret.lp"}, "Reload the page"),
        ({"edits": None, "rules": [""], "puzzle": ""}, "not one that the page sends"),
    ],
)
def test_typed_text_cannot_reach_files_or_run_programs(server, body, words):
    assert words in post(server, body)[1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", 'kind = "liars"\nrules = ["b.lp"]\npeople = ["A", "B"]\ntitle = "Old"\n'),
        ("a.toml", 'title = "Old"\nkind = "liars"\nrules = [\n  "b.lp",\n]\npeople = ["A", "B"]\n'),
        ("a.json", '{"title": "Old", "kind": "liars", "rules": ["b.lp"], "people": ["A", "B"]}'),
    ],
)
def test_edits_that_the_first_release_kept_get_back_the_lines_that_it_left_out(write, name, text):
    files = {name: text, "b.lp": '% Old\n#include "c.lp".\n', "c.lp": ':- liar("A").\n'}
    for each in files.items():
        write(*each)
    shortened = re.sub(r'rules = .*\n|, "rules": .*?\]', "", text)
    served = {
        "liars.lp": (rules_folder() / "liars.lp").read_text(),
        "b.lp": "% Old\n\n",
        "c.lp": files["c.lp"],
    }
    rules = [{"name": each, "text": served[each]} for each in served]
    puzzle = {"name": name, "text": shortened}
    key = json.dumps([name, puzzle, rules])
    value = json.dumps({"rules": rules, "puzzle": puzzle, "without": []}).replace("Old", "New")
    with serving(Path.cwd(), name) as server:
        kept = json.loads(post(server, {"offer": name, "key": key, "value": value}, "carry_over")[1])["kept"]
    assert kept["edits"] == {each: files[each].replace("Old", "New") for each in (name, "b.lp")}


def test_the_help_gives_the_playgrounds_own_limits(cli):
    assert re.findall(r"\[default: (\d+)]", cli("serve", "--help").out) == ["5", "1024"]


def test_the_pages_code_names_no_kind():
    for path in (ROOT / "pyrunner/playground/static").iterdir():
        assert not re.search(
            rf"(?i)\b({'|'.join(set(kind_names()) - {'plain'})}|liar|passage)\b", path.read_text("utf-8")
        )


def test_the_extra_brings_at_most_ten_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    waiting, names = list(project["optional-dependencies"]["web"]), set()
    for each in waiting:
        needed = Requirement(each)
        if needed.name not in names and (not needed.marker or needed.marker.evaluate({"extra": ""})):
            names.add(needed.name)
            waiting += requires(needed.name) or ()
    assert 4 <= len(names) <= 10


def reply_to(targets, verb, edits, **options):
    playground = playground_for(targets, Loader(), options)
    version = playground.answer("offers", b"")[1]["offers"][0]["version"]
    request = {"offer": targets[0], "version": version, "edits": edits, "without": []}
    return playground.answer(verb, json.dumps(request).encode())[1]


def test_an_error_names_its_file_under_a_constant(write):
    write("a.lp", "#const n = 1.\np(n).")
    error = reply_to(["a.lp"], "solve", {"a.lp": '#const n = 1.\np("n).'}, constants={"n": "2"})["error"]
    assert (error["file"], error["line"], error["text"].startswith("a.lp:2:")) == ("a.lp", 2, True)


@pytest.mark.parametrize(
    ("old", "new", "line"), [('"Bo"]', '"Bob"]', 4), ("a liar", "a lair", 4), ("Ann lies", "Al lies", 6)]
)
def test_a_wrong_sentence_marks_its_own_line(write, old, new, line):
    text = 'kind = "liars"\npeople = ["Ann", "Bo"]\n[says]\nAnn = ["Bo is a liar",\n"I lie",\n"Ann lies"]'
    write("a.toml", text)
    assert reply_to(["a.toml"], "solve", {"a.toml": text.replace(old, new)})["error"]["line"] == line


def test_the_command_of_a_bundle_lists_every_answer(cli, write):
    write("a.lp", "{ a; b }.")
    command = reply_to(["a.lp"], "bundle", {})["command"]
    assert len(cli(*command.split()[1:], "--json").json["answers"]) == 4


@pytest.mark.parametrize(
    ("edited", "line"),
    [("x\ny\na.\n:- a, b.", 4), ("% Mine\na.\n% Changed\n:- a, c.", 4), (":- a, b.\na.", 1), ("a.", None)],
)
def test_a_line_is_followed_through_an_edit(edited, line):
    assert line_after_edit(2, "a.\n:- a, b.", edited) == line


@pytest.mark.parametrize(
    ("name", "marks", "lit", "words"),
    [
        ("sudoku", ["put(5,1,4)", "put(7,3,7)", "put(7,4,7)"], 2, "Row 7 holds 7 exactly once"),
        ("sudoku", ["put(5,1,4)", "put(1,6,7)"], 1, "7"),
        ("nonogram", [f"black(1,{column})" for column in range(1, 5)], 2, "Row 1 must show"),
    ],
)
def test_check_lights_the_marks_that_clash_and_not_the_first_that_is_wrong(name, marks, lit, words):
    playground = playground_for([], Loader(), {})
    offer = next(each for each in playground.answer("offers", b"{}")[1]["offers"] if each["name"] == name)
    body = {"offer": name, "version": offer["version"], "edits": {}, "without": []}
    _, reply = playground.answer(
        "check", json.dumps({**body, "marks": [[each, True] for each in marks]}).encode()
    )
    assert len(reply["wrong"]) == lit and set(reply["wrong"]) <= set(
        marks[-lit:] if name == "sudoku" else marks
    )
    assert words in " ".join([reply["text"], *(each["text"] for each in reply["broken"])])
