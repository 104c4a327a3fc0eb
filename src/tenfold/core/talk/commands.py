"""The commands of talk, beside `Say` and `Note`. Tags and field names are part of the API."""

from tenfold.core.commands import Command
from tenfold.core.dice import Faces
from tenfold.core.state import Ref


class Chat(Command, frozen=True, tag="chat"):
    """What was typed in a chat box: narration, or a line such as `/w Wren Psst`.

    With `character`, plain text and `/me` are that character's.
    """

    text: str
    character: Ref | None = None


class Me(Command, frozen=True, tag="me"):
    """Tell what a character does. By default it is the only one that the player has."""

    text: str
    character: Ref | None = None


class Ooc(Command, frozen=True, tag="ooc"):
    """Talk out of character. The exported story leaves it out."""

    text: str


class RollDice(Command, frozen=True, tag="roll_dice"):
    """Roll any dice, such as `2d6+1`. No rule reads them. `roll` has the faces of real dice."""

    dice: str
    secret: bool = False
    roll: Faces | None = None
    say: str = ""


class ShowHandout(Command, frozen=True, tag="handout"):
    """Show prepared text, a picture or both, to everyone or to the players in `to`.

    `passage` takes the title, text and picture from the scene's passage of that title.
    """

    title: str = ""
    text: str = ""
    picture: str = ""
    to: tuple[Ref, ...] = ()
    passage: str = ""


class Correct(Command, frozen=True, tag="correct"):
    """Replace the words that have this id, by default one's own latest."""

    text: str
    id: str = ""


class Unsay(Command, frozen=True, tag="unsay"):
    """Withdraw for good the words that have this id, by default one's own latest."""

    id: str = ""
