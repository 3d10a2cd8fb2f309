"""The playground, in real Chromium, and its guards."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from pyrunner.program.shipped import rules_folder

HOSTILE = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    puzzle = {
        "kind": "liars",
        "title": HOSTILE,
        "story": HOSTILE,
        "people": [HOSTILE],
        "faces": {HOSTILE: "left"},
    }
    (folder / "mine.json").write_text(json.dumps(puzzle))
    (folder / "secret.lp").write_text("secret.")
    command = [
        sys.executable,
        "-m",
        "pyrunner",
        "serve",
        "mine.json",
        "--port",
        "0",
        "--no-browser",
        "--time-limit",
        "3",
    ]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        process.port = int(re.search(r"127.0.0.1:(\d+)", process.stdout.readline())[1])
        yield process
        process.kill()
    assert sorted(path.name for path in folder.iterdir()) == ["mine.json", "secret.lp"]
    assert json.loads((folder / "mine.json").read_text()) == puzzle


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("PYRUNNER_BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        leave = pytest.fail if os.environ.get("PYRUNNER_NEED_BROWSER") else pytest.skip
        leave("no Chromium on PATH; install it, or set PYRUNNER_BROWSER to its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic", "--disable-gpu"])


@pytest.fixture
def page(browser, server):
    address, faults = f"http://127.0.0.1:{server.port}/", []
    with browser.new_context(viewport={"width": 1366, "height": 800}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
        page.on(
            "request",
            lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url),
        )
        page.goto(address)
        expect(page.locator("#verdict")).to_have_text("The only answer")
        yield page
    assert faults == []


def choose(page, name, headline):
    page.select_option("#offers", name)
    expect(page.locator("#words")).to_contain_text(headline)


def append(page, text):
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(text)


def test_users_text_stays_text(page):
    expect(page.locator("#story")).to_have_text(HOSTILE)
    expect(page.locator("#words")).to_contain_text(f"{HOSTILE} lies.")
    assert page.locator("#stage img").count() == 0


def test_an_edit_changes_the_answer_survives_a_reload_and_can_be_downloaded(page):
    choose(page, "maze", "5 crows")
    append(page, ":- visited(15).")
    expect(page.locator("#verdict")).to_have_text("No answer")
    expect(page.locator("#words")).to_contain_text("Lost: 5 crows")
    page.reload()
    expect(page.locator("#verdict")).to_have_text("No answer")
    with page.expect_download() as download:
        page.click("#download")
    assert Path(download.value.path()).read_text().endswith(":- visited(15).")


@pytest.mark.parametrize(("added", "without"), [(":- visited(15).", []), ("", ["reachable"])])
def test_edits_that_the_first_release_kept_open_although_the_shipped_rules_changed(page, added, without):
    ((key, value),) = json.loads((Path(__file__).parent / "released/1/browser.json").read_text()).items()
    edits = json.loads(value) | {"without": without}
    edits["rules"][0]["text"] += added
    page.evaluate("(entry) => localStorage.setItem(...entry)", [key, json.dumps(edits)])
    page.select_option("#offers", "maze")
    expect(page.locator("#verdict")).to_have_text("No answer" if added else "8 answers")
    with page.expect_download() as download:
        page.click("#download")
    shipped = (rules_folder() / "maze.lp").read_text()
    assert Path(download.value.path()).read_text() == (edits["rules"][0]["text"] if added else shipped)


def test_switching_reachable_off_shows_detached_loops_and_why(page):
    choose(page, "maze", "5 crows")
    page.get_by_role("switch", name="reachable").uncheck()
    expect(page.locator("#verdict")).to_have_text("8 answers")
    loops = 0
    for _ in range(8):
        if page.locator("#picture .line[stroke-dasharray]").count():
            loops += 1
            expect(page.locator("#words .line")).to_contain_text("reachable")
        page.click("#later")
    assert loops == 7


def test_errors_and_findings_point_at_their_lines(page):
    append(page, ":- lair(P)")
    expect(page.locator("#problems")).to_contain_text("a full stop is missing")
    append(page, ".")
    expect(page.locator("#problems")).to_contain_text("Did you mean liar?")
    expect(page.locator(".cm-line.problem")).to_have_text(":- lair(P).")


def test_the_page_recovers_from_an_endless_program(page):
    append(page, "n(0). n(X + 1) :- n(X).")
    expect(page.locator("#verdict")).to_have_text("Stopped")
    expect(page.locator("#words")).to_contain_text("nothing bounds X")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator("#verdict")).to_have_text("The only answer")


def test_the_liars_can_be_played_to_the_end_by_keyboard(page):
    choose(page, "liars", "B and D lie")
    page.get_by_role("button", name="Play").press("Enter")
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator("#words")).to_contain_text("D is a liar")
    expect(page.locator('[aria-label="D"]')).to_have_class(re.compile("lit"))
    page.locator('[aria-label="D"]').press("Enter")
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator("#words")).to_contain_text("someone to B's left must lie")
    expect(page.locator(".cm-line.cited").first).to_contain_text(":- honest(P), faces(P, Side)")
    page.locator('[aria-label="B"]').press("Space")
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator("#words")).to_have_text("Correct!")


def test_a_maze_is_played_by_clicking(page):
    choose(page, "canals", "3 herons")
    page.get_by_role("button", name="Play").click()
    for number in (1, 5, 7):
        page.locator(f'[data-atom="walked({number})"] .label').click(force=True)
    page.click("#check")
    expect(page.locator("#words")).to_have_text("Correct!")


def test_the_explanation_is_stepped_through_with_cases_folded(page):
    choose(page, "maze", "5 crows")
    page.get_by_role("button", name="Explain").click()
    expect(page.locator("#words")).to_contain_text("That leaves one answer")
    page.click("#next")
    assert page.locator("#picture .yes, #picture .no").count() >= 2
    assert page.locator("details .line").count() == 0
    page.locator("summary").first.click()
    expect(page.locator("details .line").first).to_be_visible()


def test_the_puzzles_text_can_be_edited_at_phone_width(page):
    page.set_viewport_size({"width": 360, "height": 700})
    choose(page, "liars", "B and D lie")
    page.get_by_role("button", name="liars.toml").click()
    append(page, '[says]\nA = "I am a liar"')
    expect(page.locator("#verdict")).to_have_text("No answer")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def post(server, body, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    request = {
        "offer": "mine.json",
        "puzzle": '{"kind": "liars", "people": ["A"]}',
        "rules": [""],
        "without": [],
        "marks": [],
    }
    connection.request(
        "POST", "/api/solve", json.dumps(request | body), {"Content-Type": "application/json", **headers}
    )
    reply = connection.getresponse()
    return reply.status, reply.read().decode()


def test_only_its_own_page_may_ask(server):
    assert post(server, {}, Origin=f"http://127.0.0.1:{server.port}")[0] == 200
    for headers in ({"Host": "foreign.example"}, {"Origin": "http://foreign.example"}, {"Origin": "null"}):
        assert post(server, {}, **headers)[0] == 403
    assert (
        post(server, {}, Origin="http://foreign.example", Upgrade="websocket", Connection="Upgrade")[0] == 403
    )
    assert post(server, {}, **{"Content-Type": "text/plain"})[0] == 415
    listening = [each for each in psutil.Process(server.pid).net_connections() if each.status == "LISTEN"]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"rules": ['#include "secret.lp".']}, "#include is refused"),
        ({"rules": ["#script (python)\n#end."]}, "#script is refused"),
        ({"puzzle": '{"kind": "liars", "people": ["A"], "rules": ["secret.lp"]}'}, "typed text may not"),
        ({"puzzle": '{"kind": "maze", "passages": "secret.lp"}'}, "typed text may not"),
        ({"puzzle": " " * 70_000}, "too large"),
        ({"rules": ["%" * 510_000]}, "over 500 kB"),
        ({"offer": "secret.lp"}, "not one that the page sends"),
    ],
)
def test_typed_text_cannot_reach_files_or_run_programs(server, body, words):
    assert words in post(server, body)[1]
