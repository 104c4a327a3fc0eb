"""What Rev03 adds to the commands that every game takes."""

from msgspec.structs import replace

from tenfold.plugin import GM_ONLY, Illegal, Ref, shared
from tenfold.plugin.text import unnumbered
from tenfold.rev03 import events
from tenfold.rev03.commands import End
from tenfold.rev03.rules import calls, challenge, checks, prime, settling
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.rules.defending import decline_for_the_unable
from tenfold.rev03.rules.sides import assign_sides
from tenfold.rev03.rules.track import update_waits
from tenfold.rev03.rules.will import Will
from tenfold.rev03.state import EMPTY_BANK, Character


def load(play: Play, command: shared.Load) -> None:
    scene = shared.read_loaded(play, command)
    settling.drop(play)
    if play.state.challenge:
        challenge.end(play, End())
    calls.lapse(play, play.state.cast)
    before = play.state
    shared.open_scene(play, scene)
    assign_sides(play, before, {each.name: each.group for each in scene.cast if each.group})
    play.emit(events.ChallengePrepared(scene.setup, audience=GM_ONLY))


def add(play: Play, command: shared.Add) -> None:
    before = play.state
    shared.add(play, command)
    names = [each.name for each in play.state.cast[len(before.cast) :]]
    assign_sides(play, before, {name: unnumbered(name) for name in names if len(names) > 1})


def duplicate(play: Play, command: shared.Duplicate) -> None:
    before = play.state
    shared.duplicate(play, command)
    side = before.character(command.character, play.seat).side
    assign_sides(play, before, {} if command.name else {play.state.cast[-1].name: side})


def enter(play: Play, command: shared.Enter) -> None:
    before = play.state
    shared.enter(play, command)
    assign_sides(play, before)


def returning(character: Character) -> Character:
    """Wounds, effects and belongings last offstage. Will is back, and the rest was the scene's."""
    return replace(
        character,
        will=Will(character.sheet.will),
        passing_hits=0,
        bank=EMPTY_BANK,
        difficulty=None,
        pilot=None,
    )


def set_party(play: Play, command: shared.Party) -> None:
    before = play.state
    shared.set_party(play, command)
    assign_sides(play, before)


def edit(play: Play, command: shared.Edit) -> None:
    state = play.state
    before = state.character(command.character, play.seat)
    shared.edit(play, command)
    assign_sides(play, state)
    after = play.state.by_id(before.id)
    if after.sheet.will != before.sheet.will:
        prime.correct(play, replace(after, will=after.will.rearranged(after.sheet.will)))
    challenge.follow_hits(play, before)
    update_waits(play)
    decline_for_the_unable(play)


@shared.one_by_one
def remove(play: Play, command: shared.Remove) -> None:
    play.seat.must_be_gm("remove a character")
    _withdraw(play, command.character)
    shared.remove(play, command)


@shared.one_by_one
def bench(play: Play, command: shared.Bench) -> None:
    shared.bench(play, command)
    if command.benched:
        _withdraw(play, command.character)


def _withdraw(play: Play, ref: Ref) -> None:
    character = play.state.character(ref)
    checks.must_be_uninvolved(play, character)
    if character.part == "in":
        challenge.leave(play, character, "withdrawn")
        update_waits(play)
    else:
        calls.lapse(play, [character])


def rest(play: Play, command: shared.Rest) -> None:
    shared.rest(play, command)
    if play.state.challenge:
        raise checks.not_now(play, "Nobody can rest during a challenge. End it first.")
    checks.must_be_settled(play)
    for each in play.state.cast:
        will, wounds = Will(each.sheet.will), 0 if command.heal else each.wounds
        if (will, wounds) != (each.will, each.wounds):
            play.emit(
                events.Restored(
                    each.who,
                    will,
                    wounds,
                    each.passing_hits,
                    each.bank,
                    each.effects,
                    audience=GM_ONLY,
                    rules=("R41",),
                )
            )


def set_rule(play: Play, command: shared.SetRule) -> None:
    shared.set_rule(play, command)
    rules = play.state.rules
    for character in play.state.on_track():
        if character.top != rules.top:
            raise Illegal("That would renumber the top hex. End the challenge first.")
        if character.hex not in rules.track:
            raise Illegal(
                f"{character.name} is on hex {character.hex}, which that track lacks. "
                "Adjust the token, or end the challenge first."
            )
    decline_for_the_unable(play)
