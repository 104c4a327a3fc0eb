"""The guides' scripts, and the practice tables that they are played at."""

import re
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from tenfold.core.dice import SetDice
from tenfold.core.registry import installed_games
from tenfold.live.guide import guide_to
from tenfold.rev03.rules.exchange import read_exchange
from tenfold.rev03.rules.results import COLOURS, LEVELS
from tenfold.store import Store
from tenfold.table.log import MemoryLog
from tenfold.table.table import Table
from tests.support.client import Client, call
from tests.support.server import HOST_KEY, Server

# Every number that a guide says, as the rules give it at that step.
CLAIMS = {
    "The track": ["Nessa on {Nessa.hex} and Dorn on {Dorn.hex}"],
    "A Tick": [
        "Nessa is on {Nessa.hex} and Dorn on {Dorn.hex}",
        "After {rules.last_hex} comes",
        "numbered {rules.track[7]}",
    ],
    "Ready, and the levels": [
        "{roll[Uncontested Mundane]} unopposed, {roll[Contested Mundane]} against",
        "{roll[Uncontested Extra-Normal]} or {roll[Contested Extra-Normal]} for the same",
    ],
    "Reading the die": [
        "moved {Nessa.will.exerted} Will",
        "rolled {action.attempt.result}: {colour}",
        "The {action.suggestion.hits} hits",
    ],
    "The reset": ["drops to {Nessa.hex}, her", "{Nessa.sheet.influences.mastery}, her rating"],
    "On guard": ["Nessa is on {Nessa.hex}"],
    "Rolling or buying": [
        "{Nessa.will.source} in the Source",
        "pay {roll[Contested Mundane]} and risk",
        "a sure {then.action.attempt.result}",
        "price of {then.action.attempt.cost}",
    ],
    "A defence": ["has her {action.attempt.result}"],
    "Who controls": [
        "{action.suggestion.controller.name}'s {action.targets[0].defence.result} beats",
        "beats her {action.attempt.result}",
        "only {grazes[0]} to {grazes[2]} higher",
        "{action.suggestion.reading.line} of {action.suggestion.hits} hit",
    ],
    "Will's three places": ["has {Nessa.will.source} there, and {Nessa.will.exerted} on Mastery"],
    "The refresh": [
        "her {before.Nessa.will.exerted} exerted",
        "Life of {Nessa.sheet.life} brought {Nessa.sheet.life} back: {Nessa.will.source} in the",
        "{Nessa.will.expended} still expended",
    ],
    "A critical": [
        "natural {action.attempt.result}!",
        "up to {rules.last_hex}, or Dorn's down to {then.Dorn.hex}",
        "natural {fumble} is",
        "The {action.suggestion.hits} hits",
    ],
    "The wait on 0": ["lands on {Dorn.hex}", "landed on {Dorn.hex}", "reset to {Nessa.hex}"],
    "The last blow": [
        "stayed on {Dorn.hex}",
        "has {Dorn.wounds} hits",
        "out at {Dorn.sheet.endurance}",
    ],
    "A plain Test": [
        "Stubborn {test.pool} gave",
        "Climbing {test.target} set",
        "read 0 to 9",
        "The {test.dice[0]} is one",
        '"{test.degree}"',
    ],
    "Difficulty": [
        "Stealth {rated[Stealth]} less Difficulty {then.test.difficulty}",
        "Target of {then.test.target}",
    ],
    "A failure, and two Traits": ["The {test.dice[0]} would", "The {rated[Stealth]} would"],
    "The award": [
        "Stubborn {rated[Stubborn]} and Loves Pip {rated[Loves Pip]} made {test.pool} dice",
        "{test.successes} Successes",
    ],
    "Three Traits": [
        "Difficulty {then.test.difficulty}",
        "Climbing {rated[Climbing]} down to a Target of {then.test.target}",
    ],
    "A long conflict": [
        "With {test.pool} dice",
        "gave {test.successes} Successes",
        "won at {conflict.goal} Successes",
        "lost at {conflict.limit} failed",
    ],
    "An inner conflict": ["makes {conflict.successes} Successes"],
    "You can run Ascend": [
        "{Odile.sheet.moments[0].fundamental} wins, {test.successes} Successes to {other.successes}"
    ],
}


def facts(table):
    state, view = table.state, table.view()
    found = {member.name: member for member in state.cast}
    if table.game.name == "ascend":
        sheet = found["Odile"].sheet
        [found["conflict"]] = view.conflicts
        found["rated"] = {each.name: each.rating for each in sheet.skills + sheet.traits}
        return found | dict(zip(("test", "other"), view.tests[::-1], strict=False))
    rules, action = state.rules, view.action
    return found | {
        "rules": rules,
        "action": action,
        "colour": action and COLOURS[action.row],
        "roll": {name: rules.price(level, buy=False) for level, name in enumerate(LEVELS)},
        "fumble": COLOURS.index("critical failure"),
        "grazes": [by for by in range(5) if read_exchange(4, 4 + by, rules).line == "graze"],
    }


