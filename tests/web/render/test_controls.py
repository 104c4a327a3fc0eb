"""Controls that come from types give back what they were drawn from."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, inspect

from tenfold.core.field import Field
from tenfold.core.registry import installed_games
from tenfold.core.rulebook import Rulebook, Setting
from tenfold.web.render.controls import Hint, control
from tenfold.web.render.house import rule_control

GAMES = installed_games().values()


def sent(control):
    """What an untouched form holds."""
    if control.is_list:
        return [sent(part) for part in control.parts]
    if control.kind == "group":
        return {part.name.rpartition(".")[2]: sent(part) for part in control.parts}
    return control.value if control.value != "" else control.blank or None


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_house_rule_has_a_real_control_that_gives_its_value_back(game):
    rulebook = game.rulebook
    for key, setting in rulebook.settings.items():
        value = getattr(rulebook.defaults, key)
        found = rule_control(rulebook, key, value, "value")
        assert found.kind not in ("json", "text"), key
        assert setting.read(Field.of(sent(found))) == value, key


def test_a_rule_that_is_written_unlike_its_type_is_edited_as_it_is_written():
    class Rules(Struct, frozen=True):
        dice: tuple[int, int] = (2, 6)

    def read(field):
        count, _, sides = field.text().partition("d")
        return int(count), int(sides)

    setting = Setting("dice", "P1", "house", "", read, lambda dice: "{}d{}".format(*dice))
    found = rule_control(Rulebook((), (setting,), Rules()), "dice", (3, 8), "value")
    assert (found.kind, found.value, found.shape) == ("json", "3d8", None)


def test_a_struct_gets_a_control_for_each_field_whatever_was_typed():
    class Weather(Struct):
        wind: Annotated[int, Meta(ge=0, le=12)] = 3
        sky: Literal["clear", "grey"] | None = None
        omens: tuple[str, ...] = ()
        tides: tuple[int, int] = (6, 18)
        stormy: bool = False

    written = {"Wind": "gale", "omens": ["crows", "fog"], "tides": "x", "stormy": "yes"}
    hints = {"weather.tides": Hint(labels=("Low", "High"))}
    found = control("sheet", inspect.type_info(Weather), written, hints, "weather")
    wind, sky, omens, tides, stormy = found.parts
    assert (wind.name, wind.value, wind.least, wind.most) == ("sheet.wind", "gale", 0, 12)
    assert (sky.choices, sky.optional) == (("clear", "grey"), True)
    assert (omens.value, stormy.value) == ("crows, fog", True)
    assert [(part.label, part.value) for part in tides.parts] == [("Low", ""), ("High", "")]
    assert found.shape == {"tides": [None, None]}
