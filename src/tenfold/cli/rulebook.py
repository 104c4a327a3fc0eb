"""A game's rules on the screen, each with its origin."""

from collections.abc import Iterator
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from tenfold.cli.output import heading, labelled, plain
from tenfold.core.game import AnyGame
from tenfold.core.refusal import Invalid
from tenfold.core.rulebook import ORIGINS, Clause, InForce, Origin
from tenfold.core.scene_files import load_scene

_STYLES: dict[Origin, str] = {"stated": "green", "inferred": "blue", "house": "yellow"}


def all_rules(game: AnyGame, values: Any) -> Iterator[RenderableType]:
    yield heading(f"The rules of {game.title}")
    yield plain(game.credit)
    yield labelled((origin_text(origin), meaning) for origin, meaning in ORIGINS.items())
    for number in game.rulebook.rules:
        yield ""
        yield one_rule(game, number, values)
    yield ""
    yield heading("The keys of a scene's rules: block")
    for setting in game.rulebook.in_force(values):
        yield Text.assemble((setting.key, "cyan"), ": ", value_text(setting), f"  {setting.rule}")
        yield labelled([(origin_text(setting.origin), setting.summary)])


def one_rule(game: AnyGame, number: str, values: Any) -> RenderableType:
    """A rule, and any value that this table has put in place of the usual one."""
    rule = game.rulebook.rules[number]
    rows = [(origin_text(clause.origin), clause_text(clause)) for clause in rule.clauses]
    rows += [
        (Text("changed", "bold yellow"), Text.assemble(f"{setting.key}: ", value_text(setting)))
        for setting in game.rulebook.in_force(values)
        if setting.rule == number and setting.changed
    ]
    return Group(Text(f"{rule.number} {rule.title}", "bold"), labelled(rows, width=8))


def clause_text(clause: Clause) -> Text:
    return Text.assemble(clause.text, (f" {clause.why}" if clause.reason else "", "dim"))


def origin_text(origin: Origin) -> Text:
    return Text(origin.ljust(8), _STYLES[origin])


def value_text(setting: InForce) -> Text:
    usual = f" (this table's own; usually {setting.default})" if setting.changed else ""
    return Text.assemble(plain(setting.value, "bold"), (usual, "yellow"))


def house_rules(scene: str | None, game: AnyGame) -> Any:
    """The rules in force in a scene, or without one the usual rules."""
    if scene is None:
        return game.rulebook.defaults
    loaded = load_scene(scene)
    if loaded.game is not game:
        raise Invalid(f"{scene} is a scene of {loaded.game.title}, and not of {game.title}.")
    return game.rulebook.amended(game.rulebook.defaults, loaded.rules)
