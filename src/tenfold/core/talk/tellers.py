"""Telling the events of talk."""

from tenfold.core.events import Narrated, Noted
from tenfold.core.passage import Die, Passage, Voice, voice_of
from tenfold.core.seat import Seat
from tenfold.core.talk.events import DiceRolled, Shown, Spoke, Thrown
from tenfold.core.text import listed


def narrated(event: Narrated, seat: Seat) -> Passage:
    return Passage("narration", f"{event.speaker}:", event.text, voice=Voice(event.speaker))


def spoke(event: Spoke, seat: Seat) -> Passage:
    voice = voice_of(event.who, seat, event.colour) if event.who else Voice(event.speaker)
    ending = {"speech": ":", "action": "", "ooc": ", out of character:"}[event.manner]
    unseen = " (unseen)" if event.who and event.who.hidden and voice.character else ""
    return Passage(event.manner, voice.name + unseen + ending, event.say, voice=voice)


def noted(event: Noted, seat: Seat) -> Passage:
    to = event.to
    if to is None:
        owners = (each.name for each in seat.players if each.owns_any(event.audience or ()))
        to = tuple(name for name in owners if name != event.speaker)
    text = f"{event.speaker}, in private{_to(to)}:"
    return Passage("note", text, event.text, voice=Voice(event.speaker), markdown=event.prepared)


def shown(event: Shown, seat: Seat) -> Passage:
    what = event.title or ("a picture" if event.picture and not event.text else "a passage")
    text = f"{event.speaker} shows {what}{_to(event.to)}{':' if event.text else '.'}"
    return Passage(
        "handout", text, event.text, markdown=True, title=event.title, picture=event.picture
    )


def _to(names: tuple[str, ...]) -> str:
    return f" to {listed(names, most=len(names))}" if names else ""


def dice_rolled(event: DiceRolled, seat: Seat) -> Passage:
    thrown, modifier = event.dice, [(event.modifier < 0, str(abs(event.modifier)))]
    modifier *= bool(event.modifier)
    formula = _sum([(each.subtracted, _handful(each)) for each in thrown] + modifier)
    faces = [(each.subtracted, str(face)) for each in thrown for face in each.roll.faces]
    working = f"{_sum(faces + modifier)} = {_signed(event.total)}"
    rolls = f"{event.speaker} rolls {formula.replace(' ', '')}"
    rolls += " in secret" if event.audience is not None else ""
    result = working if len(faces + modifier) > 1 else _signed(event.total)
    remark = max((each.roll.remark() for each in thrown), key=len, default="")
    scale = " A d10 reads 0 to 9." if any(each.sides == 10 for each in thrown) else ""
    dice = tuple(Die(face, sides=each.sides) for each in thrown for face in each.roll.faces)
    return Passage("roll", f"{rolls}: {result}{remark}.{scale}", event.say, dice, (working,))


def _handful(thrown: Thrown) -> str:
    count = len(thrown.roll.faces)
    return f"{count if count > 1 else ''}d{thrown.sides}"


def _sum(terms: list[tuple[bool, str]]) -> str:
    text = " ".join(f"{'−' if subtracted else '+'} {term}" for subtracted, term in terms)
    return text[2:] if text.startswith("+") else text.replace("− ", "−", 1)


def _signed(number: int) -> str:
    return str(number).replace("-", "−")
