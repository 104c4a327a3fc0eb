"""`tenfold check`."""

from typing import Any

from tenfold.cli.options import SceneName

_NO_PARTY = (
    "It does not say who the party is, so a table without one will ask. "
    'To say so, add "party: SIDE", or "party: true" on characters.'
)


def check(scene: SceneName) -> None:
    """Check a scene, and say how Tenfold reads it."""
    from tenfold.cli.output import console, labelled, plain, tell
    from tenfold.cli.terminal.boards import board_of
    from tenfold.core.names import fold
    from tenfold.core.scene_files import load_scene
    from tenfold.core.state import Member
    from tenfold.core.text import counted
    from tenfold.table.table import Table

    table = Table.start(load_scene(scene))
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
    tell(f"{scene} is a sound {game.title} scene, with {counted(len(state.cast), 'character')}.")
    console().print(labelled((label, ", ".join(each)) for label, each in facts.items()))
    for doubt in [_NO_PARTY] * state.party_open + board_of(table).doubts():
        console().print(plain(doubt, "yellow"))
