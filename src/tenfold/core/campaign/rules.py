"""Deciding the commands that every game takes."""

from collections.abc import Callable
from typing import Any

from tenfold.core import commands, events
from tenfold.core.campaign import arrivals, cast, editing, party
from tenfold.core.field import Field
from tenfold.core.game import Draft
from tenfold.core.names import clean_name, clean_text, fold, pick
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.scene import Scene, read_scene
from tenfold.core.seat import GM_ONLY, UNSEEN, Person, Seat, Who
from tenfold.core.state import Ref


def load(draft: Draft[Any], command: commands.Load) -> None:
    """`read_loaded`, then `open_scene`. A game that must tidy up between them calls the two."""
    open_scene(draft, read_loaded(draft, command))


def read_loaded(draft: Draft[Any], command: commands.Load) -> Scene[Any]:
    """The scene as it will enter this table: without those who are here or are not needed."""
    draft.seat.must_be_gm("load a scene")
    scene = read_scene(Field.of(command.scene), draft.game)
    party.must_be_known(draft.state)
    return arrivals.for_table(draft, scene, command.namesakes)


def open_scene(draft: Draft[Any], scene: Scene[Any]) -> None:
    """Bring in the cast and house rules of a scene from `read_loaded`. The party stays."""
    for member in draft.state.cast:
        if not member.who.party:
            draft.emit(events.Removed(member.who, audience=GM_ONLY))
    draft.emit(events.SceneOpened(scene.title, scene.intro))
    if scene.notes:
        draft.emit(events.Noted(draft.seat.name, scene.notes, audience=GM_ONLY))
    _amend_rules(draft, scene.rules)
    party.declare(draft, scene)
    for entry in scene.cast:
        cast.enter(draft, entry)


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
        raise Invalid("The options are player_dice and show_odds.")
    draft.emit(events.OptionSet(command.option, command.on))


def say(draft: Draft[Any], command: commands.Say) -> None:
    draft.emit(events.Narrated(draft.seat.name, _words(command.text)))


def note(draft: Draft[Any], command: commands.Note) -> None:
    seat = draft.seat
    readers = {} if seat.is_gm else {seat.id: seat.name}
    unplayed: dict[int, str] = {}
    for ref in command.to:
        addressee = _addressee(draft, ref)
        if isinstance(addressee, Seat):
            readers[addressee.id] = addressee.name
        else:
            name = UNSEEN.lower() if addressee.hidden else f"{addressee.name}'s player"
            unplayed[addressee.id] = name
    to = (*(name for id, name in readers.items() if id != seat.id), *unplayed.values())
    people = tuple(Person(*each) for each in readers.items())
    draft.emit(events.Noted(seat.name, _words(command.text), people, to, audience=tuple(unplayed)))


def _addressee(draft: Draft[Any], ref: Ref) -> Seat | Who:
    """The player who has that character or that name, or else a character without a player."""
    seat = draft.seat
    try:
        who: Who = draft.state.character(ref, seat).who
    except UnknownName:
        for player in seat.players:
            if fold(player.name) == fold(str(ref)):
                return player
        raise
    return next((each for each in (seat, *seat.players) if who.id in each.characters), who)


def _words(text: str) -> str:
    if not (cleaned := clean_text(text)):
        raise Invalid("The text is blank. Write something.")
    return cleaned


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
    commands.Say: say,
    commands.Note: note,
    commands.Chapter: chapter,
    commands.Rest: rest,
}
