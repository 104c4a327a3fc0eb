"""An Ascend table between two commands."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from tenfold.ascend.house import Rules
from tenfold.ascend.rules.arithmetic import USUAL_NEED, Standing
from tenfold.ascend.sheet import Difficulty, Rated, Sheet
from tenfold.plugin import (
    EVERYONE,
    GAME_MASTER,
    Audience,
    Campaign,
    Illegal,
    Member,
    Ref,
    Roll,
    Seat,
    Who,
    limits,
)

RECENT_TESTS = 20
HIGHEST_GOAL = 100

TestKind: TypeAlias = Literal["single", "group", "contest", "inner"]
Need: TypeAlias = Annotated[int, Meta(ge=1, le=limits.DICE)]
Goal: TypeAlias = Annotated[int, Meta(ge=1, le=HIGHEST_GOAL)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=HIGHEST_GOAL + limits.DICE * limits.CHARACTERS)]


class Helper(Struct, frozen=True):
    """A Hero who has offered a die, with the Trait that it comes from."""

    who: Who
    trait: str


class Pool(Struct, frozen=True):
    """The dice and the Target of one roll, with all that went into them."""

    skill: Rated
    untrained: bool
    traits: tuple[Rated, ...]
    tools: tuple[Rated, ...]
    helpers: tuple[Helper, ...]
    difficulty: Difficulty
    dice: Annotated[int, Meta(ge=1, le=limits.DICE)]
    target: int

    @property
    def warning(self) -> str:
        """What the player should hear before rolling (A6), if anything."""
        return f"The Target is {self.target}, so no die can succeed." if self.target < 0 else ""


class Result(Struct, frozen=True):
    """One pool, rolled."""

    number: int
    """Counts the table's rolls from 1."""
    kind: TestKind
    who: Who
    pool: Pool
    against: Who | None
    need: Need
    roll: Roll
    successes: Count
    passed: bool
    """Where two pools are compared, it turns true once this one has won."""
    degree: str
    secret: bool = False
    conflict: int | None = None
    """The long conflict that it counts toward. A group's rolls wait here to be counted together."""


class Call(Struct, frozen=True):
    """A Test that waits for one or more Heroes to roll."""

    id: int
    kind: TestKind
    waiting: tuple[int, ...]
    results: tuple[Result, ...] = ()
    skill: str = ""
    """Empty leaves the choice to each player."""
    against: int | None = None
    difficulty: Difficulty = 0
    need: Need = USUAL_NEED
    conflict: int | None = None
    say: str = ""
    traits: tuple[str, ...] = ()
    """For an inner conflict: those of its two priorities that the Game Master has named."""
    audience: Audience = EVERYONE
    """Who heard its words. Revealing a Hero does not tell the others what was said before."""

    @property
    def heroes(self) -> tuple[int, ...]:
        return (*(result.who.id for result in self.results), *self.waiting)

    def rival_of(self, hero: int) -> int | None:
        """The other Hero, if this is Hero against Hero."""
        return next(id for id in self.heroes if id != hero) if self.kind == "contest" else None


class Conflict(Struct, frozen=True):
    """A long conflict. A finished one stays until it is dropped or the scene changes."""

    id: int
    name: str
    goal: Goal
    limit: Goal
    against: int | None = None
    difficulty: Difficulty | None = None
    """None takes that of what it is against."""
    skills: tuple[str, ...] = ()
    """Those that suit it. They are advice, and bar no other."""
    about: str = ""
    successes: Count = 0
    failures: Count = 0
    standing: Standing = "open"
    hidden: bool = False
    known_difficulty: Difficulty | None = None
    """Its Difficulty, once a Test that was called or made in the open has shown it."""

    def is_seen_by(self, seat: Seat) -> bool:
        return seat.is_gm or not self.hidden


class Description(Struct, frozen=True):
    """What a player has told the group before rolling, and the pool that they propose (A10)."""

    say: str
    """Empty if the words were spoken aloud, or have been withdrawn."""
    skill: str = ""
    traits: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    against: Who | None = None
    conflict: int | None = None
    audience: Audience = EVERYONE


