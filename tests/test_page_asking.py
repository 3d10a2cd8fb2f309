"""An author asks why, and looks at a rule's instances, in real Chromium."""

from pathlib import Path

from browsing import HOSTILE, append, marked_lines, press, serving
from playwright.sync_api import expect

BIRDS = """bird(tweety). penguin(tux).
bird(X) :- penguin(X).
ab(X) :- penguin(X).
flies(X) :- bird(X), not ab(X).
{ sings }.
heard :- sings.
#show flies/1. #show heard/0.
"""


def ask(page, text):
    page.get_by_label("An atom to ask about").fill(text)
    press(page, "Why?")


def test_an_atom_is_clicked_a_missing_one_is_asked_and_each_reason_lights_its_line(visit, write):
    with serving(Path.cwd(), write("birds.lp", BIRDS)) as server:
        page = visit(at=server)
        words = page.locator("#words")
        press(page, "flies(tweety)")
        expect(words).to_contain_text("flies(tweety) is true, by birds.lp:4, because")
        assert set(marked_lines(page, "cited")) == {1, 3, 4}
        ask(page, "flies(tux)")
        page.get_by_role("button", name="ab(tux) is true").click()
        expect(page.locator("#editor .cited")).to_have_count(1)
        assert marked_lines(page, "cited") == [3]
        ask(page, f'flies("{HOSTILE}")')
        expect(words).to_contain_text(f'flies("{HOSTILE}") is false')
        ask(page, "flies(X)")
        expect(words).to_contain_text("has the variable X")
        expect(page.locator("#trouble")).to_be_hidden()
        press(page, "Back to the answer")
        expect(words).to_have_text("flies(tweety)")


def test_the_reason_is_about_the_answer_in_view_and_follows_an_edit(visit, write):
    with serving(Path.cwd(), write("birds.lp", BIRDS)) as server:
        page = visit(at=server)
        words = page.locator("#words")
        ask(page, "heard")
        expect(words).to_contain_text("heard is false")
        press(page, "Next answer")
        expect(words).to_contain_text("heard is true")
        append(page, ":- sings.")
        expect(words).to_contain_text("Constraints keep heard out of every answer")
        append(page, "\n:- not flies(tux).")
        press(page, "Back to the answer")
        expect(words).to_contain_text("birds.lp:9 is broken whatever is chosen")


def test_the_instances_follow_the_caret(visit, write):
    with serving(Path.cwd(), write("birds.lp", BIRDS)) as server:
        page = visit(at=server)
        page.get_by_text("What the rule at the caret becomes").click()
        page.locator(".view-line", has_text="flies(X)").click()
        instances = page.locator("#instances")
        expect(instances).to_contain_text("2 instances, of which 1 can never fire.")
        expect(instances.locator("s")).to_have_text("flies(tux) :- bird(tux), not ab(tux).")
        page.keyboard.press("ControlOrMeta+End")
        expect(instances).to_contain_text("Put the caret in a rule.")
        expect(page.locator("#trouble")).to_be_hidden()


def test_a_pictures_atoms_can_be_clicked_but_a_pupil_cannot_ask(visit):
    page = visit("?puzzle=liars")
    page.get_by_text("Its atoms").click()
    press(page, 'liar("B")')
    expect(page.locator("#words")).to_contain_text('Constraints put liar("B") into every answer')
    expect(visit("play?puzzle=liars").locator("#asking")).to_be_hidden()
