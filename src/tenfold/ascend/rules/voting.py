"""How the vote for a Hero's award stands (A10)."""

from msgspec import Struct

from tenfold.ascend.rules.arithmetic import votes_needed
from tenfold.ascend.state import Character
from tenfold.plugin import GAME_MASTER, Seat


class Ballot(Struct, frozen=True):
    votes: tuple[str, ...]
    """The seats whose votes still count."""
    needed: int

    def is_open_to(self, seat: Seat) -> bool:
        """When others have left, the votes already cast may be enough, and any voter can say so."""
        return seat.id not in self.votes or len(self.votes) >= self.needed


def ballot(hero: Character, seat: Seat) -> Ballot:
    """The voters are the Game Master and every player but the Hero's own."""
    if not seat.players:
        # Everyone but this seat is as many people as everyone but the Hero's player.
        return Ballot(hero.votes, votes_needed(seat.others))
    voters = [GAME_MASTER.id, *[each.id for each in seat.players if hero.id not in each.characters]]
    votes = hero.votes and tuple([id for id in hero.votes if id in voters])
    return Ballot(votes, votes_needed(len(voters)))
