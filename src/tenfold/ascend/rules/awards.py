"""The award of a third Trait, by the Game Master's word or by vote."""

from tenfold.ascend.commands import Award, Vote
from tenfold.ascend.events import Awarded, Voted
from tenfold.ascend.rules.arithmetic import most_traits
from tenfold.ascend.rules.voting import ballot
from tenfold.ascend.state import Character, State
from tenfold.plugin import Draft, Forbidden, Illegal, Ref


def award(draft: Draft[State], command: Award) -> None:
    draft.seat.must_be_gm("give the award outright. Players vote for it")
    _give(draft, _candidate(draft, command.hero), by_vote=False)


def vote(draft: Draft[State], command: Vote) -> None:
    seat, hero = draft.seat, _candidate(draft, command.hero)
    if hero.id in seat.characters:
        raise Forbidden(f"You play {hero.name}, so this vote is for the others.")
    before = ballot(hero, seat)
    if not before.is_open_to(seat):
        raise Illegal(f"You have already voted for {hero.name}.")
    votes, needed = len({*before.votes, seat.id}), before.needed
    who = hero.who
    draft.emit(
        Voted(who, seat.id, seat.name, votes, needed, audience=who.witnesses, rules=("A10",))
    )
    if votes >= needed:
        _give(draft, hero, by_vote=True)


def _candidate(draft: Draft[State], ref: Ref) -> Character:
    hero = draft.state.hero(ref, draft.seat)
    if hero.awarded:
        raise Illegal(f"{hero.name} already has the award, and the next Test spends it.")
    return hero


def _give(draft: Draft[State], hero: Character, *, by_vote: bool) -> None:
    who, traits = hero.who, most_traits(draft.state.rules, awarded=True)
    described = hero.described is not None
    draft.emit(
        Awarded(who, by_vote, traits, described, audience=who.witnesses, rules=("A9", "A10"))
    )
