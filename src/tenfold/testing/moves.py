"""Random lines and commands for any game: mostly likely ones, and a few that make no sense."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from tenfold.core.campaign.giving import givable
from tenfold.core.commands import (
    Add,
    Approve,
    Command,
    Edit,
    Enter,
    Give,
    Grant,
    Load,
    Note,
    Reject,
    Reveal,
    Undo,
)
from tenfold.core.moves import Offer
from tenfold.core.scene import Scene, write_entry
from tenfold.core.seat import Seat
from tenfold.core.sheets import struct_info
from tenfold.core.state import AnyCampaign

HIDDEN, NOTED = "Quorl", "Zindle"
"""Words that are found only in a hidden character's name, and in the Game Master's notes."""
OFFSTAGE, CARRIED = "Yarrick", "Plimsk"
"""Found only in an offstage character's name, and in an item on a secret sheet."""

NUMBERS = (0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 9, 9, 10, -1, 12, 10**17)
JUNK = ("", " ", "none", "\x1b[2J", "李 🎲", "x" * 300)

_CORRECTIONS = ("bench", "unbench", "unbench", "hide", "reveal", "remove", "duplicate")
_CHARACTER_LABELS = ("name", "character", "on", "to", "for", "against", "target")


def offered(offer: Offer, random: Random) -> Command:
    """The offer's command, half of the time with one of its choices made."""
    if not offer.choices or random.random() < 0.5:
        return offer.command
    field, values = random.choice(list(offer.choices.items()))
    return replace(offer.command, **{field: random.choice(values)}) if values else offer.command


