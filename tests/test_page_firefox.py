"""A published site in Firefox. Playwright cannot drive a stock Firefox, so this goes through WebDriver."""

import shutil
from pathlib import Path

import pytest
from browsing import PLACE, hosting
from puzzles import NEWSPAPER_ROUTE

import pyrunner

pytestmark = pytest.mark.site


@pytest.fixture
def firefox():
    webdriver = pytest.importorskip("selenium.webdriver")
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("Firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.implicitly_wait(120)
        yield browser


def find(browser, selector):
    return browser.find_element("css selector", selector)


def test_the_maze_and_a_lesson_are_finished_and_the_site_then_works_with_no_host(runtime, firefox, write):
    from selenium.webdriver import ActionChains, Keys

    pyrunner.publish(["maze", "liars", "lessons"], "class/a", runtime=runtime)
    with hosting(Path.cwd()) as host:
        firefox.get(f"{host.address}class/a/")
        for junction in NEWSPAPER_ROUTE.split()[1:]:
            ActionChains(firefox).click(find(firefox, PLACE.format(junction))).perform()
        assert find(firefox, "#words .good").text == "Correct!"
        find(firefox, "html[data-kept]")
    firefox.get(f"{host.address}class/a/lessons.html")
    find(firefox, ".view-line").click()
    keys = ActionChains(firefox).key_down(Keys.CONTROL).send_keys(Keys.END).key_up(Keys.CONTROL)
    keys.send_keys("\nleads(B, A) :- passage(A, B).").perform()
    find(firefox, "#check").click()
    assert find(firefox, "#outcome .headline").text == "Your program gives the right answers."
