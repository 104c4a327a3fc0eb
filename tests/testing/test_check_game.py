"""Each check of `check_game` fails for a game that is broken in just that way."""

import itertools
import subprocess
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tenfold import GAME_MASTER, parse_scene
from tenfold.cli.terminal.plain import PlainBoard
from tenfold.plugin import Awaited, Illegal, Passage, Rulebook, Verb, discord
from tenfold.plugin.terminal import Hint
from tenfold.plugin.web import region
from tenfold.testing import ConformanceError, check_game
from tenfold.web.render.plain import PlainArea
from tenfold.web.render.plain_sheet import SheetField
from tests.examples import pedlars
from tests.examples.pearls import lagoon, pearls

Pearls, Dive, Dived, Surface = pearls.Pearls, pearls.Dive, pearls.Dived, pearls.Surface
BROKEN = {}
counter = itertools.count()


def broken(message, **overrides):
    """A variant of the example, and what the check must say of it."""
    for name in ("deciders", "appliers", "tellers"):
        overrides[name] = getattr(Pearls, name) | overrides.get(name, {})
    BROKEN[message] = type("Broken", (Pearls,), overrides)


def deciding(kind, message):
    return lambda decider: broken(message, deciders={kind: decider})


def overriding(message):
    return lambda method: broken(message, **{method.__name__: method})


def with_part(name, **contents):
    return lambda self, wanted: SimpleNamespace(**contents) if wanted == name else None


def with_goal(**changes):
    return Rulebook(pearls.RULES, (replace(pearls.GOAL, **changes),), pearls.HouseRules())


def with_offers(**changes):
    def own_offers(self, state, seat):
        offers = Pearls.own_offers(self, state, seat)
        return [replace(offer, **changes) for offer in offers if offer.kind == "dive"]

    return own_offers


def emitting(**changes):
    def decide(draft, command):
        who = pearls.whose_turn(draft, command.character).who
        event = pearls.TurnEnded(who, 0, shark=False, audience=who.witnesses)
        draft.emit(replace(event, **{key: change() for key, change in changes.items()}))

    return {Surface: decide}


broken('2 verbs called "dive"', verbs=(*Pearls.verbs, Verb("dive", "", lambda _: Dive(1))))
broken("The house rule goal cites P9", rulebook=with_goal(rule="P9"))
broken("refuses its own default", rulebook=with_goal(read=lambda field: field.number(1, 9)))
broken("reads its own default, 10, as another", rulebook=with_goal(read=lambda field: field.text()))
broken("A ready-made sheet is refused", ready_made=({"name": "Ama", "eye": 9},))
broken("needs a budget_setting", budget_kinds=("eye",))
broken("and not budget_kinds", points=lambda self, sheet: {"eye": sheet.eye})
broken("The gear eye must be", gear=("eye",))
broken(
    "gives away an offstage character",
    table_facts=lambda self, state, seat: {"Gone": tuple(m.name for m in state.offstage.members)},
)
broken(
    "gives away an item on a secret sheet",
    member_facts=lambda self, state, member, seat: {"Has": tuple(i.name for i in member.items)},
)
broken("read_sheet refuses", write_sheet=lambda self, sheet: {"eyes": sheet.eye})
broken("write_sheet and read_sheet turn Nuri's", write_sheet=lambda self, sheet: {})
broken(r"Dive\(character=99.* is refused", own_offers=with_offers(command=Dive(99)))
broken("depth=8.* is refused", own_offers=with_offers(choices={"depth": (1, 8)}))
broken("Play waits for Okko, who has no offer", awaited=lambda self, state: Awaited((3,)))
broken("TurnEnded cites P9", deciders=emitting(rules=lambda: ("P9",)))
broken("comes back from the log as", deciders=emitting(rules=lambda: ["P4"]))
broken("two results for the same dice", deciders=emitting(kept=lambda: next(counter) % 2))
broken("chronicle gives away a hidden character", deciders=emitting(audience=lambda: None))
broken("The state changes when it is stored", new_scene=lambda s, state: replace(state, retired=[]))
broken("The game raised ZeroDivisionError", tellers={Dived: lambda event, seat: 1 / 0})
broken(
    "An applier must use only its arguments",
    appliers={Dived: lambda state, event: replace(state, moves=next(counter))},
)
broken(
    "A teller must use only its arguments",
    tellers={Dived: lambda event, seat: Passage("roll", str(next(counter)))},
)
broken(
    "view gives away a hidden character",
    table_facts=lambda self, state, seat: {"Divers": tuple(each.name for each in state.cast)},
)
broken(
    "view gives away the Game Master's notes",
    table_facts=lambda self, state, seat: {"Notes": tuple(each.notes for each in state.cast)},
)


class Tallied(pearls.State, frozen=True):
    tally: dict[str, int] = {}  # noqa: RUF012