@pytest.mark.parametrize("game", installed_games())
def test_every_number_in_a_guide_is_the_one_that_the_rules_give(game):
    guide, known = guide_to(game), []
    table = Table.start(guide.scene, SetDice(face for step in guide.steps for face in step.dice))
    for place, step in enumerate(guide.steps):
        assert guide.step_reached(table.state) == place
        known.append(facts(table))
        table.play(step.line)
    around = [SimpleNamespace(**each) for each in ({}, *known, {})]
    for place, step in enumerate(guide.steps):
        said = unchecked = f"{step.says} {step.house} {step.do}"
        for template in CLAIMS.get(step.title, ()):
            claim = template.format(**known[place], before=around[place], then=around[place + 2])
            assert claim in said
            start = said.index(claim)
            unchecked = unchecked[:start] + " " * len(claim) + unchecked[start + len(claim) :]
        assert not re.search(r"\b\d", unchecked), step.title


@pytest.mark.parametrize("game", installed_games())
def test_a_step_that_rests_on_a_house_ruling_says_whose_it_is(game):
    rules = installed_games()[game].rulebook.rules
    for step in guide_to(game).steps:
        # R9's one house clause is about a token put on top by hand, which no guide mentions.
        origins = " ".join(rules[number].origin for number in set(step.rules) - {"R9"})
        assert ("house" in origins) == ("Tenfold" in step.house), step.title


def start(server, game="ascend", token=None, **more):
    return call(server, "POST", f"/api/guides/{game}", token, **more)


def learner(server, game="ascend", **more):
    return Client.admitted(server, start(server, game, **more))


def step_of(client):
    found = re.search(r'class="guide" id="guide-(\w+)"', client.fetch(f"/t/{client.table_id}").text)
    return found and found[1]


def rolls(client, line, times=8):
    """The different dice that one move gives, when it is taken back each time."""
    seen = set()
    for _ in range(times):
        seen.add(tuple(client.play(line)["tests"][-1]["dice"]))
        client.play("undo")
    return seen


def test_only_the_guides_own_move_gets_set_dice(server):
    me, first = learner(server), guide_to("ascend").steps[0]
    assert rolls(me, first.line) == {first.dice}
    assert len(rolls(me, "test Odile Swimming --trait Stubborn")) > 1
    copy = call(server, "POST", "/api/imports", HOST_KEY, json=me.ok("GET", "/export"))
    me.ok("DELETE", "/guide")
    for ordinary in (Client.admitted(server, copy), me):
        assert step_of(ordinary) is None
        assert len(rolls(ordinary, first.line)) > 1


def test_progress_follows_the_log_through_undo_and_another_server(server):
    me, steps = learner(server), guide_to("ascend").steps
    assert not me.play("say Once upon a time", steps[0].line)["tests"][-1]["real"]
    me.play(steps[1].line, "undo", f"{steps[1].line} --say Hush")
    assert step_of(me) == "3"
    me.play("award Odile")
    assert step_of(me) == "astray"
    with Server(server.database) as other:
        there = me.at(other)
        assert tuple(there.play("undo", steps[2].line)["tests"][-1]["dice"]) == steps[2].dice
        assert step_of(there) == step_of(me) == "4"


def test_a_guest_is_told_that_the_dice_are_set(server):
    guest = learner(server, token=HOST_KEY).invite("Ida")
    assert "dice are set in advance" in guest.fetch(f"/t/{guest.table_id}").text


def listed(server):
    return [each["id"] for each in call(server, "GET", "/api/tables", HOST_KEY).json()]


def is_temporary(client, **more):
    return "This table is temporary" in client.fetch(f"/t/{client.table_id}", **more).text


def browser_of(client, **more):
    cookies = {f"tenfold-seat-{client.table_id}": client.token} | more
    return {"Cookie": "; ".join(map("=".join, cookies.items())), "Origin": client.server.url}


MOVING_ON = {
    "leave the guide": lambda me: me.send("DELETE", "/guide"),
    "load a scene": lambda me: me.send("POST", "/scene?example=the-night-gate"),
    "load by a command": lambda me: me.send(
        "POST", "/commands", json={"command": {"type": "load", "scene": {"game": "ascend"}}}
    ),
    "seat a player": lambda me: me.follow(me.ok("GET", "/invitation")["play"], "Ida"),
}


@pytest.mark.parametrize("way", MOVING_ON)
def test_a_practice_table_that_moves_on_is_an_ordinary_one(server, way):
    me = learner(server, token=HOST_KEY)
    me.invite()  # a TV seats no player
    assert me.table_id not in listed(server)
    assert MOVING_ON[way](me).is_success
    learner(server, headers=browser_of(me))
    assert me.table_id in listed(server)
    assert not is_temporary(me)
    assert step_of(me) == ("1" if way == "seat a player" else None)


