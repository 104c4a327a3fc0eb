"""What `tenfold check` says of a scene, and of a campaign's file."""

from typing import Any

from tenfold.cli.output import console, labelled, plain, tell
from tenfold.cli.terminal.boards import board_of
from tenfold.core.field import Field
from tenfold.core.names import fold
from tenfold.core.refusal import SceneError
from tenfold.core.scene import Scene, read_scene
from tenfold.core.scene_files import game_of, is_file, load_scene
from tenfold.core.state import Member
from tenfold.core.text import counted
from tenfold.table.preparation import campaign_file, pictures, scenes, starting, templates
from tenfold.table.table import Table

_NO_PARTY = (
    "It does not say who the party is, so a table without one will ask. "
    'To say so, add "party: SIDE", or "party: true" on characters.'
)


def check(name: str) -> None:
    if not is_file(name):
        return _tell_scene(name, load_scene(name))
    root = campaign_file.root_of(campaign_file.bytes_at(name), name)
    if campaign_file.is_campaign(root):
        return _tell_campaign(name, root)
    return _tell_scene(name, read_scene(root, game_of(root)))


def _tell_scene(name: str, scene: Scene[Any]) -> None:
    table = Table.start(scene)
    game, state = table.game, table.state
    sides: dict[str, list[Member[Any]]] = {}
    for member in state.cast:
        sides.setdefault(fold(member.side), []).append(member)
    changed = (rule for rule in game.rulebook.in_force(state.rules) if rule.changed)
    facts = {
        "Title": [state.title],
        "Party": [member.name for member in state.cast if member.who.party],
        "Others": [member.name for member in state.cast if not member.who.party],
        "Sides": [f"{members[0].side} ({len(members)})" for side, members in sides.items() if side],
        "Hidden": [member.name for member in state.cast if member.who.hidden],
        "House rules": [f"{rule.key}: {rule.value}" for rule in changed],
    }
    tell(f"{name} is a sound {game.title} scene, with {counted(len(state.cast), 'character')}.")
    console().print(labelled((label, ", ".join(each)) for label, each in facts.items()))
    _warn([_NO_PARTY] * state.party_open + board_of(table).doubts())


def _tell_campaign(name: str, root: Field) -> None:
    found, mistakes = campaign_file.read(root), []
    for field in found.scenes:
        try:
            read_scene(field, found.game)
        except SceneError as mistake:
            mistakes.append(mistake.message)
    if mistakes:
        raise SceneError("\n".join(mistakes))
    table = starting.from_campaign(found)
    listed, kept = scenes.outline(table).scenes, templates.listed(table)
    held = {each.id for each in pictures.listed(table)}
    tell(f"{name} is a sound {found.game.title} campaign, with {counted(len(listed), 'scene')}.")
    facts = [
        ("Title", table.state.title),
        *((f"Scene {number}", each.title) for number, each in enumerate(listed, 1)),
        ("Templates", ", ".join(each.name for each in kept)),
        ("Pictures", str(len(held) or "")),
    ]
    console().print(labelled(facts))
    for number, each in enumerate(listed, 1):
        scene = scenes.opened(table, each.id)
        lacking = sorted(set(pictures.named_in(scene.scene)) - held - {""})
        doubts = [remark.message for remark in scene.warnings]
        doubts += [f"The file does not hold the picture {id}." for id in lacking]
        _warn([f"Scene {number}: {doubt}" for doubt in dict.fromkeys(doubts)])


def _warn(doubts: list[str]) -> None:
    for doubt in doubts:
        console().print(plain(doubt, "yellow"))
