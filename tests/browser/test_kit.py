"""The kit, printed to PDF by a real browser."""

import io

import pytest
from pypdf import PdfReader

from tenfold.core.registry import installed_games
from tests.browser.people import DESKTOP
from tests.support.client import Client, fighter

PAPERS = ("A4", "Letter")
NAME = "W" * 199 + "Z"
ABOUT = "A tall tale that goes on. " * 380 + "The last word."
LOAD = "WWWW MMMM " * 9 + "WWWW"


def many(word, value):
    """More than a page holds: a name too long for its row, and then the widest that fit."""
    names = [f"{'M' * 190}{word}", *(f"{'W' * 26}{word}{n:02}" for n in range(14))]
    return dict.fromkeys(names, value)


def fullest(**sheet):
    """The longest name and description, and the most that a first page is asked to hold."""
    return [
        {"name": NAME, "about": ABOUT, "party": True, "items": many("Ite", 2), **sheet},
        {"name": "李" * 200, "about": "WWWW MMMM " * 30, "party": True, **sheet},
        {"name": "Porter", "about": "WWWW MMMM " * 19, "party": True, "items": [LOAD], **sheet},
    ]


CROWDED = {
    "ascend": {
        "game": "ascend",
        "rules": {
            "lowest_target": 0,
            "tools_per_test": 20,
            "helpers": 20,
            "degrees": [f"{'W' * 16}degree{n:02}" for n in range(9)],
        },
        "cast": fullest(
            skills=many("Ski", 5),
            traits=many("Tra", 3),
            tools=many("Too", 3),
            conditions=list(many("Con", 0)),
            moments=[{"fundamental": name, "sacrificed": "Sleep"} for name in many("Mom", 0)],
        ),
    },
    "rev03": {
        "game": "rev03",
        "rules": {
            "hexes": 10,
            "surprise": 8,
            "roll_costs": [30] * 4,
            "buy_costs": [30] * 4,
            "obstacles_contested": True,
            "results": {str(row): {"hits": 99, "movement": -6} for row in range(1, 9)},
            "defender_resets": False,
            **dict.fromkeys(("graze", "stack_limit", "max_hits"), 99),
            "max_reset": 8,
            "extra_target_cost": 30,
        },
        "cast": fullest(
            influences=6,
            life=3,
            will=30,
            endurance=99,
            specialties=many("Spe", {"wheel": "spirit", "influence": "persistence"}),
            weapons=many("Wea", {"max_hits": 99, "max_reset": 8}),
        ),
    },
}

# Whatever runs out of a fixed page, or out of the side of any box on it.
SPILLS = """() => [...document.querySelectorAll('.leaf, .leaf :is(section, div, li, td, th, p)')]
  .filter((box) => box.scrollWidth > box.clientWidth + 2
    || (box.matches('.leaf, .mat, .board') && box.scrollHeight > box.clientHeight + 2))
  .map((box) => `${box.tagName}.${box.className}: ${box.innerText.slice(0, 30)}`)"""


@pytest.fixture
def reader(person):
    return person(DESKTOP)


def open_kit(reader, seat, query=""):
    reader.context.set_extra_http_headers({"Authorization": f"Bearer {seat.token}"})
    return reader.page.goto(f"{reader.url}/t/{seat.table_id}/kit{query}")


def printed(reader, paper="Letter"):
    """The text of each page, without its spaces, which a PDF does not keep."""
    pages = PdfReader(io.BytesIO(reader.page.pdf(format=paper))).pages
    return [squeezed(page.extract_text()) for page in pages]


def squeezed(text):
    return "".join(text.split()).lower()


def holds(page, *texts):
    return all(squeezed(text) in page for text in texts)


def spills(reader):
    reader.page.emulate_media(media="print")
    return reader.page.evaluate(SPILLS)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            "ascend",
            [
                ("The rules on one page", "overwhelming need +3", "Target 2 30 51 66 76 83"),
                ("Nessa", "Wenna's mother", "Coil of good rope"),
                ("Jory",),
                ("Hale",),
                ("Tamsin",),
                ("Who you are, and what you care about", "Skills", "Moments"),
            ],
        ),
        (
            "rev03",
            [
                ("The rules on one page", "1 Contested Mundane 1 4", "8 green 6 A +2"),
                ("The Challenge Track", "Levels", "Results", "Ready or Hold", "Buy a 6 for 4"),
                ("Hesper", "Source", "Expended", "Call the bees", "Endurance 10"),
                ("Garrick", "reset at most 5"),
                ("Pim",),
                ("Oswin",),
                ("Who you are, and what you care about", "Source", "Sleight"),
            ],
        ),
    ],
)
def test_the_first_page_leads_to_a_kit_that_fits_both_papers(reader, game, expected):
    reader.page.goto(reader.url)
    reader.page.get_by_role("link", name=f"{installed_games()[game].title} kit to print").click()
    reader.page.wait_for_url(f"**/kit/{game}")
    reader.page.evaluate("() => { window.print = () => { window.asked = true; }; }")
    reader.button("Print").click()
    assert reader.page.evaluate("window.asked")
    for paper in PAPERS:
        for page, texts in zip(printed(reader, paper), expected, strict=True):
            assert holds(page, *texts, "not the designer's", "unofficial"), (paper, page)
    assert not spills(reader)
    # Another computer has other fonts, and few are as wide as this.
    wide = "(font) => document.documentElement.style.setProperty('--serif', font)"
    reader.page.evaluate(wide, '"DejaVu Serif", Verdana')
    assert not spills(reader)