def test_without_the_host_key_one_plays_on_alone_at_a_temporary_table(server):
    me = learner(server)
    assert not is_temporary(me)
    assert [move_on(me).status_code for move_on in MOVING_ON.values()] == [204, 403, 403, 403]
    assert "host key" in me.fetch(f"/t/{me.table_id}/panels/invite").text
    assert is_temporary(me)
    assert "Show the QR code" not in me.fetch(f"/t/{me.table_id}").text
    assert me.line("say On we go").is_success
    assert me.table_id not in listed(server)

    unlocked = dict(call(server, "POST", "/api/host", HOST_KEY).cookies)
    assert not is_temporary(Client(server, me.table_id), headers=browser_of(me, **unlocked))
    assert me.table_id in listed(server)
    assert MOVING_ON["seat a player"](me).is_success


def test_on_an_open_server_a_kept_table_counts_against_its_address(tmp_path):
    with Server(tmp_path / "tenfold.db", "--open", address_tables=1, guide_bytes=20_000) as server:
        first, second = learner(server), learner(server)
        for each in (first, second):
            each.ok("DELETE", "/guide")
        assert listed(server) == [first.table_id]
        assert first.play(*[f"say {'la ' * 2_000}"] * 4)
        assert is_temporary(second)
        assert MOVING_ON["seat a player"](second).status_code == 429


def test_the_last_step_leads_to_an_adventure_or_asks_for_the_host_key(server):
    def last_card(token):
        me = learner(server, token=token)
        me.play(*(step.line for step in guide_to("ascend").steps[:-1]))
        return me.fetch(f"/t/{me.table_id}").text

    assert "you need this server's host key" in last_card(None)
    route = re.search(r'"POST (/api/tables\?example=.*?)"', last_card(HOST_KEY))[1]
    adventure = Client.admitted(server, call(server, "POST", route, HOST_KEY))
    assert "Borrowed Light" in adventure.view()["title"]


def test_starting_again_replaces_only_the_browsers_own_unfinished_try(server):
    mine, left, anothers = (learner(server) for _ in range(3))
    left.ok("DELETE", "/guide")
    tokens = {mine.table_id: mine.token, left.table_id: left.token, anothers.table_id: "guess"}
    cookies = "; ".join(f"tenfold-seat-{id}={token}" for id, token in tokens.items())
    latest = learner(server, headers={"Cookie": cookies, "Origin": server.url})
    assert [each.send("GET").status_code for each in (left, anothers)] == [200, 200]
    assert mine.send("POST", "/lines", json={"line": "say Hello"}).status_code == 404
    assert latest.table_id not in call(server, "GET", "/api/tables", HOST_KEY).text


@pytest.mark.parametrize("limit", ["guides", "address_guides"])
def test_practice_tables_are_few_and_small(tmp_path, limit):
    database = tmp_path / "tenfold.db"
    with (
        Server(database, guide_bytes=20_000, **{limit: 2}) as server,
        Store.open(str(database)) as store,
    ):

        def kept():
            return [table.id for table, _ in store.practice_tables()]

        def age(hours):
            """Stores each table again, as if all of it had happened earlier."""
            for table in (*store.tables(), *(each for each, _ in store.practice_tables())):
                id, rows = table.id, [None]
                for row in store.log(id).rows(0):
                    rows.append(replace(row, time=row.time - hours * 3600).after(rows[-1]))
                copy = Table(installed_games()[table.game], MemoryLog(rows[1:]))
                kept_as = {"roster": store.roster(id)[1], "creator": store.creator(id), "id": id}
                store.delete(id)
                with patch("time.time", return_value=table.created - hours * 3600):
                    store.create(copy, **kept_as)
            server.restart()

        ordinary, old, _ = Client.open_table(server), learner(server), learner(server)
        assert start(server).status_code == 429
        age(2)
        statuses = [old.line(f"say {'la ' * 2_000}").status_code for _ in range(3)]
        assert statuses == [200, 200, 413]
        new = learner(server)
        assert kept() == [new.table_id, old.table_id]
        assert learner(server, token=HOST_KEY).table_id in kept()
        assert len(kept()) == 2
        age(8 * 24)
        assert [learner(server).table_id] == kept()
        assert [table.id for table in store.tables()] == [ordinary.table_id]


def test_a_host_can_turn_guided_scenes_off(tmp_path):
    with Server(tmp_path / "tenfold.db", guides=0) as server:
        assert call(server, "POST", "/api/guides/rev03").status_code == 403
        assert "Learn Rev03" not in call(server, "GET", "/").raise_for_status().text
