"""Deciding the commands that every game takes."""

import dataclasses
from collections.abc import Callable
from typing import Any

from tenfold.core import commands, events
from tenfold.core.campaign import arrivals, cast, editing, fairness, giving, offstage, party
from tenfold.core.field import Field
from tenfold.core.game import Draft
from tenfold.core.names import clean_name, pick
from tenfold.core.refusal import Invalid, Stale
from tenfold.core.scene import Scene, read_scene
from tenfold.core.seat import GM_ONLY


def load(draft: Draft[Any], command: commands.Load) -> None:
    """`read_loaded`, then `open_scene`. A game that must tidy up between them calls the two."""
    open_scene(draft, read_loaded(draft, command))


def read_loaded(draft: Draft[Any], command: commands.Load) -> Scene[Any]:
    """The scene as it will enter this table: without those who are here or are not needed."""
    draft.seat.must_be_gm("load a scene")
    if command.leaving not in (None, (now := draft.state.scene).source):
        raise Stale(f"That moment has passed. {now.title or 'Another scene'} is in play now.")
    scene = read_scene(Field.of(command.scene), draft.game)
    party.must_be_known(draft.state)
    return dataclasses.replace(arrivals.for_table(draft, scene, command.namesakes), load=command)


def open_scene(draft: Draft[Any], scene: Scene[Any]) -> None:
    """Bring in the cast and house rules of a scene from `read_loaded`. The party stays."""
    asked = scene.load or commands.Load(scene.data)
    offstage.clear_stage(draft)
    # Between the two casts, so that a returning villain's wounds do not heal with the party's.
    if asked.rest:
        draft.decide(commands.Rest(heal=asked.rest == "heal"))
    if asked.campaign:
        draft.decide(commands.SetTitle(asked.campaign))
    if asked.chapter is not None:
        draft.decide(commands.Chapter(asked.chapter))
    source = asked.source and clean_name(asked.source, "source")
    draft.emit(events.SceneOpened(scene.title, scene.intro, scene.picture, source))
    if scene.notes:
        draft.emit(events.Noted(draft.seat.name, scene.notes, prepared=True, audience=GM_ONLY))
    _amend_rules(draft, scene.rules)
    if scene.passages:
        draft.emit(events.PassagesPrepared(scene.passages, audience=GM_ONLY))
    party.declare(draft, scene)
    for entry in scene.cast:
        offstage.enter_or_return(draft, entry)


def set_title(draft: Draft[Any], command: commands.SetTitle) -> None:
    draft.seat.must_be_gm("name the campaign")
    draft.emit(events.Titled(clean_name(command.text, "title")))


def set_rule(draft: Draft[Any], command: commands.SetRule) -> None:
    """Change one house rule."""
    draft.seat.must_be_gm("change a house rule")
    rulebook = draft.game.rulebook
    key = pick(command.key, rulebook.settings, "house rule")
    if command.value is None:
        _amend_rules(draft, {key: getattr(rulebook.defaults, key)})
    else:
        _amend_rules(draft, rulebook.read(Field.of({key: command.value})))


def _amend_rules(draft: Draft[Any], changes: Any) -> None:
    rulebook, before = draft.game.rulebook, draft.state.rules
    after = rulebook.amended(before, changes)
    changed = rulebook.changes(before, after)
    numbers = tuple(dict.fromkeys(rulebook.settings[change.what].rule for change in changed))
    draft.emit(events.RulesSet(after, changed, rules=numbers))


def set_option(draft: Draft[Any], command: commands.SetOption) -> None:
    draft.seat.must_be_gm("change the table's options")
    if command.option not in draft.state.options.__struct_fields__:
        raise Invalid("The options are player_dice, show_odds and approve_sheets.")
    draft.emit(events.OptionSet(command.option, command.on))


def chapter(draft: Draft[Any], command: commands.Chapter) -> None:
    draft.seat.must_be_gm("start a chapter")
    title = clean_name(command.title, "title") if command.title.strip() else ""
    draft.emit(events.ChapterBegun(draft.state.chapter + 1, title))


def rest(draft: Draft[Any], command: commands.Rest) -> None:
    """Record a rest. What it restores is for each game to add."""
    draft.seat.must_be_gm("call a rest")
    draft.emit(events.Rested(command.heal))


DECIDERS: dict[type[commands.Command], Callable[[Any, Any], None]] = {
    commands.Load: load,
    commands.Add: cast.add,
    commands.Edit: editing.edit,
    commands.Party: party.set_party,
    commands.Duplicate: cast.duplicate,
    commands.Remove: cast.remove,
    commands.Bench: cast.bench,
    commands.Reveal: cast.reveal,
    commands.SetRule: set_rule,
    commands.SetOption: set_option,
    commands.Chapter: chapter,
    commands.Rest: rest,
}

OPTIONAL_DECIDERS: dict[type[commands.Command], Callable[[Any, Any], None]] = {
    commands.SetTitle: set_title,
    commands.Enter: offstage.enter,
    commands.Forget: offstage.forget,
    commands.Give: giving.give,
    commands.Grant: fairness.grant,
    commands.Approve: fairness.approve,
    commands.Reject: fairness.reject,
}
"""A game that has a command of its own with one of these tags keeps its own."""
