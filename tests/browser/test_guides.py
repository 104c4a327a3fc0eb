"""The guided scenes, played on a phone by someone with no host key."""

import pytest
from playwright.sync_api import expect

from tenfold.core.registry import installed_games
from tenfold.live.guide import guide_to

# Whether an element is wholly on the screen, with nothing over its middle.
IS_IN_REACH = """each => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return top >= 0 && bottom <= innerHeight + 1 && right <= innerWidth && each.contains(over);
}"""


def start(learner, game):
    learner.page.goto(learner.url)
    learner.page.get_by_role("button", name=f"Learn {installed_games()[game].title}").click()
    return learner.live()


def follow(learner, step):
    """Tap whatever is pointed at, until the guide moves on."""
    page = learner.page
    for _ in step.taps:
        control = page.wait_for_selector("[data-ui-pointed]")
        page.wait_for_function(IS_IN_REACH, arg=control)
        expect(page.locator(".guide-do:visible").last).to_have_text(step.do)
        if control.evaluate("each => each.localName") == "select":
            named = f"[name={control.get_attribute('name')}]"
            [option] = (page.query_selector(tap) for tap in step.taps if named in tap)
            control.select_option(option.get_attribute("value"))
        elif control.evaluate("each => each.matches('button:not([data-panel])')"):
            return control.click()
        else:
            control.click()
        page.wait_for_function("each => !each.matches('[data-ui-pointed]')", arg=control)
    raise AssertionError(f"Nothing sent the move of {step.title}.")


@pytest.mark.parametrize("game", installed_games())
def test_a_guide_leads_to_its_end_by_the_real_controls(person, game):
    learner, (*steps, last) = start(person(reduced_motion="reduce"), game), guide_to(game).steps
    page = learner.page
    for number, step in enumerate(steps, 1):
        expect(page.locator(".guide h2")).to_have_text(step.title)
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator(step.look or ".stage")).to_be_in_viewport()
        if number == 4:
            page.reload()
            learner.live().check_accessibility()
        follow(learner, step)
    expect(page.locator(".guide h2")).to_have_text(last.title)
    assert "real dice" not in page.locator("#entries").text_content()
    learner.tap("Play on here")
    expect(page.locator(".guide")).to_have_count(0)
    expect(page.locator("#temporary").get_by_role("link", name="Export")).to_be_visible()
    expect(page.locator("#dock .primary").first).to_be_visible()


def test_a_move_off_the_script_is_forgiven(person):
    learner = start(person(), "rev03")
    page = learner.page
    learner.tap("Begin a challenge")
    learner.tap("Ticks run by themselves")
    expect(page.locator(".guide")).to_contain_text("no harm is done")
    learner.tap("Take it back")
    expect(page.locator(".guide h2")).to_have_text("The track")
    expect(page.locator("[data-ui-pointed]")).to_have_text("One Tick")
    expect(learner.open("Rules · Leave").locator("#cited-R8")).to_contain_text("stated")
    learner.tap("Leave the guide")
    expect(page.locator(".guide, [data-ui-pointed]")).to_have_count(0)
