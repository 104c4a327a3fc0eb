"""Both games, played at random by nothing but the menus' own controls."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tenfold import GAME_MASTER, Refusal, SeededDice, Table, parse_scene
from tenfold.core.commands import Add
from tenfold.discord.buttons import Tap, view_of
from tenfold.discord.menus import Choices
from tenfold.discord.newcomers import Take
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster, seat_key
from tests.discord.club import SECRET
from tests.discord.test_scenes import BRIDGE, GATE
from tests.examples.pearls import lagoon
from tests.support.discord_stand_in import controls, must_fit


def as_sent(reply):
    message = {"content": reply.messages[0], "components": view_of(reply.rows).to_components()}
    must_fit(message)
    return message


def taps(message, *verbs):
    found = ((Tap.read(each["custom_id"]), each) for each in controls(message))
    return [(tap, control) for tap, control in found if tap.verb in verbs]


@pytest.mark.parametrize("scene", [GATE, BRIDGE], ids=["ascend", "rev03"])
def test_whoever_is_awaited_opens_on_a_button_that_moves_play_on(scene):
    table, random = Table.start(parse_scene(scene), SeededDice(1)), Random(1)
    roster = Roster.new()
    for character, name in enumerate(("Ann", "Bo"), 1):
        roster = roster.with_player(name, name, 2)
        roster = roster.with_owner(character, roster.players[-1].id)
    seats = [roster.seats()[seat_key(id)] for id in ("gm", *(p.id for p in roster.players))]
    played = set()
    for _ in range(400):
        awaited = [seat for seat in seats if table.current.awaited().includes(seat)]
        seat = random.choice(awaited if awaited and random.random() < 0.8 else seats)
        choices = Choices(SeatContext("a" * 12, table.current, seat, roster))
        shown = as_sent(choices.opening())
        if seat in awaited:
            first = choices.action(taps(shown, "do")[0][0])
            table.propose(first.command, seat, prompt=first.prompt)
        if seat not in awaited or random.random() < 0.2:
            shown = as_sent(choices.page(random.choice(list(choices.menus))))
        for _ in range(2 * bool(taps(shown, "set"))):
            tap, button = random.choice([t for t in taps(shown, "set") if not t[1]["disabled"]])
            shown = as_sent(choices.page(tap.menu, tap.picks))
            (then,) = (each for other, each in taps(shown, "set") if other.target == tap.target)
            assert "✓" in button["label"] + then["label"]
        for tap, _ in taps(shown, "more")[:1]:
            shown = as_sent(choices.page(tap.menu, tap.picks, (int(tap.target), 0)))
        for tap, select in taps(shown, "pick")[:1]:
            count = random.randint(select["min_values"], select["max_values"])
            values = [each["value"] for each in random.sample(select["options"], count)]
            shown = as_sent(choices.picked(tap, values))
            (options,) = (s["options"] for t, s in taps(shown, "pick") if t.target == tap.target)
            assert {each["value"] for each in options if each["default"]} == set(values)
        assert seat.is_gm or SECRET not in repr(shown)
        action = choices.action(random.choice(taps(shown, "do", "ask"))[0])
        assert all(hasattr(action.command, each.name) for each in action.questions) or isinstance(
            action.command, Add
        )
        if not isinstance(action.command, Take) and action.label != "Yield":
            with suppress(Refusal):  # three Traits without an award, say
                table.commit(action.command, seat, prompt=action.prompt)
                played.add(type(action.command))
    assert len(played) >= 10


def test_the_manuals_own_surface():
    manual = (Path(__file__).parents[2] / "docs/discord.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], names := {})
    surface = names["SURFACE"](Table.start(lagoon()).current, GAME_MASTER)
    assert next(surface.board()).text == "The first to 10 pearls wins."
    assert "shark" in next(surface.menus()[0].remarks({})).text