broken("The state cannot be hashed", state_type=Tallied)


@deciding(Dive, "Dice were rolled before the refusal")
def rolls_first(draft, command):
    draft.roll(1)
    pearls.dive(draft, command)


@deciding(Surface, "for someone else's character")
def asks_nobody(draft, command):
    draft.seat = GAME_MASTER
    pearls.surface(draft, command)


@deciding(Surface, "A refusal to .* gives away a hidden character")
def names_everyone(draft, command):
    if draft.state.character(command.character, draft.seat) != draft.state.diver:
        raise Illegal(f"The order is {[each.name for each in draft.state.cast]}.")
    pearls.surface(draft, command)


@overriding("view gives away Okko's sheet")
def view(self, state, seat=GAME_MASTER):
    seen = Pearls.view(self, state, seat)
    cast = (replace(e, sheet=self.write_sheet(state.by_id(e.id).sheet)) for e in seen.cast)
    return replace(seen, cast=tuple(cast))


class Indiscreet(PlainArea):
    def regions(self, context, view):
        return super().regions(replace(context, seat=GAME_MASTER), view)


class Forgetful(PlainArea):
    def regions(self, context, view):
        extra = region("plain/dock.html", shown=[], folded=[])
        return super().regions(context, view) | {"extra": extra}


class Gossiping(PlainArea):
    def sheet_inputs(self, context, character):
        names = " ".join(each.name for each in context.current.state.cast)
        return {"sheet_fields": lambda entry: [SheetField("cast", "Cast", names, names)]}


class Blabbing(discord.Surface):
    def board(self):
        return (discord.Line(each.name) for each in self.state.cast)


class Misleading(PlainBoard):
    def hints(self):
        return [Hint("dive Nobody", "")]


broken("page gives away a hidden character", load_part=with_part("web", AREA=Indiscreet()))
broken("sheet panel gives away a hidden", load_part=with_part("web", AREA=Gossiping()))
broken(r"opens a slot for the regions \['extra'\]", load_part=with_part("web", AREA=Forgetful()))
broken('suggests "dive Nobody"', load_part=with_part("terminal", BOARD=Misleading))
broken("Discord shows .* a hidden character", load_part=with_part("discord", SURFACE=Blabbing))


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_game_is_told_what_is_wrong(message):
    game = BROKEN[message]()
    with pytest.raises(ConformanceError, match=message):
        check_game(game, [lagoon(game)], moves=150)


def test_the_game_that_they_were_made_from_passes():
    game = type("Whole", (Pearls,), {})()
    check_game(game, [lagoon(game)], moves=150)


def test_a_game_with_no_scenes_is_played_in_its_starter():
    check_game(pedlars.GAME, moves=100)


def test_a_scene_of_its_own_that_is_refused_is_named(tmp_path):
    (tmp_path / "scenes").mkdir()
    (tmp_path / "scenes" / "reef.yaml").write_text("game: pearls\ncast: [{name: Ama, eye: 20}]")
    with pytest.raises(ConformanceError, match=r"reef\.yaml, line 2.*20 is too high"):
        check_game(type("Elsewhere", (Pearls,), {"files": tmp_path})())


def test_a_part_that_does_not_load_is_named(tmp_path, monkeypatch):
    (package := tmp_path / "cracked_pearls").mkdir()
    (package / "__init__.py").touch()
    (package / "odds.py").write_text("import abacus")
    monkeypatch.syspath_prepend(tmp_path)
    game = type("Cracked", (Pearls,), {"__module__": import_module(package.name).__name__})()
    with pytest.raises(ConformanceError, match=r"odds part of Pearls failed to load.*abacus"):
        check_game(game)


def test_a_failure_gives_the_same_moves_for_the_same_seed():
    def report(seed):
        game = BROKEN["The game raised ZeroDivisionError"]()
        with pytest.raises(ConformanceError) as failure:
            check_game(game, [lagoon(game)], seed=seed)
        assert isinstance(failure.value.__cause__, ZeroDivisionError)
        return failure.value.__notes__[0].splitlines()

    assert report(5)[0] == "Playing The Lagoon. The latest moves, oldest first:"
    assert "Dive(" in report(5)[-1]
    assert report(5) == report(5)
    assert report(5)[1:] != report(6)[1:]


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="game must be"):
        check_game(Pearls)
    with pytest.raises(TypeError, match="scenes must be"):
        check_game(pearls.GAME, ["the-lagoon"])
    with pytest.raises(ValueError, match="at least one scene"):
        check_game(pearls.GAME, [])
    with pytest.raises(ValueError, match="Market Day is a scene for Pedlars"):
        check_game(pearls.GAME, [parse_scene(pedlars.MARKET, pedlars.GAME)])


def test_it_needs_no_test_framework():
    script = "import sys, tenfold.testing; print({'pytest', 'hypothesis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
