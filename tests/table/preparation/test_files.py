"""A campaign's file and a table's export hold what was prepared."""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenfold.core.refusal import Invalid, NewerFormat, TooLarge
from tenfold.core.registry import game_called, installed_games
from tenfold.core.scene_files import adventures
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.table.archive import export_table, import_table
from tenfold.table.preparation import (
    campaign_file,
    journals,
    limits,
    pictures,
    scenes,
    starting,
    templates,
)
from tests.support.pictures import picture
from tests.support.prepared import prepared

HEAD = "kind: tenfold-campaign\ngame: ascend\n"


def handed_on(table):
    return starting.from_file(campaign_file.written(table), "ours.yaml")


def drafts(table, which="scenes"):
    return [scenes.opened(table, each.id).scene for each in getattr(scenes.outline(table), which)]


def test_the_file_holds_what_was_prepared_and_no_play():
    ours = prepared()
    theirs, text = handed_on(ours), campaign_file.written(ours).decode()
    assert (theirs.state.title, theirs.version, theirs.state.cast) == ("The Long Road", 1, ())
    assert (drafts(theirs), drafts(theirs, "removed")) == (drafts(ours), [])
    assert templates.listed(theirs) == templates.listed(ours)
    assert [each.id for each in pictures.listed(theirs)] == [drafts(ours)[0]["picture"]]
    assert "notes: |-\n    The abbot did it.\n    🎲\n" in text
    assert [word for word in ("Dear diary", "Said in play", "Cut") if word in text] == []


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_every_adventure_is_handed_on_whole_and_without_a_remark(game):
    for name, parts in adventures(game).items():
        ours = starting.from_adventure(game, "", name)
        theirs = handed_on(ours)
        assert drafts(theirs) == drafts(ours)
        opened = [scenes.opened(theirs, each.id) for each in scenes.outline(theirs).scenes]
        assert [each.mistakes + each.warnings for each in opened] == [[]] * len(parts)


_TEXT = st.text(st.sampled_from(" \n\t\r:#-'\"[{&*!|>%aA1é🎲\u2028\x85\ufeff\ufffe\0"), max_size=6)
_DATA = st.recursive(
    _TEXT | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150)
@given(
    st.dictionaries(
        st.sampled_from(["title", "notes", "cast", "rules", "party"]) | _TEXT, _DATA, max_size=3
    )
)
def test_any_draft_at_all_is_kept_and_comes_back_from_the_file(draft):
    ours = starting.from_adventure(game_called("rev03"), "", "")
    scenes.add(ours, draft)
    assert drafts(handed_on(ours)) == drafts(ours)


def test_an_export_holds_everything_and_shows_a_change():
    ours = prepared()
    data = export_table(ours)
    theirs = import_table(json.dumps(json.loads(data), indent=2, sort_keys=True).encode())
    assert scenes.outline(theirs).scenes[0].played
    for look in (drafts, lambda table: drafts(table, "removed"), templates.listed):
        assert look(theirs) == look(ours)
    assert journals.journals(theirs, GAME_MASTER) == journals.journals(ours, GAME_MASTER)
    assert {each.id for each in pictures.listed(theirs)} == {e.id for e in pictures.listed(ours)}
    with pytest.raises(Invalid, match="has been changed"):
        import_table(data.replace(b"Dear diary", b"Dear dairy"))


def test_a_picture_in_a_file_is_encoded_anew():
    sent = base64.b64encode(picture(size=(4000, 100)) + b"<script>").decode()
    table = starting.from_file(f"{HEAD}pictures:\n  map: {sent}".encode(), "ours.yaml")
    assert pictures.listed(table)[0].width == 1920
    assert b"<script>" not in pictures.fetched(table, "map", GAME_MASTER)


@pytest.mark.parametrize(
    ("rest", "refusal", "message"),
    [
        ("pictures: {map: PHN2Zy8+}", Invalid, 'picture "map": This is not a PNG'),
        ("pictures: {map: '<svg/>'}", Invalid, "line 3, pictures.map: This is not a picture"),
        ("pictures: {../map: AAAA}", Invalid, "An id has"),
        ("scenes: [one.yaml]", Invalid, "Write the scene itself"),
        ("scenes: [" + "{}," * 700 + "]", Invalid, "limit"),
        ("scens: []", Invalid, "Did you mean scenes"),
        ("format: 2\nmaps: []", NewerFormat, "newer Tenfold"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_place(rest, refusal, message):
    with pytest.raises(refusal, match=message):
        starting.from_file((HEAD + rest).encode(), "ours.yaml")


@pytest.mark.parametrize(
    ("limit", "more"),
    [
        ("SCENES", lambda table: scenes.add(table, {})),
        ("TEXT_BYTES", lambda table: scenes.add(table, {})),
        ("TEMPLATES", lambda table: templates.keep(table, {"name": "Other"})),
        ("PICTURES", lambda table: pictures.add(table, picture(colour="tan"))),
        ("PICTURE_BYTES", lambda table: pictures.add(table, picture(colour="tan"))),
        ("JOURNAL_ENTRIES", lambda table: journals.write(table, GAME_MASTER, "shared", "More")),
    ],
)
def test_a_full_campaign_refuses_more(monkeypatch, limit, more):
    before = export_table(table := prepared())
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(TooLarge, match="at most"):
        more(table)
    assert export_table(table) == before


def test_a_player_has_a_share_of_the_pictures(monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_PICTURES", 1)
    table, ida = prepared(), Seat("ida", "Ida")
    assert pictures.add(table, picture(), ida) == pictures.add(table, picture(), ida)
    with pytest.raises(TooLarge, match="A player can upload"):
        pictures.add(table, picture(colour="tan"), ida)
