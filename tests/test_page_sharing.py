"""Links that carry edits, and the lessons' page, under `serve`."""

from browsing import HOSTILE, append, press, rewrite, settle
from playwright.sync_api import expect

from pyrunner.rules.asp_folder import rules_folder

ANSWER = (rules_folder() / "lessons/01-facts/answer.lp").read_text(encoding="utf-8")


def shared_link(page):
    press(page, "Share")
    expect(page.locator("#link")).to_be_visible()
    return page.input_value("#link").split("/", 3)[3]


def test_a_link_opens_a_copy_and_leaves_the_readers_own_edits_alone(visit):
    author, reader = visit("edit?puzzle=liars"), visit("edit?puzzle=liars")
    append(author, '\n:- liar("B"). % 日本語')
    append(reader, "\n% my own note")
    expect(author.locator("#verdict")).to_have_text("No answer")
    link = shared_link(author)
    copy = visit(link, beside=reader)
    expect(copy.locator("#verdict")).to_have_text("No answer")
    append(copy, "\n% more")
    reader.reload()
    expect(reader.locator("#verdict")).to_have_text("The only answer")
    append(reader, "")
    expect(reader.locator(".view-lines")).to_contain_text("my own note")
    expect(visit(link[:-30]).locator("#notice")).to_contain_text("cut short")


def test_a_lesson_is_failed_hinted_run_and_passed_and_that_is_kept(visit):
    page = visit("lessons")
    expect(page.locator("#reading h1")).to_have_text("Facts and rules")
    press(page, "Check")
    expect(page.locator("#outcome")).to_contain_text("misses a right one")
    press(page, "Hint")
    expect(page.locator("#outcome")).to_contain_text("Hint: ")
    press(page, "Run")
    expect(page.locator("#outcome")).to_contain_text("leads(gate,pond)")
    rewrite(page, f'p("{HOSTILE}").')
    press(page, "Run")
    expect(page.locator("#outcome")).to_contain_text(HOSTILE)
    rewrite(page, ANSWER)
    press(page, "Check")
    press(page, "Next lesson")
    expect(page.locator("#lessons")).to_have_value("02-choices")
    again = visit("lessons.html?lesson=01-facts&lang=ja", beside=page)
    expect(again.locator("#done")).to_contain_text("16")
    expect(again.locator("#lessons option:checked")).to_contain_text("✓ 1. 事実")
    press(again, "答え合わせ")
    expect(again.locator("#outcome")).to_contain_text("正しい答えを出します")


def test_a_lesson_cannot_read_the_servers_files(visit):
    page = visit("lessons")
    rewrite(page, '#include "secret.lp".')
    for button in ("Run", "Check"):
        press(page, button)
        settle(page)
        expect(page.locator("#outcome")).to_contain_text("#include")
