"""The parts of the client that the games' templates rely on, tried on small pieces of HTML."""

import pytest

from tests.browser.people import DESKTOP

LOAD = "await import(new URL('{}.js', document.querySelector('script').src))"
FORM = """
<form id="trial">
  <input name="sheet.life" type="number" value="2"><input name="say" value=" ">
  <input name="roll" data-as="faces" value="3, 10 x"><input name="buy" type="checkbox">
  <input name="traits[]" type="checkbox" value="Bold" checked>
  <input name="tools[]" type="checkbox" value="Rope"><input name="off" value="1" disabled>
  <div id="skills" data-rows>
    <p data-row="sheet.skills"><input data-key value="Dr. No"><input name="." value="3"></p>
    <p data-row="sheet.skills"><input data-key value="__proto__"><input name="." value="1"></p>
    <template><p data-row="sheet.skills"><input data-key><input name="." value="1"></p></template>
    <button type="button" data-add-row>Another</button>
  </div>
</form>"""


def draw(page, html):
    """Morphs the stage, and gives the number of elements that then slide."""
    return page.evaluate(
        f"""async (html) => {{
            const {{ morph, parse, sliding }} = {LOAD.format("morph")};
            const {{ carryRows }} = {LOAD.format("rows")};
            const stage = document.getElementById("stage");
            const fresh = parse(html, stage);
            carryRows(stage, fresh);
            sliding(() => morph(stage, fresh));
            return document.getAnimations().filter((each) => each.id === "slide").length;
        }}""",
        html,
    )


def test_a_form_becomes_json_and_keeps_an_added_row(person):
    page = person().host({"game": "ascend"}).show_table().page
    draw(page, FORM)
    page.get_by_role("button", name="Another").click()
    page.keyboard.type("Locks")
    draw(page, f"<h2>A push</h2>{FORM}")
    page.keyboard.type("mith")
    read = f"""async () => {{
        const {{ withFields }} = {LOAD.format("fields")};
        return JSON.stringify(withFields({{ tools: ["Old"] }}, document.forms.trial));
    }}"""
    assert page.evaluate(read) == (
        '{"tools":[],"sheet":{"life":2,"skills":{"Dr. No":"3","__proto__":"1","Locksmith":"1"}},'
        '"roll":"3, 10 x","buy":false,"traits":["Bold"]}'
    )


def test_a_choice_outlasts_a_new_default_and_a_new_order(person):
    def choices(names, default):
        radio = '<label><input type="radio" name="on" value="{0}" {1}>{0}</label>'
        radios = "".join(radio.format(name, "checked" * (name == default)) for name in names)
        return f"<form><details><summary>More</summary>{radios}</details></form>"

    page = person().host({"game": "ascend"}).show_table().page
    draw(page, choices(["Ash", "Oak", "Yew"], "Ash"))
    page.locator("#stage summary").click()
    page.get_by_label("Yew").check()
    draw(page, choices(["Yew", "Elm", "Oak"], "Oak"))
    assert page.locator("#stage label").all_inner_texts() == ["Yew", "Elm", "Oak"]
    assert page.evaluate("[document.activeElement.value, document.activeElement.checked]") == [
        "Yew",
        True,
    ]


@pytest.mark.parametrize(("motion", "sliding"), [("no-preference", 1), ("reduce", 0)])
def test_a_token_slides_unless_motion_is_reduced(person, motion, sliding):
    page = person(DESKTOP, reduced_motion=motion).host({"game": "ascend"}).show_table().page
    token = '<svg viewBox="0 0 99 99"><circle id="token" data-slide cx="{}" cy="9" r="5"/></svg>'
    assert draw(page, token.format(10)) == 0
    assert draw(page, token.format(80)) == sliding
