"""The Game Master looks after who sits where."""

from playwright.sync_api import expect


def runs(player):
    view = player.catch_up()
    return {each["name"] for each in view["cast"] if each["id"] in view["seat"]["characters"]}


def test_a_character_is_lent_and_comes_back(group):
    gm, ann, ben = group("the-night-gate", "Wren", "Ash")
    sheet = gm.open("Menu", "Seats", "Wren")
    sheet.get_by_label("Lent to").select_option(label="Ben")
    expect(ben.open("Cast")).to_contain_text("Lent to Ben")
    assert (runs(ann), runs(ben)) == (set(), {"Wren", "Ash"})
    sheet.get_by_label("Lent to").select_option(label="Nobody")
    expect(ben.page.locator("dialog")).to_contain_text("Played by Ann")
    assert (runs(ann), runs(ben)) == ({"Wren"}, {"Ash"})


def test_a_seat_moves_to_a_new_device_and_is_then_removed(group, person):
    gm, old = group("the-night-gate", "Wren")
    panel = gm.open("Menu", "Seats", "New device for Ann")
    new = person()
    new.page.goto(panel.get_by_label("The link", exact=True).input_value())
    new.button("Take the seat on this device").click()
    assert runs(new.live()) == {"Wren"}
    expect(old.page.get_by_role("heading")).to_have_text("By invitation only")
    old.check_accessibility()

    gm.open("Back")
    gm.tap("Remove Ann")
    expect(panel).to_contain_text("Nobody has joined yet.")
    expect(new.page.get_by_role("heading")).to_have_text("By invitation only")


def test_a_new_device_link_names_its_seat_warns_a_neighbour_and_shuts_the_lost_phone_out(group):
    gm, lost, ben = group("the-night-gate", "Wren", "Ash")
    panel = gm.open("Menu", "Seats", "New device for Ann")
    gm.check_accessibility()
    gm.tap("Shut the old device out now")
    expect(lost.page.get_by_role("heading")).to_have_text("By invitation only")
    expect(panel).to_contain_text("The old device is shut out.")

    ben.page.goto(panel.get_by_label("The link", exact=True).input_value())
    expect(ben.page.locator("#handover")).to_contain_text("This link is for the seat of Ann.")
    expect(ben.page.locator("#handover")).to_contain_text("You are already at this table as Ben.")
    ben.check_accessibility()
    ben.page.get_by_role("link", name="Stay as Ben").click()
    assert runs(ben.live()) == {"Ash"}


def test_a_renewed_invitation_turns_the_old_link_away(person):
    gm, late = person().host("the-night-gate"), person()
    link = gm.open("Menu", "Invite players").get_by_label("The link", exact=True)
    old = link.input_value()
    gm.tap("Renew the invitation")
    expect(link).not_to_have_value(old)
    late.page.goto(old)
    late.page.get_by_label("Your name").fill("Lee")
    late.tap("Join the table")
    expect(late.page.locator(".toast")).to_contain_text("This link no longer works.")
    late.page.goto("about:blank")
    late.join(link.input_value(), "Lee", "Ash")
