"""Whenever play waits, the awaited seat and the Game Master each have a control that moves it on.

The controls are read from the pages as they are drawn, and tried against the rules.
For a longer search: TENFOLD_RUNS=200 pytest tests/test_never_stuck.py
"""

import json
import os
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl

import msgspec
import pytest
from selectolax.lexbor import LexborHTMLParser

import tenfold
from tenfold import GAME_MASTER, Refusal, SeededDice, Table, ascend, rev03
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.web.render.areas import area_of
from tenfold.web.render.drawing import filled, render
from tenfold.web.render.frame import regions_of
from tests.support import random_play

RUNS = int(os.environ.get("TENFOLD_RUNS", "4"))
MOVES = 150
FOR_A_CHARACTER = {
    "rev03": {"act", "hold", "decline", "defend", "allow", "settle"},
    "ascend": {"test", "inner", "choose", "concede", "cancel"},
}
FOR_THE_GAME_MASTER = {
    "rev03": {"advance", "end", "consent", "settle"},
    "ascend": {"test", "choose", "cancel"},
}


def mishap(game, one):
    """Lines that come at the worst moment for a character who is awaited."""
    lines = [f"{verb} @{one}" for verb in ("bench", "hide", "remove")] + ["undo"]
    if game is ascend.GAME:
        edits = ("--trait Bold=none --trait Kind=none", "--skill Lore=none", "--kind adversary")
        return [
            *lines,
            f"test @{one} Lore --untrained --secret",
            *(f"edit @{one} {e}" for e in edits),
        ]
    changes = ("--source 0", "--hits 50", "--hex 2")
    return [
        *lines,
        *(f"adjust @{one} {change}" for change in changes),
        f"act @{one} design --secret",
        f"hand @{one}",
        f"take @{one}",
        f"hold @{one} --keep",
        "auto on",
        "autosettle off",
        f"call @{one} --difficulty 3",
        "rule roll_costs [9, 9, 9, 9]",
        "rule roll_costs default",
    ]


class Evening:
    """A table with two players, whose characters change hands as it goes."""

    def __init__(self, game, seed):
        self.game, self.random = game, Random(seed)
        self.table = Table.start(tenfold.parse_scene(random_play.scene(game)), SeededDice(seed))
        roster = Roster.new().with_device(GAME_MASTER.id, "gm")
        roster = roster.with_player("Ida", "ida", 2).with_player("Jon", "jon", 2)
        ida, jon = (place.id for place in roster.players)
        self.roster = roster.with_owner(1, ida).with_owner(2, jon).with_owner(3, jon)

    @property
    def seats(self):
        """The Game Master's comes first."""
        return sorted(self.roster.seats().values(), key=lambda seat: not seat.is_gm)

    def move(self):
        game, table, random = self.game, self.table, self.random
        state, luck, gm = table.state, random.random(), self.seats[0]
        awaited = game.awaited(state).characters
        with suppress(Refusal):
            if luck < 0.2 and awaited:
                table.commit(game.parse(random.choice(mishap(game, random.choice(awaited)))), gm)
            elif luck < 0.25:
                table.commit(game.parse(random_play.correction(game, state, random)), gm)
            elif luck < 0.3 and state.cast:
                borrower = random.choice([None, *(place.id for place in self.roster.players)])
                self.roster = self.roster.with_loan(random.choice(state.cast).id, borrower)
            elif luck < 0.6:
                seat = random.choice([gm, *self.seats])
                table.commit(game.parse(random_play.rich_move(game, state, random)), seat)
            else:
                self.take_an_offer(random.choice(self.seats))
        for _ in range(random.randint(0, 6)):
            table.commit_computer_move()

    def take_an_offer(self, seat):
        offers = self.table.offers(seat) or self.table.offers(seat := self.seats[0])
        weights = [0.05 if each.kind in ("end", "yield", "rest") else 1 for each in offers]
        for offer in self.random.choices(offers, weights) if offers else ():
            self.table.commit(random_play.offered(offer, self.random), seat, prompt=offer.prompt)


def is_enabled(button):
    node = button
    while node.tag != "body":
        if not {"disabled", "hidden"}.isdisjoint(node.attributes):
            return False
        node = node.parent
    return True


def form_of(button):
    while button and button.tag != "form":
        button = button.parent
    return button


def request_of(button):
    """The command and the prompt that a tap sends, with the form's fields as they are drawn."""
    form = None if button.attributes.get("type") == "button" else form_of(button)
    settings = (form.attributes if form else {}) | button.attributes
    if "data-command" not in settings:
        return None
    command = json.loads(settings["data-command"])
    fields = [*form.css("input[type=hidden], input[checked]"), button] if form else []
    for field in (each.attributes for each in fields):
        if (name := field.get("name")) and (value := field.get("value")) and "." not in name:
            value = json.loads(value) if field.get("data-as") in ("json", "number") else value
            command |= {name[:-2]: [value]} if name.endswith("[]") else {name: value}
    return command, settings.get("data-prompt") or ""


def requests_on(context, html, panels):
    """What the enabled controls send, and then those in the panels that they open."""
    buttons = list(filter(is_enabled, LexborHTMLParser(str(html)).css("button")))
    yield from filter(None, map(request_of, buttons))
    for address in (each.attributes.get("data-panel") for each in buttons if panels):
        name, _, query = (address or "").partition("?")
        if panel := area_of(context.current.game).panels.get(name):
            with suppress(Refusal):
                found = panel(context, dict(parse_qsl(query)))
                inner = render(found.template, **{"seat": context.seat, **found.inputs})
                yield from requests_on(context, inner, panels - 1)


def can_move_on(context, dock, character):
    """For a character, or with None for the Game Master's own decision."""
    game, state, seat = context.current.game, context.current.state, context.seat
    kinds = (FOR_A_CHARACTER if character else FOR_THE_GAME_MASTER)[game.name]
    prompts = {"", *(offer.prompt for offer in context.current.offers(seat))}
    for command, prompt in requests_on(context, dock, panels=3):
        subject = command.get("character") or command.get("hero") or character
        if command["type"] in kinds and prompt in prompts and character in (None, subject):
            with suppress(Refusal):
                game.decide(state, msgspec.convert(command, game.command_type), SeededDice(0), seat)
                return True
    return False


def check(evening):
    """Says whether play was waiting for anyone."""
    game, current = evening.game, evening.table.current
    awaited = game.awaited(current.state)
    lit = []
    for seat in evening.seats:
        context = SeatContext("t", current, seat, evening.roster)
        regions = regions_of(context)
        lit.append("data-yours" in filled("status", regions))
        assert lit[-1] == awaited.includes(seat)
        due = [id for id in awaited.characters if seat.is_gm or id in seat.characters]
        for character in due + [None] * (awaited.gm and seat.is_gm):
            assert can_move_on(context, filled("dock", regions), character), (
                f"{seat.name} has no control for {character}. {current.view(seat).status}"
            )
    if game is rev03.GAME and (current.state.challenge or current.state.action):
        assert any(lit) or game.next_move(current.state), current.view(GAME_MASTER).status
    return any(lit)


@pytest.mark.parametrize("seed", range(RUNS))
@pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)
def test_whoever_is_awaited_has_a_button(game, seed):
    evening, waits = Evening(game, seed), 0
    for _ in range(MOVES):
        before = evening.table.current, evening.roster
        evening.move()
        if (evening.table.current, evening.roster) != before:
            waits += check(evening)
    assert waits
