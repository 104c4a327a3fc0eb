"""A form does what it showed, whatever others do while it is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP


def test_a_dialog_whose_moment_has_passed_says_so_and_sends_nothing(person):
    gm = person(DESKTOP).host("the-night-gate")
    gm.line("call Wren --skill Stealth")
    dialog = gm.open("Roll for Wren")
    version = gm.line("test Wren Stealth")["version"]
    expect(dialog.locator("#panel-changed")).to_contain_text("That moment has passed.")
    expect(dialog).to_contain_text("A Test is called")
    gm.tap("Roll")
    expect(dialog.get_by_role("alert")).to_contain_text("That moment has passed.")
    assert gm.catch_up()["version"] == version
    gm.check_accessibility()
    gm.tap("Go on")
    expect(dialog).not_to_contain_text("A Test is called")
    expect(dialog.locator("#panel-changed")).to_be_hidden()


def test_a_choice_that_has_gone_is_named_and_comes_back_when_it_can(group):
    gm, ann = group("the-night-gate", "Wren")
    dock, notice = ann.page.locator("#dock"), ann.page.locator("#dock-changed")
    dock.get_by_role("radio", name="Stealth").check()
    against = dock.get_by_label("Against")
    against.select_option(label="Ash")
    version = gm.line("call Ash")["version"]
    expect(notice).to_contain_text("Ash can no longer be chosen.")
    ann.tap("Roll")
    expect(ann.page.get_by_role("alert")).to_contain_text("Ash can no longer be chosen.")
    assert ann.catch_up()["version"] == version
    gm.line("cancel Ash")
    expect(notice).to_be_hidden()
    expect(against.locator(":checked")).to_have_text("Ash")


def test_a_test_half_made_does_not_answer_a_call_unasked(group):
    gm, ann = group("the-night-gate", "Wren")
    ann.page.locator("#dock").get_by_role("radio", name="Stealth").check()
    gm.line("call Wren --skill Locks")
    expect(ann.page.locator("#dock-changed")).to_contain_text("That moment has passed.")
    ann.tap("Roll")
    assert not ann.catch_up()["tests"]
    ann.tap("Go on")
    ann.tap("Roll")
    expect(ann.latest).to_contain_text("Wren tests Locks")


@pytest.mark.parametrize("line", ["settle", "undo"])
def test_words_outlast_a_prompt_that_someone_else_ended(group, line):
    gm, ann = group("the-toll-bridge", "Mara")
    gm.line("act Mara mastery --roll 9")
    ann.page.get_by_label("What happens").fill("The rope holds.")
    gm.line(line)
    expect(ann.page.get_by_role("alert")).to_contain_text("That moment has passed.")
    expect(ann.page.get_by_label("Narration or command")).to_have_value("The rope holds.")
