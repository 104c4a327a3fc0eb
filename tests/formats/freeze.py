"""Write the frozen files of the latest format: python -m tests.formats.freeze [--replace]

A released format's files are never written again. `--replace` is for one that is not released yet.
"""

import io
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

import msgspec
from PIL import Image

from tenfold import GAME_MASTER, Load, Seat, SeededDice, Table, export_table, load_scene
from tenfold.core.registry import installed_games
from tenfold.store import Store
from tenfold.store.backup import backup
from tenfold.table.archive import FORMAT
from tenfold.table.preparation import journals, pictures, scenes, templates

LATEST = Path(__file__).with_name(f"format_{FORMAT}")
_FILLER = 40
"""Steps before the script, so that a snapshot falls in the middle of it."""


def facts(table):
    """What a later Tenfold must still find. Wording is left out, since it may improve."""
    view = msgspec.json.decode(msgspec.json.encode(table.view()))
    told = [
        [entry.version, entry.undone, entry.secret, entry.say, [die.face for die in entry.dice]]
        for entry in table.chronicle()
        if entry.dice or entry.say
    ]
    state = {key: value for key, value in view.items() if key not in ("status", "offers")}
    return {"version": table.version, "view": state, "chronicle": told, **_prepared(table)}


def _prepared(table):
    shown = [pictures.fetched(table, each.id, GAME_MASTER) for each in pictures.listed(table)]
    written = journals.journals(table, GAME_MASTER)
    return {
        "scenes": [each.title for each in scenes.outline(table).scenes],
        "templates": [each.name for each in templates.listed(table)],
        "pictures": [Image.open(io.BytesIO(each)).width for each in shown],
        "journals": [entry.text for journal in written for entry in journal.entries],
    }


def prepare(table, scene):
    """One of each kind of thing that a campaign keeps beside its log."""
    Image.new("RGB", (12, 8), "teal").save(file := io.BytesIO(), "PNG")
    picture = pictures.add(table, file.getvalue())
    scenes.add(table, load_scene(scene).data | {"title": "Next week", "picture": picture.id})
    templates.keep_character(table, 1)
    journals.write(table, GAME_MASTER, journals.SHARED, "We owe the ferryman.")


def play(table, script):
    """Lines are the Game Master's, except that `[Mara] LINE` is given by Mara's player."""
    for number, text in enumerate(script.read_text(encoding="utf-8").splitlines(), 1):
        name, line = re.fullmatch(r"(?:\[(.+?)\] )?(.*)", text).groups()
        seat = GAME_MASTER
        if name:
            runs = frozenset({table.state.character(name).id})
            seat = Seat(name.lower(), f"{name}'s player", "player", runs, others=3)
        if line.startswith("load "):
            command = Load(load_scene(script.with_name(line.removeprefix("load "))).data)
        elif (command := table.game.parse(line)) is None:
            continue
        table.commit(command, seat, key=f"line-{number}")
        while table.commit_computer_move():
            pass


def freeze(game):
    database, export, expected = (LATEST / f"{game}.{end}" for end in ("db", "json", "facts.json"))
    if database.exists() and "--replace" not in sys.argv:
        sys.exit(f"{database} is frozen. If its format is not released yet, pass --replace.")
    with tempfile.TemporaryDirectory() as scratch:  # a store puts more files beside its own
        with Store.open(f"{scratch}/t.db") as store:
            id = store.create(Table.start(load_scene(LATEST / f"{game}-1.yaml")))
            table = Table(installed_games()[game], store.log(id), SeededDice(1))
            for _ in range(_FILLER):
                table.play("say Time passes.")
            play(table, LATEST / f"{game}.txt")
            prepare(table, LATEST / f"{game}-2.yaml")
            export.write_bytes(export_table(table))
            expected.write_text(json.dumps(facts(table)) + "\n")
            backup(store.database, LATEST / f"{game}.backup").path.chmod(0o644)
        shutil.copyfile(f"{scratch}/t.db", database)


if __name__ == "__main__":
    for game in installed_games():
        freeze(game)