class Moves:
    """Makes up moves from a game's verbs and command types, and the words of one scene."""

    def __init__(self, scene: Scene[Any]) -> None:
        self.scene = scene
        self.game = game = scene.game
        known = [entry for entry in scene.cast if not entry.name.endswith((HIDDEN, OFFSTAGE))]
        self.names = [entry.name for entry in known]
        self.names += [f"@{id}" for id in range(1, len(scene.cast) + 2)]
        self.sheets = [{"name": entry.name, **game.write_sheet(entry.sheet)} for entry in known]
        self.words = [*dict.fromkeys(_words_in(self.sheets)), "Dee"]

    def word(self, key: str, random: Random) -> str:
        """Some text for the field or the label `key`."""
        if random.random() < 0.07:
            return random.choice(JUNK)
        return random.choice(self.names if key in _CHARACTER_LABELS else self.words)

    def weight(self, offer: Offer) -> float:
        """How often an offer is taken, compared with the others."""
        return 1

    def likely_move(self, state: AnyCampaign, random: Random) -> str | Command:
        """A move that the offers leave out: one of them, with one field changed."""
        commands = [offer.command for offer in self.game.offers(state)]
        if not (commands := [each for each in commands if each.__struct_fields__]):
            return self.any_line(random)
        command = random.choice(commands)
        field = random.choice(struct_info(type(command)).fields)
        return replace(command, **{field.name: self._value(field.type, field.name, random)})

    def house_rule(self, random: Random) -> str:
        key = random.choice([*self.game.rulebook.settings] or ["none"])
        return f"rule {key} {random.choice([*NUMBERS, 'yes', 'no', 'default'])}"

    def correction(self, state: AnyCampaign, random: Random) -> str | Command:
        """A change of cast or sheet, which may come at the worst moment."""
        if not state.cast or random.random() < 0.2:
            return random.choice(["rest --heal", "option player_dice on"])
        member = random.choice(state.cast)
        if random.random() < 0.7:
            return f"{random.choice(_CORRECTIONS)} @{member.id}"
        key = random.choice(list(write_entry(member, self.game, for_gm=False)))
        return Edit(member.id, {key: random.choice(NUMBERS)})

    def campaign_move(self, state: AnyCampaign, random: Random) -> str | Command:
        """A move with the cast offstage, with items, or with a player's sheet."""
        game, one, other = self.game, *(random.choice([None, *state.cast]) for _ in range(2))
        moves: list[str | Command] = [f"option approve_sheets {random.choice(['on', 'off'])}"]
        moves += [kind(each.id) for each in state.reviews for kind in (Approve, Reject)]
        moves += [Enter(each.id) for each in state.offstage.members[-1:]]
        if game.budget_kinds:
            kind = random.choice(game.budget_kinds)
            moves.append(f"rule budget {{{kind}: {random.choice((0, 5, 20))}}}")
            moves += [Grant(one.id, kind)] if one else []
        if one and other:
            things = [*givable(game, one), "Rope"]
            moves += [f"offstage @{one.id}", f"item @{one.id} Rope --count {random.randint(0, 3)}"]
            moves.append(Give(one.id, random.choice(things), other.id))
            moves += [Edit(one.id, _with_a_number_changed(game.write_sheet(one.sheet), random))] * 3
        if offers := game.offers(state):
            offer = random.choice(offers)
            moves += [Reveal(offer.character, then=offer.command)] if offer.character else []
        moves += [Add(random.choice(self.sheets) | {"name": "Dee"})] if self.sheets else []
        # Those who are offstage now come back with the scene.
        cast = [
            each | {"returning": True} for each in self.sheets if not each["name"][-1].isdigit()
        ]
        rest: Any = random.choice((None, "rest", "heal"))
        moves.append(Load({"game": game.name, "cast": cast}, "skip", rest, chapter=""))
        return random.choice(moves)

    def any_line(self, random: Random) -> str:
        """A line that follows some verb's usage."""
        verb = random.choice(self.game.verbs)
        words = [verb.name]
        for slot in verb.arguments:
            if not slot.optional or random.random() < 0.4:
                words.append(f'"{self._typed(slot.label, random)}"')
        for name, slot in verb.options.items():
            for _ in range(1 + slot.repeats):
                if not slot.optional or random.random() < 1.2 / (1 + len(verb.options)):
                    words.append(f"--{name}")
                    words += [f'"{self._typed(slot.label, random)}"'] if slot.label else []
        return " ".join(words)

    def _typed(self, label: str, random: Random) -> str:
        if len(parts := label.split("=")) > 1:
            return "=".join(self._typed(part, random) for part in parts)
        if "," in label:
            return ",".join(str(random.choice(NUMBERS)) for _ in range(random.randint(1, 4)))
        label = random.choice(label.split("|"))
        if label in ("N", "FACE") or (label == "VALUE" and random.random() < 0.5):
            return str(random.choice(NUMBERS))
        return label if label.islower() else self.word(label.lower(), random)

    def any_command(self, seat: Seat, random: Random) -> Command:
        """A command of the right types, as the API could be sent."""
        kind = random.choice([*self.game.deciders, Undo])
        if kind is Load:
            return Load(self.scene.data, random.choice([None, "rename", "skip"]))
        if kind is Note and seat.is_gm:
            return Note(NOTED)
        if kind in (Add, Edit) and self.sheets:
            sheet = {**random.choice(self.sheets), "name": self.word("new", random)}
            del sheet[random.choice(list(sheet))]
            base = random.choice([None, *self.sheets])
            return Add(sheet) if kind is Add else Edit(random.randint(1, 9), sheet, True, base)
        command: Command = self._value(struct_info(kind), "", random)
        return command

    def _value(self, kind: inspect.Type, name: str, random: Random) -> Any:
        match kind:
            case inspect.StructType(cls=cls, fields=fields):
                given = (f for f in fields if f.required or random.random() < 0.25)
                return cls(**{f.name: self._value(f.type, f.name, random) for f in given})
            case inspect.UnionType(types=types):
                return self._value(random.choice(types), name, random)
            case inspect.CollectionType(item_type=item):
                items = [self._value(item, name, random) for _ in range(random.randint(0, 3))]
                return items if isinstance(kind, inspect.ListType) else tuple(items)
            case inspect.TupleType(item_types=items):
                return tuple(self._value(item, name, random) for item in items)
            case inspect.DictType(key_type=key, value_type=value):
                return {self._value(key, name, random): self._value(value, name, random)}
        return self._scalar(kind, name, random)

    def _scalar(self, kind: inspect.Type, name: str, random: Random) -> object:
        match kind:
            case inspect.LiteralType(values=values):
                return random.choice(values)
            case inspect.EnumType(cls=cls):
                return random.choice(list(cls))
            case inspect.BoolType():
                return random.random() < 0.5
            case inspect.IntType() | inspect.FloatType():
                return random.choice(NUMBERS)
            case inspect.NoneType():
                return None
        return self.word(name, random)


def _with_a_number_changed(sheet: dict[str, Any], random: Random) -> dict[str, Any]:
    """A patch for one number of a sheet, at any depth."""
    keys = [key for key, value in sheet.items() if type(value) in (int, dict)]
    if not keys:
        return {}
    value = sheet[key := random.choice(keys)]
    if isinstance(value, dict):
        return {key: _with_a_number_changed(value, random)}
    return {key: value + random.choice((-1, 1))}


def _words_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _words_in([*data, *data.values()])
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _words_in(item)
