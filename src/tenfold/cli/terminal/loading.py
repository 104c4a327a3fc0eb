"""The terminal's lines for a campaign's scenes: `scenes` and `load`."""

import os
from typing import Literal

from msgspec.structs import replace

from tenfold.cli.output import columns, plain
from tenfold.cli.terminal.session import Session
from tenfold.core.field import Field
from tenfold.core.lines import Args
from tenfold.core.names import fold
from tenfold.core.refusal import NameClash
from tenfold.core.scene import read_scene
from tenfold.core.scene_files import is_file, load_scene
from tenfold.core.text import counted, listed
from tenfold.table.preparation import loading, scenes
from tenfold.table.preparation.scenes import SceneInfo

LOAD = loading.USAGE, "Bring in a scene: a file, the campaign's or a bundled one. The party stays."
SCENES = "scenes", "List the campaign's scenes."


def expanded(path: str) -> str:
    """No shell has seen a line, so ~ is still there."""
    return os.path.expanduser(path) if path.isprintable() else path  # noqa: PTH111 (Path's raises)


def list_scenes(_: Args, session: Session) -> None:
    found = enumerate(scenes.outline(session.table).scenes, 1)
    if rows := [(str(number), plain(each.title), _standing(each)) for number, each in found]:
        session.show(columns(("", "Scene", ""), rows), "Bring one in with: load NUMBER")
    else:
        session.show("This campaign has no scenes yet. Bring one in with: load FILE")


def _standing(scene: SceneInfo) -> str:
    if scene.mistakes:
        return f"has {counted(scene.mistakes, 'mistake')}"
    return "in play" if scene.current else "played" if scene.played else ""


def load(args: Args, session: Session) -> None:
    table, (name, options) = session.table, loading.read_args(args)
    if is_file(path := expanded(name)):
        command = loading.of_scene(table, load_scene(path, table.game), options)
    else:
        command = loading.by_name(table, name, options, "file or scene")
    cast = read_scene(Field.of(command.scene), table.game).cast
    before = {fold(each.name): each.name for each in table.state.party}
    if not session.agrees(table.game.under_way(table.state), "Load the scene anyway?"):
        session.show("Nothing was loaded.")
        return
    try:
        table.play(command)
    except NameClash as clash:
        if (namesakes := _ask_about(clash, session)) is None:
            session.show("Nothing was loaded.")
            return
        table.play(replace(command, namesakes=namesakes))
    if kept := [before[fold(each.name)] for each in cast if fold(each.name) in before]:
        session.show(plain(f"Kept from the party, as they stand: {listed(kept)}.", "yellow"))


def _ask_about(clash: NameClash, session: Session) -> Literal["rename", "skip"] | None:
    if session.ask is None:
        raise NameClash(f"{clash.message} Add --namesakes rename or --namesakes skip.") from None
    names = listed(clash.details["names"])
    session.show(plain(f"The party has {names}, and so has the rest of this cast.", "bold yellow"))
    answer = session.ask("Type rename to number the scene's, or skip to leave them out: ")
    return loading.read_namesakes(answer) if answer.strip() else None
