"""What the Game Master keeps back reaches no player of Ascend, by any road."""

import json
import re

from playwright.sync_api import expect

from tenfold.ascend.web import PANELS
from tests.browser.ascend import choose, form, previews, roll, send, shows

PLANTED = re.compile(r"hush~\w*", re.IGNORECASE)
SCENE = {
    "game": "ascend",
    "notes": "hush~scene",
    "cast": [
        {"name": "Wren", "skills": {"Locks": 3}, "traits": {"Patient": 2, "Bold": 1}},
        {"name": "Ash", "skills": {"Boats": 4}, "traits": {"Rash": 2}, "notes": "hush~aside"},
        {"name": "Rival", "party": False, "skills": {"hush~skill": 2}, "traits": {"hush~trait": 2}},
        {"name": "hush~spy", "party": False, "hidden": True, "traits": {"hush~sly": 1}},
        {"name": "hush~beast", "hidden": True, "difficulty": 2},
        {"name": "Guard", "difficulty": 1, "traits": {"hush~bored": 1}, "about": "hush~about"},
    ],
    "conflicts": [{"name": "Escape", "goal": 9, "limit": 9, "against": "hush~beast"}],
}


def asked_for_everything(player):
    """Every panel and preview about every character, and the exports. Many are refusals."""
    table = f"{player.url}/t/{player.table_id}"
    urls = [f"{table}/panels/{name}?character={id}" for name in PANELS for id in (1, 3, 4, 6)]
    for id in range(3, 7):
        for command in (
            {"type": "test", "hero": id, "skill": "z"},
            {"type": "test", "hero": 1, "skill": "Locks", "against": id},
            {"type": "assist", "helper": 1, "trait": "Bold", "hero": id},
            {"type": "call", "heroes": [id]},
        ):
            urls.append(f"{table}/panels/preview?command={json.dumps(command)}")
    api = f"{player.url}/api/tables/{player.table_id}"
    urls += [f"{api}/{end}" for end in ("export", "chronicle.md", "chronicle.html")]
    answers = [player.context.request.get(url) for url in [*urls, f"{table}/tv"]]
    assert {answer.status for answer in answers} <= {200, 400, 403, 404, 409, 422}
    return "\n".join(answer.text() for answer in answers)


def test_planted_secrets_reach_no_player(group):
    gm, ann, ben = group(SCENE, "Wren", "Ash", record=True)
    gm.line("note hush~note", "condition Guard hush~drunk", "assist hush~spy hush~sly --for Wren")

    gm.line(
        "describe hush~spy hush~words --trait hush~sly",
        "describe Rival I bow. --skill hush~skill --trait hush~trait --against hush~beast",
    )
    shows(ann, "#prompts", "I bow.")

    gm.open("Test as Ash")
    choose(gm, "Other")
    form(gm).get_by_label("An untrained Skill").fill("hush~hunch")
    form(gm).get_by_label("Roll in secret").check()
    roll(gm, "0")
    shows(gm, "#tray", "hush~hunch", "secret")

    # A closed sheet's roll is seen, without the dice and the Target that would give it away.
    gm.line("test Rival hush~skill --trait hush~trait --against Wren --roll 0,9")
    shows(ben, "#tray", "Rival", "1 Success")
    expect(ben.page.locator("#tray .die")).to_have_count(0)
    choose(ann, "Locks", "Patient")
    previews(ann, "1 helping", "to win")
    ann.tap("Roll against Rival")
    shows(ben, "#tray", "Wren Locks")

    gm.line("call Wren --against hush~beast --conflict Escape")
    choose(ann, "Locks")
    previews(ann, "Difficulty 2")
    asked = asked_for_everything(ann)
    ann.tap("Roll toward Escape")
    shows(gm, "#tray", "against hush~beast")
    ann.tap("Undo")
    shows(ann, ".toast", "roll")

    gm.line("test hush~spy hush~lurk --untrained --against Ash", "undo", "undo", "cancel")
    gm.open("Call for a Test")
    choose(gm, "hush~spy")
    send(gm, "Call")
    shows(gm, "#prompts", "hush~spy")
    for player in (ann, ben):
        player.page.reload()
        player.live().catch_up()
        assert "Rival" in player.received
        assert not PLANTED.findall(player.received + asked)

    gm.tap("Reveal hush~spy")
    shows(ben, "#status-line", "Waiting for hush~spy to roll.")
    assert set(PLANTED.findall(ben.received)) == {"hush~spy"}
