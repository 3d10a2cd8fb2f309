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


def touch(browser, *selectors):
    """A tap, or a swipe through several parts."""
    from selenium.webdriver.common.actions.action_builder import ActionBuilder
    from selenium.webdriver.common.actions.pointer_input import PointerInput

    actions = ActionBuilder(browser, mouse=PointerInput("touch", "finger"), duration=20)
    first, *rest = (find(browser, each) for each in selectors)
    actions.pointer_action.move_to(first).pointer_down()
    for part in rest:
        actions.pointer_action.move_to(part)
    actions.pointer_action.pointer_up()
    actions.perform()


def is_in_sight(browser, selector):
    script = """const box = arguments[0].getBoundingClientRect();
        return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;"""
    return browser.execute_script(script, find(browser, selector))


@pytest.mark.parametrize(("width", "height"), [(390, 720), (667, 375)])
def test_a_small_screen_is_played_by_touch(runtime, firefox, write, width, height):
    pyrunner.publish(["maze", "nonogram", "logicgrid"], "a", runtime=runtime)
    firefox.set_window_size(1000, 1000)

    def show(name):
        """Firefox's window cannot be as narrow as a phone, so the page is in a frame."""
        write(f"{name}.html", f'<iframe src="a/?puzzle={name}" width="{width}" height="{height}"></iframe>')
        firefox.get(f"{host.address}{name}.html")
        firefox.switch_to.frame(find(firefox, "iframe"))

    with hosting(Path.cwd()) as host:
        show("maze")
        assert is_in_sight(firefox, PLACE.format("1")) and is_in_sight(firefox, PLACE.format("20"))
        for junction in NEWSPAPER_ROUTE.split()[1:]:
            touch(firefox, PLACE.format(junction))
        assert is_in_sight(firefox, "#words .good")
        show("nonogram")
        touch(firefox, *(PLACE.format(f"row 7, column {column} is black") for column in range(1, 11)))
        assert len(firefox.find_elements("css selector", "#picture .yes")) == 10
        show("logicgrid")
        find(firefox, "#paper li")
        assert find(firefox, "#scroller").size["height"] >= 150
