"""What people do at an Ascend table, for the browser tests."""

from playwright.sync_api import expect


def form(person):
    """The open dialog, or else the dock."""
    dialog = person.page.locator("dialog[open]")
    return dialog if dialog.count() else person.page.locator("#dock")


def chip(person, name, within=None):
    return (within or form(person)).locator(".chip", has_text=name).locator("input")


def choose(person, *names, within=None):
    for name in names:
        person.tap(chip(person, name, within))


def send(person, name):
    """Tap a dialog's last button, which closes it."""
    person.tap(name)
    expect(person.page.locator("dialog[open]")).to_have_count(0)


def roll(person, faces):
    """Roll the pool as chosen, with real dice."""
    box = form(person).get_by_label("Real dice")
    if not box.is_visible():
        form(person).get_by_text("With real dice").click()
    box.fill(faces)
    send(person, form(person).locator(".roll"))


def open_figure(person, name):
    person.tap(person.page.locator(".stage .figure", has=person.page.get_by_text(name, exact=True)))
    expect(person.page.locator("#panel-title")).to_have_text(name)


def shows(person, place, *texts):
    for text in texts:
        expect(person.page.locator(place)).to_contain_text(text)


def previews(person, *texts):
    for text in texts:
        expect(form(person).locator("[data-preview]")).to_contain_text(text)
