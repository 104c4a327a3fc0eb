"""Groups of five, each with a stored table and the moves that it will make next.

The moves are worked out beforehand, so that making them costs the load generator next to nothing.
They carry their dice as typed faces, which keeps the server's game on the same course.
"""

from collections import deque
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from tenfold import Command, Rest, Seat, SeededDice, Table, ascend, load_scene, parse_scene, rev03
from tenfold.core.commands import SetOption
from tenfold.core.moves import Offer
from tenfold.live import keys
from tenfold.live.room import encode_roster
from tenfold.live.roster import Roster
from tenfold.store import Store

SCENES = {"Ascend": load_scene("the-night-gate"), "Rev03": load_scene("the-toll-bridge")}
PLAYERS = 4

# How likely each kind of offer is to be taken, against the others that are open.
_ASCEND = {"answer": 30, "test": 2, "call": 2, "group": 1, "assist": 0.3, "award": 0.1}
_REV03 = {"attack": 9, "hold": 1, "defend": 9, "allow": 1, "settle": 1, "advance": 1, "begin": 1}


class Move(NamedTuple):
    token: str
    body: bytes
    version: int
    """The table's, once the move is made."""


class Group(NamedTuple):
    table_id: str
    tokens: list[str]
    """The Game Master's, and then the players'."""
    moves: deque[Move]


def seat_group(store: Store, game: str, number: int, entries: int, moves: int) -> Group:
    """A table whose chronicle has at least this many entries, and whose play is its own."""
    table = Table.start(_scene(game, number), SeededDice(number))
    table.commit(SetOption("player_dice", True))
    tokens = [keys.new_token() for _ in range(1 + PLAYERS)]
    roster = Roster.new().with_device("gm", tokens[0])
    for hero, token in zip(table.state.cast, tokens[1:], strict=False):
        roster = roster.with_player(f"Player {hero.id}", token, PLAYERS)
        roster = roster.with_owner(hero.id, roster.players[-1].id)
    seats = {token: roster.seats()[keys.hashed(token)] for token in tokens}
    play = _play(table, seats, Random(number))
    told = len(list(table.chronicle()))
    while told < entries:
        told += next(play)[1]
    table_id = store.create(table, roster=encode_roster(roster))
    return Group(table_id, tokens, deque(move for move, _ in islice(play, moves)))


def _scene(game: str, number: int) -> Any:
    """A bundled scene, with four heroes. Names differ, so that tables share no rendering."""
    scene = SCENES[game]
    in_party = [member.who.party for member in Table.start(scene).state.cast].count(True)
    cast = scene.data["cast"]
    heroes = [
        hero | {"name": f"{hero['name']} {'ABCD'[place]}"}
        for place, hero in enumerate(islice(cycle(cast[:in_party]), PLAYERS))
    ]
    cast = [each | {"name": f"{each['name']} of {number}"} for each in heroes + cast[in_party:]]
    return parse_scene({**scene.data, "cast": cast})


def _play(table: Table[Any], seats: dict[str, Seat], random: Random) -> Iterator[tuple[Move, int]]:
    """Endless play: each move, with the number of entries that it adds to the chronicle."""
    gm, *players = seats
    runners = {id: token for token in players for id in seats[token].characters}
    choose = _in_rev03 if table.game is rev03.GAME else _in_ascend
    while True:
        offer = choose(table, random)
        token = gm if offer.kind == "award" else runners.get(offer.character, gm)
        command = _with_faces(table, offer.command, seats[token])
        entries = table.play(command, seats[token])
        body = msgspec.json.encode({"command": command, "prompt": offer.prompt})
        yield Move(token, body, table.version), len(entries)


def _any_of(offers: list[Offer], weights: dict[str, float], random: Random) -> Offer:
    return random.choices(offers, [weights.get(offer.kind, 0) for offer in offers])[0]


def _in_ascend(table: Table[Any], random: Random) -> Offer:
    offer = _any_of(list(table.offers()), _ASCEND, random)
    if not isinstance(offer.command, ascend.Test | ascend.CallTest):
        return offer
    free = {"skill", "traits", "tools", "heroes"} & offer.choices.keys()
    chosen = {field: random.choice(offer.choices[field]) for field in sorted(free)}
    return replace(offer, command=replace(offer.command, **chosen))


def _in_rev03(table: Table[Any], random: Random) -> Offer:
    """Attacks, mostly outside a challenge. There, a rest follows any wound."""
    state = table.state
    if state.challenge is None and any(each.wounds for each in state.cast):
        return Offer("rest", "", Rest(heal=True))
    offers = [each for each in table.offers() if not getattr(each.command, "buy", False)]
    if state.challenge and state.action is None and state.is_decided:
        return next(offer for offer in offers if offer.kind == "end")
    return _any_of(offers, _REV03, random)


class _NotedDice:
    def __init__(self, table: Table[Any]) -> None:
        self._dice = table.dice
        self.faces: list[int] = []

    def roll(self, sides: int) -> int:
        self.faces.append(self._dice.roll(sides))
        return self.faces[-1]


def _with_faces(table: Table[Any], command: Command, seat: Seat) -> Command:
    table.game.draft(table.state, command, dice := _NotedDice(table), seat)
    if not dice.faces:
        return command
    roll = dice.faces[0] if isinstance(command, rev03.Act) else tuple(dice.faces)
    return replace(command, roll=roll)
