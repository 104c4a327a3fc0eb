"""The parts of a view that are the same in every game."""

from msgspec import Struct

from tenfold.core.seat import Seat
from tenfold.core.staging import Handout
from tenfold.core.state import AnyCampaign


class SceneView(Struct, frozen=True):
    """The scene in play. Only the Game Master gets its `notes` and `passages`."""

    title: str = ""
    intro: str = ""
    picture: str = ""
    notes: str = ""
    passages: tuple[Handout, ...] = ()


class ReviewView(Struct, frozen=True):
    """A player's new sheet or changed numbers, which `approve` and `reject` answer."""

    id: str
    character: int | None
    name: str
    player: str
    waiting: bool
    summary: str


def scene_for(state: AnyCampaign, seat: Seat) -> SceneView:
    scene = state.scene
    secrets = (scene.notes, scene.passages) if seat.is_gm else ()
    return SceneView(scene.title, scene.intro, scene.picture, *secrets)


def reviews_for(state: AnyCampaign, seat: Seat) -> tuple[ReviewView, ...]:
    """All for the Game Master. A player gets those of their own that are waiting."""
    return tuple(
        ReviewView(each.id, each.character, each.name, each.by.name, each.waiting, each.summary)
        for each in state.reviews
        if seat.is_gm or (each.waiting and seat.is_person(each.by.id))
    )
