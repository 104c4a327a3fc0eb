"""A campaign that has one of each thing that can be prepared."""

from tenfold.core.registry import game_called
from tenfold.core.seat import GAME_MASTER
from tenfold.table.preparation import journals, loading, pictures, scenes, starting, templates
from tests.support.pictures import picture


def prepared():
    table = starting.from_adventure(game_called("ascend"), "The Long Road", "")
    used, _ = (pictures.add(table, picture(colour=each)).id for each in ("red", "blue"))
    gate = {"title": "Gate", "picture": used, "notes": "The abbot did it.\n🎲"}
    scenes.add(table, gate | {"cast": [{"name": "007", "skills": {"No": 2}}]})
    scenes.add(table, {"title": "Hall", "cast": [{"name": "Guard", "difficulty": 1}]})
    scenes.set_removed(table, scenes.add(table, {"title": "Cut"}), True)
    templates.keep(table, {"name": "Rat", "difficulty": 1})
    journals.write(table, GAME_MASTER, "shared", "Dear diary")
    table.play(loading.by_name(table, "Gate", loading.LoadOptions()))
    table.play("say Said in play")
    return table
