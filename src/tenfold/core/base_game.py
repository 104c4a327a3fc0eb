"""The class that a game derives from. It supplies everything but the game's own rules."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import reduce
from inspect import get_annotations
from operator import or_
from typing import Any, Self, get_args, get_origin

import msgspec
from msgspec.structs import replace

from tenfold.core import registry, sheets
from tenfold.core.campaign import (
    apply,
    cast,
    chronicle,
    entrances,
    fairness,
    notation,
    party,
    rules,
)
from tenfold.core.commands import Add, Duplicate, Edit, Redo, Reveal, Undo
from tenfold.core.events import Added, CameBack, Edited, Event, RulesSet, SceneOpened
from tenfold.core.field import Record
from tenfold.core.game import Game
from tenfold.core.lines import Args
from tenfold.core.moves import Offer
from tenfold.core.rulebook import Rulebook
from tenfold.core.scene import ENTRY_KEYS
from tenfold.core.seat import GAME_MASTER, UNSEEN, Seat
from tenfold.core.state import Campaign, CastEntry, Member, StateT
from tenfold.core.talk import parts as talk
from tenfold.core.text import listed
from tenfold.core.view import Facts, MemberView, PlainView, View

_STORY_FIELDS = ("titled", "scene", "played", "offstage", "reviews")


class BaseGame(Game[StateT]):
    """A game with scenes, a cast, house rules, notes and narration already in place.

    A subclass sets `name`, `title` and `state_type`, lists its own `deciders`, `appliers`,
    `tellers` and `verbs`, and writes `own_offers`. An entry for a shared command or event replaces
    the shared one. Everything else has a default.
    """

    sheet_usage = ""
    """The options of `add` and `edit` that `sheet_from_line` reads, such as `[--grit N]`."""

    def __init__(self) -> None:
        for required in ("name", "title", "state_type"):
            if not hasattr(self, required):
                raise TypeError(f"{type(self).__name__} must set {required}.")
        rules_type = _type_of(self.state_type, "rules")
        self.member_type = get_args(_type_of(self.state_type, "cast"))[0]
        self.sheet_type = _type_of(self.member_type, "sheet")
        if not hasattr(self, "rulebook"):
            self.rulebook = Rulebook((), (), rules_type())
        self.sheet_keys = self.sheet_keys or sheets.keys_of(self.sheet_type)
        if taken := [key for key in self.sheet_keys if key in ENTRY_KEYS]:
            raise TypeError(f"Every character already has {listed(taken)}. Rename the sheet's.")
        _must_not_redefine(self.member_type, Member, ("portrait", "items", "granted"))
        _must_not_redefine(self.state_type, Campaign, _STORY_FIELDS)
        self._add_shared_commands()
        self._add_shared_events(rules_type)
        self._add_shared_verbs()

    def _add_shared_commands(self) -> None:
        own = {kind.__struct_config__.tag for kind in self.deciders}
        optional = {
            kind: decider
            for kind, decider in (rules.OPTIONAL_DECIDERS | talk.DECIDERS).items()
            if kind.__struct_config__.tag not in own
        }
        deciders = {**rules.DECIDERS, **optional, **self.deciders}
        # Outside the game's own deciders, so that these hold whatever a game adds.
        deciders[Duplicate] = cast.copy_by_copy(deciders[Duplicate])
        for kind in (Add, Duplicate, Edit):
            deciders[kind] = fairness.Watched(deciders[kind])
        deciders[Reveal] = entrances.with_first_action(deciders[Reveal])
        self.deciders = deciders
        _must_have_own_tags([*self.deciders, Undo, Redo])

    def _add_shared_events(self, rules_type: type) -> None:
        opened = apply.APPLIERS[SceneOpened]
        hooked: dict[type[Event], Callable[[Any, Any], Any]] = {
            Added: lambda state, event: apply.with_added(state, self.new_member(event), event),
            CameBack: self._came_back,
            SceneOpened: lambda state, event: self.new_scene(opened(state, event)),
        }
        appliers = {**apply.APPLIERS, **talk.APPLIERS, **hooked, **self.appliers}
        tellers = {**chronicle.TELLERS, **talk.TELLERS, **self.tellers}
        self.appliers = dict.fromkeys(tellers, apply.unchanged) | appliers
        self.tellers = dict.fromkeys(appliers, chronicle.untold) | tellers
        _must_have_own_tags(self.appliers)
        generic = {Added: self.sheet_type, Edited: self.sheet_type, RulesSet: rules_type}
        kinds: Iterable[Any] = self.appliers
        self.event_type = reduce(or_, (k[generic[k]] if k in generic else k for k in kinds))

    def _came_back(self, state: StateT, event: CameBack) -> StateT:
        member = self.returning_member(state, state.offstage.find(event.who.id))
        return apply.with_returned(state, member, event)

    def _add_shared_verbs(self) -> None:
        options = sheets.line_options(self.sheet_type).items()
        usage = self.sheet_usage or " ".join(f"[--{key} {label}]" for key, label in options)
        own = {verb.name for verb in self.verbs}
        shared = [*talk.VERBS, *notation.campaign_verbs(usage, self.sheet_from_line)]
        self.verbs = [*self.verbs, *(verb for verb in shared if verb.name not in own)]

    def read_sheet(self, record: Record) -> Any:
        """By default, each field of the sheet's struct is read by its type."""
        return sheets.read_struct(record, sheets.struct_info(self.sheet_type))

    def write_sheet(self, sheet: Any, /) -> dict[str, Any]:
        written: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(sheet))
        return written

    def sheet_from_line(self, args: Args) -> dict[str, Any]:
        """The keys of a sheet that an `add` or `edit` line gives."""
        return notation.given(args, *sheets.line_options(self.sheet_type))

    def read_setup(self, record: Record, cast: tuple[CastEntry, ...]) -> Any:
        return None

    def new_member(self, added: Added[Any]) -> Member[Any]:
        """A character as it enters play. Override this to start a field from the sheet."""
        return self.member_type(added.who, added.sheet, added.about, added.notes)

    def new_scene(self, state: StateT) -> StateT:
        """The state as a scene opens, before its cast enters. Reset here what lasts one scene."""
        return state

    def returning_member(self, state: StateT, member: Any) -> Member[Any]:
        """An offstage character as it comes back. By default, as `new_scene` would leave it."""
        kept: Member[Any] = self.new_scene(replace(state, cast=(member,))).cast[0]
        return kept

    @abstractmethod
    def own_offers(self, state: StateT, seat: Seat) -> Iterable[Offer]:
        """What the game's rules let a player or the Game Master do now."""

    def offers(self, state: StateT, seat: Seat = GAME_MASTER) -> tuple[Offer, ...]:
        if seat.role == "spectator":
            return ()
        return (*self.own_offers(state, seat), *party.offers(state, seat))

    def offers_prompt(self, state: StateT, seat: Seat, prompt: str) -> bool:
        # Nearly every tap takes one of the first offers, and then the rest are never made.
        first = () if seat.role == "spectator" else self.own_offers(state, seat)
        is_found = any(offer.prompt == prompt for offer in first)
        return is_found or super().offers_prompt(state, seat, prompt)

    def status(self, state: StateT, seat: Seat) -> str:
        """Whose call it is, in a sentence."""
        awaited = self.awaited(state)
        waiting = (state.by_id(id).who for id in awaited.characters)
        names = [who.name if seat.sees(who) else UNSEEN.lower() for who in waiting]
        names += ["the Game Master"] * awaited.gm
        return f"Waiting for {listed(dict.fromkeys(names))}." if names else "Free play."

    def table_facts(self, state: StateT, seat: Seat) -> Facts:
        """What the default view shows this seat about the game as a whole."""
        return {}

    def member_facts(self, state: StateT, member: Any, seat: Seat) -> Facts:
        """What the default view shows this seat about a character that it can see."""
        return {}

    def view(self, state: StateT, seat: Seat = GAME_MASTER) -> View:
        return PlainView(
            game=self.name,
            title=state.title,
            chapter=state.chapter,
            options=state.options,
            status=self.status(state, seat),
            offers=self.offers(state, seat),
            rules=state.rules,
            cast=tuple(self._member_view(state, each, seat) for each in state.seen_by(seat)),
            facts=self.table_facts(state, seat),
        )

    def _member_view(self, state: StateT, member: Member[Any], seat: Seat) -> MemberView:
        who, is_open = member.who, seat.knows(member.who)
        return MemberView(
            id=who.id,
            name=who.name,
            side=member.side,
            party=who.party,
            hidden=who.hidden,
            benched=member.benched,
            yours=seat.runs(who),
            about=member.about if is_open else "",
            notes=member.notes if seat.is_gm else "",
            sheet=self.write_sheet(member.sheet) if is_open else None,
            facts=self.member_facts(state, member, seat),
            portrait=member.portrait,
            items=member.items if is_open else (),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """An installed game is pickled as its name, and any other as its class."""
        if registry.find_game(self.name) is self:
            return registry.stored_game, (self.name,)
        return type(self), ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _type_of(struct_type: type, field: str) -> Any:
    return next(each.type for each in msgspec.structs.fields(struct_type) if each.name == field)


def _must_not_redefine(own: type, shared: type, fields: Iterable[str]) -> None:
    own = get_origin(own) or own
    classes = own.__mro__[: own.__mro__.index(shared)]
    names = {name for each in classes for name in (*vars(each), *get_annotations(each))}
    if taken := [name for name in fields if name in names]:
        raise TypeError(f"{shared.__name__} already has {listed(taken)}. Rename {own.__name__}'s.")


def _must_have_own_tags(kinds: Iterable[type[msgspec.Struct]]) -> None:
    """JSON could not tell two apart. Better to say so at once than when a log is read."""
    seen: dict[object, type] = {}
    for kind in kinds:
        if (other := seen.setdefault(tag := kind.__struct_config__.tag, kind)) is not kind:
            raise TypeError(f'{kind.__name__} and {other.__name__} both have the tag "{tag}".')