class Character(Member[Sheet], frozen=True):
    """One of the cast: its `sheet`, and what play has given it toward its next Test."""

    awarded: bool = False
    votes: tuple[str, ...] = ()
    """The seats that have voted for an award."""
    helpers: tuple[Helper, ...] = ()
    """Those who have offered help with the next Test."""
    torn: tuple[str, ...] = ()
    """The two Traits of a tied inner conflict, until the player chooses."""
    rolls: int = 0
    """How many of the Hero's rolls its player knows of. Prompts are made from it."""
    described: Description | None = None

    def description_for(self, seat: Seat) -> Description | None:
        """One that was given in hiding stays unheard, though the Hero is revealed."""
        return self.described if self.described and seat.hears(self.described.audience) else None

    @property
    def is_hero(self) -> bool:
        return self.sheet.kind == "hero"

    @property
    def can_test(self) -> bool:
        return self.sheet.kind == "hero" and not self.benched


class State(Campaign[Character, Rules], frozen=True):
    """An Ascend table between two commands. `character(name)` finds one of the cast."""

    calls: tuple[Call, ...] = ()
    """A Hero is awaited by one call at most."""
    conflicts: tuple[Conflict, ...] = ()
    open_results: tuple[Result, ...] = ()
    private_results: tuple[Result, ...] = ()
    """Kept apart, so that a secret roll never pushes an open one out of a player's view."""
    next_roll: int = 1
    next_call: int = 1
    next_conflict: int = 1

    @property
    def results(self) -> list[Result]:
        """The latest rolls, oldest first."""
        return sorted((*self.open_results, *self.private_results), key=lambda each: each.number)

    @property
    def called(self) -> tuple[int, ...]:
        """The Heroes who have a Test to answer."""
        return tuple([id for call in self.calls for id in call.waiting])

    @property
    def testers(self) -> list[Character]:
        """Who takes on a long conflict: the party's Heroes in play, or failing those, any."""
        present = [member for member in self.cast if member.can_test]
        return [member for member in present if member.who.party] or present

    def hero(self, ref: Ref, seat: Seat = GAME_MASTER) -> Character:
        """The Hero that `seat` means, who must be in play."""
        hero = self.character(ref, seat)
        if not hero.is_hero:
            raise Illegal(
                f"{hero.name} is an {hero.sheet.kind.title()}, and only Heroes roll. "
                f"Have a Hero Test against {hero.name}."
            )
        return present(hero)

    def own_hero(self, ref: Ref, seat: Seat) -> Character:
        """A Hero that `seat` may act for, and whose sheet a refusal may therefore quote."""
        hero = self.hero(ref, seat)
        seat.must_run(hero.who)
        return hero

    def opposition(self, id: int | None) -> Character | None:
        """That Obstacle or Adversary, if it is still in play."""
        if id is None:
            return None
        return next((m for m in self.cast if m.id == id and not (m.is_hero or m.benched)), None)

    def call_for(self, hero: int) -> Call | None:
        for call in self.calls:
            if hero in call.waiting:
                return call
        return None

    def open_conflict(self, id: int | None) -> Conflict | None:
        return next((c for c in self.conflicts if c.id == id and c.standing == "open"), None)

    def difficulty_of(self, conflict: Conflict) -> int:
        if conflict.difficulty is not None:
            return conflict.difficulty
        against = self.opposition(conflict.against)
        return against.sheet.difficulty if against else 0

    def knows_difficulty(self, conflict: Conflict, seat: Seat) -> bool:
        """A hidden opponent's Difficulty is a secret until a Test has shown it."""
        against = self.opposition(conflict.against)
        if conflict.difficulty is not None or against is None or seat.sees(against.who):
            return True
        return conflict.known_difficulty == against.sheet.difficulty

    def conflict_with(self, opponent: int, seat: Seat) -> Conflict | None:
        """The first open long conflict that is against this Obstacle or Adversary."""
        own = (c for c in self.conflicts if c.against == opponent and c.standing == "open")
        return next((conflict for conflict in own if conflict.is_seen_by(seat)), None)

    def as_now(self, who: Who) -> Who:
        """A character named earlier, who may since have been renamed, hidden or removed."""
        for member in self.cast:
            if member.who.id == who.id:
                return member.who
        return who


def present(character: Character) -> Character:
    if character.benched:
        raise Illegal(f"{character.name} is on the bench. The Game Master can unbench them.")
    return character
