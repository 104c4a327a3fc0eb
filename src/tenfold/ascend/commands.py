"""What people ask of Ascend. Tags and field names are part of the API."""

from msgspec import Struct

from tenfold.plugin import Command, Faces, Ref


class Test(Command, frozen=True, tag="test"):
    """Roll a Test. If the Hero has been called or challenged, this is the answer."""

    __test__ = False  # or pytest collects it wherever it is imported

    hero: Ref
    skill: str
    traits: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    against: Ref | None = None
    """An Obstacle, an Adversary, or another Hero, who is then challenged to roll too."""
    difficulty: int | None = None
    need: int | None = None
    conflict: Ref | None = None
    """The long conflict that it counts toward, by id or name."""
    helpers: tuple[tuple[Ref, str], ...] = ()
    """Heroes run by the same seat, each with a Trait, besides any who offered help before."""
    untrained: bool = False
    secret: bool = False
    roll: Faces | None = None
    say: str = ""


class Describe(Command, frozen=True, tag="describe"):
    """Tell the group what a Hero does, before rolling, so that they can award that very Test.

    The rest proposes the Test, as `Test` would have it, and binds nobody.
    """

    hero: Ref
    say: str = ""
    skill: str = ""
    traits: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    against: Ref | None = None
    conflict: Ref | None = None
    untrained: bool = False


class Undescribe(Command, frozen=True, tag="undescribe"):
    """Give up a Test that was described and not rolled."""

    hero: Ref


class CallTest(Command, frozen=True, tag="call"):
    """Ask Heroes to roll: each alone, as a group, or one against another."""

    heroes: tuple[Ref, ...] = ()
    """Empty is every Hero of the party who is present."""
    skill: str = ""
    against: Ref | None = None
    difficulty: int | None = None
    need: int | None = None
    conflict: Ref | None = None
    group: bool = False
    untrained: bool = False
    say: str = ""


class Cancel(Command, frozen=True, tag="cancel"):
    """Call off the Test or the choice that waits for a Hero, or all that wait for anyone."""

    hero: Ref | None = None
    tie: bool = False
    """Drop only the choice, and leave any Test waiting."""


class Concede(Command, frozen=True, tag="concede"):
    """Give way to another Hero without rolling."""

    hero: Ref


class Priority(Struct, frozen=True, forbid_unknown_fields=True):
    """One side of an inner conflict."""

    trait: str
    skill: str
    traits: tuple[str, ...] = ()
    """Further Traits that take this side."""
    tools: tuple[str, ...] = ()
    untrained: bool = False
    roll: Faces | None = None


class InnerConflict(Command, frozen=True, tag="inner"):
    """Set two of a Hero's Traits against each other."""

    hero: Ref
    first: Priority
    second: Priority
    say: str = ""


class PoseInner(Command, frozen=True, tag="pose"):
    """Put an inner conflict to a Hero's player, who picks the Skills and rolls."""

    hero: Ref
    traits: tuple[str, ...] = ()
    """Two at most. The player picks any that is left out."""
    say: str = ""


class Choose(Command, frozen=True, tag="choose"):
    """Break the tie of an inner conflict, by naming the Trait that is fundamental."""

    hero: Ref
    trait: str
    say: str = ""


class Assist(Command, frozen=True, tag="assist"):
    """Help with another Hero's next Test."""

    helper: Ref
    trait: str
    hero: Ref
    say: str = ""


class Unassist(Command, frozen=True, tag="unassist"):
    """Take back an offer of help."""

    helper: Ref
    hero: Ref


class Award(Command, frozen=True, tag="award"):
    """Let a Hero use three Traits in the next Test."""

    hero: Ref


class Vote(Command, frozen=True, tag="vote"):
    """Vote for an award to someone else's Hero."""

    hero: Ref


class SetCondition(Command, frozen=True, tag="condition"):
    """Write a condition on a sheet, or strike it out."""

    character: Ref
    condition: str
    on: bool = True


class OpenConflict(Command, frozen=True, tag="conflict"):
    """Open a long conflict: `goal` Successes win it, and `limit` failed Tests lose it."""

    name: str
    goal: int
    limit: int
    against: Ref | None = None
    difficulty: int | None = None
    skills: tuple[str, ...] = ()
    about: str = ""
    hidden: bool = False


class RevealConflict(Command, frozen=True, tag="reveal_conflict"):
    """Show a hidden long conflict to the players, or hide one."""

    conflict: Ref
    hidden: bool = False


class DropConflict(Command, frozen=True, tag="drop"):
    """Take a long conflict off the table, finished or not."""

    conflict: Ref
