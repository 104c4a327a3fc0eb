"""What the browser tests of Rev03 share."""

from playwright.sync_api import expect


def scene(*others, **more):
    """Mara is Ready on Tick 1 and Tobin on Tick 3. Unless told otherwise, the Ogre on Tick 5."""
    ratings = {"mastery": 5, "persistence": 3, "design": 2, "sleight": 1, "charm": 1}
    mara = {"name": "Mara", "side": "wardens", "life": 2, "influences": ratings | {"poise": 6}}
    tobin = {"name": "Tobin", "side": "wardens", "life": 2, "influences": 4}
    tobin["specialties"] = {"Fireball": {"wheel": "spirit", "influence": "design"}}
    tobin["weapons"] = {"Staff": {"max_hits": 3}}
    cast = [mara, tobin, *(others or [foe("Ogre")])]
    return {"game": "rev03", "title": "The Ford", "party": "wardens", "cast": cast, **more}


def foe(name, **more):
    return {"name": name, "side": "raiders", "life": 1, "influences": 2, **more}


def fares(person, name):
    """A character in the person's latest view."""
    return next(each for each in person.catch_up()["cast"] if each["name"] == name)


def form(person):
    """The prompt in front of a person."""
    dialog = person.page.locator("dialog[open]")
    return (dialog if dialog.count() else person.page.locator("#dock")).locator("form:visible")


def way(person, name):
    return form(person).locator(".way", has_text=name).first


def target(person, name):
    return form(person).get_by_role("checkbox", name=name)


def more(person, fields):
    """Unfold the prompt and fill in fields by their labels. True ticks a box."""
    prompt = form(person)
    expect(prompt).to_be_visible()
    if not prompt.locator(".more[open]").count():
        prompt.get_by_text("More", exact=True).click()
    fill(prompt, fields)


def fill(within, fields):
    for label, value in fields.items():
        field = (
            within.get_by_label(label).and_(within.page.locator(":is(input, select):visible")).first
        )
        if value is True:
            field.check()
        elif field.evaluate("field => field.localName") == "select":
            field.select_option(value)
        else:
            field.fill(str(value))


def rung(person, hex):
    return person.page.locator(f".ladder > li:has(> #hex-{hex})")


def card(person, name):
    return person.page.locator(".sides .standing", has_text=name)


def open_sheet(person, name):
    person.show_table().tap(card(person, name).get_by_role("button"))
    return person.open("Sheet")
