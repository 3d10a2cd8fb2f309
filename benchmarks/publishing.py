"""What a published site costs a pupil: python benchmarks/publishing.py RUNTIME. It needs Chromium."""

import gzip
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import pyrunner

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import hosting, press, serving, settle

PUZZLES = ("maze", "liars", "sudoku")
LATER_HINTS = 4


def megabytes(folder: Path) -> tuple[float, float]:
    files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    return sum(map(len, files)) / 1e6, sum(len(gzip.compress(each)) for each in files) / 1e6


def hint_seconds(page: Page) -> float:
    began = time.monotonic()
    press(page, "Hint")
    page.wait_for_function(
        "() => document.querySelector('#hint span').ariaHidden === 'true'", timeout=120_000
    )
    return time.monotonic() - began


def visit(page: Page, address: str) -> tuple[float, float, float]:
    """The seconds to the board and to the first hint, and the median for later hints."""
    began = time.monotonic()
    page.goto(address)
    page.wait_for_selector("#picture svg")
    board = time.monotonic() - began
    first, later = board + hint_seconds(page), []
    for _ in range(LATER_HINTS):
        press(page, "Tell me more")
        press(page, "Write it in")
        settle(page)
        if "Correct" in page.inner_text("#words"):
            break
        later.append(hint_seconds(page))
    return board, first, statistics.median(later)


def main(runtime: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        for name, more, edit in (("play", (), False), ("edit", ("lessons",), True)):
            pyrunner.publish([*PUZZLES, *more], folder / name, edit=edit, runtime=runtime)
            print("{}: {:.1f} MB, or {:.1f} MB with gzip".format(name, *megabytes(folder / name)))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print("| Seconds | Board | First hint | Later hints | Later hints, as a multiple of `serve`'s |")
        with hosting(folder) as host, serving(folder) as server:
            for name in PUZZLES:
                board, first, later = visit(browser.new_page(), f"{host.address}play/?puzzle={name}")
                *_, served = visit(browser.new_page(), f"{server.address}play?puzzle={name}")
                print(f"| {name} | {board:.1f} | {first:.1f} | {later:.2f} | {later / served:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
