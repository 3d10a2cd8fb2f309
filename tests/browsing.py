"""A playground in real Chromium: fixtures, and what a person does there."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}
HOSTILE = "<img src=x onerror=alert(1)>"
PLACE = '#picture [aria-label="{}"] > .reach'
expect.set_options(timeout=30_000)


@contextmanager
def serving(folder, *arguments, port=0):
    command = [sys.executable, "-m", "pyrunner", "serve", *arguments, "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.announced = re.search(r"http://\S+", process.stdout.readline())[0]
            process.port = int(re.search(r":(\d+)/", process.announced)[1])
            process.address = f"http://127.0.0.1:{process.port}/"
            yield process
        finally:
            process.kill()


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(f"{self.command} {self.path}")


@contextmanager
def hosting(folder):
    """A plain file server, which sets no special header."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=folder)) as host:
        host.address, host.asked = f"http://127.0.0.1:{host.server_port}/", []
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@pytest.fixture(scope="session")
def runtime():
    return os.environ.get("PYRUNNER_RUNTIME") or pytest.skip("PYRUNNER_RUNTIME is not set; see .ci/site")


@pytest.fixture(scope="session")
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
    (folder / "hidden").mkdir()
    (folder / "hidden" / "rules.lp").write_text("secret.")
    with serving(folder, "mine.json", "--time-limit", "3") as process:
        yield process
    assert sorted(path.name for path in folder.iterdir()) == ["hidden", "mine.json", "secret.lp"]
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
def visit(browser, server):
    """Opens a page. No page may throw, show an alert, or ask anything of another host."""
    faults = []
    with ExitStack() as stack:

        def opened(path="", at=server, beside=None, width=1280, height=720, **device):
            size = {"width": width, "height": height}
            context = (
                beside.context
                if beside
                else stack.enter_context(browser.new_context(viewport=size, **device))
            )
            page = context.new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on(
                "dialog",
                lambda box: box.accept() if box.type == "confirm" else faults.append(box) or box.dismiss(),
            )
            page.on(
                "request",
                lambda sent: sent.url.startswith((at.address, "blob:", "data:")) or faults.append(sent.url),
            )
            page.goto(at.address + path)
            settle(page)
            return page

        yield opened
    assert faults == []


def settle(page):
    page.wait_for_selector('body[aria-busy="false"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, name):
    page.click("#offers")
    page.locator(f"#cards button[value={json.dumps(name)}]").click()
    expect(page.locator("#offers")).to_have_attribute("value", name)
    settle(page)


def append(page, text, tab=None):
    if tab:
        page.locator("#tabs").get_by_role("button", name=tab, exact=True).click()
    page.locator(".view-lines").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(text)


def rewrite(page, text):
    page.locator(".view-lines").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def download(page, button="Download"):
    with page.expect_download() as started:
        press(page, button)
    return started.value.path()


def measure(page, selector, function):
    """What a JavaScript function says of each match, once there is one.

    A locator finds and measures in two steps, and a reply can redraw the page between them.
    """
    script = f"""(selector) => document.querySelector(selector)
        && [...document.querySelectorAll(selector)].map({function})"""
    return page.wait_for_function(script, arg=selector).json_value()


def styles(page, selector, *properties):
    look = f"(part) => {json.dumps(properties)}.map((name) => getComputedStyle(part)[name])"
    return measure(page, selector, look)


def marked_lines(page, sort):
    """The numbers of the lines in view that have this mark."""
    beside = """(mark) => [...document.querySelectorAll("#editor .line-numbers")]
        .filter((each) => each.getBoundingClientRect().top === mark.getBoundingClientRect().top)
        .map((each) => Number(each.textContent))"""
    return [number for numbers in measure(page, f"#editor .{sort}", beside) for number in numbers]


def place(page, name):
    return page.locator(PLACE.format(name))


def middle(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def centre(page, name):
    (box,) = measure(page, PLACE.format(name), "(part) => part.getBoundingClientRect().toJSON()")
    return middle(box)


def drag(page, names):
    for index, name in enumerate(names):
        page.mouse.move(**centre(page, name))
        if not index:
            page.mouse.down()
    page.mouse.up()


def swipe(page, names):
    """As `drag`, with a finger."""
    session = page.context.new_cdp_session(page)
    for index, point in enumerate([centre(page, name) for name in names]):
        sort = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": sort, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