def test_one_part_can_be_chosen(reader):
    reader.page.goto(f"{reader.url}/kit/rev03")
    reader.page.get_by_role("link", name="Challenge Track").click()
    reader.page.wait_for_url("**?part=track")
    reader.check_accessibility()
    (page,) = printed(reader)
    assert holds(page, "The Challenge Track")


def test_the_track_and_the_sheet_have_room_for_real_tokens(reader):
    reader.page.goto(f"{reader.url}/kit/rev03")
    reader.page.emulate_media(media="print")

    def millimetres(selector):
        boxes = (each.bounding_box() for each in reader.page.locator(selector).all())
        return [{key: pixels * 25.4 / 96 for key, pixels in box.items()} for box in boxes]

    places = millimetres("polygon:not(.inner), .tray")
    assert len(places) == 8 + 5 * (1 + 6 + 1)
    assert min(min(box["width"], box["height"]) for box in places) >= 40
    levels, track, results = millimetres(".board > section")
    for left, right in ((levels, track), (track, results)):
        assert right["x"] - left["x"] - left["width"] >= 5


def test_a_changed_house_rule_shows_as_the_tables_own(group):
    (gm,) = group("winter-honey-1")
    gm.line("rule roll_costs 0,7,8,9", "rule graze 2", "rule hexes 10")
    gm.open("Menu").get_by_role("link", name="Kit to print").click()
    gm.page.wait_for_url("**/kit")
    reference, track, sheet, *_ = pages = printed(gm)
    assert holds(reference, "1 Contested Mundane 7 4", "After 8 comes the top", "8 A to 8")
    assert holds(track, "Roll for 7 Will", "move to 8")
    assert holds(sheet, "1 Contested Mundane 7 4")
    assert holds(pages[-1], "This table's house rules", "Roll costs: [0, 7, 8, 9]", "Graze: 2")
    assert set(gm.page.locator("td.grazed").all_inner_texts()) == {"0", "2"}
    assert set(gm.page.locator(".cite", has_text="R15").all_inner_texts()) == {"R15T"}
    assert set(gm.page.locator(".cite", has_text="R16").all_inner_texts()) == {"R16S"}


@pytest.mark.parametrize("game", installed_games())
def test_the_fullest_sheets_and_the_longest_rules_spill_nothing_and_lose_nothing(
    reader, server, game
):
    scene = CROWDED[game]
    gm = Client.open_table(server, scene)
    if game == "ascend":
        gm.play("award @1", "award @2")
    open_kit(reader, gm)
    assert not spills(reader)
    open_kit(reader, gm, "?character=1")
    lists = [each for each in scene["cast"][0].values() if isinstance(each, dict)]
    for paper in PAPERS:
        first, second, *_ = pages = printed(reader, paper)
        assert holds(first, NAME, "more overleaf", "unofficial")
        assert holds(second, "Continued")
        assert holds("".join(pages), "The last word.", *(name for each in lists for name in each))


def test_a_seat_prints_only_what_it_may_read(reader, server):
    cast = [
        fighter("<i>Mara</i>", "wardens", notes="Secretly a spy"),
        fighter("Rusk", "bandits", about="Fears geese", weapons={"Vorpal spoon": {}}),
        fighter("The Lurker", "bandits", hidden=True),
    ]
    scene = {"game": "rev03", "party": "wardens", "notes": "It is a trap", "cast": cast}
    gm = Client.open_table(server, scene)
    secrets = ("Fears geese", "Vorpal spoon", "The Lurker")
    for seat in (gm.invite("Ann", takes="<i>Mara</i>"), gm.invite()):
        source = open_kit(reader, seat).text()
        pages = printed(reader)
        assert len(pages) == 4
        assert holds(pages[2], "<i>Mara</i>")
        assert not [secret for secret in (*secrets, "a spy", "a trap") if secret in source]
        path = f"/t/{gm.table_id}/kit"
        assert seat.fetch(f"{path}?character=2").status_code == 403
        assert seat.fetch(f"{path}?part=opposition").status_code == 400
        hidden, missing = (seat.fetch(f"{path}?character={id}") for id in (3, 99))
        assert (hidden.status_code, hidden.text) == (400, missing.text)
    source = open_kit(reader, gm).text()
    assert not [secret for secret in secrets if secret in source]
    reader.page.get_by_role("link", name="Everything, with secrets").click()
    reader.page.wait_for_url("**?secrets=1")
    *to_hand_out, own = printed(reader)
    assert holds(own, "For the Game Master's eyes", *secrets)
    assert not [text for text in (*secrets, "a spy") if holds("".join(to_hand_out), text)]
